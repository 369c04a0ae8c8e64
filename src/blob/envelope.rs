//! The header and the checksum.

use super::bytes::Input;
use super::fault::{Failure, Fault, LoadError};
use super::field::Field;
use crate::error::Result;
use crate::format::{BLOB_MAGIC, Format};
use crate::limits;
use alloc::vec::Vec;
use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

/// A format version. Every reader of a body is told it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Version {
    One = 1,
    Two = 2,
}

impl Version {
    pub(super) const LATEST: Self = Self::Two;

    fn of(byte: u8) -> Option<Self> {
        match byte {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }
}

/// What a blob's body holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// The IR's nodes, from `encode`.
    Nodes,
    /// SPIR-V's words, from `to_blob`. Version 1 has none.
    Words,
}

/// What the header says of the body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) version: Version,
    pub(crate) content: Content,
    pub(super) is_compressed: bool,
}

const IS_COMPRESSED: Field = Field::first(1);
const HAS_WORDS: Field = IS_COMPRESSED.then(1);

impl Label {
    /// That of a blob which is written now.
    pub(super) fn new(content: Content) -> Self {
        Self {
            version: Version::LATEST,
            content,
            is_compressed: false,
        }
    }

    /// `None` if a flag is set that the version lacks.
    fn of(version: Version, flags: u8) -> Option<Self> {
        let label = Self {
            version,
            content: match (version, HAS_WORDS.get(flags.into())) {
                (Version::One, _) | (_, 0) => Content::Nodes,
                _ => Content::Words,
            },
            is_compressed: IS_COMPRESSED.get(flags.into()) == 1,
        };
        (label.flags() == flags).then_some(label)
    }

    fn flags(self) -> u8 {
        let has_words = self.content == Content::Words;
        (IS_COMPRESSED.put(self.is_compressed.into()) | HAS_WORDS.put(has_words.into())) as u8
    }
}

/// The magic and the version keep their places in every later format.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    version: u8,
    checksum: U32,
    flags: u8,
}

pub(crate) const HEADER_BYTES: usize = size_of::<Header>();
const VERSION_AT: usize = core::mem::offset_of!(Header, version);
const CHECKED_FROM: usize = core::mem::offset_of!(Header, flags);

impl Version {
    /// The checksum of the flags and everything after them.
    fn checksum(self, blob: &[u8]) -> u32 {
        match self {
            Self::One => crc32fast::hash(&blob[CHECKED_FROM..]),
            Self::Two => hash(blob),
        }
    }
}

/// The checksum from version 2 on. A fast CRC would add 20 KB of tables and code to a loader.
fn hash(blob: &[u8]) -> u32 {
    xxhash_rust::xxh64::xxh64(&blob[CHECKED_FROM..], 0) as u32
}

/// Fills in the header, for which `blob` starts with room.
pub(super) fn seal(mut blob: Vec<u8>, label: Label) -> Result<Vec<u8>> {
    limits::INPUT_BYTES.check(blob.len())?;
    blob[CHECKED_FROM] = label.flags();
    let header = Header {
        magic: BLOB_MAGIC,
        version: label.version as u8,
        checksum: label.version.checksum(&blob).into(),
        flags: label.flags(),
    };
    blob[..HEADER_BYTES].copy_from_slice(header.as_bytes());
    Ok(blob)
}

/// Checks the header and the checksum.
pub(super) fn check(blob: &[u8]) -> Result<Label> {
    check_with(blob, |version| Ok(version.checksum(blob))).map_err(LoadError::into_error)
}

/// As [`check`], for a blob that has to hold SPIR-V.
pub(super) fn check_words(blob: &[u8]) -> Result<Label, LoadError> {
    let label = check_with(blob, |version| match version {
        Version::One => Err(Fault::NotFromSpirv),
        Version::Two => Ok(hash(blob)),
    })?;
    match label.content {
        Content::Words => Ok(label),
        Content::Nodes => Err(Fault::NotFromSpirv.into()),
    }
}

fn check_with(
    blob: &[u8],
    checksum: impl Fn(Version) -> Result<u32, Fault>,
) -> Result<Label, LoadError> {
    match Format::detect(blob) {
        Some(Format::Blob) => {}
        other => return Err(Fault::NoBlob(other).into()),
    }
    if let Some(&later) = blob.get(VERSION_AT)
        && later > Version::LATEST as u8
    {
        return Err(Fault::NewerVersion(later).into());
    }
    let (header, _) = Header::ref_from_prefix(blob).map_err(|_| Fault::NoHeader.at(blob.len()))?;
    if blob.len() > limits::MAX_INPUT_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let version = Version::of(header.version).ok_or(Fault::Checksum)?;
    if header.checksum != checksum(version)? {
        return Err(Fault::Checksum.into());
    }
    Label::of(version, header.flags).ok_or_else(|| Fault::Flags(header.flags).at(CHECKED_FROM))
}

/// Whether `bytes` start as a compressed blob of a known version. The checksum is not read.
#[cfg(feature = "archive-reader")]
pub(crate) fn is_compressed_blob(bytes: &[u8]) -> bool {
    let Ok((header, _)) = Header::ref_from_prefix(bytes) else {
        return false;
    };
    let label = Version::of(header.version).and_then(|version| Label::of(version, header.flags));
    header.magic == BLOB_MAGIC && label.is_some_and(|label| label.is_compressed)
}

/// What a blob holds.
#[cfg(feature = "archive")]
pub(crate) fn content(blob: &[u8]) -> Result<Content> {
    Ok(check(blob)?.content)
}

/// The body of a blob that is not compressed.
pub(super) fn body<E: Failure>(blob: &[u8]) -> Input<'_, E> {
    Input::at(blob, HEADER_BYTES)
}

/// Keeps what decompression needs between blobs.
#[derive(Default)]
pub(crate) struct Unpacker {
    #[cfg(feature = "zstd")]
    zstd: super::compression::Buffers,
}

impl Unpacker {
    /// Checks a blob, and gives bytes whose [`body`] is not compressed.
    pub(crate) fn open<'a>(&'a mut self, blob: &'a [u8]) -> Result<(Label, &'a [u8])> {
        let label = check(blob)?;
        Ok((label, self.unpack(label, blob)?))
    }

    /// Those bytes, for a blob that was checked.
    pub(super) fn unpack<'a>(&'a mut self, label: Label, blob: &'a [u8]) -> Result<&'a [u8]> {
        match label.is_compressed {
            false => Ok(blob),
            #[cfg(feature = "zstd")]
            true => self.zstd.decompress(blob),
            #[cfg(not(feature = "zstd"))]
            true => Err(Failure::of(Fault::Compressed)),
        }
    }
}
