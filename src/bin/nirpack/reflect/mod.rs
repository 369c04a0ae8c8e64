//! `reflect`.

mod device;
mod json;
mod labels;
mod table;
mod writer;

use crate::files;
use anyhow::{Context, Result, ensure};
use nirpack::reflect::{Missing, Reflection, reflect};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = r#"Examples:
  nirpack reflect shader.spv
  nirpack reflect shader.nirp --json
  nirpack reflect kernel.spv --device gpu.json

A device's description:
  {"version": "1.3", "capabilities": ["Kernel", "Addresses"], "extensions": [], "address_bits": 64}"#;

/// Show what a shader binds, takes, gives and needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A blob, SPIR-V or a .nir file; - for standard input
    file: PathBuf,
    /// Write JSON, not a table
    #[arg(long)]
    json: bool,
    /// List what this device lacks to run the shader, and exit with 1 if it lacks anything
    #[arg(long, value_name = "FILE.json")]
    device: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    ensure!(
        !files::is_stream(&args.file) || !args.device.as_deref().is_some_and(files::is_stream),
        "the shader and the device cannot both come from standard input"
    );
    let device = args.device.as_deref().map(device::load).transpose()?;
    let reflection =
        reflect(&files::load(&args.file)?).with_context(|| files::shown(&args.file))?;
    let missing = device.map(|device| reflection.missing(&device));
    match write(&reflection, missing.as_deref(), args.json) {
        // The verdict stands even if nobody reads the rest.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if missing.is_some_and(|missing| !missing.is_empty()) => Ok(ExitCode::FAILURE),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn write(reflection: &Reflection, missing: Option<&[Missing]>, as_json: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if as_json {
        json::write(&mut out, reflection, missing)?;
    } else {
        table::write(&mut out, reflection, missing)?;
    }
    out.flush()
}
