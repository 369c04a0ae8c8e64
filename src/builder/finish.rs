//! The checks that only finished code allows.

use super::Builder;
use crate::error::{Result, error};
use crate::ir::{Function, Module, Ref, Value};
use crate::rules::{Checker, Env, Fault, Subject, Tables};
use hashbrown::HashSet;

/// What a builder made or changed. The module may have had faults before, and those are not its own.
pub(super) struct Made {
    /// How many values, types and functions were there before.
    before: [usize; 3],
    pub(super) changed: HashSet<Value>,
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
    /// does what it cannot.
    pub fn finish(self) -> Result<()> {
        let (
            module,
            Made {
                before: [values, types, functions],
                changed,
                touched,
            },
        ) = (self.module, self.made);
        module.infer_requirements()?;
        let (compact, mapping) = module.compacted()?;
        let speller = |entity| compact.spell_as_it_stands(entity);
        let (faults, _) =
            Checker::new(&compact, &mut Tables::default(), Env::Universal, &speller).check_module();
        if faults.is_empty() {
            return Ok(());
        }
        let values = (values as u32..module.values.len() as u32)
            .map(Value)
            .chain(changed)
            .map(Ref::from);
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
        let Some(Fault {
            subject, message, ..
        }) = faults.into_iter().find(is_own)
        else {
            return Ok(());
        };
        let fault = error!(Invalid, "{message}");
        Err(match subject {
            Subject::Module => fault,
            Subject::Type(ty) => fault.within(speller(ty.into())),
            Subject::Function(function) => fault.within(compact.describe(function)),
            Subject::Value(value) => {
                let fault = match compact.type_of(value) {
                    Some(_) => fault.within(format_args!(
                        "`{}` {}",
                        compact.op(value),
                        speller(value.into())
                    )),
                    None => fault.within(format_args!("`{}`", compact.op(value))),
                };
                compact
                    .function_around(value)
                    .into_iter()
                    .fold(fault, |fault, around| {
                        fault.within(compact.describe(around))
                    })
            }
        })
    }
}
