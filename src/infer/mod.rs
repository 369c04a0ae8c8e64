//! Working out what a module must declare.
//!
//! A [`Survey`] walks the module once and lists what it needs (`types`, `code`, `narrow` and `features`).
//! `choice` then picks the capabilities, models, version and extensions that meet those needs.
//! `interface` completes the entry points.
//!
//! Invariant: needs are read from a compact copy, so nothing unused counts, and the result does
//! not depend on the order in which the module was made. Nothing that was declared is taken away.

mod choice;
mod code;
mod features;
mod interface;
mod narrow;
mod survey;
mod types;

use crate::analysis::Reach;
use crate::error::{Result, bail};
use crate::ir::{Decoration, Function, Linkage, Module, Op, Ref, Value};
use crate::limits;
use alloc::vec::Vec;
pub(crate) use survey::Survey;

/// For each entry point's function, the global variables that it reaches.
type ReachedVariables = hashbrown::HashMap<Function, Vec<Value>>;

impl Module {
    /// Declares what the module needs to be valid SPIR-V, and keeps what it declares already:
    ///
    /// - capabilities, extensions, the addressing and memory models, and a higher version where no
    ///   extension will do;
    /// - each entry point's interface, by that version's rule;
    /// - a fragment shader's origin (upper left), that it writes depth, and that its integer
    ///   inputs are flat; a work-group size of 1 where there is none;
    /// - that a function with no body is imported by its name.
    ///
    /// [`Builder::finish`](crate::ir::Builder::finish) calls this. Handles stay as they are.
    ///
    /// # Errors
    ///
    /// As [`Module::compact`]; if a function has neither a body nor a name; or
    /// [`Limit`](crate::ErrorKind::Limit) if very many entry points each reach very many functions
    /// or variables.
    pub fn infer_requirements(&mut self) -> Result<()> {
        self.canonical()?;
        let used = self.variables_of_entry_points()?;
        self.import_prototypes()?;
        self.complete_stages(&used);

        let declared: Vec<_> = self.capabilities().collect();
        let compact = self.canonical()?;
        let survey = Survey::of(&compact);
        let choice = survey.choose(&declared);
        let (minor_version, extensions) = survey.version_and_extensions(&choice);
        self.minor_version = minor_version;
        for capability in choice.added {
            self.add_capability(capability);
        }
        for extension in extensions {
            self.add_extension(extension);
        }
        if self.memory_model() != Some((choice.addressing, choice.memory)) {
            self.set_memory_model(choice.addressing, choice.memory);
        }
        self.complete_interfaces(&used);
        Ok(())
    }

    /// The order of each list follows the code, so it does not depend on when a variable was made.
    fn variables_of_entry_points(&self) -> Result<ReachedVariables> {
        let reach = Reach::new(self).only_variables();
        let mut used = ReachedVariables::new();
        let allowance = limits::INFERENCE_STEPS.given(self.operands.len() as u64) as usize;
        let mut steps = 0;
        let mut spend = |more| {
            steps += more;
            if steps > allowance {
                bail!(
                    Limit,
                    "finding the entry points' interfaces takes over {allowance} steps"
                );
            }
            Ok(())
        };
        for entry in self.entry_points() {
            if !used.contains_key(&entry.function) {
                let values = reach
                    .under(entry.function, &mut spend)?
                    .into_iter()
                    .filter_map(Ref::to);
                used.insert(
                    entry.function,
                    values
                        .filter(|&value| self.op(value) == Op::DerefVar)
                        .collect(),
                );
            }
            spend(used[&entry.function].len())?;
        }
        Ok(used)
    }

    /// Gives each function that has no body an import linkage, under its name.
    fn import_prototypes(&mut self) -> Result<()> {
        let bare = self.functions().filter(|&it| self.is_bare_prototype(it));
        let named = |function| match self.names(function).next() {
            Some(name) => Ok((function, name)),
            None => bail!(
                Invalid,
                "function {} has no body, and no name to import it by",
                self.spell(function)
            ),
        };
        for (function, name) in bare.map(named).collect::<Result<Vec<_>>>()? {
            self.undecorate(function, Decoration::LinkageAttributes);
            self.decorate(
                function,
                Decoration::LinkageAttributes,
                &[name.into(), Linkage::Import.into()],
            );
        }
        Ok(())
    }
}
