//! `stats`.

use crate::inputs::{Inputs, Selection, Shader};
use crate::{files, find};
use anyhow::{Context, Result};
use nirpack::{Share, Stats};
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Show where the bytes of a blob go, by section and by kind of record
#[derive(clap::Args)]
#[command(after_help = "\
SPIR-V and text are measured as they would be packed, and blobs before compression. For an archive,
the parts of its file are shown too.

Examples:
  nirpack stats shader.nirp
  nirpack stats shaders/
  nirpack stats shaders.nira --json")]
pub struct Args {
    /// Files, `-`, folders, archives or lists (@FILE), whose shaders are added up
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// Write JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let inputs = Inputs::find(&args.inputs, &args.selection)?;
    let (mut stats, mut counted, mut stored, mut status) = (Stats::new(), 0, 0, ExitCode::SUCCESS);
    let mut spirv = 0;
    for shader in inputs.shaders {
        match shader.and_then(|shader| add(&mut stats, &shader)) {
            Ok(sizes) => {
                (counted, stored, spirv) = (counted + 1, stored + sizes.0, spirv + sizes.1)
            }
            Err(error) => {
                files::report(&error);
                status = ExitCode::FAILURE;
            }
        }
    }
    let parts = inputs.archives.iter().map(|archive| archive.parts());
    let parts = parts.collect::<nirpack::Result<Vec<_>>>()?;
    let parts = parts.into_iter().reduce(|mut sums, parts| {
        for (sum, part) in sums.iter_mut().zip(parts) {
            (sum.count, sum.bytes) = (sum.count + part.count, sum.bytes + part.bytes);
        }
        sums
    });
    let (mut out, sections, records) = (io::stdout().lock(), stats.sections(), stats.records());
    let packed = total(&sections);
    if args.json {
        let report = json!({
            "shaders": counted,
            "input_bytes": stored,
            "spirv_bytes": spirv,
            "packed_bytes": packed,
            "archive": parts.as_ref().map(|parts| to_json(parts)),
            "sections": to_json(&sections),
            "records": to_json(&records),
        });
        writeln!(out, "{report:#}")?;
        return Ok(status);
    }
    if counted > 0 || parts.is_some() {
        let noun = if parts.is_some() { "shader" } else { "file" };
        let plural = if counted == 1 { "" } else { "s" };
        writeln!(
            out,
            "{counted} {noun}{plural} of {stored} bytes; {spirv} bytes as SPIR-V; {packed} bytes packed, before compression{}",
            find::passed_over(inputs.passed_over)
        )?;
    }
    if let Some(parts) = parts {
        write_table(&mut out, ["archive", "count"], &parts, total(&parts))?;
    }
    if counted > 0 {
        write_table(&mut out, ["section", "files"], &sections, packed)?;
        write_table(&mut out, ["record", "count"], &records, packed)?;
    }
    Ok(status)
}

/// Gives the lengths of the input and of its SPIR-V. IR with a compiler's own ops has none.
fn add(stats: &mut Stats, shader: &Shader) -> Result<(usize, usize)> {
    let bytes = shader.bytes()?;
    let blob = files::to_blob(&shader.path, &bytes, None).with_context(|| shader.shown())?;
    stats.add_blob(&blob).with_context(|| shader.shown())?;
    let words = nirpack::spirv::from_blob(&blob).map_or(0, |words| words.len());
    Ok((bytes.len(), 4 * words))
}

fn total(shares: &[Share]) -> u64 {
    shares.iter().map(|share| share.bytes).sum()
}

fn to_json(shares: &[Share]) -> serde_json::Value {
    let row =
        |share: &Share| json!({ "name": share.name, "count": share.count, "bytes": share.bytes });
    shares
        .iter()
        .filter(|share| share.bytes > 0)
        .map(row)
        .collect()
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
