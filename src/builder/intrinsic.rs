//! Making intrinsics, whose operands the grammar describes.

use super::Builder;
use crate::error::{Result, bail, error};
use crate::ir::check::Place;
use crate::ir::grammar::{Kind, operand_kinds};
use crate::ir::{Flags, Op, OpKind, Operand, Type, Value};
use alloc::vec::Vec;

/// The long tail: atomics, barriers, subgroups, ray tracing and the rest.
impl Builder<'_> {
    /// An op of [`OpKind::Intrinsic`], with its result's type if it has a result. Loads and
    /// interpolation can leave that out.
    ///
    /// The types of the operands are checked only for the commonest ops. A
    /// [`Scope`](crate::ir::Scope) or [`MemorySemantics`](crate::ir::MemorySemantics) becomes the
    /// constant that the op needs.
    ///
    /// ```
    /// use nirpack::ir::{Builder, MemorySemantics, Mode, Module, Op, Scope, Stage, VarData};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let uint = b.uint_type(32)?;
    /// let count = b.variable("count", Mode::Shared, uint, VarData::new())?;
    /// b.entry_point("main", Stage::GLCompute, |b| {
    ///     let operands = [count.into(), Scope::Workgroup.into(), MemorySemantics::Relaxed.into()];
    ///     b.intrinsic(Op::AtomicIIncrement, Some(uint), &operands)?;
    ///     Ok(())
    /// })?;
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn intrinsic(
        &mut self,
        op: Op,
        result: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        let operands = self.prepare_intrinsic(op, operands)?;
        self.derive(op, Flags::NONE, result, &operands)
    }

    /// As [`Builder::intrinsic`], at module level, where debug information stands.
    pub fn global_intrinsic(
        &mut self,
        op: Op,
        result: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        let operands = self.prepare_intrinsic(op, operands)?;
        self.add_global(Place::GlobalInst, op, Flags::NONE, result, &operands)
    }

    /// Discards the fragment if `condition` is true, without ending the block.
    pub fn discard_if(&mut self, condition: Value) -> Result<()> {
        self.emit(Op::DiscardIf, None, &[condition.into()])
            .map(drop)
    }

    fn prepare_intrinsic(&mut self, op: Op, operands: &[Operand]) -> Result<Vec<Operand>> {
        if op.kind() != OpKind::Intrinsic || op.is_fallback() {
            bail!(Invalid, "`{op}` is not an intrinsic");
        }
        if op.has_tex_sources() || op == Op::Custom {
            bail!(
                Invalid,
                "`{op}` is made with `{}`",
                if op == Op::Custom { "custom" } else { "tex" }
            );
        }
        self.fit_to_grammar(op, operands)
    }

    /// Turns the scopes and semantics among `operands` into constants.
    pub(super) fn fit_to_grammar(&mut self, op: Op, operands: &[Operand]) -> Result<Vec<Operand>> {
        let mut operands = operands.to_vec();
        let Some(row) = op.row() else {
            return Ok(operands);
        };
        let kinds = operand_kinds(row.params(), operands.iter().copied())
            .map_err(|misfit| error!(Invalid, "`{op}`: {misfit}"))?;
        for (kind, operand) in kinds.into_iter().zip(&mut operands) {
            if let (Kind::Scope | Kind::Semantics, Operand::Literal(number)) = (kind, *operand) {
                *operand = self.const_u32(number).into();
            }
        }
        Ok(operands)
    }
}
