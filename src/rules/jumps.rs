//! The operands of branches, switches and returns.

use super::site::Inst;
use super::types::Scalar::{Bool, Int};
use crate::ir::{Function, Op};
use alloc::vec::Vec;

pub(crate) fn check(inst: &Inst<'_>, function: Function) {
    let (first, returns) = (inst.source(0), inst.ty(inst.module.result_type(function)));
    match inst.op {
        Op::BrIf => {
            check!(
                inst,
                first.is_scalar(Bool),
                BranchCondition,
                "the condition must be a bool, not {first}"
            );
            let is_forked =
                inst.operands.get(1) != inst.operands.get(2) || inst.module.minor_version < 6;
            check!(
                inst,
                is_forked,
                BranchCondition,
                "since SPIR-V 1.6 the two targets must differ"
            );
        }
        Op::Switch | Op::Switch64 => {
            let fits = first.is_scalar(Int)
                && ((first.bits() > 32) == (inst.op == Op::Switch64) || inst.operands.len() == 2);
            check!(
                inst,
                fits,
                BranchCondition,
                "the selector must be an integer as wide as the cases, not {first}"
            );
            let mut selectors: Vec<u64> = inst
                .module
                .switch_cases(inst.value)
                .map(|(selector, _)| selector)
                .collect();
            crate::sort::by_number(&mut selectors, |&selector| selector);
            if let Some(pair) = selectors.windows(2).find(|pair| pair[0] == pair[1]) {
                report!(inst, SwitchCases, "two cases have the value {}", pair[0]);
            }
        }
        Op::Return => check!(
            inst,
            returns.is(Op::TypeVoid),
            Return,
            "the function must return {returns}"
        ),
        Op::ReturnValue => check!(
            inst,
            first == returns,
            Return,
            "the function returns {returns}, not {first}"
        ),
        _ => {}
    }
}
