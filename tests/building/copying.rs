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

/// Gives the first function of `user` the body of the first of `library`.
fn linked(mut user: Module, library: &Module) -> Result<Module> {
    let [prototype, function] = [&user, library].map(|module| module.functions().next().unwrap());
    let mut b = Builder::new(&mut user);
    Copier::new(library)?.define(&mut b, prototype, function)?;
    b.finish()?;
    Ok(user)
}

#[test]
fn modules_that_spirv_link_refuses_are_refused() -> Result<()> {
    let (user, library) = (case("link_user_1.5"), case("link_library_1.5"));
    assert_eq!(
        all(&exported(&linked(user.clone(), &library)?), Op::IAdd).len(),
        1
    );
    assert_fails(
        linked(case("link_user_1.0"), &library),
        "from SPIR-V 1.5 to 1.0",
    );
    assert_fails(
        linked(user, &case("link_library_vulkan_model")),
        "from the memory model Vulkan to GLSL450",
    );
    let kernel = |bits: u32, body: &str| -> Result<Module> {
        format!("memory_model Physical{bits}, OpenCL\ndecl_function void @f() {body}").parse()
    };
    assert_fails(
        linked(kernel(64, "")?, &kernel(32, "{\nreturn\n}")?),
        "from the addressing model Physical32 to Physical64",
    );

    let mut older = library;
    older.set_version(1, 0)?;
    exported(&linked(case("link_user_1.0"), &older)?);
    Ok(())
}

#[test]
fn finish_refuses_a_version_or_a_model_that_old_code_cannot_have() -> Result<()> {
    // A library that states no memory model agrees with any module.
    let library = |head: &str| -> Result<Module> {
        format!("{head}\ndecl_function u32 @f(u32 %x) {{\nreturn_value %x\n}}").parse()
    };
    assert_fails(
        linked(case("link_user_1.0"), &library("spirv 1.5")?),
        "BufferBlock exists only up to SPIR-V 1.3",
    );
    assert_fails(
        linked(
            case("link_user_1.5"),
            &library("capability VulkanMemoryModel")?,
        ),
        "has no decoration Coherent",
    );
    Ok(())
}

#[test]
fn a_symbol_has_one_type_and_one_set_of_decorations() -> Result<()> {
    let module = |members: &str, more: &str, linkage: &str, body: &str| -> Result<Module> {
        format!(
            "struct $S {{ {members} }}
            decl_function void @f($S) [decorate(LinkageAttributes, \"f\", LinkageType.{linkage}){more}] {body}"
        )
        .parse()
    };
    let link = |members, more| {
        let user = module("f32, u32, f32 [offset=8]", "", "Import", "")?;
        linked(user, &module(members, more, "Export", "{\nreturn\n}")?)
    };
    link("f32 other, u32 names, f32 [offset=8]", "")?;
    assert_fails(link("f32, u32, u32 [offset=8]", ""), "another signature");
    assert_fails(link("f32, u32, f32 [offset=12]", ""), "another signature");
    assert_fails(
        link("f32, u32, f32 [offset=8]", ", relaxed"),
        "the symbol \"f\" has other decorations",
    );
    Ok(())
}

#[test]
fn a_body_brings_the_decorations_of_its_parameters() -> Result<()> {
    let function = |rest: &str| -> Result<Module> {
        format!(
            "memory_model Physical64, OpenCL\ndecl_function void @f(ptr<function, u32> %p{rest}"
        )
        .parse()
    };
    let library =
        function(" [decorate(FuncParamAttr, FunctionParameterAttribute.ByVal)]) {\nreturn\n}")?;
    let module = linked(function(")")?, &library)?;
    let param = module
        .params(module.functions().next().unwrap())
        .next()
        .unwrap();
    let attribute = module.decoration(param, Decoration::FuncParamAttr).unwrap();
    assert_eq!(attribute.get(0), Some(ParamAttribute::ByVal.into()));
    Ok(())
}
