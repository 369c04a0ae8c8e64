//! The text of strings. Each is a varint: a common string's number, or past those a length, and
//! then that many bytes.

use super::generated_tables::COMMON_STRINGS;
use super::stats::Observer;
use super::{Reader, Writer};
use crate::error::{Result, bail};
use crate::ir::Span;
use core::ops::Range;

/// Lengths below this take one byte, as do the common strings up to 127.
const SHORT_LENGTHS: usize = 40;
pub(super) const COMMON_COUNT: usize = 128;
pub(super) const MAX_COMMON_BYTES: usize = 48;

/// Each common string's number plus one, at its [`hash`] or just after. Empty slots are 0.
static COMMON_SLOTS: [u16; 4 * COMMON_COUNT] = {
    let (mut slots, mut number) = ([0; _], 0);
    while number < COMMON_COUNT {
        assert!(COMMON_STRINGS[number].len() <= MAX_COMMON_BYTES);
        let mut slot = hash(COMMON_STRINGS[number].as_bytes());
        while slots[slot % (4 * COMMON_COUNT)] != 0 {
            slot += 1;
        }
        slots[slot % (4 * COMMON_COUNT)] = number as u16 + 1;
        number += 1;
    }
    slots
};

/// Three bytes and the length tell the common strings apart well enough.
#[inline]
const fn hash(bytes: &[u8]) -> usize {
    let [first, .., last] = bytes else { return 0 };
    let mixed = u32::from_le_bytes([*first, bytes[bytes.len() / 2], *last, bytes.len() as u8]);
    (mixed.wrapping_mul(0x9e37_79b1) >> 23) as usize
}

#[inline]
fn common_number(bytes: &[u8]) -> Option<usize> {
    let slots = (hash(bytes)..).map(|slot| COMMON_SLOTS[slot % COMMON_SLOTS.len()]);
    let mut numbers = slots.map_while(|entry| usize::from(entry).checked_sub(1));
    numbers.find(|&number| COMMON_STRINGS[number].as_bytes() == bytes)
}

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_strings(&mut self, strings: Range<usize>) {
        for span in &self.module.strings[strings] {
            let bytes = &self.module.text[span.range()];
            let (common, is_long) = (common_number(bytes), bytes.len() >= SHORT_LENGTHS);
            self.observer
                .form("string", common.map_or(is_long.into(), |_| 2));
            if let Some(number) = common {
                self.output.count(SHORT_LENGTHS + number);
            } else {
                self.output
                    .count(bytes.len() + if is_long { COMMON_COUNT } else { 0 });
                self.output.bytes(bytes);
            }
        }
    }
}

impl Reader<'_> {
    /// Reads strings until the module has `count`. Their text may total `limit` bytes.
    pub(super) fn read_strings(&mut self, count: usize, limit: usize) -> Result<()> {
        for _ in self.module.strings.len()..count {
            let code = self.input.varint()? as usize;
            let bytes = match code.checked_sub(SHORT_LENGTHS) {
                None => self.input.take(code)?,
                Some(number @ ..COMMON_COUNT) => COMMON_STRINGS[number].as_bytes(),
                Some(_) => self.input.take(code - COMMON_COUNT)?,
            };
            let start = self.module.text.len();
            if start + bytes.len() > limit {
                bail!(Malformed, "more text than the blob's counts state");
            }
            self.module.text.extend_from_slice(bytes);
            self.module
                .strings
                .push(Span::between(start, start + bytes.len()));
        }
        Ok(())
    }
}
