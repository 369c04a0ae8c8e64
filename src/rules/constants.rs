//! Constants, specialization constants and undefined values.

use super::composites;
use super::site::Inst;
use super::types::Scalar::Bool;
use crate::ir::grammar::spv;
use crate::ir::traits::Specializers;
use crate::ir::{Op, OpKind};

pub(crate) fn check(inst: &Inst<'_>) {
    let ty = inst.result;
    match inst.op {
        Op::Const => {
            let words = ty.bits().div_ceil(32) as usize;
            let _is_valid = require!(
                inst,
                ty.component() == ty,
                Constant,
                "a number cannot be of type {ty}"
            ) && require!(
                inst,
                inst.operands.len() == words,
                Constant,
                "{ty} takes {words} words, not {}",
                inst.operands.len()
            ) && require!(
                inst,
                !ty.is_scalar(Bool) || inst.operands.literal(0) <= Some(1),
                Constant,
                "a bool is 0 or 1"
            );
        }
        Op::ConstComposite => {
            composites::check_parts(inst);
            if !inst.module.is_specialized(inst.value) {
                check_sources(inst);
            }
        }
        Op::ConstNull => check!(
            inst,
            ty.is_data() && !ty.holds_opaque() && !ty.is_unsized(),
            Constant,
            "{ty} has no null value"
        ),
        _ => check!(inst, ty.is_data(), Constant, "{ty} has no values"),
    }
}

/// Checks a specialization constant, or an expression over some.
pub(crate) fn check_specialized(inst: &Inst<'_>) {
    let specializers = match inst.op.code() {
        _ if inst.op.kind() == OpKind::Constant => Specializers::All,
        spv::CooperativeMatrixLengthKHR | spv::CooperativeMatrixLengthNV => Specializers::All,
        spv::ConvertPtrToU..=spv::GenericCastToPtr => Specializers::Kernels,
        _ if inst
            .op
            .row()
            .is_some_and(|row| row.opname().contains("AccessChain")) =>
        {
            Specializers::Kernels
        }
        _ => inst.op.traits().specializers,
    };
    match specializers {
        Specializers::Nobody => report!(
            inst,
            Constant,
            "`{}` cannot be part of a specialization constant",
            inst.op
        ),
        Specializers::Kernels if !inst.may_be_kernel() => {
            report!(
                inst,
                Constant,
                "only kernels allow `{}` in a specialization constant",
                inst.op
            )
        }
        _ => check_sources(inst),
    }
}

fn check_sources(inst: &Inst<'_>) {
    // A kernel's constants may hold the addresses of global variables.
    let is_fixed = |source| {
        let op = inst.module.op(source);
        inst.is_constant(source)
            || matches!(op, Op::Undef | Op::PoisonKHR)
            || op == Op::DerefVar && inst.may_be_kernel()
    };
    check!(
        inst,
        inst.operands.clone().values().all(is_fixed),
        Constant,
        "a constant must be made of constants"
    );
}
