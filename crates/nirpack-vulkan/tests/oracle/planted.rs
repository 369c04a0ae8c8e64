//! Passes with a planted bug. Each leaves its module valid, so only running it can show the bug.

use crate::{code, seeded_runner};
use nirpack::generate::runnable_modules;
use nirpack::ir::{Mode, Op, Operand, Value};
use nirpack::{Module, Result};
use nirpack_vulkan::{Device, Error};
use proptest::test_runner::TestError;
use std::cell::Cell;
use std::collections::HashMap;

const MAX_CASES: u32 = 300;
const INSTRUCTION_LIMIT: usize = 20;

fn assert_caught(pass: fn(&mut Module) -> Result<()>) {
    let device = Device::new().unwrap();
    let (tried, is_caught) = (Cell::new(0), Cell::new(false));
    let compare = |before: &Module| {
        let mut after = before.clone();
        pass(&mut after).unwrap();
        device.compare(before, &after)
    };
    let outcome = seeded_runner(MAX_CASES).run(&runnable_modules(), |before| {
        tried.set(tried.get() + u32::from(!is_caught.get()));
        Ok(compare(&before).inspect_err(|_| is_caught.set(true))?)
    });
    let Err(TestError::Fail(_, smallest)) = outcome else {
        panic!("{MAX_CASES} modules did not show the bug");
    };
    let error = compare(&smallest).unwrap_err();
    assert!(matches!(error, Error::Differs { .. }), "{error}");
    let count = code(&smallest).len();
    println!(
        "caught by case {}, and shrunk to {count} instructions: {error}",
        tried.get()
    );
    assert!(count < INSTRUCTION_LIMIT, "{smallest}");
}

fn with_op(module: &Module, op: Op) -> Vec<Value> {
    let mut values = code(module);
    values.retain(|&value| module.op(value) == op);
    values
}

fn first_source(module: &Module, value: Value) -> Value {
    module.sources(value).next().unwrap()
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_swapped_subtraction_is_caught() {
    assert_caught(|module| {
        for subtraction in with_op(module, Op::ISub) {
            let sources = Vec::from_iter(module.sources(subtraction));
            module.set_operand(subtraction, 0, sources[1])?;
            module.set_operand(subtraction, 1, sources[0])?;
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_wrong_lane_is_caught() {
    assert_caught(|module| {
        for swizzle in with_op(module, Op::Swizzle) {
            // The two sources are equally long, so the neighbouring lane exists.
            let last = module.operands(swizzle).count() - 1;
            let lane = module.operands(swizzle).literal(last).unwrap();
            module.set_operand(swizzle, last, Operand::Literal(lane ^ 1))?;
        }
        Ok(())
    });
}

/// Puts the input's matrix, and the members after it, 32 bytes too late.
#[test]
#[ignore = "needs a Vulkan driver"]
fn a_wrong_offset_is_caught() {
    assert_caught(|module| {
        let is_input = |&variable: &Value| module.data(variable).binding() == Some(0);
        let block = module
            .variable_type(module.variables().find(is_input).unwrap())
            .unwrap();
        let mut members = (0..).take_while(|&member| module.member_type(block, member).is_some());
        let is_matrix = |&member: &u32| module.data((block, member)).matrix_stride().is_some();
        let (count, matrix) = (
            members.clone().count() as u32,
            members.find(is_matrix).unwrap(),
        );
        for member in matrix..count {
            let data = module.data((block, member));
            module.set_data(
                (block, member),
                data.with_offset(data.offset().unwrap() + 32),
            );
        }
        Ok(())
    });
}

/// Takes a store to a local for dead without looking for loads.
#[test]
#[ignore = "needs a Vulkan driver"]
fn a_dropped_store_is_caught() {
    assert_caught(|module| {
        let is_local =
            |&store: &Value| module.mode(first_source(module, store)) == Some(Mode::Function);
        let last = with_op(module, Op::StoreDeref).into_iter().rfind(is_local);
        last.map_or(Ok(()), |store| module.remove(store))
    });
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn merging_loads_across_a_store_is_caught() {
    assert_caught(|module| {
        let mut earlier = HashMap::new();
        for load in with_op(module, Op::LoadDeref) {
            let place = (module.block_of(load), first_source(module, load));
            let first = *earlier.entry(place).or_insert(load);
            if first != load {
                module.replace_all_uses(load, first)?;
                module.remove(load)?;
            }
        }
        Ok(())
    });
}
