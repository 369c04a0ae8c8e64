//! Operands. Each starts with a code, whose meaning depends on its [`Slot`].
//!
//! A handle is a distance from an anchor, such as the value being defined. A near one is its code
//! alone, a far one takes 16 bits, and past that a wide form holds the index as a varint. The
//! writer and the reader's lookup table are both built from the [`Band`]s declared here.

use super::bytes::Packet;
use super::stats::Observer;
use super::{Reader, Writer, literal};
use crate::error::{Result, bail};
use crate::ir::shape::Slot;
use crate::ir::{Flags, Op, Ref, Tag};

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
pub(super) struct Reach {
    pub(super) at: u32,
    low: u32,
    pub(super) len: u32,
}

impl Reach {
    #[inline]
    fn admits(&self, word: u32) -> bool {
        word.wrapping_sub(self.low) < self.len
    }
}

/// The state that operands are relative to.
pub(super) struct Anchors {
    reaches: [Reach; Anchor::Zero as usize + 1],
    /// The type that was last written out.
    pub(super) last_type: Ref,
    /// One past the furthest string named so far, and how many there are.
    pub(super) fresh_string: u32,
    pub(super) strings: u32,
}

impl Anchors {
    pub(super) fn new() -> Self {
        let mut anchors = Self {
            reaches: [Reach::default(); _],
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
        self[anchor] = Reach {
            at: low,
            low,
            len: count as u32,
        };
    }

    #[inline]
    fn is_among_declarations(&self) -> bool {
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
        self[Anchor::Here] = Reach {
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
            self[anchor] = Reach::default();
        }
    }
}

impl core::ops::Index<Anchor> for Anchors {
    type Output = Reach;

    #[inline]
    fn index(&self, anchor: Anchor) -> &Reach {
        &self.reaches[anchor as usize]
    }
}

impl core::ops::IndexMut<Anchor> for Anchors {
    #[inline]
    fn index_mut(&mut self, anchor: Anchor) -> &mut Reach {
        &mut self.reaches[anchor as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// 0, 1, 2... past the anchor.
    Up,
    /// 1, 2, 3... before the anchor.
    Down,
    /// As `Up`, and the anchor moves past the handle.
    Advance,
}

impl Way {
    const fn distance(self, rank: u32) -> u32 {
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
struct Band {
    #[cfg_attr(not(any(test, feature = "__tables")), allow(dead_code))]
    name: &'static str,
    anchor: Anchor,
    way: Way,
    first: u8,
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
    fn near(self, word: Ref, anchors: &Anchors) -> Option<Packet> {
        let rank = self.rank(word, anchors);
        (rank < self.near.into()).then(|| Packet::byte(self.first + rank as u8))
    }

    #[inline]
    fn far(self, word: Ref, anchors: &Anchors) -> Option<Packet> {
        let rest = self.rank(word, anchors).wrapping_sub(self.near.into());
        (rest < 256 * u32::from(self.far))
            .then(|| Packet::byte(rest as u8).after(self.first + self.near + (rest >> 8) as u8))
    }

    #[inline]
    fn any(self, word: Ref, anchors: &Anchors) -> Option<Packet> {
        self.near(word, anchors).or_else(|| self.far(word, anchors))
    }
}

const BACK: Band = Band::first("back", Anchor::Here, Way::Down, 64, 10);
const GLOBAL: Band = BACK.then("global", Anchor::FirstGlobal, Way::Up, 80, 8);
const RECENT_GLOBAL: Band = GLOBAL.then("recent global", Anchor::FreshGlobal, Way::Down, 24, 0);
const FRESH_GLOBAL: Band =
    RECENT_GLOBAL.then("fresh global", Anchor::FreshGlobal, Way::Advance, 5, 1);
const RECENT_LOCAL: Band = FRESH_GLOBAL.then("recent local", Anchor::FreshLocal, Way::Down, 44, 3);
const FRESH_LOCAL: Band = RECENT_LOCAL.then("fresh local", Anchor::FreshLocal, Way::Advance, 4, 1);
const AHEAD: Band = FRESH_LOCAL.then("ahead", Anchor::Here, Way::Up, 0, 5);
/// The wide form of a value, which also moves [`Anchor::FreshGlobal`] past it.
const WIDE_FRESH: u8 = 0xf9;
/// Where any operand may stand, this plus a slot's number says that a code of that slot follows.
const OTHER_SLOT: u8 = WIDE_FRESH;
/// In every slot of handles: the index follows as a varint.
const WIDE: u8 = 0xff;
const _: () =
    assert!(AHEAD.end() == WIDE_FRESH as usize && OTHER_SLOT + (Slot::Literal as u8) < WIDE);

const NEWEST_TYPE: Band = Band::first("newest", Anchor::NextType, Way::Down, 2, 0);
const TYPE: Band = NEWEST_TYPE.then("numbered", Anchor::FirstType, Way::Up, 229, 24);

const MERGE: Band = Band::first("merge", Anchor::LastMerge, Way::Up, 1, 0);
const LATER_BLOCK: Band = MERGE.then("later", Anchor::ThisBlock, Way::Up, 134, 12);
const EARLIER_BLOCK: Band = LATER_BLOCK.then("earlier", Anchor::ThisBlock, Way::Down, 96, 12);

const FUNCTION: Band = Band::first("numbered", Anchor::FirstFunction, Way::Up, 223, 32);
const SMALL_LITERAL: Band = Band::first("small", Anchor::Zero, Way::Up, literal::SMALL, 0);
const _: () = assert!(
    TYPE.end() == WIDE as usize
        && EARLIER_BLOCK.end() == WIDE as usize
        && FUNCTION.end() == WIDE as usize
);

/// The string after the furthest so far. Any other takes the wide form.
const FRESH_STRING: u8 = 0;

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
        Slot::Str => &[],
    }
}

#[cfg(any(test, feature = "__tables"))]
fn band_of(slot: Slot, code: u8) -> Option<Band> {
    bands(slot)
        .iter()
        .copied()
        .find(|band| usize::from(code) < band.end())
}

/// The name of a code's form, and for a handle how near it is.
#[cfg(any(test, feature = "__tables"))]
pub(super) fn form(slot: Slot, code: u8) -> (&'static str, &'static str) {
    match band_of(slot, code) {
        _ if slot == Slot::Literal => (literal::form(code), ""),
        Some(band) => (
            band.name,
            if code - band.first < band.near {
                "near"
            } else {
                "far"
            },
        ),
        None if code == WIDE => ("wide", ""),
        None if code == WIDE_FRESH || slot == Slot::Str => ("fresh", ""),
        None => ("other slot", ""),
    }
}

/// What a code means, if it is a whole operand.
#[derive(Clone, Copy)]
struct Near {
    distance: i16,
    anchor: Anchor,
    /// Whether the anchor moves past the handle.
    advances: bool,
}

/// What a code means, if a second byte is added to its rank.
#[derive(Clone, Copy)]
struct Far {
    rank: u16,
    anchor: Anchor,
    way: Way,
}

/// By slot and code.
struct Codes {
    near: [[Near; 256]; Slot::ALL.len()],
    far: [[Option<Far>; 256]; Slot::ALL.len()],
}

static CODES: Codes = {
    let nothing = Near {
        distance: 0,
        anchor: Anchor::Nowhere,
        advances: false,
    };
    let (mut codes, mut slot) = (
        Codes {
            near: [[nothing; _]; _],
            far: [[None; _]; _],
        },
        0,
    );
    while slot < Slot::ALL.len() {
        let mut rest = bands(Slot::ALL[slot]);
        while let [band, others @ ..] = rest {
            let (
                Band {
                    anchor, way, near, ..
                },
                mut index,
            ) = (*band, 0);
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

#[inline(never)]
fn code_distant(word: Ref, anchors: &Anchors) -> Packet {
    BACK.far(word, anchors)
        .or_else(|| AHEAD.far(word, anchors))
        .unwrap_or_else(|| wide(WIDE, word))
}

#[inline(never)]
fn code_late_global(word: Ref, anchors: &Anchors) -> Packet {
    let back = || {
        BACK.near(word, anchors)
            .filter(|_| anchors[Anchor::Here].admits(word.0))
    };
    let packet = RECENT_GLOBAL
        .near(word, anchors)
        .or_else(back)
        .or_else(|| GLOBAL.far(word, anchors));
    packet.unwrap_or_else(|| wide(WIDE, word))
}

#[inline(never)]
fn wide(code: u8, word: Ref) -> Packet {
    Packet::varint(word.payload()).after(code)
}

impl<O: Observer> Writer<'_, O> {
    /// The bytes of an operand, which fits its slot.
    #[inline(always)]
    pub(super) fn code_operand(&mut self, slot: Slot, word: Ref) -> Packet {
        let packet = if word.is(Tag::Value) {
            self.code_value(word)
        } else if let (Slot::Literal, Some(packet)) =
            (slot, SMALL_LITERAL.near(word, &self.anchors))
        {
            packet
        } else {
            self.code_other(slot, word)
        };
        self.observer.operand(slot, packet);
        packet
    }

    #[inline(always)]
    fn code_value(&mut self, word: Ref) -> Packet {
        let anchors = &mut self.anchors;
        if word.0 < anchors[Anchor::FirstGlobal].len {
            return self.code_global(word);
        }
        if matches!(
            self.module.values[word.0 as usize].op,
            Op::DerefVar | Op::Param
        ) {
            if let Some(packet) = RECENT_LOCAL.any(word, anchors) {
                return packet;
            }
            if let Some(packet) = FRESH_LOCAL.any(word, anchors) {
                anchors[Anchor::FreshLocal].at = word.0 + 1;
                return packet;
            }
        }
        match BACK.near(word, anchors) {
            Some(packet) => packet,
            None => code_distant(word, anchors),
        }
    }

    #[inline(always)]
    fn code_global(&mut self, word: Ref) -> Packet {
        let anchors = &mut self.anchors;
        if anchors.is_among_declarations() {
            // A part was usually made just before its whole.
            if let Some(packet) = BACK.near(word, anchors).filter(|packet| packet.first() < 4) {
                return packet;
            }
        } else if word.0 >= anchors[Anchor::FreshGlobal].at
            && !self.module.values[word.0 as usize]
                .flags
                .has(Flags::ORDERED)
        {
            let packet = FRESH_GLOBAL
                .any(word, anchors)
                .unwrap_or_else(|| wide(WIDE_FRESH, word));
            anchors[Anchor::FreshGlobal].at = word.0 + 1;
            return packet;
        }
        match GLOBAL.near(word, anchors) {
            Some(packet) => packet,
            None => code_late_global(word, anchors),
        }
    }

    #[inline]
    fn code_other(&mut self, slot: Slot, word: Ref) -> Packet {
        let anchors = &mut self.anchors;
        let (own_slot, packet) = match word.tag() {
            Tag::Literal => (Slot::Literal, Some(literal::write(word.payload()))),
            Tag::Wide => (
                Slot::Literal,
                Some(literal::write(self.module.wide_literals[word.index()])),
            ),
            Tag::Type => {
                let newest = NEWEST_TYPE
                    .near(word, anchors)
                    .filter(|_| anchors.is_among_declarations());
                (Slot::Type, newest.or_else(|| TYPE.any(word, anchors)))
            }
            Tag::Block => {
                let next = LATER_BLOCK
                    .near(word, anchors)
                    .filter(|packet| packet.first() == LATER_BLOCK.first + 1);
                let merge = || MERGE.near(word, anchors);
                let any = || {
                    LATER_BLOCK
                        .any(word, anchors)
                        .or_else(|| EARLIER_BLOCK.any(word, anchors))
                };
                (Slot::Block, next.or_else(merge).or_else(any))
            }
            Tag::Function => (Slot::Function, FUNCTION.any(word, anchors)),
            _ => (
                Slot::Str,
                anchors
                    .name_string(word.payload())
                    .then_some(Packet::byte(FRESH_STRING)),
            ),
        };
        let packet = packet.unwrap_or_else(|| wide(WIDE, word));
        if slot == Slot::Any {
            packet.after(OTHER_SLOT + own_slot as u8)
        } else {
            packet
        }
    }

    pub(super) fn write_operand(&mut self, slot: Slot, word: impl Into<Ref>) {
        let packet = self.code_operand(slot, word.into());
        self.output.packet(packet);
    }
}

impl Anchors {
    /// Notes a use of a string, and gives whether it is the fresh one.
    #[inline]
    pub(super) fn name_string(&mut self, index: u32) -> bool {
        let is_fresh = index == self.fresh_string;
        self.fresh_string = self.fresh_string.max(index + 1);
        is_fresh
    }

    /// The operand that `code` is by itself, if it is one and is in reach.
    #[inline(always)]
    pub(super) fn near(&mut self, slot: Slot, code: u8) -> Option<Ref> {
        if slot == Slot::Literal {
            return (code < literal::SMALL).then_some(Ref::new(Tag::Literal, code.into()));
        }
        let near = CODES.near[slot as usize][usize::from(code)];
        let reach = &mut self[near.anchor];
        let word = reach.at.wrapping_add_signed(near.distance.into());
        if !reach.admits(word) {
            return None;
        }
        if near.advances {
            reach.at = word + 1;
        }
        Some(Ref(word))
    }
}

impl Reader<'_> {
    #[inline(always)]
    pub(super) fn read_operand(&mut self, slot: Slot) -> Result<Ref> {
        let code = self.input.byte()?;
        self.read_coded(slot, code)
    }

    /// Reads what follows an operand's code, if anything does.
    #[inline(always)]
    pub(super) fn read_coded(&mut self, slot: Slot, code: u8) -> Result<Ref> {
        match self.anchors.near(slot, code) {
            Some(word) => Ok(word),
            None if slot == Slot::Literal => self.read_literal(code),
            None => self.read_far(slot, code),
        }
    }

    #[inline(never)]
    fn read_literal(&mut self, code: u8) -> Result<Ref> {
        Ok(Ref::literal(
            literal::read(code, &mut self.input)?,
            &mut self.module.wide_literals,
        ))
    }

    #[inline(never)]
    fn read_far(&mut self, slot: Slot, code: u8) -> Result<Ref> {
        let Some(Far { rank, anchor, way }) = CODES.far[slot as usize][usize::from(code)] else {
            return self.read_rare(slot, code);
        };
        let distance = way.distance(u32::from(rank) + u32::from(self.input.byte()?));
        self.reach(anchor, self.anchors[anchor].at.wrapping_add(distance), way)
    }

    #[inline(never)]
    fn read_rare(&mut self, slot: Slot, code: u8) -> Result<Ref> {
        let is_value = matches!(slot, Slot::Value | Slot::Any);
        match (slot, code) {
            (Slot::Str, FRESH_STRING | WIDE) => self.read_string(code == FRESH_STRING),
            (_, WIDE) => self.read_wide(slot),
            (_, WIDE_FRESH) if is_value => {
                let index = self.input.varint()?;
                self.reach(Anchor::FreshGlobal, index, Way::Advance)
            }
            (Slot::Any, OTHER_SLOT..) => {
                self.read_operand(Slot::ALL[usize::from(code - OTHER_SLOT)])
            }
            _ => bail!(Malformed, "operand code {code:#x} names nothing here"),
        }
    }

    fn read_wide(&mut self, slot: Slot) -> Result<Ref> {
        let index = self.input.varint()?.min(Ref::MAX_PAYLOAD);
        let (anchor, tag) = match slot {
            Slot::Type => (Anchor::FirstType, Tag::Type),
            Slot::Block => (Anchor::ThisBlock, Tag::Block),
            Slot::Function => (Anchor::FirstFunction, Tag::Function),
            _ if self.anchors[Anchor::FirstGlobal].admits(index) => {
                (Anchor::FirstGlobal, Tag::Value)
            }
            _ => (Anchor::Here, Tag::Value),
        };
        self.reach(anchor, Ref::new(tag, index).0, Way::Up)
    }

    #[inline]
    fn reach(&mut self, anchor: Anchor, word: u32, way: Way) -> Result<Ref> {
        if !self.anchors[anchor].admits(word) {
            bail!(
                Malformed,
                "an operand names something that does not exist, or is not visible from there"
            );
        }
        if way == Way::Advance {
            self.anchors[anchor].at = word + 1;
        }
        if anchor == Anchor::Here {
            self.furthest = self.furthest.max(word + 1);
        }
        Ok(Ref(word))
    }

    #[inline]
    pub(super) fn read_string(&mut self, is_fresh: bool) -> Result<Ref> {
        let index = if is_fresh {
            self.anchors.fresh_string
        } else {
            self.input.varint()?
        };
        if index >= self.anchors.strings {
            bail!(Malformed, "string {index} does not exist");
        }
        self.anchors.name_string(index);
        Ok(Ref::new(Tag::Str, index))
    }
}
