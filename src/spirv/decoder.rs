//! Reads a blob of either content. One that holds SPIR-V becomes IR by import, and one that holds IR
//! becomes SPIR-V by export.

use crate::blob::envelope::Content;
use crate::blob::nodes;
use crate::error::Result;
use crate::ir::Module;
use core::fmt;
use nirpack_words::internal::WordBuffers;
use nirpack_words::internal::compression::Decompressor;

/// Reads a blob, compressed or not. It is safe on any bytes.
///
/// ```
/// let error = nirpack::decode(b"#version 450").unwrap_err();
/// assert_eq!(error.kind(), nirpack::ErrorKind::WrongFormat);
/// ```
///
/// # Errors
///
/// If the bytes are no blob, are damaged, malformed or past a limit, or come from a later format
/// version; or they hold SPIR-V that import refuses. A compressed blob needs the `zstd` feature.
pub fn decode(blob: &[u8]) -> Result<Module> {
    let mut decoder = Decoder::new();
    decoder.decode(blob)?;
    Ok(decoder.nodes.module)
}

/// Turns any blob into SPIR-V words, ready for `vkCreateShaderModule`. To load many, reuse a
/// [`Loader`](crate::Loader) or a [`Decoder`].
///
/// ```
/// # let blob = nirpack::spirv::to_blob(&std::fs::read("samples/tiny.spv")?)?;
/// let words = nirpack::spirv::from_blob(&blob)?;
/// assert_eq!(words[0], 0x0723_0203);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are no blob, are damaged, malformed or past a limit, or come from a later format
/// version. For a blob that holds IR, also as [`export`](crate::spirv::export).
#[cfg(feature = "spirv")]
pub fn from_blob(blob: &[u8]) -> Result<alloc::vec::Vec<u32>> {
    // As `Decoder::spirv`, but it makes only the buffers that this blob needs.
    let mut decompressor = Decompressor::default();
    let (kind, blob) = decompressor.open(blob)?;
    if kind.content == Content::Nodes {
        return super::export::export(nodes::Buffers::default().read(kind.version, blob)?);
    }
    let mut buffers = WordBuffers::default();
    let count = buffers.load(blob)?.len();
    let mut words = buffers.words;
    words.truncate(count);
    Ok(words)
}

/// Reads many blobs with the same buffers. Once they have grown, it allocates nothing to give a blob
/// from [`encode`](crate::encode) as IR, or one that was packed from SPIR-V as SPIR-V.
///
/// ```
/// # let blobs = [nirpack::spirv::to_blob(&std::fs::read("samples/tiny.spv")?)?];
/// let mut decoder = nirpack::Decoder::new();
/// for blob in &blobs {
///     let words: &[u32] = decoder.spirv(blob)?;
///     assert_eq!(words[0], 0x0723_0203);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Decoder {
    decompressor: Decompressor,
    pub(crate) buffers: WordBuffers,
    nodes: nodes::Buffers,
}

impl Decoder {
    /// A decoder with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`decode`], but the module lasts only until the next call.
    ///
    /// # Errors
    ///
    /// As [`decode`]. The decoder stays usable.
    pub fn decode(&mut self, blob: &[u8]) -> Result<&Module> {
        let (kind, blob) = self.decompressor.open(blob)?;
        if kind.content == Content::Nodes {
            return self.nodes.read(kind.version, blob);
        }
        let imported = super::import::import(self.buffers.load(blob)?);
        self.nodes.module = imported.map_err(|error| error.within("in the blob's SPIR-V"))?;
        Ok(&self.nodes.module)
    }

    /// As [`from_blob`], but the words last only until the next call.
    ///
    /// # Errors
    ///
    /// As [`from_blob`]. The decoder stays usable.
    #[cfg(feature = "spirv")]
    pub fn spirv(&mut self, blob: &[u8]) -> Result<&[u32]> {
        Ok(self.spirv_mut(blob)?)
    }

    #[cfg(feature = "spirv")]
    pub(crate) fn spirv_mut(&mut self, blob: &[u8]) -> Result<&mut [u32]> {
        let (kind, blob) = self.decompressor.open(blob)?;
        let buffers = &mut self.buffers;
        if kind.content == Content::Words {
            return buffers.load(blob);
        }
        buffers.words = super::export::export(self.nodes.read(kind.version, blob)?)?;
        Ok(&mut buffers.words)
    }

    /// As [`Loader::spirv`](crate::Loader::spirv): only for a blob that was packed from SPIR-V.
    #[cfg(feature = "archive")]
    pub(crate) fn load(&mut self, blob: &[u8]) -> Result<&[u32]> {
        Ok(self.buffers.load(self.decompressor.open_words(blob)?)?)
    }

    /// Checks that a blob gives back what it holds, whether that is IR or SPIR-V.
    #[cfg(all(feature = "archive", feature = "cache"))]
    pub(crate) fn check(&mut self, blob: &[u8]) -> Result<()> {
        let (kind, blob) = self.decompressor.open(blob)?;
        match kind.content {
            Content::Nodes => self.nodes.read(kind.version, blob).map(drop),
            Content::Words => self.buffers.load(blob).map(drop),
        }
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}
