//! Functions and calls.

use super::site::{Inst, Site};
use super::types::Ty;
use crate::ir::{Decoration, Function, Linkage, Mode, Op};

pub(super) fn check_function(site: Site<'_>, function: Function) {
    let module = site.module;
    let linkage = module
        .decoration(function, Decoration::LinkageAttributes)
        .and_then(|arguments| arguments.literals().last());
    let (is_imported, has_body) = (
        linkage == Some(Linkage::Import.number()),
        module.blocks(function).next().is_some(),
    );
    check!(
        site,
        has_body || is_imported,
        FunctionBody,
        "a function with no blocks must be imported"
    );
    check!(
        site,
        !has_body || !is_imported,
        FunctionBody,
        "an imported function cannot have blocks"
    );

    let (signature, result) = (
        site.ty(module.function_type(function)),
        site.ty(module.result_type(function)),
    );
    let (stated, given) = (signature.operands().len(), module.params(function).len());
    let _is_valid = require!(
        site,
        signature.is(Op::TypeFunction),
        FunctionType,
        "{signature} is no function type"
    ) && require!(
        site,
        signature.inner() == result,
        FunctionType,
        "it returns {result}, but its type says {}",
        signature.inner()
    ) && require!(
        site,
        stated == given,
        FunctionType,
        "the number of parameters must be {stated}, as its type says, not {given}"
    ) && (0..)
        .zip(signature.operands().types())
        .zip(module.params(function))
        .all(|((index, stated), param)| {
            let (stated, found) = (site.ty(stated), site.type_of(param));
            require!(
                site,
                stated == found,
                FunctionType,
                "parameter {index} is {found}, but its type says {stated}"
            )
        });
}

pub(super) fn check_call(inst: &Inst<'_>) {
    let module = inst.module;
    let Some(callee) = module.callee(inst.value) else {
        return;
    };
    let result = inst.ty(module.result_type(callee));
    check!(
        inst,
        inst.result == result,
        CallResult,
        "the callee returns {result}, not {}",
        inst.result
    );
    let (wanted, given) = (module.params(callee).len(), inst.operands.len() - 1);
    let _is_valid = require!(
        inst,
        wanted == given,
        CallArguments,
        "the number of arguments must be {wanted}, not {given}"
    ) && (0..).zip(module.params(callee)).zip(inst.sources()).all(
        |((index, param), argument)| {
            let param = inst.type_of(param);
            require!(
                inst,
                accepts(param, argument),
                CallArguments,
                "argument {index} must be {param}, not {argument}"
            )
        },
    );
}

fn accepts<'a>(param: Ty<'a>, argument: Ty<'a>) -> bool {
    // Parameter modes and temporaries are all function-local memory.
    let class = |ty: Ty<'_>| ty.mode().map(Mode::storage_class);
    param == argument
        || param.pointee() == argument.pointee()
            && class(param).is_some()
            && class(param) == class(argument)
}
