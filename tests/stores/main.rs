//! The cache, the archive and the shared layer, as their users meet them.
//!
//! `NIRPACK_FULL_SIZE=1` runs the stress tests at full size. The tests in `shared` that need
//! `redis-server` on the `PATH` are ignored unless asked for.
#![cfg(all(feature = "archive", feature = "cache", feature = "text"))]

mod archive;
mod archive_faults;
mod archive_version_1;
#[cfg(all(unix, feature = "redis"))]
mod bad_servers;
mod cache;
#[path = "../support/checksum.rs"]
mod checksum;
#[path = "../support/stores.rs"]
mod common;
mod eviction;
mod golden;
mod groups;
mod large_variants;
mod obstacles;
#[cfg(unix)]
mod processes;
mod records;
#[cfg(all(unix, feature = "redis"))]
#[path = "../support/redis_server.rs"]
mod redis_server;
mod shaders;
#[cfg(all(unix, feature = "redis"))]
mod shared;
mod updates;
#[path = "../support/version_1.rs"]
mod version_1;
