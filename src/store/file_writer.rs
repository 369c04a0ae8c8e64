//! The careful writing of users' files, as the command does it.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::PoisonError;

use super::file::{FileId, IoContext, TEMPORARIES};
use super::output::{Output, names_folder};
use crate::error::{Result, bail};

/// Writes a build tool's outputs, and makes their folders.
///
/// A file is replaced whole or not at all, and keeps its permissions. One that has the bytes already is
/// left untouched. A link is followed, and a pipe or a device is written to. SPIR-V is not replaced by
/// another format, or by a shader with less debug information.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let input = folder.path().join("blur.spv");
/// # std::fs::copy("samples/tiny.spv", &input)?;
/// let blob = nirpack::spirv::to_blob(&std::fs::read(&input)?)?;
/// let mut writer = nirpack::store::FileWriter::new();
/// writer.spare(&input);
/// writer.write(input.with_extension("nirp"), &blob)?;
/// assert!(writer.force(true).write(&input, &blob).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct FileWriter {
    spared: HashSet<FileId>,
    pub(super) is_forced: bool,
}

impl FileWriter {
    /// A writer that spares no file, and is not forced.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses, even if forced, to write to the file that is at `input` now, by any path or link.
    pub fn spare(&mut self, input: impl AsRef<Path>) -> &mut Self {
        self.spared.extend(FileId::at(input.as_ref()));
        self
    }

    /// Allows a write that loses a shader, or its debug information.
    pub fn force(&mut self, force: bool) -> &mut Self {
        self.is_forced = force;
        self
    }

    /// Checks that `path` leads to no [spared](Self::spare) file. Every write does this.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if it does.
    pub fn check_not_spared(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        if FileId::at(path).is_some_and(|id| self.spared.contains(&id)) {
            bail!(Invalid, "cannot write {path:?}: it is also an input");
        }
        Ok(())
    }

    /// Writes `bytes` to `path`.
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid) if the file that is there must stay, or
    /// [`Io`](crate::ErrorKind::Io).
    pub fn write(&self, path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
        self.output(path.as_ref())?.write(&bytes)
    }

    /// Waits until nirpack has no temporary file in this process, and keeps writers and caches from making
    /// one until the result is dropped. A program that then ends, as on `SIGINT`, leaves no litter.
    #[must_use]
    pub fn pause_all() -> impl Drop {
        TEMPORARIES.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn output<'a>(&self, path: &'a Path) -> Result<Output<'a>> {
        if let Some(folder) = path.parent().filter(|_| !names_folder(path)) {
            fs::create_dir_all(folder).cannot("write", path)?;
        }
        // Only now, since `new/../input` leads nowhere until `new` is made.
        self.check_not_spared(path)?;
        Ok(Output::at(path)?.forced(self.is_forced))
    }
}
