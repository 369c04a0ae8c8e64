//! From SPIR-V words to records, with every operand's code. It keeps the state that the reader will
//! have, and fills every stream but those of symbols and codes.

use super::operand::Coder;
use super::outline::{Kind, Outline};
use super::slots::{Entry, Slots};
use super::split::{self, Cutter, Operand, Operands, Role};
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
    usual_outlines: &'static [Outline],
}

impl<'a, S: Shapes> Recorder<'a, S> {
    pub(super) fn new(slots: Slots<'a>, shapes: &'a S) -> Self {
        let mut streams = Streams::for_words(slots.words.len());
        let ids = &slots.ids[slots.encoding.reserved_slots()..];
        ids::write(ids, &mut streams.runs, &mut streams.far);
        Self {
            shapes,
            types: alloc::vec![0; slots.ids.len()],
            records: Vec::with_capacity(slots.words.len() / 3),
            cache: [0; ENTRIES],
            text: text::Writer::default(),
            has_base: false,
            usual_outlines: slots.encoding.usual_outlines(),
            coder: Coder::new(slots, streams),
        }
    }

    /// Adds an instruction's records.
    #[inline(always)]
    pub(super) fn add(&mut self, instruction: &[u32], operands: &mut Operands) {
        if self.try_short(instruction).is_none() {
            self.add_any(instruction, operands);
        }
    }

    /// Does what [`Self::add_any`] would, if the instruction is one short record with no string.
    /// Otherwise it does nothing. Each common form and length has its own copy of the code, with no loops.
    #[inline(always)]
    fn try_short(&mut self, instruction: &[u32]) -> Option<()> {
        let outline = self
            .usual_outlines
            .get(usize::from(instruction[0] as u16))?;
        macro_rules! for_operand_counts {
            ($($form:ident: $($count:literal),*;)*) => {
                // One number for both, so that this is one jump.
                match 4 * instruction.len() + outline.form.prefix() {
                    $($(key if key == 4 * $count + 5 * Form::$form.prefix() => {
                        self.add_short::<$count>(Form::$form, instruction, outline)
                    })*)*
                    _ => None,
                }
            };
        }
        for_operand_counts! {
            Bare: 0, 1, 2, 3, 4;
            Named: 0, 1, 2;
            Typed: 0, 1, 2, 3, 4, 5, 6;
        }
    }

    #[inline(always)]
    fn add_short<const N: usize>(
        &mut self,
        form: Form,
        instruction: &[u32],
        outline: &Outline,
    ) -> Option<()> {
        let words: &[u32; N] = instruction.get(form.prefix()..)?.first_chunk()?;
        if form != Form::Typed
            && (outline.text_among(words) < N || outline.is_type && !self.has_base)
        {
            return None;
        }
        let slots = &self.coder.slots;
        let (mut keys, mut entries) = ([0; N], [Entry::default(); N]);
        for index in 0..N {
            keys[index] = split::lookup_key(outline, index, words[index]);
            entries[index] = *slots.dense.get(keys[index] as usize)?;
        }
        let variant = split::variant(outline, instruction, slots, self.coder.here);
        let head = Shape::new(form, instruction[0] as u16, variant);
        let (mut codes, mut ty) = (0, 0);
        if form == Form::Typed {
            ty = slots.of(instruction[1])?;
        }
        let type_page = (form == Form::Typed).then_some(Page::Type);
        let number;
        if outline.has_roles {
            if form != Form::Bare {
                return None;
            }
            let mut operands = [Operand::literal(0, Role::Any); N];
            for index in 0..N {
                operands[index] = Operand::new(words[index], entries[index]);
            }
            split::assign_roles(outline.code, &mut operands);
            let pages = operands.map(|operand| operand.page);
            number = self.shapes.find(head.with_pages(pages, None))?;
            for (index, operand) in operands.iter().enumerate() {
                codes |= u64::from(self.coder.code_with_role(*operand)) << (8 * index);
            }
        } else {
            number = self
                .shapes
                .find(head.with_pages(entries.map(Entry::page), type_page))?;
            for index in 0..N {
                codes |= u64::from(self.coder.code_word(words[index], keys[index])) << (8 * index);
            }
        }
        if form == Form::Named {
            // The reader takes the result for the first operand.
            let (rule, counted) = (self.shapes.rule(number), &instruction[1..]);
            self.define_named(
                &rule,
                counted[usize::from(rule.word)],
                counted[usize::from(rule.stated)],
            );
        } else if form == Form::Typed {
            let rule = self.shapes.rule(number);
            // `Situation` keeps these indices in range. Clamping them shows that, with no branch.
            let pick = |index: u8| usize::from(index).min(N.saturating_sub(1));
            let typed = entries
                .get(pick(rule.typed))
                .map_or(0, |entry| entry.slot());
            let word = words.get(pick(rule.word)).copied().unwrap_or(0);
            let ty = Operand {
                page: Page::Type,
                role: Role::Any,
                number: ty,
            };
            codes |=
                u64::from(self.define_typed(&rule, typed, word, instruction[1], ty)) << (8 * N);
        }
        self.records.push(Record {
            codes,
            shape: number,
        });
        Some(())
    }

    #[inline(never)]
    fn add_any(&mut self, instruction: &[u32], operands: &mut Operands) {
        let outline = self.coder.slots.encoding.outline(instruction);
        if outline.is_type && !self.has_base && !self.records.is_empty() {
            self.add_base();
        }
        let (slots, shapes) = (&self.coder.slots, self.shapes);
        let is_global = self.coder.here <= slots.globals;
        let variant = split::variant(outline, instruction, slots, self.coder.here);
        let head = Shape::new(outline.form, instruction[0] as u16, variant);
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
            let slots = &self.coder.slots;
            let later = (here as usize..slots.ids.len()).take(255);
            let types = later.take_while(|&slot| slots.kind(slot) == Kind::Type);
            self.add_silent(here + types.count() as u32, Role::Base);
        } else {
            self.add_silent(here, Role::Base);
            // Stable ids count from 0, and a first member's number puts the base there.
            self.add_silent(0, Role::Member);
        }
    }

    fn add_silent(&mut self, number: u32, role: Role) {
        let shape = Shape::new(Form::Silent, 0, 0).with(Page::Literal);
        let codes = self.coder.code_rare(Operand::literal(number, role)).into();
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
            codes |= u64::from(self.coder.code_rare(hidden[0])) << shift;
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
            if form == Form::Named {
                self.define_named(&rule, word, stated);
            } else {
                let typed = pick(rule.typed);
                let slot = if typed.page == Page::Literal {
                    0
                } else {
                    typed.number
                };
                let code = self.define_typed(&rule, slot, word, stated, ty);
                codes |= u64::from(code) << shift;
            }
        }
        self.records.push(Record {
            codes,
            shape: number,
        });
    }

    /// Runs the reader's predictor on the words that `rule` picks.
    #[inline(always)]
    fn define_named(&mut self, rule: &Situation, word: u32, stated: u32) {
        self.types[self.coder.here as usize] = rule.settle(&mut self.cache, 0, word, stated);
        self.coder.pass_result();
    }

    /// The same, with the slot whose type counts. It gives the code of the type, whose word is `stated`.
    #[inline(always)]
    fn define_typed(
        &mut self,
        rule: &Situation,
        slot: u32,
        word: u32,
        stated: u32,
        ty: Operand,
    ) -> u8 {
        let typed = self.types[slot as usize];
        let predicted = rule.replace(&mut self.cache, typed, word, stated);
        self.types[self.coder.here as usize] = stated;
        let code = match ty.page {
            Page::Type if predicted == stated => PREDICTED.first as u8,
            Page::Type => self.coder.code_type(ty.number),
            _ => self.coder.code_rare(ty),
        };
        self.coder.pass_result();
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
