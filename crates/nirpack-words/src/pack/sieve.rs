//! Finding the best symbol for the next records.
//!
//! A record fits several templates, and several symbols may start at it. The writer takes the one
//! that is [worth] most, and does not look further ahead. The tables are trained for that choice.
//!
//! Trying the symbols one by one would be slow, so a [`Sieve`] first rules out most that do not fit.

use super::pattern::{ABSENT, Open, held_codes, misfit};
use super::records::Record;
use crate::body::generated_tables::{ROWS, SHAPES, SYMBOL_ROWS};
use crate::body::shape::{CONTEXTS, OPEN};
use crate::body::template::{MAX_RECORDS, context_after};
use alloc::vec::Vec;
use core::mem::replace;

/// How a symbol ranks that covers so many records and holds so many codes. A held code saves a byte.
/// A further record saves less, since another symbol might hold more of its codes.
pub const fn worth(records: usize, held: u32) -> u32 {
    records as u32 + 2 * held
}

/// A symbol, as the writer looks for it.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Candidate {
    templates: [u16; MAX_RECORDS],
    pub(super) open: [Open; MAX_RECORDS],
    records: u8,
    pub(super) byte: u8,
    worth: u8,
}

impl Candidate {
    const BLANK: Self = Self {
        templates: [ABSENT; _],
        open: [Open::NONE; _],
        records: 0,
        byte: 0,
        worth: 0,
    };

    const fn new(byte: u8, row: &[u16]) -> Self {
        let (mut candidate, mut record, mut held) = (Self::BLANK, 0, 0);
        while record < row.len() {
            candidate.templates[record] = row[record];
            candidate.open[record] = Open::of(row[record]);
            held += held_codes(row[record]);
            record += 1;
        }
        Self {
            records: row.len() as u8,
            byte,
            worth: worth(row.len(), held) as u8,
            ..candidate
        }
    }

    #[inline(always)]
    fn fits(&self, records: &[Record; MAX_RECORDS]) -> bool {
        let pairs = self.templates.iter().zip(records);
        pairs.fold(0, |any, (&template, record)| any | misfit(template, record)) == 0
    }
}

/// The candidates of one sieve.
const WIDTH: usize = u64::BITS as usize;
/// How many of a record's codes a sieve looks at.
const SIFTED_CODES: usize = 3;
const CODE_CLASSES: usize = 16;
const SHAPE_CLASSES: usize = 32;

/// Some candidates, with sets that have a bit for each.
///
/// Shapes and codes fall into classes by their low bits, and each class has the set of candidates that it
/// rules out. If the second record's first code is `3f`, that rules out those that hold `3e` there, but
/// not those that leave it open, or hold `0f`, `1f` and so on. What no set rules out mostly fits.
#[derive(Clone, Copy)]
struct Sieve {
    candidates: [Candidate; WIDTH],
    /// Those that have a second record, and those that have a third.
    longer: [u64; MAX_RECORDS - 1],
    /// For the second and the third record.
    by_shape: [[u64; SHAPE_CLASSES]; MAX_RECORDS - 1],
    by_code: [[[u64; CODE_CLASSES]; SIFTED_CODES]; MAX_RECORDS],
}

impl Sieve {
    const EMPTY: Self = Self {
        candidates: [Candidate::BLANK; _],
        longer: [0; _],
        by_shape: [[0; _]; _],
        by_code: [[[0; _]; _]; _],
    };

    /// Enters a candidate in the sets that rule it out.
    const fn enter(&mut self, index: usize) {
        const fn demand(sets: &mut [u64], wanted: u16, bit: u64) {
            let (mut class, classes) = (0, sets.len());
            while class < classes {
                sets[class] |= bit;
                class += 1;
            }
            sets[wanted as usize % classes] ^= bit;
        }
        let (candidate, bit, mut record) = (self.candidates[index], 1 << index, 0);
        while record < candidate.records as usize {
            let ((shape, codes), mut operand) = (ROWS[candidate.templates[record] as usize], 0);
            if record > 0 {
                self.longer[record - 1] |= bit;
                demand(&mut self.by_shape[record - 1], shape, bit);
            }
            while operand < SIFTED_CODES && operand < codes.len() {
                if codes[operand] != OPEN {
                    demand(&mut self.by_code[record][operand], codes[operand], bit);
                }
                operand += 1;
            }
            record += 1;
        }
    }

    /// The first that fits, of the candidates in the set `among`, and its number of records.
    #[inline(always)]
    fn find(&self, among: u64, records: &[Record; MAX_RECORDS]) -> Option<(&Candidate, usize)> {
        let mut ruled_out = 0;
        for (sets, record) in self.by_shape.iter().zip(&records[1..]) {
            ruled_out |= sets[usize::from(record.shape) % SHAPE_CLASSES];
        }
        for (operands, record) in self.by_code.iter().zip(records) {
            for (sets, code) in operands.iter().zip(record.codes.to_le_bytes()) {
                ruled_out |= sets[usize::from(code) % CODE_CLASSES];
            }
        }
        let mut left = among & !ruled_out;
        while left != 0 {
            let candidate = &self.candidates[left.trailing_zeros() as usize];
            if candidate.fits(records) {
                // The next search waits for this number, and the sets are at hand sooner than the candidate.
                let bit = left & left.wrapping_neg();
                let more = self.longer.iter().map(|set| usize::from(set & bit != 0));
                return Some((candidate, 1 + more.sum::<usize>()));
            }
            left &= left - 1;
        }
        None
    }
}

/// Where the symbols stand that have one context and one first shape. They are sorted with the best first,
/// and lie in one sieve unless they are too many for that.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Group {
    sieve: u8,
    start: u8,
    count: u8,
}

const fn first_shape(row: &[u16]) -> usize {
    ROWS[row[0] as usize].0 as usize
}

/// The groups by context and shape, and the number of sieves that they take.
const LAYOUT: ([[Group; SHAPES.len()]; CONTEXTS], usize) = {
    let empty = Group {
        sieve: 0,
        start: 0,
        count: 0,
    };
    let (mut all, mut context, mut place) = ([[empty; _]; _], 0, 0);
    while context < CONTEXTS {
        let (groups, mut rows, mut shape) = (&mut all[context], SYMBOL_ROWS[context], 0);
        while let [row, later @ ..] = rows {
            groups[first_shape(row)].count += 1;
            rows = later;
        }
        while shape < SHAPES.len() {
            let group = &mut groups[shape];
            let count = group.count as usize;
            if place % WIDTH + count > WIDTH {
                place = usize::next_multiple_of(place, WIDTH);
            }
            if count > 0 {
                (group.sieve, group.start) = ((place / WIDTH) as u8, (place % WIDTH) as u8);
            }
            (place, shape) = (place + count, shape + 1);
        }
        context += 1;
    }
    (all, place.div_ceil(WIDTH))
};

static GROUPS: [[Group; SHAPES.len()]; CONTEXTS] = LAYOUT.0;

static SIEVES: [Sieve; LAYOUT.1] = {
    let (mut sieves, mut context) = ([Sieve::EMPTY; _], 0);
    while context < CONTEXTS {
        let (rows, mut byte) = (SYMBOL_ROWS[context], 0);
        while byte < rows.len() {
            let group = GROUPS[context][first_shape(rows[byte])];
            let mut moving = Candidate::new(byte as u8, rows[byte]);
            let (mut place, mut is_placed) =
                (WIDTH * group.sieve as usize + group.start as usize, false);
            // An insertion sort, since the standard sorts do not run at compile time. It ends at a blank.
            while moving.records != 0 {
                let other = &mut sieves[place / WIDTH].candidates[place % WIDTH];
                is_placed |= other.worth < moving.worth;
                if is_placed {
                    (*other, moving) = (moving, *other);
                }
                place += 1;
            }
            byte += 1;
        }
        context += 1;
    }
    let mut place = 0;
    while place < WIDTH * LAYOUT.1 {
        sieves[place / WIDTH].enter(place % WIDTH);
        place += 1;
    }
    sieves
};

/// The set of the first `count` candidates of a sieve, or of all.
#[inline(always)]
fn first(count: u8) -> u64 {
    !u64::MAX.unbounded_shl(count.into())
}

/// By shape.
static NEXT_CONTEXTS: [u8; SHAPES.len()] = {
    let (mut contexts, mut shape) = ([0; _], 0);
    while shape < SHAPES.len() {
        contexts[shape] = context_after(SHAPES[shape]) as u8;
        shape += 1;
    }
    contexts
};

/// The group of the symbols that may start at each record. It does not depend on the symbols before, so
/// these are looked up ahead, where none waits for another.
pub(super) fn groups(records: &[Record]) -> Vec<Group> {
    let mut context = 0;
    let group = |record: &Record| {
        let shape = usize::from(record.shape);
        GROUPS[usize::from(replace(&mut context, NEXT_CONTEXTS[shape])) % CONTEXTS][shape]
    };
    records.iter().map(group).collect()
}

/// The best symbol of the first record's `group`, and how many of `records` it spells.
#[inline(always)]
pub(super) fn best(
    group: Group,
    records: &[Record; MAX_RECORDS],
) -> Option<(&'static Candidate, usize)> {
    match SIEVES[usize::from(group.sieve)].find(first(group.count) << group.start, records) {
        None if usize::from(group.count) > WIDTH => best_in_later_sieves(group, records),
        found => found,
    }
}

#[inline(never)]
fn best_in_later_sieves(
    group: Group,
    records: &[Record; MAX_RECORDS],
) -> Option<(&'static Candidate, usize)> {
    let counts = (1..=group.count).rev().step_by(WIDTH);
    let mut later = SIEVES[group.sieve.into()..].iter().zip(counts).skip(1);
    later.find_map(|(sieve, count)| sieve.find(first(count), records))
}

#[test]
fn the_sieves_find_what_trying_every_symbol_does() {
    use super::{Encoding, records::Recorder, shapes::Table, slots::Slots};
    let all = SYMBOL_ROWS.map(|rows| {
        Vec::from_iter(
            rows.iter()
                .zip(0..)
                .map(|(row, byte)| Candidate::new(byte, row)),
        )
    });
    for words in crate::body::tests::samples() {
        let mut recorder = Recorder::new(Slots::new(&words, Encoding::Predictive), &Table);
        recorder.add_all(|_, _| {});
        for next in recorder.records.windows(MAX_RECORDS).take(1_000) {
            let next: &[Record; MAX_RECORDS] = next.try_into().unwrap();
            for (candidates, groups) in all.iter().zip(&GROUPS) {
                // Of equals, `max_by_key` gives the last, and the writer takes the first.
                let fitting = candidates
                    .iter()
                    .rev()
                    .filter(|candidate| candidate.fits(next));
                let wanted = fitting.max_by_key(|candidate| candidate.worth);
                assert_eq!(
                    best(groups[usize::from(next[0].shape)], next)
                        .map(|(found, count)| (found.byte, count)),
                    wanted.map(|wanted| (wanted.byte, wanted.records.into()))
                );
            }
        }
    }
}
