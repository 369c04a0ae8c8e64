//! A cache of shaders between runs.
//!
//! Invariant: a lookup gives the exact bytes stored under that key, or a miss. No call panics,
//! prints, or waits for another process, whatever the state of the disk.

mod background;
mod disk;
mod entry;
mod evict;
mod layers;
mod layout;
mod ledger;
mod limit;
mod modules;
mod options;
mod recency;
#[cfg(feature = "redis")]
mod shared;
mod stats;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use self::background::Writer;
use self::disk::Disk;
use self::layers::Layers;
pub use self::options::CacheOptions;
#[cfg(feature = "redis")]
pub use self::shared::SharedCache;
pub use self::stats::CacheStats;
use super::Key;
use crate::error::{Error, Result};

/// A cache of modules or plain bytes, safe to share between threads and processes, and across
/// `fork`.
///
/// A lookup tries the disk, then the archives, then the shared store; [`CacheOptions`] sets them
/// up. Trouble in any of them is a miss, and [`Cache::last_error`] says what it was.
///
/// ```
/// use nirpack::store::{Cache, Key};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let compile = |source: &str| Ok::<_, nirpack::Error>(source.as_bytes().to_vec());
/// let cache = Cache::open(&folder);
/// let source = "void main() {}";
/// let key = Key::builder("mycc 1.0").part(source).finish();
///
/// let machine_code = cache.get_or_insert_with(&key, || compile(source))?;
/// assert_eq!(cache.get(&key), Some(machine_code));
/// # Ok::<(), nirpack::Error>(())
/// ```
pub struct Cache {
    layers: Arc<Layers>,
    writer: Option<Writer>,
    hits: AtomicU64,
    misses: AtomicU64,
}

// The thread's handle is touched only on drop.
impl UnwindSafe for Cache {}
impl RefUnwindSafe for Cache {}

/// What a [`Cache`] can do with its disk at present.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CacheMode {
    /// Entries are read and written.
    ReadWrite,
    /// Entries are read. The cache was opened so, or its last write failed.
    ReadOnly,
    /// The cache's folder does not exist, and was not made.
    Off,
}

impl Cache {
    /// Opens the cache in `folder` with default [`CacheOptions`], making the folder if need be.
    /// This cannot fail: see [`Cache::mode`].
    pub fn open(folder: impl AsRef<Path>) -> Self {
        CacheOptions::new().folder(folder).open()
    }

    fn with_options(options: CacheOptions) -> Self {
        let layers = Arc::new(Layers::open(options));
        let start_writer = || {
            let theirs = Arc::clone(&layers);
            let writer = Writer::start(move |key, sealed| {
                theirs.noted(theirs.put(key, sealed));
            });
            layers.noted(writer.map_err(|cause| Error::io("cannot start a thread", cause)))
        };
        let background = layers.options.background_writes && !layers.options.read_only;
        Self {
            writer: background.then(start_writer).flatten(),
            layers,
            hits: AtomicU64::new(0),
            misses: AtomicU64::new(0),
        }
    }

    /// The bytes stored under `key`.
    #[must_use]
    pub fn get(&self, key: &Key) -> Option<Vec<u8>> {
        self.counted(self.find(key))
    }

    /// Whether [`Cache::get`] would hit. It costs as much, since only reading shows damage.
    pub fn contains(&self, key: &Key) -> bool {
        self.find(key).is_some()
    }

    /// Stores `bytes` under `key`, in place of any entry there, evicting others to make room.
    ///
    /// # Errors
    ///
    /// Why the entry is not on disk: [`Limit`](crate::ErrorKind::Limit) if it is too large,
    /// [`Invalid`](crate::ErrorKind::Invalid) if the cache was opened read-only,
    /// [`Io`](crate::ErrorKind::Io) if the disk refused. The old entry is then deleted, unless the
    /// cache may not do that either. Failures of the shared store and of background writes show only
    /// in [`Cache::last_error`].
    pub fn put(&self, key: &Key, bytes: &[u8]) -> Result<()> {
        let sealed = self.or_discard(key, entry::seal(key, bytes))?;
        let could_hold = || (self.layers.disk()).is_ok_and(|disk| disk.could_hold(&sealed));
        if let Some(writer) = self.writer().filter(|_| could_hold()) {
            writer.push(*key, sealed);
            return Ok(());
        }
        // An older put of this key may be queued, and must not land afterwards.
        self.flush();
        (self.layers.put(key, &sealed)).inspect_err(|fault| self.layers.note(fault))
    }

    /// Passes on what was `made` for a put. If that failed, the old entry is stale, and goes.
    fn or_discard<T>(&self, key: &Key, made: Result<T>) -> Result<T> {
        made.inspect_err(|fault| {
            self.flush();
            self.layers.discard(key);
            self.layers.note(fault);
        })
    }

    /// The bytes under `key`; on a miss, those that `make` gives, which are then stored if they can
    /// be. Callers that miss at the same time each run their own `make`.
    ///
    /// # Errors
    ///
    /// Only those of `make`.
    pub fn get_or_insert_with<E>(
        &self,
        key: &Key,
        make: impl FnOnce() -> Result<Vec<u8>, E>,
    ) -> Result<Vec<u8>, E> {
        match self.get(key) {
            Some(bytes) => Ok(bytes),
            None => make().inspect(|bytes| drop(self.put(key, bytes))),
        }
    }

    /// Deletes the entry under `key` from the disk and the shared store, and says whether there
    /// was one. Archives and a read-only shared store keep theirs.
    ///
    /// # Errors
    ///
    /// If the entry may still be there: the cache is read-only, the disk refuses, or the shared
    /// store refuses or is out of reach.
    pub fn remove(&self, key: &Key) -> Result<bool> {
        self.flush();
        self.layers.remove(key)
    }

    /// Waits until every background write is done.
    pub fn flush(&self) {
        if let Some(writer) = self.writer() {
            writer.flush();
        }
    }

    /// Evicts the least recently used entries until the cache takes at most `disk_bytes`, and gives
    /// their number. Puts keep to the cache's own limit without this.
    ///
    /// Entries that cannot be deleted are passed over, and [`Cache::last_error`] names one.
    ///
    /// # Errors
    ///
    /// If the cache is read-only, the disk refuses, or such entries keep it above `disk_bytes`. The
    /// others are gone by then.
    pub fn trim(&self, disk_bytes: u64) -> Result<usize> {
        let evicted = self.settled_disk()?.keeper()?.trim(disk_bytes)?;
        if let Some(fault) = evicted.fault {
            self.layers.note(&fault);
            if !evicted.is_enough {
                let count = evicted.entries;
                return Err(fault.within(format_args!("entries stay, after {count} were deleted")));
            }
        }
        Ok(evicted.entries)
    }

    /// Deletes every entry on disk, and gives their number.
    ///
    /// # Errors
    ///
    /// As for [`Cache::trim`].
    pub fn clear(&self) -> Result<usize> {
        self.trim(0)
    }

    /// Reads every entry on disk, and gives an error for each that a lookup would refuse.
    ///
    /// # Errors
    ///
    /// If the cache's folder cannot be listed.
    pub fn verify(&self) -> Result<Vec<Error>> {
        self.walk(|_, _| Ok(()))
    }

    /// Counts the entries on disk, which takes time in proportion to their number.
    ///
    /// # Errors
    ///
    /// If the cache's folder cannot be listed.
    pub fn stats(&self) -> Result<CacheStats> {
        let mut stats = CacheStats::measure(self.settled_disk()?.layout())?;
        stats.hits = self.hits.load(Relaxed);
        stats.misses = self.misses.load(Relaxed);
        Ok(stats)
    }

    /// The cache's folder, unless none was given and the platform has none.
    pub fn folder(&self) -> Option<&Path> {
        self.layers.options.folder.as_deref()
    }

    /// The most disk that the cache takes, in bytes: the limit that it was given, or else the
    /// folder's.
    pub fn limit(&self) -> u64 {
        let given = self.layers.options.limit.unwrap_or(limit::DEFAULT);
        self.layers.disk().map_or(given, Disk::limit)
    }

    /// What the cache can do with its disk. Each put tries again, so a disk that recovers is used.
    ///
    /// ```
    /// use nirpack::store::{Cache, CacheMode};
    ///
    /// # let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    /// let cache = Cache::open(&not_a_folder);
    /// assert_eq!(cache.mode(), CacheMode::Off);
    /// eprintln!("no shader cache: {}", cache.last_error().unwrap());
    /// ```
    pub fn mode(&self) -> CacheMode {
        self.layers.mode()
    }

    /// The latest trouble in any layer: a refusing disk, a damaged entry, a dead server. It may be
    /// `None` at the instant that another thread records or reads one.
    pub fn last_error(&self) -> Option<Error> {
        self.layers.last_error()
    }

    /// Gives `visit` every sound entry on disk, and returns the faults of the rest.
    pub(super) fn walk(&self, visit: impl FnMut(Key, Vec<u8>) -> Result<()>) -> Result<Vec<Error>> {
        self.settled_disk()?.walk(visit)
    }

    fn find(&self, key: &Key) -> Option<Vec<u8>> {
        self.layers.get(key, || self.writer()?.get(key))
    }

    fn counted<T>(&self, found: Option<T>) -> Option<T> {
        let counter = if found.is_some() {
            &self.hits
        } else {
            &self.misses
        };
        counter.fetch_add(1, Relaxed);
        found
    }

    fn writer(&self) -> Option<&Writer> {
        self.writer.as_ref().filter(|writer| writer.is_ours())
    }

    fn settled_disk(&self) -> Result<&Disk> {
        self.flush();
        self.layers.disk()
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cache").field(&self.layers.options).finish()
    }
}
