//! A block of the index that holds parts of [records](nirpack_words::internal::record). It is a list of
//! pieces, compressed as a whole.
//!
//! A block of descriptions has those that entries share. A block of own parts has a piece for each of many
//! blocks of entries. That piece is a list in turn, which says for each entry where its description is, and
//! has its own part.

use alloc::vec::Vec;

use super::{Ends, Found, Index, Row};
use crate::error::{Error, Result, bail, error};
use crate::limits::RECORD_BYTES;
use crate::store::archive::content::{ContentReader, check_lengths};
use crate::store::archive::kept_with_fault;
use nirpack_words::internal::fields::Fields;
use nirpack_words::internal::record::Parts;

/// So many blocks of entries share a block of own parts. With one each, those of variants take five
/// times the bytes.
pub(super) const ENTRY_BLOCKS: usize = 64;

/// A verified block.
pub(super) struct Pieces {
    plain: Vec<u8>,
    /// Where each piece's length stands.
    starts: Vec<u32>,
}

impl Pieces {
    fn read(bytes: &[u8]) -> Result<Option<Self>> {
        let (mut stored, mut unpacker) = (Fields(bytes), ContentReader::default());
        let Some(len) = stored.number() else {
            return Ok(None);
        };
        check_lengths(RECORD_BYTES.check(len)?, stored.0.len(), 0)?;
        let (mut rest, mut starts) = (Fields(unpacker.unpack(stored.0, len, None)?), Vec::new());
        while !rest.0.is_empty() {
            starts.push((len - rest.0.len()) as u32);
            // At least a byte for each piece, or a small file could list too many.
            if rest.piece().is_none() || starts.len() > stored.0.len() {
                return Ok(None);
            }
        }
        let plain = unpacker.into_plain();
        Ok(Some(Self { plain, starts }))
    }

    fn get(&self, number: usize) -> Option<&[u8]> {
        Fields(&self.plain[*self.starts.get(number)? as usize..]).piece()
    }
}

fn lacking() -> Error {
    error!(Malformed, "the index lacks a part of its record")
}

impl<'a> Index<'a> {
    /// The record of an entry that was found, if it has one.
    pub(in crate::store::archive) fn record(&self, found: Found) -> Result<Option<Parts<'a>>> {
        if !self.header.has_records() {
            return Ok(None);
        }
        let piece = self.own_parts(found.block)?.nth(found.position);
        self.join(piece.ok_or_else(lacking)?)
    }

    /// Every record that can be found.
    #[cfg(feature = "archive")]
    pub(in crate::store::archive) fn records(self) -> impl Iterator<Item = Parts<'a>> {
        let blocks = (0..self.entry_blocks()).take_while(move |_| self.header.has_records());
        let lists = blocks.filter_map(move |block| self.own_parts(block).ok());
        let pieces = lists.flat_map(|list| list.take(super::entries::MOST));
        pieces.filter_map(move |piece| self.join(piece).ok()?)
    }

    /// The fault of each block of records that has one.
    #[cfg(feature = "archive")]
    pub(in crate::store::archive) fn record_faults(self) -> impl Iterator<Item = Error> {
        let ends = Ends::of(self.header);
        (ends.groups..ends.records).filter_map(move |row| self.pieces(row).err())
    }

    /// What the blocks of records and their rows take of the file.
    pub(in crate::store::archive) fn record_bytes(&self) -> Result<u64> {
        let rows = &self.table()?.rows[Ends::of(self.header).groups as usize..];
        let blocks = |first: &Row| self.blocks_len().saturating_sub(first.start.get());
        Ok(rows.first().map_or(0, blocks) + size_of_val(rows) as u64)
    }

    /// A piece for each entry of a block of entries.
    fn own_parts(&self, block: usize) -> Result<impl Iterator<Item = &'a [u8]> + use<'a>> {
        let lists = self.pieces(Ends::of(self.header).groups + (block / ENTRY_BLOCKS) as u64)?;
        let mut list = Fields(lists.get(block % ENTRY_BLOCKS).ok_or_else(lacking)?);
        Ok(core::iter::from_fn(move || list.piece()))
    }

    /// Finds the description that an entry's piece names. An entry with no record has an empty piece.
    fn join(&self, piece: &'a [u8]) -> Result<Option<Parts<'a>>> {
        if piece.is_empty() {
            return Ok(None);
        }
        let (mut own, ends) = (Fields(piece), Ends::of(self.header));
        let (block, number): (u32, usize) = own.number().zip(own.number()).ok_or_else(lacking)?;
        let row = Some(ends.own_parts + u64::from(block)).filter(|&row| row < ends.records);
        let descriptions = self.pieces(row.ok_or_else(lacking)?)?;
        Ok(Some(Parts {
            description: descriptions.get(number).ok_or_else(lacking)?,
            own: own.0,
        }))
    }

    /// Reads the block of records that a row of the table locates, and keeps it.
    fn pieces(&self, row: u64) -> Result<&'a Pieces> {
        let number = row - Ends::of(self.header).groups;
        let Some(slot) = self.table()?.records.get(number as usize) else {
            bail!(Damaged, "the blocks of the index overlap");
        };
        kept_with_fault(slot, || self.parse(row as usize, Pieces::read))
    }
}

#[cfg(feature = "archive")]
pub(in crate::store::archive) fn write(
    pieces: &[impl AsRef<[u8]>],
    packer: &mut crate::store::archive::content::ContentWriter,
    how: &crate::store::archive::content::Compression,
) -> Result<Vec<u8>> {
    use nirpack_words::internal::fields::{write_number, write_piece};

    let (mut plain, mut block) = (Vec::new(), Vec::new());
    (pieces.iter()).for_each(|piece| write_piece(&mut plain, piece.as_ref()));
    write_number(&mut block, RECORD_BYTES.check(plain.len())? as u64);
    block.extend(packer.pack(&plain, how, pieces.len())?);
    Ok(block)
}
