//! The varints of an archive's index and groups: unsigned LEB128, of at most 64 bits.

#[cfg(feature = "archive")]
pub(super) fn write_number(out: &mut alloc::vec::Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Writes how far `number` is from `last`: 0, −1, 1 and −2 become 0, 1, 2 and 3.
#[cfg(feature = "archive")]
pub(super) fn write_step(out: &mut alloc::vec::Vec<u8>, last: u32, number: u32) {
    let step = i64::from(number) - i64::from(last);
    write_number(out, (step << 1 ^ step >> 63).cast_unsigned());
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
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            let bits = u64::from(byte & 0x7f);
            number |= Some(bits << shift).filter(|moved| moved >> shift == bits)?;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    /// The number that is a step away from `last`.
    #[inline(always)]
    pub(super) fn step<T: TryFrom<u64> + Into<u64>>(&mut self, last: T) -> Option<T> {
        let step: u64 = self.number()?;
        let distance = (step >> 1) ^ (step & 1).wrapping_neg();
        last.into().wrapping_add(distance).try_into().ok()
    }
}
