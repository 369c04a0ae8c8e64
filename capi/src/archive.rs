//! Opening an archive, and looking entries up.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

#[cfg(not(feature = "std"))]
use nirpack::store::ArchiveReader;
use nirpack::store::{Archive, EntryId};

use crate::arguments::{bytes, output, required, string};
use crate::file;
use crate::flags::{self, NIRPACK_COPY, nirpack_flags};
use crate::id::nirpack_id;
use crate::owned::{nirpack_bytes, nirpack_words};
use crate::status::{Outcome, Report, free, guard, nirpack_status};

/// A read-only file of shaders and other bytes. Threads can share it, and never wait for each other.
pub struct nirpack_archive(pub(crate) Archive<'static>, Readers);

/// With `std`, each thread keeps a reader. Without, a lookup takes the first of these that is free.
/// Each is made when it is first taken.
#[derive(Default)]
struct Readers(#[cfg(not(feature = "std"))] [spin::Mutex<Option<Box<ArchiveReader>>>; 8]);

#[cfg(feature = "std")]
impl nirpack_archive {
    pub(crate) fn get(&self, id: &EntryId<'_>) -> Outcome<Vec<u8>> {
        found(self.0.get(id)?, id)
    }

    fn get_spirv(&self, id: &EntryId<'_>) -> Outcome<Vec<u32>> {
        found(self.0.get_spirv(id)?, id)
    }
}

#[cfg(not(feature = "std"))]
impl nirpack_archive {
    pub(crate) fn get(&self, id: &EntryId<'_>) -> Outcome<Vec<u8>> {
        self.with_reader(|reader| found(reader.get(&self.0, id)?, id).map(Vec::from))
    }

    fn get_spirv(&self, id: &EntryId<'_>) -> Outcome<Vec<u32>> {
        self.with_reader(|reader| found(reader.spirv(&self.0, id)?, id).map(Vec::from))
    }

    fn with_reader<T>(&self, read: impl FnOnce(&mut ArchiveReader) -> T) -> T {
        match self.1.0.iter().find_map(spin::Mutex::try_lock) {
            Some(mut reader) => read(reader.get_or_insert_default()),
            None => read(&mut ArchiveReader::new()),
        }
    }
}

/// Opens the archive at `path`, and keeps the file open. If it is replaced by a rename, lookups go on
/// in the old one. If it is overwritten, those that need what changed give NIRPACK_ERROR_DAMAGED.
/// To read from a memory map, pass it to nirpack_archive_open_memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_open(
    path: *const c_char,
    out_archive: Option<&mut MaybeUninit<Option<Box<nirpack_archive>>>>,
) -> nirpack_status {
    open(out_archive, || {
        // SAFETY: the contract covers a string.
        file::open_archive(unsafe { string(path, "path") }?, 0, None)
    })
}

/// As nirpack_archive_open, for an archive that takes `size` bytes from `offset` in a larger file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_open_range(
    path: *const c_char,
    offset: u64,
    size: u64,
    out_archive: Option<&mut MaybeUninit<Option<Box<nirpack_archive>>>>,
) -> nirpack_status {
    open(out_archive, || {
        // SAFETY: the contract covers a string.
        file::open_archive(unsafe { string(path, "path") }?, offset, Some(size))
    })
}

/// Reads an archive in place, at any alignment. The bytes must stay unchanged until the archive,
/// or the options or cache that took it, is freed; unless they are copied. Flags: NIRPACK_COPY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_open_memory(
    data: *const c_void,
    size: usize,
    flags: nirpack_flags,
    out_archive: Option<&mut MaybeUninit<Option<Box<nirpack_archive>>>>,
) -> nirpack_status {
    open(out_archive, || {
        // SAFETY: the contract covers an array and its size. Unless it is copied at once, the
        // caller keeps it for as long as the archive lives, as this function's comment demands.
        let data = unsafe { bytes(data, size, "data") }?;
        Ok(match flags::split(flags, [NIRPACK_COPY])? {
            [true] => Archive::from_bytes(data.to_vec())?,
            [false] => Archive::from_bytes(data)?,
        })
    })
}

/// Gives an entry's bytes, or NIRPACK_NOT_FOUND. Those of a module are its blob. Damage is an
/// error, never a miss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_get(
    archive: Option<&nirpack_archive>,
    id: nirpack_id,
    out_bytes: Option<&mut MaybeUninit<nirpack_bytes>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_bytes, "out_bytes")?;
        // SAFETY: the contract covers an id's array.
        let id = unsafe { id.read() }?;
        *out = required(archive, "archive")?.get(&id)?.into();
        Ok(())
    })
}

/// As nirpack_archive_get, but gives a shader as the words that vkCreateShaderModule takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_get_spirv(
    archive: Option<&nirpack_archive>,
    id: nirpack_id,
    out_words: Option<&mut MaybeUninit<nirpack_words>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_words, "out_words")?;
        // SAFETY: the contract covers an id's array.
        let id = unsafe { id.read() }?;
        *out = required(archive, "archive")?.get_spirv(&id)?.into();
        Ok(())
    })
}

/// Gives NIRPACK_OK or NIRPACK_NOT_FOUND from the index alone, without reading the entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_find(
    archive: Option<&nirpack_archive>,
    id: nirpack_id,
) -> nirpack_status {
    guard(|| {
        // SAFETY: the contract covers an id's array.
        let id = unsafe { id.read() }?;
        found(required(archive, "archive")?.0.entry(&id)?, &id).map(drop)
    })
}

/// Sets the most bytes of entries that nirpack_archive_verify will unpack. The default allows
/// every archive that the builder writes. No other thread may use the archive during this call.
#[cfg(feature = "packing")]
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_set_size_limit(
    archive: Option<&mut nirpack_archive>,
    bytes: u64,
) -> nirpack_status {
    guard(|| required(archive, "archive").map(|archive| archive.0.set_size_limit(bytes)))
}

/// Checks every byte, and that every shader gives SPIR-V. The error is that of the first fault.
#[cfg(feature = "packing")]
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_verify(archive: Option<&nirpack_archive>) -> nirpack_status {
    guard(|| crate::status::no_faults(required(archive, "archive")?.0.verify()))
}

/// Closes an archive. The bytes, words and listings that it gave stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_free(archive: Option<Box<nirpack_archive>>) {
    free(archive);
}

fn open(
    out_archive: Option<&mut MaybeUninit<Option<Box<nirpack_archive>>>>,
    make: impl FnOnce() -> Outcome<Archive<'static>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_archive, "out_archive")?;
        *out = Some(Box::new(nirpack_archive(make()?, Readers::default())));
        Ok(())
    })
}

pub(crate) fn found<T>(entry: Option<T>, id: &EntryId<'_>) -> Outcome<T> {
    entry.ok_or_else(|| Report::not_found(id))
}
