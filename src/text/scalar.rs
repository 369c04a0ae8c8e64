//! The constants of scalar types, by value.

use crate::ir::Op;
use crate::ir::float::{narrow, widen_half};
use crate::ir::labels::write_decimal;
use crate::ir::type_words::Scalar;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

impl Scalar {
    /// The op and the literals of the type's node.
    pub(super) fn parts(self) -> (Op, Vec<u32>) {
        match self {
            Self::Bool => (Op::TypeBool, vec![]),
            Self::Signed(bits) => (Op::TypeInt, vec![bits, 1]),
            Self::Unsigned(bits) => (Op::TypeInt, vec![bits, 0]),
            Self::Float(bits) => (Op::TypeFloat, vec![bits]),
        }
    }

    fn width(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Signed(bits) | Self::Unsigned(bits) | Self::Float(bits) => bits,
        }
    }

    /// The words of the constant that `text` spells, if this type can hold it.
    pub(super) fn read(self, text: &str) -> Option<Vec<u32>> {
        let bits = match self {
            Self::Bool => text.parse::<bool>().ok()?.into(),
            Self::Signed(width @ 1..=64) => read_signed(text, width)?,
            Self::Unsigned(width @ 1..=64) => u64::try_from(integer(text)?)
                .ok()
                .filter(|bits| bits >> (width - 1) <= 1)?,
            Self::Float(width) => read_float(text, width)?,
            _ => return None,
        };
        Some(if self.width() > 32 {
            vec![bits as u32, (bits >> 32) as u32]
        } else {
            vec![bits as u32]
        })
    }

    /// The text of a constant, if reading it gives the same words.
    pub(super) fn spell(self, words: &[u32]) -> Option<String> {
        let (bits, signed) = match *words {
            [only] => (u64::from(only), i64::from(only.cast_signed())),
            [low, high] => {
                let bits = u64::from(high) << 32 | u64::from(low);
                (bits, bits.cast_signed())
            }
            _ => return None,
        };
        if let (Self::U32, [_]) | (Self::I32, [..=0xffff]) = (self, words) {
            let mut text = String::new();
            write_literal(&mut text, bits);
            return Some(text);
        }
        let is_exact = |text: &String| self.read(text).is_some_and(|back| back == words);
        let text = match self {
            Self::Bool => format!("{}", bits != 0),
            Self::Signed(_) => format!("{signed}"),
            Self::Unsigned(_) if bits < FIRST_HEX => format!("{bits}"),
            Self::Unsigned(_) => format!("{bits:#x}"),
            Self::Float(16) => {
                let rounded = |digits| {
                    format!("{:.digits$e}", widen_half(bits as u16))
                        .parse::<f64>()
                        .ok()
                };
                (2..=4)
                    .filter_map(rounded)
                    .map(|value| format!("{value:?}"))
                    .find(is_exact)?
            }
            Self::Float(32) => format!("{:?}", f32::from_bits(bits as u32)),
            Self::Float(_) => format!("{:?}", f64::from_bits(bits)),
        };
        // Rust promises that a float's shortest digits read back as that float.
        if self == Self::F32 && words.len() == 1 && f32::from_bits(words[0]).is_finite() {
            return Some(text);
        }
        Some(if text == "NaN" { "nan".into() } else { text }).filter(is_exact)
    }
}

/// Larger numbers are mostly masks and hashes.
const FIRST_HEX: u64 = 1 << 20;

pub(super) fn write_literal(out: &mut String, literal: impl Into<u64>) {
    match literal.into() {
        literal @ ..FIRST_HEX => write_decimal(out, literal as u32),
        literal => put!(out, "{literal:#x}"),
    }
}

/// The value of a decimal or hexadecimal integer.
pub(super) fn integer(text: &str) -> Option<i128> {
    let (sign, unsigned) = match text.as_bytes() {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        all => (1, all),
    };
    let (radix, digits) = match unsigned {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        digits => (10, digits),
    };
    let value_of = |digit: &u8| char::from(*digit).to_digit(radix).map(i128::from);
    let (first, rest) = digits.split_first()?;
    let magnitude = rest.iter().try_fold(value_of(first)?, |high, digit| {
        let low = value_of(digit)?;
        high.checked_mul(radix.into())?.checked_add(low)
    })?;
    Some(sign * magnitude)
}

/// Sign-extended bits. Hexadecimal may set the sign bit, since it is written for its bits.
fn read_signed(text: &str, width: u32) -> Option<u64> {
    let (value, half) = (integer(text)?, 1 << (width - 1));
    let end = if text.contains(['x', 'X']) {
        2 * half
    } else {
        half
    };
    (-half..end)
        .contains(&value)
        .then(|| (value << (128 - width) >> (128 - width)) as u64)
}

/// The nearest float, unless a finite number has none.
fn read_float(text: &str, width: u32) -> Option<u64> {
    let is_nan = text.eq_ignore_ascii_case("nan");
    let is_infinite = text
        .strip_prefix(['-', '+'])
        .unwrap_or(text)
        .eq_ignore_ascii_case("inf");
    let digits = if is_infinite {
        text
    } else {
        text.strip_suffix(['f', 'F']).unwrap_or(text)
    };
    let (bits, is_finite) = match width {
        16 if is_nan => return Some(0x7e00),
        32 if is_nan => return Some(0x7fc0_0000),
        64 if is_nan => return Some(0x7ff8 << 48),
        16 => narrow(digits.parse().ok()?, 16, None)
            .map(|bits| (bits, widen_half(bits as u16).is_finite()))?,
        32 => digits
            .parse()
            .map(|value: f32| (value.to_bits().into(), value.is_finite()))
            .ok()?,
        64 => digits
            .parse()
            .map(|value: f64| (value.to_bits(), value.is_finite()))
            .ok()?,
        _ => return None,
    };
    (is_finite || is_infinite).then_some(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_half_but_a_nan_with_a_payload_has_a_spelling() {
        for bits in 0..=0xffff {
            let has_payload = bits & 0x7fff > 0x7c00 && bits != 0x7e00;
            assert_eq!(
                Scalar::Float(16).spell(&[bits]).is_none(),
                has_payload,
                "{bits:#x}"
            );
        }
    }

    #[test]
    fn halves_round_to_even_and_refuse_overflow() {
        let read = |text| Scalar::Float(16).read(text).map(|words| words[0]);
        let texts = ["1", "0.1", "-2.0", "2049", "2051", "65519", "65520", "6e-8"];
        let bits = [
            Some(0x3c00),
            Some(0x2e66),
            Some(0xc000),
            Some(0x6800),
            Some(0x6802),
            Some(0x7bff),
            None,
            Some(1),
        ];
        assert_eq!(texts.map(read), bits);
    }
}
