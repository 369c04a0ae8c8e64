//! The one routine that writes a file for a user.
//!
//! Invariant: a regular file is replaced whole or not at all, and keeps its permissions. Links,
//! pipes and devices are written through, and stay what they are.

use alloc::borrow::ToOwned;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::file::{IoContext, hold_interrupts, if_present, open_regular, temporary};
use crate::error::Result;

/// Where some bytes will go. Nothing is changed before [`Output::write`].
#[derive(Debug)]
pub(super) struct Output<'a> {
    /// As the user gave it, for errors.
    path: &'a Path,
    target: Target,
    is_synced: bool,
    /// A file that has the bytes already is left alone, so that a build can stop there.
    spares_equal: bool,
    #[cfg_attr(not(feature = "archive"), allow(dead_code))]
    is_forced: bool,
}

/// Bytes that can be written out more than once, and need not be in memory.
pub(super) trait Contents {
    /// How many there are.
    fn size(&self) -> u64;
    /// All of them if they are in memory, and otherwise enough to tell their format.
    #[cfg_attr(not(feature = "archive"), allow(dead_code))]
    fn start(&self) -> &[u8];
    /// Writes them all.
    fn write_to(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl Contents for &[u8] {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn start(&self) -> &[u8] {
        self
    }

    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self)
    }
}

#[derive(Debug)]
#[cfg_attr(not(feature = "archive"), allow(dead_code))]
enum Target {
    /// A regular file, or none yet.
    File(PathBuf),
    /// A pipe or a device.
    Stream,
    /// What a process has open, as `/dev/stdout` names it.
    #[cfg(unix)]
    Descriptor(File),
}

impl<'a> Output<'a> {
    /// What `path` leads to, through any links.
    #[cfg(feature = "archive")]
    pub(super) fn at(path: &'a Path) -> Result<Self> {
        Ok(Self {
            spares_equal: true,
            ..Self::new(path, follow(path).cannot("write", path)?)
        })
    }

    /// `path` itself, for a name that the user did not choose: a link there is replaced, never
    /// followed, and a pipe or a device is refused.
    pub(super) fn exactly_at(path: &'a Path) -> Result<Self> {
        match fs::symlink_metadata(path) {
            Ok(found) if !found.is_file() && !found.is_symlink() => {
                Err(super::file::not_regular()).cannot("write", path)
            }
            _ => Ok(Self::new(path, Target::File(path.to_owned()))),
        }
    }

    fn new(path: &'a Path, target: Target) -> Self {
        Self {
            path,
            target,
            is_synced: false,
            spares_equal: false,
            is_forced: false,
        }
    }

    /// Has a file reach the disk before it replaces the old one, so that a power cut leaves one of
    /// the two.
    #[must_use]
    pub(super) fn synced(mut self) -> Self {
        self.is_synced = true;
        self
    }

    /// Allows the loss of a shader that is there, or of its debug information.
    #[cfg(feature = "archive")]
    #[must_use]
    pub(super) fn forced(self, is_forced: bool) -> Self {
        Self { is_forced, ..self }
    }

    /// Writes `contents`.
    pub(super) fn write(self, contents: &dyn Contents) -> Result<()> {
        #[cfg(feature = "archive")]
        if let (Target::File(path), false) = (&self.target, self.is_forced) {
            super::originals::check_replaceable(path, contents.start())?;
        }
        let fill = |mut file: &File| contents.write_to(&mut file);
        let written = match &self.target {
            Target::File(path) if self.spares_equal && holds(path, contents) => Ok(()),
            Target::File(path) => replace(path, |file| {
                fill(file)?;
                if self.is_synced {
                    file.sync_all().or_else(|cause| sync_plainly(file, cause))?;
                }
                Ok(())
            }),
            Target::Stream => {
                let stream = File::options().write(true).open(self.path);
                stream.and_then(|stream| fill(&stream))
            }
            #[cfg(unix)]
            Target::Descriptor(file) => fill(file),
        };
        written.cannot("write", self.path)
    }
}

/// Whether the file at `path` can be read, and has just these `contents`.
fn holds(path: &Path, contents: &dyn Contents) -> bool {
    /// Takes only the bytes that the file has next.
    struct Same(File);

    impl Write for Same {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let mut found = alloc::vec![0; bytes.len().min(1 << 16)];
            self.0.read_exact(&mut found)?;
            match bytes.starts_with(&found) {
                true => Ok(found.len()),
                false => Err(io::ErrorKind::InvalidData.into()),
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    open_regular(path, File::options().read(true)).is_ok_and(|(file, metadata)| {
        metadata.len() == contents.size() && contents.write_to(&mut Same(file)).is_ok()
    })
}

/// Whether `path` is a folder, or is spelled as one: `new/`.
#[cfg(feature = "archive")]
pub(super) fn names_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir()
}

#[cfg(feature = "archive")]
fn follow(path: &Path) -> io::Result<Target> {
    /// More than any system follows.
    const MOST_LINKS: usize = 64;

    if names_folder(path) {
        let message = "it names a folder, and a file's name is needed";
        return Err(io::Error::new(io::ErrorKind::IsADirectory, message));
    }
    // The system goes first, since it refuses loops, and links that another user planted.
    let found = if_present(fs::metadata(path))?;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(folder_of(&path))?;
        #[cfg(unix)]
        if let Some(file) = descriptor(&folder, &path)? {
            return Ok(Target::Descriptor(file));
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) if found.is_some_and(|found| !found.is_file()) => return Ok(Target::Stream),
            Err(_) => return Ok(Target::File(path)),
        }
    }
    Err(io::Error::other("it leads through too many links"))
}

/// The open file that `path` stands for, if its `folder` is one like `/proc/self/fd`. Such a link
/// reads as the file's name, but replacing that file would lose what `>>` was to keep.
#[cfg(all(unix, feature = "archive"))]
fn descriptor(folder: &Path, path: &Path) -> io::Result<Option<File>> {
    use std::os::fd::AsFd;

    let is_dev = folder == Path::new("/dev/fd");
    if !(is_dev || folder.starts_with("/proc") && folder.ends_with("fd")) {
        return Ok(None);
    }
    let is_ours = is_dev || folder.starts_with(alloc::format!("/proc/{}", std::process::id()));
    // A copy of the descriptor shares its position with the shell's, which opening anew does not.
    Ok(Some(
        match path.file_name().and_then(|name| name.to_str()) {
            Some("1") if is_ours => io::stdout().as_fd().try_clone_to_owned()?.into(),
            Some("2") if is_ours => io::stderr().as_fd().try_clone_to_owned()?.into(),
            _ => File::options().append(true).open(path)?,
        },
    ))
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Has `fill` write a new file, and renames that to `path`.
fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let old = if_present(fs::symlink_metadata(path))?.filter(fs::Metadata::is_file);
    let mut options = File::options();
    options.write(true);
    // Private until it has the old file's permissions. Without one, the umask decides.
    #[cfg(unix)]
    if old.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let complete = |file: &File| {
        #[cfg(unix)]
        if let Some(old) = &old {
            inherit(file, old);
        }
        fill(file)
    };
    let folder = folder_of(path);
    #[cfg(target_os = "linux")]
    if let Some((file, link)) = unnamed_in(folder, options.clone()) {
        use rustix::fs::{AtFlags, CWD, linkat};

        complete(&file)?;
        let _held = hold_interrupts();
        let name = |name: &Path| Ok(linkat(CWD, &link, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        return rename(temporary(folder, name)?.into_temp_path(), path);
    }
    let _held = hold_interrupts();
    let file = temporary(folder, |name| options.create_new(true).open(name))?;
    complete(file.as_file())?;
    rename(file.into_temp_path(), path)
}

/// On Windows, `TempPath::persist` can neither replace an open file nor take a long path. `fs::rename` can.
fn rename(mut finished: tempfile::TempPath, path: &Path) -> io::Result<()> {
    fs::rename(&finished, path).or_else(|cause| {
        let may_be_open = cfg!(windows) && cause.kind() == io::ErrorKind::PermissionDenied;
        if may_be_open && path.is_file() {
            return rename_in_two_steps(&finished, path).map_err(|_| cause);
        }
        Err(cause)
    })?;
    finished.disable_cleanup(true);
    Ok(())
}

/// Wine, FAT and network shares cannot replace an open file, but can move it aside. Between the
/// steps, `path` names no file.
fn rename_in_two_steps(finished: &Path, path: &Path) -> io::Result<()> {
    let mut old = temporary(folder_of(path), |aside| fs::rename(path, aside))?;
    fs::rename(finished, path).inspect_err(|_| {
        // It is the only copy, so it stays even if it cannot go back.
        old.disable_cleanup(true);
        let _ = fs::rename(old.path(), path);
    })
}

/// What to do when `File::sync_all` fails with `cause`. On macOS it asks for more than `fsync` does, and
/// network shares refuse that.
#[cfg_attr(not(unix), expect(unused_variables))]
fn sync_plainly(file: &File, cause: io::Error) -> io::Result<()> {
    #[cfg(unix)]
    if cause.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return Ok(rustix::fs::fsync(file)?);
    }
    Err(cause)
}

/// A file with no name, which leaves nothing however the process ends, and the path by which it can
/// be given one. Not every file system has these.
#[cfg(target_os = "linux")]
fn unnamed_in(folder: &Path, mut options: fs::OpenOptions) -> Option<(File, PathBuf)> {
    use std::os::{fd::AsRawFd, unix::fs::OpenOptionsExt};

    options.custom_flags(rustix::fs::OFlags::TMPFILE.bits() as i32);
    let file = options.open(folder).ok()?;
    let link = PathBuf::from(alloc::format!("/proc/self/fd/{}", file.as_raw_fd()));
    link.exists().then_some((file, link))
}

/// Gives `file` the owner, group and permissions of `old`, as far as this user and file system may.
#[cfg(unix)]
fn inherit(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    // What the old group could do, another must not.
    let has_group = fchown(file, None, Some(old.gid())).is_ok();
    let mode = old.mode() & if has_group { 0o777 } else { 0o707 };
    let _ = file.set_permissions(fs::Permissions::from_mode(mode));
    let _ = fchown(file, Some(old.uid()), None);
}

#[test]
#[cfg(unix)]
fn only_a_full_sync_that_is_not_supported_gives_way_to_a_plain_one() {
    use rustix::io::Errno;

    let file = tempfile::tempfile().unwrap();
    assert!(sync_plainly(&file, Errno::NOTSUP.into()).is_ok());
    assert!(sync_plainly(&file, Errno::IO.into()).is_err());
}

#[test]
fn two_steps_leave_one_file_which_is_the_old_one_if_they_fail() {
    let folder = tempfile::tempdir().unwrap();
    let [new, path] = ["new", "path"].map(|name| folder.path().join(name));
    fs::write(&path, "old").unwrap();
    assert!(rename_in_two_steps(&new, &path).is_err());
    assert_eq!(fs::read(&path).unwrap(), b"old");
    fs::write(&new, "new").unwrap();
    rename_in_two_steps(&new, &path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
