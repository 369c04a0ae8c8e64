//! Everything before the declarations: the header, directives, names and decorations.

use super::{Exporter, Section};
use crate::error::{Result, bail};
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::grammar::{SETS, spv};
use crate::ir::sparse::Key;
use crate::ir::{Flags, Node, Op, Ref, Str, Tag};
use crate::spirv::MAGIC;

/// No generator number is registered for nirpack, and 0 is the one for such tools.
const GENERATOR: u32 = 0;
const BOUND_WORD: usize = 3;

impl Exporter<'_> {
    pub(super) fn write_preamble(&mut self) -> Result<()> {
        let module = self.module;
        if module.memory_model().is_none() {
            bail!(
                Unsupported,
                "SPIR-V needs a memory model, and the module has none"
            );
        }
        let start = self.out.len();
        self.out.extend(&[
            MAGIC,
            u32::from_be_bytes([0, 1, module.minor_version, 0]),
            GENERATOR,
            0,
            0,
        ]);
        self.write_directives(Op::Capability)?;
        self.write_global_insts(Section::Capabilities)?;
        self.write_directives(Op::Extension)?;
        self.write_global_insts(Section::Extensions)?;
        self.write_imports()?;
        self.write_directives(Op::MemoryModel)?;
        self.write_global_insts(Section::AddressingMode)?;
        self.write_directives(Op::EntryPoint)?;
        self.write_global_insts(Section::EntryPoints)?;
        self.write_directives(Op::ExecutionMode)?;
        self.write_directives(Op::Metadata)?;
        self.write_strings()?;
        self.write_directives(Op::Source)?;
        self.write_directives(Op::SourceExtension)?;
        for &(key, name) in &module.annotations.names.sorted {
            let start = self.begin_annotation(key);
            self.put_string(module.bytes(name))?;
            self.end(
                start,
                if key.part == 0 {
                    spv::Name
                } else {
                    spv::MemberName
                },
            )?;
        }
        self.write_directives(Op::Processed)?;
        self.write_global_insts(Section::Aliasing)?;
        self.write_decorations()?;
        self.out[start + BOUND_WORD] = self.next_id;
        Ok(())
    }

    #[inline]
    fn write_directives(&mut self, op: Op) -> Result<()> {
        self.module
            .directives
            .iter()
            .filter(|node| node.op == op)
            .try_for_each(|node| self.write_directive(node))
    }

    fn write_directive(&mut self, node: &Node) -> Result<()> {
        let words = self.module.words(node);
        let start = self.begin([]);
        let mut code = node.op.info().spirv;
        match node.op {
            Op::Metadata => return self.refuse_metadata(words),
            Op::Source => return self.write_source(start, words),
            Op::ExecutionMode => {
                code = if words[1..].iter().all(|word| word.is_literal()) {
                    code
                } else {
                    spv::ExecutionModeId
                };
                self.put(words);
            }
            _ => self.put_spelled(words)?,
        }
        self.end(start, code)
    }

    fn refuse_metadata(&self, words: &[Ref]) -> Result<()> {
        let name = self.module.string(Str(words[0].payload()));
        bail!(
            Unsupported,
            "SPIR-V has no place for the metadata {name:?}; clear it first"
        )
    }

    fn write_source(&mut self, start: usize, words: &[Ref]) -> Result<()> {
        let (header, chunks) = words.split_at(words.len().min(3));
        let (first, continued) = chunks.split_at(chunks.len().min(1));
        self.put(header);
        self.put_spelled(first)?;
        self.end(start, spv::Source)?;
        for chunk in continued.chunks(1) {
            let start = self.begin([]);
            self.put_spelled(chunk)?;
            self.end(start, spv::SourceContinued)?;
        }
        Ok(())
    }

    fn write_text(&mut self, code: u16, id: u32, text: &[u8]) -> Result<()> {
        let start = self.begin([id]);
        self.put_string(text)?;
        self.end(start, code)
    }

    fn write_imports(&mut self) -> Result<()> {
        for (id, name) in self
            .set_ids
            .into_iter()
            .zip(SETS)
            .filter(|&(id, _)| id != 0)
        {
            self.write_text(spv::ExtInstImport, id, name.as_bytes())?;
        }
        self.write_named_strings(spv::ExtInstImport, true)
    }

    fn write_strings(&mut self) -> Result<()> {
        for file in self.module.source_files().filter_map(|source| source.file) {
            self.string_id(file, false);
        }
        self.write_named_strings(spv::String, false)
    }

    fn write_named_strings(&mut self, code: u16, sets: bool) -> Result<()> {
        for index in 0..self.buffers.named_strings.len() {
            let (string, is_set) = self.buffers.named_strings[index];
            if is_set == sets {
                let id = self.string_id(string, is_set);
                self.write_text(code, id, self.module.bytes(string))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn begin_annotation(&mut self, key: Key) -> usize {
        match key.member() {
            None => self.begin([self.id(key.entity)]),
            Some(member) => self.begin([self.id(key.entity), member]),
        }
    }

    fn write_decorations(&mut self) -> Result<()> {
        let tables = &self.module.annotations;
        for (key, data) in &tables.data.sorted {
            let id = self.id(key.entity);
            for qualifier in data.qualifiers() {
                let kind = QUALIFIERS[qualifier as usize].2.number();
                match key.member() {
                    None => self.emit(spv::Decorate, [id, kind]),
                    Some(member) => self.emit(spv::MemberDecorate, [id, member, kind]),
                }
            }
            for (position, value) in data.stated_fields() {
                let kind = FIELDS[position].1.number();
                match key.member() {
                    None => self.emit(spv::Decorate, [id, kind, value]),
                    Some(member) => self.emit(spv::MemberDecorate, [id, member, kind, value]),
                }
            }
        }
        tables
            .notes
            .sorted
            .iter()
            .try_for_each(|(key, note)| self.write_note(*key, note))?;
        self.out.extend(&self.buffers.flag_decorations);
        Ok(())
    }

    fn write_note(&mut self, key: Key, note: &Node) -> Result<()> {
        let words = self.module.words(note);
        if note.op == Op::Metadata {
            return self.refuse_metadata(words);
        }
        let (whole, member) = if words
            .iter()
            .any(|word| !word.is_literal() && !word.is(Tag::Str))
        {
            (spv::DecorateId, spv::MemberDecorateIdEXT)
        } else if note.flags.has(Flags::STRING_FORM) {
            (spv::DecorateString, spv::MemberDecorateString)
        } else {
            (spv::Decorate, spv::MemberDecorate)
        };
        let start = self.begin_annotation(key);
        self.put_spelled(words)?;
        self.end(start, if key.part == 0 { whole } else { member })
    }
}
