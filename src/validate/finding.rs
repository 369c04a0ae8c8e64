//! What the validator reports.

use crate::Module;
use crate::ir::{Function, Mapping, Value};
use crate::rules::Rule;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// A broken rule, and where.
///
/// It prints on one line, and the instruction on a second, with users' text escaped:
///
/// ```text
/// blur.frag:12: [image-bias] in main: bias needs an implicit level of detail
///     vec4 %9 = txl %8, coord=%7, bias=1.0, lod=0.0 [at=!0:12]
/// ```
///
/// Very long names and instructions are cut short, and end in `...`. What is not UTF-8 is U+FFFD.
/// The methods give text unescaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    pub(super) rule: Rule,
    pub(super) message: String,
    pub(super) function: Option<Function>,
    pub(super) function_name: Option<String>,
    pub(super) value: Option<Value>,
    pub(super) instruction: Option<String>,
    pub(super) source: Option<(String, u32)>,
    pub(super) text_line: Option<u32>,
}

impl Finding {
    pub(super) fn new(rule: Rule, message: String) -> Self {
        Self {
            rule,
            message,
            function: None,
            function_name: None,
            value: None,
            instruction: None,
            source: None,
            text_line: None,
        }
    }

    /// The rule's name, such as `dominance`. Names are stable; later releases may add rules.
    pub fn rule(&self) -> &'static str {
        self.rule.name()
    }

    /// What is wrong. The wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The function at fault, or the one that holds the instruction.
    pub fn function(&self) -> Option<Function> {
        self.function
    }

    /// The name of [`Finding::function`], or of its entry point, if either has one.
    pub fn function_name(&self) -> Option<&str> {
        self.function_name.as_deref()
    }

    /// The instruction, variable or constant at fault, as a handle of the module that was given.
    /// A fault of a block or of its merge is laid on the block's jump.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// [`Finding::value`] in the text form.
    pub fn instruction(&self) -> Option<&str> {
        self.instruction.as_deref()
    }

    /// The source file that the instruction or the function came from.
    pub fn file(&self) -> Option<&str> {
        self.source.as_ref().map(|(file, _)| file.as_str())
    }

    /// The line of the text that [`validate_text`](super::validate_text) was given, from 1.
    pub fn text_line(&self) -> Option<u32> {
        self.text_line
    }

    /// The line in [`Finding::file`].
    pub fn line(&self) -> Option<u32> {
        self.source.as_ref().map(|&(_, line)| line)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((file, line)) = &self.source {
            write!(f, "{}:{line}: ", Escaped(file))?;
        }
        write!(f, "[{}] ", self.rule())?;
        match (&self.function_name, self.function) {
            (Some(name), _) => write!(f, "in {}: ", Escaped(name))?,
            (None, Some(function)) => write!(f, "in function {}: ", function.index())?,
            (None, None) => {}
        }
        write!(f, "{}", Escaped(&self.message))?;
        self.instruction
            .iter()
            .try_for_each(|text| write!(f, "\n    {}", Escaped(text)))
    }
}

impl core::error::Error for Finding {}

/// Text without what could steer a terminal.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '\\' | '\'' | '"' => f.write_char(character),
            _ => write!(f, "{}", character.escape_debug()),
        })
    }
}

/// Turns the handles of a compact copy back into those of `original`.
pub(super) fn restore_handles(findings: &mut [Finding], original: &Module, mapping: &Mapping) {
    if findings.is_empty() {
        return;
    }
    let mut values = alloc::vec![None; original.value_bound()];
    for old in (0..original.value_bound() as u32).rev().map(Value) {
        if let Some(new) = mapping.value(old) {
            values[new.index()] = Some(old);
        }
    }
    // Compaction keeps the order of functions.
    let functions: Vec<Function> = original.functions().collect();
    for finding in findings {
        finding.value = finding.value.and_then(|new| values[new.index()]);
        finding.function = finding.function.map(|new| functions[new.index()]);
    }
}
