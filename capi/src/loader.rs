//! A blob to SPIR-V, in the caller's memory. Nothing here allocates, even to fail.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use nirpack::{ErrorKind, LoadError, Loader};

use crate::arguments::{array, bytes, output, outputs};
use crate::status::{NIRPACK_ERROR_SHORT_BUFFER, Report, guard, nirpack_status};

/// Gives the lengths, in 32-bit words, of the two buffers that nirpack_loader_spirv needs for a
/// blob. That of the scratch is about 10,000, and two more for each result in the module.
/// It reads only the header: nirpack_loader_spirv finds damage in the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_loader_sizes(
    blob: *const c_void,
    size: usize,
    out_word_count: Option<&mut MaybeUninit<usize>>,
    out_scratch_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    guard(|| {
        let (words, scratch) = outputs(
            (out_word_count, "out_word_count"),
            (out_scratch_count, "out_scratch_count"),
        )?;
        // SAFETY: the contract covers an array and its size.
        let sizes = Loader::sizes(unsafe { bytes(blob, size, "blob") }?)?;
        (*words, *scratch) = (sizes.words, sizes.scratch);
        Ok(())
    })
}

/// Writes a blob's SPIR-V to the start of `words`, and allocates nothing. The two buffers may hold
/// anything, and may be longer than nirpack_loader_sizes says. It is safe on any bytes. A blob that
/// is compressed, holds IR or has version 1 is NIRPACK_ERROR_UNSUPPORTED: see nirpack_blob_to_spirv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_loader_spirv(
    blob: *const c_void,
    size: usize,
    words: *mut u32,
    word_count: usize,
    scratch: *mut u32,
    scratch_count: usize,
    out_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_count, "out_count")?;
        let words = array(words, word_count, "words")?;
        let scratch = array(scratch, scratch_count, "scratch")?;
        // SAFETY: the contract covers arrays and their sizes, and keeps them apart.
        let (blob, words, scratch) =
            unsafe { (bytes(blob, size, "blob")?, &mut *words, &mut *scratch) };
        *out = Loader::spirv_into(blob, words, scratch)?.len();
        Ok(())
    })
}

impl From<LoadError> for Report {
    fn from(error: LoadError) -> Self {
        match error.kind() {
            ErrorKind::Invalid => Self::new(
                NIRPACK_ERROR_SHORT_BUFFER,
                "`words` or `scratch` is shorter than nirpack_loader_sizes asks for",
            ),
            kind => Self::of_kind(kind, error),
        }
    }
}
