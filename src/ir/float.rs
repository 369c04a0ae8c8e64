//! The float formats: their widths, and conversions to and from `f64`.

use crate::ir::FloatEncoding;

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
    let exponent_bits = exponent_bits(bits, encoding)?;
    if bits == 64 {
        return Some(value.to_bits());
    }
    let fraction_bits = bits - 1 - exponent_bits;
    let sign = u64::from(value.is_sign_negative()) << (bits - 1);
    let all_ones = (1 << (bits - 1)) - 1;
    if value.is_nan() {
        return Some(sign | all_ones);
    }
    let magnitude = value.abs().to_bits();
    let exponent = (magnitude >> 52) as i64 - 1023 + (1 << (exponent_bits - 1)) - 1;
    // A subnormal result has no hidden bit, and drops as many more as its exponent is too low.
    let dropped = (i64::from(52 - fraction_bits) + (1 - exponent).max(0)).min(63);
    let significand = magnitude & ((1 << 52) - 1) | 1 << 52;
    let rounded =
        (significand + (1 << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
    let word = ((exponent.max(1) as u64 - 1) << fraction_bits) + rounded;
    if encoding == Some(FloatEncoding::Float8E4M3EXT) {
        // This format has no infinity, and uses its last exponent for numbers.
        return (word < all_ones).then_some(sign | word);
    }
    Some(sign | word.min(all_ones >> fraction_bits << fraction_bits))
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
