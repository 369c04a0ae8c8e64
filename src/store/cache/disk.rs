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
use super::evict::{self, Keeper};
use super::layout::{self, BLOCK, Folder, Naming, PLACES, Shard};
use super::limit;
use super::recency::{self, Recency};
use crate::error::{Error, ErrorKind, Result, bail};
use crate::limits::ENTRY_BYTES;
use crate::store::Key;
use crate::store::file::{IoContext, hold_interrupts, if_present, open_regular, temporary};

/// A handle looks for abandoned temporary files on its first write, and then this often.
const WRITES_PER_SWEEP: u32 = 256;

/// Another process's eviction may remove a folder between its creation and its use.
const FOLDER_ATTEMPTS: usize = 8;

#[derive(Debug)]
pub(super) struct Disk {
    layout: Folder,
    /// `None` follows the folder.
    given_limit: Option<u64>,
    read_only: bool,
    recency: Recency,
    writes: AtomicU32,
}

impl Disk {
    pub(super) fn new(folder: &Path, given_limit: Option<u64>, read_only: bool) -> Self {
        let disk = Self {
            layout: Folder::new(folder),
            given_limit,
            read_only,
            recency: Recency::default(),
            writes: AtomicU32::new(0),
        };
        disk.recency.set_limit(disk.limit());
        disk
    }

    /// Read each time, since another process may give the folder a new one.
    pub(super) fn limit(&self) -> u64 {
        let stored = || limit::load(&self.layout);
        self.given_limit.or_else(stored).unwrap_or(limit::DEFAULT)
    }

    /// Has the folder remember the limit that this handle was given.
    ///
    /// A folder that remembers none, and is far past the default, was filled under a larger limit.
    /// It takes its size as its limit, rather than lose most of its entries.
    pub(super) fn settle_limit(&self, keeper: &mut Keeper<'_>) -> Result<()> {
        let far_past = limit::DEFAULT + limit::DEFAULT / 8;
        match (self.given_limit, limit::load(&self.layout)) {
            (Some(given), stored) if stored != Some(given) => limit::store(&self.layout, given),
            // The ledger is only a hint, so it is counted again.
            (None, None) if keeper.total()? > far_past => match keeper.recount_all()?.disk_bytes {
                size if size > far_past => limit::store(&self.layout, size + limit::OVERHEAD),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    pub(super) fn layout(&self) -> &Folder {
        &self.layout
    }

    /// The way to every change, which a read-only cache refuses. So does one whose limit is too
    /// small for any entry: that is a forgotten unit, and keeping to it would delete everything.
    pub(super) fn keeper(&self) -> Result<Keeper<'_>> {
        if self.read_only {
            bail!(Invalid, "the cache was opened read-only");
        }
        if let Some(given @ ..limit::LEAST) = self.given_limit {
            let least = limit::LEAST;
            bail!(
                Limit,
                "a cache of {given} bytes can hold no entry; the least limit is {least}"
            );
        }
        Keeper::open(&self.layout)
    }

    /// An entry's payload. Counts as a use.
    pub(super) fn get(&self, key: &Key) -> Result<Option<Vec<u8>>> {
        let usual = self.get_from(key, Naming::Usual);
        if matches!(usual, Ok(Some(_))) {
            return usual;
        }
        match self.get_from(key, Naming::Spare) {
            Ok(None) => usual,
            spare => spare,
        }
    }

    fn get_from(&self, key: &Key, place: Naming) -> Result<Option<Vec<u8>>> {
        let path = self.layout.entry(key, place);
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
        self.layout.check_listable()?;
        let mut faults = Vec::new();
        for shard in 0..=Shard::MAX {
            let mut listing = self.layout.list_shard(shard);
            faults.append(&mut listing.faults);
            for listed in listing.entries {
                match read(&self.layout.entry(&listed.key, listed.place), &listed.key) {
                    Ok(Some(hit)) => visit(listed.key, hit.payload)?,
                    Ok(None) => {}
                    Err(fault) => faults.push(fault),
                }
            }
        }
        Ok(faults)
    }

    /// Whether an empty cache has room for a sealed entry.
    pub(super) fn could_hold(&self, sealed: &[u8]) -> bool {
        room_for(sealed, self.limit()).is_ok()
    }

    pub(super) fn put(&self, key: &Key, sealed: &[u8]) -> Result<()> {
        let mut keeper = self.keeper()?;
        let limit = self.limit();
        let needed = room_for(sealed, limit)?;
        self.recency.set_limit(limit);
        if self
            .writes
            .fetch_add(1, Relaxed)
            .is_multiple_of(WRITES_PER_SWEEP)
        {
            evict::sweep_temporaries(&self.layout);
        }
        let (path, shard) = (self.layout.entry(key, Naming::Usual), layout::shard_of(key));
        let growth = needed.saturating_sub(layout::disk_bytes_at(&path));
        keeper.make_room(growth, limit, shard)?;
        let (place, added, replaced) = self.write(key, sealed).cannot("write", &path)?;
        keeper.count(shard, added, replaced)?;
        if place == Naming::Usual {
            // Left there, it would come back when the new entry is evicted.
            keeper.delete(key, Naming::Spare)?;
        }
        keeper.record(|ledger| self.recency.count_write(ledger, added))
    }

    /// Deletes the entry under `key` if it can, after a put failed. On a full disk the ledger may not
    /// open, and deleting must not wait for that.
    pub(super) fn discard(&self, key: &Key) {
        if self
            .remove(key)
            .is_err_and(|fault| fault.kind() == ErrorKind::Io)
        {
            for place in PLACES {
                let _ = fs::remove_file(self.layout.entry(key, place));
            }
        }
    }

    /// Deletes the entry under `key`, and says whether there was one.
    pub(super) fn remove(&self, key: &Key) -> Result<bool> {
        let mut keeper = self.keeper()?;
        let [usual, spare] = PLACES.map(|place| keeper.delete(key, place));
        Ok(usual?.is_some() | spare?.is_some())
    }

    /// Gives the new file's place, its disk bytes, and those of the one that it replaced. Nothing is
    /// synced: after a power cut, a torn entry fails its checksum.
    fn write(&self, key: &Key, sealed: &[u8]) -> io::Result<(Naming, u64, u64)> {
        let _held = hold_interrupts();
        let create = |place| {
            let folder = self.layout.temporaries(place);
            // The umask decides who may read it, as for any other file.
            in_folder(&folder, || {
                temporary(&folder, |name| File::create_new(name))
            })
        };
        let mut file =
            create(Naming::Usual).or_else(|cause| create(Naming::Spare).map_err(|_| cause))?;
        file.as_file_mut().write_all(sealed)?;
        // The kernel's own stamps are coarser, and would rank this entry before earlier hits.
        let _ = file.as_file().set_modified(SystemTime::now());
        let added = layout::disk_bytes(&file.as_file().metadata()?);
        let mut finished = file.into_temp_path();
        let rename = |place| {
            let folder = self.layout.shard(layout::shard_of(key), place);
            let path = self.layout.entry(key, place);
            let replaced = layout::disk_bytes_at(&path);
            in_folder(&folder, || fs::rename(&finished, &path)).map(|()| (place, added, replaced))
        };
        let written = rename(Naming::Usual).or_else(|cause| {
            match read(&self.layout.entry(key, Naming::Usual), key) {
                // Lookups would still give the entry that could not be replaced.
                Ok(Some(_)) => Err(cause),
                _ => rename(Naming::Spare).map_err(|_| cause),
            }
        })?;
        finished.disable_cleanup(true);
        Ok(written)
    }
}

/// The disk bytes that a sealed entry may need, if an empty cache of `limit` has that many.
fn room_for(sealed: &[u8], limit: u64) -> Result<u64> {
    let needed = (sealed.len() as u64).next_multiple_of(BLOCK);
    if needed + limit::OVERHEAD > limit {
        let len = sealed.len() - HEADER_LEN;
        bail!(
            Limit,
            "an entry of {len} bytes does not fit in a cache of {limit} bytes"
        );
    }
    Ok(needed)
}

/// Runs `action`, making `folder` if that is what it lacks.
fn in_folder<T>(folder: &Path, mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..FOLDER_ATTEMPTS {
        if let Some(done) = if_present(action())? {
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
    let opened = if_present(open_regular(path, File::options().read(true)));
    let Some((mut file, metadata)) = opened.cannot("read", path)? else {
        return Ok(None);
    };
    let named = |fault: Error| fault.within(format_args!("{path:?}"));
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
        last_use: recency::last_use(&metadata),
        file,
    }))
}
