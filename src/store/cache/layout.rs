//! Where the cache's files lie, and which files are its own.
//!
//! Invariant: the cache deletes only what the listings here give: regular files, inside its own
//! subfolder, that have exactly the name and place it would have given them.
//!
//! A name may be taken by something that the cache cannot use or delete, such as a folder that one
//! run under `sudo` made. So each has a spare: an entry that cannot go into `3f` goes into `3f.spare`.

use alloc::format;
use alloc::vec::Vec;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::recency;
use crate::error::{Error, Result};
use crate::store::Key;
use crate::store::file::{IoContext, TEMPORARY_PREFIX, TEMPORARY_SUFFIX, if_present};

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

/// Which of its two names a file or a folder has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    Usual,
    Spare,
}

/// In the order in which they are tried.
pub(super) const PLACES: [Naming; 2] = [Naming::Usual, Naming::Spare];

impl Naming {
    fn suffix(self) -> &'static str {
        match self {
            Self::Usual => "",
            Self::Spare => ".spare",
        }
    }
}

/// What a shard holds.
#[derive(Default)]
pub(super) struct Listing {
    pub(super) entries: Vec<Listed>,
    /// Of the entries and their folders.
    pub(super) disk_bytes: u64,
    /// A folder that cannot be listed counts as empty.
    pub(super) faults: Vec<Error>,
}

/// An entry's file, as a listing found it.
pub(super) struct Listed {
    pub(super) key: Key,
    pub(super) place: Naming,
    pub(super) len: u64,
    pub(super) disk_bytes: u64,
    pub(super) last_use: SystemTime,
}

#[derive(Debug)]
pub(super) struct Folder {
    root: PathBuf,
}

impl Folder {
    pub(super) fn new(folder: &Path) -> Self {
        let root = folder.join(ROOT);
        Self { root }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    /// Fails if the cache is there and cannot be listed at all, so that it does not look empty.
    pub(super) fn check_listable(&self) -> Result<()> {
        let listed = if_present(fs::read_dir(&self.root));
        listed.map(drop).cannot("list", &self.root)
    }

    pub(super) fn limit(&self) -> PathBuf {
        self.root.join("limit")
    }

    pub(super) fn ledger(&self, place: Naming) -> PathBuf {
        self.root.join(format!("usage{}", place.suffix()))
    }

    pub(super) fn temporaries(&self, place: Naming) -> PathBuf {
        self.root.join(format!("tmp{}", place.suffix()))
    }

    pub(super) fn shard(&self, shard: Shard, place: Naming) -> PathBuf {
        self.root.join(format!("{shard:02x}{}", place.suffix()))
    }

    /// Built in one allocation, as every hit pays for it.
    pub(super) fn entry(&self, key: &Key, place: Naming) -> PathBuf {
        let hex = |bytes| blake3::Hash::from_bytes(bytes).to_hex();
        let mut path = PathBuf::with_capacity(self.root.as_os_str().len() + 76);
        path.push(&self.root);
        path.push(&hex([shard_of(key); 32])[..2]);
        path.as_mut_os_string().push(place.suffix());
        path.push(hex(*key.as_bytes()).as_str());
        path
    }

    pub(super) fn list_shard(&self, shard: Shard) -> Listing {
        let mut listing = Listing::default();
        for place in PLACES {
            let folder = self.shard(shard, place);
            // Something else in a folder's place takes none of the cache's room.
            let Some(found) = fs::metadata(&folder).ok().filter(Metadata::is_dir) else {
                continue;
            };
            listing.disk_bytes += disk_bytes(&found);
            let files = list(&folder, |name| {
                let key = name.parse().ok()?;
                (shard_of(&key) == shard && !name.contains(char::is_uppercase)).then_some(key)
            });
            let files = files.map_err(|fault| listing.faults.push(fault));
            for (key, metadata) in files.unwrap_or_default() {
                listing.disk_bytes += disk_bytes(&metadata);
                listing.entries.push(Listed {
                    key,
                    place,
                    len: metadata.len(),
                    disk_bytes: disk_bytes(&metadata),
                    last_use: recency::last_use(&metadata),
                });
            }
        }
        listing
    }

    /// Those that this user can see.
    pub(super) fn list_temporaries(&self) -> Vec<(PathBuf, Metadata)> {
        let files = PLACES.into_iter().flat_map(|place| {
            let folder = self.temporaries(place);
            let files = list(&folder, |name| {
                let ours = name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
                ours.then(|| folder.join(name))
            });
            files.unwrap_or_default()
        });
        files.collect()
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
