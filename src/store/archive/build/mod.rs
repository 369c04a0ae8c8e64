//! Collecting the entries of a new archive.
//!
//! Invariant: the file depends on the set of entries and on the settings, not on the order in which
//! entries were added or on the number of threads.

mod bases;
mod dictionary;
mod earlier;
mod grouping;
mod likeness;
mod pool;
mod records;
mod shaders;
mod spool;
mod stable_ids;
mod update;
mod writer;

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use std::path::Path;

use hashbrown::HashMap;

use self::earlier::Earlier;
use self::pool::Pool;
use self::records::Records;
pub use self::shaders::PreparedShader;
use self::spool::{Piece, Spool};
use self::writer::{Built, Writer};
use super::{Archive, ArchiveReader, EntryId, EntryKind};
use crate::error::{Error, Result, bail};
use crate::limits::{ARCHIVE_ENTRIES, ENTRY_BYTES, ENTRY_NAME_BYTES};
use crate::store::FileWriter;
use crate::store::output::{Contents, Output};

const MOST_LEVEL: u8 = 22;
const MOST_THREADS: usize = 255;

/// Identifies a content, so that equal ones are kept once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Digest {
    /// Bytes that must come back as they are.
    Bytes([u8; 32]),
    /// SPIR-V, for which any blob of those words will do.
    Words([u8; 32]),
}

impl Digest {
    fn of_bytes(bytes: &[u8]) -> Self {
        Self::Bytes(blake3::hash(bytes).into())
    }

    fn of_words(words: &[u32]) -> Self {
        Self::Words(blake3::hash(bytemuck::cast_slice(words)).into())
    }
}

#[derive(Clone)]
enum Dictionary {
    /// Made from the entries, if it pays.
    Chosen,
    None,
    /// Taken from an earlier archive, with the groups that can be copied.
    Of(Arc<Earlier>),
}

/// Makes an [`Archive`]. Until it is written, the entries wait in memory, and past 16 MiB in a
/// nameless file in the [temporary folder](std::env::temp_dir).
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
    /// Each entry, by the stored form of its id.
    entries: BTreeMap<Vec<u8>, (EntryKind, Digest)>,
    /// The bytes behind each digest. Some may belong to no entry, and are then not written.
    contents: HashMap<Digest, Piece>,
    spool: Spool,
    level: u8,
    threads: usize,
    strip: bool,
    keep_names: bool,
    reflection: bool,
    dictionary: Dictionary,
}

impl ArchiveBuilder {
    /// An empty archive that will be compressed at level 19 with a trained dictionary, on all cores.
    pub fn new() -> Self {
        Self {
            entries: BTreeMap::new(),
            contents: HashMap::new(),
            spool: Spool::default(),
            level: 19,
            threads: 0,
            strip: false,
            keep_names: false,
            reflection: false,
            dictionary: Dictionary::Chosen,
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

    /// Has every shader that is added later leave out what [`Module::strip`](crate::Module::strip) does.
    /// One that cannot be stripped is an error, and so are [bytes](Self::add_bytes) that are a shader
    /// with debug information, or an archive.
    pub fn strip(&mut self, strip: bool) -> &mut Self {
        self.strip = strip;
        self
    }

    /// Has [stripping](Self::strip) keep the [names](crate::ir::Strip::KeepNames) that reflection reports.
    pub fn keep_names(&mut self, keep_names: bool) -> &mut Self {
        self.keep_names = keep_names;
        self
    }

    /// Stores a [record](Archive::get_record) of each shader's reflection, as it is after stripping. A shader
    /// that cannot be reflected then fails the build. The archive needs a reader of release 0.3.0 or later.
    pub fn reflection(&mut self, reflection: bool) -> &mut Self {
        self.reflection = reflection;
        self
    }

    /// Compresses without a dictionary. By default one is trained, and kept if it pays.
    pub fn no_dictionary(&mut self) -> &mut Self {
        self.dictionary = Dictionary::None;
        self
    }

    /// Takes what it can from an `earlier` archive of the same level, so that a binary patch between
    /// the two stays small. It adds no entry, and nothing of an entry that you do not add is kept.
    ///
    /// Groups whose members are all still wanted are copied, with the parts of the dictionary that the
    /// new entries hold. If a fresh build is found to be clearly smaller, that is written instead.
    ///
    /// # Errors
    ///
    /// If `earlier` is damaged, or is past its [size limit](Archive::set_size_limit).
    pub fn reuse_dictionary(&mut self, earlier: &Archive<'_>) -> Result<&mut Self> {
        let earlier = self.read_earlier(earlier)?.map(Arc::new);
        self.dictionary = earlier.map_or(Dictionary::Chosen, Dictionary::Of);
        Ok(self)
    }

    /// Adds any bytes under a key or name.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if the name is empty, `id` has another entry
    /// already, or the bytes would escape [stripping](Self::strip);
    /// [`Limit`](crate::ErrorKind::Limit) if the name, the entry or the archive is too large;
    /// [`Io`](crate::ErrorKind::Io) if the temporary folder has no room.
    pub fn add_bytes<'i>(&mut self, id: impl Into<EntryId<'i>>, bytes: &[u8]) -> Result<()> {
        let entry = self.keep_entry(EntryKind::Bytes, bytes)?;
        self.add(&id.into(), entry)
    }

    /// Adds every entry of `archive`, as a patch: it replaces entries with the same ids. Gives the
    /// ids whose entries it changed. If `archive` has records, this turns [`reflection`](Self::reflection) on.
    ///
    /// # Errors
    ///
    /// If `archive` is past its [size limit](Archive::set_size_limit), is damaged, or holds
    /// SPIR-V that was cut short. Some of its entries may have been added by then.
    pub fn add_archive(&mut self, archive: &Archive<'_>) -> Result<Vec<EntryId<'static>>> {
        let (mut reader, mut changed) = (ArchiveReader::new(), Vec::new());
        self.reflection |= archive.header.has_records();
        for equal in archive
            .checked_entries()?
            .chunk_by(|one, next| one.location == next.location)
        {
            let new = reader.read(archive, &equal[0].id, equal[0].location, |plain| {
                self.keep_entry(plain.kind, plain.bytes)
            })?;
            for entry in equal {
                if let Some(old) = self.entries.insert(entry.id.to_stored(), new)
                    && !self.is_same(old, new)?
                {
                    changed.push(entry.id.clone());
                }
            }
        }
        crate::sort::by_key(&mut changed, EntryId::to_stored);
        Ok(changed)
    }

    /// Takes out the entry with this key or name. Gives whether there was one.
    pub fn remove<'i>(&mut self, id: impl Into<EntryId<'i>>) -> bool {
        self.entries.remove(&id.into().to_stored()).is_some()
    }

    /// Whether there is an entry with this key or name.
    pub fn contains<'i>(&self, id: impl Into<EntryId<'i>>) -> bool {
        self.entries.contains_key(&id.into().to_stored())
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
    /// If there are too many entries, a shader cannot be [reflected](Self::reflection), threads cannot be
    /// started, or the temporary folder has no room.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).map(|_| bytes)
    }

    /// Compresses the entries, writes the archive to `out`, and gives its length.
    ///
    /// # Errors
    ///
    /// Those of `out`, or as for [`ArchiveBuilder::to_bytes`].
    pub fn write_to(&self, mut out: impl std::io::Write) -> Result<u64> {
        let built = self.build()?;
        let written = built.write_to(&mut out).map(|()| built.size());
        written.map_err(|cause| Error::io("cannot write the archive", cause))
    }

    /// Compresses the entries, and writes the archive to `path`. A file that is there is replaced
    /// whole or not at all, and keeps its permissions. Programs that have it open keep the old one;
    /// Windows may refuse instead. One that has these very bytes is left untouched. A link is
    /// followed, and a pipe or a device is written to.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if the file that is there is a shader;
    /// [`Io`](crate::ErrorKind::Io); or as for [`ArchiveBuilder::to_bytes`].
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.save_to(Output::at(path.as_ref())?).map(drop)
    }

    /// As [`save`](Self::save), but `writer` makes the folder and says which files may be replaced. It
    /// gives the archive's length.
    ///
    /// # Errors
    ///
    /// As for [`ArchiveBuilder::save`].
    pub fn save_with(&self, path: impl AsRef<Path>, writer: &FileWriter) -> Result<u64> {
        self.save_to(writer.output(path.as_ref())?)
    }

    /// The output was found before the slow part, so that a wrong path fails at once.
    fn save_to(&self, output: Output<'_>) -> Result<u64> {
        let built = self.build()?;
        output.synced().write(&built).map(|()| built.size())
    }

    fn build(&self) -> Result<Built> {
        ARCHIVE_ENTRIES.check(self.len())?;
        let pool = Pool::new(self.threads);
        let records = match self.reflection {
            true => Records::of(self, &pool)?,
            false => Records::default(),
        };
        let writer = Writer::new(self, &pool, &records);
        match &self.dictionary {
            Dictionary::Of(earlier) if earlier.level == self.level && self.level > 0 => {
                update::write(writer, earlier)
            }
            _ => writer.write_fresh(),
        }
    }

    fn add(&mut self, id: &EntryId<'_>, new: (EntryKind, Digest)) -> Result<()> {
        if let EntryId::Name(name) = id
            && ENTRY_NAME_BYTES.check(name.len())? == 0
        {
            bail!(Invalid, "an entry's name is empty");
        }
        let old = *self.entries.entry(id.to_stored()).or_insert(new);
        if !self.is_same(old, new)? {
            bail!(Invalid, "the archive already has another entry {id}");
        }
        // Two digests can stand for the same words. Keeping the lesser makes the order of adding irrelevant.
        self.entries.insert(id.to_stored(), old.min(new));
        Ok(())
    }

    fn keep_bytes(&mut self, bytes: &[u8]) -> Result<Digest> {
        ENTRY_BYTES.check(bytes.len())?;
        let digest = Digest::of_bytes(bytes);
        self.keep(digest, bytes).map(|()| digest)
    }

    fn keep(&mut self, digest: Digest, bytes: &[u8]) -> Result<()> {
        if !self.contents.contains_key(&digest) {
            self.contents.insert(digest, self.spool.keep(bytes)?);
        }
        Ok(())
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
