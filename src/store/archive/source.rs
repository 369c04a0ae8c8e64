//! Where an archive's bytes are: in memory, or in something that is read at offsets.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

use crate::error::{Error, Result, error};

/// What the operating system said.
pub(super) type Cause = Box<dyn core::error::Error + Send + Sync>;

/// Something that is read at offsets, such as a file of your engine's own file system. Pass it to
/// [`Archive::from_source`](super::Archive::from_source). Several threads may read at once.
pub trait ReadAt: Send + Sync {
    /// Its length when it was opened.
    fn size(&self) -> u64;

    /// Fills `bytes`, or gives `false` if the file now ends before that.
    ///
    /// # Errors
    ///
    /// Whatever stopped the read. It becomes the source of an [`Io`](crate::ErrorKind::Io) error.
    fn read_at(&self, offset: u64, bytes: &mut [u8]) -> Result<bool, Cause>;
}

pub(super) enum Source<'a> {
    Memory(Box<dyn AsRef<[u8]> + Send + Sync + 'a>),
    File(Box<dyn ReadAt + 'a>),
}

// It is only read, so a panic leaves nothing half done.
impl UnwindSafe for Source<'_> {}
impl RefUnwindSafe for Source<'_> {}

impl Source<'_> {
    pub(super) fn len(&self) -> u64 {
        match self {
            Self::Memory(bytes) => (**bytes).as_ref().len() as u64,
            Self::File(file) => file.size(),
        }
    }

    /// `len` bytes from `offset`.
    pub(super) fn read(&self, offset: u64, len: usize) -> Result<Cow<'_, [u8]>> {
        self.read_into(offset, len, Vec::new())
    }

    /// As [`read`](Self::read), with a buffer for those of a file.
    pub(super) fn read_into(
        &self,
        offset: u64,
        len: usize,
        mut bytes: Vec<u8>,
    ) -> Result<Cow<'_, [u8]>> {
        if offset.saturating_add(len as u64) > self.len() {
            return Err(error!(
                Malformed,
                "{len} bytes at offset {offset} do not fit"
            ));
        }
        match self {
            Self::Memory(bytes) => Ok((**bytes).as_ref()[offset as usize..][..len].into()),
            Self::File(file) => {
                bytes.resize(len, 0);
                match file.read_at(offset, &mut bytes) {
                    Ok(true) => Ok(bytes.into()),
                    Ok(false) => Err(changed()),
                    Err(cause) => Err(Error::io("cannot read the archive", cause)),
                }
            }
        }
    }
}

pub(super) fn changed() -> Error {
    error!(Damaged, "the archive's file changed after it was opened")
}
