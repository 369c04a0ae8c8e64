//! Words whose ids get their numbers last.
//!
//! Invariant: ids count from 1 with no gap, in the order in which the file defines them. A part of
//! the file may name what a later part defines, so until all are written an id is only a slot.

use crate::error::Result;
use crate::ir::{Module, Ref};
use crate::limits;
use alloc::vec::Vec;

/// A slot in [`Ids`].
#[derive(Clone, Copy)]
pub(super) struct Id(u32);

#[derive(Clone, Copy)]
pub(super) enum Word {
    Literal(u32),
    /// An operand that is an id.
    Use(Id),
    /// An instruction's result.
    Define(Id),
}

pub(super) struct Ids {
    /// By tag: the first slot of the values, the types, the blocks and the functions.
    starts: [u32; 4],
    /// By slot; 0 until it is numbered.
    numbers: Vec<u32>,
    /// One past the last number given.
    pub(super) bound: u32,
}

impl Ids {
    pub(super) fn new(module: &Module) -> Self {
        let (mut starts, mut slots) = ([0; 4], 0);
        for (start, count) in starts.iter_mut().zip(module.handle_counts()) {
            *start = slots as u32;
            slots += count;
        }
        Self {
            starts,
            numbers: alloc::vec![0; slots],
            bound: 1,
        }
    }

    /// The id of a value, a type, a block or a function.
    pub(super) fn of(&self, handle: impl Into<Ref>) -> Id {
        let handle = handle.into();
        Id(self.starts[handle.tag_index()] + handle.payload())
    }

    /// An id for something that has no handle.
    pub(super) fn fresh(&mut self) -> Id {
        self.numbers.push(0);
        Id(self.numbers.len() as u32 - 1)
    }

    /// Numbers what `parts` define. They are the whole file, in order, but for its annotations.
    pub(super) fn assign(&mut self, parts: &[&[Word]]) -> Result<()> {
        for word in parts.iter().copied().flatten() {
            if let Word::Define(id) = word {
                self.numbers[id.0 as usize] = self.bound;
                self.bound += 1;
            }
        }
        limits::ID_BOUND.check(self.bound as usize).map(drop)
    }

    pub(super) fn number(&self, id: Id) -> u32 {
        debug_assert!(self.numbers[id.0 as usize] != 0, "an id is never defined");
        self.numbers[id.0 as usize]
    }

    pub(super) fn resolve(&self, word: Word) -> u32 {
        match word {
            Word::Literal(literal) => literal,
            Word::Use(id) | Word::Define(id) => self.number(id),
        }
    }
}
