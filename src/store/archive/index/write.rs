//! Cutting an index into blocks.

use alloc::vec::Vec;

use zerocopy::IntoBytes;

use super::entries::Item;
use super::{Row, block_checksum, entries, groups, records};
use crate::error::Result;
use crate::store::archive::content::{Compression, Content, ContentWriter};
use nirpack_words::internal::fields::write_piece;

/// A block may end once it has so many entries, and then does so after as many more on average.
const LEAST_ENTRIES: usize = 48;

/// The index with its table, and the number of blocks of entries. `items` are sorted by id. If there are
/// blocks of `descriptions`, `own_parts` has a piece for each item.
pub(in crate::store::archive) fn write(
    items: &[Item<'_>],
    groups: &[Content],
    (own_parts, descriptions): (&[&[u8]], &[Vec<u8>]),
    level: u8,
) -> Result<(Vec<u8>, u32)> {
    let (mut packer, how) = (ContentWriter::default(), Compression::new(level, &[])?);
    let (mut blocks, mut own_lists, mut start) = (Vec::new(), Vec::new(), 0);
    while start < items.len() {
        let block = start..start + next_len(&items[start..]);
        blocks.push(entries::write(&items[block.clone()], |plain| {
            packer.pack(plain, &how, block.len())
        })?);
        if !descriptions.is_empty() {
            let mut list = Vec::new();
            (own_parts[block.clone()].iter()).for_each(|part| write_piece(&mut list, part));
            own_lists.push(list);
        }
        start = block.end;
    }
    let entry_blocks = blocks.len() as u32;
    blocks.extend(groups.chunks(groups::IN_BLOCK as usize).map(groups::write));
    for lists in own_lists.chunks(records::ENTRY_BLOCKS) {
        blocks.push(records::write(lists, &mut packer, &how)?);
    }
    let blocks = blocks.iter().chain(descriptions);
    let (mut index, mut table) = (Vec::new(), Vec::new());
    for (number, block) in blocks.enumerate() {
        table.push(Row {
            start: (index.len() as u64).into(),
            checksum: block_checksum(number, block).into(),
        });
        index.extend(block);
    }
    index.extend_from_slice(table.as_bytes());
    Ok((index, entry_blocks))
}

/// The ids themselves say where blocks end, so one more entry changes one block of a patch, and not
/// all that follow.
fn next_len(items: &[Item<'_>]) -> usize {
    let mut spelled = 0;
    let goes_on = |&(count, &(id, ..)): &(usize, &Item<'_>)| {
        spelled += id.len();
        let may_end = xxhash_rust::xxh64::xxh64(id, 0).is_multiple_of(LEAST_ENTRIES as u64);
        spelled <= entries::MOST_SPELLED && !(may_end && count >= LEAST_ENTRIES)
    };
    items
        .iter()
        .enumerate()
        .take(entries::MOST)
        .take_while(goes_on)
        .count()
}
