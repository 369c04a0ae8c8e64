//! An archive's file, read through `file.c`, so that it needs no `std`.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::error::Error;
use core::ffi::{CStr, c_char};
use core::fmt::{self, Display};

use errno::{Errno, errno};
use nirpack::store::{Archive, ReadAt};

use crate::status::{NIRPACK_ERROR_IO, Outcome, Report};

// SAFETY: these match `file.c`.
unsafe extern "C" {
    /// How many units of `room` opening takes. It is too much for a small stack.
    safe static nirpack_file_room: usize;
    fn nirpack_file_open(path: *const c_char, room: *mut u16) -> isize;
    safe fn nirpack_file_size(file: isize) -> i64;
    fn nirpack_file_read(file: isize, offset: u64, bytes: *mut u8, size: usize) -> isize;
    fn nirpack_file_close(file: isize);
}

/// `size` bytes from `start`, of a file that it owns.
struct Range {
    file: isize,
    start: u64,
    size: u64,
}

/// What the operating system said.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) Errno);

/// Opens the archive that takes `size` bytes from `start`, or else the whole file.
pub(crate) fn open_archive(
    path: &CStr,
    start: u64,
    size: Option<u64>,
) -> Outcome<Archive<'static>> {
    let name = path.to_string_lossy();
    let refused = |why: &dyn Display| {
        Report::new(
            NIRPACK_ERROR_IO,
            format_args!("cannot read {name:?}: {why}"),
        )
    };
    let mut room = Vec::with_capacity(nirpack_file_room);
    // SAFETY: the path is a C string, and there is as much room as C asks for.
    let file = unsafe { nirpack_file_open(path.as_ptr(), room.as_mut_ptr()) };
    if file == -1 {
        let cause = errno();
        return Err(refused(&Refusal(cause)).caused_by(Some(cause.0)));
    }
    let mut range = Range {
        file,
        start,
        size: 0,
    };
    let whole = u64::try_from(nirpack_file_size(file));
    let whole = whole.map_err(|_| refused(&"it is not a regular file"))?;
    range.size = size.unwrap_or(whole);
    if start.saturating_add(range.size) > whole {
        return Err(refused(&"the range goes past the end of the file"));
    }
    Archive::from_source(range)
        .map_err(|error| Report::of_error(&error, format_args!("{name:?}: {error}")))
}

impl ReadAt for Range {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, bytes: &mut [u8]) -> Result<bool, Box<dyn Error + Send + Sync>> {
        let mut done = 0;
        while let rest @ [_, ..] = &mut bytes[done..] {
            let from = self.start + offset + done as u64;
            // SAFETY: the file is open, and `rest` has as many bytes.
            match unsafe { nirpack_file_read(self.file, from, rest.as_mut_ptr(), rest.len()) } {
                0 => return Ok(false),
                count => done += usize::try_from(count).map_err(|_| Refusal(errno()))?,
            }
        }
        Ok(true)
    }
}

impl Drop for Range {
    fn drop(&mut self) {
        // SAFETY: nothing else has the file.
        unsafe { nirpack_file_close(self.file) }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (os error {})", self.0, self.0.0)
    }
}

impl Error for Refusal {}
