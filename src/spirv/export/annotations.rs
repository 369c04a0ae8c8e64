//! Names and decorations, sorted by their target's id and then by member.

use super::Exporter;
use super::ids::Word::Literal;
use crate::error::Result;
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::grammar::spv;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Flags, Node, Op, Tag, Value, VarData};
use alloc::vec::Vec;

/// The ways in which the IR holds decorations.
enum Held<'a> {
    Flags(Flags),
    Data(&'a VarData),
    Note(&'a Node),
}

impl Exporter<'_> {
    fn by_target<T>(&self, entries: impl Iterator<Item = (Key, T)>) -> Vec<(Key, T)> {
        let mut entries: Vec<_> = entries.collect();
        crate::sort::by_number(&mut entries, |(key, _)| {
            u64::from(self.ids.number(self.ids.of(key.entity))) << 32 | u64::from(key.part)
        });
        entries
    }

    /// Writes an instruction about `key`, with the first of `codes` or, for a member, the second.
    fn annotate(
        &mut self,
        key: Key,
        codes: [u16; 2],
        put: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let start = self.begin([self.id(key.entity)]);
        self.out.extend(key.member().map(Literal));
        put(self)?;
        self.end(start, codes[usize::from(key.member().is_some())])
    }

    pub(super) fn write_names(&mut self) -> Result<()> {
        let module = self.module;
        for (key, name) in self.by_target(module.annotations.names.sorted.iter().copied()) {
            self.annotate(key, [spv::Name, spv::MemberName], |this| {
                this.put_string(module.bytes(name))
            })?;
        }
        Ok(())
    }

    pub(super) fn write_decorations(&mut self) -> Result<()> {
        let (values, tables) = (&self.module.values, &self.module.annotations);
        let flags = ((0..).map(Value).zip(values))
            .filter(|(_, node)| node.flags.has(Flags::OF_RESULT))
            .map(|(value, node)| (Key::whole(value.into()), Held::Flags(node.flags)));
        let data = (tables.data.sorted.iter()).map(|(key, data)| (*key, Held::Data(data)));
        let notes = (tables.notes.sorted.iter()).map(|(key, note)| (*key, Held::Note(note)));
        for (key, held) in self.by_target(flags.chain(data).chain(notes)) {
            match held {
                Held::Flags(flags) => FLAG_DECORATIONS
                    .into_iter()
                    .filter(|&(flag, _)| flags.has(flag))
                    .try_for_each(|(_, kind)| self.decorate(key, kind, None))?,
                Held::Data(data) => self.write_data(key, data)?,
                Held::Note(note) => self.write_note(key, note)?,
            }
        }
        Ok(())
    }

    fn decorate(&mut self, key: Key, kind: Decoration, argument: Option<u32>) -> Result<()> {
        self.annotate(key, [spv::Decorate, spv::MemberDecorate], |this| {
            this.out.push(Literal(kind.number()));
            this.out.extend(argument.map(Literal));
            Ok(())
        })
    }

    fn write_data(&mut self, key: Key, data: &VarData) -> Result<()> {
        for qualifier in data.qualifiers() {
            self.decorate(key, QUALIFIERS[qualifier as usize].2, None)?;
        }
        data.stated_fields()
            .try_for_each(|(position, value)| self.decorate(key, FIELDS[position].1, Some(value)))
    }

    fn write_note(&mut self, key: Key, note: &Node) -> Result<()> {
        let words = self.module.words(note);
        if note.op == Op::Metadata {
            return self.refuse_metadata(words);
        }
        let has_id = (words.iter()).any(|word| !word.is_literal() && !word.is(Tag::Str));
        let codes = if has_id {
            [spv::DecorateId, spv::MemberDecorateIdEXT]
        } else if note.flags.has(Flags::STRING_FORM) {
            [spv::DecorateString, spv::MemberDecorateString]
        } else {
            [spv::Decorate, spv::MemberDecorate]
        };
        self.annotate(key, codes, |this| this.put_spelled(words))
    }
}
