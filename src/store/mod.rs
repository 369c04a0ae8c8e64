//! Places to keep shaders: a cache between runs, and a read-only archive to ship.
//!
//! Invariant: a lookup gives the bytes that were stored under that key or name, and never others.
//! `docs/stores.md` has both formats, the guarantees and the limits.

#[cfg(feature = "archive")]
mod archive;
#[cfg(feature = "cache")]
mod cache;
pub(crate) mod file;
mod key;
pub(crate) mod output;
mod signature;

#[cfg(feature = "archive")]
pub use archive::{Archive, ArchiveBuilder, Entries, Entry, EntryId, EntryKind};
#[cfg(feature = "redis")]
pub use cache::SharedCache;
#[cfg(feature = "cache")]
pub use cache::{Cache, CacheMode, CacheOptions, CacheStats};
pub use key::{Key, KeyBuilder};
