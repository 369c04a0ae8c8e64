//! IR to SPIR-V.
//!
//! An id is a handle's index plus a base for its kind, so nothing is numbered beforehand. The code
//! is written first, since it decides which strings, instruction sets and field constants the
//! sections before it must declare.

mod chain;
mod code;
mod declarations;
mod plain;
mod preamble;
mod words;

use super::{MAX_WORD_COUNT, first_word, has_zero_byte, lower};
use crate::error::{Error, Result, bail, error};
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::grammar::{self, spv};
use crate::ir::location::Location;
use crate::ir::{Decoration, Flags, Module, Ref, Str, Tag};
use crate::limits;
use alloc::vec::Vec;
use core::ops::Range;
use words::Words;

/// Several, used in turn, so that counting needs no branch and never waits for its last store.
const SPARE_SLOTS: usize = 16;

/// What an export allocates, kept for the next.
#[derive(Default)]
pub(crate) struct Buffers {
    /// The functions and what follows them, then the declarations, then the preamble.
    out: Words,
    /// The decorations that flags stand for.
    flag_decorations: Vec<u32>,
    /// By operand: its id or its literal, but not yet for strings. [`plain::WINDOW`] more follow.
    operands: Vec<u32>,
    /// By value: how often operands and annotations name it. [`SPARE_SLOTS`] take all else.
    uses: Vec<u32>,
    /// By string: its ids as an `OpString` and as an instruction set, or 0.
    string_ids: Vec<[u32; 2]>,
    /// The strings that have an id, in the order that they got it, and whether as a set.
    named_strings: Vec<(Str, bool)>,
    /// The id and the number of each constant made for a field index.
    field_constants: Vec<(u32, u32)>,
    /// Forward pointers that wait for their pointee, the earliest pointee first.
    waiting_pointers: alloc::collections::BinaryHeap<core::cmp::Reverse<(u32, u32)>>,
}

struct Exporter<'a> {
    module: &'a Module,
    out: Words,
    /// Owned while the export runs, so that the compiler can keep them in registers.
    buffers: Buffers,
    global_insts: Range<u32>,
    /// Where the last access chain starts in `out`.
    chain_start: usize,
    /// By tag: what turns a word into its id or its literal.
    offsets: [u32; 8],
    next_id: u32,
    set_ids: [u32; grammar::SETS.len()],
    /// The ids of the constants for the first fields, or 0.
    field_ids: [u32; 64],
    location: Option<Location>,
    /// Whether the error at hand is about something that lowering may remove.
    may_lower: bool,
}

pub(crate) fn export(module: &Module, buffers: &mut Buffers, words: &mut Vec<u32>) -> Result<()> {
    let module = module.canonical()?;
    let mut attempt = |module: &Module| {
        let mut exporter = Exporter::new(module, core::mem::take(buffers));
        let outcome = exporter.run(words);
        *buffers = Buffers {
            out: exporter.out,
            ..exporter.buffers
        };
        (outcome, exporter.may_lower)
    };
    match attempt(&module) {
        (Err(_), true) => attempt(&lower::lower(&module)?.compacted()?.0).0,
        (outcome, _) => outcome,
    }
}

impl<'a> Exporter<'a> {
    fn new(module: &'a Module, mut buffers: Buffers) -> Self {
        let counts = module.handle_counts();
        let (mut offsets, mut next_id) = ([0; 8], 1u32);
        for (tag, count) in [Tag::Value, Tag::Type, Tag::Block, Tag::Function]
            .into_iter()
            .zip(counts)
        {
            offsets[tag as usize] = next_id.wrapping_sub(Ref::new(tag, 0).0);
            next_id += count as u32;
        }
        offsets[Tag::Literal as usize] = Ref::new(Tag::Literal, 0).0.wrapping_neg();
        let out = core::mem::take(&mut buffers.out);
        let (set_ids, field_ids) = ([0; _], [0; _]);
        Self {
            module,
            out,
            buffers,
            global_insts: module.declaration_count() as u32..module.global_count() as u32,
            chain_start: 0,
            offsets,
            next_id,
            set_ids,
            field_ids,
            location: None,
            may_lower: false,
        }
    }

    fn run(&mut self, words: &mut Vec<u32>) -> Result<()> {
        self.prepare();
        self.write_functions()?;
        self.write_global_insts(Section::Trailing)?;
        self.locate(None);
        let code_end = self.out.len();
        self.write_declarations()?;

        let declarations_end = self.out.len();
        self.write_preamble()?;

        limits::INPUT_BYTES.check(self.out.len().saturating_mul(4))?;
        words.clear();
        words.reserve_exact(self.out.len());
        for section in [
            declarations_end..self.out.len(),
            code_end..declarations_end,
            0..code_end,
        ] {
            words.extend_from_slice(&self.out[section]);
        }
        Ok(())
    }

    fn prepare(&mut self) {
        let (module, buffers, tables) = (self.module, &mut self.buffers, &self.module.annotations);
        let nodes = module.values.len() + module.types.len() + module.blocks.len();
        let annotations =
            4 * tables.names.sorted.len() + 8 * tables.data.sorted.len() + module.text.len() / 3;
        self.out
            .restart(128 + module.operands.len() + 7 * nodes / 2 + annotations);
        buffers.flag_decorations.clear();
        buffers.string_ids.clear();
        buffers.named_strings.clear();
        buffers.field_constants.clear();
        buffers.waiting_pointers.clear();
        buffers.uses.clear();
        buffers.uses.resize(module.values.len() + SPARE_SLOTS, 0);
        buffers
            .operands
            .resize(module.operands.len() + plain::WINDOW, 0);

        let (uses, offsets) = (buffers.uses.as_mut_slice(), self.offsets);
        let mut turn = 0;
        let mut count = |word: Ref| {
            turn = (turn + 1) % SPARE_SLOTS;
            uses[(word.0 as usize).min(module.values.len() + turn)] += 1;
        };
        for (&word, plain) in module.operands.iter().zip(&mut buffers.operands) {
            count(word);
            *plain = match word.is(Tag::Wide) {
                true => module.wide_literals[word.index()],
                false => word.0.wrapping_add(offsets[word.tag_index()]),
            };
        }
        tables
            .names
            .sorted
            .iter()
            .for_each(|(key, _)| count(key.entity));
        tables
            .data
            .sorted
            .iter()
            .for_each(|(key, _)| count(key.entity));
        tables
            .notes
            .sorted
            .iter()
            .for_each(|(key, _)| count(key.entity));
    }

    /// The id of a value, a type, a block or a function.
    #[inline]
    fn id(&self, handle: impl Into<Ref>) -> u32 {
        let word = handle.into();
        word.0.wrapping_add(self.offsets[word.tag_index()])
    }

    fn fresh_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }

    fn string_id(&mut self, string: Str, as_set: bool) -> u32 {
        self.buffers
            .string_ids
            .resize(self.module.strings.len(), [0; 2]);
        if self.buffers.string_ids[string.index()][usize::from(as_set)] == 0 {
            self.buffers.string_ids[string.index()][usize::from(as_set)] = self.fresh_id();
            self.buffers.named_strings.push((string, as_set));
        }
        self.buffers.string_ids[string.index()][usize::from(as_set)]
    }

    /// Writes an instruction of a few words.
    #[inline(always)]
    fn emit<const N: usize>(&mut self, code: u16, operands: [u32; N]) {
        self.append(first_word(code, N + 1), operands);
    }

    /// Starts an instruction, which [`Self::end`] completes.
    #[inline]
    fn begin<const N: usize>(&mut self, operands: [u32; N]) -> usize {
        let start = self.out.len();
        self.append(0, operands);
        start
    }

    #[inline(always)]
    fn append<const N: usize>(&mut self, first: u32, operands: [u32; N]) {
        let mut words = [first; 5];
        words[1..=N].copy_from_slice(&operands);
        self.out.extend(&words[..=N]);
    }

    #[inline]
    fn end(&mut self, start: usize, code: u16) -> Result<()> {
        let count = self.out.len() - start;
        if count > MAX_WORD_COUNT {
            return Err(too_long(code, count));
        }
        self.out[start] = first_word(code, count);
        Ok(())
    }

    /// Writes operands. A string becomes the id of an `OpString`.
    #[inline]
    fn put(&mut self, words: &[Ref]) {
        for &word in words {
            let plain = match word.to() {
                Some(string) => self.string_id(string, false),
                None if word.is(Tag::Wide) => self.module.wide_literals[word.index()],
                None => self.id(word),
            };
            self.out.push(plain);
        }
    }

    /// Writes a run of the module's operands that holds no string.
    #[inline]
    fn put_plain(&mut self, operands: Range<usize>) {
        self.out.extend(&self.buffers.operands[operands]);
    }

    /// Writes operands. A string is spelled out.
    fn put_spelled(&mut self, words: &[Ref]) -> Result<()> {
        for word in words {
            match word.to() {
                Some(string) => self.put_string(self.module.bytes(string))?,
                None => self.put(core::slice::from_ref(word)),
            }
        }
        Ok(())
    }

    #[inline]
    fn put_string(&mut self, bytes: &[u8]) -> Result<()> {
        let (whole, rest) = bytes.as_chunks();
        let window = self.out.window(whole.len() + 1);
        let last = rest
            .iter()
            .rev()
            .fold(0, |word, &byte| word << 8 | u32::from(byte));
        let mut has_zero = has_zero_byte(last | u32::MAX << (8 * rest.len()));
        for (word, &chunk) in window.iter_mut().zip(whole) {
            *word = u32::from_le_bytes(chunk);
            has_zero |= has_zero_byte(*word);
        }
        window[whole.len()] = last;
        if has_zero {
            let text = alloc::string::String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
            bail!(
                Unsupported,
                "the string {text:?} holds a zero byte, which ends a string in SPIR-V"
            );
        }
        self.out.keep(whole.len() + 1);
        Ok(())
    }

    /// Writes the decorations that the flags of the value `id` stand for.
    #[inline(always)]
    fn decorate_flags(&mut self, id: u32, flags: Flags) {
        if flags == Flags::RELAXED {
            let relaxed = Decoration::RelaxedPrecision.number();
            self.buffers.flag_decorations.extend_from_slice(&[
                first_word(spv::Decorate, 3),
                id,
                relaxed,
            ]);
        } else if flags.has(Flags::OF_RESULT) {
            self.decorate_rare_flags(id, flags);
        }
    }

    #[inline(never)]
    fn decorate_rare_flags(&mut self, id: u32, flags: Flags) {
        for (_, decoration) in FLAG_DECORATIONS
            .into_iter()
            .filter(|&(flag, _)| flags.has(flag))
        {
            self.buffers.flag_decorations.extend([
                first_word(spv::Decorate, 3),
                id,
                decoration.number(),
            ]);
        }
    }

    /// Makes `location` that of the next instruction.
    fn locate(&mut self, location: Option<Location>) {
        if core::mem::replace(&mut self.location, location) == location {
            return;
        }
        match location {
            Some(Location { file, line, column }) => {
                let file = self.string_id(file, false);
                self.emit(spv::Line, [file, line, column]);
            }
            None => self.emit(spv::NoLine, []),
        }
    }

    /// The error for something that SPIR-V lacks as it stands.
    #[cold]
    fn lacks(&mut self, what: core::fmt::Arguments<'_>) -> Error {
        self.may_lower = true;
        error!(Unsupported, "SPIR-V has no form for {what}")
    }
}

/// Where a global instruction stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Capabilities,
    Extensions,
    AddressingMode,
    EntryPoints,
    Aliasing,
    Declarations,
    Trailing,
}

#[cold]
fn too_long(code: u16, count: usize) -> Error {
    let name = grammar::find_row(code).map_or("an instruction", |row| row.opname);
    error!(
        Unsupported,
        "{name} would have {count} words; SPIR-V allows {MAX_WORD_COUNT}"
    )
}
