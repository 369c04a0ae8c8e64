//! A block of the index that says where groups lie. They follow each other with no gap.

use alloc::vec::Vec;

use crate::store::archive::content::Content;
use nirpack_words::internal::fields::Fields;

/// All blocks but the last have so many.
pub(super) const IN_BLOCK: u32 = 256;

#[cfg(feature = "archive")]
pub(super) fn write(groups: &[Content]) -> Vec<u8> {
    use nirpack_words::internal::fields::write_number;

    let mut block = Vec::new();
    write_number(&mut block, groups[0].offset);
    for group in groups {
        write_number(&mut block, group.stored_len.into());
        write_number(&mut block, group.len.into());
        block.extend(group.checksum.to_le_bytes());
    }
    block
}

/// `left` counts the groups of this block and of all later ones.
pub(super) fn read(bytes: &[u8], left: u32) -> Option<Vec<Content>> {
    let (mut fields, mut groups) = (Fields(bytes), Vec::new());
    let mut offset = fields.number()?;
    for _ in 0..left.min(IN_BLOCK) {
        let group = Content {
            offset,
            stored_len: fields.number()?,
            len: fields.number()?,
            checksum: fields.checksum()?,
        };
        offset = group.end();
        groups.push(group);
    }
    fields.0.is_empty().then_some(groups)
}
