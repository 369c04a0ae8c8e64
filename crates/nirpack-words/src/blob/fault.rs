//! Errors that need no allocator.

use crate::error::{Error, ErrorKind};
use crate::format::{Format, LATEST_BLOB_VERSION};
use crate::limits::MAX_INPUT_BYTES;
use core::fmt;

/// What can be wrong with an envelope or a body of words. Its `Display` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlobFault {
    NoBlob(Option<Format>),
    NewerVersion(u8),
    NoHeader,
    Checksum,
    Flags(u8),
    TooLarge,
    Compressed,
    NotFromSpirv,
    SmallBuffer,
    EndsEarly,
    LongNumber,
    Counts,
    NoSuchSlot,
    Framing,
}

impl BlobFault {
    pub fn at(self, offset: usize) -> LoadError {
        LoadError {
            fault: self,
            offset: Some(offset),
        }
    }
}

/// Why a [`Loader`](crate::Loader) that works in the caller's buffers failed. Unlike an [`Error`],
/// it needs no allocator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoadError {
    fault: BlobFault,
    offset: Option<usize>,
}

impl LoadError {
    /// As [`Error::kind`].
    pub fn kind(&self) -> ErrorKind {
        match self.fault {
            BlobFault::NoBlob(_) => ErrorKind::WrongFormat,
            BlobFault::NewerVersion(_) => ErrorKind::NewerVersion,
            BlobFault::NoHeader | BlobFault::Checksum => ErrorKind::Damaged,
            BlobFault::TooLarge => ErrorKind::Limit,
            BlobFault::Compressed | BlobFault::NotFromSpirv => ErrorKind::Unsupported,
            BlobFault::SmallBuffer => ErrorKind::Invalid,
            _ => ErrorKind::Malformed,
        }
    }

    /// As [`Error::offset`].
    pub fn offset(&self) -> Option<usize> {
        self.offset
    }
}

impl fmt::Display for BlobFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoBlob(Some(other)) => return write!(f, "{other}, not a nirpack blob"),
            Self::NoBlob(None) => "not a nirpack blob",
            Self::NewerVersion(version) => {
                return write!(
                    f,
                    "the blob has format version {version}, from a newer nirpack; this one reads up to {LATEST_BLOB_VERSION}"
                );
            }
            Self::NoHeader => "the blob ends inside its header",
            Self::Checksum => "the blob is damaged or cut short: its checksum does not match",
            Self::Flags(flags) => return write!(f, "unknown flags {flags:#x}"),
            Self::TooLarge => {
                return write!(f, "too many bytes in one module; the limit is {MAX_INPUT_BYTES}");
            }
            Self::Compressed => "the blob is compressed, which takes the `zstd` feature, and buffers that the reader owns",
            Self::NotFromSpirv => {
                "the blob holds IR, which a loader does not read; `spirv::from_blob` turns it into SPIR-V"
            }
            Self::SmallBuffer => "a buffer is shorter than `Loader::sizes` asks for",
            Self::EndsEarly => "the blob ends early",
            Self::LongNumber => "a number has more than 32 bits",
            Self::Counts => "the blob holds other amounts than its counts state",
            Self::NoSuchSlot => "an operand names a result that does not exist",
            Self::Framing => "a record continues no instruction, or makes one too long",
        })
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(offset) = self.offset {
            write!(f, "byte {offset:#x}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl core::error::Error for LoadError {}

impl From<BlobFault> for LoadError {
    fn from(fault: BlobFault) -> Self {
        Self {
            fault,
            offset: None,
        }
    }
}

/// This is no `From`, since a second one for [`Error`] would break the inference of `?` in users' closures.
#[cold]
pub fn into_error(LoadError { fault, offset }: LoadError) -> Error {
    let error = Error::new(LoadError::from(fault).kind(), fault);
    offset.into_iter().fold(error, Error::at)
}

/// What a reader reports a [`BlobFault`] as: itself in the loader, and an [`Error`] elsewhere.
pub trait Failure {
    fn of(fault: BlobFault) -> Self;
}

impl Failure for BlobFault {
    #[inline]
    fn of(fault: BlobFault) -> Self {
        fault
    }
}

impl Failure for Error {
    #[cold]
    #[inline(never)]
    fn of(fault: BlobFault) -> Self {
        into_error(fault.into())
    }
}
