//! Writes a blob's SPIR-V to standard output.

use std::io::{Write, stdout};
use std::process::ExitCode;

fn main() -> ExitCode {
    loader_size::with_file(|blob| {
        let mut loader = nirpack::Loader::new();
        Ok(stdout().write_all(bytemuck::cast_slice(loader.spirv(blob)?))?)
    })
}
