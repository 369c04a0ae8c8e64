//! An archive's index: records sorted by id, in blocks, and a table that locates the blocks.
//!
//! A record leaves out the start of its id that the one before it has, so the index stays small
//! beside shaders of a hundred bytes. A lookup bisects the table and scans one block.
//!
//! Invariant: every answer, a miss too, rests only on blocks whose checksums matched. A
//! file's table is read once, so a later overwrite of the file fails those checksums.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Ordering;
use std::sync::OnceLock;

use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use super::EntryKind;
use super::content::Content;
use super::header::{HEADER_LEN, Header};
use super::source::{self, Source};
use crate::error::{Result, error};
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
    bytes: Cow<'a, [u8]>,
    /// How many of them are read.
    done: usize,
    /// In the file, for errors.
    start: usize,
    records_left: usize,
    id: Vec<u8>,
    last_end: u64,
}

impl Block<'_> {
    /// The next record, and its stored id.
    pub(super) fn next(&mut self) -> Result<Option<(&[u8], Record)>> {
        if self.records_left == 0 && self.done == self.bytes.len() {
            return Ok(None);
        }
        let start = self.start + self.done;
        match self.advance() {
            Some(record) => Ok(Some((&self.id, record))),
            None => Err(error!(Malformed, "a record of the index is not well formed").at(start)),
        }
    }

    fn advance(&mut self) -> Option<Record> {
        self.records_left = self.records_left.checked_sub(1)?;
        let mut fields = Fields(&self.bytes[self.done..]);
        let (shared, rest) = fields.id()?;
        let ascends = rest.first() > self.id.get(shared..)?.first();
        if !ascends || shared + rest.len() > 1 + ENTRY_NAME_BYTES.max {
            return None;
        }
        self.id.truncate(shared);
        self.id.extend_from_slice(rest);
        let record = fields.record(self.last_end)?;
        self.done = self.bytes.len() - fields.0.len();
        self.last_end = record.content.end();
        Some(record)
    }
}

/// What has been read of a file's index, so that a later lookup reads only its content.
#[derive(Default)]
pub(super) struct Kept(OnceLock<KeptTable>);

struct KeptTable {
    rows: Vec<u8>,
    /// Unverified. None are kept if they overlap, as they could then be far larger than the file.
    blocks: Box<[OnceLock<Vec<u8>>]>,
}

#[derive(Clone, Copy)]
pub(super) struct Index<'a> {
    source: &'a Source<'a>,
    header: &'a Header,
    kept: &'a Kept,
}

/// An index whose table is at hand.
struct Table<'a> {
    index: Index<'a>,
    rows: &'a [Row],
    kept_blocks: &'a [OnceLock<Vec<u8>>],
}

impl<'a> Index<'a> {
    /// The header has checked that the index has at least [`least_len`] bytes.
    pub(super) fn new(source: &'a Source<'a>, header: &'a Header, kept: &'a Kept) -> Self {
        Self {
            source,
            header,
            kept,
        }
    }

    pub(super) fn block_count(&self) -> usize {
        self.header.entries().div_ceil(RECORDS_PER_BLOCK)
    }

    /// Whether the index holds nothing besides its blocks.
    pub(super) fn is_tight(&self) -> Result<bool> {
        let first = self.table()?.rows.first();
        Ok(first.map_or(self.blocks_len(), |row| row.start.get()) == 0)
    }

    pub(super) fn block(&self, number: usize) -> Result<Block<'a>> {
        self.table()?.block(number)
    }

    pub(super) fn find(&self, id: &[u8]) -> Result<Option<Record>> {
        let table = self.table()?;
        let after = table.blocks_up_to(id)?;
        if let Some(number) = after.checked_sub(1) {
            let mut block = table.block(number)?;
            while let Some((found, record)) = block.next()? {
                match found.cmp(id) {
                    Ordering::Less => {}
                    Ordering::Equal => return Ok(Some(record)),
                    Ordering::Greater => return Ok(None),
                }
            }
        }
        // The search read the next block's first id unverified, and the miss depends on it.
        if after < table.rows.len() {
            table.block(after)?;
        }
        Ok(None)
    }

    fn table_start(&self) -> u64 {
        self.header.file_len.get() - table_len(self.header.entries()) as u64
    }

    fn blocks_len(&self) -> u64 {
        self.table_start() - self.header.index_start.get()
    }

    fn table(&self) -> Result<Table<'a>> {
        let kept = |kept: &'a KeptTable| (&kept.rows[..], &kept.blocks[..]);
        let len = table_len(self.header.entries());
        let (rows, kept_blocks) = match self.kept.0.get() {
            Some(table) => kept(table),
            None => match self.source.read(self.table_start(), len)? {
                Cow::Borrowed(rows) => (rows, &[][..]),
                Cow::Owned(rows) => kept(self.keep(rows)?),
            },
        };
        Ok(Table {
            index: *self,
            rows: as_rows(rows),
            kept_blocks,
        })
    }

    fn keep(&self, rows: Vec<u8>) -> Result<&'a KeptTable> {
        // Another archive's table would vouch for frames that need another dictionary. One with
        // the very same header is safe: no lookup has been answered yet, so all are from the new one.
        if *self.source.read(0, HEADER_LEN)? != *self.header.to_bytes() {
            return Err(source::changed());
        }
        let are_apart = as_rows(&rows).is_sorted_by_key(|row| row.start.get());
        let count = if are_apart { self.block_count() } else { 0 };
        let blocks = (0..count).map(|_| OnceLock::new()).collect();
        Ok(self.kept.0.get_or_init(|| KeptTable { rows, blocks }))
    }
}

fn as_rows(bytes: &[u8]) -> &[Row] {
    <[Row]>::ref_from_bytes(bytes).unwrap_or_default()
}

impl<'a> Table<'a> {
    /// A block's bytes, unverified. `None` if its row gives it a place that no block can have.
    fn bytes(&self, number: usize) -> Result<Option<Cow<'a, [u8]>>> {
        let slot = self.kept_blocks.get(number);
        if let Some(bytes) = slot.and_then(OnceLock::get) {
            return Ok(Some(bytes.into()));
        }
        let (start, blocks_len) = (self.rows[number].start.get(), self.index.blocks_len());
        let next = self.rows.get(number + 1);
        let end = next.map_or(blocks_len, |next| next.start.get());
        if start > end || end > blocks_len || end - start > MOST_BLOCK_LEN as u64 {
            return Ok(None);
        }
        let offset = self.index.header.index_start.get() + start;
        let bytes = self.index.source.read(offset, (end - start) as usize)?;
        Ok(Some(match slot {
            Some(slot) => slot.get_or_init(|| bytes.into()).into(),
            None => bytes,
        }))
    }

    fn block(&self, number: usize) -> Result<Block<'a>> {
        let (row, header) = (&self.rows[number], self.index.header);
        let bytes = self.bytes(number)?;
        let Some(bytes) = bytes.filter(|bytes| row.checksum == block_checksum(number, bytes))
        else {
            let fault = error!(
                Damaged,
                "block {number} of the index does not match its checksum"
            );
            return Err(fault.at(self.index.table_start() as usize + number * size_of::<Row>()));
        };
        Ok(Block {
            bytes,
            done: 0,
            start: (header.index_start.get() + row.start.get()) as usize,
            records_left: RECORDS_PER_BLOCK.min(header.entries() - number * RECORDS_PER_BLOCK),
            id: Vec::with_capacity(128),
            last_end: 0,
        })
    }

    /// The number of blocks whose first id is at most `id`, as far as unverified bytes tell.
    fn blocks_up_to(&self, id: &[u8]) -> Result<usize> {
        let (mut low, mut high) = (0, self.rows.len());
        while low < high {
            let middle = low.midpoint(high);
            let bytes = self.bytes(middle)?.unwrap_or_default();
            match Fields(&bytes).id() {
                Some((_, first)) if first <= id => low = middle + 1,
                _ => high = middle,
            }
        }
        Ok(low)
    }
}
