//! The writer's choice of a code for each operand. [`page`](crate::body::page) says what the codes mean.

use super::encoding::Encoding;
use super::outline::Kind;
use super::slots::{Entry, Slots};
use super::split::{Operand, Role};
use super::stable_id_table::StableIdTable;
use crate::blob::common::COMMON_LITERALS;
use crate::body::cursor::{self, Cursor, Cursors};
use crate::body::layout::Streams;
use crate::body::page::*;
use crate::body::stable_ids;
use crate::spirv::codes::spv;
use core::hint::select_unpredictable;

/// Chooses codes, and moves its own cursors just as the reader's will move.
pub(super) struct Coder<'a> {
    pub(super) cursors: Cursors,
    pub(super) stable_ids: StableIdTable,
    pub(super) slots: Slots<'a>,
    pub(super) streams: Streams,
    /// The slot of the next result.
    pub(super) here: u32,
    first_choices: &'static FirstChoices,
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
#[repr(align(32))]
struct FirstChoice {
    /// One step of the cursor that moves to the number, or 0.
    unit: u64,
    cursor: Cursor,
    offset: i32,
    first: u8,
    count: u32,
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
            first: band.first as u8,
            count: band.count as u32,
        }
    }
}

/// By an [entry's state](Entry::state).
type FirstChoices = [FirstChoice; Entry::STATES];

/// Each row has a kind, and its bands for a first use and for later ones.
const fn first_choices(mut rows: &[(Kind, Band, Band)]) -> FirstChoices {
    let mut choices = [FirstChoice::NONE; _];
    while let [(kind, fresh, used), others @ ..] = rows {
        choices[Entry::new(0, *kind, false).state()] = FirstChoice::of(*fresh);
        choices[Entry::new(0, *kind, true).state()] = FirstChoice::of(*used);
        rows = others;
    }
    choices
}

/// Those that hold anywhere come first. The rest are for code that has no stable ids.
const FIRST_BANDS: [(Kind, Band, Band); 6] = [
    (Kind::Literal, SMALL_NUMBER, SMALL_NUMBER),
    (Kind::Value, BACK, BACK),
    (Kind::Type, FIRST_TYPES, FIRST_TYPES),
    (Kind::Label, NEAR_LABEL, NEAR_LABEL),
    (Kind::Global, FRESH_GLOBAL, FIRST_GLOBALS),
    (Kind::Local, FRESH_LOCAL, RECENT_LOCAL),
];
static ANYWHERE: FirstChoices = first_choices(FIRST_BANDS.split_at(2).0);
static IN_CODE: FirstChoices = first_choices(&FIRST_BANDS);

impl<'a> Coder<'a> {
    pub(super) fn new(slots: Slots<'a>, streams: Streams) -> Self {
        let here = slots.encoding.reserved_slots() as u32;
        Self {
            cursors: Cursors::at(here),
            stable_ids: match slots.encoding {
                Encoding::StableIds => StableIdTable::new(slots.words, &slots),
                _ => StableIdTable::default(),
            },
            slots,
            streams,
            here,
            first_choices: &ANYWHERE,
        }
    }

    /// Moves on to the next result.
    #[inline(always)]
    pub(super) fn pass_result(&mut self) {
        if self.here == self.slots.globals && self.stable_ids.is_empty() {
            self.first_choices = &IN_CODE;
        }
        self.here += 1;
        self.cursors.add(cursor::HERE.step(1));
    }

    /// As [`Self::code`], for a word that has no role, and whose entry is the dense one at `key`.
    #[inline(always)]
    pub(super) fn code_word(&mut self, word: u32, key: u32) -> u8 {
        let entry = &mut self.slots.dense[key as usize];
        let (choice, operand) = (
            &self.first_choices[entry.state()],
            Operand::new(word, *entry),
        );
        let distance = operand.number.wrapping_sub(self.cursors.get(choice.cursor));
        let rank = distance.wrapping_sub(choice.offset as u32);
        if rank >= choice.count {
            return self.code_missed(word, key);
        }
        entry.take_first_use();
        self.cursors.add(choice.unit.wrapping_mul(distance.into()));
        choice.first + rank as u8
    }

    #[inline(never)]
    fn code_missed(&mut self, word: u32, key: u32) -> u8 {
        self.code(Operand::new(word, self.slots.entry(key)))
    }

    /// As [`Self::code`], for an operand of an instruction that has roles.
    #[inline(always)]
    pub(super) fn code_with_role(&mut self, operand: Operand) -> u8 {
        match (operand.page, operand.role) {
            (_, Role::Target) => self.code_target(operand.number),
            (Page::Literal, role) => self.code_followed_literal(operand.number, role),
            _ => self.code_rare(operand),
        }
    }

    #[inline(never)]
    pub(super) fn code_rare(&mut self, operand: Operand) -> u8 {
        self.code(operand)
    }

    /// Writes an operand's further bytes, and gives its code.
    #[inline(always)]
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
        let entry = self.slots.entry_mut(number);
        let (is_local, is_global) = (entry.is(Kind::Local), entry.is(Kind::Global));
        if is_local || is_global {
            let is_first_use = is_in_code && entry.take_first_use();
            if is_local {
                if is_first_use {
                    try_bands!(self, number; FRESH_LOCAL, FAR_FRESH_LOCAL);
                }
                try_bands!(self, number; RECENT_LOCAL);
            } else if !self.stable_ids.is_empty() {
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
        if is_global {
            try_bands!(self, number; FAR_GLOBALS);
        } else if is_local {
            try_bands!(self, number; FAR_LOCAL);
        }
        self.code_far_value(number)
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
        try_bands!(self, number; FIRST_GLOBALS, FAR_GLOBALS);
        self.code_far_value(number)
    }

    /// Fills the stream of stable ids, once every operand is written.
    pub(super) fn list_stable_ids(&mut self) {
        if !self.stable_ids.is_empty() {
            stable_ids::write(self.stable_ids.named(), &mut self.streams.stable_ids);
        }
    }

    fn code_far_value(&mut self, number: u32) -> u8 {
        try_bands!(self, number; FAR_BACK, FAR_AHEAD, VALUE_16);
        self.take_wide(VALUE_32, number)
    }

    /// As [`Self::code_type`], unless the type `is_predicted`. That is known late, so a wrong guess of it
    /// would be dear, and the usual types take no branch on it.
    #[inline(always)]
    pub(super) fn code_result_type(&mut self, slot: u32, is_predicted: bool) -> u8 {
        // With stable ids, no result has so low a slot.
        if slot >= FIRST_TYPES.count.into() {
            return if is_predicted {
                PREDICTED.first as u8
            } else {
                self.code_type(slot)
            };
        }
        let newest = NEWEST_TYPE.first + NEWEST_TYPE.count - 1;
        let is_newest = slot + 1 == self.cursors.get(cursor::HERE);
        let stated = select_unpredictable(is_newest, newest, FIRST_TYPES.first + slot as u16);
        select_unpredictable(is_predicted, PREDICTED.first, stated) as u8
    }

    #[inline(never)]
    fn code_type(&mut self, number: u32) -> u8 {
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
    #[inline(always)]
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
