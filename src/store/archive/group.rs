//! A group's plain bytes: a directory, and then the bodies of its members.
//!
//! A blob of words is stored [apart](nirpack_words::internal::apart), with its numbers in the directory as steps
//! from those of the last such member. Variants differ by the same few features again and again, so
//! their steps repeat where their sizes do not.

use alloc::vec::Vec;
use core::ops::Range;

use nirpack_words::internal::apart::Numbers;
use nirpack_words::internal::fields::Fields;

/// The places of a blob's numbers, with those first that stripped variants have in common.
const NUMBER_ORDER: [usize; 12] = [2, 3, 4, 5, 6, 8, 10, 7, 9, 11, 0, 1];

/// What a directory says of one member.
#[derive(Clone)]
pub(super) struct Member {
    /// Those of a blob of words, whose streams are then the body.
    pub(super) numbers: Option<Numbers>,
    pub(super) body: Range<usize>,
}

/// At most 256 `members`.
#[cfg(feature = "archive")]
pub(super) fn write(members: &[impl AsRef<[u8]>]) -> Vec<u8> {
    use nirpack_words::internal::fields::{write_number, write_step};

    let (mut plain, mut bodies) = (alloc::vec![(members.len() - 1) as u8], Vec::new());
    let (mut last_numbers, mut last_len) = (Numbers::default(), 0);
    for bytes in members.iter().map(AsRef::as_ref) {
        let Some((numbers, streams)) = nirpack_words::internal::apart::split(bytes) else {
            write_number(&mut plain, bytes.len() as u64 + 1);
            bodies.push(bytes);
            continue;
        };
        plain.push(0);
        for place in NUMBER_ORDER {
            write_step(&mut plain, last_numbers[place], numbers[place]);
        }
        write_step(&mut plain, last_len, streams.len() as u32);
        (last_numbers, last_len) = (numbers, streams.len() as u32);
        bodies.push(streams);
    }
    bodies.iter().for_each(|body| plain.extend_from_slice(body));
    plain
}

/// The bytes of a member that stand among the bodies.
#[cfg(feature = "archive")]
pub(super) fn body(member: &[u8]) -> &[u8] {
    nirpack_words::internal::apart::split(member).map_or(member, |(_, streams)| streams)
}

/// Fills `members`. `None` if the bodies do not fill what follows the directory.
pub(super) fn read(plain: &[u8], members: &mut Vec<Member>) -> Option<()> {
    let (mut fields, mut end) = (Fields(plain), 0usize);
    let (mut numbers, mut last_len) = (Numbers::default(), 0u32);
    members.clear();
    for _ in 0..=fields.byte()? {
        let own_len = fields.number::<u32>()?.checked_sub(1);
        if own_len.is_none() {
            for place in NUMBER_ORDER {
                numbers[place] = fields.step(numbers[place])?;
            }
            last_len = fields.step(last_len)?;
        }
        let start = end;
        end = end.checked_add(own_len.unwrap_or(last_len) as usize)?;
        members.push(Member {
            numbers: own_len.is_none().then_some(numbers),
            body: start..end,
        });
    }
    let bodies = (end == fields.0.len()).then(|| plain.len() - end)?;
    for Member { body, .. } in members {
        *body = bodies + body.start..bodies + body.end;
    }
    Some(())
}
