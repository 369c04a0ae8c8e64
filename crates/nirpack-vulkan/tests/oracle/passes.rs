//! Runnable modules, before and after each of nirpack's passes.

use crate::{code, lowerings, optimizer, seeded_runner, setting, two_runs};
use nirpack::generate::runnable_modules;
use nirpack::ir::{Builder, Copier, OpKind, Scalar, Stage, TypeKind, Value};
use nirpack::passes::{MapEntry, Specialization};
use nirpack::{Module, Result, decode, encode, spirv, text};
use nirpack_vulkan::{Device, Inputs};
use proptest::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;

type Pass = fn(&mut Module) -> Result<()>;

const PASSES: [(&str, Pass); 10] = [
    ("fold", fold),
    ("strip", Module::strip),
    ("compact", |module| module.compact().map(drop)),
    ("Copier", copy_to_new_module),
    ("lowerings", lowerings::lower_by_hand),
    ("optimize", optimizer::optimize),
    ("two runs", lower_and_back),
    ("blob", |module| {
        decode(&encode(module)?).map(|back| *module = back)
    }),
    ("text", |module| {
        text::parse(&text::print(module)).map(|back| *module = back)
    }),
    ("SPIR-V", |module| {
        decode(&spirv::to_blob(&spirv_bytes(module)?)?).map(|back| *module = back)
    }),
];

pub fn spirv_bytes(module: &Module) -> Result<Vec<u8>> {
    Ok(spirv::export(module)?
        .into_iter()
        .flat_map(u32::to_le_bytes)
        .collect())
}

fn fold(module: &mut Module) -> Result<()> {
    let mut b = Builder::new(module);
    for value in code(b.module()) {
        if b.module().op(value).kind() == OpKind::Alu
            && let Some(constant) = b.fold(value)?
        {
            b.module_mut().replace_all_uses(value, constant)?;
            b.module_mut().remove(value)?;
        }
    }
    b.finish()
}

fn lower_and_back(module: &mut Module) -> Result<()> {
    two_runs::lower(module).unwrap();
    *module = decode(&encode(module)?)?;
    two_runs::lower_back(module).unwrap();
    Ok(())
}

fn copy_to_new_module(module: &mut Module) -> Result<()> {
    let main = module.entry_points().next().unwrap().function;
    let mut copy = Module::new();
    let mut b = Builder::new(&mut copy);
    let main = Copier::new(module)?.function(&mut b, main)?;
    b.module_mut()
        .add_entry_point("main", Stage::GLCompute, main, &[]);
    b.finish()?;
    *module = copy;
    Ok(())
}

fn spec_constants(module: &Module) -> Vec<(u32, Value)> {
    let with_id = |value| Some((module.data(value).spec_id()?, value));
    module.globals().filter_map(with_id).collect()
}

/// A value for `constant`, as `specialize` takes it and as a driver does.
fn setting_from(module: &Module, constant: Value, noise: u64) -> (Scalar, Vec<u8>) {
    let low_bytes = |word: u64, bits: u32| word.to_le_bytes()[..bits as usize / 8].to_vec();
    match module.type_kind(module.type_of(constant).unwrap()) {
        TypeKind::Int {
            bits, signed: true, ..
        } => (
            Scalar::Int((noise << (64 - bits)).cast_signed() >> (64 - bits)),
            low_bytes(noise, bits),
        ),
        TypeKind::Int { bits, .. } => (
            Scalar::Uint(noise & u64::MAX >> (64 - bits)),
            low_bytes(noise, bits),
        ),
        TypeKind::Float { bits, .. } => {
            // From 1 up to 2, in the steps of a half.
            let fraction = noise % 1024;
            let float = 1.0 + fraction as f64 / 1024.0;
            let word = match bits {
                16 => 0x3c00 | fraction,
                32 => (float as f32).to_bits().into(),
                _ => float.to_bits(),
            };
            (Scalar::Float(float), low_bytes(word, bits))
        }
        _ => (Scalar::Bool(noise % 2 == 1), low_bytes(noise % 2, 32)),
    }
}

/// Gives some constants values with `specialize`, and the inputs with which the driver does the same.
fn specialize(module: &mut Module, noise: &[Option<u64>]) -> Result<Inputs> {
    let (mut values, mut inputs) = (Vec::new(), Inputs::default());
    for ((id, constant), noise) in spec_constants(module).into_iter().zip(noise.iter().cycle()) {
        if let Some(noise) = *noise {
            let (scalar, bytes) = setting_from(module, constant, noise);
            values.push((id, scalar));
            inputs.specialization.push((id, bytes));
        }
    }
    module.specialize(&values)?;
    // Otherwise the driver would set them in both modules.
    let is_open = |id| spec_constants(module).iter().any(|&(open, _)| open == id);
    assert!(!values.iter().any(|&(id, _)| is_open(id)));
    Ok(inputs)
}

/// The bytes that the driver gets.
fn as_map(inputs: &Inputs) -> Result<Specialization> {
    let (mut entries, mut data) = (Vec::new(), Vec::new());
    for &(id, ref bytes) in &inputs.specialization {
        let (offset, size) = (data.len() as u32, bytes.len());
        entries.push(MapEntry { id, offset, size });
        data.extend(bytes);
    }
    Specialization::from_map(&entries, &data)
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn no_pass_changes_what_a_module_computes() {
    let (device, cases) = (Device::new().unwrap(), setting("ORACLE_CASES", 60));
    let word = prop_oneof![any::<u64>(), (-3..4i64).prop_map(i64::cast_unsigned)];
    let noise = prop::collection::vec(prop::option::weighted(0.8, word), 5);
    let changed = RefCell::new(BTreeMap::new());
    let outcome = seeded_runner(cases).run(&(runnable_modules(), noise), |(before, noise)| {
        let words = spirv::export(&before)?;
        let check = |name, after: &Module, inputs: &Inputs| {
            *changed.borrow_mut().entry(name).or_insert(0) +=
                u32::from(spirv::export(after)? != words);
            let outcome = device.compare_with(&before, after, inputs);
            outcome.map_err(|error| TestCaseError::fail(format!("{name}: {error}, in:\n{after}")))
        };
        let inputs = Inputs::default();
        for (name, pass) in PASSES {
            let mut after = before.clone();
            pass(&mut after).map_err(|error| TestCaseError::fail(format!("{name}: {error}")))?;
            check(name, &after, &inputs)?;
        }
        let mut after = before.clone();
        let inputs = specialize(&mut after, &noise)?;
        check("specialize", &after, &inputs)?;
        let mut after = before.clone();
        after.specialize_with(&as_map(&inputs)?)?;
        check("specialize_with", &after, &inputs)
    });
    if let Err(proptest::test_runner::TestError::Fail(reason, (before, noise))) = &outcome {
        panic!("{reason}\nwhich, with the constants {noise:?}, was:\n{before}");
    }
    outcome.unwrap();
    let changed = changed.into_inner();
    println!(
        "{cases} modules agree on {}. Each pass changed the SPIR-V of: {changed:?}",
        device.name()
    );
    for name in [
        "fold",
        "lowerings",
        "optimize",
        "specialize",
        "specialize_with",
        "strip",
        "two runs",
    ] {
        assert!(changed[name] > cases / 4, "`{name}` had too little to do");
    }
}
