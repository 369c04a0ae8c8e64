//! Numbers that may depend on specialization constants.

use super::Evaluator;
use crate::ir::{Module, Op, Operands, Scalar, Value};

/// A length, a count or a size that specialization may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Amount {
    /// Its value with every specialization constant at its default; `None` if that is negative,
    /// overflows or cannot be worked out.
    pub value: Option<u64>,
    /// Whether it is a specialization constant, or an expression over some.
    #[cfg_attr(feature = "serde", serde(rename = "specialized"))]
    pub is_specialized: bool,
    /// The id of the specialization constant, if it is exactly one.
    pub spec_id: Option<u32>,
}

impl Amount {
    pub(crate) const ONE: Self = Self::fixed(Some(1));

    pub(crate) const fn fixed(value: Option<u64>) -> Self {
        Self {
            value,
            is_specialized: false,
            spec_id: None,
        }
    }

    /// An integer constant, or one lane of a vector of them.
    pub(crate) fn of(module: &Module, defaults: &Evaluator<'_>, value: Value, lane: u32) -> Self {
        let part = match module.op(value) {
            Op::ConstComposite => module.operands(value).value(lane as usize),
            Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT => {
                module.operands(value).value(0)
            }
            _ => None,
        };
        let value = part.unwrap_or(value);
        let is_specialized = module.is_specialized(value);
        Self {
            value: match defaults
                .scalar(value, &[])
                .or_else(|| defaults.scalar(value, &[lane]))
            {
                Some(Scalar::Int(whole)) => whole.try_into().ok(),
                Some(Scalar::Uint(whole)) => Some(whole),
                _ => None,
            },
            is_specialized,
            spec_id: module.data(value).spec_id().filter(|_| is_specialized),
        }
    }

    /// An execution mode's or a decoration's argument, whether it is a literal or a constant.
    pub(crate) fn of_argument(
        defaults: &Evaluator<'_>,
        arguments: &Operands<'_>,
        index: usize,
    ) -> Self {
        match arguments.value(index) {
            Some(constant) => Self::of(defaults.module, defaults, constant, 0),
            None => Self::fixed(arguments.literal(index).map(u64::from)),
        }
    }

    pub(crate) fn times(self, other: Self) -> Self {
        match (self, other) {
            (Self::ONE, only) | (only, Self::ONE) => only,
            _ => Self {
                value: self
                    .value
                    .zip(other.value)
                    .and_then(|(left, right)| left.checked_mul(right)),
                is_specialized: self.is_specialized || other.is_specialized,
                spec_id: None,
            },
        }
    }
}
