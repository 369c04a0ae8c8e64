//! From SPIR-V words to records, with every operand's code. It keeps the state that the reader will
//! have, and fills every stream but those of symbols and codes.

use super::operand::Coder;
use super::outline::{Kind, Outline, Style};
use super::shapes::Shapes;
use super::slots::{Entry, Slots};
use super::split::{self, Cutter, Operand, Operands, Role};
use crate::blob::bytes::defaults;
use crate::body::layout::{Header, Streams};
use crate::body::page::Page;
use crate::body::predict::{Cache, ENTRIES, Situation};
use crate::body::shape::{ANY_OPCODE, Form, Shape};
use crate::body::{ids, text};
use crate::spirv::framing::instructions;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// An instruction, or a part of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    /// A byte for each operand, the first lowest.
    pub codes: u64,
    /// Its shape's number.
    pub shape: u16,
}

/// An instruction, with what selects the code for it.
#[derive(Clone, Copy)]
struct Plan<'a> {
    instruction: &'a [u32],
    outline: &'static Outline,
    key: usize,
}

impl<'a> Plan<'a> {
    /// One number for both, so that they take one jump.
    const fn key(style: Style, operands: usize) -> usize {
        Style::COUNT * operands + style as usize
    }

    #[inline(always)]
    fn new(instruction: &'a [u32], outlines: &'static [Outline]) -> Self {
        let (outline, key) = match outlines.get(usize::from(instruction[0] as u16)) {
            Some(outline) => {
                // Too few words wrap to a large number. If a string's index then wins, that copy refuses them.
                let operands = instruction.len().wrapping_sub(outline.form.prefix());
                (
                    outline,
                    Self::key(outline.style, operands.min(outline.text.into())),
                )
            }
            None => (&Outline::PLAIN, usize::MAX),
        };
        Self {
            instruction,
            outline,
            key,
        }
    }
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
    pub(super) fn new(slots: Slots<'a>, shapes: &'a S) -> Self {
        let mut streams = Streams::for_words(slots.words.len());
        let ids = &slots.ids[slots.encoding.reserved_slots()..];
        ids::write(ids, &mut streams.runs, &mut streams.far);
        Self {
            shapes,
            types: defaults(slots.ids.len()),
            records: Vec::with_capacity(slots.words.len() / 3),
            cache: [0; ENTRIES],
            text: text::Writer::default(),
            has_base: false,
            coder: Coder::new(slots, streams),
        }
    }

    /// Adds the records of every instruction. `observe` is called after each.
    #[inline(always)]
    pub(super) fn add_all(&mut self, mut observe: impl FnMut(&Self, &'a [u32])) {
        let (slots, mut operands) = (&self.coder.slots, Operands::default());
        let outlines = slots.encoding.usual_outlines();
        let mut plans =
            instructions(slots.words).map(|instruction| Plan::new(instruction.words, outlines));
        // The processor often guesses the wrong copy of the code. With the plan made one instruction ahead, it
        // learns that at once.
        let mut ahead = plans.next();
        while let Some(plan) = ahead {
            ahead = plans.next();
            if self.try_short(plan).is_none() {
                self.add_any(plan.instruction, &mut operands);
            }
            observe(self, plan.instruction);
        }
    }

    /// What is left to write. The rest is freed, so the later steps can use its memory.
    pub(super) fn finish(mut self) -> (Header, Vec<Record>, Streams) {
        self.coder.list_stable_ids();
        let (words, reserved) = (
            self.coder.slots.words,
            self.coder.slots.encoding.reserved_slots(),
        );
        let header = Header {
            first_words: core::array::from_fn(|index| words[index]),
            words: words.len(),
            results: self.coder.here as usize - reserved,
            stable_ids: reserved,
        };
        (header, self.records, self.coder.streams)
    }

    /// Does what [`Self::add_any`] would, if the instruction is one short record. Otherwise it does nothing.
    /// Each common style and number of operands has its own copy of the code, with no loop and few branches.
    #[inline(always)]
    fn try_short(&mut self, plan: Plan<'_>) -> Option<()> {
        macro_rules! copies {
            ($($style:ident: $($count:literal),*;)*) => {
                match plan.key {
                    $($(key if key == Plan::key(Style::$style, $count) => {
                        self.add_short::<$count>(Style::$style, plan.instruction, plan.outline)
                    })*)*
                    _ => None,
                }
            };
        }
        copies! {
            Bare: 0, 1, 2, 3, 4;
            Annotation: 1, 2, 3, 4;
            Named: 0, 1, 2, 3;
            Typed: 0, 1, 2, 3, 4, 5, 6;
            Variable: 1;
            Constant: 1, 2;
            Selection: 2, 3, 4;
            Function: 2;
        }
    }

    /// `N` operands stand before the string, or before the end.
    // Without the optimizer, the copies would share no stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_short<const N: usize>(
        &mut self,
        style: Style,
        instruction: &[u32],
        outline: &Outline,
    ) -> Option<()> {
        let (form, slots) = (style.form(), &self.coder.slots);
        let after_prefix = instruction.get(form.prefix()..)?;
        let (words, text) = after_prefix.split_first_chunk::<N>()?;
        let has_text = !text.is_empty();
        let is_unusual = match form {
            Form::Typed => has_text,
            _ => {
                has_text && split::text_len(text) != text.len()
                    || outline.text_among(after_prefix) < N
                    || outline.is_type && !self.has_base
            }
        };
        if is_unusual {
            return None;
        }

        let (mut keys, mut entries) = ([0; N], [Entry::default(); N]);
        let mut operands = [Operand::literal(0, Role::Any); N];
        for index in 0..N {
            keys[index] = split::lookup_key(outline, index, words[index]);
            entries[index] = *slots.dense.get(keys[index] as usize)?;
            operands[index] = Operand::new(words[index], entries[index]);
        }
        if style.has_roles() {
            split::assign_roles(outline.code, &mut operands);
        }
        let ty = match form {
            Form::Typed => Some(Operand::of_type(slots.of(instruction[1])?)),
            _ => None,
        };
        let variant = split::variant(style, instruction, slots, self.coder.here);
        let pages = operands.map(|operand| operand.page);
        let shape = Shape::new(form, instruction[0] as u16, variant)
            .with_pages(pages, ty.map(|ty| ty.page));
        let number = self
            .shapes
            .find(if has_text { shape.with_text() } else { shape })?;

        let mut codes = 0;
        for index in 0..N {
            let code = match style.has_roles() {
                true => self.coder.code_with_role(operands[index]),
                false => self.coder.code_word(words[index], keys[index]),
            };
            codes |= u64::from(code) << (8 * index);
        }
        if let Some(ty) = ty {
            let rule = self.shapes.rule(number);
            // `Situation` keeps these indices in range. Clamping them shows that, with no branch.
            let pick = |index: u8| usize::from(index).min(N.saturating_sub(1));
            let slot = entries
                .get(pick(rule.typed))
                .map_or(0, |entry| entry.slot());
            let word = words.get(pick(rule.word)).copied().unwrap_or(0);
            codes |= u64::from(self.define_typed(&rule, slot, word, instruction[1], ty)) << (8 * N);
        } else if form == Form::Named {
            // The reader takes the result for the first operand.
            let (rule, pick) = (self.shapes.rule(number), |index: u8| {
                instruction[1 + usize::from(index)]
            });
            self.define_named(&rule, pick(rule.word), pick(rule.stated));
        }
        self.records.push(Record {
            codes,
            shape: number,
        });
        if has_text {
            self.add_text(text);
        }
        Some(())
    }

    #[inline(never)]
    fn add_text(&mut self, words: &[u32]) {
        self.text
            .write(&split::text_bytes(words), &mut self.coder.streams.text);
    }

    #[inline(never)]
    fn add_any(&mut self, instruction: &'a [u32], operands: &mut Operands<'a>) {
        let outline = self.coder.slots.encoding.outline(instruction);
        if outline.is_type && !self.has_base && !self.records.is_empty() {
            self.add_base();
        }
        let (slots, shapes) = (&self.coder.slots, self.shapes);
        let is_global = self.coder.here <= slots.globals;
        let variant = split::variant(outline.style, instruction, slots, self.coder.here);
        let head = Shape::new(outline.form, instruction[0] as u16, variant);
        operands.read(outline, &instruction[outline.form.prefix()..], slots);
        // Without a type, this looks up id 1 and ignores the result, which is cheaper than a branch.
        let ty = instruction[usize::from(outline.form == Form::Typed)];
        let ty = match slots.of(select_unpredictable(outline.form == Form::Typed, ty, 1)) {
            Some(slot) => Operand::of_type(slot),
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
                self.add_text(operands.text);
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
            Page::Type => self.coder.code_result_type(ty.number, predicted == stated),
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

#[test]
fn the_short_paths_write_what_the_general_one_does() {
    use super::{Encoding, shapes::Table};
    for words in crate::body::tests::samples() {
        for encoding in [Encoding::Predictive, Encoding::StableIds] {
            let [mut short, mut general] =
                [(); 2].map(|()| Recorder::new(Slots::new(&words, encoding), &Table));
            short.add_all(|_, _| {});
            for instruction in instructions(&words) {
                general.add_any(instruction.words, &mut Operands::default());
            }
            let [short, general] = [short, general].map(|recorder| {
                let (_, records, streams) = recorder.finish();
                (
                    records,
                    streams.each().map(|stream| stream.written().to_vec()),
                )
            });
            assert!(short == general);
        }
    }
}
