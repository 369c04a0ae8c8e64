//! Making blocks, jumps and phis one by one, for control flow of any shape.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::{Block, Flags, Op, OpKind, Operand, Type, Value};
use alloc::vec::Vec;

/// Jumps and phis. A jump ends the current block.
impl Builder<'_> {
    /// Adds an empty block at the end of the current function. The builder stays where it is.
    pub fn block(&mut self) -> Result<Block> {
        let function = self.current_function()?;
        self.module.add_block(function)
    }

    /// Goes to `target`.
    pub fn br(&mut self, target: Block) -> Result<()> {
        self.jump(Op::Br, &[target.into()])
    }

    /// Goes to one of two blocks.
    pub fn br_if(&mut self, condition: Value, then: Block, otherwise: Block) -> Result<()> {
        self.jump(Op::BrIf, &[condition.into(), then.into(), otherwise.into()])
    }

    /// Goes to the block of the case that equals the integer `selector`, or else to `default`.
    pub fn br_table(
        &mut self,
        selector: Value,
        default: Block,
        cases: &[(i64, Block)],
    ) -> Result<()> {
        let (op, operands) = self.switch_operands(selector, default, cases)?;
        self.jump(op, &operands)
    }

    /// Returns from a function with no result.
    pub fn return_void(&mut self) -> Result<()> {
        self.jump(Op::Return, &[])
    }

    /// Returns `value`.
    pub fn return_value(&mut self, value: Value) -> Result<()> {
        self.jump(Op::ReturnValue, &[value.into()])
    }

    /// Any op of [`OpKind::Jump`], such as [`Op::Discard`] or [`Op::Unreachable`].
    pub fn jump(&mut self, op: Op, operands: &[Operand]) -> Result<()> {
        if op.kind() != OpKind::Jump {
            bail!(Invalid, "`{op}` is not a jump");
        }
        self.emit(op, None, operands).map(drop)
    }

    /// A phi at the top of the current block, with a value for each predecessor. Sources that do
    /// not exist yet can be given later, to
    /// [`Module::set_phi_sources`](crate::Module::set_phi_sources).
    pub fn phi(&mut self, ty: Type, sources: &[(Block, Value)]) -> Result<Value> {
        self.phi_in(self.current_block()?, ty, sources)
    }

    pub(super) fn phi_in(
        &mut self,
        block: Block,
        ty: Type,
        sources: &[(Block, Value)],
    ) -> Result<Value> {
        let operands: Vec<Operand> = sources
            .iter()
            .flat_map(|&(from, value)| [value.into(), from.into()])
            .collect();
        self.add_leading(block, Op::Phi, Flags::NONE, ty, &operands)
    }

    /// Checks a jump without making it, so that a construct that cannot start splits no block.
    pub(super) fn check_jump(&mut self, op: Op, operands: &[Operand]) -> Result<()> {
        let function = self.current_function()?;
        self.add_value(Place::Code, Some(function), op, Flags::NONE, None, operands)
            .map(drop)
    }

    pub(super) fn switch_operands(
        &mut self,
        selector: Value,
        default: Block,
        cases: &[(i64, Block)],
    ) -> Result<(Op, Vec<Operand>)> {
        let ty = self.result_of(selector)?;
        let mut operands = alloc::vec![selector.into(), default.into()];
        for &(case, target) in cases {
            operands.extend(
                self.module
                    .scalar_words(ty, self.module.int_bits(ty, case.into())?),
            );
            operands.push(target.into());
        }
        Ok((
            if self.module.scalar_bits(ty) > Some(32) {
                Op::Switch64
            } else {
                Op::Switch
            },
            operands,
        ))
    }
}
