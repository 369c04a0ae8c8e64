//! Errors that need no allocator.

use super::envelope::Version;
use crate::error::{Error, ErrorKind};
use crate::format::Format;
use crate::limits::MAX_INPUT_BYTES;
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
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

impl Fault {
    pub(crate) fn at(self, offset: usize) -> LoadError {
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
    fault: Fault,
    offset: Option<usize>,
}

impl LoadError {
    /// As [`Error::kind`].
    pub fn kind(&self) -> ErrorKind {
        match self.fault {
            Fault::NoBlob(_) => ErrorKind::WrongFormat,
            Fault::NewerVersion(_) => ErrorKind::NewerVersion,
            Fault::NoHeader | Fault::Checksum => ErrorKind::Damaged,
            Fault::TooLarge => ErrorKind::Limit,
            Fault::Compressed | Fault::NotFromSpirv => ErrorKind::Unsupported,
            Fault::SmallBuffer => ErrorKind::Invalid,
            _ => ErrorKind::Malformed,
        }
    }

    /// As [`Error::offset`].
    pub fn offset(&self) -> Option<usize> {
        self.offset
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoBlob(Some(other)) => return write!(f, "{other}, not a nirpack blob"),
            Self::NoBlob(None) => "not a nirpack blob",
            Self::NewerVersion(version) => {
                return write!(
                    f,
                    "the blob has format version {version}, from a newer nirpack; this one reads up to {}",
                    Version::LATEST as u8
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

impl From<Fault> for LoadError {
    fn from(fault: Fault) -> Self {
        Self {
            fault,
            offset: None,
        }
    }
}

impl LoadError {
    /// This is no `From`, since a second one would break the inference of `?` in users' closures.
    #[cold]
    pub(crate) fn into_error(self) -> Error {
        let error = Error::new(self.kind(), self.fault);
        self.offset.into_iter().fold(error, Error::at)
    }
}

/// An error that a [`Fault`] can become.
pub(crate) trait Failure {
    fn of(fault: Fault) -> Self;
}

impl Failure for Fault {
    #[inline]
    fn of(fault: Fault) -> Self {
        fault
    }
}

impl Failure for Error {
    #[cold]
    #[inline(never)]
    fn of(fault: Fault) -> Self {
        LoadError::from(fault).into_error()
    }
}
