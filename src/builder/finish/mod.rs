//! The checks that only finished code allows.
//!
//! Invariant: an excerpt only ever clears a builder. If it shows a fault, or might not show one, the
//! whole module is compacted and decides. So the outcome does not depend on which was looked at.

use super::Builder;
use crate::error::Result;
use crate::ir::edit::copies::Copies;
use crate::ir::edit::excerpt::Snapshot;
use crate::ir::{AddressingModel, Function, MemoryModel, Module, Ref, Value};
use crate::rules::{Checker, Env, Fault, Rule, Subject, Tables};
use alloc::vec::Vec;
use hashbrown::HashSet;

#[cfg(all(test, feature = "proptest", feature = "text"))]
mod tests;

/// What a builder made or changed. The module may have had faults before, and those are not its own.
pub(super) struct Made {
    /// How many values, types and functions were there before.
    before: [usize; 3],
    /// The version and the models before. Others can make old code invalid.
    minor_version: u8,
    models: Option<(AddressingModel, MemoryModel)>,
    pub(super) changed: HashSet<Ref>,
    /// The functions that were given code.
    pub(super) touched: HashSet<Function>,
}

impl Made {
    pub(super) fn after(module: &Module) -> Self {
        let before = [
            module.values.len(),
            module.types.len(),
            module.functions.len(),
        ];
        Self {
            before,
            minor_version: module.minor_version,
            models: module.memory_model(),
            changed: HashSet::new(),
            touched: HashSet::new(),
        }
    }

    /// The values, functions and types whose faults are its own.
    fn entities<'a>(&'a self, module: &'a Module) -> impl Iterator<Item = Ref> {
        let [values, types, functions] = self.before;
        let values = (values as u32..module.values.len() as u32).map(Value);
        let functions = (functions as u32..module.functions.len() as u32).map(Function);
        (values.map(Ref::from))
            .chain(functions.map(Ref::from))
            .chain(module.types().skip(types).map(Ref::from))
            .chain(self.changed.iter().copied())
    }

    /// As [`Self::entities`], with the functions whose flow it answers for.
    fn parts<'a>(&'a self, module: &'a Module) -> impl Iterator<Item = Ref> {
        (self.entities(module)).chain(self.touched.iter().map(|&function| function.into()))
    }

    /// Whether a fault anywhere may be its own.
    fn concerns_all(&self, module: &Module) -> bool {
        let [_, types, _] = self.before;
        types == 0
            || module.minor_version != self.minor_version
            || module.memory_model() != self.models
    }

    /// The faults of `snapshot` that may be its own, and the number of those past the limit.
    fn faults(&self, module: &Module, snapshot: &Snapshot) -> (Vec<Fault>, u64) {
        let (compact, concerns_all) = (&snapshot.module, self.concerns_all(module));
        // From each handle in the snapshot that must be checked, to its original.
        let mut wanted = Copies::default();
        for part in self.parts(module).take_while(|_| !concerns_all) {
            let function = module.function_holding(part).map(Ref::from);
            for original in function.into_iter().chain([part]) {
                if let Some(copy) = snapshot.get(original) {
                    wanted.set(copy, original);
                }
            }
        }
        let speller = |entity| compact.spell_as_it_stands(entity);
        let mut tables = Tables::default();
        let mut checker = Checker::new(compact, &mut tables, Env::Universal, &speller);
        checker.is_excerpt = snapshot.is_excerpt();
        checker.check_module_with(&|entity| concerns_all || wanted.get(entity).is_some())
    }

    /// The first of `faults`, which are those of `snapshot`, that is its own.
    fn first_own(&self, module: &Module, snapshot: &Snapshot, faults: Vec<Fault>) -> Option<Fault> {
        if faults.is_empty() {
            return None;
        }
        let copy_of = |original| snapshot.get(original);
        let own: HashSet<Ref> = self.entities(module).filter_map(copy_of).collect();
        let touched = self.touched.iter().map(|&function| function.into());
        let touched: HashSet<Ref> = touched.filter_map(copy_of).collect();
        let [_, types, _] = self.before;
        faults.into_iter().find(|fault| match fault.subject {
            _ if fault.rule == Rule::Version && module.minor_version != self.minor_version => true,
            _ if fault.rule == Rule::MemoryModel && module.memory_model() != self.models => true,
            Subject::Module => types == 0,
            Subject::Type(ty) => own.contains(&Ref::from(ty)),
            Subject::Function(function) => own.contains(&Ref::from(function)),
            Subject::Value(value) => {
                own.contains(&Ref::from(value))
                    || fault.rule.is_about_flow()
                        && (snapshot.module.function_around(value))
                            .is_some_and(|around| touched.contains(&Ref::from(around)))
            }
        })
    }

    /// Whether `excerpt` is sure to show no fault of its own.
    fn is_cleared_by(&self, module: &Module, excerpt: &Snapshot) -> bool {
        let (faults, unlisted) = self.faults(module, excerpt);
        unlisted == 0 && self.first_own(module, excerpt, faults).is_none()
    }
}

impl Builder<'_> {
    /// [Declares what the module needs](Module::infer_requirements), then checks what this builder
    /// made or changed by all of the validator's rules. Handles stay as they are.
    ///
    /// The first call on a module reads all its code once, for what that needs. Later ones take time in
    /// proportion to the functions that changed, unless they have something to declare, or an edit changed
    /// what all functions share: a directive, or a type, a constant or a global variable that was there
    /// before. A pass that needs nothing new can drop the builder instead.
    ///
    /// # Errors
    ///
    /// If a block has no jump, an instruction reads a value that not every path computes first, a
    /// phi does not match its block's predecessors, a jump breaks a shader's structure, or a stage
    /// does what it cannot. Also if the new code needs a version or a memory model that the old code
    /// cannot have, as `BufferBlock` ends with SPIR-V 1.3.
    pub fn finish(mut self) -> Result<()> {
        let (module, made) = (self.module, &self.made);
        let [_, old_types, _] = made.before;
        // An excerpt may lack the earlier type that a new one repeats.
        let excerpt_will_do = made.parts(module).all(|part| module.is_journaled(part))
            && !self.tables.repeats_a_type(module, old_types);
        let snapshot = module.infer()?;
        let concerns_all = made.concerns_all(module);
        if !concerns_all && made.parts(module).next().is_none() {
            return Ok(());
        }
        let whole = match snapshot {
            Some(whole) if !whole.is_excerpt() => whole,
            Some(excerpt)
                if excerpt_will_do && !concerns_all && made.is_cleared_by(module, &excerpt) =>
            {
                return Ok(());
            }
            _ => Snapshot::of(module)?,
        };
        match made.first_own(module, &whole, made.faults(module, &whole).0) {
            Some(fault) => Err(fault.into_error(&whole.module)),
            None => Ok(()),
        }
    }
}
