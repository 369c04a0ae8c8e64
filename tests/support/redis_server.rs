//! A `redis-server` on loopback, for one test.
#![allow(dead_code)]

use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use nirpack::store::{Cache, CacheOptions, SharedCache};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use redis::FromRedisValue;
use tempfile::TempDir;

use crate::common::folder;

pub const PASSWORD: &str = "open-sesame";

/// Long enough for a healthy server on a busy machine.
pub const PATIENT: Duration = Duration::from_secs(10);

pub struct Server {
    pub process: Child,
    pub url: String,
    _folder: TempDir,
}

pub fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(settings: &[&str]) -> Self {
        let port = free_port();
        let folder = folder();
        let process = Command::new("redis-server")
            .args([
                "--bind",
                "127.0.0.1",
                "--save",
                "",
                "--requirepass",
                PASSWORD,
                "--port",
            ])
            .arg(port.to_string())
            .args(settings)
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .expect("redis-server must be on the PATH");
        let url = format!("redis://:{PASSWORD}@127.0.0.1:{port}/1");
        let server = Self {
            process,
            url,
            _folder: folder,
        };
        let is_up = |_| {
            thread::sleep(Duration::from_millis(20));
            server.connect().is_ok()
        };
        assert!((0..500).any(is_up), "redis-server did not start");
        server
    }

    pub fn connect(&self) -> redis::RedisResult<redis::Connection> {
        redis::Client::open(self.url.as_str())?.get_connection()
    }

    pub fn ask<T: FromRedisValue>(&self, words: &[&str]) -> T {
        redis::cmd(words[0])
            .arg(&words[1..])
            .query(&mut self.connect().unwrap())
            .unwrap()
    }

    pub fn shared(&self) -> SharedCache {
        SharedCache::redis(&self.url).unwrap().timeout(PATIENT)
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.process.id() as i32), signal).unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A machine of the farm, with its own disk.
pub fn machine(shared: SharedCache) -> (Cache, TempDir) {
    let folder = folder();
    (
        CacheOptions::new().folder(&folder).shared(shared).open(),
        folder,
    )
}
