//! Inlines calls, from the entry points down, so that it costs only the code that it leaves.
//!
//! A call stays only if it must: its callee is imported or recursive, has float controls of its own,
//! or may end the invocation from the continuing part of a loop.

use super::promote::{inherit_flags, keep_non_uniform};
use super::returns::merge_returns;
use nirpack::ir::{
    Builder, Cfg, Decoration, Dominators, Function, Loops, Op, Operand, ParamAttribute, Position,
    Value,
};
use nirpack::{Module, Result};
use std::collections::{BTreeSet, HashMap, HashSet};

pub fn inline_calls(b: &mut Builder<'_>) -> Result<()> {
    let inlinable = inlinable_calls(b.module());
    let callees: BTreeSet<Function> = inlinable
        .iter()
        .filter_map(|&call| b.module().callee(call))
        .collect();
    if !b.module().is_kernel() {
        callees
            .into_iter()
            .try_for_each(|callee| merge_returns(b, callee))?;
    }

    let module = b.module();
    let is_linked = |&function: &Function| {
        module
            .decoration(function, Decoration::LinkageAttributes)
            .is_some()
    };
    let mut waiting: Vec<Function> = module.functions().filter(is_linked).collect();
    waiting.extend(module.entry_points().map(|entry| entry.function));
    waiting.extend(named_functions(module, module.globals()));
    let mut kept = HashSet::new();
    while let Some(function) = waiting.pop() {
        if kept.insert(function) {
            let mut calls: Vec<Value> = b
                .module()
                .code(function)
                .filter(|value| inlinable.contains(value))
                .collect();
            while let Some(call) = calls.pop() {
                calls.extend(inline(b, call, &inlinable)?);
            }
            waiting.extend(named_functions(b.module(), b.module().code(function)));
        }
    }
    let unused: Vec<Function> = b
        .module()
        .functions()
        .filter(|function| !kept.contains(function))
        .collect();
    unused
        .into_iter()
        .try_for_each(|function| b.module_mut().remove_function(function))
}

fn named_functions(
    module: &Module,
    values: impl Iterator<Item = Value>,
) -> impl Iterator<Item = Function> {
    values
        .flat_map(|value| module.operands(value))
        .filter_map(|operand| match operand {
            Operand::Function(function) => Some(function),
            _ => None,
        })
}

/// Takes each function once all its callees are done. A recursive one never is.
fn inlinable_calls(module: &Module) -> HashSet<Value> {
    let (mut callers, mut open_calls) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
    let mut continuing = HashSet::new();
    for caller in module.functions() {
        let (loops, dominators) = (
            Loops::new(module, caller),
            Dominators::new(&Cfg::new(module, caller)),
        );
        for block in module.blocks(caller) {
            for (call, callee) in module
                .insts(block)
                .filter_map(|value| Some((value, module.callee(value)?)))
            {
                callers.entry(callee).or_default().push((caller, call));
                *open_calls.entry(caller).or_default() += 1;
                let around = std::iter::successors(loops.innermost(block), |inner| {
                    loops.innermost(inner.parent?)
                });
                if around
                    .filter_map(|around| around.continue_target)
                    .any(|target| dominators.dominates(target, block))
                {
                    continuing.insert(call);
                }
            }
        }
    }
    let mut done: Vec<Function> = module
        .functions()
        .filter(|function| !open_calls.contains_key(function))
        .collect();
    let (mut inlinable, mut may_stop) = (HashSet::new(), HashSet::new());
    while let Some(callee) = done.pop() {
        let ends = module
            .blocks(callee)
            .filter(|&block| module.successors(block).next().is_none());
        let mut jumps = ends
            .filter_map(|block| module.jump(block))
            .map(|jump| module.op(jump));
        let stops = may_stop.contains(&callee)
            || jumps.any(|op| !matches!(op, Op::Return | Op::ReturnValue | Op::Unreachable));
        let can_move =
            module.blocks(callee).next().is_some() && !has_float_controls(module, callee);
        for (caller, call) in callers.remove(&callee).unwrap_or_default() {
            if can_move && !(stops && continuing.contains(&call)) {
                inlinable.insert(call);
            }
            may_stop.extend(stops.then_some(caller));
            let left = open_calls
                .entry(caller)
                .and_modify(|left| *left -= 1)
                .or_default();
            done.extend((*left == 0).then_some(caller));
        }
    }
    inlinable
}

/// Whether the function's arithmetic would round or flush differently inside its caller.
fn has_float_controls(module: &Module, function: Function) -> bool {
    let controls = [
        Decoration::FunctionRoundingModeINTEL,
        Decoration::FunctionDenormModeINTEL,
        Decoration::FunctionFloatingPointModeINTEL,
    ];
    (module.decorations(function)).any(|found| controls.contains(&found.kind))
}

/// Replaces `call` with its callee's body, and gives the calls in that copy that can be inlined too.
fn inline(b: &mut Builder<'_>, call: Value, inlinable: &HashSet<Value>) -> Result<Vec<Value>> {
    let module = b.module_mut();
    let (callee, before) = (
        module.callee(call).expect("a call"),
        module.block_of(call).expect("a block"),
    );
    let after = module.split_block(call)?;
    let blocks: Vec<_> = module.blocks(callee).collect();
    let mut copies = HashMap::<Operand, Operand>::new();
    let mut new_blocks = Vec::new();
    for &block in &blocks {
        let copy = module.add_block(module.function_of(before))?;
        module.move_block_after(copy, *new_blocks.last().unwrap_or(&before))?;
        copies.insert(block.into(), copy.into());
        new_blocks.push(copy);
    }
    module.set_operand(module.jump(before).expect("a jump"), 0, new_blocks[0])?;
    let arguments: Vec<_> = module.params(callee).zip(module.sources(call)).collect();
    b.set_position(Position::End(new_blocks[0]))?;
    for (param, argument) in arguments {
        let passed = pass_argument(b, param, argument)?;
        keep_non_uniform(b.module_mut(), param, passed);
        copies.insert(param.into(), passed.into());
    }

    let (mut calls, mut phis, mut results) = (Vec::new(), Vec::new(), Vec::new());
    let copy_of = |copies: &HashMap<Operand, Operand>, value: Value| match copies.get(&value.into())
    {
        Some(&Operand::Value(copy)) => copy,
        _ => value,
    };
    for (&block, &new_block) in blocks.iter().zip(&new_blocks) {
        b.set_position(Position::End(new_block))?;
        for value in b.module().insts(block).collect::<Vec<_>>() {
            let op = b.module().op(value);
            if matches!(op, Op::Return | Op::ReturnValue) {
                results.extend(
                    b.module()
                        .sources(value)
                        .map(|result| (new_block, copy_of(&copies, result))),
                );
                b.br(after)?;
                continue;
            }
            let copy = b.clone_inst(value, |operand| *copies.get(&operand).unwrap_or(&operand))?;
            copies.insert(value.into(), copy.into());
            calls.extend(inlinable.contains(&value).then_some(copy));
            phis.extend((op == Op::Phi).then_some((value, copy)));
            // The caller's variables start once, and the callee's at each call.
            if let Some(first) = b.module().initializer(copy) {
                b.module_mut().set_initializer(copy, None)?;
                b.store(copy, first)?;
            }
        }
    }
    let new_blocks: HashMap<_, _> = blocks.into_iter().zip(new_blocks).collect();
    for (phi, copy) in phis {
        let sources: Vec<_> = b
            .module()
            .phi_sources(phi)
            .map(|(from, source)| (new_blocks[&from], copy_of(&copies, source)))
            .collect();
        b.module_mut().set_phi_sources(copy, &sources)?;
    }
    if b.module_mut().is_used(call) {
        let ty = b.module().result_type(callee);
        b.set_position(Position::Start(after))?;
        let result = match results[..] {
            [] => b.undef(ty)?,
            [(_, only)] => only,
            _ => {
                let phi = b.phi(ty, &results)?;
                inherit_flags(b.module_mut(), call, phi);
                phi
            }
        };
        keep_non_uniform(b.module_mut(), call, result);
        b.module_mut().replace_all_uses(call, result)?;
    }
    b.module_mut().remove(call)?;
    Ok(calls)
}

/// A kernel's function may take a pointer to what it needs its own copy of.
fn pass_argument(b: &mut Builder<'_>, param: Value, argument: Value) -> Result<Value> {
    let module = b.module();
    let is_copied = module.decorations(param).any(|found| {
        found.kind == Decoration::FuncParamAttr
            && found.arguments.get(0) == Some(ParamAttribute::ByVal.into())
    });
    match module.type_of(param).and_then(|ty| module.pointee(ty)) {
        Some(ty) if is_copied => {
            let own = b.local("", ty)?;
            b.copy(own, argument).map(|()| own)
        }
        _ => Ok(argument),
    }
}
