//! The body's header, and where its streams lie.
//!
//! Each stream holds one kind of byte, so that the reader can take them in separate short loops
//! with no branch on what comes next.

use super::Input;
use super::stable_ids::STABLE_IDS;
use super::template::{MAX_RECORDS, MAX_SYMBOL_OPERANDS};
use super::text;
#[cfg(feature = "pack")]
use crate::blob::bytes::Output;
use crate::blob::fault::BlobFault;
use crate::format::SPIRV_MAGIC;
use crate::limits::MAX_INPUT_BYTES;

pub(crate) use crate::format::SPIRV_HEADER_WORDS as HEADER_WORDS;

/// The most words that one byte of a body can stand for.
const WORDS_PER_BYTE: usize = 3 * MAX_RECORDS + MAX_SYMBOL_OPERANDS + text::MAX_SHARED_WORDS;
/// The varints that stand before the streams.
pub(crate) const HEADER_NUMBERS: usize = 12;
/// Which of them is the length of the first stream.
pub(crate) const STABLE_IDS_LENGTH: usize = 7;
/// Version 1.0. Turned by a byte, later ones differ from it by a small number.
const FIRST_VERSION: u32 = 0x0001_0000;

/// The streams, in the order of the blob.
#[derive(Clone, Copy)]
pub(crate) struct Parts<T> {
    /// Empty, unless the body has [stable ids](super::stable_ids).
    pub(crate) stable_ids: T,
    /// A byte for each run of ids.
    pub(crate) runs: T,
    /// The further bytes of runs, then of operands.
    pub(crate) far: T,
    pub(crate) text: T,
    /// The operand codes that no template holds.
    pub(crate) codes: T,
    pub(crate) symbols: T,
}

#[cfg(feature = "pack")]
pub(crate) type Streams = Parts<Output>;

#[cfg(feature = "pack")]
impl Streams {
    /// Empty streams, with the room that so many words usually take.
    pub(crate) fn for_words(words: usize) -> Self {
        let words_per_byte = [64, 8, 4, 8, 3, 4];
        Self::from_array(words_per_byte.map(|share| Output::with_capacity(64 + words / share)))
    }
}

impl<T> Parts<T> {
    pub(crate) fn from_array([stable_ids, runs, far, text, codes, symbols]: [T; 6]) -> Self {
        Self {
            stable_ids,
            runs,
            far,
            text,
            codes,
            symbols,
        }
    }

    pub(crate) fn each(&self) -> [&T; 6] {
        [
            &self.stable_ids,
            &self.runs,
            &self.far,
            &self.text,
            &self.codes,
            &self.symbols,
        ]
    }
}

pub(crate) struct Header {
    /// The SPIR-V's first words.
    pub(crate) first_words: [u32; HEADER_WORDS],
    /// The length of the SPIR-V.
    pub(crate) words: usize,
    /// How many results there are.
    pub(crate) results: usize,
    /// How many slots stand before theirs.
    pub(crate) stable_ids: usize,
}

impl Header {
    pub(crate) fn slots(&self) -> usize {
        self.stable_ids + self.results
    }

    #[cfg(feature = "pack")]
    pub(crate) fn write(&self, streams: &Streams, output: &mut Output) {
        let [_, version, generator, bound, schema] = self.first_words;
        output.count(self.words);
        output.count(self.results);
        output.varint((version ^ FIRST_VERSION).rotate_right(8));
        output.varint(generator >> 16);
        output.varint(generator & 0xffff);
        output.varint(bound.wrapping_sub(self.results as u32));
        output.varint(schema);
        let [stated @ .., _] = streams.each();
        for stream in stated {
            output.count(stream.position);
        }
    }

    /// Also gives each stream, as the rest of the blob from where it starts.
    pub(crate) fn read<'a>(input: &mut Input<'a>) -> Result<(Self, Parts<Input<'a>>), BlobFault> {
        let mut numbers = [0; HEADER_NUMBERS];
        for number in &mut numbers {
            *number = input.varint()?;
        }
        let [
            words,
            results,
            version,
            tool,
            tool_version,
            spare_ids,
            schema,
            lengths @ ..,
        ] = numbers;
        let mut streams = [*input; 6];
        for (stream, length) in streams[1..].iter_mut().zip(lengths) {
            input.take(length as usize)?;
            *stream = *input;
        }
        let header = Self {
            first_words: [
                SPIRV_MAGIC,
                version.rotate_left(8) ^ FIRST_VERSION,
                tool << 16 | tool_version,
                spare_ids.wrapping_add(results),
                schema,
            ],
            words: words as usize,
            results: results as usize,
            stable_ids: if numbers[STABLE_IDS_LENGTH] == 0 {
                0
            } else {
                STABLE_IDS as usize
            },
        };
        if header.words > MAX_INPUT_BYTES / 4 {
            return Err(BlobFault::TooLarge);
        }
        let most_words = input.bytes.len().saturating_mul(WORDS_PER_BYTE);
        if !(HEADER_WORDS..=most_words).contains(&header.words)
            || header.results > (header.words / 2).min(MAX_RECORDS * input.remaining())
        {
            return Err(BlobFault::Counts);
        }
        Ok((header, Parts::from_array(streams)))
    }
}
