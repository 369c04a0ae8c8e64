//! The test that `docs/fuzzing.md` shows.

fn my_pass(module: &mut nirpack::Module) -> nirpack::Result<()> {
    crate::optimizer::optimize(module)
}

#[test]
fn the_guide_shows_the_test_below() {
    let (_, test) = include_str!("guide.rs")
        .split_once("// From the guide:\n")
        .unwrap();
    let guide = include_str!("../../../../docs/fuzzing.md");
    assert!(guide.contains(&format!("```rust\n{test}```")));
}

// From the guide:
use nirpack::generate::runnable_modules;
use proptest::prelude::*;

#[test]
#[ignore = "needs a Vulkan driver"]
fn my_pass_keeps_what_modules_compute() {
    let device = nirpack_vulkan::Device::new().unwrap();
    let config = ProptestConfig {
        cases: 16,
        max_shrink_iters: 2000,
        rng_seed: prop::test_runner::RngSeed::Fixed(7),
        ..ProptestConfig::default()
    };
    proptest!(config, |(before in runnable_modules())| {
        let mut after = before.clone();
        my_pass(&mut after)?;
        device.compare(&before, &after)?;
    });
}
