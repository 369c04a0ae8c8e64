//! Each released version of the stores' files. Every later build must read these, so they are never
//! rewritten.
//!
//! `contents.txt` lists what each archive of version 1 gives, an entry a line: the start of its
//! BLAKE3 hash, its kind, its size, its stored size and its id. `contents-v2.txt` has the hash of the
//! words in place of the stored size, or `-` for an entry that was not packed from SPIR-V.
//! `contents-v3.txt` has the hash of the record after that.
//!
//! Nothing here starts a process, so it runs under an emulator.

use std::fmt::Write;
use std::fs;

use nirpack::Module;
use nirpack::store::{Archive, ArchiveBuilder, Cache, Entry, EntryId, Key};

use crate::common::{files, folder, in_project, key, unknown_spirv};

pub const PAYLOAD: &[u8] = b"machine code";

/// Each entry's file, and where a cache keeps it: those of `key(0)`, `key(1)` and `key(2)`.
const ENTRIES: [(&str, &str); 3] = [
    (
        "bytes-v1.entry",
        "06/c8fcf1e44dbb74ad282db990de439e402d77b00ba5d7042b669427d80afdf2d3",
    ),
    (
        "module-v1.entry",
        "d2/2225f41084fd9825380c4374ac7f5744de23d2c5054f04125cec3263ac72bc03",
    ),
    (
        "compressed-module-v1.entry",
        "bc/f46158112a8bdd0c556c77b21aa3bed66b1926b9701f21646dba612177c34891",
    ),
];

const VERSION_1: [&str; 5] = [
    "dictionary-v1.nira",
    "empty-v1.nira",
    "no-dictionary-v1.nira",
    "plain-dictionary-v1.nira",
    "uncompressed-v1.nira",
];

/// Between them, they have every form that `docs/format-archive.md` describes.
const VERSION_2: [&str; 6] = [
    "empty-v2.nira",
    // zstd's own form of dictionary, compressed.
    "trained-dictionary-v2.nira",
    // Plain groups and columns; a blob that is stored apart; keys, names and equal entries.
    "uncompressed-v2.nira",
    // A plain dictionary; several blocks of both kinds; free groups and an unused member.
    "updated-v2.nira",
    // Raw SPIR-V; blobs of version 1, one of them compressed; a padded frame.
    "upgraded-v2.nira",
    // A dictionary of raw content; groups of many blobs with stable ids, exact and stripped.
    "variants-v2.nira",
];

const VERSION_3: [&str; 2] = [
    // Compressed blocks of records; stripped shaders, IR, equal descriptions and plain bytes.
    "records-v3.nira",
    // The same, plain and not stripped.
    "uncompressed-v3.nira",
];

pub fn read(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/golden/stores").join(name)).unwrap()
}

fn archive(name: &str) -> Archive<'static> {
    Archive::from_bytes(read(name)).unwrap()
}

/// A copy, so that rebuilding the samples changes nothing here.
fn module() -> Module {
    let original = nirpack::spirv::import(&read("shader.spv")).unwrap();
    let stored = archive("uncompressed-v1.nira").get_module("shader.spv");
    crate::version_1::as_in_version_1(&original, &stored.unwrap().unwrap())
}

#[test]
fn keys_are_derived_as_documented() {
    let key = Key::builder("mycc 1.0").part("main").finish();
    let framed = b"\x08\0\0\0\0\0\0\0mycc 1.0\x04\0\0\0\0\0\0\0main";
    assert_eq!(
        *key.as_bytes(),
        blake3::derive_key("nirpack key, version 1", framed)
    );
}

#[test]
fn a_released_cache_is_read() {
    let folder = folder();
    for (file, place) in ENTRIES {
        let path = folder.path().join("nirpack-entries").join(place);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, read(file)).unwrap();
    }
    let cache = Cache::open(&folder);
    assert_eq!(cache.get(&key(0)).unwrap(), PAYLOAD);
    assert!(cache.get_module(&key(1)).unwrap() == module());
    assert!(cache.get_module(&key(2)).unwrap() == module());
    assert_eq!(cache.stats().unwrap().entries(), 3);
}

#[test]
fn a_cache_is_written_as_released() {
    let folder = folder();
    Cache::open(&folder).put(&key(0), PAYLOAD).unwrap();
    let (file, place) = ENTRIES[0];
    let paths = [place, "usage"].map(|name| folder.path().join("nirpack-entries").join(name));
    assert_eq!(files(&folder), paths);
    assert_eq!(fs::read(&paths[0]).unwrap(), read(file));

    let usage = fs::read(&paths[1]).unwrap();
    let slots = usage
        .as_chunks()
        .0
        .iter()
        .map(|&slot| u64::from_le_bytes(slot));
    let used: Vec<_> = (0..)
        .zip(slots)
        .filter(|&(_, slot)| slot > 0)
        .map(|(at, _)| at)
        .collect();
    assert_eq!(
        used,
        [u16::from_str_radix(&place[..2], 16).unwrap(), 256, 257]
    );
}

fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..16].into()
}

fn hash_of_words(archive: &Archive<'_>, entry: &Entry) -> String {
    let blob = archive.get(entry.id()).unwrap().unwrap();
    let mut loader = nirpack::Loader::new();
    let Ok(words) = loader.spirv(&blob) else {
        return "-".into();
    };
    assert!(archive.get_spirv(entry.id()).unwrap().unwrap() == words);
    hash(&to_bytes(words))
}

fn contents(files: &[&str], detail: fn(&Archive<'_>, &Entry) -> String) -> String {
    let mut listing = String::new();
    for file in files {
        let archive = archive(file);
        assert!(archive.verify().is_empty(), "{:?}", archive.verify());
        writeln!(listing, "{file}: {} entries", archive.len()).unwrap();
        for entry in archive.entries().map(Result::unwrap) {
            let id = match entry.id() {
                EntryId::Name(name) => format!("name {name}"),
                key => format!("key {key}"),
            };
            let hash = hash(&archive.get(entry.id()).unwrap().unwrap());
            let (kind, size, detail) = (entry.kind(), entry.size(), detail(&archive, &entry));
            writeln!(listing, "  {hash} {kind:?} {size} {detail} {id}").unwrap();
        }
    }
    listing
}

#[test]
fn archives_give_their_listed_contents() {
    let first = contents(&VERSION_1, |_, entry| entry.stored_size().to_string());
    let second = contents(&VERSION_2, hash_of_words);
    let third = contents(&VERSION_3, |archive, entry| {
        let record = archive.get_record(entry.id()).ok().flatten();
        let record = record.map_or("-".into(), |record| hash(&record));
        format!("{} {record}", hash_of_words(archive, entry))
    });
    for (found, file) in [
        (first, "contents.txt"),
        (second, "contents-v2.txt"),
        (third, "contents-v3.txt"),
    ] {
        let expected = String::from_utf8(read(file)).unwrap();
        assert_eq!(
            Vec::from_iter(found.lines()),
            Vec::from_iter(expected.lines())
        );
    }
}

#[test]
fn archives_of_version_2_give_the_spirv_that_they_were_made_from() {
    for file in ["trained-dictionary", "uncompressed", "variants"] {
        let archive = archive(&format!("{file}-v2.nira"));
        let bytes = |name| to_bytes(&archive.get_spirv(name).unwrap().unwrap());
        assert!(bytes("shader.spv") == read("shader.spv"));
        assert_eq!(bytes("later-opcode.spv"), unknown_spirv());
        let imported = nirpack::spirv::import(&read("shader.spv")).unwrap();
        assert!(archive.get_module(key(1)).unwrap().unwrap() == imported);
    }
}

/// It has several blocks of own parts and of descriptions. Every 32nd entry is a shader, whose one
/// binding has the entry's number.
#[test]
fn a_large_archive_of_version_3_gives_each_record() {
    let archive = archive("many-blocks-v3.nira");
    assert_eq!(archive.len(), 17_000);
    for number in (0..17_000).step_by(32) {
        let reflection = archive.get_reflection(&*format!("{number:05}"));
        let bindings = &reflection.unwrap().unwrap().entry_points[0].bindings;
        assert_eq!(bindings[0].binding, Some(number));
    }
}

#[test]
fn a_released_cache_keeps_its_limit() {
    let folder = folder();
    let entries = folder.path().join("nirpack-entries");
    fs::create_dir(&entries).unwrap();
    fs::write(entries.join("limit"), read("cache-v1.limit")).unwrap();
    assert_eq!(Cache::open(&folder).limit(), 3 << 20);
}

#[test]
fn archives_of_version_1_give_their_shaders() {
    for file in VERSION_1
        .into_iter()
        .filter(|file| !file.starts_with("empty"))
    {
        let archive = archive(file);
        assert_eq!(archive.get(key(0)).unwrap().unwrap(), PAYLOAD);
        assert_eq!(archive.get("raw.spv").unwrap().unwrap(), unknown_spirv());
        assert!(archive.get_module(key(1)).unwrap().unwrap() == module());
        assert!(archive.get_module("shader.spv").unwrap().unwrap() == module());
    }
    let archive = archive("uncompressed-v1.nira");
    assert!(archive.get_module(key(2)).unwrap().unwrap() == module());
    let words = |name| archive.get_spirv(name).unwrap().unwrap();
    assert_eq!(words("raw-big-endian.spv"), words("raw.spv"));
}

#[test]
fn the_archives_of_version_1_hold_every_form_of_dictionary() {
    let forms = VERSION_1.map(|file| {
        let header = read(file);
        let [len, stored] =
            [32, 36].map(|at| u32::from_le_bytes(*header[at..].first_chunk().unwrap()));
        match len {
            0 => "none",
            _ if len == stored => "plain",
            _ => "compressed",
        }
    });
    assert_eq!(forms, ["compressed", "none", "none", "plain", "none"]);
}

#[test]
fn merging_upgrades_an_archive_and_changes_no_entry() {
    for file in VERSION_1 {
        let (old, mut builder) = (archive(file), ArchiveBuilder::new());
        builder.level(3).threads(1).add_archive(&old).unwrap();
        let bytes = builder.reuse_dictionary(&old).unwrap().to_bytes().unwrap();
        let new = Archive::from_bytes(&bytes).unwrap();
        assert!(bytes[4] == 2 && new.verify().is_empty(), "{file}");
        let listed = |archive: &Archive<'_>| {
            let entries = archive.entries().map(Result::unwrap);
            Vec::from_iter(entries.map(|entry| {
                (
                    entry.id().clone(),
                    entry.kind(),
                    archive.get(entry.id()).unwrap(),
                )
            }))
        };
        assert!(listed(&new) == listed(&old), "{file}");
    }
}
