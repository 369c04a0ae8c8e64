//! Keeping to the limit.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use nirpack::ErrorKind;
use nirpack::store::{Cache, CacheMode, CacheOptions};

use crate::common::{HOUR, disk_bytes, entry_path, folder, key, noise, set_modified, sized};

fn open(folder: impl AsRef<Path>, limit: u64) -> Cache {
    CacheOptions::new().folder(folder).limit(limit).open()
}

fn fill(cache: &Cache, numbers: std::ops::Range<usize>) {
    numbers.for_each(|number| cache.put(&key(number), &[7; 3000]).unwrap());
}

/// The reader has its own handle, so it learns of the pressure as another process would.
#[test]
fn a_hot_set_outlives_three_times_the_limit() {
    let limit: u64 = sized(8 << 20, 1 << 30);
    let folder = folder();
    let (writer, reader) = (open(&folder, limit), open(&folder, limit));
    let hot = (limit / 4096 / 10) as usize;
    fill(&writer, 0..hot);

    let (mut number, mut most, mut least) = (hot, 0, u64::MAX);
    for tenth in 0..30 {
        let mut written = 0;
        while written < limit / 10 {
            let len = 500 + number * 7919 % 12_000;
            writer.put(&key(number), &vec![1; len]).unwrap();
            (number, written) = (number + 1, written + len as u64);
        }
        let lost = (0..hot)
            .filter(|&number| !reader.contains(&key(number)))
            .count();
        assert_eq!(lost, 0, "after {tenth} tenths of the limit");
        let used = disk_bytes(&folder);
        most = most.max(used);
        least = if tenth > 10 { least.min(used) } else { least };
    }
    println!("disk between {least} and {most} bytes, under a limit of {limit}");
    assert!(most <= limit + limit / 10 && least >= limit - limit / 10);
    assert!(!reader.contains(&key(hot)));
}

#[test]
fn nothing_is_evicted_under_the_limit() {
    let folder = folder();
    let cache = open(&folder, 4 << 20);
    cache.put(&key(1000), &vec![0; 2 << 20]).unwrap();
    for _ in 0..4 {
        fill(&cache, 0..200);
    }
    assert_eq!(cache.stats().unwrap().entries(), 201);
}

#[test]
fn a_handle_for_each_put_keeps_to_a_small_limit() {
    for limit in [30_000, 300_000] {
        let folder = folder();
        for number in 0..100 {
            let cache = open(&folder, limit);
            cache.put(&key(number), &noise(number, 5000)).unwrap();
            assert!(cache.contains(&key(number)));
            assert!(disk_bytes(&folder) <= limit + 4096);
        }
    }
}

#[test]
fn a_large_entry_makes_room_and_one_past_the_limit_is_refused() {
    let (folder, limit) = (folder(), 2 << 20);
    let cache = open(&folder, limit);
    fill(&cache, 0..300);
    let entries = cache.stats().unwrap().entries();
    assert_eq!(
        cache.put(&key(1000), &vec![0; 2 << 20]).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert_eq!(cache.stats().unwrap().entries(), entries);
    cache.put(&key(1000), &vec![0; 3 << 19]).unwrap();
    assert!(cache.contains(&key(1000)) && disk_bytes(&folder) <= limit + 4096);
}

/// No put stalls: even far over its limit, the cache gives each put a small share of the work.
#[test]
fn a_lowered_limit_is_reached_a_little_at_a_time() {
    let (folder, limit) = (folder(), 1 << 20);
    fill(&Cache::open(&folder), 0..2000);
    let cache = open(&folder, limit);
    fill(&cache, 2000..2001);
    assert!((1980..2000).contains(&cache.stats().unwrap().entries()));
    fill(&cache, 2001..2300);
    assert!(disk_bytes(&folder) <= limit + limit / 10);
}

#[test]
fn a_wrong_ledger_neither_empties_the_cache_nor_lets_it_grow() {
    let limit = 4 << 20;
    for ledger in [
        vec![],
        noise(0, 2064),
        vec![0; 2064],
        100_000u64.to_le_bytes().repeat(258),
    ] {
        let folder = folder();
        let cache = open(&folder, limit);
        fill(&cache, 0..500);
        fs::write(folder.path().join("nirpack-entries/usage"), ledger).unwrap();
        fill(&cache, 500..600);
        assert_eq!(cache.stats().unwrap().entries(), 600);
        fill(&cache, 600..1000);
        assert!(disk_bytes(&folder) <= limit + limit / 10);
    }
}

#[test]
fn trim_takes_the_least_recently_used_and_those_from_the_future() {
    let folder = folder();
    let cache = Cache::open(&folder);
    fill(&cache, 0..20);
    set_modified(
        &entry_path(&folder, &key(19)),
        SystemTime::now() + 1000 * HOUR,
    );
    assert!(cache.contains(&key(0)));
    let before = cache.stats().unwrap().disk_bytes();
    assert_eq!(cache.trim(before + 3 * 4096).unwrap(), 0);

    let evicted = cache.trim(before / 2).unwrap();
    assert!(disk_bytes(&folder) <= before / 2);
    let left: Vec<_> = (0..20)
        .filter(|&number| cache.contains(&key(number)))
        .collect();
    assert!(left.len() >= 5);
    assert_eq!(left, [0].into_iter().chain(evicted..19).collect::<Vec<_>>());
}

#[test]
fn entries_dated_ahead_go_before_new_ones() {
    // The clock passes the last of these before the new entries are evicted.
    for ahead in [2 * HOUR, 1000 * HOUR, Duration::from_millis(1500)] {
        let folder = folder();
        let cache = open(&folder, 2 << 20);
        fill(&cache, 0..200);
        let restored = SystemTime::now() + ahead;
        (0..200).for_each(|number| set_modified(&entry_path(&folder, &key(number)), restored));
        fill(&cache, 1000..1070);
        if ahead < HOUR {
            thread::sleep(ahead);
        }
        fill(&cache, 2000..2100);
        assert!(cache.stats().unwrap().entries() < 350);
        let kept = (1000..1070).filter(|&number| cache.contains(&key(number)));
        assert_eq!(kept.count(), 70, "{ahead:?}");
    }
}

/// Makes an entry count as `len` bytes, without taking them.
fn inflate(folder: impl AsRef<Path>, number: usize, len: u64) {
    let file = fs::File::options()
        .write(true)
        .open(entry_path(&folder, &key(number)));
    file.unwrap().set_len(len).unwrap();
    fs::remove_file(folder.as_ref().join("nirpack-entries/usage")).unwrap();
}

#[test]
fn the_folder_remembers_the_limit_last_given() {
    let folder = folder();
    let follower = Cache::open(&folder);
    fill(&open(&folder, 8 << 30), 0..10);
    inflate(&folder, 0, 3 << 30);
    fill(&Cache::open(&folder), 10..11);
    assert_eq!(follower.trim(follower.limit()).unwrap(), 0);
    assert_eq!(follower.stats().unwrap().entries(), 11);

    follower.clear().unwrap();
    drop(open(&folder, 300_000));
    let reader = CacheOptions::new()
        .folder(&folder)
        .read_only(true)
        .limit(1 << 40)
        .open();
    assert_eq!((reader.limit(), follower.limit()), (1 << 40, 300_000));
    fill(&follower, 0..200);
    assert!(disk_bytes(&folder) <= 300_000 + 4096);
}

#[test]
fn a_large_cache_that_remembers_no_limit_is_not_cut_down_to_the_default() {
    for limit_file in [None, Some("damaged")] {
        let folder = folder();
        fill(&Cache::open(&folder), 0..10);
        inflate(&folder, 9, 3 << 30);
        if let Some(text) = limit_file {
            fs::write(folder.path().join("nirpack-entries/limit"), text).unwrap();
        }
        let cache = Cache::open(&folder);
        assert_eq!(cache.trim(cache.limit()).unwrap(), 0);
        assert!((3 << 30..4 << 30).contains(&cache.limit()));
    }
}

#[test]
fn a_limit_too_small_for_any_entry_changes_nothing() {
    let folder = folder();
    fill(&open(&folder, 1 << 20), 0..10);
    for limit in [0, 200, (24 << 10) - 1] {
        let cache = open(&folder, limit);
        assert_eq!(cache.mode(), CacheMode::ReadOnly);
        assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::Limit);
        assert!(cache.trim(cache.limit()).is_err() && cache.put(&key(99), b"").is_err());
        assert_eq!(cache.stats().unwrap().entries(), 10);
    }
    assert_eq!(Cache::open(&folder).limit(), 1 << 20);
    open(&folder, 24 << 10).put(&key(99), b"").unwrap();
}
