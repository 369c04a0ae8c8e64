//! Float arithmetic that never rounds.
//!
//! Invariant: arithmetic reads only an [`ExactFloat`], a multiple of 1/4 that is at most 128 in size.
//! A half holds those exactly, and any sum or product on the way to one. So it does not matter how a
//! driver rounds, or in which order it adds.
//!
//! A driver may lose the sign of a zero. So all other code sees a result only with 1/8 added, which
//! is never zero.

use super::integers::{small_signed, with_constant};
use crate::Result;
use crate::generate::alu::apply;
use crate::generate::steps::Maker;
use crate::generate::values::Class;
use crate::ir::op::Typing;
use crate::ir::{Op, Type, Value};
use alloc::vec::Vec;

/// How many numbers [`Range::HalvesTo4`] has.
const HALVES: u32 = 17;

/// What each component of a float may be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Range {
    HalvesTo4,
    QuartersTo64,
    QuartersTo128,
}

#[derive(Clone, Copy)]
pub(in crate::generate) struct ExactFloat {
    value: Value,
    range: Range,
}

/// How the range of an op's result follows from its sources'.
#[derive(Clone, Copy)]
enum Growth {
    None,
    Sum,
    /// A sum of up to four products.
    Products,
}

fn growth(op: Op) -> Option<Growth> {
    Some(match op {
        Op::FNeg
        | Op::FAbs
        | Op::FSign
        | Op::FFloor
        | Op::FCeil
        | Op::FTrunc
        | Op::FRoundEven
        | Op::FFract
        | Op::Modf
        | Op::FMin
        | Op::FMax
        | Op::NMin
        | Op::NMax
        | Op::FClamp
        | Op::NClamp
        | Op::Step
        | Op::FQuantize16
        | Op::F2F
        | Op::F2I
        | Op::F2U
        | Op::I2F
        | Op::U2F => Growth::None,
        _ if op.info().typing == Typing::FloatCompare => Growth::None,
        Op::FAdd | Op::FSub | Op::Ldexp => Growth::Sum,
        Op::FMul
        | Op::FFma
        | Op::FLerp
        | Op::FDot
        | Op::Cross
        | Op::FaceForward
        | Op::VecTimesScalar
        | Op::MatTimesScalar
        | Op::VecTimesMat
        | Op::MatTimesVec
        | Op::MatTimesMat
        | Op::OuterProduct => Growth::Products,
        _ => return None,
    })
}

/// Whether Vulkan has the op give the exact result where there is one. A division need not.
pub(super) fn is_exact(op: Op) -> bool {
    growth(op).is_some()
}

impl Maker<'_, '_> {
    pub(super) fn float_alu(&mut self, op: Op, stated: Option<Type>, types: &[Type]) -> Result<()> {
        let (widest_source, mut range) = match growth(op) {
            Some(Growth::Products) => (Range::HalvesTo4, Range::QuartersTo64),
            Some(Growth::Sum) => (Range::QuartersTo64, Range::QuartersTo128),
            _ => (Range::QuartersTo128, Range::HalvesTo4),
        };
        let mut sources = Vec::new();
        for &ty in types {
            if self.is_float(ty) || self.is_aggregate(ty) {
                let source = self.exact_float(ty, widest_source)?;
                range = range.max(source.range);
                sources.push(source.value);
            } else {
                sources.push(self.value(ty)?);
            }
        }
        let b = &mut *self.b;
        match (op, &mut sources[..]) {
            (Op::I2F, [whole]) => *whole = small_signed(b, *whole, 4)?,
            (Op::U2F, [whole]) => *whole = with_constant(b, Op::IAnd, *whole, 3)?,
            (Op::F2U, [float]) => *float = b.alu(Op::FAbs, &[*float])?,
            (Op::Ldexp, [_, exponent]) => *exponent = with_constant(b, Op::IAnd, *exponent, 1)?,
            (Op::FClamp | Op::NClamp, [_, low, high]) => *high = b.alu(Op::FMax, &[*low, *high])?,
            _ => {}
        }
        let result = apply(b, op, stated, &sources)?;
        self.keep_exact(result, range)
    }

    fn keep_exact(&mut self, mut value: Value, range: Range) -> Result<()> {
        if self.is_aggregate(self.type_of(value)) {
            let count = self.parts(self.type_of(value)).len() as u32;
            value = self.b.extract(value, &[self.choices.number_below(count)])?;
        }
        let ty = self.type_of(value);
        if self.is_float(ty) {
            self.state
                .scope
                .exact_floats
                .push(ExactFloat { value, range });
            let eighth = self.b.const_float(ty, 0.125)?;
            value = self.b.alu(Op::FAdd, &[value, eighth])?;
        }
        self.keep(value)
    }

    /// An earlier result within `widest`, a constant, or the low bits of an integer.
    fn exact_float(&mut self, ty: Type, widest: Range) -> Result<ExactFloat> {
        let mut earlier = self.state.scope.exact_floats.clone();
        earlier.retain(|float| float.range <= widest && self.type_of(float.value) == ty);
        if let Some(float) = self.choices.recent(&earlier) {
            return Ok(float);
        }
        let value = if self.is_aggregate(ty) {
            let mut columns = Vec::new();
            for column in self.parts(ty) {
                columns.push(self.exact_float(column, Range::HalvesTo4)?.value);
            }
            self.b.alu_as(Op::Vec, ty, &columns)?
        } else if self.choices.one_in(2) {
            let whole = self.plain(Class::Int, self.b.module().components(ty).1)?;
            let whole = small_signed(self.b, whole, 8)?;
            let sources = [
                self.b.alu_as(Op::I2F, ty, &[whole])?,
                self.b.const_float(ty, 0.5)?,
            ];
            self.b.alu(Op::FMul, &sources)?
        } else {
            self.constant(ty)?
        };
        Ok(ExactFloat {
            value,
            range: Range::HalvesTo4,
        })
    }

    /// A scalar constant that arithmetic may read.
    pub(in crate::generate) fn small_float(&mut self, ty: Type) -> Result<Value> {
        let number = self.choices.number_below(HALVES);
        self.nth_half(ty, number)
    }

    /// 0, 0.5, -0.5, 1, -1 and so on to -4, and then from the start.
    pub(super) fn nth_half(&mut self, ty: Type, number: u32) -> Result<Value> {
        let number = number % HALVES;
        let halves = number.div_ceil(2).cast_signed();
        let halves = if number % 2 == 1 { halves } else { -halves };
        self.b.const_float(ty, f64::from(halves) / 2.0)
    }
}
