//! Making intrinsics, whose operands the grammar describes.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::grammar::{Count, ENUMS, Kind, Param, Yields};
use crate::ir::op::Typing;
use crate::ir::{Flags, Op, OpKind, Operand, Type, Value};
use alloc::vec::Vec;

/// The long tail: atomics, barriers, subgroups, ray tracing and the rest.
impl Builder<'_> {
    /// An op of [`OpKind::Intrinsic`], with its result's type if it has a result. Loads and
    /// interpolation can leave that out.
    ///
    /// The number and kinds of the operands are checked, but not their types. A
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
        let operands = self.prepare_intrinsic(op, result, operands)?;
        let result = match (op.info().typing, operands.first()) {
            (Typing::Load, Some(&Operand::Value(pointer))) if result.is_none() => {
                Some(self.pointee_of(pointer)?)
            }
            (Typing::First, Some(&Operand::Value(first))) if result.is_none() => {
                Some(self.source(first)?)
            }
            _ => result,
        };
        self.emit(op, Flags::NONE, result, &operands)
    }

    /// As [`Builder::intrinsic`], at module level, where debug information stands.
    pub fn global_intrinsic(
        &mut self,
        op: Op,
        result: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        let operands = self.prepare_intrinsic(op, result, operands)?;
        self.emit_global(Place::GlobalInst, op, Flags::NONE, result, &operands)
    }

    /// Discards the fragment if `condition` is true, without ending the block.
    pub fn discard_if(&mut self, condition: Value) -> Result<()> {
        self.check_condition(condition)?;
        self.emit(Op::DiscardIf, Flags::NONE, None, &[condition.into()])
            .map(drop)
    }

    fn prepare_intrinsic(
        &mut self,
        op: Op,
        result: Option<Type>,
        operands: &[Operand],
    ) -> Result<Vec<Operand>> {
        let row = op.row().filter(|_| op.is_long_tail());
        if op.kind() != OpKind::Intrinsic
            || row.is_some_and(|row| row.names[0].starts_with("spirv_"))
        {
            bail!(Invalid, "`{op}` is not an intrinsic");
        }
        if op.has_tex_sources() || op == Op::Custom {
            bail!(
                Invalid,
                "`{op}` is made with `{}`",
                if op == Op::Custom { "custom" } else { "tex" }
            );
        }
        match (row.map(|row| row.yields), result) {
            (Some(Yields::Typed), None) => {
                bail!(Invalid, "`{op}` needs a result type, if only void")
            }
            (Some(Yields::Nothing | Yields::Untyped), Some(_)) => {
                bail!(Invalid, "`{op}` has no result type")
            }
            _ => self.fit_to_grammar(op, operands),
        }
    }

    /// Checks `operands` against the op's row, and turns scopes and semantics into constants.
    pub(super) fn fit_to_grammar(&mut self, op: Op, operands: &[Operand]) -> Result<Vec<Operand>> {
        operands
            .iter()
            .try_for_each(|&operand| self.module.check_operand(operand))?;
        let Some(row) = op.row() else {
            return Ok(operands.to_vec());
        };
        let kinds = operand_kinds(row.params, operands)
            .map_err(|error| error.within(format_args!("`{op}`")))?;
        let fit = |(kind, &operand)| match (kind, operand) {
            (Kind::Scope | Kind::Semantics, Operand::Literal(number)) => {
                self.const_u32(number).into()
            }
            _ => operand,
        };
        Ok(kinds.into_iter().zip(operands).map(fit).collect())
    }
}

/// The kind of each operand, by `params` and by the parameters of the enumerants among them.
pub(super) fn operand_kinds(params: &[Param], operands: &[Operand]) -> Result<Vec<Kind>> {
    let mut expected: Vec<Param> = params.iter().rev().copied().collect();
    let mut kinds = Vec::with_capacity(operands.len());
    for (index, &operand) in operands.iter().enumerate() {
        let Some((kind, count)) = expected.pop() else {
            bail!(
                Invalid,
                "it takes {index} operands here, not {}",
                operands.len()
            );
        };
        if count == Count::Many {
            expected.push((kind, count));
        }
        let wanted = match (kind, operand) {
            (Kind::Enum(table), Operand::Literal(number)) => {
                let items: Vec<_> = ENUMS[usize::from(table)].chosen(number).collect();
                expected.extend(items.iter().flat_map(|item| item.params).rev());
                None
            }
            (Kind::Number, Operand::Literal(_)) | (Kind::Text, Operand::Str(_)) => None,
            (Kind::Scope | Kind::Semantics, Operand::Literal(_) | Operand::Value(_)) => None,
            (Kind::Id, Operand::Literal(_)) | (Kind::Scope | Kind::Semantics, _) => Some("a value"),
            (Kind::Id, _) => None,
            (Kind::Text, _) => Some("a string"),
            (Kind::Number | Kind::Enum(_), _) => Some("a literal"),
        };
        if let Some(wanted) = wanted {
            bail!(Invalid, "operand {index} must be {wanted}, not {operand:?}");
        }
        kinds.push(kind);
    }
    match expected
        .iter()
        .filter(|(_, count)| *count == Count::One)
        .count()
    {
        0 => Ok(kinds),
        missing => bail!(
            Invalid,
            "it takes {} operands here, not {}",
            operands.len() + missing,
            operands.len()
        ),
    }
}
