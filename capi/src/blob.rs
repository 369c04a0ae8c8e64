//! SPIR-V to a blob, and back.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use crate::arguments::{bytes, output, outputs, required};
use crate::flags::{self, NIRPACK_KEEP_NAMES, NIRPACK_STRIP, NIRPACK_ZSTD, nirpack_flags};
use crate::owned::{nirpack_bytes, nirpack_words};
use crate::status::{Outcome, free, guard, nirpack_status};

/// Turns many blobs into SPIR-V with the same buffers. One thread at a time.
pub struct nirpack_decoder(nirpack::Decoder);

/// Packs `size` bytes of SPIR-V, of either byte order and at any alignment, into a blob. Unless it
/// is stripped, it comes back as the same words.
/// Flags: NIRPACK_STRIP, NIRPACK_KEEP_NAMES, NIRPACK_ZSTD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_spirv_to_blob(
    spirv: *const c_void,
    size: usize,
    flags: nirpack_flags,
    out_blob: Option<&mut MaybeUninit<nirpack_bytes>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_blob, "out_blob")?;
        // SAFETY: the contract covers an array and its size.
        *out = pack(unsafe { bytes(spirv, size, "spirv") }?, flags)?.into();
        Ok(())
    })
}

/// Turns a blob, compressed or not, into SPIR-V. It is safe on any bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_blob_to_spirv(
    blob: *const c_void,
    size: usize,
    out_words: Option<&mut MaybeUninit<nirpack_words>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_words, "out_words")?;
        // SAFETY: the contract covers an array and its size.
        *out = nirpack::spirv::from_blob(unsafe { bytes(blob, size, "blob") }?)?.into();
        Ok(())
    })
}

/// Makes a decoder.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_decoder_new(
    out_decoder: Option<&mut MaybeUninit<Option<Box<nirpack_decoder>>>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_decoder, "out_decoder")?;
        *out = Some(Box::new(nirpack_decoder(nirpack::Decoder::new())));
        Ok(())
    })
}

/// As nirpack_blob_to_spirv, but the decoder owns the words, which last until it is next used or
/// freed. It stays usable after an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_decoder_spirv(
    decoder: Option<&mut nirpack_decoder>,
    blob: *const c_void,
    size: usize,
    out_words: Option<&mut MaybeUninit<*const u32>>,
    out_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    guard(|| {
        let (data, count) = outputs((out_words, "out_words"), (out_count, "out_count"))?;
        // SAFETY: the contract covers an array and its size.
        let blob = unsafe { bytes(blob, size, "blob") }?;
        let words = required(decoder, "decoder")?.0.spirv(blob)?;
        (*data, *count) = (words.as_ptr(), words.len());
        Ok(())
    })
}

/// Frees a decoder and its words.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_decoder_free(decoder: Option<Box<nirpack_decoder>>) {
    free(decoder);
}

pub(crate) fn pack(spirv: &[u8], flags: nirpack_flags) -> Outcome<Vec<u8>> {
    let [strip, keep_names, zstd] =
        flags::split(flags, [NIRPACK_STRIP, NIRPACK_KEEP_NAMES, NIRPACK_ZSTD])?;
    let blob = match flags::strip(strip, keep_names)? {
        Some(strip) => nirpack::spirv::to_stripped_blob_with(spirv, strip)?,
        None => nirpack::spirv::to_blob(spirv)?,
    };
    Ok(if zstd {
        nirpack::compress(&blob)?
    } else {
        blob
    })
}
