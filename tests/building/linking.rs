//! Linking by name.

use crate::common::*;
use crate::optimizing::passes::optimize;
use nirpack::ir::*;
use nirpack::{Module, Result};

/// Parses `text`, in which `[Export f]` stands for the linkage decoration.
fn parse(text: &str) -> Module {
    let mut text = format!("memory_model Physical64, OpenCL\n{text}");
    for linkage in ["Import", "Export", "LinkOnceODR"] {
        while let Some(start) = text.find(&format!("[{linkage} ")) {
            let end = start + text[start..].find(']').unwrap();
            let name = &text[start + linkage.len() + 2..end];
            let decoration =
                format!("[decorate(LinkageAttributes, {name:?}, LinkageType.{linkage})");
            text.replace_range(start..end, &decoration);
        }
    }
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

/// A function that gives what `callee` does for its argument.
fn calling(name: &str, linkage: &str, callee: &str) -> String {
    format!(
        "decl_function u32 @{name}(u32 %x) {linkage} {{\nu32 %y = call @{callee}, %x\nreturn_value %y\n}}\n"
    )
}

fn leaf(name: &str, linkage: &str) -> String {
    format!("decl_function u32 @{name}(u32 %x) {linkage} {{\nreturn_value %x\n}}\n")
}

fn linked(module: &str, library: &str) -> Result<(Module, Vec<String>)> {
    let mut module = parse(module);
    let mut b = Builder::new(&mut module);
    let missing = b.link(&parse(library))?;
    b.finish()?;
    exported(&module);
    Ok((module, missing))
}

/// Each function's name, whether it has linkage, and its callee's name.
fn outline(module: &Module) -> Vec<String> {
    let describe = |function| {
        let linkage = module.decoration(function, Decoration::LinkageAttributes);
        let callee = module.code(function).find_map(|call| module.callee(call));
        let callee = callee.map(|callee| format!(" > {}", module.name(callee).unwrap()));
        let mark = if linkage.is_some() { "*" } else { "" };
        format!(
            "{}{mark}{}",
            module.name(function).unwrap(),
            callee.unwrap_or_default()
        )
    };
    module.functions().map(describe).collect()
}

const IMPORT: &str = "decl_function u32 @wanted(u32) [Import f]\n";

#[test]
fn only_what_is_reached_is_copied_and_none_of_it_is_exported() -> Result<()> {
    let user = IMPORT.to_owned() + &calling("user", "[Export user]", "wanted");
    let library = [
        leaf("helper", "[Export helper]"),
        leaf("unused", "[Export unused]"),
        calling("f", "[Export f]", "helper"),
    ];
    let (mut module, missing) = linked(&user, &library.concat())?;
    assert_eq!(
        outline(&module),
        ["wanted > helper", "user* > wanted", "helper"]
    );
    assert!(missing.is_empty());
    optimize(&mut module)?;
    assert_eq!(module.functions().count(), 1);
    Ok(())
}

#[test]
fn the_librarys_imports_are_resolved_by_either_module_or_stay() -> Result<()> {
    let library = "decl_function u32 @hook(u32) [Import g]\n".to_owned()
        + "decl_function u32 @unreached(u32) [Import h]\n"
        + &calling("f", "[Export f]", "hook");
    let own = leaf("own", "[Export g]");
    let cases = [
        ("", "", &["wanted > hook", "hook*"][..], &["g"][..]),
        (
            "decl_function u32 @g(u32)",
            "",
            &["wanted > g", "g*"],
            &["g"],
        ),
        (&own, "", &["wanted > own", "own*"], &[]),
        ("", &own, &["wanted > hook", "hook"], &[]),
    ];
    for (in_module, in_library, functions, names) in cases {
        let (module, missing) = linked(
            &(IMPORT.to_owned() + in_module),
            &(library.clone() + in_library),
        )?;
        assert_eq!(outline(&module), functions);
        assert_eq!(missing, names);
    }
    Ok(())
}

#[test]
fn a_variable_gets_its_initializer_and_two_imports_become_one() -> Result<()> {
    let user = IMPORT.to_owned()
        + "decl_function u32 @again(u32) [Import f]\n"
        + "decl_var global u32 @mine [Import seed]\n"
        + "decl_var global u32 @mine_again [Import seed]\n"
        + &calling("user", "", "again");
    let library = "decl_var global u32 @seed = 7u [Export seed]
        decl_function u32 @f(u32 %x) [Export f] {
            u32 %seed = load_deref @seed
            return_value %seed
        }";
    let (module, missing) = linked(&user, library)?;
    assert_eq!(outline(&module), ["wanted", "user > wanted"]);
    let [variable] = Vec::from_iter(module.variables())[..] else {
        panic!("one variable")
    };
    assert!(missing.is_empty() && module.decorations(variable).next().is_none());
    assert_eq!(
        module.const_int(module.initializer(variable).unwrap()),
        Some(7)
    );
    assert!(
        module
            .sources(all(&module, Op::LoadDeref)[0])
            .eq([variable])
    );
    Ok(())
}

#[test]
fn inline_definitions_may_repeat() -> Result<()> {
    let user = IMPORT.to_owned() + &leaf("own", "[LinkOnceODR g]");
    let library = leaf("theirs", "[LinkOnceODR g]") + &calling("f", "[Export f]", "theirs");
    assert_eq!(
        outline(&linked(&user, &library)?.0),
        ["wanted > own", "own*"]
    );
    Ok(())
}

#[test]
fn a_conflict_is_named_and_changes_nothing() {
    let with_helper = leaf("g", "[Export g]") + &calling("f", "[Export f]", "g");
    let cases = [
        (
            "",
            leaf("f", "[Export f]") + &leaf("f2", "[Export f]"),
            "\"f\" is exported twice",
        ),
        (
            &leaf("own", "[Export g]"),
            with_helper.clone(),
            "\"g\" is exported twice",
        ),
        (
            "decl_function f32 @g(u32)",
            with_helper.clone(),
            "\"g\" has another type",
        ),
        (
            "",
            "decl_var global u32 @f = 7u [Export f]".into(),
            "\"f\" has another type",
        ),
        (
            "decl_function f32 @f(u32)",
            with_helper,
            "\"f\" has two types",
        ),
    ];
    for (more, library, cause) in cases {
        let original = parse(&(IMPORT.to_owned() + more));
        let mut module = original.clone();
        assert_fails(Builder::new(&mut module).link(&parse(&library)), cause);
        assert_eq!(module, original);
    }
}
