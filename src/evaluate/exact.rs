//! The float ops that need no rounding, since their result is a source, a part of one, or a whole number.
//!
//! Each has no result here where GLSL.std.450, its revisions and OpenCL.std allow several, or differ:
//!
//! | Left alone | Because |
//! |---|---|
//! | A NaN source | `fmin` may give either source, and `nmin` may tell a signalling NaN from a quiet one |
//! | The lesser or the greater of 0 and -0 | Only later revisions order them |
//! | A clamp whose bounds are out of order | It is undefined |
//! | `fsign` of -0 | It may be either zero |
//! | `fround` of a half | A shader may go either way |
//! | `ffract` between -1 and 0 | It would be rounded, perhaps up to 1 |

use crate::ir::float::Unrounded;
use crate::ir::{Op, RoundingMode};

/// `None` for any other op, too.
pub(super) fn result(op: Op, sources: [f64; 3]) -> Option<f64> {
    if sources.iter().any(|source| source.is_nan()) {
        return None;
    }
    let [x, y, z] = sources;
    Some(match op {
        Op::FMin | Op::NMin => ordered(x, y)?[0],
        Op::FMax | Op::NMax => ordered(x, y)?[1],
        Op::FClamp | Op::NClamp if y <= z => ordered(ordered(x, y)?[1], z)?[0],
        Op::Step => f64::from(y >= x),
        Op::FSign if x != 0.0 => 1f64.copysign(x),
        Op::FSign if x.is_sign_positive() => 0.0,
        Op::FFloor => whole(x, RoundingMode::RTN),
        Op::FCeil => whole(x, RoundingMode::RTP),
        Op::FTrunc => whole(x, RoundingMode::RTZ),
        Op::FRoundEven => whole(x, RoundingMode::RTE),
        Op::FRound if (x - whole(x, RoundingMode::RTZ)).abs() != 0.5 => whole(x, RoundingMode::RTE),
        Op::FFract if x.is_finite() && !(-1.0 < x && x < 0.0) => x - whole(x, RoundingMode::RTN),
        _ => return None,
    })
}

/// The lesser, then the greater.
fn ordered(x: f64, y: f64) -> Option<[f64; 2]> {
    let are_opposite_zeros = x == y && x.to_bits() != y.to_bits();
    (!are_opposite_zeros).then_some(if y < x { [y, x] } else { [x, y] })
}

/// `x` rounded to a whole number, with its sign. `core` has no such function.
fn whole(x: f64, mode: RoundingMode) -> f64 {
    const LEAST_WITHOUT_FRACTION: f64 = (1u64 << 52) as f64;
    match x.abs() < LEAST_WITHOUT_FRACTION {
        true => (Unrounded::from(x).count_units(0, mode) as u64 as f64).copysign(x),
        false => x,
    }
}
