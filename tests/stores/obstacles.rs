//! A cache in which something stands in the way: what a run under `sudo` leaves, and worse.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::path::{Path, PathBuf};

use nirpack::ErrorKind;
use nirpack::store::{Cache, CacheOptions, Key};
use nix::unistd::{self, Uid};

use crate::common::{disk_bytes, entry_path, folder, key, make_fifo};
use crate::processes::alone;

const LIMIT: u64 = 1 << 20;
const NOBODY: u32 = 65534;

fn open(folder: &Path) -> Cache {
    CacheOptions::new().folder(folder).limit(LIMIT).open()
}

fn shard_path(folder: &Path, key: &Key) -> PathBuf {
    entry_path(folder, key).parent().unwrap().into()
}

/// Another key of the same shard.
fn neighbour(key: &Key) -> Key {
    let mut bytes = *key.as_bytes();
    bytes.reverse();
    Key::from_bytes(bytes)
}

/// Fills the cache several times over. Each put must work, and hit.
fn churn(cache: &Cache) {
    for number in 100..700 {
        cache.put(&key(number), &[7; 3000]).unwrap();
        assert!(cache.contains(&key(number)), "{number}");
    }
}

/// Runs `body` as a user who owns the cache's folder, but can change nothing that is in it now.
/// Under root that is another user. Otherwise the modes have the same effect.
fn locked_out(folder: &Path, folder_mode: u32, body: impl FnOnce()) {
    let (root, user) = (folder.join("nirpack-entries"), Uid::effective());
    let found = fs::read_dir(&root)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let found: Vec<_> = found.collect();
    let set_modes = |of_folders, of_files| {
        for path in &found {
            let mode = if path.is_dir() { of_folders } else { of_files };
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes(folder_mode, 0o444);
    if user.is_root() {
        fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();
        chown(&root, Some(NOBODY), None).unwrap();
        unistd::seteuid(Uid::from_raw(NOBODY)).unwrap();
    }
    body();
    unistd::seteuid(user).unwrap();
    set_modes(0o755, 0o644);
}

#[test]
fn what_another_user_left_stops_no_put_or_trim_and_clear_reports_it() {
    alone(|folder| {
        (0..5).for_each(|number| open(folder).put(&key(number), b"theirs").unwrap());
        locked_out(folder, 0o555, || {
            let cache = open(folder);
            churn(&cache);
            assert!(disk_bytes(folder) <= LIMIT + LIMIT / 10);
            assert!(cache.stats().unwrap().entries() > 100 && cache.last_error().is_none());

            let mine = neighbour(&key(0));
            for bytes in [b"first", b"again"] {
                cache.put(&mine, bytes).unwrap();
                assert_eq!(open(folder).get(&mine).unwrap(), bytes);
            }
            assert!(cache.remove(&mine).unwrap() && !cache.contains(&mine));
            // No put claims to have replaced what lookups will still give.
            assert_eq!(
                cache.put(&key(0), b"mine").unwrap_err().kind(),
                ErrorKind::Io
            );
            assert!(cache.remove(&key(0)).is_err());
            assert_eq!(cache.get(&key(0)).unwrap(), b"theirs");

            assert!(cache.trim(LIMIT / 2).unwrap() > 10 && disk_bytes(folder) <= LIMIT / 2);
            assert_eq!(cache.clear().unwrap_err().kind(), ErrorKind::Io);
            assert_eq!(cache.stats().unwrap().entries(), 5);
            assert!(
                cache
                    .last_error()
                    .unwrap()
                    .to_string()
                    .contains("cannot delete")
            );
        });
    });
}

#[test]
fn a_shard_that_cannot_be_listed_is_reported_and_stops_nothing() {
    alone(|folder| {
        open(folder).put(&key(0), b"theirs").unwrap();
        locked_out(folder, 0o000, || {
            let cache = open(folder);
            churn(&cache);
            cache.put(&key(0), b"mine").unwrap();
            assert_eq!(cache.get(&key(0)).unwrap(), b"mine");
            assert_eq!(cache.verify().unwrap().len(), 1);
            assert!(cache.clear().is_err() && cache.stats().unwrap().entries() == 0);
        });
    });
}

#[test]
fn a_file_folder_fifo_or_link_in_any_place_is_stepped_around() {
    let obstacles: [fn(&Path, &Path); 4] = [
        |path, _| fs::write(path, "in the way").unwrap(),
        |path, _| fs::create_dir_all(path.join("in the way")).unwrap(),
        |path, _| make_fifo(path),
        |path, victim| symlink(victim, path).unwrap(),
    ];
    for obstruct in obstacles {
        let folder = folder();
        let (folder, victim) = (folder.path(), folder.path().join("victim"));
        fs::write(&victim, "mine").unwrap();
        fs::create_dir_all(shard_path(folder, &key(0))).unwrap();
        let own = ["usage", "limit", "tmp"].map(|name| folder.join("nirpack-entries").join(name));
        let entries = [entry_path(folder, &key(0)), shard_path(folder, &key(1))];
        own.iter()
            .chain(&entries)
            .for_each(|path| obstruct(path, &victim));

        let cache = open(folder);
        for number in 0..2 {
            assert_eq!(cache.get(&key(number)), None);
            cache.put(&key(number), b"stored").unwrap();
            assert_eq!(Cache::open(folder).get(&key(number)).unwrap(), b"stored");
        }
        churn(&cache);
        assert!(disk_bytes(folder) <= LIMIT + LIMIT / 10);
        assert!(cache.verify().unwrap().is_empty() && cache.clear().unwrap() > 100);
        assert_eq!(cache.stats().unwrap().entries(), 0);
        assert_eq!(fs::read(victim).unwrap(), b"mine");
    }
}

#[test]
fn an_entry_in_a_spare_place_does_not_come_back_after_a_later_put() {
    let folder = folder();
    let (cache, shard) = (open(folder.path()), shard_path(folder.path(), &key(0)));
    fs::write(&shard, "in the way").unwrap();
    cache.put(&key(0), b"old").unwrap();
    fs::remove_file(shard).unwrap();
    cache.put(&key(0), b"new").unwrap();
    fs::remove_file(entry_path(&folder, &key(0))).unwrap();
    assert_eq!(cache.get(&key(0)), None);
}
