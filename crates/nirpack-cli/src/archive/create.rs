//! `archive create`.

use super::output::Output;
use crate::list_file::{self, Expanded, Line};
use crate::output::Writer;
use crate::settings::{Settings, Specializer};
use crate::stripping::Stripping;
use crate::{files, find};
use anyhow::{Context, Result, anyhow, ensure};
use nirpack::store::ArchiveBuilder;
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "\
A file is named by its last part, and a folder's shaders by their paths below it.

A list has a line for each file or folder. After a tab, a line can give the name; after another, the
word `data` stores the file as it is; with --strip, it must have no debug information. Paths are from
the current folder, and may be in quotes. A line that starts with `# ` is a comment.")]
pub struct Args {
    /// SPIR-V, blobs and .nir files; folders of them; and lists, as @FILE
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    stripping: Stripping,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    output: Output,
}

/// A file, and what it becomes.
struct Wanted {
    path: PathBuf,
    name: String,
    is_data: bool,
    origin: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let Expanded { lines, lists } = list_file::expand(&args.paths)?;
    let (mut wanted, mut passed_over) = (Vec::new(), 0);
    for line in lines {
        let takes = if line.is_data {
            &find::ANY
        } else {
            &find::SHADERS
        };
        let found = from(&line.origin, takes.find(&line.path))?;
        passed_over += found.passed_over;
        wanted.extend(
            found
                .paths
                .into_iter()
                .map(|path| from(&line.origin, named(&line, path))),
        );
    }
    let specializer = args.settings.specializer(false);
    let writer = Writer::sparing(wanted.iter().flatten().map(|file| &file.path).chain(&lists));
    let (mut builder, earlier) = args.output.builder()?;
    args.stripping.apply_to(&mut builder);

    let progress = files::progress(wanted.len(), args.output.quiet);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.output.threads.into());
    let pack = |file: Result<Wanted>| {
        let read = |file: &Wanted| read(&builder, file, args.stripping.strip, &specializer);
        let read = file.and_then(|file| Ok((from(&file.origin, read(&file))?, file)));
        progress.inc(1);
        read
    };
    let packed: Vec<_> = pool
        .build()?
        .install(|| wanted.into_par_iter().map(pack).collect());
    progress.finish_and_clear();
    let mut failed = 0;
    for file in packed {
        let added =
            file.and_then(|(read, file)| from(&file.origin, add(&mut builder, &file, read)));
        failed += added.map_err(|error| files::report(&error)).is_err() as usize;
    }
    // An archive that lacks a shader would fail on a player's machine instead.
    ensure!(failed == 0, "{failed} failed, so no archive was written");
    specializer.check_taken()?;
    args.output.write(&builder, earlier, writer, passed_over)
}

/// Says which line of a list an error belongs to.
fn from<T>(origin: &Option<String>, result: Result<T>) -> Result<T> {
    match origin {
        Some(origin) => result.with_context(|| origin.clone()),
        None => result,
    }
}

fn named(line: &Line, path: Result<PathBuf>) -> Result<Wanted> {
    let path = path?;
    ensure!(
        !files::is_stream(&path),
        "standard input cannot be an entry"
    );
    let (given, own) = match line.name.as_deref() {
        Some(name) if path == line.path => (Some(Some(name)), Path::new("")),
        // A folder's name stands before the paths below it.
        name => (
            name.map(|name| Some(name.trim_end_matches('/'))),
            find::below(&path, &line.path),
        ),
    };
    let parts: Option<Vec<&str>> = given
        .into_iter()
        .chain(own.iter().map(|part| part.to_str()))
        .collect();
    let parts = parts.with_context(|| format!("{}: its name is not UTF-8", files::shown(&path)))?;
    Ok(Wanted {
        name: parts.join("/"),
        path,
        is_data: line.is_data,
        origin: line.origin.clone(),
    })
}

/// What the threads make of a file.
enum Read {
    Shader(nirpack::store::PreparedShader),
    /// Data or IR is read when it is added, so that it does not pile up in memory.
    Later,
    /// What came from a pipe, or was specialized, cannot be read again.
    Bytes(Vec<u8>),
}

fn read(
    builder: &ArchiveBuilder,
    file: &Wanted,
    strips: bool,
    specializer: &Specializer,
) -> Result<Read> {
    if file.is_data {
        // The builder knows the other forms of a shader by their bytes.
        ensure!(
            !(strips && files::has_extension(&file.path, &["nir"])),
            "{}: it is a shader's text, and as plain data it would ship unstripped",
            files::shown(&file.path)
        );
        return Ok(Read::Later);
    }
    let bytes = files::read(&file.path)?;
    let bytes =
        (specializer.apply(&file.path, &bytes)).with_context(|| files::shown(&file.path))?;
    let packed = match nirpack::Loader::new().spirv(&bytes) {
        Ok(words) => builder.prepare_spirv(&files::to_bytes(words)),
        _ if nirpack::Format::detect(&bytes) == Some(nirpack::Format::Spirv) => {
            builder.prepare_spirv(&bytes)
        }
        _ if file.path.is_file() && !specializer.has_values() => return Ok(Read::Later),
        _ => return Ok(Read::Bytes(bytes.into())),
    };
    packed
        .map(Read::Shader)
        .with_context(|| files::shown(&file.path))
}

fn add(builder: &mut ArchiveBuilder, file: &Wanted, read: Read) -> Result<()> {
    let shown = || files::shown(&file.path);
    let bytes = match read {
        Read::Shader(shader) => {
            if let Some(refusal) = builder
                .add_prepared(&file.name, shader)
                .with_context(shown)?
            {
                files::report(&anyhow!(
                    "warning: {} is stored, but gives no IR: {refusal}",
                    shown()
                ));
            }
            return Ok(());
        }
        Read::Later => files::read(&file.path)?,
        Read::Bytes(bytes) => bytes,
    };
    if file.is_data {
        return builder.add_bytes(&file.name, &bytes).with_context(shown);
    }
    let module = files::to_module(&file.path, &bytes).with_context(shown)?;
    builder.add_module(&file.name, &module).with_context(shown)
}
