//! Making an archive.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use nirpack::store::ArchiveBuilder;

use crate::archive::nirpack_archive;
use crate::arguments::{self, bytes, output, required};
use crate::flags::{
    self, NIRPACK_KEEP_NAMES, NIRPACK_NO_DICTIONARY, NIRPACK_REFLECTION, NIRPACK_STRIP,
    nirpack_flags,
};
use crate::id::nirpack_id;
use crate::owned::nirpack_bytes;
use crate::status::{NIRPACK_STORED_RAW, Outcome, Report, free, guard, nirpack_status};

/// Collects the entries of a new archive: in memory, and past 16 MiB in a nameless temporary file.
/// One thread at a time.
pub struct nirpack_archive_builder(ArchiveBuilder);

/// Starts an archive that will be compressed at level 19, with a trained dictionary, on all cores.
/// Flags: NIRPACK_NO_DICTIONARY, NIRPACK_REFLECTION.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_builder_new(
    flags: nirpack_flags,
    out_builder: Option<&mut MaybeUninit<Option<Box<nirpack_archive_builder>>>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_builder, "out_builder")?;
        let mut builder = ArchiveBuilder::new();
        let [no_dictionary, reflection] =
            flags::split(flags, [NIRPACK_NO_DICTIONARY, NIRPACK_REFLECTION])?;
        builder.reflection(reflection);
        if no_dictionary {
            builder.no_dictionary();
        }
        *out = Some(Box::new(nirpack_archive_builder(builder)));
        Ok(())
    })
}

/// Sets the zstd level, from 1 to 22; a higher one counts as 22. Level 0 compresses nothing.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_builder_set_level(
    builder: Option<&mut nirpack_archive_builder>,
    level: u32,
) -> nirpack_status {
    edit(builder, |builder| {
        builder.level(level.try_into().unwrap_or(u8::MAX));
        Ok(())
    })
}

/// Sets how many threads compress: 0 for one on each core, 1 for the calling thread alone.
/// More than 255 count as 255.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_builder_set_threads(
    builder: Option<&mut nirpack_archive_builder>,
    threads: usize,
) -> nirpack_status {
    edit(builder, |builder| {
        builder.threads(threads);
        Ok(())
    })
}

/// Takes what it can from an `earlier` archive of the same level, so that a binary patch between
/// the two stays small. It adds no entry, and nothing of an entry that you do not add is kept.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_builder_reuse_dictionary(
    builder: Option<&mut nirpack_archive_builder>,
    earlier: Option<&nirpack_archive>,
) -> nirpack_status {
    edit(builder, |builder| {
        builder.reuse_dictionary(&required(earlier, "earlier")?.0)?;
        Ok(())
    })
}

/// Adds a copy of any bytes. It is an error if `id` has a different entry already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_builder_add(
    builder: Option<&mut nirpack_archive_builder>,
    id: nirpack_id,
    data: *const c_void,
    size: usize,
) -> nirpack_status {
    edit(builder, |builder| {
        // SAFETY: the contract covers an id's array, and an array and its size.
        let (id, data) = unsafe { (id.read()?, bytes(data, size, "data")?) };
        Ok(builder.strip(false).add_bytes(id, data)?)
    })
}

/// As nirpack_archive_builder_add, for `size` bytes of SPIR-V, which are stored as a module. Broken
/// SPIR-V is an error. If it is whole but the IR cannot hold it, the status is NIRPACK_STORED_RAW,
/// and the message says why; with NIRPACK_STRIP, that is an error too.
/// Flags: NIRPACK_STRIP, NIRPACK_KEEP_NAMES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_builder_add_spirv(
    builder: Option<&mut nirpack_archive_builder>,
    id: nirpack_id,
    spirv: *const c_void,
    size: usize,
    flags: nirpack_flags,
) -> nirpack_status {
    edit(builder, |builder| {
        // SAFETY: the contract covers an id's array, and an array and its size.
        let (id, spirv) = unsafe { (id.read()?, bytes(spirv, size, "spirv")?) };
        let [strip, keep_names] = flags::split(flags, [NIRPACK_STRIP, NIRPACK_KEEP_NAMES])?;
        let strip = flags::strip(strip, keep_names)?.is_some();
        let refusal = builder
            .strip(strip)
            .keep_names(keep_names)
            .add_spirv(id, spirv)?;
        refusal.map_or(Ok(()), |why| Err(Report::new(NIRPACK_STORED_RAW, why)))
    })
}

/// Compresses the entries, and writes the archive. A file at `path` is replaced whole or not at
/// all, and keeps its permissions. A link is followed, and a pipe or a device is written to.
/// A shader at `path` is not replaced: that is NIRPACK_ERROR_INVALID. The same entries and settings
/// give the same file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_builder_save(
    builder: Option<&nirpack_archive_builder>,
    path: *const c_char,
) -> nirpack_status {
    guard(|| {
        // SAFETY: the contract covers a string.
        let path = unsafe { arguments::path(path, "path") }?;
        Ok(required(builder, "builder")?.0.save(path)?)
    })
}

/// As nirpack_archive_builder_save, but gives the file's bytes.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_builder_to_bytes(
    builder: Option<&nirpack_archive_builder>,
    out_bytes: Option<&mut MaybeUninit<nirpack_bytes>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_bytes, "out_bytes")?;
        *out = required(builder, "builder")?.0.to_bytes()?.into();
        Ok(())
    })
}

/// Frees an archive builder.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_builder_free(builder: Option<Box<nirpack_archive_builder>>) {
    free(builder);
}

fn edit(
    builder: Option<&mut nirpack_archive_builder>,
    change: impl FnOnce(&mut ArchiveBuilder) -> Outcome,
) -> nirpack_status {
    guard(|| change(&mut required(builder, "builder")?.0))
}
