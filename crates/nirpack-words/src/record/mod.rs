//! A record of reflection, as `docs/format-record.md` specifies it. `nirpack` maps its structs to these
//! tables, and the C library reads them straight into its own.
//!
//! A record has two parts, so that variants of a shader can share the larger one. The *description* is
//! tables of bindings, types and so on. The *own part* has what differs even among near copies: where
//! numbers stand in the words, and which members are used.

mod read;
pub mod schema;
mod write;

pub use read::{Record, Row};
pub use write::{Cell, RecordWriter};

use crate::blob::fields::{Fields, write_piece};
use crate::error::{Result, error};
use crate::format::{Format, RECORD_MAGIC};
use crate::limits::RECORD_BYTES;
use alloc::vec::Vec;

const VERSION: u8 = 1;
const CHECKSUM_AT: usize = RECORD_MAGIC.len() + 1;
const HEADER_BYTES: usize = CHECKSUM_AT + 4;

/// What a record holds, and an archive stores apart.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub description: &'a [u8],
    pub own: &'a [u8],
}

#[inline(never)]
fn checksum(record: &[u8]) -> [u8; 4] {
    (xxhash_rust::xxh64::xxh64(&record[HEADER_BYTES..], 0) as u32).to_le_bytes()
}

impl<'a> Parts<'a> {
    /// Checks a record's header and checksum.
    pub fn of(record: &'a [u8]) -> Result<Self> {
        Format::Record.check(record)?;
        RECORD_BYTES.check(record.len())?;
        match record.get(RECORD_MAGIC.len()..HEADER_BYTES) {
            Some(&[version, ..]) if version > VERSION => Err(error!(
                NewerVersion,
                "the record has format version {version}; this build reads up to version {VERSION}"
            )
            .at(RECORD_MAGIC.len())),
            Some([VERSION, stated @ ..]) if *stated == checksum(record) => {
                Self::of_unchecked(record)
            }
            _ => Err(error!(Damaged, "the record is damaged or cut short").at(CHECKSUM_AT)),
        }
    }

    /// For a record that this process has just made.
    pub fn of_unchecked(record: &'a [u8]) -> Result<Self> {
        let mut body = Fields(record.get(HEADER_BYTES..).unwrap_or_default());
        let description = body.piece().ok_or_else(|| {
            error!(Malformed, "the record ends inside its description").at(HEADER_BYTES)
        })?;
        Ok(Self {
            description,
            own: body.0,
        })
    }

    pub fn to_record(self) -> Result<Vec<u8>> {
        const LENGTH_BYTES: usize = 5;
        let most = HEADER_BYTES + LENGTH_BYTES + self.description.len() + self.own.len();
        let mut record = Vec::with_capacity(RECORD_BYTES.check(most)?);
        record.extend_from_slice(&RECORD_MAGIC);
        record.extend_from_slice(&[VERSION, 0, 0, 0, 0]);
        write_piece(&mut record, self.description);
        record.extend_from_slice(self.own);
        let checksum = checksum(&record);
        record[CHECKSUM_AT..HEADER_BYTES].copy_from_slice(&checksum);
        Ok(record)
    }
}
