//! Listing an archive, and checking all of it.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::index::{Block, Index, Record};
use super::{Archive, EntryId};
use crate::error::{Error, Result, bail, error};

/// What an archive's entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EntryKind {
    /// Any bytes, such as machine code.
    Bytes,
    /// A module, as its blob.
    Module,
    /// SPIR-V that import refused, as it was given.
    RawSpirv,
}

/// What an archive's index says of one entry.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) id: EntryId<'static>,
    pub(super) record: Record,
}

impl Entry {
    /// Its key or name.
    pub fn id(&self) -> &EntryId<'static> {
        &self.id
    }

    /// What it holds.
    pub fn kind(&self) -> EntryKind {
        self.record.kind
    }

    /// The number of bytes that [`Archive::get`] gives for it.
    pub fn size(&self) -> usize {
        self.record.content.len as usize
    }

    /// The number of bytes that it takes in the file. Equal entries share theirs.
    pub fn stored_size(&self) -> usize {
        self.record.content.stored_len as usize
    }
}

/// The iterator of [`Archive::entries`]. It gives one error for each damaged stretch of the index,
/// and goes on after it.
pub struct Entries<'a> {
    index: Index<'a>,
    block: Option<Block<'a>>,
    next_block: usize,
}

impl<'a> Entries<'a> {
    pub(super) fn new(index: Index<'a>) -> Self {
        Self {
            index,
            block: None,
            next_block: 0,
        }
    }

    fn advance(&mut self) -> Result<Option<Entry>> {
        loop {
            if let Some(mut block) = self.block.take()
                && let Some((id, record)) = block.next()?
            {
                let id = EntryId::from_stored(id)?;
                self.block = Some(block);
                return Ok(Some(Entry { id, record }));
            }
            if self.next_block == self.index.block_count() {
                return Ok(None);
            }
            self.next_block += 1;
            self.block = Some(self.index.block(self.next_block - 1)?);
        }
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

impl FusedIterator for Entries<'_> {}

impl fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").finish_non_exhaustive()
    }
}

impl Archive<'_> {
    /// Checks every byte of the archive, and decodes every module. Gives an error for each fault,
    /// so none for a sound archive.
    ///
    /// ```
    /// use nirpack::store::{Archive, ArchiveBuilder};
    ///
    /// let mut builder = ArchiveBuilder::new();
    /// builder.add_bytes("a", b"some bytes")?;
    /// let mut file = builder.to_bytes()?;
    /// assert!(Archive::from_bytes(&file)?.verify().is_empty());
    ///
    /// file[50] ^= 1;
    /// assert_eq!(Archive::from_bytes(&file)?.verify().len(), 1);
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    #[must_use]
    pub fn verify(&self) -> Vec<Error> {
        if let Err(fault) = self.dictionary() {
            return alloc::vec![fault];
        }
        let mut faults = Vec::new();
        let entries = self
            .entries()
            .filter_map(|entry| entry.map_err(|fault| faults.push(fault)).ok());
        let entries: Vec<Entry> = entries.collect();
        if faults.is_empty()
            && let Err(fault) = self.check_arrangement(&entries)
        {
            return alloc::vec![fault];
        }
        let mut sound = BTreeSet::new();
        for entry in &entries {
            let content = (entry.kind(), entry.record.content);
            if !sound.contains(&content) {
                match self.check_entry(entry) {
                    Ok(()) => _ = sound.insert(content),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        faults
    }

    /// Every entry, if the index is sound and arranged as the format demands.
    pub(super) fn checked_entries(&self) -> Result<Vec<Entry>> {
        let entries = self.entries().collect::<Result<Vec<_>>>()?;
        self.check_arrangement(&entries)?;
        Ok(entries)
    }

    /// Ids ascend, and the distinct contents fill their part of the file. So no byte escapes a
    /// checksum, and reading each content once takes time in proportion to the file.
    fn check_arrangement(&self, entries: &[Entry]) -> Result<()> {
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].id >= pair[1].id) {
            bail!(Malformed, "entry {} is out of order", pair[1].id);
        }
        let contents: BTreeSet<_> = entries.iter().map(|entry| entry.record.content).collect();
        let mut end = self.header.dictionary().end();
        let tiled = contents
            .iter()
            .all(|content| core::mem::replace(&mut end, content.end()) == content.offset);
        if !tiled || end != self.header.index_start.get() || !self.index().is_tight() {
            return Err(error!(
                Malformed,
                "the archive's contents overlap or leave a gap"
            ));
        }
        Ok(())
    }

    fn check_entry(&self, entry: &Entry) -> Result<()> {
        self.read(&entry.id, entry.record, |plain| match plain.kind {
            EntryKind::Bytes => Ok(()),
            EntryKind::Module => plain.decoder.decode(plain.bytes).map(drop),
            EntryKind::RawSpirv => super::shaders::byte_order(plain.bytes).map(drop),
        })
    }
}
