//! Reflecting a builder's shaders.
//!
//! Invariant: a record is computed from the very blob that is stored. None is copied from another archive,
//! so it cannot hold a name that was stripped since.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::pool::Pool;
use super::{ArchiveBuilder, Digest};
use crate::error::Result;
use crate::reflect::to_record;
use crate::store::archive::content::Compression;
use crate::store::archive::index::records;
use crate::store::archive::{EntryId, EntryKind};
use nirpack_words::internal::fields::write_number;
use nirpack_words::internal::record::Parts;

/// A reader unpacks a whole block for its first description, which at this size takes under a millisecond.
/// Smaller blocks repeat what variants share.
const BLOCK_BYTES: usize = 512 << 10;

/// So many shaders are reflected at once. Their records wait in memory until equal ones are dropped.
const BATCH: usize = 1024;

/// The records of an archive that is being written.
#[derive(Default)]
pub(super) struct Records {
    /// The stored blocks of descriptions.
    pub(super) blocks: Vec<Vec<u8>>,
    /// For each shader: what the index has of it, and the length of its record.
    own: HashMap<Digest, (Vec<u8>, usize)>,
}

/// Each distinct description, in the order that it first came up.
#[derive(Default)]
struct Descriptions {
    blocks: Vec<Vec<Vec<u8>>>,
    last_block_bytes: usize,
    places: HashMap<blake3::Hash, [usize; 2]>,
}

impl Descriptions {
    /// Gives its block, and its number in that.
    fn add(&mut self, description: &[u8]) -> [usize; 2] {
        *(self.places.entry(blake3::hash(description))).or_insert_with(|| {
            self.last_block_bytes += description.len();
            if self.blocks.is_empty() || self.last_block_bytes > BLOCK_BYTES {
                self.last_block_bytes = description.len();
                self.blocks.push(Vec::new());
            }
            let block = self.blocks.len() - 1;
            self.blocks[block].push(description.into());
            [block, self.blocks[block].len() - 1]
        })
    }
}

impl Records {
    pub(super) fn of(builder: &ArchiveBuilder, pool: &Pool) -> Result<Self> {
        let (mut own, mut descriptions) = (HashMap::new(), Descriptions::default());
        let mut shaders = Vec::new();
        for (id, &(kind, digest)) in &builder.entries {
            if kind != EntryKind::Bytes && own.insert(digest, Default::default()).is_none() {
                shaders.push((id, digest));
            }
        }
        for batch in shaders.chunks(BATCH) {
            // Faults are kept in order, so that the one reported does not depend on the threads.
            let records = pool.map(batch.len(), |_, at| {
                Ok(to_record(&builder.contents[&batch[at].1].read()?))
            })?;
            for (&(id, digest), record) in batch.iter().zip(records) {
                let id = EntryId::from_stored(id)?;
                let record = record
                    .map_err(|fault| fault.within(format_args!("cannot reflect entry {id}")))?;
                let (parts, mut piece) = (Parts::of_unchecked(&record)?, Vec::new());
                for number in descriptions.add(parts.description) {
                    write_number(&mut piece, number as u64);
                }
                piece.extend_from_slice(parts.own);
                own.insert(digest, (piece, record.len()));
            }
        }
        let how = Compression::new(builder.level, &[])?;
        let blocks = pool.map(descriptions.blocks.len(), |packer, number| {
            records::write(&descriptions.blocks[number], packer, &how)
        })?;
        Ok(Self { blocks, own })
    }

    /// What the index has of an entry's record, and the record's length. Both are empty if it has none.
    pub(super) fn get(&self, (kind, digest): &(EntryKind, Digest)) -> (&[u8], usize) {
        match self.own.get(digest) {
            Some((piece, len)) if *kind != EntryKind::Bytes => (piece, *len),
            _ => (&[], 0),
        }
    }
}
