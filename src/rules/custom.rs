//! Users' own ops, held against their declarations.

use super::calls::check_arguments;
use super::checker::clip;
use super::rule::Rule;
use super::site::Inst;

pub(crate) fn check(inst: &Inst<'_>) {
    let Some(name) = inst.operands.handle(0).map(|name| inst.module.bytes(name)) else {
        return;
    };
    let Some(declared) = inst
        .declared
        .customs
        .get(name)
        .and_then(|node| inst.module.declared_op(inst.module.operands_of(node)))
    else {
        return report!(inst, CustomOp, "no op named {:?} is declared", clip(name));
    };
    let result = inst.ty(declared.result);
    check!(
        inst,
        inst.result == result || inst.result.handle().or(result.handle()).is_none(),
        CustomOp,
        "the op is declared to give {result}, not {}",
        inst.result
    );
    let count = declared.params.len();
    check_arguments(
        inst,
        Rule::CustomOp,
        count,
        declared.params.types().map(|param| inst.ty(param)),
    );
}
