//! Templates and symbols, in the form that the reader uses.
//!
//! A *template* is a record with holes: its shape, and those operand codes that it holds itself.
//! A *symbol* is one byte that stands for up to three templates, such as "load the newest
//! variable, multiply by the value before that, store it". What a byte means depends on the
//! *context*, which is the kind of record before it. The tables are trained, then frozen.

use super::generated_tables::{ROWS, SHAPES, SYMBOL_ROWS};
use super::page::{NEAR_LABEL, PREDICTED, Page};
use super::predict::Situation;
use super::shape::{ANY_OPCODE, CONTEXTS, Form, MAX_OPERANDS, OPEN, Row, Shape};
use crate::spirv::codes::{CORE_BASE, spv};

pub(crate) const MAX_TEMPLATES: usize = 256 * ESCAPES;
const _: () = assert!(ROWS.len() <= MAX_TEMPLATES);
/// The last bytes of each context say that the next byte is a template's number, less a multiple
/// of 256. They lead to contexts of their own, so the reader needs no branch for them.
pub(crate) const ESCAPES: usize = 3;
pub(crate) const SYMBOLS_IN_CONTEXT: usize = 256 - ESCAPES;
pub(crate) const MAX_RECORDS: usize = 3;
/// The most operands of one symbol's records, with one more for each result.
pub(crate) const MAX_SYMBOL_OPERANDS: usize = 16;

/// The context after a record.
pub(crate) const fn context_after(shape: Shape) -> usize {
    let is_module_level = shape.variant() == 1;
    match (shape.form(), shape.opcode().wrapping_add(CORE_BASE)) {
        (Form::More, _) if is_module_level => 2,
        (Form::More | Form::Silent, _) => 7,
        (_, spv::Decorate | spv::MemberDecorate) => 1,
        (_, spv::Variable) if is_module_level => 2,
        (_, spv::Undef | spv::TypeVoid..=spv::SpecConstantOp) => 2,
        (_, spv::Variable | spv::Label | spv::Function..=spv::FunctionEnd) => 3,
        (_, spv::Load) => 4,
        (_, spv::AccessChain..=spv::InBoundsPtrAccessChain | spv::CompositeExtract) => 6,
        (Form::Typed, _) => 7,
        (_, spv::Line | spv::NoLine) => 5,
        // `ANY_OPCODE` wraps to just below the first opcode.
        (_, ..=spv::Capability | spv::ModuleProcessed) => 0,
        _ => 5,
    }
}

/// An operand on its way: [`IS_OPEN`], then its page and code, shifted by [`CODE_SHIFT`] so that they
/// are the offset of its meaning, then [`DEFINES`].
pub(crate) type Lane = u16;
pub(crate) const IS_OPEN: Lane = 0x8000;
pub(crate) const CODE_SHIFT: u32 = 4;
/// On a record's last operand: `HERE` moves on after it.
pub(crate) const DEFINES: Lane = 1;

#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(crate) struct Template {
    pub(crate) lanes: [Lane; MAX_OPERANDS],
    /// Its index in [`LAYOUTS`].
    pub(crate) layout: u16,
    pub(crate) count: u8,
    /// The open operands are consecutive, so one window of the stream has all their codes in place.
    pub(crate) first_open: u8,
    pub(crate) open_count: u8,
    /// 1 if it has a result.
    pub(crate) results: u8,
}

/// How a record's words are written, once its operands are known.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Spelling {
    /// The instruction's first word. Its high half is how many words the record writes.
    pub(crate) first: u32,
    pub(crate) rule: Situation,
    /// How many words stand before the operands.
    pub(crate) prefix: u8,
    pub(crate) results: u8,
    /// What takes the reader's slow path: [`CONTINUES`], [`HAS_TEXT`] and [`HAS_OPCODE`].
    pub(crate) extras: u8,
}

pub(crate) const CONTINUES: u8 = 1;
pub(crate) const HAS_TEXT: u8 = 2;
pub(crate) const HAS_OPCODE: u8 = 4;

impl Spelling {
    const fn new(shape: Shape, has_type_operand: bool) -> Self {
        let (form, words) = (shape.form(), shape.form().prefix());
        let has_opcode = shape.opcode() == ANY_OPCODE;
        let opcode = if has_opcode { 0 } else { shape.opcode() };
        let mut rule = Situation::of(shape);
        if !has_type_operand {
            rule.stated_mask = 0;
        }
        Self {
            first: ((words + shape.shown()) as u32) << 16 | opcode as u32,
            rule,
            prefix: (words - matches!(form, Form::Named) as usize) as u8,
            results: form.has_result() as u8,
            extras: ((words == 0) as u8 * CONTINUES)
                | (shape.has_text() as u8 * HAS_TEXT)
                | (has_opcode as u8 * HAS_OPCODE),
        }
    }
}

/// A type that is always predicted needs no operand, unless it is the only one.
const fn has_type_operand((shape, codes): Row) -> bool {
    !matches!(
        (SHAPES[shape as usize].form(), codes),
        (Form::Typed, [_, .., last]) if *last == PREDICTED.first
    )
}

impl Template {
    const fn new(row: Row, layout: u16) -> Self {
        let (shape, codes) = (SHAPES[row.0 as usize], row.1);
        assert!(codes.len() == shape.count() && codes.len() <= shape.form().room());
        let mut template = Self {
            lanes: [0; _],
            layout,
            count: 0,
            first_open: 0,
            open_count: 0,
            results: shape.form().has_result() as u8,
        };
        if matches!(shape.form(), Form::Named) {
            template.push(Page::Label, NEAR_LABEL.first + -NEAR_LABEL.offset as u16);
        }
        let mut operand = 0;
        while operand < codes.len() - !has_type_operand(row) as usize {
            template.push(shape.page(operand), codes[operand]);
            operand += 1;
        }
        if template.results == 1 {
            template.lanes[template.count as usize - 1] |= DEFINES;
        }
        template
    }

    const fn push(&mut self, page: Page, code: u16) {
        if code == OPEN {
            if self.open_count == 0 {
                self.first_open = self.count;
            }
            assert!(self.first_open + self.open_count == self.count);
            self.open_count += 1;
        }
        let lane = (256 * page as u16 + code % OPEN) << CODE_SHIFT;
        self.lanes[self.count as usize] = if code == OPEN { lane | IS_OPEN } else { lane };
        self.count += 1;
    }
}

/// Each template's layout, and how many there are. A shape has one, or two if only some of its
/// templates have an operand for the type.
const LAYOUT_NUMBERS: ([u16; ROWS.len()], usize) = {
    let (mut numbers, mut known, mut count) = ([0; _], [[None; 2]; SHAPES.len()], 0);
    let mut template = 0;
    while template < ROWS.len() {
        let row = ROWS[template];
        let layout = &mut known[row.0 as usize][has_type_operand(row) as usize];
        if layout.is_none() {
            (*layout, count) = (Some(count), count + 1);
        }
        numbers[template] = layout.unwrap();
        template += 1;
    }
    (numbers, count as usize)
};

pub(crate) static TEMPLATES: [Template; ROWS.len()] = {
    let (mut templates, mut number) = ([Template::new(ROWS[0], 0); _], 0);
    while number < ROWS.len() {
        templates[number] = Template::new(ROWS[number], LAYOUT_NUMBERS.0[number]);
        number += 1;
    }
    templates
};

pub(crate) static LAYOUTS: [Spelling; LAYOUT_NUMBERS.1] = {
    let (mut layouts, mut number) = ([Spelling::new(SHAPES[0], true); _], 0);
    while number < ROWS.len() {
        let row = ROWS[number];
        layouts[LAYOUT_NUMBERS.0[number] as usize] =
            Spelling::new(SHAPES[row.0 as usize], has_type_operand(row));
        number += 1;
    }
    layouts
};

/// The templates of a symbol, and after them its sizes: the number of its records, plus that of its
/// open codes times [`OPEN_CODE`]. So one addition keeps both sums.
pub(crate) type Symbol = [u16; MAX_RECORDS + 1];
pub(crate) const OPEN_CODE: usize = 512;

const fn symbol(row: &[u16]) -> (Symbol, u8) {
    let (mut symbol, mut context, mut record, mut operands) = ([0; _], 0, 0, 0);
    while record < row.len() {
        let template = Template::new(ROWS[row[record] as usize], 0);
        symbol[record] = row[record];
        symbol[MAX_RECORDS] += 1 + template.open_count as u16 * OPEN_CODE as u16;
        context = context_after(SHAPES[ROWS[row[record] as usize].0 as usize]) as u8;
        operands += template.count as usize;
        record += 1;
    }
    assert!(operands <= MAX_SYMBOL_OPERANDS);
    (symbol, context)
}

/// A context times four, which is where its successor stands in a byte's [row](Symbols::next_contexts).
#[derive(Clone, Copy)]
pub(crate) struct Context(usize);

impl Context {
    const BITS: usize = 4;
    const MASK: usize = ((1 << Self::BITS) - 1) * Self::BITS;

    pub(crate) const fn new(number: usize) -> Self {
        Self(number * Self::BITS)
    }

    pub(crate) const fn number(self) -> usize {
        self.0 / Self::BITS
    }

    /// What `byte` stands for here.
    #[inline(always)]
    pub(crate) fn symbol(self, byte: u8) -> &'static Symbol {
        &SYMBOLS.all[self.0 * (256 / Self::BITS) + usize::from(byte)]
    }

    #[inline(always)]
    pub(crate) const fn after(self, byte: u8) -> Self {
        Self((SYMBOLS.next_contexts[byte as usize] >> self.0) as usize & Self::MASK)
    }
}

struct Symbols {
    /// By byte: four bits for each context, from bit 2 on. If the byte leads from context 1 to 3, its row
    /// has `12 << 4`, and a shift by the old 4 gives the new 12. Each byte's meaning waits for that, and a
    /// shift is much quicker than a load that depends on the context.
    next_contexts: [u64; 256],
    /// By 256 times the context, plus the byte.
    all: [Symbol; 256 * (CONTEXTS + ESCAPES)],
}

static SYMBOLS: Symbols = {
    let (mut all, mut next_contexts, mut index) = ([[0; _]; _], [0; _], 0);
    while index < 256 * (CONTEXTS + ESCAPES) {
        let (context, byte) = (index / 256, index % 256);
        let next;
        (all[index], next) = if context >= CONTEXTS {
            let template = index - 256 * CONTEXTS;
            symbol(&[if template < ROWS.len() {
                template as u16
            } else {
                0
            }])
        } else if byte < SYMBOL_ROWS[context].len() {
            symbol(SYMBOL_ROWS[context][byte])
        } else {
            (
                [0; _],
                (CONTEXTS + byte.saturating_sub(SYMBOLS_IN_CONTEXT)) as u8,
            )
        };
        next_contexts[byte] |= (Context::new(next as usize).0 as u64) << Context::new(context).0;
        index += 1;
    }
    Symbols { next_contexts, all }
};
