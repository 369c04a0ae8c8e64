//! Version 1 of both formats, as released. Every later build must read these files.
//!
//! They are the contract: rewriting them is for a format that is not yet released.

use std::fs;
use std::path::PathBuf;

use nirpack::Module;
use nirpack::store::{Archive, Cache, EntryKind, Key};

use crate::common::{entry_path, folder, in_project, key, name, unknown_spirv, variant, variants};

/// Enough for several blocks of the index.
const VARIANTS: usize = 70;
const PAYLOAD: &[u8] = b"machine code";

fn golden(name: &str) -> PathBuf {
    in_project("tests/golden/stores").join(name)
}

/// A copy, so that rebuilding the samples changes nothing here.
fn module() -> Module {
    nirpack::spirv::import(&fs::read(golden("shader.spv")).unwrap()).unwrap()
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
fn cache_entries_are_read() {
    let folder = folder();
    for (number, file) in ["bytes-v1.entry", "module-v1.entry"]
        .into_iter()
        .enumerate()
    {
        let path = entry_path(&folder, &key(number));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(golden(file), path).unwrap();
    }
    let cache = Cache::open(&folder);
    assert_eq!(cache.get(&key(0)).unwrap(), PAYLOAD);
    assert!(cache.get_module(&key(1)).unwrap() == module());
}

#[test]
fn a_cache_entry_is_written_as_released() {
    let folder = folder();
    Cache::open(&folder).put(&key(0), PAYLOAD).unwrap();
    assert_eq!(
        fs::read(entry_path(&folder, &key(0))).unwrap(),
        fs::read(golden("bytes-v1.entry")).unwrap()
    );
}

#[test]
fn archives_are_read() {
    for (file, has_dictionary) in [
        ("dictionary-v1.nira", true),
        ("no-dictionary-v1.nira", false),
    ] {
        let bytes = fs::read(golden(file)).unwrap();
        assert_eq!(bytes[32..36] != [0; 4], has_dictionary);
        let archive = Archive::from_bytes(bytes).unwrap();
        assert!(archive.verify().is_empty(), "{:?}", archive.verify());
        assert_eq!(archive.len(), VARIANTS + 5);
        assert!(
            (0..VARIANTS).all(|number| archive.get(name(number)).unwrap() == Some(variant(number)))
        );
        assert_eq!(archive.get(key(0)).unwrap().unwrap(), PAYLOAD);
        assert_eq!(archive.get("empty").unwrap().unwrap(), b"");
        assert_eq!(archive.get("raw.spv").unwrap().unwrap(), unknown_spirv());
        assert!(archive.module(key(1)).unwrap().unwrap() == module());
        assert!(archive.module("shader.spv").unwrap().unwrap() == module());
        let kinds = ["empty", "shader.spv", "raw.spv"]
            .map(|name| archive.entry(name).unwrap().unwrap().kind());
        assert_eq!(
            kinds,
            [EntryKind::Bytes, EntryKind::Module, EntryKind::RawSpirv]
        );
    }
}

#[test]
#[ignore = "rewrites the golden files"]
fn rewrite() {
    let folder = folder();
    let cache = Cache::open(&folder);
    cache.put(&key(0), PAYLOAD).unwrap();
    cache.put_module(&key(1), &module()).unwrap();
    fs::copy(entry_path(&folder, &key(0)), golden("bytes-v1.entry")).unwrap();
    fs::copy(entry_path(&folder, &key(1)), golden("module-v1.entry")).unwrap();

    let mut builder = variants(0..VARIANTS);
    builder.add_cache(&cache).unwrap();
    builder.add_bytes("empty", b"").unwrap();
    builder.add_module("shader.spv", &module()).unwrap();
    builder.add_spirv("raw.spv", &unknown_spirv()).unwrap();
    builder
        .level(19)
        .save(golden("dictionary-v1.nira"))
        .unwrap();
    builder
        .no_dictionary()
        .save(golden("no-dictionary-v1.nira"))
        .unwrap();
    cache_entries_are_read();
    archives_are_read();
}
