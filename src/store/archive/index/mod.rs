//! An archive's index: blocks of [`entries`], of [`groups`] and of [`records`], and a table that
//! locates them.
//!
//! A lookup bisects the blocks of entries by their first ids, which are stored plain. It reads one
//! such block, and one of groups, and both then stay in memory.
//!
//! Invariant: every answer, a miss too, rests only on blocks whose checksums matched. A
//! file's table is read once, so a later overwrite of the file fails those checksums.

mod entries;
mod groups;
pub(super) mod records;
#[cfg(feature = "archive")]
mod write;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;
use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use self::entries::{EntryBlock, Listed, Whereabouts};
use self::records::Pieces;
#[cfg(feature = "archive")]
pub(super) use self::write::write;
use super::EntryKind;
use super::content::Content;
use super::header::Header;
use super::source::{self, Source};
use crate::error::{Result, bail, error};

/// A row of the table.
#[derive(Clone, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct Row {
    /// From the start of the index. A block ends where the next one, or the table, starts.
    start: U64,
    checksum: U32,
}

/// Seeded with the block's number, so a damaged row cannot pass by naming another block.
fn block_checksum(number: usize, block: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(number as u32);
    hasher.update(block);
    hasher.finalize()
}

/// Where each kind of block ends among the rows of the table. Entries come first.
struct Ends {
    entries: u64,
    groups: u64,
    own_parts: u64,
    records: u64,
}

impl Ends {
    fn of(header: &Header) -> Self {
        let entries = match header.version {
            1 => header.entries().div_ceil(entries::IN_VERSION_1) as u64,
            _ => header.stated.entry_blocks.get().into(),
        };
        let groups = entries + u64::from(header.stated.groups.get().div_ceil(groups::IN_BLOCK));
        let with_records = if header.has_records() { entries } else { 0 };
        let own_parts = groups + with_records.div_ceil(records::ENTRY_BLOCKS as u64);
        Self {
            entries,
            groups,
            own_parts,
            records: own_parts + u64::from(header.stated.description_blocks.get()),
        }
    }
}

/// Whether `len` bytes could be the index that `header` states.
pub(super) fn fits(header: &Header, len: u64) -> bool {
    let ends = Ends::of(header);
    (ends.entries..=len).contains(&(header.entries() as u64))
        && ends.records * size_of::<Row>() as u64 + ends.groups * entries::LEAST_LEN <= len
}

/// An entry that a search found: the number of its block, and its position in that.
#[derive(Clone, Copy)]
pub(super) struct Found {
    block: usize,
    position: usize,
    listed: Listed,
}

/// What the index says of an entry, besides its id. Locations sort in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Location {
    /// Its group, or in version 1 the entry itself.
    pub(super) content: Content,
    pub(super) member: Option<u8>,
    pub(super) size: u32,
    pub(super) kind: EntryKind,
}

/// What has been read of an index.
#[derive(Default)]
pub(super) struct Kept(OnceBox<Table>);

struct Table {
    rows: Vec<Row>,
    /// None if the blocks overlap, as they could then be far larger than the file.
    entries: Box<[KeptEntries]>,
    groups: Box<[OnceBox<Vec<Content>>]>,
    records: Box<[OnceBox<Result<Pieces>>]>,
}

#[derive(Default)]
struct KeptEntries {
    /// Unverified.
    first_id: OnceBox<Vec<u8>>,
    block: OnceBox<EntryBlock>,
}

/// What `slot` holds, which `make` gives the first time. Threads that race each make one.
fn kept<T: Clone>(
    slot: Option<&OnceBox<T>>,
    make: impl FnOnce() -> Result<T>,
) -> Result<Cow<'_, T>> {
    match slot {
        Some(slot) => slot
            .get_or_try_init(|| make().map(Box::new))
            .map(Cow::Borrowed),
        None => make().map(Cow::Owned),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Index<'a> {
    pub(super) source: &'a Source<'a>,
    /// It has checked that the index [`fits`].
    pub(super) header: &'a Header,
    pub(super) kept: &'a Kept,
}

impl<'a> Index<'a> {
    pub(super) fn entry_blocks(&self) -> usize {
        Ends::of(self.header).entries as usize
    }

    pub(super) fn find(&self, id: &[u8]) -> Result<Option<Location>> {
        let found = self.search(id)?;
        found.map(|found| self.location(found.listed)).transpose()
    }

    pub(super) fn search(&self, id: &[u8]) -> Result<Option<Found>> {
        let (table, count) = (self.table()?, self.entry_blocks());
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = low.midpoint(high);
            let slot = table.entries.get(middle).map(|kept| &kept.first_id);
            let read = || Ok(entries::first_id(&self.bytes(middle)?.unwrap_or_default()).into());
            match kept(slot, read)?.as_slice() {
                first if !first.is_empty() && first <= id => low = middle + 1,
                _ => high = middle,
            }
        }
        let block = |number: usize| {
            let slot = table.entries.get(number).map(|kept| &kept.block);
            kept(slot, || self.entry_block(number))
        };
        let before = low.checked_sub(1).map(block).transpose()?;
        if let Some((position, listed)) = before.as_ref().and_then(|block| block.find(id)) {
            let block = low - 1;
            return Ok(Some(Found {
                block,
                position,
                listed,
            }));
        }
        // The search read first ids unverified, and a miss depends on two of them.
        let after = (low < count).then(|| block(low)).transpose()?;
        match before.is_some_and(|block| block.first_id() > id)
            || after.is_some_and(|block| block.first_id() <= id)
        {
            true => Err(source::changed()),
            false => Ok(None),
        }
    }

    /// Reads a block, and does not keep it.
    pub(super) fn entry_block(&self, number: usize) -> Result<EntryBlock> {
        self.parse(number, |bytes| match self.header.version {
            1 => {
                let left = self.header.entries() - number * entries::IN_VERSION_1;
                Ok(EntryBlock::read_version_1(bytes, left))
            }
            _ => EntryBlock::read(bytes),
        })
    }

    pub(super) fn location(&self, listed: Listed) -> Result<Location> {
        let (content, member) = match listed.place {
            Whereabouts::Alone(content) => (content, None),
            Whereabouts::Member { group, member } => (self.group(group)?, Some(member)),
        };
        Ok(Location {
            content,
            member,
            size: listed.size,
            kind: listed.kind,
        })
    }

    pub(super) fn group(&self, group: u32) -> Result<Content> {
        let count = self.header.stated.groups.get();
        if group >= count {
            bail!(Malformed, "an entry is in group {group} of {count}");
        }
        let (number, within) = (group / groups::IN_BLOCK, group % groups::IN_BLOCK);
        let read = |bytes: &[u8]| Ok(groups::read(bytes, count - (group - within)));
        let slot = self.table()?.groups.get(number as usize);
        let block = kept(slot, || {
            self.parse(self.entry_blocks() + number as usize, read)
        })?;
        Ok(block[within as usize])
    }

    /// Whether the index holds nothing besides its blocks.
    #[cfg(feature = "archive")]
    pub(super) fn is_tight(&self) -> Result<bool> {
        let first = self.table()?.rows.first();
        Ok(first.map_or(self.blocks_len(), |row| row.start.get()) == 0)
    }

    fn table_start(&self) -> u64 {
        self.header.stated.file_len.get() - Ends::of(self.header).records * size_of::<Row>() as u64
    }

    fn blocks_len(&self) -> u64 {
        self.table_start() - self.header.stated.index_start.get()
    }

    #[inline(never)]
    fn table(&self) -> Result<&'a Table> {
        self.kept.0.get_or_try_init(|| {
            let len = self.header.stated.file_len.get() - self.table_start();
            let bytes = self.source.read(self.table_start(), len as usize)?;
            // Another archive's table would vouch for frames that need another dictionary. One with
            // the very same header is safe: no lookup has been answered yet, so all are from the new one.
            match Header::read(self.source) {
                Ok(header) if header == *self.header => {}
                Err(fault) if fault.kind() == crate::ErrorKind::Io => return Err(fault),
                _ => return Err(source::changed()),
            }
            let rows = <[Row]>::ref_from_bytes(&bytes).unwrap_or_default();
            let Ends {
                entries,
                groups,
                records,
                ..
            } = Ends::of(self.header);
            let is_sorted = rows.is_sorted_by_key(|row| row.start.get());
            let slots = |count: u64| 0..if is_sorted { count } else { 0 };
            Ok(Box::new(Table {
                rows: rows.into(),
                entries: slots(entries).map(|_| Default::default()).collect(),
                groups: slots(groups - entries)
                    .map(|_| Default::default())
                    .collect(),
                records: slots(records - groups)
                    .map(|_| Default::default())
                    .collect(),
            }))
        })
    }

    /// A block's bytes, unverified. `None` if its row gives it a place that no block can have.
    fn bytes(&self, number: usize) -> Result<Option<Cow<'a, [u8]>>> {
        let (rows, blocks_len) = (&self.table()?.rows, self.blocks_len());
        let start = rows[number].start.get();
        let end = rows
            .get(number + 1)
            .map_or(blocks_len, |next| next.start.get());
        // A block of records is read only if none overlap, so it needs no limit of its own.
        let is_limited = (number as u64) < Ends::of(self.header).groups;
        if start > end || end > blocks_len || is_limited && end - start > entries::MOST_LEN as u64 {
            return Ok(None);
        }
        let offset = self.header.stated.index_start.get() + start;
        self.source.read(offset, (end - start) as usize).map(Some)
    }

    /// Verifies a block, and has `read` make something of it, or find that it is not well formed.
    fn parse<T>(&self, number: usize, read: impl FnOnce(&[u8]) -> Result<Option<T>>) -> Result<T> {
        let (row, bytes) = (&self.table()?.rows[number], self.bytes(number)?);
        let Some(bytes) = bytes.filter(|bytes| row.checksum == block_checksum(number, bytes))
        else {
            let fault = error!(
                Damaged,
                "block {number} of the index does not match its checksum"
            );
            return Err(fault.at(self.table_start() as usize + number * size_of::<Row>()));
        };
        let start = self.header.stated.index_start.get() + row.start.get();
        (read(&bytes)
            .and_then(|read| read.ok_or_else(|| error!(Malformed, "it is not well formed"))))
        .map_err(|fault| {
            fault
                .within(format_args!("block {number} of the index"))
                .at(start as usize)
        })
    }
}
