use super::json::{self, Grammar};
use super::{Files, render, render_from};
use serde_json::json;

/// The files for a core grammar that Khronos changed in this way.
fn render_with(change: impl Fn(&mut Grammar)) -> anyhow::Result<Files> {
    render_from(|name| {
        let mut grammar = json::load(name)?;
        if name == "spirv.core" {
            change(&mut grammar);
        }
        Ok(grammar)
    })
}

fn capabilities(core: &mut Grammar) -> &mut Vec<json::Enumerant> {
    let kind = core
        .operand_kinds
        .iter_mut()
        .find(|kind| kind.kind == "Capability");
    &mut kind.unwrap().enumerants
}

#[test]
fn the_generated_files_are_fresh() {
    for (path, fresh) in render().unwrap() {
        let stored = std::fs::read_to_string(crate::root().join(path)).unwrap();
        assert!(
            stored == fresh,
            "{path} is stale: run `cargo xtask grammar`"
        );
    }
}

#[test]
fn a_newer_grammar_only_adds() {
    let newer = render_with(|core| {
        core.instructions.reverse();
        core.instructions
            .iter_mut()
            .for_each(|inst| inst.opname += "Renamed");
        capabilities(core)
            .iter_mut()
            .for_each(|item| item.enumerant += "Renamed");
        let op = json!({ "opname": "OpNovel", "opcode": 9 });
        core.instructions
            .insert(0, serde_json::from_value(op).unwrap());
        let capability = json!({ "enumerant": "Novel", "value": 16 });
        capabilities(core).insert(0, serde_json::from_value(capability).unwrap());
    })
    .unwrap();
    let all: String = newer.iter().map(|(_, text)| text.as_str()).collect();
    for kept in [
        "// OpNovel: spirv_novel\n",
        "// Novel\n",
        "// OpAtomicIAddRenamed: atomic_i_add atomic_i_add_renamed\n",
        "// Shader ShaderRenamed\n",
    ] {
        assert!(all.contains(kept), "{kept}");
    }
    // Every constant keeps its name and its number.
    let constants = |text: &str| -> Vec<String> {
        let lines = text
            .lines()
            .filter(|line| line.starts_with("    ") && line.contains(" = "));
        lines
            .map(|line| line.split(',').next().unwrap().to_owned())
            .collect()
    };
    let kept: std::collections::HashSet<_> = constants(&all).into_iter().collect();
    let released: String = render()
        .unwrap()
        .into_iter()
        .map(|(_, text)| text)
        .collect();
    let released = constants(&released);
    assert!(released.len() > 2_000);
    assert_eq!(released.iter().find(|line| !kept.contains(*line)), None);
}

#[test]
fn a_grammar_that_drops_or_renumbers_a_name_is_refused() {
    let dropped = render_with(|core| {
        core.instructions
            .retain(|inst| inst.opname != "OpAtomicIAdd")
    });
    assert!(
        dropped
            .unwrap_err()
            .to_string()
            .contains("[\"AtomicIAdd\"], would be lost")
    );
    let swapped = render_with(|core| capabilities(core)[2].enumerant = "Shader".into());
    assert_eq!(
        swapped.unwrap_err().to_string(),
        "Capability Shader would be both 1 and 2"
    );
}

#[test]
fn a_grammar_that_changes_the_form_of_an_op_is_refused() {
    let refusal = |change: fn(&mut Vec<json::Operand>)| {
        let changed = render_with(|core| {
            let mut instructions = core.instructions.iter_mut();
            let inst = instructions.find(|inst| inst.opname == "OpAtomicIAdd");
            change(&mut inst.unwrap().operands);
        });
        changed.unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|operands| drop(operands.drain(..2))),
        "OpAtomicIAdd (80ea in tools/xtask/forms.txt) was `Typed` and would be `Nothing`"
    );
    assert!(
        refusal(|operands| operands[2].kind = "LiteralString".into()).ends_with("be `Typed Text`")
    );
}
