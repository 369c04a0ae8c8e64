//! Modules and SPIR-V in an archive.
//!
//! Invariant: [`Archive::get_spirv`] gives back every shader that [`ArchiveBuilder::add_spirv`] took,
//! whether or not import understood it.

use alloc::vec::Vec;

use super::{Archive, ArchiveBuilder, EntryId, EntryKind};
use crate::error::{Error, Result, error};
use crate::format::SPIRV_MAGIC;
use crate::{Module, decode, encode, spirv};

const SPIRV_HEADER_LEN: usize = 20;

impl Archive<'_> {
    /// The module with a key or name.
    ///
    /// # Errors
    ///
    /// As for [`Archive::get`]; or the entry is not a module, or is SPIR-V that import refuses.
    pub fn get_module<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Module>> {
        self.look_up(&id.into(), |plain| match plain.kind {
            EntryKind::RawSpirv => spirv::import(plain.bytes),
            _ => decode(plain.bytes),
        })
    }

    /// The shader with a key or name, as the words that `vkCreateShaderModule` takes.
    ///
    /// ```
    /// use nirpack::store::{Archive, ArchiveBuilder};
    ///
    /// let mut builder = ArchiveBuilder::new();
    /// builder.strip(true).add_spirv("lighting", &std::fs::read("samples/lighting.spv")?)?;
    /// let archive = Archive::from_bytes(builder.to_bytes()?)?;
    ///
    /// let words = archive.get_spirv("lighting")?.expect("it was added");
    /// assert_eq!(words[0], 0x0723_0203);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Archive::get`]; or the entry is not a shader, or has ops that SPIR-V lacks.
    pub fn get_spirv<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Vec<u32>>> {
        self.look_up(&id.into(), |plain| match plain.kind {
            EntryKind::RawSpirv => raw_words(plain.bytes),
            _ => plain.decoder.spirv(plain.bytes).map(Vec::from),
        })
    }
}

impl ArchiveBuilder {
    /// Adds a module under a key or name.
    ///
    /// # Errors
    ///
    /// As for [`encode`] and [`ArchiveBuilder::add_bytes`].
    pub fn add_module<'i>(&mut self, id: impl Into<EntryId<'i>>, module: &Module) -> Result<()> {
        let blob = match self.strip {
            true => self.to_blob(module.clone())?,
            false => encode(module)?,
        };
        self.add(&id.into(), EntryKind::Module, &blob)
    }

    /// Imports SPIR-V and adds it under a key or name. If import refuses it, it is stored as it is,
    /// unstripped, and the refusal is given back as a warning.
    ///
    /// # Errors
    ///
    /// [`WrongFormat`](crate::ErrorKind::WrongFormat) if `bytes` lacks a SPIR-V header or is not
    /// whole words, or as for [`ArchiveBuilder::add_bytes`].
    pub fn add_spirv<'i>(
        &mut self,
        id: impl Into<EntryId<'i>>,
        bytes: &[u8],
    ) -> Result<Option<Error>> {
        byte_order(bytes)?;
        match spirv::import(bytes).and_then(|module| self.to_blob(module)) {
            Ok(blob) => self
                .add(&id.into(), EntryKind::Module, &blob)
                .map(|()| None),
            Err(refusal) => self
                .add(&id.into(), EntryKind::RawSpirv, bytes)
                .map(|()| Some(refusal)),
        }
    }

    /// Adds every sound entry on a cache's disk under its key, as a module if it is one. Gives an
    /// error for each entry that was left out.
    ///
    /// # Errors
    ///
    /// As for [`Cache::verify`](crate::store::Cache::verify) and [`ArchiveBuilder::add_bytes`].
    #[cfg(feature = "cache")]
    pub fn add_cache(&mut self, cache: &crate::store::Cache) -> Result<Vec<Error>> {
        let mut decoder = crate::Decoder::new();
        cache.walk(|key, bytes| {
            let kind = decoder
                .decode(&bytes)
                .map_or(EntryKind::Bytes, |_| EntryKind::Module);
            self.add(&key.into(), kind, &bytes)
        })
    }

    fn to_blob(&self, mut module: Module) -> Result<Vec<u8>> {
        if self.strip {
            module.strip()?;
        }
        encode(&module)
    }
}

/// How to read the words of `bytes`, if they have the outline of SPIR-V.
pub(super) fn byte_order(bytes: &[u8]) -> Result<fn([u8; 4]) -> u32> {
    let (words, rest) = bytes.as_chunks();
    let is_whole = bytes.len() >= SPIRV_HEADER_LEN && rest.is_empty();
    [u32::from_le_bytes, u32::from_be_bytes]
        .into_iter()
        .find(|read| is_whole && read(words[0]) == SPIRV_MAGIC)
        .ok_or_else(|| {
            error!(
                WrongFormat,
                "not SPIR-V: it lacks the header or is not whole words"
            )
        })
}

fn raw_words(bytes: &[u8]) -> Result<Vec<u32>> {
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(byte_order(bytes)?)
        .collect())
}
