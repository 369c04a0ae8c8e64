//! The form that each op has in SPIR-V, in `tools/xtask/forms.txt`.
//!
//! Export writes a stored op in the form that the grammar gives it. If Khronos corrects one, modules
//! that hold the old form would stop exporting, so that takes a person's decision.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;

pub const PATH: &str = "tools/xtask/forms.txt";
const BANNER: &str =
    "# `cargo xtask grammar` adds to this file. Change a line only once export takes both forms.\n";

/// By op code.
pub struct Forms(BTreeMap<u32, String>);

impl Forms {
    pub fn parse(text: &str) -> Result<Self> {
        let row = |line: &str| {
            let (code, form) = line.split_once(' ')?;
            Some((u32::from_str_radix(code, 16).ok()?, form.to_owned()))
        };
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let forms = lines.map(|line| row(line).with_context(|| format!("{PATH}: {line:?}")));
        forms.collect::<Result<_>>().map(Self)
    }

    /// Records a new op's form, and refuses another form for a known op.
    pub fn keep(&mut self, code: u32, opname: &str, form: &str) -> Result<()> {
        let earlier = self.0.entry(code).or_insert_with(|| form.to_owned());
        ensure!(
            earlier == form,
            "{opname} ({code:x} in {PATH}) was `{earlier}` and would be `{form}`"
        );
        Ok(())
    }

    pub fn render(&self) -> String {
        let line = |(code, form): (&u32, &String)| format!("{code:x} {form}\n");
        BANNER.to_owned() + &self.0.iter().map(line).collect::<String>()
    }
}
