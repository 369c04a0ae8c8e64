//! The arrays and strings that a result points to.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::ffi::c_char;
use core::ptr;

/// Holds what a reflection or a pipeline layout points to.
#[derive(Default)]
pub struct nirpack_storage(Vec<Box<dyn Any>>);

impl nirpack_storage {
    /// The address of `items`, or null if there are none. Moving a vector does not move its items.
    pub(super) fn keep<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        if items.is_empty() {
            return ptr::null();
        }
        let address = items.as_ptr();
        self.0.push(Box::new(items));
        address
    }

    /// A name in the IR may hold a NUL. Cut there, it could pass for another.
    pub(super) fn text(&mut self, text: Option<&str>) -> *const c_char {
        let Some(text) = text else {
            return c"".as_ptr();
        };
        let terminated = text.replace('\0', "\u{fffd}") + "\0";
        self.keep(terminated.into_bytes()).cast()
    }
}
