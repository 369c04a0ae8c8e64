//! Stands in for `crc32fast` in the fuzz targets. Every checksum is 0, so a mutated blob, cache
//! entry or archive still passes, as it would with a hostile writer.
#![no_std]

pub fn hash(_: &[u8]) -> u32 {
    0
}

pub struct Hasher;

impl Hasher {
    pub fn new_with_initial(_: u32) -> Self {
        Self
    }

    pub fn update(&mut self, _: &[u8]) {}

    pub fn finalize(self) -> u32 {
        0
    }
}
