//! The bytes of one cache entry, the same on disk and in the shared store.
//!
//! Invariant: [`open`] accepts only what [`seal`] made for that key.

use alloc::vec::Vec;

use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use crate::error::{Result, bail};
use crate::limits::ENTRY_BYTES;
use crate::store::Key;
use crate::store::signature::{Signature, StoredFormat};

const FORMAT: StoredFormat = StoredFormat {
    name: "cache entry",
    magic: *b"NPKC",
    version: 1,
};

/// What stands between the signature and the payload.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct EntryHeader {
    payload_len: U32,
    key: [u8; 32],
}

pub(super) const HEADER_LEN: usize = size_of::<Signature>() + size_of::<EntryHeader>();

pub(super) fn seal(key: &Key, payload: &[u8]) -> Result<Vec<u8>> {
    let header = EntryHeader {
        payload_len: U32::new(ENTRY_BYTES.check(payload.len())? as u32),
        key: *key.as_bytes(),
    };
    let mut entry = [&[0; size_of::<Signature>()], header.as_bytes(), payload].concat();
    let (signature, body) = entry.split_at_mut(size_of::<Signature>());
    signature.copy_from_slice(FORMAT.sign(body).as_bytes());
    Ok(entry)
}

/// Checks that `entry` is whole and belongs to `key`, and gives its payload.
pub(super) fn open<'a>(key: &Key, entry: &'a [u8]) -> Result<&'a [u8]> {
    match EntryHeader::ref_from_prefix(FORMAT.check(entry, usize::MAX)?) {
        Ok((header, _)) if header.key != *key.as_bytes() => {
            let owner = Key::from_bytes(header.key);
            bail!(Damaged, "the cache entry belongs to key {owner}")
        }
        Ok((header, payload)) if header.payload_len.get() as usize == payload.len() => Ok(payload),
        _ => bail!(Damaged, "the cache entry has the wrong length"),
    }
}
