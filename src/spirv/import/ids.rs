//! What each SPIR-V id stands for.

use crate::error::{Error, Result, bail, error};
use crate::ir::{Ref, Str, Tag, Type};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// What an id is besides a handle. These borrow the tags that no handle has.
#[derive(Clone, Copy)]
pub(super) enum Other {
    /// An index into the grammar's `SETS`.
    KnownSet(u32),
    NamedSet(Str),
    DecorationGroup,
}

#[derive(Default)]
pub(super) struct Ids {
    dense: Vec<Ref>,
    /// Ids far above the module's size, which a table as long as the bound would pay for.
    sparse: HashMap<u32, Ref>,
}

impl Ids {
    pub(super) fn new(bound: u32, words: usize) -> Self {
        Self {
            dense: alloc::vec![Ref::NONE; (bound as usize).min(4 * words)],
            sparse: HashMap::new(),
        }
    }

    /// [`Ref::NONE`] for an id that is not defined yet.
    #[inline]
    pub(super) fn get(&self, id: u32) -> Ref {
        match self.dense.get(id as usize) {
            Some(&word) => word,
            None => self.get_sparse(id),
        }
    }

    /// Whether `id` names a value, as far as a quick look tells.
    #[inline(always)]
    pub(super) fn is_value(&self, id: u32) -> bool {
        (self.dense.get(id as usize)).is_some_and(|word| word.is(Tag::Value))
    }

    #[cold]
    fn get_sparse(&self, id: u32) -> Ref {
        self.sparse.get(&id).copied().unwrap_or(Ref::NONE)
    }

    #[inline(always)]
    pub(super) fn define(&mut self, id: u32, word: impl Into<Ref>) -> Result<()> {
        match self.dense.get_mut(id as usize) {
            Some(slot @ &mut Ref::NONE) => *slot = word.into(),
            _ => self.define_rare(id, word.into())?,
        }
        Ok(())
    }

    #[cold]
    fn define_rare(&mut self, id: u32, word: Ref) -> Result<()> {
        let slot = match self.dense.get_mut(id as usize) {
            Some(slot) => slot,
            None => self.sparse.entry(id).or_insert(Ref::NONE),
        };
        if core::mem::replace(slot, word) != Ref::NONE {
            bail!(Malformed, "%{id} is defined twice");
        }
        Ok(())
    }

    pub(super) fn define_other(&mut self, id: u32, other: Other) -> Result<()> {
        self.define(
            id,
            match other {
                Other::KnownSet(set) => Ref::new(Tag::Literal, set),
                Other::NamedSet(name) => Ref::new(Tag::Wide, name.0),
                Other::DecorationGroup => Ref::new(Tag::None, 0),
            },
        )
    }

    pub(super) fn other(&self, id: u32) -> Option<Other> {
        let word = self.get(id);
        match word.tag() {
            Tag::Literal => Some(Other::KnownSet(word.payload())),
            Tag::Wide => Some(Other::NamedSet(Str(word.payload()))),
            Tag::None if word != Ref::NONE => Some(Other::DecorationGroup),
            _ => None,
        }
    }

    /// Each id that stands for a handle.
    #[cfg(feature = "text")]
    pub(super) fn handles(&self) -> impl Iterator<Item = (u32, Ref)> {
        let sparse = self.sparse.iter().map(|(&id, &word)| (id, word));
        let all = (0..).zip(self.dense.iter().copied()).chain(sparse);
        all.filter(|&(_, word)| Self::is_handle(word))
    }

    #[inline]
    fn is_handle(word: Ref) -> bool {
        word.tag_index() <= Tag::Str as usize
    }

    #[inline]
    pub(super) fn handle(&self, id: u32) -> Result<Ref> {
        match self.get(id) {
            word if Self::is_handle(word) => Ok(word),
            Ref::NONE => bail!(Malformed, "%{id} is never defined"),
            _ => bail!(
                Unsupported,
                "%{id} is an instruction set or a decoration group, which the IR cannot name"
            ),
        }
    }

    #[inline(always)]
    pub(super) fn ty(&self, id: u32) -> Result<Type> {
        match self.get(id).to() {
            Some(ty) => Ok(ty),
            None => Err(not_a_type(id)),
        }
    }
}

#[cold]
fn not_a_type(id: u32) -> Error {
    error!(Malformed, "%{id} is not a type that was declared before")
}
