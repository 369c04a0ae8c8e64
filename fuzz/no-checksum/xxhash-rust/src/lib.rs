//! Stands in for `xxhash-rust` in the fuzz targets. Every checksum is 0, so a mutated blob of version
//! 2 still passes.
#![no_std]

pub mod xxh64 {
    pub fn xxh64(_: &[u8], _seed: u64) -> u64 {
        0
    }
}
