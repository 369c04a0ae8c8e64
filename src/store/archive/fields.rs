//! The fields of an archive's index and groups. Their varints have at most 64 bits.

use nirpack_words::internal::varint;

#[cfg(feature = "archive")]
pub(super) fn write_number(out: &mut alloc::vec::Vec<u8>, number: u64) {
    out.extend(varint::bytes(number));
}

/// Writes how far `number` is from `last`.
#[cfg(feature = "archive")]
pub(super) fn write_step(out: &mut alloc::vec::Vec<u8>, last: u32, number: u32) {
    write_number(out, varint::zigzag(i64::from(number) - i64::from(last)));
}

/// Bytes that are read from the front. `None` says that they end early, or that a number is too large.
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    pub(super) fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub(super) fn bytes(&mut self, len: usize) -> Option<&'a [u8]> {
        self.0.split_off(..len)
    }

    pub(super) fn checksum(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.bytes(4)?.try_into().ok()?))
    }

    #[inline(always)]
    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let number = match *self.0 {
            [byte @ ..0x80, ref rest @ ..] => {
                self.0 = rest;
                byte.into()
            }
            _ => self.long_number()?,
        };
        number.try_into().ok()
    }

    fn long_number(&mut self) -> Option<u64> {
        let (number, len) = varint::read(self.0, u64::BITS).ok()?;
        self.bytes(len).map(|_| number)
    }

    /// The number that is a step away from `last`.
    #[inline(always)]
    pub(super) fn step<T: TryFrom<u64> + Into<u64>>(&mut self, last: T) -> Option<T> {
        let distance = varint::unzigzag(self.number()?);
        last.into().wrapping_add_signed(distance).try_into().ok()
    }
}
