//! The fields of archives and records. Their varints have at most 64 bits.

use super::varint;
use alloc::vec::Vec;

pub fn write_number(out: &mut Vec<u8>, number: u64) {
    out.extend(varint::bytes(number));
}

/// Writes how far `number` is from `last`.
pub fn write_step(out: &mut Vec<u8>, last: u32, number: u32) {
    write_number(out, varint::zigzag(i64::from(number) - i64::from(last)));
}

/// Writes the length of `piece`, and then its bytes.
pub fn write_piece(out: &mut Vec<u8>, piece: &[u8]) {
    write_number(out, piece.len() as u64);
    out.extend_from_slice(piece);
}

/// Bytes that are read from the front. `None` says that they end early, or that a number is too large.
#[derive(Default)]
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    #[inline]
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub fn bytes(&mut self, len: usize) -> Option<&'a [u8]> {
        self.0.split_off(..len)
    }

    /// A length, and then as many bytes.
    #[inline]
    pub fn piece(&mut self) -> Option<&'a [u8]> {
        let len = self.number()?;
        self.bytes(len)
    }

    #[inline]
    pub fn checksum(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.bytes(4)?.try_into().ok()?))
    }

    #[inline(always)]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let number = match *self.0 {
            [byte @ ..0x80, ref rest @ ..] => {
                self.0 = rest;
                byte.into()
            }
            _ => self.long_number()?,
        };
        number.try_into().ok()
    }

    #[inline]
    fn long_number(&mut self) -> Option<u64> {
        let (number, len) = varint::read(self.0, u64::BITS).ok()?;
        self.bytes(len).map(|_| number)
    }

    /// The number that is a step away from `last`.
    #[inline(always)]
    pub fn step<T: TryFrom<u64> + Into<u64>>(&mut self, last: T) -> Option<T> {
        let distance = varint::unzigzag(self.number()?);
        last.into().wrapping_add_signed(distance).try_into().ok()
    }
}
