//! Gives a shader's function one return, at its end, since a shader cannot jump out of a construct.
//!
//! The body goes inside a loop that runs once, and each return breaks from it. A break leaves only
//! one loop, so a return from inner loops sets a flag, and each loop around it then breaks too.

use super::promote::inherit_flags;
use nirpack::Result;
use nirpack::ir::{
    Block, Builder, Cfg, Dominators, Flag, Function, LoopControl, Loops, Op, Position, Qualifier,
    TypeKind, Value,
};
use std::collections::{HashMap, HashSet};

pub fn merge_returns(b: &mut Builder<'_>, function: Function) -> Result<()> {
    let module = b.module();
    let ends = module
        .blocks(function)
        .filter(|&block| module.successors(block).next().is_none());
    let mut ends: Vec<Value> = ends.filter_map(|block| module.jump(block)).collect();
    if matches!(ends[..], [only] if matches!(module.op(only), Op::Return | Op::ReturnValue)) {
        return Ok(());
    }
    ends.retain(|&jump| {
        matches!(
            module.op(jump),
            Op::Return | Op::ReturnValue | Op::Unreachable
        )
    });
    let (entry, result_type) = (
        module.blocks(function).next().expect("a body"),
        module.result_type(function),
    );
    let has_result = !matches!(module.type_kind(result_type), TypeKind::Void);

    let body = open_start(b, entry)?;
    let (bool, no, yes) = (b.bool_type(), b.const_bool(false), b.const_bool(true));
    let has_returned = b.local("has_returned", bool)?;
    let result = has_result
        .then(|| b.local("result", result_type))
        .transpose()?;
    let [header, latch, exit] = [b.block()?, b.block()?, b.block()?];
    b.store(has_returned, no)?;
    b.module_mut()
        .set_loop_merge(header, exit, latch, LoopControl::None, &[])?;
    for (block, target) in [(entry, header), (header, body), (latch, header)] {
        b.set_position(Position::End(block))?;
        b.br(target)?;
    }
    b.set_position(Position::End(exit))?;
    match result {
        Some(result) => {
            let is_relaxed = b.module().data(function).has(Qualifier::RelaxedPrecision);
            b.module_mut()
                .set_flag(result, Flag::RelaxedPrecision, is_relaxed);
            let value = b.load(result)?;
            inherit_flags(b.module_mut(), result, value);
            b.return_value(value)?;
        }
        None => b.return_void()?,
    }

    let loops = Loops::new(b.module(), function);
    let way_out = |block| {
        loops
            .innermost(block)
            .and_then(|around| around.merge)
            .unwrap_or(exit)
    };
    let mut merges = Vec::new();
    for jump in ends {
        let (block, value) = (
            b.module().block_of(jump).expect("a block"),
            b.module().sources(jump).next(),
        );
        b.module_mut().remove(jump)?;
        b.set_position(Position::End(block))?;
        result
            .zip(value)
            .map_or(Ok(()), |(result, value)| b.store(result, value))?;
        b.store(has_returned, yes)?;
        b.br(way_out(block))?;
        merges.push(add_edge(b, block, way_out(block))?);
    }
    let mut checked = HashSet::from([exit]);
    while let Some(merge) = merges.pop() {
        if checked.insert(merge) {
            let (rest, is_leaving) = (open_start(b, merge)?, b.load(has_returned)?);
            b.br_if(is_leaving, way_out(merge), rest)?;
            merges.push(add_edge(b, merge, way_out(merge))?);
        }
    }
    b.module_mut().sort_blocks(function)?;
    repair_dominance(b, function)
}

/// Moves all but the phis and variables of `block` to a new block, which it gives. The builder is
/// left at the end of `block`, which has no jump.
fn open_start(b: &mut Builder<'_>, block: Block) -> Result<Block> {
    let module = b.module_mut();
    let first = module
        .insts(block)
        .find(|&value| !matches!(module.op(value), Op::Phi | Op::DerefVar));
    let rest = module.split_block(first.expect("a jump"))?;
    module.remove(module.jump(block).expect("a jump"))?;
    b.set_position(Position::End(block)).map(|()| rest)
}

/// Tells the phis of `to` of a new edge. What comes that way is never read.
fn add_edge(b: &mut Builder<'_>, from: Block, to: Block) -> Result<Block> {
    for phi in b
        .module()
        .insts(to)
        .take_while(|&value| b.module().op(value) == Op::Phi)
        .collect::<Vec<_>>()
    {
        let nothing = b.undef(b.module().type_of(phi).expect("a type"))?;
        let sources: Vec<_> = b
            .module()
            .phi_sources(phi)
            .chain([(from, nothing)])
            .collect();
        b.module_mut().set_phi_sources(phi, &sources)?;
    }
    Ok(to)
}

/// The new edges skip code whose results are read after a loop. Those now go through variables,
/// except pointers and images, which are worked out again.
fn repair_dominance(b: &mut Builder<'_>, function: Function) -> Result<()> {
    let cfg = Cfg::new(b.module(), function);
    let (dominators, mut variables) = (Dominators::new(&cfg), HashMap::new());
    let mut users: Vec<Value> = b.module().code(function).collect();
    while let Some(user) = users.pop() {
        for index in 0..b.module().operands(user).len() {
            let module = b.module();
            let Some(source) = module.operands(user).value(index) else {
                continue;
            };
            // A phi reads at the end of the predecessor.
            let reader = module
                .phi_sources(user)
                .nth(index / 2)
                .and_then(|(from, _)| module.jump(from))
                .unwrap_or(user);
            let (Some(home), Some(block), Some(ty)) = (
                module.block_of(source),
                module.block_of(reader),
                module.type_of(source),
            ) else {
                continue;
            };
            if dominators.dominates(home, block) || !cfg.is_reachable(block) {
                continue;
            }
            let is_redone = module.can_reorder(source) && !super::promote::is_plain(module, ty);
            if !is_redone && !variables.contains_key(&source) {
                let is_phi = module.op(source) == Op::Phi;
                b.set_position(if is_phi {
                    Position::Start(home)
                } else {
                    Position::After(source)
                })?;
                let variable = b.local("", ty)?;
                inherit_flags(b.module_mut(), source, variable);
                b.store(variable, source)?;
                variables.insert(source, variable);
            }
            b.set_position(Position::Before(reader))?;
            let near = match variables.get(&source) {
                Some(&variable) => b.load(variable)?,
                None => b.clone_inst(source, |operand| operand)?,
            };
            inherit_flags(b.module_mut(), source, near);
            b.module_mut().set_operand(user, index, near)?;
            users.push(near);
        }
    }
    Ok(())
}
