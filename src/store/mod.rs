//! Places to keep shaders: a cache between runs, and a read-only archive to ship.
//!
//! Invariant: a lookup gives the bytes that were stored under that key or name, and never others.
//! `docs/stores.md` has both formats, the guarantees and the limits.

#[cfg(feature = "archive-reader")]
mod archive;
#[cfg(feature = "cache")]
mod cache;
#[cfg(any(feature = "cache", feature = "archive"))]
mod file;
#[cfg(feature = "archive")]
mod file_writer;
mod key;
#[cfg(feature = "archive")]
mod originals;
#[cfg(any(feature = "cache", feature = "archive"))]
mod output;
mod signature;

#[cfg(feature = "archive-reader")]
pub use archive::{Archive, ArchiveReader, Entries, Entry, EntryId, EntryKind, ReadAt};
#[cfg(feature = "redis")]
pub use cache::SharedCache;
#[cfg(feature = "cache")]
pub use cache::{Cache, CacheMode, CacheOptions, CacheStats};
pub use key::{Key, KeyBuilder};
#[cfg(feature = "archive")]
pub use {
    archive::{ArchiveBuilder, PreparedShader},
    file_writer::FileWriter,
};
