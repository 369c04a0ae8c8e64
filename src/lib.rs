//! A NIR-like shader IR with a small, fast and safe binary form.
//!
//! A [`Module`] holds a shader; [`ir`] has its parts, its builder and its analyses. [`encode`] and
//! [`decode`] turn it into a blob and back. The other modules, each behind the feature of its name,
//! read and write SPIR-V and text, validate, reflect and store.
//!
//! ```
//! let module = nirpack::spirv::import(&std::fs::read("samples/lighting.spv")?)?;
//! let blob = nirpack::encode(&module)?;
//! assert_eq!(nirpack::decode(&blob)?, module);
//! let words: Vec<u32> = nirpack::spirv::from_blob(&blob)?;
//! # assert_eq!(words[0], 0x0723_0203);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature, `cli`, builds the command and brings in most others. A library does better
//! with `default-features = false` and the features that it names, such as `["std", "spirv"]`.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod blob;
mod error;
mod format;
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub mod generate;
pub mod ir;
mod limits;
#[cfg(feature = "reflect")]
pub mod reflect;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(any(feature = "cache", feature = "archive"))]
pub mod store;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "validate")]
pub mod validate;

#[cfg(feature = "zstd")]
pub use blob::compress;
pub use blob::stats::{Share, Stats};
#[cfg(feature = "__tables")]
#[doc(hidden)]
pub use blob::training as __tables;
pub use blob::{Decoder, decode, encode};
pub use error::{Error, ErrorKind, Result};
pub use format::Format;
pub use ir::Module;
pub use limits::MAX_INPUT_BYTES;

/// What the command shares with the library. It is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod __cli {
    pub use crate::format::lookalike;
    pub use crate::store::file::{FileId, TEMPORARIES};
    pub use crate::store::output::{Output, names_folder};
}

#[cfg(all(doctest, feature = "spirv"))]
#[doc = include_str!("../README.md")]
struct Readme;
