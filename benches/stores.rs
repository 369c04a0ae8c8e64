//! The cache beside `fs::read` and `cacache`, and the archive at 50 and 50,000 entries.
//!
//! The sides of a comparison take turns, and each keeps its best round, so that other load on the
//! machine does not favour one.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use nirpack::store::{Archive, ArchiveBuilder, Cache, CacheOptions, Key};

const ENTRIES: usize = 50_000;
const ROUNDS: usize = 9;

/// A round's calls are timed in runs of this many, short enough for some to go undisturbed.
const RUN: usize = 250;

/// A label, and a call that takes the number of the call.
type Side<'a> = (&'a str, &'a dyn Fn(usize));

fn main() {
    let folder = tempfile::tempdir().unwrap();
    cache_lookups(folder.path());
    cache_puts(&folder.path().join("evicting"));
    archive(folder.path());
}

/// Prints the time of each side's call, and its ratio to the first side's.
fn compare(title: &str, calls: usize, sides: &[Side<'_>], before_round: impl Fn()) {
    let mut best = vec![vec![Duration::MAX; calls / RUN]; sides.len()];
    for _ in 0..ROUNDS {
        for ((_, call), runs) in sides.iter().zip(&mut best) {
            before_round();
            for (run, best) in runs.iter_mut().enumerate() {
                let start = Instant::now();
                (run * RUN..(run + 1) * RUN).for_each(call);
                *best = start.elapsed().min(*best);
            }
        }
    }
    let micros =
        |runs: &[Duration]| runs.iter().sum::<Duration>().as_secs_f64() * 1e6 / calls as f64;
    println!("{title}");
    for ((label, _), runs) in sides.iter().zip(&best) {
        let time = micros(runs);
        println!(
            "  {label:<22}{time:>9.2} us {:>6.2}x",
            time / micros(&best[0])
        );
    }
}

fn key(number: usize) -> Key {
    Key::builder("bench").part(number.to_le_bytes()).finish()
}

/// From 1 to 8 KB: one of 40 bodies, and a tail of its own, as variants of a shader have.
fn payload(number: usize) -> Vec<u8> {
    let body = (0..32 + number % 40 * 11 / 2).map(|part| key(number % 40 * 1000 + part));
    let parts = body.chain([key(usize::MAX - number)]);
    parts.flat_map(|part| *part.as_bytes()).collect()
}

fn cache_lookups(folder: &Path) {
    let [full, empty, peer] = ["full", "empty", "cacache"].map(|name| folder.join(name));
    let cache = Cache::open(&full);
    let keys: Vec<Key> = (0..ENTRIES).map(key).collect();
    let names: Vec<String> = keys.iter().map(Key::to_string).collect();
    for (number, (key, name)) in keys.iter().zip(&names).enumerate() {
        cache.put(key, &payload(number)).unwrap();
        cacache::write_sync(&peer, name, payload(number)).unwrap();
    }
    // The bare read gets the cache's own files, with their paths made beforehand.
    let path = |key: &Key| {
        let shard = key.as_bytes().iter().fold(0, |shard, byte| shard ^ byte);
        full.join(format!("nirpack-entries/{shard:02x}/{key}"))
    };
    let paths: Vec<PathBuf> = keys.iter().map(path).collect();
    let sides: [Side<'_>; 3] = [
        ("fs::read", &|at| {
            drop(black_box(fs::read(&paths[at]).unwrap()))
        }),
        ("Cache::get", &|at| {
            drop(black_box(cache.get(&keys[at]).unwrap()))
        }),
        ("cacache::read_sync", &|at| {
            drop(black_box(cacache::read_sync(&peer, &names[at]).unwrap()))
        }),
    ];
    compare("a hit among 50,000 entries", ENTRIES, &sides, || {});

    let last_week = SystemTime::now() - Duration::from_secs(7 * 24 * 3600);
    let age = |path| {
        File::options()
            .write(true)
            .open(path)?
            .set_modified(last_week)
    };
    let age_all = || paths.iter().try_for_each(age).unwrap();
    compare("a hit that records its use", ENTRIES, &sides[..2], age_all);

    let opening: [Side<'_>; 2] = [
        ("empty", &|_| drop(black_box(Cache::open(&empty)))),
        ("50,000 entries", &|_| drop(black_box(Cache::open(&full)))),
    ];
    compare("opening a cache", 4 * RUN, &opening, || {});
}

fn cache_puts(folder: &Path) {
    let cache = CacheOptions::new().folder(folder).limit(320 << 20).open();
    let timed_put = |number| {
        let (key, payload, start) = (key(number), payload(number), Instant::now());
        cache.put(&key, &payload).unwrap();
        start.elapsed()
    };
    println!("a put, under a limit of 320 MiB");
    for (label, numbers) in [("filling", 0..ENTRIES), ("evicting", ENTRIES..3 * ENTRIES)] {
        let mut times: Vec<Duration> = numbers.map(timed_put).collect();
        times.sort();
        let [median, rare, worst] =
            [500, 999, 1000].map(|share| times[(times.len() - 1) * share / 1000]);
        let entries = cache.stats().unwrap().entries();
        println!(
            "  {label:<10}median {median:.0?}, 99.9% {rare:.1?}, worst {worst:.1?}; {entries} entries left"
        );
    }
}

fn archive(folder: &Path) {
    let keys: Vec<Key> = (0..ENTRIES).map(key).collect();
    let [small, large] = [50, ENTRIES].map(|count| {
        let mut builder = ArchiveBuilder::new();
        (0..count).for_each(|number| builder.add_bytes(keys[number], &payload(number)).unwrap());
        let path = folder.join(format!("{count}.nira"));
        builder.level(9).save(&path).unwrap();
        path
    });
    let at_both_sizes = |title, calls, call: &dyn Fn(usize, usize)| {
        let sides: [Side<'_>; 2] = [
            ("50 entries", &|at| call(0, at % 50)),
            ("50,000 entries", &|at| call(1, at)),
        ];
        compare(title, calls, &sides, || {});
    };
    let open = |size| Archive::open([&small, &large][size]).unwrap();
    let get =
        |archive: &Archive<'_>, at: usize| drop(black_box(archive.get(keys[at]).unwrap().unwrap()));
    let archives = [0, 1].map(open);
    at_both_sizes("opening an archive", 4 * RUN, &|size, _| {
        drop(black_box(open(size)))
    });
    at_both_sizes("opening it, and the first lookup", RUN, &|size, at| {
        get(&open(size), at)
    });
    let in_memory = Archive::from_bytes(fs::read(&large).unwrap()).unwrap();
    let layered = CacheOptions::new()
        .folder(folder.join("empty"))
        .archive(open(1))
        .open();
    let sources: [Side<'_>; 3] = [
        ("from memory", &|at| get(&in_memory, at)),
        ("from a file", &|at| get(&archives[1], at)),
        ("through a cache", &|at| {
            drop(black_box(layered.get(&keys[at]).unwrap()))
        }),
    ];
    compare("a lookup among 50,000", ENTRIES, &sources, || {});
    at_both_sizes("a later lookup", ENTRIES, &|size, at| {
        get(&archives[size], at)
    });
}
