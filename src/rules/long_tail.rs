//! The long tail: what the grammar says of each op's operands, and the types of the commonest ops.

use super::site::Inst;
use super::types::Scalar::{Bool, Float, Int};
use super::types::Ty;
use super::{alu, image, memory, needs, opencl};
use crate::ir::grammar::{Class, Kind, Row, Yields, operand_kinds, spv};
use crate::ir::{Capability, Mode, Op, Operand, Scope, Value};

pub(crate) fn check(inst: &Inst<'_>) {
    let Some(row) = inst.op.row() else { return };
    if inst.op.is_non_semantic() || !check_shape(inst, row) {
        return;
    }
    match inst.op {
        op if opencl::is_member(op) => opencl::check(inst, row.opname()),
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
        _ if inst.op.code() == spv::Variable => {
            report!(
                inst,
                Variable,
                "a variable's type is a pointer with its mode, not {}",
                inst.result
            );
        }
        _ if (spv::ConvertPtrToU..=spv::GenericCastToPtrExplicit).contains(&inst.op.code()) => {
            convert_pointer(inst)
        }
        Op::FmaKHR => _ = alu::uniform(inst, Float),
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

/// Checks the number and the kinds of the operands.
pub(crate) fn check_shape(inst: &Inst<'_>, row: &Row) -> bool {
    let has_type = inst.result.handle().is_some();
    let verb = if has_type { "cannot have" } else { "needs" };
    if !require!(
        inst,
        has_type == (row.yields == Yields::Typed),
        OperandShape,
        "`{}` {verb} a result type",
        inst.op
    ) {
        return false;
    }
    let kinds = match operand_kinds(row.params(), inst.operands.clone()) {
        Ok(kinds) => kinds,
        Err(fault) => return require!(inst, false, OperandShape, "{fault}"),
    };
    kinds
        .into_iter()
        .zip(inst.operands.clone())
        .all(|pair| match pair {
            (Kind::Scope, Operand::Value(scope)) => check_scope(inst, scope),
            (Kind::Semantics, Operand::Value(semantics)) => {
                require!(
                    inst,
                    inst.type_of(semantics).is_exactly(Int, 32, 1),
                    Scope,
                    "memory semantics are a 32-bit integer"
                )
            }
            (kind, _) => require!(
                inst,
                !matches!(kind, Kind::Scope | Kind::Semantics),
                OperandShape,
                "a scope or semantics cannot be a literal"
            ),
        })
}

fn convert_pointer(inst: &Inst<'_>) {
    let (from, to) = (inst.source(0), inst.result);
    // Vectors of pointers have their own extension, and rules.
    if from.element().is(Op::TypePointer) || to.element().is(Op::TypePointer) {
        return;
    }
    let is_pointer = |ty: Ty<'_>| ty.is(Op::TypePointer);
    let is_physical = |ty: Ty<'_>| ty.has_address();
    let _is_valid = match inst.op.code() {
        spv::SatConvertSToU | spv::SatConvertUToS => {
            alu::result_of(inst, Int) && alu::source_like_result(inst, 0, Int)
        }
        spv::ConvertPtrToU => {
            inst.expect_result(to.is_scalar(Int) && !to.is_signed(), "an unsigned integer")
                && inst.expect_source(0, is_physical, "a physical pointer")
        }
        spv::ConvertUToPtr => {
            inst.expect_result(is_physical(to), "a physical pointer")
                && inst.expect_source(0, |ty| ty.is_scalar(Int), "an integer scalar")
        }
        code => {
            let generic = if code == spv::PtrCastToGeneric {
                to
            } else {
                from
            };
            inst.expect_source(0, is_pointer, "a pointer")
                && inst.expect_result(
                    is_pointer(to) && generic.mode() == Some(Mode::Generic),
                    "a pointer that gains or loses the mode generic",
                )
        }
    };
}

pub(crate) fn check_scope(inst: &Inst<'_>, scope: Value) -> bool {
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
    if let Some(mode) = inst.source(0).mode() {
        let is_shared = match mode.storage_class() {
            Mode::Function => inst.may_be_kernel() && !inst.has(Capability::Shader),
            class => !matches!(
                class,
                Mode::Private
                    | Mode::ShaderIn
                    | Mode::ShaderOut
                    | Mode::PushConstant
                    | Mode::Uniform
            ),
        };
        check!(
            inst,
            is_shared,
            Atomic,
            "memory of mode {mode} has no atomics"
        );
    }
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
    let is_float = data.is_scalar(Float);
    let is_half_vector = data.is_exactly(Float, 16, 2) || data.is_exactly(Float, 16, 4);
    let fits = match inst.op {
        Op::AtomicLoad | Op::AtomicStore => is_float || data.is_scalar(Int),
        Op::AtomicExchange => is_float || is_half_vector || data.is_scalar(Int),
        Op::AtomicFAddEXT | Op::AtomicFMinEXT | Op::AtomicFMaxEXT => is_float || is_half_vector,
        _ => data.is_scalar(Int),
    };
    let needed = inst.module.atomic_capability(inst.value).filter(|_| fits);
    needs::check_any(inst, format_args!("an atomic on {data}"), needed.as_slice());
    let mut values = (1..row.params().len()).filter(|&index| row.params()[index].0 == Kind::Id);
    let _is_valid = require!(inst, fits, Atomic, "`{}` does not work on {data}", inst.op)
        && memory::points_to(inst, 0, data)
        && values.all(|index| inst.expect_source_is(index, data));
}
