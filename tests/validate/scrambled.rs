//! The samples, with operands pointed elsewhere at random.

use crate::{code, files, sample};
use nirpack::Module;
use nirpack::ir::{Op, Operand, Value};
use nirpack::validate::{Env, validate};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::collections::BTreeSet;

/// Points one operand of `user` at something else of its kind.
fn scramble(module: &mut Module, user: Value, mut pick: impl FnMut(usize) -> usize) {
    let function = module.function_of(module.block_of(user).unwrap());
    let index = pick(module.operands(user).len().max(1));
    let others: Vec<Operand> = match module.operands(user).get(index) {
        Some(Operand::Value(_)) => module
            .globals()
            .chain(module.code(function))
            .map(Operand::from)
            .collect(),
        Some(Operand::Block(_)) => module.blocks(function).map(Operand::from).collect(),
        Some(Operand::Function(_)) => module.functions().map(Operand::from).collect(),
        Some(Operand::Literal(_)) if module.op(user) != Op::Custom => {
            [0, 1, 3, 64, u32::MAX].map(Operand::from).to_vec()
        }
        _ => return,
    };
    // An edit that is refused leaves the module as it was, which serves as well.
    let _ = module.set_operand(user, index, others[pick(others.len())]);
}

#[test]
fn scrambled_samples_get_findings_that_point_into_them() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut seen = BTreeSet::new();
    for path in files("samples", "spv") {
        let mut module = sample(&path);
        let insts = code(&module);
        for env in [Env::Universal, Env::Vulkan, Env::OpenCl].repeat(8) {
            let mut pick = |count: usize| random.next_u32() as usize % count;
            for _ in 0..1 + insts.len() / 50 {
                scramble(&mut module, insts[pick(insts.len())], &mut pick);
            }
            for finding in validate(&module, env) {
                let home = finding.value().and_then(|value| module.block_of(value));
                assert!(
                    home.is_none_or(|block| finding.function() == Some(module.function_of(block))),
                    "{finding}"
                );
                seen.insert(finding.rule());
            }
        }
    }
    assert!(seen.len() > 30, "{seen:?}");
}
