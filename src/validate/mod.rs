//! Checks that a module is sound: types, dominance, structured flow, decorations and images.
//!
//! [`validate`] is safe on every module, and its time grows in proportion to the module.
//! The rules are listed in `docs/validation.md`.

#[macro_use]
mod site;

mod alu;
mod call_graph;
mod calls;
mod checker;
mod composites;
mod constants;
mod custom;
mod decorations;
mod derefs;
mod entry_points;
mod finding;
mod image;
mod jumps;
mod long_tail;
mod memory;
mod model;
mod needs;
mod opencl;
mod report;
mod rule;
mod ssa;
mod stages;
mod structure;
mod type_rules;
mod types;
mod variables;
mod walk;

pub use finding::Finding;

use crate::Module;
use crate::limits::FINDINGS;
use alloc::format;
use alloc::vec::Vec;
use checker::Checker;
use report::Report;
use rule::Rule;

/// The client API whose rules apply on top of SPIR-V's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Env {
    /// Only the rules that hold everywhere.
    #[default]
    Universal,
    /// Vulkan, on a device with every feature.
    Vulkan,
    /// OpenCL.
    OpenCl,
}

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
        return findings(module, env);
    }
    match module.compacted() {
        Ok((compact, mapping)) => {
            let mut findings = findings(&compact, env);
            finding::restore_handles(&mut findings, module, &mapping);
            findings
        }
        Err(error) => alloc::vec![Finding::new(Rule::Malformed, format!("{error}"))],
    }
}

fn findings(compact: &Module, env: Env) -> Vec<Finding> {
    let report = Report::new(compact);
    let speller = |entity| report.spell(entity);
    let checker = Checker::new(compact, env, &speller);
    walk::check(&checker);
    let (faults, unlisted) = checker.finish();
    let mut findings = report.describe(faults);
    if unlisted > 0 {
        let message = format!("{unlisted} more are not listed; the limit is {FINDINGS}");
        findings.push(Finding::new(Rule::TooManyFindings, message));
    }
    findings
}
