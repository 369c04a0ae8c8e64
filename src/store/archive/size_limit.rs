//! The limit on what is unpacked by a call that reads every entry of an archive.
//!
//! Invariant: the builder pads a file that would be past the default, so readers take all that it writes.

use super::Archive;
use super::index::Location;
use crate::blob::envelope::{HEADER_BYTES, is_compressed_blob};
use crate::error::{Result, bail};
use crate::limits::{ARCHIVE_UNPACKED_BYTES, BLOB_RATIO, FREE_ENTRY_BYTES};

/// What an entry of `size` bytes counts as.
pub(super) fn counted(size: u32, is_compressed_blob: bool) -> u64 {
    u64::from(size)
        * if is_compressed_blob {
            BLOB_RATIO.max as u64
        } else {
            1
        }
}

/// The length of the shortest file whose default limit allows entries of these [`counted`] sizes.
pub(super) fn least_file_len(sizes: &[u64]) -> u64 {
    /// More than a member takes in its group's directory.
    const DIRECTORY_BYTES: u64 = 128;
    let charged = |size: &u64| size.saturating_sub(FREE_ENTRY_BYTES) + DIRECTORY_BYTES;
    ARCHIVE_UNPACKED_BYTES.least_size_for(sizes.iter().map(charged).sum())
}

impl Archive<'_> {
    /// Sets the most bytes that [`verify`](Self::verify), [`extract`](Self::extract) and an
    /// [`ArchiveBuilder`](super::ArchiveBuilder) will unpack. Past it, they refuse before they start.
    ///
    /// Entries share groups and a dictionary, so a small file can stand for any amount. The default is
    /// 64 MiB, plus 1,024 times the archive's length, plus the first 256 KiB of each entry. It allows
    /// every archive that the builder writes. Lookups are not counted.
    pub fn set_size_limit(&mut self, bytes: u64) {
        self.size_limit = Some(bytes);
    }

    /// Checks that reading every entry stays within the [size limit](Self::set_size_limit). Call it before
    /// you go through all of an archive that you do not trust.
    ///
    /// # Errors
    ///
    /// [`Limit`](crate::ErrorKind::Limit), or the index is damaged.
    pub fn check_size_limit(&self) -> Result<()> {
        self.check_size(
            self.entries_in_load_order()?
                .iter()
                .map(|entry| entry.location),
        )
    }

    /// Holds what is unpacked for `locations`, which are in load order, to the size limit. That is their
    /// sizes, or those of their groups if they are more. Each record of reflection counts as another entry.
    pub(super) fn check_size(&self, locations: impl Iterator<Item = Location>) -> Result<()> {
        let (mut of_entries, mut of_groups, mut last) = (0u64, 0u64, None);
        let mut default_limit = ARCHIVE_UNPACKED_BYTES.given(self.source.len());
        for Location { content, size, .. } in locations {
            let start = || {
                self.source
                    .read(content.end().saturating_sub(size.into()), HEADER_BYTES)
            };
            let expands =
                !content.is_compressed() && start().is_ok_and(|start| is_compressed_blob(&start));
            let size = counted(size, expands);
            of_entries += size;
            default_limit = default_limit.saturating_add(size.min(FREE_ENTRY_BYTES));
            if last.replace(content) != Some(content) {
                of_groups += u64::from(content.len);
            }
        }
        let mut total = of_entries.max(of_groups);
        for parts in self.index().records() {
            let size = (parts.description.len() + parts.own.len()) as u64;
            total += size;
            default_limit = default_limit.saturating_add(size.min(FREE_ENTRY_BYTES));
        }
        let limit = self.size_limit.unwrap_or(default_limit);
        if total > limit {
            bail!(
                Limit,
                "the entries would unpack to {total} bytes; the archive's size limit is {limit}, \
                 which --size-limit or set_size_limit changes"
            );
        }
        Ok(())
    }
}
