//! Making vectors, matrices, arrays and structs, and taking them apart.

use super::site::Inst;
use super::types::Scalar::Int;
use super::types::Ty;
use crate::ir::{Capability, Op};

pub(crate) fn check(inst: &Inst<'_>) -> bool {
    let (result, first) = (inst.result, inst.source(0));
    let is_index = |index| inst.expect_source(index, |ty| ty.is_scalar(Int), "an integer scalar");
    match inst.op {
        Op::Vec => check_parts(inst),
        Op::Extract => follow_path(inst, first).is_some_and(|part| inst.expect_result_is(part)),
        Op::Insert => {
            inst.expect_source_is(1, result)
                && follow_path(inst, result).is_some_and(|part| inst.expect_source_is(0, part))
        }
        Op::Swizzle => swizzle(inst),
        Op::ExtractDynamic => {
            inst.expect_source(0, Ty::is_vector, "a vector")
                && inst.expect_result_is(first.element())
                && is_index(1)
        }
        Op::InsertDynamic => {
            inst.expect_result(result.is_vector(), "a vector")
                && inst.expect_source_is(0, result)
                && inst.expect_source_is(1, result.element())
                && is_index(2)
        }
        Op::CopyLogical => inst.expect_result(
            result != first && result.matches_logically(first),
            format_args!("another type of the shape of {first}"),
        ),
        _ => true,
    }
}

fn is_composite(ty: Ty<'_>) -> bool {
    ty.is(Op::TypeStruct) || ty.element().handle().is_some() && !ty.is(Op::TypeRuntimeArray)
}

fn part(whole: Ty<'_>, index: u32) -> Ty<'_> {
    if whole.is(Op::TypeStruct) {
        whole.member(index)
    } else {
        whole.element()
    }
}

/// Checks the parts of a composite, made in code or as a constant.
pub(crate) fn check_parts(inst: &Inst<'_>) -> bool {
    let whole = inst.result;
    // Only code may make a vector of shorter vectors.
    let takes_runs = inst.op == Op::Vec && whole.is_vector();
    let is_run = |ty: Ty<'_>| takes_runs && ty.is_vector();
    let given: u64 = inst
        .sources()
        .map(|ty| if is_run(ty) { ty.count().into() } else { 1 })
        .sum();
    let wanted = whole
        .parts()
        .filter(|_| !inst.sources().any(|ty| is_run(ty) && ty.is_cooperative()))
        .unwrap_or(given);
    inst.expect_result(
        is_composite(whole),
        "a vector, a matrix, a sized array or a struct",
    ) && require!(
        inst,
        given == wanted,
        CompositeParts,
        "the number of parts of {whole} is {wanted}, not {given}"
    ) && require!(
        inst,
        !whole.is(Op::TypeVector) || inst.operands.len() > 1 || inst.has(Capability::LongVectorEXT),
        CompositeParts,
        "a vector is made of two operands or more"
    ) && (0..).zip(inst.sources()).all(|(index, found)| {
        let wanted = part(whole, index);
        let fits = wanted
            == if is_run(found) {
                found.element()
            } else {
                found
            };
        require!(
            inst,
            fits,
            CompositeParts,
            "part {index} must be {wanted}, not {found}"
        )
    })
}

/// The part of `whole` that the literals lead to.
fn follow_path<'a>(inst: &Inst<'a>, mut whole: Ty<'a>) -> Option<Ty<'a>> {
    let mut path = inst.operands.clone().literals().peekable();
    require!(
        inst,
        path.peek().is_some(),
        CompositeIndex,
        "the path has no index"
    )
    .then_some(())?;
    for index in path {
        let inner = part(whole, index);
        let exists =
            inner.handle().is_some() && whole.parts().is_none_or(|parts| u64::from(index) < parts);
        require!(inst, exists, CompositeIndex, "{whole} has no part {index}").then_some(())?;
        whole = inner;
    }
    Some(whole)
}

fn swizzle(inst: &Inst<'_>) -> bool {
    let (result, picked) = (inst.result, inst.operands.len() - 2);
    let sources = [inst.source(0), inst.source(1)];
    let lanes = sources
        .iter()
        .map(|ty| {
            if ty.is_cooperative() {
                u32::MAX
            } else {
                ty.count()
            }
        })
        .fold(0, u32::saturating_add);
    let fits = |ty: Ty<'_>| ty.is_vector() && ty.element() == result.element();
    let has_size = result.is_vector() && result.parts().is_none_or(|parts| parts == picked as u64);
    inst.expect_result(has_size, format_args!("a vector of {picked} components"))
        && (0..2).all(|index| {
            inst.expect_source(
                index,
                fits,
                format_args!("a vector of {}", result.element()),
            )
        })
        && inst.operands.clone().literals().all(|lane| {
            require!(
                inst,
                lane < lanes || lane == Op::UNDEFINED_LANE,
                CompositeIndex,
                "the sources have {lanes} components, so none is number {lane}"
            )
        })
}
