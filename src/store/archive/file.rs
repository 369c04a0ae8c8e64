//! An archive in a file, which is read at offsets.
//!
//! A file is never mapped: `cp` cuts it short before it writes, and touching a mapped page past the
//! end kills the process.

use std::fs::File;
use std::io;
use std::path::Path;

use super::source::Cause;
use super::{Archive, ReadAt};
use crate::error::{Error, Result};
use crate::store::file::{FileId, IoContext, not_regular, open_regular, read_exact_at};

struct Part {
    file: File,
    start: u64,
    len: u64,
}

impl ReadAt for Part {
    fn size(&self) -> u64 {
        self.len
    }

    fn read_at(&self, offset: u64, bytes: &mut [u8]) -> Result<bool, Cause> {
        match read_exact_at(&self.file, bytes, self.start + offset) {
            Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
            read => Ok(read.map(|()| true)?),
        }
    }
}

impl Archive<'static> {
    /// Opens the archive at `path`, and keeps the file open for lookups to read.
    ///
    /// If the file is replaced by a rename, as [`ArchiveBuilder::save`](super::ArchiveBuilder::save)
    /// does, lookups go on in the old one. If it is overwritten in place, those that need what changed
    /// give [`Damaged`](crate::ErrorKind::Damaged). To read from a memory map, pass it to
    /// [`Archive::from_bytes`].
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io), or as for [`Archive::from_bytes`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let opened = open_regular(path, File::options().read(true));
        let (file, metadata) = opened.cannot("read", path)?;
        let id = FileId::of(&file).or_else(|| FileId::at(path));
        Self::in_file(file, id, 0, metadata.len())
            .map_err(|fault| fault.within(format_args!("{path:?}")))
    }

    /// Opens an archive that takes `len` bytes from `offset` in a larger file, such as an APK or an
    /// engine's own package. It needs no alignment, and `file` may be closed afterwards. On
    /// Windows, lookups move the position of `file`.
    ///
    /// # Errors
    ///
    /// As for [`Archive::open`].
    pub fn open_range(file: &File, offset: u64, len: u64) -> Result<Self> {
        let own = file
            .metadata()
            .and_then(|metadata| match offset.checked_add(len) {
                _ if !metadata.is_file() => Err(not_regular()),
                Some(end) if end <= metadata.len() => file.try_clone(),
                _ => Err(io::Error::other("the range goes past the end of the file")),
            });
        let refused = |cause| {
            Error::io(
                format_args!("cannot read {len} bytes from offset {offset}"),
                cause,
            )
        };
        Self::in_file(own.map_err(refused)?, FileId::of(file), offset, len)
    }

    fn in_file(file: File, file_id: Option<FileId>, start: u64, len: u64) -> Result<Self> {
        Ok(Self {
            file_id,
            ..Self::from_source(Part { file, start, len })?
        })
    }
}
