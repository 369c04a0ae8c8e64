//! Operands. Each starts with a code, whose meaning depends on its [`Slot`].
//!
//! A handle is a distance from an anchor, such as the value being defined. A near one is its code
//! alone, a far one takes 16 bits, and past that a wide form holds the index as a varint.

use super::anchor::{Anchor, Anchors};
use super::band::*;
use super::observer::Observer;
use super::{Reader, Writer, literal};
use crate::blob::bytes::Packet;
use crate::error::{Result, bail};
use crate::ir::shape::Slot;
use crate::ir::{Flags, Op, Ref, Tag};

/// A value of this function that no near code reaches.
#[inline(never)]
fn encode_distant(word: Ref, anchors: &Anchors) -> Packet {
    BACK.far(word, anchors)
        .or_else(|| AHEAD.far(word, anchors))
        .unwrap_or_else(|| wide(WIDE, word))
}

/// A module-level value that was used before, and is past the near codes of [`GLOBAL`].
#[inline(never)]
fn encode_late_global(word: Ref, anchors: &Anchors) -> Packet {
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
    /// The bytes of an operand, whose kind is one that `slot` takes. This moves the anchors, so it is
    /// called once for each operand, in order.
    #[inline(always)]
    pub(super) fn encode_operand(&mut self, slot: Slot, word: Ref) -> Packet {
        let packet = if word.is(Tag::Value) {
            self.encode_value(word)
        } else if let (Slot::Literal, Some(packet)) =
            (slot, SMALL_LITERAL.near(word, &self.anchors))
        {
            packet
        } else {
            self.encode_other(slot, word)
        };
        self.observer.operand(slot, packet);
        packet
    }

    #[inline(always)]
    fn encode_value(&mut self, word: Ref) -> Packet {
        let anchors = &mut self.anchors;
        if word.0 < anchors[Anchor::FirstGlobal].len {
            return self.encode_global(word);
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
            None => encode_distant(word, anchors),
        }
    }

    #[inline(always)]
    fn encode_global(&mut self, word: Ref) -> Packet {
        let anchors = &mut self.anchors;
        if anchors.is_among_declarations() {
            // A composite constant's parts usually stand just before it.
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
            None => encode_late_global(word, anchors),
        }
    }

    #[inline]
    fn encode_other(&mut self, slot: Slot, word: Ref) -> Packet {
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
                    .note_string_use(word.payload())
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
        let packet = self.encode_operand(slot, word.into());
        self.output.packet(packet);
    }
}

impl Anchors {
    /// Notes a use of a string, and gives whether it is the first that had not been used yet.
    #[inline]
    pub(super) fn note_string_use(&mut self, index: u32) -> bool {
        let is_fresh = index == self.fresh_string;
        self.fresh_string = self.fresh_string.max(index + 1);
        is_fresh
    }

    /// The operand that `code` stands for. `None` if more bytes follow, or it is out of its anchor's range.
    #[inline(always)]
    pub(super) fn near(&mut self, slot: Slot, code: u8) -> Option<Ref> {
        if slot == Slot::Literal {
            return (code < literal::SMALL).then_some(Ref::new(Tag::Literal, code.into()));
        }
        let near = CODES.near[slot as usize][usize::from(code)];
        let range = &mut self[near.anchor];
        let word = range.at.wrapping_add_signed(near.distance.into());
        if !range.admits(word) {
            return None;
        }
        if near.advances {
            range.at = word + 1;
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
            return self.read_escape(slot, code);
        };
        let distance = way.distance(u32::from(rank) + u32::from(self.input.byte()?));
        self.accept(anchor, self.anchors[anchor].at.wrapping_add(distance), way)
    }

    /// Reads an operand whose code is in no band.
    #[inline(never)]
    fn read_escape(&mut self, slot: Slot, code: u8) -> Result<Ref> {
        let is_value = matches!(slot, Slot::Value | Slot::Any);
        match (slot, code) {
            (Slot::Str, FRESH_STRING | WIDE) => self.read_string(code == FRESH_STRING),
            (_, WIDE) => self.read_wide(slot),
            (_, WIDE_FRESH) if is_value => {
                let index = self.input.varint()?;
                self.accept(Anchor::FreshGlobal, index, Way::Advance)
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
        self.accept(anchor, Ref::new(tag, index).0, Way::Up)
    }

    /// Checks that `word` is in the range of `anchor`, and moves the anchor as the writer did.
    #[inline]
    fn accept(&mut self, anchor: Anchor, word: u32, way: Way) -> Result<Ref> {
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
            self.sources_end = self.sources_end.max(word + 1);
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
        self.anchors.note_string_use(index);
        Ok(Ref::new(Tag::Str, index))
    }
}
