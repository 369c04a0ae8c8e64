//! Writes the list in square brackets: flags, data, names, notes and the location.

use super::Printer;
use crate::ir::data::FIELDS;
use crate::ir::labels::{word_for, write_decimal};
use crate::ir::sparse::Key;
use crate::ir::{BuiltIn, Decoration, Flags, Location, Str, Tag, VarData};
use crate::text::enumerant;
use crate::text::scalar::write_literal;
use crate::text::syntax::{ATTRIBUTE_FLAGS, FLAGS, NOTES, is_named_by_label};
use alloc::string::String;

/// A list that writes its brackets only if it has an item.
pub(super) struct List<'a> {
    out: &'a mut String,
    is_open: bool,
}

impl<'a> List<'a> {
    pub(super) fn new(out: &'a mut String) -> Self {
        Self {
            out,
            is_open: false,
        }
    }

    /// Starts an item, and gives the text to finish it in.
    pub(super) fn item(&mut self, start: &str) -> &mut String {
        self.out.push_str(if self.is_open { ", " } else { " [" });
        self.out.push_str(start);
        self.is_open = true;
        self.out
    }

    fn data(&mut self, data: &VarData) {
        for qualifier in data.qualifiers() {
            put!(self.item(""), "{qualifier}");
        }
        for (position, value) in data.stated_fields() {
            let (name, decoration) = FIELDS[position];
            let out = self.item(name);
            out.push('=');
            match decoration {
                Decoration::BuiltIn => enumerant::write_bare(out, BuiltIn::info(), value),
                Decoration::SecondaryViewportRelativeNV => put!(out, "{}", value.cast_signed()),
                _ => write_literal(out, value),
            }
        }
    }
}

impl Printer<'_> {
    pub(super) fn attributes(&self, out: &mut String, key: Key) {
        self.finish_attributes(List::new(out), key);
    }

    pub(super) fn finish_attributes(&self, mut list: List<'_>, key: Key) {
        let flags = self
            .labels
            .node(key.entity)
            .filter(|_| key.part == 0)
            .map_or(Flags::NONE, |node| node.flags);
        if flags.has(ATTRIBUTE_FLAGS) {
            for (_, name) in FLAGS.iter().filter(|(flag, _)| flags.has(*flag)) {
                list.item(name);
            }
        }
        if self.labels.is_annotated(key.entity) {
            self.annotations(&mut list, key);
        }
        if let Some(Location { file, line, column }) = self.location(key) {
            let out = list.item("at=");
            self.mention(out, file);
            out.push(':');
            write_decimal(out, line);
            if column != 0 {
                out.push(':');
                write_decimal(out, column);
            }
        }
        if list.is_open {
            list.out.push(']');
        }
        if key.part == 0 && !self.ids.is_empty() {
            self.id_comment(list.out, key.entity);
        }
    }

    fn location(&self, key: Key) -> Option<Location> {
        match key.entity.to() {
            Some(function) => self.module.function_location(function),
            None => self.module.location(key.entity.to()?),
        }
    }

    fn annotations(&self, list: &mut List<'_>, key: Key) {
        let tables = &self.module.annotations;
        let names = self.labels.names(key);
        if !matches!(*names, [(_, only)] if self.label_says_name(key, only)) {
            for &(_, name) in names {
                self.mention(list.item("name="), name);
            }
        }
        if !self.labels.has_data_or_notes(key.entity) {
            return;
        }
        tables
            .data
            .get(key)
            .iter()
            .for_each(|(_, data)| list.data(data));
        for (_, note) in tables.notes.get(key) {
            let known = NOTES
                .iter()
                .find(|(op, flags, _)| (*op, *flags) == (note.op, note.flags));
            let out = list.item(known.map_or("?", |(.., name)| name));
            out.push('(');
            self.operand_list(out, note);
            out.push(')');
        }
    }

    /// Whether the parser will take `name`, the only one of `key`, from its label.
    fn label_says_name(&self, key: Key, name: Str) -> bool {
        let node = self.labels.node(key.entity);
        let has_naming_label = match key.member() {
            Some(_) => self.is_listed_member(key),
            None => {
                key.entity.is(Tag::Function) || node.is_some_and(|node| is_named_by_label(node.op))
            }
        };
        let is_word = |name: &[u8]| word_for(name).is_some_and(|word| word.as_bytes() == name);
        has_naming_label && self.labels.bytes(name).is_some_and(is_word)
    }
}
