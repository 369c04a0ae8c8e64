//! The memory that an archive is read from.

use std::fs::File;
use std::io;

use memmap2::{Mmap, MmapOptions};

/// Maps `len` bytes of `file` from `offset`, which must lie inside it: touching a mapped page past
/// the end of a file kills the process.
#[allow(unsafe_code)]
pub(super) fn map(file: &File, offset: u64, len: u64) -> io::Result<Mmap> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let inside = offset
        .checked_add(len)
        .is_some_and(|end| end <= metadata.len());
    if !inside {
        return Err(io::Error::other("the range goes past the end of the file"));
    }
    let len = usize::try_from(len).map_err(io::Error::other)?;
    // SAFETY: the map is read-only and inside the file. `Archive::open` documents that the file
    // must not change in place while it is open, and this crate replaces archives by renaming.
    unsafe { MmapOptions::new().offset(offset).len(len).map(file) }
}
