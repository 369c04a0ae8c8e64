//! Literals: one byte for small numbers and the commonest floats, up to five for any.

use crate::blob::bytes::{Input, Packet, malformed};
use crate::blob::common::COMMON_LITERALS;
use crate::blob::fault::{BlobFault, Failure};
use crate::error::Result;

/// The codes below this are the number itself.
pub(super) const SMALL: u8 = 0xc0;
/// 16 codes for the numbers that follow those, with one more byte.
const MEDIUM: u8 = 0xc0;
const MEDIUM_END: u32 = SMALL as u32 + 16 * 256;
/// 16 codes for a float's top byte; its next byte follows, and the rest is zero.
const SHORT_FLOAT: u8 = 0xd0;
/// 16 codes for a float's top byte; its other three bytes follow.
const FLOAT: u8 = 0xe0;
const COMMON: u8 = 0xf0;
const LOW_HALF: u8 = 0xf8;
const HIGH_HALF: u8 = 0xf9;
/// One byte under three bytes of ones.
const NEGATIVE: u8 = 0xfa;
const WORD: u8 = 0xfb;

/// The top byte of a float from 2^-7 to 2^9: 0x3c to 0x43 for an index below 8, and then the same with
/// the sign bit. So 3.0, or 0x4040_0000, has index 4, and is stored as `SHORT_FLOAT + 4`, 0x40.
const fn float_top(index: u8) -> u32 {
    (0x3c + (index & 7) as u32 + (index & 8) as u32 * 0x10) << 24
}

#[inline]
pub(super) fn write(value: u32) -> Packet {
    if value < SMALL.into() {
        Packet::byte(value as u8)
    } else {
        write_large(value)
    }
}

fn write_large(value: u32) -> Packet {
    let with =
        |code: u8, payload: u32, bytes: usize| Packet::new(payload.into(), bytes).after(code);
    if let Some(index) = COMMON_LITERALS.iter().position(|&common| common == value) {
        return Packet::byte(COMMON + index as u8);
    }
    let top = (value >> 24) as u8;
    let float = (top & 0x7f)
        .checked_sub(0x3c)
        .filter(|&size| size < 8)
        .map(|size| size | top >> 7 << 3);
    match (float, value) {
        (Some(index), _) if value & 0xffff == 0 => with(SHORT_FLOAT + index, value >> 16 & 0xff, 1),
        (Some(index), _) => with(FLOAT + index, value & 0xff_ffff, 3),
        (_, ..MEDIUM_END) => {
            let rest = value - u32::from(SMALL);
            with(MEDIUM + (rest >> 8) as u8, rest & 0xff, 1)
        }
        (_, ..=0xffff) => with(LOW_HALF, value, 2),
        (_, 0xffff_ff00..) => with(NEGATIVE, value & 0xff, 1),
        _ if value & 0xffff == 0 => with(HIGH_HALF, value >> 16, 2),
        _ => with(WORD, value, 4),
    }
}

/// A literal is `base + (payload << shift)`, where the payload is the `bytes` that follow its code.
#[derive(Clone, Copy)]
struct Form {
    base: u32,
    bytes: u8,
    shift: u8,
}

const fn form_of(base: u32, bytes: u8, shift: u8) -> Form {
    Form { base, bytes, shift }
}

static FORMS: [Form; WORD as usize + 1] = {
    let mut forms = [form_of(0, 0, 0); _];
    let mut code = 0;
    while code <= WORD {
        forms[code as usize] = match code {
            ..SMALL => form_of(code as u32, 0, 0),
            MEDIUM..SHORT_FLOAT => form_of(SMALL as u32 + 256 * (code - MEDIUM) as u32, 1, 0),
            SHORT_FLOAT..FLOAT => form_of(float_top(code - SHORT_FLOAT), 1, 16),
            FLOAT..COMMON => form_of(float_top(code - FLOAT), 3, 0),
            COMMON..LOW_HALF => form_of(COMMON_LITERALS[(code - COMMON) as usize], 0, 0),
            LOW_HALF => form_of(0, 2, 0),
            HIGH_HALF => form_of(0, 2, 16),
            NEGATIVE => form_of(0xffff_ff00, 1, 0),
            _ => form_of(0, 4, 0),
        };
        code += 1;
    }
    forms
};

#[inline]
pub(super) fn read(code: u8, input: &mut Input<'_>) -> Result<u32> {
    let &Form { base, bytes, shift } = FORMS
        .get(usize::from(code))
        .ok_or_else(|| malformed("unknown literal code"))?;
    let number = input.number(bytes);
    match input.position <= input.bytes.len() {
        true => Ok(base + (number << shift)),
        false => Err(Failure::of(BlobFault::EndsEarly)),
    }
}

/// The name of a code's form, for statistics.
#[cfg(test)]
pub(super) fn form(code: u8) -> &'static str {
    match code {
        ..SMALL => "small",
        MEDIUM..SHORT_FLOAT => "medium",
        SHORT_FLOAT..FLOAT => "short float",
        FLOAT..COMMON => "float",
        COMMON..LOW_HALF => "common",
        LOW_HALF => "low half",
        HIGH_HALF => "high half",
        NEGATIVE => "negative",
        _ => "word",
    }
}

#[test]
fn each_form_has_its_bytes() {
    let cases: [(u32, &[u8]); 13] = [
        (191, &[0xbf]),
        (192, &[0xc0, 0]),
        (4287, &[0xcf, 0xff]),
        (4288, &[0xf8, 0xc0, 0x10]),
        (65_536, &[0xf9, 1, 0]),
        (3f32.to_bits(), &[0xd4, 0x40]),
        ((-3f32).to_bits(), &[0xdc, 0x40]),
        (0.1f32.to_bits(), &[0xe1, 0xcd, 0xcc, 0xcc]),
        (1f32.to_bits(), &[0xf0]),
        (u32::MAX, &[0xf5]),
        (256, &[0xf7]),
        (-2i32 as u32, &[0xfa, 0xfe]),
        (0x1234_5678, &[0xfb, 0x78, 0x56, 0x34, 0x12]),
    ];
    for (value, bytes) in cases {
        let mut output = crate::blob::bytes::Output::with_capacity(0);
        output.packet(write(value));
        assert_eq!(output.finish(), bytes, "{value:#x}");
        assert_eq!(read(bytes[0], &mut Input::at(bytes, 1)).unwrap(), value);
    }
}
