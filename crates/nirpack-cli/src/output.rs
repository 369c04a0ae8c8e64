//! Where a command's result goes. `-` is standard output.
//!
//! Invariant: nothing is written to a file that the command reads, by any path or link.

use crate::files::{self, has_extension, is_stream};
use anyhow::Result;
use nirpack::store::{ArchiveBuilder, FileWriter};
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

/// The library's writer, which also knows `-`.
#[derive(Default)]
pub struct Writer(pub FileWriter);

impl Writer {
    pub fn sparing(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let mut writer = FileWriter::new();
        for input in inputs {
            // The shell may have opened standard input on a file.
            writer.spare(if is_stream(input.as_ref()) {
                Path::new("/dev/stdin")
            } else {
                input.as_ref()
            });
        }
        Self(writer)
    }

    pub fn with(mut self, force: Force) -> Self {
        self.0.force(force.is_given);
        self
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if !is_stream(path) {
            return Ok(self.0.write(path, bytes)?);
        }
        let mut stdout = self.stdout()?;
        stdout.write_all(bytes)?;
        Ok(stdout.flush()?)
    }

    /// Gives the archive's length.
    pub fn write_archive(&self, path: &Path, builder: &ArchiveBuilder) -> Result<u64> {
        Ok(match is_stream(path) {
            true => builder.write_to(self.stdout()?)?,
            false => builder.save_with(path, &self.0)?,
        })
    }

    fn stdout(&self) -> Result<impl Write> {
        self.0.check_not_spared("/dev/stdout")?;
        Ok(io::stdout().lock())
    }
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
    // There, names that differ only in case are commonly one file.
    match cfg!(any(windows, target_vendor = "apple")) {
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
    let is_new_folder = output.to_string_lossy().ends_with(std::path::is_separator);
    match input.file_name() {
        Some(name) if is_new_folder || files::is_folder(output) => output.join(name),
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
