//! The limit that a cache's folder remembers, so that a user who gives none keeps to the last given.

use std::fs::File;
use std::io::Read;

use zerocopy::IntoBytes;

use super::evict::FIXED_BYTES;
use super::layout::{BLOCK, Folder};
use crate::error::Result;
use crate::store::file::open_regular;
use crate::store::output::Output;
use crate::store::signature::{Signature, StoredFormat};

const FORMAT: StoredFormat = StoredFormat {
    name: "cache limit",
    magic: *b"NPKL",
    version: 1,
};

pub(super) const DEFAULT: u64 = 1 << 30;

/// What a cache takes beside its only entry: its fixed files, and that entry's shard.
pub(super) const OVERHEAD: u64 = FIXED_BYTES + BLOCK;

/// Room for the smallest entry.
pub(super) const LEAST: u64 = OVERHEAD + BLOCK;

/// `None` if the file is missing or damaged.
pub(super) fn load(layout: &Folder) -> Option<u64> {
    let (mut file, _) = open_regular(&layout.limit(), File::options().read(true)).ok()?;
    let mut bytes = [0; size_of::<Signature>() + size_of::<u64>()];
    file.read_exact(&mut bytes).ok()?;
    let limit = FORMAT.check(&bytes, usize::MAX).ok()?.try_into().ok()?;
    Some(u64::from_le_bytes(limit)).filter(|&limit| limit >= LEAST)
}

pub(super) fn store(layout: &Folder, limit: u64) -> Result<()> {
    let (path, limit) = (layout.limit(), limit.to_le_bytes());
    let output = Output::exactly_at(&path)?.synced();
    let bytes = [FORMAT.sign(&limit).as_bytes(), &limit].concat();
    output.write(&bytes.as_slice())
}
