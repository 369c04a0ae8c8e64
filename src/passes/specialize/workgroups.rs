//! Keeps each entry point with its work-group size while specialization changes that size.
//!
//! A `WorkgroupSize` constant overrides `LocalSize`, but tools read either, and among several
//! constants only equal numbers show whose each is. So owners are found by the numbers before the
//! change, and their `LocalSize` follows.

use crate::analysis::workgroup::{DefaultSize, overriding};
use crate::error::{Result, bail};
use crate::evaluate::{Amount, Evaluator};
use crate::ir::{ExecutionMode, Module, Op, Operand, Operands, Scalar, Value};
use alloc::vec::Vec;
use core::array;
use hashbrown::{HashMap, HashSet};

/// `after` is `before` with the constants in `fixed` made plain.
pub(super) fn settle(before: &Module, after: &mut Module, fixed: &HashSet<Value>) -> Result<()> {
    check_positive(before, after)?;
    for (index, size) in new_local_sizes(before, after, fixed)? {
        let node = after.directives[index];
        let head = after.operands_of(&node).take(2);
        let operands: Vec<Operand> = head.chain(size.map(Operand::from)).collect();
        after.directives[index] = after.make_node(node.op, node.flags, None, operands);
    }
    Ok(())
}

/// Each `LocalSize` and `LocalSizeId`, by its index among the directives.
fn local_sizes(module: &Module) -> impl Iterator<Item = (usize, Operands<'_>)> {
    let modes = module.directives.iter().enumerate();
    modes.filter_map(|(index, node)| {
        let operands = module.operands_of(node);
        let mode = ExecutionMode::from_number(operands.literal(1)?);
        let is_size = matches!(mode, ExecutionMode::LocalSize | ExecutionMode::LocalSizeId);
        (node.op == Op::ExecutionMode && is_size).then_some((index, operands))
    })
}

fn check_positive(before: &Module, after: &Module) -> Result<()> {
    let stated = local_sizes(before).flat_map(|(_, mode)| mode.values());
    let built_in = (before.workgroup_size_constants())
        .flat_map(|size| [&[0][..], &[1], &[2]].map(|axis| (size, axis)));
    let (old, new) = (Evaluator::new(before), Evaluator::new(after));
    for (value, path) in stated.map(|extent| (extent, &[][..])).chain(built_in) {
        let extent = match new.scalar(value, path) {
            Some(Scalar::Int(extent @ ..=0)) => extent,
            Some(Scalar::Uint(0)) => 0,
            _ => continue,
        };
        if old.scalar(value, path).is_none() {
            bail!(Invalid, "a work-group size would be {extent}");
        }
    }
    Ok(())
}

/// What became of the constants that had the same defaults.
#[derive(Clone, Copy)]
struct Change {
    /// Their defaults now; `None` if those differ.
    size: Option<DefaultSize>,
    is_touched: bool,
}

fn new_local_sizes(
    before: &Module,
    after: &Module,
    fixed: &HashSet<Value>,
) -> Result<Vec<(usize, [u32; 3])>> {
    let (old, new) = (
        Evaluator::with_defaults(before),
        Evaluator::with_defaults(after),
    );
    let (mut changes, mut new_sizes) = (HashMap::new(), HashMap::new());
    for constant in before.workgroup_size_constants() {
        let [was, is]: [DefaultSize; 2] =
            [(before, &old), (after, &new)].map(|(module, defaults)| {
                array::from_fn(|axis| Amount::of(module, defaults, constant, axis as u32).value)
            });
        let change = changes.entry(was).or_insert(Change {
            size: Some(is),
            is_touched: false,
        });
        change.size.take_if(|size| *size != is);
        change.is_touched |= was != is || fixed.contains(&constant);
        new_sizes.insert(is, is);
    }
    let mut rewritten = Vec::new();
    for (index, mode) in local_sizes(before) {
        let extents = mode.from(2);
        let stated: [Amount; 3] = array::from_fn(|axis| Amount::of_argument(&old, &extents, axis));
        let stated_size = Some(stated.map(|extent| extent.value));
        let Some(change) = overriding(&changes, stated_size).filter(|change| change.is_touched)
        else {
            continue;
        };
        if let Some(literals) = change
            .size
            .and_then(as_literals)
            .filter(|_| extents.literal(0).is_some())
        {
            rewritten.push((index, literals));
            continue;
        }
        // Extents that are specialization constants have followed by themselves.
        let seeming = overriding(&new_sizes, stated_size).copied();
        if seeming.is_some()
            && seeming != change.size
            && !stated.iter().any(|extent| extent.is_specialized)
        {
            let owner = mode.handle(0).map(|function| before.describe(function));
            bail!(
                Invalid,
                "the module has several WorkgroupSize constants, and would no longer show which is that of {}",
                owner.unwrap_or_default()
            );
        }
    }
    Ok(rewritten)
}

fn as_literals(size: DefaultSize) -> Option<[u32; 3]> {
    let [x, y, z] = size.map(|extent| u32::try_from(extent?).ok().filter(|&extent| extent > 0));
    Some([x?, y?, z?])
}
