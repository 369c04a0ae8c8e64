//! The disk layer: one file for each key.
//!
//! Invariant: a write renames a finished file into place, and a read checks key and checksum. So a
//! torn or foreign file is never a hit, and no step needs a lock.

use alloc::vec;
use alloc::vec::Vec;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::SystemTime;

use super::entry::{self, HEADER_LEN};
use super::evict::{self, FIXED_BYTES, Keeper};
use super::layout::{self, BLOCK, Layout, Shard};
use super::recency::Recency;
use crate::error::{Error, Result, bail};
use crate::limits::ENTRY_BYTES;
use crate::store::Key;
use crate::store::file::{IoContext, temporary_in};

/// A handle looks for abandoned temporary files on its first write, and then this often.
const WRITES_PER_SWEEP: u32 = 256;

/// Another process's eviction may remove a folder between its creation and its use.
const FOLDER_ATTEMPTS: usize = 8;

#[derive(Debug)]
pub(super) struct Disk {
    layout: Layout,
    limit: u64,
    read_only: bool,
    recency: Recency,
    writes: AtomicU32,
}

impl Disk {
    pub(super) fn new(folder: &Path, limit: u64, read_only: bool) -> Self {
        Self {
            layout: Layout::new(folder),
            limit,
            read_only,
            recency: Recency::new(limit),
            writes: AtomicU32::new(0),
        }
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The way to every change, which a read-only cache refuses.
    pub(super) fn keeper(&self) -> Result<Keeper<'_>> {
        if self.read_only {
            bail!(Invalid, "the cache was opened read-only");
        }
        Keeper::open(&self.layout)
    }

    /// An entry's payload. Counts as a use.
    pub(super) fn get(&self, key: &Key) -> Result<Option<Vec<u8>>> {
        let path = self.layout.entry(key);
        let Some(hit) = read(&path, key)? else {
            return Ok(None);
        };
        let now = SystemTime::now();
        if !self.read_only && self.recency.is_due(&self.layout, hit.last_use, now) {
            // Windows sets times only through a handle that may write.
            let file = match cfg!(windows) {
                true => File::options().write(true).open(&path),
                false => Ok(hit.file),
            };
            // Failing to stamp only makes the entry look older.
            let _ = file.and_then(|file| file.set_modified(now));
        }
        Ok(Some(hit.payload))
    }

    /// Gives `visit` every sound entry, without counting as a use. Returns the faults of the rest.
    pub(super) fn walk(
        &self,
        mut visit: impl FnMut(Key, Vec<u8>) -> Result<()>,
    ) -> Result<Vec<Error>> {
        let mut faults = Vec::new();
        for shard in 0..=Shard::MAX {
            for listed in self.layout.list_shard(shard)? {
                match read(&self.layout.entry(&listed.key), &listed.key) {
                    Ok(Some(hit)) => visit(listed.key, hit.payload)?,
                    Ok(None) => {}
                    Err(fault) => faults.push(fault),
                }
            }
        }
        Ok(faults)
    }

    /// The disk bytes that a sealed entry may need, if an empty cache has that many.
    pub(super) fn room_for(&self, sealed: &[u8]) -> Result<u64> {
        let (needed, limit) = ((sealed.len() as u64).next_multiple_of(BLOCK), self.limit);
        if needed + BLOCK + FIXED_BYTES > limit {
            let len = sealed.len() - HEADER_LEN;
            bail!(
                Limit,
                "an entry of {len} bytes does not fit in a cache of {limit} bytes"
            );
        }
        Ok(needed)
    }

    pub(super) fn put(&self, key: &Key, sealed: &[u8]) -> Result<()> {
        let needed = self.room_for(sealed)?;
        let mut keeper = self.keeper()?;
        if self
            .writes
            .fetch_add(1, Relaxed)
            .is_multiple_of(WRITES_PER_SWEEP)
        {
            evict::sweep_temporaries(&self.layout)?;
        }
        let (path, shard) = (self.layout.entry(key), layout::shard_of(key));
        let growth = needed.saturating_sub(layout::disk_bytes_at(&path));
        keeper.make_room(growth, self.limit, shard)?;
        let replaced = layout::disk_bytes_at(&path);
        let added = self.write(&path, shard, sealed).cannot("write", &path)?;
        keeper.count(shard, added, replaced)?;
        keeper.record(|ledger| self.recency.count_write(ledger, added))
    }

    /// Gives the disk bytes of the new file. Nothing is synced: after a power cut, a torn entry
    /// fails its checksum.
    fn write(&self, path: &Path, shard: Shard, sealed: &[u8]) -> io::Result<u64> {
        let temporaries = self.layout.temporaries();
        let mut file = in_folder(&temporaries, || temporary_in(&temporaries))?;
        file.as_file_mut().write_all(sealed)?;
        // The kernel's own stamps are coarser, and would rank this entry before earlier hits.
        let _ = file.as_file().set_modified(SystemTime::now());
        let added = layout::disk_bytes(&file.as_file().metadata()?);
        let mut finished = file.into_temp_path();
        in_folder(&self.layout.shard(shard), || fs::rename(&finished, path))?;
        finished.disable_cleanup(true);
        Ok(added)
    }
}

/// Runs `action`, making `folder` if that is what it lacks.
fn in_folder<T>(folder: &Path, mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..FOLDER_ATTEMPTS {
        if let Some(done) = layout::if_present(action())? {
            return Ok(done);
        }
        // The last attempt reports what is wrong.
        let _ = fs::create_dir(folder);
    }
    action()
}

struct Hit {
    payload: Vec<u8>,
    last_use: SystemTime,
    file: File,
}

fn read(path: &Path, key: &Key) -> Result<Option<Hit>> {
    let Some(mut file) = layout::if_present(File::open(path)).cannot("read", path)? else {
        return Ok(None);
    };
    let named = |fault: Error| fault.within(format_args!("{path:?}"));
    let metadata = file.metadata().cannot("read", path)?;
    let len = usize::try_from(metadata.len()).unwrap_or(usize::MAX);
    ENTRY_BYTES
        .check(len.saturating_sub(HEADER_LEN))
        .map_err(named)?;
    let mut bytes = vec![0; len];
    file.read_exact(&mut bytes).cannot("read", path)?;
    entry::open(key, &bytes).map_err(named)?;
    bytes.drain(..HEADER_LEN);
    Ok(Some(Hit {
        payload: bytes,
        last_use: layout::modified(&metadata),
        file,
    }))
}
