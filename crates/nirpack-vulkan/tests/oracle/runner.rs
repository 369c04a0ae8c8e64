//! The runner itself, and the modules that it is given.

use crate::lowerings::shader;
use crate::passes::spirv_bytes;
use crate::{code, seeded_runner, setting};
use nirpack::generate::runnable_modules;
use nirpack::ir::{Op, Stage};
use nirpack::{Module, spirv};
use nirpack_vulkan::{Device, Error, Inputs};
use proptest::prop_assert;
use std::io::Write;
use std::process::{Command, Stdio};

/// Writes specialization constant 3 to word 5 of the output.
fn writer(default: u32) -> Module {
    shader(|b, [_, output]| {
        let default = b.const_u32(default);
        let constant = b.spec_constant("", 3, default)?;
        b.deref(output).element(5).store(constant)
    })
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn the_first_word_that_differs_is_named() {
    let error = Device::new()
        .unwrap()
        .compare(&writer(1), &writer(0xabc))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "word 5 of binding 1 is 0x00000001 before the pass, and 0x00000abc after it"
    );
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn the_driver_gets_each_runs_own_specialization() {
    let (device, words) = (Device::new().unwrap(), spirv::export(&writer(1)).unwrap());
    for value in [7u32, 8, 7] {
        let specialization = vec![(9, vec![0; 2]), (3, value.to_ne_bytes().into())];
        let mut inputs = Inputs {
            specialization,
            ..Inputs::default()
        };
        let buffers = device.run(&words, &inputs).unwrap();
        inputs.buffers[1][5] = value;
        assert!(buffers == inputs.buffers);
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn what_could_crash_the_driver_is_refused() {
    let (device, good) = (Device::new().unwrap(), writer(1));
    let mut mistyped = good.clone();
    let store = code(&good)
        .into_iter()
        .find(|&value| good.op(value) == Op::StoreDeref)
        .unwrap();
    mistyped
        .set_operand(store, 1, good.sources(store).next().unwrap())
        .unwrap();
    let mut renamed = good.clone();
    let main = good.entry_points().next().unwrap();
    renamed
        .remove_entry_point("main", Stage::GLCompute)
        .unwrap();
    renamed.add_entry_point(
        "other",
        Stage::GLCompute,
        main.function,
        &Vec::from_iter(main.interface.values()),
    );
    renamed.infer_requirements().unwrap();
    for (bad, cause) in [
        (mistyped, "store_deref"),
        (renamed, "no compute shader named"),
    ] {
        let Err(Error::Invalid(message)) = device.compare(&good, &bad) else {
            panic!("it accepted:\n{bad}");
        };
        assert!(
            message.starts_with("the module after the pass") && message.contains(cause),
            "{message}"
        );
    }

    let words = spirv::export(&good).unwrap();
    for inputs in [
        Inputs {
            buffers: vec![],
            ..Inputs::default()
        },
        Inputs {
            buffers: vec![vec![0], vec![]],
            ..Inputs::default()
        },
        Inputs {
            push_constants: vec![0; 1 << 16],
            ..Inputs::default()
        },
    ] {
        assert!(matches!(
            device.run(&words, &inputs),
            Err(Error::Invalid(_))
        ));
    }
}

#[test]
fn every_float_in_the_default_buffers_is_normal() {
    for word in Inputs::default().buffers.concat() {
        assert!(f32::from_bits(word).is_normal());
        assert!(f64::from_bits(u64::from(word) << 32).is_normal());
        for half in [word, word >> 16] {
            assert!((1..31).contains(&(half >> 10 & 31)));
        }
    }
}

#[test]
#[ignore = "needs SPIRV-Tools"]
fn runnable_modules_are_valid_for_vulkan() {
    let outcome = seeded_runner(setting("ORACLE_CASES", 150)).run(&runnable_modules(), |module| {
        let bytes = spirv_bytes(&module)?;
        let mut command = Command::new("spirv-val");
        command.args(["--target-env", "vulkan1.2", "-"]);
        let child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.expect("spirv-val must be on the PATH");
        child.stdin.take().unwrap().write_all(&bytes).unwrap();
        let output = child.wait_with_output()?;
        prop_assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error:#}"));
}
