//! Lowers each copy through wildcards to one loop, however many they are and however long.

use super::{code, convert};
use crate::analysis::{Length, Uses};
use crate::builder::Builder;
use crate::error::{Result, bail, error};
use crate::ir::{Deref, Module, Op, Operand, Position, Value};
use crate::limits;
use alloc::vec::Vec;
use hashbrown::HashSet;

pub(super) fn lower(b: &mut Builder<'_>) -> Result<()> {
    let (wild, copies) = find(b.module())?;
    copies.iter().try_fold(0, |steps, &copy| {
        limits::WILDCARD_STEPS.check(steps + paths(b.module(), copy, &wild).concat().len())
    })?;
    for copy in code(b.module())
        .into_iter()
        .rev()
        .filter(|value| copies.contains(value))
    {
        lower_copy(b, copy, &wild)
            .map_err(|error| error.within("lowering a copy with wildcards"))?;
    }
    wild.into_iter()
        .try_for_each(|deref| b.module_mut().remove(deref))
}

/// The derefs with a wildcard in their chain, and the copies that use them.
fn find(module: &Module) -> Result<(HashSet<Value>, HashSet<Value>)> {
    let mut pending = code(module);
    pending.retain(|&value| module.op(value) == Op::DerefArrayWildcard);
    let (uses, mut wild, mut copies) = (Uses::new(module), HashSet::new(), HashSet::new());
    while let Some(deref) = pending.pop() {
        if !wild.insert(deref) {
            continue;
        }
        for &user in uses.users(deref) {
            match module.op(user) {
                Op::CopyDeref => drop(copies.insert(user)),
                _ if module.deref(user).and_then(Deref::parent) == Some(deref) => {
                    pending.push(user)
                }
                op => bail!(
                    Unsupported,
                    "SPIR-V has no form for `deref_array_wildcard` outside a copy, as in `{op}`"
                ),
            }
        }
    }
    Ok((wild, copies))
}

/// For the destination and the source: the steps from the last back to the first wildcard.
fn paths(module: &Module, copy: Value, wild: &HashSet<Value>) -> Vec<Vec<Value>> {
    let path = |pointer| {
        let steps = module.towards_root(pointer);
        steps.take_while(|step| wild.contains(step)).collect()
    };
    module.sources(copy).take(2).map(path).collect()
}

fn lower_copy(b: &mut Builder<'_>, copy: Value, wild: &HashSet<Value>) -> Result<()> {
    let module = b.module();
    let paths = paths(module, copy, wild);
    let lengths_of = |path: &[Value]| {
        path.iter()
            .filter_map(|&step| module.wildcard_length(step))
            .collect::<Vec<_>>()
    };
    let lengths = lengths_of(&paths[0]);
    if lengths != lengths_of(&paths[1]) {
        bail!(
            Unsupported,
            "its destination and source cover different numbers of elements"
        );
    }
    b.set_location(module.location(copy))?;
    b.set_position(Position::After(copy))?;
    let (lengths, total) = measure(b, &lengths)?;
    let zero = b.const_u32(0);
    b.for_range(zero, total, |b, counter| {
        let indices = split_counter(b, counter, &lengths)?;
        for (operand, path) in paths.iter().enumerate() {
            let element = replay(b, path, indices.clone())?;
            b.module_mut().set_operand(copy, operand, element)?;
        }
        let body = b.current_block()?;
        b.module_mut().move_to(copy, Position::End(body))
    })
}

/// Each length as a 32-bit value, and their product.
fn measure(b: &mut Builder<'_>, lengths: &[Length]) -> Result<(Vec<Value>, Value)> {
    let (uint, mut values, mut specialized, mut fixed) =
        (b.uint_type(32)?, Vec::new(), Vec::new(), 1u32);
    for &length in lengths {
        values.push(match length {
            Length::Fixed(count) => {
                let Some(product) = u32::try_from(count)
                    .ok()
                    .and_then(|count| fixed.checked_mul(count))
                else {
                    bail!(Unsupported, "it covers 2^32 elements or more");
                };
                fixed = product;
                b.const_u32(count as u32)
            }
            Length::Specialized(length) => {
                specialized.push(convert(b, Op::U2U, uint, length)?);
                specialized[specialized.len() - 1]
            }
            Length::Unknown => bail!(
                Unsupported,
                "SPIR-V has no form for `deref_array_wildcard` on an array of unknown length"
            ),
        });
    }
    let fixed = b.const_u32(fixed);
    let total = specialized
        .into_iter()
        .try_fold(fixed, |total, length| b.alu(Op::IMul, &[total, length]))?;
    Ok((values, total))
}

/// The index for each wildcard, the innermost first as `lengths` are.
fn split_counter(b: &mut Builder<'_>, mut counter: Value, lengths: &[Value]) -> Result<Vec<Value>> {
    let mut indices = Vec::new();
    for &length in lengths.split_last().map_or(&[][..], |(_, inner)| inner) {
        indices.push(b.alu(Op::UMod, &[counter, length])?);
        counter = b.alu(Op::UDiv, &[counter, length])?;
    }
    indices.push(counter);
    Ok(indices)
}

/// Copies the steps of `path`, which lists the last first, with an index for each wildcard.
fn replay(b: &mut Builder<'_>, path: &[Value], mut indices: Vec<Value>) -> Result<Value> {
    let block = b.current_block()?;
    let module = b.module_mut();
    let mut parent = None;
    for &step in path.iter().rev() {
        let (node, mut operands) = (
            module.values[step.index()],
            module.operands(step).collect::<Vec<_>>(),
        );
        operands[0] = parent.map_or(operands[0], Into::into);
        let is_wildcard = node.op == Op::DerefArrayWildcard;
        operands.extend(indices.pop_if(|_| is_wildcard).map(Operand::from));
        let op = if is_wildcard { Op::DerefArray } else { node.op };
        let node = module.make_node(op, node.flags, node.ty(), operands);
        let value = module.push_value(node);
        module.link(value, block, None);
        parent = Some(value);
    }
    parent.ok_or_else(|| error!(Unsupported, "only one of its pointers has a wildcard"))
}
