//! `archive`: making and reading the file that ships.

use crate::output::{self, Writer};
use crate::{files, find};
use anyhow::{Context, Result, bail, ensure};
use indicatif::{HumanCount, ProgressBar};
use nirpack::store::{Archive, ArchiveBuilder, EntryId, EntryKind};
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Make and read archives: many shaders in one read-only file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack archive create shaders/ -o shaders.nira --strip
  nirpack archive create shaders/ -o v2.nira --strip --dictionary-from v1.nira
  nirpack archive list shaders.nira
  nirpack archive get shaders.nira post/blur.spv -o blur.spv
  nirpack archive merge base.nira patch.nira -o all.nira
  nirpack archive extract shaders.nira -o shaders/")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

/// What the commands that read every entry share.
#[derive(clap::Args)]
struct Whole {
    /// The most that an archive may unpack to, in bytes or with K, M, G or T [default: 64M plus 1024
    /// times its size]
    #[arg(long, value_name = "SIZE", value_parser = crate::cache::parse_size)]
    size_limit: Option<u64>,
}

impl Whole {
    fn open(&self, path: &Path) -> Result<Archive<'static>> {
        let mut archive = open(path)?;
        if let Some(bytes) = self.size_limit {
            archive.set_size_limit(bytes);
        }
        Ok(archive)
    }
}

#[derive(clap::Subcommand)]
enum Command {
    /// Archive a folder's SPIR-V, blobs and .nir files, each named by its path below the folder
    Create {
        /// The folder of shaders
        dir: PathBuf,
        /// Leave out names, lines, source text and debug instructions
        #[arg(long)]
        strip: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Write every entry to a file, shaders as SPIR-V
    Extract {
        /// The archive
        file: PathBuf,
        /// The folder to write to
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        #[command(flatten)]
        whole: Whole,
    },
    /// Show each entry's kind, size, stored size, and name or key
    List {
        /// The archive
        file: PathBuf,
        /// Write JSON
        #[arg(long)]
        json: bool,
    },
    /// Write one entry, a shader as SPIR-V
    Get {
        /// The archive
        file: PathBuf,
        /// The entry's name, or its key as 64 hexadecimal digits
        name: String,
        /// A file, a folder, or `-`
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        /// Write a module as its blob
        #[arg(long)]
        blob: bool,
    },
    /// Join archives; an entry of a later one replaces that of an earlier one
    Merge {
        /// The archives, oldest first
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        whole: Whole,
    },
    /// Check every byte and decode every module
    Verify {
        /// The archive
        file: PathBuf,
        #[command(flatten)]
        whole: Whole,
    },
}

/// Where an archive goes, and how it is compressed.
#[derive(clap::Args)]
pub struct Output {
    /// The archive to write, or `-`
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The zstd level; 0 compresses nothing [default: 19]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=22))]
    level: Option<u8>,
    /// Reuse this archive's dictionary, so that a binary patch from it stays small
    #[arg(long, value_name = "ARCHIVE")]
    dictionary_from: Option<PathBuf>,
    /// Do not train a dictionary
    #[arg(long, conflicts_with = "dictionary_from")]
    no_dictionary: bool,
    /// The number of threads that compress; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: u8,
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
        let bytes = builder.to_bytes()?;
        writer.synced().write(&self.output, &bytes)?;
        say(format_args!(
            "archived {} in {} bytes{}",
            entries(builder.len()),
            HumanCount(bytes.len() as u64),
            find::passed_over(passed_over)
        ));
        Ok(ExitCode::SUCCESS)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match &args.command {
        Command::Create { dir, strip, output } => create(dir, *strip, output),
        Command::Extract {
            file,
            output,
            whole,
        } => {
            ensure!(
                !files::is_stream(output),
                "a folder cannot go to standard output"
            );
            let archive = whole.open(file)?;
            conclude(archive.extract(output)?, "extracted", archive.len())
        }
        Command::List { file, json } => list(&open(file)?, *json),
        Command::Get {
            file,
            name,
            output,
            blob,
        } => {
            let (bytes, own_name) =
                get(&open(file)?, name, *blob).with_context(|| files::shown(file))?;
            Writer::sparing([file]).write(&output::file_for(&own_name, output), &bytes)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Merge {
            files,
            output,
            whole,
        } => merge(files, output, whole),
        Command::Verify { file, whole } => {
            let archive = whole.open(file)?;
            conclude(archive.verify(), "verified", archive.len())
        }
    }
}

pub fn open(path: &Path) -> Result<Archive<'static>> {
    // Only a regular file can be read at offsets.
    if path.is_file() && !files::is_stream(path) {
        return Ok(Archive::open(path)?);
    }
    Archive::from_bytes(files::read(path)?).with_context(|| files::shown(path))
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

/// Reports the faults met in going over `count` entries.
pub fn conclude(faults: Vec<nirpack::Error>, verb: &str, count: usize) -> Result<ExitCode> {
    let failed = faults.len();
    faults
        .into_iter()
        .for_each(|fault| files::report(&fault.into()));
    ensure!(
        failed == 0,
        "{failed} fault{} among {}",
        if failed == 1 { "" } else { "s" },
        entries(count)
    );
    say(format_args!("{verb} {}", entries(count)));
    Ok(ExitCode::SUCCESS)
}

fn create(folder: &Path, strip: bool, output: &Output) -> Result<ExitCode> {
    ensure!(
        files::is_folder(folder),
        "{} is not a folder",
        files::shown(folder)
    );
    let found = find::SHADERS.find(folder)?;
    let writer = Writer::sparing(found.paths.iter().flatten());
    let mut builder = output.builder()?;
    builder.strip(strip);
    let progress = ProgressBar::new(found.paths.len() as u64);
    let mut failed = 0;
    for path in progress.wrap_iter(found.paths.into_iter()) {
        match path.and_then(|path| add_file(&mut builder, folder, &path)) {
            Ok(None) => {}
            Ok(Some(warning)) => progress.suspend(|| files::report(&warning.context("warning"))),
            Err(error) => {
                progress.suspend(|| files::report(&error));
                failed += 1;
            }
        }
    }
    progress.finish_and_clear();
    // An archive that lacks a shader would fail on a player's machine instead.
    ensure!(failed == 0, "{failed} failed, so no archive was written");
    output.write(&builder, writer, found.passed_over)
}

/// Gives a warning if the file is stored raw.
fn add_file(
    builder: &mut ArchiveBuilder,
    folder: &Path,
    path: &Path,
) -> Result<Option<anyhow::Error>> {
    let bytes = files::read(path)?;
    let mut add = || {
        let parts: Option<Vec<&str>> = path
            .strip_prefix(folder)?
            .iter()
            .map(|part| part.to_str())
            .collect();
        let name = parts.context("its name is not UTF-8")?.join("/");
        if nirpack::Format::detect(&bytes) == Some(nirpack::Format::Spirv) {
            return Ok(builder.add_spirv(name, &bytes)?);
        }
        if let Ok(words) = nirpack::Loader::new().spirv(&bytes) {
            return Ok(builder.add_spirv(name, &files::to_bytes(words))?);
        }
        builder.add_module(name, &files::to_module(path, &bytes)?)?;
        anyhow::Ok(None)
    };
    let refusal = add().with_context(|| files::shown(path))?;
    Ok(refusal.map(|refusal| {
        anyhow::anyhow!(
            "{} is stored, but gives no IR: {refusal}",
            files::shown(path)
        )
    }))
}

fn merge(paths: &[PathBuf], output: &Output, whole: &Whole) -> Result<ExitCode> {
    let mut builder = output.builder()?;
    for path in paths {
        for id in builder
            .add_archive(&whole.open(path)?)
            .with_context(|| files::shown(path))?
        {
            say(format_args!("{} replaces entry {id}", files::shown(path)));
        }
    }
    // The output may be one of the inputs: that is how an archive is updated.
    output.write(&builder, Writer::default(), 0)
}

/// An entry's bytes, and what to call them in a folder.
fn get(archive: &Archive<'_>, name: &str, blob: bool) -> Result<(Vec<u8>, PathBuf)> {
    let entry = match (archive.entry(name)?, name.parse()) {
        (None, Ok(key)) => archive.entry(EntryId::Key(key))?,
        (named, _) => named,
    };
    let absent = || format!("no entry {name:?}");
    let entry = entry.with_context(absent)?;
    let (id, name) = (entry.id(), Path::new(name));
    let renamed = |extension| output::renamed(name, find::SHADERS.extensions, extension);
    let (bytes, name) = match entry.kind() {
        EntryKind::Bytes => (archive.get(id)?, name.into()),
        EntryKind::Module if blob => (archive.get(id)?, renamed("nirp")),
        _ => (
            archive.get_spirv(id)?.map(|words| files::to_bytes(&words)),
            renamed("spv"),
        ),
    };
    Ok((bytes.with_context(absent)?, name))
}

/// Writes as it reads: the names may be far larger than the archive.
fn list(archive: &Archive<'_>, as_json: bool) -> Result<ExitCode> {
    // First, so that damage never leaves half a listing.
    archive.entries().try_for_each(|entry| entry.map(drop))?;
    let mut out = BufWriter::new(io::stdout().lock());
    if as_json {
        write!(out, "{{\"entries\":[")?;
    }
    for (number, entry) in archive.entries().enumerate() {
        let entry = entry?;
        let (kind, size, stored) = (kind_name(entry.kind())?, entry.size(), entry.stored_size());
        let (field, id) = match entry.id() {
            EntryId::Name(name) => ("name", name.to_string()),
            key => ("key", key.to_string()),
        };
        if as_json {
            let row = json!({ field: id, "kind": kind, "size": size, "stored_size": stored });
            let row = files::escape_json(&row.to_string());
            write!(out, "{}\n  {row}", if number == 0 { "" } else { "," })?;
        } else {
            writeln!(
                out,
                "{kind:<9} {size:>9} {stored:>9}  {}",
                files::escape(&id)
            )?;
        }
    }
    if as_json {
        writeln!(out, "\n]}}")?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn kind_name(kind: EntryKind) -> Result<&'static str> {
    Ok(match kind {
        EntryKind::Bytes => "bytes",
        EntryKind::Module => "module",
        EntryKind::RawSpirv => "raw-spirv",
        other => bail!("{other:?} has no name"),
    })
}
