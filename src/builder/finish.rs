//! The checks that only finished code allows.

use super::Builder;
use crate::error::Result;
use crate::ir::{AddressingModel, Function, MemoryModel, Module, Ref, Value};
use crate::rules::{Fault, Rule, Subject, universal_faults};
use hashbrown::HashSet;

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
}

impl Builder<'_> {
    /// [Declares what the module needs](Module::infer_requirements), then checks what this builder
    /// made or changed by all of the validator's rules. Handles stay as they are.
    ///
    /// A pass that needs nothing new can drop the builder instead.
    ///
    /// # Errors
    ///
    /// If a block has no jump, an instruction reads a value that not every path computes first, a
    /// phi does not match its block's predecessors, a jump breaks a shader's structure, or a stage
    /// does what it cannot. Also if the new code needs a version or a memory model that the old code
    /// cannot have, as `BufferBlock` ends with SPIR-V 1.3.
    pub fn finish(self) -> Result<()> {
        let (
            module,
            Made {
                before: [values, types, functions],
                minor_version,
                models,
                changed,
                touched,
            },
        ) = (self.module, self.made);
        module.infer_requirements()?;
        let (compact, mapping) = module.compacted()?;
        let faults = universal_faults(&compact);
        if faults.is_empty() {
            return Ok(());
        }
        let values = (values as u32..module.values.len() as u32)
            .map(Value)
            .map(Ref::from)
            .chain(changed);
        let functions = module
            .functions()
            .filter(|function| function.index() >= functions)
            .map(Ref::from);
        let new = values
            .chain(functions)
            .chain(module.types().skip(types).map(Ref::from));
        let own: HashSet<Ref> = new.map(|entity| mapping.get(entity)).collect();
        let touched: HashSet<_> = touched
            .into_iter()
            .filter_map(|function| mapping.function(function))
            .collect();
        let is_own = |fault: &Fault| match fault.subject {
            _ if fault.rule == Rule::Version && module.minor_version != minor_version => true,
            _ if fault.rule == Rule::MemoryModel && module.memory_model() != models => true,
            Subject::Module => types == 0,
            Subject::Type(ty) => own.contains(&Ref::from(ty)),
            Subject::Function(function) => own.contains(&Ref::from(function)),
            Subject::Value(value) => {
                own.contains(&Ref::from(value))
                    || fault.rule.is_about_flow()
                        && compact
                            .function_around(value)
                            .is_some_and(|around| touched.contains(&around))
            }
        };
        match faults.into_iter().find(is_own) {
            Some(fault) => Err(fault.into_error(&compact)),
            None => Ok(()),
        }
    }
}
