//! Making arithmetic.

use super::numeric::Numeric;
use super::{Builder, Cursor, to_operands};
use crate::error::{Result, bail};
use crate::ir::{Flags, Op, OpKind, Operand, Type, Value};
use alloc::vec::Vec;

/// Arithmetic, and access to composites.
impl Builder<'_> {
    /// An op of [`OpKind::Alu`], whose type follows from its sources.
    ///
    /// Conversions between integers and floats keep the width. [`Op::Vec`] makes a vector of
    /// scalars and vectors. For other results, use [`Builder::alu_as`].
    pub fn alu(&mut self, op: Op, sources: &[Value]) -> Result<Value> {
        self.make_alu(op, None, sources)
    }

    /// An op of [`OpKind::Alu`] with a stated type: a conversion, a bitcast, a matrix, array or
    /// struct from its parts, or integer arithmetic of another signedness than its first source.
    pub fn alu_as(&mut self, op: Op, ty: Type, sources: &[Value]) -> Result<Value> {
        self.module.check_type(ty)?;
        self.make_alu(op, Some(ty), sources)
    }

    /// The part of `composite` that the indices in `path` lead to.
    pub fn extract(&mut self, composite: Value, path: &[u32]) -> Result<Value> {
        let ty = self.part_at(self.source(composite)?, path)?;
        self.emit_with_literals(Op::Extract, ty, &[composite], path)
    }

    /// `composite`, with `part` where the indices in `path` lead.
    pub fn insert(&mut self, composite: Value, path: &[u32], part: Value) -> Result<Value> {
        let ty = self.source(composite)?;
        self.expect_type(
            "the inserted part",
            self.source(part)?,
            self.part_at(ty, path)?,
        )?;
        self.emit_with_literals(Op::Insert, ty, &[part, composite], path)
    }

    /// The components of `vector` that `lanes` name. One lane gives a scalar.
    pub fn swizzle(&mut self, vector: Value, lanes: &[u32]) -> Result<Value> {
        let ty = self.source(vector)?;
        lanes
            .iter()
            .try_for_each(|&lane| self.part(ty, lane).map(drop))?;
        if lanes.len() == 1 {
            self.extract(vector, lanes)
        } else {
            self.shuffle(vector, vector, lanes)
        }
    }

    /// The components that `lanes` name, counting through `first` and on through `second`.
    pub fn shuffle(&mut self, first: Value, second: Value, lanes: &[u32]) -> Result<Value> {
        let (a, b) = (
            self.vector(self.source(first)?)?,
            self.vector(self.source(second)?)?,
        );
        self.expect_type("the second vector's component", b.scalar, a.scalar)?;
        let count = a.count.saturating_add(b.count);
        if let Some(lane) = lanes.iter().find(|&&lane| lane >= count) {
            bail!(
                Invalid,
                "the two vectors have {count} components, so none at index {lane}"
            );
        }
        let ty = self.vector_type(a.scalar, lanes.len() as u32)?;
        self.emit_with_literals(Op::Swizzle, ty, &[first, second], lanes)
    }

    fn emit_with_literals(
        &mut self,
        op: Op,
        ty: Type,
        sources: &[Value],
        literals: &[u32],
    ) -> Result<Value> {
        let operands: Vec<Operand> = [to_operands(sources), to_operands(literals)].concat();
        self.emit(op, Flags::NONE, Some(ty), &operands)
    }

    fn part_at(&self, ty: Type, path: &[u32]) -> Result<Type> {
        if path.is_empty() {
            bail!(Invalid, "a path into a composite needs an index");
        }
        path.iter().try_fold(ty, |ty, &index| self.part(ty, index))
    }

    pub(super) fn vector(&self, ty: Type) -> Result<Numeric> {
        match self.numeric(ty) {
            Some(vector) if vector.count > 1 => Ok(vector),
            _ => bail!(Invalid, "{} is not a vector", self.spell(ty)),
        }
    }

    fn make_alu(&mut self, op: Op, stated: Option<Type>, sources: &[Value]) -> Result<Value> {
        if op.kind() != OpKind::Alu {
            bail!(
                Invalid,
                "`{op}` is not arithmetic, but of the kind {:?}",
                op.kind()
            );
        }
        if matches!(op, Op::Extract | Op::Insert | Op::Swizzle) {
            bail!(
                Invalid,
                "`{op}` takes indices: use the builder's method `{op}`"
            );
        }
        if !op.info().shape.allows(sources.len()) || sources.is_empty() && stated.is_none() {
            bail!(
                Invalid,
                "`{op}` takes {}, not {} sources",
                op.info().shape,
                sources.len()
            );
        }
        let within = |error: crate::Error| error.within(format_args!("`{op}`"));
        let types = sources
            .iter()
            .map(|&source| self.source(source))
            .collect::<Result<Vec<_>>>()
            .map_err(within)?;
        let ty = self.derive(op, stated, &types).map_err(within)?;
        self.expect_type("the result", stated.unwrap_or(ty), ty)
            .map_err(within)?;
        if op == Op::Vec && matches!(self.cursor, Cursor::Specialized) {
            return self.const_composite(ty, sources);
        }
        self.emit(op, Flags::NONE, Some(ty), &to_operands(sources))
    }
}
