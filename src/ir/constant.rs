//! Views of constants.

use super::{Flags, Module, Op, OpKind, Operands, Value};

/// The value of a constant, or the default of a specialization constant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Constant<'a> {
    /// A bool, an integer or a float of up to 64 bits, as its bits. A signed integer narrower than
    /// 32 bits is sign-extended to 32.
    Scalar(u64),
    /// A vector, a matrix, an array or a struct, as the constants of its parts.
    Composite(Operands<'a>),
    /// The zero of its type.
    Null,
    /// Anything else, which [`Module::op`] and [`Module::operands`] describe: an expression over
    /// specialization constants, a wider scalar, a constant sampler.
    Other,
}

impl Module {
    /// What `value` holds, if it is a constant or a specialization constant.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Constant<'_>> {
        let operands = self.operands(value);
        match self.op(value) {
            Op::Const if operands.len() <= 2 => {
                let high = operands.literal(1).unwrap_or(0);
                Some(Constant::Scalar(
                    u64::from(operands.literal(0)?) | u64::from(high) << 32,
                ))
            }
            Op::ConstComposite => Some(Constant::Composite(operands)),
            Op::ConstNull => Some(Constant::Null),
            op => (op.kind() == OpKind::Constant || self.is_specialized(value))
                .then_some(Constant::Other),
        }
    }

    /// Whether `value` is a specialization constant, or an expression over some.
    pub fn is_specialized(&self, value: Value) -> bool {
        self.values[value.index()].flags.has(Flags::SPEC)
    }

    /// The bits of `value`, if it is an integer constant that specialization cannot change.
    #[inline]
    pub fn const_int(&self, value: Value) -> Option<u64> {
        let is_int = self.types[self.type_of(value)?.index()].op == Op::TypeInt;
        match self
            .constant(value)
            .filter(|_| is_int && !self.is_specialized(value))?
        {
            Constant::Scalar(bits) => Some(bits),
            Constant::Null => Some(0),
            _ => None,
        }
    }
}
