//! The text of strings. Each starts with a varint, which has three ranges:
//!
//! | Varint | Means |
//! |---|---|
//! | Below `SHORT_LENGTHS` | That many bytes follow |
//! | The next `COMMON_COUNT` | One of the common strings, and nothing follows |
//! | Above those | That many bytes follow, less `COMMON_COUNT` |

use super::generated_tables::COMMON_STRINGS;
use super::observer::Observer;
use super::{Reader, Writer};
use crate::blob::common::CommonStrings;
use crate::error::{Result, bail};
use crate::ir::Span;
use core::ops::Range;

/// Lengths below this take one byte, as do the common strings up to 127.
const SHORT_LENGTHS: usize = 40;
const COMMON_COUNT: usize = COMMON_STRINGS.len();
pub(super) const MAX_COMMON_BYTES: usize = 48;

static INDEX: CommonStrings = CommonStrings::new(&COMMON_STRINGS);

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_strings(&mut self, strings: Range<usize>) {
        for span in &self.module.strings[strings] {
            let bytes = &self.module.text[span.range()];
            let common = INDEX.find(bytes);
            let is_long = bytes.len() >= SHORT_LENGTHS;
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
