//! The float formats: their widths, rounding, and conversions to and from `f64`.

use crate::ir::{FloatEncoding, RoundingMode};

/// The width of a float in this encoding.
pub(crate) fn encoded_bits(encoding: FloatEncoding) -> Option<u32> {
    use FloatEncoding as E;
    match encoding {
        E::Float4E2M1EXT => Some(4),
        E::Float6E2M3EXT | E::Float6E3M2EXT => Some(6),
        E::Float8E4M3EXT | E::Float8E5M2EXT | E::Float8UnsignedE8M0EXT | E::MXInt8EXT => Some(8),
        E::BFloat16KHR => Some(16),
        _ => None,
    }
}

/// The bits of the exponent in each format that [`narrow`] rounds to.
pub(crate) fn exponent_bits(bits: u32, encoding: Option<FloatEncoding>) -> Option<u32> {
    match (bits, encoding) {
        (8, Some(FloatEncoding::Float8E4M3EXT)) => Some(4),
        (8, Some(FloatEncoding::Float8E5M2EXT)) | (16, None) => Some(5),
        (16, Some(FloatEncoding::BFloat16KHR)) | (32, None) => Some(8),
        (64, None) => Some(11),
        _ => None,
    }
}

/// The bits of the float nearest to `value`, ties to even. `None` if the format has no such number.
pub(crate) fn narrow(value: f64, bits: u32, encoding: Option<FloatEncoding>) -> Option<u64> {
    exponent_bits(bits, encoding)?;
    if bits == 64 {
        return Some(value.to_bits());
    }
    if value.is_nan() {
        return Some(u64::from(value.is_sign_negative()) << (bits - 1) | ((1 << (bits - 1)) - 1));
    }
    Unrounded::from(value).round(bits, encoding, RoundingMode::RTE)
}

/// The number `significand * 2^exponent`, before it is rounded to a format.
///
/// If it is not exact, the significand is odd and far longer than any format's. It then rounds as the
/// exact number does.
#[derive(Clone, Copy)]
pub(crate) struct Unrounded {
    pub(crate) is_negative: bool,
    pub(crate) significand: u128,
    pub(crate) exponent: i32,
}

/// An infinity becomes 2^1024, which is too large for every format.
impl From<f64> for Unrounded {
    fn from(value: f64) -> Self {
        let magnitude = value.abs().to_bits();
        let (biased, fraction) = (magnitude >> 52, magnitude & ((1 << 52) - 1));
        Self {
            is_negative: value.is_sign_negative(),
            significand: (fraction | u64::from(biased != 0) << 52).into(),
            exponent: biased.max(1) as i32 - 1023 - 52,
        }
    }
}

impl From<i128> for Unrounded {
    fn from(whole: i128) -> Self {
        Self {
            is_negative: whole < 0,
            significand: whole.unsigned_abs(),
            exponent: 0,
        }
    }
}

impl Unrounded {
    /// The exponent of its highest bit. `None` for zero.
    pub(crate) fn log2(self) -> Option<i32> {
        Some(self.exponent + self.significand.checked_ilog2()? as i32)
    }

    /// Whether it lies between zero and the least normal number of a format.
    pub(crate) fn is_subnormal(self, bits: u32, encoding: Option<FloatEncoding>) -> bool {
        (self.log2().zip(exponent_bits(bits, encoding)))
            .is_some_and(|(log2, exponent_bits)| log2 < least_exponent(exponent_bits))
    }

    /// Its magnitude, rounded to a whole number of `2^unit`. That number must fit.
    pub(crate) fn count_units(self, unit: i32, mode: RoundingMode) -> u128 {
        const HALF: u128 = 1 << 127;
        let Ok(dropped @ 1..) = u32::try_from(unit - self.exponent) else {
            return self.significand.unbounded_shl(self.exponent.abs_diff(unit));
        };
        let kept = self.significand.unbounded_shr(dropped);
        let rest = match u128::BITS.checked_sub(dropped) {
            Some(shift) => self.significand << shift,
            None => (self.significand != 0).into(),
        };
        let goes_up = match mode {
            RoundingMode::RTE => rest > HALF || rest == HALF && kept & 1 == 1,
            _ => rest != 0 && self.rounds_away_from_zero(mode),
        };
        kept + u128::from(goes_up)
    }

    fn rounds_away_from_zero(self, mode: RoundingMode) -> bool {
        match self.is_negative {
            true => mode == RoundingMode::RTN,
            false => mode == RoundingMode::RTP,
        }
    }

    /// The bits of the finite number of a format that lies furthest on its side of zero. Those of
    /// every other finite number on that side are less.
    pub(crate) fn largest_of_its_sign(
        self,
        bits: u32,
        encoding: Option<FloatEncoding>,
    ) -> Option<u64> {
        let beyond = Self {
            is_negative: self.is_negative,
            ..f64::INFINITY.into()
        };
        beyond.round(bits, encoding, RoundingMode::RTZ)
    }

    /// Its bits in a format. `None` if it rounds to infinity and the format has none.
    pub(crate) fn round(
        self,
        bits: u32,
        encoding: Option<FloatEncoding>,
        mode: RoundingMode,
    ) -> Option<u64> {
        let exponent_bits = exponent_bits(bits, encoding)?;
        let (fraction_bits, least) = (bits - 1 - exponent_bits, least_exponent(exponent_bits));
        let sign = u64::from(self.is_negative) << (bits - 1);
        let exponent = self.log2().map_or(least, |log2| log2.max(least));
        // The hidden bit of a normal number adds the 1 that the biased exponent lacks here.
        let magnitude = (u128::from(exponent.abs_diff(least)) << fraction_bits)
            + self.count_units(exponent - fraction_bits as i32, mode);
        let all_ones = (1u64 << (bits - 1)) - 1;
        // This format has no infinity, and uses its last exponent for numbers.
        let infinity = (encoding != Some(FloatEncoding::Float8E4M3EXT))
            .then_some(all_ones >> fraction_bits << fraction_bits);
        let largest = infinity.unwrap_or(all_ones) - 1;
        let magnitude = if magnitude <= largest.into() {
            magnitude as u64
        } else if mode == RoundingMode::RTE || self.rounds_away_from_zero(mode) {
            infinity?
        } else {
            largest
        };
        Some(sign | magnitude)
    }
}

/// The exponent of the least normal number.
fn least_exponent(exponent_bits: u32) -> i32 {
    2 - (1 << (exponent_bits - 1))
}

/// The value of an IEEE 754 half.
pub(crate) fn widen_half(bits: u16) -> f64 {
    const SMALLEST: f64 = 1.0 / (1 << 24) as f64;
    let fraction = u64::from(bits & 0x3ff);
    let magnitude = match bits >> 10 & 0x1f {
        0 => fraction as f64 * SMALLEST,
        0x1f if fraction == 0 => f64::INFINITY,
        0x1f => f64::NAN,
        exponent => ((fraction | 0x400) << (exponent - 1)) as f64 * SMALLEST,
    };
    if bits >> 15 == 0 {
        magnitude
    } else {
        -magnitude
    }
}

#[test]
fn halves_widen_exactly() {
    let cases = [
        (0x3c00, 1.0),
        (0xc100, -2.5),
        (0x7bff, 65504.0),
        (0x0200, 1.0 / 32768.0),
        (0x7c00, f64::INFINITY),
    ];
    for (bits, value) in cases {
        assert_eq!(widen_half(bits), value);
    }
    assert!(widen_half(0x7e00).is_nan());
}
