//! Where an archive's bytes are: in memory, or in a file that is read at offsets.
//!
//! A file is never mapped: `cp` cuts it short before it writes, and touching a mapped page past the
//! end kills the process.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec;
use core::panic::{RefUnwindSafe, UnwindSafe};
use std::fs::File;
use std::io;

use crate::error::{Error, Result, error};
use crate::store::file::{FileId, not_regular};

pub(super) enum Source<'a> {
    Memory(Box<dyn AsRef<[u8]> + Send + Sync + 'a>),
    File {
        file: File,
        id: Option<FileId>,
        start: u64,
        len: u64,
    },
}

// It is only read, so a panic leaves nothing half done.
impl UnwindSafe for Source<'_> {}
impl RefUnwindSafe for Source<'_> {}

impl Source<'_> {
    /// `len` bytes of `file` from `start`, which must lie inside it.
    pub(super) fn range_of(file: &File, start: u64, len: u64) -> io::Result<Self> {
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Err(not_regular());
        }
        if start
            .checked_add(len)
            .is_none_or(|end| end > metadata.len())
        {
            return Err(io::Error::other("the range goes past the end of the file"));
        }
        Ok(Self::File {
            file: file.try_clone()?,
            id: FileId::of(file),
            start,
            len,
        })
    }

    pub(super) fn len(&self) -> u64 {
        match self {
            Self::Memory(bytes) => (**bytes).as_ref().len() as u64,
            Self::File { len, .. } => *len,
        }
    }

    pub(super) fn file_id(&self) -> Option<&FileId> {
        match self {
            Self::Memory(_) => None,
            Self::File { id, .. } => id.as_ref(),
        }
    }

    /// `len` bytes from `offset`. The caller has held `len` to a limit.
    pub(super) fn read(&self, offset: u64, len: usize) -> Result<Cow<'_, [u8]>> {
        if offset.saturating_add(len as u64) > self.len() {
            return Err(error!(
                Malformed,
                "{len} bytes at offset {offset} do not fit"
            ));
        }
        match self {
            Self::Memory(bytes) => Ok((**bytes).as_ref()[offset as usize..][..len].into()),
            Self::File { file, start, .. } => {
                let mut bytes = vec![0; len];
                match read_exact_at(file, &mut bytes, start + offset) {
                    Ok(()) => Ok(bytes.into()),
                    Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Err(changed()),
                    Err(cause) => Err(Error::io("cannot read the archive", cause)),
                }
            }
        }
    }
}

pub(super) fn changed() -> Error {
    error!(Damaged, "the archive's file changed after it was opened")
}

#[cfg(unix)]
fn read_exact_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(windows)]
fn read_exact_at(file: &File, mut bytes: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !bytes.is_empty() {
        match std::os::windows::fs::FileExt::seek_read(file, bytes, offset)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            len => (bytes, offset) = (&mut bytes[len..], offset + len as u64),
        }
    }
    Ok(())
}

#[cfg(not(any(unix, windows)))]
fn read_exact_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
