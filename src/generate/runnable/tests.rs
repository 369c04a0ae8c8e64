//! What can be told without a driver. `crates/nirpack-vulkan/tests` runs the modules.

use super::{OPS, Plan, Plans, floats, integers};
use crate::generate::{arbitrary_runnable, runnable_modules};
use crate::ir::{Module, Op, TypeKind, Value};
use crate::validate::{Env, validate};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

fn sample<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

fn code(module: &Module) -> impl Iterator<Item = Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
}

#[test]
fn they_are_valid_and_reach_every_exact_op_and_width() {
    let (mut ops, mut widths, mut specialized) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for module in sample(runnable_modules(), 500) {
        assert_eq!(validate(&module, Env::Vulkan), [], "{module}");
        ops.extend(
            code(&module)
                .chain(module.globals())
                .map(|value| module.op(value)),
        );
        let open = module
            .globals()
            .filter(|&value| module.is_specialized(value));
        specialized.extend(open.map(|value| module.op(value)));
        let arithmetic =
            code(&module).filter(|&value| matches!(module.op(value), Op::IAdd | Op::FMul));
        widths.extend(arithmetic.map(|value| {
            let scalar = module.components(module.type_of(value).unwrap()).0;
            let is_float = matches!(module.type_kind(scalar), TypeKind::Float { .. });
            (is_float, module.scalar_bits(scalar).unwrap())
        }));
    }
    let only_for_kernels = [
        Op::FOrd,
        Op::FUnord,
        Op::FIsFinite,
        Op::FIsNormal,
        Op::FSignBit,
    ];
    let exact = OPS
        .iter()
        .copied()
        .filter(|&op| integers::is_exact(op) || floats::is_exact(op));
    let others = [
        Op::Vec,
        Op::Extract,
        Op::Insert,
        Op::Swizzle,
        Op::CopyLogical,
        Op::DerefStruct,
        Op::DerefArray,
        Op::DerefPtrAsArray,
        Op::DerefArrayWildcard,
        Op::CopyDeref,
        Op::Phi,
        Op::BrIf,
        Op::Switch,
        Op::Switch64,
        Op::Call,
        Op::ReturnValue,
    ];
    let wanted = exact
        .filter(|op| !only_for_kernels.contains(op))
        .chain(others);
    assert_eq!(Vec::from_iter(wanted.filter(|op| !ops.contains(op))), []);
    assert!(ops.is_disjoint(&[Op::Undef, Op::Unreachable, Op::FDiv].into()));
    assert_eq!(widths.len(), 4 + 3, "{widths:?}");
    assert!(specialized.len() > 30, "{specialized:?}");
}

#[test]
fn any_bytes_give_a_valid_one() {
    let random = sample(
        prop::collection::vec(any::<u8>(), 0..2 * Plan::MAX_BYTES),
        30,
    );
    let uniform = (0..=u8::MAX)
        .step_by(5)
        .map(|byte| alloc::vec![byte; Plan::MAX_BYTES]);
    for bytes in random.chain(uniform) {
        let module = arbitrary_runnable(&mut arbitrary::Unstructured::new(&bytes)).unwrap();
        assert_eq!(validate(&module, Env::Vulkan), [], "{module}");
    }
}

#[test]
fn shrinking_ends_at_the_least_plan_that_fails() {
    let fails = |plan: &Plan| plan.steps.iter().any(|step| step[0] >= 128 && step[5] > 0);
    let mut tree = Plans.new_tree(&mut TestRunner::deterministic()).unwrap();
    assert!(fails(&tree.current()));
    while if fails(&tree.current()) {
        tree.simplify()
    } else {
        tree.complicate()
    } {}
    let Plan { setup, steps } = tree.current();
    assert!(setup.iter().all(|&byte| byte == 0));
    let [[128..=170, 0, 0, 0, 0, 1, rest @ ..]] = &steps[..] else {
        panic!("{steps:?}");
    };
    assert!(rest.iter().all(|&byte| byte == 0));
}
