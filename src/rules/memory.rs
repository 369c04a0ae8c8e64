//! Loads, stores, copies and the other intrinsics that the IR models.

use super::alu::result_of;
use super::site::Inst;
use super::types::Scalar::{Bool, Float, Int};
use super::types::Ty;
use super::{Env, long_tail, needs};
use crate::ir::{Capability, MemoryAccess, Mode, Op};

pub(crate) fn check_intrinsic(inst: &Inst<'_>) {
    match inst.op {
        Op::LoadDeref => access(inst, inst.result),
        Op::StoreDeref => {
            access(inst, inst.source(1));
            check_writable(inst);
        }
        Op::CopyDeref => copy(inst),
        Op::DiscardIf => _ = inst.expect_source(0, |ty| ty.is_scalar(Bool), "a bool"),
        Op::InterpAtCentroid | Op::InterpAtSample | Op::InterpAtOffset => interpolate(inst),
        Op::ModfDeref | Op::FrexpDeref => split_float(inst),
        _ => {}
    }
}

/// Whether the operand at `index` is a pointer to `data`, or an untyped one.
pub(crate) fn points_to<'a>(inst: &Inst<'a>, index: usize, data: Ty<'a>) -> bool {
    let pointer = inst.source(index);
    let pointee = pointer.pointee();
    inst.expect_source(index, |ty| ty.is(Op::TypePointer), "a pointer")
        && require!(
            inst,
            pointee == data || pointee.handle().is_none(),
            MemoryType,
            "{pointer} does not point to {data}"
        )
}

fn access<'a>(inst: &Inst<'a>, data: Ty<'a>) {
    if points_to(inst, 0, data) {
        check!(
            inst,
            !data.is_unsized() && !data.is(Op::TypeVoid),
            MemoryType,
            "{data} has no size, and cannot be loaded or stored"
        );
    }
    check_memory_operands(inst);
}

fn copy(inst: &Inst<'_>) {
    let (target, source) = (inst.source(0).pointee(), inst.source(1).pointee());
    let data = if source.handle().is_some() {
        source
    } else {
        target
    };
    if points_to(inst, 1, data) {
        access(inst, data);
    }
    check_writable(inst);
}

/// Checks the first set of memory operands.
fn check_memory_operands(inst: &Inst<'_>) {
    let (access, alignment) = inst.module.memory_access(inst.value);
    let is_aligned = access.contains(MemoryAccess::Aligned);
    let is_physical = inst.source(0).mode() == Some(Mode::PhysicalSsbo);
    check!(
        inst,
        is_aligned || !is_physical,
        MemoryOperands,
        "an access through a buffer reference must state its alignment"
    );
    let pointers = if inst.op == Op::LoadDeref { 1 } else { 2 };
    if inst.operands.len() == pointers
        || !inst
            .op
            .row()
            .is_some_and(|row| long_tail::check_shape(inst, row))
    {
        return;
    }
    needs::check_enumerant(inst, MemoryAccess::info(), access.number());
    check!(
        inst,
        !is_aligned || alignment.is_some_and(u32::is_power_of_two),
        MemoryOperands,
        "the alignment is no power of two"
    );
    let flushes = [
        (MemoryAccess::MakePointerAvailable, Op::LoadDeref),
        (MemoryAccess::MakePointerVisible, Op::StoreDeref),
    ];
    for (flag, wrong_op) in flushes
        .into_iter()
        .filter(|&(flag, _)| access.contains(flag))
    {
        check!(
            inst,
            inst.op != wrong_op,
            MemoryOperands,
            "`{wrong_op}` cannot have {flag}"
        );
        check!(
            inst,
            access.contains(MemoryAccess::NonPrivatePointer),
            MemoryOperands,
            "{flag} needs NonPrivatePointer"
        );
    }
}

fn check_writable(inst: &Inst<'_>) {
    let pointer = inst.source(0);
    if let Some(mode) = pointer.mode().filter(|_| {
        inst.operands
            .value(0)
            .is_some_and(|to| inst.module.is_read_only(to))
    }) {
        report!(inst, ReadOnly, "memory of mode {mode} cannot be written");
    }
    let is_opaque = inst.env == Env::Vulkan
        && pointer.pointee().holds_opaque()
        && !inst.has(Capability::BindlessTextureNV);
    check!(
        inst,
        !is_opaque,
        VulkanOpaque,
        "{} cannot be stored",
        pointer.pointee()
    );
}

fn interpolate(inst: &Inst<'_>) {
    let _is_valid = result_of(inst, Float)
        && points_to(inst, 0, inst.result)
        && inst.expect_source(
            0,
            |ty| ty.mode() == Some(Mode::ShaderIn),
            "a pointer to an input",
        )
        && match inst.op {
            Op::InterpAtSample => {
                inst.expect_source(1, |ty| ty.is_exactly(Int, 32, 1), "a 32-bit integer")
            }
            Op::InterpAtOffset => {
                inst.expect_source(1, |ty| ty.is_of(Float) && ty.count() == 2, "two floats")
            }
            _ => true,
        };
}

fn split_float(inst: &Inst<'_>) {
    let result = inst.result;
    let holds_exponents = |ty: Ty<'_>| ty.pointee().is_of(Int) && ty.pointee().is_like(result);
    let _is_valid = result_of(inst, Float)
        && inst.expect_source_is(0, result)
        && match inst.op {
            Op::ModfDeref => points_to(inst, 1, result),
            _ => inst.expect_source(
                1,
                holds_exponents,
                "a pointer to as many integers as the result has components",
            ),
        };
}
