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
#[path = "../checksum/mod.rs"]
mod checksum;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod eviction;
#[cfg(feature = "cli")]
mod exact;
mod golden;
mod groups;
#[cfg(feature = "cli")]
mod inputs;
#[cfg(feature = "cli")]
mod looking_inside;
#[cfg(feature = "cli")]
mod naming;
mod obstacles;
#[cfg(feature = "cli")]
mod originals;
#[cfg(feature = "cli")]
mod outputs;
#[cfg(unix)]
mod processes;
mod shaders;
#[cfg(all(unix, feature = "redis"))]
mod shared;
#[cfg(feature = "cli")]
mod updates;
#[path = "../version_1/mod.rs"]
mod version_1;
