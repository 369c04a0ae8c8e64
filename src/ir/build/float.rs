//! Rounding to the narrower float formats.

use crate::ir::FloatEncoding;
use crate::ir::analysis::exponent_bits;

/// The bits of the float nearest to `value`, ties to even. `None` if the format has no such number.
pub(super) fn narrow(value: f64, bits: u32, encoding: Option<FloatEncoding>) -> Option<u64> {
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
