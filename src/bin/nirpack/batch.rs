//! Converts one file, or mirrors a folder's tree in parallel.

use crate::files;
use anyhow::{Context, Result, bail, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Turns a file's bytes into its output's.
type Convert<'a> = dyn Fn(&Path, &[u8]) -> Result<Vec<u8>> + Sync + 'a;

pub struct Conversion<'a> {
    /// What the summary says was done.
    pub verb: &'a str,
    /// The extensions of the files to take from a folder.
    pub takes: &'a [&'a str],
    pub gives: &'a str,
    pub convert: &'a Convert<'a>,
}

/// The bytes read and written.
type Sizes = (u64, u64);

impl Conversion<'_> {
    pub fn run(&self, input: &Path, output: &Path) -> Result<ExitCode> {
        if files::is_stream(input) || !input.is_dir() {
            let output = match input.file_name() {
                Some(name) if output.is_dir() && !files::is_stream(input) => {
                    output.join(name).with_extension(self.gives)
                }
                _ => output.to_owned(),
            };
            let sizes = self.convert_file(input, &output)?;
            return self.summarize(&[sizes], 0);
        }
        ensure!(
            !files::is_stream(output),
            "a folder cannot go to standard output"
        );
        ensure!(
            !output.is_file(),
            "{} is a file, and a folder needs a folder",
            files::shown(output)
        );
        let jobs = self.plan(input, output)?;
        let total = jobs.len();
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        let outcomes = jobs.into_par_iter().filter_map(|job| {
            let outcome = job.and_then(|(input, output)| self.convert_file(&input, &output));
            progress.inc(1);
            outcome
                .map_err(|error| progress.suspend(|| files::report(&error)))
                .ok()
        });
        let done: Vec<Sizes> = outcomes.collect();
        progress.finish_and_clear();
        self.summarize(&done, total - done.len())
    }

    /// Pairs each file below `input` with its output.
    fn plan(&self, input: &Path, output: &Path) -> Result<Vec<Result<(PathBuf, PathBuf)>>> {
        let found = files::find(input, self.takes);
        if found.is_empty() {
            bail!(
                "{} holds no .{} file",
                files::shown(input),
                self.takes.join(" or .")
            );
        }
        let mut taken = HashSet::new();
        let jobs = found.into_iter().map(|path| {
            let path = path?;
            let target = output
                .join(path.strip_prefix(input)?)
                .with_extension(self.gives);
            ensure!(
                taken.insert(target.clone()),
                "{}: another file already becomes {}",
                files::shown(&path),
                files::shown(&target)
            );
            Ok((path, target))
        });
        Ok(jobs.collect())
    }

    fn convert_file(&self, input: &Path, output: &Path) -> Result<Sizes> {
        let bytes = files::read(input)?;
        let converted = (self.convert)(input, &bytes).with_context(|| files::shown(input))?;
        files::write(output, &converted)?;
        Ok((bytes.len() as u64, converted.len() as u64))
    }

    fn summarize(&self, done: &[Sizes], failed: usize) -> Result<ExitCode> {
        let (read, written) = done
            .iter()
            .fold((0, 0), |sum, sizes| (sum.0 + sizes.0, sum.1 + sizes.1));
        let mut line = format!(
            "{} {} file{}",
            self.verb,
            HumanCount(done.len() as u64),
            if done.len() == 1 { "" } else { "s" }
        );
        if read > 0 {
            let percent = 100.0 * written as f64 / read as f64;
            line += &format!(
                ": {} -> {} bytes ({percent:.1}%)",
                HumanCount(read),
                HumanCount(written)
            );
        }
        if failed > 0 {
            line += &format!("; {failed} failed");
        }
        // The files are written, and the exit status must say so whether or not anyone listens.
        let _ = writeln!(io::stderr(), "{line}");
        Ok(if failed == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}
