//! Making constants.

use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::constant::{low_bits, signed};
use crate::ir::float::narrow;
use crate::ir::grammar::Class;
use crate::ir::{Flags, Module, Op, OpKind, Operand, Type, TypeKind, Value};
use alloc::vec::Vec;

/// The most components that one call repeats a scalar for.
const MOST_LANES: u32 = 1 << 10;

/// Constants. They need no position, and asking twice gives the same handle.
impl Builder<'_> {
    /// True or false.
    pub fn const_bool(&mut self, value: bool) -> Value {
        let ty = self.bool_type();
        self.scalar(ty, value.into())
    }

    /// An unsigned 32-bit integer.
    pub fn const_u32(&mut self, value: u32) -> Value {
        let ty = self.integer(32, false);
        self.scalar(ty, value.into())
    }

    /// A signed 32-bit integer.
    pub fn const_i32(&mut self, value: i32) -> Value {
        let ty = self.integer(32, true);
        self.scalar(ty, value.cast_unsigned().into())
    }

    /// A 32-bit float.
    pub fn const_f32(&mut self, value: f32) -> Value {
        let ty = self.float(32);
        self.scalar(ty, value.to_bits().into())
    }

    /// An integer of any width, or a vector with it in every component. It must fit the width,
    /// as a signed or as an unsigned number.
    pub fn const_int(&mut self, ty: Type, value: i64) -> Result<Value> {
        self.const_bits(ty, self.module.int_bits(self.scalar_of(ty)?, value.into())?)
    }

    /// The float of any width nearest to `value`, or a vector with it in every component.
    /// For the microscaling encodings, use [`Builder::const_bits`].
    pub fn const_float(&mut self, ty: Type, value: f64) -> Result<Value> {
        self.const_bits(ty, self.module.float_bits(self.scalar_of(ty)?, value)?)
    }

    /// The scalar with exactly these bits, or a vector with it in every component.
    pub fn const_bits(&mut self, ty: Type, bits: u64) -> Result<Value> {
        let width = self.module.scalar_bits(self.scalar_of(ty)?);
        let count = self.module.components(ty).1;
        if !width.is_some_and(|width| (1..=64).contains(&width) && low_bits(bits, width) == bits)
            || count > MOST_LANES
        {
            bail!(
                Invalid,
                "{bits:#x} is not the bits of {}",
                self.module.spell(ty)
            );
        }
        self.const_lanes(ty, &alloc::vec![bits; count as usize])
    }

    /// A vector, a matrix, an array or a struct of constants. If one of them is specialized, so
    /// is the result.
    pub fn const_composite(&mut self, ty: Type, parts: &[Value]) -> Result<Value> {
        self.constant(Op::ConstComposite, ty, &to_operands(parts))
    }

    /// The zero of any type.
    pub fn const_null(&mut self, ty: Type) -> Result<Value> {
        self.constant(Op::ConstNull, ty, &[])
    }

    /// An unspecified value.
    pub fn undef(&mut self, ty: Type) -> Result<Value> {
        self.constant(Op::Undef, ty, &[])
    }

    /// A constant of the long tail, such as [`Op::ConstantSampler`], with operands as for
    /// [`Builder::intrinsic`].
    pub fn other_constant(&mut self, op: Op, ty: Type, operands: &[Operand]) -> Result<Value> {
        if !op.is_long_tail() || op.kind() != OpKind::Constant {
            bail!(Invalid, "`{op}` is not a constant of the long tail");
        }
        let operands = self.fit_to_grammar(op, operands)?;
        self.constant(op, ty, &operands)
    }

    pub(super) fn constant(&mut self, op: Op, ty: Type, operands: &[Operand]) -> Result<Value> {
        self.module.check_all_visible(operands, None)?;
        let is_specialized = op.row().is_some_and(|row| row.class == Class::SpecConstant)
            || operands.iter().any(
                |&part| matches!(part, Operand::Value(part) if self.module.is_specialized(part)),
            );
        if let Some(twin) = self
            .find_constant(op, ty, operands)
            .filter(|_| !is_specialized)
        {
            return Ok(twin);
        }
        self.add_global(
            Place::Declaration,
            op,
            Flags::SPEC.when(is_specialized),
            Some(ty),
            operands,
        )
    }

    /// A scalar or a vector, by the bits of each component.
    pub(crate) fn const_lanes(&mut self, ty: Type, lanes: &[u64]) -> Result<Value> {
        let scalar = self.scalar_of(ty)?;
        let parts: Vec<Value> = lanes
            .iter()
            .map(|&bits| self.scalar(scalar, bits))
            .collect();
        match parts[..] {
            [only] if scalar == ty => Ok(only),
            _ => self.const_composite(ty, &parts),
        }
    }

    fn scalar_of(&self, ty: Type) -> Result<Type> {
        self.module
            .check_type(ty)
            .map(|()| self.module.components(ty).0)
    }

    fn scalar(&mut self, ty: Type, bits: u64) -> Value {
        let words = self.module.scalar_words(ty, bits);
        self.intern_constant(Op::Const, ty, &words)
    }
}

impl Module {
    /// The bits of `value` as the integer `ty`. It must fit, as a signed or as an unsigned number.
    pub(crate) fn int_bits(&self, ty: Type, value: i128) -> Result<u64> {
        match self.type_kind(ty) {
            TypeKind::Int {
                bits: bits @ 1..=64,
                ..
            } if (-(1 << (bits - 1))..1 << bits).contains(&value) => {
                Ok(low_bits(value as u64, bits))
            }
            _ => bail!(
                Invalid,
                "the integer {value} does not fit in {}",
                self.spell(ty)
            ),
        }
    }

    /// The bits of the float `ty` that is nearest to `value`.
    pub(crate) fn float_bits(&self, ty: Type, value: f64) -> Result<u64> {
        if let TypeKind::Float { bits, encoding } = self.type_kind(ty)
            && let Some(word) = narrow(value, bits, encoding)
        {
            return Ok(word);
        }
        bail!(
            Invalid,
            "the float {value} cannot be written as {}",
            self.spell(ty)
        )
    }

    /// The operands of a scalar constant. SPIR-V sign-extends a narrow signed integer to a word.
    pub(crate) fn scalar_words(&self, ty: Type, bits: u64) -> Vec<Operand> {
        let width = self.scalar_bits(ty).unwrap_or(0);
        let is_signed = matches!(self.type_kind(ty), TypeKind::Int { signed: true, .. });
        let word = if is_signed {
            signed(bits, width).cast_unsigned()
        } else {
            bits
        };
        to_operands(&[word as u32, (word >> 32) as u32][..if width > 32 { 2 } else { 1 }])
    }
}
