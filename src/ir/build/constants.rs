//! Making constants.

use super::numeric::Class;
use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::float::narrow;
use crate::ir::{Flags, Op, OpKind, Operand, Type, TypeKind, Value};
use alloc::vec::Vec;

/// Constants. They need no position, and asking twice gives the same handle.
impl Builder<'_> {
    /// True or false.
    pub fn const_bool(&mut self, value: bool) -> Value {
        let ty = self.bool_type();
        self.scalar(ty, 1, value.into())
    }

    /// An unsigned 32-bit integer.
    pub fn const_u32(&mut self, value: u32) -> Value {
        let ty = self.integer(32, false);
        self.scalar(ty, 32, value.into())
    }

    /// A signed 32-bit integer.
    pub fn const_i32(&mut self, value: i32) -> Value {
        let ty = self.integer(32, true);
        self.scalar(ty, 32, value.cast_unsigned().into())
    }

    /// A 32-bit float.
    pub fn const_f32(&mut self, value: f32) -> Value {
        let ty = self.float(32);
        self.scalar(ty, 32, value.to_bits().into())
    }

    /// An integer of any width, or a vector with it in every component. It must fit the width,
    /// as a signed or as an unsigned number.
    pub fn const_int(&mut self, ty: Type, value: i64) -> Result<Value> {
        self.module.check_type(ty)?;
        let bits = self
            .expect("an integer constant", ty, Class::Int, None)?
            .bits
            .clamp(1, 64);
        if !(-(1 << (bits - 1))..1 << bits).contains(&i128::from(value)) {
            bail!(Invalid, "{value} does not fit in {}", self.spell(ty));
        }
        self.const_bits(ty, value.cast_unsigned() & u64::MAX >> (64 - bits))
    }

    /// The float of any width nearest to `value`, or a vector with it in every component.
    /// For the microscaling encodings, use [`Builder::const_bits`].
    pub fn const_float(&mut self, ty: Type, value: f64) -> Result<Value> {
        self.module.check_type(ty)?;
        let scalar = self
            .expect("a float constant", ty, Class::Float, None)?
            .scalar;
        let word = match self.module.type_kind(scalar) {
            TypeKind::Float { bits, encoding } => narrow(value, bits, encoding),
            _ => None,
        };
        match word {
            Some(word) => self.const_bits(ty, word),
            None => bail!(Invalid, "{value} cannot be written as {}", self.spell(ty)),
        }
    }

    /// The scalar with exactly these bits, or a vector with it in every component.
    pub fn const_bits(&mut self, ty: Type, bits: u64) -> Result<Value> {
        self.module.check_type(ty)?;
        let fits =
            |width: u32| (1..=64).contains(&width) && bits.checked_shr(width).unwrap_or(0) == 0;
        let Some(numeric) = self
            .numeric(ty)
            .filter(|numeric| fits(numeric.bits) && numeric.count <= 16)
        else {
            bail!(Invalid, "{bits:#x} is not the bits of {}", self.spell(ty));
        };
        let is_negative = numeric.is_signed && bits >> (numeric.bits - 1) != 0;
        let extended = if is_negative {
            bits | u64::MAX << (numeric.bits - 1)
        } else {
            bits
        };
        let scalar = self.scalar(numeric.scalar, numeric.bits, extended);
        if ty == numeric.scalar {
            return Ok(scalar);
        }
        self.const_composite(ty, &alloc::vec![scalar; numeric.count as usize])
    }

    /// A vector, a matrix, an array or a struct of constants. If one of them is specialized, so
    /// is the result.
    pub fn const_composite(&mut self, ty: Type, parts: &[Value]) -> Result<Value> {
        self.module.check_type(ty)?;
        let types = parts
            .iter()
            .map(|&part| self.constant_source(part))
            .collect::<Result<Vec<_>>>()?;
        self.check_parts(ty, &types)?;
        if parts.iter().any(|&part| self.module.is_specialized(part)) {
            return self.emit_global(
                Place::Declaration,
                Op::ConstComposite,
                Flags::SPEC,
                Some(ty),
                &to_operands(parts),
            );
        }
        Ok(self.intern_constant(Op::ConstComposite, ty, &to_operands(parts)))
    }

    /// The zero of any type.
    pub fn const_null(&mut self, ty: Type) -> Result<Value> {
        self.check_storable("a constant", ty)?;
        if let TypeKind::Image(_)
        | TypeKind::Sampler
        | TypeKind::SampledImage { .. }
        | TypeKind::Array { length: None, .. } = self.module.type_kind(ty)
        {
            bail!(Invalid, "{} has no zero", self.spell(ty));
        }
        Ok(self.intern_constant(Op::ConstNull, ty, &[]))
    }

    /// An unspecified value.
    pub fn undef(&mut self, ty: Type) -> Result<Value> {
        self.check_storable("an undefined value", ty)?;
        Ok(self.intern_constant(Op::Undef, ty, &[]))
    }

    /// A constant of the long tail, such as [`Op::ConstantSampler`], with operands as for
    /// [`Builder::intrinsic`].
    pub fn other_constant(&mut self, op: Op, ty: Type, operands: &[Operand]) -> Result<Value> {
        self.module.check_type(ty)?;
        let Some(row) = op
            .row()
            .filter(|_| op.is_long_tail() && op.kind() == OpKind::Constant)
        else {
            bail!(Invalid, "`{op}` is not a constant of the long tail");
        };
        let operands = self.fit_to_grammar(op, operands)?;
        if row.class == crate::ir::grammar::Class::SpecConstant {
            return self.emit_global(Place::Declaration, op, Flags::SPEC, Some(ty), &operands);
        }
        self.module.check_all_visible(&operands, None)?;
        Ok(self.intern_constant(op, ty, &operands))
    }

    /// The type of a constant, a specialization constant or an undefined value.
    pub(super) fn constant_source(&self, value: Value) -> Result<Type> {
        self.module.check_visible(value.into(), None)?;
        if self.module.constant(value).is_none() && self.module.op(value) != Op::Undef {
            bail!(
                Invalid,
                "{value:?} is a `{}`, not a constant",
                self.module.op(value)
            );
        }
        self.result_of(value)
    }

    /// Checks that `parts` are, one by one, those of the composite `ty`.
    pub(super) fn check_parts(&self, ty: Type, parts: &[Type]) -> Result<()> {
        match self.part_count(ty) {
            Some(count) if count != parts.len() as u64 => {
                bail!(
                    Invalid,
                    "{} has {count} parts, not {}",
                    self.spell(ty),
                    parts.len()
                )
            }
            None if parts.is_empty() => {
                bail!(Invalid, "{} cannot be made of no parts", self.spell(ty))
            }
            _ => {}
        }
        (0..).zip(parts).try_for_each(|(index, &part)| {
            self.expect_type(format_args!("part {index}"), part, self.part(ty, index)?)
        })
    }

    fn scalar(&mut self, ty: Type, bits: u32, word: u64) -> Value {
        let words = [
            Operand::Literal(word as u32),
            Operand::Literal((word >> 32) as u32),
        ];
        self.intern_constant(Op::Const, ty, &words[..if bits > 32 { 2 } else { 1 }])
    }
}
