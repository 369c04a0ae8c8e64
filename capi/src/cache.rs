//! Using a cache.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use nirpack::store::{Cache, CacheMode, Key};

use crate::arguments::{bytes, null, output, required};
use crate::key::{nirpack_key, required_key};
use crate::owned::{nirpack_bytes, nirpack_words};
use crate::status::{Outcome, Report, free, guard, nirpack_status, no_faults};
#[cfg(feature = "packing")]
use crate::{blob::pack, flags::nirpack_flags};

/// The cache's folder does not exist, and was not made.
pub const NIRPACK_MODE_OFF: u32 = 0;
/// Entries are read. The cache was opened so, or its last write failed.
pub const NIRPACK_MODE_READ_ONLY: u32 = 1;
/// Entries are read and written.
pub const NIRPACK_MODE_READ_WRITE: u32 = 2;

/// The number of entries on disk.
pub const NIRPACK_STAT_ENTRIES: usize = 0;
/// The bytes that were put in those entries.
pub const NIRPACK_STAT_PAYLOAD_BYTES: usize = 1;
/// The disk that the cache takes, in bytes of whole blocks. The limit applies to this.
pub const NIRPACK_STAT_DISK_BYTES: usize = 2;
/// The gets through this handle that hit.
pub const NIRPACK_STAT_HITS: usize = 3;
/// The gets through this handle that missed.
pub const NIRPACK_STAT_MISSES: usize = 4;
/// The number of statistics that this header knows.
pub const NIRPACK_STAT_COUNT: usize = 5;

/// A disk cache. Threads can share it, and so can a forked child; processes can share its folder.
pub struct nirpack_cache(pub(crate) Cache);

/// Gives the bytes that were stored under `key`, or NIRPACK_NOT_FOUND. Trouble, such as a damaged
/// entry, is a miss: see nirpack_cache_last_error.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_get(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
    out_bytes: Option<&mut MaybeUninit<nirpack_bytes>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_bytes, "out_bytes")?;
        *out = found(cache, key, |cache, key| Ok(cache.get(key)))?.into();
        Ok(())
    })
}

/// As nirpack_cache_get, but gives a blob as SPIR-V words. An entry that is no blob is a miss.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_get_spirv(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
    out_words: Option<&mut MaybeUninit<nirpack_words>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_words, "out_words")?;
        *out = found(cache, key, |cache, key| Ok(cache.get_spirv(key)))?.into();
        Ok(())
    })
}

/// Gives NIRPACK_OK if nirpack_cache_get would hit, and NIRPACK_NOT_FOUND if not. It costs as much.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_find(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
) -> nirpack_status {
    guard(|| {
        found(cache, key, |cache, key| {
            Ok(cache.contains(key).then_some(()))
        })
    })
}

/// Stores a copy of any bytes in place of the entry under `key`, evicting others to make room.
/// An error says why they are not on disk. The old entry is then deleted, if the cache may do that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_cache_put(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
    data: *const c_void,
    size: usize,
) -> nirpack_status {
    guard(|| {
        // SAFETY: the contract covers an array and its size.
        let data = unsafe { bytes(data, size, "data") }?;
        Ok(required(cache, "cache")?.0.put(&required_key(key)?, data)?)
    })
}

/// Puts the blob of `size` bytes of SPIR-V. Flags: NIRPACK_STRIP, NIRPACK_KEEP_NAMES, NIRPACK_ZSTD.
#[cfg(feature = "packing")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_cache_put_spirv(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
    spirv: *const c_void,
    size: usize,
    flags: nirpack_flags,
) -> nirpack_status {
    guard(|| {
        let (cache, key) = (required(cache, "cache")?, required_key(key)?);
        // SAFETY: the contract covers an array and its size.
        let blob = pack(unsafe { bytes(spirv, size, "spirv") }?, flags);
        // As after any put that fails, the old entry is stale.
        let blob = blob.inspect_err(|_| drop(cache.0.remove(&key)))?;
        Ok(cache.0.put(&key, &blob)?)
    })
}

/// Deletes the entry under `key` from the disk, or gives NIRPACK_NOT_FOUND. Archives keep theirs.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_remove(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
) -> nirpack_status {
    guard(|| {
        found(cache, key, |cache, key| {
            Ok(cache.remove(key)?.then_some(()))
        })
    })
}

/// Waits until every background write is done.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_flush(cache: Option<&nirpack_cache>) -> nirpack_status {
    guard(|| required(cache, "cache").map(|cache| cache.0.flush()))
}

/// Evicts the least recently used entries until the cache takes at most `disk_bytes`; 0 clears it.
/// Puts keep to the cache's own limit without this. Entries that cannot be deleted are passed over.
/// If they keep the cache above `disk_bytes`, that is an error.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_trim(
    cache: Option<&nirpack_cache>,
    disk_bytes: u64,
) -> nirpack_status {
    guard(|| Ok(required(cache, "cache")?.0.trim(disk_bytes).map(drop)?))
}

/// Reads every entry on disk. The error is that of the first that a get would refuse.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_verify(cache: Option<&nirpack_cache>) -> nirpack_status {
    guard(|| no_faults(required(cache, "cache")?.0.verify()?))
}

/// Fills an array of `count` numbers, whose indices are the NIRPACK_STAT_ constants; pass
/// NIRPACK_STAT_COUNT. It lists the whole cache. On an error, `stats` is left as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_cache_stats(
    cache: Option<&nirpack_cache>,
    stats: *mut u64,
    count: usize,
) -> nirpack_status {
    guard(|| {
        if stats.is_null() {
            return Err(null("stats"));
        }
        if count > NIRPACK_STAT_COUNT {
            let message = format!("this version has {NIRPACK_STAT_COUNT} statistics, not {count}");
            return Err(Report::invalid(message));
        }
        let counted = required(cache, "cache")?.0.stats()?;
        let mut all = [0; NIRPACK_STAT_COUNT];
        all[NIRPACK_STAT_ENTRIES] = counted.entries();
        all[NIRPACK_STAT_PAYLOAD_BYTES] = counted.payload_bytes();
        all[NIRPACK_STAT_DISK_BYTES] = counted.disk_bytes();
        all[NIRPACK_STAT_HITS] = counted.hits();
        all[NIRPACK_STAT_MISSES] = counted.misses();
        // SAFETY: by the contract `stats` has room for `count` numbers, and `all` has as many.
        unsafe { stats.copy_from_nonoverlapping(all.as_ptr(), count) };
        Ok(())
    })
}

/// Gives the NIRPACK_MODE_ that the disk allows at present. Each put tries the disk again.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_mode(
    cache: Option<&nirpack_cache>,
    out_mode: Option<&mut MaybeUninit<u32>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_mode, "out_mode")?;
        *out = match required(cache, "cache")?.0.mode() {
            CacheMode::ReadWrite => NIRPACK_MODE_READ_WRITE,
            CacheMode::ReadOnly => NIRPACK_MODE_READ_ONLY,
            _ => NIRPACK_MODE_OFF,
        };
        Ok(())
    })
}

/// Gives the status and message of the cache's latest trouble, such as a refusing disk, a damaged
/// entry or a failed background write; NIRPACK_OK if it has had none.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_last_error(cache: Option<&nirpack_cache>) -> nirpack_status {
    guard(|| {
        Ok(required(cache, "cache")?
            .0
            .last_error()
            .map_or(Ok(()), Err)?)
    })
}

/// Waits for background writes, and closes the cache and its archives.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_free(cache: Option<Box<nirpack_cache>>) {
    free(cache);
}

fn found<T>(
    cache: Option<&nirpack_cache>,
    key: Option<&nirpack_key>,
    look_up: impl FnOnce(&Cache, &Key) -> Outcome<Option<T>>,
) -> Outcome<T> {
    let key = required_key(key)?;
    look_up(&required(cache, "cache")?.0, &key)?.ok_or_else(|| Report::not_found(key))
}
