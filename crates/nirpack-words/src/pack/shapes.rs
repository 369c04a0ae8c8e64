//! Finding a shape in the frozen table.

use super::records::Shapes;
use crate::body::generated_tables::{ROWS, SHAPES};
use crate::body::predict::Situation;
use crate::body::shape::Shape;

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

/// The first of a shape's templates.
pub(super) fn first_template(shape: u16) -> usize {
    KNOWN[usize::from(shape)].first_template.into()
}
