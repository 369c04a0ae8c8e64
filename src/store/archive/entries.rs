//! Listing an archive.

use alloc::vec::{self, Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::EntryId;
use super::index::{Index, Location};
use crate::error::Result;

/// What an archive's entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EntryKind {
    /// Any bytes, such as machine code.
    Bytes,
    /// A module, as its blob.
    Module,
    /// SPIR-V as it was given, which only release 0.1.0 made of a shader.
    RawSpirv,
}

/// What an archive's index says of one entry.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) id: EntryId<'static>,
    pub(super) location: Location,
}

impl Entry {
    /// Its key or name.
    pub fn id(&self) -> &EntryId<'static> {
        &self.id
    }

    /// What it holds.
    pub fn kind(&self) -> EntryKind {
        self.location.kind
    }

    /// The number of bytes that a lookup gives for it.
    pub fn size(&self) -> usize {
        self.location.size as usize
    }

    /// The number of bytes that it takes in the file. A group's bytes are shared out among its
    /// members by their sizes, and equal entries share theirs.
    pub fn stored_size(&self) -> usize {
        let Location { content, size, .. } = self.location;
        let share =
            (u64::from(content.stored_len) * u64::from(size)).div_ceil(content.len.max(1).into());
        share.min(content.stored_len.into()) as usize
    }
}

/// Equal entries keep their order, which is that of their ids.
pub(super) fn in_load_order(mut entries: Vec<Entry>) -> Vec<Entry> {
    crate::sort::by_key(&mut entries, |entry| entry.location);
    entries
}

/// The iterator of [`Archive::entries`](super::Archive::entries). It gives one error for each
/// damaged stretch of the index, and goes on after it.
pub struct Entries<'a> {
    index: Index<'a>,
    block: vec::IntoIter<Entry>,
    next_block: usize,
}

impl<'a> Entries<'a> {
    pub(super) fn new(index: Index<'a>) -> Self {
        Self {
            index,
            block: Default::default(),
            next_block: 0,
        }
    }

    fn read_block(&self, number: usize) -> Result<Vec<Entry>> {
        let (block, mut id) = (self.index.entry_block(number)?, Vec::new());
        let entries = block.each().map(|(shared, rest, &listed)| {
            id.truncate(shared);
            id.extend_from_slice(rest);
            Ok(Entry {
                id: EntryId::from_stored(&id)?,
                location: self.index.location(listed)?,
            })
        });
        entries.collect()
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.block.len() == 0 && self.next_block < self.index.entry_blocks() {
            self.next_block += 1;
            match self.read_block(self.next_block - 1) {
                Ok(block) => self.block = block.into_iter(),
                Err(fault) => return Some(Err(fault)),
            }
        }
        self.block.next().map(Ok)
    }
}

impl FusedIterator for Entries<'_> {}

impl fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").finish_non_exhaustive()
    }
}
