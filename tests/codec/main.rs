//! SPIR-V, the IR and the blob, through the public API.
#![cfg(all(feature = "spirv", feature = "text", feature = "zstd"))]

#[path = "../support/checksum.rs"]
mod checksum;
mod exact;
#[path = "../support/fallback.rs"]
mod fallback;
mod faults;
mod golden;
mod kept;
mod loader;
mod made_up;
mod round_trip;
mod wire;

use std::path::{Path, PathBuf};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new("samples").join(name).with_extension("spv")).unwrap()
}

fn samples() -> Vec<(PathBuf, Vec<u8>)> {
    let paths = std::fs::read_dir("samples")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "spv"));
    let samples: Vec<_> = paths
        .map(|path| (path.clone(), std::fs::read(path).unwrap()))
        .collect();
    assert!(samples.len() > 30);
    samples
}

fn to_words(bytes: &[u8]) -> Vec<u32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_le_bytes(word))
        .collect()
}

fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Each instruction's opcode and operands.
fn instructions(mut words: &[u32]) -> Vec<(u32, &[u32])> {
    let mut found = Vec::new();
    words = &words[5..];
    while let Some(first) = words.first() {
        let (instruction, rest) = words.split_at((first >> 16) as usize);
        found.push((first & 0xffff, &instruction[1..]));
        words = rest;
    }
    found
}

fn assemble<'a>(
    header: &[u32],
    instructions: impl IntoIterator<Item = (u32, &'a [u32])>,
) -> Vec<u8> {
    let mut words = header[..5].to_vec();
    for (opcode, operands) in instructions {
        words.push((operands.len() as u32 + 1) << 16 | opcode);
        words.extend(operands);
    }
    to_bytes(&words)
}

fn pack(spirv: &[u8]) -> Vec<u8> {
    nirpack::encode(&nirpack::spirv::import(spirv).unwrap()).unwrap()
}
