//! Anchors: the positions from which operands are counted.
//!
//! An operand is stored as its distance from an anchor, since distances are small and repeat. In
//! `%12 = fadd %11, %9`, the sources are 1 and 3 before [`Anchor::Here`], wherever the instruction stands.
//! The writer and the reader move the anchors in step. Each anchor also has a range of valid handles, so
//! that the reader checks an operand with one comparison.

use super::literal;
use crate::ir::{Ref, Tag};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    /// Its range is empty. A code that is not a whole operand points here, so the reader's range check
    /// also sends it to the slow path.
    Nowhere,
    /// The value being defined.
    Here,
    FirstGlobal,
    /// One past the last module-level value that code has used so far. Constants are stored in order
    /// of first use, so the next new one is usually right here.
    FreshGlobal,
    /// The same for the function's parameters and variables.
    FreshLocal,
    FirstType,
    /// The type that would be defined next.
    NextType,
    /// The block being read.
    ThisBlock,
    /// The merge block that was last named.
    LastMerge,
    FirstFunction,
    /// One past the last string that was used so far.
    FreshString,
    /// The literal 0, so that small literals are coded like handles.
    Zero,
}

/// Where an anchor stands, and the `len` valid handles from `low` on. `at` and `low` are a [`Ref`]'s bits.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct AnchorRange {
    pub(super) at: u32,
    low: u32,
    pub(super) len: u32,
}

impl AnchorRange {
    #[inline]
    pub(super) fn admits(&self, word: u32) -> bool {
        word.wrapping_sub(self.low) < self.len
    }
}

/// The state that operands are relative to.
pub(super) struct Anchors {
    ranges: [AnchorRange; Anchor::Zero as usize + 1],
    /// The type that was last written out.
    pub(super) last_type: Ref,
    /// One past the last value that a far or wide operand in this function has named. Such an operand
    /// may point forwards, so the reader checks this once the function's end is known.
    pub(super) sources_end: u32,
}

impl Anchors {
    pub(super) fn new() -> Self {
        let mut anchors = Self {
            ranges: [AnchorRange::default(); _],
            last_type: Ref::NONE,
            sources_end: 0,
        };
        anchors.span(Anchor::Zero, Tag::Literal, 0, usize::from(literal::SMALL));
        anchors.span(Anchor::FirstType, Tag::Type, 0, 0);
        anchors.span(Anchor::NextType, Tag::Type, 0, 0);
        anchors
    }

    /// Puts `anchor` at the first of `count` handles, and makes those its range.
    #[inline]
    pub(super) fn span(&mut self, anchor: Anchor, tag: Tag, first: usize, count: usize) {
        let low = Ref::new(tag, first as u32).0;
        self[anchor] = AnchorRange {
            at: low,
            low,
            len: count as u32,
        };
    }

    /// How many strings come up to the last that was used so far.
    #[inline]
    pub(super) fn strings_used(&self) -> usize {
        Ref(self[Anchor::FreshString].at).index()
    }

    /// Notes a use of a string, and gives whether it is the first that had not been used yet.
    #[inline]
    pub(super) fn note_string_use(&mut self, string: Ref) -> bool {
        let fresh = &mut self[Anchor::FreshString].at;
        string.0 == core::mem::replace(fresh, (*fresh).max(string.0 + 1))
    }

    /// `FreshGlobal` gets its range only once the declarations are over.
    #[inline]
    pub(super) fn is_among_declarations(&self) -> bool {
        self[Anchor::FreshGlobal].len == 0
    }

    /// Lets the next record name the first `count` types.
    #[inline]
    pub(super) fn set_types(&mut self, count: usize) {
        self[Anchor::FirstType].len = count as u32;
        self[Anchor::NextType].len = count as u32;
        self[Anchor::NextType].at = Ref::new(Tag::Type, count as u32).0;
    }

    /// Lets the next record name the first `count` constants and global variables.
    #[inline]
    pub(super) fn set_declarations(&mut self, count: usize) {
        self[Anchor::FirstGlobal].len = count as u32;
        self[Anchor::Here] = AnchorRange {
            at: count as u32,
            low: 0,
            len: count as u32,
        };
    }

    /// Starts a section whose records may name all `globals`, and nothing in a function.
    pub(super) fn enter_module_level(&mut self, globals: usize) {
        self.span(Anchor::FirstGlobal, Tag::Value, 0, globals);
        self.span(Anchor::FreshGlobal, Tag::Value, 0, globals);
        for anchor in [
            Anchor::Here,
            Anchor::FreshLocal,
            Anchor::ThisBlock,
            Anchor::LastMerge,
        ] {
            self[anchor] = AnchorRange::default();
        }
    }
}

impl core::ops::Index<Anchor> for Anchors {
    type Output = AnchorRange;

    #[inline]
    fn index(&self, anchor: Anchor) -> &AnchorRange {
        &self.ranges[anchor as usize]
    }
}

impl core::ops::IndexMut<Anchor> for Anchors {
    #[inline]
    fn index_mut(&mut self, anchor: Anchor) -> &mut AnchorRange {
        &mut self.ranges[anchor as usize]
    }
}
