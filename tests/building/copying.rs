//! Copying functions between modules.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

fn ops(module: &Module, function: Function) -> Vec<Op> {
    module
        .code(function)
        .map(|value| module.op(value))
        .collect()
}

#[test]
fn every_function_of_every_sample_can_be_copied_into_an_empty_module() {
    for (name, source) in samples() {
        for function in source.functions() {
            let mut copy = function;
            let module = built(|b| {
                Copier::new(&source)?
                    .function(b, function)
                    .map(|new| copy = new)
            });
            let module = module.unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(
                (ops(&module, copy), module.name(copy)),
                (ops(&source, function), source.name(function))
            );
            exported(&module);
        }
    }
}

const LIBRARY: &str = r#"declare_custom "jitter", 0, 1, f32, f32
struct $Light {
    f32 power
}
decl_var private f32 @gain = 2.0
decl_function f32 @shine($Light %light) {
    f32 %power = extract %light, 0
    f32 %gain = load_deref @gain
    f32 %product = fmul %power, %gain
    f32 %noisy = custom "jitter", %product
    return_value %noisy
}
decl_function f32 @twice($Light %light) {
    f32 %once = call @shine, %light
    return_value %once
}"#;

#[test]
fn a_prototype_is_linked_and_what_is_shared_is_copied_once() -> Result<()> {
    let library: Module = LIBRARY.parse()?;
    let [shine, twice] = Vec::from_iter(library.functions())[..] else {
        panic!("two functions")
    };
    let module = built(|b| {
        let float = floats(b, 1)?;
        let light = b.struct_type("Light", &[Member::new("power", float)])?;
        let (wanted, wrong) = (
            b.prototype("twice", float, &[light])?,
            b.prototype("other", float, &[float])?,
        );
        assert_fails(
            Copier::new(&library)?.define(b, wrong, twice),
            "another signature",
        );
        let mut copier = Copier::new(&library)?;
        copier.define(b, wanted, twice)?;
        let callee = copier.function(b, shine)?;
        assert_eq!(
            b.module()
                .code(wanted)
                .find_map(|call| b.module().callee(call)),
            Some(callee)
        );
        assert_eq!(
            b.module()
                .params(callee)
                .next()
                .and_then(|param| b.module().type_of(param)),
            Some(light)
        );
        Ok(())
    })?;
    assert_eq!(
        (
            module.functions().count(),
            module.variables().count(),
            module.custom_ops().count()
        ),
        (3, 1, 1)
    );
    Ok(())
}

#[test]
fn a_kernels_function_does_not_go_into_a_shader() {
    let kernel = sample("kernel");
    let copy = |b: &mut Builder<'_>| {
        Copier::new(&kernel)?
            .function(b, kernel.functions().next().unwrap())
            .map(drop)
    };
    assert_fails(
        shader(Stage::GLCompute, copy),
        "between a kernel and a shader",
    );
}
