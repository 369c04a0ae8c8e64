//! A blob of words, taken apart for an archive. What is left out or counted anew, such as the
//! checksum, would be noise among near copies.

use super::bytes::Packet;
use super::envelope::{self, Content, HEADER_BYTES, Label, Version};
use super::words::HEADER_NUMBERS;
use crate::error::Result;
use alloc::vec::Vec;

/// The varints that start the body.
pub(crate) type Numbers = [u32; HEADER_NUMBERS];

const LABEL: Label = Label {
    version: Version::Two,
    content: Content::Words,
    is_compressed: false,
};

/// The numbers and the streams of `blob`, if [`join`] gives the very same bytes back.
#[cfg(feature = "archive")]
pub(crate) fn split(blob: &[u8]) -> Option<(Numbers, &[u8])> {
    let label = envelope::check_words(blob).ok()?;
    let (mut input, mut numbers) = (envelope::body::<crate::Error>(blob), [0; _]);
    for number in &mut numbers {
        *number = input.varint().ok()?;
    }
    // A varint can be spelled longer than it need be.
    let is_same = label == LABEL && start(&numbers).count() == input.position;
    is_same.then(|| (numbers, input.rest()))
}

/// Whether a blob with these numbers has homes.
#[cfg(feature = "archive")]
pub(crate) fn has_homes(numbers: &Numbers) -> bool {
    numbers[super::words::HOMES_LENGTH] != 0
}

/// Makes the blob in `buffer`, whatever that held.
pub(crate) fn join(numbers: &Numbers, streams: &[u8], mut buffer: Vec<u8>) -> Result<Vec<u8>> {
    buffer.clear();
    start(numbers).for_each(|byte| buffer.push(byte));
    buffer.extend_from_slice(streams);
    envelope::seal(buffer, LABEL)
}

/// Room for the header, and the numbers.
fn start(numbers: &Numbers) -> impl Iterator<Item = u8> {
    let varints = numbers
        .iter()
        .flat_map(|&number| Packet::varint(number).bytes());
    core::iter::repeat_n(0, HEADER_BYTES).chain(varints)
}
