//! Modules and SPIR-V in an archive.
//!
//! Invariant: [`Archive::get_spirv`] gives back every shader that [`ArchiveBuilder::add_spirv`] took.
//! Broken SPIR-V is never stored, and what was to be stripped is never stored unstripped.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{Archive, ArchiveBuilder, EntryId, EntryKind};
use crate::blob::envelope::{self, Content};
use crate::error::{Error, Result};
use crate::{Module, decode, encode, spirv};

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
    /// As for [`Archive::get`]; or the entry is not a shader, was cut short, or has ops that SPIR-V lacks.
    pub fn get_spirv<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Vec<u32>>> {
        self.look_up(&id.into(), |plain| match plain.kind {
            EntryKind::RawSpirv => spirv::whole_words(plain.bytes).map(Cow::into_owned),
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
            true => stripped_blob(module.clone())?,
            false => encode(module)?,
        };
        self.add(&id.into(), EntryKind::Module, &blob)
    }

    /// Adds SPIR-V under a key or name. Unless it is [stripped](Self::strip), it comes back as the same
    /// words. If the IR cannot hold it, as with an opcode of a later grammar, it is added all the
    /// same, and import's refusal is given back as a warning: [`Archive::get_module`] will fail.
    ///
    /// # Errors
    ///
    /// If `bytes` is not SPIR-V, is cut short or padded, or was to be
    /// [stripped](Self::strip) and cannot be; or as for [`ArchiveBuilder::add_bytes`].
    pub fn add_spirv<'i>(
        &mut self,
        id: impl Into<EntryId<'i>>,
        bytes: &[u8],
    ) -> Result<Option<Error>> {
        let blob = self.pack(bytes)?;
        self.add(&id.into(), EntryKind::Module, &blob)?;
        Ok(if self.strip {
            None
        } else {
            spirv::import(bytes).err()
        })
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
            let (kind, bytes) = match crate::Format::detect(&bytes) {
                // A blob that this build cannot read may still hold source.
                Some(crate::Format::Blob) if self.strip || decoder.check(&bytes).is_ok() => {
                    let stored = self.to_stored(EntryKind::Module, &bytes);
                    stored.map_err(|fault| fault.within(format_args!("entry {key}")))?
                }
                _ => (EntryKind::Bytes, bytes.into()),
            };
            self.add(&key.into(), kind, &bytes)
        })
    }

    /// What to store for an entry that comes from another store.
    pub(super) fn to_stored<'b>(
        &self,
        kind: EntryKind,
        bytes: &'b [u8],
    ) -> Result<(EntryKind, Cow<'b, [u8]>)> {
        let blob = match kind {
            EntryKind::RawSpirv if self.strip => self.pack(bytes)?,
            EntryKind::RawSpirv => return spirv::whole_words(bytes).map(|_| (kind, bytes.into())),
            EntryKind::Module if self.strip => match envelope::content(bytes)? {
                Content::Words => self.pack(bytemuck::cast_slice(&spirv::from_blob(bytes)?))?,
                Content::Nodes => stripped_blob(decode(bytes)?)?,
            },
            _ => return Ok((kind, bytes.into())),
        };
        Ok((EntryKind::Module, blob.into()))
    }

    fn pack(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        match self.strip {
            true => spirv::to_stripped_blob(bytes),
            false => spirv::to_blob(bytes),
        }
    }
}

fn stripped_blob(mut module: Module) -> Result<Vec<u8>> {
    module.strip()?;
    encode(&module)
}
