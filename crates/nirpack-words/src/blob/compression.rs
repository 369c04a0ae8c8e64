//! A body that is compressed with zstd: its plain length as a varint, and then one frame.

use super::envelope::{self, BlobKind};
use crate::error::Result;
#[cfg(feature = "zstd")]
use {
    super::{bytes::Output, envelope::HEADER_BYTES, frame},
    crate::limits,
    alloc::vec::Vec,
};

#[cfg(feature = "zstd")]
const LEVEL: u8 = 19;

/// Compresses a blob with zstd. Every reader takes the result as it takes the blob.
///
/// A blob that would not shrink, or that is compressed already, comes back as it is.
///
/// ```
/// # std::env::set_current_dir("../..")?;
/// let blob = nirpack_words::to_blob(&std::fs::read("samples/debug-info.spv")?)?;
/// let small = nirpack_words::compress(&blob)?;
/// assert!(small.len() < blob.len());
/// assert_eq!(nirpack_words::Loader::new().spirv(&small)?[0], 0x0723_0203);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are no blob, are damaged, or come from a later format version.
#[cfg(feature = "zstd")]
pub fn compress(blob: &[u8]) -> Result<Vec<u8>> {
    let kind = envelope::check(blob)?;
    if kind.is_compressed {
        return Ok(blob.to_vec());
    }
    let body = &blob[HEADER_BYTES..];
    // Readers refuse a body that expands further than this, so a shorter frame is padded.
    let least = body.len().div_ceil(limits::BLOB_RATIO.max);
    let stored = frame::FrameWriter::default().pack(body, LEVEL, None, least)?;
    let mut output = Output::with_capacity(stored.len() + 32);
    output.bytes(&[0; HEADER_BYTES]);
    output.count(body.len());
    output.bytes(&stored);
    if output.position >= blob.len() {
        return Ok(blob.to_vec());
    }
    envelope::seal(
        output.finish(),
        BlobKind {
            is_compressed: true,
            ..kind
        },
    )
}

/// Undoes `compress`, and keeps its buffers from one blob to the next.
#[derive(Default)]
pub struct Decompressor {
    #[cfg(feature = "zstd")]
    frames: frame::FrameReader,
    #[cfg(feature = "zstd")]
    plain: Vec<u8>,
}

impl Decompressor {
    /// Checks a blob, and gives bytes whose [body](envelope::body) is not compressed.
    #[cfg(feature = "internal")]
    pub fn open<'a>(&'a mut self, blob: &'a [u8]) -> Result<(BlobKind, &'a [u8])> {
        let kind = envelope::check(blob)?;
        Ok((kind, self.plain(kind, blob)?))
    }

    /// Checks a blob that has to hold SPIR-V, and gives such bytes.
    pub fn open_words<'a>(&'a mut self, blob: &'a [u8]) -> Result<&'a [u8]> {
        self.plain(
            envelope::check_words(blob).map_err(super::fault::into_error)?,
            blob,
        )
    }

    fn plain<'a>(&'a mut self, kind: BlobKind, blob: &'a [u8]) -> Result<&'a [u8]> {
        match kind.is_compressed {
            false => Ok(blob),
            #[cfg(feature = "zstd")]
            true => self.decompress(blob),
            #[cfg(not(feature = "zstd"))]
            true => Err(super::fault::into_error(
                super::fault::BlobFault::Compressed.into(),
            )),
        }
    }

    /// The body, after room for a header.
    #[cfg(feature = "zstd")]
    fn decompress(&mut self, blob: &[u8]) -> Result<&[u8]> {
        let mut input = envelope::body::<crate::Error>(blob);
        let length = input.varint().map_err(|error| error.at(HEADER_BYTES))? as usize;
        limits::INPUT_BYTES.check(length.saturating_add(HEADER_BYTES))?;
        limits::BLOB_RATIO.check(length.div_ceil(input.remaining().max(1)))?;
        self.plain.clear();
        self.plain.resize(HEADER_BYTES + length, 0);
        let body = &mut self.plain[HEADER_BYTES..];
        self.frames.unpack(input.rest(), None, body, length)?;
        Ok(&self.plain)
    }
}
