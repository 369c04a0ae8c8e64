//! Making blocks, jumps and phis one by one, for control flow of any shape.

use super::Builder;
use super::numeric::Class;
use crate::error::{Result, bail};
use crate::ir::{Block, Flags, Op, OpKind, Operand, Type, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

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
        let function = self.current_function()?;
        let result = self.module.result_type(function);
        match (op, operands.first()) {
            (Op::BrIf, Some(&Operand::Value(condition))) => self.check_condition(condition)?,
            (Op::ReturnValue, Some(&Operand::Value(value))) => {
                self.expect_type("the returned value", self.source(value)?, result)?
            }
            (Op::Return, _) if !self.is_void(result) => {
                bail!(Invalid, "the function must return {}", self.spell(result))
            }
            _ => {}
        }
        if self
            .module
            .blocks(function)
            .next()
            .is_some_and(|entry| operands.contains(&entry.into()))
        {
            bail!(Invalid, "nothing can jump to a function's first block");
        }
        if self.loops.iter().any(|open| open.is_continuing)
            && !matches!(op, Op::Br | Op::BrIf | Op::Switch | Op::Switch64)
        {
            bail!(Invalid, "`{op}` cannot leave the continuing part of a loop");
        }
        self.emit(op, Flags::NONE, None, operands)?;
        self.module.locate_merge(self.current_block()?);
        Ok(())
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
        self.check_storable("a phi", ty)?;
        if self.module.blocks(self.module.function_of(block)).next() == Some(block) {
            bail!(
                Invalid,
                "a function's first block has no predecessors, so no phis"
            );
        }
        for &(from, value) in sources {
            self.expect_type(
                format_args!("a phi's source from {from:?}"),
                self.source(value)?,
                ty,
            )?;
        }
        let operands: Vec<Operand> = sources
            .iter()
            .flat_map(|&(from, value)| [value.into(), from.into()])
            .collect();
        self.module.check_block(block)?;
        self.emit_leading(block, Op::Phi, ty, &operands)
    }

    pub(super) fn check_condition(&self, condition: Value) -> Result<()> {
        self.expect("a condition", self.source(condition)?, Class::Bool, Some(1))
            .map(drop)
    }

    pub(super) fn switch_operands(
        &mut self,
        selector: Value,
        default: Block,
        cases: &[(i64, Block)],
    ) -> Result<(Op, Vec<Operand>)> {
        let ty = self.source(selector)?;
        let bits = self
            .expect("a switch's selector", ty, Class::Int, Some(1))?
            .bits;
        let (mut operands, mut seen) =
            (alloc::vec![selector.into(), default.into()], HashSet::new());
        for &(case, target) in cases {
            // A case is spelled as a constant of the selector's type is.
            let constant = self.const_int(ty, case)?;
            if !seen.insert(constant) {
                bail!(Invalid, "a switch has the case {case} twice");
            }
            operands.extend(self.module.operands(constant).chain([target.into()]));
        }
        Ok((if bits > 32 { Op::Switch64 } else { Op::Switch }, operands))
    }
}
