//! Many processes on one cache, some of them killed or short of disk.
//!
//! A test that needs workers starts this binary again to run that same test, which then finds its
//! job in the environment.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use nirpack::ErrorKind;
use nirpack::store::{Cache, CacheMode, CacheOptions};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, Signal};
use nix::unistd::{self, Uid};

use crate::common::{HOUR, disk_bytes, files, folder, io_kind, key, noise, set_modified, sized};

/// The cache's folder and the worker's number, in a worker.
fn job() -> Option<(PathBuf, usize)> {
    let number = env::var("NIRPACK_TEST_WORKER").ok()?.parse().unwrap();
    Some((env::var_os("NIRPACK_TEST_FOLDER")?.into(), number))
}

fn start_worker(folder: impl AsRef<Path>, number: usize) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", "--nocapture", thread::current().name().unwrap()])
        .env("NIRPACK_TEST_FOLDER", folder.as_ref())
        .env("NIRPACK_TEST_WORKER", number.to_string())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(worker: Child) {
    let report = String::from_utf8(worker.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}

fn run_workers(folder: impl AsRef<Path>, count: usize) {
    let workers: Vec<_> = (0..count)
        .map(|number| start_worker(&folder, number))
        .collect();
    workers.into_iter().for_each(finish);
}

/// Runs `body` in a process of its own, with a fresh folder.
pub fn alone(body: impl FnOnce(&Path)) {
    match job() {
        Some((folder, _)) => body(&folder),
        None => run_workers(folder(), 1),
    }
}

/// Writers of one key differ in length and in every byte, so a mix of two would show.
fn version(number: usize, writer: usize) -> Vec<u8> {
    vec![(number + writer) as u8; 3000 + writer]
}

fn is_a_version(number: usize, bytes: &[u8]) -> bool {
    bytes == version(number, bytes.len() - 3000)
}

#[test]
fn sixteen_processes_always_hit_under_the_limit() {
    let Some((folder, worker)) = job() else {
        let folder = folder();
        run_workers(&folder, 16);
        return assert_eq!(Cache::open(&folder).stats().unwrap().entries(), 50);
    };
    let cache = Cache::open(folder);
    for number in (0..sized(100, 10_000)).map(|round| (round + worker) % 50) {
        cache.put(&key(number), &version(number, worker)).unwrap();
        assert!(is_a_version(number, &cache.get(&key(number)).unwrap()));
    }
    assert!(cache.last_error().is_none());
}

#[test]
fn sixteen_processes_keep_to_the_limit() {
    let (limit, rounds) = sized((2 << 20, 100), (64 << 20, 5000));
    let Some((folder, worker)) = job() else {
        let folder = folder();
        run_workers(&folder, 16);
        let used = disk_bytes(&folder);
        println!("{used} bytes on disk, under a limit of {limit}");
        assert!(used <= limit + limit / 10 && used >= limit / 2);
        return assert!(Cache::open(&folder).verify().unwrap().is_empty());
    };
    let cache = CacheOptions::new().folder(folder).limit(limit).open();
    for number in (0..rounds).map(|round| round * 16 + worker) {
        cache.put(&key(number), &version(number, worker)).unwrap();
        let other = number / 2;
        assert!(
            cache
                .get(&key(other))
                .is_none_or(|bytes| is_a_version(other, &bytes))
        );
    }
    assert!(cache.last_error().is_none());
}

#[test]
fn killed_writers_leave_whole_entries_and_their_litter_is_cleared() {
    let payload = |number: usize| vec![number as u8; 200_000];
    if let Some((folder, _)) = job() {
        let (cache, payloads) = (Cache::open(folder), [0, 1, 2, 3].map(payload));
        println!("\nwriting");
        for number in (0..4).cycle() {
            cache.put(&key(number), &payloads[number]).unwrap();
        }
    }
    let folder = folder();
    let cache = Cache::open(&folder);
    (0..4).for_each(|number| cache.put(&key(number), &payload(number)).unwrap());
    let temporaries = || files(folder.path().join("nirpack-entries/tmp"));
    let mut killed = 0;
    // Only a kill in mid-put leaves a temporary file.
    while killed < sized(25, 1000) || temporaries().is_empty() {
        let mut worker = start_worker(&folder, 0);
        let mut lines = BufReader::new(worker.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "writing"));
        thread::sleep(Duration::from_micros(500 + killed * 137 % 2000));
        worker.kill().unwrap();
        worker.wait().unwrap();
        killed += 1;
        assert!((0..4).all(|number| cache.get(&key(number)) == Some(payload(number))));
    }
    let litter = temporaries();
    println!(
        "{killed} writers killed; {} temporary files left",
        litter.len()
    );

    litter
        .iter()
        .for_each(|path| set_modified(path, SystemTime::now() - HOUR));
    let live = litter[0].with_file_name(".nirpack-live.tmp");
    fs::write(&live, "").unwrap();
    Cache::open(&folder).put(&key(9), b"").unwrap();
    assert_eq!(temporaries(), [live]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_thread_starts_unless_asked_for() {
    alone(|folder| {
        let threads = || fs::read_dir("/proc/self/task").unwrap().count();
        let before = threads();
        let cache = Cache::open(folder);
        cache.put(&key(0), b"a").unwrap();
        assert_eq!(threads(), before);
        let _background = CacheOptions::new()
            .folder(folder)
            .background_writes(true)
            .open();
        assert_eq!(threads(), before + 1);
    });
}

#[test]
fn a_disk_that_refuses_writes_still_gives_hits() {
    alone(|folder| {
        Cache::open(folder).put(&key(0), b"a").unwrap();
        let set_modes = |mode| {
            for file in walkdir::WalkDir::new(folder) {
                fs::set_permissions(file.unwrap().path(), fs::Permissions::from_mode(mode))
                    .unwrap();
            }
        };
        set_modes(0o555);
        // Modes do not bind root.
        let user = Uid::effective();
        unistd::seteuid(if user.is_root() {
            Uid::from_raw(65534)
        } else {
            user
        })
        .unwrap();
        let cache = Cache::open(folder);
        assert_eq!(cache.mode(), CacheMode::ReadOnly);
        assert!(cache.last_error().unwrap().to_string().contains("denied"));
        assert_eq!(cache.get(&key(0)).unwrap(), b"a");
        assert_eq!(cache.put(&key(1), b"b").unwrap_err().kind(), ErrorKind::Io);

        unistd::seteuid(user).unwrap();
        set_modes(0o755);
        cache.put(&key(1), b"b").unwrap();
        assert_eq!(cache.mode(), CacheMode::ReadWrite);
    });
}

/// A limit on file size cuts writes short as a full disk does.
#[test]
fn a_write_cut_short_leaves_a_miss_and_no_litter() {
    alone(|folder| {
        let cache = Cache::open(folder);
        let before = files(folder);
        cache.put(&key(0), b"old").unwrap();
        SigSet::from(Signal::SIGXFSZ).thread_block().unwrap();
        setrlimit(
            Resource::RLIMIT_FSIZE,
            10_000,
            getrlimit(Resource::RLIMIT_FSIZE).unwrap().1,
        )
        .unwrap();

        assert_eq!(
            cache.put(&key(0), &noise(0, 20_000)).unwrap_err().kind(),
            ErrorKind::Io
        );
        assert_eq!(cache.mode(), CacheMode::ReadOnly);
        assert!(
            cache
                .last_error()
                .unwrap()
                .to_string()
                .contains("cannot write")
        );
        let cause = io_kind(&cache.last_error().unwrap());
        assert_eq!(cause, std::io::ErrorKind::FileTooLarge);
        assert_eq!(cache.get(&key(0)), None);
        assert_eq!(files(folder), before);
    });
}
