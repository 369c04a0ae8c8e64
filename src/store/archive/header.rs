//! An archive's header. After it come the dictionary, the groups, the index and its table.
//!
//! Invariant: in a header that [`Header::read`] gave, the parts lie in that order inside the file.

use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout, Unaligned};

use super::content::Content;
use super::index;
use super::source::Source;
use crate::error::{Result, error};
use crate::limits::{ARCHIVE_ENTRIES, DICTIONARY_BYTES};
use crate::store::signature::{Signature, StoredFormat};
use nirpack_words::internal::format::{ARCHIVE_MAGIC, LOOKALIKE_BYTES};

const FORMAT: StoredFormat = StoredFormat {
    name: "archive",
    magic: ARCHIVE_MAGIC,
    version: 3,
};

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Stated {
    pub(super) entries: U32,
    pub(super) index_start: U64,
    pub(super) file_len: U64,
    pub(super) dictionary_len: U32,
    pub(super) dictionary_stored_len: U32,
    pub(super) dictionary_checksum: U32,
    /// Version 1 ends before this.
    pub(super) entry_blocks: U32,
    pub(super) groups: U32,
    /// The zstd level, which only an update needs.
    pub(super) level: u8,
    /// Version 2 ends before this. An archive has records if it is not 0.
    pub(super) description_blocks: U32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) version: u32,
    pub(super) stated: Stated,
}

impl Header {
    /// An archive without records has version 2, which older releases read. Fill in the rest.
    #[cfg(feature = "archive")]
    pub(super) fn new(description_blocks: usize) -> Self {
        let mut stated = Stated::new_zeroed();
        stated.description_blocks = (description_blocks as u32).into();
        let version = if description_blocks == 0 { 2 } else { 3 };
        Self { version, stated }
    }

    #[cfg(feature = "archive")]
    pub(super) fn to_bytes(self) -> alloc::vec::Vec<u8> {
        let (version, stated) = (self.version, &self.stated.as_bytes()[..self.stated_len()]);
        let signature = StoredFormat { version, ..FORMAT }.sign(stated);
        [signature.as_bytes(), stated].concat()
    }

    pub(super) fn read(source: &Source<'_>) -> Result<Self> {
        let start = |len: usize| source.read(0, source.len().min(len as u64) as usize);
        let bytes = start(size_of::<Signature>() + size_of::<Stated>())?;
        if !ARCHIVE_MAGIC.starts_with(&bytes[..bytes.len().min(ARCHIVE_MAGIC.len())]) {
            let named = crate::Format::Archive.check(&start(LOOKALIKE_BYTES)?);
            named.map_err(|fault| fault.at(0))?;
        }
        let mut header = Self {
            version: Signature::version_of(&bytes).unwrap_or(0),
            stated: Stated::new_zeroed(),
        };
        let stated_len = header.stated_len();
        let stated = FORMAT.check(&bytes, stated_len)?;
        if stated.len() < stated_len {
            return Err(error!(Damaged, "the archive is cut short").at(bytes.len()));
        }
        header.stated.as_mut_bytes()[..stated_len].copy_from_slice(stated);
        header.check(source.len()).map(|()| header)
    }

    fn check(&self, found: u64) -> Result<()> {
        let stated = self.stated.file_len.get();
        if found != stated {
            let fault = error!(
                Damaged,
                "the archive has {found} bytes, and its header says {stated}"
            );
            return Err(fault.at(found.min(stated) as usize));
        }
        let entries = ARCHIVE_ENTRIES.check(self.entries())?;
        DICTIONARY_BYTES.check(self.dictionary().len as usize)?;
        let index_start = self.stated.index_start.get();
        if self.dictionary().end() > index_start
            || !index::fits(self, found.saturating_sub(index_start))
            || index_start > found
        {
            let fault = error!(
                Malformed,
                "the archive is too short for {entries} entries and its dictionary"
            );
            return Err(fault.at(size_of::<Signature>()));
        }
        Ok(())
    }

    fn stated_len(&self) -> usize {
        match self.version {
            1 => core::mem::offset_of!(Stated, entry_blocks),
            2 => core::mem::offset_of!(Stated, description_blocks),
            _ => size_of::<Stated>(),
        }
    }

    pub(super) fn has_records(&self) -> bool {
        self.stated.description_blocks != 0
    }

    pub(super) fn entries(&self) -> usize {
        self.stated.entries.get() as usize
    }

    /// Empty if the archive has no dictionary.
    pub(super) fn dictionary(&self) -> Content {
        Content {
            offset: (size_of::<Signature>() + self.stated_len()) as u64,
            len: self.stated.dictionary_len.get(),
            stored_len: self.stated.dictionary_stored_len.get(),
            checksum: self.stated.dictionary_checksum.get(),
        }
    }
}
