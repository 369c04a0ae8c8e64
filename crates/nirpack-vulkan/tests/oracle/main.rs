//! What nirpack computes, as a Vulkan driver judges it. Run with `--include-ignored`.
//!
//! `ORACLE_CASES` and `ORACLE_SEED` give a longer or another run.

mod edges;
mod guide;
mod lowerings;
mod members;
#[path = "../../../../examples/optimize/passes/mod.rs"]
mod optimizer;
mod passes;
mod planted;
mod runner;
mod signatures;
#[allow(dead_code)]
#[path = "../../../../examples/two_runs.rs"]
mod two_runs;

use nirpack::Module;
use nirpack::ir::Value;
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn setting<T: std::str::FromStr>(name: &str, default: T) -> T {
    std::env::var(name).map_or(default, |text| {
        text.parse()
            .unwrap_or_else(|_| panic!("{name} must be a number"))
    })
}

fn seeded_runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(setting("ORACLE_SEED", 1)),
        max_shrink_iters: 2000,
        ..Config::default()
    })
}

fn code(module: &Module) -> Vec<Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
        .collect()
}
