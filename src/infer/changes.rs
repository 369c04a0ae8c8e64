//! Telling from a module's journal that its changes need nothing new.
//!
//! This only ever saves work. Where it cannot tell, or something is needed, the whole module is
//! surveyed, so what is declared never depends on the order of edits and calls.

use super::Survey;
use crate::analysis::{Reach, reached_through};
use crate::ir::edit::excerpt::Snapshot;
use crate::ir::journal::Reachers;
use crate::ir::{Function, Module, Op, Ref};
use alloc::vec::Vec;

/// What each entry point reaches. `None` if there are more of them than bits.
pub(super) fn reachers(module: &Module, reach: &Reach<'_>) -> Option<Reachers> {
    let mut starts = Vec::<Function>::new();
    for entry in module.entry_points() {
        starts.extend((!starts.contains(&entry.function)).then_some(entry.function));
        if starts.len() > u64::BITS as usize {
            return None;
        }
    }
    let mut reachers = Reachers::new();
    for (bit, &start) in starts.iter().enumerate() {
        for entity in reach.under(start, |_| Ok(())).ok()? {
            *reachers.entry(entity).or_default() |= 1 << bit;
        }
    }
    Some(reachers)
}

impl Module {
    /// Whether a module that needed nothing before the changes in `excerpt` still needs nothing.
    /// `reachers` grows by what they reach.
    pub(super) fn changes_need_nothing(&self, excerpt: &Snapshot, reachers: &mut Reachers) -> bool {
        let mut functions = self.changed_functions();
        !functions.any(|it| self.is_bare_prototype(it))
            && Survey::of(&excerpt.module).lacks().is_surely_nothing()
            && !self.changes_reach_a_variable(reachers)
    }

    /// Whether an entry point now reaches a variable that it did not.
    fn changes_reach_a_variable(&self, reachers: &mut Reachers) -> bool {
        let mut waiting: Vec<Ref> = self.changed_functions().map(Ref::from).collect();
        while let Some(from) = waiting.pop() {
            let Some(&entries) = reachers.get(&from) else {
                continue;
            };
            let function: Option<Function> = from.to();
            let users = (function.iter().flat_map(|&it| self.code(it))).chain(from.to());
            for to in users.flat_map(|user| reached_through(self, user)) {
                let known = reachers.entry(to).or_default();
                if entries & !*known != 0 {
                    if self.node(to).is_some_and(|node| node.op == Op::DerefVar) {
                        return true;
                    }
                    *known |= entries;
                    waiting.push(to);
                }
            }
        }
        false
    }
}
