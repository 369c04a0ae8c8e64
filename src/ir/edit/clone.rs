//! Copying a function: within one module, and the steps that a `Transfer` shares.
//!
//! A phi or a jump may name what comes later. So every block and value of the copy is first made blank,
//! and the blanks are filled once each original has a copy.

use super::copies::Copies;
use crate::error::Result;
use crate::ir::sparse::{Key, Sparse};
use crate::ir::{Block, Function, Location, Module, Node, Op, OpKind, Ref, Span, Value, location};
use alloc::vec::Vec;

impl Module {
    /// Adds a function with the signature and parameters of `function`, and no blocks. Names,
    /// decorations, metadata, hints and the location are copied.
    ///
    /// # Errors
    ///
    /// If the function was removed.
    pub fn clone_prototype(&mut self, function: Function) -> Result<Function> {
        self.check_function(function)?;
        let first = self.values.len();
        for param in self.params(function) {
            let copy = self.push_value(self.values[param.index()]);
            self.copy_annotations(param.into(), copy.into());
        }
        let params = Span::between(first, self.values.len());
        let copy = self.push_function(
            self.function_type(function),
            self.result_type(function),
            params,
        );
        self.set_function_control(copy, self.function_control(function));
        self.set_function_location(copy, self.function_location(function));
        self.copy_annotations(function.into(), copy.into());
        Ok(copy)
    }

    /// As [`Module::clone_prototype`], with a copy of the body. The copy's [`Module::blocks`] and
    /// [`Module::code`] are in the same order as the original's. It is no entry point.
    ///
    /// # Errors
    ///
    /// If the function was removed.
    pub fn clone_function(&mut self, function: Function) -> Result<Function> {
        let copy = self.clone_prototype(function)?;
        let mut copies = Copies::default();
        for (old, new) in self.params(function).zip(self.params(copy)) {
            copies.set(old.into(), new.into());
        }
        let body: Vec<_> = self.body_parts(function).collect();
        self.add_blank_body(copy, &body, &mut copies);
        let copy_of = |word: Ref| copies.get(word).unwrap_or(word);
        for (old, node) in body {
            self.copy_annotations(old, copy_of(old));
            let Some(node) = node else { continue };
            let start = self.operands.len();
            self.operands.extend_from_within(node.operands.range());
            for word in &mut self.operands[start..] {
                // Debug information names the function that it is in; a call still means the original.
                let names_itself = *word == function.into() && node.op != Op::Call;
                *word = if names_itself {
                    copy.into()
                } else {
                    copy_of(*word)
                };
            }
            let operands = Span::between(start, self.operands.len());
            let location = self.location(Value(old.payload()));
            self.fill_blank(
                Value(copy_of(old).payload()),
                Node { operands, ..node },
                location,
            );
        }
        Ok(copy)
    }

    /// Each block of `function`, followed by its instructions and its merge, which come with their nodes.
    pub(crate) fn body_parts(
        &self,
        function: Function,
    ) -> impl Iterator<Item = (Ref, Option<Node>)> {
        self.blocks(function).flat_map(|block| {
            let values = self.insts(block).chain(self.merge_value(block));
            let values = values.map(|value| (value.into(), Some(self.values[value.index()])));
            core::iter::once((block.into(), None)).chain(values)
        })
    }

    /// Gives `function` a block or a blank for each of `parts`, the [`Module::body_parts`] of any module.
    pub(crate) fn add_blank_body(
        &mut self,
        function: Function,
        parts: &[(Ref, Option<Node>)],
        copies: &mut Copies,
    ) {
        let mut current: Option<Block> = None;
        for &(old, node) in parts {
            let copy = if let Some((node, block)) = node.zip(current) {
                let value = self.push_value(node.blank());
                match node.op.kind() {
                    OpKind::Merge => self.blocks[block.index()].merge = value.0,
                    _ => self.link(value, block, None),
                }
                value.into()
            } else {
                let block = *current.insert(self.make_block(function));
                self.list_block(block, None);
                block.into()
            };
            copies.set(old, copy);
        }
    }

    pub(crate) fn fill_blank(&mut self, value: Value, node: Node, at: Option<Location>) {
        self.values[value.index()] = node;
        self.list_sources(value);
        let place = self.locations.add(at);
        location::assign(&mut self.locations.of_values, value.index(), place);
    }

    /// Notes share their operands, which only ever change for all notes at once.
    pub(crate) fn copy_annotations(&mut self, from: Ref, to: Ref) {
        self.copy_annotations_by_key(Key::whole(from), Key::whole(to));
    }

    pub(crate) fn copy_annotations_by_key(&mut self, from: Key, to: Key) {
        self.note_annotation(to);
        copy_entries(&mut self.annotations.names, from, to);
        copy_entries(&mut self.annotations.data, from, to);
        copy_entries::<Node>(&mut self.annotations.notes, from, to);
    }
}

fn copy_entries<T: Clone>(table: &mut Sparse<T>, from: Key, to: Key) {
    let entries: Vec<(Key, T)> = table
        .get(from)
        .iter()
        .map(|(_, item)| (to, item.clone()))
        .collect();
    if !entries.is_empty() {
        *table.edit(to) = entries;
    }
}
