//! Keys, payloads and views of a cache's folder that the tests of the stores and of the command share.
#![allow(dead_code)]

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use nirpack::store::{Archive, ArchiveBuilder, Key};
use walkdir::WalkDir;

pub const HOUR: Duration = Duration::from_secs(3600);

/// `quick` in the ordinary suite, `full` under `NIRPACK_FULL_SIZE=1`.
pub fn sized<T>(quick: T, full: T) -> T {
    if std::env::var_os("NIRPACK_FULL_SIZE").is_some() {
        full
    } else {
        quick
    }
}

pub fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

pub fn key(number: usize) -> Key {
    Key::builder("tests")
        .part((number as u64).to_le_bytes())
        .finish()
}

/// Bytes that differ for each `number`, and do not compress.
pub fn noise(number: usize, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    blake3::Hasher::new()
        .update(&(number as u64).to_le_bytes())
        .finalize_xof()
        .fill(&mut bytes);
    bytes
}

/// Bytes that have much in common with other variants, as shaders do.
pub fn variant(number: usize) -> Vec<u8> {
    [
        noise(number % 3, 300),
        noise(100 + number, 20),
        noise(3 + number % 2, 200),
    ]
    .concat()
}

pub fn name(number: usize) -> String {
    format!("materials/variant-{number}")
}

/// Variants under their names.
pub fn variants(numbers: impl IntoIterator<Item = usize>) -> ArchiveBuilder {
    let mut builder = ArchiveBuilder::new();
    builder.level(3);
    for number in numbers {
        builder.add_bytes(name(number), &variant(number)).unwrap();
    }
    builder
}

/// Every regular file under `folder`, sorted.
pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let all = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    all.filter(|file| file.file_type().is_file())
        .map(|file| file.into_path())
        .collect()
}

/// Where `docs/stores.md` says that an entry lies.
pub fn entry_path(folder: impl AsRef<Path>, key: &Key) -> PathBuf {
    let shard = key.as_bytes().iter().fold(0, |shard, byte| shard ^ byte);
    folder
        .as_ref()
        .join(format!("nirpack-entries/{shard:02x}/{key}"))
}

pub fn set_modified(path: &Path, time: SystemTime) {
    File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(time)
        .unwrap();
}

#[cfg(unix)]
pub fn make_fifo(path: &Path) {
    nix::unistd::mkfifo(path, nix::sys::stat::Mode::S_IRWXU).unwrap();
}

/// What the operating system said.
#[track_caller]
pub fn io_kind(fault: &nirpack::Error) -> std::io::ErrorKind {
    let source = std::error::Error::source(fault).unwrap_or_else(|| panic!("{fault}"));
    source.downcast_ref::<std::io::Error>().unwrap().kind()
}

/// What `du` would say.
#[cfg(unix)]
pub fn disk_bytes(folder: impl AsRef<Path>) -> u64 {
    let all = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    let blocks = all
        .flat_map(|file| file.path().symlink_metadata())
        .map(|file| std::os::unix::fs::MetadataExt::blocks(&file));
    blocks.sum::<u64>() * 512
}

pub fn in_project(path: &str) -> PathBuf {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders
        .find(|folder| folder.join("samples").is_dir())
        .unwrap()
        .join(path)
}

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(in_project("samples").join(name)).unwrap()
}

/// The name and bytes of every sample shader.
pub fn samples() -> Vec<(String, Vec<u8>)> {
    let paths = files(in_project("samples"));
    let names = paths
        .iter()
        .map(|path| path.file_name().unwrap().to_str().unwrap());
    let found: Vec<_> = names
        .filter(|name| name.ends_with(".spv"))
        .map(|name| (name.into(), sample(name)))
        .collect();
    assert!(found.len() > 10);
    found
}

/// A SPIR-V header and one instruction whose opcode no grammar has.
pub fn unknown_spirv() -> Vec<u8> {
    [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0001_fff0]
        .map(u32::to_le_bytes)
        .concat()
}

/// One instruction, with `text` after its other operands.
pub fn instruction(opcode: u32, operands: &[u32], text: Option<&str>) -> Vec<u8> {
    let mut tail = Vec::from(text.unwrap_or(""));
    tail.resize(text.map_or(0, |text| text.len() / 4 * 4 + 4), 0);
    let first = ((1 + operands.len() + tail.len() / 4) as u32) << 16 | opcode;
    let words = [&[first], operands].concat();
    words
        .iter()
        .flat_map(|word| word.to_le_bytes())
        .chain(tail)
        .collect()
}

/// A library that has these `instructions` after its memory model.
pub fn library(instructions: &[Vec<u8>]) -> Vec<u8> {
    let header = [0x0723_0203, 0x0001_0000, 0, 10, 0]
        .map(u32::to_le_bytes)
        .concat();
    let start =
        [(17, &[1][..]), (17, &[5]), (14, &[0, 1])].map(|(op, rest)| instruction(op, rest, None));
    [header, start.concat(), instructions.concat()].concat()
}

/// SPIR-V that embeds `source`.
pub fn with_source(source: &str) -> Vec<u8> {
    library(&[
        instruction(7, &[1], Some("a.comp")),
        instruction(3, &[2, 450, 1], Some(source)),
        instruction(19, &[2], None),
    ])
}

pub fn open(builder: &ArchiveBuilder) -> Archive<'static> {
    Archive::from_bytes(builder.to_bytes().unwrap()).unwrap()
}
