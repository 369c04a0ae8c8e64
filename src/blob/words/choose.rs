//! The writer's choice of symbols.
//!
//! A record fits several templates, and several symbols may start at it. Taking the longest is not
//! always best, since it may leave codes open that two shorter ones would hold. So the cheapest way
//! to write the rest is found for each record, from the last to the first.

use super::generated_tables::{ROWS, SHAPES, SYMBOL_ROWS};
use super::layout::Streams;
use super::predict::Rule;
use super::records::{Record, Shapes};
use super::shape::{MAX_OPERANDS, Shape};
use super::template::*;
use alloc::vec::Vec;

/// The frozen table of shapes.
pub(super) struct Table;

const SLOTS: usize = (4 * SHAPES.len()).next_power_of_two();

const fn hash(shape: Shape) -> usize {
    (shape.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize
}

/// Each shape's number plus one, at its [`hash`] or just after. Empty slots are 0.
static NUMBERS: [u16; SLOTS] = {
    let (mut slots, mut number) = ([0; _], 0);
    while number < SHAPES.len() {
        let mut slot = hash(SHAPES[number]);
        while slots[slot % SLOTS] != 0 {
            slot += 1;
        }
        slots[slot % SLOTS] = number as u16 + 1;
        number += 1;
    }
    slots
};

#[derive(Clone, Copy)]
struct Known {
    shape: Shape,
    rule: Rule,
    context: u8,
    /// Its templates. Those that hold most come first, and the last holds nothing.
    first_template: u16,
    templates: u8,
}

static KNOWN: [Known; SHAPES.len()] = {
    const fn known(shape: Shape, first_template: usize, templates: u8) -> Known {
        assert!(templates as u32 <= Fits::BITS);
        Known {
            shape,
            rule: Rule::of(shape),
            context: context_after(shape) as u8,
            first_template: first_template as u16,
            templates,
        }
    }
    let (mut all, mut template) = ([known(SHAPES[0], 0, 0); _], ROWS.len());
    while template > 0 {
        template -= 1;
        let number = ROWS[template].0 as usize;
        all[number] = known(SHAPES[number], template, all[number].templates + 1);
    }
    all
};

impl Shapes for Table {
    #[inline]
    fn find(&self, shape: Shape) -> Option<u16> {
        let slots = (hash(shape)..).map(|slot| NUMBERS[slot % SLOTS]);
        let mut numbers = slots.map_while(|entry| entry.checked_sub(1));
        numbers.find(|&number| KNOWN[usize::from(number)].shape == shape)
    }

    #[inline]
    fn rule(&self, number: u16) -> Rule {
        KNOWN[usize::from(number)].rule
    }
}

/// Each template's held codes, and a mask of them.
static HELD: [[u64; 2]; ROWS.len()] = {
    let (mut all, mut index) = ([[0; 2]; _], 0);
    while index < ROWS.len() * MAX_OPERANDS {
        let (template, operand) = (index / MAX_OPERANDS, index % MAX_OPERANDS);
        if operand < ROWS[template].1.len() && ROWS[template].1[operand] != OPEN {
            all[template][0] |= (ROWS[template].1[operand] as u64) << (8 * operand);
            all[template][1] |= 0xff << (8 * operand);
        }
        index += 1;
    }
    all
};

/// By context and template: the first symbol that starts with it, or with a later one.
static FIRST_SYMBOLS: [[u8; ROWS.len() + 1]; CONTEXTS] = {
    let (mut all, mut context) = ([[0; _]; _], 0);
    while context < CONTEXTS {
        let (rows, mut template, mut byte) = (SYMBOL_ROWS[context], 0, 0);
        while template <= ROWS.len() {
            while byte < rows.len() && (rows[byte][0] as usize) < template {
                byte += 1;
            }
            all[context][template] = byte as u8;
            template += 1;
        }
        context += 1;
    }
    all
};

/// A bit for each of a shape's templates.
type Fits = u64;

/// In place of a template: one that every record fits, and the end of the records too.
const ANY: usize = ROWS.len();
/// More than a symbol has records, and a power of two.
const RECENT: usize = 4;

/// A choice is rated by one number, so that the least is the best: from the top, how far it is from
/// fitting, its bytes and all that follow, and its index in [`SYMBOLS`].
type Rating = u64;
const BYTE: Rating = 1 << 12;
const MISFIT: Rating = 1 << 24;

/// What is known of the few records after the one at hand, each at its index modulo [`RECENT`].
struct Later {
    /// By template: [`MISFIT`] times the index of the earliest record that fits it. The records are
    /// taken from the last to the first, so that is the index looked for, or else a greater one.
    /// Nothing has to be cleared.
    marks: [[Rating; ANY + 1]; RECENT],
    /// The least bytes for the records from this one on.
    bytes: [u32; RECENT],
}

/// A symbol after its first template.
#[derive(Clone, Copy)]
struct Tail {
    templates: [u16; MAX_RECORDS - 1],
    records: u16,
    /// Its own byte and its open codes, and its index.
    rating: u32,
}

static TAILS: [Tail; 256 * CONTEXTS] = {
    let blank = Tail {
        templates: [ANY as u16; _],
        records: 0,
        rating: 0,
    };
    let (mut tails, mut index) = ([blank; _], 0);
    while index < 256 * CONTEXTS {
        let [_, second, third, sizes] = SYMBOLS.all[index];
        let (records, open) = (sizes % OPEN_CODE as u16, sizes as u32 / OPEN_CODE as u32);
        let templates = match records {
            ..=1 => blank.templates,
            2 => [second, ANY as u16],
            _ => [second, third],
        };
        let rating = (1 + open) * BYTE as u32 + index as u32;
        tails[index] = Tail {
            templates,
            records,
            rating,
        };
        index += 1;
    }
    tails
};

/// Fills the streams of symbols and of codes. `observe` is told the bytes of each record in them.
pub(super) fn write(
    records: &[Record],
    streams: &mut Streams,
    mut observe: impl FnMut([usize; 2]),
) {
    // For each record, the index in `SYMBOLS` that is best if one starts there.
    let mut choices: Vec<u16> = alloc::vec![0; records.len()];
    let mark = |index: usize| index as Rating * MISFIT;
    let mut later = Later {
        marks: [[mark(records.len() + RECENT); _]; _],
        bytes: [0; _],
    };
    for past_the_end in records.len()..records.len() + MAX_RECORDS - 1 {
        later.marks[past_the_end % RECENT][ANY] = mark(past_the_end);
    }
    for (index, record) in records.iter().enumerate().rev() {
        let before = index.checked_sub(1).map(|before| records[before].shape);
        let context = before.map_or(0, |shape| KNOWN[usize::from(shape)].context);
        choices[index] = later.choose(record, index, context.into());
    }
    let mut index = 0;
    while let Some(&choice) = choices.get(index) {
        let [byte, context] = choice.to_le_bytes();
        let mut start = streams.symbols.position;
        if let Some(escape) = usize::from(context).checked_sub(CONTEXTS) {
            streams.symbols.byte((SYMBOLS_IN_CONTEXT + escape) as u8);
        }
        streams.symbols.byte(byte);
        let symbol = &SYMBOLS.all[usize::from(choice)];
        for &template in &symbol[..usize::from(symbol[MAX_RECORDS]) % OPEN_CODE] {
            let [_, held] = HELD[usize::from(template)];
            let open = usize::from(TEMPLATES[usize::from(template)].open_count);
            streams.codes.window(
                records[index].codes.wrapping_shr(held.trailing_ones()),
                open,
            );
            observe([streams.symbols.position - start, open]);
            (index, start) = (index + 1, streams.symbols.position);
        }
    }
}

impl Later {
    #[inline(always)]
    fn choose(&mut self, record: &Record, index: usize, context: usize) -> u16 {
        let known = &KNOWN[usize::from(record.shape)];
        let first = usize::from(known.first_template);
        let held = HELD[first..][..known.templates.into()].iter().rev();
        let mut fits = held.fold(0, |fits: Fits, &[codes, mask]| {
            2 * fits + Fits::from(record.codes & mask == codes)
        });

        let (own, next, last) = (index % RECENT, (index + 1) % RECENT, (index + 2) % RECENT);
        let (mark, all_fit) = (index as Rating * MISFIT, (2 * index + 3) as Rating * MISFIT);
        // The bytes that follow differ little, so they are counted from a little below the next's.
        let least = self.bytes[next].wrapping_sub(64);
        let after = |records: usize| {
            Rating::from(self.bytes[(index + records) % RECENT].wrapping_sub(least)) * BYTE
        };
        let after: [Rating; RECENT] = core::array::from_fn(after);

        let narrowest = first + fits.trailing_zeros() as usize;
        let escaped = 2 + Rating::from(TEMPLATES[narrowest].open_count);
        let mut best = all_fit + after[1] + escaped * BYTE + (256 * CONTEXTS + narrowest) as Rating;
        self.marks[own][ANY] = mark;
        while fits != 0 {
            let template = first + fits.trailing_zeros() as usize;
            self.marks[own][template] = mark;
            let [start, end] = [0, 1]
                .map(|step| 256 * context + usize::from(FIRST_SYMBOLS[context][template + step]));
            for tail in &TAILS[start..end] {
                let [second, third] = tail.templates.map(usize::from);
                let marks = self.marks[next][second] + self.marks[last][third];
                best = best.min(
                    marks + after[usize::from(tail.records) % RECENT] + Rating::from(tail.rating),
                );
            }
            fits &= fits - 1;
        }
        self.bytes[own] = least.wrapping_add((best % MISFIT / BYTE) as u32);
        (best % BYTE) as u16
    }
}
