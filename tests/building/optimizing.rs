//! The passes of `examples/optimize`.

#[path = "../../examples/optimize/passes/mod.rs"]
pub mod passes;

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

fn optimized(mut module: Module) -> Module {
    passes::optimize(&mut module).unwrap();
    exported(&module)
}

#[test]
fn samples_keep_no_call_of_a_function_with_a_body() {
    let files = [
        "tests/cases/building/sampled_call.spv",
        "examples/vulkan/calls.spv",
    ];
    let more = files.map(|path| {
        (
            path.into(),
            nirpack::spirv::import(&std::fs::read(path).unwrap()).unwrap(),
        )
    });
    for (name, module) in samples().into_iter().chain(more) {
        let module = optimized(module);
        let mut callees = code(&module)
            .into_iter()
            .filter_map(|call| module.callee(call));
        assert!(
            callees.all(|callee| module.blocks(callee).next().is_none()),
            "{name}"
        );
    }
}

#[test]
fn arguments_keep_their_order_and_variables_become_values() -> Result<()> {
    let module = optimized(built(|b| {
        let float = floats(b, 1)?;
        let (input, output) = (b.input("", float, 0)?, b.output("", float, 0)?);
        let less = b.function("less", float, &[float; 2], |b, params| {
            let kept = b.local("", float)?;
            b.store(kept, params[0])?;
            let first = b.load(kept)?;
            b.alu(Op::FMul, params)?;
            b.alu(Op::FSub, &[first, params[1]])
                .and_then(|result| b.return_value(result))
        })?;
        b.entry_point("main", Stage::Fragment, |b| {
            let arguments = [b.load(input)?, halves(b, 1)?];
            b.call(less, &arguments)
                .and_then(|result| b.store(output, result))
        })
        .map(drop)
    })?);
    let code: Vec<Op> = code(&module)
        .into_iter()
        .map(|value| module.op(value))
        .filter(|&op| op != Op::Br)
        .collect();
    assert_eq!(code, [Op::LoadDeref, Op::FSub, Op::StoreDeref, Op::Return]);
    assert!(
        module
            .sources(all(&module, Op::FSub)[0])
            .map(|source| module.op(source))
            .eq([Op::LoadDeref, Op::Const])
    );
    Ok(())
}

#[test]
fn a_variable_that_only_carries_a_phi_around_its_loop_is_promoted() {
    let module = optimized(case("phi_names_itself"));
    let phi = all(&module, Op::Phi)[0];
    assert_eq!(module.sources(phi).nth(1), Some(phi));
}

#[test]
fn new_phis_keep_their_precision() {
    let module = optimized(case("precision"));
    let is_float = |&phi: &Value| {
        matches!(
            module.type_kind(module.type_of(phi).unwrap()),
            TypeKind::Float { .. }
        )
    };
    let phis = all(&module, Op::Phi).into_iter().filter(is_float);
    let relaxed = |value| module.has_flag(value, Flag::RelaxedPrecision);
    assert_eq!(Vec::from_iter(phis.map(relaxed)), [true; 3]);
    assert!(!relaxed(all(&module, Op::FDiv)[0]));
}

#[test]
fn parameters_and_calls_stay_non_uniform() -> Result<()> {
    for on_call in [false, true] {
        let module = optimized(built(|b| {
            let uint = b.uint_type(32)?;
            let (input, output) = (b.input("", uint, 0)?, b.output("", uint, 0)?);
            let same = b.function("same", uint, &[uint], |b, params| {
                b.module_mut()
                    .set_flag(params[0], Flag::NonUniform, !on_call);
                b.return_value(params[0])
            })?;
            b.entry_point("main", Stage::Vertex, |b| {
                let argument = b.load(input)?;
                let call = b.call(same, &[argument])?;
                b.module_mut().set_flag(call, Flag::NonUniform, on_call);
                b.store(output, call)
            })
            .map(drop)
        })?);
        let stored = module
            .sources(all(&module, Op::StoreDeref)[0])
            .nth(1)
            .unwrap();
        assert!(module.has_flag(stored, Flag::NonUniform));
    }
    Ok(())
}
