//! Reads a blob of either content. One that holds SPIR-V becomes IR by import, and one that holds IR
//! becomes SPIR-V by export.

use crate::blob::envelope::Content;
use crate::blob::nodes;
use crate::error::Result;
use crate::{Loader, Module, spirv};
use core::fmt;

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
    pub(crate) loader: Loader,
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
        let (label, blob) = self.loader.unpacker.open(blob)?;
        if label.content == Content::Nodes {
            return self.nodes.read(label.version, blob);
        }
        let imported = spirv::import_words(self.loader.buffers.load(blob)?);
        self.nodes.module = imported.map_err(|error| error.within("in the blob's SPIR-V"))?;
        Ok(&self.nodes.module)
    }

    /// As [`spirv::from_blob`], but the words last only until the next call.
    ///
    /// # Errors
    ///
    /// As [`spirv::from_blob`]. The decoder stays usable.
    #[cfg(feature = "spirv")]
    pub fn spirv(&mut self, blob: &[u8]) -> Result<&[u32]> {
        let ((label, blob), buffers) = (self.loader.unpacker.open(blob)?, &mut self.loader.buffers);
        if label.content == Content::Words {
            return buffers.load(blob);
        }
        buffers.words = spirv::export(self.nodes.read(label.version, blob)?)?;
        Ok(&buffers.words)
    }

    /// Checks that a blob gives back what it holds, whether that is IR or SPIR-V.
    #[cfg(feature = "archive")]
    pub(crate) fn check(&mut self, blob: &[u8]) -> Result<()> {
        let (label, blob) = self.loader.unpacker.open(blob)?;
        match label.content {
            Content::Nodes => self.nodes.read(label.version, blob).map(drop),
            Content::Words => self.loader.buffers.load(blob).map(drop),
        }
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}
