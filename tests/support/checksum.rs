//! A blob's checksum, as `docs/format.md` gives it.

/// Repairs the checksum, so that a change to a blob reaches the reader proper.
pub fn reseal(mut blob: Vec<u8>) -> Vec<u8> {
    let checksum = match blob[4] {
        1 => crc32fast::hash(&blob[9..]),
        _ => xxhash_rust::xxh64::xxh64(&blob[9..], 0) as u32,
    };
    blob[5..9].copy_from_slice(&checksum.to_le_bytes());
    blob
}
