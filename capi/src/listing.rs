//! Listing an archive.
//!
//! Invariant: a listing borrows nothing, so it and its archive can be freed in either order.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::mem::MaybeUninit;

use nirpack::store::{Archive, Entry, EntryId, EntryKind};

use crate::archive::nirpack_archive;
use crate::arguments::{output, outputs, required};
use crate::id::{NIRPACK_ID_KEY, NIRPACK_ID_NAME, nirpack_id};
use crate::status::{NIRPACK_ERROR_UNSUPPORTED, Outcome, Report, free, guard, nirpack_status};

/// The entry holds any bytes, such as machine code.
pub const NIRPACK_ENTRY_BYTES: u32 = 1;
/// The entry holds a module, as its blob.
pub const NIRPACK_ENTRY_MODULE: u32 = 2;
/// The entry holds SPIR-V that the IR cannot hold, as it was given.
pub const NIRPACK_ENTRY_RAW_SPIRV: u32 = 3;

/// A copy of an archive's index. Threads can share it.
pub struct nirpack_listing(Vec<Row>);

struct Row {
    id_kind: u32,
    /// Followed by a NUL, which is no part of it.
    id: Vec<u8>,
    kind: u32,
    size: usize,
}

/// Lists the entries with keys, then those with names, each in the order of their bytes.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_list(
    archive: Option<&nirpack_archive>,
    out_listing: Option<&mut MaybeUninit<Option<Box<nirpack_listing>>>>,
    out_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    list(archive, out_listing, out_count, |archive| {
        archive.entries().collect()
    })
}

/// As nirpack_archive_list, in the order in which the entries load fastest: those that were
/// compressed together come together.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_archive_list_in_load_order(
    archive: Option<&nirpack_archive>,
    out_listing: Option<&mut MaybeUninit<Option<Box<nirpack_listing>>>>,
    out_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    list(
        archive,
        out_listing,
        out_count,
        Archive::entries_in_load_order,
    )
}

fn list(
    archive: Option<&nirpack_archive>,
    out_listing: Option<&mut MaybeUninit<Option<Box<nirpack_listing>>>>,
    out_count: Option<&mut MaybeUninit<usize>>,
    entries: fn(&Archive<'static>) -> nirpack::Result<Vec<Entry>>,
) -> nirpack_status {
    guard(|| {
        let (listing, count) = outputs((out_listing, "out_listing"), (out_count, "out_count"))?;
        let entries = entries(&required(archive, "archive")?.0)?;
        let rows: Vec<Row> = entries.iter().map(Row::new).collect::<Outcome<_>>()?;
        *count = rows.len();
        *listing = Some(Box::new(nirpack_listing(rows)));
        Ok(())
    })
}

/// Gives an entry's id, its NIRPACK_ENTRY_ kind, and the size that nirpack_archive_get would give.
/// The id points into the listing, and a NUL follows its bytes. Later versions may add kinds.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_listing_entry(
    listing: Option<&nirpack_listing>,
    index: usize,
    out_id: Option<&mut MaybeUninit<nirpack_id>>,
    out_kind: Option<&mut MaybeUninit<u32>>,
    out_size: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    guard(|| {
        let id = output(out_id, "out_id");
        let kind = output(out_kind, "out_kind");
        let size = output(out_size, "out_size");
        let (id, kind, size) = (id?, kind?, size?);
        let rows = &required(listing, "listing")?.0;
        let past = || Report::invalid(format!("index {index} is past the {} entries", rows.len()));
        let row = rows.get(index).ok_or_else(past)?;
        *id = nirpack_id {
            kind: row.id_kind,
            data: row.id.as_ptr().cast(),
            size: row.id.len() - 1,
        };
        (*kind, *size) = (row.kind, row.size);
        Ok(())
    })
}

/// Frees a listing and the bytes of its ids.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_listing_free(listing: Option<Box<nirpack_listing>>) {
    free(listing);
}

impl Row {
    fn new(entry: &Entry) -> Outcome<Self> {
        let unknown = || {
            let message = format!("entry {} is of a kind that has no C name", entry.id());
            Err(Report::new(NIRPACK_ERROR_UNSUPPORTED, message))
        };
        let (id_kind, id) = match entry.id() {
            EntryId::Key(key) => (NIRPACK_ID_KEY, key.as_bytes().as_slice()),
            EntryId::Name(name) => (NIRPACK_ID_NAME, name.as_bytes()),
            _ => return unknown(),
        };
        let kind = match entry.kind() {
            EntryKind::Bytes => NIRPACK_ENTRY_BYTES,
            EntryKind::Module => NIRPACK_ENTRY_MODULE,
            EntryKind::RawSpirv => NIRPACK_ENTRY_RAW_SPIRV,
            _ => return unknown(),
        };
        Ok(Self {
            id_kind,
            id: [id, &[0]].concat(),
            kind,
            size: entry.size(),
        })
    }
}
