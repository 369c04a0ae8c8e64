//! What the packer expects of each core instruction, so that `nirpack-words` needs no grammar.

use super::json::{Grammar, Instruction, Operand};
use anyhow::Result;
use std::fmt::Write;

/// The table of `pack/generated_outlines.rs`.
pub fn render(core: &Grammar) -> Result<String> {
    let mut instructions: Vec<&Instruction> = core.instructions.iter().collect();
    instructions.sort_by_key(|inst| inst.opcode);
    let mut text = format!(
        "use crate::body::shape::Form::{{self, *}};\n\n\
         /// The opcode, the form, and the fields `is_type`, `literals` and `text` of an `Outline`.\n\
         pub(super) static KNOWN: [(u16, Form, bool, u32, u16); {}] = [\n",
        instructions.len()
    );
    for inst in instructions {
        let has = |kind: &str| inst.operands.iter().any(|operand| operand.kind == kind);
        let form = match (has("IdResultType"), has("IdResult")) {
            (true, _) => "Typed",
            (false, true) => "Named",
            (false, false) => "Bare",
        };
        let (name, opcode) = (&inst.opname, inst.opcode);
        let is_type = name.starts_with("OpType") && form == "Named";
        let (literals, string) = literals_and_string(core, inst);
        let string = string.map_or("u16::MAX".into(), |index| index.to_string());
        writeln!(
            text,
            "    ({opcode}, {form}, {is_type}, {literals:#x}, {string}), // {name}"
        )?;
    }
    Ok(text + "];\n")
}

/// A bit for each operand that is no id, and the index of the first string.
fn literals_and_string(core: &Grammar, inst: &Instruction) -> (u32, Option<usize>) {
    let (mut literals, mut string) = (0, None);
    let operands = inst
        .operands
        .iter()
        .filter(|operand| !operand.kind.starts_with("IdResult"));
    for (index, operand) in operands.enumerate() {
        // The last operand may repeat or bring arguments, so it also decides for all that follow.
        let this_and_later = u32::MAX.unbounded_shl(index as u32);
        literals &= !this_and_later;
        if !operand.is_id() {
            literals |= match takes_ids(core, operand) {
                true => this_and_later & !(this_and_later << 1),
                false => this_and_later,
            };
        }
        if operand.kind == "LiteralString" && operand.quantifier != "*" {
            string = string.or(Some(index));
        }
    }
    // The grammar leaves these to the specification's prose.
    match inst.opname.as_str() {
        "OpSpecConstantOp" => (0b1, string),
        "OpDecorateId" | "OpExecutionModeId" => (0b10, string),
        "OpSwitch" => (0x5555_5554, string),
        "OpDecorateString" => (literals, Some(2)),
        "OpMemberDecorateString" => (literals, Some(3)),
        _ => (literals, string),
    }
}

/// Whether the first of an enumeration's items that has an argument takes an id, as the image
/// operands do.
fn takes_ids(core: &Grammar, operand: &Operand) -> bool {
    let kinds = core
        .operand_kinds
        .iter()
        .filter(|kind| kind.kind == operand.kind);
    let items = kinds
        .flat_map(|kind| &kind.enumerants)
        .filter(|item| !item.parameters.is_empty());
    let first = items.min_by_key(|item| item.number().ok());
    first.is_some_and(|item| item.parameters[0].kind == "IdRef")
}

/// The few enumerants that the packer looks for, for `spirv/generated_codes.rs`.
pub fn enumerants(core: &Grammar) -> Result<String> {
    let items = |name: &'static str| {
        let kinds = core
            .operand_kinds
            .iter()
            .filter(move |kind| kind.kind == name);
        kinds.flat_map(|kind| &kind.enumerants)
    };
    let mut text = String::new();
    for (constant, kind, name) in [
        ("LINKAGE", "Capability", "Linkage"),
        ("LINKAGE_ATTRIBUTES", "Decoration", "LinkageAttributes"),
        ("OFFSET", "Decoration", "Offset"),
    ] {
        for item in
            items(kind).filter(|item| item.common.names(&item.enumerant).contains(&name.into()))
        {
            writeln!(text, "pub const {constant}: u32 = {};", item.number()?)?;
        }
    }
    let mut mask = 0;
    for item in items("MemoryAccess").filter(|item| !item.parameters.is_empty()) {
        anyhow::ensure!(
            item.parameters.len() == 1,
            "{} has several arguments",
            item.enumerant
        );
        mask |= item.number()?;
    }
    writeln!(
        text,
        "pub const MEMORY_ACCESS_WITH_ARGUMENT: u32 = {mask:#x};"
    )?;
    Ok(text)
}
