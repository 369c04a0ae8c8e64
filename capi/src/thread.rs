//! The functions of `thread.c`.

use core::cell::Cell;

pub(crate) const MESSAGE_BYTES: usize = 1024;

// SAFETY: these match `thread.c`. A `Cell` cannot leave its thread, so it does not outlive it.
unsafe extern "C" {
    #[link_name = "nirpack_thread_message"]
    pub(crate) safe fn message() -> *mut [u8; MESSAGE_BYTES];
    #[link_name = "nirpack_thread_os_error"]
    pub(crate) safe fn os_error() -> &'static Cell<i32>;
}
