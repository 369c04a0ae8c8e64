//! The shared layer. The ignored tests start their own `redis-server` on loopback.

use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use nirpack::ErrorKind;
use nirpack::store::{Cache, CacheMode, CacheOptions, SharedCache};
use nix::sys::signal::Signal;

use crate::common::{HOUR, folder, key, noise};
use crate::golden;
use crate::redis_server::{PASSWORD, PATIENT, Server, machine};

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
#[ignore = "needs redis-server"]
fn a_value_too_large_for_the_server_pauses_nothing() {
    for setting in ["--proto-max-bulk-len", "--client-query-buffer-limit"] {
        let server = Server::start_with(&[setting, "1mb"]);
        machine(server.shared()).0.put(&key(0), b"a").unwrap();
        for len in [(1 << 20) + 1, 32 << 20] {
            let (cache, _disk) = machine(server.shared());
            cache.put(&key(1), b"stale").unwrap();
            cache.put(&key(1), &vec![0; len]).unwrap();
            assert!(!machine(server.shared()).0.contains(&key(1)));
            assert!(
                cache.last_error().is_some() && cache.contains(&key(0)),
                "{setting} {len}"
            );
        }
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_user_with_no_password_is_not_taken_for_the_default_one() {
    let server = Server::start();
    machine(server.shared()).0.put(&key(0), b"a").unwrap();
    server.ask::<()>(&[
        "ACL", "SETUSER", "guest", "on", "nopass", "~*", "+get", "+select",
    ]);
    server.ask::<()>(&["ACL", "SETUSER", "default", "nopass"]);
    let as_user = |user| {
        let url = server.url.replace(&format!(":{PASSWORD}"), user);
        machine(SharedCache::redis(&url).unwrap().timeout(PATIENT))
    };
    let (guest, _disk) = as_user("guest");
    assert!(guest.contains(&key(0)) && guest.remove(&key(0)).is_err());
    let (stranger, _disk) = as_user("stranger");
    assert!(!stranger.contains(&key(0)));
    assert!(
        stranger
            .last_error()
            .unwrap()
            .to_string()
            .contains("WRONGPASS")
    );
}

#[test]
#[ignore = "needs redis-server"]
fn the_manual_s_account_for_readers_hits_on_any_database_and_cannot_write() {
    let manual = std::fs::read_to_string(crate::common::in_project("docs/stores.md")).unwrap();
    let rule = manual
        .lines()
        .find(|line| line.starts_with("ACL SETUSER"))
        .unwrap();
    let server = Server::start();
    server.ask::<()>(&rule.split(' ').collect::<Vec<_>>());
    machine(server.shared()).0.put(&key(0), b"a").unwrap();
    let url = server
        .url
        .replace(&format!(":{PASSWORD}"), "reader:PASSWORD");
    let reader = || machine(SharedCache::redis(&url).unwrap().timeout(PATIENT));
    let (cache, _disk) = reader();
    assert!(cache.contains(&key(0)) && cache.remove(&key(0)).is_err());
    cache.put(&key(1), b"b").unwrap();
    assert_eq!(server.ask::<u64>(&["DBSIZE"]), 1);

    server.ask::<()>(&["ACL", "SETUSER", "reader", "-select"]);
    let (cache, _disk) = reader();
    assert!(!cache.contains(&key(0)));
    assert!(cache.last_error().unwrap().to_string().contains("+select"));
}

#[test]
#[ignore = "needs redis-server"]
fn a_server_is_reached_by_name_and_by_a_unix_socket() {
    let folder = folder();
    let socket = folder.path().join("socket").display().to_string();
    let server = Server::start_with(&["--unixsocket", &socket]);
    machine(server.shared()).0.put(&key(0), b"a").unwrap();
    let by_name = server.url.replace("127.0.0.1", "localhost");
    for url in [by_name, format!("unix://{socket}?db=1&pass={PASSWORD}")] {
        let (cache, _disk) = machine(SharedCache::redis(&url).unwrap().timeout(PATIENT));
        assert!(cache.contains(&key(0)), "{:?}", cache.last_error());
    }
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
