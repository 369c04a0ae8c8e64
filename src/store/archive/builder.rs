//! Collecting the entries of a new archive.
//!
//! Invariant: the file depends on the set of entries and on the settings, not on the order in which
//! entries were added or on the number of threads.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;
use std::path::Path;

use super::writer::Writer;
use super::{Archive, EntryId, EntryKind};
use crate::error::{Result, bail};
use crate::limits::{ARCHIVE_ENTRIES, ENTRY_BYTES, ENTRY_NAME_BYTES};
use crate::store::output::Output;

const MOST_LEVEL: u8 = 22;
const MOST_THREADS: usize = 255;

/// Identifies a content, so that equal ones are kept once.
type Digest = [u8; 32];

/// Makes an [`Archive`]. It holds each distinct entry in memory, as a blob, until it is written.
///
/// The same entries and settings give the same file, in whatever order they were added.
///
/// ```
/// use nirpack::store::{Archive, ArchiveBuilder, Key};
///
/// let key = Key::builder("mycc 1.0").part("blur").finish();
/// let mut builder = ArchiveBuilder::new();
/// builder.level(9).threads(1);
/// builder.add_bytes(key, b"machine code")?;
///
/// let archive = Archive::from_bytes(builder.to_bytes()?)?;
/// assert_eq!(archive.get(key)?.unwrap(), b"machine code");
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone)]
pub struct ArchiveBuilder {
    /// By stored id.
    entries: BTreeMap<Vec<u8>, (EntryKind, Digest)>,
    contents: BTreeMap<Digest, Vec<u8>>,
    level: u8,
    threads: usize,
    pub(super) strip: bool,
    /// `None` trains one.
    dictionary: Option<Vec<u8>>,
}

impl ArchiveBuilder {
    /// An empty archive that will be compressed at level 19 with a trained dictionary, on all cores.
    pub fn new() -> Self {
        Self {
            entries: BTreeMap::new(),
            contents: BTreeMap::new(),
            level: 19,
            threads: 0,
            strip: false,
            dictionary: None,
        }
    }

    /// Sets the zstd level, from 1 to 22; a higher one counts as 22. Level 0 compresses nothing, for
    /// the fastest lookups or an archive inside a compressed package.
    pub fn level(&mut self, level: u8) -> &mut Self {
        self.level = level.min(MOST_LEVEL);
        self
    }

    /// Sets how many threads compress: 0 for one on each core, 1 for the calling thread alone.
    /// More than 255 count as 255.
    pub fn threads(&mut self, threads: usize) -> &mut Self {
        self.threads = threads.min(MOST_THREADS);
        self
    }

    /// Has every shader that is added later, by any call but [`add_bytes`](Self::add_bytes), leave
    /// out what [`Module::strip`](crate::Module::strip) does. One that cannot be stripped is an error.
    pub fn strip(&mut self, strip: bool) -> &mut Self {
        self.strip = strip;
        self
    }

    /// Compresses without a dictionary. By default one is trained, and kept if it pays.
    pub fn no_dictionary(&mut self) -> &mut Self {
        self.dictionary = Some(Vec::new());
        self
    }

    /// Compresses with the dictionary of an `earlier` archive, or with none if that has none. At the
    /// same level, unchanged entries then keep their bytes, so a binary patch stays small.
    ///
    /// # Errors
    ///
    /// If that dictionary is damaged.
    pub fn reuse_dictionary(&mut self, earlier: &Archive<'_>) -> Result<&mut Self> {
        earlier.dictionary()?;
        self.dictionary = Some(earlier.dictionary_bytes()?);
        Ok(self)
    }

    /// Adds any bytes under a key or name.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if the name is empty or `id` has another entry
    /// already; [`Limit`](crate::ErrorKind::Limit) if the name, the entry or the archive is too large.
    pub fn add_bytes<'i>(&mut self, id: impl Into<EntryId<'i>>, bytes: &[u8]) -> Result<()> {
        self.add(&id.into(), EntryKind::Bytes, bytes)
    }

    /// Adds every entry of `archive`, as a patch: it replaces entries with the same ids. Gives the
    /// ids whose entries it changed.
    ///
    /// # Errors
    ///
    /// If `archive` is past its [size limit](Archive::set_size_limit), is damaged, or holds
    /// SPIR-V that was cut short. Some of its entries may have been added by then.
    pub fn add_archive(&mut self, archive: &Archive<'_>) -> Result<Vec<EntryId<'static>>> {
        archive.check_arrangement()?;
        archive.check_distinct_size()?;
        let mut digests = BTreeMap::new();
        let mut changed = Vec::new();
        for entry in archive.entries() {
            let entry = entry?;
            let old = (entry.kind(), entry.record.content);
            let new = match digests.get(&old) {
                Some(&new) => new,
                None => archive.read(&entry.id, entry.record, |plain| {
                    let (kind, bytes) = self.to_stored(plain.kind, plain.bytes)?;
                    Ok((kind, self.keep(&bytes)))
                })?,
            };
            digests.insert(old, new);
            if self
                .entries
                .insert(entry.id.to_stored(), new)
                .is_some_and(|old| old != new)
            {
                changed.push(entry.id);
            }
        }
        Ok(changed)
    }

    /// The number of entries so far.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are no entries yet.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Compresses the entries, and gives the archive's bytes.
    ///
    /// # Errors
    ///
    /// If there are too many entries, or threads cannot be started.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.pieces()?.concat())
    }

    /// Compresses the entries, and writes the archive to `path`. A file that is there is replaced
    /// whole or not at all, and keeps its permissions. Programs that have it open keep the old one;
    /// Windows may refuse instead. A link is followed, and a pipe or a device is written to.
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io), or as for [`ArchiveBuilder::to_bytes`].
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        // Before the slow part, so that a wrong path fails at once.
        let output = Output::at(path.as_ref())?;
        output.synced().write(&self.pieces()?)
    }

    pub(super) fn add(&mut self, id: &EntryId<'_>, kind: EntryKind, bytes: &[u8]) -> Result<()> {
        if let EntryId::Name(name) = id
            && ENTRY_NAME_BYTES.check(name.len())? == 0
        {
            bail!(Invalid, "an entry's name is empty");
        }
        ENTRY_BYTES.check(bytes.len())?;
        let new = (kind, self.keep(bytes));
        if *self.entries.entry(id.to_stored()).or_insert(new) != new {
            bail!(Invalid, "the archive already has another entry {id}");
        }
        Ok(())
    }

    fn keep(&mut self, bytes: &[u8]) -> Digest {
        let digest = blake3::hash(bytes).into();
        self.contents.entry(digest).or_insert_with(|| bytes.into());
        digest
    }

    fn pieces(&self) -> Result<Vec<Vec<u8>>> {
        ARCHIVE_ENTRIES.check(self.entries.len())?;
        // Contents lie in the order of their first entries.
        let (mut numbers, mut contents, mut items) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (id, (kind, digest)) in &self.entries {
            let number = *numbers.entry(digest).or_insert_with(|| {
                contents.push(self.contents[digest].as_slice());
                contents.len() - 1
            });
            items.push((id.as_slice(), *kind, number));
        }
        let writer = Writer::new(self.level, self.threads)?;
        match &self.dictionary {
            _ if self.level == 0 => writer.pieces(&items, &contents, &[]),
            Some(given) => writer.pieces(&items, &contents, given),
            None => writer.pieces(&items, &contents, &writer.train(&contents)?),
        }
    }
}

impl Default for ArchiveBuilder {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for ArchiveBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("ArchiveBuilder");
        fields
            .field("entries", &self.len())
            .field("level", &self.level)
            .finish_non_exhaustive()
    }
}
