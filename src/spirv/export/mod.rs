//! IR to SPIR-V.
//!
//! The file is written in parts. The imports and the strings wait until the other parts have said
//! which they need, and the names and the decorations until the [`ids`] are numbered, since they
//! are sorted by target.

mod annotations;
mod chain;
mod code;
mod declarations;
mod fields;
mod ids;
mod preamble;
mod survey;

use super::{MAGIC, MAX_WORD_COUNT, first_word, lower};
use crate::error::{Error, Result, bail, error};
use crate::ir::grammar::{self, spv};
use crate::ir::location::Location;
use crate::ir::{Module, Ref, Str, Tag};
use crate::limits;
use alloc::borrow::Cow;
use alloc::vec::Vec;
use fields::Fields;
use ids::Word::{self, Define, Literal, Use};
use ids::{Draft, Id, Ids, Part};
use preamble::Texts;
use survey::Survey;

struct Exporter<'a> {
    module: &'a Module,
    survey: Survey,
    ids: Ids,
    out: Draft,
    /// The names of the extended instruction sets, and the `OpString`s.
    imports: Texts,
    strings: Texts,
    /// By index into the grammar's `SETS`.
    known_sets: [Option<Id>; grammar::SETS.len()],
    set_names: [Cow<'static, [u8]>; grammar::SETS.len()],
    fields: Fields,
    /// The location that an instruction written now would have.
    location: Option<Location>,
    /// Whether the error at hand is about something that lowering may remove.
    may_lower: bool,
}

pub(super) fn export(module: &Module) -> Result<Vec<u32>> {
    let module = module.canonical()?;
    // Only an ill-typed module cannot be lowered, and that is no less valid as it stands.
    if lower::is_needed(&module)
        && let Ok(words) = lowered(&module)
    {
        return Ok(words);
    }
    let mut exporter = Exporter::new(&module);
    match (exporter.run(), exporter.may_lower) {
        (Err(_), true) => lowered(&module),
        (outcome, _) => outcome,
    }
}

fn lowered(module: &Module) -> Result<Vec<u32>> {
    Exporter::new(&lower::lower(module)?.compacted()?.0).run()
}

impl<'a> Exporter<'a> {
    fn new(module: &'a Module) -> Self {
        let mut ids = Ids::new(module);
        Self {
            module,
            survey: Survey::of(module, &ids.slots),
            fields: Fields::of(module, &mut ids),
            ids,
            out: Draft::new(module),
            imports: Texts::default(),
            strings: Texts::default(),
            known_sets: [None; _],
            set_names: core::array::from_fn(|set| module.import_name(set)),
            location: None,
            may_lower: false,
        }
    }

    fn run(&mut self) -> Result<Vec<u32>> {
        let needs = self.part(Self::write_needs)?;
        let settings = self.part(Self::write_settings)?;
        let sources = self.part(Self::write_sources)?;
        let history = self.part(Self::write_history_and_aliases)?;
        let body = self.part(Self::write_body)?;
        self.check_directives()?;
        let imports = self.part(Self::write_imports)?;
        let strings = self.part(Self::write_strings)?;
        self.ids.assign(
            &self.out,
            &[&needs, &imports, &settings, &strings, &history, &body],
        )?;
        let names = self.part(Self::write_names)?;
        let decorations = self.part(Self::write_decorations)?;

        let version = u32::from_be_bytes([0, 1, self.module.minor_version, 0]);
        let header = [MAGIC, version, self.module.generator(), self.ids.bound, 0];
        let parts = [
            needs,
            imports,
            settings,
            strings,
            sources,
            names,
            history,
            decorations,
            body,
        ];
        let count = header.len() + parts.iter().map(Part::len).sum::<usize>();
        limits::INPUT_BYTES.check(count.saturating_mul(4))?;
        let mut words = Vec::with_capacity(count);
        words.extend(header);
        for part in parts {
            self.ids.resolve(&self.out, part, &mut words);
        }
        Ok(words)
    }

    fn part(&mut self, write: fn(&mut Self) -> Result<()>) -> Result<Part> {
        let start = self.out.mark();
        write(self)?;
        Ok(self.out.part_since(start))
    }

    fn write_body(&mut self) -> Result<()> {
        self.write_declarations()?;
        self.write_global_insts(Section::Declarations)?;
        self.write_functions()?;
        self.write_global_insts(Section::Trailing)
    }

    /// The operand that names a value, a type, a block or a function.
    #[inline(always)]
    fn id(&self, handle: impl Into<Ref>) -> Word {
        Use(self.ids.of(handle))
    }

    #[inline(always)]
    fn result(&self, handle: impl Into<Ref>) -> Word {
        Define(self.ids.of(handle))
    }

    /// Writes an instruction of a few words.
    #[inline(always)]
    fn emit<const N: usize>(&mut self, code: u16, operands: [Word; N]) {
        self.out.push(Literal(first_word(code, N + 1)));
        for word in operands {
            self.out.push(word);
        }
    }

    /// Starts an instruction, which [`Self::end`] completes.
    #[inline(always)]
    fn begin<const N: usize>(&mut self, operands: [Word; N]) -> usize {
        self.emit(spv::Nop, operands);
        self.out.len() - N - 1
    }

    #[inline(always)]
    fn end(&mut self, start: usize, code: u16) -> Result<()> {
        let count = self.out.len() - start;
        if count > MAX_WORD_COUNT {
            return Err(too_long(code, count));
        }
        self.out.set_literal(start, first_word(code, count));
        Ok(())
    }

    /// Writes operands. A string becomes the id of an `OpString`.
    #[inline]
    fn put(&mut self, words: &[Ref]) {
        for &word in words {
            if word.is(Tag::Str) | word.is(Tag::Wide) {
                self.put_pooled(word);
            } else {
                self.out.push_operand(&self.ids.slots, word);
            }
        }
    }

    /// Writes a string's id, or a wide literal.
    #[inline(never)]
    fn put_pooled(&mut self, word: Ref) {
        let word = match word.to::<Str>() {
            Some(string) => Use(self.string_id(string)),
            None => Literal(self.module.wide_literals[word.index()]),
        };
        self.out.push(word);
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

    fn put_string(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.contains(&0) {
            let text = alloc::string::String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
            bail!(
                Unsupported,
                "the string {text:?} holds a zero byte, which ends a string in SPIR-V"
            );
        }
        let (whole, rest) = bytes.as_chunks();
        let mut last = [0; 4];
        last[..rest.len()].copy_from_slice(rest);
        let word = |&chunk: &[u8; 4]| Literal(u32::from_le_bytes(chunk));
        self.out.extend(whole.iter().map(word));
        self.out.push(word(&last));
        Ok(())
    }

    /// Makes `location` that of the next instruction.
    #[inline(always)]
    fn locate(&mut self, location: Option<Location>) {
        if self.location != location {
            self.write_line(location);
        }
    }

    fn write_line(&mut self, location: Option<Location>) {
        self.location = location;
        match location {
            Some(Location { file, line, column }) => {
                let file = Use(self.string_id(file));
                self.emit(spv::Line, [file, Literal(line), Literal(column)]);
            }
            None => self.emit(spv::NoLine, []),
        }
    }

    /// The error for something that SPIR-V lacks as it stands.
    fn lacks(&mut self, what: core::fmt::Arguments<'_>) -> Error {
        self.may_lower = true;
        error!(Unsupported, "SPIR-V has no form for {what}")
    }
}

#[cold]
fn too_long(code: u16, count: usize) -> Error {
    let name = grammar::find_row(code).map_or("an instruction", |row| row.opname());
    error!(
        Unsupported,
        "{name} would have {count} words; SPIR-V allows {MAX_WORD_COUNT}"
    )
}

/// Where a global instruction stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Capabilities,
    Extensions,
    AddressingMode,
    EntryPoints,
    Aliasing,
    /// Before the types.
    Leading,
    Declarations,
    Trailing,
}
