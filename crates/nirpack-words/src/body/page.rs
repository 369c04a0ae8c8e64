//! What each operand code means. The writer's choices and the reader's table both come from the
//! [`Band`]s declared here.
//!
//! An operand is one byte on one of four pages. A *near* code names a *position*: a cursor plus an
//! offset. The word is then found in one table, which holds the usual literals and after them each
//! slot's id. So "the value before this one" and "the literal 3" take the same steps. A *far* code
//! adds bytes from the far stream, and may make a cursor jump.

use super::cursor::{BASE, Cursor, GLOBAL, HERE, LOCAL, ZERO};
use crate::blob::common::COMMON_LITERALS;

/// The positions below this hold their own number. Then come the [`COMMON_LITERALS`].
pub(crate) const SMALL: u32 = FIRST_MULTIPLE - COMMON_LITERALS.len() as u32;
/// From here on the table holds 0, 4, 8 and so on, for the offsets of members.
pub(crate) const FIRST_MULTIPLE: u32 = 256;
/// From here on it holds the ids of the slots.
pub(crate) const FIRST_SLOT: u32 = 768;

/// What the table holds at a position below [`FIRST_SLOT`].
pub(crate) const fn literal_at(position: u32) -> u32 {
    match position {
        ..SMALL => position,
        SMALL..FIRST_MULTIPLE => COMMON_LITERALS[(position - SMALL) as usize],
        _ => 4 * (position - FIRST_MULTIPLE),
    }
}

/// Fills the table below [`FIRST_SLOT`]. With a loop for each range, that compiles to vector stores.
pub(crate) fn fill_literals(table: &mut [u32; FIRST_SLOT as usize]) {
    let mut fill = |range: core::ops::Range<u32>| {
        range.for_each(|position| table[position as usize] = literal_at(position));
    };
    fill(0..SMALL);
    fill(SMALL..FIRST_MULTIPLE);
    fill(FIRST_MULTIPLE..FIRST_SLOT);
}

/// The kind of an operand, which selects the meaning of its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Value,
    Literal,
    Type,
    /// A block or a function; or the target of a name, a decoration or an entry point.
    Label,
}

impl Page {
    pub(crate) const ALL: [Self; 4] = [Self::Value, Self::Literal, Self::Type, Self::Label];
    pub(crate) const LETTERS: [u8; 4] = *b"vltb";
}

/// What a code's number is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gives {
    /// The word is in the table, this far past the number.
    Position(u32),
    Literal,
    /// The word is 0. The number only serves a jump.
    Zero,
}

/// Consecutive codes. A code's number is the cursor, plus `offset`, plus its rank in the band times
/// `stride`, plus its `bytes` of the far stream times `factor`.
#[derive(Clone, Copy)]
pub(crate) struct Band {
    pub(crate) first: u16,
    pub(crate) count: u16,
    pub(crate) cursor: Cursor,
    pub(crate) offset: i32,
    pub(crate) stride: u32,
    pub(crate) bytes: u8,
    pub(crate) factor: u32,
    pub(crate) gives: Gives,
    /// The cursors that are put at the number.
    pub(crate) sets: &'static [Cursor],
    pub(crate) is_near: bool,
}

const SLOT: Gives = Gives::Position(FIRST_SLOT);
const MULTIPLE: Gives = Gives::Position(FIRST_MULTIPLE);
const SMALL_LITERAL: Gives = Gives::Position(0);

impl Band {
    const START: Self = Self {
        first: 0,
        count: 0,
        cursor: ZERO,
        offset: 0,
        stride: 1,
        bytes: 0,
        factor: 1,
        gives: SLOT,
        sets: &[],
        is_near: true,
    };

    /// The next band: a code for each number from `low` to `high` past `cursor`.
    const fn near(self, gives: Gives, cursor: Cursor, low: i32, high: i32) -> Self {
        Self {
            first: self.first + self.count,
            count: (high - low + 1) as u16,
            cursor,
            offset: low,
            gives,
            ..Self::START
        }
    }

    /// The next band: `count` codes, which with `bytes` more reach the numbers from `low` on.
    const fn far(self, gives: Gives, cursor: Cursor, low: i32, count: i32, bytes: u8) -> Self {
        Self {
            count: count as u16,
            stride: 1u32.wrapping_shl(8 * bytes as u32),
            bytes,
            is_near: false,
            ..self.near(gives, cursor, low, low)
        }
    }

    /// The next band: a code for each of eight top bytes of a float, from `top` on. The `bytes`
    /// after that follow, and the rest are 0.
    const fn floats(self, top: u32, bytes: u8) -> Self {
        self.far(Gives::Literal, ZERO, (top << 24) as i32, 8, bytes)
            .times(1 << (24 - 8 * bytes))
    }

    const fn times(self, factor: u32) -> Self {
        Self {
            factor,
            stride: self.stride.wrapping_mul(factor),
            ..self
        }
    }

    const fn sets(self, sets: &'static [Cursor]) -> Self {
        Self { sets, ..self }
    }
}

/// Declares the bands of one page, each following the one before, and `$all` as their list.
macro_rules! page {
    ($all:ident { $($name:ident $(.$step:ident($($argument:expr),*))+;)* }) => {
        page!(@each Band::START; $($name $(.$step($($argument),*))+;)*);
        const $all: &[Band] = &[$($name),*];
    };
    (@each $before:expr; $name:ident $(.$step:ident($($argument:expr),*))+; $($rest:tt)*) => {
        pub(crate) const $name: Band = $before $(.$step($($argument),*))+;
        page!(@each $name; $($rest)*);
    };
    (@each $before:expr;) => {
        const _: () = assert!($before.first + $before.count == 256);
    };
}

page!(VALUES {
    BACK.near(SLOT, HERE, -64, -1);
    FIRST_GLOBALS.near(SLOT, BASE, 0, 79);
    RECENT_GLOBAL.near(SLOT, GLOBAL, -23, 0);
    FRESH_GLOBAL.near(SLOT, GLOBAL, 1, 7).sets(&[GLOBAL]);
    RECENT_LOCAL.near(SLOT, LOCAL, -49, 0);
    FRESH_LOCAL.near(SLOT, LOCAL, 1, 7).sets(&[LOCAL]);
    FAR_BACK.far(SLOT, HERE, -64 - 8 * 256, 8, 1);
    FAR_AHEAD.far(SLOT, HERE, 0, 3, 1);
    FAR_GLOBALS.far(SLOT, BASE, 80, 6, 1);
    FAR_LOCAL.far(SLOT, LOCAL, -49 - 3 * 256, 3, 1);
    FAR_FRESH_GLOBAL.far(SLOT, GLOBAL, 8, 1, 1).sets(&[GLOBAL]);
    FAR_FRESH_LOCAL.far(SLOT, LOCAL, 8, 1, 1).sets(&[LOCAL]);
    VALUE_16.far(SLOT, ZERO, 0, 1, 2);
    VALUE_32.far(SLOT, ZERO, 0, 1, 4);
});

page!(LITERALS {
    SMALL_NUMBER.near(SMALL_LITERAL, ZERO, 0, 175);
    COMMON_NUMBER.near(SMALL_LITERAL, ZERO, SMALL as i32, FIRST_MULTIPLE as i32 - 1);
    NEXT_MEMBER.near(SMALL_LITERAL, BASE, 0, 1).sets(&[BASE]);
    NEXT_OFFSET.near(MULTIPLE, GLOBAL, 1, 16).sets(&[GLOBAL]);
    FAR_OFFSET.far(MULTIPLE, ZERO, 0, 2, 1).sets(&[GLOBAL]);
    FIRST_OFFSET.far(Gives::Zero, ZERO, 0, 1, 0).sets(&[GLOBAL]);
    FIRST_MEMBER.far(Gives::Zero, ZERO, 0, 1, 0).sets(&[BASE]);
    FIRST_GLOBAL.far(Gives::Zero, HERE, 0, 1, 1).sets(&[BASE, GLOBAL]);
    FIRST_LOCAL.far(Gives::Zero, HERE, 0, 1, 0).sets(&[LOCAL]);
    MEDIUM_NUMBER.far(Gives::Literal, ZERO, 176, 12, 1);
    SHORT_FLOAT.floats(0x3c, 1);
    SHORT_NEGATIVE_FLOAT.floats(0xbc, 1);
    FLOAT.floats(0x3c, 3);
    NEGATIVE_FLOAT.floats(0xbc, 3);
    NEGATIVE.far(Gives::Literal, ZERO, -256, 1, 1);
    LOW_HALF.far(Gives::Literal, ZERO, 0, 1, 2);
    HIGH_HALF.far(Gives::Literal, ZERO, 0, 1, 2).times(1 << 16);
    NUMBER_32.far(Gives::Literal, ZERO, 0, 1, 4);
});

page!(TYPES {
    PREDICTED.near(SMALL_LITERAL, ZERO, 0, 0);
    NEWEST_TYPE.near(SLOT, HERE, -6, -1);
    FIRST_TYPES.near(SLOT, ZERO, 0, 230);
    FAR_TYPES.far(SLOT, ZERO, 231, 16, 1);
    TYPE_16.far(SLOT, ZERO, 0, 1, 2);
    TYPE_32.far(SLOT, ZERO, 0, 1, 4);
});

page!(LABELS {
    NEAR_LABEL.near(SLOT, HERE, -48, 63);
    LOCAL_TARGET.near(SLOT, LOCAL, -16, 55).sets(&[LOCAL]);
    GLOBAL_TARGET.near(SLOT, GLOBAL, -6, 25).sets(&[GLOBAL]);
    FAR_LABEL_BACK.far(SLOT, HERE, -48 - 16 * 256, 16, 1);
    FAR_LABEL_AHEAD.far(SLOT, HERE, 64, 8, 1);
    FAR_LOCAL_TARGET.far(SLOT, LOCAL, -512, 4, 1).sets(&[LOCAL]);
    FAR_GLOBAL_TARGET.far(SLOT, GLOBAL, -1024, 8, 1).sets(&[GLOBAL]);
    GLOBAL_TARGET_16.far(SLOT, ZERO, 0, 1, 2).sets(&[GLOBAL]);
    TARGET_32.far(SLOT, ZERO, 0, 1, 4).sets(&[LOCAL]);
    LABEL_16.far(SLOT, ZERO, 0, 1, 2);
    LABEL_32.far(SLOT, ZERO, 0, 1, 4);
});

/// By page.
pub(crate) const BANDS: [&[Band]; 4] = [VALUES, LITERALS, TYPES, LABELS];

/// What the reader does for one near code, with no branch. A far code gives the position −1, which
/// is in no table, so the check of the position also finds those.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct Near {
    /// Added to the cursors.
    pub(crate) step: u64,
    pub(crate) mask: u32,
    /// From the cursor to the position.
    pub(crate) offset: i16,
    pub(crate) shift: u8,
    /// Its band's index in [`Meanings::far`].
    pub(crate) far: u8,
}

/// What the reader does for the codes of a far band, again with no branch.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Far {
    /// The bits of the cursors that are set, and the lowest bit of each.
    pub(crate) set_bits: u64,
    pub(crate) set_units: u64,
    pub(crate) cursor: Cursor,
    /// The band's offset, for a code of 0.
    pub(crate) offset: u32,
    pub(crate) stride: u32,
    pub(crate) factor: u32,
    /// The position is `(number + origin) & position_mask`. The word is what the table holds there,
    /// or `number & literal_mask`.
    pub(crate) origin: u32,
    pub(crate) position_mask: u32,
    pub(crate) literal_mask: u32,
    pub(crate) bytes: u8,
}

impl Far {
    const fn new(band: &Band) -> Self {
        let (mut set_bits, mut set_units, mut sets) = (0, 0, band.sets);
        while let [cursor, others @ ..] = sets {
            set_bits |= (cursor.mask as u64) << cursor.shift;
            (set_units, sets) = (set_units | cursor.step(1), others);
        }
        let (origin, position_mask, literal_mask) = match band.gives {
            Gives::Position(origin) => (origin, u32::MAX, 0),
            Gives::Literal => (0, 0, u32::MAX),
            Gives::Zero => (0, 0, 0),
        };
        Self {
            set_bits,
            set_units,
            cursor: band.cursor,
            offset: (band.offset as u32).wrapping_sub(band.stride.wrapping_mul(band.first as u32)),
            stride: band.stride,
            factor: band.factor,
            origin,
            position_mask,
            literal_mask,
            bytes: band.bytes,
        }
    }
}

#[repr(C)]
pub(crate) struct Meanings {
    /// By page and code.
    pub(crate) near: [Near; 256 * BANDS.len()],
    /// The first is for near codes that name no slot, and names none either.
    pub(crate) far: [Far; 34],
}

pub(crate) static MEANINGS: Meanings = {
    let nowhere = Near {
        step: 0,
        mask: 0,
        offset: -1,
        shift: 0,
        far: 0,
    };
    let nothing = Far::new(&Band::START.far(SMALL_LITERAL, ZERO, -1, 1, 0).times(0));
    let (mut near, mut far, mut far_count, mut page) = ([nowhere; _], [nothing; _], 1, 0);
    while page < BANDS.len() {
        let mut rest = BANDS[page];
        while let [band, others @ ..] = rest {
            let mut rank = 0;
            while rank < band.count {
                let (offset, moves) = (band.offset + rank as i32, !band.sets.is_empty());
                near[256 * page + (band.first + rank) as usize] = match band.gives {
                    Gives::Position(origin) if band.is_near => Near {
                        step: band.cursor.step(if moves { offset } else { 0 }),
                        mask: band.cursor.mask,
                        offset: (offset + origin as i32) as i16,
                        shift: band.cursor.shift,
                        far: 0,
                    },
                    _ => Near {
                        far: far_count as u8,
                        ..nowhere
                    },
                };
                rank += 1;
            }
            if !band.is_near {
                (far[far_count], far_count) = (Far::new(band), far_count + 1);
            }
            rest = others;
        }
        page += 1;
    }
    Meanings { near, far }
};
