//! The header, the checksum and compression.

use super::bytes::Input;
use crate::error::{Result, bail, error};
use crate::format::{BLOB_MAGIC, Format};
use crate::limits;
use alloc::vec::Vec;
use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

const VERSION: u8 = 1;
pub(super) const PLAIN: u8 = 0;
const COMPRESSED: u8 = 1;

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
    let Ok((header, _)) = Header::ref_from_prefix(blob) else {
        return Err(error!(Damaged, "the blob ends inside its header").at(blob.len()));
    };
    if header.version > VERSION {
        let version = header.version;
        bail!(
            NewerVersion,
            "the blob has format version {version}, from a newer nirpack; this one reads up to {VERSION}"
        );
    }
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
    zstd: compression::Buffers,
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

#[cfg(feature = "zstd")]
pub use compression::compress;

#[cfg(feature = "zstd")]
mod compression {
    use super::{COMPRESSED, HEADER_BYTES, check, seal};
    use crate::blob::bytes::{Input, Output};
    use crate::error::{Result, bail, error};
    use crate::limits;
    use alloc::vec::Vec;
    use zstd::zstd_safe::{self, CParameter, DCtx};

    const LEVEL: i32 = 19;
    /// Every frame starts with this, so it is not stored.
    const FRAME_MAGIC: [u8; 4] = zstd_safe::MAGICNUMBER.to_le_bytes();

    /// Compresses a blob with zstd. Every reader takes the result as it takes the blob.
    ///
    /// A blob that would not shrink, or that is compressed already, comes back as it is.
    ///
    /// ```
    /// let module = nirpack::spirv::import(&std::fs::read("samples/debug-info.spv")?)?;
    /// let blob = nirpack::encode(&module)?;
    /// let small = nirpack::compress(&blob)?;
    /// assert!(small.len() < blob.len());
    /// assert_eq!(nirpack::decode(&small)?, module);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the bytes are no blob, are damaged, or come from a later format version.
    pub fn compress(blob: &[u8]) -> Result<Vec<u8>> {
        if check(blob)? {
            return Ok(blob.to_vec());
        }
        let body = &blob[HEADER_BYTES..];
        let frame = zstd::bulk::Compressor::new(LEVEL).and_then(|mut compressor| {
            compressor.set_parameter(CParameter::ContentSizeFlag(false))?;
            compressor.compress(body)
        });
        let frame = frame.map_err(|cause| error!(Io, "zstd failed: {cause}"))?;
        let stored = &frame[FRAME_MAGIC.len()..];
        let mut output = Output::with_capacity(frame.len() + 32);
        output.bytes(&[0; HEADER_BYTES]);
        output.count(body.len());
        output.bytes(stored);
        if output.position >= blob.len() || check_ratio(body.len(), stored.len()).is_err() {
            return Ok(blob.to_vec());
        }
        seal(output.finish(), COMPRESSED)
    }

    fn check_ratio(plain: usize, stored: usize) -> Result<usize> {
        limits::COMPRESSION_RATIO.check(plain.div_ceil(stored.max(1)))
    }

    #[derive(Default)]
    pub(super) struct Buffers {
        context: Option<DCtx<'static>>,
        frame: Vec<u8>,
        plain: Vec<u8>,
    }

    impl Buffers {
        /// The body, after room for a header.
        pub(super) fn decompress(&mut self, blob: &[u8]) -> Result<&[u8]> {
            let mut input = Input {
                bytes: blob,
                position: HEADER_BYTES,
            };
            let length = input.varint().map_err(|error| error.at(HEADER_BYTES))? as usize;
            limits::INPUT_BYTES.check(length.saturating_add(HEADER_BYTES))?;
            check_ratio(length, input.remaining())?;
            self.frame.clear();
            self.frame.extend_from_slice(&FRAME_MAGIC);
            self.frame.extend_from_slice(&blob[input.position..]);
            self.plain.clear();
            self.plain.resize(HEADER_BYTES + length, 0);
            let context = self.context.get_or_insert_with(DCtx::create);
            match context.decompress(&mut self.plain[HEADER_BYTES..], &self.frame) {
                Ok(written) if written == length => Ok(&self.plain),
                Ok(written) => bail!(
                    Malformed,
                    "the compressed body has {written} bytes, not the stated {length}"
                ),
                Err(code) => bail!(
                    Malformed,
                    "the compressed body is broken: {}",
                    zstd_safe::get_error_name(code)
                ),
            }
        }
    }
}
