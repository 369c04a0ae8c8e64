//! Checking what C passes in. Each error names the parameter.

use core::ffi::{CStr, c_char, c_void};
use core::mem::MaybeUninit;
#[cfg(feature = "std")]
use std::path::Path;

use crate::status::{NIRPACK_ERROR_LIMIT, NIRPACK_ERROR_NULL, Outcome, Report};

pub(crate) fn null(name: &str) -> Report {
    Report::new(NIRPACK_ERROR_NULL, format_args!("`{name}` is null"))
}

pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| null(name))
}

/// Zeroes an output. Call it before any other check, so that a failed call leaves nothing to free.
pub(crate) fn output<'a, T: Default>(
    pointer: Option<&'a mut MaybeUninit<T>>,
    name: &str,
) -> Outcome<&'a mut T> {
    Ok(required(pointer, name)?.write(T::default()))
}

/// As [`output`], for two. Each is zeroed even if the other is null.
pub(crate) fn outputs<'a, A: Default, B: Default>(
    one: (Option<&'a mut MaybeUninit<A>>, &str),
    other: (Option<&'a mut MaybeUninit<B>>, &str),
) -> Outcome<(&'a mut A, &'a mut B)> {
    let (one, other) = (output(one.0, one.1), output(other.0, other.1));
    Ok((one?, other?))
}

/// # Safety
///
/// `data` is null, or points to `size` bytes that do not change during `'a`.
pub(crate) unsafe fn bytes<'a>(data: *const c_void, size: usize, name: &str) -> Outcome<&'a [u8]> {
    // SAFETY: `array` checks what can be checked, and the caller vouches for the rest.
    Ok(unsafe { &*array(data.cast_mut().cast(), size, name)? })
}

/// A slice that is not null, not too long, and aligned.
pub(crate) fn array<T>(data: *mut T, count: usize, name: &str) -> Outcome<*mut [T]> {
    match count {
        // An empty `std::vector` has a null pointer.
        0 => Ok(&mut []),
        _ if data.is_null() => Err(null(name)),
        _ if !data.is_aligned() => Err(Report::invalid(format_args!("`{name}` is not aligned"))),
        _ if core::alloc::Layout::array::<T>(count).is_err() => Err(Report::new(
            NIRPACK_ERROR_LIMIT,
            format_args!("`{name}` cannot have {count} items"),
        )),
        _ => Ok(core::ptr::slice_from_raw_parts_mut(data, count)),
    }
}

/// # Safety
///
/// `text` is null, or points to a C string that does not change during `'a`.
pub(crate) unsafe fn string<'a>(text: *const c_char, name: &str) -> Outcome<&'a CStr> {
    if text.is_null() {
        return Err(null(name));
    }
    // SAFETY: not null, and the caller vouches for the rest.
    Ok(unsafe { CStr::from_ptr(text) })
}

/// # Safety
///
/// As for [`string`].
#[cfg(feature = "std")]
pub(crate) unsafe fn path<'a>(text: *const c_char, name: &str) -> Outcome<&'a Path> {
    // SAFETY: the caller's promise is the same.
    let bytes = unsafe { string(text, name) }?.to_bytes();
    #[cfg(unix)]
    let text: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(bytes);
    #[cfg(not(unix))]
    let text = utf8(bytes, name)?;
    Ok(Path::new(text))
}

pub(crate) fn utf8<'a>(bytes: &'a [u8], name: &str) -> Outcome<&'a str> {
    // On a name of usual length this is several times faster, which shows in a search of an index.
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8.
        return Ok(unsafe { str::from_utf8_unchecked(bytes) });
    }
    str::from_utf8(bytes)
        .map_err(|cause| Report::invalid(format_args!("`{name}` is not UTF-8: {cause}")))
}
