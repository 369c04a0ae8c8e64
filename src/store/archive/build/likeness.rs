//! Puts contents in an order in which each is much like the one before.
//!
//! Two contents are alike if they share many short runs of bytes. A [`Sketch`] estimates that share:
//! the runs are hashed into bins, and each bin keeps its least hash. Two sketches then agree in about
//! the share of their bins that the contents have in common.

use alloc::vec::Vec;

use super::pool::Pool;
use super::spool::Piece;
use crate::error::Result;

/// Only the start of a larger content is looked at.
pub(super) const SAMPLED_BYTES: usize = 128 << 10;

/// Each content is compared with at most so many others, which keeps the time linear.
const CANDIDATES: usize = 4096;

/// A byte of each bin's least hash, or `EMPTY`.
type Sketch = [u8; 256];
const EMPTY: u8 = u8::MAX;

const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A hash of each run of `len` bytes, which is at most eight. Its high bits are the best.
pub(super) fn runs(bytes: &[u8], len: u32) -> impl Iterator<Item = u64> {
    let words = bytes.windows(8).flat_map(<[u8]>::first_chunk);
    words.map(move |&word| {
        let hash = (u64::from_le_bytes(word) << (64 - 8 * len)).wrapping_mul(MIXER);
        (hash ^ hash >> 32).wrapping_mul(MIXER)
    })
}

/// The hashes of those runs of 32 bytes whose hash starts with `sparsity` zero bits. So equal runs are
/// sampled alike, wherever they stand.
pub(super) fn sampled_long_runs(bytes: &[u8], sparsity: u32) -> impl Iterator<Item = u64> {
    let mut window = 0u64;
    let hashes = bytes.iter().map(move |&byte| {
        // Each step shifts by two bits, so after 32 steps a byte has left the 64.
        window = (window << 2).wrapping_add(u64::from(byte).wrapping_mul(MIXER));
        (window ^ MIXER).wrapping_mul(MIXER)
    });
    hashes
        .skip(31)
        .filter(move |hash| *hash <= u64::MAX >> sparsity)
}

fn sketch(bytes: &[u8]) -> Sketch {
    let mut least = [u32::MAX; _];
    for hash in runs(bytes, 6) {
        let bin = &mut least[(hash >> 56) as usize];
        *bin = (*bin).min((hash >> 24) as u32);
    }
    least.map(|hash| hash as u8)
}

fn likeness(one: &Sketch, other: &Sketch) -> u8 {
    let agree = |(&one, &other): (&u8, &u8)| u8::from((one == other) & (one != EMPTY));
    // One bin is left out, so that the sum fits a byte and many bins are added at once.
    one.iter().zip(other).skip(1).map(agree).sum()
}

/// The numbers of `contents`, each followed by the one that is most like it among those that are left.
pub(super) fn order(contents: &[Piece], pool: &Pool) -> Result<Vec<usize>> {
    let mut sketches = pool.map(contents.len(), |_, number| {
        Ok((
            sketch(&contents[number].cut_to(SAMPLED_BYTES).read()?),
            number,
        ))
    })?;
    // Near copies mostly agree in their first bins, so they become candidates at about the same time.
    crate::sort::by_key(&mut sketches, |&(sketch, _)| sketch);
    // A greedy walk: go on to the most similar candidate, and fill the window up again.
    let mut waiting = sketches.into_iter();
    let (mut candidates, mut order) = (Vec::new(), Vec::new());
    let mut next = waiting.next();
    while let Some((last, number)) = next {
        order.push(number);
        candidates.extend(waiting.by_ref().take(CANDIDATES - candidates.len()));
        let best = (0..candidates.len()).max_by_key(|&at| likeness(&candidates[at].0, &last));
        next = best.map(|at| candidates.swap_remove(at));
    }
    Ok(order)
}

/// About `bytes` of `contents`, as stretches of neighbours that are spread evenly over them.
pub(super) fn sample(contents: &[Piece], bytes: usize) -> Vec<Piece> {
    const STRETCHES: u64 = 16;
    let starts = contents.iter().map(|content| content.cut_to(SAMPLED_BYTES));
    let total: u64 = starts.clone().map(|start| start.len() as u64).sum();
    let (period, mut position) = (total.div_ceil(STRETCHES).max(1), 0);
    let is_sampled = |start: &Piece| {
        let within = position % period;
        position += start.len() as u64;
        within < bytes as u64 / STRETCHES
    };
    starts.filter(is_sampled).collect()
}
