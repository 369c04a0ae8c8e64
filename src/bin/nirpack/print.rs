//! `print`.

use crate::output::{self, Writer};
use crate::{files, find};
use anyhow::Result;
use nirpack::text;
use std::path::PathBuf;
use std::process::ExitCode;

/// Print a shader as text
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  nirpack print shader.nirp\n  nirpack print shader.spv -o shader.nir"
)]
pub struct PrintArgs {
    /// A blob, SPIR-V or a .nir file; `-` is standard input
    file: PathBuf,
    /// A file or a folder; `-` is standard output
    #[arg(short, long, default_value = "-")]
    output: PathBuf,
}

pub fn print(args: &PrintArgs) -> Result<ExitCode> {
    let module = files::load(&args.file)?;
    let output =
        output::renamed_file_for(&args.file, find::SHADERS.extensions, "nir", &args.output);
    Writer::sparing([&args.file]).write(&output, text::print(&module).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
