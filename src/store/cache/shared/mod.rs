//! The shared layer: cache entries as values in Redis or Valkey.
//!
//! Invariant: after a server fails to answer in time, no call goes to it until the pause is over.
//! A connection is used by one thread at a time, and only in the process that made it.

mod connection;
mod socket;
#[cfg(feature = "redis-tls")]
mod tls;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};
use std::io;
use std::process;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use self::connection::{Connection, Failure, Reply, Request, Server};
use self::socket::Deadline;
use super::entry;
use crate::error::{Error, Result, error};
use crate::store::Key;

/// A Redis or Valkey server through which many machines share one cache.
///
/// A hit is verified and copied to the local disk. Checksums catch damage, not a hostile writer:
/// whoever can write to the server decides what every reader gets.
///
/// ```
/// use nirpack::store::{CacheOptions, SharedCache};
/// use std::time::Duration;
///
/// let farm = SharedCache::redis("redis://127.0.0.1:6379/0")?.timeout(Duration::from_millis(100));
/// # let folder = tempfile::tempdir().unwrap();
/// let cache = CacheOptions::new().folder(&folder).shared(farm).open();
/// # Ok::<(), nirpack::Error>(())
/// ```
pub struct SharedCache {
    server: Server,
    timeout: Duration,
    pause: Duration,
    expiry: Option<Duration>,
    read_only: bool,
    /// Each with the process that made it. Never waited for: `fork` may have left it locked.
    idle: Mutex<Vec<(u32, Connection)>>,
    created: Instant,
    /// Milliseconds after `created`.
    paused_until: AtomicU64,
}

// A connection that a panic leaves in mid-call is dropped, not kept.
impl UnwindSafe for SharedCache {}
impl RefUnwindSafe for SharedCache {}

impl SharedCache {
    /// Names a server, as `redis://[[user][:password]@]host[:port][/database]` or `unix:///path`.
    /// With the feature `redis-tls`, `rediss://` connects by TLS. The first lookup that needs it
    /// connects.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if `url` is not such an address.
    pub fn redis(url: &str) -> Result<Self> {
        Ok(Self {
            server: Server::parse(url)?,
            timeout: Duration::from_millis(250),
            pause: Duration::from_secs(30),
            expiry: None,
            read_only: false,
            idle: Mutex::default(),
            created: Instant::now(),
            paused_until: AtomicU64::new(0),
        })
    }

    /// How long one call may take in all, from resolving the name to the last byte. The default
    /// is 250 ms.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout.max(Duration::from_millis(1));
        self
    }

    /// How long to skip a server that was dead or slow. The default is 30 s.
    #[must_use]
    pub fn pause(mut self, pause: Duration) -> Self {
        self.pause = pause;
        self
    }

    /// Has the server drop each entry this long after it was put. By default entries stay until the
    /// server's own memory policy evicts them.
    #[must_use]
    pub fn expiry(mut self, expiry: Duration) -> Self {
        self.expiry = Some(expiry);
        self
    }

    /// Takes hits from the server, and never changes it.
    #[must_use]
    pub fn read_only(mut self, read_only: bool) -> Self {
        self.read_only = read_only;
        self
    }

    /// The verified, sealed entry under `key`.
    pub(super) fn get(&self, key: &Key) -> Result<Option<Vec<u8>>> {
        let sealed = match self.call(|| Request::new("GET", |get| get.arg(name(key))))? {
            None => None,
            Some(Reply::Value(sealed)) => sealed,
            Some(_) => return Err(self.named(error!(Io, "the reply to GET is no value"))),
        };
        if let Some(sealed) = &sealed {
            entry::open(key, sealed)
                .map_err(|fault| fault.within(format_args!("{} on {self:?}", name(key))))?;
        }
        Ok(sealed)
    }

    pub(super) fn put(&self, key: &Key, sealed: &[u8]) -> Result<()> {
        if self.read_only {
            return Ok(());
        }
        let expiry = self.expiry.map(|expiry| ("PX", millis(expiry).max(1)));
        let set = || Request::new("SET", |set| set.arg(name(key)).arg(sealed).arg(expiry));
        self.call(set).map(drop)
    }

    pub(super) fn remove(&self, key: &Key) -> Result<bool> {
        if self.read_only {
            return Ok(false);
        }
        let fault = match self.call(|| Request::new("DEL", |del| del.arg(name(key))))? {
            Some(Reply::Number(count)) => return Ok(count > 0),
            Some(_) => error!(Io, "the reply to DEL is no number"),
            None => error!(
                Io,
                "it is being skipped after a failure, so it keeps its entry"
            ),
        };
        Err(self.named(fault))
    }

    /// Gives `None` while the server is being skipped.
    fn call(&self, request: impl FnOnce() -> Request) -> Result<Option<Reply>> {
        if millis(self.created.elapsed()) < self.paused_until.load(Relaxed) {
            return Ok(None);
        }
        let answer = self.exchange(&request()).inspect_err(|_| {
            let until = self.created.elapsed().saturating_add(self.pause);
            self.paused_until.store(millis(until), Relaxed);
        });
        answer
            .flatten()
            .map(Some)
            .map_err(|fault| self.named(fault))
    }

    fn named(&self, fault: Error) -> Error {
        fault.within(format_args!("{self:?}"))
    }

    /// The outer error is a server out of reach. The inner one concerns only this command, as from
    /// a full server or a replica, which can still serve hits.
    fn exchange(&self, request: &Request) -> Result<Result<Reply>> {
        let deadline = Deadline::after(self.timeout);
        let send = |connection| self.send(connection, request, deadline);
        let answer = match self.take_idle().map(send) {
            // Servers close idle connections.
            Some(answer) if !is_hang_up(&answer) => answer,
            _ => send(self.server.connect(deadline)?),
        };
        // That is how a server refuses a value above its `proto-max-bulk-len`.
        let is_too_large = request.name == "SET" && is_hang_up(&answer);
        match answer {
            Err(Failure::Lost(cause)) if is_too_large => {
                let attempt = "the server hung up on a value, which may be too large for it";
                Ok(Err(Error::io(attempt, cause)))
            }
            Err(lost @ Failure::Lost(_)) => Err(lost.into_error()),
            answer => Ok(answer.map_err(Failure::into_error)),
        }
    }

    fn send(
        &self,
        mut connection: Connection,
        request: &Request,
        deadline: Deadline,
    ) -> Result<Reply, Failure> {
        let answer = connection.send(request, deadline);
        if let Ok(_) | Err(Failure::Refused(_)) = answer
            && let Ok(mut idle) = self.idle.try_lock()
        {
            idle.push((process::id(), connection));
        }
        answer
    }

    fn take_idle(&self) -> Option<Connection> {
        let (process, connection) = self.idle.try_lock().ok()?.pop()?;
        (process == process::id()).then_some(connection)
    }
}

/// Shows the server's address, and no password.
impl fmt::Debug for SharedCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SharedCache({})", self.server.info.addr())
    }
}

fn is_hang_up(answer: &Result<Reply, Failure>) -> bool {
    use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    let kinds = [
        BrokenPipe,
        ConnectionAborted,
        ConnectionReset,
        UnexpectedEof,
    ];
    matches!(answer, Err(Failure::Lost(cause)) if kinds.contains(&cause.kind()))
}

fn name(key: &Key) -> String {
    format!("nirpack:{key}")
}

fn millis(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forked_child_does_not_use_its_parents_connection() {
        let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("redis://{}", server.local_addr().unwrap());
        let shared = SharedCache::redis(&url).unwrap();
        for (maker, is_used) in [(process::id(), true), (process::id() + 1, false)] {
            let connection = shared
                .server
                .connect(Deadline::after(Duration::MAX))
                .unwrap();
            shared.idle.lock().unwrap().push((maker, connection));
            assert_eq!(shared.take_idle().is_some(), is_used);
        }
    }
}
