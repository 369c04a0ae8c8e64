//! The shaders that a command's paths stand for: files, those below folders, and those in archives.

use crate::{files, find};
use anyhow::{Context, Result};
use nirpack::store::{Archive, Entry, EntryId, EntryKind};
use nirpack::{Format, Module};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the commands that read every entry of an archive share.
#[derive(clap::Args)]
pub struct SizeLimit {
    /// The most that an archive may unpack to, in bytes or with K, M, G or T [default: enough for
    /// any archive that nirpack writes]
    #[arg(long, value_name = "SIZE", value_parser = files::parse_size)]
    size_limit: Option<u64>,
}

/// A path that the user gave.
pub enum Given {
    Archive(Box<Archive<'static>>),
    Shader(Shader),
}

impl SizeLimit {
    pub fn open(&self, path: &Path) -> Result<Archive<'static>> {
        open_archive(path).map(|archive| self.apply(archive))
    }

    fn apply(&self, mut archive: Archive<'static>) -> Archive<'static> {
        self.size_limit
            .inspect(|&bytes| archive.set_size_limit(bytes));
        archive
    }

    /// Tells an archive from anything else by its first bytes.
    pub fn open_any(&self, path: &Path) -> Result<Given> {
        let place = if !is_seekable(path) {
            let bytes = files::read(path)?;
            if Format::detect(&bytes) == Some(Format::Archive) {
                let archive = Archive::from_bytes(bytes).with_context(|| files::shown(path))?;
                return Ok(Given::Archive(Box::new(self.apply(archive))));
            }
            Holder::Memory(bytes)
        } else if files::format_of(path)? == Some(Format::Archive) {
            return Ok(Given::Archive(Box::new(self.open(path)?)));
        } else {
            Holder::File
        };
        Ok(Given::Shader(Shader {
            path: path.into(),
            place,
        }))
    }
}

fn is_seekable(path: &Path) -> bool {
    path.is_file() && !files::is_stream(path)
}

pub fn open_archive(path: &Path) -> Result<Archive<'static>> {
    match is_seekable(path) {
        true => Ok(Archive::open(path)?),
        false => Archive::from_bytes(files::read(path)?).with_context(|| files::shown(path)),
    }
}

/// A shader that was found, and is not read yet.
pub struct Shader {
    /// Its file, or its archive.
    pub path: PathBuf,
    place: Holder,
}

enum Holder {
    File,
    /// A pipe can be read only once.
    Memory(Vec<u8>),
    Entry(Arc<Archive<'static>>, Entry),
}

impl Shader {
    /// The name of its entry, or the digits of its key.
    pub fn entry(&self) -> Option<String> {
        match &self.place {
            Holder::Entry(_, entry) => Some(spelled(entry.id())),
            _ => None,
        }
    }

    /// Where it is.
    pub fn origin(&self) -> String {
        match self.entry() {
            Some(entry) => format!("{}: {entry}", self.path.display()),
            None => self.path.display().to_string(),
        }
    }

    /// Where it is, escaped.
    pub fn shown(&self) -> String {
        match self.entry() {
            Some(entry) => format!("{}: {}", files::shown(&self.path), files::escape(&entry)),
            None => files::shown(&self.path),
        }
    }

    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        Ok(match &self.place {
            Holder::File => files::read(&self.path)?.into(),
            Holder::Memory(bytes) => bytes.into(),
            Holder::Entry(archive, entry) => {
                let found = archive
                    .get(entry.id())
                    .with_context(|| files::shown(&self.path))?;
                found
                    .with_context(|| format!("{} is listed, and cannot be found", self.shown()))?
                    .into()
            }
        })
    }

    pub fn load(&self) -> Result<Module> {
        files::to_module(&self.path, &self.bytes()?).with_context(|| self.shown())
    }
}

/// An entry's name as it is, or the digits of its key.
pub fn spelled(id: &EntryId<'_>) -> String {
    match id {
        EntryId::Name(name) => name.to_string(),
        key => key.to_string(),
    }
}

#[derive(Default)]
pub struct Inputs {
    /// With an error for each path that could not be read.
    pub shaders: Vec<Result<Shader>>,
    pub archives: Vec<Arc<Archive<'static>>>,
    /// Files and entries that are no shaders.
    pub passed_over: usize,
}

impl Inputs {
    /// An archive counts if it is named itself, and not below a folder, where its shaders may be too.
    pub fn find(paths: &[PathBuf], limit: &SizeLimit) -> Self {
        let mut inputs = Self::default();
        for path in paths {
            if let Err(error) = inputs.add(path, limit) {
                inputs.shaders.push(Err(error));
            }
        }
        inputs
    }

    fn add(&mut self, path: &Path, limit: &SizeLimit) -> Result<()> {
        if files::is_folder(path) {
            let found = find::SHADERS.find(path)?;
            let in_file = |path| Shader {
                path,
                place: Holder::File,
            };
            self.shaders
                .extend(found.paths.into_iter().map(|path| path.map(in_file)));
            self.passed_over += found.passed_over;
            return Ok(());
        }
        let archive = match limit.open_any(path)? {
            Given::Shader(shader) => {
                self.shaders.push(Ok(shader));
                return Ok(());
            }
            Given::Archive(archive) => Arc::from(archive),
        };
        Archive::check_size_limit(&archive).with_context(|| files::shown(path))?;
        for entry in archive.entries() {
            let entry = entry.with_context(|| files::shown(path))?;
            match entry.kind() {
                EntryKind::Bytes => self.passed_over += 1,
                _ => self.shaders.push(Ok(Shader {
                    path: path.into(),
                    place: Holder::Entry(Arc::clone(&archive), entry),
                })),
            }
        }
        self.archives.push(archive);
        Ok(())
    }
}
