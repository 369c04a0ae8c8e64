//! Operands. Each starts with a code, whose meaning depends on its [`Slot`].
//!
//! A handle is a distance from an anchor, such as the value being defined. A near one is its code
//! alone, a far one takes 16 bits, and past that a wide form holds the index as a varint.

use super::anchor::{Anchor, Anchors};
use super::band::*;
use super::observer::Observer;
use super::{Reader, Writer, literal};
use crate::blob::bytes::{Input, Packet, malformed};
use crate::error::{Result, bail};
use crate::ir::shape::Slot;
use crate::ir::{Flags, Op, Ref, Tag};
use alloc::vec::Vec;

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

#[inline(always)]
fn encode_type(word: Ref, anchors: &Anchors) -> Packet {
    let newest = (anchors.is_among_declarations()).then(|| NEWEST_TYPE.near(word, anchors));
    let near = newest.flatten().or_else(|| TYPE.near(word, anchors));
    near.unwrap_or_else(|| far_or_wide(&TYPE, word, anchors))
}

#[inline(always)]
fn encode_block(word: Ref, anchors: &Anchors) -> Packet {
    let later = LATER_BLOCK.near(word, anchors);
    let next = later.filter(|packet| packet.first() == LATER_BLOCK.first + 1);
    let near = next.or_else(|| MERGE.near(word, anchors)).or(later);
    near.unwrap_or_else(|| encode_distant_block(word, anchors))
}

#[inline(never)]
fn encode_distant_block(word: Ref, anchors: &Anchors) -> Packet {
    let earlier = EARLIER_BLOCK.any(word, anchors);
    earlier.unwrap_or_else(|| far_or_wide(&LATER_BLOCK, word, anchors))
}

#[inline(never)]
fn far_or_wide(band: &Band, word: Ref, anchors: &Anchors) -> Packet {
    band.far(word, anchors).unwrap_or_else(|| wide(WIDE, word))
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
        let packet = match slot {
            Slot::Value => self.encode_value(word),
            Slot::Literal if word < Ref::new(Tag::Literal, literal::SMALL.into()) => {
                Packet::byte(word.0 as u8)
            }
            Slot::Type => encode_type(word, &self.anchors),
            Slot::Block => encode_block(word, &self.anchors),
            _ => self.encode_other(slot, word),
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
            self.defined.values[word.0 as usize].op,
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
            && !self.defined.values[word.0 as usize]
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

    #[inline(never)]
    fn encode_other(&mut self, slot: Slot, word: Ref) -> Packet {
        let anchors = &mut self.anchors;
        let (own_slot, packet) = match word.tag() {
            Tag::Value => return self.encode_value(word),
            Tag::Literal => (Slot::Literal, literal::write(word.payload())),
            Tag::Wide => (
                Slot::Literal,
                literal::write(self.module.wide_literals[word.index()]),
            ),
            Tag::Type => (Slot::Type, encode_type(word, anchors)),
            Tag::Block => (Slot::Block, encode_block(word, anchors)),
            Tag::Function => (
                Slot::Function,
                (FUNCTION.near(word, anchors))
                    .unwrap_or_else(|| far_or_wide(&FUNCTION, word, anchors)),
            ),
            _ if anchors.note_string_use(word) => (Slot::Str, Packet::byte(FRESH_STRING.first)),
            _ => (Slot::Str, wide(WIDE, word)),
        };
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
    /// The operand that `code` stands for. `None` if more bytes follow, or it is out of its anchor's range.
    #[inline(always)]
    pub(super) fn near(&mut self, slot: Slot, code: u8) -> Option<Ref> {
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

    /// Checks that `word` is in the range of `anchor`, and moves the anchor as the writer did.
    #[inline]
    pub(super) fn accept(&mut self, anchor: Anchor, word: u32, way: Way) -> Result<Ref> {
        if !self[anchor].admits(word) {
            return Err(malformed(
                "an operand names something that does not exist, or is not visible from there",
            ));
        }
        if way == Way::Advance {
            self[anchor].at = word + 1;
        }
        if anchor == Anchor::Here {
            self.sources_end = self.sources_end.max(word + 1);
        }
        Ok(Ref(word))
    }
}

/// The parts of a reader that an operand changes. The pool is not among them, so a loop can hold it.
pub(super) struct OperandReader<'r, 'a> {
    pub(super) input: &'r mut Input<'a>,
    pub(super) anchors: &'r mut Anchors,
    wide_literals: &'r mut Vec<u32>,
}

impl<'a> Reader<'a> {
    /// Gives the pool too.
    #[inline(always)]
    pub(super) fn operand_reader(&mut self) -> (OperandReader<'_, 'a>, &mut [Ref]) {
        let reader = OperandReader {
            input: &mut self.input,
            anchors: &mut self.anchors,
            wide_literals: &mut self.module.wide_literals,
        };
        (reader, &mut self.module.operands)
    }

    #[inline(always)]
    pub(super) fn read_operand(&mut self, slot: Slot) -> Result<Ref> {
        self.operand_reader().0.read(slot)
    }
}

impl OperandReader<'_, '_> {
    #[inline(always)]
    pub(super) fn read(&mut self, slot: Slot) -> Result<Ref> {
        let code = self.input.byte()?;
        self.read_coded(slot, code)
    }

    /// Reads what follows an operand's code, if anything does.
    #[inline(always)]
    pub(super) fn read_coded(&mut self, slot: Slot, code: u8) -> Result<Ref> {
        match self.anchors.near(slot, code) {
            Some(word) => Ok(word),
            None => read_rest(self.input, self.anchors, self.wide_literals, slot, code)
                .map(|word| Ref(word as u32)),
        }
    }
}

/// Reads the bytes that follow a code. The word comes as a `usize`, with which the result fits in registers.
#[inline(never)]
fn read_rest(
    input: &mut Input<'_>,
    anchors: &mut Anchors,
    wide_literals: &mut Vec<u32>,
    slot: Slot,
    code: u8,
) -> Result<usize> {
    if let Some(Far { rank, anchor, way }) = CODES.far[slot as usize][usize::from(code)] {
        let distance = way.distance(u32::from(rank) + u32::from(input.byte()?));
        let word = anchors[anchor].at.wrapping_add(distance);
        return Ok(anchors.accept(anchor, word, way)?.0 as usize);
    }
    match slot {
        Slot::Literal => read_literal(input, wide_literals, code),
        _ => read_escape(input, anchors, wide_literals, slot, code),
    }
}

#[inline(never)]
fn read_literal(input: &mut Input<'_>, wide_literals: &mut Vec<u32>, code: u8) -> Result<usize> {
    Ok(Ref::literal(literal::read(code, input)?, wide_literals).0 as usize)
}

/// Reads an operand whose code is in no band.
#[inline(never)]
fn read_escape(
    input: &mut Input<'_>,
    anchors: &mut Anchors,
    wide_literals: &mut Vec<u32>,
    slot: Slot,
    code: u8,
) -> Result<usize> {
    let word = match (slot, code) {
        (_, WIDE) => read_wide(input, anchors, slot),
        (Slot::Value | Slot::Any, WIDE_FRESH) => {
            anchors.accept(Anchor::FreshGlobal, input.varint()?, Way::Advance)
        }
        (Slot::Any, OTHER_SLOT..) => {
            let mut reader = OperandReader {
                input,
                anchors,
                wide_literals,
            };
            reader.read(Slot::ALL[usize::from(code - OTHER_SLOT)])
        }
        _ => bail!(Malformed, "operand code {code:#x} names nothing here"),
    };
    Ok(word?.0 as usize)
}

/// Reads the number of a handle in full.
#[inline]
pub(super) fn read_wide(input: &mut Input<'_>, anchors: &mut Anchors, slot: Slot) -> Result<Ref> {
    let index = input.varint()?.min(Ref::MAX_PAYLOAD);
    let (anchor, tag) = match slot {
        Slot::Type => (Anchor::FirstType, Tag::Type),
        Slot::Block => (Anchor::ThisBlock, Tag::Block),
        Slot::Function => (Anchor::FirstFunction, Tag::Function),
        Slot::Str => (Anchor::FreshString, Tag::Str),
        _ if anchors[Anchor::FirstGlobal].admits(index) => (Anchor::FirstGlobal, Tag::Value),
        _ => (Anchor::Here, Tag::Value),
    };
    let word = anchors.accept(anchor, Ref::new(tag, index).0, Way::Up)?;
    if slot == Slot::Str {
        anchors.note_string_use(word);
    }
    Ok(word)
}
