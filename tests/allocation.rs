//! What decoding allocates. The allocator counts for the whole process, so this is one test.
#![cfg(all(feature = "spirv", feature = "zstd"))]

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::alloc::System;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn a_warm_decoder_and_a_forged_count_allocate_nothing() {
    let mut blobs = Vec::new();
    for entry in std::fs::read_dir("samples").unwrap() {
        if let Ok(module) = nirpack::spirv::import(&std::fs::read(entry.unwrap().path()).unwrap()) {
            let blob = nirpack::encode(&module).unwrap();
            blobs.extend([nirpack::compress(&blob).unwrap(), blob]);
        }
    }
    assert!(blobs.len() > 60);
    let mut decoder = nirpack::Decoder::new();
    let mut pass = || {
        let region = Region::new(ALLOCATOR);
        blobs
            .iter()
            .for_each(|blob| assert!(!decoder.spirv(blob).unwrap().is_empty()));
        region.change().allocations + region.change().reallocations
    };
    assert!(pass() > 0);
    assert_eq!(pass(), 0);

    // 2^23 types, in a blob of a few hundred bytes.
    let mut forged = [&blobs[1][..11], &[0x80, 0x80, 0x80, 0x04], &blobs[1][12..]].concat();
    let checksum = crc32fast::hash(&forged[9..]);
    forged[5..9].copy_from_slice(&checksum.to_le_bytes());
    let region = Region::new(ALLOCATOR);
    assert!(nirpack::decode(&forged).is_err());
    assert!(
        region.change().bytes_allocated < 1024,
        "only the error is allocated"
    );
}
