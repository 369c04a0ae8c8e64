//! Turns Khronos's grammar into the tables of `src/ir/grammar/`.

use anyhow::{Context, Result};
use heck::{ToSnakeCase, ToUpperCamelCase};
use serde::Deserialize;
use std::collections::HashMap;
use std::fmt::Write;

const BANNER: &str =
    "// This file is generated: run `cargo xtask grammar`. Its facts are from xtask/grammar/.\n";

// These place ops in the `Op` code space, which blobs store. They never change.
const CORE_BASE: u32 = 0x8000;
const SET_BASE: u32 = 0x1000;
const SET_SIZE: u32 = 0x200;

/// Grammar file, import name, and the prefix of op names. A set's position is part of its ops'
/// codes, so new sets go last.
const SETS: &[(&str, &str, &str)] = &[
    ("glsl.std.450", "GLSL.std.450", "Glsl"),
    ("opencl.std.100", "OpenCL.std", "Opencl"),
    (
        "nonsemantic.shader.debuginfo.100",
        "NonSemantic.Shader.DebugInfo.100",
        "",
    ),
    ("opencl.debuginfo.100", "OpenCL.DebugInfo.100", "Opencl"),
    ("debuginfo", "DebugInfo", "Legacy"),
    ("nonsemantic.debugprintf", "NonSemantic.DebugPrintf", ""),
    ("nonsemantic.debugbreak", "NonSemantic.DebugBreak", ""),
    ("spv-amd-gcn-shader", "SPV_AMD_gcn_shader", ""),
    ("spv-amd-shader-ballot", "SPV_AMD_shader_ballot", ""),
    (
        "spv-amd-shader-explicit-vertex-parameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
        "",
    ),
    (
        "spv-amd-shader-trinary-minmax",
        "SPV_AMD_shader_trinary_minmax",
        "",
    ),
    ("tosa.001000.1", "TOSA.001000.1", "Tosa"),
    ("arm.motion-engine.100", "Arm.MotionEngine.100", "Motion"),
];

/// Opcodes that the IR holds as structure (names, blocks, derefs, texture ops), so that they get
/// no public `Op`. Those that the op table maps one to one are read from that table.
const STRUCTURAL: &[std::ops::RangeInclusive<u32>] = &[
    2..=17,
    39..=39,
    41..=42,
    48..=57,
    65..=67,
    70..=75,
    87..=99,
    101..=107,
    248..=248,
    305..=315,
    317..=317,
    320..=320,
    330..=332,
    4417..=4418,
    4433..=4433,
    5127..=5127,
    5632..=5633,
    6090..=6092,
];

/// Operand kinds that are public types: the grammar's name, the type's, and its summary.
const PUBLIC_ENUMS: &[(&str, &str, &str)] = &[
    (
        "AccessQualifier",
        "ImageAccess",
        "How a kernel may use an image or a pipe.",
    ),
    (
        "AddressingModel",
        "AddressingModel",
        "What a pointer is: abstract, or an address.",
    ),
    (
        "BuiltIn",
        "BuiltIn",
        "A variable or member with a meaning that the pipeline gives it.",
    ),
    (
        "Capability",
        "Capability",
        "A feature that a module needs from a device.",
    ),
    (
        "Decoration",
        "Decoration",
        "The kind of a [`Decorated`](crate::ir::Decorated) entry.",
    ),
    ("Dim", "Dim", "The dimensionality of an image."),
    (
        "ExecutionMode",
        "ExecutionMode",
        "A setting of an entry point.",
    ),
    (
        "ExecutionModel",
        "Stage",
        "The pipeline stage of an entry point.",
    ),
    (
        "FPEncoding",
        "FloatEncoding",
        "The format of a float that is not IEEE 754's.",
    ),
    (
        "FPFastMathMode",
        "FastMath",
        "Liberties that float arithmetic may take.",
    ),
    ("FPRoundingMode", "RoundingMode", "How a conversion rounds."),
    ("FunctionControl", "FunctionControl", "Hints on a function."),
    (
        "FunctionParameterAttribute",
        "ParamAttribute",
        "How a kernel's parameter is passed.",
    ),
    (
        "GroupOperation",
        "GroupOperation",
        "How a subgroup op combines its invocations.",
    ),
    (
        "ImageFormat",
        "ImageFormat",
        "The texel format of a storage image.",
    ),
    (
        "LinkageType",
        "Linkage",
        "Whether a symbol is imported or exported.",
    ),
    ("LoopControl", "LoopControl", "Hints on a loop."),
    (
        "MemoryAccess",
        "MemoryAccess",
        "Properties of one load, store or copy.",
    ),
    (
        "MemoryModel",
        "MemoryModel",
        "The rules that order memory accesses.",
    ),
    (
        "MemorySemantics",
        "MemorySemantics",
        "The ordering of an atomic or a barrier.",
    ),
    (
        "Scope",
        "Scope",
        "The invocations that an atomic, barrier or group op concerns.",
    ),
    (
        "SelectionControl",
        "SelectionControl",
        "Hints on a branch or a switch.",
    ),
    (
        "SourceLanguage",
        "SourceLanguage",
        "The language that a module was compiled from.",
    ),
];

#[derive(Deserialize)]
struct Grammar {
    instructions: Vec<Instruction>,
    #[serde(default)]
    operand_kinds: Vec<OperandKind>,
}

#[derive(Deserialize)]
struct Instruction {
    opname: String,
    opcode: u32,
    #[serde(default)]
    class: String,
    #[serde(default)]
    operands: Vec<Operand>,
    #[serde(flatten)]
    common: Common,
}

#[derive(Deserialize)]
struct Common {
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    capabilities: Vec<String>,
    #[serde(default)]
    extensions: Vec<String>,
    version: Option<String>,
}

#[derive(Deserialize)]
struct Operand {
    kind: String,
    #[serde(default)]
    quantifier: String,
}

#[derive(Deserialize)]
struct OperandKind {
    kind: String,
    category: String,
    #[serde(default)]
    enumerants: Vec<Enumerant>,
}

#[derive(Deserialize)]
struct Enumerant {
    enumerant: String,
    value: serde_json::Value,
    #[serde(default)]
    parameters: Vec<Operand>,
    #[serde(flatten)]
    common: Common,
}

impl Enumerant {
    /// Masks are written in hexadecimal strings, the others as numbers.
    fn number(&self) -> Result<u32> {
        let text = self.value.to_string();
        let text = text.trim_matches('"');
        Ok(match text.strip_prefix("0x") {
            Some(digits) => u32::from_str_radix(digits, 16)?,
            None => text.parse()?,
        })
    }
}

#[derive(Default)]
struct Generator {
    capabilities: HashMap<String, u32>,
    /// The index in `ENUMS` of each kind. An extended set's kinds shadow those of earlier sets.
    enum_indices: HashMap<String, usize>,
    enums: Vec<String>,
    rows: Vec<(u32, String)>,
    public: String,
}

fn load(name: &str) -> Result<Grammar> {
    let path = crate::root().join(format!("xtask/grammar/{name}.grammar.json"));
    let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    Ok(serde_json::from_str(&text)?)
}

/// A Rust name for an enumerant: `2D` becomes `D2`.
fn identifier(name: &str) -> String {
    let digits = name.len() - name.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    format!("{}{}", &name[digits..], &name[..digits])
}

impl Generator {
    fn needs(&self, common: &Common) -> String {
        let minor = match common.version.as_deref() {
            None => "Some(0)".to_owned(),
            Some("None") => "None".to_owned(),
            Some(version) => format!("Some({})", &version[2..]),
        };
        let capabilities: Vec<u32> = common
            .capabilities
            .iter()
            .map(|name| self.capabilities[name])
            .collect();
        format!(
            "needs({minor}, &{capabilities:?}, &{:?})",
            common.extensions
        )
    }

    fn params(&self, operands: &[Operand]) -> String {
        let params = operands
            .iter()
            .filter(|operand| !operand.kind.starts_with("IdResult"));
        let params = params.map(|operand| {
            let kind = match operand.kind.as_str() {
                "LiteralString" => "Text".to_owned(),
                "IdScope" => "Scope".to_owned(),
                "IdMemorySemantics" => "Semantics".to_owned(),
                kind if kind.starts_with("Literal") => "Number".to_owned(),
                kind if kind.starts_with("Id") || kind.starts_with("Pair") => "Id".to_owned(),
                kind => format!("Enum({})", self.enum_indices[kind]),
            };
            let count = match operand.quantifier.as_str() {
                "?" => "Optional",
                "*" => "Many",
                _ => "One",
            };
            format!("({kind}, {count})")
        });
        format!("&[{}]", params.collect::<Vec<_>>().join(", "))
    }

    fn add_enums(&mut self, grammar: &Grammar) -> Result<()> {
        let kinds = || {
            grammar
                .operand_kinds
                .iter()
                .filter(|kind| kind.category.ends_with("Enum"))
        };
        for (index, kind) in (self.enums.len()..).zip(kinds()) {
            self.enum_indices.insert(kind.kind.clone(), index);
        }
        for kind in kinds() {
            let mut rows = Vec::new();
            for item in &kind.enumerants {
                let (number, name, aliases) =
                    (item.number()?, &item.enumerant, &item.common.aliases);
                let (params, needs) = (self.params(&item.parameters), self.needs(&item.common));
                let row = format!("item({number}, {name:?}, &{aliases:?}, {params}, {needs})");
                rows.push((number, row));
            }
            let (name, is_mask) = (&kind.kind, kind.category == "BitEnum");
            let rows = sorted_lines(rows, "        ");
            self.enums.push(format!(
                "    EnumInfo {{ name: {name:?}, is_mask: {is_mask}, items: &[\n{rows}    ] }},\n"
            ));
        }
        Ok(())
    }

    fn add_public_enums(&mut self, core: &Grammar) -> Result<()> {
        for (kind, name, summary) in PUBLIC_ENUMS {
            let index = self.enum_indices[*kind];
            let kind = core
                .operand_kinds
                .iter()
                .find(|k| k.kind == *kind)
                .context(*kind)?;
            let maker = if kind.category == "BitEnum" {
                "mask"
            } else {
                "enumeration"
            };
            writeln!(
                self.public,
                "\n{maker}! {{\n    /// {summary}\n    {name} = {index};"
            )?;
            for item in &kind.enumerants {
                for name in std::iter::once(&item.enumerant).chain(&item.common.aliases) {
                    writeln!(
                        self.public,
                        "    {} = {},",
                        identifier(name),
                        item.number()?
                    )?;
                }
            }
            self.public.push_str("}\n");
        }
        Ok(())
    }

    /// `names` has the op's own name first, then its aliases.
    fn add_op(
        &mut self,
        inst: &Instruction,
        code: u32,
        names: &[String],
        is_public: bool,
    ) -> Result<()> {
        let has = |kind: &str| inst.operands.iter().any(|operand| operand.kind == kind);
        let result = match (code < CORE_BASE || has("IdResultType"), has("IdResult")) {
            (true, _) => "Typed",
            (false, true) => "Untyped",
            (false, false) => "Nothing",
        };
        let name = names[0].as_str();
        let class = match inst.class.as_str() {
            _ if code < CORE_BASE => "Other",
            _ if name.starts_with("Type") && result == "Untyped" => "Type",
            _ if name.starts_with("SpecConstant") && result == "Typed" => "SpecConstant",
            _ if name.starts_with("Constant") && result == "Typed" => "Constant",
            "Arithmetic" | "Bit" | "Composite" | "Conversion" | "Relational_and_Logical" => "Pure",
            "Atomic" => "Atomic",
            "Graph" => "Graph",
            _ => "Other",
        };
        let prefix = if is_public { "" } else { "spirv_" };
        let texts: Vec<String> = names
            .iter()
            .map(|name| format!("{prefix}{}", name.to_snake_case()))
            .collect();
        let (params, needs) = (self.params(&inst.operands), self.needs(&inst.common));
        let opname = &inst.opname;
        let row = format!(
            "row({code:#x}, {opname:?}, &{texts:?}, {result}, Class::{class}, {params}, {needs})"
        );
        self.rows.push((code, row));
        for name in names.iter().filter(|_| is_public) {
            writeln!(self.public, "    {name} = {code:#x}, {opname:?};")?;
        }
        Ok(())
    }
}

fn sorted_lines(mut rows: Vec<(u32, String)>, indent: &str) -> String {
    rows.sort();
    rows.iter()
        .map(|(_, row)| format!("{indent}{row},\n"))
        .collect()
}

fn code_module(name: &str, grammar: &Grammar, base: u32) -> String {
    let constants = grammar.instructions.iter().map(|inst| {
        let name = inst.opname.strip_prefix("Op").unwrap_or(&inst.opname);
        format!(
            "    pub(crate) const {name}: u16 = {:#x};\n",
            base + inst.opcode
        )
    });
    format!(
        "\npub(crate) mod {name} {{\n{}}}\n",
        constants.collect::<String>()
    )
}

/// Gives each generated file's path and text.
pub fn render() -> Result<Vec<(&'static str, String)>> {
    let core = load("spirv.core")?;
    let op_table = std::fs::read_to_string(crate::root().join("src/ir/op_table.rs"))?;
    let mut generator = Generator::default();
    let capabilities = core
        .operand_kinds
        .iter()
        .filter(|kind| kind.kind == "Capability");
    for item in capabilities.flat_map(|kind| &kind.enumerants) {
        for name in std::iter::once(&item.enumerant).chain(&item.common.aliases) {
            generator.capabilities.insert(name.clone(), item.number()?);
        }
    }
    generator.add_enums(&core)?;
    generator.add_public_enums(&core)?;

    generator.public.push_str("\nlong_tail! {\n");
    for inst in &core.instructions {
        let names = std::iter::once(&inst.opname).chain(&inst.common.aliases);
        let names: Vec<String> = names.map(|name| name[2..].to_owned()).collect();
        let is_modelled = op_table.contains(&format!("spv::{};", names[0]))
            || STRUCTURAL.iter().any(|range| range.contains(&inst.opcode));
        generator.add_op(inst, CORE_BASE + inst.opcode, &names, !is_modelled)?;
    }
    let mut codes = code_module("spv", &core, CORE_BASE);
    for (position, (file, _, prefix)) in (0..).zip(SETS) {
        let (set, base) = (
            load(&format!("extinst.{file}"))?,
            SET_BASE + position * SET_SIZE,
        );
        generator.add_enums(&set)?;
        for inst in &set.instructions {
            anyhow::ensure!(
                inst.opcode < SET_SIZE,
                "{} is outside its set's codes",
                inst.opname
            );
            let is_camel = inst.opname.starts_with(char::is_uppercase)
                && inst.opname.contains(char::is_lowercase);
            let name = if is_camel {
                inst.opname.clone()
            } else {
                inst.opname.to_upper_camel_case()
            };
            generator.add_op(
                inst,
                base + inst.opcode,
                &[format!("{prefix}{name}")],
                position != 0,
            )?;
        }
        if position == 0 {
            codes += &code_module("glsl", &set, base);
        }
    }
    generator.public.push_str("}\n");

    let sets: String = SETS
        .iter()
        .map(|(_, name, _)| format!("    {name:?},\n"))
        .collect();
    let (row_count, rows) = (generator.rows.len(), sorted_lines(generator.rows, "    "));
    let tables = format!(
        "{BANNER}use super::{{Class, Count::*, EnumInfo, Kind::*, Row, Yields::*, item, needs, row}};\n\n\
         pub(crate) const SETS: [&str; {}] = [\n{sets}];\n\n\
         pub(crate) static ROWS: [Row; {row_count}] = [\n{rows}];\n\n\
         pub(crate) static ENUMS: &[EnumInfo] = &[\n{}];\n",
        SETS.len(),
        generator.enums.concat(),
    );
    let allow = "#![allow(dead_code, non_upper_case_globals)]\n";
    Ok(vec![
        ("src/ir/grammar/generated_tables.rs", tables),
        (
            "src/ir/grammar/generated_codes.rs",
            format!("{BANNER}{allow}{codes}"),
        ),
        (
            "src/ir/grammar/generated_public.rs",
            format!("{BANNER}{}", generator.public),
        ),
    ])
}

#[test]
fn grammar_tables_are_fresh() {
    for (path, fresh) in render().unwrap() {
        let stored = std::fs::read_to_string(crate::root().join(path)).unwrap();
        assert!(
            stored == fresh,
            "{path} is stale: run `cargo xtask grammar`"
        );
    }
}
