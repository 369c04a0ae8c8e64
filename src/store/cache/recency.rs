//! When a hit is worth recording.
//!
//! An entry's modification time stands for its last use. Setting it dirties the inode, and
//! eviction needs the order only roughly. So time is cut into generations, each lasting
//! until a sixteenth of the limit has been written, and an entry is stamped once in each.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{SystemTime, UNIX_EPOCH};

use super::layout::Layout;
use super::ledger::{Ledger, Slot};

const GENERATIONS_PER_LIMIT: u64 = 16;

/// A handle's first hits are all stamped: a short run gets exact order for next to nothing.
const EXACT_HITS: u64 = 64;

/// A generation lasts at most this long, so a cache that is only read keeps its order too.
const DAY: u64 = 24 * 60 * 60 * 1_000_000_000;

/// Nanoseconds since 1970.
pub(super) fn nanos(time: SystemTime) -> u64 {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    u64::try_from(since.as_nanos()).unwrap_or(u64::MAX)
}

/// Orders entries for eviction, lowest first. A stamp far in the future comes from a wrong clock,
/// and would otherwise outlast every entry in use.
pub(super) fn rank(last_use: SystemTime, now: SystemTime) -> u64 {
    let stamp = nanos(last_use);
    if stamp.saturating_sub(nanos(now)) > DAY {
        0
    } else {
        stamp
    }
}

#[derive(Debug)]
pub(super) struct Recency {
    generation_bytes: u64,
    exact_hits: AtomicU64,
    /// The ledger's generation start, and when it was read.
    start: AtomicU64,
    read_at: AtomicU64,
}

impl Recency {
    pub(super) fn new(limit: u64) -> Self {
        Self {
            generation_bytes: limit / GENERATIONS_PER_LIMIT,
            exact_hits: AtomicU64::new(0),
            start: AtomicU64::new(0),
            read_at: AtomicU64::new(0),
        }
    }

    /// Whether a hit on an entry that was stamped at `last_use` should stamp it again.
    pub(super) fn is_due(&self, layout: &Layout, last_use: SystemTime, now: SystemTime) -> bool {
        if self.exact_hits.load(Relaxed) < EXACT_HITS {
            self.exact_hits.fetch_add(1, Relaxed);
            return true;
        }
        let (stamp, now) = (rank(last_use, now), nanos(now));
        // Small files are not written faster than a byte a nanosecond, so a generation lasts at
        // least as many nanoseconds as it has bytes.
        if now.abs_diff(self.read_at.load(Relaxed)) > self.generation_bytes {
            let ledger = Ledger::open_to_read(&layout.ledger());
            let start = ledger.map_or(0, |mut ledger| ledger.get(Slot::GenerationStart));
            self.start.store(start, Relaxed);
            self.read_at.store(now, Relaxed);
        }
        stamp < self.start.load(Relaxed).max(now.saturating_sub(DAY))
    }

    /// Counts `bytes` towards the end of this generation.
    pub(super) fn count_write(&self, ledger: &mut Ledger, bytes: u64) -> io::Result<()> {
        let written = ledger.get(Slot::GenerationBytes).saturating_add(bytes);
        if written < self.generation_bytes {
            return ledger.set(Slot::GenerationBytes, written);
        }
        begin_generation(ledger)
    }
}

/// Writes the ledger's last slots, which also gives a new ledger its full length.
pub(super) fn begin_generation(ledger: &mut Ledger) -> io::Result<()> {
    ledger.set(Slot::GenerationBytes, 0)?;
    ledger.set(Slot::GenerationStart, nanos(SystemTime::now()))
}
