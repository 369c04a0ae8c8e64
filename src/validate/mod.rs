//! Checks that a module is sound: types, dominance, structured flow, decorations and images.
//!
//! [`validate`] is safe on every module, and its time grows in proportion to the module.
//! The rules are listed in `docs/validation.md`.

mod finding;
mod report;

pub use crate::rules::Env;
pub use finding::Finding;

use crate::limits::FINDINGS;
use crate::rules::{Checker, Rule, Tables};
use crate::text::{self, Written};
use crate::{Module, Result};
use alloc::format;
use alloc::vec::Vec;
use report::Report;

/// What is wrong with `module` in `env`; nothing if it is valid.
///
/// Findings about the whole module come first, then those about types, then those about values in
/// the order of the text form. A module that [`Module::compact`] refuses gets that one finding.
/// Past 10,000 findings, a last one of the rule `too-many-findings` says how many are left out.
///
/// Later releases may add rules, and so find fault with an invalid module that passes now.
///
/// ```
/// use nirpack::validate::{Env, validate};
///
/// let module = nirpack::text::parse(
///     "capability Shader
///      capability Linkage
///      memory_model Logical, GLSL450
///      decl_function f32 @twice(f32 %x) {
///          f32 %product = fmul %x, 2u
///          return_value %product
///      }",
/// )?;
/// let findings = validate(&module, Env::Universal);
/// assert_eq!(findings.len(), 1);
/// assert_eq!(findings[0].rule(), "operand-type");
/// assert_eq!(findings[0].function_name(), Some("twice"));
/// assert_eq!(findings[0].instruction(), Some("f32 %0 = fmul %x, 2u"));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[must_use]
pub fn validate(module: &Module, env: Env) -> Vec<Finding> {
    if module.is_compact {
        return findings(module, env, None);
    }
    match module.compacted() {
        Ok((compact, mapping)) => {
            let mut findings = findings(&compact, env, None);
            finding::restore_handles(&mut findings, module, &mapping);
            findings
        }
        Err(error) => alloc::vec![Finding::new(Rule::Malformed, format!("{error}"))],
    }
}

/// As [`validate`], for a module in the [text form](crate::text). Findings use the text's own
/// labels, and give their [lines](Finding::text_line). Their handles are those of [`text::parse`].
///
/// ```
/// use nirpack::validate::{Env, validate_text};
///
/// let text = "capability Shader
///     capability Linkage
///     memory_model Logical, GLSL450
///     decl_function f32 @twice(f32 %x) {
///         f32 %product = fmul %x, 2u
///         return_value %product
///     }";
/// let findings = validate_text(text, Env::Universal)?;
/// assert_eq!(findings[0].instruction(), Some("f32 %product = fmul %x, 2u"));
/// assert_eq!(findings[0].text_line(), Some(5));
/// # Ok::<(), nirpack::Error>(())
/// ```
///
/// # Errors
///
/// As [`text::parse`].
pub fn validate_text(text: &str, env: Env) -> Result<Vec<Finding>> {
    let (module, written) = text::parse_as_written(text)?;
    Ok(findings(&module, env, Some(&written)))
}

fn findings(compact: &Module, env: Env, written: Option<&Written<'_>>) -> Vec<Finding> {
    let report = Report::new(compact, written);
    let speller = |entity| report.spell(entity);
    let (faults, unlisted) =
        Checker::new(compact, &mut Tables::default(), env, &speller).check_module();
    let mut findings = report.describe(faults);
    if unlisted > 0 {
        let message = format!("{unlisted} more are not listed; the limit is {FINDINGS}");
        findings.push(Finding::new(Rule::TooManyFindings, message));
    }
    findings
}
