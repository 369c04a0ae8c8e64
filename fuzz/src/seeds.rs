//! The project's own samples, as first inputs.

use nirpack::Module;
use nirpack::store::Archive;
use std::fs;
use std::path::{Path, PathBuf};

/// Larger inputs cost more time than they add reach.
const MAX_BYTES: usize = 12_000;

fn project() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// The contents of the samples and test cases with this extension.
pub fn files(extension: &str) -> Vec<Vec<u8>> {
    let folders = ["building", "round-trip", "text", "validate", "reflect"]
        .map(|name| format!("tests/cases/{name}"));
    let folders = folders.iter().map(String::as_str).chain([
        "samples",
        "tests/golden/v1",
        "tests/golden/v2",
        "tests/golden/v3",
        "tests/golden/stores",
    ]);
    let entries = folders.flat_map(|folder| fs::read_dir(project().join(folder)).unwrap());
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension() == Some(extension.as_ref()));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

pub fn modules() -> Vec<Module> {
    let imported = files("spv").into_iter();
    let imported = imported.map(|bytes| nirpack::spirv::import(&bytes).unwrap());
    let parsed = files("nir").into_iter();
    let parsed = parsed.filter_map(|bytes| str::from_utf8(&bytes).ok()?.parse().ok());
    imported.chain(parsed).collect()
}

pub fn blobs() -> Vec<Vec<u8>> {
    let encode = |module: Module| nirpack::encode(&module).unwrap();
    modules().into_iter().map(encode).collect()
}

/// Blobs that hold SPIR-V, exact and stripped.
pub fn word_blobs() -> Vec<Vec<u8>> {
    use nirpack::spirv::{to_blob, to_stripped_blob};
    let pack = |bytes: Vec<u8>| [to_blob(&bytes), to_stripped_blob(&bytes)].map(Result::unwrap);
    files("spv").into_iter().flat_map(pack).collect()
}

/// The released blobs, with the checksum that the stand-ins give.
pub fn golden_blobs() -> Vec<Vec<u8>> {
    let mut blobs = [files("nirp"), files("compressed")].concat();
    blobs.iter_mut().for_each(|blob| blob[5..9].fill(0));
    blobs
}

fn varint(file: &[u8], at: &mut usize) -> usize {
    let len = 1 + file[*at..].iter().take_while(|&&byte| byte >= 0x80).count();
    let digits = file[*at..][..len].iter().rev();
    *at += len;
    digits.fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7f))
}

/// The released archives of version 1, which no writer makes any more, with such checksums too.
pub fn version_1_archives() -> Vec<Vec<u8>> {
    let mut archives = files("nira");
    archives.retain(|file| file[4] == 1);
    for file in &mut archives {
        let field = |at: usize| u32::from_le_bytes(*file[at..].first_chunk().unwrap());
        let (entries, mut at) = (field(12), field(16) as usize);
        let mut checksums = vec![8, 40];
        for _ in 0..entries {
            let [_shared, rest] = [(); 2].map(|()| varint(file, &mut at));
            at += rest;
            let [_kind, _offset, _length, _stored] = [(); 4].map(|()| varint(file, &mut at));
            checksums.push(at);
            at += 4;
        }
        checksums.extend((at + 8..file.len()).step_by(12));
        checksums
            .into_iter()
            .for_each(|at| file[at..at + 4].fill(0));
        assert!(
            Archive::from_bytes(&file[..])
                .unwrap()
                .entries()
                .all(|entry| entry.is_ok())
        );
    }
    archives
}

/// Puts `seeds` in the folder that `cargo fuzz run` reads for `target`.
pub fn plant(target: &str, seeds: impl IntoIterator<Item = Vec<u8>>) {
    let folder = project().join("fuzz/corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    let small = seeds.into_iter().filter(|seed| seed.len() <= MAX_BYTES);
    for (number, seed) in small.enumerate() {
        fs::write(folder.join(format!("seed-{number}")), seed).unwrap();
    }
}
