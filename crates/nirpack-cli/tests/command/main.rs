//! The command, as its users run it.

#[cfg(target_os = "linux")]
mod bombs;
#[cfg(target_os = "linux")]
#[path = "../../../../tests/support/checksum.rs"]
mod checksum;
#[path = "../../../../tests/support/stores.rs"]
mod common;
mod converting;
mod exact;
mod inputs;
mod looking_inside;
mod naming;
#[path = "../../../../tests/support/nested_buffers.rs"]
mod nested_buffers;
mod originals;
mod outputs;
#[cfg(all(unix, feature = "redis"))]
#[path = "../../../../tests/support/redis_server.rs"]
mod redis_server;
mod reflect;
#[allow(dead_code)]
#[path = "../../../../tests/support/shapes.rs"]
mod shapes;
#[cfg(all(unix, feature = "redis"))]
mod shared;
mod shell;
mod shipping;
mod stores;
mod text;
mod validate;

use std::path::PathBuf;
use std::process::Command;

/// The command, run at the top of the checkout.
fn in_the_checkout() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nirpack"));
    command.current_dir(common::in_project(""));
    command
}

/// The files with this extension in a folder of the checkout, sorted.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut paths = common::files(common::in_project(folder));
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    assert!(!paths.is_empty(), "{folder} holds no .{extension} file");
    paths
}
