//! `finish` after a small edit, where what it must declare or report lies in code that did not change.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

/// A vertex shader that calls `inner` through `outer`, with `more` and enough other code that
/// one function is a small part of it.
fn module(more: &str) -> Result<Module> {
    let padding = "u32 %p# = iadd 1u, 1u\n";
    let padding = (0..100).map(|index| padding.replace('#', &index.to_string()));
    let text = format!(
        "entry_point Vertex, @main, \"main\"
        {more}
        decl_function void @inner() {{\nreturn\n}}
        decl_function void @outer() {{\nvoid %0 = call @inner\nreturn\n}}
        decl_function void @main() {{\n{}void %0 = call @outer\nreturn\n}}",
        String::from_iter(padding)
    );
    text.parse()
}

fn named(module: &Module, name: &str) -> Function {
    let has_name = |&function: &Function| module.name(function).is_some_and(|it| it == name);
    module.functions().find(has_name).unwrap()
}

fn edit_inner(
    module: &mut Module,
    edit: impl FnOnce(&mut Builder<'_>) -> Result<Value>,
) -> Result<()> {
    let entry = module.blocks(named(module, "inner")).next().unwrap();
    let mut b = Builder::new(module);
    b.set_position(Position::End(entry))?;
    edit(&mut b)?;
    b.finish()
}

fn harmless(b: &mut Builder<'_>) -> Result<Value> {
    let one = b.const_u32(1);
    b.alu(Op::INot, &[one])
}

#[test]
fn a_decoded_module_gets_what_its_untouched_code_needs() -> Result<()> {
    let stored = module(
        "capability Shader
        memory_model Logical, GLSL450
        decl_function void @wide() {\nf64 %x = f2f 1.0\nreturn\n}",
    )?;
    let mut module = nirpack::decode(&nirpack::encode(&stored)?)?;
    edit_inner(&mut module, harmless)?;
    assert!(has(&module, Capability::Float64));
    Ok(())
}

#[test]
fn a_stage_is_known_through_untouched_callers() -> Result<()> {
    let mut module = module("")?;
    module.infer_requirements()?;
    let derive = |b: &mut Builder<'_>| halves(b, 1).and_then(|half| b.alu(Op::Ddx, &[half]));
    assert_fails(edit_inner(&mut module, derive), "takes derivatives");
    Ok(())
}

#[test]
fn a_new_call_brings_the_variables_of_an_untouched_callee() -> Result<()> {
    let mut module = module(
        "decl_var shader_out f32 @out [location=0]
        decl_function void @write() {\nstore_deref @out, 1.0\nreturn\n}",
    )?;
    let listed = |module: &Module| module.entry_points().next().unwrap().interface.len();
    edit_inner(&mut module, harmless)?;
    assert_eq!(listed(&module), 0);
    edit_inner(&mut module, |b| b.call(named(b.module(), "write"), &[]))?;
    assert_eq!(listed(&module), 1);
    Ok(())
}

#[test]
fn losing_the_last_pointer_to_a_narrow_number_needs_its_arithmetic() -> Result<()> {
    let mut module = module(
        "decl_function void @point() {\nptr<physical_ssbo, f16> %p = deref_cast u64(0), 0, 0, 0\nreturn\n}
        decl_function void @convert() {\nf16 %0 = f2f 1.0\nreturn\n}",
    )?;
    module.infer_requirements()?;
    assert!(!has(&module, Capability::Float16));
    module.remove(all(&module, Op::DerefCast)[0])?;
    module.infer_requirements()?;
    assert!(has(&module, Capability::Float16));
    Ok(())
}
