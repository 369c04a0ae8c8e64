//! A snapshot of who reads what.

use super::Lists;
use crate::ir::{Module, Value};
use alloc::vec::Vec;

/// Who reads each value of a module, for code that cannot change it. [`Module::users`] follows edits.
///
/// ```
/// use nirpack::ir::{Builder, Module, Stage, Uses};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let float = b.float_type(32)?;
/// let (read, unread) = (b.input("read", float, 0)?, b.input("unread", float, 1)?);
/// b.entry_point("main", Stage::Fragment, |b| b.load(read).map(drop))?;
///
/// let uses = Uses::new(&module);
/// assert!(uses.is_used(read) && !uses.is_used(unread));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Uses {
    users: Lists<Value>,
    /// By value: whether a type, a decoration or an execution mode names it.
    is_held: Vec<bool>,
}

impl Uses {
    /// The use lists of the whole module, in time proportional to its size.
    pub fn new(module: &Module) -> Self {
        let bound = module.value_bound();
        let code = module
            .functions()
            .flat_map(|function| module.code(function));
        let mut pairs = Vec::with_capacity(module.operands.len());
        for user in module.globals().chain(code) {
            pairs.extend(
                module
                    .sources(user)
                    .filter(|used| used.index() < bound)
                    .map(|used| (used.0, user)),
            );
        }
        let mut is_held = alloc::vec![false; bound];
        for node in module.types.iter().chain(module.holders()) {
            for held in module
                .operands_of(node)
                .values()
                .filter(|held| held.index() < bound)
            {
                is_held[held.index()] = true;
            }
        }
        Self {
            users: Lists::new(bound, &pairs),
            is_held,
        }
    }

    /// The instructions, constants and variables that have `value` as a source, in the module's
    /// order, once for each use.
    pub fn users(&self, value: Value) -> &[Value] {
        self.users.get(value.index())
    }

    /// Whether `value` has users, or a type, a decoration or an execution mode names it. A variable
    /// that is only listed in entry points' interfaces is not used.
    pub fn is_used(&self, value: Value) -> bool {
        !self.users(value).is_empty() || self.is_held.get(value.index()) == Some(&true)
    }
}
