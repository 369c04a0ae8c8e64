//! What was changed since a module last passed the structural checks, so that inference and
//! `Builder::finish` need not look at the rest.
//!
//! Invariant: while a module has a journal, it differs from what it was at the journal's start only by
//! what was added to its arenas, and within the functions that the journal lists. So nothing else can
//! name what is new. Each edit notes what it changes, and one that changes an older type, an older
//! module-level value or a directive ends the journal. Declaring a user's op need not, since every
//! excerpt holds all the declarations.

use super::sparse::Key;
use super::{Block, Function, Module, Op, Ref, Tag, Value};
use alloc::boxed::Box;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// For a function or a module-level value, a bit for each entry point's function that reaches it.
pub(crate) type Reachers = HashMap<Ref, u64>;

#[derive(Clone)]
pub(crate) struct Journal {
    /// The [`Module::handle_counts`] at the start.
    pub(super) counts: [usize; 5],
    minor_version: u8,
    /// The older functions that changed, and a bit for each of them.
    changed: Vec<Function>,
    changed_bits: Vec<u64>,
    /// Present if the module declared all that it needed at the start.
    pub(crate) reachers: Option<Reachers>,
}

impl Journal {
    fn is_new(&self, entity: Ref) -> bool {
        (self.counts.get(entity.tag_index())).is_none_or(|&count| entity.index() >= count)
    }

    pub(crate) fn has_changed(&self, function: Function) -> bool {
        let word = self.changed_bits.get(function.index() / 64);
        self.is_new(function.into()) || word.is_some_and(|word| word >> (function.0 % 64) & 1 == 1)
    }

    fn add(&mut self, function: Function) {
        if !self.has_changed(function) {
            let word = function.index() / 64;
            self.changed_bits
                .resize(self.changed_bits.len().max(word + 1), 0);
            self.changed_bits[word] |= 1 << (function.0 % 64);
            self.changed.push(function);
        }
    }
}

impl Module {
    /// The module passes the structural checks.
    pub(crate) fn start_journal(&mut self, reachers: Option<Reachers>) {
        self.journal = Some(Box::new(Journal {
            counts: self.handle_counts(),
            minor_version: self.minor_version,
            changed: Vec::new(),
            changed_bits: Vec::new(),
            reachers,
        }));
    }

    pub(crate) fn journal(&self) -> Option<&Journal> {
        (self.journal.as_deref()).filter(|journal| journal.minor_version == self.minor_version)
    }

    /// Whether it has a journal, and that is empty.
    pub(crate) fn is_unchanged(&self) -> bool {
        (self.journal())
            .is_some_and(|it| it.changed.is_empty() && it.counts == self.handle_counts())
    }

    /// The functions that changed or are new, if it has a journal.
    pub(crate) fn changed_functions(&self) -> impl Iterator<Item = Function> + Clone {
        self.journal().into_iter().flat_map(|journal| {
            let new = journal.counts[Tag::Function as usize] as u32..self.functions.len() as u32;
            journal.changed.iter().copied().chain(new.map(Function))
        })
    }

    /// Whether the journal has `entity` as new, or as part of a function that changed.
    pub(crate) fn is_journaled(&self, entity: Ref) -> bool {
        self.journal().is_some_and(|journal| {
            journal.is_new(entity)
                || (self.function_holding(entity)).is_some_and(|it| journal.has_changed(it))
        })
    }

    /// Notes that a value, a type, a block or a function changes.
    #[inline]
    pub(crate) fn note_change(&mut self, entity: impl Into<Ref>) {
        if self.journal.is_some() {
            self.add_to_journal(entity.into());
        }
    }

    /// Notes that the annotations under `key` change.
    pub(crate) fn note_annotation(&mut self, key: Key) {
        let has_member = |index| {
            (self.node(key.entity))
                .is_some_and(|it| it.op == Op::TypeStruct && index < it.operands.len)
        };
        match key.member().is_none_or(has_member) {
            true => self.note_change(key.entity),
            // An excerpt would leave it out.
            false => self.journal = None,
        }
    }

    fn add_to_journal(&mut self, entity: Ref) {
        let function = self.function_holding(entity);
        let Some(journal) = &mut self.journal else {
            return;
        };
        match function {
            Some(function) => journal.add(function),
            None if journal.is_new(entity) => {}
            None => self.journal = None,
        }
    }

    /// The function that `entity` is, or is a part of.
    pub(crate) fn function_holding(&self, entity: Ref) -> Option<Function> {
        match entity.tag() {
            Tag::Value if entity.index() < self.values.len() => {
                self.function_around(Value(entity.payload()))
            }
            Tag::Block if entity.index() < self.blocks.len() => {
                Some(self.function_of(Block(entity.payload())))
            }
            _ => entity.to(),
        }
    }
}
