//! The options of the commands that write an archive, and their summaries.

use crate::inputs::open_archive as open;
use crate::output::Writer;
use crate::{files, find};
use anyhow::{Context, Result};
use indicatif::HumanCount;
use nirpack::__cli::Contents;
use nirpack::store::ArchiveBuilder;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Where an archive goes, and how it is compressed.
#[derive(clap::Args)]
pub struct Output {
    /// The archive to write, or `-`
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The zstd level; 0 compresses nothing [default: 19]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=22))]
    level: Option<u8>,
    /// Update this archive: reuse its dictionary and what did not change, so that a patch stays small
    #[arg(long, value_name = "ARCHIVE")]
    dictionary_from: Option<PathBuf>,
    /// Do not train a dictionary
    #[arg(long, conflicts_with = "dictionary_from")]
    no_dictionary: bool,
    /// The number of threads that compress; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub threads: u8,
    /// Show no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl Output {
    pub fn builder(&self) -> Result<ArchiveBuilder> {
        let mut builder = ArchiveBuilder::new();
        builder.threads(self.threads.into());
        if let Some(level) = self.level {
            builder.level(level);
        }
        if let Some(path) = &self.dictionary_from {
            builder
                .reuse_dictionary(&open(path)?)
                .with_context(|| files::shown(path))?;
        } else if self.no_dictionary {
            builder.no_dictionary();
        }
        Ok(builder)
    }

    pub fn write(
        &self,
        builder: &ArchiveBuilder,
        writer: Writer,
        passed_over: usize,
    ) -> Result<ExitCode> {
        let built = builder.build()?;
        writer.synced().write(&self.output, &built)?;
        if !self.quiet {
            say(format_args!(
                "archived {} in {} bytes{}",
                entries(builder.len()),
                HumanCount(built.size()),
                find::passed_over(passed_over)
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// A line for the user that is not the command's output.
pub fn say(line: std::fmt::Arguments<'_>) {
    // The exit status must tell of the work whether or not anyone listens.
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn entries(count: usize) -> String {
    format!(
        "{} {}",
        HumanCount(count as u64),
        if count == 1 { "entry" } else { "entries" }
    )
}
