//! What an archive's entries are called. One struct stands for a key or a name, so no call comes
//! in two forms.

use core::ffi::{CStr, c_char, c_void};

use nirpack::store::{EntryId, Key};

use crate::arguments::{bytes, null, utf8};
use crate::key::nirpack_key;
use crate::status::{Outcome, Report};

/// The id is the 32 bytes of a key.
pub const NIRPACK_ID_KEY: u32 = 1;
/// The id is a name in UTF-8, which needs no NUL after it.
pub const NIRPACK_ID_NAME: u32 = 2;

/// The key or the name of an archive's entry. It owns nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nirpack_id {
    /// NIRPACK_ID_KEY or NIRPACK_ID_NAME.
    pub(crate) kind: u32,
    pub(crate) data: *const c_void,
    pub(crate) size: usize,
}

/// An id that points to `key`. If that is null, the call that takes the id says so.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_by_key(key: *const nirpack_key) -> nirpack_id {
    nirpack_id {
        kind: NIRPACK_ID_KEY,
        data: key.cast(),
        size: size_of::<nirpack_key>(),
    }
}

/// An id that points to the string `name`. If that is null, the call that takes the id says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_by_name(name: *const c_char) -> nirpack_id {
    nirpack_id {
        kind: NIRPACK_ID_NAME,
        data: name.cast(),
        size: match name.is_null() {
            true => 0,
            // SAFETY: the contract covers a string.
            false => unsafe { CStr::from_ptr(name) }.count_bytes(),
        },
    }
}

impl nirpack_id {
    /// # Safety
    ///
    /// As for [`bytes`], of `data` and `size`.
    pub(crate) unsafe fn read<'a>(self) -> Outcome<EntryId<'a>> {
        if self.data.is_null() {
            return Err(null("id.data"));
        }
        // SAFETY: the caller's promise is the same.
        let data = unsafe { bytes(self.data, self.size, "id.data") }?;
        match (self.kind, data.try_into()) {
            (NIRPACK_ID_NAME, _) => Ok(utf8(data, "id.data")?.into()),
            (NIRPACK_ID_KEY, Ok(key)) => Ok(Key::from_bytes(key).into()),
            (kind, _) => Err(Report::invalid(format_args!(
                "an id of kind {kind} and {} bytes is neither a key nor a name",
                self.size
            ))),
        }
    }
}
