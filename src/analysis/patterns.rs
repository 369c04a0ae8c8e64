//! Matchers for the constants and idioms that algebraic passes look for.

use crate::ir::constant::low_bits;
use crate::ir::float::narrow;
use crate::ir::{Module, Op, TypeKind, Value};

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Zero,
    One,
    NegativeOne,
}

impl Module {
    /// Whether `value` is a scalar or vector constant whose components are all 0, -0.0 or false.
    /// A specialization constant never is.
    pub fn is_zero(&self, value: Value) -> bool {
        self.is_all(value, Unit::Zero)
    }

    /// As [`Module::is_zero`], for 1 and true.
    pub fn is_one(&self, value: Value) -> bool {
        self.is_all(value, Unit::One)
    }

    /// As [`Module::is_zero`], for -1. An integer with every bit set is, whatever its signedness.
    /// A bool never is.
    pub fn is_negative_one(&self, value: Value) -> bool {
        self.is_all(value, Unit::NegativeOne)
    }

    /// The `x` of a float `clamp(x, 0, 1)`, `min(max(x, 0), 1)` or `max(min(x, 1), 0)`, if `value`
    /// is one. The sources of `min` and `max` may come in either order.
    pub fn saturate_source(&self, value: Value) -> Option<Value> {
        if matches!(self.op(value), Op::FClamp | Op::NClamp | Op::OpenclFclamp) {
            let sources = self.operands(value);
            let is_unit_range = self.is_zero(sources.value(1)?) && self.is_one(sources.value(2)?);
            return sources.value(0).filter(|_| is_unit_range);
        }
        let capped = |value| self.bounded(value, [Op::FMin, Op::NMin, Op::OpenclFmin], Unit::One);
        let floored = |value| self.bounded(value, [Op::FMax, Op::NMax, Op::OpenclFmax], Unit::Zero);
        capped(value)
            .and_then(floored)
            .or_else(|| floored(value).and_then(capped))
    }

    /// The other source of one of `ops` that has `bound` as a source.
    fn bounded(&self, value: Value, ops: [Op; 3], bound: Unit) -> Option<Value> {
        let sources = Some(self.operands(value)).filter(|_| ops.contains(&self.op(value)))?;
        let (a, b) = (sources.value(0)?, sources.value(1)?);
        [(a, b), (b, a)]
            .into_iter()
            .find(|&(_, limit)| self.is_all(limit, bound))
            .map(|(other, _)| other)
    }

    fn is_all(&self, value: Value, unit: Unit) -> bool {
        let is_unit = |scalar| self.unit(scalar) == Some(unit);
        if !matches!(
            self.type_of(value).map(|ty| self.type_kind(ty)),
            Some(TypeKind::Vector { .. })
        ) {
            return is_unit(value);
        }
        match self.op(value) {
            _ if self.is_specialized(value) => false,
            Op::ConstNull => unit == Unit::Zero,
            Op::ConstComposite | Op::ConstantCompositeReplicateEXT => {
                self.sources(value).next().is_some() && self.sources(value).all(is_unit)
            }
            _ => false,
        }
    }

    fn unit(&self, scalar: Value) -> Option<Unit> {
        let (word, ty) = (self.fixed_bits(scalar)?, self.type_of(scalar)?);
        let bits_of = |unit: i8| match self.type_kind(ty) {
            TypeKind::Float { bits, encoding } => narrow(unit.into(), bits, encoding),
            _ => Some(low_bits(
                i64::from(unit).cast_unsigned(),
                self.scalar_bits(ty)?,
            )),
        };
        let is_negative_zero = matches!(self.type_kind(ty), TypeKind::Float { bits, encoding }
            if narrow(-0.0, bits, encoding) == Some(word));
        let units = [(0, Unit::Zero), (1, Unit::One), (-1, Unit::NegativeOne)];
        let found = units
            .into_iter()
            .find(|&(number, _)| bits_of(number) == Some(word));
        found
            .map(|(_, unit)| unit)
            .or(is_negative_zero.then_some(Unit::Zero))
    }
}
