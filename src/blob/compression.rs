//! A body under zstd.

use super::bytes::Output;
use super::envelope::{self, HEADER_BYTES, Label};
use crate::error::Result;
use crate::{frame, limits};
use alloc::vec::Vec;

const LEVEL: u8 = 19;

/// Compresses a blob with zstd. Every reader takes the result as it takes the blob.
///
/// A blob that would not shrink, or that is compressed already, comes back as it is.
///
/// ```
/// let blob = nirpack::spirv::to_blob(&std::fs::read("samples/debug-info.spv")?)?;
/// let small = nirpack::compress(&blob)?;
/// assert!(small.len() < blob.len());
/// assert_eq!(nirpack::spirv::from_blob(&small)?, nirpack::spirv::from_blob(&blob)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are no blob, are damaged, or come from a later format version.
pub fn compress(blob: &[u8]) -> Result<Vec<u8>> {
    let label = envelope::check(blob)?;
    if label.is_compressed {
        return Ok(blob.to_vec());
    }
    let body = &blob[HEADER_BYTES..];
    let least = body.len().div_ceil(limits::BLOB_RATIO.max);
    let stored = frame::Packer::default().pack(body, LEVEL, None, least)?;
    let mut output = Output::with_capacity(stored.len() + 32);
    output.bytes(&[0; HEADER_BYTES]);
    output.count(body.len());
    output.bytes(&stored);
    if output.position >= blob.len() {
        return Ok(blob.to_vec());
    }
    envelope::seal(
        output.finish(),
        Label {
            is_compressed: true,
            ..label
        },
    )
}

#[derive(Default)]
pub(super) struct Buffers {
    unpacker: frame::Unpacker,
    plain: Vec<u8>,
}

impl Buffers {
    /// The body, after room for a header.
    pub(super) fn decompress(&mut self, blob: &[u8]) -> Result<&[u8]> {
        let mut input = envelope::body::<crate::Error>(blob);
        let length = input.varint().map_err(|error| error.at(HEADER_BYTES))? as usize;
        limits::INPUT_BYTES.check(length.saturating_add(HEADER_BYTES))?;
        limits::BLOB_RATIO.check(length.div_ceil(input.remaining().max(1)))?;
        self.plain.clear();
        self.plain.resize(HEADER_BYTES + length, 0);
        let body = &mut self.plain[HEADER_BYTES..];
        self.unpacker.unpack(input.rest(), None, body, length)?;
        Ok(&self.plain)
    }
}
