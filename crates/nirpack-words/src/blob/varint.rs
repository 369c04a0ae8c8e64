//! Numbers of variable length, for blobs and archives alike: unsigned LEB128.
//!
//! A byte holds seven bits, the lowest first, and its top bit says that more follow. So 300 is `ac 02`.

use super::fault::BlobFault;

/// The first byte of `number`, and the number that the remaining bytes spell: 0 if there are none.
#[inline]
pub const fn split(number: u64) -> (u8, u64) {
    let rest = number >> 7;
    (number as u8 & 0x7f | ((rest != 0) as u8) << 7, rest)
}

/// The bytes of `number`.
pub fn bytes(number: u64) -> impl Iterator<Item = u8> {
    let next = |&(_, rest): &(u8, u64)| (rest != 0).then(|| split(rest));
    core::iter::successors(Some(split(number)), next).map(|(byte, _)| byte)
}

/// Reads a number of at most `bits` bits from the start of `bytes`, and gives it with its length.
#[inline]
pub fn read(bytes: &[u8], bits: u32) -> Result<(u64, usize), BlobFault> {
    let mut number = 0;
    for (index, shift) in (0..bits).step_by(7).enumerate() {
        let byte = *bytes.get(index).ok_or(BlobFault::EndsEarly)?;
        let digit = u64::from(byte & 0x7f);
        if digit.unbounded_shr(bits - shift) != 0 {
            break;
        }
        number |= digit << shift;
        if byte < 0x80 {
            return Ok((number, index + 1));
        }
    }
    Err(BlobFault::LongNumber)
}

/// Keeps small differences of both signs small: 0, -1, 1 and -2 become 0, 1, 2 and 3.
#[inline]
pub fn zigzag(difference: i64) -> u64 {
    (difference << 1 ^ difference >> 63).cast_unsigned()
}

/// The inverse of [`zigzag`].
#[inline]
pub fn unzigzag(number: u64) -> i64 {
    (number >> 1 ^ (number & 1).wrapping_neg()).cast_signed()
}

#[test]
fn numbers_round_trip_and_those_too_long_are_refused() {
    for (number, spelled) in [
        (0, &[0][..]),
        (127, &[0x7f]),
        (300, &[0xac, 2]),
        (u32::MAX.into(), &[0xff, 0xff, 0xff, 0xff, 0x0f]),
    ] {
        assert!(bytes(number).eq(spelled.iter().copied()));
        assert_eq!(read(spelled, 32), Ok((number, spelled.len())));
        assert_eq!(zigzag(unzigzag(number)), number);
    }
    let past_32_bits = [0x80, 0x80, 0x80, 0x80, 0x10];
    assert_eq!(read(&past_32_bits, 32), Err(BlobFault::LongNumber));
    assert_eq!(read(&past_32_bits, 64), Ok((1 << 32, 5)));
    assert_eq!(read(&past_32_bits[..4], 64), Err(BlobFault::EndsEarly));
    assert_eq!([0, -1, 1, -2].map(zigzag), [0, 1, 2, 3]);
}
