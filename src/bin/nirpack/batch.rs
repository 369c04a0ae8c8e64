//! Converts one file, or mirrors a folder's tree in parallel.

use crate::files;
use crate::find::{self, Wanted};
use crate::output::{self, Writer};
use anyhow::{Context, Result, ensure};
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
    pub takes: &'a Wanted,
    /// The extension of the outputs.
    pub gives: &'a str,
    pub convert: &'a Convert<'a>,
}

/// The bytes read and written.
type Sizes = (u64, u64);

impl Conversion<'_> {
    pub fn run(&self, input: &Path, output: &Path) -> Result<ExitCode> {
        if !files::is_folder(input) {
            let output = output::renamed_file_for(input, self.takes.extensions, self.gives, output);
            let sizes = self.convert_file(input, &output, &Writer::sparing([input]))?;
            return self.summarize(&[sizes], 0, 0);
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
        let found = self.takes.find(input)?;
        let writer = Writer::sparing(found.paths.iter().flatten());
        let jobs = self.plan(found.paths, input, output);
        let total = jobs.len();
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        let outcomes = jobs.into_par_iter().filter_map(|job| {
            let outcome =
                job.and_then(|(input, output)| self.convert_file(&input, &output, &writer));
            progress.inc(1);
            outcome
                .map_err(|error| progress.suspend(|| files::report(&error)))
                .ok()
        });
        let done: Vec<Sizes> = outcomes.collect();
        progress.finish_and_clear();
        self.summarize(&done, total - done.len(), found.passed_over)
    }

    /// Pairs each file below `input` with its output.
    fn plan(
        &self,
        found: Vec<Result<PathBuf>>,
        input: &Path,
        output: &Path,
    ) -> Vec<Result<(PathBuf, PathBuf)>> {
        let mut taken = HashSet::new();
        let jobs = found.into_iter().map(|path| {
            let path = path?;
            let name =
                output::renamed(path.strip_prefix(input)?, self.takes.extensions, self.gives);
            let target = output.join(name);
            ensure!(
                taken.insert(target.clone()),
                "{}: another file already becomes {}",
                files::shown(&path),
                files::shown(&target)
            );
            Ok((path, target))
        });
        jobs.collect()
    }

    fn convert_file(&self, input: &Path, output: &Path, writer: &Writer) -> Result<Sizes> {
        let bytes = files::read(input)?;
        let converted = (self.convert)(input, &bytes).with_context(|| files::shown(input))?;
        writer.write(output, &converted)?;
        Ok((bytes.len() as u64, converted.len() as u64))
    }

    fn summarize(&self, done: &[Sizes], failed: usize, passed_over: usize) -> Result<ExitCode> {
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
        line += &find::passed_over(passed_over);
        // The files are written, and the exit status must say so whether or not anyone listens.
        let _ = writeln!(io::stderr(), "{line}");
        Ok(if failed == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}
