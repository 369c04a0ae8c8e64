//! `print`.

use crate::output::{self, Force, Writer};
use crate::{files, find, inputs};
use anyhow::{Context, Result, ensure};
use nirpack::text::print_with_ids;
use nirpack::{Format, spirv, text};
use std::path::PathBuf;
use std::process::ExitCode;

/// Print a shader as text
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack print shader.nirp
  nirpack print shader.spv -o shader.nir
  nirpack print shaders.nira --entry post/blur.spv")]
pub struct PrintArgs {
    /// A blob, SPIR-V, a .nir file or an archive; `-` is standard input
    file: PathBuf,
    /// Of an archive, the entry with this name or key
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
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
    let (bytes, own_name) = match &args.entry {
        Some(name) => {
            let archive = inputs::open_archive(&args.file)?;
            crate::archive::get(&archive, name, true).with_context(|| files::shown(&args.file))?
        }
        None => (files::read(&args.file)?, args.file.clone()),
    };
    let print = || {
        ensure!(
            Format::detect(&bytes) != Some(Format::Archive),
            "a nirpack archive, not a shader; choose one of its shaders with --entry NAME"
        );
        let words = match (args.ids, Format::detect(&bytes)) {
            (false, _) => return Ok(text::print(&files::to_module(&args.file, &bytes)?)),
            (true, Some(Format::Spirv)) => return Ok(print_with_ids(&bytes)?),
            (true, Some(Format::Blob)) => spirv::from_blob(&bytes)?,
            (true, _) => spirv::export(&files::to_module(&args.file, &bytes)?)?,
        };
        anyhow::Ok(print_with_ids(&files::to_bytes(&words))?)
    };
    let text = print().with_context(|| files::shown(&args.file))?;
    let output = output::renamed_file_for(&own_name, find::SHADERS.extensions, "nir", &args.output);
    Writer::sparing([&args.file])
        .with(args.force)
        .write(&output, text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
