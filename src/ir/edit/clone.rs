//! Copying a function: within one module, and the steps that the builder's `Copier` shares.
//!
//! A phi or a jump may name what comes later. So every block and value of the copy is first made blank,
//! and the blanks are filled once each original has a copy.

use crate::error::Result;
use crate::ir::sparse::{Key, Sparse};
use crate::ir::{
    Block, Function, Location, Module, Node, Op, OpKind, Operand, Ref, Span, Type, Value, location,
};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// From each original to its copy.
type Copies = HashMap<Ref, Ref>;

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
        let params = self.params(function).zip(self.params(copy));
        let mut copies: Copies = params.map(|(old, new)| (old.into(), new.into())).collect();
        let body: Vec<_> = self.body_parts(function).collect();
        self.add_blank_body(copy, body.iter().copied(), &mut copies);
        for (old, node) in body {
            self.copy_annotations(old, copies[&old]);
            let Some(node) = node else { continue };
            let copy_of = |word: &Ref| match word.to() {
                // Debug information names the function that it is in; a call still means the original.
                Some(named) if function == named && node.op != Op::Call => copy.into(),
                _ => copies.get(word).unwrap_or(word).unpack(&self.wide_literals),
            };
            let operands = self.words(&node).iter().map(copy_of).collect();
            let location = self.location(Value(old.payload()));
            self.fill_blank(copies[&old], node.ty(), operands, location);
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
        parts: impl Iterator<Item = (Ref, Option<Node>)>,
        copies: &mut Copies,
    ) {
        let mut current: Option<Block> = None;
        for (old, node) in parts {
            let copy = if let Some((node, block)) = node.zip(current) {
                let value = self.add_blank(node);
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
            copies.insert(old, copy);
        }
    }

    /// Adds a value with the op and the flags of `node`, and no type or operands yet.
    pub(crate) fn add_blank(&mut self, node: Node) -> Value {
        let (ty, operands) = (Ref::NONE, Span::default());
        self.push_value(Node {
            ty,
            operands,
            ..node
        })
    }

    pub(crate) fn fill_blank(
        &mut self,
        blank: Ref,
        ty: Option<Type>,
        operands: Vec<Operand>,
        at: Option<Location>,
    ) {
        let value = Value(blank.payload());
        self.value_mut(value).ty = ty.map_or(Ref::NONE, Ref::from);
        self.set_operands(value, operands);
        let place = self.locations.add(at);
        location::assign(&mut self.locations.of_values, value.index(), place);
    }

    /// Notes share their operands, which only ever change for all notes at once.
    pub(crate) fn copy_annotations(&mut self, from: Ref, to: Ref) {
        self.copy_annotations_by_key(Key::whole(from), Key::whole(to));
    }

    pub(crate) fn copy_annotations_by_key(&mut self, from: Key, to: Key) {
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
