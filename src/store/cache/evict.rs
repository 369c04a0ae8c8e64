//! Counting the disk that a cache takes, and freeing some.
//!
//! Invariant: a put does work in proportion to its own size, not the cache's. It lists a few
//! shards, and evicts the least recently used entries of that sample.

use alloc::vec::Vec;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::layout::{self, BLOCK, Layout, Listed, SHARDS, Shard};
use super::ledger::{Ledger, Slot};
use super::recency;
use crate::error::Result;
use crate::store::Key;
use crate::store::file::IoContext;

/// Shards are listed until the sample is this large, so that its oldest entries are old.
const SAMPLE_ENTRIES: usize = 256;

/// One round evicts at most one in this many of its sample.
const SAMPLE_PER_VICTIM: usize = 8;

/// A round frees this much more than it must, or this fraction of a small limit, so that few puts
/// pay for a listing. More would stall a put where deleting is slow.
const SLACK_BYTES: u64 = 128 << 10;
const SLACK_PER_LIMIT: u64 = 32;

/// The cache's own two folders and the ledger.
pub(super) const FIXED_BYTES: u64 = 3 * BLOCK;

/// A temporary file untouched for this long has lost its writer. Were the writer only slow, it
/// would lose one put.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Changes the cache's files and keeps the ledger in step.
pub(super) struct Keeper<'a> {
    layout: &'a Layout,
    ledger: Ledger,
}

impl<'a> Keeper<'a> {
    /// Makes the cache's folders if they are missing, as they may be at any time.
    pub(super) fn open(layout: &'a Layout) -> Result<Self> {
        let path = layout.ledger();
        let ledger = match Ledger::open(&path) {
            Ok(ledger) => ledger,
            Err(_) => {
                fs::create_dir_all(layout.root()).cannot("create", layout.root())?;
                Ledger::open(&path).cannot("write", &path)?
            }
        };
        Ok(Self { layout, ledger })
    }

    pub(super) fn record(
        &mut self,
        edit: impl FnOnce(&mut Ledger) -> io::Result<()>,
    ) -> Result<()> {
        edit(&mut self.ledger).or_else(|cause| Err(cause).cannot("write", &self.layout.ledger()))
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
                sample.append(&mut self.recount(shard)?);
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
            match self.evict_oldest(sample, most, excess + slack)? {
                (0, _) => break,
                (_, bytes) => freed += bytes,
            }
        }
        Ok(())
    }

    /// Evicts in exact order until the cache takes at most `limit`. Gives the number evicted.
    pub(super) fn trim(&mut self, limit: u64) -> Result<usize> {
        sweep_temporaries(self.layout)?;
        let entries = self.recount_all()?;
        // Empty files take no blocks, and clearing must take them too.
        let excess = if limit == 0 {
            u64::MAX
        } else {
            self.total()?.saturating_sub(limit)
        };
        Ok(self.evict_oldest(entries, usize::MAX, excess)?.0)
    }

    /// Deletes an entry's file, and its shard's folder if that leaves it empty. Gives the disk
    /// bytes freed, or `None` if there was no such entry.
    pub(super) fn delete(&mut self, key: &Key) -> Result<Option<u64>> {
        let (path, shard) = (self.layout.entry(key), layout::shard_of(key));
        let mut freed = layout::disk_bytes_at(&path);
        if layout::if_present(fs::remove_file(&path))
            .cannot("delete", &path)?
            .is_none()
        {
            return Ok(None);
        }
        let folder = self.layout.shard(shard);
        let folder_bytes = layout::disk_bytes_at(&folder);
        if fs::remove_dir(folder).is_ok() {
            freed += folder_bytes;
        }
        self.record(|ledger| ledger.adjust(Slot::Shard(shard), 0, freed))?;
        Ok(Some(freed))
    }

    /// Gives the number of entries and the disk bytes that are gone, whoever deleted them.
    fn evict_oldest(
        &mut self,
        mut entries: Vec<Listed>,
        most: usize,
        excess: u64,
    ) -> Result<(usize, u64)> {
        let now = SystemTime::now();
        entries.sort_by_cached_key(|entry| recency::rank(entry.last_use, now));
        let (mut count, mut freed) = (0, 0);
        for entry in entries.iter().take(most) {
            if freed >= excess {
                break;
            }
            freed += self.delete(&entry.key)?.unwrap_or(entry.disk_bytes);
            count += 1;
        }
        Ok((count, freed))
    }

    fn total(&mut self) -> Result<u64> {
        if let Some(total) = self.ledger.total() {
            return Ok(total.saturating_add(FIXED_BYTES));
        }
        self.recount_all()?;
        Ok(self.ledger.total().unwrap_or(0).saturating_add(FIXED_BYTES))
    }

    fn recount_all(&mut self) -> Result<Vec<Listed>> {
        let mut entries = Vec::new();
        for shard in 0..=Shard::MAX {
            entries.append(&mut self.recount(shard)?);
        }
        self.record(recency::begin_generation)?;
        Ok(entries)
    }

    /// Lists a shard, and corrects its total.
    fn recount(&mut self, shard: Shard) -> Result<Vec<Listed>> {
        let (entries, bytes) = measure_shard(self.layout, shard)?;
        self.record(|ledger| ledger.set(Slot::Shard(shard), bytes))?;
        Ok(entries)
    }
}

/// A shard's entries, and the disk bytes that they and their folder take.
pub(super) fn measure_shard(layout: &Layout, shard: Shard) -> Result<(Vec<Listed>, u64)> {
    let entries = layout.list_shard(shard)?;
    let files: u64 = entries.iter().map(|entry| entry.disk_bytes).sum();
    Ok((entries, files + layout::disk_bytes_at(&layout.shard(shard))))
}

/// Deletes the temporary files of dead writers.
pub(super) fn sweep_temporaries(layout: &Layout) -> Result<()> {
    let now = SystemTime::now();
    let abandoned = |(path, metadata)| -> Option<PathBuf> {
        let age = now.duration_since(layout::modified(&metadata));
        (age.unwrap_or_else(|ahead| ahead.duration()) > ABANDONED_AFTER).then_some(path)
    };
    for path in layout.list_temporaries()?.into_iter().filter_map(abandoned) {
        // One that will not go, such as another user's, must not fail a put.
        let _ = fs::remove_file(path);
    }
    Ok(())
}
