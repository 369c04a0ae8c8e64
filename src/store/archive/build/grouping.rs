//! Cuts contents that are in order of [likeness](super::likeness) into groups, and packs those.
//!
//! A lookup unpacks its entry's whole group, and that time follows the group's compressed size. So a
//! group may grow only while it compresses to less than twice a member's size. Near copies add
//! little, and form large groups; unrelated contents stay alone.

use alloc::vec::Vec;
use core::ops::Range;

use super::pool::Pool;
use super::spool::Piece;
use crate::blob::envelope::is_compressed_blob;
use crate::error::Result;
use crate::limits::GROUP_BYTES;
use crate::store::archive::content::{Compression, ContentWriter};
use crate::store::archive::group;

const MOST_MEMBERS: usize = 64;
/// With room for the directory.
const MOST_BYTES: usize = GROUP_BYTES.max - 128 * MOST_MEMBERS;

/// A model of the time that unpacking takes, in units of one compressed byte. Writing so many plain bytes
/// takes one unit.
const COPIED_PER_READ: usize = 128;
/// Building a frame's tables takes so many units.
const TABLES_WORK: usize = 300;

/// An archive of no more than this unpacks as quickly as a dictionary does. So its contents share a group
/// whenever that saves [`LEAST_GAIN`] bytes, whatever the time.
const SMALL_BYTES: usize = 32 << 10;
const LEAST_GAIN: usize = 8;

/// Trials only compare sizes, so a quick level will do.
const TRIAL_LEVEL: u8 = 3;

/// What a content compresses to alone, and together with the one before it.
#[derive(Clone, Copy)]
struct Trial {
    alone: usize,
    paired: usize,
}

/// The ranges of `contents` that form groups.
pub(super) fn cut(contents: &[Piece], dictionary: &[u8], pool: &Pool) -> Result<Vec<Range<usize>>> {
    let how = Compression::new(TRIAL_LEVEL, dictionary)?;
    // `None` for a content that must stay alone: a large one, or one that is compressed already.
    let trials = pool.map(contents.len(), |packer, number| {
        let pair = &contents[number.saturating_sub(1)..=number];
        if contents[number].len() > MOST_BYTES / 2 || is_compressed_blob(&contents[number].read()?)
        {
            return Ok(None);
        }
        let mut len = |members| pack(members, &how, packer).map(|(stored, _)| stored.len());
        let alone = len(&contents[number..=number])?;
        let paired = if pair[0].len() > MOST_BYTES / 2 {
            usize::MAX
        } else {
            len(pair)?
        };
        Ok(Some(Trial { alone, paired }))
    })?;
    let (mut groups, mut plain, mut stored) = (Vec::<Range<usize>>::new(), 0, 0);
    let is_small = contents.iter().map(Piece::len).sum::<usize>() <= SMALL_BYTES;
    for (number, (content, trial)) in contents.iter().zip(&trials).enumerate() {
        if let (Some(group), Some(trial)) = (groups.last_mut(), trial)
            && let Some(before) = trials[number - 1]
        {
            // What the content adds to its neighbour stands for what it would add to the whole group.
            let added = trial.paired.saturating_sub(before.alone);
            (plain, stored) = (plain + content.len(), stored + added);
            let members = group.len() + 1;
            let work = TABLES_WORK + stored + plain / COPIED_PER_READ;
            let pays = match is_small {
                true => added + LEAST_GAIN <= trial.alone,
                // It must save an eighth, and keep a lookup within twice the time of an average member.
                false => 8 * added <= 7 * trial.alone && work <= 2 * plain / members,
            };
            if pays && plain <= MOST_BYTES && members <= MOST_MEMBERS {
                group.end += 1;
                continue;
            }
        }
        groups.push(number..number + 1);
        (plain, stored) = (content.len(), trial.map_or(0, |trial| trial.alone));
    }
    Ok(groups)
}

/// A group's stored bytes, and its plain length.
pub(super) fn pack(
    members: &[Piece],
    how: &Compression,
    packer: &mut ContentWriter,
) -> Result<(Vec<u8>, usize)> {
    let members: Vec<_> = members.iter().map(Piece::read).collect::<Result<_>>()?;
    let (plain, stays_plain) = (group::write(&members), is_compressed_blob(&members[0]));
    drop(members);
    let len = plain.len();
    Ok((
        if stays_plain {
            plain
        } else {
            packer.pack(&plain, how, 0)?
        },
        len,
    ))
}
