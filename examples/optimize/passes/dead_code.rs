//! Removes dead code.

use nirpack::ir::Value;
use nirpack::{Module, Result};

pub fn code(module: &Module) -> impl Iterator<Item = Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
}

/// Removes each instruction that no side effect depends on, and gives their number.
pub fn remove_dead_code(module: &mut Module) -> Result<usize> {
    let mut is_live = vec![false; module.value_bound()];
    let mut pending: Vec<Value> = code(module)
        .filter(|&value| module.has_side_effects(value))
        .collect();
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut is_live[value.index()], true) {
            pending.extend(module.sources(value));
        }
    }
    let dead: Vec<Value> = code(module)
        .filter(|value| !is_live[value.index()])
        .collect();
    for &value in &dead {
        module.remove(value)?;
    }
    Ok(dead.len())
}
