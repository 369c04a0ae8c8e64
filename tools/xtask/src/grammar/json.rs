//! Khronos's grammar files.

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Grammar {
    pub instructions: Vec<Instruction>,
    #[serde(default)]
    pub operand_kinds: Vec<OperandKind>,
}

#[derive(Deserialize)]
pub struct Instruction {
    pub opname: String,
    pub opcode: u32,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub operands: Vec<Operand>,
    #[serde(flatten)]
    pub common: Common,
}

#[derive(Deserialize)]
pub struct Common {
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub capabilities: Vec<String>,
    #[serde(default)]
    pub extensions: Vec<String>,
    pub version: Option<String>,
}

impl Common {
    /// `own`, then the aliases.
    pub fn names(&self, own: &str) -> Vec<String> {
        [&[own.to_owned()], &self.aliases[..]].concat()
    }
}

#[derive(Deserialize)]
pub struct Operand {
    pub kind: String,
    #[serde(default)]
    pub quantifier: String,
}

impl Operand {
    pub fn is_id(&self) -> bool {
        self.kind.starts_with("Id") || self.kind.starts_with("Pair")
    }
}

#[derive(Deserialize)]
pub struct OperandKind {
    pub kind: String,
    pub category: String,
    #[serde(default)]
    pub enumerants: Vec<Enumerant>,
}

#[derive(Deserialize)]
pub struct Enumerant {
    pub enumerant: String,
    pub value: serde_json::Value,
    #[serde(default)]
    pub parameters: Vec<Operand>,
    #[serde(flatten)]
    pub common: Common,
}

impl Enumerant {
    /// Masks are written in hexadecimal strings, the others as numbers.
    pub fn number(&self) -> Result<u32> {
        let text = self.value.to_string();
        let text = text.trim_matches('"');
        Ok(match text.strip_prefix("0x") {
            Some(digits) => u32::from_str_radix(digits, 16)?,
            None => text.parse()?,
        })
    }
}

pub fn load(name: &str) -> Result<Grammar> {
    let path = crate::root().join(format!("tools/xtask/grammar/{name}.grammar.json"));
    let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    Ok(serde_json::from_str(&text)?)
}
