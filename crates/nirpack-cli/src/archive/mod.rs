//! `archive`: making and reading the file that ships.

mod create;
mod list;
mod output;

pub use output::Output;

use crate::files::{self, counted, say};
use crate::inputs::{self, SizeLimit, open_archive as open};
use crate::output::{Force, Writer};
use crate::stripping::Stripping;
use crate::{find, list_file};
use anyhow::{Context, Result, ensure};
use nirpack::store::{Archive, Entry, EntryKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Make and read archives: many shaders in one read-only file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack archive create shaders/ -o shaders.nira --strip
  nirpack archive create shaders/ -o shaders.nira --strip --keep-names --reflection
  nirpack archive create shaders/ -o v2.nira --strip --dictionary-from v1.nira
  nirpack archive create blur.spv bloom.spv @more.txt -o post.nira
  nirpack archive list shaders.nira
  nirpack archive get shaders.nira post/blur.spv -o blur.spv
  nirpack archive merge base.nira patch.nira -o all.nira
  nirpack archive remove all.nira debug/grid.spv -o all.nira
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
    /// Show each entry's kind, size as SPIR-V, size, stored size, and name or key
    List {
        /// The archive
        file: PathBuf,
        /// Write JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        limit: SizeLimit,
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
    ///
    /// If one of them has stored reflection, the result has it for every shader.
    Merge {
        /// The archives, oldest first, or lists of them, as @FILE
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        stripping: Stripping,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        limit: SizeLimit,
    },
    /// Write an archive without some of its entries
    Remove {
        /// The archive, which may be the output too
        file: PathBuf,
        /// The entries' names, or their keys as 64 hexadecimal digits
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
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
        Command::List { file, json, limit } => list::run(&limit.open(file)?, *json),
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
            stripping,
            output,
            limit,
        } => merge(files, stripping, output, limit),
        Command::Remove {
            file,
            names,
            output,
            limit,
        } => remove(file, names, output, limit),
        Command::Verify { file, limit } => {
            let archive = limit.open(file)?;
            conclude(archive.verify(), "verified", archive.len())
        }
    }
}

/// Reports the faults met in going over `count` entries.
pub fn conclude(faults: Vec<nirpack::Error>, verb: &str, count: usize) -> Result<ExitCode> {
    let (failed, entries) = (faults.len(), counted(count, "entry"));
    faults
        .into_iter()
        .for_each(|fault| files::report(&fault.into()));
    ensure!(failed == 0, "{} among {entries}", counted(failed, "fault"));
    say(format_args!("{verb} {entries}"));
    Ok(ExitCode::SUCCESS)
}

fn merge(
    paths: &[PathBuf],
    stripping: &Stripping,
    output: &Output,
    limit: &SizeLimit,
) -> Result<ExitCode> {
    let (given, (mut builder, earlier)) = (list_file::expand(paths)?, output.builder()?);
    stripping.apply_to(&mut builder);
    for path in &given.paths() {
        for id in builder
            .add_archive(&limit.open(path)?)
            .with_context(|| files::shown(path))?
        {
            say(format_args!("{} replaces entry {id}", files::shown(path)));
        }
    }
    // The output may be one of the inputs: that is how an archive is updated. But stripping one in place
    // loses its debug information, and takes --force.
    let mut spared = given.lists.clone();
    if stripping.strip && !output.force.is_given {
        spared.extend(given.paths());
    }
    let writer = Writer::sparing(spared);
    output.write(&builder, earlier, writer, given.passed_over())
}

fn remove(path: &Path, names: &[String], output: &Output, limit: &SizeLimit) -> Result<ExitCode> {
    let (archive, (mut builder, earlier)) = (limit.open(path)?, output.builder()?);
    let mut copy = || {
        builder.add_archive(&archive)?;
        for name in names {
            builder.remove(needed_entry(&archive, name)?.id());
        }
        anyhow::Ok(())
    };
    copy().with_context(|| files::shown(path))?;
    // Its file may be the one that is replaced.
    drop(archive);
    output.write(&builder, earlier, Writer::default(), 0)
}

fn needed_entry(archive: &Archive<'_>, name: &str) -> Result<Entry> {
    inputs::entry_called(archive, name)?.with_context(|| format!("no entry {name:?}"))
}

/// An entry's bytes, and what to call them in a folder.
pub fn get(archive: &Archive<'_>, name: &str, blob: bool) -> Result<(Vec<u8>, PathBuf)> {
    let entry = needed_entry(archive, name)?;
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
    Ok((bytes.with_context(|| format!("no entry {id}"))?, name))
}
