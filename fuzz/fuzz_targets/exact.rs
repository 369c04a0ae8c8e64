//! SPIR-V, through a blob that gives the same words back.
#![no_main]

#[path = "../../tests/support/fallback.rs"]
mod fallback;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nirpack::ErrorKind::{Invalid, Limit, Malformed, Unsupported, WrongFormat};
use nirpack::store::{Archive, ArchiveBuilder};
use nirpack::{Stats, decode, spirv};
use nirpack_fuzz::errors::tolerate;
use nirpack_fuzz::{mutate, promises, seeds, words};

/// Two variants make the builder try homes, and a group.
fn check_archive(bytes: &[u8]) {
    let first = words::of(bytes);
    let mut second = first.clone();
    second[2] ^= 1;
    let (shaders, mut builder) = (
        [("first", first), ("second", second)],
        ArchiveBuilder::new(),
    );
    builder.level(1).threads(1).no_dictionary();
    for (name, words) in &shaders {
        builder
            .add_spirv(*name, bytemuck::cast_slice(words))
            .unwrap();
    }
    let archive = Archive::from_bytes(builder.to_bytes().unwrap()).unwrap();
    for (name, words) in shaders {
        assert!(archive.get_spirv(name).unwrap() == Some(words));
    }
}

fuzz_target!(init: seeds::plant("exact", seeds::files("spv")), |bytes: &[u8]| {
    // `Unsupported` would be a blob that failed the check inside `to_blob`.
    let Some(blob) = tolerate(&[WrongFormat, Malformed], spirv::to_blob(bytes)) else { return };
    assert!(spirv::from_blob(&blob).unwrap() == words::of(bytes));
    assert!(!fallback::was_taken(&blob));

    let mut stats = Stats::new();
    stats.add_blob(&blob).unwrap();
    let measured: u64 = stats.sections().iter().map(|share| share.bytes).sum();
    assert_eq!(measured, blob.len() as u64);

    promises::assert_agree(decode(&blob), spirv::import(bytes));
    // An archive takes ten times as long as the rest.
    if blob.len() % 8 == 0 {
        check_archive(bytes);
    }

    // Stripping goes through the IR, which refuses some invalid modules.
    let refusals = [Malformed, Unsupported, Limit, Invalid];
    if let Some(stripped) = tolerate(&refusals, spirv::to_stripped_blob(bytes)) {
        words::opcodes(&spirv::from_blob(&stripped).unwrap());
    }
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        mutate::spirv(buffer, size, max_size, seed)
    }
);
