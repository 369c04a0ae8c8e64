//! Listing an archive.

use core::fmt;
use core::iter::FusedIterator;

use super::EntryId;
use super::index::{Block, Index, Record};
use crate::error::Result;

/// What an archive's entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EntryKind {
    /// Any bytes, such as machine code.
    Bytes,
    /// A module, as its blob.
    Module,
    /// SPIR-V that the IR cannot hold, as it was given.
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

    /// The number of bytes that [`Archive::get`](super::Archive::get) gives for it.
    pub fn size(&self) -> usize {
        self.record.content.len as usize
    }

    /// The number of bytes that it takes in the file. Equal entries share theirs.
    pub fn stored_size(&self) -> usize {
        self.record.content.stored_len as usize
    }
}

/// The iterator of [`Archive::entries`](super::Archive::entries). It gives one error for each
/// damaged stretch of the index, and goes on after it.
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
