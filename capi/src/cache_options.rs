//! Setting a cache up. A call that takes over a handle nulls the caller's pointer, so the caller
//! frees the same way whether or not the call failed.

use std::ffi::c_char;
use std::mem::{self, MaybeUninit};

use nirpack::store::CacheOptions;

use crate::archive::nirpack_archive;
use crate::arguments::{output, path, required};
use crate::cache::nirpack_cache;
use crate::flags::{self, NIRPACK_BACKGROUND_WRITES, NIRPACK_READ_ONLY, nirpack_flags};
use crate::status::{NIRPACK_ERROR_LIMIT, Outcome, Report, free, guard, nirpack_status};

/// The settings of a cache that is yet to be opened. One thread at a time.
pub struct nirpack_cache_options(CacheOptions);

/// Makes the default options: "nirpack" in the platform's cache folder, and the limit that the
/// folder was last given, or else 1 GiB.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_options_new(
    out_options: Option<&mut MaybeUninit<Option<Box<nirpack_cache_options>>>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_options, "out_options")?;
        *out = Some(Box::new(nirpack_cache_options(CacheOptions::new())));
        Ok(())
    })
}

/// Keeps the cache in a subfolder of `folder`, whose other contents are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_cache_options_set_folder(
    options: Option<&mut nirpack_cache_options>,
    folder: *const c_char,
) -> nirpack_status {
    guard(|| {
        // SAFETY: the contract covers a string.
        let folder = unsafe { path(folder, "folder") }?;
        edit(options, |options| options.folder(folder))
    })
}

/// Sets the most disk to take. Unless the cache is read-only, the folder remembers it for users who
/// give none. A limit too small for any entry, below 24 KiB, is NIRPACK_ERROR_LIMIT.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_options_set_limit(
    options: Option<&mut nirpack_cache_options>,
    disk_bytes: u64,
) -> nirpack_status {
    guard(|| {
        let (options, least) = (required(options, "options")?, CacheOptions::MIN_LIMIT);
        if disk_bytes < least {
            let message = format!("{disk_bytes} bytes can hold no entry; the least is {least}");
            return Err(Report::new(NIRPACK_ERROR_LIMIT, message));
        }
        edit(Some(options), |options| options.limit(disk_bytes))
    })
}

/// Looks keys up in an archive after the disk, and before archives that are added later.
/// On success the options own the archive, and `*archive` is null.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_options_add_archive(
    options: Option<&mut nirpack_cache_options>,
    archive: Option<&mut Option<Box<nirpack_archive>>>,
) -> nirpack_status {
    guard(|| {
        let options = required(options, "options")?;
        let archive = required(archive.and_then(Option::take), "archive")?;
        edit(Some(options), |options| options.archive(archive.0))
    })
}

/// Frees options that nirpack_cache_open did not take, and their archives.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_options_free(options: Option<Box<nirpack_cache_options>>) {
    free(options);
}

/// Opens a cache. On success it owns the options, and `*options` is null. A disk that refuses is
/// no error: see nirpack_cache_mode. Flags: NIRPACK_READ_ONLY, NIRPACK_BACKGROUND_WRITES.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_cache_open(
    options: Option<&mut Option<Box<nirpack_cache_options>>>,
    flags: nirpack_flags,
    out_cache: Option<&mut MaybeUninit<Option<Box<nirpack_cache>>>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_cache, "out_cache")?;
        let [read_only, background] =
            flags::split(flags, [NIRPACK_READ_ONLY, NIRPACK_BACKGROUND_WRITES])?;
        let options = required(options.and_then(Option::take), "options")?.0;
        let cache = options
            .read_only(read_only)
            .background_writes(background)
            .open();
        *out = Some(Box::new(nirpack_cache(cache)));
        Ok(())
    })
}

fn edit(
    options: Option<&mut nirpack_cache_options>,
    change: impl FnOnce(CacheOptions) -> CacheOptions,
) -> Outcome {
    let options = required(options, "options")?;
    options.0 = change(mem::take(&mut options.0));
    Ok(())
}
