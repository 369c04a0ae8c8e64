//! Files that appear whole or not at all, and errors that name their path.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::{Result, error};

pub(super) const TEMPORARY_PREFIX: &str = ".nirpack-";
pub(super) const TEMPORARY_SUFFIX: &str = ".tmp";

/// A new file in `folder` that is deleted unless it is persisted.
pub(super) fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .rand_bytes(12)
        // Opened here so that the umask decides who may read it, as for any other file.
        .make_in(folder, |path| File::create_new(path))
}

pub(super) trait IoContext<T> {
    /// Turns a failure into "cannot `verb` `path`: cause".
    fn cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| error!(Io, "cannot {verb} {path:?}: {cause}"))
    }
}
