//! Measures nirpack beside other shader serializers. `README.md` gives the method.

mod chart;
mod generate;
mod heap;
mod peers;
mod race;
mod scaling;
mod shader;
mod table;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use peers::compressors::{self, Lz4, Zstd};
use peers::{mesa, smolv};
use race::Course;
use shader::Shader;

/// Measures nirpack beside other shader serializers, and prints Markdown tables.
///
/// SMOL-V is among them if $SMOLV named the folder of its source when this was built.
#[derive(Parser)]
struct Args {
    /// A folder of .spv files; each folder directly inside it is a set
    #[arg(required_unless_present = "scaling")]
    dir: Option<PathBuf>,
    /// Also compare with the figures for Mesa in this file
    #[arg(long, value_name = "FILE.tsv")]
    mesa: Option<PathBuf>,
    /// Each time is the median of this many passes over the files
    #[arg(long, value_name = "N", default_value = "21")]
    #[arg(default_value_if("scaling", "true", "3"))]
    rounds: NonZeroUsize,
    /// Also print the ratios of each set
    #[arg(long)]
    sets: bool,
    /// Write a bar chart of the totals
    #[arg(long, value_name = "OUT.svg")]
    chart: Option<PathBuf>,
    /// Measure time and peak heap on generated modules of up to 4 million instructions, in 3 rounds
    #[arg(long, conflicts_with_all = ["dir", "mesa", "sets", "chart"])]
    scaling: bool,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    match &args.dir {
        Some(dir) => compare(dir, &args),
        None => scaling::print(args.rounds.get()).map(|()| ExitCode::SUCCESS),
    }
}

fn compare(dir: &Path, args: &Args) -> Result<ExitCode> {
    let counter = heap::Counter::build()?;
    let (mut shaders, mut status) = (Vec::new(), ExitCode::SUCCESS);
    for (set, path) in shader::find(dir)? {
        match Shader::read(set, &path, &counter) {
            Ok(shader) => shaders.push(shader),
            Err(error) => {
                eprintln!("{path:?} is left out: {error:#}");
                status = ExitCode::FAILURE;
            }
        }
    }
    ensure!(!shaders.is_empty(), "no file could be measured");
    let read_mesa = |path| mesa::read(path, &shaders).with_context(|| format!("reading {path:?}"));
    let mesa_figures = args.mesa.as_deref().map(read_mesa).transpose()?;

    let course = Course {
        shaders: &shaders,
        rounds: args.rounds.get(),
    };
    let mut reports = Vec::new();
    if cfg!(smolv) {
        reports.extend(smolv::race(course));
        reports.extend(smolv::race_under_zstd(course));
    } else {
        eprintln!("SMOL-V is left out: build with SMOLV set to the folder of its source");
    }
    reports.extend(compressors::race("zstd", course, Zstd::default()));
    reports.extend(compressors::race("LZ4", course, Lz4));
    reports.extend(mesa_figures.and_then(|figures| mesa::race(course, &figures)));
    reports.extend(peers::naga(course));
    reports.extend(peers::rspirv(course));
    reports.extend(peers::plain_spirv(course));

    let mut tables: Vec<String> = reports.iter().map(table::totals).collect();
    if args.sets {
        tables.extend(reports.iter().map(table::sets));
    }
    print!("{}", tables.join("\n"));
    if let Some(path) = &args.chart {
        fs::write(path, chart::render(&reports)).with_context(|| format!("writing {path:?}"))?;
    }
    Ok(status)
}
