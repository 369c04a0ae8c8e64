//! The order of a cache's layers, and what happens when one fails.
//!
//! Invariant: a layer that fails is a miss. Its error is kept for [`Layers::last_error`], and the
//! next call tries it again.

use alloc::vec::Vec;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::disk::Disk;
use super::{CacheMode, CacheOptions};
use crate::error::{Error, ErrorKind, Result, error};
use crate::store::Key;
use crate::store::file::IoContext;

#[derive(Debug)]
pub(super) struct Layers {
    /// With `folder` resolved, or `None` if it could not be.
    pub(super) options: CacheOptions,
    disk: Option<Disk>,
    writable: AtomicBool,
    /// Never waited for: `fork` may have left it locked.
    last_error: Mutex<Option<Error>>,
}

impl Layers {
    pub(super) fn open(mut options: CacheOptions) -> Self {
        let (folder, fault) = match resolve(options.folder.take()) {
            Ok(folder) => (Some(folder), None),
            Err(fault) => (None, Some(fault)),
        };
        let disk = |folder| Disk::new(folder, options.limit, options.read_only);
        let layers = Self {
            disk: folder.as_deref().map(disk),
            options: CacheOptions { folder, ..options },
            writable: AtomicBool::new(false),
            last_error: Mutex::new(fault),
        };
        if let Some(disk) = &layers.disk {
            let root = disk.layout().root();
            if layers.options.read_only {
                layers.noted(root.metadata().cannot("read", root));
            } else if let Some(mut keeper) = layers.noted(disk.keeper()) {
                layers.writable.store(true, Relaxed);
                layers.noted(disk.settle_limit(&mut keeper));
            }
        }
        layers
    }

    pub(super) fn disk(&self) -> Result<&Disk> {
        self.disk
            .as_ref()
            .ok_or_else(|| error!(Io, "the cache has no folder"))
    }

    pub(super) fn mode(&self) -> CacheMode {
        match &self.disk {
            Some(_) if self.writable.load(Relaxed) => CacheMode::ReadWrite,
            Some(disk) if disk.layout().root().is_dir() => CacheMode::ReadOnly,
            _ => CacheMode::Off,
        }
    }

    /// Looks at `queued`, then on disk, so that a put wins over an archive; then in the archives,
    /// and last in the shared store.
    pub(super) fn get(
        &self,
        key: &Key,
        queued: impl FnOnce() -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        let local = queued().or_else(|| self.noted(self.disk.as_ref()?.get(key))?);
        #[cfg(feature = "archive-reader")]
        let local = local.or_else(|| {
            let mut archives = self.options.archives.iter();
            archives.find_map(|archive| self.noted(archive.get(key))?)
        });
        #[cfg(feature = "redis")]
        let local = local.or_else(|| self.fetch(key));
        local
    }

    /// Takes an entry from the shared store, and keeps a copy on disk.
    #[cfg(feature = "redis")]
    fn fetch(&self, key: &Key) -> Option<Vec<u8>> {
        let mut sealed = self.noted(self.options.shared.as_ref()?.get(key))??;
        if !self.options.read_only {
            self.noted(self.put_on_disk(key, &sealed));
        }
        sealed.drain(..super::entry::HEADER_LEN);
        Some(sealed)
    }

    /// The result is the disk's. A layer that cannot take the entry loses its old one.
    pub(super) fn put(&self, key: &Key, sealed: &[u8]) -> Result<()> {
        let result = self.put_on_disk(key, sealed);
        if let (Err(_), Some(disk)) = (&result, &self.disk) {
            disk.discard(key);
        }
        #[cfg(feature = "redis")]
        if let Some(shared) = &self.options.shared
            && self.noted(shared.put(key, sealed)).is_none()
        {
            let _ = shared.remove(key);
        }
        result
    }

    /// Deletes what it can of the entry under `key`, when its successor could not even be made.
    pub(super) fn discard(&self, key: &Key) {
        self.disk.iter().for_each(|disk| disk.discard(key));
        #[cfg(feature = "redis")]
        if let Some(shared) = &self.options.shared {
            let _ = shared.remove(key);
        }
    }

    fn put_on_disk(&self, key: &Key, sealed: &[u8]) -> Result<()> {
        let result = self.disk()?.put(key, sealed);
        match &result {
            Err(fault) if fault.kind() != ErrorKind::Io => {}
            _ => self.writable.store(result.is_ok(), Relaxed),
        }
        result
    }

    pub(super) fn remove(&self, key: &Key) -> Result<bool> {
        let removed = self.disk().and_then(|disk| disk.remove(key));
        #[cfg(feature = "redis")]
        if let Some(shared) = &self.options.shared
            && !self.options.read_only
        {
            return Ok(shared.remove(key)? | removed?);
        }
        removed
    }

    /// Keeps the error, if there is one, for [`Layers::last_error`].
    pub(super) fn noted<T>(&self, result: Result<T>) -> Option<T> {
        result.inspect_err(|fault| self.note(fault)).ok()
    }

    pub(super) fn note(&self, fault: &Error) {
        if let Ok(mut last) = self.last_error.try_lock() {
            *last = Some(fault.clone());
        }
    }

    pub(super) fn last_error(&self) -> Option<Error> {
        let last = self.last_error.try_lock().ok()?;
        last.clone()
    }
}

/// An absolute path, so that the cache stays put when the program changes its working folder.
fn resolve(folder: Option<PathBuf>) -> Result<PathBuf> {
    let folder = folder
        .or_else(|| Some(dirs::cache_dir()?.join("nirpack")))
        .ok_or_else(|| error!(Io, "this platform or user has no cache folder"))?;
    std::path::absolute(&folder).cannot("use", &folder)
}
