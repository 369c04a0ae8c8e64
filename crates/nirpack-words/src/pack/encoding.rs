//! The three ways to write a body. The reader takes them all alike.

use super::outline::{Outline, USUAL_OUTLINES};
use crate::body::stable_ids::STABLE_IDS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// Ids become distances, and types are predicted.
    Predictive,
    /// The same, with stable ids. A blob is larger alone, and compresses better among its variants.
    StableIds,
    /// Every word is a literal.
    Plain,
}

impl Encoding {
    /// How many slots stand before the first result.
    pub(super) fn reserved_slots(self) -> usize {
        match self {
            Self::StableIds => STABLE_IDS as usize,
            _ => 0,
        }
    }

    /// By opcode, the outlines of the instructions that may take a short path.
    pub(super) fn usual_outlines(self) -> &'static [Outline] {
        match self {
            Self::Predictive | Self::StableIds => &USUAL_OUTLINES,
            Self::Plain => &[],
        }
    }

    #[inline(always)]
    pub(super) fn outline(self, instruction: &[u32]) -> &'static Outline {
        match self {
            Self::Predictive | Self::StableIds => Outline::of(instruction),
            Self::Plain => &Outline::PLAIN,
        }
    }
}
