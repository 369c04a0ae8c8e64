//! Lists all code in its new order, and checks each node by itself. The copies still hold old handles.

use super::Compactor;
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::common::Common;
use crate::ir::function::{ABSENT, BlockData, BlockList, FunctionData};
use crate::ir::{Block, Flags, Function, Module, Node, Span, Value};
use alloc::vec::Vec;
use core::ops::Range;

/// Code is first numbered from here, above every declaration, and moved down once those are counted.
pub(super) const PROVISIONAL: u32 = 1 << 28;

/// The word of whoever made a module that its code can be copied in whole runs, with no look at a node.
///
/// From the first function on, each value is a parameter or an instruction that passes [`check::node`],
/// stands in canonical order, and follows its deref parent. An instruction's operands follow those of the
/// one before it. None of that is promised of the `exceptions`, which are sorted.
#[derive(Clone, Copy)]
pub(crate) struct TidyCode<'a> {
    pub(crate) exceptions: &'a [Value],
}

/// The module-level values, in order.
pub(super) fn list_globals(module: &Module, tidy: Option<TidyCode<'_>>) -> Vec<Value> {
    let (end, exceptions) = match tidy {
        Some(tidy) => (module.global_count(), tidy.exceptions),
        None => (module.values.len(), &[][..]),
    };
    let mut globals = Vec::with_capacity(end.min(4 * module.types.len()) + exceptions.len());
    let mut list = |value: Value| {
        let flags = (module.values.get(value.index())).map_or(Flags::NONE, |node| node.flags);
        if flags.has(Flags::GLOBAL) && !flags.has(Flags::REMOVED) {
            globals.push(value);
        }
    };
    (0..end as u32).map(Value).for_each(&mut list);
    exceptions.iter().copied().for_each(list);
    globals
}

impl Compactor<'_> {
    /// Fills `code`, and gives the number of global instructions. The new functions and blocks count
    /// their values from its start.
    #[inline(never)]
    pub(super) fn lay_out_code(&mut self, mut tidy: Option<TidyCode<'_>>) -> Result<usize> {
        let old = self.old;
        for index in 0..self.globals.len() {
            let value = self.globals[index];
            if old.values[value.index()].flags.has(Flags::ORDERED) {
                self.lay_out(value, Place::GlobalInst)?;
            }
        }
        let global_insts = self.code.len();
        for function in old.functions() {
            self.lay_out_function(function, &mut tidy)
                .map_err(|error| error.within(self.describe(function)))?;
        }
        Ok(global_insts)
    }

    fn lay_out_function(
        &mut self,
        function: Function,
        tidy: &mut Option<TidyCode<'_>>,
    ) -> Result<()> {
        let (old, data) = (self.old, &self.old.functions[function.index()]);
        let new = Function(self.new.functions.len() as u32);
        self.mapping.set(function.into(), new.into());
        let (first_param, first_block) = (self.code.len(), self.new.blocks.len());
        for param in old.params(function) {
            match tidy {
                Some(_) => self.push_code(param, &old.values[param.index()]),
                None => self.lay_out(param, Place::Param)?,
            }
        }
        let params = Span::between(first_param, self.code.len());
        match (tidy, old.blocks[data.block_run().range()].last()) {
            (Some(tidy), Some(last)) => {
                self.lay_out_tidy(data.params.indices().end..last.last + 1, tidy)?
            }
            _ => (old.blocks(function)).try_for_each(|block| self.lay_out_block(block))?,
        }
        old.blocks(function)
            .for_each(|block| self.number_block(block, new));
        self.new.functions.push(FunctionData {
            params,
            blocks: BlockList::Run(Span::between(first_block, self.new.blocks.len())),
            ..*data
        });
        Ok(())
    }

    /// Lays out all the instructions of a function, and passes its exceptions.
    fn lay_out_tidy(&mut self, mut values: Range<u32>, tidy: &mut TidyCode<'_>) -> Result<()> {
        while let [exception, later @ ..] = tidy.exceptions
            && exception.0 < values.end
        {
            tidy.exceptions = later;
            if values.contains(&exception.0) {
                self.lay_out_run(values.start as usize..exception.index());
                values.start = exception.0 + 1;
                if !self.old.is_global(*exception) {
                    self.lay_out(*exception, Place::Code)?;
                }
            }
        }
        self.lay_out_run(values.start as usize..values.end as usize);
        Ok(())
    }

    #[inline(never)]
    fn lay_out_run(&mut self, values: Range<usize>) {
        let (old, nodes) = (self.old, &self.old.values[values.clone()]);
        let (Some(first), Some(last)) = (nodes.first(), nodes.last()) else {
            return;
        };
        debug_assert!(
            nodes
                .windows(2)
                .all(|pair| { pair[0].operands.indices().end == pair[1].operands.start })
        );
        debug_assert!(
            nodes
                .iter()
                .all(|node| { check::node(node, old.words(node), Place::Code).is_ok() })
        );
        let numbers = PROVISIONAL + self.code.len() as u32..;
        for (slot, number) in self.mapping.slots[values].iter_mut().zip(numbers) {
            *slot = Value(number).into();
        }
        let shift = (self.code_operands.len() as u32).wrapping_sub(first.operands.start);
        let position = self.code.len();
        self.code.extend_from_slice(nodes);
        for copy in &mut self.code[position..] {
            copy.operands.start = copy.operands.start.wrapping_add(shift);
        }
        let words = first.operands.range().start..last.operands.range().end;
        self.code_operands.extend_from_slice(&old.operands[words]);
    }

    fn lay_out_block(&mut self, block: Block) -> Result<()> {
        let old = self.old;
        let Some(jump) = old.jump(block) else {
            bail!(
                Invalid,
                "block {} does not end in a jump",
                old.spell_as_it_stands(block)
            );
        };
        for value in old.insts(block).take_while(|&value| value != jump) {
            if old.op(value).is_jump_or_merge() {
                bail!(
                    Invalid,
                    "block {} goes on after `{}`",
                    old.spell_as_it_stands(block),
                    old.op(value)
                );
            }
            self.lay_out(value, Place::Code)?;
        }
        if let Some(merge) = old.merge_value(block) {
            self.lay_out(merge, Place::Code)?;
        }
        self.lay_out(jump, Place::Code)
    }

    /// Checks one value, and appends it.
    #[inline(never)]
    fn lay_out(&mut self, value: Value, place: Place) -> Result<()> {
        let (old, node) = (self.old, &self.old.values[value.index()]);
        let words = old.words(node);
        if place != Place::Code || !Common::of(node.op).admits(node, words) {
            check::node(node, words, place)?;
        }
        if node.op.has_parent() {
            let is_global = |parent: &Node| parent.flags.has(Flags::GLOBAL);
            self.has_late_parent |= !self.mapping.has(words[0])
                && !old.values.get(words[0].index()).is_some_and(is_global);
        }
        self.push_code(value, node);
        words.iter().for_each(|&word| self.code_operands.push(word));
        Ok(())
    }

    /// Numbers a value and appends its node. Its operands come next.
    #[inline(always)]
    fn push_code(&mut self, value: Value, node: &Node) {
        self.mapping.slots[value.index()] = Value(PROVISIONAL + self.code.len() as u32).into();
        let mut copy = *node;
        copy.operands.start = self.code_operands.len() as u32;
        self.code.push(copy);
    }

    /// Adds a block whose instructions are laid out.
    #[inline]
    fn number_block(&mut self, block: Block, function: Function) {
        let new = Block(self.new.blocks.len() as u32);
        self.mapping.set(block.into(), new.into());
        let position = |value: u32| self.mapping.slots[value as usize].0 - PROVISIONAL;
        let data = &self.old.blocks[block.index()];
        self.new.blocks.push(BlockData {
            function,
            first: position(data.first),
            last: position(data.last),
            merge: match data.merge {
                ABSENT => ABSENT,
                merge => position(merge),
            },
        });
    }
}
