//! Arithmetic on floats, and conversions to and from them, in every rounding mode.
//!
//! Invariant: a result is worked out without rounding, in integers, and is then rounded once. So it
//! does not depend on the machine that runs this.

use super::controls::{Decorations, FloatModes};
use super::{exact, ops};
use crate::ir::constant::signed;
use crate::ir::float::{Unrounded, narrow};
use crate::ir::op::Typing;
use crate::ir::{FloatEncoding, Op, RoundingMode, Scalar, TypeKind};

/// One component of each source of an op that takes or gives floats.
pub(super) struct FloatOp<'a> {
    pub(super) op: Op,
    pub(super) decorations: Decorations,
    pub(super) sources: [u64; 3],
    pub(super) from: Side<'a>,
    pub(super) to: Side<'a>,
}

/// The scalar type of the sources or of the result, and the modes that hold for it.
pub(super) struct Side<'a> {
    pub(super) kind: TypeKind<'a>,
    pub(super) bits: u32,
    /// `None` unless it is a float.
    pub(super) modes: Option<&'a FloatModes>,
}

impl Side<'_> {
    fn encoding(&self) -> Option<FloatEncoding> {
        match self.kind {
            TypeKind::Float { encoding, .. } => encoding,
            _ => None,
        }
    }

    /// Drivers differ in the sign of a flushed number, and in whether they flush before they round.
    /// So such a number has no one right value.
    fn may_flush(&self, number: Unrounded) -> bool {
        self.modes.is_some_and(|modes| modes.flushes_denormals)
            && number.is_subnormal(self.bits, self.encoding())
    }
}

impl FloatOp<'_> {
    /// `None` if the result is undefined or a NaN, or if the modes do not settle it.
    pub(super) fn result(&self) -> Option<u64> {
        let mut modes = [self.from.modes, self.to.modes].into_iter().flatten();
        if modes.any(|modes| modes.is_unknown) {
            return None;
        }
        match self.op.info().typing {
            Typing::FloatCompare => {
                ops::compare(self.op, self.source(0)?, self.source(1)?).map(u64::from)
            }
            Typing::FloatToInt => self.to_integer(self.source(0)?),
            Typing::IntToFloat => {
                let whole = match self.op {
                    Op::I2F => i128::from(signed(self.sources[0], self.from.bits)),
                    _ => self.sources[0].into(),
                };
                self.rounded(|_| Some(whole.into()))
            }
            _ => {
                let sources = [self.source(0)?, self.source(1)?, self.source(2)?];
                match exact::result(self.op, sources) {
                    Some(result) => self.unrounded(result),
                    None => self.arithmetic(sources[0], sources[1]),
                }
            }
        }
    }

    fn source(&self, index: usize) -> Option<f64> {
        match Scalar::from_bits(&self.from.kind, self.sources[index])? {
            Scalar::Float(float) if !self.from.may_flush(float.into()) => Some(float),
            _ => None,
        }
    }

    /// Only a decoration changes how this rounds. An execution mode does not.
    fn to_integer(&self, float: f64) -> Option<u64> {
        if float.is_nan() {
            return self.decorations.saturates.then_some(0);
        }
        const PAST_EVERY_INTEGER: f64 = (1u128 << 65) as f64;
        let number = Unrounded::from(float.clamp(-PAST_EVERY_INTEGER, PAST_EVERY_INTEGER));
        let mode = self.decorations.rounding.unwrap_or(RoundingMode::RTZ);
        let magnitude = number.count_units(0, mode).cast_signed();
        let whole = if number.is_negative {
            -magnitude
        } else {
            magnitude
        };
        let clamped = ops::clamp(whole, self.to.bits, self.op == Op::F2I);
        (clamped == whole || self.decorations.saturates).then_some(clamped as u64)
    }

    fn arithmetic(&self, left: f64, right: f64) -> Option<u64> {
        if left.is_finite() && right.is_finite() {
            return self.rounded(|mode| finite(self.op, left, right, mode));
        }
        // With an infinity, the result is exact in every mode.
        self.unrounded(ops::float(self.op, left, right).filter(|float| !float.is_nan())?)
    }

    /// The bits of a number that the result's type holds exactly.
    fn unrounded(&self, result: f64) -> Option<u64> {
        let is_plain = self.to.modes.is_some() && !self.decorations.saturates;
        narrow(result, self.to.bits, self.to.encoding()).filter(|_| is_plain)
    }

    /// The bits of a number, if every rounding mode that may hold gives the same.
    fn rounded(&self, number: impl Fn(RoundingMode) -> Option<Unrounded>) -> Option<u64> {
        let (bits, encoding) = (self.to.bits, self.to.encoding());
        let mut results = self.roundings()?.map(|mode| {
            let number = number(mode).filter(|&number| !self.to.may_flush(number))?;
            let result = number.round(bits, encoding, mode);
            if !self.decorations.saturates {
                return result;
            }
            // Only 8-bit floats saturate.
            let largest = number
                .largest_of_its_sign(bits, encoding)
                .filter(|_| bits == 8)?;
            Some(result.map_or(largest, |result| result.min(largest)))
        });
        let first = results.next()??;
        results.all(|other| other == Some(first)).then_some(first)
    }

    fn roundings(&self) -> Option<impl Iterator<Item = RoundingMode>> {
        let own = self.to.modes?;
        // SPIR-V does not say whether a mode covers other encodings of its width, nor whether that
        // of a conversion's source counts where its result has none. So both readings must agree.
        let may_be_default = own.has_default_rounding || self.to.encoding().is_some();
        let of_source = self.from.modes.filter(|_| may_be_default);
        let stated = [Some(own), of_source].into_iter().flatten();
        let from_modes = (stated.flat_map(|modes| modes.roundings.iter().copied()))
            .chain(may_be_default.then_some(RoundingMode::RTE));
        let decorated = self.decorations.rounding;
        Some((decorated.into_iter()).chain(from_modes.filter(move |_| decorated.is_none())))
    }
}

/// An op on finite numbers. Only the sign of a sum that is zero depends on `mode`.
fn finite(op: Op, left: f64, right: f64, mode: RoundingMode) -> Option<Unrounded> {
    let (one, other) = (Unrounded::from(left), Unrounded::from(right));
    let is_negative = one.is_negative != other.is_negative;
    Some(match op {
        Op::FAdd => sum(one, other, mode),
        Op::FSub => sum(one, (-right).into(), mode),
        Op::FMul | Op::VecTimesScalar => Unrounded {
            is_negative,
            significand: one.significand * other.significand,
            exponent: one.exponent + other.exponent,
        },
        Op::FDiv => {
            // This leaves the quotient at least 74 bits.
            let shift = one.significand.leading_zeros();
            let dividend = one.significand.unbounded_shl(shift);
            let quotient = dividend.checked_div(other.significand)?;
            Unrounded {
                is_negative,
                significand: quotient | u128::from(quotient * other.significand != dividend),
                exponent: one.exponent - shift as i32 - other.exponent,
            }
        }
        _ => ops::float(op, left, right)?.into(),
    })
}

fn sum(one: Unrounded, other: Unrounded, mode: RoundingMode) -> Unrounded {
    // A term that reaches below this is too small to cancel any leading bit of the other.
    let exponent = one.exponent.max(other.exponent) - 64;
    let aligned = |term: Unrounded| {
        let [down, up] = [RoundingMode::RTZ, RoundingMode::RTP].map(|mode| {
            let magnitude = Unrounded {
                is_negative: false,
                ..term
            };
            magnitude.count_units(exponent, mode).cast_signed()
        });
        let magnitude = down | i128::from(down != up);
        if term.is_negative {
            -magnitude
        } else {
            magnitude
        }
    };
    let total = aligned(one) + aligned(other);
    let is_negative = match total {
        0 if one.is_negative == other.is_negative => one.is_negative,
        0 => mode == RoundingMode::RTN,
        _ => total < 0,
    };
    Unrounded {
        is_negative,
        significand: total.unsigned_abs(),
        exponent,
    }
}
