//! Tells an instruction's ids from its literals and its string, and cuts it into records.

use super::outline::{Kind, Outline, Style};
use super::slots::{Entry, Slots};
use crate::body::page::Page;
use crate::body::shape::{ANY_OPCODE, Form, MAX_OPERANDS, Shape};
use crate::spirv::codes::{CORE_BASE, OFFSET, spv};
use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// What an operand is for, where a cursor follows such operands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Any,
    /// What is named, decorated or listed by an entry point.
    Target,
    Member,
    Offset,
    FunctionControl,
    /// The slot from which module-level values are counted.
    Base,
}

#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub(super) page: Page,
    pub(super) role: Role,
    /// A slot, or a literal.
    pub(super) number: u32,
}

impl Operand {
    pub(super) const fn literal(number: u32, role: Role) -> Self {
        Self {
            page: Page::Literal,
            role,
            number,
        }
    }

    /// An instruction's type.
    pub(super) const fn of_type(slot: u32) -> Self {
        Self {
            page: Page::Type,
            role: Role::Any,
            number: slot,
        }
    }

    /// A word, given the entry of its [`lookup_key`].
    #[inline(always)]
    pub(super) fn new(word: u32, entry: Entry) -> Self {
        Self {
            page: entry.page(),
            role: Role::Any,
            number: select_unpredictable(entry.is(Kind::Literal), word, entry.slot()),
        }
    }
}

/// The id to look up for an operand's word: 0 if it is a literal.
#[inline(always)]
pub(super) fn lookup_key(outline: &Outline, operand: usize, word: u32) -> u32 {
    select_unpredictable(outline.is_literal(operand), 0, word)
}

/// An instruction's words after its result.
#[derive(Default)]
pub(super) struct Operands<'a> {
    pub(super) list: Vec<Operand>,
    /// How many of them stand before its string, if it has one.
    pub(super) before_text: Option<usize>,
    /// The words of that string.
    pub(super) text: &'a [u32],
}

impl<'a> Operands<'a> {
    #[inline(always)]
    pub(super) fn read(&mut self, outline: &Outline, words: &'a [u32], slots: &Slots<'_>) {
        self.list.clear();
        self.before_text = None;
        let text = outline.text_among(words);
        let (before, rest) = words.split_at(text.min(words.len()));
        self.push(outline, before, 0, slots);
        if !rest.is_empty() {
            self.read_from_text(outline, rest, slots);
        }
        if outline.style.has_roles() {
            assign_roles(outline.code, &mut self.list);
        }
    }

    /// Adds the operands from the `first` on.
    #[inline(always)]
    fn push(&mut self, outline: &Outline, words: &[u32], first: usize, slots: &Slots<'_>) {
        self.list
            .extend(words.iter().zip(first..).map(|(&word, operand)| {
                Operand::new(word, slots.entry(lookup_key(outline, operand, word)))
            }));
    }

    #[inline(never)]
    fn read_from_text(&mut self, outline: &Outline, words: &'a [u32], slots: &Slots<'_>) {
        let rest;
        (self.text, rest) = words.split_at(text_len(words));
        if !self.text.is_empty() {
            self.before_text = Some(self.list.len());
        }
        self.push(outline, rest, self.list.len() + 1, slots);
    }
}

/// How many of `words` are the string that they start with, or 0 if it has no end.
#[inline(always)]
pub(super) fn text_len(words: &[u32]) -> usize {
    // The reader pads a string with zeros, so its last word is the first with a zero on top.
    let last = words.iter().position(|word| word >> 24 == 0);
    last.map_or(0, |last| last + 1)
}

/// The bytes of a string's words, without the padding.
#[inline(always)]
pub(super) fn text_bytes(words: &[u32]) -> Cow<'_, [u8]> {
    let padding = words.last().map_or(0, |last| last.leading_zeros() / 8);
    let len = 4 * words.len() - padding as usize;
    match cfg!(target_endian = "little") {
        true => Cow::Borrowed(&bytemuck::cast_slice(words)[..len]),
        false => words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .take(len)
            .collect(),
    }
}

/// For an instruction that [has roles](Style::has_roles).
#[inline(always)]
pub(super) fn assign_roles(code: u16, operands: &mut [Operand]) {
    let targets = match code {
        spv::Function => 0,
        spv::EntryPoint => operands.len(),
        _ => 1,
    };
    for operand in operands.iter_mut().take(targets) {
        if operand.page != Page::Literal {
            (operand.page, operand.role) = (Page::Label, Role::Target);
        }
    }
    match (code, operands) {
        (spv::Function, [control, ..]) => control.role = Role::FunctionControl,
        (spv::MemberDecorate, [_, member, kind, offset]) if kind.number == OFFSET => {
            (member.role, offset.role) = (Role::Member, Role::Offset);
        }
        (spv::MemberName | spv::MemberDecorate, [_, member, ..]) => member.role = Role::Member,
        _ => {}
    }
}

/// The variant of an instruction's first shape. `here` is the next slot.
#[inline(always)]
pub(super) fn variant(style: Style, instruction: &[u32], slots: &Slots<'_>, here: u32) -> u8 {
    match (style, instruction) {
        (Style::Variable, _) => (here <= slots.globals).into(),
        // Floats and integers alternate, and each kind mostly has one type.
        (Style::Constant, [_, _, _, bits, ..]) => (1 << 24..0xff00_0000).contains(bits).into(),
        (Style::Selection, [first, _, _, base, indices @ ..]) if indices.len() < MAX_OPERANDS => {
            let are_ids = CORE_BASE + *first as u16 != spv::CompositeExtract;
            slots.last_member(*base, indices, are_ids).unwrap_or(0)
        }
        _ => 0,
    }
}

/// A record's shape, its number in the table, and how many of the instruction's operands it takes.
pub(super) type Cut = (Shape, u16, usize);

/// Finds the shapes of an instruction's records.
pub(super) struct Cutter<F> {
    pub(super) find: F,
    /// The page of the instruction's type.
    pub(super) type_page: Page,
}

impl<F: Fn(Shape) -> Option<u16>> Cutter<F> {
    /// The shape that goes on from `start` with all of `operands`, if the table has it.
    #[inline(always)]
    pub(super) fn whole(&self, start: Shape, operands: &[Operand], has_text: bool) -> Option<Cut> {
        let (form, has_opcode) = (start.form(), start.opcode() == ANY_OPCODE);
        if operands.len() + usize::from(form == Form::Typed) + usize::from(has_opcode) > form.room()
        {
            return None;
        }
        let mut shape = operands
            .iter()
            .map(|operand| operand.page)
            .fold(start, Shape::with);
        if has_opcode {
            shape = shape.with(Page::Literal);
        }
        shape = select_unpredictable(form == Form::Typed, shape.with(self.type_page), shape);
        if has_text {
            shape = shape.with_text();
        }
        Some((shape, (self.find)(shape)?, operands.len()))
    }

    /// The longest shape in the table that goes on from `start` with some of `operands`. Every
    /// table has those that spell any opcode, and any one more operand or string.
    #[inline(never)]
    pub(super) fn longest(
        &self,
        start: Shape,
        operands: &[Operand],
        has_text: bool,
    ) -> Option<Cut> {
        [start, Shape::new(start.form(), ANY_OPCODE, 0)]
            .into_iter()
            .find_map(|start| {
                let mut counts = (0..=operands.len().min(MAX_OPERANDS)).rev();
                let with_text = has_text
                    .then(|| self.whole(start, operands, true))
                    .flatten();
                with_text.or_else(|| {
                    counts.find_map(|count| self.whole(start, &operands[..count], false))
                })
            })
    }
}
