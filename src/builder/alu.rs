//! Making arithmetic.

use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::evaluate::Evaluator;
use crate::ir::{Flags, Op, OpKind, Type, Value};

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
        self.make_alu(op, Some(ty), sources)
    }

    /// The part of `composite` that the indices in `path` lead to.
    pub fn extract(&mut self, composite: Value, path: &[u32]) -> Result<Value> {
        self.with_literals(Op::Extract, &[composite], path)
    }

    /// `composite`, with `part` where the indices in `path` lead.
    pub fn insert(&mut self, composite: Value, path: &[u32], part: Value) -> Result<Value> {
        self.with_literals(Op::Insert, &[part, composite], path)
    }

    /// The components of `vector` that `lanes` name. One lane gives a scalar.
    pub fn swizzle(&mut self, vector: Value, lanes: &[u32]) -> Result<Value> {
        let count = self.module.components(self.result_of(vector)?).1;
        match lanes
            .iter()
            .find(|&&lane| lane >= count && lane != Op::UNDEFINED_LANE)
        {
            None if lanes.len() > 1 => self.shuffle(vector, vector, lanes),
            // This also says what is wrong with a lane.
            wrong => self.extract(vector, wrong.map_or(lanes, core::slice::from_ref)),
        }
    }

    /// The components that `lanes` name, counting through `first` and on through `second`. A lane may
    /// be [`Op::UNDEFINED_LANE`].
    pub fn shuffle(&mut self, first: Value, second: Value, lanes: &[u32]) -> Result<Value> {
        self.with_literals(Op::Swizzle, &[first, second], lanes)
    }

    /// The constant that the instruction `value` computes, if its sources are constants that
    /// specialization cannot change, it gives a scalar or a vector, and an [`Evaluator`] knows it.
    pub fn fold(&mut self, value: Value) -> Result<Option<Value>> {
        let (module, ty) = (&*self.module, self.result_of(value)?);
        let is_fixed = |source| module.constant(source).is_some() && !module.is_specialized(source);
        let lanes = module
            .sources(value)
            .all(is_fixed)
            .then(|| Evaluator::new(module).lanes(value));
        lanes
            .flatten()
            .map(|lanes| self.const_lanes(ty, &lanes))
            .transpose()
    }

    fn with_literals(&mut self, op: Op, sources: &[Value], literals: &[u32]) -> Result<Value> {
        self.derive(
            op,
            Flags::NONE,
            None,
            &[to_operands(sources), to_operands(literals)].concat(),
        )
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
        self.derive(op, Flags::NONE, stated, &to_operands(sources))
    }
}
