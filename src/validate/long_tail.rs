//! The long tail: what the grammar says of each op's operands, and the types of the commonest ops.

use super::site::Inst;
use super::types::Scalar::{Bool, Int};
use super::{image, memory, opencl};
use crate::ir::grammar::{Class, Count, Kind, Row, Yields, spv};
use crate::ir::{Capability, Op, Operand, Scope, Value};

pub(super) fn check(inst: &Inst<'_>) {
    let Some(row) = inst.op.row() else { return };
    if inst.op.is_non_semantic() || !check_shape(inst, row) {
        return;
    }
    match inst.op {
        op if opencl::is_member(op) => opencl::check(inst, row.opname),
        Op::SampledImage => image::check_combine(inst),
        Op::Image => image::check_split(inst),
        Op::ImageTexelPointer => image::check_texel_pointer(inst),
        Op::ImageSparseTexelsResident => image::check_resident(inst),
        _ if is_access_chain(inst.op) && !inst.module.is_global(inst.value) => {
            report!(
                inst,
                DerefParent,
                "the indices do not lead anywhere from {}",
                inst.source(0)
            );
        }
        Op::ArrayLength => array_length(inst),
        Op::GroupNonUniformBroadcast
        | Op::GroupNonUniformBroadcastFirst
        | Op::GroupNonUniformShuffle
        | Op::GroupNonUniformShuffleXor
        | Op::GroupNonUniformShuffleUp
        | Op::GroupNonUniformShuffleDown
        | Op::GroupNonUniformQuadBroadcast
        | Op::GroupNonUniformQuadSwap => {
            inst.expect_source_is(1, inst.result);
        }
        _ if row.class == Class::Atomic => atomic(inst, row),
        _ => {}
    }
}

/// Import makes derefs of every access chain that is well typed.
fn is_access_chain(op: Op) -> bool {
    matches!(
        op.code(),
        spv::AccessChain
            | spv::InBoundsAccessChain
            | spv::PtrAccessChain
            | spv::InBoundsPtrAccessChain
    )
}

/// Checks the operands that the op always has.
fn check_shape(inst: &Inst<'_>, row: &Row) -> bool {
    let has_type = inst.result.handle().is_some();
    let fixed = row
        .params
        .iter()
        .take_while(|(_, count)| *count == Count::One)
        .map(|(kind, _)| *kind);
    // What follows an enumerant depends on it.
    let plain = fixed
        .clone()
        .take_while(|kind| !matches!(kind, Kind::Enum(_)));
    let (least, given) = (fixed.count(), inst.operands.len());
    let is_exact = plain.clone().count() == row.params.len()
        && !plain.clone().any(|kind| kind == Kind::Number);
    require!(
        inst,
        has_type == (row.yields == Yields::Typed),
        OperandShape,
        "`{}` {} a result type",
        inst.op,
        if has_type { "cannot have" } else { "needs" }
    ) && require!(
        inst,
        given == least || given > least && !is_exact,
        OperandShape,
        "the number of operands must be {least}, not {given}"
    ) && (0..)
        .zip(plain)
        .zip(inst.operands.clone())
        .all(|((index, kind), operand)| match (kind, operand) {
            (Kind::Scope, Operand::Value(scope)) => check_scope(inst, scope),
            (Kind::Semantics, Operand::Value(semantics)) => {
                require!(
                    inst,
                    inst.type_of(semantics).is_exactly(Int, 32, 1),
                    Scope,
                    "memory semantics are a 32-bit integer"
                )
            }
            _ => {
                let fits = (kind == Kind::Number) == matches!(operand, Operand::Literal(_));
                require!(
                    inst,
                    fits,
                    OperandShape,
                    "operand {index} {} be a literal",
                    if kind == Kind::Number {
                        "must"
                    } else {
                        "cannot"
                    }
                )
            }
        })
}

pub(super) fn check_scope(inst: &Inst<'_>, scope: Value) -> bool {
    let is_known =
        |number| u32::try_from(number).is_ok_and(|number| Scope::info().item(number).is_some());
    require!(
        inst,
        inst.type_of(scope).is_exactly(Int, 32, 1),
        Scope,
        "a scope is a 32-bit integer, not {}",
        inst.type_of(scope)
    ) && require!(
        inst,
        inst.is_constant(scope) || !inst.has(Capability::Shader),
        Scope,
        "a shader's scopes are constants"
    ) && require!(
        inst,
        inst.module.const_int(scope).is_none_or(is_known),
        Scope,
        "no scope has that number"
    )
}

fn array_length(inst: &Inst<'_>) {
    let block = inst.source(0).pointee();
    let is_last = |field: u32| {
        block.parts() == Some(u64::from(field) + 1) && block.member(field).is(Op::TypeRuntimeArray)
    };
    inst.expect_result(
        inst.result.is_scalar(Int) && !inst.result.is_signed(),
        "an unsigned integer",
    );
    inst.expect_source(
        0,
        |_| inst.operands.literal(1).is_some_and(is_last),
        "a pointer to a struct that ends in that runtime array",
    );
}

fn atomic(inst: &Inst<'_>, row: &Row) {
    if matches!(inst.op, Op::AtomicFlagTestAndSet | Op::AtomicFlagClear) {
        inst.expect_result(
            inst.op == Op::AtomicFlagClear || inst.result.is_scalar(Bool),
            "a bool",
        );
        inst.expect_source(
            0,
            |ty| ty.pointee().is_exactly(Int, 32, 1),
            "a pointer to a 32-bit integer",
        );
        return;
    }
    let data = if inst.op == Op::AtomicStore {
        inst.source(3)
    } else {
        inst.result
    };
    let fits = match inst.op {
        Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange => data.is_numeric(),
        Op::AtomicFAddEXT | Op::AtomicFMinEXT | Op::AtomicFMaxEXT => {
            data.is_numeric() && !data.is_of(Int)
        }
        _ => data.is_scalar(Int),
    };
    let mut values = (1..row.params.len()).filter(|&index| row.params[index].0 == Kind::Id);
    let _is_valid = require!(inst, fits, Atomic, "`{}` does not work on {data}", inst.op)
        && memory::points_to(inst, 0, data)
        && values.all(|index| inst.expect_source_is(index, data));
}
