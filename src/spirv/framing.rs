//! SPIR-V as a header and instructions, whatever those mean.

use crate::error::{Error, Result, error};
use crate::format::SPIRV_HEADER_WORDS as HEADER_WORDS;
#[cfg(feature = "spirv")]
use alloc::borrow::Cow;

/// The words of SPIR-V in either byte order. They are at least a header.
#[cfg(feature = "spirv")]
pub(super) fn to_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>> {
    use crate::format::{Format, SPIRV_MAGIC as MAGIC};
    use byteorder::{BigEndian, ByteOrder, LittleEndian};

    Format::Spirv.check(bytes)?;
    crate::limits::INPUT_BYTES.check(bytes.len())?;
    let (whole, rest) = bytes.split_at(bytes.len() / 4 * 4);
    let words = match bytemuck::try_cast_slice(whole) {
        Ok(words @ [MAGIC, ..]) => Cow::Borrowed(words),
        _ => {
            let mut words = alloc::vec![0; whole.len() / 4];
            match LittleEndian::read_u32(whole) {
                MAGIC => LittleEndian::read_u32_into(whole, &mut words),
                _ => BigEndian::read_u32_into(whole, &mut words),
            }
            Cow::Owned(words)
        }
    };
    if words.len() < HEADER_WORDS {
        return Err(error!(Malformed, "the SPIR-V ends inside its header").at(bytes.len()));
    }
    if !rest.is_empty() {
        instructions(&words).try_for_each(|instruction| instruction.map(drop))?;
        return Err(match rest.iter().all(|&byte| byte == 0) {
            true => padding(whole.len()),
            false => error!(Malformed, "the SPIR-V ends inside a word").at(bytes.len()),
        });
    }
    Ok(words)
}

/// Each instruction's offset in bytes, its opcode and its other words. Nothing may be taken after an
/// error.
#[inline]
pub(super) fn instructions(words: &[u32]) -> impl Iterator<Item = Result<(usize, u16, &[u32])>> {
    let mut next = HEADER_WORDS;
    core::iter::from_fn(move || {
        let (start, &first) = (next, words.get(next)?);
        next += (first >> 16) as usize;
        Some(match words.get(start + 1..next) {
            Some(operands) => Ok((4 * start, first as u16, operands)),
            None => Err(misframed(&words[start..], 4 * start)),
        })
    })
}

#[cold]
fn misframed(rest: &[u32], offset: usize) -> Error {
    if rest.iter().all(|&word| word == 0) {
        return padding(offset);
    }
    let (opcode, count, left) = (rest[0] as u16, rest[0] >> 16, rest.len());
    let cause = if count == 0 { "broken" } else { "cut short" };
    error!(
        Malformed,
        "the SPIR-V is {cause}: opcode {opcode} has a word count of {count}, with {left} words left"
    )
    .at(offset)
}

#[cold]
fn padding(offset: usize) -> Error {
    error!(
        Malformed,
        "zero padding follows the SPIR-V; cut the file to its first {offset} bytes"
    )
    .at(offset)
}

/// What shows that SPIR-V was cut short between two instructions.
pub(super) struct Ending {
    pub(super) is_in_function: bool,
    pub(super) has_memory_model: bool,
    /// Only a library may have no type.
    pub(super) has_type_or_is_library: bool,
}

impl Ending {
    pub(super) fn check(&self, end: usize) -> Result<()> {
        let complaint = match self {
            Self {
                is_in_function: true,
                ..
            } => "ends inside a function",
            Self {
                has_memory_model: false,
                ..
            } => "has no OpMemoryModel",
            Self {
                has_type_or_is_library: false,
                ..
            } => "ends before it defines anything; it may be cut short",
            _ => return Ok(()),
        };
        Err(error!(Malformed, "the SPIR-V {complaint}").at(end))
    }
}
