//! The writer's choice of symbols.
//!
//! A record fits several templates, and several symbols may start at it. The writer takes the one
//! that is [worth] most, and does not look further ahead. The tables are trained for that choice.
//!
//! Trying the symbols one by one would be slow, so a [`Sieve`] first rules out nearly all that do not fit.

use super::records::Record;
use super::shapes::first_template;
use crate::body::generated_tables::{ROWS, SHAPES, SYMBOL_ROWS};
use crate::body::layout::Streams;
use crate::body::shape::{CONTEXTS, OPEN};
use crate::body::template::{Context, MAX_RECORDS, SYMBOLS_IN_CONTEXT, TEMPLATES};
use alloc::vec::Vec;
use core::array::from_fn;
use core::ops::Range;

/// What a template asks of a record's codes and of its shape.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Pattern {
    held: [u64; 2],
    mask: [u64; 2],
}

/// In place of a template that a short symbol lacks. Any record fits it.
const ABSENT: u16 = ROWS.len() as u16;

static PATTERNS: [Pattern; ROWS.len() + 1] = {
    let absent = Pattern {
        held: [0; 2],
        mask: [0; 2],
    };
    let (mut all, mut template) = ([absent; _], 0);
    while template < ROWS.len() {
        let ((shape, codes), pattern, mut operand) = (ROWS[template], &mut all[template], 0);
        (pattern.held[1], pattern.mask[1]) = (shape as u64, u64::MAX);
        while operand < codes.len() {
            if codes[operand] != OPEN {
                pattern.held[0] |= (codes[operand] as u64) << (8 * operand);
                pattern.mask[0] |= 0xff << (8 * operand);
            }
            operand += 1;
        }
        template += 1;
    }
    all
};

/// 0 if the record fits the template.
#[inline(always)]
fn misfit(template: u16, record: &Record) -> u64 {
    let Pattern { held, mask } = &PATTERNS[usize::from(template)];
    (record.codes & mask[0] ^ held[0]) | (u64::from(record.shape) & mask[1] ^ held[1])
}

/// Where a template's open codes lie among a record's. They are consecutive.
#[derive(Clone, Copy)]
struct Open {
    shift: u8,
    count: u8,
}

impl Open {
    const NONE: Self = Self { shift: 0, count: 0 };

    const fn of(template: u16) -> Self {
        let held = PATTERNS[template as usize].mask[0];
        Self {
            shift: (held.trailing_ones() % u64::BITS) as u8,
            count: TEMPLATES[template as usize].open_count,
        }
    }

    #[inline(always)]
    fn window(self, record: &Record) -> (u64, usize) {
        (record.codes >> self.shift, self.count.into())
    }
}

/// How a symbol ranks that covers so many records and holds so many codes. A held code saves a byte.
/// A further record saves less, since another symbol might hold more of its codes.
pub const fn worth(records: usize, held: u32) -> u32 {
    records as u32 + 2 * held
}

/// A symbol, as the writer looks for it.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Candidate {
    templates: [u16; MAX_RECORDS],
    open: [Open; MAX_RECORDS],
    records: u8,
    byte: u8,
    next_context: u8,
}

/// A bit for each of a context's candidates.
type Set = [u8; 256 / 8];
/// The bits of a set that are tested at once. Eight bytes hold so many from any bit on.
const WINDOW: usize = 56;
/// How many of a record's codes the sieve looks at.
const SIFTED_CODES: usize = 3;
const CODE_CLASSES: usize = 16;
const SHAPE_CLASSES: usize = 32;
const SETS: usize = (MAX_RECORDS - 1) * SHAPE_CLASSES + MAX_RECORDS * SIFTED_CODES * CODE_CLASSES;

/// The first of the sets for the shape of a symbol's second or third record.
const fn shape_sets(record: usize) -> usize {
    (record - 1) * SHAPE_CLASSES
}

/// The first of the sets for one code of a symbol's record.
const fn code_sets(record: usize, operand: usize) -> usize {
    shape_sets(MAX_RECORDS) + (record * SIFTED_CODES + operand) * CODE_CLASSES
}

/// The symbols of one context, and which of them may fit.
///
/// Shapes and codes fall into classes by their low bits, and each class has the set of candidates that
/// allow it. If the second record's first code is `3f`, its set has the candidates that leave that code
/// open, and those that hold `0f`, `1f` and so on. What is in all of the records' sets nearly always fits.
struct Sieve {
    /// Sorted by their first shape, and then with the best first.
    candidates: [Candidate; 256],
    /// For each shape, the index of its first candidate.
    starts: [u8; SHAPES.len() + 1],
    /// With a spare one, into which the last one's window may reach.
    sets: [Set; SETS + 1],
}

static SIEVES: [Sieve; CONTEXTS] = {
    let (mut all, mut context) = ([Sieve::EMPTY; _], 0);
    while context < CONTEXTS {
        all[context].list(SYMBOL_ROWS[context]);
        all[context].fill_sets(SYMBOL_ROWS[context].len());
        context += 1;
    }
    all
};

impl Sieve {
    const EMPTY: Self = Self {
        candidates: [Candidate {
            templates: [ABSENT; _],
            open: [Open::NONE; _],
            records: 0,
            byte: 0,
            next_context: 0,
        }; _],
        starts: [0; _],
        sets: [[0; _]; _],
    };

    const fn list(&mut self, rows: &[&[u16]]) {
        let (mut keys, mut byte) = ([0; 256], 0);
        while byte < rows.len() {
            let (row, mut templates, mut record, mut held) = (rows[byte], [ABSENT; _], 0, 0);
            let mut open = [Open::NONE; _];
            while record < row.len() {
                templates[record] = row[record];
                open[record] = Open::of(row[record]);
                held += PATTERNS[row[record] as usize].mask[0].count_ones() / 8;
                record += 1;
            }
            let shape = ROWS[row[0] as usize].0 as usize;
            // An insertion sort, since the standard sorts do not run at compile time.
            let (key, mut place) = (((shape as u32 + 1) << 16) - worth(row.len(), held), byte);
            while place > 0 && keys[place - 1] > key {
                keys[place] = keys[place - 1];
                self.candidates[place] = self.candidates[place - 1];
                place -= 1;
            }
            keys[place] = key;
            self.candidates[place] = Candidate {
                templates,
                open,
                records: row.len() as u8,
                byte: byte as u8,
                next_context: next_context(row[row.len() - 1]),
            };
            self.starts[shape + 1] += 1;
            byte += 1;
        }
        // From the number of each shape's symbols to running sums.
        let mut shape = 0;
        while shape < SHAPES.len() {
            self.starts[shape + 1] += self.starts[shape];
            shape += 1;
        }
    }

    /// Fills each set with the candidates that it rules out.
    const fn fill_sets(&mut self, candidates: usize) {
        let mut index = 0;
        while index < candidates {
            let (candidate, mut record) = (self.candidates[index], 0);
            while record < candidate.records as usize {
                let (shape, codes) = ROWS[candidate.templates[record] as usize];
                if record > 0 {
                    self.demand(index, shape_sets(record), SHAPE_CLASSES, shape);
                }
                let mut operand = 0;
                while operand < SIFTED_CODES && operand < codes.len() {
                    if codes[operand] != OPEN {
                        self.demand(
                            index,
                            code_sets(record, operand),
                            CODE_CLASSES,
                            codes[operand],
                        );
                    }
                    operand += 1;
                }
                record += 1;
            }
            index += 1;
        }
    }

    /// Rules a candidate out for all `classes` but that of `wanted`.
    const fn demand(&mut self, candidate: usize, first_set: usize, classes: usize, wanted: u16) {
        let (byte, bit, mut set) = (candidate / 8, 1 << (candidate % 8), first_set);
        while set < first_set + classes {
            self.sets[set][byte] |= bit;
            set += 1;
        }
        self.sets[first_set + wanted as usize % classes][byte] ^= bit;
    }

    /// Bit `n` is set if candidate `start + n` may fit, for `n` below [`WINDOW`].
    #[inline(always)]
    fn sift(&self, start: u8, records: &[Record; MAX_RECORDS]) -> u64 {
        let bytes = &self.sets.as_flattened()[usize::from(start / 8)..];
        let window = |set: usize| {
            bytemuck::pod_read_unaligned::<u64>(&bytes[set * size_of::<Set>()..][..8]).to_le()
        };
        let mut ruled_out = 0;
        for (index, record) in records.iter().enumerate() {
            if index > 0 {
                ruled_out |= window(shape_sets(index) + usize::from(record.shape) % SHAPE_CLASSES);
            }
            for operand in 0..SIFTED_CODES {
                let class = (record.codes >> (8 * operand)) as usize % CODE_CLASSES;
                ruled_out |= window(code_sets(index, operand) + class);
            }
        }
        !ruled_out >> (start % 8)
    }

    /// The candidates that start with this record's shape.
    #[inline(always)]
    fn range(&self, first: &Record) -> Range<u8> {
        self.starts[usize::from(first.shape)]..self.starts[usize::from(first.shape) + 1]
    }

    /// The best that fits, in the first [`WINDOW`] of `range`.
    #[inline(always)]
    fn find(&self, range: Range<u8>, records: &[Record; MAX_RECORDS]) -> Option<&Candidate> {
        let count = (range.end - range.start).min(WINDOW as u8);
        let mut left = self.sift(range.start, records) & ((1 << count) - 1);
        while left != 0 {
            let candidate =
                &self.candidates[usize::from(range.start + left.trailing_zeros() as u8)];
            let pairs = candidate.templates.iter().zip(records);
            if pairs.fold(0, |any, (&template, record)| any | misfit(template, record)) == 0 {
                return Some(candidate);
            }
            left &= left - 1;
        }
        None
    }

    /// The best in the later windows. Few shapes have so many symbols.
    #[inline(never)]
    fn find_later(&self, records: &[Record; MAX_RECORDS]) -> Option<&Candidate> {
        let Range { mut start, end } = self.range(&records[0]);
        while usize::from(end - start) > WINDOW {
            start += WINDOW as u8;
            if let Some(candidate) = self.find(start..end, records) {
                return Some(candidate);
            }
        }
        None
    }
}

const fn next_context(template: u16) -> u8 {
    let escaped = Context::new(CONTEXTS + template as usize / 256);
    escaped.after(template as u8).number() as u8
}

/// Fills the streams of symbols and of codes. `observe` is told the bytes of each record in them.
pub(super) fn write(
    mut records: Vec<Record>,
    streams: &mut Streams,
    mut observe: impl FnMut([usize; 2]),
) {
    // Only `ABSENT` fits these, so the last records are no special case.
    let end = Record {
        codes: 0,
        shape: u16::MAX,
    };
    records.extend([end; MAX_RECORDS - 1]);
    let (mut rest, mut context) = (&records[..], 0);
    while let Some(next) = rest.first_chunk() {
        let sieve = &SIEVES[usize::from(context) % CONTEXTS];
        let found = sieve.find(sieve.range(&next[0]), next);
        let Some(candidate) = found.or_else(|| sieve.find_later(next)) else {
            let template = escape(&next[0], streams);
            observe([2, Open::of(template).count.into()]);
            (rest, context) = (&rest[1..], next_context(template));
            continue;
        };
        let count = candidate.records.into();
        let codes: [_; MAX_RECORDS] = from_fn(|index| candidate.open[index].window(&next[index]));
        (rest, context) = (&rest[count..], candidate.next_context);
        streams.codes.windows(codes);
        streams.symbols.byte(candidate.byte);
        for (index, &(_, bytes)) in codes.iter().take(count).enumerate() {
            observe([usize::from(index == 0), bytes]);
        }
    }
}

/// Spells a record by the number of its best template, and gives that.
#[inline(never)]
fn escape(record: &Record, streams: &mut Streams) -> u16 {
    // The last template of a shape holds no code, and always fits.
    let mut template = first_template(record.shape);
    while misfit(template, record) != 0 {
        template += 1;
    }
    let [high, low] = template.to_be_bytes();
    streams
        .symbols
        .bytes(&[SYMBOLS_IN_CONTEXT as u8 + high, low]);
    let (codes, count) = Open::of(template).window(record);
    streams.codes.window(codes, count);
    template
}
