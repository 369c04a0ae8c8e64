//! A socket on which everything that one call does shares one deadline.
//!
//! A timeout on each read never ends a call whose server sends a byte now and then.

use alloc::string::String;
use alloc::vec::Vec;
use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
#[cfg(unix)]
use std::os::unix::net::UnixStream;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use redis::ConnectionAddr;

/// The system may start its timeout anew for each part of a larger write.
const WRITE_BYTES: usize = 32 << 10;

#[derive(Clone, Copy)]
pub(super) struct Deadline {
    start: Instant,
    timeout: Duration,
}

impl Deadline {
    pub(super) fn after(timeout: Duration) -> Self {
        let start = Instant::now();
        Self { start, timeout }
    }

    fn left(self) -> io::Result<Duration> {
        let left = self.timeout.saturating_sub(self.start.elapsed());
        Some(left)
            .filter(|left| !left.is_zero())
            .ok_or_else(|| self.missed())
    }

    fn missed(self) -> io::Error {
        let message = alloc::format!("it took longer than {:?}", self.timeout);
        io::Error::new(io::ErrorKind::TimedOut, message)
    }

    /// Runs a system call that has no timeout of its own on a thread, which ends when the call does.
    fn wait_for<T: Send + 'static>(
        self,
        call: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || drop(sender.send(call())))?;
        receiver
            .recv_timeout(self.left()?)
            .map_err(|_| self.missed())?
    }
}

enum Stream {
    Tcp(TcpStream),
    #[cfg(unix)]
    Unix(UnixStream),
}

pub(super) struct Socket {
    stream: Stream,
    pub(super) deadline: Deadline,
}

impl Socket {
    pub(super) fn connect(address: &ConnectionAddr, deadline: Deadline) -> io::Result<Self> {
        let stream = match address.clone() {
            ConnectionAddr::Tcp(host, port) => Stream::Tcp(connect_tcp(host, port, deadline)?),
            #[cfg(unix)]
            ConnectionAddr::Unix(path) => {
                Stream::Unix(deadline.wait_for(|| UnixStream::connect(path))?)
            }
            _ => return Err(io::ErrorKind::Unsupported.into()),
        };
        Ok(Self { stream, deadline })
    }

    /// Unix reports a socket's timeout as "try again". macOS refuses to set one, as "invalid", on a
    /// socket that the peer has closed.
    fn timed(&self, result: io::Result<usize>) -> io::Result<usize> {
        result.map_err(|cause| match cause.kind() {
            io::ErrorKind::WouldBlock => self.deadline.missed(),
            io::ErrorKind::InvalidInput => io::ErrorKind::ConnectionReset.into(),
            _ => cause,
        })
    }
}

fn connect_tcp(host: String, port: u16, deadline: Deadline) -> io::Result<TcpStream> {
    let addresses: Vec<SocketAddr> = match host.parse::<IpAddr>() {
        Ok(address) => [(address, port).into()].into(),
        Err(_) => deadline
            .wait_for(move || (host, port).to_socket_addrs())?
            .collect(),
    };
    let mut stream = Err(io::ErrorKind::AddrNotAvailable.into());
    for (tried, address) in addresses.iter().enumerate() {
        // Each gets its share, so that a silent IPv6 address leaves time for IPv4.
        let share = deadline.left()? / (addresses.len() - tried) as u32;
        stream = TcpStream::connect_timeout(address, share);
        if stream.is_ok() {
            break;
        }
    }
    // The last part of a request must not wait for the acknowledgement of the others.
    stream.and_then(|stream| stream.set_nodelay(true).map(|()| stream))
}

impl Read for Socket {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = Some(self.deadline.left()?);
        let read = match &mut self.stream {
            Stream::Tcp(tcp) => tcp.set_read_timeout(left).and_then(|()| tcp.read(bytes)),
            #[cfg(unix)]
            Stream::Unix(unix) => unix.set_read_timeout(left).and_then(|()| unix.read(bytes)),
        };
        self.timed(read)
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let left = Some(self.deadline.left()?);
        let part = &bytes[..bytes.len().min(WRITE_BYTES)];
        let written = match &mut self.stream {
            Stream::Tcp(tcp) => tcp.set_write_timeout(left).and_then(|()| tcp.write(part)),
            #[cfg(unix)]
            Stream::Unix(unix) => unix.set_write_timeout(left).and_then(|()| unix.write(part)),
        };
        self.timed(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A socket, or TLS over one.
pub(super) trait Transport: Read + Write + Send {
    fn socket(&mut self) -> &mut Socket;
}

impl Transport for Socket {
    fn socket(&mut self) -> &mut Socket {
        self
    }
}

#[test]
fn a_timeout_that_cannot_be_set_is_a_hang_up() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = ConnectionAddr::Tcp("127.0.0.1".into(), server.local_addr().unwrap().port());
    let socket = Socket::connect(&address, Deadline::after(Duration::MAX)).unwrap();
    let refused = socket.timed(Err(io::ErrorKind::InvalidInput.into()));
    assert_eq!(refused.unwrap_err().kind(), io::ErrorKind::ConnectionReset);
}
