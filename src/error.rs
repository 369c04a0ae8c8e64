//! The crate's one error type: what went wrong, and where.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

/// The result of every call in this crate that can fail.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// What went wrong, and where. It prints as `byte 0x1c: no earlier type to reuse`.
///
/// Match on [`Error::kind`]; the wording of messages may change. If the operating system refused,
/// the message ends with its reason, and [`source`](core::error::Error::source) is that
/// `std::io::Error`.
pub struct Error(Box<Fault>);

// Nothing changes an `io::Error` once it is here.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

/// What the operating system said.
#[cfg(any(feature = "cache", feature = "archive-reader"))]
pub(crate) type Cause = Box<dyn core::error::Error + Send + Sync>;

#[derive(Clone)]
struct Fault {
    kind: ErrorKind,
    place: ErrorAt,
    message: String,
    #[cfg(any(feature = "cache", feature = "archive-reader"))]
    source: Option<alloc::sync::Arc<dyn core::error::Error + Send + Sync>>,
}

#[derive(Clone, Copy)]
enum ErrorAt {
    Unknown,
    Byte(usize),
    #[cfg(feature = "text")]
    Text {
        line: usize,
        column: usize,
    },
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is another kind of file than the call reads.
    WrongFormat,
    /// The input was written in a later format version than this build reads.
    NewerVersion,
    /// A checksum does not match: the input was damaged or cut short.
    Damaged,
    /// The input breaks the rules of its format.
    Malformed,
    /// The input is well formed, but the destination cannot hold it.
    Unsupported,
    /// The input is past a limit of size or nesting.
    Limit,
    /// A module breaks a structural invariant, or a call was given arguments that do not fit.
    Invalid,
    /// The operating system or a server refused.
    Io,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Fault {
            kind,
            place: ErrorAt::Unknown,
            message: message.to_string(),
            #[cfg(any(feature = "cache", feature = "archive-reader"))]
            source: None,
        }))
    }

    /// The operating system's refusal of an `attempt`, such as "cannot read the archive".
    #[cfg(any(feature = "cache", feature = "archive-reader"))]
    #[cold]
    pub(crate) fn io(attempt: impl fmt::Display, cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        let mut error = Self::new(ErrorKind::Io, format_args!("{attempt}: {cause}"));
        error.0.source = Some(cause.into());
        error
    }

    /// A copy, for a fault that is kept and given out again.
    #[cfg(any(feature = "cache", feature = "archive-reader"))]
    pub(crate) fn duplicate(&self) -> Self {
        Self(self.0.clone())
    }

    /// Places the error at a byte offset, unless it has a place already.
    #[cold]
    pub(crate) fn at(mut self, offset: usize) -> Self {
        if matches!(self.0.place, ErrorAt::Unknown) {
            self.0.place = ErrorAt::Byte(offset);
        }
        self
    }

    /// Places the error in a text. Both numbers count from 1.
    #[cfg(feature = "text")]
    #[cold]
    pub(crate) fn at_line(mut self, line: usize, column: usize) -> Self {
        self.0.place = ErrorAt::Text { line, column };
        self
    }

    /// Puts `context` before the message.
    #[cold]
    pub(crate) fn within(mut self, context: impl fmt::Display) -> Self {
        self.0.message = alloc::format!("{context}: {}", self.0.message);
        self
    }

    /// Blames the input for a broken invariant that a shared check found.
    #[cold]
    pub(crate) fn in_input(mut self) -> Self {
        if self.0.kind == ErrorKind::Invalid {
            self.0.kind = ErrorKind::Malformed;
        }
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The byte offset of the fault in a binary input.
    pub fn offset(&self) -> Option<usize> {
        match self.0.place {
            ErrorAt::Byte(offset) => Some(offset),
            _ => None,
        }
    }

    /// The line and column of the fault in a text, both counted from 1.
    #[cfg(feature = "text")]
    pub fn line_column(&self) -> Option<(usize, usize)> {
        match self.0.place {
            ErrorAt::Text { line, column } => Some((line, column)),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.place {
            ErrorAt::Unknown => {}
            ErrorAt::Byte(offset) => write!(f, "byte {offset:#x}: ")?,
            #[cfg(feature = "text")]
            ErrorAt::Text { line, column } => write!(f, "line {line}, column {column}: ")?,
        }
        f.write_str(&self.0.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.0.kind)
    }
}

impl core::error::Error for Error {
    #[cfg(any(feature = "cache", feature = "archive-reader"))]
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

/// Makes an [`Error`] from a kind's name and a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($message)+))
    };
}

/// Returns an [`Error`] from the calling function.
macro_rules! bail {
    ($($error:tt)+) => {
        return Err($crate::error::error!($($error)+))
    };
}

pub(crate) use {bail, error};
