//! Measures nirpack beside other shader serializers. `README.md` gives the method.

mod chart;
mod figures;
mod generate;
mod heap;
mod measure;
mod scaling;
mod table;
mod timer;
mod tsv;

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use walkdir::WalkDir;

use figures::Row;
use heap::Counter;
use timer::Timer;

/// Measures nirpack beside naga and rspirv, and prints a Markdown table of ratios.
#[derive(Parser)]
struct Args {
    /// A folder of .spv files; each folder directly inside it is a set
    #[arg(required_unless_present = "scaling")]
    dir: Option<PathBuf>,
    /// Merge SMOL-V's figures; given twice or more, the least of each figure counts
    #[arg(long, value_name = "FILE.tsv")]
    smolv: Vec<PathBuf>,
    /// Merge Mesa's figures, in the same way
    #[arg(long, value_name = "FILE.tsv")]
    mesa: Vec<PathBuf>,
    /// Each time is the least of this many calls
    #[arg(long, value_name = "N", default_value = "20")]
    repeats: NonZeroU32,
    /// Go through the folder this many times, and keep the least of each figure
    #[arg(long, value_name = "N", default_value = "1")]
    rounds: NonZeroU32,
    /// Write every file's figures
    #[arg(long, value_name = "OUT.tsv")]
    tsv: Option<PathBuf>,
    /// Write a bar chart of the totals
    #[arg(long, value_name = "OUT.svg")]
    chart: Option<PathBuf>,
    /// Do not measure naga and rspirv
    #[arg(long)]
    only_nirpack: bool,
    /// Measure time and peak heap on generated modules of up to 10 million instructions
    #[arg(long, conflicts_with_all = ["dir", "smolv", "mesa", "rounds", "tsv", "chart", "only_nirpack"])]
    scaling: bool,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let timer = Timer::new(args.repeats);
    match &args.dir {
        Some(dir) => compare(dir, &args, timer),
        None => scaling::print(timer).map(|()| ExitCode::SUCCESS),
    }
}

fn compare(dir: &Path, args: &Args, timer: Timer) -> Result<ExitCode> {
    let mut rows = find_shaders(dir)?;
    for (paths, columns) in [(&args.smolv, tsv::SMOLV), (&args.mesa, tsv::MESA)] {
        for path in paths {
            tsv::merge(path, columns, &mut rows).with_context(|| format!("merging {path:?}"))?;
        }
    }

    let counter = Counter::build()?;
    let mut status = ExitCode::SUCCESS;
    // A slow spell of the machine outlasts a file's repeats, but seldom every round.
    for _ in 0..args.rounds.get() {
        rows.retain_mut(|row| {
            let outcome = measure::file(row, timer, &counter, !args.only_nirpack);
            if let Err(error) = &outcome {
                eprintln!("{:?} is left out: {error:#}", row.path);
                status = ExitCode::FAILURE;
            }
            outcome.is_ok()
        });
    }
    ensure!(!rows.is_empty(), "no file could be measured");

    print!("{}", table::render(&rows));
    if let Some(path) = &args.tsv {
        tsv::write(path, &rows).with_context(|| format!("writing {path:?}"))?;
    }
    if let Some(path) = &args.chart {
        fs::write(path, chart::render(&rows)).with_context(|| format!("writing {path:?}"))?;
    }
    Ok(status)
}

fn find_shaders(dir: &Path) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for entry in WalkDir::new(dir).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension() == Some("spv".as_ref()) {
            let folders = entry.path().strip_prefix(dir)?.parent();
            let set = folders.and_then(|folders| folders.iter().next());
            let set = set.map_or(".".into(), |name| name.to_string_lossy());
            rows.push(Row::new(entry.path(), &set, entry.metadata()?.len()));
        }
    }
    ensure!(!rows.is_empty(), "no .spv file under {dir:?}");
    rows.sort_by(|a, b| a.set.cmp(&b.set));
    Ok(rows)
}
