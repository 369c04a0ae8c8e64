//! Words whose ids get their numbers last.
//!
//! Invariant: ids count from 1 with no gap, in the order in which the file defines them. A part of
//! the file may name what a later part defines, so until all are written an id is only a slot.

use crate::error::Result;
use crate::ir::{Module, Ref, Tag};
use crate::limits;
use alloc::vec::Vec;
use core::ops::Range;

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

/// A word as the sum of a slot's number and a literal, so that resolving it takes no branch.
/// The literal 7 is `(NO_SLOT, 7)`, and the id in slot 3 is `(3, 0)`.
#[derive(Clone, Copy)]
struct Pending {
    slot: u32,
    literal: u32,
}

/// Its number stays 0.
const NO_SLOT: u32 = 0;

/// The words of all parts, in the order in which they were written.
pub(super) struct Draft {
    words: Vec<Pending>,
    /// The results among them.
    defined: Vec<Id>,
}

/// A run of a [`Draft`].
pub(super) struct Part {
    words: Range<usize>,
    defined: Range<usize>,
}

impl Part {
    pub(super) fn len(&self) -> usize {
        self.words.len()
    }
}

impl Draft {
    /// Makes room for what `module` usually takes.
    pub(super) fn new(module: &Module) -> Self {
        let results = module.values.len() + module.types.len() + module.blocks.len();
        let tables = &module.annotations;
        let annotations = tables.names.sorted.len() + 2 * tables.data.sorted.len();
        let words = 3 * results + 4 * annotations + module.operands.len() + module.text.len() / 4;
        Self {
            words: Vec::with_capacity(64 + words),
            defined: Vec::with_capacity(8 + results + module.functions.len()),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    #[inline(always)]
    fn take(defined: &mut Vec<Id>, word: Word) -> Pending {
        let (slot, literal) = match word {
            Word::Literal(literal) => (NO_SLOT, literal),
            Word::Use(id) => (id.0, 0),
            Word::Define(id) => {
                defined.push(id);
                (id.0, 0)
            }
        };
        Pending { slot, literal }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, word: Word) {
        self.words.push(Self::take(&mut self.defined, word));
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, words: impl IntoIterator<Item = Word>) {
        let words = words.into_iter();
        self.words
            .extend(words.map(|word| Self::take(&mut self.defined, word)));
    }

    /// Appends an operand that has a slot or is a small literal.
    #[inline(always)]
    pub(super) fn push_operand(&mut self, slots: &Slots, word: Ref) {
        self.words.push(slots.pending(word));
    }

    /// Fills in a literal that was not known when it was written.
    #[inline]
    pub(super) fn set_literal(&mut self, position: usize, literal: u32) {
        self.words[position].literal = literal;
    }

    /// What was written since a [`Self::mark`].
    pub(super) fn part_since(&self, (words, defined): (usize, usize)) -> Part {
        Part {
            words: words..self.words.len(),
            defined: defined..self.defined.len(),
        }
    }

    pub(super) fn mark(&self) -> (usize, usize) {
        (self.words.len(), self.defined.len())
    }
}

/// Gives each value, type, block and function a slot, and any other operand [`NO_SLOT`].
#[derive(Clone)]
pub(super) struct Slots {
    /// By tag: the first slot, and a mask that keeps the payload if the tag has slots.
    by_tag: [(u32, u32); 8],
    pub(super) count: usize,
}

impl Slots {
    fn new(module: &Module) -> Self {
        let (mut by_tag, mut count) = ([(NO_SLOT, 0); 8], 1);
        for (entry, handles) in by_tag[..Tag::Str as usize]
            .iter_mut()
            .zip(module.handle_counts())
        {
            *entry = (count as u32, Ref::MAX_PAYLOAD);
            count += handles;
        }
        Self { by_tag, count }
    }

    #[inline(always)]
    pub(super) fn of(&self, word: impl Into<Ref>) -> usize {
        self.pending(word.into()).slot as usize
    }

    #[inline(always)]
    fn pending(&self, word: Ref) -> Pending {
        let (first, mask) = self.by_tag[word.tag_index()];
        Pending {
            slot: first + (word.0 & mask),
            literal: word.payload() & !mask,
        }
    }
}

pub(super) struct Ids {
    pub(super) slots: Slots,
    /// By slot; 0 until it is numbered.
    numbers: Vec<u32>,
    /// One past the last number given.
    pub(super) bound: u32,
}

impl Ids {
    pub(super) fn new(module: &Module) -> Self {
        let slots = Slots::new(module);
        // Most modules need a few fresh ids.
        let mut numbers = Vec::with_capacity((slots.count + 8).next_power_of_two());
        numbers.resize(slots.count, 0);
        Self {
            slots,
            numbers,
            bound: 1,
        }
    }

    /// The id of a value, a type, a block or a function.
    #[inline(always)]
    pub(super) fn of(&self, handle: impl Into<Ref>) -> Id {
        Id(self.slots.of(handle) as u32)
    }

    /// An id for something that has no handle.
    pub(super) fn fresh(&mut self) -> Id {
        self.numbers.push(0);
        Id(self.numbers.len() as u32 - 1)
    }

    /// Numbers what `parts` define. They are the whole file, in order, but for its annotations.
    pub(super) fn assign(&mut self, draft: &Draft, parts: &[&Part]) -> Result<()> {
        for part in parts {
            for (number, id) in (self.bound..).zip(&draft.defined[part.defined.clone()]) {
                self.numbers[id.0 as usize] = number;
            }
            self.bound += part.defined.len() as u32;
        }
        // So a mask can stand for a check of bounds.
        self.numbers
            .resize(self.numbers.len().next_power_of_two(), 0);
        limits::ID_BOUND.check(self.bound as usize).map(drop)
    }

    #[inline]
    pub(super) fn number(&self, id: Id) -> u32 {
        let number = self.numbers[id.0 as usize];
        debug_assert!(number != 0 || id.0 == NO_SLOT, "an id is never defined");
        number
    }

    /// Appends the final words of `part` to `words`.
    pub(super) fn resolve(&self, draft: &Draft, part: Part, words: &mut Vec<u32>) {
        let pending = &draft.words[part.words];
        debug_assert!(
            pending
                .iter()
                .all(|word| word.slot == NO_SLOT || self.number(Id(word.slot)) != 0)
        );
        let mask = self.numbers.len().saturating_sub(1);
        let numbers = &self.numbers[..=mask];
        words.extend(
            pending
                .iter()
                .map(|word| numbers[word.slot as usize & mask] + word.literal),
        );
    }
}
