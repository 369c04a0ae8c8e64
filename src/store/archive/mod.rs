//! A read-only file of shaders, for shipping.
//!
//! Invariant: opening reads only the header. A lookup verifies the index blocks and the group that
//! it uses, so it gives the stored bytes, a true miss, or an error, even if the file is
//! overwritten meanwhile.

#[cfg(feature = "archive")]
mod build;
mod content;
mod entries;
#[cfg(feature = "archive")]
mod extract;
#[cfg(feature = "archive")]
mod file;
mod group;
mod header;
mod id;
mod index;
#[cfg(feature = "std")]
mod lookups;
mod reader;
mod records;
#[cfg(feature = "archive")]
mod size_limit;
mod source;
#[cfg(feature = "archive")]
mod verify;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::sync::atomic::{AtomicUsize, Ordering};

use once_cell::race::OnceBox;
use zstd_safe::DDict;

#[cfg(feature = "archive")]
pub use self::build::{ArchiveBuilder, PreparedShader};
use self::content::{Content, ContentReader};
pub use self::entries::{Entries, Entry, EntryKind};
use self::header::Header;
pub use self::id::EntryId;
use self::index::{Index, Kept};
pub use self::reader::ArchiveReader;
pub use self::source::ReadAt;
use self::source::Source;
use crate::error::{Error, ErrorKind, Result};

/// A read-only file of shaders and other bytes, made by an [`ArchiveBuilder`].
///
/// Opening takes the same time at any size, and threads look entries up without a lock. The
/// lifetime is that of the bytes given to [`Archive::from_bytes`]; an opened file is `'static`.
///
/// ```
/// use nirpack::store::{Archive, ArchiveBuilder};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("shaders.nira");
/// let mut builder = ArchiveBuilder::new();
/// builder.add_bytes("gfx1100/blur", b"machine code")?;
/// builder.save(&path)?;
///
/// let archive = Archive::open(&path)?;
/// assert_eq!(archive.get("gfx1100/blur")?.unwrap(), b"machine code");
/// assert_eq!(archive.get("gfx1100/bloom")?, None);
/// # Ok::<(), nirpack::Error>(())
/// ```
pub struct Archive<'a> {
    source: Source<'a>,
    header: Header,
    kept_index: Kept,
    dictionary: OnceBox<Result<Option<DDict<'static>>>>,
    /// No other archive has it, so a reader can tell whose group it holds.
    serial: usize,
    #[cfg(feature = "archive")]
    size_limit: Option<u64>,
    #[cfg(feature = "archive")]
    file_id: Option<super::file::FileId>,
}

impl<'a> Archive<'a> {
    /// Reads an archive in place, from a slice, a `Vec` or any other holder of bytes.
    ///
    /// # Errors
    ///
    /// [`WrongFormat`](crate::ErrorKind::WrongFormat), [`NewerVersion`](crate::ErrorKind::NewerVersion),
    /// or a fault in the header or the length. Other damage shows when a lookup meets it.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'a) -> Result<Self> {
        Self::new(Source::Memory(Box::new(bytes)))
    }

    /// Reads an archive through your own reader. It needs no `std`.
    ///
    /// # Errors
    ///
    /// As for [`Archive::from_bytes`], or those of `file`.
    pub fn from_source(file: impl ReadAt + 'a) -> Result<Self> {
        Self::new(Source::File(Box::new(file)))
    }

    fn new(source: Source<'a>) -> Result<Self> {
        static OPENED: AtomicUsize = AtomicUsize::new(0);
        Ok(Self {
            header: Header::read(&source)?,
            source,
            kept_index: Kept::default(),
            dictionary: OnceBox::new(),
            serial: OPENED.fetch_add(1, Ordering::Relaxed),
            #[cfg(feature = "archive")]
            size_limit: None,
            #[cfg(feature = "archive")]
            file_id: None,
        })
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.header.entries()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every entry: those with keys, then those with names, each in the order of their bytes.
    pub fn entries(&self) -> Entries<'_> {
        Entries::new(self.index())
    }

    /// Every entry, in the order that loads fastest. Similar entries are compressed in groups, and in
    /// this order each group is read and unpacked once.
    ///
    /// # Errors
    ///
    /// If the index is damaged.
    pub fn entries_in_load_order(&self) -> Result<Vec<Entry>> {
        self.entries()
            .collect::<Result<_>>()
            .map(entries::in_load_order)
    }

    /// What the index says of the entry with a key or name, without reading the entry.
    ///
    /// # Errors
    ///
    /// If the index is damaged there.
    pub fn entry<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Entry>> {
        let stored = id.into().to_stored();
        let entry = |location| {
            Ok(Entry {
                id: EntryId::from_stored(&stored)?,
                location,
            })
        };
        self.index().find(&stored)?.map(entry).transpose()
    }

    /// Where the file's bytes go: its header, dictionary, groups, index and records of reflection.
    ///
    /// # Errors
    ///
    /// If the index cannot be read.
    pub fn parts(&self) -> Result<Vec<crate::Share>> {
        let record_bytes = self.index().record_bytes()?;
        let (stated, dictionary) = (&self.header.stated, self.header.dictionary());
        let (index_start, entries) = (stated.index_start.get(), self.len() as u64);
        let groups = if self.header.version == 1 {
            entries
        } else {
            stated.groups.get().into()
        };
        let parts = [
            ("header", 1, dictionary.offset),
            (
                "dictionary",
                (dictionary.len > 0).into(),
                dictionary.stored_len.into(),
            ),
            ("groups", groups, index_start - dictionary.end()),
            (
                "index",
                entries,
                stated.file_len.get() - index_start - record_bytes,
            ),
            ("reflection", entries, record_bytes),
        ];
        let share = |(name, count, bytes): (&str, _, _)| crate::Share {
            name: name.into(),
            count,
            bytes,
        };
        Ok(parts.map(share).into())
    }

    /// A group's verified bytes. Those of a file are read into `buffer`.
    fn stored(&self, content: Content, buffer: Vec<u8>) -> Result<Cow<'_, [u8]>> {
        content.stored(&self.source, self.header.dictionary().len as usize, buffer)
    }

    /// Loaded on first use. Threads that race each load one, rather than wait.
    fn dictionary(&self) -> Result<Option<&DDict<'static>>> {
        let load = || content::prepare(&self.dictionary_bytes()?);
        kept_with_fault(&self.dictionary, load).map(Option::as_ref)
    }

    fn dictionary_bytes(&self) -> Result<Vec<u8>> {
        let (content, mut unpacker) = (self.header.dictionary(), ContentReader::default());
        let stored = content.stored(&self.source, 0, Vec::new());
        (stored.and_then(|stored| {
            unpacker
                .unpack(&stored, content.len as usize, None)
                .map(drop)
        }))
        .map_err(|fault| fault.within("dictionary").at(content.offset as usize))?;
        Ok(unpacker.into_plain())
    }

    fn index(&self) -> Index<'_> {
        Index {
            source: &self.source,
            header: &self.header,
            kept: &self.kept_index,
        }
    }
}

/// What `slot` holds, which `make` gives the first time. A fault is kept too, or every lookup would pay to
/// meet it again.
fn kept_with_fault<T>(slot: &OnceBox<Result<T>>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    let kept = slot.get_or_try_init(|| match make() {
        // The disk may answer the next time.
        Err(fault) if fault.kind() == ErrorKind::Io => Err(fault),
        made => Ok(Box::new(made)),
    })?;
    kept.as_ref().map_err(Error::clone)
}

impl fmt::Debug for Archive<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive")
            .field("entries", &self.len())
            .finish_non_exhaustive()
    }
}
