//! A blob's header, which says what its body is and holds its checksum.
//!
//! | Offset | Size | Field |
//! |---|---|---|
//! | 0 | 4 | The magic number |
//! | 4 | 1 | The version. It and the magic keep their places in every later format. |
//! | 5 | 4 | The checksum of all that follows |
//! | 9 | 1 | Flags |

use super::bytes::Input;
use super::fault::{BlobFault, Failure, LoadError};
use super::field::Field;
use crate::error::Result;
use crate::format::{BLOB_MAGIC, Format, LATEST_BLOB_VERSION};
use crate::limits;
use alloc::vec::Vec;

const VERSION_AT: usize = BLOB_MAGIC.len();
const CHECKSUM_AT: usize = VERSION_AT + 1;
const FLAGS_AT: usize = CHECKSUM_AT + 4;
pub const HEADER_BYTES: usize = FLAGS_AT + 1;

const IS_COMPRESSED: Field = Field::first(1);
const HAS_WORDS: Field = IS_COMPRESSED.then(1);

/// A format version. Every reader of a body is told it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One = 1,
    Two = 2,
    /// Only the body of nodes has it.
    Three = 3,
}

impl Version {
    fn of(byte: u8) -> Option<Self> {
        match byte {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            3 => Some(Self::Three),
            _ => None,
        }
    }
}

/// What a blob's body holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// The IR's nodes, from `encode`.
    Nodes,
    /// SPIR-V's words, from `to_blob`. Only version 2 has them.
    Words,
}

/// What the header says of the body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BlobKind {
    pub version: Version,
    pub content: Content,
    pub is_compressed: bool,
}

impl BlobKind {
    /// That of an uncompressed blob of version 2.
    pub const fn new(content: Content) -> Self {
        Self {
            version: Version::Two,
            content,
            is_compressed: false,
        }
    }

    /// `None` if a flag is set that the version lacks.
    fn of(version: Version, flags: u8) -> Option<Self> {
        let kind = Self {
            version,
            content: match (version, HAS_WORDS.get(flags.into())) {
                (Version::Two, 1) => Content::Words,
                _ => Content::Nodes,
            },
            is_compressed: IS_COMPRESSED.get(flags.into()) == 1,
        };
        (kind.flags() == flags).then_some(kind)
    }

    fn flags(self) -> u8 {
        let has_words = self.content == Content::Words;
        (IS_COMPRESSED.put(self.is_compressed.into()) | HAS_WORDS.put(has_words.into())) as u8
    }
}

/// The checksum from version 2 on. A fast CRC would add 20 KB of tables and code to a loader.
fn hash(blob: &[u8]) -> u32 {
    xxhash_rust::xxh64::xxh64(&blob[FLAGS_AT..], 0) as u32
}

/// The checksum of any version. Only the features that can meet a blob of version 1 have a CRC.
fn checksum(version: Version, blob: &[u8]) -> u32 {
    match version {
        #[cfg(any(feature = "zstd", feature = "internal"))]
        Version::One => crc32fast::hash(&blob[FLAGS_AT..]),
        _ => hash(blob),
    }
}

/// Fills in the header, for which `blob` starts with room.
pub fn seal(mut blob: Vec<u8>, kind: BlobKind) -> Result<Vec<u8>> {
    limits::INPUT_BYTES.check(blob.len())?;
    blob[..VERSION_AT].copy_from_slice(&BLOB_MAGIC);
    blob[VERSION_AT] = kind.version as u8;
    blob[FLAGS_AT] = kind.flags();
    let sum = checksum(kind.version, &blob);
    blob[CHECKSUM_AT..FLAGS_AT].copy_from_slice(&sum.to_le_bytes());
    Ok(blob)
}

/// Checks the header and the checksum.
#[cfg(any(feature = "zstd", feature = "internal"))]
pub fn check(blob: &[u8]) -> Result<BlobKind> {
    check_with(blob, |version| Ok(checksum(version, blob))).map_err(super::fault::into_error)
}

/// Checks the header and the checksum of a blob that has to hold SPIR-V. It links no CRC.
pub fn check_words(blob: &[u8]) -> Result<BlobKind, LoadError> {
    let kind = check_with(blob, |version| match version {
        Version::One => Err(BlobFault::NotFromSpirv),
        _ => Ok(hash(blob)),
    })?;
    match kind.content {
        Content::Words => Ok(kind),
        Content::Nodes => Err(BlobFault::NotFromSpirv.into()),
    }
}

fn check_with(
    blob: &[u8],
    checksum: impl Fn(Version) -> Result<u32, BlobFault>,
) -> Result<BlobKind, LoadError> {
    match Format::detect(blob) {
        Some(Format::Blob) => {}
        other => return Err(BlobFault::NoBlob(other).into()),
    }
    // First, since a later version may lay out the rest of its header otherwise.
    if let Some(&later) = blob.get(VERSION_AT)
        && later > LATEST_BLOB_VERSION
    {
        return Err(BlobFault::NewerVersion(later).into());
    }
    let header: &[u8; HEADER_BYTES] = blob
        .first_chunk()
        .ok_or(BlobFault::NoHeader.at(blob.len()))?;
    if blob.len() > limits::MAX_INPUT_BYTES {
        return Err(BlobFault::TooLarge.into());
    }
    let version = Version::of(header[VERSION_AT]).ok_or(BlobFault::Checksum)?;
    if header[CHECKSUM_AT..FLAGS_AT] != checksum(version)?.to_le_bytes() {
        return Err(BlobFault::Checksum.into());
    }
    let flags = header[FLAGS_AT];
    BlobKind::of(version, flags).ok_or_else(|| BlobFault::Flags(flags).at(FLAGS_AT))
}

/// Whether `bytes` start as a compressed blob of a known version. The checksum is not read.
pub fn is_compressed_blob(bytes: &[u8]) -> bool {
    stated_kind(bytes).is_some_and(|kind| kind.is_compressed)
}

/// What the header says, if `bytes` start as a blob of a known version. The checksum is not read.
pub(crate) fn stated_kind(bytes: &[u8]) -> Option<BlobKind> {
    let header: &[u8; HEADER_BYTES] = bytes.first_chunk()?;
    let version = Version::of(header[VERSION_AT]).filter(|_| header.starts_with(&BLOB_MAGIC))?;
    BlobKind::of(version, header[FLAGS_AT])
}

/// The body of a blob that is not compressed.
pub fn body<E: Failure>(blob: &[u8]) -> Input<'_, E> {
    Input::at(blob, HEADER_BYTES)
}
