//! Ops on integers and bools, and ops that only move their sources. Each source that could make a
//! result undefined is first brought into range.

use crate::Result;
use crate::generate::alu::apply;
use crate::generate::steps::Maker;
use crate::generate::values::{Class, INTEGERS, Shape, type_of};
use crate::ir::op::Typing;
use crate::ir::traits::Widths;
use crate::ir::{Builder, Op, Type, Value};
use alloc::vec::Vec;

pub(super) fn is_integer_or_logical(op: Op) -> bool {
    use Typing as T;
    matches!(
        op.info().typing,
        T::Int
            | T::IntCompare
            | T::IntToInt
            | T::Shift
            | T::BitField
            | T::Count
            | T::Bool
            | T::AnyAll
    )
}

fn gives_two_integers(op: Op) -> bool {
    matches!(
        op,
        Op::UAddCarry | Op::USubBorrow | Op::UMulExtended | Op::IMulExtended
    )
}

/// Whether [`guarded`] makes the op's result defined and exact.
pub(super) fn is_exact(op: Op) -> bool {
    let only_moves = matches!(
        op,
        Op::Mov
            | Op::Bcsel
            | Op::Bitcast
            | Op::ExtractDynamic
            | Op::InsertDynamic
            | Op::Transpose
            | Op::UnpackDouble2x32
    );
    only_moves || is_integer_or_logical(op) || gives_two_integers(op)
}

/// `op` of `value` and a constant of the same type.
pub(in crate::generate) fn with_constant(
    b: &mut Builder<'_>,
    op: Op,
    value: Value,
    constant: i64,
) -> Result<Value> {
    let constant = b.const_int(type_of(b, value), constant)?;
    b.alu(op, &[value, constant])
}

/// An integer from `-half` up to, but without, `half`, which is a power of two.
pub(in crate::generate) fn small_signed(
    b: &mut Builder<'_>,
    value: Value,
    half: i64,
) -> Result<Value> {
    let low_bits = with_constant(b, Op::IAnd, value, 2 * half - 1)?;
    with_constant(b, Op::ISub, low_bits, half)
}

/// `value`, or 3 where it equals `unwanted`.
fn other_than(b: &mut Builder<'_>, value: Value, unwanted: i64) -> Result<Value> {
    let is_unwanted = with_constant(b, Op::IEq, value, unwanted)?;
    let three = b.const_int(type_of(b, value), 3)?;
    b.alu(Op::Bcsel, &[is_unwanted, three, value])
}

/// The guards of an op that a specialization constant may use are such ops too.
pub(super) fn guarded(
    b: &mut Builder<'_>,
    op: Op,
    stated: Option<Type>,
    mut sources: Vec<Value>,
) -> Result<Value> {
    let (scalar, lanes) = b.module().components(type_of(b, sources[0]));
    let bits = i64::from(b.module().scalar_bits(scalar).unwrap_or(0));
    match (op, &mut sources[..]) {
        (Op::UDiv | Op::UMod, [_, divisor]) => *divisor = other_than(b, *divisor, 0)?,
        (Op::IDiv, [_, divisor]) => {
            // The least integer divided by -1 overflows.
            *divisor = other_than(b, *divisor, -1)?;
            *divisor = other_than(b, *divisor, 0)?;
        }
        (Op::IRem | Op::IMod, [dividend, divisor]) => {
            // Vulkan leaves these undefined if a source is negative.
            *dividend = with_constant(b, Op::UShr, *dividend, 1)?;
            *divisor = with_constant(b, Op::UShr, *divisor, bits / 2)?;
            *divisor = other_than(b, *divisor, 0)?;
        }
        (Op::IShl | Op::IShr | Op::UShr, [_, shift]) => {
            *shift = with_constant(b, Op::IAnd, *shift, bits - 1)?;
        }
        (_, [.., offset, count]) if op.info().typing == Typing::BitField => {
            *offset = with_constant(b, Op::UMod, *offset, bits / 2 + 1)?;
            *count = with_constant(b, Op::UMod, *count, bits / 2 + 1)?;
        }
        (Op::UClamp, [_, low, high]) => *high = b.alu(Op::UMax, &[*low, *high])?,
        (Op::IClamp, [_, low, high]) => *high = b.alu(Op::IMax, &[*low, *high])?,
        (Op::ExtractDynamic | Op::InsertDynamic, [.., index]) => {
            *index = with_constant(b, Op::UMod, *index, lanes.into())?;
        }
        _ => {}
    }
    apply(b, op, stated, &sources)
}

impl Maker<'_, '_> {
    /// A shape and a kind of integer for which Vulkan has `op`.
    pub(super) fn shape_for(&mut self, op: Op) -> (Shape, Class) {
        use Typing as T;
        let (Shape { bits, count }, int) = (self.shape(), self.choices.pick(&INTEGERS));
        let typing = op.info().typing;
        let only_32 = op.traits().widths == Widths::Only32
            || matches!(typing, T::BitField | T::Count)
            || matches!(op, Op::BitfieldReverse | Op::FindLsb);
        let bits = match typing {
            _ if only_32 => 32,
            T::FloatToInt | T::IntToFloat | T::FloatToFloat => bits.max(16),
            _ if op == Op::Bitcast => bits.max(16),
            _ => bits,
        };
        let takes_vectors = matches!(op, Op::ExtractDynamic | Op::InsertDynamic)
            || matches!(
                typing,
                T::AnyAll
                    | T::Scale
                    | T::Reduce
                    | T::Transpose
                    | T::OuterProduct
                    | T::VecTimesMat
                    | T::MatTimesVec
                    | T::MatTimesMat
            );
        let count = match op {
            Op::Cross => 3,
            _ if takes_vectors => count.max(2),
            _ => count,
        };
        let is_unsigned =
            op.traits().is_unsigned || gives_two_integers(op) && op != Op::IMulExtended;
        (
            Shape { bits, count },
            if is_unsigned { Class::Uint } else { int },
        )
    }
}
