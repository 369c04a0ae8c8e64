//! The writer's choice of symbols.
//!
//! A record fits several templates, and several symbols may start at it. The writer takes the one
//! that is [worth] most, and does not look further ahead. The tables are trained for that choice.

use super::records::{Record, Shapes};
use crate::body::generated_tables::{ROWS, SHAPES, SYMBOL_ROWS};
use crate::body::layout::Streams;
use crate::body::predict::Situation;
use crate::body::shape::{CONTEXTS, MAX_OPERANDS, OPEN, Shape};
use crate::body::template::*;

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
    rule: Situation,
    /// Its templates follow this one. Those that hold most come first.
    first_template: u16,
}

static KNOWN: [Known; SHAPES.len()] = {
    const fn known(template: usize) -> Known {
        let shape = SHAPES[ROWS[template].0 as usize];
        Known {
            shape,
            rule: Situation::of(shape),
            first_template: template as u16,
        }
    }
    let (mut all, mut template) = ([known(0); _], ROWS.len());
    while template > 0 {
        template -= 1;
        all[ROWS[template].0 as usize] = known(template);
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
    fn rule(&self, number: u16) -> Situation {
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

/// A symbol, as the writer looks for it.
#[derive(Clone, Copy)]
struct Candidate {
    /// Its second and third shape, each plus one, and a mask of those that it has.
    later_shapes: u32,
    mask: u32,
    byte: u8,
}

/// For each context: its symbols, sorted by their first shape and then with the best first; and for each
/// shape, the index of its first symbol in that list.
static CANDIDATES: [([Candidate; 256], [u8; SHAPES.len() + 1]); CONTEXTS] = {
    let blank = Candidate {
        later_shapes: 0,
        mask: 0,
        byte: 0,
    };
    let (mut all, mut context) = ([([blank; _], [0; _]); _], 0);
    while context < CONTEXTS {
        let (rows, (candidates, starts)) = (SYMBOL_ROWS[context], &mut all[context]);
        let (mut keys, mut byte) = ([0; 256], 0);
        while byte < rows.len() {
            let (row, mut candidate) = (
                rows[byte],
                Candidate {
                    byte: byte as u8,
                    ..blank
                },
            );
            let (mut record, mut held) = (0, 0);
            while record < row.len() {
                let template = row[record] as usize;
                held += HELD[template][1].count_ones() / 8;
                if record > 0 {
                    candidate.later_shapes |= (ROWS[template].0 as u32 + 1) << (16 * (record - 1));
                    candidate.mask |= 0xffff << (16 * (record - 1));
                }
                record += 1;
            }
            let shape = ROWS[row[0] as usize].0 as usize;
            // An insertion sort, since the standard sorts do not run at compile time.
            let (key, mut place) = (((shape as u32 + 1) << 16) - worth(row.len(), held), byte);
            while place > 0 && keys[place - 1] > key {
                (keys[place], candidates[place]) = (keys[place - 1], candidates[place - 1]);
                place -= 1;
            }
            (keys[place], candidates[place]) = (key, candidate);
            starts[shape + 1] += 1;
            byte += 1;
        }
        // From the number of each shape's symbols to running sums.
        let mut shape = 0;
        while shape < SHAPES.len() {
            starts[shape + 1] += starts[shape];
            shape += 1;
        }
        context += 1;
    }
    all
};

/// How a symbol ranks that covers so many records and holds so many codes. A held code saves a byte.
/// A further record saves less, since another symbol might hold more of its codes.
pub const fn worth(records: usize, held: u32) -> u32 {
    records as u32 + 2 * held
}

#[inline]
fn fits(template: u16, record: &Record) -> bool {
    let [codes, mask] = HELD[usize::from(template)];
    record.codes & mask == codes
}

#[inline]
fn templates(index: usize) -> &'static [u16] {
    let symbol = &SYMBOLS.all[index];
    &symbol[..usize::from(symbol[MAX_RECORDS]) % OPEN_CODE]
}

/// Fills the streams of symbols and of codes. `observe` is told the bytes of each record in them.
pub(super) fn write(
    mut records: &[Record],
    streams: &mut Streams,
    mut observe: impl FnMut([usize; 2]),
) {
    let mut context = 0;
    while !records.is_empty() {
        let (index, mut start) = (choose(records, context), streams.symbols.position);
        if let Some(escape) = (index / 256).checked_sub(CONTEXTS) {
            streams.symbols.byte((SYMBOLS_IN_CONTEXT + escape) as u8);
        }
        streams.symbols.byte(index as u8);
        for (&template, record) in templates(index).iter().zip(records) {
            let [_, held] = HELD[usize::from(template)];
            let open = usize::from(TEMPLATES[usize::from(template)].open_count);
            // The open codes are consecutive. Shift out the held ones before them, and write `open`.
            streams
                .codes
                .window(record.codes.wrapping_shr(held.trailing_ones()), open);
            observe([streams.symbols.position - start, open]);
            start = streams.symbols.position;
        }
        records = &records[templates(index).len()..];
        context = SYMBOLS.next_contexts[index].into();
    }
}

/// The index in [`SYMBOLS`] of the best for the first of `records`.
#[inline(always)]
fn choose(records: &[Record], context: usize) -> usize {
    let (shape, (candidates, starts)) = (usize::from(records[0].shape), &CANDIDATES[context]);
    let later = |index: usize| {
        records
            .get(index)
            .map_or(0, |record| u32::from(record.shape) + 1)
    };
    let later_shapes = later(1) | later(2) << 16;
    let candidates = candidates[starts[shape].into()..starts[shape + 1].into()].iter();
    let found = candidates
        .filter(|candidate| later_shapes & candidate.mask == candidate.later_shapes)
        .map(|candidate| 256 * context + usize::from(candidate.byte))
        .find(|&index| {
            let pairs = templates(index).iter().zip(records);
            pairs.fold(true, |all, (&template, record)| {
                all & fits(template, record)
            })
        });
    found.unwrap_or_else(|| {
        // No symbol fits, so escape to one template. The last of a shape holds no code, and always fits.
        let mut template = KNOWN[shape].first_template;
        while !fits(template, &records[0]) {
            template += 1;
        }
        256 * CONTEXTS + usize::from(template)
    })
}
