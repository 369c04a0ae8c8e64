//! Arrays that the library hands to the caller.
//!
//! Invariant: each is null and empty, or a boxed slice that [`release`] gave up.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{mem, ptr};

/// Bytes that the caller owns. Leave the fields as they are, and call nirpack_bytes_free.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_bytes {
    /// Null if there are none.
    data: *mut u8,
    size: usize,
}

/// SPIR-V words in the machine's byte order, which the caller owns. Leave the fields as they are,
/// and call nirpack_words_free.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_words {
    data: *mut u32,
    /// In words: Vulkan's codeSize is four times this.
    count: usize,
}

/// Frees the bytes and zeroes the struct, so a second call does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_bytes_free(bytes: Option<&mut nirpack_bytes>) {
    if let Some(nirpack_bytes { data, size }) = bytes.map(mem::take) {
        // SAFETY: by the contract, the fields are as the library set them.
        unsafe { reclaim(data, size) }
    }
}

/// Frees the words and zeroes the struct, so a second call does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_words_free(words: Option<&mut nirpack_words>) {
    if let Some(nirpack_words { data, count }) = words.map(mem::take) {
        // SAFETY: by the contract, the fields are as the library set them.
        unsafe { reclaim(data, count) }
    }
}

impl From<Vec<u8>> for nirpack_bytes {
    fn from(bytes: Vec<u8>) -> Self {
        let (data, size) = release(bytes);
        Self { data, size }
    }
}

impl From<Vec<u32>> for nirpack_words {
    fn from(words: Vec<u32>) -> Self {
        let (data, count) = release(words);
        Self { data, count }
    }
}

fn release<T>(items: Vec<T>) -> (*mut T, usize) {
    match items.len() {
        0 => (ptr::null_mut(), 0),
        len => (Box::into_raw(items.into_boxed_slice()).cast(), len),
    }
}

/// # Safety
///
/// The pair came from [`release`], and is not used again.
unsafe fn reclaim<T>(data: *mut T, len: usize) {
    if !data.is_null() {
        // SAFETY: this is the box that `release` gave up.
        drop(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(data, len)) });
    }
}
