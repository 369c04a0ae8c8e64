//! Converts files, and mirrors the trees of folders, in parallel.

use crate::files;
use crate::find::{self, Wanted};
use crate::list_file::{self, Expanded};
use crate::output::{self, Force, Writer};
use anyhow::{Context, Result, bail, ensure};
use indicatif::HumanCount;
use rayon::prelude::*;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

/// Turns a file's bytes into its output's.
type Convert<'a> = dyn Fn(&Path, &[u8]) -> Result<Vec<u8>> + Sync + 'a;

#[derive(clap::Args)]
pub struct Paths {
    /// Files, `-`, folders whose trees are mirrored, or lists, as @FILE
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// A file, `-`, or a folder [default: beside each input]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Show no progress and no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    force: Force,
}

impl Paths {
    pub fn expand(&self) -> Result<Expanded> {
        list_file::expand(&self.inputs)
    }
}

pub struct Conversion<'a> {
    /// What the summary says was done.
    pub verb: &'a str,
    pub takes: &'a Wanted,
    /// The extension of the outputs.
    pub gives: &'a str,
    /// Whether a default output name may replace another file.
    pub replaces_unasked: bool,
    pub convert: &'a Convert<'a>,
}

/// The bytes read and written.
type Sizes = (u64, u64);

impl Conversion<'_> {
    /// `given` is what `paths` expand to. It gives whether every file was converted.
    pub fn run(&self, paths: &Paths, given: &Expanded) -> Result<bool> {
        let Paths {
            output,
            quiet,
            force,
            ..
        } = paths;
        let (inputs, mut jobs, mut passed_over) = (&given.paths(), Vec::new(), given.passed_over());
        match (&inputs[..], output) {
            ([input], Some(output)) if given.is_one_file() => {
                let output =
                    output::renamed_file_for(input, self.takes.extensions, self.gives, output);
                jobs.push(Ok((input.clone(), output)));
            }
            ([input], None) if files::is_stream(input) => {
                jobs.push(Ok((input.clone(), input.clone())))
            }
            _ => {
                output
                    .iter()
                    .try_for_each(|output| self.check_folder(given, output))?;
                let mut taken = HashMap::new();
                for input in inputs {
                    ensure!(
                        !files::is_stream(input),
                        "standard input must be the only input"
                    );
                    let found = self.takes.find(input)?;
                    passed_over += found.passed_over;
                    let plan = |path: Result<PathBuf>| {
                        self.plan(path?, input, output.as_deref(), &mut taken)
                    };
                    jobs.extend(
                        found
                            .paths
                            .into_iter()
                            .map(plan)
                            .filter_map(Result::transpose),
                    );
                }
            }
        }
        let read = jobs.iter().flatten().map(|(input, _)| input);
        let writer = Writer::sparing(read.chain(&given.lists)).with(*force);
        let may_replace = output.is_some() || self.replaces_unasked || force.is_given;
        let convert = |job: Result<(PathBuf, PathBuf)>| {
            job.and_then(|(input, output)| self.convert_file(&input, &output, &writer, may_replace))
        };
        let total = jobs.len();
        let done: Vec<Sizes> = if given.is_one_file() {
            jobs.into_iter().map(convert).collect::<Result<_>>()?
        } else {
            let progress = files::progress(total, *quiet);
            let outcomes = jobs
                .into_par_iter()
                .map(convert)
                .inspect(|_| progress.inc(1));
            let report = |error| progress.suspend(|| files::report(&error));
            outcomes
                .filter_map(|outcome| outcome.map_err(report).ok())
                .collect()
        };
        if !quiet {
            self.summarize(&done, total - done.len(), passed_over);
        }
        Ok(done.len() == total)
    }

    fn check_folder(&self, given: &Expanded, output: &Path) -> Result<()> {
        let is_folder = given.lines.len() == 1 && given.lists.is_empty();
        let (what, needs) = match is_folder {
            true => ("a folder", "needs"),
            false => ("several inputs", "need"),
        };
        ensure!(
            !files::is_stream(output),
            "{what} cannot go to standard output"
        );
        let looks_like_file =
            !is_folder && !output.is_dir() && files::has_extension(output, &[self.gives]);
        ensure!(
            !output.is_file() && !looks_like_file,
            "{} is a file, and {what} {needs} a folder",
            files::shown(output)
        );
        Ok(())
    }

    /// Pairs `path`, which is `input` or below it, with its output, unless that pair came up before.
    /// `taken` has the input of each output so far.
    fn plan(
        &self,
        path: PathBuf,
        input: &Path,
        output: Option<&Path>,
        taken: &mut HashMap<PathBuf, PathBuf>,
    ) -> Result<Option<(PathBuf, PathBuf)>> {
        let target = match output {
            Some(output) => output.join(find::below(&path, input)),
            None => path.clone(),
        };
        let target = output::renamed(&target, self.takes.extensions, self.gives);
        match taken.entry(output::resolved(&target)) {
            Entry::Vacant(free) => drop(free.insert(path.clone())),
            Entry::Occupied(first) if output::resolved(first.get()) == output::resolved(&path) => {
                return Ok(None);
            }
            Entry::Occupied(_) => bail!(
                "{}: another file already becomes {}",
                files::shown(&path),
                files::shown(&target)
            ),
        }
        Ok(Some((path, target)))
    }

    fn convert_file(
        &self,
        input: &Path,
        output: &Path,
        writer: &Writer,
        may_replace: bool,
    ) -> Result<Sizes> {
        let bytes = files::read(input)?;
        let converted = (self.convert)(input, &bytes).with_context(|| files::shown(input))?;
        ensure!(
            may_replace
                || files::is_stream(output)
                || !output.is_file()
                || files::read(output)? == converted,
            "{} is there already, with other bytes; name it with -o, or give --force, to replace it",
            files::shown(output)
        );
        writer.write(output, &converted)?;
        Ok((bytes.len() as u64, converted.len() as u64))
    }

    fn summarize(&self, done: &[Sizes], failed: usize, passed_over: usize) {
        let (read, written) = done
            .iter()
            .fold((0, 0), |sum, sizes| (sum.0 + sizes.0, sum.1 + sizes.1));
        let mut line = format!("{} {}", self.verb, files::counted(done.len(), "file"));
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
        files::say(line + &find::passed_over(passed_over));
    }
}
