//! The shared layer. The ignored tests start their own `redis-server` on loopback.

use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use nirpack::ErrorKind;
use nirpack::store::{Cache, CacheMode, CacheOptions, SharedCache};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use redis::FromRedisValue;
use tempfile::TempDir;

use crate::common::{HOUR, folder, key, noise};
use crate::golden;

const PASSWORD: &str = "open-sesame";

/// Long enough for a healthy server on a busy machine.
const PATIENT: Duration = Duration::from_secs(10);

struct Server {
    process: Child,
    url: String,
    _folder: TempDir,
}

impl Server {
    fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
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

    fn connect(&self) -> redis::RedisResult<redis::Connection> {
        redis::Client::open(self.url.as_str())?.get_connection()
    }

    fn ask<T: FromRedisValue>(&self, words: &[&str]) -> T {
        redis::cmd(words[0])
            .arg(&words[1..])
            .query(&mut self.connect().unwrap())
            .unwrap()
    }

    fn shared(&self) -> SharedCache {
        SharedCache::redis(&self.url).unwrap().timeout(PATIENT)
    }

    fn signal(&self, signal: Signal) {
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
fn machine(shared: SharedCache) -> (Cache, TempDir) {
    let folder = folder();
    (
        CacheOptions::new().folder(&folder).shared(shared).open(),
        folder,
    )
}

fn redis_name(number: usize) -> String {
    format!("nirpack:{}", key(number))
}

#[test]
#[ignore = "needs redis-server"]
fn a_hit_from_another_machine_is_copied_to_disk() {
    let server = Server::start();
    let [(first, _first), (second, disk)] = [(); 2].map(|()| machine(server.shared()));
    assert_eq!(second.get(&key(0)), None);
    first.put(&key(0), &noise(0, 300_000)).unwrap();
    assert_eq!(second.get(&key(0)).unwrap(), noise(0, 300_000));
    assert_eq!(Cache::open(&disk).get(&key(0)).unwrap(), noise(0, 300_000));

    Cache::open(&disk).put(&key(0), b"local").unwrap();
    assert_eq!(second.get(&key(0)).unwrap(), b"local");
    assert!(first.remove(&key(0)).unwrap() && !first.contains(&key(0)));
    assert!(first.last_error().is_none() && second.last_error().is_none());
}

#[test]
#[ignore = "needs redis-server"]
fn a_damaged_or_swapped_value_is_a_miss_until_the_next_put() {
    let server = Server::start();
    let (writer, _disk) = machine(server.shared());
    let (name, other) = (redis_name(0), redis_name(1));
    writer.put(&key(1), b"another").unwrap();
    let damages: [(&[&str], _); 4] = [
        (&["SETRANGE", &name, "50", "x"], ErrorKind::Damaged),
        (&["SETRANGE", &name, "4", "\x02"], ErrorKind::NewerVersion),
        (&["RENAME", &other, &name], ErrorKind::Damaged),
        (&["SET", &name, "hello"], ErrorKind::WrongFormat),
    ];
    writer.put(&key(0), b"payload").unwrap();
    for (damage, kind) in damages {
        server.ask::<redis::Value>(damage);
        let (reader, _disk) = machine(server.shared());
        assert_eq!(reader.get(&key(0)), None);
        assert_eq!(reader.last_error().unwrap().kind(), kind);
        assert_eq!(reader.stats().unwrap().entries(), 0);
        writer.put(&key(0), b"payload").unwrap();
        assert_eq!(reader.get(&key(0)).unwrap(), b"payload");
    }
}

#[test]
#[ignore = "needs redis-server"]
fn read_only_and_expiry_reach_the_server() {
    let server = Server::start();
    machine(server.shared().expiry(HOUR))
        .0
        .put(&key(0), b"a")
        .unwrap();
    assert!((3000..=3600).contains(&server.ask::<i64>(&["TTL", &redis_name(0)])));
    let (reader, _disk) = machine(server.shared().read_only(true));
    reader.put(&key(1), b"b").unwrap();
    assert!(!reader.remove(&key(0)).unwrap() && reader.contains(&key(0)));
    assert_eq!(server.ask::<u64>(&["DBSIZE"]), 1);
}

#[test]
#[ignore = "needs redis-server"]
fn hits_go_on_without_a_disk_from_a_full_server_and_after_a_closed_connection() {
    let server = Server::start();
    machine(server.shared()).0.put(&key(0), b"a").unwrap();
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let diskless = CacheOptions::new()
        .folder(&not_a_folder)
        .shared(server.shared())
        .open();
    assert_eq!(diskless.mode(), CacheMode::Off);
    assert!(diskless.contains(&key(0)));
    assert!(server.ask::<u64>(&["CLIENT", "KILL", "TYPE", "normal"]) >= 1);
    assert!(diskless.contains(&key(0)));

    server.ask::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    let (cache, _disk) = machine(server.shared());
    cache.put(&key(1), b"b").unwrap();
    assert!(cache.last_error().unwrap().to_string().contains("OOM"));
    assert!(cache.contains(&key(0)));
}

#[test]
#[ignore = "needs redis-server"]
fn a_stopped_server_is_skipped_and_then_used_again() {
    let mut server = Server::start();
    let (writer, _disk) = machine(server.shared());
    (0..2).for_each(|number| writer.put(&key(number), &noise(number, 9)).unwrap());
    let pause = Duration::from_secs(2);
    let (cache, _disk) = machine(
        server
            .shared()
            .timeout(Duration::from_millis(500))
            .pause(pause),
    );
    assert!(!cache.contains(&key(9)));

    server.signal(Signal::SIGSTOP);
    assert_eq!(cache.get(&key(0)), None);
    assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::Io);
    server.signal(Signal::SIGCONT);
    assert_eq!(cache.get(&key(0)), None);
    thread::sleep(pause);
    // The late answer for key 0 must not be taken for this one.
    assert_eq!(cache.get(&key(1)).unwrap(), noise(1, 9));

    server.process.kill().unwrap();
    server.process.wait().unwrap();
    writer.put(&key(2), b"local").unwrap();
    assert!(writer.contains(&key(2)) && writer.last_error().is_some());
}

#[test]
#[ignore = "needs redis-server"]
fn the_value_is_the_released_entry() {
    let server = Server::start();
    machine(server.shared())
        .0
        .put(&key(0), golden::PAYLOAD)
        .unwrap();
    let value: Vec<u8> = server.ask(&["GET", &redis_name(0)]);
    assert_eq!(value, golden::read("bytes-v1.entry"));
}

#[test]
#[cfg(feature = "cli")]
#[ignore = "needs redis-server"]
fn the_command_shares_through_its_redis_flag() {
    let (server, shell) = (Server::start(), crate::cli::Shell::new());
    let (redis, tiny) = (
        format!("--redis {}", server.url),
        crate::common::sample("tiny.spv"),
    );
    shell.out(&format!("cache put k in/a.spv --dir first {redis}"));
    shell.says("cache get k -o - --dir second", 1, "no entry");
    assert_eq!(
        shell.out(&format!("cache get k -o - --dir second {redis}")),
        tiny
    );
    assert_eq!(shell.out("cache get k -o - --dir second"), tiny);

    server.signal(Signal::SIGSTOP);
    shell.says(
        &format!("cache put k in/a.spv --dir third {redis}"),
        0,
        "warning",
    );
    assert_eq!(shell.out("cache get k -o - --dir third"), tiny);
    shell.says(
        "cache get k -o - --dir third --redis nonsense",
        1,
        "not a Redis URL",
    );
}

#[test]
fn a_silent_server_costs_one_attempt() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("redis://:{PASSWORD}@{}", silent.local_addr().unwrap());
    let (cache, _disk) = machine(SharedCache::redis(&url).unwrap().pause(HOUR));
    for number in 0..20 {
        assert_eq!(cache.get(&key(number)), None);
        cache.put(&key(number), b"local").unwrap();
        assert!(cache.contains(&key(number)));
    }
    silent.set_nonblocking(true).unwrap();
    assert_eq!(silent.incoming().map_while(Result::ok).count(), 1);
    let shown = format!("{cache:?} {}", cache.last_error().unwrap());
    assert!(
        shown.contains("127.0.0.1") && !shown.contains(PASSWORD),
        "{shown}"
    );
}

#[test]
fn a_bad_url_is_refused_without_its_password() {
    let fault = SharedCache::redis(&format!("http://:{PASSWORD}@127.0.0.1")).unwrap_err();
    assert_eq!(fault.kind(), ErrorKind::Invalid);
    assert!(!fault.to_string().contains(PASSWORD), "{fault}");
}
