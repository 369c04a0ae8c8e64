//! How a cache is set up.

#[cfg(feature = "archive-reader")]
use alloc::vec::Vec;
use std::path::{Path, PathBuf};

use super::Cache;
#[cfg(feature = "redis")]
use super::SharedCache;
#[cfg(feature = "archive-reader")]
use crate::store::Archive;

/// The settings and layers of a [`Cache`].
///
/// ```
/// use nirpack::store::{CacheMode, CacheOptions};
///
/// # let folder = tempfile::tempdir().unwrap();
/// let cache = CacheOptions::new().folder(&folder).limit(256 << 20).background_writes(true).open();
/// assert_eq!(cache.mode(), CacheMode::ReadWrite);
/// ```
#[derive(Debug)]
#[must_use]
pub struct CacheOptions {
    pub(super) folder: Option<PathBuf>,
    pub(super) limit: Option<u64>,
    pub(super) read_only: bool,
    pub(super) background_writes: bool,
    #[cfg(feature = "archive-reader")]
    pub(super) archives: Vec<Archive<'static>>,
    #[cfg(feature = "redis")]
    pub(super) shared: Option<SharedCache>,
}

impl CacheOptions {
    /// The least [`limit`](Self::limit) that leaves room for an entry.
    pub const MIN_LIMIT: u64 = super::limit::LEAST;

    /// The defaults: `nirpack` in the platform's cache folder, and the limit that the folder was
    /// last given, or else 1 GiB.
    pub fn new() -> Self {
        Self {
            folder: None,
            limit: None,
            read_only: false,
            background_writes: false,
            #[cfg(feature = "archive-reader")]
            archives: Vec::new(),
            #[cfg(feature = "redis")]
            shared: None,
        }
    }

    /// Keeps the cache in a subfolder of `folder`, whose other contents are left alone.
    pub fn folder(mut self, folder: impl AsRef<Path>) -> Self {
        self.folder = Some(folder.as_ref().into());
        self
    }

    /// The most disk to take, in bytes of whole blocks. Unless the cache is read-only, the folder
    /// remembers it for users who give none.
    ///
    /// One below [`MIN_LIMIT`](Self::MIN_LIMIT) is refused: the cache then changes nothing on disk,
    /// and [`Cache::last_error`] says why.
    pub fn limit(mut self, bytes: u64) -> Self {
        self.limit = Some(bytes);
        self
    }

    /// Never changes anything on disk.
    pub fn read_only(mut self, read_only: bool) -> Self {
        self.read_only = read_only;
        self
    }

    /// Starts one thread that does the writing, so that [`Cache::put`] only queues. Dropping the
    /// cache waits for the queue.
    pub fn background_writes(mut self, background: bool) -> Self {
        self.background_writes = background;
        self
    }

    /// Looks keys up in `archive` after the disk. Archives are tried in the order they were added.
    #[cfg(feature = "archive-reader")]
    pub fn archive(mut self, archive: Archive<'static>) -> Self {
        self.archives.push(archive);
        self
    }

    /// Looks keys up in `shared` last, and sends it every put.
    #[cfg(feature = "redis")]
    pub fn shared(mut self, shared: SharedCache) -> Self {
        self.shared = Some(shared);
        self
    }

    /// Opens the cache. This cannot fail: see [`Cache::mode`].
    pub fn open(self) -> Cache {
        Cache::with_options(self)
    }
}

impl Default for CacheOptions {
    fn default() -> Self {
        Self::new()
    }
}
