//! Making constants, specialization constants and expressions over them.

use super::numeric::Class;
use super::{Builder, Cursor, to_operands};
use crate::error::{Result, bail};
use crate::ir::analysis::exponent_bits;
use crate::ir::check::Place;
use crate::ir::op::Typing;
use crate::ir::{Flags, FloatEncoding, Op, OpKind, Operand, Type, TypeKind, Value, VarData};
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
        operands
            .iter()
            .try_for_each(|&operand| self.module.check_visible(operand, None))?;
        Ok(self.intern_constant(op, ty, &operands))
    }

    /// A new specialization constant, which the pipeline sets by `id`. It has the type of the
    /// scalar constant `default`.
    pub fn spec_constant(&mut self, name: &str, id: u32, default: Value) -> Result<Value> {
        let ty = self.constant_source(default)?;
        if self.module.op(default) != Op::Const {
            bail!(
                Invalid,
                "a specialization constant's default must be a scalar, not a `{}`",
                self.module.op(default)
            );
        }
        let words: Vec<Operand> = self.module.operands(default).collect();
        let value =
            self.emit_global(Place::Declaration, Op::Const, Flags::SPEC, Some(ty), &words)?;
        self.module.set_data(value, VarData::new().with_spec_id(id));
        self.name(value, name);
        Ok(value)
    }

    /// Runs `make` with arithmetic going to module level, where it is computed when the module is
    /// specialized. Its sources must be constants. Shaders allow integer and logical ops,
    /// comparisons, selection, changes of width and access to composites; kernels also float ops.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module, Op};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let four = b.const_u32(4);
    /// let lights = b.spec_constant("lights", 0, four)?;
    /// let words = b.specialized(|b| b.alu(Op::IMul, &[lights, four]))?;
    /// assert!(module.is_specialized(words));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn specialized<T>(&mut self, make: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = core::mem::replace(&mut self.cursor, Cursor::Specialized);
        let made = make(self);
        self.cursor = outer;
        made
    }

    pub(super) fn emit_specialized(
        &mut self,
        op: Op,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        if spec_op_is_for_kernels(op).is_none() {
            bail!(
                Invalid,
                "`{op}` cannot be part of a specialization constant"
            );
        }
        self.emit_global(Place::Declaration, op, Flags::SPEC, ty, operands)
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

/// Whether only kernels allow `op` in a specialization constant; `None` if nothing does.
pub(super) fn spec_op_is_for_kernels(op: Op) -> Option<bool> {
    let is_core = op.info().spirv >= crate::ir::grammar::CORE_BASE;
    match (op, op.info().typing) {
        (Op::BitfieldReverse, _) => None,
        (Op::Extract | Op::Insert | Op::Swizzle | Op::Bcsel | Op::F2F | Op::FQuantize16, _) => {
            Some(false)
        }
        (_, Typing::Int | Typing::Shift | Typing::Bool | Typing::IntCompare | Typing::IntToInt)
            if is_core =>
        {
            Some(false)
        }
        (
            Op::FNeg
            | Op::FAdd
            | Op::FSub
            | Op::FMul
            | Op::FDiv
            | Op::FRem
            | Op::FMod
            | Op::Bitcast,
            _,
        ) => Some(true),
        (_, Typing::FloatToInt | Typing::IntToFloat) => Some(true),
        _ => None,
    }
}

/// The bits of the float nearest to `value`, ties to even. `None` if the format has no such number.
fn narrow(value: f64, bits: u32, encoding: Option<FloatEncoding>) -> Option<u64> {
    let exponent_bits = exponent_bits(bits, encoding)?;
    if bits == 64 {
        return Some(value.to_bits());
    }
    let fraction_bits = bits - 1 - exponent_bits;
    let sign = u64::from(value.is_sign_negative()) << (bits - 1);
    let all_ones = (1 << (bits - 1)) - 1;
    if value.is_nan() {
        return Some(sign | all_ones);
    }
    let magnitude = value.abs().to_bits();
    let exponent = (magnitude >> 52) as i64 - 1023 + (1 << (exponent_bits - 1)) - 1;
    // A subnormal result has no hidden bit, and drops as many more as its exponent is too low.
    let dropped = (i64::from(52 - fraction_bits) + (1 - exponent).max(0)).min(63);
    let significand = magnitude & ((1 << 52) - 1) | 1 << 52;
    let rounded =
        (significand + (1 << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
    let word = ((exponent.max(1) as u64 - 1) << fraction_bits) + rounded;
    if encoding == Some(FloatEncoding::Float8E4M3EXT) {
        // This format has no infinity, and uses its last exponent for numbers.
        return (word < all_ones).then_some(sign | word);
    }
    Some(sign | word.min(all_ones >> fraction_bits << fraction_bits))
}
