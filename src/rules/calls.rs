//! Functions and calls.

use super::site::{Inst, Site};
use crate::ir::{Function, Mode, Op};

pub(crate) fn check_function(site: Site<'_>, function: Function) {
    let module = site.module;
    let (is_imported, has_body) = (
        module.is_imported(function),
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

pub(crate) fn check_call(inst: &Inst<'_>) {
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
    check_arguments(inst, callee);
    for argument in inst.operands.clone().values().filter(|_| inst.is_logical()) {
        let is_whole = matches!(module.op(argument), Op::DerefVar | Op::Param);
        match module.mode(argument).map(Mode::storage_class) {
            // These may be parts too, given variable pointers.
            None | Some(Mode::Uniform | Mode::Ssbo | Mode::Shared | Mode::TileAttachment) => {}
            Some(Mode::Function | Mode::Private | Mode::AtomicCounter) if is_whole => {}
            Some(Mode::Function | Mode::Private | Mode::AtomicCounter) => {
                return report!(
                    inst,
                    CallArguments,
                    "a shader can pass only whole variables, and {} is not one",
                    inst.spell(argument)
                );
            }
            Some(mode) => {
                return report!(
                    inst,
                    CallArguments,
                    "a shader cannot pass a pointer of mode {mode}"
                );
            }
        }
    }
}

fn check_arguments(inst: &Inst<'_>, callee: Function) {
    let params = inst.module.params(callee);
    let (wanted, given) = (params.len(), inst.sources().count());
    let params = params.map(|param| inst.type_of(param));
    let mut pairs = params.zip(inst.sources()).enumerate();
    if wanted != given {
        report!(
            inst,
            CallArguments,
            "the number of arguments must be {wanted}, not {given}"
        );
    } else if let Some((index, (param, argument))) =
        pairs.find(|&(_, (param, argument))| !param.takes(argument))
    {
        report!(
            inst,
            CallArguments,
            "argument {index} must be {param}, not {argument}"
        );
    }
}
