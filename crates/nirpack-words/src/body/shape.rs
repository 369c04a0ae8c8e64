//! The shape of a record: all of it but its operands' codes.
//!
//! A record is an instruction, or a part of one that has more than [`MAX_OPERANDS`] operands or has
//! operands after a string.

use super::page::Page;

pub(crate) const MAX_OPERANDS: usize = 8;
/// In place of an opcode: it is a literal operand, after the instruction's own.
pub(crate) const ANY_OPCODE: u16 = 0xffff;

/// How many meanings a symbol's byte has, by the kind of record before it.
pub(crate) const CONTEXTS: usize = 8;
/// A template, as the generated table has it: a shape's number, and each operand's code.
pub(crate) type Row = (u16, &'static [u16]);
/// In place of a code in a [`Row`]: the code is in the stream of codes.
pub(crate) const OPEN: u16 = 0x100;

/// The words that a record writes before its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// None: it makes the instruction before it longer.
    More,
    /// The first word.
    Bare,
    /// The first word and a result, as a label or a type has.
    Named,
    /// The first word, a type and a result. The type is the last operand.
    Typed,
    /// It writes nothing at all. Its operand moves a cursor.
    Silent,
}

impl Form {
    pub(crate) const fn has_result(self) -> bool {
        matches!(self, Self::Typed | Self::Named)
    }

    /// How many words stand before the operands.
    pub(crate) const fn prefix(self) -> usize {
        self as usize % 4
    }

    /// The most operands. The reader treats the result of a `Named` record as one more.
    pub(crate) const fn room(self) -> usize {
        MAX_OPERANDS - matches!(self, Self::Named) as usize
    }
}

/// From the lowest bit: opcode 16, form 3, has text 1, variant 4, operands 4, and from bit 32 each
/// operand's page in 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(pub(crate) u64);

impl Shape {
    /// A shape with no operands. `variant` chooses among the ways to predict an opcode's type.
    pub(crate) const fn new(form: Form, opcode: u16, variant: u8) -> Self {
        Self(opcode as u64 | (form as u64) << 16 | (variant as u64) << 20)
    }

    /// `operands` has a letter for each one's page, and ends in `s` if a string follows them.
    pub(crate) const fn parse(form: Form, opcode: u16, variant: u8, operands: &str) -> Self {
        let (mut shape, mut letters) = (Self::new(form, opcode, variant), operands.as_bytes());
        while let [letter, rest @ ..] = letters {
            if *letter == b's' {
                return shape.with_text();
            }
            let mut page = 0;
            while Page::LETTERS[page] != *letter {
                page += 1;
            }
            (shape, letters) = (shape.with(Page::ALL[page]), rest);
        }
        shape
    }

    /// This shape with one more operand.
    #[inline]
    pub(crate) const fn with(self, page: Page) -> Self {
        Self(self.0 + (1 << 24) + ((page as u64) << (32 + 2 * self.count())))
    }

    /// This shape, which has no operands yet, with these and perhaps a `last` one. Unlike
    /// [`Self::with`], it shifts by constants.
    #[cfg(feature = "pack")]
    #[inline(always)]
    pub(crate) fn with_pages<const N: usize>(self, pages: [Page; N], last: Option<Page>) -> Self {
        let packed = (pages.iter()).rfold(last.map_or(0, |page| page as u64), |later, &page| {
            later << 2 | page as u64
        });
        Self(self.0 | ((N + usize::from(last.is_some())) as u64) << 24 | packed << 32)
    }

    #[inline]
    pub(crate) const fn with_text(self) -> Self {
        Self(self.0 | 1 << 19)
    }

    #[inline]
    pub(crate) const fn opcode(self) -> u16 {
        self.0 as u16
    }

    #[inline]
    pub(crate) const fn form(self) -> Form {
        match self.0 >> 16 & 7 {
            0 => Form::More,
            1 => Form::Bare,
            2 => Form::Named,
            3 => Form::Typed,
            _ => Form::Silent,
        }
    }

    #[inline]
    pub(crate) const fn has_text(self) -> bool {
        self.0 >> 19 & 1 == 1
    }

    #[inline]
    pub(crate) const fn variant(self) -> u8 {
        (self.0 >> 20 & 15) as u8
    }

    #[inline]
    pub(crate) const fn count(self) -> usize {
        (self.0 >> 24 & 15) as usize
    }

    #[inline]
    pub(crate) const fn page(self, operand: usize) -> Page {
        Page::ALL[(self.0 >> (32 + 2 * operand) & 3) as usize]
    }

    /// How many operands are written where they stand: all but a type and an opcode.
    pub(crate) const fn shown(self) -> usize {
        match self.form() {
            Form::Silent => 0,
            form => {
                self.count()
                    - matches!(form, Form::Typed) as usize
                    - (self.opcode() == ANY_OPCODE) as usize
            }
        }
    }
}
