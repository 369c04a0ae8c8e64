//! When an entry was last used, and when a hit is worth recording.
//!
//! An entry's modification time stands for its last use. Setting it dirties the inode, and
//! eviction needs the order only roughly. So time is cut into generations, each lasting
//! until a sixteenth of the limit has been written, and an entry is stamped once in each.

use std::fs::Metadata;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{SystemTime, UNIX_EPOCH};

use super::layout::{self, Folder};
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

/// Some file systems round times up by this much.
const ROUNDING: u64 = 2_000_000_000;

/// An entry's modification time, unless that was ahead of the clock when it was set.
///
/// A restore at 10:00 may date an entry 12:00. From noon on that looks sound, and newer than all
/// that was put since 10:00. But the inode's change time, which no program can set, still says 10:00.
pub(super) fn last_use(metadata: &Metadata) -> SystemTime {
    let modified = layout::modified(metadata);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        use std::time::Duration;

        /// The kernel's own stamps lag the clock by less than this.
        const TICK: u64 = 20_000_000;

        let seconds = u64::try_from(metadata.ctime()).unwrap_or(0);
        let changed = UNIX_EPOCH + Duration::new(seconds, metadata.ctime_nsec() as u32);
        match nanos(modified).saturating_sub(nanos(changed)) {
            0..TICK => {}
            TICK..DAY => return changed,
            // No time zone explains that, so nothing is known of its use.
            DAY.. => return UNIX_EPOCH,
        }
    }
    modified
}

/// Orders entries for eviction, lowest first. A stamp in the future comes from a clock that was set
/// back since, and would otherwise outlast every new entry.
pub(super) fn rank(last_use: SystemTime, now: SystemTime) -> u64 {
    let stamp = nanos(last_use);
    if stamp.saturating_sub(nanos(now)) > ROUNDING {
        0
    } else {
        stamp
    }
}

#[derive(Debug, Default)]
pub(super) struct Recency {
    generation_bytes: AtomicU64,
    exact_hits: AtomicU64,
    /// The ledger's generation start, and when it was read.
    start: AtomicU64,
    read_at: AtomicU64,
}

impl Recency {
    pub(super) fn set_limit(&self, limit: u64) {
        let bytes = limit / GENERATIONS_PER_LIMIT;
        self.generation_bytes.store(bytes, Relaxed);
    }

    /// Whether a hit on an entry that was stamped at `last_use` should stamp it again.
    pub(super) fn is_due(&self, layout: &Folder, last_use: SystemTime, now: SystemTime) -> bool {
        if self.exact_hits.load(Relaxed) < EXACT_HITS {
            self.exact_hits.fetch_add(1, Relaxed);
            return true;
        }
        let (stamp, now) = (rank(last_use, now), nanos(now));
        // Small files are not written faster than a byte a nanosecond, so a generation lasts at
        // least as many nanoseconds as it has bytes.
        if now.abs_diff(self.read_at.load(Relaxed)) > self.generation_bytes.load(Relaxed) {
            let ledger = Ledger::open_to_read(layout);
            let start = ledger.map_or(0, |mut ledger| ledger.get(Slot::GenerationStart));
            self.start.store(start, Relaxed);
            self.read_at.store(now, Relaxed);
        }
        stamp < self.start.load(Relaxed).max(now.saturating_sub(DAY))
    }

    /// Counts `bytes` towards the end of this generation.
    pub(super) fn count_write(&self, ledger: &mut Ledger, bytes: u64) -> io::Result<()> {
        let written = ledger.get(Slot::GenerationBytes).saturating_add(bytes);
        if written < self.generation_bytes.load(Relaxed) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    /// No test can date an inode ahead, as a wrong clock does.
    #[test]
    fn a_stamp_from_before_the_clock_was_set_back_goes_first() {
        let now = SystemTime::now();
        for seconds in [5, 7200, 1_000_000] {
            let step = Duration::from_secs(seconds);
            assert!(rank(now + step, now) < rank(now - step, now));
        }
    }
}
