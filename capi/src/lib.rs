//! The C interface. Doc comments on public items go into `include/nirpack.h`, so they speak C.
//!
//! Invariant: every function that can fail runs inside [`status::guard`], so nothing unwinds into
//! C. Handles and outputs arrive as `Option`s of references and boxes, which have the layout of C
//! pointers, so a null pointer cannot be used unchecked. Only arrays and strings arrive raw.
//!
//! "The contract" in a `SAFETY` note is the list of rules at the top of the header.
#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(
    not(all(feature = "cache", feature = "packing", feature = "reflection")),
    allow(dead_code, reason = "the parts share helpers")
)]
#![allow(non_camel_case_types, reason = "types have their C names")]
#![allow(clippy::missing_safety_doc, reason = "the contract is stated once")]

extern crate alloc;

#[cfg(any(feature = "archive", feature = "records"))]
mod allocator;
#[cfg(feature = "archive")]
mod archive;
mod arguments;
#[cfg(feature = "packing")]
mod blob;
#[cfg(feature = "packing")]
mod builder;
#[cfg(feature = "cache")]
mod cache;
#[cfg(feature = "cache")]
mod cache_options;
/// cbindgen:ignore
#[cfg(feature = "archive")]
mod file;
mod flags;
#[cfg(feature = "archive")]
mod id;
#[cfg(feature = "archive")]
mod key;
#[cfg(feature = "archive")]
mod listing;
mod loader;
#[cfg(feature = "archive")]
mod owned;
#[cfg(feature = "archive")]
mod reader;
#[cfg(feature = "records")]
mod reflect;
/// cbindgen:ignore
#[cfg(not(feature = "std"))]
mod runtime;
#[cfg(feature = "packing")]
mod specialize;
mod status;
/// cbindgen:ignore
mod thread;

use core::ffi::c_char;

/// The library's version, such as "0.3.0". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
