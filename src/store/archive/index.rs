//! An archive's index: records sorted by id, in blocks, and a table that locates the blocks.
//!
//! A record leaves out the start of its id that the one before it has, so the index stays small
//! beside shaders of a hundred bytes. A lookup bisects the table and scans one block, in place.
//!
//! Invariant: every answer, a miss too, rests only on blocks whose checksums matched.

use alloc::vec::Vec;
use core::cmp::Ordering;

use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use super::EntryKind;
use super::content::Content;
use crate::error::{Error, Result, error};
use crate::limits::ENTRY_NAME_BYTES;

const RECORDS_PER_BLOCK: usize = 32;

/// Five numbers, a kind, a checksum and at least one byte of id.
const LEAST_RECORD_LEN: usize = 11;

/// The longest id, five numbers of ten bytes, a kind and a checksum, for each record. Were blocks
/// longer, each row of a forged table could have the whole index checksummed.
const MOST_BLOCK_LEN: usize = RECORDS_PER_BLOCK * (1 + ENTRY_NAME_BYTES.max + 55);

/// A row of the table.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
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

fn table_len(entries: usize) -> usize {
    entries.div_ceil(RECORDS_PER_BLOCK) * size_of::<Row>()
}

/// The fewest bytes that an index of `entries` takes.
pub(super) fn least_len(entries: usize) -> u64 {
    (entries * LEAST_RECORD_LEN + table_len(entries)) as u64
}

/// What the index says of an entry, besides its id.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) kind: EntryKind,
    pub(super) content: Content,
}

/// The kinds, at their stored codes.
const KINDS: [EntryKind; 3] = [EntryKind::Bytes, EntryKind::Module, EntryKind::RawSpirv];

fn kind_code(kind: EntryKind) -> u8 {
    match kind {
        EntryKind::Bytes => 0,
        EntryKind::Module => 1,
        EntryKind::RawSpirv => 2,
    }
}

/// The index and its table, for `records` sorted by their stored ids.
pub(super) fn write(records: &[(&[u8], Record)]) -> Vec<u8> {
    let (mut index, mut table) = (Vec::new(), Vec::new());
    for (number, block) in records.chunks(RECORDS_PER_BLOCK).enumerate() {
        let start = index.len();
        let (mut last_id, mut last_end): (&[u8], u64) = (&[], 0);
        for (id, Record { kind, content }) in block {
            let shared = id.iter().zip(last_id).take_while(|(a, b)| a == b).count();
            write_number(&mut index, shared as u64);
            write_number(&mut index, (id.len() - shared) as u64);
            index.extend_from_slice(&id[shared..]);
            index.push(kind_code(*kind));
            let step = content.offset.wrapping_sub(last_end) as i64;
            write_number(&mut index, ((step << 1) ^ (step >> 63)) as u64);
            write_number(&mut index, content.len.into());
            write_number(&mut index, content.stored_len.into());
            index.extend_from_slice(&content.checksum.to_le_bytes());
            (last_id, last_end) = (id, content.end());
        }
        table.push(Row {
            start: U64::new(start as u64),
            checksum: block_checksum(number, &index[start..]).into(),
        });
    }
    index.extend_from_slice(table.as_bytes());
    index
}

fn write_number(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = *self.0.split_off_first()?;
            let bits = u64::from(byte & 0x7f);
            number |= Some(bits << shift).filter(|moved| moved >> shift == bits)?;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    /// How much of the last id a record shares, and the rest of its own.
    fn id(&mut self) -> Option<(usize, &'a [u8])> {
        let (shared, len) = (self.number()?, self.number()?);
        Some((shared, self.0.split_off(..len)?))
    }

    fn record(&mut self, last_end: u64) -> Option<Record> {
        let kind = *KINDS.get(usize::from(*self.0.split_off_first()?))?;
        let step: u64 = self.number()?;
        let content = Content {
            offset: last_end.wrapping_add((step >> 1) ^ (step & 1).wrapping_neg()),
            len: self.number()?,
            stored_len: self.number()?,
            checksum: u32::from_le_bytes(self.0.split_off(..4)?.try_into().ok()?),
        };
        Some(Record { kind, content })
    }
}

/// Reads the records of one verified block.
pub(super) struct Block<'a> {
    fields: Fields<'a>,
    /// In the file, for errors.
    end: usize,
    records_left: usize,
    id: Vec<u8>,
    last_end: u64,
}

impl Block<'_> {
    /// The next record, and its stored id.
    pub(super) fn next(&mut self) -> Result<Option<(&[u8], Record)>> {
        if self.records_left == 0 && self.fields.0.is_empty() {
            return Ok(None);
        }
        let start = self.end - self.fields.0.len();
        match self.advance() {
            Some(record) => Ok(Some((&self.id, record))),
            None => Err(error!(Malformed, "a record of the index is not well formed").at(start)),
        }
    }

    fn advance(&mut self) -> Option<Record> {
        self.records_left = self.records_left.checked_sub(1)?;
        let (shared, rest) = self.fields.id()?;
        let ascends = rest.first() > self.id.get(shared..)?.first();
        if !ascends || shared + rest.len() > 1 + ENTRY_NAME_BYTES.max {
            return None;
        }
        self.id.truncate(shared);
        self.id.extend_from_slice(rest);
        let record = self.fields.record(self.last_end)?;
        self.last_end = record.content.end();
        Some(record)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Index<'a> {
    blocks: &'a [u8],
    table: &'a [Row],
    /// In the file.
    start: usize,
    entries: usize,
}

impl<'a> Index<'a> {
    /// The header has checked that at least [`least_len`] bytes follow `start`.
    pub(super) fn new(file: &'a [u8], start: usize, entries: usize) -> Self {
        let (blocks, table) = file[start..].split_at(file.len() - start - table_len(entries));
        let table = <[Row]>::ref_from_bytes(table).unwrap_or_default();
        Self {
            blocks,
            table,
            start,
            entries,
        }
    }

    pub(super) fn block_count(&self) -> usize {
        self.table.len()
    }

    /// Whether the index holds nothing besides its blocks.
    pub(super) fn is_tight(&self) -> bool {
        self.table
            .first()
            .map_or(self.blocks.is_empty(), |row| row.start == 0)
    }

    pub(super) fn block(&self, number: usize) -> Result<Block<'a>> {
        let row = &self.table[number];
        let end = self
            .table
            .get(number + 1)
            .map_or(self.blocks.len() as u64, |next| next.start.get());
        let range = usize::try_from(row.start.get())
            .ok()
            .zip(usize::try_from(end).ok());
        let bytes = range.and_then(|(start, end)| self.blocks.get(start..end));
        let bytes = bytes.filter(|bytes| {
            bytes.len() <= MOST_BLOCK_LEN && row.checksum == block_checksum(number, bytes)
        });
        Ok(Block {
            fields: Fields(bytes.ok_or_else(|| self.damaged(number))?),
            end: self.start + end as usize,
            records_left: RECORDS_PER_BLOCK.min(self.entries - number * RECORDS_PER_BLOCK),
            id: Vec::with_capacity(128),
            last_end: 0,
        })
    }

    pub(super) fn find(&self, id: &[u8]) -> Result<Option<Record>> {
        let after = self.blocks_up_to(id);
        if let Some(number) = after.checked_sub(1) {
            let mut block = self.block(number)?;
            while let Some((found, record)) = block.next()? {
                match found.cmp(id) {
                    Ordering::Less => {}
                    Ordering::Equal => return Ok(Some(record)),
                    Ordering::Greater => return Ok(None),
                }
            }
        }
        // The search read the next block's first id unverified, and the miss depends on it.
        if after < self.table.len() {
            self.block(after)?;
        }
        Ok(None)
    }

    /// The number of blocks whose first id is at most `id`, as far as unverified bytes tell.
    fn blocks_up_to(&self, id: &[u8]) -> usize {
        self.table.partition_point(|row| {
            let block = usize::try_from(row.start.get())
                .ok()
                .and_then(|start| self.blocks.get(start..));
            block
                .and_then(|block| Fields(block).id())
                .is_some_and(|(_, first)| first <= id)
        })
    }

    fn damaged(&self, number: usize) -> Error {
        let row = self.start + self.blocks.len() + number * size_of::<Row>();
        error!(
            Damaged,
            "block {number} of the index does not match its checksum"
        )
        .at(row)
    }
}
