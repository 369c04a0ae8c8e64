//! What each operand code means in each [`Slot`]. The writer's choices and the reader's tables
//! both come from the [`Band`]s declared here.
//!
//! A band is a run of codes that count from one anchor. [`BACK`] has 64 near codes and 10 far ones, so:
//!
//! | Values before this one | Rank | Bytes |
//! |---|---|---|
//! | 1 | 0 | `00` |
//! | 64 | 63 | `3f` |
//! | 65 | 64 | `40 00` |
//! | 400 | 399 = 64 + 256 + 0x4f | `41 4f` |

use super::anchor::{Anchor, Anchors};
use super::literal;
use crate::blob::bytes::Packet;
use crate::ir::Ref;
use crate::ir::shape::Slot;

/// Which way a band counts from its anchor. A handle's *rank* is its place in that count, from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// 0, 1, 2... past the anchor.
    Up,
    /// 1, 2, 3... before the anchor.
    Down,
    /// As `Up`, and the anchor moves past the handle.
    Advance,
}

impl Way {
    /// What to add to the anchor, with wrapping. `!rank` is `-(rank + 1)`.
    pub(super) const fn distance(self, rank: u32) -> u32 {
        if matches!(self, Self::Down) {
            !rank
        } else {
            rank
        }
    }
}

/// Consecutive codes for consecutive distances: `near` of one byte, then `far` that each take a
/// second byte and so cover 256.
#[derive(Clone, Copy)]
pub(super) struct Band {
    #[cfg_attr(not(test), allow(dead_code))]
    name: &'static str,
    anchor: Anchor,
    way: Way,
    pub(super) first: u8,
    near: u8,
    far: u8,
}

impl Band {
    const fn first(name: &'static str, anchor: Anchor, way: Way, near: u8, far: u8) -> Self {
        Self {
            name,
            anchor,
            way,
            first: 0,
            near,
            far,
        }
    }

    const fn then(self, name: &'static str, anchor: Anchor, way: Way, near: u8, far: u8) -> Self {
        Self {
            first: self.end() as u8,
            ..Self::first(name, anchor, way, near, far)
        }
    }

    const fn end(self) -> usize {
        self.first as usize + self.near as usize + self.far as usize
    }

    /// The position of `word` in the band, which may be past its end.
    #[inline]
    fn rank(self, word: Ref, anchors: &Anchors) -> u32 {
        let distance = word.0.wrapping_sub(anchors[self.anchor].at);
        if self.way == Way::Down {
            !distance
        } else {
            distance
        }
    }

    #[inline]
    pub(super) fn near(self, word: Ref, anchors: &Anchors) -> Option<Packet> {
        let rank = self.rank(word, anchors);
        (rank < self.near.into()).then(|| Packet::byte(self.first + rank as u8))
    }

    #[inline]
    pub(super) fn far(self, word: Ref, anchors: &Anchors) -> Option<Packet> {
        let rest = self.rank(word, anchors).wrapping_sub(self.near.into());
        (rest < 256 * u32::from(self.far))
            .then(|| Packet::byte(rest as u8).after(self.first + self.near + (rest >> 8) as u8))
    }

    #[inline]
    pub(super) fn any(self, word: Ref, anchors: &Anchors) -> Option<Packet> {
        self.near(word, anchors).or_else(|| self.far(word, anchors))
    }
}

pub(super) const BACK: Band = Band::first("back", Anchor::Here, Way::Down, 64, 10);
pub(super) const GLOBAL: Band = BACK.then("global", Anchor::FirstGlobal, Way::Up, 80, 8);
pub(super) const RECENT_GLOBAL: Band =
    GLOBAL.then("recent global", Anchor::FreshGlobal, Way::Down, 24, 0);
pub(super) const FRESH_GLOBAL: Band =
    RECENT_GLOBAL.then("fresh global", Anchor::FreshGlobal, Way::Advance, 5, 1);
pub(super) const RECENT_LOCAL: Band =
    FRESH_GLOBAL.then("recent local", Anchor::FreshLocal, Way::Down, 44, 3);
pub(super) const FRESH_LOCAL: Band =
    RECENT_LOCAL.then("fresh local", Anchor::FreshLocal, Way::Advance, 4, 1);
pub(super) const AHEAD: Band = FRESH_LOCAL.then("ahead", Anchor::Here, Way::Up, 0, 5);
/// The wide form of a value, which also moves [`Anchor::FreshGlobal`] past it.
pub(super) const WIDE_FRESH: u8 = 0xf9;
/// Where any operand may stand, this plus a slot's number says that a code of that slot follows.
pub(super) const OTHER_SLOT: u8 = WIDE_FRESH;
/// In every slot of handles: the index follows as a varint.
pub(super) const WIDE: u8 = 0xff;
const _: () =
    assert!(AHEAD.end() == WIDE_FRESH as usize && OTHER_SLOT + (Slot::Literal as u8) < WIDE);

pub(super) const NEWEST_TYPE: Band = Band::first("newest", Anchor::NextType, Way::Down, 2, 0);
pub(super) const TYPE: Band = NEWEST_TYPE.then("numbered", Anchor::FirstType, Way::Up, 229, 24);

pub(super) const MERGE: Band = Band::first("merge", Anchor::LastMerge, Way::Up, 1, 0);
pub(super) const LATER_BLOCK: Band = MERGE.then("later", Anchor::ThisBlock, Way::Up, 134, 12);
pub(super) const EARLIER_BLOCK: Band =
    LATER_BLOCK.then("earlier", Anchor::ThisBlock, Way::Down, 96, 12);

pub(super) const FUNCTION: Band = Band::first("numbered", Anchor::FirstFunction, Way::Up, 223, 32);
pub(super) const SMALL_LITERAL: Band =
    Band::first("small", Anchor::Zero, Way::Up, literal::SMALL, 0);
const _: () = assert!(
    TYPE.end() == WIDE as usize
        && EARLIER_BLOCK.end() == WIDE as usize
        && FUNCTION.end() == WIDE as usize
);

/// The first string that has not been used yet. Any other takes the wide form.
pub(super) const FRESH_STRING: Band = Band::first("fresh", Anchor::FreshString, Way::Advance, 1, 0);

const fn bands(slot: Slot) -> &'static [Band] {
    match slot {
        Slot::Value | Slot::Any => &[
            BACK,
            GLOBAL,
            RECENT_GLOBAL,
            FRESH_GLOBAL,
            RECENT_LOCAL,
            FRESH_LOCAL,
            AHEAD,
        ],
        Slot::Type => &[NEWEST_TYPE, TYPE],
        Slot::Block => &[MERGE, LATER_BLOCK, EARLIER_BLOCK],
        Slot::Function => &[FUNCTION],
        Slot::Literal => &[SMALL_LITERAL],
        Slot::Str => &[FRESH_STRING],
    }
}

#[cfg(test)]
fn band_of(slot: Slot, code: u8) -> Option<Band> {
    bands(slot)
        .iter()
        .copied()
        .find(|band| usize::from(code) < band.end())
}

/// The name of a code's form, and for a handle how near it is.
#[cfg(test)]
pub(super) fn form(slot: Slot, code: u8) -> (&'static str, &'static str) {
    match band_of(slot, code) {
        _ if slot == Slot::Literal => (literal::form(code), ""),
        _ if slot == Slot::Str && code != WIDE => (FRESH_STRING.name, ""),
        Some(band) => (
            band.name,
            if code - band.first < band.near {
                "near"
            } else {
                "far"
            },
        ),
        None if code == WIDE => ("wide", ""),
        None if code == WIDE_FRESH => ("fresh", ""),
        None => ("other slot", ""),
    }
}

/// What a code means, if it is a whole operand.
#[derive(Clone, Copy)]
pub(super) struct Near {
    pub(super) distance: i16,
    pub(super) anchor: Anchor,
    /// Whether the anchor moves past the handle.
    pub(super) advances: bool,
}

/// What a code means, if a second byte is added to its rank.
#[derive(Clone, Copy)]
pub(super) struct Far {
    pub(super) rank: u16,
    pub(super) anchor: Anchor,
    pub(super) way: Way,
}

/// The reader's tables, indexed by slot and then by code.
pub(super) struct Codes {
    pub(super) near: [[Near; 256]; Slot::ALL.len()],
    pub(super) far: [[Option<Far>; 256]; Slot::ALL.len()],
}

pub(super) static CODES: Codes = {
    let nothing = Near {
        distance: 0,
        anchor: Anchor::Nowhere,
        advances: false,
    };
    let mut codes = Codes {
        near: [[nothing; _]; _],
        far: [[None; _]; _],
    };
    let mut slot = 0;
    while slot < Slot::ALL.len() {
        let mut rest = bands(Slot::ALL[slot]);
        while let [band, others @ ..] = rest {
            let (anchor, way, near) = (band.anchor, band.way, band.near);
            let mut index = 0;
            while index < near + band.far {
                let code = (band.first + index) as usize;
                if index < near {
                    let advances = matches!(way, Way::Advance);
                    codes.near[slot][code] = Near {
                        distance: way.distance(index as u32) as i16,
                        anchor,
                        advances,
                    };
                } else {
                    codes.far[slot][code] = Some(Far {
                        rank: near as u16 + 256 * (index - near) as u16,
                        anchor,
                        way,
                    });
                }
                index += 1;
            }
            rest = others;
        }
        slot += 1;
    }
    codes
};
