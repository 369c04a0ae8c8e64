//! Where a blob's bytes go.

use super::Writer;
use super::bytes::Packet;
use super::template::Head;
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::shape::Slot;
use crate::ir::{Module, Op};
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Watches the writer. `()` costs nothing.
pub(super) trait Observer {
    fn section(&mut self, _name: &'static str, _bytes: usize) {}
    fn record(&mut self, _head: Head, _bytes: usize) {}
    fn long_header(&mut self, _head: Head) {}
    /// The coded operands and type of a record that a template could fit.
    fn fields(&mut self, _head: Head, _fields: &[Packet; 8]) {}
    fn operand(&mut self, _slot: Slot, _packet: Packet) {}
    /// Which form the writer chose for a part that is no record.
    fn form(&mut self, _part: &'static str, _form: u32) {}
}

impl Observer for () {}

/// Where the bytes of uncompressed blobs go, by section and by kind of record.
///
/// The names are for people, and may change between releases.
///
/// ```
/// let module = nirpack::spirv::import(&std::fs::read("samples/lighting.spv")?)?;
/// let mut stats = nirpack::Stats::new();
/// stats.add(&module)?;
/// let total: u64 = stats.sections().iter().map(|share| share.bytes).sum();
/// assert_eq!(total, nirpack::encode(&module)?.len() as u64);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stats {
    sections: Vec<Share>,
    /// How many there are, and their bytes.
    records: BTreeMap<(Place, Op), (u64, u64)>,
}

/// One line of [`Stats`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The section, or the kind of record.
    pub name: String,
    /// How many were written.
    pub count: u64,
    /// Their bytes.
    pub bytes: u64,
}

impl Stats {
    /// Statistics of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the blob that [`encode`](crate::encode) would make of `module`.
    ///
    /// # Errors
    ///
    /// As [`Module::compact`].
    pub fn add(&mut self, module: &Module) -> Result<()> {
        Writer::new(&*module.canonical()?, self)
            .write_blob()
            .map(drop)
    }

    /// The sections, in order. Together they are the whole of the blobs.
    pub fn sections(&self) -> Vec<Share> {
        self.sections.clone()
    }

    /// The kinds of record, largest first. Names, lines and text are not records.
    pub fn records(&self) -> Vec<Share> {
        let share = |(&(place, op), &(count, bytes)): (&(Place, Op), &(u64, u64))| {
            let name = match place {
                Place::Type => alloc::format!("type {op}"),
                Place::Declaration | Place::GlobalInst => alloc::format!("global {op}"),
                _ => op.to_string(),
            };
            Share { name, count, bytes }
        };
        let mut shares: Vec<Share> = self.records.iter().map(share).collect();
        shares.sort_by_key(|share| Reverse(share.bytes));
        shares
    }
}

impl Observer for Stats {
    fn section(&mut self, name: &'static str, bytes: usize) {
        let (count, bytes) = (u64::from(bytes > 0), bytes as u64);
        match self.sections.iter_mut().find(|share| share.name == name) {
            Some(share) => (share.count, share.bytes) = (share.count + count, share.bytes + bytes),
            None => self.sections.push(Share {
                name: name.to_string(),
                count,
                bytes,
            }),
        }
    }

    fn record(&mut self, head: Head, bytes: usize) {
        let totals = self.records.entry((head.place, head.op)).or_default();
        *totals = (totals.0 + 1, totals.1 + bytes as u64);
    }
}
