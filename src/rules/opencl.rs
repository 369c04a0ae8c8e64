//! The types of the common ops of OpenCL.std, which are told apart by their names in the grammar.

use super::alu::{result_of, source_like_result, sources_are, uniform};
use super::site::Inst;
use super::types::Scalar::{Float, Int};
use super::types::Ty;
use crate::ir::Op;

pub(crate) fn is_member(op: Op) -> bool {
    op.set_name() == Some("OpenCL.std")
}

pub(crate) fn check(inst: &Inst<'_>, name: &str) {
    let (result, first) = (inst.result, inst.source(0));
    let floats_then = |count| result_of(inst, Float) && sources_are(inst, result, count);
    let is_pointer = |index| inst.expect_source(index, |ty| ty.is(Op::TypePointer), "a pointer");
    let _is_valid = match name {
        "ldexp" | "pown" | "rootn" => floats_then(1) && source_like_result(inst, 1, Int),
        "fract" | "modf" | "sincos" | "frexp" | "lgamma_r" => floats_then(1) && is_pointer(1),
        "remquo" => floats_then(2) && is_pointer(2),
        "ilogb" => result_of(inst, Int) && source_like_result(inst, 0, Float),
        "nan" => result_of(inst, Float) && source_like_result(inst, 0, Int),
        "length" | "fast_length" | "distance" | "fast_distance" => {
            result_of(inst, Float)
                && inst.expect_result_is(first.component())
                && sources_are(inst, first, 2)
        }
        "bitselect" => sources_are(inst, result, 3),
        "select" => sources_are(inst, result, 2) && source_like_result(inst, 2, Int),
        "s_upsample" | "u_upsample" | "shuffle" | "shuffle2" | "printf" | "prefetch" => true,
        "clz" | "ctz" | "rotate" | "popcount" => uniform(inst, Int),
        _ if name.starts_with("s_") || name.starts_with("u_") => uniform(inst, Int),
        _ if name.starts_with("vload") => {
            let count = inst.operands.literal(2).unwrap_or(1);
            inst.expect_result(result.count() == count, format_args!("{count} numbers"))
                && address(inst, name, 0, result)
        }
        _ if name.starts_with("vstore") => {
            inst.expect_result(result.is(Op::TypeVoid), "void")
                && inst.expect_source(0, Ty::is_numeric, "numbers")
                && address(inst, name, 1, first)
        }
        _ => uniform(inst, Float),
    };
}

/// Checks the offset at `index`, and the pointer after it, of a load or a store of `data`.
fn address<'a>(inst: &Inst<'a>, name: &str, index: usize, data: Ty<'a>) -> bool {
    let fits = |pointer: Ty<'a>| match pointer.pointee() {
        held if held.handle().is_none() => pointer.is(Op::TypePointer),
        held if name.contains("half") => held.is_exactly(Float, 16, 1) && data.is_of(Float),
        held => held == data.component(),
    };
    inst.expect_source(index, |ty| ty.is_scalar(Int), "an integer scalar")
        && inst.expect_source(
            index + 1,
            fits,
            format_args!("a pointer to the components of {data} as they are stored"),
        )
}
