//! From a blob straight to SPIR-V, with no IR in between.

use super::envelope::{self, Unpacker};
use super::fault::{Fault, LoadError};
use super::words::{self, Body};
use crate::error::Result;
use alloc::vec::Vec;
use core::fmt;

/// Turns blobs that were packed from SPIR-V, stripped or not, back into SPIR-V. It is all that an
/// engine needs at run time, and it is safe on any bytes.
///
/// It keeps its buffers from one blob to the next. Once they have grown, it allocates nothing.
///
/// ```
/// let spirv = std::fs::read("samples/lighting.spv")?;
/// let blob = nirpack::spirv::to_blob(&spirv)?;
///
/// let mut loader = nirpack::Loader::new();
/// let words: &[u32] = loader.spirv(&blob)?;
/// assert_eq!(bytemuck::cast_slice::<u32, u8>(words), spirv);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Loader {
    pub(crate) unpacker: Unpacker,
    pub(crate) buffers: Buffers,
}

/// The lengths, in 32-bit words, of the buffers that [`Loader::spirv_into`] needs for one blob.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadSizes {
    /// The length of the SPIR-V.
    pub words: usize,
    /// The working memory: about 10,000 words, and two more for each result in the module.
    pub scratch: usize,
}

impl Loader {
    /// A loader with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// The words that the blob was packed from. They last until the next call.
    ///
    /// # Errors
    ///
    /// If the bytes are no blob, are damaged, malformed or past a limit, or come from a later format
    /// version. A compressed blob needs the `zstd` feature. A blob that holds IR, as those from
    /// [`encode`](crate::encode) and of version 1 do, is
    /// [`Unsupported`](crate::ErrorKind::Unsupported): `spirv::from_blob` reads it. The loader stays
    /// usable.
    pub fn spirv(&mut self, blob: &[u8]) -> Result<&[u32]> {
        let label = envelope::check_words(blob).map_err(LoadError::into_error)?;
        self.buffers.load(self.unpacker.unpack(label, blob)?)
    }

    /// The buffers that [`Loader::spirv_into`] needs for a blob.
    ///
    /// # Errors
    ///
    /// As [`Loader::spirv_into`], for the faults that show in a blob's header or checksum.
    pub fn sizes(blob: &[u8]) -> Result<LoadSizes, LoadError> {
        open_plain(blob).map(|body| sizes(&body))
    }

    /// As [`Loader::spirv`], wholly in the caller's buffers, which may hold anything. It gives the
    /// start of `words`, and leaves the rest alone.
    ///
    /// ```
    /// use nirpack::Loader;
    ///
    /// # let blob = nirpack::spirv::to_blob(&std::fs::read("samples/tiny.spv")?)?;
    /// let sizes = Loader::sizes(&blob)?;
    /// let (mut words, mut scratch) = (vec![0; sizes.words], vec![0; sizes.scratch]);
    /// assert_eq!(Loader::spirv_into(&blob, &mut words, &mut scratch)?.len(), 102);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Loader::spirv`]; or the blob is compressed, or a buffer is shorter than
    /// [`Loader::sizes`] says.
    pub fn spirv_into<'a>(
        blob: &[u8],
        words: &'a mut [u32],
        scratch: &mut [u32],
    ) -> Result<&'a [u32], LoadError> {
        let body = open_plain(blob)?;
        words::prepare(scratch);
        let end = body.words().min(words.len());
        body.read(&mut words[..end], scratch)
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader").finish_non_exhaustive()
    }
}

fn open_plain(blob: &[u8]) -> Result<Body<'_>, LoadError> {
    match envelope::check_words(blob)?.is_compressed {
        true => Err(Fault::Compressed.into()),
        false => Body::open(envelope::body(blob)),
    }
}

fn sizes(body: &Body<'_>) -> LoadSizes {
    LoadSizes {
        words: body.words(),
        scratch: body.scratch_words(),
    }
}

#[derive(Default)]
pub(crate) struct Buffers {
    pub(crate) words: Vec<u32>,
    /// It is prepared, unless it is empty.
    scratch: Vec<u32>,
}

impl Buffers {
    /// The words of a blob that was checked, holds SPIR-V and is not compressed.
    pub(crate) fn load(&mut self, blob: &[u8]) -> Result<&[u32]> {
        let body = Body::open(envelope::body(blob)).map_err(LoadError::into_error)?;
        let sizes = sizes(&body);
        if self.words.len() < sizes.words + words::SLACK {
            self.words = alloc::vec![0; (sizes.words + words::SLACK).max(2 * self.words.len())];
        }
        if self.scratch.len() < sizes.scratch {
            self.scratch = alloc::vec![0; sizes.scratch.max(2 * self.scratch.len())];
            words::prepare(&mut self.scratch);
        }
        body.read(&mut self.words, &mut self.scratch)
            .map_err(LoadError::into_error)
    }
}
