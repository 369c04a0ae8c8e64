//! Turns the locals that are only loaded and stored whole into values and phis.

use nirpack::ir::{
    Block, Builder, Cfg, Dominators, Flag, Frontiers, Function, MemoryAccess, Op, Position, Type,
    TypeKind, Value,
};
use nirpack::{Module, Result};
use std::collections::{BTreeMap, HashMap, HashSet};

/// Whether a phi may have this type. In a shader, one of pointers or images may not.
pub fn is_plain(module: &Module, ty: Type) -> bool {
    match module.type_kind(ty) {
        TypeKind::Bool
        | TypeKind::Int { .. }
        | TypeKind::Float { .. }
        | TypeKind::Vector { .. }
        | TypeKind::Matrix { .. } => true,
        TypeKind::Array { element, .. } => is_plain(module, element),
        TypeKind::Struct { members, .. } => members.types().all(|member| is_plain(module, member)),
        _ => false,
    }
}

/// Gives `new`, which a pass made to stand for `old`, the precision and the non-uniformity of `old`.
pub fn inherit_flags(module: &mut Module, old: Value, new: Value) {
    for flag in [Flag::RelaxedPrecision, Flag::NonUniform] {
        module.set_flag(new, flag, module.has_flag(old, flag));
    }
}

/// If `old` may differ between invocations, says so of the `existing` value that takes its place.
/// That value keeps its own precision, since its other users may need it.
pub fn keep_non_uniform(module: &mut Module, old: Value, existing: Value) {
    // Constants and global variables are the same for all.
    if module.has_flag(old, Flag::NonUniform) && !module.is_global(existing) {
        module.set_flag(existing, Flag::NonUniform, true);
    }
}

/// The blocks that store to `local`, if it can be promoted.
fn writers(module: &mut Module, local: Value) -> Option<Vec<Block>> {
    let users = module.users(local);
    let is_simple = |&user: &Value| {
        matches!(module.op(user), Op::LoadDeref | Op::StoreDeref)
            && module.operands(user).value(1) != Some(local)
            && !module
                .memory_access(user)
                .0
                .contains(MemoryAccess::Volatile)
            && !module.has_flag(user, Flag::NonUniform)
    };
    let stores = users
        .iter()
        .filter(|&&user| module.op(user) == Op::StoreDeref);
    (is_plain(module, module.variable_type(local)?) && users.iter().all(is_simple))
        .then(|| stores.filter_map(|&store| module.block_of(store)).collect())
}

enum Step {
    Enter(Block),
    /// On the way back up the dominator tree: the local's value before a store or a phi.
    Restore(Value, Value),
}

pub fn promote_locals(b: &mut Builder<'_>, function: Function) -> Result<()> {
    let cfg = Cfg::new(b.module(), function);
    let dominators = Dominators::new(&cfg);
    let frontiers = Frontiers::new(&cfg, &dominators);
    let locals: Vec<Value> = b
        .module()
        .code(function)
        .filter(|&value| b.module().op(value) == Op::DerefVar)
        .collect();

    // Each local's value at the point that the walk has reached, and each block's new phis.
    let (mut current, mut phis) = (HashMap::new(), HashMap::<Block, Vec<(Value, Value)>>::new());
    for local in locals {
        let (Some(mut waiting), Some(ty)) = (
            writers(b.module_mut(), local),
            b.module().variable_type(local),
        ) else {
            continue;
        };
        current.insert(
            local,
            b.module()
                .initializer(local)
                .map_or_else(|| b.undef(ty), Ok)?,
        );
        let mut joins = HashSet::new();
        while let Some(block) = waiting.pop() {
            for &join in frontiers
                .of(block)
                .iter()
                .filter(|&&join| joins.insert(join))
            {
                b.set_position(Position::End(join))?;
                let phi = b.phi(ty, &[])?;
                inherit_flags(b.module_mut(), local, phi);
                phis.entry(join).or_default().push((local, phi));
                waiting.push(join);
            }
        }
    }

    let module = b.module_mut();
    let mut sources = BTreeMap::<Value, BTreeMap<Block, Value>>::new();
    let roots = module
        .blocks(function)
        .filter(|&block| dominators.immediate(block).is_none());
    let mut steps: Vec<Step> = roots.rev().map(Step::Enter).collect();
    while let Some(step) = steps.pop() {
        let mut set = |current: &mut HashMap<Value, Value>, local, value| {
            steps.extend(
                current
                    .insert(local, value)
                    .map(|old| Step::Restore(local, old)),
            );
        };
        let block = match step {
            Step::Enter(block) => block,
            Step::Restore(local, old) => {
                current.insert(local, old);
                continue;
            }
        };
        for &(local, phi) in phis.get(&block).into_iter().flatten() {
            set(&mut current, local, phi);
        }
        for value in module.insts(block).collect::<Vec<_>>() {
            let operands = module.operands(value);
            let Some(local) = operands
                .value(0)
                .filter(|local| current.contains_key(local))
            else {
                continue;
            };
            match operands
                .value(1)
                .filter(|_| module.op(value) == Op::StoreDeref)
            {
                Some(stored) => set(&mut current, local, stored),
                None => {
                    keep_non_uniform(module, local, current[&local]);
                    module.replace_all_uses(value, current[&local])?;
                }
            }
            module.remove(value)?;
        }
        for &(local, phi) in module
            .successors(block)
            .filter_map(|next| phis.get(&next))
            .flatten()
        {
            sources
                .entry(phi)
                .or_default()
                .insert(block, current[&local]);
        }
        steps.extend(
            dominators
                .children(block)
                .iter()
                .map(|&child| Step::Enter(child)),
        );
    }
    sources
        .into_iter()
        .try_for_each(|(phi, sources)| module.set_phi_sources(phi, &Vec::from_iter(sources)))
}
