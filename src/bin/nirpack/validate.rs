//! `validate`.

use crate::{files, find};
use anyhow::Result;
use nirpack::validate::{Env, Finding, validate};
use rayon::prelude::*;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  nirpack validate shader.nirp
  nirpack validate shaders/ --env vulkan

Findings go to standard output. Exit status: 0 if every module is valid, 1 if not.";

/// Check that modules are sound, and list everything that is wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Blobs, SPIR-V, .nir text, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Whose rules apply on top of SPIR-V's own
    #[arg(long, value_enum, default_value = "universal")]
    env: EnvName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EnvName {
    Universal,
    Vulkan,
    Opencl,
}

/// Files are checked in parallel, and reported in order, this many at a time.
const BATCH: usize = 256;

pub fn run(args: &Args) -> Result<ExitCode> {
    let env = match args.env {
        EnvName::Universal => Env::Universal,
        EnvName::Vulkan => Env::Vulkan,
        EnvName::Opencl => Env::OpenCl,
    };
    let check = |path: Result<PathBuf>| {
        let path = path?;
        Ok((validate(&files::load(&path)?, env), path))
    };
    let mut passed_over = 0;
    let expand = |path: &PathBuf| match find::SHADERS.find(path) {
        Ok(found) => {
            passed_over += found.passed_over;
            found.paths
        }
        Err(error) => vec![Err(error)],
    };
    let mut paths = args.paths.iter().flat_map(expand).peekable();
    let (mut valid, mut invalid, mut unread) = (0, 0, 0);
    while paths.peek().is_some() {
        let batch: Vec<_> = paths.by_ref().take(BATCH).collect();
        for outcome in batch.into_par_iter().map(check).collect::<Vec<Result<_>>>() {
            match outcome {
                Ok((findings, _)) if findings.is_empty() => valid += 1,
                Ok((findings, path)) => {
                    invalid += 1;
                    match list(&path, &findings) {
                        // The exit status must tell of the findings whether or not anyone reads them.
                        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                            return Ok(ExitCode::FAILURE);
                        }
                        written => written?,
                    }
                }
                Err(error) => {
                    unread += 1;
                    files::report(&error);
                }
            }
        }
    }
    let unreadable = if unread == 0 {
        String::new()
    } else {
        format!(", {unread} unreadable")
    };
    let others = find::passed_over(passed_over);
    let _ = writeln!(
        io::stderr(),
        "{valid} valid, {invalid} invalid{unreadable}{others}"
    );
    Ok(if invalid + unread == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn list(path: &Path, findings: &[Finding]) -> io::Result<()> {
    let (mut out, path) = (BufWriter::new(io::stdout().lock()), files::shown(path));
    findings
        .iter()
        .try_for_each(|finding| writeln!(out, "{path}: {finding}"))?;
    out.flush()
}
