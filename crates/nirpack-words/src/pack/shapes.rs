//! Finding a shape in the frozen table.

use crate::body::generated_tables::{ROWS, SHAPES};
use crate::body::predict::Situation;
use crate::body::shape::Shape;

/// The shapes that a table has.
pub(super) trait Shapes {
    fn find(&self, shape: Shape) -> Option<u16>;
    fn rule(&self, number: u16) -> Situation;
}

/// The frozen table of shapes.
pub(super) struct Table;

/// So many that about one factor in a hundred gives each shape a slot to itself.
const SLOTS: usize = (SHAPES.len() * SHAPES.len() / 16).next_power_of_two();

const fn hash(shape: Shape, factor: u64) -> usize {
    (shape.0.wrapping_mul(factor) >> (64 - SLOTS.ilog2())) as usize
}

/// The first power of a fixed number under which no two shapes collide, so a search is one step.
const FACTOR: u64 = {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    // Each slot has the last factor under which it was taken.
    let (mut taken, mut factor, mut number) = ([0; SLOTS], BASE, 0);
    while number < SHAPES.len() {
        let slot = hash(SHAPES[number], factor);
        if taken[slot] == factor {
            (factor, number) = (factor.wrapping_mul(BASE), 0);
        } else {
            (taken[slot], number) = (factor, number + 1);
        }
    }
    factor
};

/// Each shape's number, at its [`hash`].
static NUMBERS: [u16; SLOTS] = {
    let (mut slots, mut number) = ([0; _], 0);
    while number < SHAPES.len() {
        slots[hash(SHAPES[number], FACTOR)] = number as u16;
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
    #[inline(always)]
    fn find(&self, shape: Shape) -> Option<u16> {
        let number = NUMBERS[hash(shape, FACTOR)];
        (KNOWN[usize::from(number)].shape == shape).then_some(number)
    }

    #[inline(always)]
    fn rule(&self, number: u16) -> Situation {
        KNOWN[usize::from(number)].rule
    }
}

/// The first of a shape's templates.
pub(super) fn first_template(shape: u16) -> u16 {
    KNOWN[usize::from(shape)].first_template
}
