//! A body under zstd.

use super::bytes::Output;
use super::envelope::{self, HEADER_BYTES, Label};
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
    // What would shrink past the limit is padded to it.
    if let Some(lacking @ 1..) = body
        .len()
        .div_ceil(limits::BLOB_RATIO.max)
        .checked_sub(stored.len())
    {
        output.bytes(&zstd_safe::MAGIC_SKIPPABLE_START.to_le_bytes());
        output.bytes(&(lacking as u32).to_le_bytes());
        output.bytes(&alloc::vec![0; lacking]);
    }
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
    context: Option<DCtx<'static>>,
    frame: Vec<u8>,
    plain: Vec<u8>,
}

impl Buffers {
    /// The body, after room for a header.
    pub(super) fn decompress(&mut self, blob: &[u8]) -> Result<&[u8]> {
        let mut input = envelope::body::<crate::Error>(blob);
        let length = input.varint().map_err(|error| error.at(HEADER_BYTES))? as usize;
        limits::INPUT_BYTES.check(length.saturating_add(HEADER_BYTES))?;
        limits::BLOB_RATIO.check(length.div_ceil(input.remaining().max(1)))?;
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
