//! Where a blob's bytes go.

use super::nodes;
use crate::error::Result;
use crate::ir::{Module, Op};
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A kind of record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// A word for where it stands, and its op.
    Node(&'static str, Op),
    /// SPIR-V's opcode.
    #[cfg(feature = "spirv")]
    Instruction(u16),
}

impl Kind {
    fn name(self) -> String {
        match self {
            Self::Node(place, op) => alloc::format!("{place}{op}"),
            #[cfg(feature = "spirv")]
            Self::Instruction(opcode) => {
                use crate::ir::grammar::{CORE_BASE, find_row};
                let row = CORE_BASE.checked_add(opcode).and_then(find_row);
                row.map_or_else(
                    || alloc::format!("opcode {opcode}"),
                    |row| row.opname().into(),
                )
            }
        }
    }
}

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
    records: BTreeMap<Kind, (u64, u64)>,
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
        nodes::measure(module, self)
    }

    /// Adds a blob, as this release would write its contents. The section `plain instructions` has
    /// what was stored word by word, as SPIR-V with an unknown opcode is.
    ///
    /// # Errors
    ///
    /// If the bytes are no blob, are damaged, malformed or past a limit, or come from a later format
    /// version.
    #[cfg(feature = "spirv")]
    pub fn add_blob(&mut self, blob: &[u8]) -> Result<()> {
        use nirpack_words::internal::{
            WordBuffers, compression::Decompressor, envelope::Content, measure,
        };

        let mut decompressor = Decompressor::default();
        let (kind, blob) = decompressor.open(blob)?;
        if kind.content == Content::Nodes {
            return self.add(nodes::Buffers::default().read(kind.version, blob)?);
        }
        let add = |opcode, bytes| self.add_record(Kind::Instruction(opcode), bytes);
        for (name, bytes) in measure(WordBuffers::default().load(blob)?, blob, add) {
            self.add_section(name, bytes);
        }
        Ok(())
    }

    /// The sections, in order. Together they are the whole of the blobs.
    pub fn sections(&self) -> Vec<Share> {
        self.sections.clone()
    }

    /// The kinds of record, largest first. In a blob that holds IR, names, lines and text are not
    /// records.
    pub fn records(&self) -> Vec<Share> {
        let share = |(kind, &(count, bytes)): (&Kind, &(u64, u64))| Share {
            name: kind.name(),
            count,
            bytes,
        };
        let mut shares: Vec<Share> = self.records.iter().map(share).collect();
        crate::sort::by_key(&mut shares, |share| Reverse(share.bytes));
        shares
    }

    pub(super) fn add_section(&mut self, name: &'static str, bytes: usize) {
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

    pub(super) fn add_record(&mut self, kind: Kind, bytes: usize) {
        let totals = self.records.entry(kind).or_default();
        *totals = (totals.0 + 1, totals.1 + bytes as u64);
    }
}
