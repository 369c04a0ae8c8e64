//! A NIR-like shader IR with a small, fast and safe binary form.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod error;
pub mod ir;
mod limits;
#[cfg(any(feature = "cache", feature = "archive"))]
pub mod store;

pub use error::{Error, ErrorKind, Result};
pub use ir::Module;
