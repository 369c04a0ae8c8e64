//! The source of every decision.
//!
//! Invariant: a choice takes one byte, and a lower byte never gives a later option. Lists put
//! their plainest option first, so shrinking a byte simplifies the module.

/// The bytes of one step. Past their end, each choice is the first.
#[derive(Clone, Copy)]
pub(super) struct Choices<'a>(pub(super) &'a [u8]);

/// One of each size that the blob tells apart, and the floats that passes get wrong.
const NOTABLE_WORDS: [u32; 12] = [
    0,
    1,
    1f32.to_bits(),
    (-1f32).to_bits(),
    u32::MAX,
    (-0f32).to_bits(),
    i32::MAX.cast_unsigned(),
    f32::INFINITY.to_bits(),
    0xffa0_0001,
    0.1f32.to_bits(),
    0xffff,
    0x1_0000,
];

impl Choices<'_> {
    pub(super) fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        usize::from(self.byte()) * count / 256
    }

    pub(super) fn number_below(&mut self, count: u32) -> u32 {
        self.below(count as usize) as u32
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub(super) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// One of `options`, most often a late one; now and then none.
    pub(super) fn recent<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        let back = usize::from(self.byte().checked_sub(48)?).pow(2) * options.len() / (208 * 208);
        options.iter().rev().nth(back).copied()
    }

    pub(super) fn word(&mut self) -> u32 {
        let (form, byte) = (self.below(8), self.byte());
        let spread = u32::from(byte).wrapping_mul(0x9e37_79b9);
        match form {
            0..=2 => NOTABLE_WORDS[usize::from(byte) * NOTABLE_WORDS.len() / 256],
            3 => byte.into(),
            4 => spread >> 19,
            5 => (f32::from(byte.cast_signed()) / 4.0).to_bits(),
            6 => !u32::from(byte),
            _ => spread,
        }
    }
}
