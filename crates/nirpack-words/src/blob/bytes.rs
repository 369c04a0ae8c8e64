//! Writing and reading the bytes of a body, with few branches and few checks of bounds.

use super::fault::{BlobFault, Failure};
use super::varint;
use crate::error::{Error, ErrorKind};
use alloc::vec::Vec;
use core::marker::PhantomData;

/// Up to seven bytes in one integer, so that one store writes them all. The first byte is the lowest, and
/// the top byte is their number: `ac 02` is `0x0200_0000_0000_02ac`.
#[derive(Clone, Copy, Default)]
pub struct Packet(u64);

impl Packet {
    #[inline]
    pub const fn new(bytes: u64, len: usize) -> Self {
        Self(bytes | (len as u64) << 56)
    }

    #[inline]
    pub const fn byte(byte: u8) -> Self {
        Self::new(byte as u64, 1)
    }

    #[inline]
    pub const fn varint(value: u32) -> Self {
        if value < 0x80 {
            return Self::byte(value as u8);
        }
        let (mut bytes, mut len, mut rest) = (0, 0, value as u64);
        while len == 0 || rest != 0 {
            let byte;
            (byte, rest) = varint::split(rest);
            bytes |= (byte as u64) << (8 * len);
            len += 1;
        }
        Self::new(bytes, len)
    }

    /// `byte`, and then these bytes.
    #[inline]
    pub const fn after(self, byte: u8) -> Self {
        Self::new((self.0 << 16 >> 8) | byte as u64, self.len() + 1)
    }

    #[inline]
    pub const fn first(self) -> u8 {
        self.0 as u8
    }

    /// All but the first byte, which it must have.
    #[inline]
    pub const fn rest(self) -> Self {
        Self::new(self.0 << 8 >> 16, self.len() - 1)
    }

    #[inline]
    #[allow(clippy::len_without_is_empty)]
    pub const fn len(self) -> usize {
        (self.0 >> 56) as usize
    }
}

/// As `vec![T::default(); len]`. For zeros that calls `calloc`, which in glibc 2.36 is slow for small blocks,
/// and packing a small shader takes a dozen of those.
#[inline(never)]
pub fn defaults<T: Clone + Default>(len: usize) -> Vec<T> {
    if len * size_of::<T>() > 1024 {
        return alloc::vec![T::default(); len];
    }
    // Hidden from the optimizer, which may otherwise turn the two steps back into `calloc`.
    let mut items = core::hint::black_box(Vec::with_capacity(len));
    items.resize(len, T::default());
    items
}

/// Appends by storing eight bytes at a time, and then moving on by those that count. So `buffer` is longer
/// than what was written, and holds junk past `position`.
pub struct Output {
    buffer: Vec<u8>,
    pub position: usize,
}

impl Output {
    #[inline]
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            buffer: defaults(capacity),
            position: 0,
        }
    }

    /// Writes `packet` if `is_kept`, without a branch on that.
    #[inline]
    pub fn packet_if(&mut self, packet: Packet, is_kept: bool) {
        self.window(packet.0, if is_kept { packet.len() } else { 0 });
    }

    #[inline]
    pub fn packet(&mut self, packet: Packet) {
        self.packet_if(packet, true);
    }

    /// Writes the first `count` of eight bytes, lowest first.
    #[inline]
    pub fn window(&mut self, bytes: u64, count: usize) {
        match self.buffer.get_mut(self.position..self.position + 8) {
            Some(room) => room.copy_from_slice(&bytes.to_le_bytes()),
            None => self.grow_for(&bytes.to_le_bytes()),
        }
        self.position += count;
    }

    /// The next `LEN` bytes. A caller that takes its offsets modulo `LEN - 8` needs no more checks of bounds.
    #[inline(always)]
    fn room<const LEN: usize>(&mut self) -> &mut [u8] {
        // The remainder changes nothing, since no blob is 2 GiB long. It shows the compiler that the
        // sum below cannot overflow.
        let start = self.position % (1 << 31);
        if start + LEN <= self.buffer.len() {
            return &mut self.buffer[start..start + LEN];
        }
        self.grow_for(&[0; LEN]);
        &mut self.buffer[self.position..][..LEN]
    }

    /// As [`Self::window`] for each of three, with one check of bounds.
    #[cfg(feature = "pack")]
    #[inline(always)]
    pub fn windows(&mut self, windows: [(u64, usize); 3]) {
        const ROOM: usize = 32;
        let (room, mut used) = (self.room::<{ ROOM + 8 }>(), 0);
        for (bytes, count) in windows {
            room[used % ROOM..][..8].copy_from_slice(&bytes.to_le_bytes());
            used += count;
        }
        self.position += used;
    }

    /// Writes the low `count` bytes of a number.
    #[cfg(feature = "pack")]
    #[inline]
    pub fn number(&mut self, number: u32, count: u8) {
        self.window(number.into(), count.into());
    }

    #[cfg(feature = "pack")]
    pub fn written(&self) -> &[u8] {
        &self.buffer[..self.position]
    }

    /// Gives the last byte, as if it had not been written.
    #[inline]
    pub fn take_back(&mut self) -> u8 {
        self.position -= 1;
        self.buffer[self.position]
    }

    /// Writes a record of the body of nodes: a byte, up to seven fields, and a type. Field `n` is left out
    /// unless byte `n` of `open` is `0xff`. Byte 7 stands for the type.
    #[inline(always)]
    pub fn record(&mut self, header: u8, fields: &[Packet], ty: Option<Packet>, open: u64) {
        const ROOM: usize = 64;
        let (room, mut used) = (self.room::<{ ROOM + 8 }>(), 1);
        room[0] = header;
        // The remainder changes nothing, and removes a check of bounds.
        let mut put = |packet: Packet, open: u64| {
            room[used % ROOM..][..8].copy_from_slice(&packet.0.to_le_bytes());
            used += packet.len() & open as usize;
        };
        let mut rest = open;
        for &field in fields {
            put(field, rest);
            rest >>= 8;
        }
        if let Some(ty) = ty {
            put(ty, open >> 56);
        }
        self.position += used;
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.packet(Packet::byte(byte));
    }

    #[inline]
    pub fn varint(&mut self, value: u32) {
        self.packet(Packet::varint(value));
    }

    /// Writes a count, which the limits keep within 32 bits.
    #[inline]
    pub fn count(&mut self, count: usize) {
        self.varint(count as u32);
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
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

    pub fn finish(mut self) -> Vec<u8> {
        self.buffer.truncate(self.position);
        self.buffer.shrink_to_fit();
        self.buffer
    }
}

/// Bytes, and how far they were read. Its errors are of type `E`.
pub struct Input<'a, E = Error> {
    pub bytes: &'a [u8],
    pub position: usize,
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
    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self {
            bytes,
            position,
            failure: PhantomData,
        }
    }

    #[inline]
    pub fn remaining(&self) -> usize {
        self.bytes.len().saturating_sub(self.position)
    }

    #[inline]
    pub fn peek(&self) -> Result<u8, E> {
        self.bytes
            .get(self.position)
            .copied()
            .ok_or_else(|| E::of(BlobFault::EndsEarly))
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8, E> {
        let byte = self.peek()?;
        self.position += 1;
        Ok(byte)
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], E> {
        let bytes = self
            .bytes
            .get(self.position..)
            .and_then(|rest| rest.get(..count))
            .ok_or_else(|| E::of(BlobFault::EndsEarly))?;
        self.position += count;
        Ok(bytes)
    }

    /// What is left.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    /// The next eight bytes, with zeros past the end. It does not move on.
    #[inline(always)]
    pub fn window(&self) -> u64 {
        // As in `Output::room`, the remainder only saves a check for overflow.
        let position = self.position % (1 << 31);
        match self.bytes.get(position..position + 8) {
            Some(bytes) => bytemuck::pod_read_unaligned::<u64>(bytes).to_le(),
            None => last_window(self.bytes, self.position),
        }
    }

    /// A number of up to four bytes, lowest first. It may pass the end, and reads zeros there, so
    /// the caller checks the position later.
    #[inline(always)]
    pub fn number(&mut self, count: u8) -> u32 {
        static MASKS: [u32; 8] = [0, 0xff, 0xffff, 0xff_ffff, !0, !0, !0, !0];
        let number = self.window() as u32 & MASKS[usize::from(count % 8)];
        self.position += usize::from(count);
        number
    }

    #[inline(always)]
    pub fn varint(&mut self) -> Result<u32, E> {
        match self.byte()? {
            byte @ ..0x80 => Ok(byte.into()),
            _ => self.long_varint(),
        }
    }

    /// Its first byte was passed already.
    #[inline(never)]
    fn long_varint(&mut self) -> Result<u32, E> {
        let read = varint::read(&self.bytes[self.position - 1..], 32);
        // A fault is placed after the five bytes that a number may have.
        self.position += read.map_or(self.remaining().min(4), |(_, len)| len - 1);
        read.map(|(value, _)| value as u32).map_err(E::of)
    }
}

#[cold]
fn last_window(bytes: &[u8], position: usize) -> u64 {
    let rest = bytes.iter().skip(position).rev();
    rest.fold(0, |window, &byte| window << 8 | u64::from(byte))
}

/// An error with a fixed message. It is made out of line, to keep the readers' hot code short.
#[cold]
#[inline(never)]
pub fn malformed(message: &'static str) -> Error {
    Error::new(ErrorKind::Malformed, message)
}
