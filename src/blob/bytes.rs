//! Bytes and varints.

use super::fault::{Failure, Fault};
use crate::error::{Error, error};
use alloc::vec::Vec;
use core::marker::PhantomData;

/// Up to seven bytes in one word, the first lowest, with their number on top.
#[derive(Clone, Copy, Default)]
pub(super) struct Packet(u64);

impl Packet {
    #[inline]
    pub(super) const fn new(bytes: u64, len: usize) -> Self {
        Self(bytes | (len as u64) << 56)
    }

    #[inline]
    pub(super) const fn byte(byte: u8) -> Self {
        Self::new(byte as u64, 1)
    }

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    #[inline]
    pub(super) const fn varint(mut value: u32) -> Self {
        let (mut bytes, mut len) = (0, 0);
        while value >= 0x80 {
            bytes |= ((value & 0x7f | 0x80) as u64) << (8 * len);
            (value, len) = (value >> 7, len + 1);
        }
        Self::new(bytes | (value as u64) << (8 * len), len + 1)
    }

    /// These bytes, after one more.
    #[inline]
    pub(super) const fn after(self, byte: u8) -> Self {
        Self::new((self.0 << 16 >> 8) | byte as u64, self.len() + 1)
    }

    #[inline]
    pub(super) const fn first(self) -> u8 {
        self.0 as u8
    }

    #[cfg(feature = "archive-reader")]
    pub(super) fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.to_le_bytes().into_iter().take(self.len())
    }

    #[inline]
    pub(super) const fn len(self) -> usize {
        (self.0 >> 56) as usize
    }
}

/// Writes a word at a time: `buffer` is longer than what was written, and the rest is scratch.
pub(super) struct Output {
    buffer: Vec<u8>,
    pub(super) position: usize,
}

impl Output {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self {
            buffer: alloc::vec![0; capacity],
            position: 0,
        }
    }

    /// Writes `packet` if `is_kept`, without a branch on that.
    #[inline]
    pub(super) fn packet_if(&mut self, packet: Packet, is_kept: bool) {
        self.window(packet.0, if is_kept { packet.len() } else { 0 });
    }

    #[inline]
    pub(super) fn packet(&mut self, packet: Packet) {
        self.packet_if(packet, true);
    }

    /// Writes the first `count` of eight bytes, lowest first.
    #[inline]
    pub(super) fn window(&mut self, bytes: u64, count: usize) {
        match self.buffer.get_mut(self.position..self.position + 8) {
            Some(room) => room.copy_from_slice(&bytes.to_le_bytes()),
            None => self.grow_for(&bytes.to_le_bytes()),
        }
        self.position += count;
    }

    /// Writes the low `count` bytes of a number.
    #[cfg(feature = "spirv")]
    #[inline]
    pub(super) fn number(&mut self, number: u32, count: u8) {
        self.window(number.into(), count.into());
    }

    #[cfg(feature = "spirv")]
    pub(super) fn written(&self) -> &[u8] {
        &self.buffer[..self.position]
    }

    /// Writes a header, up to seven fields and a type, less those whose byte in `held` is set.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        header: Packet,
        fields: &[Packet],
        ty: Option<Packet>,
        held: u64,
    ) {
        const ROOM: usize = 64;
        // No blob is that long, and the sum below then needs no check.
        let start = self.position % (1 << 31);
        let (room, mut used) = match self.buffer.get_mut(start..start + ROOM + 8) {
            Some(room) => (room, 0),
            None => {
                self.grow_for(&[0; ROOM + 8]);
                (&mut self.buffer[self.position..][..ROOM + 8], 0)
            }
        };
        let mut put = |packet: Packet, held: u64| {
            room[used % ROOM..][..8].copy_from_slice(&packet.0.to_le_bytes());
            used += packet.len() & usize::from(!held as u8);
        };
        put(header, 0);
        for (index, &field) in fields.iter().enumerate() {
            put(field, held >> (8 * index));
        }
        if let Some(ty) = ty {
            put(ty, held >> 56);
        }
        self.position += used;
    }

    #[inline]
    pub(super) fn byte(&mut self, byte: u8) {
        self.packet(Packet::byte(byte));
    }

    #[inline]
    pub(super) fn varint(&mut self, value: u32) {
        self.packet(if value < 0x80 {
            Packet::byte(value as u8)
        } else {
            Packet::varint(value)
        });
    }

    /// Writes a count, which the limits keep within 32 bits.
    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.varint(count as u32);
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        match self
            .buffer
            .get_mut(self.position..self.position + bytes.len())
        {
            Some(room) => room.copy_from_slice(bytes),
            None => self.grow_for(bytes),
        }
        self.position += bytes.len();
    }

    #[cold]
    fn grow_for(&mut self, bytes: &[u8]) {
        self.buffer.truncate(self.position);
        self.buffer.extend_from_slice(bytes);
        self.buffer.resize(2 * self.buffer.len(), 0);
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.buffer.truncate(self.position);
        self.buffer.shrink_to_fit();
        self.buffer
    }
}

/// Bytes, and how far they were read. Its errors are of type `E`.
pub(super) struct Input<'a, E = Error> {
    pub(super) bytes: &'a [u8],
    pub(super) position: usize,
    failure: PhantomData<E>,
}

impl<E> Clone for Input<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for Input<'_, E> {}

impl<'a, E: Failure> Input<'a, E> {
    #[inline]
    pub(super) fn at(bytes: &'a [u8], position: usize) -> Self {
        Self {
            bytes,
            position,
            failure: PhantomData,
        }
    }

    pub(super) fn remaining(&self) -> usize {
        self.bytes.len().saturating_sub(self.position)
    }

    #[inline]
    pub(super) fn peek(&self) -> Result<u8, E> {
        self.bytes
            .get(self.position)
            .copied()
            .ok_or_else(|| E::of(Fault::EndsEarly))
    }

    #[inline]
    pub(super) fn byte(&mut self) -> Result<u8, E> {
        let byte = self.peek()?;
        self.position += 1;
        Ok(byte)
    }

    #[inline]
    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], E> {
        let bytes = self
            .bytes
            .get(self.position..)
            .and_then(|rest| rest.get(..count))
            .ok_or_else(|| E::of(Fault::EndsEarly))?;
        self.position += count;
        Ok(bytes)
    }

    /// What is left.
    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    /// The next eight bytes, with zeros past the end. It does not move on.
    #[inline(always)]
    pub(super) fn window(&self) -> u64 {
        // No blob is that long, and the sum below then needs no check.
        let position = self.position % (1 << 31);
        match self.bytes.get(position..position + 8) {
            Some(bytes) => bytemuck::pod_read_unaligned::<u64>(bytes).to_le(),
            None => last_window(self.bytes, self.position),
        }
    }

    /// A number of up to four bytes, lowest first. It may pass the end, and reads zeros there, so
    /// the caller checks the position later.
    #[inline(always)]
    pub(super) fn number(&mut self, count: u8) -> u32 {
        static MASKS: [u32; 8] = [0, 0xff, 0xffff, 0xff_ffff, !0, !0, !0, !0];
        let number = self.window() as u32 & MASKS[usize::from(count % 8)];
        self.position += usize::from(count);
        number
    }

    #[inline(always)]
    pub(super) fn varint(&mut self) -> Result<u32, E> {
        match self.byte()? {
            byte @ ..0x80 => Ok(byte.into()),
            first => self.long_varint(first),
        }
    }

    #[inline(never)]
    fn long_varint(&mut self, first: u8) -> Result<u32, E> {
        let mut value = u64::from(first & 0x7f);
        for shift in [7, 14, 21, 28] {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if let (..0x80, Ok(value)) = (byte, u32::try_from(value)) {
                return Ok(value);
            }
        }
        Err(E::of(Fault::LongNumber))
    }
}

#[cold]
fn last_window(bytes: &[u8], position: usize) -> u64 {
    let rest = bytes.iter().skip(position).rev();
    rest.fold(0, |window, &byte| window << 8 | u64::from(byte))
}

/// Keeps the making of an error out of the readers' hot code.
#[cold]
#[inline(never)]
pub(super) fn malformed(message: &'static str) -> Error {
    error!(Malformed, "{message}")
}

/// Interleaves small differences of both signs: 0, -1, 1, -2.
pub(super) fn zigzag(difference: u32) -> u32 {
    difference << 1 ^ (difference.cast_signed() >> 31).cast_unsigned()
}

pub(super) fn unzigzag(number: u32) -> u32 {
    number >> 1 ^ (number & 1).wrapping_neg()
}

#[test]
fn varints_round_trip_and_refuse_overflow() {
    for (value, bytes) in [
        (0, &[0][..]),
        (127, &[0x7f]),
        (128, &[0x80, 1]),
        (u32::MAX, &[0xff, 0xff, 0xff, 0xff, 0x0f]),
    ] {
        let mut output = Output::with_capacity(0);
        output.varint(value);
        assert_eq!(output.finish(), bytes);
        assert_eq!(Input::<Fault>::at(bytes, 0).varint().unwrap(), value);
        assert_eq!(unzigzag(zigzag(value)), value);
    }
    assert!(
        Input::<Fault>::at(&[0x80, 0x80, 0x80, 0x80, 0x10], 0)
            .varint()
            .is_err()
    );
}
