//! The shared layer: cache entries as values in Redis or Valkey.
//!
//! Invariant: after a server fails to answer in time, no call goes to it until the pause is over.
//! A connection is used by one thread at a time, and only in the process that made it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use std::process;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use redis::{Client, Cmd, Connection, FromRedisValue, IntoConnectionInfo, RedisResult};

use super::entry;
use crate::error::{Result, error};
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
    client: Client,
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

impl SharedCache {
    /// Names a server, as `redis://[[user]:password@]host[:port][/database]` or `unix:///path`.
    /// The first lookup that needs it connects.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if `url` is not such an address.
    pub fn redis(url: &str) -> Result<Self> {
        let client = url.into_connection_info().and_then(|info| {
            // Announcing the library would be a further wait on a slow server.
            let settings = info.redis_settings().clone().set_skip_set_lib_name();
            Client::open(info.set_redis_settings(settings))
        });
        Ok(Self {
            // The URL may hold a password, so the message leaves it out.
            client: client.map_err(|cause| error!(Invalid, "not a Redis URL: {cause}"))?,
            timeout: Duration::from_millis(250),
            pause: Duration::from_secs(30),
            expiry: None,
            read_only: false,
            idle: Mutex::default(),
            created: Instant::now(),
            paused_until: AtomicU64::new(0),
        })
    }

    /// How long to wait for the server. The default is 250 ms.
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
        let sealed: Option<Vec<u8>> = self.call(redis::cmd("GET").arg(name(key)))?;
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
        let mut set = redis::cmd("SET");
        set.arg(name(key)).arg(sealed);
        if let Some(expiry) = self.expiry {
            set.arg("PX").arg(millis(expiry).max(1));
        }
        self.call(&set)
    }

    pub(super) fn remove(&self, key: &Key) -> Result<bool> {
        Ok(!self.read_only && self.call(redis::cmd("DEL").arg(name(key)))?)
    }

    /// Gives the default answer, a miss, while the server is being skipped.
    fn call<T: FromRedisValue + Default>(&self, command: &Cmd) -> Result<T> {
        let started = self.created.elapsed();
        if millis(started) < self.paused_until.load(Relaxed) {
            return Ok(T::default());
        }
        let answer = self.exchange(command);
        let now = self.created.elapsed();
        // The timeout is on each read, so an answer that trickles in can be late without failing.
        if answer.is_err() || now - started > self.timeout {
            self.paused_until
                .store(millis(now.saturating_add(self.pause)), Relaxed);
        }
        answer
            .and_then(|inner| inner)
            .map_err(|cause| error!(Io, "{self:?}: {cause}"))
    }

    /// The outer error is a server out of reach. The inner one is its refusal of this command, as
    /// from a full server or a replica, which can still serve hits.
    fn exchange<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<RedisResult<T>> {
        if let Some(connection) = self.take_idle() {
            match self.send(connection, command) {
                // Servers close idle connections.
                Err(cause) if cause.is_connection_dropped() && !cause.is_timeout() => {}
                answer => return answer,
            }
        }
        let connection = self.client.get_connection_with_timeout(self.timeout)?;
        connection.set_read_timeout(Some(self.timeout))?;
        connection.set_write_timeout(Some(self.timeout))?;
        self.send(connection, command)
    }

    fn send<T: FromRedisValue>(
        &self,
        mut connection: Connection,
        command: &Cmd,
    ) -> RedisResult<RedisResult<T>> {
        match command.query(&mut connection) {
            Err(cause) if cause.code().is_none() => Err(cause),
            answer => {
                if let Ok(mut idle) = self.idle.try_lock() {
                    idle.push((process::id(), connection));
                }
                Ok(answer)
            }
        }
    }

    fn take_idle(&self) -> Option<Connection> {
        let (process, connection) = self.idle.try_lock().ok()?.pop()?;
        (process == process::id()).then_some(connection)
    }
}

/// Shows the server's address, and no password.
impl fmt::Debug for SharedCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "SharedCache({})",
            self.client.get_connection_info().addr()
        )
    }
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
            let connection = shared.client.get_connection().unwrap();
            shared.idle.lock().unwrap().push((maker, connection));
            assert_eq!(shared.take_idle().is_some(), is_used);
        }
    }
}
