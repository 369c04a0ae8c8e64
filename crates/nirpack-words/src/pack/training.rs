//! What `cargo xtask tables` learns from.

use super::encoding::Encoding;
use super::outline::Outline;
use super::records::Recorder;
use super::shapes::Shapes;
use super::slots::Slots;
use super::split::{Operands, text_bytes};
use crate::body::page::{self, Page};
use crate::body::predict::Situation;
use crate::body::shape::{ANY_OPCODE, Form, MAX_OPERANDS};
use crate::body::template;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use hashbrown::HashMap;

pub use super::records::Record;
pub use super::sieve::worth;
pub use crate::body::shape::Shape;

pub const TEMPLATES: usize = template::MAX_TEMPLATES;
pub const CONTEXTS: usize = crate::body::shape::CONTEXTS;
pub const SYMBOLS: usize = template::SYMBOLS_IN_CONTEXT;
pub const MAX_RECORDS: usize = template::MAX_RECORDS;
pub const MAX_SYMBOL_OPERANDS: usize = template::MAX_SYMBOL_OPERANDS;
pub const MAX_COMMON_BYTES: usize = crate::body::text::MAX_SHARED_BYTES;

/// Numbered shapes. An open table takes in every shape that it is asked for.
#[derive(Default)]
pub struct Table {
    shapes: RefCell<(Vec<Shape>, HashMap<Shape, u16>)>,
    is_closed: bool,
}

impl Table {
    pub fn closed(shapes: &[Shape]) -> Self {
        let numbers = shapes.iter().copied().zip(0..).collect();
        Self {
            shapes: RefCell::new((shapes.to_vec(), numbers)),
            is_closed: true,
        }
    }

    pub fn shape(&self, number: u16) -> Shape {
        self.shapes.borrow().0[usize::from(number)]
    }

    /// The records of well-framed SPIR-V, and its strings.
    pub fn sample(&self, words: &[u32]) -> (Vec<Record>, Vec<Vec<u8>>) {
        let mut recorder = Recorder::new(Slots::new(words, Encoding::Predictive), self);
        let (mut strings, mut operands) = (Vec::new(), Operands::default());
        recorder.add_all(|recorder, instruction| {
            let outline = Outline::of(instruction);
            operands.read(
                outline,
                &instruction[outline.form.prefix()..],
                &recorder.coder.slots,
            );
            strings.extend(
                operands
                    .before_text
                    .map(|_| text_bytes(operands.text).into_owned()),
            );
        });
        (recorder.records, strings)
    }
}

impl Shapes for Table {
    fn find(&self, shape: Shape) -> Option<u16> {
        let (shapes, numbers) = &mut *self.shapes.borrow_mut();
        if self.is_closed {
            return numbers.get(&shape).copied();
        }
        Some(*numbers.entry(shape).or_insert_with(|| {
            shapes.push(shape);
            shapes.len() as u16 - 1
        }))
    }

    fn rule(&self, number: u16) -> Situation {
        Situation::of(self.shape(number))
    }
}

/// The shapes that every table has: those that spell any instruction, and the usual ones of an
/// opcode that has none of its own.
pub fn required_shapes() -> Vec<Shape> {
    let parse = |form, opcode, variant, letters: &str| Shape::parse(form, opcode, variant, letters);
    let mut shapes = alloc::vec![
        parse(Form::Silent, 0, 0, "l"),
        parse(Form::Typed, ANY_OPCODE, 0, "ll"),
        parse(Form::Named, ANY_OPCODE, 0, "l"),
    ];
    for count in 0..=4 {
        let values = "v".repeat(count);
        shapes.push(parse(Form::Typed, ANY_OPCODE, 0, &(values.clone() + "lt")));
        shapes.push(parse(Form::Bare, ANY_OPCODE, 0, &(values + "l")));
    }
    for variant in [0, 1] {
        shapes.push(parse(Form::More, 0, variant, "s"));
        for letter in Page::LETTERS.map(|letter| String::from(char::from(letter))) {
            let counts = if letter == "l" {
                &[1, 2, 4, MAX_OPERANDS][..]
            } else {
                &[1]
            };
            shapes.extend(
                counts
                    .iter()
                    .map(|&count| parse(Form::More, 0, variant, &letter.repeat(count))),
            );
        }
    }
    shapes
}

impl Shape {
    pub fn operands(self) -> usize {
        self.count()
    }

    /// Where it stands in the table.
    pub fn order(self) -> (bool, u16) {
        (
            matches!(self.form(), Form::More | Form::Silent),
            self.opcode(),
        )
    }

    /// Its share of [`MAX_SYMBOL_OPERANDS`].
    pub fn load(self) -> usize {
        self.count() + usize::from(self.form() == Form::Named)
    }

    pub fn context(self) -> usize {
        template::context_after(self)
    }

    /// Whether a template may hold this code. One that counts from the start of a module means
    /// something else in the next, except for the first instruction set.
    pub fn may_hold(self, operand: usize, code: u8) -> bool {
        let page = self.page(operand);
        let within = |band: page::Band, from: u16| {
            (band.first + from..band.first + band.count).contains(&code.into())
        };
        match page {
            Page::Value => !within(page::FIRST_GLOBALS, 0),
            Page::Type => !within(page::FIRST_TYPES, 1),
            _ => true,
        }
    }

    /// The arguments of `Shape::parse`, and the opcode if it stands for an instruction.
    pub fn spell(self) -> (String, Option<u16>) {
        let letters =
            (0..self.count()).map(|operand| char::from(Page::LETTERS[self.page(operand) as usize]));
        let letters: String = letters.chain(self.has_text().then_some('s')).collect();
        let (form, opcode, variant) = (self.form(), self.opcode(), self.variant());
        let instruction = (!matches!(form, Form::More | Form::Silent)).then_some(opcode);
        let opcode = match opcode {
            ANY_OPCODE => "ANY_OPCODE".into(),
            _ => alloc::format!("{opcode}"),
        };
        (
            alloc::format!("{form:?}, {opcode}, {variant}, {letters:?}"),
            instruction,
        )
    }
}
