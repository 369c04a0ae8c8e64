//! Statuses, and the message that goes with each.
//!
//! Invariant: a call that does not give `NIRPACK_OK` leaves its message with the calling thread.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::error::Error;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use nirpack::ErrorKind;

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

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
    static OS_ERROR: Cell<i32> = const { Cell::new(0) };
}

/// Says in UTF-8 why this thread's latest status other than NIRPACK_OK was given; "" if none was.
/// It is never null, and lasts until the thread's next call that returns a status.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_message() -> *const c_char {
    MESSAGE
        .try_with(|message| message.borrow().as_ptr())
        .unwrap_or(c"".as_ptr())
}

/// The operating system's code behind nirpack_message: an errno value such as ENOENT or ENOSPC, or
/// on Windows one of GetLastError. 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_os_error() -> i32 {
    OS_ERROR.get()
}

pub(crate) type Outcome<T = ()> = Result<T, Report>;

/// A status other than `NIRPACK_OK`, with its message.
pub(crate) struct Report {
    status: nirpack_status,
    message: String,
    os_error: i32,
}

impl Report {
    #[cold]
    pub(crate) fn new(status: nirpack_status, message: impl Display) -> Self {
        let message = message.to_string();
        Self {
            status,
            message,
            os_error: 0,
        }
    }

    pub(crate) fn caused_by(mut self, cause: Option<&io::Error>) -> Self {
        self.os_error = cause.and_then(io::Error::raw_os_error).unwrap_or(0);
        self
    }

    pub(crate) fn invalid(message: impl Display) -> Self {
        Self::new(NIRPACK_ERROR_INVALID, message)
    }

    pub(crate) fn not_found(id: impl Display) -> Self {
        Self::new(NIRPACK_NOT_FOUND, format_args!("there is no entry {id}"))
    }

    fn of_panic(payload: Box<dyn Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let text = formatted.or(payload.downcast_ref().copied());
        let message = format!("bug in nirpack: {}", text.unwrap_or("a panic"));
        Self::new(NIRPACK_ERROR_INTERNAL, message)
    }

    fn publish(self) -> nirpack_status {
        let message = CString::new(self.message.replace('\0', "\\0")).unwrap_or_default();
        // A thread that is exiting has nowhere to keep it.
        let _ = MESSAGE.try_with(|kept| kept.replace(message));
        OS_ERROR.set(self.os_error);
        self.status
    }
}

impl From<nirpack::Error> for Report {
    fn from(error: nirpack::Error) -> Self {
        let status = match error.kind() {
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
        Self::new(status, &error).caused_by(error.source().and_then(|cause| cause.downcast_ref()))
    }
}

/// Reports the first of a verification's faults, and how many there are.
pub(crate) fn no_faults(faults: Vec<nirpack::Error>) -> Outcome {
    let count = faults.len();
    faults.into_iter().next().map_or(Ok(()), |first| {
        let mut report = Report::from(first);
        report.message += &format!(" (fault 1 of {count})");
        Err(report)
    })
}

/// Runs the body of a C function, and turns its outcome or its panic into a status.
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> nirpack_status {
    catch_unwind(AssertUnwindSafe(body))
        .unwrap_or_else(|payload| Err(Report::of_panic(payload)))
        .map_or_else(Report::publish, |()| NIRPACK_OK)
}

/// Runs the body of a C function that frees. It has no status to give.
pub(crate) fn free<T>(handle: T) {
    let _ = catch_unwind(AssertUnwindSafe(|| drop(handle)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        let message = || MESSAGE.with_borrow(CString::clone);
        assert_eq!(guard(|| panic!("plain")), NIRPACK_ERROR_INTERNAL);
        assert_eq!(message().as_c_str(), c"bug in nirpack: plain");

        let nul = std::hint::black_box('\0');
        assert_eq!(guard(|| panic!("a{nul}b")), NIRPACK_ERROR_INTERNAL);
        assert_eq!(message().as_c_str(), c"bug in nirpack: a\\0b");
    }
}
