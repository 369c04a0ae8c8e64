//! Where the cache's files lie, and which files are its own.
//!
//! Invariant: the cache deletes only what the listings here give: regular files, inside its own
//! subfolder, that have exactly the name and place it would have given them.

use alloc::format;
use alloc::vec::Vec;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::error::Result;
use crate::store::Key;
use crate::store::file::{IoContext, TEMPORARY_PREFIX, TEMPORARY_SUFFIX};

const ROOT: &str = "nirpack-entries";
pub(super) const SHARDS: usize = 256;

/// The least that a file or a folder takes on common file systems.
pub(super) const BLOCK: u64 = 4096;

/// One of the folders that entries are spread over.
pub(super) type Shard = u8;

/// Every byte counts, so that keys of the caller's own making spread too.
pub(super) fn shard_of(key: &Key) -> Shard {
    key.as_bytes().iter().fold(0, |shard, byte| shard ^ byte)
}

/// An entry's file, as a listing found it.
pub(super) struct Listed {
    pub(super) key: Key,
    pub(super) len: u64,
    pub(super) disk_bytes: u64,
    pub(super) last_use: SystemTime,
}

#[derive(Debug)]
pub(super) struct Layout {
    root: PathBuf,
}

impl Layout {
    pub(super) fn new(folder: &Path) -> Self {
        let root = folder.join(ROOT);
        Self { root }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn ledger(&self) -> PathBuf {
        self.root.join("usage")
    }

    pub(super) fn temporaries(&self) -> PathBuf {
        self.root.join("tmp")
    }

    pub(super) fn shard(&self, shard: Shard) -> PathBuf {
        self.root.join(format!("{shard:02x}"))
    }

    /// Built in one allocation, as every hit pays for it.
    pub(super) fn entry(&self, key: &Key) -> PathBuf {
        let hex = |bytes| blake3::Hash::from_bytes(bytes).to_hex();
        let mut path = PathBuf::with_capacity(self.root.as_os_str().len() + 70);
        path.push(&self.root);
        path.push(&hex([shard_of(key); 32])[..2]);
        path.push(hex(*key.as_bytes()).as_str());
        path
    }

    pub(super) fn list_shard(&self, shard: Shard) -> Result<Vec<Listed>> {
        let files = list(&self.shard(shard), |name| {
            let key = name.parse().ok()?;
            (shard_of(&key) == shard && !name.contains(char::is_uppercase)).then_some(key)
        })?;
        let listed = files.into_iter().map(|(key, metadata)| Listed {
            key,
            len: metadata.len(),
            disk_bytes: disk_bytes(&metadata),
            last_use: modified(&metadata),
        });
        Ok(listed.collect())
    }

    pub(super) fn list_temporaries(&self) -> Result<Vec<(PathBuf, Metadata)>> {
        let folder = self.temporaries();
        list(&folder, |name| {
            let ours = name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
            ours.then(|| folder.join(name))
        })
    }
}

/// The regular files in `folder` whose names `recognize` knows. A missing folder has none.
fn list<T>(folder: &Path, recognize: impl Fn(&str) -> Option<T>) -> Result<Vec<(T, Metadata)>> {
    let Some(files) = if_present(fs::read_dir(folder)).cannot("list", folder)? else {
        return Ok(Vec::new());
    };
    // Another process may delete a file at any moment, so one that cannot be examined is left out.
    let known = files.flatten().filter_map(|file| {
        let known = recognize(file.file_name().to_str()?)?;
        Some((known, file.metadata().ok().filter(Metadata::is_file)?))
    });
    Ok(known.collect())
}

/// Makes a missing file an answer rather than a failure.
pub(super) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(cause) if matches!(cause.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn modified(metadata: &Metadata) -> SystemTime {
    metadata.modified().unwrap_or(UNIX_EPOCH)
}

/// What a file or folder takes on disk.
#[cfg(unix)]
pub(super) fn disk_bytes(metadata: &Metadata) -> u64 {
    // Some file systems report no blocks until the data is written back.
    (std::os::unix::fs::MetadataExt::blocks(metadata) * 512).max(metadata.len())
}

#[cfg(not(unix))]
pub(super) fn disk_bytes(metadata: &Metadata) -> u64 {
    metadata.len().next_multiple_of(BLOCK)
}

/// What `path` takes on disk: nothing, if it is missing.
pub(super) fn disk_bytes_at(path: &Path) -> u64 {
    fs::symlink_metadata(path).map_or(0, |metadata| disk_bytes(&metadata))
}
