//! Structured helpers, jumps and calls. A small interpreter says what the code computes.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};
use std::collections::HashMap;

/// Runs the first function, which maps one unsigned integer to another.
fn run(module: &Module, argument: u64) -> u64 {
    let function = module.functions().next().unwrap();
    let mut known: HashMap<Value, u64> = module.params(function).zip([argument]).collect();
    let (mut previous, mut block) = (None, module.blocks(function).next().unwrap());
    loop {
        let on_entry = known.clone();
        for value in module.insts(block) {
            let from = if module.op(value) == Op::Phi {
                &on_entry
            } else {
                &known
            };
            let get = |value| module.const_int(value).unwrap_or_else(|| from[&value]);
            let source = |index| get(module.sources(value).nth(index).unwrap());
            let target = |index| module.successors(block).nth(index).unwrap();
            let result = match module.op(value) {
                Op::Phi => get(module
                    .phi_sources(value)
                    .find(|&(from, _)| Some(from) == previous)
                    .unwrap()
                    .1),
                Op::IAdd => source(0) + source(1),
                Op::UGe => (source(0) >= source(1)).into(),
                Op::ReturnValue => return source(0),
                jump => {
                    let case = || {
                        module
                            .switch_cases(value)
                            .find(|&(case, _)| case == source(0))
                    };
                    let next = match jump {
                        Op::BrIf => target(usize::from(source(0) == 0)),
                        _ => case().map_or(target(0), |(_, block)| block),
                    };
                    (previous, block) = (Some(block), next);
                    break;
                }
            };
            known.insert(value, result);
        }
    }
}

fn unary(body: impl FnOnce(&mut Builder<'_>, Value) -> Result<()>) -> Result<Module> {
    built(|b| {
        let uint = b.uint_type(32)?;
        b.function("f", uint, &[uint], |b, params| body(b, params[0]))
            .map(drop)
    })
}

fn at_least(b: &mut Builder<'_>, value: Value, bound: u32) -> Result<Value> {
    let bound = b.const_u32(bound);
    b.alu(Op::UGe, &[value, bound])
}

/// The sum of the numbers below `end`, each capped at 3, stopping before 6.
fn capped_sum(b: &mut Builder<'_>, end: Value) -> Result<()> {
    let zero = b.const_u32(0);
    let sum = b.for_range(zero, end, |b, index| {
        let sum = b.carry(zero)?;
        let is_far = at_least(b, index, 6)?;
        b.if_then(is_far, |b| b.break_loop())?;
        let is_large = at_least(b, index, 3)?;
        let term = b.if_else_value(is_large, |b| Ok(b.const_u32(3)), |_| Ok(index))?;
        let next = b.alu(Op::IAdd, &[sum, term])?;
        b.set_next(sum, next)?;
        Ok(sum)
    })?;
    b.return_value(sum)
}

#[test]
fn loops_carry_values_and_break() -> Result<()> {
    let module = exported(&unary(capped_sum)?);
    assert_eq!([0, 3, 5, 100].map(|end| run(&module, end)), [0, 3, 9, 12]);
    Ok(())
}

#[test]
fn a_switch_continues_breaks_and_returns() -> Result<()> {
    let module = unary(|b, start| {
        let end = b.const_u32(9);
        b.for_range(start, end, |b, index| {
            b.switch(index, &[1, 2, 4], |b, case| match case {
                Some(4) => b.break_loop(),
                Some(_) => b.continue_loop(),
                None => Ok(()),
            })?;
            b.return_value(index)
        })?;
        b.return_value(end)
    })?;
    let module = exported(&module);
    assert_eq!([0, 1, 4, 5].map(|start| run(&module, start)), [0, 3, 9, 5]);
    Ok(())
}

#[test]
fn arms_that_all_return_leave_an_unreachable_merge() -> Result<()> {
    let module = unary(|b, x| {
        let (is_large, seven) = (at_least(b, x, 7)?, b.const_u32(7));
        b.if_else(is_large, |b| b.return_value(seven), |b| b.return_value(x))
    })?;
    assert_eq!(all(&module, Op::Unreachable).len(), 1);
    assert_eq!([2, 20].map(|x| run(&exported(&module), x)), [2, 7]);
    Ok(())
}

/// A loop of one block, which is its own continue target.
fn one_block_loop(b: &mut Builder<'_>, step: Value) -> Result<()> {
    let (entry, body, after) = (b.current_block()?, b.block()?, b.block()?);
    b.br(body)?;
    b.set_position(Position::End(body))?;
    let uint = b.uint_type(32)?;
    let total = b.phi(uint, &[])?;
    let next = b.alu(Op::IAdd, &[total, step])?;
    b.module_mut()
        .set_phi_sources(total, &[(entry, step), (body, next)])?;
    b.module_mut()
        .set_loop_merge(body, after, body, LoopControl::DontUnroll, &[])?;
    let is_done = at_least(b, next, 10)?;
    b.br_if(is_done, after, body)?;
    b.set_position(Position::End(after))?;
    b.return_value(next)
}

#[test]
fn a_split_or_a_new_construct_anywhere_keeps_the_meaning() -> Result<()> {
    for mut original in [unary(capped_sum)?, unary(one_block_loop)?] {
        original.compact()?;
        for value in code(&original)
            .into_iter()
            .filter(|&value| original.op(value) != Op::Phi)
        {
            let mut split = original.clone();
            let tail = split.split_block(value)?;
            assert_eq!(split.insts(tail).next(), Some(value));

            let mut grown = original.clone();
            let mut b = Builder::new(&mut grown);
            b.set_position(Position::Before(value))?;
            let (zero, two) = (b.const_u32(0), b.const_u32(2));
            let yes = at_least(&mut b, two, 1)?;
            b.if_then(yes, |_| Ok(()))?;
            b.for_range(zero, two, |_, _| Ok(()))?;
            b.finish()?;
            for changed in [split, grown] {
                assert_eq!(run(&exported(&changed), 4), run(&original, 4));
            }
        }
    }
    Ok(())
}

#[test]
fn switch_cases_take_the_selectors_width() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        [b.int_type(16)?, b.int_type(64)?]
            .into_iter()
            .try_for_each(|ty| {
                let selector = b.const_int(ty, 0)?;
                b.switch(selector, &[-1], |_, _| Ok(()))
            })
    })?;
    let module = exported(&module);
    let cases: Vec<u64> = code(&module)
        .into_iter()
        .flat_map(|jump| module.switch_cases(jump))
        .map(|(case, _)| case)
        .collect();
    assert_eq!(cases, [0xffff, u64::MAX]);
    Ok(())
}

#[test]
fn locals_go_to_the_top_and_locations_follow_the_builder() -> Result<()> {
    let module = shader(Stage::Fragment, |b| {
        let (float, half, yes) = (floats(b, 1)?, halves(b, 1)?, b.const_bool(true));
        let file = b.module_mut().add_string("a.shader");
        b.set_location(Some(Location::new(file, 3, 1)))?;
        let first = b.local("first", float)?;
        b.module_mut().set_initializer(first, Some(half))?;
        b.if_then(yes, |b| {
            b.set_location(Some(Location::new(file, 4, 1)))?;
            let second = b.local("second", float)?;
            b.copy(second, first)?;
            b.jump(Op::Terminate, &[])
        })
    })?;
    let module = exported(&module);
    let describe = |&value| {
        (
            module.name(value).unwrap().into_owned(),
            module.location(value).unwrap().line,
        )
    };
    assert_eq!(
        code(&module)[..2].iter().map(describe).collect::<Vec<_>>(),
        [("first".into(), 3), ("second".into(), 4)]
    );
    Ok(())
}
