//! Working out what a module must declare.
//!
//! A [`Survey`] walks the module once and lists what it needs (`types`, `code`, `narrow` and `features`).
//! `choice` then picks the capabilities, models, version and extensions that meet those needs.
//! `interface` completes the entry points. `changes` tells when none of that need be done again.
//!
//! Invariant: needs are read from a compact copy, so nothing unused counts, and the result does
//! not depend on the order in which the module was made. Nothing that was declared is taken away. Any
//! other survey, of an excerpt or of a module as it stands, counts only if it finds that nothing lacks.

mod changes;
mod choice;
mod code;
mod features;
mod interface;
mod narrow;
mod survey;
mod types;

use crate::analysis::Reach;
use crate::error::{Result, bail};
use crate::ir::edit::excerpt::Snapshot;
use crate::ir::journal::Reachers;
use crate::ir::{Decoration, Function, Linkage, Module, Op, Ref, Value};
use crate::limits;
use alloc::vec::Vec;
use choice::Lacks;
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
    /// [`Builder::finish`](crate::ir::Builder::finish) calls this. Handles stay as they are. The
    /// module remembers the call, so that a later one can often look at just the functions that changed.
    ///
    /// # Errors
    ///
    /// As [`Module::compact`]; if a function has neither a body nor a name; or
    /// [`Limit`](crate::ErrorKind::Limit) if very many entry points each reach very many functions
    /// or variables.
    pub fn infer_requirements(&mut self) -> Result<()> {
        self.infer().map(drop)
    }

    /// Gives the compact copy that it worked from, if it made one and could keep that true.
    pub(crate) fn infer(&mut self) -> Result<Option<Snapshot>> {
        let is_unchanged = self.is_unchanged();
        let excerpt = (!is_unchanged)
            .then(|| Snapshot::of_changes(self))
            .flatten();
        let mut reachers = self.journal.as_mut().and_then(|it| it.reachers.take());
        let needs_nothing = match (&mut reachers, &excerpt) {
            (Some(reachers), Some(excerpt)) => self.changes_need_nothing(excerpt, reachers),
            (reachers, _) => reachers.is_some() && is_unchanged,
        };
        if needs_nothing {
            self.start_journal(reachers);
            return Ok(excerpt);
        }
        let snapshot = match excerpt {
            None if !is_unchanged && !self.is_compact => Some(Snapshot::of(self)?),
            excerpt => excerpt,
        };
        self.infer_for_whole(snapshot)
    }

    /// The module passes the structural checks. A journal is started before each step that may change
    /// it, to tell whether that did.
    fn infer_for_whole(&mut self, snapshot: Option<Snapshot>) -> Result<Option<Snapshot>> {
        self.start_journal(None);
        let (mut reachers, mut used) = (Some(Reachers::new()), ReachedVariables::new());
        if self.entry_points().next().is_some() {
            let reach = Reach::new(self);
            reachers = changes::reachers(self, &reach);
            used = self.variables_of_entry_points(&reach.only_variables())?;
        }
        self.import_prototypes()?;
        self.complete_stages(&used);
        let is_snapshot_true = self.is_unchanged();

        let lacks = self.lacks(snapshot.as_ref())?;
        lacks.declare_in(self);
        self.start_journal(None);
        self.complete_interfaces(&used);
        let mut snapshot = snapshot.filter(|_| is_snapshot_true && self.is_unchanged());
        if let Some(Snapshot { module, .. }) = &mut snapshot {
            lacks.declare_in(module);
            // Only the order of its directives is not canonical now, and no rule rests on that.
            module.is_compact = true;
        }
        // A capability that was added may have made it a kernel, which has other needs.
        let is_settled = !lacks.may_grow && lacks.is_for_kernel == self.is_kernel();
        self.start_journal(reachers.filter(|_| is_settled));
        Ok(snapshot)
    }

    /// What a survey of the compact module finds. It is not compacted for that if it need not be.
    fn lacks(&self, snapshot: Option<&Snapshot>) -> Result<Lacks> {
        let found = match snapshot.filter(|it| !it.is_excerpt()) {
            Some(whole) => self
                .is_unchanged()
                .then(|| Survey::of(&whole.module).lacks()),
            None if self.is_compact => None,
            None => Some(Survey::of(self).lacks()).filter(Lacks::is_surely_nothing),
        };
        found.map_or_else(|| Ok(Survey::of(&*self.canonical()?).lacks()), Ok)
    }

    /// The order of each list follows the code, so it does not depend on when a variable was made.
    fn variables_of_entry_points(&self, reach: &Reach<'_>) -> Result<ReachedVariables> {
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
