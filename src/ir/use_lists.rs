//! Use lists that follow edits.
//!
//! Invariant: once the lists exist, they hold exactly the sources of the instructions in blocks, and
//! of the module-level values and types that they have caught up with. A module has none until it is
//! first asked, so loading pays nothing.

use super::function::ABSENT;
use super::{Flags, Module, Node, Ref, Span, Value};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// The user of an operand that a type has.
const TYPE: u32 = ABSENT - 1;

/// One operand's place in the list of the value that it names. Operands go by their index in the pool.
#[derive(Clone, Copy)]
struct Use {
    user: u32,
    previous: u32,
    next: u32,
}

const UNLISTED: Use = Use {
    user: ABSENT,
    previous: ABSENT,
    next: ABSENT,
};

#[derive(Clone, Default)]
pub(crate) struct UseLists {
    /// By value: the operand that named it last.
    heads: Vec<u32>,
    /// By operand.
    uses: Vec<Use>,
    /// The values that a directive or a decoration names, or once did. Those are few, and are found by
    /// a scan.
    noted: hashbrown::HashSet<Value>,
    seen_values: usize,
    seen_types: usize,
}

impl UseLists {
    fn add(&mut self, pool: &[Ref], operands: Span, user: u32) {
        self.uses.resize(pool.len().max(self.uses.len()), UNLISTED);
        for at in operands.range() {
            let (Some(value), ABSENT) = (pool[at].to::<Value>(), self.uses[at].user) else {
                continue;
            };
            self.heads
                .resize(self.heads.len().max(value.index() + 1), ABSENT);
            let next = core::mem::replace(&mut self.heads[value.index()], at as u32);
            if let Some(next) = self.uses.get_mut(next as usize) {
                next.previous = at as u32;
            }
            self.uses[at] = Use {
                user,
                previous: ABSENT,
                next,
            };
        }
    }

    fn remove(&mut self, pool: &[Ref], operands: Span) {
        for at in operands.range() {
            let Some(listed) = self.uses.get_mut(at).filter(|listed| listed.user != ABSENT) else {
                continue;
            };
            let Use { previous, next, .. } = core::mem::replace(listed, UNLISTED);
            match self.uses.get_mut(previous as usize) {
                Some(previous) => previous.next = next,
                None => self.heads[pool[at].index()] = next,
            }
            if let Some(next) = self.uses.get_mut(next as usize) {
                next.previous = previous;
            }
        }
    }

    /// Each operand that names `value`, with its user; `None` is a type.
    pub(super) fn of(&self, value: Value) -> impl Iterator<Item = (usize, Option<Value>)> + '_ {
        let mut at = self.heads.get(value.index()).copied().unwrap_or(ABSENT) as usize;
        core::iter::from_fn(move || {
            let Use { user, next, .. } = *self.uses.get(at)?;
            let user = (user != TYPE).then_some(Value(user));
            Some((core::mem::replace(&mut at, next as usize), user))
        })
    }

    pub(super) fn may_be_noted(&self, value: Value) -> bool {
        self.noted.contains(&value)
    }
}

impl Module {
    /// The instructions, constants and variables that have `value` as a source now, once for each use.
    ///
    /// The first call makes use lists for the whole module, which is why it takes `&mut self`. Edits
    /// keep them true, so a later call costs only the uses that it gives.
    pub fn users(&mut self, value: Value) -> Vec<Value> {
        let uses = self.use_lists().of(value);
        let mut users: Vec<Value> = uses.filter_map(|(_, user)| user).collect();
        users.reverse();
        users
    }

    /// Whether `value` has [users](Module::users), or a type, a decoration or an execution mode names
    /// it. A variable that is only listed in entry points' interfaces is not used.
    pub fn is_used(&mut self, value: Value) -> bool {
        let lists = self.use_lists();
        lists.of(value).next().is_some()
            || lists.may_be_noted(value)
                && self
                    .holders()
                    .any(|node| self.words(node).contains(&value.into()))
    }

    /// The directives and decorations whose operands count as uses.
    pub(crate) fn holders(&self) -> impl Iterator<Item = &Node> {
        let directives = self
            .directives
            .iter()
            .filter(|node| node.op != super::Op::EntryPoint);
        directives.chain(self.annotations.notes.iter().map(|(_, node)| node))
    }

    pub(super) fn use_lists(&mut self) -> &UseLists {
        let mut lists = self.use_lists.take().unwrap_or_else(|| {
            let mut lists = Box::<UseLists>::default();
            for value in self.functions().flat_map(|function| self.code(function)) {
                lists.add(&self.operands, self.values[value.index()].operands, value.0);
            }
            lists.noted = self
                .holders()
                .flat_map(|node| self.operands_of(node).values())
                .collect();
            lists
        });
        for (index, node) in self.values.iter().enumerate().skip(lists.seen_values) {
            if node.flags.has(Flags::GLOBAL) && !node.flags.has(Flags::REMOVED) {
                lists.add(&self.operands, node.operands, index as u32);
            }
        }
        for node in &self.types[lists.seen_types..] {
            lists.add(&self.operands, node.operands, TYPE);
        }
        (lists.seen_values, lists.seen_types) = (self.values.len(), self.types.len());
        self.use_lists.insert(lists)
    }

    /// Lists the sources of `value`, if it is in a block or at module level.
    pub(crate) fn list_sources(&mut self, value: Value) {
        let node = self.values[value.index()];
        if self.use_lists.is_some()
            && !node.flags.has(Flags::REMOVED)
            && (node.flags.has(Flags::GLOBAL) || self.block_of(value).is_some())
            && let Some(lists) = &mut self.use_lists
        {
            lists.add(&self.operands, node.operands, value.0);
        }
    }

    pub(crate) fn unlist_sources(&mut self, value: Value) {
        if let Some(lists) = &mut self.use_lists {
            lists.remove(&self.operands, self.values[value.index()].operands);
        }
    }

    /// Notes that a new directive or decoration has the operands of `node`.
    pub(crate) fn list_holder(&mut self, node: &Node) {
        if let Some(lists) = &mut self.use_lists {
            let words = &self.operands[node.operands.range()];
            lists
                .noted
                .extend(words.iter().filter_map(|word| word.to::<Value>()));
        }
    }

    /// Changes one operand in the pool. `user` is live; `None` is a type.
    pub(super) fn write_operand(&mut self, at: usize, word: Ref, user: Option<Value>) {
        self.is_compact = false;
        match user {
            Some(user) => self.note_change(user),
            None => (self.type_edits, self.journal) = (self.type_edits + 1, None),
        }
        let only = Span::between(at, at + 1);
        if let Some(lists) = &mut self.use_lists {
            lists.remove(&self.operands, only);
        }
        self.operands[at] = word;
        if let Some(lists) = &mut self.use_lists {
            lists.add(&self.operands, only, user.map_or(TYPE, |user| user.0));
        }
    }
}
