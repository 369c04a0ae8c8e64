//! The body of a blob that was encoded from a module: its nodes, in canonical order.
//!
//! Invariant: the writer takes a compact module, and the reader gives one that passes the same
//! structural checks, or an error. Both change the same state in the same order.
//!
//! Start at `sections`, which has the order of the body. Most files hold both the writer and the reader
//! of one part. Records are the exception: `record` writes them and reads the general case, while
//! `dispatch` has the fast reader, which has no counterpart in the writer. `anchor`, `band`, `template`
//! and `derive` hold the state and the tables that both sides use.

mod anchor;
mod band;
mod calls;
mod columns;
mod counts;
mod data;
mod derive;
mod dispatch;
mod functions;
#[rustfmt::skip]
mod generated_tables;
mod lines;
mod literal;
mod long_header;
mod names;
mod observer;
mod operand;
mod record;
mod sections;
mod strings;
mod target;
mod template;
#[cfg(test)]
mod tests;
mod version;

use super::bytes::{Input, Output};
use super::envelope::{self, BlobKind, Content, Version};
use super::stats::Stats;
use crate::error::Result;
use crate::ir::check::TypeDepths;
use crate::ir::function::ABSENT;
use crate::ir::{Module, Node, Ref};
use alloc::vec::Vec;
use anchor::Anchors;
use calls::{Forms, KnownForms};
use columns::Columns;
use counts::Counts;
use derive::Derivation;
use observer::Observer;

/// Writes a module as a blob. Equal modules give equal bytes, on every machine.
///
/// To store SPIR-V, use `spirv::to_blob`, whose blob gives the same words back.
///
/// ```
/// let module = nirpack::spirv::import(&std::fs::read("samples/lighting.spv")?)?;
/// let blob = nirpack::encode(&module)?;
/// assert_eq!(nirpack::decode(&blob)?, module);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`Module::compact`].
pub fn encode(module: &Module) -> Result<Vec<u8>> {
    Writer::new(&*module.canonical()?, &mut ()).write_blob()
}

/// Adds where the bytes of [`encode`]'s blob go.
pub(super) fn measure(module: &Module, stats: &mut Stats) -> Result<()> {
    Writer::new(&*module.canonical()?, stats)
        .write_blob()
        .map(drop)
}

/// What the reader keeps from one blob to the next.
#[derive(Default)]
pub(crate) struct Buffers {
    pub(crate) module: Module,
    scratch: Scratch,
}

/// What the reader keeps about the types and the calls that it has read.
#[derive(Default)]
struct Scratch {
    derivation: Derivation,
    depths: TypeDepths,
    forms: Forms,
    /// The texts of the column being read.
    texts: Vec<Ref>,
}

impl Buffers {
    pub(crate) fn read(&mut self, version: Version, blob: &[u8]) -> Result<&Module> {
        self.module.clear();
        let Self { module, scratch } = core::mem::take(self);
        let mut reader = Reader::new(version, envelope::body(blob), module, scratch);
        let outcome = reader.read();
        (self.module, self.scratch) = (reader.module, reader.scratch);
        outcome.map(|()| &self.module)
    }
}

struct Writer<'a, O> {
    module: &'a Module,
    output: Output,
    anchors: Anchors,
    derivation: Derivation,
    /// `None` before version 3.
    calls: Option<KnownForms>,
    observer: &'a mut O,
}

impl<'a, O: Observer> Writer<'a, O> {
    fn new(module: &'a Module, observer: &'a mut O) -> Self {
        let expected = 256 + 3 * (module.values.len() + module.types.len() + module.text.len() / 2);
        let mut derivation = Derivation::default();
        derivation.reset(module.types.len());
        Self {
            module,
            output: Output::with_capacity(expected),
            anchors: Anchors::new(),
            derivation,
            calls: None,
            observer,
        }
    }

    fn write_blob(mut self) -> Result<Vec<u8>> {
        let columns = Columns::choose(self.module);
        let version = version::needed_by(self.module, &columns);
        self.calls = (version == Version::Three).then(KnownForms::default);
        self.write_sections((version == Version::Three).then_some(&columns));
        let kind = BlobKind {
            version,
            ..BlobKind::new(Content::Nodes)
        };
        envelope::seal(self.output.finish(), kind)
    }
}

/// Reads one body. It owns the module while it fills it, so the compiler can keep the arenas in
/// registers. The pool of operands has its final length from the start.
struct Reader<'a> {
    version: Version,
    input: Input<'a>,
    module: Module,
    scratch: Scratch,
    anchors: Anchors,
    /// How much of `module.operands` is filled.
    operands_read: u32,
    /// The directive, decoration or global instruction that was just read, for its section to store.
    pending_record: Node,
    counts: Counts,
    /// The merge of the block being read, or [`ABSENT`].
    merge: u32,
    /// Whether that block still waits for its jump.
    is_block_open: bool,
    /// One past the last value that a far or wide operand in this function has named. Such an operand
    /// may point forwards, so this is checked once the function's end is known.
    sources_end: u32,
    /// Whether a deref in this function has a parent that does not precede it. Only then can a chain
    /// be a cycle, so only then is that checked.
    has_late_parent: bool,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn new(version: Version, input: Input<'a>, module: Module, scratch: Scratch) -> Self {
        Self {
            version,
            input,
            module,
            scratch,
            anchors: Anchors::new(),
            operands_read: 0,
            pending_record: sections::BLANK,
            counts: Counts::default(),
            merge: ABSENT,
            is_block_open: false,
            sources_end: 0,
            has_late_parent: false,
        }
    }

    fn read(&mut self) -> Result<()> {
        self.read_sections().map_err(|error| {
            let position = self.input.position.min(self.input.bytes.len());
            crate::error::blame_input(error).at(position)
        })
    }
}
