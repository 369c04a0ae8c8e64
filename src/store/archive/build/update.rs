//! Building an archive so that it differs little from an earlier one.
//!
//! Invariant: an update holds nothing that today's entries do not. A group is copied only if all its
//! members are still wanted, and the rest of the dictionary is overwritten with zeros.

use alloc::vec::Vec;
use core::hash::BuildHasher;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::dictionary::{GUARD, LEAST_STRETCH_BYTES, Plan};
use super::earlier::{Earlier, Group};
use super::pool::Pool;
use super::spool::{Packed, Piece};
use super::writer::{Built, Writer};
use crate::error::Result;
use crate::store::archive::content::{self, ContentReader};
use crate::store::archive::group;
use crate::store::output::Contents;

/// An update may be larger than a fresh build by one part in so many.
const SLACK_PARTS: u64 = 16;

/// An update that replaces less than one part in so many of the earlier file is a small one.
const SMALL_PARTS: u64 = 64;

/// The update, or a fresh build if that is clearly smaller.
pub(super) fn write(mut writer: Writer<'_>, earlier: &Earlier) -> Result<Built> {
    let (builder, pool, records) = (writer.builder, writer.pool, writer.records);
    let contents = writer.contents(&writer.unplaced(), earlier.has_stable_ids)?;
    let dictionary = still_held(&earlier.dictionary, &contents, pool)?;
    let is_same = dictionary == earlier.dictionary;
    let mut check = (!is_same)
        .then(|| decodes_alike(&earlier.dictionary, &dictionary))
        .transpose()?;
    let mut copied_len = 0;
    for group in &earlier.groups {
        let mut group = group.as_ref().filter(|group| writer.wants_all_of(group));
        if let (Some(Group { packed, .. }), Some(check)) = (group, &mut check)
            && !check(packed)?
        {
            group = None;
        }
        copied_len += group.map_or(0, |group| group.packed.stored.len() as u64);
        writer.copy_group(group);
    }
    let fresh = || Writer::new(builder, pool, records).write_fresh();
    if copied_len == 0 {
        return fresh();
    }
    let arranged = writer.arrange(Some(earlier.has_stable_ids))?;
    let plan = Plan::reuse(dictionary, &arranged.contents, pool)?;
    writer.add_groups(&arranged, &plan)?;
    let update = writer.finish(&plan.bytes, is_same.then_some(&earlier.packed_dictionary))?;

    // Weighing takes a whole build, so a small update skips it, unless it takes the file's length
    // past a mark. Small updates in a row cannot grow the file without passing one.
    let replaced_len = earlier.groups_len - copied_len;
    if replaced_len * SMALL_PARTS < earlier.file_len
        && mark(update.size()) == mark(earlier.file_len)
    {
        return Ok(update);
    }
    let fresh = fresh()?;
    Ok(
        match update.size() <= fresh.size() + fresh.size() / SLACK_PARTS {
            true => update,
            false => fresh,
        },
    )
}

/// `len` rounded down to its six highest bits, so marks are at most a 32nd apart: 1,024, 1,056, 1,088.
fn mark(len: u64) -> u64 {
    let dropped = len.ilog2().saturating_sub(5);
    len >> dropped << dropped
}

/// `dictionary` with a zero for each byte that is in no run which one of `contents` has too. Every byte
/// keeps its place, since the frames of copied groups name places.
fn still_held(dictionary: &[u8], contents: &[Piece], pool: &Pool) -> Result<Vec<u8>> {
    let run_at = |&start: &u32| &dictionary[start as usize..][..LEAST_STRETCH_BYTES];
    let (hasher, mut first_starts) = (DefaultHashBuilder::default(), HashTable::new());
    // For each run of the dictionary, where the first equal one starts.
    let firsts: Vec<u32> = (dictionary.windows(LEAST_STRETCH_BYTES).zip(0..))
        .map(|(run, start)| {
            let rehash = |other: &u32| hasher.hash_one(run_at(other));
            let entry =
                first_starts.entry(hasher.hash_one(run), |other| run_at(other) == run, rehash);
            *entry.or_insert(start).get()
        })
        .collect();
    let is_held: Vec<AtomicBool> = firsts.iter().map(|_| false.into()).collect();
    let count = if firsts.is_empty() { 0 } else { contents.len() };
    pool.for_each(count, &|_, number| {
        // A base starts with the directory that its content would have alone.
        let alone = group::write(&[contents[number].read()?]);
        // A run mostly follows the last that was found, and then needs no search.
        let mut next = 0;
        for run in alone.windows(LEAST_STRETCH_BYTES) {
            let is_equal = |start: &u32| run_at(start) == run;
            let follows =
                Some(&next).filter(|next| (**next as usize) < firsts.len() && is_equal(next));
            if let Some(&start) =
                follows.or_else(|| first_starts.find(hasher.hash_one(run), is_equal))
            {
                let flag = &is_held[firsts[start as usize] as usize];
                // Threads share these, and only a store takes a cache line from the others.
                if !flag.load(Relaxed) {
                    flag.store(true, Relaxed);
                }
                next = start + 1;
            }
        }
        Ok(())
    })?;
    let mut held = alloc::vec![0; dictionary.len()];
    for (start, &first) in firsts.iter().enumerate() {
        if is_held[first as usize].load(Relaxed) {
            held[start..][..LEAST_STRETCH_BYTES].copy_from_slice(run_at(&first));
        }
    }
    held.iter_mut().take(1).for_each(|guard| *guard = GUARD);
    Ok(held)
}

/// A test of whether a group gives the same bytes with the `new` dictionary as with the `old`.
fn decodes_alike(old: &[u8], new: &[u8]) -> Result<impl FnMut(&Packed) -> Result<bool> + use<>> {
    let (old, new) = (content::prepare(old)?, content::prepare(new)?);
    let (mut before, mut after) = (ContentReader::default(), ContentReader::default());
    Ok(move |group: &Packed| {
        let (stored, len) = (group.stored.read()?, group.len as usize);
        let plain = before.unpack(&stored, len, old.as_ref())?;
        Ok(after
            .unpack(&stored, len, new.as_ref())
            .is_ok_and(|now| now == plain))
    })
}
