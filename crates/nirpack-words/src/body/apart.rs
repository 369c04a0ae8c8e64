//! A blob of words, taken apart for an archive into its header's numbers and its streams. The checksum
//! is left out and the numbers are stored as differences, since both differ between near copies and
//! would not compress.

use super::layout::{HEADER_NUMBERS, STABLE_IDS_LENGTH};
use crate::blob::envelope::{self, BlobKind, Content, HEADER_BYTES};
use crate::blob::varint;
use crate::error::Result;
use alloc::vec::Vec;

/// The varints that start the body.
pub type Numbers = [u32; HEADER_NUMBERS];

const KIND: BlobKind = BlobKind::new(Content::Words);

/// The numbers and the streams of `blob`, if [`join`] gives the very same bytes back.
pub fn split(blob: &[u8]) -> Option<(Numbers, &[u8])> {
    let kind = envelope::check_words(blob).ok()?;
    let (mut input, mut numbers) = (envelope::body::<crate::Error>(blob), [0; _]);
    for number in &mut numbers {
        *number = input.varint().ok()?;
    }
    // `join` writes the shortest varints, so a blob with a longer one must stay whole.
    let is_same = kind == KIND && start(&numbers).count() == input.position;
    is_same.then(|| (numbers, input.rest()))
}

/// Whether a blob with these numbers has stable ids.
pub fn has_stable_ids(numbers: &Numbers) -> bool {
    numbers[STABLE_IDS_LENGTH] != 0
}

/// Makes the blob in `buffer`, whatever that held.
pub fn join(numbers: &Numbers, streams: &[u8], mut buffer: Vec<u8>) -> Result<Vec<u8>> {
    buffer.clear();
    start(numbers).for_each(|byte| buffer.push(byte));
    buffer.extend_from_slice(streams);
    envelope::seal(buffer, KIND)
}

/// Room for the header, and the numbers.
fn start(numbers: &Numbers) -> impl Iterator<Item = u8> {
    let varints = numbers
        .iter()
        .flat_map(|&number| varint::bytes(number.into()));
    core::iter::repeat_n(0, HEADER_BYTES).chain(varints)
}
