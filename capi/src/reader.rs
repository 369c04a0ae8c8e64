//! A reader that lends what it finds in archives.

use alloc::boxed::Box;
use core::mem::MaybeUninit;

use nirpack::store::ArchiveReader;

use crate::archive::{found, nirpack_archive};
use crate::arguments::{output, outputs, required};
use crate::id::nirpack_id;
use crate::status::{free, guard, nirpack_status};

/// Looks shaders up with buffers of its own. It keeps the last group that it unpacked, and can serve
/// several archives. One thread at a time.
pub struct nirpack_reader(ArchiveReader);

/// Makes a reader.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_reader_new(
    out_reader: Option<&mut MaybeUninit<Option<Box<nirpack_reader>>>>,
) -> nirpack_status {
    guard(|| {
        *output(out_reader, "out_reader")? = Some(Box::new(nirpack_reader(ArchiveReader::new())));
        Ok(())
    })
}

/// As nirpack_archive_get_spirv, but the reader owns the words, which last until it is next used or
/// freed. You may change them. It allocates only for a larger shader or group than it has met, and
/// for a part of the index that the archive has not read yet. It stays usable after an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_reader_spirv(
    reader: Option<&mut nirpack_reader>,
    archive: Option<&nirpack_archive>,
    id: nirpack_id,
    out_words: Option<&mut MaybeUninit<*mut u32>>,
    out_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    guard(|| {
        let (data, count) = outputs((out_words, "out_words"), (out_count, "out_count"))?;
        // SAFETY: the contract covers an id's array.
        let id = unsafe { id.read() }?;
        let (reader, archive) = (required(reader, "reader")?, required(archive, "archive")?);
        let words = found(reader.0.spirv_mut(&archive.0, &id)?, &id)?;
        (*data, *count) = (words.as_mut_ptr(), words.len());
        Ok(())
    })
}

/// Frees a reader and its words.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_reader_free(reader: Option<Box<nirpack_reader>>) {
    free(reader);
}
