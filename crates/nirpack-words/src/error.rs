//! The error of nearly every call: what went wrong, and where. Only loading into the caller's buffers has
//! another, [`LoadError`](crate::LoadError), which needs no allocator.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

/// The result of a call that can fail.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// What went wrong, and where. It prints as `byte 0x1c: no earlier type to reuse`.
///
/// Match on [`Error::kind`]; the wording of messages may change. If the operating system refused,
/// the message ends with its reason, and [`source`](core::error::Error::source) is that
/// `std::io::Error`.
#[derive(Clone)]
pub struct Error(Box<Details>);

// Nothing changes an `io::Error` once it is here.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    place: Place,
    message: String,
    /// Shared, so that an error can be cloned. Some small processors have no `Arc`, and no files.
    #[cfg(target_has_atomic = "ptr")]
    source: Option<alloc::sync::Arc<dyn core::error::Error + Send + Sync>>,
}

#[derive(Clone, Copy)]
enum Place {
    Unknown,
    Byte(usize),
    Text { line: usize, column: usize },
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
    /// An error of your own, as from a pass or from a closure that the builder calls.
    ///
    /// ```
    /// use nirpack_words::{Error, ErrorKind};
    ///
    /// let error = Error::new(ErrorKind::Malformed, "no such register").at(28).within("blur.bin");
    /// assert_eq!(error.to_string(), "byte 0x1c: blur.bin: no such register");
    /// ```
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            place: Place::Unknown,
            message: message.to_string(),
            #[cfg(target_has_atomic = "ptr")]
            source: None,
        }))
    }

    /// The operating system's refusal of an `attempt`, such as "cannot read the archive".
    #[cfg(target_has_atomic = "ptr")]
    #[cold]
    pub fn io(
        attempt: impl fmt::Display,
        cause: impl Into<Box<dyn core::error::Error + Send + Sync>>,
    ) -> Self {
        let cause = cause.into();
        let mut error = Self::new(ErrorKind::Io, format_args!("{attempt}: {cause}"));
        error.0.source = Some(cause.into());
        error
    }

    /// Places the error at a byte offset, unless it has a place already.
    #[cold]
    #[must_use]
    pub fn at(mut self, offset: usize) -> Self {
        if matches!(self.0.place, Place::Unknown) {
            self.0.place = Place::Byte(offset);
        }
        self
    }

    /// Places the error in a text. Both numbers count from 1.
    #[cold]
    #[must_use]
    pub fn at_line(mut self, line: usize, column: usize) -> Self {
        self.0.place = Place::Text { line, column };
        self
    }

    /// Puts `context` before the message.
    #[cold]
    #[must_use]
    pub fn within(mut self, context: impl fmt::Display) -> Self {
        self.0.message = alloc::format!("{context}: {}", self.0.message);
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The byte offset of the fault in a binary input.
    pub fn offset(&self) -> Option<usize> {
        match self.0.place {
            Place::Byte(offset) => Some(offset),
            _ => None,
        }
    }

    /// The line and column of the fault in a text, both counted from 1.
    pub fn line_column(&self) -> Option<(usize, usize)> {
        match self.0.place {
            Place::Text { line, column } => Some((line, column)),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.place {
            Place::Unknown => {}
            Place::Byte(offset) => write!(f, "byte {offset:#x}: ")?,
            Place::Text { line, column } => write!(f, "line {line}, column {column}: ")?,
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
    #[cfg(target_has_atomic = "ptr")]
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

/// Turns a broken invariant, which a shared check found in what a reader made, into a fault of the input.
#[cold]
pub fn blame_input(mut error: Error) -> Error {
    if error.0.kind == ErrorKind::Invalid {
        error.0.kind = ErrorKind::Malformed;
    }
    error
}

/// Makes an [`Error`] from a kind's name and a format string. It is internal.
#[cfg_attr(feature = "internal", macro_export)]
#[allow(unused_macros)]
macro_rules! internal_error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($message)+))
    };
}

/// Returns such an [`Error`] from the calling function. It is internal.
#[cfg_attr(feature = "internal", macro_export)]
macro_rules! internal_bail {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::Error::new($crate::ErrorKind::$kind, format_args!($($message)+)))
    };
}

#[allow(unused_imports, reason = "only some features make errors of their own")]
pub(crate) use {internal_bail as bail, internal_error as error};
