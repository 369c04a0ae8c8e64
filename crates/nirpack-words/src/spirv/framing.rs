//! SPIR-V as a header and instructions, whatever those mean.

use super::codes::CORE_BASE;
use crate::error::{Error, Result, error};
use crate::format::SPIRV_HEADER_WORDS as HEADER_WORDS;
use alloc::borrow::Cow;

/// The words of SPIR-V in either byte order. They are at least a header.
pub fn to_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>> {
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
        // A wrong word count says more than the odd bytes do.
        instructions(&words).finish()?;
        return Err(match rest.iter().all(|&byte| byte == 0) {
            true => padding(whole.len()),
            false => error!(Malformed, "the SPIR-V ends inside a word").at(bytes.len()),
        });
    }
    Ok(words)
}

/// One instruction.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    /// The index of its first word in the module.
    pub start: usize,
    /// All its words, so at least one.
    pub words: &'a [u32],
}

impl<'a> Instruction<'a> {
    #[inline]
    pub fn opcode(self) -> u16 {
        self.words[0] as u16
    }

    /// The opcode as one of [`spv`](super::codes::spv).
    #[inline]
    pub fn code(self) -> u16 {
        CORE_BASE.wrapping_add(self.opcode())
    }

    /// The words after the first.
    #[inline]
    pub fn operands(self) -> &'a [u32] {
        &self.words[1..]
    }

    /// Where it starts, in bytes.
    #[inline]
    pub fn offset(self) -> usize {
        4 * self.start
    }
}

/// The instructions of a module, up to the first whose word count is wrong.
pub struct Instructions<'a> {
    /// The words that are not read yet.
    rest: &'a [u32],
    /// The number of words in the module.
    end: usize,
}

/// `words` start with a header.
#[inline]
pub fn instructions(words: &[u32]) -> Instructions<'_> {
    Instructions {
        rest: words.get(HEADER_WORDS..).unwrap_or_default(),
        end: words.len(),
    }
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Instruction<'a>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let count = (self.rest.first()? >> 16) as usize;
        let start = self.end - self.rest.len();
        let words;
        (words, self.rest) = self.rest.split_at_checked(count).filter(|_| count > 0)?;
        Some(Instruction { start, words })
    }
}

impl Instructions<'_> {
    /// Passes the remaining instructions, and checks that they end where the module does.
    pub fn finish(mut self) -> Result<()> {
        self.by_ref().for_each(drop);
        match self.rest {
            [] => Ok(()),
            rest => Err(misframed(rest, 4 * (self.end - rest.len()))),
        }
    }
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
#[derive(Default, PartialEq)]
pub struct Ending {
    pub is_in_function: bool,
    pub has_memory_model: bool,
    /// Only a library may have no type.
    pub has_type_or_is_library: bool,
}

impl Ending {
    pub fn check(&self, end: usize) -> Result<()> {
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
