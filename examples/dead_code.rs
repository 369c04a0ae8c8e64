//! A pass that removes dead code, with a property test over generated modules.
//!
//!     cargo run --example dead_code -- in.spv out.spv
//!     cargo test --example dead_code --features proptest

#[path = "optimize/passes/dead_code.rs"]
mod pass;

use pass::remove_dead_code;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output] = &paths[..] else {
        return Err("usage: dead_code IN.spv OUT.spv".into());
    };
    let mut module = nirpack::spirv::import(&std::fs::read(input)?)?;
    let removed = remove_dead_code(&mut module)?;
    assert_eq!(nirpack::decode(&nirpack::encode(&module)?)?, module);
    std::fs::write(
        output,
        bytemuck::cast_slice(&nirpack::spirv::export(&module)?),
    )?;
    println!("removed {removed} instructions");
    Ok(())
}

#[test]
fn a_dead_cycle_of_phis_goes_and_its_loop_stays() -> nirpack::Result<()> {
    use nirpack::ir::{Builder, Module, Op, Stage};

    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    b.entry_point("main", Stage::GLCompute, |b| {
        let (zero, ten) = (b.const_u32(0), b.const_u32(10));
        b.for_range(zero, ten, |b, index| {
            let sum = b.carry(zero)?;
            let next = b.alu(Op::IAdd, &[sum, index])?;
            b.set_next(sum, next)
        })
    })?;
    b.finish()?;
    assert_eq!(remove_dead_code(&mut module)?, 2);
    Ok(())
}

#[cfg(all(test, feature = "proptest"))]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn only_dead_code_goes_and_all_of_it(mut module in nirpack::generate::modules()) {
        use pass::code;
        let effects = |module: &nirpack::Module| -> Vec<nirpack::ir::Value> {
            code(module).filter(|&value| module.has_side_effects(value)).collect()
        };
        let before = effects(&module);
        remove_dead_code(&mut module)?;
        assert_eq!(effects(&module), before);

        let uses = nirpack::ir::Uses::new(&module);
        assert!(code(&module).all(|value| uses.is_used(value) || before.contains(&value)));
        // Encoding refuses a module that still reads a removed value.
        assert_eq!(nirpack::decode(&nirpack::encode(&module)?)?, module);
    }
}
