//! `stats`.

use crate::{files, find};
use anyhow::{Context, Result};
use nirpack::{Share, Stats};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Show where the bytes of a blob go, by section and by kind of record
#[derive(clap::Args)]
#[command(after_help = "\
SPIR-V and text are measured as they would be packed, and blobs before compression.

Examples:
  nirpack stats shader.nirp
  nirpack stats shaders/")]
pub struct Args {
    /// A file, `-`, or a folder whose shaders are added up
    #[arg(value_name = "IN")]
    input: PathBuf,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let found = find::SHADERS.find(&args.input)?;
    let (mut stats, mut counted, mut stored, mut status) = (Stats::new(), 0, 0, ExitCode::SUCCESS);
    for path in found.paths {
        let added = path.and_then(|path| {
            let bytes = files::read(&path)?;
            let added =
                files::to_blob(&path, &bytes, None).and_then(|blob| Ok(stats.add_blob(&blob)?));
            added
                .map(|()| bytes.len())
                .with_context(|| files::shown(&path))
        });
        match added {
            Ok(bytes) => (counted, stored) = (counted + 1, stored + bytes),
            Err(error) => {
                files::report(&error);
                status = ExitCode::FAILURE;
            }
        }
    }
    if counted > 0 {
        let (mut out, sections) = (io::stdout().lock(), stats.sections());
        let total = sections.iter().map(|share| share.bytes).sum();
        let plural = if counted == 1 { "" } else { "s" };
        writeln!(
            out,
            "{counted} file{plural} of {stored} bytes; {total} bytes packed, before compression{}",
            find::passed_over(found.passed_over)
        )?;
        write_table(&mut out, ["section", "files"], &sections, total)?;
        write_table(&mut out, ["record", "count"], &stats.records(), total)?;
    }
    Ok(status)
}

fn write_table(
    out: &mut impl Write,
    [title, counted]: [&str; 2],
    shares: &[Share],
    total: u64,
) -> io::Result<()> {
    let width = shares
        .iter()
        .map(|share| share.name.len())
        .fold(title.len(), usize::max);
    writeln!(
        out,
        "\n{title:width$} {counted:>9} {:>10} {:>8} {:>6}",
        "bytes", "each", "share"
    )?;
    for Share {
        name, count, bytes, ..
    } in shares.iter().filter(|share| share.bytes > 0)
    {
        let (each, percent) = (
            *bytes as f64 / *count as f64,
            100.0 * *bytes as f64 / total as f64,
        );
        writeln!(
            out,
            "{name:width$} {count:>9} {bytes:>10} {each:>8.2} {percent:>5.1}%"
        )?;
    }
    Ok(())
}
