//! Matchers for the constants and idioms that algebraic passes look for.

use crate::ir::float::exponent_bits;
use crate::ir::{Constant, FloatEncoding, Module, Op, TypeKind, Value};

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
        let word = match self
            .constant(scalar)
            .filter(|_| !self.is_specialized(scalar))?
        {
            Constant::Scalar(word) => word,
            Constant::Null => 0,
            _ => return None,
        };
        let mask = |bits: u32| u64::MAX.checked_shr(64u32.checked_sub(bits)?);
        match self.type_kind(self.type_of(scalar)?) {
            TypeKind::Bool => Some(if word == 0 { Unit::Zero } else { Unit::One }),
            TypeKind::Int { bits, .. } => match word & mask(bits)? {
                0 => Some(Unit::Zero),
                1 => Some(Unit::One),
                word => (word == mask(bits)?).then_some(Unit::NegativeOne),
            },
            TypeKind::Float { bits, encoding } => {
                let (one, magnitude) = (float_one(bits, encoding)?, word & mask(bits - 1)?);
                match word >> (bits - 1) & 1 {
                    _ if magnitude == 0 => Some(Unit::Zero),
                    _ if magnitude != one => None,
                    0 => Some(Unit::One),
                    _ => Some(Unit::NegativeOne),
                }
            }
            _ => None,
        }
    }
}

/// 1.0 is the exponent's bias over an empty fraction.
fn float_one(bits: u32, encoding: Option<FloatEncoding>) -> Option<u64> {
    let exponent = exponent_bits(bits, encoding)?;
    Some(((1 << (exponent - 1)) - 1) << (bits - 1 - exponent))
}
