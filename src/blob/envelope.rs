//! The header and the checksum.

use super::bytes::Input;
use crate::error::{Result, bail, error};
use crate::format::{BLOB_MAGIC, Format};
use crate::limits;
use alloc::vec::Vec;
use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

const VERSION: u8 = 1;
pub(super) const PLAIN: u8 = 0;
pub(super) const COMPRESSED: u8 = 1;

/// The magic and the version keep their places in every later format.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    version: u8,
    /// The CRC-32 of the flags and everything after them.
    checksum: U32,
    flags: u8,
}

pub(super) const HEADER_BYTES: usize = size_of::<Header>();
const VERSION_AT: usize = core::mem::offset_of!(Header, version);
const CHECKED_FROM: usize = core::mem::offset_of!(Header, flags);

/// Fills in the header, for which `blob` starts with room.
pub(super) fn seal(mut blob: Vec<u8>, flags: u8) -> Result<Vec<u8>> {
    limits::INPUT_BYTES.check(blob.len())?;
    blob[CHECKED_FROM] = flags;
    let checksum = crc32fast::hash(&blob[CHECKED_FROM..]).into();
    let header = Header {
        magic: BLOB_MAGIC,
        version: VERSION,
        checksum,
        flags,
    };
    blob[..HEADER_BYTES].copy_from_slice(header.as_bytes());
    Ok(blob)
}

/// Checks the header and the checksum, and gives whether the body is compressed.
pub(super) fn check(blob: &[u8]) -> Result<bool> {
    match Format::detect(blob) {
        Some(Format::Blob) => {}
        Some(other) => bail!(WrongFormat, "{other}, not a nirpack blob"),
        None => bail!(WrongFormat, "not a nirpack blob"),
    }
    if let Some(version) = blob.get(VERSION_AT).filter(|&&version| version > VERSION) {
        bail!(
            NewerVersion,
            "the blob has format version {version}, from a newer nirpack; this one reads up to {VERSION}"
        );
    }
    let Ok((header, _)) = Header::ref_from_prefix(blob) else {
        return Err(error!(Damaged, "the blob ends inside its header").at(blob.len()));
    };
    limits::INPUT_BYTES.check(blob.len())?;
    if header.version == 0 || header.checksum != crc32fast::hash(&blob[CHECKED_FROM..]) {
        bail!(
            Damaged,
            "the blob is damaged or cut short: its checksum does not match"
        );
    }
    match header.flags {
        PLAIN | COMPRESSED => Ok(header.flags == COMPRESSED),
        flags => Err(error!(Malformed, "unknown flags {flags:#x}").at(CHECKED_FROM)),
    }
}

/// Keeps what decompression needs between blobs.
#[derive(Default)]
pub(super) struct Unpacker {
    #[cfg(feature = "zstd")]
    zstd: super::compression::Buffers,
}

impl Unpacker {
    /// The body of a blob. Offsets count as in the uncompressed blob.
    pub(super) fn open<'a>(&'a mut self, blob: &'a [u8]) -> Result<Input<'a>> {
        if !check(blob)? {
            return Ok(Input {
                bytes: blob,
                position: HEADER_BYTES,
            });
        }
        #[cfg(feature = "zstd")]
        return Ok(Input {
            bytes: self.zstd.decompress(blob)?,
            position: HEADER_BYTES,
        });
        #[cfg(not(feature = "zstd"))]
        bail!(
            Unsupported,
            "the blob is compressed, and this build lacks the `zstd` feature"
        )
    }
}
