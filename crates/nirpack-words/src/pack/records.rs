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
            let later = self.coder.slots.all[here as usize..].iter();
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
        let codes = self.code_rare(Operand::literal(number, role)).into();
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
            codes |= u64::from(self.code_rare(hidden[0])) << shift;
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
            // Run the reader's predictor, and state the type only if it would be wrong.
            let rule = self.shapes.rule(number);
            let typed = self
                .types
                .get(pick(rule.typed).number as usize)
                .copied()
                .unwrap_or(0);
            let (word, stated) = (self.word(pick(rule.word)), self.word(pick(rule.stated)));
            if form == Form::Typed {
                let code = match ty.page {
                    Page::Type if rule.predict(&self.cache, typed, word) == stated => {
                        PREDICTED.first as u8
                    }
                    Page::Type => self.coder.code_type(ty.number),
                    _ => self.code_rare(ty),
                };
                codes |= u64::from(code) << shift;
            }
            self.types[here as usize] = rule.settle(&mut self.cache, typed, word, stated);
            self.coder.here += 1;
            self.coder.cursors.add(HERE.step(1));
        }
        self.records.push(Record {
            codes,
            shape: number,
        });
    }

    #[inline(never)]
    fn code_rare(&mut self, operand: Operand) -> u8 {
        self.coder.code(operand)
    }

    #[inline]
    fn word(&self, operand: Operand) -> u32 {
        match operand.page {
            Page::Literal => operand.number,
            _ => self.coder.slots.ids[operand.number as usize],
        }
    }
}
