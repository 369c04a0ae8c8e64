//! Views of constants.

use super::float::widen_half;
use super::{Flags, FloatEncoding, Module, Op, OpKind, Operands, Type, TypeKind, Value};
use core::hash::{Hash, Hasher};

/// The bytes of data that set a shader's bool.
pub(crate) const VK_BOOL32_BYTES: u32 = 4;

/// The value of a constant, or the default of a specialization constant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Constant<'a> {
    /// A bool, an integer or a float of up to 64 bits, as its bits. Those above its width are 0.
    Scalar(u64),
    /// A vector, a matrix, an array or a struct, as the constants of its parts.
    Composite(Operands<'a>),
    /// The zero of its type.
    Null,
    /// Anything else, which [`Module::op`] and [`Module::operands`] describe: an expression over
    /// specialization constants, a wider scalar, a constant sampler.
    Other,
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
    /// A float. Every NaN is the same one here.
    Float(f64),
}

impl Scalar {
    /// The scalar of this type that has the bits `word`, zero-extended.
    pub(crate) fn from_bits(kind: &TypeKind<'_>, word: u64) -> Option<Self> {
        let float = match *kind {
            TypeKind::Bool => return Some(Self::Bool(word != 0)),
            TypeKind::Int { bits, signed: true } => {
                return Some(Self::Int(signed(word, bits)));
            }
            TypeKind::Int { .. } => return Some(Self::Uint(word)),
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
        Some(Self::Float(if float.is_nan() { f64::NAN } else { float }))
    }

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

/// The low `bits` of `word`.
pub(crate) fn low_bits(word: u64, bits: u32) -> u64 {
    word & !u64::MAX.unbounded_shl(bits)
}

/// Sign-extends the low `bits` of `word`.
pub(crate) fn signed(word: u64, bits: u32) -> i64 {
    let spare = 64 - bits.clamp(1, 64);
    (word << spare).cast_signed() >> spare
}

impl Module {
    /// What `value` holds, if it is a constant or a specialization constant.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Constant<'_>> {
        let operands = self.operands(value);
        match self.op(value) {
            Op::Const if operands.len() <= 2 => {
                let high = operands.literal(1).unwrap_or(0);
                let word = u64::from(operands.literal(0)?) | u64::from(high) << 32;
                Some(Constant::Scalar(self.cut_to(self.type_of(value), word)))
            }
            Op::ConstComposite => Some(Constant::Composite(operands)),
            Op::ConstNull => Some(Constant::Null),
            op => (op.kind() == OpKind::Constant || self.is_specialized(value))
                .then_some(Constant::Other),
        }
    }

    /// SPIR-V stores a narrow signed integer sign-extended to a word.
    pub(crate) fn cut_to(&self, ty: Option<Type>, word: u64) -> u64 {
        low_bits(word, ty.and_then(|ty| self.scalar_bits(ty)).unwrap_or(64))
    }

    /// Whether `value` is a specialization constant, or an expression over some.
    pub fn is_specialized(&self, value: Value) -> bool {
        self.values[value.index()].flags.has(Flags::SPEC)
    }

    /// The bits of `value`, if it is an integer constant that specialization cannot change.
    #[inline]
    pub fn const_int(&self, value: Value) -> Option<u64> {
        let is_int = self.types[self.type_of(value)?.index()].op == Op::TypeInt;
        self.fixed_bits(value).filter(|_| is_int)
    }

    /// The bool, signed or unsigned integer, or float that `value` is, if it is a scalar constant that
    /// specialization cannot change. Its type decides which. An 8-bit float gives `None`.
    pub fn const_scalar(&self, value: Value) -> Option<Scalar> {
        Scalar::from_bits(
            &self.type_kind(self.type_of(value)?),
            self.fixed_bits(value)?,
        )
    }

    #[inline]
    pub(crate) fn fixed_bits(&self, value: Value) -> Option<u64> {
        match self
            .constant(value)
            .filter(|_| !self.is_specialized(value))?
        {
            Constant::Scalar(bits) => Some(bits),
            Constant::Null => Some(0),
            _ => None,
        }
    }
}
