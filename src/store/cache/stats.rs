//! What a cache holds, and how well it has served.

use super::entry::HEADER_LEN;
use super::layout::{self, Folder, PLACES, Shard};
use crate::error::Result;

/// A count of a cache's disk layer, and of one handle's lookups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CacheStats {
    entries: u64,
    payload_bytes: u64,
    disk_bytes: u64,
    pub(super) hits: u64,
    pub(super) misses: u64,
}

impl CacheStats {
    pub(super) fn measure(layout: &Folder) -> Result<Self> {
        layout.check_listable()?;
        let mut stats = Self::default();
        for shard in 0..=Shard::MAX {
            let listing = layout.list_shard(shard);
            stats.disk_bytes += listing.disk_bytes;
            for entry in listing.entries {
                stats.entries += 1;
                stats.payload_bytes += entry.len.saturating_sub(HEADER_LEN as u64);
            }
        }
        for (_, metadata) in layout.list_temporaries() {
            stats.disk_bytes += layout::disk_bytes(&metadata);
        }
        let own = PLACES.map(|place| [layout.temporaries(place), layout.ledger(place)]);
        for path in own
            .into_iter()
            .flatten()
            .chain([layout.limit(), layout.root().into()])
        {
            stats.disk_bytes += layout::disk_bytes_at(&path);
        }
        Ok(stats)
    }

    /// The number of entries on disk, sound or not.
    pub fn entries(&self) -> u64 {
        self.entries
    }

    /// The bytes that were put in those entries.
    pub fn payload_bytes(&self) -> u64 {
        self.payload_bytes
    }

    /// The disk blocks that the cache takes, folders included, in bytes. The limit applies to this.
    pub fn disk_bytes(&self) -> u64 {
        self.disk_bytes
    }

    /// The lookups through this handle that any layer answered.
    pub fn hits(&self) -> u64 {
        self.hits
    }

    /// The lookups through this handle that none did.
    pub fn misses(&self) -> u64 {
        self.misses
    }
}
