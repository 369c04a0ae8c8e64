//! The wire format, which `docs/format.md` specifies.
//!
//! Invariant: the writer takes a compact module, and the reader gives one that passes the same
//! structural checks, or an error. Each file holds one part of the format, its writer beside its
//! reader, and both change the same state in the same order.

mod anchor;
mod band;
mod bytes;
#[cfg(feature = "zstd")]
mod compression;
mod counts;
mod data;
mod derive;
mod dispatch;
mod envelope;
mod field;
mod functions;
#[rustfmt::skip]
mod generated_tables;
mod lines;
mod literal;
mod long_header;
mod names;
mod operand;
mod record;
mod sections;
pub(crate) mod stats;
mod strings;
mod target;
mod template;
#[cfg(test)]
mod tests;
#[cfg(feature = "__tables")]
pub mod training;

use crate::error::Result;
use crate::ir::check::TypeDepths;
use crate::ir::function::ABSENT;
use crate::ir::{Module, Node};
use alloc::vec::Vec;
use anchor::Anchors;
use bytes::{Input, Output};
use core::fmt;
use counts::Counts;
use derive::Derivation;
use stats::Observer;

#[cfg(feature = "zstd")]
pub use compression::compress;

/// Writes a module as a blob. Equal modules give equal bytes, on every machine.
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

/// Reads a blob, compressed or not. It is safe on any bytes.
///
/// ```
/// let error = nirpack::decode(b"#version 450").unwrap_err();
/// assert_eq!(error.kind(), nirpack::ErrorKind::WrongFormat);
/// ```
///
/// # Errors
///
/// If the bytes are no blob, are damaged, malformed or past a limit, or come from a later format
/// version. A compressed blob needs the `zstd` feature.
pub fn decode(blob: &[u8]) -> Result<Module> {
    let mut unpacker = envelope::Unpacker::default();
    let mut reader = Reader::new(unpacker.open(blob)?, Module::new(), Scratch::default());
    reader.read()?;
    Ok(reader.module)
}

/// Reads many blobs with the same buffers. Once they have grown, it allocates nothing.
///
/// ```
/// # let blobs = [nirpack::encode(&nirpack::spirv::import(&std::fs::read("samples/tiny.spv")?)?)?];
/// let mut decoder = nirpack::Decoder::new();
/// for blob in &blobs {
///     let words: &[u32] = decoder.spirv(blob)?;
///     assert_eq!(words[0], 0x0723_0203);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Decoder {
    module: Module,
    scratch: Scratch,
    unpacker: envelope::Unpacker,
    #[cfg(feature = "spirv")]
    pub(crate) words: Vec<u32>,
}

/// What the reader keeps about the types that it has read.
#[derive(Default)]
struct Scratch {
    derivation: Derivation,
    depths: TypeDepths,
}

impl Decoder {
    /// A decoder with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`decode`], but the module lasts only until the next call.
    ///
    /// # Errors
    ///
    /// As [`decode`]. The decoder stays usable.
    pub fn decode(&mut self, blob: &[u8]) -> Result<&Module> {
        let input = self.unpacker.open(blob)?;
        self.module.clear();
        let mut reader = Reader::new(
            input,
            core::mem::take(&mut self.module),
            core::mem::take(&mut self.scratch),
        );
        let outcome = reader.read();
        (self.module, self.scratch) = (reader.module, reader.scratch);
        outcome.map(|()| &self.module)
    }

    /// As [`spirv::from_blob`](crate::spirv::from_blob), but the words last only until the next call.
    ///
    /// # Errors
    ///
    /// As [`decode`] and [`spirv::export`](crate::spirv::export). The decoder stays usable.
    #[cfg(feature = "spirv")]
    pub fn spirv(&mut self, blob: &[u8]) -> Result<&[u32]> {
        self.words = crate::spirv::export(self.decode(blob)?)?;
        Ok(&self.words)
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}

struct Writer<'a, O> {
    module: &'a Module,
    output: Output,
    anchors: Anchors,
    derivation: Derivation,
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
            observer,
        }
    }

    fn write_blob(mut self) -> Result<Vec<u8>> {
        self.write_sections();
        envelope::seal(self.output.finish(), envelope::PLAIN)
    }
}

/// It owns the module while it fills it, so the compiler can keep the arenas in registers. The
/// pool of operands has its final length from the start.
struct Reader<'a> {
    input: Input<'a>,
    module: Module,
    scratch: Scratch,
    anchors: Anchors,
    /// How much of `module.operands` is filled.
    operands_read: u32,
    /// The last directive, decoration or global instruction.
    rare_record: Node,
    counts: Counts,
    /// The merge of the block being read, or [`ABSENT`].
    merge: u32,
    /// Whether that block still waits for its jump.
    is_block_open: bool,
    /// One past the furthest value that a source in this function has named ahead of itself.
    furthest: u32,
    /// Whether a deref in this function has a parent that does not precede it.
    has_late_parent: bool,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn new(input: Input<'a>, module: Module, scratch: Scratch) -> Self {
        Self {
            input,
            module,
            scratch,
            anchors: Anchors::new(),
            operands_read: 0,
            rare_record: sections::BLANK,
            counts: Counts::default(),
            merge: ABSENT,
            is_block_open: false,
            furthest: 0,
            has_late_parent: false,
        }
    }

    fn read(&mut self) -> Result<()> {
        self.read_sections()
            .map_err(|error| error.in_input().at(self.input.position))
    }
}
