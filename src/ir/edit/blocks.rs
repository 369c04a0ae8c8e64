//! Changes to blocks: adding, splitting, and their merges.

use super::{Gap, is_leading};
use crate::error::{Result, bail};
use crate::ir::function::ABSENT;
use crate::ir::grammar::bits;
use crate::ir::location;
use crate::ir::{
    Block, Flags, Function, LoopControl, Merge, Module, Op, Operand, SelectionControl, Value,
};
use alloc::vec::Vec;
use hashbrown::HashSet;

impl Module {
    /// Adds an empty block at the end of `function`.
    ///
    /// # Errors
    ///
    /// If the function was removed.
    pub fn add_block(&mut self, function: Function) -> Result<Block> {
        self.check_function(function)?;
        let block = self.make_block(function);
        self.list_block(block, None);
        Ok(block)
    }

    /// Moves `block` just after `previous` in their function's order, in which each block should
    /// come after those that dominate it.
    ///
    /// # Errors
    ///
    /// If the two are in different functions.
    pub fn move_block_after(&mut self, block: Block, previous: Block) -> Result<()> {
        self.check_block(block)?;
        let function = self.function_of(block);
        self.check_visible(previous.into(), Some(function))?;
        if block != previous {
            self.list_block(block, Some(previous));
        }
        Ok(())
    }

    /// Moves `first` and what follows it to a new block, which the old one then jumps to.
    ///
    /// Phis now take from the new block what they took from the old. A selection's merge goes with
    /// its jump. A loop's stays in the header; a header that was its own continue target hands that
    /// role to the new block.
    ///
    /// # Errors
    ///
    /// If `first` is not in a block, or a phi or a variable would move.
    pub fn split_block(&mut self, first: Value) -> Result<Block> {
        let block = self.holder(first)?;
        let tail = self.split_off(Gap {
            block,
            next: Some(first),
        })?;
        self.list_block(tail, Some(block));
        self.append_br(block, tail);
        Ok(tail)
    }

    /// Makes `header` the start of an `if` or a `switch` whose branches meet at `merge`.
    ///
    /// # Errors
    ///
    /// If the blocks are in different functions.
    pub fn set_selection_merge(
        &mut self,
        header: Block,
        merge: Block,
        control: SelectionControl,
    ) -> Result<()> {
        self.set_merge(header, Op::SelectionMerge, &[merge.into(), control.into()])
    }

    /// Makes `header` the start of a loop; see [`Merge::Loop`].
    ///
    /// # Errors
    ///
    /// If the blocks are in different functions, or the hints take more or fewer arguments.
    pub fn set_loop_merge(
        &mut self,
        header: Block,
        merge: Block,
        continue_target: Block,
        control: LoopControl,
        arguments: &[u32],
    ) -> Result<()> {
        let hints =
            bits(control.number()).map(|bit| Some(LoopControl::info().item(bit)?.params().len()));
        if let Some(wanted) = hints
            .sum::<Option<usize>>()
            .filter(|&wanted| wanted != arguments.len())
        {
            bail!(
                Invalid,
                "the loop hints {control} take {wanted} arguments, not {}",
                arguments.len()
            );
        }
        let mut operands = alloc::vec![merge.into(), continue_target.into(), control.into()];
        operands.extend(arguments.iter().map(|&argument| Operand::Literal(argument)));
        self.set_merge(header, Op::LoopMerge, &operands)
    }

    /// Makes `header` a plain block.
    ///
    /// # Errors
    ///
    /// If the block was removed.
    pub fn clear_merge(&mut self, header: Block) -> Result<()> {
        self.check_block(header)?;
        self.is_compact = false;
        self.note_change(header);
        self.blocks[header.index()].merge = ABSENT;
        Ok(())
    }

    pub(crate) fn set_merge(&mut self, header: Block, op: Op, operands: &[Operand]) -> Result<()> {
        self.check_block(header)?;
        self.check_all_visible(operands, Some(self.function_of(header)))?;
        let node = self.make_node(op, Flags::NONE, None, operands.iter().copied());
        self.note_change(header);
        self.blocks[header.index()].merge = self.push_value(node).0;
        self.locate_merge(header);
        Ok(())
    }

    /// Gives the merge of `block` the location of its jump: SPIR-V allows no line between the two.
    pub(crate) fn locate_merge(&mut self, block: Block) {
        if let (Some(merge), Some(jump)) = (self.merge_value(block), self.jump(block)) {
            let place = self.locations.add(self.location(jump));
            location::assign(&mut self.locations.of_values, merge.index(), place);
        }
    }

    /// As [`Module::split_block`], but the old block gets no jump, and the new one is not listed.
    pub(crate) fn split_off(&mut self, Gap { block, next }: Gap) -> Result<Block> {
        let mut moved = core::iter::successors(next, |&value| self.next_inst(value));
        let first = moved.find(|&value| !self.op(value).is_non_semantic());
        if let Some(stuck) = first.filter(|&value| is_leading(self.op(value))) {
            bail!(
                Invalid,
                "{} cannot be split before its `{}` {}",
                self.spell(block),
                self.op(stuck),
                self.spell(stuck)
            );
        }
        let tail = self.make_block(self.function_of(block));
        if let Some(first) = next {
            self.move_tail(block, first, tail);
        }
        self.rename_predecessor(tail, block, Some(tail));
        match (self.merge(block), self.merge_value(block)) {
            (Some(Merge::Selection { .. }), _) => {
                self.blocks[tail.index()].merge =
                    core::mem::replace(&mut self.blocks[block.index()].merge, ABSENT);
            }
            (
                Some(Merge::Loop {
                    continue_target, ..
                }),
                Some(merge),
            ) if continue_target == block => {
                self.operands[self.values[merge.index()].operands.start as usize + 1] = tail.into();
            }
            _ => {}
        }
        Ok(tail)
    }

    pub(crate) fn append_br(&mut self, block: Block, target: Block) {
        let node = self.make_node(Op::Br, Flags::NONE, None, [target.into()]);
        let jump = self.push_value(node);
        self.link(jump, block, None);
        self.locate_merge(block);
    }

    /// In the phis of the successors of `block`, moves the sources from `old` to `new`, or drops them.
    pub(crate) fn rename_predecessor(&mut self, block: Block, old: Block, new: Option<Block>) {
        let mut seen = HashSet::new();
        let may_lead =
            |&value: &Value| self.op(value) == Op::Phi || self.op(value).is_non_semantic();
        let successors = self
            .successors(block)
            .filter(|&successor| seen.insert(successor));
        let leading = successors.flat_map(|successor| self.insts(successor).take_while(may_lead));
        let phis: Vec<Value> = leading.filter(|&value| self.op(value) == Op::Phi).collect();
        for phi in phis {
            self.unlist_sources(phi);
            let operands = &mut self.values[phi.index()].operands;
            let words = &mut self.operands[operands.range()];
            let mut kept = 0;
            for at in (0..words.len() / 2).map(|pair| pair * 2) {
                let from = if words[at + 1] == old.into() {
                    new.map(Into::into)
                } else {
                    Some(words[at + 1])
                };
                if let Some(from) = from {
                    (words[kept], words[kept + 1]) = (words[at], from);
                    kept += 2;
                }
            }
            operands.len = kept as u32;
            self.list_sources(phi);
        }
    }
}
