//! IR to SPIR-V.
//!
//! An id is a handle's index plus a base for its kind, so nothing is numbered beforehand. The code
//! is written first, since it decides which strings, instruction sets, field constants and pointer
//! types the sections before it must declare.

mod code;
mod declarations;
mod plain;
mod preamble;

use super::{MAX_WORD_COUNT, first_word, has_zero_byte, lower};
use crate::error::{Error, Result, bail, error};
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::grammar::{self, spv};
use crate::ir::location::Location;
use crate::ir::{Decoration, Flags, Module, Ref, Str, Tag};
use alloc::vec::Vec;

/// What an export allocates, kept for the next.
#[derive(Default)]
pub(crate) struct Buffers {
    /// The functions and what follows them, then the declarations.
    body: Vec<u32>,
    /// The decorations that flags stand for.
    flag_decorations: Vec<u32>,
    /// By operand: its id or its literal, but not yet for strings. [`plain::WINDOW`] more follow.
    operands: Vec<u32>,
    /// By id: how often operands and annotations name it, and whether anything is of that type.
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
    /// The section being written.
    out: Vec<u32>,
    buffers: &'a mut Buffers,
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
    let mut exporter = Exporter::new(&module, buffers);
    match exporter.run(words) {
        Err(_) if exporter.may_lower => {
            let lowered = lower::lower(&module)?.compacted()?.0;
            Exporter::new(&lowered, buffers).run(words)
        }
        outcome => outcome,
    }
}

impl<'a> Exporter<'a> {
    fn new(module: &'a Module, buffers: &'a mut Buffers) -> Self {
        let counts = [
            module.values.len(),
            module.types.len(),
            module.blocks.len(),
            module.functions.len(),
        ];
        let (mut offsets, mut next_id) = ([0; 8], 1u32);
        for (tag, count) in [Tag::Value, Tag::Type, Tag::Block, Tag::Function]
            .into_iter()
            .zip(counts)
        {
            offsets[tag as usize] = next_id.wrapping_sub(Ref::new(tag, 0).0);
            next_id += count as u32;
        }
        offsets[Tag::Literal as usize] = Ref::new(Tag::Literal, 0).0.wrapping_neg();
        let out = core::mem::take(&mut buffers.body);
        let (set_ids, field_ids) = ([0; _], [0; _]);
        Self {
            module,
            out,
            buffers,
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

        let body = core::mem::replace(&mut self.out, core::mem::take(words));
        self.out.clear();
        let tables = &self.module.annotations;
        let annotations = 4 * tables.names.sorted.len()
            + 12 * tables.data.sorted.len()
            + 5 * tables.notes.sorted.len();
        self.out.reserve(
            64 + body.len()
                + self.buffers.flag_decorations.len()
                + annotations
                + self.module.text.len() / 2,
        );
        self.write_preamble()?;
        self.out.extend_from_slice(&body[code_end..]);
        self.out.extend_from_slice(&body[..code_end]);
        *words = core::mem::take(&mut self.out);
        self.buffers.body = body;
        Ok(())
    }

    fn prepare(&mut self) {
        let (module, buffers) = (self.module, &mut *self.buffers);
        self.out.clear();
        self.out.reserve(
            module.operands.len()
                + 3 * (module.values.len() + module.types.len() + module.blocks.len())
                + 64,
        );
        buffers.flag_decorations.clear();
        buffers.string_ids.clear();
        buffers.named_strings.clear();
        buffers.field_constants.clear();
        buffers.waiting_pointers.clear();

        // Only values and types are counted. Slot 0 takes the rest, so the loop has no branch.
        let uses = &mut buffers.uses;
        uses.clear();
        uses.resize(1 + module.values.len() + module.types.len(), 0);
        let offsets = self.offsets;
        let uses = uses.as_mut_slice();
        let mut count = |word: Ref| {
            let id = word.0.wrapping_add(offsets[word.tag_index()]);
            uses[if word.tag_index() <= Tag::Type as usize {
                id as usize
            } else {
                0
            }] += 1;
            id
        };
        buffers.operands.clear();
        buffers
            .operands
            .reserve(module.operands.len() + plain::WINDOW);
        let translate = |&word: &Ref| {
            if word.is(Tag::Wide) {
                module.wide_literals[word.index()]
            } else {
                count(word)
            }
        };
        buffers
            .operands
            .extend(module.operands.iter().map(translate));
        buffers.operands.extend([0; plain::WINDOW]);
        let tables = &module.annotations;
        let named = tables.names.sorted.iter().map(|entry| entry.0.entity);
        let with_data = tables.data.sorted.iter().map(|entry| entry.0.entity);
        let noted = tables.notes.sorted.iter().map(|entry| entry.0.entity);
        let inner_types = module.types.iter().map(|node| node.ty);
        named
            .chain(with_data)
            .chain(noted)
            .chain(inner_types)
            .for_each(|word| _ = count(word));
    }

    /// The id of a value, a type, a block or a function.
    #[inline]
    fn id(&self, handle: impl Into<Ref>) -> u32 {
        let word = handle.into();
        word.0.wrapping_add(self.offsets[word.tag_index()])
    }

    /// The id of a type that something has.
    #[inline]
    fn type_id(&mut self, ty: impl Into<Ref>) -> u32 {
        let id = self.id(ty);
        self.buffers.uses[id as usize] = 1;
        id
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
    #[inline]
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

    #[inline]
    fn append<const N: usize>(&mut self, first: u32, operands: [u32; N]) {
        let mut words = [first; 5];
        words[1..=N].copy_from_slice(&operands);
        self.out.extend_from_slice(&words[..=N]);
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
        let (start, (whole, rest)) = (self.out.len(), bytes.as_chunks());
        self.out
            .extend(whole.iter().map(|&chunk| u32::from_le_bytes(chunk)));
        let last = rest
            .iter()
            .rev()
            .fold(0, |word, &byte| word << 8 | u32::from(byte));
        if self.out[start..].iter().any(|&word| has_zero_byte(word))
            || has_zero_byte(last | u32::MAX << (8 * rest.len()))
        {
            let text = alloc::string::String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
            bail!(
                Unsupported,
                "the string {text:?} holds a zero byte, which ends a string in SPIR-V"
            );
        }
        self.out.push(last);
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
