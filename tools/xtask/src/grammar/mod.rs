//! Turns Khronos's grammar into the tables of `src/ir/grammar/` and of `nirpack-words`.

mod choices;
mod forms;
pub mod json;
mod names;
mod outlines;
mod pool;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use choices::{CORE_BASE, PUBLIC_ENUMS, SET_BASE, SET_SIZE, SETS, STRUCTURAL};
use forms::Forms;
use heck::{ToSnakeCase, ToUpperCamelCase};
use json::{Common, Grammar, Instruction, Operand};
use names::Names;
use pool::Pools;
use std::collections::HashMap;
use std::fmt::Write;

const BANNER: &str = "// This file is generated: run `cargo xtask grammar`. Its facts are from tools/xtask/grammar/.\n";

/// Each generated file's path and text.
type Files = Vec<(&'static str, String)>;

/// In [`Names`]: the ops that have a public constant, and those that the IR holds in another way.
const LONG_TAIL: &str = "op";
const MODELLED: &str = "modelled";

struct Generator {
    names: Names,
    forms: Forms,
    capabilities: HashMap<String, u32>,
    /// The index in `ENUMS` of each kind. An extended set's kinds shadow those of earlier sets.
    enum_indices: HashMap<String, usize>,
    enums: Vec<String>,
    /// The lines of all their items.
    items: Vec<String>,
    pools: Pools,
    rows: Vec<(u32, String)>,
    public: String,
}

/// A Rust name for an enumerant: `2D` becomes `D2`.
fn identifier(name: &str) -> String {
    let digits = name.len() - name.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    format!("{}{}", &name[digits..], &name[..digits])
}

impl Generator {
    fn needs(&mut self, common: &Common) -> String {
        let minor = match common.version.as_deref() {
            None => "Some(0)".to_owned(),
            Some("None") => "None".to_owned(),
            Some(version) => format!("Some({})", &version[2..]),
        };
        let capabilities = common
            .capabilities
            .iter()
            .map(|name| self.capabilities[name].to_string());
        let capabilities = self
            .pools
            .capabilities
            .add(&capabilities.collect::<Vec<_>>());
        let extensions = self.pools.add_names(&common.extensions);
        self.pools
            .needs
            .add(&[format!("needs({minor}, {capabilities}, {extensions})")])
    }

    fn params(&mut self, operands: &[Operand]) -> String {
        let params = operands
            .iter()
            .filter(|operand| !operand.kind.starts_with("IdResult"));
        let params = params.map(|operand| {
            let kind = match operand.kind.as_str() {
                "LiteralString" => "Kind::Text".to_owned(),
                "IdScope" => "Scope".to_owned(),
                "IdMemorySemantics" => "Semantics".to_owned(),
                kind if kind.starts_with("Literal") => "Number".to_owned(),
                _ if operand.is_id() => "Id".to_owned(),
                kind => format!("Enum({})", self.enum_indices[kind]),
            };
            let count = match operand.quantifier.as_str() {
                "?" => "Optional",
                "*" => "Many",
                _ => "One",
            };
            format!("({kind}, {count})")
        });
        self.pools.params.add(&params.collect::<Vec<_>>())
    }

    /// Gives each enumerant of `grammar` its earlier names first.
    fn keep_names(&mut self, grammar: &mut Grammar) -> Result<()> {
        for kind in &mut grammar.operand_kinds {
            // The text knows only the first enumeration of a name.
            if self.enum_indices.contains_key(&kind.kind) {
                continue;
            }
            for item in &mut kind.enumerants {
                let fresh = item.common.names(&item.enumerant);
                item.common.aliases = self.names.merge(&kind.kind, item.number()?, &fresh);
                item.enumerant = item.common.aliases.remove(0);
            }
        }
        Ok(())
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
                let (number, names) = (item.number()?, item.common.names(&item.enumerant));
                let (params, needs) = (self.params(&item.parameters), self.needs(&item.common));
                let run = self.pools.add_names(&names);
                rows.push((
                    number,
                    format!(
                        "item({number}, {run}, {params}, {needs}), // {}",
                        names.join(" ")
                    ),
                ));
            }
            let (name, is_mask) = (
                self.pools.text.add_text(&kind.kind),
                kind.category == "BitEnum",
            );
            let items = format!("Run({}, {})", self.items.len(), rows.len());
            self.enums.push(format!(
                "    EnumInfo {{ name: {name}, is_mask: {is_mask}, items: {items} }}, // {}\n",
                kind.kind
            ));
            self.items.extend(sorted_lines(rows));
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
                for name in &item.common.names(&item.enumerant) {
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

    /// `fresh` has the op's name in this grammar, then its aliases. Gives the name that it keeps.
    fn add_op(
        &mut self,
        inst: &Instruction,
        code: u32,
        fresh: &[String],
        is_public: bool,
    ) -> Result<String> {
        let names = self
            .names
            .merge(if is_public { LONG_TAIL } else { MODELLED }, code, fresh);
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
        let kind = match class {
            "Type" | "Constant" | "SpecConstant" => class,
            _ => result,
        };
        let strings = if has("LiteralString") { " Text" } else { "" };
        self.forms
            .keep(code, &inst.opname, &format!("{kind}{strings}"))?;
        let prefix = if is_public { "" } else { "spirv_" };
        let texts: Vec<String> = names
            .iter()
            .map(|name| format!("{prefix}{}", name.to_snake_case()))
            .collect();
        let (params, needs) = (self.params(&inst.operands), self.needs(&inst.common));
        let opname = &inst.opname;
        let (own, run) = (
            self.pools.text.add_text(opname),
            self.pools.add_names(&texts),
        );
        let row = format!(
            "row({code:#x}, {own}, {run}, {result}, Class::{class}, {params}, {needs}), // {opname}: {}",
            texts.join(" ")
        );
        self.rows.push((code, row));
        for name in names.iter().filter(|_| is_public) {
            writeln!(self.public, "    {name} = {code:#x}, {opname:?};")?;
        }
        Ok(name.to_owned())
    }
}

fn sorted_lines(mut rows: Vec<(u32, String)>) -> Vec<String> {
    rows.sort();
    rows.iter().map(|(_, row)| format!("    {row}\n")).collect()
}

fn code_module(name: &str, codes: &[(String, u32)]) -> String {
    let constant =
        |(name, code): &(String, u32)| format!("    pub const {name}: u16 = {code:#x};\n");
    format!(
        "\npub mod {name} {{\n{}}}\n",
        codes.iter().map(constant).collect::<String>()
    )
}

impl Generator {
    /// Gives the module of codes.
    fn add_core(&mut self, mut core: Grammar) -> Result<String> {
        self.keep_names(&mut core)?;
        let capabilities = core
            .operand_kinds
            .iter()
            .filter(|kind| kind.kind == "Capability");
        for item in capabilities.flat_map(|kind| &kind.enumerants) {
            for name in item.common.names(&item.enumerant) {
                self.capabilities.insert(name, item.number()?);
            }
        }
        self.add_enums(&core)?;
        self.add_public_enums(&core)?;

        let op_table = std::fs::read_to_string(crate::root().join("src/ir/op_table.rs"))?;
        let mut codes = Vec::new();
        self.public.push_str("\nlong_tail! {\n");
        for inst in &core.instructions {
            let (code, names) = (CORE_BASE + inst.opcode, inst.common.names(&inst.opname));
            let names: Vec<String> = names.iter().map(|name| name[2..].to_owned()).collect();
            let mut all_names = names.iter().chain(self.names.earlier(MODELLED, code));
            let is_modelled = all_names.any(|name| {
                [";", ","]
                    .iter()
                    .any(|end| op_table.contains(&format!("spv::{name}{end}")))
            }) || STRUCTURAL.iter().any(|range| range.contains(&inst.opcode));
            codes.push((self.add_op(inst, code, &names, !is_modelled)?, code));
        }
        Ok(code_module("spv", &codes))
    }

    /// Gives each op's code, by its name less `prefix`.
    fn add_set(
        &mut self,
        mut set: Grammar,
        position: u32,
        prefix: &str,
    ) -> Result<Vec<(String, u32)>> {
        self.keep_names(&mut set)?;
        self.add_enums(&set)?;
        let spell = |name: &String| {
            let is_camel =
                name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
            prefix.to_owned()
                + &if is_camel {
                    name.clone()
                } else {
                    name.to_upper_camel_case()
                }
        };
        let mut codes = Vec::new();
        for inst in &set.instructions {
            anyhow::ensure!(
                inst.opcode < SET_SIZE,
                "{} is outside its set's codes",
                inst.opname
            );
            let code = SET_BASE + position * SET_SIZE + inst.opcode;
            let names: Vec<String> = inst.common.names(&inst.opname).iter().map(spell).collect();
            let name = self.add_op(inst, code, &names, position != 0)?;
            codes.push((name[prefix.len()..].to_owned(), code));
        }
        Ok(codes)
    }
}

pub fn render() -> Result<Files> {
    render_from(json::load)
}

fn render_from(load: impl Fn(&str) -> Result<Grammar>) -> Result<Files> {
    let read = |path: &str| std::fs::read_to_string(crate::root().join(path));
    let mut generator = Generator {
        names: Names::parse(&read(names::PATH)?)?,
        forms: Forms::parse(&read(forms::PATH)?)?,
        capabilities: HashMap::new(),
        enum_indices: HashMap::new(),
        enums: Vec::new(),
        items: Vec::new(),
        pools: Pools::default(),
        rows: Vec::new(),
        public: String::new(),
    };
    let core = load("spirv.core")?;
    let outlines = outlines::render(&core)?;
    let mut codes = format!(
        "\n/// A core instruction's code is this plus its opcode.\npub const CORE_BASE: u16 = {CORE_BASE:#x};\n{}",
        outlines::enumerants(&core)?
    );
    codes += &generator.add_core(core)?;
    for (position, (file, _, prefix)) in (0..).zip(SETS) {
        let of_set = generator.add_set(load(&format!("extinst.{file}"))?, position, prefix)?;
        if position == 0 {
            codes += &code_module("glsl", &of_set);
        }
    }
    generator.public.push_str("}\n");

    let sets: String = SETS
        .iter()
        .map(|(_, name, _)| format!("    {name:?},\n"))
        .collect();
    let array = |name: &str, item: &str, lines: &[String]| {
        format!(
            "\npub(crate) static {name}: [{item}; {}] = [\n{}];\n",
            lines.len(),
            lines.concat()
        )
    };
    let tables = [
        format!(
            "{BANNER}use super::{{Class, Count::*, EnumInfo, Item, Needs, Param, Row, Run, Text, Yields::*}};\n\
             use super::{{Kind::{{self, Enum, Id, Number, Scope, Semantics}}, item, needs, row}};\n\n\
             pub(crate) const SETS: [&str; {}] = [\n{sets}];\n",
            SETS.len()
        ),
        array("ROWS", "Row", &sorted_lines(generator.rows)),
        array("ENUMS", "EnumInfo", &generator.enums),
        array("ITEMS", "Item", &generator.items),
        generator.pools.render(),
    ]
    .concat();
    let allow = "#![allow(non_upper_case_globals)]\n";
    Ok(vec![
        (names::PATH, generator.names.render()?),
        (forms::PATH, generator.forms.render()),
        ("src/ir/grammar/generated_tables.rs", tables),
        (
            "crates/nirpack-words/src/spirv/generated_codes.rs",
            format!("{BANNER}{allow}{codes}"),
        ),
        (
            "crates/nirpack-words/src/pack/generated_outlines.rs",
            format!("{BANNER}{outlines}"),
        ),
        (
            "src/ir/grammar/generated_public.rs",
            format!("{BANNER}{}", generator.public),
        ),
    ])
}
