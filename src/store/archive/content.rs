//! The stored bytes of a group or of the dictionary: plain, or one zstd frame.
//!
//! Invariant: content is compressed exactly when it is stored shorter than it is, and then by no
//! more than [`least_stored_len`] allows. The reader checks that, and the checksum, before it
//! allocates.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use zstd_safe::DDict;

use super::source::Source;
use crate::error::{Result, bail, error};
use crate::limits::ENTRY_RATIO;
use nirpack_words::internal::frame;

/// Where some content lies in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Content {
    pub(super) offset: u64,
    pub(super) len: u32,
    pub(super) stored_len: u32,
    /// Of the stored bytes.
    pub(super) checksum: u32,
}

/// The fewest bytes that may expand to `len`. The dictionary is input too: a shader that it holds
/// whole takes only a few bytes.
fn least_stored_len(len: usize, dictionary_len: usize) -> usize {
    len.saturating_sub(dictionary_len).div_ceil(ENTRY_RATIO.max)
}

/// Refuses lengths that no writer makes.
pub(super) fn check_lengths(len: usize, stored_len: usize, dictionary_len: usize) -> Result<()> {
    if stored_len > len {
        bail!(Malformed, "{len} bytes are stored as {stored_len}");
    }
    if stored_len < least_stored_len(len, dictionary_len) {
        let ratio = ENTRY_RATIO.max;
        bail!(
            Limit,
            "{stored_len} bytes would expand to {len}; the limit is {ratio} times"
        );
    }
    Ok(())
}

impl Content {
    pub(super) fn end(&self) -> u64 {
        self.offset.saturating_add(self.stored_len.into())
    }

    pub(super) fn is_compressed(&self) -> bool {
        self.stored_len < self.len
    }

    /// The stored bytes, verified. The caller has held `len` to a limit.
    pub(super) fn stored<'a>(
        &self,
        source: &'a Source<'_>,
        dictionary_len: usize,
        buffer: Vec<u8>,
    ) -> Result<Cow<'a, [u8]>> {
        check_lengths(self.len as usize, self.stored_len as usize, dictionary_len)?;
        let stored = source.read_into(self.offset, self.stored_len as usize, buffer)?;
        if crc32fast::hash(&stored) != self.checksum {
            return Err(error!(Damaged, "the checksum does not match").at(self.offset as usize));
        }
        Ok(stored)
    }
}

/// Gives the plain bytes of contents, and keeps its buffers from one to the next.
#[derive(Default)]
pub(super) struct ContentReader {
    frames: frame::FrameReader,
    buffer: Vec<u8>,
    len: usize,
}

impl ContentReader {
    /// The lengths were [checked](check_lengths).
    pub(super) fn unpack(
        &mut self,
        stored: &[u8],
        len: usize,
        dictionary: Option<&DDict<'_>>,
    ) -> Result<&[u8]> {
        const SPARE: usize = 64;
        if self.buffer.len() < len + SPARE {
            self.buffer = alloc::vec![0; len + SPARE];
        }
        self.len = len;
        match stored.len() == len {
            true => self.buffer[..len].copy_from_slice(stored),
            false => (self.frames).unpack(stored, dictionary, &mut self.buffer, len)?,
        }
        Ok(self.plain())
    }

    /// What was last unpacked.
    pub(super) fn plain(&self) -> &[u8] {
        &self.buffer[..self.len]
    }

    pub(super) fn into_plain(mut self) -> Vec<u8> {
        self.buffer.truncate(self.len);
        self.buffer
    }
}

/// Makes the stored bytes of contents.
#[cfg(feature = "archive")]
#[derive(Default)]
pub(super) struct ContentWriter(frame::FrameWriter);

/// A level, and a dictionary that is prepared for it.
#[cfg(feature = "archive")]
pub(super) struct Compression {
    level: u8,
    dictionary: Option<zstd_safe::CDict<'static>>,
    dictionary_len: usize,
}

#[cfg(feature = "archive")]
impl Compression {
    /// Level 0 stores everything plain. The dictionary may be empty.
    pub(super) fn new(level: u8, dictionary: &[u8]) -> Result<Self> {
        let prepare = || zstd_safe::CDict::try_create(dictionary, level.into()).ok_or_else(refused);
        Ok(Self {
            level,
            dictionary: (!dictionary.is_empty()).then(prepare).transpose()?,
            dictionary_len: dictionary.len(),
        })
    }
}

#[cfg(feature = "archive")]
impl ContentWriter {
    /// The result is no shorter than `least`, unless `plain` is.
    pub(super) fn pack(
        &mut self,
        plain: &[u8],
        how: &Compression,
        least: usize,
    ) -> Result<Vec<u8>> {
        if how.level > 0 {
            let least = least_stored_len(plain.len(), how.dictionary_len).max(least);
            let stored = (self.0).pack(plain, how.level, how.dictionary.as_ref(), least)?;
            if stored.len() < plain.len() {
                return Ok(stored);
            }
        }
        Ok(plain.into())
    }
}

/// A dictionary that is ready for decompressing, unless it is empty.
pub(super) fn prepare(dictionary: &[u8]) -> Result<Option<DDict<'static>>> {
    let prepare = || DDict::try_create(dictionary).ok_or_else(refused);
    (!dictionary.is_empty()).then(prepare).transpose()
}

fn refused() -> crate::Error {
    error!(Malformed, "zstd refuses the dictionary")
}
