//! What each op computes from one component of each source.

use crate::ir::Op;
use crate::ir::constant::signed;
use core::cmp::Ordering;

/// An op on sources of `bits`, before its result is cut to width. `None` where it is undefined.
pub(super) fn integer(op: Op, bits: u32, left: u64, right: u64) -> Option<u64> {
    let (signed_left, signed_right) = (signed(left, bits), signed(right, bits));
    let shift = (right < bits.into()).then_some(right);
    let overflows_division = clamp(-i128::from(signed_left), bits, true)
        != -i128::from(signed_left)
        && signed_right == -1;
    Some(match op {
        Op::IDiv | Op::IRem | Op::IMod if overflows_division => return None,
        Op::U2U => left,
        Op::I2I => signed_left.cast_unsigned(),
        Op::INeg => left.wrapping_neg(),
        Op::INot | Op::BNot => !left,
        Op::IAdd => left.wrapping_add(right),
        Op::ISub => left.wrapping_sub(right),
        Op::IMul => left.wrapping_mul(right),
        Op::UDiv => left.checked_div(right)?,
        Op::UMod => left.checked_rem(right)?,
        Op::IDiv => signed_left.checked_div(signed_right)?.cast_unsigned(),
        Op::IRem => signed_left.checked_rem(signed_right)?.cast_unsigned(),
        Op::IMod => {
            let remainder = signed_left.checked_rem(signed_right)?;
            let has_wrong_sign = remainder != 0 && (remainder < 0) != (signed_right < 0);
            (remainder + if has_wrong_sign { signed_right } else { 0 }).cast_unsigned()
        }
        Op::IOr | Op::BOr => left | right,
        Op::IAnd | Op::BAnd => left & right,
        Op::IXor => left ^ right,
        Op::IShl => left << shift?,
        Op::UShr => left >> shift?,
        Op::IShr => (signed_left >> shift?).cast_unsigned(),
        Op::IEq | Op::BEq => (left == right).into(),
        Op::INe | Op::BNe => (left != right).into(),
        Op::ULt => (left < right).into(),
        Op::ULe => (left <= right).into(),
        Op::UGt => (left > right).into(),
        Op::UGe => (left >= right).into(),
        Op::ILt => (signed_left < signed_right).into(),
        Op::ILe => (signed_left <= signed_right).into(),
        Op::IGt => (signed_left > signed_right).into(),
        Op::IGe => (signed_left >= signed_right).into(),
        Op::UMin => left.min(right),
        Op::UMax => left.max(right),
        Op::IMin => signed_left.min(signed_right).cast_unsigned(),
        Op::IMax => signed_left.max(signed_right).cast_unsigned(),
        Op::IAbs => signed_left.unsigned_abs(),
        Op::BitCount => left.count_ones().into(),
        _ => return None,
    })
}

/// The integer of `bits` that is nearest to `whole`.
pub(super) fn clamp(whole: i128, bits: u32, is_signed: bool) -> i128 {
    let least = if is_signed { -1 << (bits - 1) } else { 0 };
    whole.clamp(least, least + (1 << bits) - 1)
}

/// A conversion between integers that clamps to the range of its result.
pub(super) fn saturated(op: Op, source: u64, from_bits: u32, to_bits: u32) -> Option<u64> {
    let whole = match op {
        Op::U2U => source.into(),
        Op::I2I => signed(source, from_bits).into(),
        _ => return None,
    };
    Some(clamp(whole, to_bits, op == Op::I2I) as u64)
}

/// An op on floats, widened. It is for the results that need no rounding.
pub(super) fn float(op: Op, left: f64, right: f64) -> Option<f64> {
    Some(match op {
        Op::F2F => left,
        Op::FNeg => -left,
        Op::FAbs => left.abs(),
        Op::FAdd => left + right,
        Op::FSub => left - right,
        Op::FMul | Op::VecTimesScalar => left * right,
        Op::FDiv if right != 0.0 => left / right,
        _ => return None,
    })
}

pub(super) fn compare(op: Op, left: f64, right: f64) -> Option<bool> {
    let order = left.partial_cmp(&right);
    let holds: fn(Ordering) -> bool = match op {
        Op::FIsNan => return Some(left.is_nan()),
        Op::FIsInf => return Some(left.is_infinite()),
        Op::FEq | Op::FEqU => Ordering::is_eq,
        Op::FNeO | Op::FNeU => Ordering::is_ne,
        Op::FLt | Op::FLtU => Ordering::is_lt,
        Op::FGt | Op::FGtU => Ordering::is_gt,
        Op::FLe | Op::FLeU => Ordering::is_le,
        Op::FGe | Op::FGeU => Ordering::is_ge,
        _ => return None,
    };
    Some(order.map_or(
        matches!(
            op,
            Op::FEqU | Op::FNeU | Op::FLtU | Op::FGtU | Op::FLeU | Op::FGeU
        ),
        holds,
    ))
}

#[test]
fn arithmetic_follows_width_and_sign() {
    const MINUS_SEVEN: u64 = 0xf9;
    let cases = [
        (Op::IDiv, MINUS_SEVEN, 2, Some(-3)),
        (Op::UDiv, MINUS_SEVEN, 2, Some(124)),
        (Op::IRem, MINUS_SEVEN, 3, Some(-1)),
        (Op::IMod, MINUS_SEVEN, 3, Some(2)),
        (Op::IMod, 8, MINUS_SEVEN, Some(-6)),
        (Op::IShr, MINUS_SEVEN, 1, Some(-4)),
        (Op::UShr, MINUS_SEVEN, 1, Some(124)),
        (Op::ILt, MINUS_SEVEN, 1, Some(1)),
        (Op::ULt, MINUS_SEVEN, 1, Some(0)),
        (Op::UMod, 1, 0, None),
        (Op::IDiv, 0x80, 0xff, None),
        (Op::IDiv, 0x81, 0xff, Some(127)),
        (Op::IShl, 1, 8, None),
    ];
    for (op, left, right, expected) in cases {
        assert_eq!(
            integer(op, 8, left, right).map(u64::cast_signed),
            expected,
            "{op}"
        );
    }
}
