#![doc = include_str!("../README.md")]
//!
//! ```
//! # std::env::set_current_dir("../..")?;
//! let spirv = std::fs::read("samples/lighting.spv")?;
//! let blob = nirpack_words::to_blob(&spirv)?; // When you build
//!
//! let mut loader = nirpack_words::Loader::new(); // At run time
//! let words: &[u32] = loader.spirv(&blob)?;
//! assert_eq!(bytemuck::cast_slice::<u32, u8>(words), spirv);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(
    not(feature = "internal"),
    allow(dead_code, reason = "`nirpack` uses the rest")
)]

extern crate alloc;
#[cfg(test)]
extern crate std;

#[allow(missing_docs, missing_debug_implementations)]
mod blob;
mod body;
mod error;
#[allow(missing_docs)]
mod format;
#[allow(missing_docs, missing_debug_implementations)]
mod limits;
mod loader;
#[cfg(feature = "pack")]
#[allow(missing_docs, missing_debug_implementations)]
mod pack;
#[cfg(feature = "internal")]
#[allow(missing_docs, missing_debug_implementations)]
mod record;
#[allow(missing_docs, missing_debug_implementations)]
mod spirv;

#[cfg(feature = "zstd")]
pub use blob::compression::compress;
pub use blob::fault::LoadError;
pub use error::{Error, ErrorKind, Result};
pub use format::Format;
pub use limits::MAX_INPUT_BYTES;
pub use loader::{LoadSizes, Loader};
#[cfg(feature = "pack")]
pub use pack::to_blob;

/// What the crate `nirpack` builds on: the envelope, the limits, and the reading of bytes. It may change
/// in any release, so `nirpack` asks for this crate's exact version.
#[cfg(feature = "internal")]
pub mod internal {
    #[cfg(feature = "zstd")]
    pub use crate::blob::frame;
    pub use crate::blob::{bytes, common, compression, envelope, fault, field, fields, varint};
    pub use crate::body::{WordBuffers, apart};
    pub use crate::error::blame_input;
    #[cfg(feature = "internal-training")]
    pub use crate::pack::training;
    #[cfg(feature = "pack")]
    pub use crate::pack::{Encoding, check_is_whole, measure, pack, whole_words};
    pub use crate::spirv::{codes, framing};

    /// The magic numbers.
    pub mod format {
        pub use crate::format::*;
    }

    /// The stored form of reflection.
    pub mod record {
        pub use crate::record::*;
    }

    /// Every limit of size and nesting.
    pub mod limits {
        pub use crate::limits::*;
    }
}
