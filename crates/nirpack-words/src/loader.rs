//! From a blob straight to SPIR-V, with no IR in between.

use crate::blob::compression::Decompressor;
use crate::blob::envelope::{self, BlobKind, Content};
use crate::blob::fault::{BlobFault, LoadError};
use crate::body::{self, Body, WordBuffers};
use crate::error::Result;
use crate::limits::MAX_INPUT_BYTES;
use core::fmt;

/// Turns blobs that were packed from SPIR-V, stripped or not, back into SPIR-V. It is all that an
/// engine needs at run time, and it is safe on any bytes.
///
/// It keeps its buffers from one blob to the next. Once they have grown, it allocates nothing.
///
/// ```
/// # std::env::set_current_dir("../..")?;
/// let spirv = std::fs::read("samples/lighting.spv")?;
/// let blob = nirpack_words::to_blob(&spirv)?;
///
/// let mut loader = nirpack_words::Loader::new();
/// let words: &[u32] = loader.spirv(&blob)?;
/// assert_eq!(bytemuck::cast_slice::<u32, u8>(words), spirv);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Loader {
    decompressor: Decompressor,
    buffers: WordBuffers,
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
    /// `nirpack::encode` and of version 1 do, is
    /// [`Unsupported`](crate::ErrorKind::Unsupported): `nirpack::spirv::from_blob` reads it. The loader stays
    /// usable.
    pub fn spirv(&mut self, blob: &[u8]) -> Result<&[u32]> {
        Ok(self.spirv_mut(blob)?)
    }

    /// As [`Loader::spirv`], but you may change the words, as at the offsets that reflection gives. The next
    /// call is not affected.
    ///
    /// # Errors
    ///
    /// As [`Loader::spirv`].
    pub fn spirv_mut(&mut self, blob: &[u8]) -> Result<&mut [u32]> {
        self.buffers.load(self.decompressor.open_words(blob)?)
    }

    /// The buffers that [`Loader::spirv_into`] needs for a blob. It reads only the header, and leaves the
    /// checksum to that call. Even for a damaged blob, the sizes are in proportion to its length.
    ///
    /// # Errors
    ///
    /// As [`Loader::spirv_into`], for the faults that show in a blob's header.
    pub fn sizes(blob: &[u8]) -> Result<LoadSizes, LoadError> {
        let is_plain = envelope::stated_kind(blob) == Some(BlobKind::new(Content::Words));
        let body = match is_plain.then(|| Body::open(envelope::body(blob))) {
            Some(Ok(body)) if blob.len() <= MAX_INPUT_BYTES => body,
            // The whole check tells damage from other faults.
            _ => open_plain(blob)?,
        };
        Ok(LoadSizes {
            words: body.words(),
            scratch: body.scratch_words(),
        })
    }

    /// As [`Loader::spirv`], wholly in the caller's buffers, which may hold anything. It gives the
    /// start of `words`, and leaves the rest alone.
    ///
    /// ```
    /// use nirpack_words::Loader;
    ///
    /// # std::env::set_current_dir("../..")?;
    /// # let blob = nirpack_words::to_blob(&std::fs::read("samples/tiny.spv")?)?;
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
        body::prepare(scratch);
        let end = body.words().min(words.len());
        Ok(body.read(&mut words[..end], scratch)?)
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader").finish_non_exhaustive()
    }
}

fn open_plain(blob: &[u8]) -> Result<Body<'_>, LoadError> {
    match envelope::check_words(blob)?.is_compressed {
        true => Err(BlobFault::Compressed.into()),
        false => Body::open(envelope::body(blob)),
    }
}
