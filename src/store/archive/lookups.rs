//! Lookups that give owned results, through a reader that each thread keeps.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::Cell;

use super::reader::Plain;
use super::{Archive, ArchiveReader, EntryId, EntryKind};
use crate::error::Result;
use crate::{Module, decode, spirv};

/// A thread keeps its reader for the next lookup, unless a larger group than this grew it.
const KEPT_BYTES: usize = 1 << 18;

std::thread_local! {
    static READER: Cell<Option<Box<ArchiveReader>>> = const { Cell::new(None) };
}

impl Archive<'_> {
    /// The bytes of the entry with a key or name. Those of a module are its blob.
    ///
    /// # Errors
    ///
    /// As for [`ArchiveReader::get`].
    pub fn get<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Vec<u8>>> {
        self.look_up(&id.into(), |plain| Ok(plain.bytes.into()))
    }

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
    /// As for [`ArchiveReader::spirv`].
    pub fn get_spirv<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Vec<u32>>> {
        self.look_up(&id.into(), |plain| plain.spirv().map(Vec::from))
    }

    pub(super) fn look_up<T>(
        &self,
        id: &EntryId<'_>,
        convert: impl FnOnce(Plain<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        // A thread that is exiting has no reader left, and gets a new one.
        let kept = READER.try_with(Cell::take).ok().flatten();
        let mut reader = kept.unwrap_or_default();
        let result = reader.look_up(self, id, convert);
        if reader.last_len() <= KEPT_BYTES {
            let _ = READER.try_with(|kept| kept.set(Some(reader)));
        }
        result
    }
}
