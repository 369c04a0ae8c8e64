//! The part of the dictionary that large variants are compressed against.
//!
//! Few large contents fit a group, so each group would repeat what they share. Instead the dictionary
//! takes the first of a family nearly whole, as its *base*, and from the others what is new and recurs.
//! A variant is then a few long matches, which unpack at the speed of a copy.

use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::{HashMap, HashSet};

use super::dictionary::stretches;
use super::likeness::sampled_long_runs;
use super::pool::Pool;
use super::spool::{Piece, Spool};
use crate::blob::envelope::{HEADER_BYTES, is_compressed_blob};
use crate::error::Result;
use crate::store::archive::group;

/// A group holds so many smaller contents that it repeats little.
const LARGE_BYTES: usize = 16 << 10;

/// One run in 2 to this power is looked at.
const LEAST_SPARSITY: u32 = 6;
/// Past so many distinct runs, fewer are looked at, which bounds the memory.
const MOST_RUNS: usize = 3 << 18;

/// The worth of a stretch that one other content has whole.
const ONE_REPEAT: u64 = 256;
const LEAST_WORTH: u64 = ONE_REPEAT / 2;

/// A content uses the bases if they have one in so many of its runs.
const USED_PARTS: usize = 4;

fn is_large(content: &Piece) -> Result<bool> {
    Ok(content.len() >= LARGE_BYTES && !is_compressed_blob(&content.cut_to(HEADER_BYTES).read()?))
}

/// The bases of `contents`, in at most `room` bytes. Stretches keep their order, so that one match
/// can span many.
pub(super) fn choose(contents: &[Piece], room: usize) -> Result<Vec<u8>> {
    let mut large = Vec::new();
    for content in contents {
        large.extend(is_large(content)?.then_some(content));
    }
    let (mut repeats, mut taken) = (Repeats::count(&large)?, Vec::new());
    let spool = Spool::default();
    for content in large {
        // As a group of its own, so that the groups of its variants find their directories there too.
        let bytes = group::write(&[content.read()?]);
        let (mut worth, mut taken_runs) = (0, Vec::new());
        for stretch in stretches(&bytes) {
            let runs = Vec::from_iter(sampled_long_runs(stretch, repeats.sparsity));
            // A stretch with no sampled run, as in a table of equal rows, goes with the one before.
            worth = repeats.worth(&runs).unwrap_or(worth);
            if worth >= LEAST_WORTH {
                taken.push((spool.keep(stretch)?, worth));
                taken_runs.extend(runs);
            }
        }
        // Only now, so that a base keeps what it repeats of itself: readers let a frame expand freely
        // only by the dictionary's length.
        taken_runs.iter().for_each(|run| repeats.forget(run));
    }
    best_that_fit(&taken, room)
}

fn best_that_fit(stretches: &[(Piece, u64)], room: usize) -> Result<Vec<u8>> {
    let mut places = Vec::from_iter(0..stretches.len());
    crate::sort::by_key(&mut places, |&place| Reverse(stretches[place].1));
    let mut len = 0;
    places.retain(|&place| {
        len += stretches[place].0.len();
        len <= room
    });
    crate::sort::by_number(&mut places, |&place| place as u64);
    let mut bases = Vec::new();
    for place in places {
        bases.extend(stretches[place].0.read()?);
    }
    Ok(bases)
}

/// For each of `contents`, whether it is large and has much of its bytes in `bases`.
pub(super) fn users(bases: &[u8], contents: &[Piece], pool: &Pool) -> Result<Vec<bool>> {
    let known = HashSet::<_>::from_iter(sampled_long_runs(bases, LEAST_SPARSITY));
    pool.map(contents.len(), |_, number| {
        if known.is_empty() || !is_large(&contents[number])? {
            return Ok(false);
        }
        let (mut all, mut found) = (0, 0);
        for run in sampled_long_runs(&contents[number].read()?, LEAST_SPARSITY) {
            all += 1;
            found += usize::from(known.contains(&run));
        }
        Ok(USED_PARTS * found > all)
    })
}

/// How many contents have each sampled run.
struct Repeats {
    sparsity: u32,
    by_run: HashMap<u64, Holders>,
}

struct Holders {
    besides_first: u32,
    last: u32,
}

impl Repeats {
    fn count(contents: &[&Piece]) -> Result<Self> {
        let (mut sparsity, mut by_run) = (LEAST_SPARSITY, HashMap::new());
        for (content, number) in contents.iter().zip(0..) {
            for run in sampled_long_runs(&content.read()?, sparsity) {
                // The sparsity may have risen since this content began.
                if run.leading_zeros() < sparsity {
                    continue;
                }
                let holders = by_run.entry(run).or_insert(Holders {
                    besides_first: 0,
                    last: number,
                });
                holders.besides_first += u32::from(holders.last != number);
                holders.last = number;
                if by_run.len() > MOST_RUNS {
                    sparsity += 1;
                    by_run.retain(|run, _| run.leading_zeros() >= sparsity);
                }
            }
        }
        Ok(Self { sparsity, by_run })
    }

    /// The mean number of repeats of `runs`, unless there are none.
    fn worth(&self, runs: &[u64]) -> Option<u64> {
        let holders = runs.iter().filter_map(|run| self.by_run.get(run));
        let sum: u64 = holders.map(|holders| holders.besides_first as u64).sum();
        (ONE_REPEAT * sum).checked_div(runs.len() as u64)
    }

    fn forget(&mut self, run: &u64) {
        self.by_run.remove(run);
    }
}
