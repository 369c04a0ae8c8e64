//! Strings. Each starts with a varint, which is one of three things.
//!
//! | Varint | String |
//! |---|---|
//! | `2n` | `n` bytes follow |
//! | `2n + 1`, for `n` below the number of common strings | That common string |
//! | `2n + 1`, for a larger `n` | The one that starts at that byte of the stream, less that number |

use super::Input;
use super::generated_tables::COMMON_STRINGS;
use crate::blob::fault::BlobFault;

/// The longest string that is not spelled where it is used, so that a blob's words stay in
/// proportion to its bytes.
pub(crate) const MAX_SHARED_BYTES: usize = 63;
pub(crate) const MAX_SHARED_WORDS: usize = MAX_SHARED_BYTES / 4 + 1;
pub(crate) const COMMON_COUNT: usize = COMMON_STRINGS.len();
/// The reader copies this many words at once.
const WINDOW: usize = 8;

const COMMON_BYTES: usize = {
    let (mut total, mut number) = (0, 0);
    while number < COMMON_COUNT {
        total += 1 + COMMON_STRINGS[number].len();
        number += 1;
    }
    total
};

/// The common strings, spelled as in the stream, and where each starts.
static COMMON: ([u8; COMMON_BYTES + 4 * WINDOW], [u16; COMMON_COUNT]) = {
    let (mut text, mut starts, mut number, mut end) = ([0; _], [0; _], 0, 0);
    while number < COMMON_COUNT {
        let bytes = COMMON_STRINGS[number].as_bytes();
        assert!(bytes.len() <= MAX_SHARED_BYTES);
        (starts[number], text[end]) = (end as u16, 2 * bytes.len() as u8);
        let (_, room) = text.split_at_mut(end + 1);
        room.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
        end += 1 + bytes.len();
        number += 1;
    }
    (text, starts)
};

#[cfg(feature = "pack")]
pub(crate) use writer::Writer;

#[cfg(feature = "pack")]
mod writer {
    use super::{COMMON_COUNT, COMMON_STRINGS, MAX_SHARED_BYTES};
    use crate::blob::bytes::Output;
    use crate::blob::common::CommonStrings;
    use core::hash::BuildHasher;
    use hashbrown::hash_table::{Entry, HashTable};

    static INDEX: CommonStrings = CommonStrings::new(&COMMON_STRINGS);

    /// Where each short string that was spelled starts.
    #[derive(Default)]
    pub(crate) struct Writer {
        spelled: HashTable<u32>,
        hasher: hashbrown::DefaultHashBuilder,
    }

    impl Writer {
        pub(crate) fn write(&mut self, bytes: &[u8], output: &mut Output) {
            if let Some(number) = INDEX.find(bytes) {
                return output.count(2 * number + 1);
            }
            if (2..=MAX_SHARED_BYTES).contains(&bytes.len()) {
                if self.spelled.is_empty() {
                    // Enough for most shaders, since growing hashes every string again.
                    self.spelled = HashTable::with_capacity(100);
                }
                let (stream, hasher) = (output.written(), &self.hasher);
                let at = |&start: &u32| {
                    &stream[start as usize + 1..][..usize::from(stream[start as usize] / 2)]
                };
                let is_equal = |start: &u32| at(start) == bytes;
                let hash = hasher.hash_one(bytes);
                match self
                    .spelled
                    .entry(hash, is_equal, |start| hasher.hash_one(at(start)))
                {
                    Entry::Occupied(earlier) => {
                        return output.count(2 * (COMMON_COUNT + *earlier.get() as usize) + 1);
                    }
                    Entry::Vacant(slot) => drop(slot.insert(output.position as u32)),
                }
            }
            output.count(2 * bytes.len());
            output.bytes(bytes);
        }
    }
}

/// Writes the next string at the start of `out`, and gives how many words it has. `start` is where
/// the stream starts.
#[inline(always)]
pub(crate) fn read(
    stream: &mut Input<'_>,
    start: usize,
    out: &mut [u32],
) -> Result<usize, BlobFault> {
    let code = stream.varint()? as usize;
    let (mut source, mut length) = (*stream, code / 2);
    if code.is_multiple_of(2) {
        stream.take(length)?;
    } else {
        source = match COMMON.1.get(length) {
            Some(&position) => Input::at(&COMMON.0, position.into()),
            None => Input::at(source.bytes, start.saturating_add(length - COMMON_COUNT)),
        };
        length = usize::from(source.byte()? / 2) % (MAX_SHARED_BYTES + 1);
    }
    let (rest, words) = (source.rest(), length / 4 + 1);
    // A short string is one window, of which the last word is cut to size.
    if let (..=WINDOW, Some(bytes), Some(window)) = (
        words,
        rest.first_chunk::<{ 4 * WINDOW }>(),
        out.first_chunk_mut::<WINDOW>(),
    ) {
        *window = bytemuck::pod_read_unaligned::<[u32; WINDOW]>(bytes).map(u32::from_le);
        window[length / 4] &= (1 << (8 * (length % 4))) - 1;
        return Ok(words);
    }
    let (Some(bytes), Some(out)) = (rest.get(..length), out.get_mut(..words)) else {
        return Err(BlobFault::Counts);
    };
    let (whole, tail) = bytes.as_chunks();
    for (word, &chunk) in out.iter_mut().zip(whole) {
        *word = u32::from_le_bytes(chunk);
    }
    out[length / 4] = tail
        .iter()
        .rfold(0, |word, &byte| word << 8 | u32::from(byte));
    Ok(words)
}
