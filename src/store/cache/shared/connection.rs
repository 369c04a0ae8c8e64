//! Commands to a Redis server, and its replies.
//!
//! The `redis` crate reads URLs and writes commands here. Its own connections can neither keep a
//! deadline nor refuse a reply by its size.
//!
//! Invariant: no text from the server reaches an error. It can repeat the password, as the reply to
//! an unknown command does, or steer a terminal.

use alloc::boxed::Box;
use alloc::vec::Vec;
use std::io::{self, BufRead, BufReader, Read, Write};

use redis::{ConnectionInfo, IntoConnectionInfo};

use super::socket::{Deadline, Socket, Transport};
#[cfg(feature = "redis-tls")]
use super::tls::Tls;
use crate::error::{Error, Result, bail, error};
use crate::limits::ENTRY_BYTES;
use crate::store::cache::entry::HEADER_LEN;

const LINE_BYTES: u64 = 4096;

/// The codes that start a server's refusals, and what each means.
const REFUSALS: [(&str, &str); 10] = [
    ("BUSY", "it is running a script"),
    ("DENIED", "it is in protected mode"),
    ("LOADING", "it is starting"),
    ("MOVED", "it is part of a cluster"),
    ("NOAUTH", "it needs a password"),
    ("NOPERM", "the account may not use that command or key"),
    ("OOM", "it is full"),
    ("READONLY", "it is a replica"),
    ("WRONGPASS", "the user or the password is wrong"),
    ("WRONGTYPE", "the key holds something else"),
];

pub(super) enum Reply {
    Done,
    Number(i64),
    Value(Option<Vec<u8>>),
}

pub(super) enum Failure {
    /// The server said no to this command. The connection can be used again.
    Refused(Error),
    /// The value is past the limit of an entry, and was left unread.
    TooLarge(Error),
    /// The connection broke, missed its deadline, or does not speak the protocol.
    Lost(io::Error),
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Lost(cause)
    }
}

impl Failure {
    pub(super) fn into_error(self) -> Error {
        match self {
            Self::Refused(fault) | Self::TooLarge(fault) => fault,
            Self::Lost(cause) => Error::io("the call failed", cause),
        }
    }
}

/// A server, and how to log in to it.
pub(super) struct Server {
    pub(super) info: ConnectionInfo,
    #[cfg(feature = "redis-tls")]
    tls: Option<Tls>,
}

impl Server {
    pub(super) fn parse(url: &str) -> Result<Self> {
        let (scheme, rest) = url.split_once(':').unwrap_or_default();
        let is_tls = ["rediss", "valkeys"].contains(&&*scheme.trim().to_ascii_lowercase());
        let info = match is_tls {
            true => alloc::format!("redis:{rest}").into_connection_info(),
            false => url.into_connection_info(),
        };
        // The URL may hold a password, so the message leaves it out.
        let info = info.map_err(|cause| error!(Invalid, "not a Redis URL: {cause}"))?;
        if is_tls && !cfg!(feature = "redis-tls") {
            bail!(Invalid, "a rediss: URL needs nirpack's feature `redis-tls`");
        }
        Ok(Self {
            #[cfg(feature = "redis-tls")]
            tls: is_tls.then(|| Tls::new(info.addr())).transpose()?,
            info,
        })
    }

    pub(super) fn connect(&self, deadline: Deadline) -> Result<Connection> {
        let transport = self.transport(deadline);
        let transport = transport.map_err(|cause| Error::io("cannot connect", cause))?;
        let mut connection = Connection(BufReader::new(transport));
        let settings = self.info.redis_settings();
        // A user with no password logs in with an empty one, which only a `nopass` account takes.
        if let Some(password) = settings.password().or(settings.username().map(|_| "")) {
            let login = Request::new("AUTH", |auth| auth.arg(settings.username()).arg(password));
            connection
                .send(&login, deadline)
                .map_err(Failure::into_error)?;
        }
        if settings.db() != 0 {
            let select = Request::new("SELECT", |select| select.arg(settings.db()));
            connection
                .send(&select, deadline)
                .map_err(|failure| match failure {
                    Failure::Refused(fault) => fault.within(
                        "a database other than 0 must exist, and the account needs +select",
                    ),
                    other => other.into_error(),
                })?;
        }
        Ok(connection)
    }

    fn transport(&self, deadline: Deadline) -> io::Result<Box<dyn Transport>> {
        let socket = Socket::connect(self.info.addr(), deadline)?;
        #[cfg(feature = "redis-tls")]
        if let Some(tls) = &self.tls {
            return Ok(Box::new(tls.over(socket)?));
        }
        Ok(Box::new(socket))
    }
}

/// A command, ready to send.
pub(super) struct Request {
    pub(super) name: &'static str,
    bytes: Vec<u8>,
}

impl Request {
    pub(super) fn new(
        name: &'static str,
        add_arguments: impl FnOnce(&mut redis::Cmd) -> &mut redis::Cmd,
    ) -> Self {
        let bytes = add_arguments(&mut redis::cmd(name)).get_packed_command();
        Self { name, bytes }
    }
}

pub(super) struct Connection(BufReader<Box<dyn Transport>>);

impl Connection {
    pub(super) fn send(&mut self, request: &Request, deadline: Deadline) -> Result<Reply, Failure> {
        let transport = self.0.get_mut();
        transport.socket().deadline = deadline;
        transport.write_all(&request.bytes)?;
        transport.flush()?;
        let line = self.line()?;
        let number = |digits| str::from_utf8(digits).ok()?.parse::<i64>().ok();
        match line.split_first() {
            Some((b'+', _)) => Ok(Reply::Done),
            Some((b'-', text)) => Err(Failure::Refused(refusal(request.name, text))),
            Some((b':', digits)) => Ok(Reply::Number(number(digits).ok_or_else(not_redis)?)),
            Some((b'$', b"-1")) => Ok(Reply::Value(None)),
            Some((b'$', digits)) => {
                let len = number(digits).and_then(|len| u64::try_from(len).ok());
                Ok(Reply::Value(Some(self.value(len.ok_or_else(not_redis)?)?)))
            }
            _ => Err(not_redis().into()),
        }
    }

    /// Without its line end.
    fn line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        (&mut self.0)
            .take(LINE_BYTES)
            .read_until(b'\n', &mut line)?;
        match line.strip_suffix(b"\r\n") {
            Some(text) => Ok(text.into()),
            None if line.is_empty() => Err(io::ErrorKind::UnexpectedEof.into()),
            None => Err(not_redis()),
        }
    }

    /// Memory grows with what arrives, not with what was declared.
    fn value(&mut self, len: u64) -> Result<Vec<u8>, Failure> {
        let payload_len = len.saturating_sub(HEADER_LEN as u64).try_into();
        let allowed = ENTRY_BYTES.check(payload_len.unwrap_or(usize::MAX));
        allowed.map_err(Failure::TooLarge)?;
        let mut value = Vec::new();
        (&mut self.0).take(len).read_to_end(&mut value)?;
        match self.line()?.is_empty() {
            true => Ok(value),
            false => Err(not_redis().into()),
        }
    }
}

fn not_redis() -> io::Error {
    io::Error::new(
        io::ErrorKind::InvalidData,
        "the reply is not one that Redis gives",
    )
}

fn refusal(command: &str, text: &[u8]) -> Error {
    let word = text.split(|&byte| byte == b' ').next();
    match REFUSALS
        .iter()
        .find(|(code, _)| word == Some(code.as_bytes()))
    {
        Some((code, meaning)) => error!(Io, "the server refused {command}: {meaning} ({code})"),
        None => error!(Io, "the server refused {command}"),
    }
}
