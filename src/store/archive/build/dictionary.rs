//! Chooses the dictionary that an archive's groups share.
//!
//! It starts with the [bases](super::bases) of large variants, if there are any. Its *common part* follows,
//! for all other contents. Frames count places from the dictionary's end, so those are compressed as if
//! the common part were all of it.
//!
//! What only one group has is best left there. So the common part is made of the stretches whose runs of
//! bytes recur in the most groups, and once a stretch is taken, its runs count no more. On variants this
//! beats zstd's own trainer, which knows nothing of groups and takes shorter stretches.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::likeness::{runs, sample};
use super::pool::Pool;
use super::spool::Piece;
use super::{bases, grouping};
use crate::error::Result;
use crate::limits::{DICTIONARY_BYTES, GROUP_BYTES};
use crate::store::archive::content::{Compression, ContentWriter};
use crate::store::archive::group;

const SAMPLE_BYTES: usize = 8 << 20;
const STRETCH_BYTES: usize = 4 << 10;
/// An update keeps of a dictionary the runs of this length that its entries have. That is too long for
/// the text of a removed entry to be pieced together from others.
pub(super) const LEAST_STRETCH_BYTES: usize = 32;
const RUN_BYTES: u32 = 8;

/// The sizes tried for the common part. A larger one would slow an archive's first lookup.
const SIZES: [usize; 5] = [4 << 10, 16 << 10, 64 << 10, 256 << 10, MOST_COMMON_BYTES];
const MOST_COMMON_BYTES: usize = 1 << 20;
/// It leaves room for all but the largest of those.
const MOST_BASES_BYTES: usize = DICTIONARY_BYTES.max - MOST_COMMON_BYTES / 2;

/// Comes first, since zstd would take bytes that start with its magic for a dictionary with tables.
pub(super) const GUARD: u8 = 0;

/// Below this level, zstd's tables forget most of a long dictionary.
const LEAST_BASES_LEVEL: u8 = 13;
/// Above this level, its tables grow with a dictionary past [`LONG_BYTES`], up to 80 MB for each thread.
const MOST_LONG_LEVEL: u8 = 16;
const LONG_BYTES: usize = 2 << 20;

/// Dictionaries are compared at no higher a level than this.
const TRIAL_LEVEL: u8 = 9;

/// A dictionary, and how the contents that it was made for use it.
pub(super) struct Plan {
    pub(super) bytes: Vec<u8>,
    common_start: usize,
    /// For each content.
    pub(super) uses_bases: Vec<bool>,
}

impl Plan {
    pub(super) fn none(contents: &[Piece]) -> Self {
        Self {
            bytes: Vec::new(),
            common_start: 0,
            uses_bases: alloc::vec![false; contents.len()],
        }
    }

    /// `contents` are in order of likeness.
    pub(super) fn choose(contents: &[Piece], level: u8, pool: &Pool) -> Result<Self> {
        let mut bytes = guarded(bases::choose(contents, MOST_BASES_BYTES)?);
        let uses_bases = bases::users(&bytes, contents, pool)?;
        let others = contents.iter().zip(&uses_bases).filter(|(_, uses)| !**uses);
        let others = Vec::from_iter(others.map(|(content, _)| content.clone()));
        // Stretches that make up little of any content are left to the common part.
        if others.len() == contents.len() {
            bytes.clear();
        }
        let common_start = bytes.len();
        bytes.extend(common_part(
            &others,
            DICTIONARY_BYTES.max - common_start,
            level,
            pool,
        )?);
        Ok(Self {
            bytes,
            common_start,
            uses_bases,
        })
    }

    /// For an earlier archive's dictionary. The file does not say where its bases end, so any byte may be
    /// of one, and the common part is taken to be as long as one can be.
    pub(super) fn reuse(bytes: Vec<u8>, contents: &[Piece], pool: &Pool) -> Result<Self> {
        Ok(Self {
            uses_bases: bases::users(&bytes, contents, pool)?,
            common_start: start_of_last(MOST_COMMON_BYTES + size_of_val(&GUARD), &bytes),
            bytes,
        })
    }

    /// With a common part as long as the longest group of several members, which then needs no padding.
    /// It takes in the bases' end, and then zeros. `None` if that would change nothing, or there is no
    /// dictionary.
    pub(super) fn lengthened(self) -> Option<Self> {
        let shortest_used = match self.uses_bases.contains(&false) {
            true => self.common().len(),
            false => self.bytes.len(),
        };
        if self.bytes.is_empty() || shortest_used >= GROUP_BYTES.max {
            return None;
        }
        let bytes = after_zeros(&self.bytes, self.bytes.len().max(GROUP_BYTES.max));
        Some(Self {
            common_start: start_of_last(GROUP_BYTES.max, &bytes),
            bytes,
            uses_bases: self.uses_bases,
        })
    }

    pub(super) fn common(&self) -> &[u8] {
        &self.bytes[self.common_start..]
    }

    /// How to compress a group in an archive of `level`.
    pub(super) fn compression(&self, uses_bases: bool, level: u8) -> Result<Compression> {
        match (uses_bases, level.max(LEAST_BASES_LEVEL)) {
            (false, _) => Compression::new(level, self.common()),
            (true, level) if self.bytes.len() <= LONG_BYTES => Compression::new(level, &self.bytes),
            (true, level) => Compression::new(level.min(MOST_LONG_LEVEL), &self.bytes),
        }
    }
}

/// `dictionary` in `len` bytes. Zeros before it change no place that a frame names.
pub(super) fn after_zeros(dictionary: &[u8], len: usize) -> Vec<u8> {
    [&alloc::vec![0; len - dictionary.len()], dictionary].concat()
}

/// Where the last `len` bytes of `dictionary` start, or one later if they would need a [`GUARD`].
fn start_of_last(len: usize, dictionary: &[u8]) -> usize {
    let start = dictionary.len().saturating_sub(len);
    let magic = zstd_safe::MAGIC_DICTIONARY.to_le_bytes();
    start + usize::from(dictionary[start..].starts_with(&magic))
}

fn guarded(mut bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.is_empty() {
        bytes.insert(0, GUARD);
    }
    bytes
}

/// Cuts `bytes` into stretches of nearly one length.
pub(super) fn stretches(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.chunks(bytes.len().div_ceil(bytes.len().div_ceil(STRETCH_BYTES)))
}

/// The one that should give the smallest file, itself included. It may be empty.
fn common_part(contents: &[Piece], room: usize, level: u8, pool: &Pool) -> Result<Vec<u8>> {
    let (sample, level) = (sample(contents, SAMPLE_BYTES), level.min(TRIAL_LEVEL));
    let total = |pieces: &[Piece]| pieces.iter().map(|piece| piece.len() as u128).sum::<u128>();
    // An estimate of the file's size: the sample's groups, scaled up to all contents, plus the dictionary.
    // Both terms are multiplied by the sample's size, to avoid a division.
    let cost = |dictionary: &[u8]| -> Result<u128> {
        let groups = grouping::cut(&sample, dictionary, pool)?;
        let how = Compression::new(level, dictionary)?;
        let lens = pool.map(groups.len(), |packer, number| {
            Ok(
                grouping::pack(&sample[groups[number].clone()], &how, packer)?
                    .0
                    .len() as u128,
            )
        })?;
        let own = ContentWriter::default().pack(dictionary, &Compression::new(level, &[])?, 0)?;
        Ok(lens.iter().sum::<u128>() * total(contents) + own.len() as u128 * total(&sample))
    };
    let members: Vec<_> = sample.iter().map(Piece::read).collect::<Result<_>>()?;
    let bodies: Vec<_> = members.iter().map(|member| group::body(member)).collect();
    let groups = grouping::cut(&sample, &[], pool)?.into_iter();
    let ranked = rank(&groups.map(|group| &bodies[group]).collect::<Vec<_>>());
    let mut candidates: Vec<_> = SIZES
        .into_iter()
        .map(|size| assemble(&ranked, size))
        .filter(|candidate| candidate.len() <= room)
        .collect();
    candidates.insert(0, Vec::new());
    candidates.dedup();
    let costs: Vec<u128> = candidates
        .iter()
        .map(|candidate| cost(candidate))
        .collect::<Result<_>>()?;
    // Higher levels make more of a large dictionary than the trial does, so near ties go to that.
    let least = costs.iter().min().map_or(0, |least| least + least / 32);
    let best = candidates
        .into_iter()
        .zip(costs)
        .rfind(|&(_, cost)| cost <= least);
    Ok(best.map(|(dictionary, _)| dictionary).unwrap_or_default())
}

/// The stretches that are worth anything, the best first, each with its place among all of them.
fn rank<'a>(groups: &[&[&'a [u8]]]) -> Vec<(usize, &'a [u8])> {
    let bodies = groups.iter().copied().flatten();
    let total: usize = bodies.clone().map(|body| body.len()).sum();
    let bits = (4 * total + 1024).ilog2().min(22);
    let slots = |bytes| runs(bytes, RUN_BYTES).map(|hash| (hash >> (64 - bits)) as usize);
    // By a run's hash: how many groups have it besides the first, and the last group that had it. Groups
    // count from 1, so 0 is none.
    let (mut repeats, mut last) = (alloc::vec![0u16; 1 << bits], alloc::vec![0u32; 1 << bits]);
    for (group, number) in groups.iter().zip(1..) {
        for slot in group.iter().flat_map(|body| slots(body)) {
            let before = core::mem::replace(&mut last[slot], number);
            repeats[slot] = repeats[slot].saturating_add((before != 0 && before != number).into());
        }
    }
    let stretches: Vec<&[u8]> = bodies
        .filter(|body| body.len() >= LEAST_STRETCH_BYTES)
        .flat_map(|body| stretches(body))
        .collect();
    // The mean number of repeats of a stretch's runs, in 256ths.
    let worth = |place: usize, repeats: &[u16]| {
        let sum: u64 = slots(stretches[place])
            .map(|slot| u64::from(repeats[slot]))
            .sum();
        256 * sum / stretches[place].len() as u64
    };
    // Taking a stretch lowers the worth of others, and never raises it. So only the top of the heap needs
    // rating again: if it is still worth as much, it is the best.
    let mut heap: BinaryHeap<_> = (0..stretches.len())
        .map(|place| (worth(place, &repeats), place))
        .collect();
    let (mut ranked, mut len) = (Vec::new(), 0);
    while let Some((was, place)) = heap
        .pop()
        .filter(|&(was, _)| was > 0 && len < MOST_COMMON_BYTES)
    {
        match worth(place, &repeats) {
            now if now < was => heap.push((now, place)),
            _ => {
                slots(stretches[place]).for_each(|slot| repeats[slot] = 0);
                ranked.push((place, stretches[place]));
                len += stretches[place].len();
            }
        }
    }
    ranked
}

/// The best stretches that fit `size`. They keep their order, in which they compress best.
fn assemble(ranked: &[(usize, &[u8])], size: usize) -> Vec<u8> {
    let mut len = 0;
    let fits = |(_, stretch): &&(usize, &[u8])| {
        len += stretch.len();
        len <= size
    };
    let mut taken: Vec<_> = ranked.iter().take_while(fits).collect();
    crate::sort::by_number(&mut taken, |(place, _)| *place as u64);
    let bytes = taken.into_iter().flat_map(|(_, stretch)| *stretch);
    guarded(bytes.copied().collect())
}
