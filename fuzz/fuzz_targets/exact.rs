//! SPIR-V, through a blob that gives the same words back.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nirpack::{Stats, decode, spirv};
use nirpack_fuzz::{mutate, promises, seeds, words};

fuzz_target!(init: seeds::plant("exact", seeds::files("spv")), |bytes: &[u8]| {
    let blob = match spirv::to_blob(bytes) {
        Ok(blob) => blob,
        // That is how `to_blob` reports a blob that failed its own check.
        Err(error) => return assert!(error.kind() != nirpack::ErrorKind::Unsupported, "{error}"),
    };
    assert!(spirv::from_blob(&blob).unwrap() == words::of(bytes));

    // `Stats` measures the predicting writer, so the plain fallback would have another length.
    let mut stats = Stats::new();
    stats.add_blob(&blob).unwrap();
    let predicted: u64 = stats.sections().iter().map(|share| share.bytes).sum();
    assert_eq!(predicted, blob.len() as u64, "it took the plain fallback");

    promises::assert_agree(decode(&blob), spirv::import(bytes));
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        mutate::spirv(buffer, size, max_size, seed)
    }
);
