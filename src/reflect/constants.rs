//! Specialization constants, and the numbers that may depend on them.

use super::reader::Reader;
use crate::Result;
use crate::evaluate::Evaluator;
use crate::ir::{Module, Op, Scalar, Type, TypeKind, Value};
use alloc::string::String;
use alloc::vec::Vec;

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
    pub(super) const ONE: Self = Self::fixed(Some(1));

    pub(super) const fn fixed(value: Option<u64>) -> Self {
        Self {
            value,
            is_specialized: false,
            spec_id: None,
        }
    }

    /// An integer constant, or one lane of a vector of them.
    pub(super) fn of(module: &Module, defaults: &Evaluator<'_>, value: Value, lane: u32) -> Self {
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

    pub(super) fn times(self, other: Self) -> Self {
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

/// A constant that a pipeline can set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SpecConstant {
    /// The id that sets it.
    pub id: u32,
    /// Its name.
    pub name: Option<String>,
    /// The index of its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: usize,
    /// The bytes of data that set it. A bool takes 4 in a shader and 1 in a kernel.
    pub size: Option<u64>,
    /// Its default; `None` for an 8-bit float, and for what is not a scalar of up to 64 bits.
    pub default: Option<Scalar>,
    /// The bits of its default, zero-extended, if it is a scalar of up to 64 bits.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::json::bits"))]
    pub default_bits: Option<u64>,
}

impl Reader<'_> {
    pub(super) fn spec_constants(&mut self) -> Result<Vec<SpecConstant>> {
        let module = self.module;
        let mut constants = Vec::new();
        for value in module
            .globals()
            .filter(|&value| module.is_specialized(value))
        {
            let (Some(id), Some(ty)) = (module.data(value).spec_id(), module.type_of(value)) else {
                continue;
            };
            constants.push(SpecConstant {
                id,
                name: self.name(value)?,
                ty: self.type_index(ty),
                size: self.spec_size(ty),
                default: self.defaults.scalar(value, &[]),
                default_bits: self.defaults.bits(value, &[]),
            });
        }
        constants.sort_by_key(|constant| constant.id);
        Ok(constants)
    }

    fn spec_size(&self, ty: Type) -> Option<u64> {
        const VK_BOOL32_BYTES: u64 = 4;
        let is_bool = matches!(self.module.type_kind(ty), TypeKind::Bool);
        self.layouts
            .get(ty)
            .size
            .or(is_bool.then_some(VK_BOOL32_BYTES))
    }
}
