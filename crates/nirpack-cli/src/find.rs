//! Finding the shaders below a folder, by what they hold rather than by what they are called.

use crate::files::{self, has_extension};
use anyhow::{Context, Result, anyhow, ensure};
use nirpack::Format;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use walkdir::DirEntry;

/// These keep copies of shaders under other names, as `.git/lfs` does.
const VERSION_CONTROL: [&str; 3] = [".git", ".hg", ".svn"];

/// How macOS's metadata and Emacs's locks are named, after a file: `._a.spv`.
const COMPANION_PREFIXES: [&str; 2] = ["._", ".#"];

/// Links to folders that hold such links multiply: 24 levels of two make 16 million paths to one file.
const MOST_PASSES_OF_A_LINK: usize = 256;

/// What a command takes from a folder.
pub struct Wanted {
    /// `None` takes every file.
    formats: Option<&'static [Format]>,
    /// Files with these are taken whatever they hold, so that a broken shader is an error.
    pub extensions: &'static [&'static str],
    name: &'static str,
}

pub const UNPACKED: Wanted = Wanted {
    formats: Some(&[Format::Spirv]),
    extensions: &["spv", "nir"],
    name: "SPIR-V or .nir file",
};

pub const BLOBS: Wanted = Wanted {
    formats: Some(&[Format::Blob]),
    extensions: &["nirp"],
    name: "blob",
};

pub const SHADERS: Wanted = Wanted {
    formats: Some(&[Format::Spirv, Format::Blob]),
    extensions: &["spv", "nirp", "nir"],
    name: "SPIR-V, blob or .nir file",
};

pub const ANY: Wanted = Wanted {
    formats: None,
    extensions: &[],
    name: "file",
};

#[derive(Default)]
pub struct Found {
    /// Sorted, with an error for each that could not be read.
    pub paths: Vec<Result<PathBuf>>,
    pub passed_over: usize,
}

/// The end of a summary.
pub fn passed_over(count: usize) -> String {
    match count {
        0 => String::new(),
        _ => format!("; {} passed over", files::counted(count, "other file")),
    }
}

/// What a file that was found for `given` is called: its path below that folder, or its own last part.
pub fn below<'a>(path: &'a Path, given: &Path) -> &'a Path {
    match (path.strip_prefix(given), path.file_name()) {
        (Ok(below), _) if path != given => below,
        (_, name) => name.map_or(path, Path::new),
    }
}

/// The links to folders that a walk has met. Each goes by its own real place.
#[derive(Default)]
struct Links {
    passes: HashMap<PathBuf, usize>,
    /// Those below which nothing was found, so they need not be followed again.
    fruitless: HashSet<PathBuf>,
    /// Those that the walk is inside, each with its depth and the number of files found before it.
    entered: Vec<(PathBuf, usize, usize)>,
}

impl Links {
    /// Whether to follow `link`.
    fn enter(&mut self, link: &DirEntry, found: usize) -> Result<bool> {
        let (path, shown) = (link.path(), || files::shown(link.path()));
        let folder = path
            .parent()
            .unwrap_or(path)
            .canonicalize()
            .with_context(shown)?;
        let place = folder.join(link.file_name());
        if self.fruitless.contains(&place) {
            return Ok(false);
        }
        let passes = self.passes.entry(place.clone()).or_default();
        *passes += 1;
        ensure!(
            *passes <= MOST_PASSES_OF_A_LINK,
            "{}: other links lead to this link in more than {MOST_PASSES_OF_A_LINK} ways, which is the limit",
            shown()
        );
        self.entered.push((place, link.depth(), found));
        Ok(true)
    }

    /// Notes that the walk has come to an entry at `depth`.
    fn leave(&mut self, depth: usize, found: usize) {
        while let Some((place, _, before)) = self.entered.pop_if(|(_, own, _)| *own >= depth) {
            if before == found {
                self.fruitless.insert(place);
            }
        }
    }
}

impl Wanted {
    /// The file itself, or what is wanted below a folder, which must be something.
    pub fn find(&self, path: &Path) -> Result<Found> {
        let mut found = Found::default();
        if !files::is_folder(path) {
            found.paths.push(Ok(path.to_owned()));
            return Ok(found);
        }
        let walk = walkdir::WalkDir::new(path).follow_links(true);
        let mut entries = walk.sort_by_file_name().into_iter().filter_entry(|entry| {
            entry.depth() == 0
                || !VERSION_CONTROL
                    .iter()
                    .any(|name| entry.file_name() == *name)
        });
        let mut links = Links::default();
        while let Some(entry) = entries.next() {
            let depth = entry
                .as_ref()
                .map_or_else(walkdir::Error::depth, DirEntry::depth);
            links.leave(depth, found.paths.len());
            let taken = match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    if depth > 0
                        && entry.path_is_symlink()
                        && !links.enter(&entry, found.paths.len())?
                    {
                        entries.skip_current_dir();
                    }
                    continue;
                }
                Ok(entry) if entry.file_type().is_file() => self.take(entry.into_path()),
                Ok(_) => Ok(None),
                Err(error) => self.blame(&error, path),
            };
            match taken.transpose() {
                Some(taken) => found.paths.push(taken),
                None => found.passed_over += 1,
            }
        }
        ensure!(
            !found.paths.is_empty(),
            "{} holds no {}{}",
            files::shown(path),
            self.name,
            passed_over(found.passed_over)
        );
        Ok(found)
    }

    fn is_named(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        has_extension(path, self.extensions)
            && !COMPANION_PREFIXES
                .iter()
                .any(|start| name.starts_with(start))
    }

    fn take(&self, path: PathBuf) -> Result<Option<PathBuf>> {
        if self.is_named(&path) {
            return Ok(Some(path));
        }
        let found = files::format_of(&path)?;
        let is_wanted = (self.formats)
            .is_none_or(|formats| found.is_some_and(|found| formats.contains(&found)));
        Ok(is_wanted.then_some(path))
    }

    /// A link that leads nowhere, or back up the tree, hides no shader, unless it is named as one.
    fn blame(&self, error: &walkdir::Error, folder: &Path) -> Result<Option<PathBuf>> {
        let path = error.path().unwrap_or(folder);
        match error.io_error() {
            Some(cause)
                if cause.kind() == io::ErrorKind::PermissionDenied
                    || !path.is_symlink()
                    || self.is_named(path) =>
            {
                Err(anyhow!("{}: {cause}", files::shown(path)))
            }
            _ => Ok(None),
        }
    }
}
