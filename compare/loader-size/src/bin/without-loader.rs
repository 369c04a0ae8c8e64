//! Writes a file to standard output.

use std::io::{Write, stdout};
use std::process::ExitCode;

fn main() -> ExitCode {
    loader_size::with_file(|spirv| Ok(stdout().write_all(spirv)?))
}
