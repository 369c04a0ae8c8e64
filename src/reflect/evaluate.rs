//! The value of each constant with every specialization constant at its default.
//!
//! One sweep evaluates them all, since each comes after its sources. It covers the integer and
//! bool ops that a shader may use on specialization constants, on vectors of up to four lanes.

use super::Amount;
use crate::ir::{Constant, Module, Op, Operands, TypeKind, Value};
use alloc::vec::Vec;
use core::array;

const LANES: usize = 4;

/// Each lane's bits, zero-extended. A scalar fills every lane.
type Lanes = [Option<u64>; LANES];

const UNKNOWN: Lanes = [None; LANES];

pub(super) struct Defaults(Vec<Lanes>);

impl Defaults {
    pub(super) fn of(module: &Module) -> Self {
        let mut defaults = Self(Vec::with_capacity(module.global_count()));
        for value in (0..module.global_count() as u32).map(Value) {
            let lanes = lane_type(module, value).zip(defaults.evaluate(module, value));
            let lanes = lanes
                .map(|((bits, _), lanes)| lanes.map(|lane| Some(lane? & u64::MAX >> (64 - bits))));
            defaults.0.push(lanes.unwrap_or(UNKNOWN));
        }
        defaults
    }

    /// The bits of a scalar.
    pub(super) fn bits(&self, value: Value) -> Option<u64> {
        self.lanes(value)[0]
    }

    /// One lane of an integer constant. A scalar is the same in each.
    pub(super) fn amount(&self, module: &Module, value: Value, lane: usize) -> Amount {
        let part = match module.op(value) {
            Op::ConstComposite => module.operands(value).value(lane),
            op if is_replicate(op) => module.operands(value).value(0),
            _ => None,
        };
        let (value, lane) = part.map_or((value, lane), |part| (part, 0));
        let is_natural = |&word: &u64| match lane_type(module, value) {
            Some((bits, LaneKind::Signed)) => signed(word, bits) >= 0,
            other => matches!(other, Some((_, LaneKind::Unsigned))),
        };
        let is_specialized = module.is_specialized(value);
        Amount {
            value: self.lanes(value)[lane].filter(is_natural),
            is_specialized,
            spec_id: module.data(value).spec_id().filter(|_| is_specialized),
        }
    }

    fn lanes(&self, value: Value) -> Lanes {
        self.0.get(value.index()).copied().unwrap_or(UNKNOWN)
    }

    fn evaluate(&self, module: &Module, value: Value) -> Option<Lanes> {
        let (op, operands) = (module.op(value), module.operands(value));
        let source = |index| {
            operands
                .value(index)
                .map_or(UNKNOWN, |source| self.lanes(source))
        };
        Some(match module.constant(value)? {
            Constant::Scalar(bits) => [Some(bits); LANES],
            Constant::Null => [Some(0); LANES],
            Constant::Composite(_) => array::from_fn(|lane| source(lane)[0]),
            _ if is_replicate(op) => source(0),
            _ => match op {
                Op::Extract => self.extract(module, &operands)?,
                Op::Insert => {
                    let mut lanes = source(1);
                    *lanes.get_mut(operands.literal(2)? as usize)? = source(0)[0];
                    lanes
                }
                Op::Swizzle => self.swizzle(module, &operands)?,
                Op::Bcsel => {
                    array::from_fn(|lane| source(if source(0)[lane]? != 0 { 1 } else { 2 })[lane])
                }
                _ => {
                    let (bits, _) = lane_type(module, operands.value(0)?)?;
                    let (left, right) = (source(0), source(operands.len().min(2) - 1));
                    array::from_fn(|lane| arithmetic(op, bits, left[lane]?, right[lane]?))
                }
            },
        })
    }

    fn extract(&self, module: &Module, operands: &Operands<'_>) -> Option<Lanes> {
        let mut whole = operands.value(0)?;
        for index in operands.clone().literals() {
            whole = match module.op(whole) {
                Op::ConstComposite => module.operands(whole).value(index as usize)?,
                Op::ConstNull => return Some([Some(0); LANES]),
                op if is_replicate(op) => module.operands(whole).value(0)?,
                _ => return Some([*self.lanes(whole).get(index as usize)?; LANES]),
            };
        }
        Some(self.lanes(whole))
    }

    fn swizzle(&self, module: &Module, operands: &Operands<'_>) -> Option<Lanes> {
        let (first, second) = (operands.value(0)?, operands.value(1)?);
        let TypeKind::Vector { count, .. } = module.type_kind(module.type_of(first)?) else {
            return None;
        };
        Some(array::from_fn(|lane| {
            let pick = operands.literal(2 + lane)?;
            let (vector, pick) = if pick < count {
                (first, pick)
            } else {
                (second, pick - count)
            };
            *self.lanes(vector).get(pick as usize)?
        }))
    }
}

fn is_replicate(op: Op) -> bool {
    matches!(
        op,
        Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT
    )
}

enum LaneKind {
    Signed,
    Unsigned,
    Other,
}

/// The width, from 1 to 64, and the kind of a scalar or of a vector's components.
fn lane_type(module: &Module, value: Value) -> Option<(u32, LaneKind)> {
    let scalar = match module.type_kind(module.type_of(value)?) {
        TypeKind::Vector { component, .. } => module.type_kind(component),
        scalar => scalar,
    };
    let (bits, kind) = match scalar {
        TypeKind::Bool => (1, LaneKind::Other),
        TypeKind::Int { bits, signed } => (
            bits,
            if signed {
                LaneKind::Signed
            } else {
                LaneKind::Unsigned
            },
        ),
        TypeKind::Float { bits, .. } => (bits, LaneKind::Other),
        _ => return None,
    };
    (1..=64).contains(&bits).then_some((bits, kind))
}

/// Sign-extends the low `bits` of `word`, which are from 1 to 64.
pub(super) fn signed(word: u64, bits: u32) -> i64 {
    (word << (64 - bits)).cast_signed() >> (64 - bits)
}

/// An op on sources of `bits`, before its result is cut to width. `None` where it is undefined.
fn arithmetic(op: Op, bits: u32, left: u64, right: u64) -> Option<u64> {
    let (signed_left, signed_right) = (signed(left, bits), signed(right, bits));
    let shift = (right < bits.into()).then_some(right);
    Some(match op {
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
        _ => return None,
    })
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
        (Op::IShl, 1, 8, None),
    ];
    for (op, left, right, expected) in cases {
        assert_eq!(
            arithmetic(op, 8, left, right).map(u64::cast_signed),
            expected,
            "{op}"
        );
    }
}
