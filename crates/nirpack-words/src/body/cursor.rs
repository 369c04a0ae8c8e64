//! The moving positions that operands are counted from.
//!
//! All four share one 64-bit number, so that they stay in a register and any of them moves with
//! one addition. To move `LOCAL` on by 3, add `3 << 22`; to read it, shift by 22 and mask. A cursor
//! that overflows carries into the next. That is harmless, since the writer does the same
//! arithmetic and only uses a code that gives the right word.

/// One field of [`Cursors`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) shift: u8,
    pub(crate) mask: u32,
}

/// Always 0.
pub(crate) const ZERO: Cursor = Cursor { shift: 0, mask: 0 };
/// The slot of the next result. It has room for as many as SPIR-V allows.
pub(crate) const HERE: Cursor = ZERO.then(22);
/// In code, the newest parameter or variable that was used. Before it, an annotation's target.
pub(crate) const LOCAL: Cursor = HERE.then(20);
/// In code, the newest module-level value that was used. Before it, an annotation's target in a
/// function, or a quarter of a member's offset.
pub(crate) const GLOBAL: Cursor = LOCAL.then(14);
/// The first module-level value. Among annotations, a member's number.
pub(crate) const BASE: Cursor = GLOBAL.then(8);

impl Cursor {
    const fn then(self, bits: u32) -> Self {
        Self {
            shift: self.shift + self.mask.count_ones() as u8,
            mask: (1 << bits) - 1,
        }
    }

    /// What to add to [`Cursors`] to move this one by `distance`.
    #[inline]
    pub(crate) const fn step(self, distance: i32) -> u64 {
        (distance as i64 as u64) << self.shift
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cursors(u64);

impl Cursors {
    /// How they start, when the first result has this slot.
    pub(crate) const fn at(slot: u32) -> Self {
        Self(slot as u64 * (HERE.step(1) | LOCAL.step(1) | GLOBAL.step(1)))
    }

    #[inline]
    pub(crate) fn get(self, cursor: Cursor) -> u32 {
        (self.0 >> cursor.shift) as u32 & cursor.mask
    }

    #[inline]
    pub(crate) fn add(&mut self, step: u64) {
        self.0 = self.0.wrapping_add(step);
    }

    /// Puts the cursors that have these `bits` at `number`. `units` has the lowest bit of each.
    #[inline]
    pub(crate) fn set(&mut self, bits: u64, units: u64, number: u32) {
        self.0 = self.0 & !bits | units.wrapping_mul(number.into()) & bits;
    }
}
