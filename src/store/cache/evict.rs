//! Counting the disk that a cache takes, and freeing some.
//!
//! Invariant: a put does work in proportion to its own size, not the cache's. It lists a few
//! shards, and evicts the least recently used entries of that sample. An entry that will not go is
//! passed over, and the next oldest goes instead.

use alloc::vec::Vec;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::layout::{self, BLOCK, Folder, Listed, Listing, Naming, SHARDS, Shard};
use super::ledger::{Ledger, Slot};
use super::recency;
use crate::error::{Error, Result};
use crate::store::Key;
use crate::store::file::{IoContext, if_present};

/// Shards are listed until the sample is this large, so that its oldest entries are old.
const SAMPLE_ENTRIES: usize = 256;

/// One round evicts at most one in this many of its sample.
const SAMPLE_PER_VICTIM: usize = 8;

/// A round frees this much more than it must, or this fraction of a small limit, so that few puts
/// pay for a listing. More would stall a put where deleting is slow.
const SLACK_BYTES: u64 = 128 << 10;
const SLACK_PER_LIMIT: u64 = 32;

/// The cache's own two folders, the ledger and the stored limit.
pub(super) const FIXED_BYTES: u64 = 4 * BLOCK;

/// A temporary file untouched for this long has lost its writer. Were the writer only slow, it
/// would lose one put.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// What a round of eviction came to.
#[derive(Default)]
pub(super) struct Evicted {
    /// The entries and disk bytes that are gone, whoever deleted them.
    pub(super) entries: usize,
    bytes: u64,
    /// Whether that is all that was to go.
    pub(super) is_enough: bool,
    /// Why an entry that was due to go is still there.
    pub(super) fault: Option<Error>,
}

/// Changes the cache's files and keeps the ledger in step.
pub(super) struct Keeper<'a> {
    layout: &'a Folder,
    ledger: Ledger,
}

impl<'a> Keeper<'a> {
    /// Makes the cache's folders if they are missing, as they may be at any time.
    pub(super) fn open(layout: &'a Folder) -> Result<Self> {
        let path = layout.ledger(Naming::Usual);
        let ledger = match Ledger::open(&path) {
            Ok(ledger) => ledger,
            Err(_) => {
                fs::create_dir_all(layout.root()).cannot("create", layout.root())?;
                Ledger::open_or_replace(layout).cannot("write", &path)?
            }
        };
        Ok(Self { layout, ledger })
    }

    pub(super) fn record(
        &mut self,
        edit: impl FnOnce(&mut Ledger) -> io::Result<()>,
    ) -> Result<()> {
        let path = || self.layout.ledger(Naming::Usual);
        edit(&mut self.ledger).or_else(|cause| Err(cause).cannot("write", &path()))
    }

    /// Notes that files of `added` disk bytes took the place of `removed` in `shard`.
    pub(super) fn count(&mut self, shard: Shard, added: u64, removed: u64) -> Result<()> {
        if self.ledger.get(Slot::Shard(shard)) == 0 {
            // The shard's folder is new, or its total was lost.
            return self.recount(shard).map(drop);
        }
        self.record(|ledger| ledger.adjust(Slot::Shard(shard), added, removed))
    }

    /// Evicts until `needed` more bytes fit under `limit`, starting at `shard`. A cache that is far
    /// over its limit shrinks a little with each put.
    pub(super) fn make_room(&mut self, needed: u64, limit: u64, mut shard: Shard) -> Result<()> {
        let (mut freed, mut listed_shards) = (0, 0);
        while self.total()?.saturating_add(needed) > limit && freed < 2 * needed {
            let before = self.total()?;
            let mut sample = Vec::new();
            for _ in 0..SHARDS {
                sample.append(&mut self.recount(shard)?.entries);
                shard = shard.wrapping_add(1);
                listed_shards += 1;
                if sample.len() >= SAMPLE_ENTRIES {
                    break;
                }
            }
            let total = self.total()?;
            let sampled: u64 = sample.iter().map(|entry| entry.disk_bytes).sum();
            // Files were deleted behind the ledger's back, so the other shards may be wrong too.
            let overstated = before.saturating_sub(total) > sampled / 8 && listed_shards < SHARDS;
            if overstated || total.saturating_add(needed) <= limit {
                continue;
            }
            let most = sample.len().div_ceil(SAMPLE_PER_VICTIM);
            let excess = (total.saturating_add(needed) - limit).min(2 * needed - freed);
            let slack = SLACK_BYTES.min(limit / SLACK_PER_LIMIT);
            let evicted = self.evict_oldest(sample, most, excess + slack);
            if evicted.entries == 0 && listed_shards >= SHARDS {
                break;
            }
            freed += evicted.bytes;
        }
        Ok(())
    }

    /// Evicts in exact order until the cache takes at most `limit`.
    pub(super) fn trim(&mut self, limit: u64) -> Result<Evicted> {
        sweep_temporaries(self.layout);
        let all = self.recount_all()?;
        // Empty files take no blocks, and clearing must take them too.
        let excess = if limit == 0 {
            u64::MAX
        } else {
            let spare = layout::disk_bytes_at(&self.layout.temporaries(Naming::Spare));
            (self.total()? + spare).saturating_sub(limit)
        };
        let mut evicted = self.evict_oldest(all.entries, usize::MAX, excess);
        evicted.fault = evicted.fault.or(all.faults.into_iter().next());
        Ok(evicted)
    }

    /// Deletes an entry's file, and its shard's folder if that leaves it empty. Gives the disk
    /// bytes freed, or `None` if there was no such entry.
    pub(super) fn delete(&mut self, key: &Key, place: Naming) -> Result<Option<u64>> {
        let (path, shard) = (self.layout.entry(key, place), layout::shard_of(key));
        let found = fs::symlink_metadata(&path).ok();
        let Some(found) = found.filter(|found| !found.is_dir()) else {
            return Ok(None);
        };
        let deleted = if_present(fs::remove_file(&path)).cannot("delete", &path)?;
        if deleted.is_none() {
            return Ok(None);
        }
        let mut freed = layout::disk_bytes(&found);
        let folder = self.layout.shard(shard, place);
        let folder_bytes = layout::disk_bytes_at(&folder);
        if fs::remove_dir(folder).is_ok() {
            freed += folder_bytes;
        }
        self.record(|ledger| ledger.adjust(Slot::Shard(shard), 0, freed))?;
        Ok(Some(freed))
    }

    fn evict_oldest(&mut self, mut entries: Vec<Listed>, most: usize, excess: u64) -> Evicted {
        let now = SystemTime::now();
        crate::sort::by_number(&mut entries, |entry| recency::rank(entry.last_use, now));
        let mut evicted = Evicted::default();
        for entry in entries {
            if evicted.entries == most || evicted.bytes >= excess {
                break;
            }
            match self.delete(&entry.key, entry.place) {
                Ok(freed) => {
                    evicted.bytes += freed.unwrap_or(entry.disk_bytes);
                    evicted.entries += 1;
                }
                Err(fault) => evicted.fault = Some(fault),
            }
        }
        evicted.is_enough = evicted.bytes >= excess;
        evicted
    }

    /// The disk bytes that the cache takes, by the ledger.
    pub(super) fn total(&mut self) -> Result<u64> {
        if let Some(total) = self.ledger.total() {
            return Ok(total.saturating_add(FIXED_BYTES));
        }
        self.recount_all()?;
        Ok(self.ledger.total().unwrap_or(0).saturating_add(FIXED_BYTES))
    }

    pub(super) fn recount_all(&mut self) -> Result<Listing> {
        let mut all = Listing::default();
        for shard in 0..=Shard::MAX {
            let mut listing = self.recount(shard)?;
            all.entries.append(&mut listing.entries);
            all.faults.append(&mut listing.faults);
            all.disk_bytes += listing.disk_bytes;
        }
        self.record(recency::begin_generation)?;
        Ok(all)
    }

    /// Lists a shard, and corrects its total.
    fn recount(&mut self, shard: Shard) -> Result<Listing> {
        let listing = self.layout.list_shard(shard);
        self.record(|ledger| ledger.set(Slot::Shard(shard), listing.disk_bytes))?;
        Ok(listing)
    }
}

/// Deletes the temporary files of dead writers.
pub(super) fn sweep_temporaries(layout: &Folder) {
    let now = SystemTime::now();
    let abandoned = |(path, metadata)| -> Option<PathBuf> {
        let age = now.duration_since(layout::modified(&metadata));
        (age.unwrap_or_else(|ahead| ahead.duration()) > ABANDONED_AFTER).then_some(path)
    };
    for path in layout.list_temporaries().into_iter().filter_map(abandoned) {
        // One that will not go, such as another user's, must not fail a put.
        let _ = fs::remove_file(path);
    }
}
