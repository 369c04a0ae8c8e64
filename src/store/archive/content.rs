//! The stored bytes of an entry or of the dictionary: plain, or one zstd frame.
//!
//! Invariant: content is compressed exactly when it is stored shorter than it is, and then by no
//! more than [`most_len`] allows. The reader checks that, and the checksum, before it allocates.
//! A blob that is compressed itself is stored plain, or the two ratios would multiply.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use zstd::bulk::Compressor;
use zstd::dict::EncoderDictionary;
use zstd::zstd_safe::{self, CParameter, DCtx, DDict};

use super::source::Source;
use crate::blob::envelope::{HEADER_BYTES, is_compressed_blob};
use crate::error::{Error, Result, bail, error};
use crate::limits::{BLOB_RATIO, ENTRY_BYTES, ENTRY_RATIO};

/// Every frame starts with these bytes, so they are not stored: a small shader takes only a few
/// dozen.
const FRAME_MAGIC: [u8; 4] = zstd_safe::MAGICNUMBER.to_le_bytes();

/// Where some content lies in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Content {
    pub(super) offset: u64,
    pub(super) len: u32,
    pub(super) stored_len: u32,
    /// Of the stored bytes.
    pub(super) checksum: u32,
}

/// The most that `stored_len` bytes may expand to. The dictionary is input too: a shader that it
/// holds whole takes only a few bytes.
fn most_len(stored_len: usize, dictionary_len: usize) -> usize {
    stored_len
        .saturating_mul(ENTRY_RATIO.max)
        .saturating_add(dictionary_len)
}

impl Content {
    /// Both lengths are within [`ENTRY_BYTES`].
    pub(super) fn new(offset: u64, len: usize, stored: &[u8]) -> Self {
        Self {
            offset,
            len: len as u32,
            stored_len: stored.len() as u32,
            checksum: crc32fast::hash(stored),
        }
    }

    pub(super) fn end(&self) -> u64 {
        self.offset.saturating_add(self.stored_len.into())
    }

    pub(super) fn is_compressed(&self) -> bool {
        self.stored_len < self.len
    }

    /// The most bytes that reading it gives, a compressed blob's body included.
    pub(super) fn unpacked_size(&self, source: &Source<'_>) -> u64 {
        let start = || source.read(self.offset, HEADER_BYTES.min(self.stored_len as usize));
        match !self.is_compressed() && start().is_ok_and(|start| is_compressed_blob(&start)) {
            true => u64::from(self.len) * BLOB_RATIO.max as u64,
            false => self.len.into(),
        }
    }

    /// The stored bytes, verified.
    pub(super) fn stored<'a>(
        &self,
        source: &'a Source<'_>,
        dictionary_len: usize,
    ) -> Result<Cow<'a, [u8]>> {
        let Self {
            len, stored_len, ..
        } = *self;
        if self.end() > source.len() || stored_len > len {
            bail!(
                Malformed,
                "{stored_len} stored bytes at offset {} do not fit",
                self.offset
            );
        }
        if ENTRY_BYTES.check(len as usize)? > most_len(stored_len as usize, dictionary_len) {
            let ratio = ENTRY_RATIO.max;
            bail!(
                Limit,
                "{stored_len} bytes would expand to {len}; the limit is {ratio} times"
            );
        }
        let stored = source.read(self.offset, stored_len as usize)?;
        if crc32fast::hash(&stored) != self.checksum {
            return Err(error!(Damaged, "the checksum does not match").at(self.offset as usize));
        }
        Ok(stored)
    }
}

/// Compresses contents, each on its own.
pub(super) struct Packer<'a> {
    compressor: Option<Compressor<'a>>,
    dictionary_len: usize,
}

impl<'a> Packer<'a> {
    /// Level 0 stores everything plain. `dictionary` comes with its length.
    pub(super) fn new(
        level: u8,
        dictionary: Option<(&'a EncoderDictionary<'static>, usize)>,
    ) -> Result<Self> {
        let compressor = || {
            let mut compressor = match dictionary {
                Some((prepared, _)) => Compressor::with_prepared_dictionary(prepared)?,
                None => Compressor::new(level.into())?,
            };
            // The index has both.
            compressor.set_parameter(CParameter::ContentSizeFlag(false))?;
            compressor.set_parameter(CParameter::DictIdFlag(false))?;
            Ok(compressor)
        };
        Ok(Self {
            compressor: (level > 0)
                .then(compressor)
                .transpose()
                .map_err(cannot_compress)?,
            dictionary_len: dictionary.map_or(0, |(_, len)| len),
        })
    }

    /// The bytes to store for `plain`.
    pub(super) fn pack(&mut self, plain: &[u8]) -> Result<Vec<u8>> {
        if let Some(compressor) = &mut self.compressor
            && !is_compressed_blob(plain)
        {
            let frame = compressor.compress(plain).map_err(cannot_compress)?;
            let stored = &frame[FRAME_MAGIC.len()..];
            if stored.len() < plain.len()
                && plain.len() <= most_len(stored.len(), self.dictionary_len)
            {
                return Ok(stored.into());
            }
        }
        Ok(plain.into())
    }
}

pub(super) fn cannot_compress(cause: std::io::Error) -> Error {
    Error::io("cannot compress", cause)
}

/// Decompresses contents, keeping its buffers from one to the next.
#[derive(Default)]
pub(super) struct Unpacker {
    context: DCtx<'static>,
    frame: Vec<u8>,
    plain: Vec<u8>,
}

impl Unpacker {
    /// `stored` is what [`Content::stored`] gave for compressed `content`.
    pub(super) fn unpack(
        &mut self,
        content: &Content,
        stored: &[u8],
        dictionary: Option<&DDict<'_>>,
    ) -> Result<&[u8]> {
        self.frame.clear();
        self.frame.extend_from_slice(&FRAME_MAGIC);
        self.frame.extend_from_slice(stored);
        // Spare room lets zstd take its faster paths up to the last byte.
        self.plain.clear();
        self.plain.reserve(content.len as usize + 64);
        let written = match dictionary {
            Some(dictionary) => {
                self.context
                    .decompress_using_ddict(&mut self.plain, &self.frame, dictionary)
            }
            None => self.context.decompress(&mut self.plain, &self.frame),
        };
        let fault = match written {
            Ok(_) if is_compressed_blob(&self.plain) => "it holds a compressed blob",
            Ok(len) if len == content.len as usize => return Ok(&self.plain),
            Ok(_) => "it has another length than stated",
            Err(code) => zstd_safe::get_error_name(code),
        };
        Err(error!(Malformed, "cannot decompress: {fault}").at(content.offset as usize))
    }
}
