//! The writer's choice of a code for each operand. [`page`](crate::body::page) says what the codes mean.

use super::slots::{Kind, Slots};
use super::split::{Operand, Role};
use super::stable_id_table::StableIdTable;
use crate::blob::common::COMMON_LITERALS;
use crate::body::cursor::{self, Cursor, Cursors};
use crate::body::layout::Streams;
use crate::body::page::*;
use crate::body::stable_ids;
use crate::spirv::codes::spv;

/// Chooses codes, and moves its own cursors just as the reader's will move.
pub(super) struct Coder<'a> {
    pub(super) cursors: Cursors,
    pub(super) stable_ids: StableIdTable,
    pub(super) slots: Slots<'a>,
    pub(super) streams: Streams,
    /// The slot of the next result.
    pub(super) here: u32,
}

/// Leaves the function with the code of the first band that reaches the number.
macro_rules! try_bands {
    ($coder:expr, $number:expr; $($band:ident),+) => {$(
        if let Some(code) = $coder.take($band, $number) {
            return code;
        }
    )+};
}

/// The near band that [`Coder::code`] tries first for some kind of operand. Most operands are in theirs,
/// and as a row of a table it takes no branch on the kind, which the processor could not guess.
#[derive(Clone, Copy)]
struct FirstChoice {
    /// One step of the cursor that moves to the number, or 0.
    unit: u64,
    cursor: Cursor,
    offset: i32,
    first: u16,
    count: u16,
}

impl FirstChoice {
    const NONE: Self = Self {
        count: 0,
        ..Self::of(BACK)
    };

    const fn of(band: Band) -> Self {
        Self {
            unit: band.cursor.step(band.sets.len() as i32),
            cursor: band.cursor,
            offset: band.offset,
            first: band.first,
            count: band.count,
        }
    }
}

/// By whether the operand is in code that has no stable ids, by its kind, and by whether it was used before.
static FIRST_CHOICES: [[[FirstChoice; 2]; 8]; 2] = {
    let mut anywhere = [[FirstChoice::NONE; 2]; _];
    anywhere[Kind::Literal as usize] = [FirstChoice::of(SMALL_NUMBER); 2];
    anywhere[Kind::Value as usize] = [FirstChoice::of(BACK); 2];
    let mut in_code = anywhere;
    in_code[Kind::Type as usize] = [FirstChoice::of(FIRST_TYPES); 2];
    in_code[Kind::Label as usize] = [FirstChoice::of(NEAR_LABEL); 2];
    in_code[Kind::Global as usize] = [
        FirstChoice::of(FRESH_GLOBAL),
        FirstChoice::of(FIRST_GLOBALS),
    ];
    in_code[Kind::Local as usize] = [FirstChoice::of(FRESH_LOCAL), FirstChoice::of(RECENT_LOCAL)];
    [anywhere, in_code]
};

impl Coder<'_> {
    /// As [`Self::code`], for an operand with no role. `slot` is from [`Slots::find`].
    #[inline(always)]
    pub(super) fn code_usual(&mut self, operand: Operand, slot: u32) -> u8 {
        let is_in_code = (self.here > self.slots.globals) & self.stable_ids.is_empty();
        let slot = self.slots.get_mut(slot);
        let choice =
            &FIRST_CHOICES[usize::from(is_in_code)][slot.kind as usize][usize::from(slot.is_used)];
        let distance = operand.number.wrapping_sub(self.cursors.get(choice.cursor));
        let rank = distance.wrapping_sub(choice.offset as u32);
        if rank >= choice.count.into() {
            return self.code(operand);
        }
        slot.is_used = true;
        self.cursors.add(choice.unit.wrapping_mul(distance.into()));
        (u32::from(choice.first) + rank) as u8
    }

    /// Writes an operand's further bytes, and gives its code.
    #[inline(never)]
    pub(super) fn code(&mut self, operand: Operand) -> u8 {
        let number = operand.number;
        match (operand.page, operand.role) {
            (Page::Value, _) => self.code_value(number),
            (Page::Literal, Role::Any) => {
                try_bands!(self, number; SMALL_NUMBER);
                self.code_literal(number)
            }
            (Page::Literal, role) => self.code_followed_literal(number, role),
            (Page::Type, _) => self.code_type(number),
            (Page::Label, Role::Target) => self.code_target(number),
            (Page::Label, _) => self.code_label(number),
        }
    }

    #[inline(always)]
    fn code_value(&mut self, number: u32) -> u8 {
        let is_in_code = self.here > self.slots.globals;
        let slot = self.slots.get_mut(number);
        let kind = slot.kind;
        if kind != Kind::Value {
            let is_first_use = is_in_code && !core::mem::replace(&mut slot.is_used, true);
            if kind == Kind::Local {
                if is_first_use {
                    try_bands!(self, number; FRESH_LOCAL, FAR_FRESH_LOCAL);
                }
                try_bands!(self, number; RECENT_LOCAL);
            } else if kind == Kind::Global && !self.stable_ids.is_empty() {
                return self.code_stable_global(number, is_in_code, is_first_use);
            } else if is_in_code || self.here.wrapping_sub(number) > 4 {
                // Among declarations, a part was usually made just before its whole.
                if is_first_use {
                    try_bands!(self, number; FRESH_GLOBAL, FAR_FRESH_GLOBAL);
                }
                try_bands!(self, number; FIRST_GLOBALS, RECENT_GLOBAL);
            }
        }
        try_bands!(self, number; BACK);
        self.code_far_value(number, kind)
    }

    /// A module-level value, in a body that has stable ids. Distances that variants share need no stable id:
    /// those among declarations, and those between constants in the order of their first use.
    fn code_stable_global(&mut self, slot: u32, is_in_code: bool, is_first_use: bool) -> u8 {
        if !is_in_code {
            try_bands!(self, slot; BACK, FAR_BACK);
        } else if is_first_use && self.slots.code(slot as usize) != spv::Variable {
            try_bands!(self, slot; FRESH_GLOBAL, FAR_FRESH_GLOBAL);
        }
        let number = self.stable_ids.name(slot).unwrap_or(slot);
        try_bands!(self, number; FIRST_GLOBALS);
        self.code_far_value(number, Kind::Global)
    }

    /// Fills the stream of stable ids, once every operand is written.
    pub(super) fn list_stable_ids(&mut self) {
        if !self.stable_ids.is_empty() {
            stable_ids::write(self.stable_ids.named(), &mut self.streams.stable_ids);
        }
    }

    fn code_far_value(&mut self, number: u32, kind: Kind) -> u8 {
        if kind == Kind::Global {
            try_bands!(self, number; FAR_GLOBALS);
        } else if kind == Kind::Local {
            try_bands!(self, number; FAR_LOCAL);
        }
        try_bands!(self, number; FAR_BACK, FAR_AHEAD, VALUE_16);
        self.take_wide(VALUE_32, number)
    }

    pub(super) fn code_type(&mut self, number: u32) -> u8 {
        // The very newest is worth a template, as in a pointer that follows its pointee.
        if self.here.wrapping_sub(number) == 1 {
            try_bands!(self, number; NEWEST_TYPE);
        }
        let number = self.stable_ids.name(number).unwrap_or(number);
        try_bands!(self, number; FIRST_TYPES, NEWEST_TYPE, FAR_TYPES, TYPE_16);
        self.take_wide(TYPE_32, number)
    }

    fn code_label(&mut self, number: u32) -> u8 {
        if let Some(stable_id) = self.stable_ids.name(number) {
            try_bands!(self, stable_id; LABEL_16);
        }
        try_bands!(self, number; NEAR_LABEL, FAR_LABEL_BACK, FAR_LABEL_AHEAD, LABEL_16);
        self.take_wide(LABEL_32, number)
    }

    /// Targets in functions and outside them alternate, so each kind has a cursor.
    fn code_target(&mut self, number: u32) -> u8 {
        if (self.slots.globals..=cursor::GLOBAL.mask).contains(&number) {
            try_bands!(self, number; GLOBAL_TARGET, FAR_GLOBAL_TARGET, GLOBAL_TARGET_16);
        }
        try_bands!(self, number; LOCAL_TARGET, FAR_LOCAL_TARGET);
        self.take_wide(TARGET_32, number)
    }

    /// A literal of a kind that a cursor follows.
    fn code_followed_literal(&mut self, number: u32, role: Role) -> u8 {
        match role {
            Role::Base => {
                try_bands!(self, number; FIRST_GLOBAL);
            }
            Role::FunctionControl if number == 0 => {
                try_bands!(self, self.cursors.get(cursor::HERE); FIRST_LOCAL);
            }
            Role::Member if number < SMALL => {
                try_bands!(self, number; NEXT_MEMBER, FIRST_MEMBER);
            }
            Role::Offset
                if number.is_multiple_of(4) && number / 4 < FIRST_SLOT - FIRST_MULTIPLE =>
            {
                try_bands!(self, number / 4; NEXT_OFFSET, FIRST_OFFSET, FAR_OFFSET);
            }
            _ => {}
        }
        try_bands!(self, number; SMALL_NUMBER);
        self.code_literal(number)
    }

    fn code_literal(&mut self, number: u32) -> u8 {
        if let Some(index) = COMMON_LITERALS.iter().position(|&common| common == number) {
            return (usize::from(COMMON_NUMBER.first) + index) as u8;
        }
        try_bands!(self, number; MEDIUM_NUMBER, SHORT_FLOAT, SHORT_NEGATIVE_FLOAT, NEGATIVE);
        try_bands!(self, number; LOW_HALF, HIGH_HALF, FLOAT, NEGATIVE_FLOAT);
        self.take_wide(NUMBER_32, number)
    }

    /// The band's code for `number`, if it has one.
    #[inline(always)]
    fn take(&mut self, band: Band, number: u32) -> Option<u8> {
        let lowest = self
            .cursors
            .get(band.cursor)
            .wrapping_add_signed(band.offset);
        let past = number.wrapping_sub(lowest);
        // The code is the band's first plus `rank`, and the far stream gets `rest / factor`.
        let (rank, rest) = match band.count {
            1 => (0, past),
            _ => (past / band.stride, past % band.stride),
        };
        let fits = rest.is_multiple_of(band.factor)
            && u64::from(rest / band.factor) >> (8 * band.bytes) == 0;
        (rank < band.count.into() && fits).then(|| self.put(band, rank, rest / band.factor, number))
    }

    /// The code of a band that has every number.
    #[inline(always)]
    fn take_wide(&mut self, band: Band, number: u32) -> u8 {
        self.put(band, 0, number, number)
    }

    /// Writes a code's further bytes, and moves the cursors as the reader will.
    #[inline(always)]
    fn put(&mut self, band: Band, rank: u32, bytes: u32, number: u32) -> u8 {
        if band.bytes != 0 {
            self.streams.far.number(bytes, band.bytes);
        }
        for cursor in band.sets {
            if band.is_near {
                self.cursors.add(cursor.step(band.offset + rank as i32));
            } else {
                self.cursors.set(
                    u64::from(cursor.mask) << cursor.shift,
                    cursor.step(1),
                    number,
                );
            }
        }
        (u32::from(band.first) + rank) as u8
    }
}
