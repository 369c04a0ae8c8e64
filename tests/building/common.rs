use nirpack::ir::{Builder, Capability, Op, Stage, Type, Value};
use nirpack::validate::{Env, validate};
use nirpack::{Module, Result};
use std::path::Path;

pub fn built(make: impl FnOnce(&mut Builder<'_>) -> Result<()>) -> Result<Module> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    make(&mut b)?;
    b.finish()?;
    Ok(module)
}

pub fn shader(stage: Stage, body: impl FnOnce(&mut Builder<'_>) -> Result<()>) -> Result<Module> {
    built(|b| b.entry_point("main", stage, body).map(drop))
}

/// Checks that `module` is valid and survives the blob and the text. Gives it as SPIR-V has it.
/// With `NIRPACK_TEST_SPIRV` set to a folder, the SPIR-V is also written there for `spirv-val`.
#[track_caller]
pub fn exported(module: &Module) -> Module {
    assert_eq!(
        &nirpack::decode(&nirpack::encode(module).unwrap()).unwrap(),
        module
    );
    assert_eq!(
        &nirpack::text::parse(&nirpack::text::print(module)).unwrap(),
        module
    );
    let words = nirpack::spirv::export(module).unwrap();
    let bytes: &[u8] = bytemuck::cast_slice(&words);
    if let Some(folder) = std::env::var_os("NIRPACK_TEST_SPIRV") {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let name = format!("{test}-{:08x}.spv", crc32fast::hash(bytes));
        std::fs::write(Path::new(&folder).join(name), bytes).unwrap();
    }
    let back = nirpack::spirv::import(bytes).unwrap();
    for module in [module, &back] {
        let findings = validate(module, Env::Universal);
        assert!(findings.is_empty(), "{}", findings[0]);
    }
    back
}

pub fn code(module: &Module) -> Vec<Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
        .collect()
}

pub fn all(module: &Module, op: Op) -> Vec<Value> {
    code(module)
        .into_iter()
        .filter(|&value| module.op(value) == op)
        .collect()
}

pub fn has(module: &Module, capability: Capability) -> bool {
    module.capabilities().any(|declared| declared == capability)
}

/// A 32-bit float, or a vector of them.
pub fn floats(b: &mut Builder<'_>, count: u32) -> Result<Type> {
    let float = b.float_type(32)?;
    if count == 1 {
        Ok(float)
    } else {
        b.vector_type(float, count)
    }
}

pub fn halves(b: &mut Builder<'_>, count: u32) -> Result<Value> {
    let ty = floats(b, count)?;
    b.const_float(ty, 0.5)
}

pub fn sample(name: &str) -> Module {
    nirpack::spirv::import(&std::fs::read(format!("samples/{name}.spv")).unwrap()).unwrap()
}

#[track_caller]
pub fn assert_fails<T: std::fmt::Debug>(outcome: Result<T>, cause: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(
        message.contains(cause),
        "{message:?} does not say {cause:?}"
    );
}

pub fn case(name: &str) -> Module {
    std::fs::read_to_string(format!("tests/cases/building/{name}.nir"))
        .unwrap()
        .parse()
        .unwrap()
}

pub fn samples() -> Vec<(String, Module)> {
    let paths = std::fs::read_dir("samples")
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = paths
        .filter_map(|name| Some(name.to_str()?.strip_suffix(".spv")?.into()))
        .collect();
    names.sort();
    names
        .into_iter()
        .map(|name| (name.clone(), sample(&name)))
        .collect()
}
