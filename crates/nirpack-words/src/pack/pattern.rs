//! Templates, in the form that the writer uses.

use super::records::Record;
use crate::body::generated_tables::ROWS;
use crate::body::shape::OPEN;
use crate::body::template::TEMPLATES;

/// What a template asks of a record's codes and of its shape.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Pattern {
    held: [u64; 2],
    mask: [u64; 2],
}

/// In place of a template that a short symbol lacks. Any record fits it.
pub(super) const ABSENT: u16 = ROWS.len() as u16;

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
pub(super) fn misfit(template: u16, record: &Record) -> u64 {
    let Pattern { held, mask } = &PATTERNS[usize::from(template)];
    (record.codes & mask[0] ^ held[0]) | (u64::from(record.shape) & mask[1] ^ held[1])
}

/// Where a template's open codes lie among a record's. They are consecutive.
#[derive(Clone, Copy)]
pub(super) struct Open {
    shift: u8,
    count: u8,
}

impl Open {
    pub(super) const NONE: Self = Self { shift: 0, count: 0 };

    pub(super) const fn of(template: u16) -> Self {
        let held = PATTERNS[template as usize].mask[0];
        Self {
            shift: (held.trailing_ones() % u64::BITS) as u8,
            count: TEMPLATES[template as usize].open_count,
        }
    }

    #[inline(always)]
    pub(super) fn window(self, record: &Record) -> (u64, usize) {
        (record.codes >> self.shift, self.count.into())
    }
}

pub(super) const fn held_codes(template: u16) -> u32 {
    PATTERNS[template as usize].mask[0].count_ones() / 8
}
