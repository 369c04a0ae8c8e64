//! From SPIR-V words to records, with every operand's code. It keeps the state that the reader will
//! have, and fills every stream but those of symbols and codes.

use super::encoding::Encoding;
use super::operand::Coder;
use super::outline::Outline;
use super::slots::{Kind, Slots};
use super::split::{self, Cutter, Operand, Operands, Role};
use super::stable_id_table::StableIdTable;
use crate::body::cursor::{Cursors, HERE};
use crate::body::layout::Streams;
use crate::body::page::{PREDICTED, Page};
use crate::body::predict::{Cache, ENTRIES, Situation};
use crate::body::shape::{ANY_OPCODE, Form, Shape};
use crate::body::{ids, text};
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// An instruction, or a part of one.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// A byte for each operand, the first lowest.
    pub codes: u64,
    /// Its shape's number.
    pub shape: u16,
}

/// The shapes that a table has.
pub(super) trait Shapes {
    fn find(&self, shape: Shape) -> Option<u16>;
    fn rule(&self, number: u16) -> Situation;
}

pub(super) struct Recorder<'a, S> {
    shapes: &'a S,
    pub(super) coder: Coder<'a>,
    pub(super) records: Vec<Record>,
    /// By slot, as the reader's.
    types: Vec<u32>,
    cache: Cache,
    text: text::Writer,
    has_base: bool,
}

impl<'a, S: Shapes> Recorder<'a, S> {
    pub(super) fn new(words: &'a [u32], shapes: &'a S, encoding: Encoding) -> Self {
        let (slots, mut streams) = (Slots::new(words, encoding), Streams::for_words(words.len()));
        ids::write(
            &slots.ids[encoding.reserved_slots()..],
            &mut streams.runs,
            &mut streams.far,
        );
        let here = encoding.reserved_slots() as u32;
        Self {
            shapes,
            types: alloc::vec![0; slots.ids.len()],
            coder: Coder {
                cursors: Cursors::at(here),
                stable_ids: match encoding {
                    Encoding::StableIds => StableIdTable::new(words, &slots),
                    _ => StableIdTable::default(),
                },
                slots,
                streams,
                here,
            },
            records: Vec::with_capacity(words.len() / 4),
            cache: [0; ENTRIES],
            text: text::Writer::default(),
            has_base: false,
        }
    }

    /// Adds an instruction's records.
    #[inline(always)]
    pub(super) fn add(&mut self, instruction: &[u32], outline: &Outline, operands: &mut Operands) {
        if outline.is_type && !self.has_base && !self.records.is_empty() {
            self.add_base();
        }
        let is_added = match (outline.form, instruction.len()) {
            (Form::Typed, 4) => self.add_short::<1>(Form::Typed, instruction, outline),
            (Form::Typed, 5) => self.add_short::<2>(Form::Typed, instruction, outline),
            (Form::Typed, 6) => self.add_short::<3>(Form::Typed, instruction, outline),
            (Form::Typed, 7) => self.add_short::<4>(Form::Typed, instruction, outline),
            (Form::Typed, 8) => self.add_short::<5>(Form::Typed, instruction, outline),
            (Form::Named, 2) => self.add_short::<0>(Form::Named, instruction, outline),
            (Form::Named, 4) => self.add_short::<2>(Form::Named, instruction, outline),
            (Form::Bare, 1) => self.add_short::<0>(Form::Bare, instruction, outline),
            (Form::Bare, 2) => self.add_short::<1>(Form::Bare, instruction, outline),
            (Form::Bare, 3) => self.add_short::<2>(Form::Bare, instruction, outline),
            (Form::Bare, 4) => self.add_short::<3>(Form::Bare, instruction, outline),
            (Form::Bare, 5) => self.add_short::<4>(Form::Bare, instruction, outline),
            _ => None,
        };
        if is_added.is_none() {
            self.add_any(instruction, outline, operands);
        }
    }

    /// Does what [`Self::add_any`] would for an instruction of `N` operands, if that is one record with no
    /// string. Otherwise it does nothing. With the form and the length fixed, few branches are left.
    #[inline(always)]
    fn add_short<const N: usize>(
        &mut self,
        form: Form,
        instruction: &[u32],
        outline: &Outline,
    ) -> Option<()> {
        let words: &[u32; N] = instruction[form.prefix()..].first_chunk()?;
        if outline.text_among(words) < N {
            return None;
        }
        let slots = &self.coder.slots;
        let (mut operands, mut found) = ([Operand::literal(0, Role::Any); N], [0; N]);
        for index in 0..N {
            (operands[index], found[index]) =
                Operand::of(words[index], outline.is_literal(index), slots);
        }
        if outline.has_roles {
            split::assign_roles(outline.code, &mut operands);
        }
        let head = split::head(
            outline,
            instruction,
            slots,
            self.coder.here <= slots.globals,
        );
        let mut shape = operands
            .iter()
            .map(|operand| operand.page)
            .fold(head, Shape::with);
        let mut ty = Operand::literal(0, Role::Any);
        if form == Form::Typed {
            (ty.page, ty.number) = (Page::Type, slots.of(instruction[1])?);
            shape = shape.with(Page::Type);
        }
        let number = self.shapes.find(shape)?;
        let mut codes = 0;
        for index in 0..N {
            let code = match outline.has_roles {
                true => self.coder.code(operands[index]),
                false => self.coder.code_usual(operands[index], found[index]),
            };
            codes |= u64::from(code) << (8 * index);
        }
        if form.has_result() {
            let rule = self.shapes.rule(number);
            // The reader takes a `Named` record's result for its first operand.
            let counted = &instruction[form.prefix() - usize::from(form == Form::Named)..];
            let (word, stated) = match form {
                Form::Named => (
                    counted[usize::from(rule.word)],
                    counted[usize::from(rule.stated)],
                ),
                _ => (counted[usize::from(rule.word)], instruction[1]),
            };
            let typed = found.get(usize::from(rule.typed)).copied().unwrap_or(0);
            let code = self.define(form, &rule, [typed, word, stated], ty);
            codes |= u64::from(code) << (8 * N);
        }
        self.records.push(Record {
            codes,
            shape: number,
        });
        Some(())
    }

    #[inline(never)]
    fn add_any(&mut self, instruction: &[u32], outline: &Outline, operands: &mut Operands) {
        let (slots, shapes) = (&self.coder.slots, self.shapes);
        let is_global = self.coder.here <= slots.globals;
        let head = split::head(outline, instruction, slots, is_global);
        operands.read(outline, &instruction[outline.form.prefix()..], slots);
        // Without a type, this looks up id 1 and ignores the result, which is cheaper than a branch.
        let ty = instruction[usize::from(outline.form == Form::Typed)];
        let ty = match slots.of(select_unpredictable(outline.form == Form::Typed, ty, 1)) {
            Some(number) => Operand {
                page: Page::Type,
                role: Role::Any,
                number,
            },
            None => Operand::literal(ty, Role::Any),
        };
        let cutter = Cutter {
            find: |shape| shapes.find(shape),
            type_page: ty.page,
        };
        let (mut rest, mut before_text) = (&operands.list[..], operands.before_text);
        // Most instructions are one record. A long or unusual one goes on in `More` records.
        let mut start = head;
        loop {
            let (next, has_text) = (
                &rest[..before_text.unwrap_or(rest.len())],
                before_text.is_some(),
            );
            let cut = cutter
                .whole(start, next, has_text)
                .or_else(|| cutter.longest(start, next, has_text));
            let (shape, number, count) = cut.expect("a table can spell any instruction");
            self.add_record(shape, number, &next[..count], head.opcode(), ty);
            (rest, before_text) = (&rest[count..], before_text.map(|before| before - count));
            if shape.has_text() {
                self.text
                    .write(&operands.text, &mut self.coder.streams.text);
                before_text = None;
            }
            if rest.is_empty() && before_text.is_none() {
                return;
            }
            start = Shape::new(Form::More, 0, is_global.into());
        }
    }

    /// Puts the cursor `BASE` at the first module-level value, past the types that start the declarations.
    fn add_base(&mut self) {
        self.has_base = true;
        let here = self.coder.here;
        if self.coder.stable_ids.is_empty() {
            let later = self.coder.slots.from(here).iter();
            let types = later.take(255).take_while(|slot| slot.kind == Kind::Type);
            self.add_silent(here + types.count() as u32, Role::Base);
        } else {
            self.add_silent(here, Role::Base);
            // Stable ids count from 0, and a first member's number puts the base there.
            self.add_silent(0, Role::Member);
        }
    }

    fn add_silent(&mut self, number: u32, role: Role) {
        let shape = Shape::new(Form::Silent, 0, 0).with(Page::Literal);
        let codes = self.coder.code(Operand::literal(number, role)).into();
        let found = self.shapes.find(shape);
        self.records
            .extend(found.map(|shape| Record { codes, shape }));
    }

    #[inline(always)]
    fn add_record(
        &mut self,
        shape: Shape,
        number: u16,
        operands: &[Operand],
        opcode: u16,
        ty: Operand,
    ) {
        let (count, mut codes) = (operands.len(), 0);
        for (index, &operand) in operands.iter().enumerate() {
            codes |= u64::from(self.coder.code(operand)) << (8 * index);
        }
        // After the operands come an opcode, if the shape has none, and then the type.
        let (mut hidden, mut shift) = ([ty; 2], 8 * count);
        if shape.opcode() == ANY_OPCODE {
            hidden[0] = Operand::literal(opcode.into(), Role::Any);
            codes |= u64::from(self.coder.code(hidden[0])) << shift;
            shift += 8;
        }
        let (form, here) = (shape.form(), self.coder.here);
        if form.has_result() {
            // The reader takes a `Named` record's result for its first operand.
            let own = Operand {
                page: Page::Label,
                role: Role::Any,
                number: here,
            };
            let pick =
                |index: u8| match usize::from(index).checked_sub((form == Form::Named).into()) {
                    None => own,
                    Some(index) if index < count => operands[index],
                    Some(index) => hidden[(index - count) % 2],
                };
            let rule = self.shapes.rule(number);
            let (word, stated) = (self.word(pick(rule.word)), self.word(pick(rule.stated)));
            let code = self.define(form, &rule, [pick(rule.typed).number, word, stated], ty);
            codes |= u64::from(code).unbounded_shl(shift as u32);
        }
        self.records.push(Record {
            codes,
            shape: number,
        });
    }

    /// Passes a result. It runs the reader's predictor on the slot and the two words that `rule` picks, and
    /// gives the code of a `Typed` record's type, which is stated only if the prediction is wrong.
    #[inline(always)]
    fn define(&mut self, form: Form, rule: &Situation, picked: [u32; 3], ty: Operand) -> u8 {
        let [slot, word, stated] = picked;
        let typed = *self.types.get(slot as usize).unwrap_or(&0);
        let code = match (form, ty.page) {
            (Form::Named, _) => 0,
            (_, Page::Type) if rule.predict(&self.cache, typed, word) == stated => {
                PREDICTED.first as u8
            }
            (_, Page::Type) => self.coder.code_type(ty.number),
            _ => self.coder.code(ty),
        };
        self.types[self.coder.here as usize] = rule.settle(&mut self.cache, typed, word, stated);
        self.coder.here += 1;
        self.coder.cursors.add(HERE.step(1));
        code
    }

    #[inline]
    fn word(&self, operand: Operand) -> u32 {
        match operand.page {
            Page::Literal => operand.number,
            _ => self.coder.slots.ids[operand.number as usize],
        }
    }
}
