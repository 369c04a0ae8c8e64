//! `archive`: making and reading the file that ships.

mod create;
mod list_file;
mod output;

pub use output::{Output, entries, say};

use crate::inputs::{self, SizeLimit, open_archive as open};
use crate::output::{Force, Writer};
use crate::{files, find};
use anyhow::{Context, Result, bail, ensure};
use nirpack::store::{Archive, EntryId, EntryKind};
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
  nirpack archive create blur.spv bloom.spv @more.txt -o post.nira
  nirpack archive list shaders.nira
  nirpack archive get shaders.nira post/blur.spv -o blur.spv
  nirpack archive merge base.nira patch.nira -o all.nira
  nirpack archive extract shaders.nira -o extracted/")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Archive files, the shaders below folders, and what lists name
    Create(create::Args),
    /// Write every entry to a file, shaders as SPIR-V
    Extract {
        /// The archive
        file: PathBuf,
        /// The folder to write to
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        #[command(flatten)]
        limit: SizeLimit,
        #[command(flatten)]
        force: Force,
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
        #[command(flatten)]
        force: Force,
    },
    /// Join archives; an entry of a later one replaces that of an earlier one
    Merge {
        /// The archives, oldest first
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        limit: SizeLimit,
    },
    /// Check every byte, and that every shader gives SPIR-V
    Verify {
        /// The archive
        file: PathBuf,
        #[command(flatten)]
        limit: SizeLimit,
    },
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match &args.command {
        Command::Create(args) => create::run(args),
        Command::Extract {
            file,
            output,
            limit,
            force,
        } => {
            ensure!(
                !files::is_stream(output),
                "a folder cannot go to standard output"
            );
            let archive = limit.open(file)?;
            let faults = archive.extract_with(output, &Writer::default().with(*force).0)?;
            conclude(faults, "extracted", archive.len())
        }
        Command::List { file, json } => list(&open(file)?, *json),
        Command::Get {
            file,
            name,
            output,
            blob,
            force,
        } => {
            let (bytes, own_name) =
                get(&open(file)?, name, *blob).with_context(|| files::shown(file))?;
            Writer::sparing([file])
                .with(*force)
                .write(&crate::output::file_for(&own_name, output), &bytes)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Merge {
            files,
            output,
            limit,
        } => merge(files, output, limit),
        Command::Verify { file, limit } => {
            let archive = limit.open(file)?;
            conclude(archive.verify(), "verified", archive.len())
        }
    }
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

fn merge(paths: &[PathBuf], output: &Output, limit: &SizeLimit) -> Result<ExitCode> {
    let (mut builder, earlier) = output.builder()?;
    for path in paths {
        for id in builder
            .add_archive(&limit.open(path)?)
            .with_context(|| files::shown(path))?
        {
            say(format_args!("{} replaces entry {id}", files::shown(path)));
        }
    }
    // The output may be one of the inputs: that is how an archive is updated.
    output.write(&builder, earlier, Writer::default(), 0)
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
    let renamed = |extension| crate::output::renamed(name, find::SHADERS.extensions, extension);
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
        let field = if matches!(entry.id(), EntryId::Name(_)) {
            "name"
        } else {
            "key"
        };
        let id = inputs::spelled(entry.id());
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
