//! The wire format, which `docs/format.md` specifies.
//!
//! A blob is an [`envelope`] around one of two bodies: the [`nodes`] of a module, or the [`words`] of
//! SPIR-V. Each file holds one part of the format, its writer beside its reader.

#[cfg(feature = "archive-reader")]
pub(crate) mod apart;
mod bytes;
mod common;
#[cfg(feature = "zstd")]
mod compression;
pub(crate) mod envelope;
mod fault;
mod field;
pub(crate) mod loader;
pub(crate) mod nodes;
pub(crate) mod stats;
pub(crate) mod words;

#[cfg(feature = "zstd")]
pub use compression::compress;
pub use fault::LoadError;
