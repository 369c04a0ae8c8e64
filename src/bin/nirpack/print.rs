//! `print` and `diff`.

mod relabel;

use crate::output::{self, Writer};
use crate::{files, find};
use anyhow::{Context, Result, ensure};
use nirpack::__cli::print_with_ids;
use nirpack::{Format, spirv, text};
use similar::TextDiff;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// After this, a comparison settles for a diff that is right but not the shortest.
const SEARCH_TIME: Duration = Duration::from_secs(2);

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
    Writer::sparing([&args.file]).write(&output, text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Show how two shaders differ, as a unified diff of their texts
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  nirpack diff before.spv after.nirp

The second text takes its labels from the first, so an inserted instruction is one line.

Exit status: 0 if the modules are equal, 1 if they differ, 2 if one cannot be read.")]
pub struct DiffArgs {
    /// A blob, SPIR-V or a .nir file; `-` is standard input
    old: PathBuf,
    /// The same, to compare it with
    new: PathBuf,
}

pub fn diff(args: &DiffArgs) -> Result<ExitCode> {
    let report = match unified_diff(&args.old, &args.new) {
        Ok(None) => return Ok(ExitCode::SUCCESS),
        Ok(Some(report)) => {
            Writer::sparing([&args.old, &args.new]).write(Path::new("-"), report.as_bytes())
        }
        Err(error) => Err(error),
    };
    // As with diff(1), trouble has a status of its own, and a closed pipe does not mean "equal".
    Ok(match report {
        Err(error) if !files::is_closed_pipe(&error) => {
            files::report(&error);
            ExitCode::from(2)
        }
        _ => ExitCode::FAILURE,
    })
}

fn unified_diff(old: &Path, new: &Path) -> Result<Option<String>> {
    ensure!(
        !(files::is_stream(old) && files::is_stream(new)),
        "only one file can be standard input"
    );
    let (old_text, new_text) = (
        text::print(&files::load(old)?),
        text::print(&files::load(new)?),
    );
    if old_text == new_text {
        return Ok(None);
    }
    let new_text = relabel::like(&old_text, &new_text);
    let lines = TextDiff::configure()
        .timeout(SEARCH_TIME)
        .diff_lines(&old_text, &new_text);
    Ok(Some(
        lines
            .unified_diff()
            .header(&files::shown(old), &files::shown(new))
            .to_string(),
    ))
}
