//! Views of control flow: merges, successors, phis and calls.

use super::function::ABSENT;
use super::{Block, Function, LoopControl, Module, Op, Operands, SelectionControl, Value};

/// What makes a block the header of a structured selection or loop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Merge<'a> {
    /// The header of an `if` or a `switch`.
    #[non_exhaustive]
    Selection {
        /// Where the branches meet again.
        merge: Block,
        /// Hints.
        control: SelectionControl,
    },
    /// The header of a loop.
    #[non_exhaustive]
    Loop {
        /// Where control goes after the loop.
        merge: Block,
        /// Where each iteration ends.
        continue_target: Block,
        /// Hints.
        control: LoopControl,
        /// The arguments of the hints that take one, lowest bit first.
        arguments: Operands<'a>,
    },
}

impl Module {
    /// The merge of `block`, if it is a structured header.
    pub fn merge(&self, block: Block) -> Option<Merge<'_>> {
        let value = self.merge_value(block)?;
        let operands = self.operands(value);
        let merge = operands.handle(0)?;
        Some(if self.op(value) == Op::LoopMerge {
            Merge::Loop {
                merge,
                continue_target: operands.handle(1)?,
                control: LoopControl::from_number(operands.literal(2)?),
                arguments: operands.from(3),
            }
        } else {
            Merge::Selection {
                merge,
                control: SelectionControl::from_number(operands.literal(1)?),
            }
        })
    }

    /// The merge and the continue target that `block` names.
    pub(crate) fn merge_targets(&self, block: Block) -> (Option<Block>, Option<Block>) {
        let operands = self.merge_value(block).map(|merge| self.operands(merge));
        operands.map_or((None, None), |operands| {
            (operands.handle(0), operands.handle(1))
        })
    }

    /// The value that holds the merge of `block`, and its location.
    pub(crate) fn merge_value(&self, block: Block) -> Option<Value> {
        Some(Value(self.blocks[block.index()].merge)).filter(|value| value.0 != ABSENT)
    }

    /// The blocks that the jump of `block` names, in order, with repeats.
    pub fn successors(&self, block: Block) -> impl Iterator<Item = Block> + Clone + '_ {
        self.jump(block)
            .into_iter()
            .flat_map(|jump| self.operands(jump).handles())
    }

    /// The cases of a switch: each selector value, as [`Module::const_int`] would give it, and its
    /// block. Other instructions have none.
    pub fn switch_cases(&self, switch: Value) -> impl Iterator<Item = (u64, Block)> + Clone + '_ {
        let op = self.op(switch);
        let operands = self.operands(switch);
        let end = if matches!(op, Op::Switch | Op::Switch64) {
            operands.len()
        } else {
            0
        };
        let ty = operands
            .value(0)
            .and_then(|selector| self.type_of(selector));
        let words = if op == Op::Switch64 { 2 } else { 1 };
        (2..end).step_by(words + 1).filter_map(move |at| {
            let high = if words == 2 {
                operands.literal(at + 1)?
            } else {
                0
            };
            let selector = u64::from(operands.literal(at)?) | u64::from(high) << 32;
            Some((self.cut_to(ty, selector), operands.handle(at + words)?))
        })
    }

    /// The sources of a phi: each predecessor, and its value. Other instructions have none.
    pub fn phi_sources(&self, phi: Value) -> impl Iterator<Item = (Block, Value)> + Clone + '_ {
        let words = if self.op(phi) == Op::Phi {
            self.operands(phi).words
        } else {
            &[]
        };
        words
            .chunks_exact(2)
            .filter_map(|pair| Some((pair[1].to()?, pair[0].to()?)))
    }

    /// The function that `call` calls, if it is a call. Its arguments are its sources.
    pub fn callee(&self, call: Value) -> Option<Function> {
        self.operands(call)
            .handle(0)
            .filter(|_| self.op(call) == Op::Call)
    }
}
