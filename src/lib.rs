//! A NIR-like shader IR with a small, fast and safe binary form.
//!
//! For an engine, [`spirv::to_blob`] packs SPIR-V, and a [`Loader`] gives the same words back:
//!
//! ```
//! let spirv = std::fs::read("samples/lighting.spv")?;
//! let blob = nirpack::spirv::to_blob(&spirv)?;
//! let mut loader = nirpack::Loader::new();
//! assert_eq!(bytemuck::cast_slice::<u32, u8>(loader.spirv(&blob)?), spirv);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a compiler, a [`Module`] holds a shader, and [`ir`] has its parts, its builder and its
//! analyses. [`encode`] and [`decode`] turn it into a blob and back:
//!
//! ```
//! let module = nirpack::spirv::import(&std::fs::read("samples/lighting.spv")?)?;
//! assert_eq!(nirpack::decode(&nirpack::encode(&module)?)?, module);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The other modules, each behind the feature of its name, read and write SPIR-V and text, validate,
//! reflect and store.
//!
//! The default feature, `cli`, builds the command and brings in most others. A library does better
//! with `default-features = false` and the features that it names, such as `["std", "spirv"]`.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod analysis;
mod blob;
mod builder;
mod decoder;
mod error;
mod evaluate;
mod format;
#[cfg(feature = "zstd")]
mod frame;
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub mod generate;
mod infer;
pub mod ir;
mod limits;
mod passes;
#[cfg(feature = "reflect")]
pub mod reflect;
mod rules;
#[cfg(feature = "spirv")]
pub mod spirv;
// `decode` imports what was packed from SPIR-V.
#[cfg(not(feature = "spirv"))]
mod spirv;
#[cfg(any(feature = "cache", feature = "archive-reader"))]
pub mod store;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "validate")]
pub mod validate;

pub use blob::LoadError;
#[cfg(feature = "zstd")]
pub use blob::compress;
pub use blob::loader::{LoadSizes, Loader};
pub use blob::nodes::encode;
pub use blob::stats::{Share, Stats};
#[cfg(feature = "__tables")]
#[doc(hidden)]
pub use blob::words::training as __tables;
pub use decoder::{Decoder, decode};
pub use error::{Error, ErrorKind, Result};
pub use format::Format;
pub use ir::Module;
pub use limits::MAX_INPUT_BYTES;

/// What the command shares with the library. It is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod __cli {
    pub use crate::format::lookalike;
    pub use crate::store::archive::build::Shader;
    pub use crate::store::file::{FOLDS_CASE, FileId, TEMPORARIES};
    pub use crate::store::output::{Contents, Output, names_folder};
    pub use crate::text::print::ids::print_with_ids;
    pub use crate::text::relabel::print_like;
}

#[cfg(all(doctest, feature = "spirv"))]
#[doc = include_str!("../README.md")]
struct Readme;
