//! Making and reading sound archives.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::thread;

use nirpack::ErrorKind;
use nirpack::store::{Archive, ArchiveBuilder, EntryId, EntryKind};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::common::{files, folder, key, name, noise, open, sized, variant, variants};

#[test]
fn every_entry_is_found_at_every_size_and_from_many_threads() {
    for count in [0, 1, 48, 49, 257, sized(1000, 50_000)] {
        let archive = open(&variants((0..count).map(|number| number * 2)));
        assert_eq!((archive.len(), archive.is_empty()), (count, count == 0));
        assert!(archive.verify().is_empty());
        let read_all = || {
            for number in 0..count * 2 + 1 {
                let expected = (number % 2 == 0 && number < count * 2).then(|| variant(number));
                assert_eq!(archive.get(name(number)).unwrap(), expected);
            }
        };
        thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(read_all))));
    }
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    /// The small alphabet makes names that are prefixes of each other.
    #[test]
    fn an_archive_is_a_sorted_map(map in prop::collection::btree_map("[ab/é\\x00]{1,5}", prop::collection::vec(0..2u8, 0..60), 0..100), probe in "[ab/]{0,3}") {
        let mut builder = ArchiveBuilder::new();
        builder.level(1).threads(1).no_dictionary();
        map.iter().try_for_each(|(name, bytes)| builder.add_bytes(name, bytes))?;
        let archive = open(&builder);
        let read = |entry: nirpack::Result<nirpack::store::Entry>| {
            let id = entry.unwrap().id().clone();
            let bytes = archive.get(&id).unwrap().unwrap();
            (id, bytes)
        };
        let expected: Vec<_> = map.iter().map(|(name, bytes)| (EntryId::from(name), bytes.clone())).collect();
        prop_assert_eq!(archive.entries().map(read).collect::<Vec<_>>(), expected);
        prop_assert_eq!(archive.get(&probe)?, map.get(&probe).cloned());
        prop_assert!(archive.verify().is_empty());
    }
}

#[test]
fn a_key_is_not_a_name() {
    let mut builder = ArchiveBuilder::new();
    let digits = key(0).to_string();
    builder.add_bytes(key(0), b"by key").unwrap();
    builder.add_bytes(&digits, b"by name").unwrap();
    let archive = open(&builder);
    assert_eq!(archive.get(key(0)).unwrap().unwrap(), b"by key");
    assert_eq!(archive.get(&digits).unwrap().unwrap(), b"by name");
    let entry = archive.entry(key(0)).unwrap().unwrap();
    assert_eq!(
        (entry.id(), entry.kind(), entry.size()),
        (&key(0).into(), EntryKind::Bytes, 6)
    );
    assert!(archive.entry(key(1)).unwrap().is_none());
}

#[test]
fn bad_names_and_clashes_are_refused() {
    let mut builder = variants([0]);
    let longest = "n".repeat(4096);
    builder.add_bytes(name(0), &variant(0)).unwrap();
    builder.add_bytes(&longest, b"long").unwrap();
    for (name, kind) in [
        (name(0), ErrorKind::Invalid),
        (String::new(), ErrorKind::Invalid),
        ("n".repeat(4097), ErrorKind::Limit),
    ] {
        assert_eq!(builder.add_bytes(name, b"other").unwrap_err().kind(), kind);
    }
    let archive = open(&builder);
    assert_eq!(archive.len(), 2);
    assert_eq!(archive.get(name(0)).unwrap().unwrap(), variant(0));
    assert_eq!(archive.get(&longest).unwrap().unwrap(), b"long");
}

#[test]
fn order_and_threads_change_no_byte() {
    let count = sized(200, 50_000);
    let one = variants(0..count).level(19).threads(1).to_bytes().unwrap();
    assert!(
        one == variants((0..count).rev())
            .level(19)
            .threads(8)
            .to_bytes()
            .unwrap()
    );
}

#[test]
fn equal_entries_are_stored_once() {
    let mut builder = ArchiveBuilder::new();
    (0..100).for_each(|number| {
        builder
            .add_bytes(name(number), &noise(number % 2, 10_000))
            .unwrap()
    });
    assert!(builder.no_dictionary().to_bytes().unwrap().len() < 23_000);
}

#[test]
fn a_dictionary_is_kept_only_if_it_pays() {
    let len = |builder: &mut ArchiveBuilder| builder.to_bytes().unwrap().len();
    assert!(len(&mut variants(0..400)) * 5 < len(variants(0..400).no_dictionary()) * 4);
    let mut unlike = variants([]);
    (0..50).for_each(|number| unlike.add_bytes(name(number), &noise(number, 500)).unwrap());
    assert!(len(&mut unlike) <= len(unlike.no_dictionary()));
}

#[test]
fn an_entry_that_shrinks_past_the_readers_limit_is_padded() {
    let mut builder = variants([]);
    builder.add_bytes("zeros", &[0; 100_000]).unwrap();
    let archive = open(&builder);
    let stored = archive.entry("zeros").unwrap().unwrap().stored_size();
    assert!((100_000 / 256..500).contains(&stored), "{stored}");
    assert_eq!(archive.get("zeros").unwrap().unwrap(), [0; 100_000]);
}

#[test]
fn a_later_archive_patches_an_earlier_one() {
    let mut patch = variants([2, 3]);
    patch.add_bytes(name(1), b"patched").unwrap();
    let mut merged = ArchiveBuilder::new();
    assert_eq!(merged.add_archive(&open(&variants(0..3))).unwrap(), []);
    assert_eq!(merged.add_archive(&open(&patch)).unwrap(), [name(1).into()]);
    let archive = open(&merged);
    let found: BTreeMap<_, _> = (0..5)
        .flat_map(|number| Some((number, archive.get(name(number)).unwrap()?)))
        .collect();
    assert_eq!(
        found,
        [
            (0, variant(0)),
            (1, b"patched".into()),
            (2, variant(2)),
            (3, variant(3))
        ]
        .into()
    );
}

#[test]
fn it_opens_from_a_path_a_slice_or_an_unaligned_range() {
    let folder = folder();
    let (path, package) = (folder.path().join("a.nira"), folder.path().join("package"));
    variants(0..40).save(&path).unwrap();
    assert_eq!(files(&folder), [path.as_path()]);
    let bytes = fs::read(&path).unwrap();
    let wrapped = [&[1; 5001][..], &bytes, &[2; 77]].concat();
    fs::write(&package, &wrapped).unwrap();
    let range = |offset, len| Archive::open_range(&File::open(&package).unwrap(), offset, len);
    let len = bytes.len();
    for archive in [
        Archive::open(&path),
        Archive::from_bytes(&wrapped[5001..][..len]),
        range(5001, len as u64),
    ] {
        assert_eq!(
            archive.unwrap().get(name(39)).unwrap().unwrap(),
            variant(39)
        );
    }
    for (offset, len) in [(5001, len as u64 + 78), (u64::MAX, 2), (1 << 40, 0)] {
        assert_eq!(range(offset, len).unwrap_err().kind(), ErrorKind::Io);
    }
    assert_eq!(range(5001, 0).unwrap_err().kind(), ErrorKind::Damaged);
    assert_eq!(Archive::open(&folder).unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(
        Archive::open(&package).unwrap_err().kind(),
        ErrorKind::WrongFormat
    );
}

#[test]
fn saving_over_an_open_archive_does_not_disturb_it() {
    let folder = folder();
    // Windows needs a prefix on a path this long.
    let path = folder.path().join("n".repeat(250));
    variants(0..200).save(&path).unwrap();
    let old = Archive::open(&path).unwrap();
    variants([]).save(&path).unwrap();
    assert_eq!(old.get(name(199)).unwrap().unwrap(), variant(199));
    assert!(Archive::open(&path).unwrap().is_empty());
    drop(old);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

/// As `cp` does it: the file is cut to nothing, and written anew.
#[test]
fn overwriting_an_open_archive_gives_errors_and_never_other_answers() {
    let folder = folder();
    let path = folder.path().join("a.nira");
    let old = variants(0..100).to_bytes().unwrap();
    let mut edited = variants(1..100);
    edited.add_bytes(name(0), &variant(6)).unwrap();
    let others = [variants(0..3), variants(50..300), edited].map(|other| other.to_bytes().unwrap());
    for new in others
        .iter()
        .map(Vec::as_slice)
        .chain([&[][..], &old[..old.len() / 2]])
    {
        for is_warm in [false, true] {
            fs::write(&path, &old).unwrap();
            let archive = Archive::open(&path).unwrap();
            assert!(!is_warm || archive.get(name(50)).unwrap().is_some());
            fs::write(&path, new).unwrap();
            let mut faults = 0;
            for number in 0..100 {
                match archive.get(name(number)) {
                    Ok(found) => assert_eq!(found, Some(variant(number))),
                    Err(fault) => {
                        assert_eq!(fault.kind(), ErrorKind::Damaged, "{fault}");
                        faults += 1;
                    }
                }
            }
            assert!(faults > 0 && !archive.verify().is_empty());
        }
    }
}

#[test]
#[cfg(unix)]
fn a_fifo_is_refused_without_waiting() {
    let folder = folder();
    let path = folder.path().join("a.nira");
    crate::common::make_fifo(&path);
    assert_eq!(Archive::open(&path).unwrap_err().kind(), ErrorKind::Io);
}
