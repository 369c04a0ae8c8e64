//! Specialization constants, and the numbers that may depend on them.

use super::reader::Reader;
use crate::Result;
use crate::ir::float::widen_half;
use crate::ir::{FloatEncoding, Type, TypeKind};
use alloc::string::String;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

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

/// The value of a scalar, widened without loss. Floats compare by their bits, as in the IR.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(untagged))]
#[non_exhaustive]
pub enum Scalar {
    /// A truth value.
    Bool(bool),
    /// A signed integer.
    Int(i64),
    /// An unsigned integer.
    Uint(u64),
    /// A float. Every NaN is the same one here; [`SpecConstant::default_bits`] tells them apart.
    Float(f64),
}

impl Scalar {
    fn identity(self) -> (core::mem::Discriminant<Self>, u64) {
        let bits = match self {
            Self::Bool(value) => value.into(),
            Self::Int(value) => value.cast_unsigned(),
            Self::Uint(value) => value,
            Self::Float(value) => value.to_bits(),
        };
        (core::mem::discriminant(&self), bits)
    }
}

impl PartialEq for Scalar {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Scalar {}

impl Hash for Scalar {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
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
            let kind = module.type_kind(ty);
            let is_vector = matches!(kind, TypeKind::Vector { .. });
            let default_bits = self.defaults.bits(value).filter(|_| !is_vector);
            constants.push(SpecConstant {
                id,
                name: self.name(value)?,
                ty: self.type_index(ty),
                size: self.spec_size(ty),
                default: default_bits.and_then(|bits| scalar(&kind, bits)),
                default_bits,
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

fn scalar(kind: &TypeKind<'_>, word: u64) -> Option<Scalar> {
    let float = match *kind {
        TypeKind::Bool => return Some(Scalar::Bool(word != 0)),
        TypeKind::Int { bits, signed: true } => {
            return Some(Scalar::Int(super::evaluate::signed(word, bits)));
        }
        TypeKind::Int { .. } => return Some(Scalar::Uint(word)),
        TypeKind::Float {
            bits: 64,
            encoding: None,
        } => f64::from_bits(word),
        TypeKind::Float {
            bits: 32,
            encoding: None,
        } => f32::from_bits(word as u32).into(),
        TypeKind::Float {
            bits: 16,
            encoding: None,
        } => widen_half(word as u16),
        TypeKind::Float {
            bits: 16,
            encoding: Some(FloatEncoding::BFloat16KHR),
        } => f32::from_bits((word as u32) << 16).into(),
        _ => return None,
    };
    // What widening makes of a NaN's bits depends on the machine.
    Some(Scalar::Float(if float.is_nan() { f64::NAN } else { float }))
}
