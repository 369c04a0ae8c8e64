//! Where a command's result goes. `-` is standard output.
//!
//! Invariant: nothing is written to a file that the command reads, by any path or link.

use crate::files::{self, has_extension, is_stream};
use anyhow::{Context, Result, ensure};
use nirpack::__cli::{Contents, FOLDS_CASE, FileId, Output, names_folder};
use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The flag of every command that writes a file.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Force {
    /// Replace a shader even with another format, or with one that has less debug information
    #[arg(long = "force")]
    pub is_given: bool,
}

/// Writes files, except those that are the command's inputs.
#[derive(Default)]
pub struct Writer {
    inputs: HashSet<FileId>,
    is_synced: bool,
    force: Force,
}

impl Writer {
    pub fn sparing(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let ids = inputs
            .into_iter()
            .map(|path| id(path.as_ref(), io::stdin()));
        Self {
            inputs: ids.flatten().collect(),
            ..Self::default()
        }
    }

    pub fn with(self, force: Force) -> Self {
        Self { force, ..self }
    }

    pub fn synced(self) -> Self {
        Self {
            is_synced: true,
            ..self
        }
    }

    /// Writes the whole file or none of it, and makes its folder.
    pub fn write(&self, path: &Path, contents: &(impl Contents + ?Sized)) -> Result<()> {
        if let Some(folder) = path.parent().filter(|_| !names_folder(path)) {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot write {}", files::shown(path)))?;
        }
        // Only now, since `new/../input` leads nowhere until `new` is made.
        let is_input = id(path, io::stdout()).is_some_and(|id| self.inputs.contains(&id));
        ensure!(
            !is_input,
            "cannot write {}: it is also an input",
            files::shown(path)
        );
        if is_stream(path) {
            let mut stdout = io::stdout().lock();
            contents.write_to(&mut stdout)?;
            return Ok(stdout.flush()?);
        }
        let output = Output::at(path)?.forced(self.force.is_given);
        Ok(if self.is_synced {
            output.synced()
        } else {
            output
        }
        .write(contents)?)
    }
}

/// The shell may have opened `stream`, which `-` stands for, on a file.
#[cfg(unix)]
fn id(path: &Path, stream: impl std::os::fd::AsFd) -> Option<FileId> {
    match is_stream(path) {
        true => FileId::of(&stream.as_fd().try_clone_to_owned().ok()?.into()),
        false => FileId::at(path),
    }
}

#[cfg(not(unix))]
fn id<S>(path: &Path, _stream: S) -> Option<FileId> {
    FileId::at(path).filter(|_| !is_stream(path))
}

/// The same path for all the ways to spell one output, whether or not that exists yet.
pub fn resolved(path: &Path) -> PathBuf {
    fn resolve(path: &Path) -> PathBuf {
        let cause = match fs::canonicalize(path) {
            Ok(real) => return real,
            Err(cause) => cause.kind(),
        };
        let Some(parent) = path.parent() else {
            return path.into();
        };
        let folder = resolve(parent);
        match (fs::read_link(path), path.file_name()) {
            // A link that leads nowhere yet is written through. A loop has another error.
            (Ok(next), _) if cause == io::ErrorKind::NotFound => resolve(&folder.join(next)),
            (_, Some(name)) => folder.join(name),
            (_, None) => folder.parent().unwrap_or(&folder).into(),
        }
    }
    let real = resolve(&std::path::absolute(path).unwrap_or_else(|_| path.into()));
    match FOLDS_CASE {
        true => real.to_string_lossy().to_lowercase().into(),
        false => real,
    }
}

/// `name` with the extension `gives`, in place of one of `known` or after any other. So `blur.spv`
/// becomes `blur.nirp`, while `blur.frag` and `blur.vert` stay apart.
pub fn renamed(name: &Path, known: &[&str], gives: &str) -> PathBuf {
    if has_extension(name, known) {
        return name.with_extension(gives);
    }
    let mut name = name.as_os_str().to_owned();
    name.push(format!(".{gives}"));
    name.into()
}

/// `output` itself, or if that is a folder, the file in it that is called as `input` is.
pub fn file_for(input: &Path, output: &Path) -> PathBuf {
    match input.file_name() {
        Some(name) if !is_stream(output) && names_folder(output) => output.join(name),
        _ => output.to_owned(),
    }
}

/// As [`file_for`], with the name [`renamed`]. Standard input has no name.
pub fn renamed_file_for(input: &Path, known: &[&str], gives: &str, output: &Path) -> PathBuf {
    match is_stream(input) {
        true => output.to_owned(),
        false => file_for(&renamed(input, known, gives), output),
    }
}
