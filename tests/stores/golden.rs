//! Version 1 of both formats, as released. Every later build must read these files, so they are
//! never rewritten. `contents.txt` lists what each archive gives, an entry a line: the start of
//! its BLAKE3 hash, its kind, its size, its stored size and its id.
//!
//! Nothing here starts a process, so it runs under an emulator.

use std::fmt::Write;
use std::fs;

use nirpack::Module;
use nirpack::store::{Archive, ArchiveBuilder, Cache, EntryId, Key};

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

const ARCHIVES: [&str; 5] = [
    "dictionary-v1.nira",
    "empty-v1.nira",
    "no-dictionary-v1.nira",
    "plain-dictionary-v1.nira",
    "uncompressed-v1.nira",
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

fn contents() -> String {
    let mut listing = String::new();
    for file in ARCHIVES {
        let archive = archive(file);
        assert!(archive.verify().is_empty(), "{:?}", archive.verify());
        writeln!(listing, "{file}: {} entries", archive.len()).unwrap();
        for entry in archive.entries().map(Result::unwrap) {
            let id = match entry.id() {
                EntryId::Name(name) => format!("name {name}"),
                key => format!("key {key}"),
            };
            let hash = blake3::hash(&archive.get(entry.id()).unwrap().unwrap()).to_hex();
            let (kind, size, stored) = (entry.kind(), entry.size(), entry.stored_size());
            writeln!(listing, "  {} {kind:?} {size} {stored} {id}", &hash[..16]).unwrap();
        }
    }
    listing
}

#[test]
fn archives_give_their_listed_contents() {
    let expected = String::from_utf8(read("contents.txt")).unwrap();
    assert_eq!(
        contents().lines().collect::<Vec<_>>(),
        expected.lines().collect::<Vec<_>>()
    );
}

#[test]
fn archives_give_their_shaders() {
    for file in ARCHIVES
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
fn the_archives_hold_every_form_of_dictionary() {
    let forms = ARCHIVES.map(|file| {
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
    for file in ARCHIVES {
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
