//! `print`.

use crate::output::{self, Force, Writer};
use crate::{files, find};
use anyhow::{Context, Result};
use nirpack::text::print_with_ids;
use nirpack::{Format, spirv, text};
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
    /// Show, in comments, the SPIR-V ids that a driver's messages name
    #[arg(long)]
    ids: bool,
    #[command(flatten)]
    force: Force,
}

pub fn print(args: &PrintArgs) -> Result<ExitCode> {
    let bytes = files::read(&args.file)?;
    let print = || {
        let words = match (args.ids, Format::detect(&bytes)) {
            (false, _) => return Ok(text::print(&files::to_module(&args.file, &bytes)?)),
            (true, Some(Format::Spirv)) => return Ok(print_with_ids(&bytes)?),
            (true, Some(Format::Blob)) => spirv::from_blob(&bytes)?,
            (true, _) => spirv::export(&files::to_module(&args.file, &bytes)?)?,
        };
        anyhow::Ok(print_with_ids(&files::to_bytes(&words))?)
    };
    let text = print().with_context(|| files::shown(&args.file))?;
    let output =
        output::renamed_file_for(&args.file, find::SHADERS.extensions, "nir", &args.output);
    Writer::sparing([&args.file])
        .with(args.force)
        .write(&output, text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
