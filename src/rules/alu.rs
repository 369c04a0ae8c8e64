//! The types of arithmetic, logic and conversions, by the op table's [`Typing`].

use super::site::Inst;
use super::types::Scalar::{self, Bool, Float, Int};
use super::types::Ty;
use super::{composites, image, needs};
use crate::ir::op::Typing;
use crate::ir::traits::Widths;
use crate::ir::{Capability, Mode, Op};

pub(crate) fn check(inst: &Inst<'_>) {
    // Each rule stops at its first finding, since the later ones would only echo it.
    let is_typed = match inst.op.info().typing {
        Typing::Float => uniform(inst, Float),
        Typing::Bool => uniform(inst, Bool),
        Typing::Int if matches!(inst.op, Op::UDiv | Op::UMod | Op::BitfieldReverse) => {
            uniform(inst, Int)
        }
        Typing::Int => result_of(inst, Int) && ints_like(inst, inst.result, usize::MAX),
        Typing::Shift => {
            result_of(inst, Int)
                && ints_like(inst, inst.result, 1)
                && source_like_result(inst, 1, Int)
        }
        Typing::BitField => bit_field(inst),
        Typing::Count => convert(inst, Int, Int),
        Typing::FloatCompare => convert(inst, Float, Bool) && all_sources_are(inst, inst.source(0)),
        Typing::IntCompare => {
            convert(inst, Int, Bool) && ints_like(inst, inst.source(0), usize::MAX)
        }
        Typing::AnyAll => {
            inst.expect_result(inst.result.is_scalar(Bool), "a bool")
                && inst.expect_source(
                    0,
                    |ty| ty.is_of(Bool) && ty.is_vector(),
                    "a vector of bools",
                )
        }
        Typing::Select => select(inst),
        Typing::FloatToInt => convert(inst, Float, Int),
        Typing::IntToFloat => convert(inst, Int, Float),
        Typing::IntToInt => convert(inst, Int, Int) && resizes(inst),
        Typing::FloatToFloat => convert(inst, Float, Float) && resizes(inst),
        Typing::Scale => scale(inst),
        Typing::VecTimesMat | Typing::MatTimesVec | Typing::MatTimesMat | Typing::OuterProduct => {
            product(inst)
        }
        Typing::Transpose => transpose(inst),
        Typing::Reduce => reduce(inst),
        Typing::Pair => pair(inst),
        Typing::Pack(count) => repack(inst, (Float, 32, count.into()), (Int, 32, 1)),
        Typing::Unpack(count) => repack(inst, (Int, 32, 1), (Float, 32, count.into())),
        Typing::PackDouble => repack(inst, (Int, 32, 2), (Float, 64, 1)),
        Typing::UnpackDouble => repack(inst, (Float, 64, 1), (Int, 32, 2)),
        _ => by_op(inst),
    };
    let _is_valid = is_typed && fits_traits(inst);
}

fn by_op(inst: &Inst<'_>) -> bool {
    let (result, first) = (inst.result, inst.source(0));
    match inst.op {
        Op::Mov => inst.expect_result_is(first),
        Op::Bitcast => bitcast(inst),
        Op::Refract => {
            result_of(inst, Float)
                && sources_are(inst, result, 2)
                && inst.expect_source(2, |ty| ty.is_scalar(Float), "a float scalar")
        }
        Op::Ldexp => {
            result_of(inst, Float)
                && sources_are(inst, result, 1)
                && source_like_result(inst, 1, Int)
        }
        Op::Inverse => {
            inst.expect_source(0, is_square, "a square matrix") && inst.expect_result_is(first)
        }
        _ => composites::check(inst),
    }
}

fn plural(scalar: Scalar) -> &'static str {
    match scalar {
        Bool => "bools",
        Int => "integers",
        Float => "floats",
    }
}

pub(crate) fn result_of(inst: &Inst<'_>, scalar: Scalar) -> bool {
    inst.expect_result(
        inst.result.is_of(scalar),
        format_args!("a scalar or a vector of {}", plural(scalar)),
    )
}

pub(crate) fn source_like_result(inst: &Inst<'_>, index: usize, scalar: Scalar) -> bool {
    let is_like = |ty: Ty<'_>| ty.is_of(scalar) && ty.is_like(inst.result);
    inst.expect_source(
        index,
        is_like,
        format_args!("as many {} as the result has components", plural(scalar)),
    )
}

pub(crate) fn sources_are<'a>(inst: &Inst<'a>, wanted: Ty<'a>, most: usize) -> bool {
    (0..inst.operands.len().min(most)).all(|index| inst.expect_source_is(index, wanted))
}

fn all_sources_are<'a>(inst: &Inst<'a>, wanted: Ty<'a>) -> bool {
    sources_are(inst, wanted, usize::MAX)
}

pub(crate) fn uniform(inst: &Inst<'_>, scalar: Scalar) -> bool {
    result_of(inst, scalar) && all_sources_are(inst, inst.result)
}

/// Whether the first sources are integers as many and as wide as `model`.
fn ints_like(inst: &Inst<'_>, model: Ty<'_>, most: usize) -> bool {
    let is_like = |ty: Ty<'_>| ty.is_of(Int) && ty.is_like(model) && ty.bits() == model.bits();
    let mut indices = 0..inst.operands.len().min(most);
    indices.all(|index| {
        inst.expect_source(
            index,
            is_like,
            format_args!("integers of the shape of {model}"),
        )
    })
}

fn convert(inst: &Inst<'_>, from: Scalar, to: Scalar) -> bool {
    result_of(inst, to) && source_like_result(inst, 0, from)
}

fn resizes(inst: &Inst<'_>) -> bool {
    let (from, to) = (inst.source(0).component(), inst.result.component());
    let changes = if inst.op == Op::F2F {
        from != to
    } else {
        from.bits() != to.bits()
    };
    inst.expect_result(changes, "of another width than the source")
}

fn fits_traits(inst: &Inst<'_>) -> bool {
    let (traits, result) = (inst.op.traits(), inst.result);
    let (has_width, widths) = match traits.widths {
        Widths::Any => (true, ""),
        Widths::UpTo32 => (
            result.bits() <= 32 || inst.may_be_kernel(),
            "at most 32 bits wide",
        ),
        Widths::Only32 => (result.bits() == 32, "32 bits wide"),
    };
    inst.expect_result(has_width, widths)
        && inst.expect_result(!traits.is_unsigned || !result.is_signed(), "unsigned")
        && inst.expect_result(
            inst.op != Op::Cross || result.count() == 3,
            "a vector of three floats",
        )
}

fn bit_field(inst: &Inst<'_>) -> bool {
    let values = inst.operands.len() - 2;
    let is_count = |index| inst.expect_source(index, |ty| ty.is_scalar(Int), "an integer scalar");
    result_of(inst, Int)
        && sources_are(inst, inst.result, values)
        && is_count(values)
        && is_count(values + 1)
}

fn select(inst: &Inst<'_>) -> bool {
    image::check_chosen(inst);
    needs::check_chosen_pointer(inst);
    let result = inst.result;
    // SPIR-V 1.4 let one bool choose between composites.
    let is_whole = inst.may_be_version(4) || result.count() <= 1;
    let is_composite = matches!(result.op(), Op::TypeStruct | Op::TypeArray | Op::TypeMatrix);
    let fits = |ty: Ty<'_>| {
        if ty.is_vector() {
            result.is_vector() && ty.is_like(result)
        } else {
            is_whole
        }
    };
    inst.expect_result(
        !is_composite || inst.may_be_version(4),
        "a scalar, a vector or a pointer before SPIR-V 1.4",
    ) && inst.expect_source(
        0,
        |ty| ty.is_of(Bool) && fits(ty),
        "a bool for each component of the result",
    ) && inst.expect_source_is(1, result)
        && inst.expect_source_is(2, result)
}

fn bitcast(inst: &Inst<'_>) -> bool {
    let (from, to) = (inst.source(0), inst.result);
    let fits = |ty: Ty<'_>, other: Ty<'_>| match (ty.is(Op::TypePointer), other.is(Op::TypePointer))
    {
        (true, _) => ty.has_address() || inst.has(Capability::UntypedPointersKHR),
        (false, true) => {
            let takes_vectors = inst.may_be_version(5) || other.mode() == Some(Mode::PhysicalSsbo);
            ty.is_scalar(Int) || ty.is_of(Int) && ty.bits() == 32 && takes_vectors
        }
        (false, false) => ty.is_numeric(),
    };
    let size = |ty: Ty<'_>| u64::from(ty.bits()) * u64::from(ty.count());
    inst.expect_result(
        fits(to, from),
        "numbers, or a physical pointer from one or from integers",
    ) && inst.expect_source(
        0,
        |ty| fits(ty, to),
        "numbers, or a physical pointer to one or to integers",
    ) && inst.expect_result(
        size(from) == size(to) || size(from) == 0 || size(to) == 0,
        format_args!("as large as {from}"),
    )
}

fn scale(inst: &Inst<'_>) -> bool {
    let result = inst.result;
    let fits = match inst.op {
        Op::VecTimesScalar => result.is_vector() && result.is_of(Float),
        _ => result.is_matrix() || result.is_cooperative(),
    };
    inst.expect_result(
        fits,
        if inst.op == Op::VecTimesScalar {
            "a vector of floats"
        } else {
            "a matrix"
        },
    ) && inst.expect_source_is(0, result)
        && inst.expect_source_is(1, result.component())
}

fn is_square(ty: Ty<'_>) -> bool {
    ty.is_matrix() && ty.count() == ty.element().count()
}

/// Rows and columns. A vector is a row or a column, as `is_row` says.
fn size(ty: Ty<'_>, is_row: bool) -> (u32, u32) {
    match (ty.is_matrix(), is_row) {
        (true, _) => (ty.element().count(), ty.count()),
        (false, true) => (1, ty.count()),
        (false, false) => (ty.count(), 1),
    }
}

fn product(inst: &Inst<'_>) -> bool {
    let (left, right, result) = (inst.source(0), inst.source(1), inst.result);
    let matrices = match inst.op {
        Op::VecTimesMat => [false, true, false],
        Op::MatTimesVec => [true, false, false],
        Op::OuterProduct => [false, false, true],
        _ => [true; 3],
    };
    let fits = |ty: Ty<'_>, is_matrix: bool| {
        (if is_matrix {
            ty.is_matrix()
        } else {
            ty.is_vector()
        }) && ty.component().is_scalar(Float)
            && ty.component() == result.component()
    };
    let wanted = |is_matrix| {
        if is_matrix {
            "a matrix of the product's floats"
        } else {
            "a vector of the product's floats"
        }
    };
    let is_row = inst.op == Op::VecTimesMat;
    let ((rows, inner), (other_inner, columns)) =
        (size(left, is_row), size(right, inst.op == Op::OuterProduct));
    inst.expect_result(fits(result, matrices[2]), wanted(matrices[2]))
        && (0..2).all(|index| {
            inst.expect_source(
                index,
                |ty| fits(ty, matrices[index]),
                wanted(matrices[index]),
            )
        })
        && require!(
            inst,
            inner == other_inner,
            OperandType,
            "{left} has {inner} columns, and {right} has {other_inner} rows"
        )
        && inst.expect_result(
            size(result, is_row) == (rows, columns),
            format_args!("{rows} rows by {columns} columns"),
        )
}

fn transpose(inst: &Inst<'_>) -> bool {
    let (source, result) = (inst.source(0), inst.result);
    let (rows, columns) = size(source, false);
    let is_flipped = result.is_matrix()
        && result.component() == source.component()
        && size(result, false) == (columns, rows);
    inst.expect_source(0, Ty::is_matrix, "a matrix")
        && inst.expect_result(is_flipped, format_args!("{source} transposed"))
}

fn reduce(inst: &Inst<'_>) -> bool {
    let first = inst.source(0);
    let fits = match inst.op {
        Op::Determinant => inst.expect_source(0, is_square, "a square matrix"),
        Op::FDot => inst.expect_source(
            0,
            |ty| ty.is_vector() && ty.is_of(Float),
            "a vector of floats",
        ),
        _ => inst.expect_source(0, |ty| ty.is_of(Float), "a scalar or a vector of floats"),
    };
    // A dot product of bfloat16 may accumulate in a wider type.
    let may_widen = inst.op == Op::FDot
        && inst.result.is_scalar(Float)
        && inst.has(Capability::BFloat16DotProductKHR);
    fits && all_sources_are(inst, first) && (may_widen || inst.expect_result_is(first.component()))
}

fn pair(inst: &Inst<'_>) -> bool {
    let (first, second) = (inst.result.member(0), inst.result.member(1));
    let (fits, wanted) = match inst.op {
        Op::Modf => (first.is_of(Float) && second == first, "floats of one type"),
        Op::Frexp => (
            first.is_of(Float) && second.is_of(Int) && second.is_like(first),
            "floats and as many integers",
        ),
        Op::IMulExtended => (first.is_of(Int) && second == first, "integers of one type"),
        _ => (
            first.is_of(Int) && !first.is_signed() && second == first,
            "unsigned integers of one type",
        ),
    };
    inst.expect_result(
        fits && inst.result.parts() == Some(2),
        format_args!("a struct of two members: {wanted}"),
    ) && all_sources_are(inst, first)
}

type Shape = (Scalar, u32, u32);

fn repack(inst: &Inst<'_>, from: Shape, to: Shape) -> bool {
    let fits = |ty: Ty<'_>, (scalar, bits, count): Shape| ty.is_exactly(scalar, bits, count);
    inst.expect_source(
        0,
        |ty| fits(ty, from),
        format_args!("{}-bit {}, {} of them", from.1, plural(from.0), from.2),
    ) && inst.expect_result(
        fits(inst.result, to),
        format_args!("{}-bit {}, {} of them", to.1, plural(to.0), to.2),
    )
}
