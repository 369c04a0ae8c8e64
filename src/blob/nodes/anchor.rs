//! The moving positions that operands are distances from, and what each may reach.

use super::literal;
use crate::ir::{Ref, Tag};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    /// Admits nothing: codes that are no near handle point here.
    Nowhere,
    /// The value being defined.
    Here,
    FirstGlobal,
    /// One past the furthest module-level value named so far. Those come in order of first use.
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
    Zero,
}

/// Where an anchor stands, and the words that may be reached from it.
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
    reaches: [AnchorRange; Anchor::Zero as usize + 1],
    /// The type that was last written out.
    pub(super) last_type: Ref,
    /// One past the furthest string named so far, and how many there are.
    pub(super) fresh_string: u32,
    pub(super) strings: u32,
}

impl Anchors {
    pub(super) fn new() -> Self {
        let mut anchors = Self {
            reaches: [AnchorRange::default(); _],
            last_type: Ref::NONE,
            fresh_string: 0,
            strings: 0,
        };
        anchors.span(Anchor::Zero, Tag::Literal, 0, usize::from(literal::SMALL));
        anchors.span(Anchor::FirstType, Tag::Type, 0, 0);
        anchors.span(Anchor::NextType, Tag::Type, 0, 0);
        anchors
    }

    /// Puts `anchor` at the first of `count` handles, and lets it reach them.
    #[inline]
    pub(super) fn span(&mut self, anchor: Anchor, tag: Tag, first: usize, count: usize) {
        let low = Ref::new(tag, first as u32).0;
        self[anchor] = AnchorRange {
            at: low,
            low,
            len: count as u32,
        };
    }

    #[inline]
    pub(super) fn is_among_declarations(&self) -> bool {
        self[Anchor::FreshGlobal].len == 0
    }

    /// Makes the first `count` types known.
    #[inline]
    pub(super) fn set_types(&mut self, count: usize) {
        self[Anchor::FirstType].len = count as u32;
        self[Anchor::NextType].len = count as u32;
        self[Anchor::NextType].at = Ref::new(Tag::Type, count as u32).0;
    }

    /// Makes the first `count` declarations known to the next.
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
        &self.reaches[anchor as usize]
    }
}

impl core::ops::IndexMut<Anchor> for Anchors {
    #[inline]
    fn index_mut(&mut self, anchor: Anchor) -> &mut AnchorRange {
        &mut self.reaches[anchor as usize]
    }
}
