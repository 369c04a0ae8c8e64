//! What the stores ask of the file system, and errors that name their path.

use std::fs::{File, Metadata, OpenOptions};
use std::io;
use std::path::Path;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

pub(super) const TEMPORARY_PREFIX: &str = ".nirpack-";
pub(super) const TEMPORARY_SUFFIX: &str = ".tmp";

/// Read-locked while a temporary file has a name. Only `FileWriter::pause_all` takes the write lock.
pub(super) static TEMPORARIES: RwLock<()> = RwLock::new(());

/// Take this before [`temporary`], and keep it until the file is renamed or deleted.
pub(super) fn hold_interrupts() -> RwLockReadGuard<'static, ()> {
    TEMPORARIES.read().unwrap_or_else(PoisonError::into_inner)
}

/// Has `make` create a file under a new name in `folder`. It is deleted when it is dropped.
pub(super) fn temporary<F>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .rand_bytes(12)
        .make_in(folder, make)
}

/// Opens `path` if it is a regular file. A plain open of a FIFO would wait for its other end.
pub(super) fn open_regular(path: &Path, options: &mut OpenOptions) -> io::Result<(File, Metadata)> {
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        options,
        rustix::fs::OFlags::NONBLOCK.bits() as i32,
    );
    let file = options.open(path)?;
    match file.metadata()? {
        metadata if metadata.is_file() => Ok((file, metadata)),
        _ => Err(not_regular()),
    }
}

pub(super) fn not_regular() -> io::Error {
    io::Error::other("it is not a regular file")
}

/// Makes a missing file an answer rather than a failure.
pub(super) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(cause) if matches!(cause.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// Equal for all the paths and links that lead to one regular file.
#[cfg(feature = "archive")]
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct FileId(
    #[cfg(unix)] (u64, u64),
    #[cfg(not(unix))] std::path::PathBuf,
);

#[cfg(all(feature = "archive", unix))]
impl FileId {
    /// That of the file which `path` leads to.
    pub(super) fn at(path: &Path) -> Option<Self> {
        Self::from_metadata(&path.metadata().ok()?)
    }

    /// That of an open file, where the platform tells it.
    pub(super) fn of(file: &File) -> Option<Self> {
        Self::from_metadata(&file.metadata().ok()?)
    }

    fn from_metadata(found: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        found.is_file().then(|| Self((found.dev(), found.ino())))
    }
}

#[cfg(all(feature = "archive", not(unix)))]
impl FileId {
    /// That of the file which `path` leads to.
    pub(super) fn at(path: &Path) -> Option<Self> {
        let path = path.canonicalize().ok()?;
        path.is_file().then_some(Self(path))
    }

    /// That of an open file, where the platform tells it.
    pub(super) fn of(_: &File) -> Option<Self> {
        None
    }
}

pub(super) trait IoContext<T> {
    /// Turns a failure into "cannot `verb` `path`: cause".
    fn cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::io(format_args!("cannot {verb} {path:?}"), cause))
    }
}

#[cfg(all(feature = "archive", unix))]
pub(super) fn read_exact_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

/// It moves the file's position.
#[cfg(all(feature = "archive", windows))]
pub(super) fn read_exact_at(file: &File, mut bytes: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !bytes.is_empty() {
        match std::os::windows::fs::FileExt::seek_read(file, bytes, offset)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            len => (bytes, offset) = (&mut bytes[len..], offset + len as u64),
        }
    }
    Ok(())
}

#[cfg(all(feature = "archive", not(any(unix, windows))))]
pub(super) fn read_exact_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
