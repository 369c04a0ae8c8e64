//! The shared layer, against servers on loopback that misbehave as a real one will not on demand.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use nirpack::ErrorKind;
use nirpack::store::SharedCache;

use crate::common::{HOUR, io_kind, key};
use crate::redis_server::{PASSWORD, PATIENT, machine};

/// Far less than the timeout.
const DRIP: Duration = Duration::from_millis(5);

/// Gives the server's address, and a count of its connections.
fn serve(answer: impl Fn(TcpStream) + Send + Copy + 'static) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let connections = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&connections);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            counter.fetch_add(1, SeqCst);
            thread::spawn(move || answer(stream));
        }
    });
    (address, connections)
}

fn replying(reply: &'static [u8]) -> impl Fn(TcpStream) + Send + Copy {
    move |mut stream| {
        while stream.read(&mut [0; 4096]).is_ok_and(|len| len > 0) {
            let _ = stream.write_all(reply);
        }
    }
}

fn shared(login: &str, address: &str) -> SharedCache {
    SharedCache::redis(&format!("redis://{login}{address}"))
        .unwrap()
        .pause(HOUR)
}

/// Without a deadline on the whole call, each of these takes minutes.
#[test]
fn a_server_that_trickles_or_reads_slowly_is_cut_off() {
    let trickle = |start: &'static [u8]| {
        move |mut stream: TcpStream| {
            let mut sent = stream.write_all(start);
            while sent.is_ok() {
                thread::sleep(DRIP * 10);
                sent = stream.write_all(b"x");
            }
        }
    };
    for (login, start) in [("", &b"$1000000\r\n"[..]), ("", b"-"), (":secret@", b"+")] {
        let (cache, _disk) = machine(shared(login, &serve(trickle(start)).0));
        assert_eq!(cache.get(&key(0)), None);
        assert_eq!(
            io_kind(&cache.last_error().unwrap()),
            std::io::ErrorKind::TimedOut
        );
    }

    let (address, connections) = serve(|mut stream| {
        while stream.read(&mut [0; 1024]).is_ok_and(|len| len > 0) {
            thread::sleep(DRIP);
        }
    });
    let (cache, _disk) = machine(shared("", &address));
    cache.put(&key(0), &vec![0; 32 << 20]).unwrap();
    assert_eq!(
        io_kind(&cache.last_error().unwrap()),
        std::io::ErrorKind::TimedOut
    );
    assert!(!cache.contains(&key(1)) && connections.load(SeqCst) == 1);
}

#[test]
fn a_reply_past_the_entry_limit_is_refused_unread_and_pauses_nothing() {
    let (address, connections) = serve(replying(b"$4294967296\r\nxxxx"));
    let (cache, _disk) = machine(shared("", &address).timeout(PATIENT));
    for number in 0..2 {
        assert_eq!(cache.get(&key(number)), None);
        assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::Limit);
    }
    assert_eq!(connections.load(SeqCst), 2);
}

#[test]
fn a_reply_that_is_no_value_is_a_miss() {
    let replies: [&[u8]; 7] = [
        b"*4294967295\r\n",
        b"HTTP/1.1 400 Bad Request\r\n",
        b"$-7\r\n",
        b"$1\r\nab\r\n",
        b"$1\na\n",
        b"+OK\r\n",
        &[b'+'; 10_000],
    ];
    for reply in replies {
        let (cache, _disk) = machine(shared("", &serve(replying(reply)).0).timeout(PATIENT));
        assert_eq!(cache.get(&key(0)), None);
        let fault = cache.last_error().unwrap().to_string();
        assert!(fault.contains("the reply"), "{fault}");
    }
}

#[test]
fn a_server_s_own_words_reach_no_message() {
    let replies: [&[u8]; 3] = [
        b"-ERR unknown command 'AUTH', with args beginning with: 'open-sesame'\r\n",
        b"-OOM \x1b[2J open-sesame\r\n",
        b"-open-sesame\x1b[2J\r\n",
    ];
    for reply in replies {
        for login in [String::new(), format!(":{PASSWORD}@")] {
            let address = serve(replying(reply)).0;
            let (cache, _disk) = machine(shared(&login, &address).timeout(PATIENT));
            assert_eq!(cache.get(&key(0)), None);
            let fault = cache.last_error().unwrap().to_string();
            assert!(
                !fault.contains(PASSWORD) && !fault.contains('\x1b'),
                "{fault:?}"
            );
            assert!(fault.contains("the server refused"), "{fault}");
        }
    }
}

#[test]
fn a_removal_that_does_not_reach_the_server_is_an_error() {
    for reply in [&b""[..], b"-READONLY You can't write\r\n"] {
        let (cache, _disk) = machine(shared("", &serve(replying(reply)).0));
        // The silent server fails the first, and is skipped for the second.
        for _ in 0..2 {
            assert_eq!(cache.remove(&key(0)).unwrap_err().kind(), ErrorKind::Io);
        }
    }
}
