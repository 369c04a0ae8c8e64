//! Adding and removing parameters.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

/// A function that calls itself, and a caller of it.
fn recursive(params: &str, own_arguments: &str, arguments: &str) -> Result<Module> {
    let mut module: Module = format!(
        "decl_function u32 @inner({params}) {{
            u32 %again = call @inner{own_arguments}
            return_value %again
        }}
        decl_function u32 @outer(u32 %n) {{
            u32 %result = call @inner{arguments}
            return_value %result
        }}"
    )
    .parse()?;
    module.infer_requirements()?;
    Ok(module)
}

#[test]
fn calls_and_the_type_follow_the_parameters() -> Result<()> {
    let mut module = recursive("u32 %a, f32 %b", ", %a, %b", ", %n, 1.0")?;
    let inner = module.functions().next().unwrap();
    let [a, kept] = Vec::from_iter(module.params(inner))[..] else {
        panic!("two parameters")
    };
    let mut b = Builder::new(&mut module);
    let uint = b.uint_type(32)?;
    let added = b.add_param(inner, "c", uint, |b, _| {
        let caller = b.module().function_of(b.current_block()?);
        Ok(b.module().params(caller).next_back().unwrap())
    })?;
    b.remove_param(a)?;
    assert_fails(b.remove_param(a), "was removed");
    b.finish()?;
    assert!(module.params(inner).eq([kept, added]));
    assert_eq!(
        module,
        recursive("f32 %b, u32 %c", ", %b, %c", ", 1.0, %n")?
    );
    exported(&module);

    let copy = module.clone_function(inner)?;
    assert_eq!(module.params(copy).len(), 2);
    let mut b = Builder::new(&mut module);
    b.remove_param(kept)?;
    b.remove_param(added)?;
    b.finish()?;
    assert_eq!(exported(&module).params(inner).len(), 0);
    Ok(())
}

#[test]
fn a_failed_argument_changes_nothing() -> Result<()> {
    let original = recursive("u32 %a", ", %a", ", %n")?;
    let mut module = original.clone();
    let inner = module.functions().next().unwrap();
    let a = module.params(inner).next().unwrap();
    let mut b = Builder::new(&mut module);
    let uint = b.uint_type(32)?;
    assert_fails(
        b.add_param(inner, "", uint, |_, _| Ok(a)),
        "belongs to another function",
    );
    assert_fails(b.remove_param(code(b.module())[0]), "is not a parameter");
    b.finish()?;
    assert_eq!(module, original);
    Ok(())
}

#[test]
fn finish_reports_what_a_new_signature_breaks() -> Result<()> {
    let add = |mut module: Module| {
        let function = module.functions().next().unwrap();
        let mut b = Builder::new(&mut module);
        let uint = b.uint_type(32)?;
        b.add_param(function, "", uint, |b, _| Ok(b.const_f32(1.0)))?;
        b.finish()
    };
    assert_fails(
        add(recursive("", "", "")?),
        "argument 0 must be u32, not f32",
    );
    assert_fails(
        add(shader(Stage::Vertex, |_| Ok(()))?),
        "only a kernel takes parameters",
    );

    let mut module = recursive("u32 %a", ", %a", ", %n")?;
    let n = module.params(module.functions().last().unwrap()).next();
    let mut b = Builder::new(&mut module);
    b.remove_param(n.unwrap())?;
    assert_fails(b.finish(), "was removed");
    Ok(())
}

#[test]
fn a_function_that_a_pointer_names_keeps_its_parameters() -> Result<()> {
    let mut module: Module = "decl_function void @target(u32 %a) {\nreturn\n}
        decl_function void @f() {
            u32 %size = get_kernel_work_group_size @target, 0u, 0u, 0u
            return
        }"
    .parse()?;
    let param = module.params(module.functions().next().unwrap()).next();
    assert_fails(
        Builder::new(&mut module).remove_param(param.unwrap()),
        "a `get_kernel_work_group_size` names it",
    );
    Ok(())
}
