//! A cache's files, past their checksums: an entry, and the record of its usage.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::store::{Cache, CacheOptions, Key};
use nirpack_fuzz::{promises, seeds};
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;
use tempfile::TempDir;

const KEY: Key = Key::from_bytes([0; 32]);
const ENTRY_HEADER_BYTES: usize = 48;
const USAGE_BYTES: usize = 258 * 8;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

fn open() -> Cache {
    CacheOptions::new().folder(&*FOLDER).limit(1 << 20).open()
}

fn path(name: &str) -> PathBuf {
    FOLDER.path().join("nirpack-entries").join(name)
}

fn entry_path() -> PathBuf {
    path(&format!("00/{KEY}"))
}

fn plant() {
    let entry = |blob: Vec<u8>| {
        open().put(&KEY, &blob).unwrap();
        fs::read(entry_path()).unwrap()
    };
    seeds::plant("cache", seeds::blobs().into_iter().step_by(8).map(entry));
}

fuzz_target!(init: plant(), |entry: &[u8]| {
    let usage: Vec<u8> = entry.iter().rev().copied().cycle().take(USAGE_BYTES).collect();
    fs::write(entry_path(), entry).unwrap();
    fs::write(path("usage"), usage).unwrap();

    let cache = open();
    let found = cache.get(&KEY);
    assert_eq!(cache.verify().unwrap().is_empty(), found.is_some());
    assert!(found.is_none_or(|payload| payload == entry[ENTRY_HEADER_BYTES..]));
    if let Some(module) = cache.get_module(&KEY) {
        promises::check(&module);
    }
    cache.put(&KEY, b"healed").unwrap();
    assert_eq!(cache.get(&KEY).unwrap(), b"healed");
});
