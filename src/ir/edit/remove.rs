//! Removal. What is removed stays in its arena until compaction, so its handle is safe to query.

use crate::error::{Result, bail};
use crate::ir::{Block, EntryPoint, Flags, Function, Module, Op, Ref, Stage, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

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
        self.remove_global(value);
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
        self.unlist_block(block);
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
        for block in self.blocks(function).collect::<Vec<_>>() {
            self.empty_block(block);
            self.unlist_block(block);
        }
        self.functions[function.index()].is_removed = true;
        self.remove_directives(Op::EntryPoint, |_, operands| {
            operands.handle(1) == Some(function)
        });
        self.remove_directives(Op::ExecutionMode, |_, operands| {
            operands.handle(0) == Some(function)
        });
        Ok(())
    }

    /// Removes an entry point. Its function stays, but loses its execution modes unless another
    /// entry point starts it.
    ///
    /// # Errors
    ///
    /// If there is no such entry point.
    pub fn remove_entry_point(&mut self, name: &str, stage: Stage) -> Result<()> {
        let is_doomed = |entry: &EntryPoint<'_>| entry.name == name && entry.stage == stage;
        let mut stopped: HashSet<Function> = self
            .entry_points()
            .filter(is_doomed)
            .map(|entry| entry.function)
            .collect();
        if stopped.is_empty() {
            bail!(Invalid, "there is no {stage} entry point named {name:?}");
        }
        self.remove_directives(Op::EntryPoint, |module, operands| {
            operands.literal(0) == Some(stage.number())
                && operands
                    .handle(2)
                    .is_some_and(|found| module.string(found) == name)
        });
        for entry in self.entry_points() {
            stopped.remove(&entry.function);
        }
        self.remove_directives(Op::ExecutionMode, |_, operands| {
            operands
                .handle(0)
                .is_some_and(|function: Function| stopped.contains(&function))
        });
        Ok(())
    }

    pub(crate) fn remove_global(&mut self, value: Value) {
        self.unlist_sources(value);
        self.value_mut(value).flags.set(Flags::REMOVED, true);
    }

    fn empty_block(&mut self, block: Block) {
        let insts: Vec<Value> = self.insts(block).collect();
        insts.into_iter().for_each(|value| self.unlink(value));
    }

    /// Takes `old` out of each interface, and puts `new` in its place unless that is listed already.
    /// In place, so that removing many variables takes no memory.
    pub(crate) fn replace_in_interfaces(&mut self, old: Value, new: Option<Value>) {
        (self.is_compact, self.journal) = (false, None);
        for node in self
            .directives
            .iter_mut()
            .filter(|node| node.op == Op::EntryPoint)
        {
            let words = &mut self.operands[node.operands.range()];
            let mut new = new.map(Ref::from).filter(|new| !words.contains(new));
            let mut kept = 0;
            for at in 0..words.len() {
                let word = if words[at] == old.into() {
                    new.take()
                } else {
                    Some(words[at])
                };
                if let Some(word) = word {
                    words[kept] = word;
                    kept += 1;
                }
            }
            node.operands.len = kept as u32;
        }
    }
}
