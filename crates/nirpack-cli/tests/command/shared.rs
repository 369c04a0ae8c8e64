//! `--redis`. These tests start their own `redis-server` on loopback, and are ignored unless asked for.

use nix::sys::signal::Signal;

use crate::redis_server::Server;

#[test]
#[ignore = "needs redis-server"]
fn the_command_shares_through_its_redis_flag() {
    let (server, shell) = (Server::start(), crate::shell::Shell::new());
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
#[cfg(feature = "redis-tls")]
#[ignore = "needs redis-server and openssl"]
fn tls_reaches_only_a_server_whose_certificate_is_trusted() {
    use crate::common::{key, noise};
    use crate::redis_server::{PASSWORD, free_port, machine};
    use std::process::Command;

    let shell = crate::shell::Shell::new();
    for name in ["own", "other"] {
        let line = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout {name}.key \
             -out {name}.pem -subj /CN={name} -addext subjectAltName=IP:127.0.0.1 \
             -addext basicConstraints=critical,CA:FALSE"
        );
        let mut openssl = Command::new("openssl");
        let made = openssl
            .args(line.split(' '))
            .current_dir(shell.path(""))
            .output();
        assert!(made.unwrap().status.success());
    }
    let port = free_port().to_string();
    let [certificate, secret] =
        ["own.pem", "own.key"].map(|name| shell.path(name).display().to_string());
    let settings = [
        ["--tls-port", &port],
        ["--tls-cert-file", &certificate],
        ["--tls-key-file", &secret],
        ["--tls-ca-cert-file", &certificate],
        ["--tls-auth-clients", "optional"],
    ];
    let server = Server::start_with(settings.as_flattened());
    machine(server.shared())
        .0
        .put(&key(0), &noise(0, 100_000))
        .unwrap();
    let get = |trusted: &str| {
        let url = format!("rediss://:{PASSWORD}@127.0.0.1:{port}/1");
        let mut get = shell.command(&format!("cache get {} -o - --dir c --redis {url}", key(0)));
        get.env("SSL_CERT_FILE", shell.path(trusted))
            .output()
            .unwrap()
    };
    let refused = String::from_utf8(get("other.pem").stderr).unwrap();
    assert!(refused.contains("certificate"), "{refused}");
    // The command has the default timeout, which a busy machine can miss.
    assert!((0..10).any(|_| get("own.pem").stdout == noise(0, 100_000)));

    std::fs::remove_dir_all(shell.path("c")).unwrap();
    server.ask::<()>(&["CONFIG", "SET", "tls-auth-clients", "yes"]);
    for version in ["TLSv1.2", "TLSv1.3"] {
        server.ask::<()>(&["CONFIG", "SET", "tls-protocols", version]);
        let says_why = |_| String::from_utf8_lossy(&get("own.pem").stderr).contains("sends none");
        assert!((0..10).any(says_why), "{version}");
    }
}
