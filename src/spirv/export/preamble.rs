//! The directives, imports and strings, which stand before the declarations.

use super::ids::Word::Define;
use super::ids::{Id, Ids};
use super::{Exporter, Section};
use crate::error::{Result, bail};
use crate::ir::grammar::spv;
use crate::ir::{Node, Op, Ref, Str};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// The module's strings that have an id, in the order in which they got it.
#[derive(Default)]
pub(super) struct Texts {
    ids: HashMap<Str, Id>,
    order: Vec<(Id, Text)>,
}

enum Text {
    Pooled(Str),
    /// An index into the grammar's `SETS`.
    KnownSet(usize),
}

impl Texts {
    fn id(&mut self, string: Str, ids: &mut Ids) -> Id {
        *self.ids.entry(string).or_insert_with(|| {
            let id = ids.fresh();
            self.order.push((id, Text::Pooled(string)));
            id
        })
    }
}

impl Exporter<'_> {
    pub(super) fn string_id(&mut self, string: Str) -> Id {
        self.strings.id(string, &mut self.ids)
    }

    pub(super) fn known_set_id(&mut self, set: usize) -> Id {
        *self.known_sets[set].get_or_insert_with(|| {
            let id = self.ids.fresh();
            self.imports.order.push((id, Text::KnownSet(set)));
            id
        })
    }

    /// The set may be a known one, if this build's grammar lacks one of its instructions.
    pub(super) fn named_set_id(&mut self, name: Str) -> Id {
        if let Some(&known) = self.imports.ids.get(&name) {
            return known;
        }
        let bytes = self.module.bytes(name);
        let Some(set) = self.set_names.iter().position(|known| *known == bytes) else {
            return self.imports.id(name, &mut self.ids);
        };
        let id = self.known_set_id(set);
        self.imports.ids.insert(name, id);
        id
    }

    pub(super) fn write_needs(&mut self) -> Result<()> {
        self.write_directives(&[Op::Capability])?;
        self.write_global_insts(Section::Capabilities)?;
        self.write_directives(&[Op::Extension])?;
        self.write_global_insts(Section::Extensions)
    }

    pub(super) fn write_settings(&mut self) -> Result<()> {
        self.write_directives(&[Op::MemoryModel])?;
        self.write_global_insts(Section::AddressingMode)?;
        self.write_directives(&[Op::EntryPoint])?;
        self.write_global_insts(Section::EntryPoints)?;
        self.write_directives(&[Op::ExecutionMode, Op::Metadata, Op::Unstructured])
    }

    pub(super) fn write_sources(&mut self) -> Result<()> {
        self.write_directives(&[Op::Source, Op::SourceContinued, Op::SourceExtension])
    }

    pub(super) fn write_history_and_aliases(&mut self) -> Result<()> {
        self.write_directives(&[Op::Processed])?;
        self.write_global_insts(Section::Aliasing)
    }

    pub(super) fn write_imports(&mut self) -> Result<()> {
        let imports = core::mem::take(&mut self.imports);
        self.write_texts(spv::ExtInstImport, imports.order)
    }

    /// A loose string has an `OpString` of its own even if its text is also in use, and so stays
    /// loose.
    pub(super) fn write_strings(&mut self) -> Result<()> {
        let loose = self.module.loose_strings();
        let mut texts: Vec<_> = loose
            .map(|string| (self.ids.fresh(), Text::Pooled(string)))
            .collect();
        texts.append(&mut self.strings.order);
        self.write_texts(spv::String, texts)
    }

    fn write_texts(&mut self, code: u16, texts: Vec<(Id, Text)>) -> Result<()> {
        for (id, text) in texts {
            let start = self.begin([Define(id)]);
            match text {
                Text::Pooled(string) => self.put_string(self.module.bytes(string))?,
                Text::KnownSet(set) => self.put_string(&self.set_names[set].clone())?,
            }
            self.end(start, code)?;
        }
        Ok(())
    }

    /// Refuses directives that SPIR-V must have and that are missing, or of which it has room for
    /// only one.
    pub(super) fn check_directives(&self) -> Result<()> {
        if self.module.memory_model().is_none() {
            bail!(
                Unsupported,
                "SPIR-V needs a memory model, and the module has none"
            );
        }
        for op in [Op::Generator, Op::DebugInfoVersion] {
            if self.module.directives(op).count() > 1 {
                bail!(Unsupported, "SPIR-V has no place for a second `{op}`");
            }
        }
        Ok(())
    }

    fn write_directives(&mut self, ops: &[Op]) -> Result<()> {
        let directives = self.module.directives.iter();
        directives
            .filter(|node| ops.contains(&node.op))
            .try_for_each(|node| self.write_directive(node))
    }

    fn write_directive(&mut self, node: &Node) -> Result<()> {
        let words = self.module.words(node);
        match node.op {
            Op::Metadata => self.refuse_metadata(words),
            Op::Unstructured => bail!(
                Unsupported,
                "SPIR-V has no form for a module that is `unstructured`; give its flow a structure, and clear that"
            ),
            Op::Source => self.write_source(words),
            Op::SourceContinued => self.write_spelled(spv::SourceContinued, words),
            Op::ExecutionMode => {
                let start = self.begin([]);
                self.put(words);
                match words[1..].iter().all(|word| word.is_literal()) {
                    true => self.end(start, spv::ExecutionMode),
                    false => self.end(start, spv::ExecutionModeId),
                }
            }
            op => self.write_spelled(op.info().spirv, words),
        }
    }

    fn write_spelled(&mut self, code: u16, words: &[Ref]) -> Result<()> {
        let start = self.begin([]);
        self.put_spelled(words)?;
        self.end(start, code)
    }

    pub(super) fn refuse_metadata(&self, words: &[Ref]) -> Result<()> {
        let name = self.module.string(Str(words[0].payload()));
        bail!(
            Unsupported,
            "SPIR-V has no place for the metadata {name:?}; clear it first"
        )
    }

    fn write_source(&mut self, words: &[Ref]) -> Result<()> {
        let (header, chunks) = words.split_at(words.len().min(3));
        let (first, continued) = chunks.split_at(chunks.len().min(1));
        let start = self.begin([]);
        self.put(header);
        self.put_spelled(first)?;
        self.end(start, spv::Source)?;
        (continued.chunks(1)).try_for_each(|chunk| self.write_spelled(spv::SourceContinued, chunk))
    }
}
