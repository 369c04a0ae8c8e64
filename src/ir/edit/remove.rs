//! Removal. What is removed stays in its arena until compaction, so its handle is safe to query.

use crate::error::{Result, bail};
use crate::ir::{Block, Flags, Function, Module, Op, Operand, Operands, Ref, Stage, Value};
use alloc::vec::Vec;

impl Module {
    /// Removes an instruction, a variable or a constant. A variable also leaves every entry point's
    /// interface. Its other uses must be gone by the time the module is encoded or compacted.
    ///
    /// # Errors
    ///
    /// If `value` is a parameter, or was removed already.
    pub fn remove(&mut self, value: Value) -> Result<()> {
        self.check_value(value)?;
        if !self.is_global(value) {
            self.holder(value)?;
            self.unlink(value);
            return Ok(());
        }
        self.value_mut(value).flags.set(Flags::REMOVED, true);
        if self.op(value) == Op::DerefVar {
            self.replace_in_interfaces(value, None);
        }
        Ok(())
    }

    /// Removes a block, its instructions, and what its successors' phis take from it. Jumps and
    /// merges that name it must be gone by the time the module is encoded or compacted.
    ///
    /// # Errors
    ///
    /// If it was removed already.
    pub fn remove_block(&mut self, block: Block) -> Result<()> {
        self.check_block(block)?;
        self.rename_predecessor(block, block, None);
        self.empty_block(block);
        // A removed merge marks the block, so that telling takes no search.
        let tombstone = self.make_node(Op::SelectionMerge, Flags::REMOVED, None, []);
        self.blocks[block.index()].merge = self.push_value(tombstone).0;
        self.block_list_mut(self.function_of(block))
            .retain(|&other| other != block);
        Ok(())
    }

    /// Removes a function, and the entry points that start it. Its calls must be gone by the time
    /// the module is encoded or compacted.
    ///
    /// # Errors
    ///
    /// If it was removed already.
    pub fn remove_function(&mut self, function: Function) -> Result<()> {
        self.check_function(function)?;
        for block in core::mem::take(self.block_list_mut(function)) {
            self.empty_block(block);
        }
        self.functions[function.index()].is_removed = true;
        self.remove_entry_points(|_, operands| operands.handle(1) == Some(function));
        Ok(())
    }

    /// Removes an entry point. Its function stays, but loses its execution modes unless another
    /// entry point starts it.
    ///
    /// # Errors
    ///
    /// If there is no such entry point.
    pub fn remove_entry_point(&mut self, name: &str, stage: Stage) -> Result<()> {
        if !self
            .entry_points()
            .any(|entry| entry.name == name && entry.stage == stage)
        {
            bail!(Invalid, "there is no {stage} entry point named {name:?}");
        }
        self.remove_entry_points(|module, operands| {
            operands.literal(0) == Some(stage.number())
                && operands
                    .handle(2)
                    .is_some_and(|found| module.string(found) == name)
        });
        Ok(())
    }

    fn remove_entry_points(&mut self, is_doomed: impl Fn(&Self, &Operands<'_>) -> bool) {
        self.remove_directives(Op::EntryPoint, is_doomed);
        let started: hashbrown::HashSet<Function> =
            self.entry_points().map(|entry| entry.function).collect();
        self.remove_directives(Op::ExecutionMode, |_, operands| {
            operands
                .handle(0)
                .is_none_or(|function: Function| !started.contains(&function))
        });
    }

    fn empty_block(&mut self, block: Block) {
        let insts: Vec<Value> = self.insts(block).collect();
        insts.into_iter().for_each(|value| self.unlink(value));
    }

    /// Takes `old` out of each interface, and puts `new` in its place unless that is listed already.
    pub(super) fn replace_in_interfaces(&mut self, old: Value, new: Option<Value>) {
        for index in 0..self.directives.len() {
            let node = self.directives[index];
            if node.op != Op::EntryPoint || !self.words(&node).contains(&Ref::from(old)) {
                continue;
            }
            let new = new
                .filter(|&new| !self.words(&node).contains(&new.into()))
                .map(Operand::from);
            let replace = |operand| {
                if operand == old.into() {
                    new
                } else {
                    Some(operand)
                }
            };
            let operands: Vec<Operand> = self.operands_of(&node).filter_map(replace).collect();
            self.directives[index] = self.make_node(node.op, node.flags, None, operands);
        }
    }
}
