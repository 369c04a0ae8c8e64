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
//! # Which call gives which words
//!
//! | You stored | With | [`Loader`] gives | [`spirv::from_blob`] gives | [`decode`] gives |
//! |---|---|---|---|---|
//! | SPIR-V | [`spirv::to_blob`] | The same words | The same words | Its IR |
//! | SPIR-V | [`spirv::to_stripped_blob`] | The same program with new ids, and the same words for good | As the loader | Its IR |
//! | A [`Module`] | [`encode`] | An error | Exported words, which a later release may change | An equal module |
//!
//! A program that only loads blobs, or packs them without stripping, needs only the small crate
//! `nirpack-words`. This crate re-exports it.
//!
//! # Modules
//!
//! | Module | Job |
//! |---|---|
//! | [`ir`] | What a module is made of, and how to read and edit it. Start here. |
//! | [`builder`] | Making functions and instructions, and copying them between modules |
//! | [`analysis`] | Control flow, dominators, loops, uses and the values of constants |
//! | [`passes`] | Stripping, specializing and other changes to a whole module |
//! | [`spirv`], [`text`] | To and from SPIR-V, and a text for people |
//! | [`validate`], [`reflect`] | Checking a module, and describing its bindings |
//! | [`store`] | Archives to ship, and a cache between runs |
//! | [`generate`] | Random modules for tests and fuzzers |
//!
//! # Features
//!
//! [`Loader`], [`encode`], [`decode`], [`spirv::import`] and the first four modules are always there, and
//! need only `alloc`.
//!
//! | Feature | Default | Needs `std` | What it adds |
//! |---|---|---|---|
//! | `spirv` | Yes | | Packing, stripping and exporting SPIR-V |
//! | `text`, `validate`, `reflect` | Yes | | The module of that name |
//! | `serde` | Yes | | Reflection as JSON, or in any other format of serde's |
//! | `zstd` | Yes | | [`compress`], and reading compressed blobs |
//! | `archive-reader` | Yes | | Lookups in an [`Archive`](store::Archive) |
//! | `archive` | Yes | Yes | Opening, building, verifying and extracting archives |
//! | `cache` | Yes | Yes | The [`Cache`](store::Cache) on disk |
//! | `std` | Yes | Yes | A faster CRC, and lookups that need no reader of your own |
//! | `redis`, `redis-tls` | | Yes | A [shared layer](store::SharedCache) for the cache |
//! | `diff` | | Yes | [`text::diff`] |
//! | `proptest`, `arbitrary` | | Yes | The module [`generate`] |
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The tables above link to items of every feature.
#![cfg_attr(
    not(all(feature = "diff", feature = "redis", feature = "proptest")),
    allow(rustdoc::broken_intra_doc_links)
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod analysis;
mod blob;
pub mod builder;
mod error;
mod evaluate;
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub mod generate;
mod infer;
pub mod ir;
pub mod passes;
#[cfg(feature = "reflect")]
pub mod reflect;
mod rules;
mod sort;
pub mod spirv;
#[cfg(any(feature = "cache", feature = "archive-reader"))]
pub mod store;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "validate")]
pub mod validate;

pub use blob::nodes::encode;
pub use blob::stats::{Share, Stats};
#[doc(no_inline)]
pub use ir::Module;
#[cfg(feature = "zstd")]
#[doc(inline)]
pub use nirpack_words::compress;
#[doc(inline)]
pub use nirpack_words::{
    Error, ErrorKind, Format, LoadError, LoadSizes, Loader, MAX_INPUT_BYTES, Result,
};
pub use spirv::decoder::{Decoder, decode};

use nirpack_words::internal::limits;

#[cfg(all(doctest, feature = "spirv"))]
#[doc = include_str!("../README.md")]
struct Readme;
