//! An archive's header. After it come the dictionary, the contents, the index and its table.
//!
//! Invariant: in a header that [`Header::read`] gave, the parts lie in that order inside the file.

use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use super::content::Content;
use super::index;
use super::source::Source;
use crate::error::{Result, error};
use crate::format::{ARCHIVE_MAGIC, LOOKALIKE_BYTES};
use crate::limits::{ARCHIVE_ENTRIES, DICTIONARY_BYTES};
use crate::store::signature::{Format, Signature};

const FORMAT: Format = Format {
    name: "archive",
    magic: ARCHIVE_MAGIC,
    version: 1,
};

pub(super) const HEADER_LEN: usize = size_of::<Signature>() + size_of::<Header>();

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
pub(super) struct Header {
    pub(super) entries: U32,
    pub(super) index_start: U64,
    pub(super) file_len: U64,
    pub(super) dictionary_len: U32,
    pub(super) dictionary_stored_len: U32,
    pub(super) dictionary_checksum: U32,
}

impl Header {
    pub(super) fn to_bytes(self) -> alloc::vec::Vec<u8> {
        [FORMAT.sign(self.as_bytes()).as_bytes(), self.as_bytes()].concat()
    }

    pub(super) fn read(source: &Source<'_>) -> Result<Self> {
        let start = |len: usize| source.read(0, source.len().min(len as u64) as usize);
        let bytes = start(HEADER_LEN)?;
        if !ARCHIVE_MAGIC.starts_with(&bytes[..bytes.len().min(ARCHIVE_MAGIC.len())]) {
            let named = crate::Format::Archive.check(&start(LOOKALIKE_BYTES)?);
            named.map_err(|fault| fault.at(0))?;
        }
        let header = Self::read_from_bytes(FORMAT.check(&bytes, size_of::<Self>())?)
            .map_err(|_| error!(Damaged, "the archive is cut short").at(bytes.len()))?;
        let (found, stated) = (source.len(), header.file_len.get());
        if found != stated {
            let fault = error!(
                Damaged,
                "the archive has {found} bytes, and its header says {stated}"
            );
            return Err(fault.at(found.min(stated) as usize));
        }
        let entries = ARCHIVE_ENTRIES.check(header.entries())?;
        DICTIONARY_BYTES.check(header.dictionary_len.get() as usize)?;
        let index_start = header.index_start.get();
        if header.dictionary().end() > index_start
            || index_start.saturating_add(index::least_len(entries)) > found
        {
            let fault = error!(
                Malformed,
                "the archive is too short for {entries} entries and its dictionary"
            );
            return Err(fault.at(size_of::<Signature>()));
        }
        Ok(header)
    }

    pub(super) fn entries(&self) -> usize {
        self.entries.get() as usize
    }

    /// Empty if the archive has no dictionary.
    pub(super) fn dictionary(&self) -> Content {
        Content {
            offset: HEADER_LEN as u64,
            len: self.dictionary_len.get(),
            stored_len: self.dictionary_stored_len.get(),
            checksum: self.dictionary_checksum.get(),
        }
    }
}
