//! The options of the commands that write an archive, and their summaries.

use crate::files::{self, counted, say};
use crate::find;
use crate::inputs::open_archive as open;
use crate::output::{Force, Writer};
use anyhow::{Context, Result};
use indicatif::HumanCount;
use nirpack::store::{Archive, ArchiveBuilder};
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
    /// Stay close to this earlier archive's bytes, so that a patch is small. None of its entries is
    /// kept unless it is given again. If the file is missing, this is a first build
    #[arg(long, value_name = "ARCHIVE")]
    dictionary_from: Option<PathBuf>,
    /// Do not train a dictionary
    #[arg(long, conflicts_with = "dictionary_from")]
    no_dictionary: bool,
    /// Store each shader's reflection, which a program then reads without the IR
    #[arg(long)]
    reflection: bool,
    /// The number of threads that compress; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub threads: u8,
    /// Show no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,
    #[command(flatten)]
    pub force: Force,
}

impl Output {
    /// A builder with these settings, and the earlier archive if there is one.
    pub fn builder(&self) -> Result<(ArchiveBuilder, Option<Archive<'static>>)> {
        let (mut builder, mut earlier) = (ArchiveBuilder::new(), None);
        builder
            .threads(self.threads.into())
            .reflection(self.reflection);
        if let Some(level) = self.level {
            builder.level(level);
        }
        let is_there =
            |path: &&PathBuf| files::is_stream(path) || !matches!(path.try_exists(), Ok(false));
        if let Some(path) = self.dictionary_from.as_ref().filter(is_there) {
            builder
                .reuse_dictionary(earlier.insert(open(path)?))
                .with_context(|| files::shown(path))?;
        } else if self.no_dictionary {
            builder.no_dictionary();
        }
        Ok((builder, earlier))
    }

    pub fn write(
        &self,
        builder: &ArchiveBuilder,
        earlier: Option<Archive<'_>>,
        writer: Writer,
        passed_over: usize,
    ) -> Result<ExitCode> {
        // First, and by value: the earlier archive's file may be the one that is replaced.
        let comparison = self.compare(builder, earlier)?;
        let size = writer
            .with(self.force)
            .write_archive(&self.output, builder)?;
        if !self.quiet {
            say(format_args!(
                "archived {} in {} bytes{comparison}{}",
                counted(builder.len(), "entry"),
                HumanCount(size),
                find::passed_over(passed_over)
            ));
        }
        Ok(ExitCode::SUCCESS)
    }

    /// What the summary says of the earlier archive.
    fn compare(&self, builder: &ArchiveBuilder, earlier: Option<Archive<'_>>) -> Result<String> {
        let Some(path) = self.dictionary_from.as_deref().map(files::shown) else {
            return Ok(String::new());
        };
        let Some(earlier) = earlier else {
            return Ok(format!("; a first build, since there is no {path}"));
        };
        let mut dropped = 0;
        for entry in earlier.entries() {
            dropped += usize::from(!builder.contains(entry.context(path.clone())?.id()));
        }
        Ok(format!("; dropped {} of {path}", counted(dropped, "entry")))
    }
}
