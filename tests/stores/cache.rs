//! One process using a cache: the calls, damage, layers and a bad disk.

use std::collections::BTreeSet;
use std::fs;
use std::panic::{RefUnwindSafe, UnwindSafe, catch_unwind};
use std::thread;

use nirpack::ErrorKind;
use nirpack::store::{Archive, ArchiveBuilder, Cache, CacheMode, CacheOptions, Key};

use crate::common::{entry_path, files, folder, io_kind, key, noise};

#[test]
fn keys_differ_by_producer_order_and_boundary() {
    let lists: [&[&str]; 9] = [
        &["cc"],
        &["cc", ""],
        &["cc", "", ""],
        &["cc", "ab"],
        &["cc", "a", "b"],
        &["cc", "b", "a"],
        &["cca", "b"],
        &["cc 2", "ab"],
        &["cc", "a\x01\0\0\0\0\0\0\0b"],
    ];
    let keys = lists.map(|list| {
        let mut builder = Key::builder(list[0]);
        list[1..]
            .iter()
            .fold(&mut builder, |builder, part| builder.part(part))
            .finish()
    });
    assert_eq!(BTreeSet::from(keys).len(), lists.len());
}

#[test]
fn keys_parse_only_from_64_digits() {
    assert_eq!(
        key(1).to_string().to_uppercase().parse::<Key>().unwrap(),
        key(1)
    );
    for text in ["", "abc", &"g".repeat(64), &"0".repeat(65), &"é".repeat(32)] {
        assert_eq!(
            text.parse::<Key>().unwrap_err().kind(),
            ErrorKind::Malformed
        );
    }
}

#[test]
fn entries_are_put_replaced_counted_and_removed() {
    let folder = folder();
    let cache = Cache::open(&folder);
    assert_eq!(
        (cache.mode(), cache.limit()),
        (CacheMode::ReadWrite, 1 << 30)
    );
    assert_eq!(cache.get(&key(0)), None);
    cache.put(&key(0), b"").unwrap();
    cache.put(&key(1), b"first").unwrap();
    cache.put(&key(1), b"second").unwrap();
    assert_eq!(cache.get(&key(0)).unwrap(), b"");
    assert_eq!(cache.get(&key(1)).unwrap(), b"second");
    assert_eq!(Cache::open(&folder).get(&key(1)).unwrap(), b"second");

    let stats = cache.stats().unwrap();
    assert_eq!(
        (
            stats.entries(),
            stats.payload_bytes(),
            stats.hits(),
            stats.misses()
        ),
        (2, 6, 2, 1)
    );
    assert!(cache.contains(&key(1)) && cache.remove(&key(1)).unwrap());
    assert!(!cache.contains(&key(1)) && !cache.remove(&key(1)).unwrap());
    assert_eq!(cache.clear().unwrap(), 1);
    assert_eq!(cache.stats().unwrap().entries(), 0);
    assert!(cache.last_error().is_none());
}

#[test]
fn get_or_insert_with_makes_once_and_stores_no_failure() {
    let folder = folder();
    let cache = Cache::open(&folder);
    assert_eq!(cache.get_or_insert_with(&key(0), || Err("no")), Err("no"));
    assert_eq!(
        cache.get_or_insert_with(&key(0), || Ok::<_, ()>(vec![1])),
        Ok(vec![1])
    );
    assert_eq!(
        cache.get_or_insert_with(&key(0), || Err("made again")),
        Ok(vec![1])
    );
}

#[test]
fn a_damaged_entry_is_a_miss_until_the_next_put() {
    let folder = folder();
    let cache = Cache::open(&folder);
    let payload = noise(0, 40);
    let sound = [0, 1].map(|number| {
        cache.put(&key(number), &payload).unwrap();
        fs::read(entry_path(&folder, &key(number))).unwrap()
    });
    let [whole, swapped] = sound;
    let truncated = (0..whole.len()).map(|len| whole[..len].to_vec());
    let flipped = (0..whole.len() * 8).map(|bit| {
        let mut bytes = whole.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    let others = [
        vec![0; whole.len()],
        [&whole[..48], &[0; 40]].concat(),
        [&whole[..], &[0]].concat(),
        swapped,
    ];
    for damaged in truncated.chain(flipped).chain(others) {
        fs::write(entry_path(&folder, &key(0)), &damaged).unwrap();
        assert_eq!(cache.get(&key(0)), None, "{damaged:02x?}");
        cache.put(&key(0), &payload).unwrap();
        assert_eq!(cache.get(&key(0)).unwrap(), payload);
    }
}

#[test]
fn verify_and_last_error_tell_damage_from_a_newer_version() {
    let folder = folder();
    let cache = Cache::open(&folder);
    let path = entry_path(&folder, &key(0));
    cache.put(&key(1), b"sound").unwrap();
    for (at, kind) in [
        (0, ErrorKind::WrongFormat),
        (4, ErrorKind::NewerVersion),
        (50, ErrorKind::Damaged),
    ] {
        cache.put(&key(0), b"payload").unwrap();
        assert!(cache.verify().unwrap().is_empty());
        let mut bytes = fs::read(&path).unwrap();
        bytes[at] += 1;
        fs::write(&path, &bytes).unwrap();

        assert!(!cache.contains(&key(0)));
        assert_eq!(cache.last_error().unwrap().kind(), kind);
        let [fault] = cache.verify().unwrap().try_into().unwrap();
        assert_eq!(fault.kind(), kind);
        assert!(fault.to_string().contains(&key(0).to_string()), "{fault}");
        assert_eq!(
            fs::read(&path).unwrap(),
            bytes,
            "reading must not change it"
        );
    }
}

#[test]
fn a_huge_length_with_a_repaired_checksum_is_a_miss() {
    let folder = folder();
    let (cache, path) = (Cache::open(&folder), entry_path(&folder, &key(0)));
    cache.put(&key(0), b"payload").unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[12..16].fill(0xff);
    let checksum = crc32fast::hash(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
    fs::write(&path, bytes).unwrap();
    assert_eq!(cache.get(&key(0)), None);
    assert!(
        cache
            .last_error()
            .unwrap()
            .to_string()
            .contains("wrong length")
    );
}

/// With every feature on, so that turning one on cannot take a trait away.
#[test]
fn the_stores_keep_their_auto_traits() {
    fn shareable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
        value
    }
    let folder = folder();
    let cache = shareable(shareable(CacheOptions::new().folder(&folder)).open());
    let key = shareable(shareable(Key::builder("cc")).finish());
    let mut builder = shareable(ArchiveBuilder::new());
    builder.add_bytes(key, b"a").unwrap();
    let archive = shareable(Archive::from_bytes(builder.to_bytes().unwrap()).unwrap());
    let entry = shareable(shareable(archive.entries()).next().unwrap().unwrap());
    let look_up = || (archive.get(entry.id()).unwrap(), cache.get(&key));
    assert_eq!(catch_unwind(look_up).unwrap(), (Some(b"a".into()), None));
}

#[test]
#[cfg(unix)] // Elsewhere the file would not be sparse.
fn an_oversized_file_is_refused_unread() {
    let folder = folder();
    let cache = Cache::open(&folder);
    cache.put(&key(0), b"payload").unwrap();
    let file = fs::File::options()
        .write(true)
        .open(entry_path(&folder, &key(0)))
        .unwrap();
    file.set_len(1 << 40).unwrap();
    assert_eq!(cache.get(&key(0)), None);
    assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::Limit);
}

#[test]
fn only_the_caches_own_files_are_deleted() {
    let folder = folder();
    let cache = CacheOptions::new().folder(&folder).limit(100_000).open();
    cache.put(&key(0), b"payload").unwrap();
    let root = folder.path().join("nirpack-entries");
    let mut foreign = [
        folder.path().join("notes.txt"),
        folder.path().join(key(1).to_string()),
        folder.path().join(".nirpack-abc.tmp"),
        root.join("notes.txt"),
        root.join("tmp/notes.tmp"),
        entry_path(&folder, &key(0)).with_extension("bak"),
        entry_path(&folder, &key(0)).with_file_name(key(1000).to_string()),
    ];
    for path in &foreign {
        fs::write(path, "mine").unwrap();
        crate::common::set_modified(path, std::time::UNIX_EPOCH);
    }
    for number in 1..100 {
        cache.put(&key(number), &noise(number, 3000)).unwrap();
    }
    cache.clear().unwrap();
    let mut left = files(&folder);
    left.retain(|path| *path != root.join("usage") && *path != root.join("limit"));
    foreign.sort();
    assert_eq!(left, foreign);
}

#[test]
fn a_cache_without_a_folder_is_off_until_it_has_one() {
    let folder = folder();
    let blocker = folder.path().join("file");
    fs::write(&blocker, "").unwrap();
    let cache = Cache::open(blocker.join("cache"));
    assert_eq!(cache.mode(), CacheMode::Off);
    assert!(
        cache
            .last_error()
            .unwrap()
            .to_string()
            .contains("cannot create")
    );
    assert_eq!(cache.put(&key(0), b"a").unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(
        cache.get_or_insert_with(&key(0), || Ok::<_, ()>(vec![1])),
        Ok(vec![1])
    );
    assert_eq!(cache.get(&key(0)), None);

    fs::remove_file(&blocker).unwrap();
    cache.put(&key(0), b"a").unwrap();
    assert_eq!(cache.mode(), CacheMode::ReadWrite);
    fs::remove_dir_all(&blocker).unwrap();
    assert_eq!(cache.get(&key(0)), None);
    cache.put(&key(0), b"b").unwrap();
    assert_eq!(cache.get(&key(0)).unwrap(), b"b");
}

#[test]
fn a_read_only_cache_changes_nothing() {
    let folder = folder();
    let open = || CacheOptions::new().folder(&folder).read_only(true).open();
    assert_eq!(open().mode(), CacheMode::Off);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    Cache::open(&folder).put(&key(0), b"a").unwrap();
    let stamps = || {
        files(&folder)
            .iter()
            .map(|path| path.metadata().unwrap().modified().unwrap())
            .collect::<Vec<_>>()
    };
    let (before, cache) = (stamps(), open());
    assert_eq!(cache.mode(), CacheMode::ReadOnly);
    assert_eq!(cache.get(&key(0)).unwrap(), b"a");
    assert_eq!(
        cache.put(&key(1), b"b").unwrap_err().kind(),
        ErrorKind::Invalid
    );
    assert!(cache.remove(&key(0)).is_err() && cache.clear().is_err());
    assert_eq!(stamps(), before);
}

#[test]
fn a_put_that_is_too_large_leaves_a_miss_even_behind_a_queued_one() {
    for background in [false, true] {
        let folder = folder();
        let options = CacheOptions::new().folder(&folder).limit(1 << 20);
        let cache = options.background_writes(background).open();
        (0..50).for_each(|round| cache.put(&key(0), &noise(round, 500)).unwrap());
        assert!(cache.put(&key(0), &vec![0; 2 << 20]).is_err());
        cache.flush();
        assert_eq!(cache.get(&key(0)), None);
    }
}

#[test]
fn threads_see_their_own_writes_with_or_without_the_background() {
    for background in [false, true] {
        let folder = folder();
        let cache = CacheOptions::new()
            .folder(&folder)
            .background_writes(background)
            .open();
        let work = |thread: usize| {
            for round in 0..50 {
                cache.put(&key(thread), &noise(round, 500)).unwrap();
                assert_eq!(cache.get(&key(thread)).unwrap(), noise(round, 500));
            }
        };
        thread::scope(|scope| (0..8).for_each(|thread| drop(scope.spawn(move || work(thread)))));
        cache.put(&key(8), b"queued").unwrap();
        assert!(cache.remove(&key(8)).unwrap());
        cache.put(&key(9), b"last").unwrap();
        drop(cache);

        let reopened = Cache::open(&folder);
        assert!((0..8).all(|thread| reopened.get(&key(thread)) == Some(noise(49, 500))));
        assert!(!reopened.contains(&key(8)) && reopened.contains(&key(9)));
    }
}

#[test]
fn a_put_wins_over_archives_and_a_damaged_one_is_passed_over() {
    let archive = |text: &str, numbers: &[usize]| {
        let mut builder = ArchiveBuilder::new();
        numbers
            .iter()
            .for_each(|&number| builder.add_bytes(key(number), text.as_bytes()).unwrap());
        builder.to_bytes().unwrap()
    };
    let mut damaged = archive("damaged", &[0, 2]);
    damaged[crate::archive_faults::HEADER_LEN] ^= 1;
    let folder = folder();
    let layers = [damaged, archive("patch", &[0]), archive("base", &[0, 1])];
    let options = CacheOptions::new().folder(&folder);
    let cache = layers
        .into_iter()
        .fold(options, |options, bytes| {
            options.archive(Archive::from_bytes(bytes).unwrap())
        })
        .open();
    let found = || [0, 1, 2].map(|number| cache.get(&key(number)));
    assert_eq!(found(), [Some(b"patch".into()), Some(b"base".into()), None]);
    assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::Damaged);
    (0..3).for_each(|number| cache.put(&key(number), b"disk").unwrap());
    assert_eq!(found(), [(); 3].map(|()| Some(b"disk".into())));
}

#[test]
fn an_error_keeps_what_the_system_said() {
    use std::io::ErrorKind::{NotADirectory, NotFound};

    let folder = folder();
    let absent = folder.path().join("absent/a.nira");
    assert_eq!(io_kind(&Archive::open(&absent).unwrap_err()), NotFound);
    assert_eq!(
        io_kind(&ArchiveBuilder::new().save(&absent).unwrap_err()),
        NotFound
    );
    if cfg!(unix) {
        fs::write(folder.path().join("absent"), "").unwrap();
        assert_eq!(
            io_kind(&Cache::open(&absent).last_error().unwrap()),
            NotADirectory
        );
    }
}
