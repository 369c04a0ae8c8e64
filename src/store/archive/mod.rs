//! A read-only file of shaders, for shipping.
//!
//! Invariant: opening reads only the header. A lookup verifies the index block and the content that
//! it uses, so it gives the stored bytes, a true miss, or an error, even if the file is
//! overwritten meanwhile.

mod builder;
mod content;
mod dictionary;
mod entries;
mod extract;
mod header;
mod id;
mod index;
mod shaders;
mod source;
mod verify;
mod writer;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::Cell;
use core::fmt;
use std::fs::File;
use std::path::Path;
use std::sync::OnceLock;

pub use self::builder::ArchiveBuilder;
use self::content::Unpacker;
use self::dictionary::Dictionary;
pub use self::entries::{Entries, Entry, EntryKind};
use self::header::Header;
pub use self::id::EntryId;
use self::index::{Index, Kept, Record};
use self::source::Source;
use super::file::{FileId, IoContext, open_regular};
use crate::Decoder;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// A thread keeps its buffers for the next lookup, unless an entry larger than this grew them.
const KEPT_ENTRY_BYTES: u32 = 1 << 18;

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
    size_limit: u64,
    /// A fault is kept too, or every lookup would pay to meet it again.
    dictionary: OnceLock<Result<Dictionary>>,
}

/// What a thread reuses from one lookup to the next.
#[derive(Default)]
struct Scratch {
    unpacker: Unpacker,
    decoder: Decoder,
}

/// An entry's verified, decompressed bytes, and a decoder to read them with.
struct Plain<'a> {
    kind: EntryKind,
    bytes: &'a [u8],
    decoder: &'a mut Decoder,
}

std::thread_local! {
    static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) };
}

impl Archive<'static> {
    /// Opens the archive at `path`, and keeps the file open for lookups to read.
    ///
    /// If the file is replaced by a rename, as [`ArchiveBuilder::save`] does, lookups go on in the
    /// old one. If it is overwritten in place, those that need what changed give
    /// [`Damaged`](crate::ErrorKind::Damaged). To read from a memory map, pass it to
    /// [`Archive::from_bytes`].
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io), or as for [`Archive::from_bytes`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let opened = open_regular(path, File::options().read(true));
        let (file, metadata) = opened.cannot("read", path)?;
        let source = Source::File {
            id: FileId::of(&file).or_else(|| FileId::at(path)),
            file,
            start: 0,
            len: metadata.len(),
        };
        Self::new(source).map_err(|fault| fault.within(format_args!("{path:?}")))
    }

    /// Opens an archive that takes `len` bytes from `offset` in a larger file, such as an APK or an
    /// engine's own package. It needs no alignment, and `file` may be closed afterwards. On
    /// Windows, lookups move the position of `file`.
    ///
    /// # Errors
    ///
    /// As for [`Archive::open`].
    pub fn open_range(file: &File, offset: u64, len: u64) -> Result<Self> {
        Self::new(Source::range_of(file, offset, len).map_err(|cause| {
            Error::io(
                format_args!("cannot read {len} bytes from offset {offset}"),
                cause,
            )
        })?)
    }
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

    fn new(source: Source<'a>) -> Result<Self> {
        let header = Header::read(&source)?;
        let allowance = limits::ARCHIVE_UNPACKED_BYTES.given(header.file_len.get());
        Ok(Self {
            header,
            size_limit: allowance,
            source,
            kept_index: Kept::default(),
            dictionary: OnceLock::new(),
        })
    }

    /// Sets the most bytes of entries that [`verify`](Self::verify), [`extract`](Self::extract) and
    /// [`ArchiveBuilder::add_archive`] will unpack. Past it, they refuse before they start.
    ///
    /// Entries share contents and a dictionary, so a small file can stand for any amount. The
    /// default is 64 MiB plus 1,024 times the archive's length. Lookups are not counted.
    pub fn set_size_limit(&mut self, bytes: u64) {
        self.size_limit = bytes;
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

    /// What the index says of the entry with a key or name, without reading the entry.
    ///
    /// # Errors
    ///
    /// If the index is damaged there.
    pub fn entry<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Entry>> {
        let stored = id.into().to_stored();
        let entry = |record| {
            Ok(Entry {
                id: EntryId::from_stored(&stored)?,
                record,
            })
        };
        self.index().find(&stored)?.map(entry).transpose()
    }

    /// The bytes of the entry with a key or name. Those of a module are its blob.
    ///
    /// # Errors
    ///
    /// If the entry, its part of the index or the dictionary is damaged.
    pub fn get<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Vec<u8>>> {
        self.look_up(&id.into(), |plain| Ok(plain.bytes.into()))
    }

    fn look_up<T>(
        &self,
        id: &EntryId<'_>,
        convert: impl FnOnce(Plain<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        let record = self.index().find(&id.to_stored())?;
        record
            .map(|record| self.read(id, record, convert))
            .transpose()
    }

    fn read<T>(
        &self,
        id: &EntryId<'_>,
        record: Record,
        convert: impl FnOnce(Plain<'_>) -> Result<T>,
    ) -> Result<T> {
        // A thread that is exiting has no scratch left, and gets a new one.
        let mut scratch = SCRATCH
            .try_with(Cell::take)
            .ok()
            .flatten()
            .unwrap_or_default();
        let Scratch { unpacker, decoder } = &mut *scratch;
        let result = self.unpack(record, unpacker).and_then(|bytes| {
            convert(Plain {
                kind: record.kind,
                bytes: &bytes,
                decoder,
            })
        });
        if record.content.len <= KEPT_ENTRY_BYTES {
            let _ = SCRATCH.try_with(|kept| kept.set(Some(scratch)));
        }
        result.map_err(|fault| fault.within(format_args!("entry {id}")))
    }

    fn unpack<'s>(
        &'s self,
        Record { content, .. }: Record,
        unpacker: &'s mut Unpacker,
    ) -> Result<Cow<'s, [u8]>> {
        let stored = content.stored(&self.source, self.header.dictionary().len as usize)?;
        if !content.is_compressed() {
            return Ok(stored);
        }
        let plain = unpacker.unpack(&content, &stored, self.dictionary()?.prepared());
        plain.map(Cow::from)
    }

    /// Loaded on first use. Threads that race each load one, rather than wait.
    fn dictionary(&self) -> Result<&Dictionary> {
        let kept = match self.dictionary.get() {
            Some(kept) => kept,
            None => match self.dictionary_bytes() {
                // The disk may answer the next time.
                Err(fault) if fault.kind() == ErrorKind::Io => return Err(fault),
                bytes => {
                    let loaded = bytes.and_then(|bytes| Dictionary::load(&bytes));
                    self.dictionary.get_or_init(|| loaded)
                }
            },
        };
        kept.as_ref().map_err(Error::duplicate)
    }

    fn dictionary_bytes(&self) -> Result<Vec<u8>> {
        let content = self.header.dictionary();
        let unpack = |stored: Cow<'_, [u8]>| match content.is_compressed() {
            true => Unpacker::default()
                .unpack(&content, &stored, None)
                .map(Vec::from),
            false => Ok(stored.into()),
        };
        content
            .stored(&self.source, 0)
            .and_then(unpack)
            .map_err(|fault| fault.within("dictionary"))
    }

    fn index(&self) -> Index<'_> {
        Index::new(&self.source, &self.header, &self.kept_index)
    }
}

impl fmt::Debug for Archive<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive")
            .field("entries", &self.len())
            .finish_non_exhaustive()
    }
}
