//! Copies of functions, within one module.

use crate::error::Result;
use crate::ir::sparse::{Key, Sparse};
use crate::ir::{Function, Module, Node, Op, Operand, Ref, Span, Value};
use alloc::vec::Vec;
use hashbrown::HashMap;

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
            self.clone_value(param)?;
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
        let mut copies: HashMap<Operand, Operand> =
            params.map(|(old, new)| (old.into(), new.into())).collect();
        copies.insert(function.into(), copy.into());
        let first = self.values.len() as u32;
        for old in self.blocks(function).collect::<Vec<_>>() {
            let block = self.add_block(copy)?;
            copies.insert(old.into(), block.into());
            self.copy_annotations(old.into(), block.into());
            for old in self.insts(old).collect::<Vec<_>>() {
                let value = self.clone_value(old)?;
                copies.insert(old.into(), value.into());
                self.link(value, block, None);
            }
            if let Some(merge) = self.merge_value(old) {
                self.blocks[block.index()].merge = self.clone_value(merge)?.0;
            }
        }
        for value in (first..self.values.len() as u32).map(Value) {
            // Debug information names the function that it is in; a call still means the original.
            let is_callee = |operand| self.op(value) == Op::Call && operand == function.into();
            let copy_of = |operand| {
                *copies
                    .get(&operand)
                    .filter(|_| !is_callee(operand))
                    .unwrap_or(&operand)
            };
            let operands: Vec<Operand> = self.operands(value).map(copy_of).collect();
            self.set_operands(value, operands);
        }
        Ok(copy)
    }

    fn clone_value(&mut self, old: Value) -> Result<Value> {
        let (node, start) = (self.values[old.index()], self.operands.len());
        self.operands.extend_from_within(node.operands.range());
        let operands = Span::between(start, self.operands.len());
        let new = self.push_value(Node { operands, ..node });
        self.copy_annotations(old.into(), new.into());
        if let Some(location) = self.location(old) {
            self.set_location(new, Some(location))?;
        }
        Ok(new)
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
