//! Statuses, and the message that goes with each.
//!
//! Invariant: a call that does not give `NIRPACK_OK` leaves its message with the calling thread.
//! Making a [`Report`] does that, with no allocation, so make one only to return it.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};
#[cfg(feature = "std")]
use std::panic::{AssertUnwindSafe, catch_unwind};

use nirpack::ErrorKind;

use crate::thread;

/// What a call came to. Errors are negative, and later versions may add some.
pub type nirpack_status = i32;

/// The call did what was asked.
pub const NIRPACK_OK: nirpack_status = 0;
/// There is no entry with that key or name.
pub const NIRPACK_NOT_FOUND: nirpack_status = 1;
/// The SPIR-V was added to the archive and comes back as it is, but the IR cannot hold it.
pub const NIRPACK_STORED_RAW: nirpack_status = 2;
/// A pointer is null.
pub const NIRPACK_ERROR_NULL: nirpack_status = -1;
/// An output buffer is too short.
pub const NIRPACK_ERROR_SHORT_BUFFER: nirpack_status = -2;
/// The arguments do not fit the call: an unknown flag, say, or a write to a read-only cache.
pub const NIRPACK_ERROR_INVALID: nirpack_status = -3;
/// The input is another kind of file than the call reads.
pub const NIRPACK_ERROR_WRONG_FORMAT: nirpack_status = -4;
/// The input was written in a later format version than this library reads.
pub const NIRPACK_ERROR_NEWER_VERSION: nirpack_status = -5;
/// A checksum does not match: the input was damaged or cut short.
pub const NIRPACK_ERROR_DAMAGED: nirpack_status = -6;
/// The input breaks the rules of its format.
pub const NIRPACK_ERROR_MALFORMED: nirpack_status = -7;
/// The input is well formed, but the destination cannot hold it.
pub const NIRPACK_ERROR_UNSUPPORTED: nirpack_status = -8;
/// The input is past a limit of size or nesting.
pub const NIRPACK_ERROR_LIMIT: nirpack_status = -9;
/// The operating system refused. See nirpack_os_error.
pub const NIRPACK_ERROR_IO: nirpack_status = -10;
/// A bug in the library stopped the call. The handles that it was given can still be freed.
pub const NIRPACK_ERROR_INTERNAL: nirpack_status = -11;

/// Says in UTF-8 why this thread's latest status other than NIRPACK_OK was given; "" if none was.
/// It is never null, and lasts until the thread's next call that returns a status. Past 1,020
/// bytes, it is cut and ends in "...".
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_message() -> *const c_char {
    thread::message().cast()
}

/// The operating system's code behind nirpack_message: an errno value such as ENOENT or ENOSPC, or
/// on Windows one of GetLastError. 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_os_error() -> i32 {
    thread::os_error().get()
}

pub(crate) type Outcome<T = ()> = Result<T, Report>;

/// A status other than `NIRPACK_OK`, whose message the thread holds.
pub(crate) struct Report(nirpack_status);

impl Report {
    pub(crate) fn new(status: nirpack_status, message: impl Display) -> Self {
        Self::publish(status, &message)
    }

    #[cold]
    #[inline(never)]
    fn publish(status: nirpack_status, message: &dyn Display) -> Self {
        let mut text = [0; thread::MESSAGE_BYTES];
        let mut room = Room(&mut text[..thread::MESSAGE_BYTES - "...\0".len()]);
        if write!(room, "{message}").is_err() {
            let end = text.iter().take_while(|&&byte| byte != 0).count();
            text[end..][..3].copy_from_slice(b"...");
        }
        // SAFETY: the buffer is this thread's own, and Rust holds no reference to it.
        unsafe { thread::message().write(text) };
        Self(status).caused_by(None)
    }

    pub(crate) fn caused_by(self, os_error: Option<i32>) -> Self {
        thread::os_error().set(os_error.unwrap_or(0));
        self
    }

    pub(crate) fn invalid(message: impl Display) -> Self {
        Self::new(NIRPACK_ERROR_INVALID, message)
    }

    pub(crate) fn not_found(id: impl Display) -> Self {
        Self::new(NIRPACK_NOT_FOUND, format_args!("there is no entry {id}"))
    }

    /// The status and the system's code of `error`, with a message that says more.
    pub(crate) fn of_error(error: &nirpack::Error, message: impl Display) -> Self {
        Self::of_kind(error.kind(), message).caused_by(os_error(error))
    }

    pub(crate) fn of_kind(kind: ErrorKind, message: impl Display) -> Self {
        let status = match kind {
            ErrorKind::WrongFormat => NIRPACK_ERROR_WRONG_FORMAT,
            ErrorKind::NewerVersion => NIRPACK_ERROR_NEWER_VERSION,
            ErrorKind::Damaged => NIRPACK_ERROR_DAMAGED,
            ErrorKind::Malformed => NIRPACK_ERROR_MALFORMED,
            ErrorKind::Unsupported => NIRPACK_ERROR_UNSUPPORTED,
            ErrorKind::Limit => NIRPACK_ERROR_LIMIT,
            ErrorKind::Invalid => NIRPACK_ERROR_INVALID,
            ErrorKind::Io => NIRPACK_ERROR_IO,
            _ => NIRPACK_ERROR_INTERNAL,
        };
        Self::new(status, message)
    }

    #[cfg(feature = "std")]
    fn of_panic(payload: Box<dyn std::any::Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let text = formatted.or(payload.downcast_ref().copied());
        let message = format!("bug in nirpack: {}", text.unwrap_or("a panic"));
        Self::new(NIRPACK_ERROR_INTERNAL, message)
    }
}

/// What is left of a message's buffer. It takes whole characters, and no NUL.
struct Room<'a>(&'a mut [u8]);

impl Write for Room<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '\0' => self.write_str("\\0"),
            _ => {
                let place = self.0.split_off_mut(..character.len_utf8());
                character.encode_utf8(place.ok_or(fmt::Error)?);
                Ok(())
            }
        })
    }
}

impl From<nirpack::Error> for Report {
    fn from(error: nirpack::Error) -> Self {
        Self::of_error(&error, &error)
    }
}

fn os_error(error: &dyn core::error::Error) -> Option<i32> {
    let cause = error.source()?;
    #[cfg(feature = "std")]
    if let Some(cause) = cause.downcast_ref::<std::io::Error>() {
        return cause.raw_os_error();
    }
    #[cfg(feature = "archive")]
    if let Some(crate::file::Refusal(errno)) = cause.downcast_ref() {
        return Some(errno.0);
    }
    os_error(cause)
}

/// Reports the first of a verification's faults, and how many there are.
pub(crate) fn no_faults(faults: alloc::vec::Vec<nirpack::Error>) -> Outcome {
    faults.first().map_or(Ok(()), |first| {
        let message = format_args!("{first} (fault 1 of {})", faults.len());
        Err(Report::of_error(first, message))
    })
}

/// Runs the body of a C function, and turns its outcome or its panic into a status.
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> nirpack_status {
    #[cfg(feature = "std")]
    let body = || catch_unwind(AssertUnwindSafe(body)).map_err(Report::of_panic)?;
    body().map_or_else(|report| report.0, |()| NIRPACK_OK)
}

/// Runs the body of a C function that frees. It has no status to give.
pub(crate) fn free<T>(handle: T) {
    guard(|| {
        drop(handle);
        Ok(())
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message() -> String {
        // SAFETY: the message is a C string, and is copied at once.
        let message = unsafe { std::ffi::CStr::from_ptr(nirpack_message()) };
        message.to_str().unwrap().into()
    }

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("plain")), NIRPACK_ERROR_INTERNAL);
        assert_eq!(message(), "bug in nirpack: plain");

        let nul = std::hint::black_box('\0');
        assert_eq!(guard(|| panic!("a{nul}b")), NIRPACK_ERROR_INTERNAL);
        assert_eq!(message(), "bug in nirpack: a\\0b");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        Report::invalid("é".repeat(510));
        assert_eq!(message(), "é".repeat(510));
        Report::invalid(format_args!("a{}", "é".repeat(510)));
        assert_eq!(message(), format!("a{}...", "é".repeat(509)));
    }
}
