//! The shaders that a command's paths stand for: files, those below folders, and those in archives.

use crate::{files, find, list_file};
use anyhow::{Context, Result, anyhow};
use nirpack::reflect::{Reflection, reflect, reflect_shader};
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

/// Which entries of its archives a command reads.
#[derive(clap::Args)]
pub struct Selection {
    /// Of an archive, take only the entry with this name or key; it may be repeated
    #[arg(long, value_name = "NAME")]
    pub entry: Vec<String>,
    #[command(flatten)]
    limit: SizeLimit,
}

/// The entry that a user's text stands for: a name, or else the 64 digits of a key.
pub fn entry_called(archive: &Archive<'_>, name: &str) -> Result<Option<Entry>> {
    Ok(match (archive.entry(name)?, name.parse()) {
        (None, Ok(key)) => archive.entry(EntryId::Key(key))?,
        (named, _) => named,
    })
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
        files::escape(&self.origin())
    }

    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        Ok(match &self.place {
            Holder::File => files::read(&self.path)?.into(),
            Holder::Memory(bytes) => bytes.into(),
            Holder::Entry(archive, entry) => {
                let found = archive
                    .get(entry.id())
                    .with_context(|| files::shown(&self.path))?;
                found.with_context(|| self.vanished())?.into()
            }
        })
    }

    pub fn load(&self) -> Result<Module> {
        files::to_module(&self.path, &self.bytes()?).with_context(|| self.shown())
    }

    /// From its record, if it is one or its archive has one.
    pub fn reflect(&self) -> Result<Reflection> {
        if let Holder::Entry(archive, entry) = &self.place {
            let found = archive.get_reflection(entry.id());
            let found = found.with_context(|| files::shown(&self.path))?;
            return found.with_context(|| self.vanished());
        }
        let bytes = self.bytes()?;
        let reflection = || match Format::detect(&bytes) {
            Some(Format::Record) => Ok(Reflection::from_record(&bytes)?),
            Some(Format::Blob | Format::Spirv) => Ok(reflect_shader(&bytes)?),
            _ => anyhow::Ok(reflect(&files::to_module(&self.path, &bytes)?)?),
        };
        reflection().with_context(|| self.shown())
    }

    fn vanished(&self) -> String {
        format!("{} is listed, and cannot be found", self.shown())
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
    /// Whether the arguments can only stand for one shader.
    pub is_alone: bool,
}

impl Inputs {
    /// An archive counts if it is named itself, and not below a folder, where its shaders may be too.
    pub fn find(arguments: &[PathBuf], selection: &Selection) -> Result<Self> {
        let given = list_file::expand(arguments)?;
        let mut inputs = Self {
            passed_over: given.passed_over(),
            ..Self::default()
        };
        let mut unseen: Vec<&String> = selection.entry.iter().collect();
        for path in given.paths() {
            if let Err(error) = inputs.add(&path, selection, &mut unseen) {
                inputs.shaders.push(Err(error));
            }
        }
        let absent = |name| Err(anyhow!("no archive that was named has an entry {name:?}"));
        inputs.shaders.extend(unseen.into_iter().map(absent));
        let takes_one = inputs.archives.is_empty() || selection.entry.len() == 1;
        inputs.is_alone = given.is_one_file() && takes_one;
        Ok(inputs)
    }

    fn add(&mut self, path: &Path, selection: &Selection, unseen: &mut Vec<&String>) -> Result<()> {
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
        let archive = match selection.limit.open_any(path)? {
            Given::Shader(shader) => {
                self.shaders.push(Ok(shader));
                return Ok(());
            }
            Given::Archive(archive) => Arc::from(archive),
        };
        let in_archive = |entry| Shader {
            path: path.into(),
            place: Holder::Entry(Arc::clone(&archive), entry),
        };
        for name in &selection.entry {
            if let Some(entry) = entry_called(&archive, name).with_context(|| files::shown(path))? {
                unseen.retain(|other| *other != name);
                self.shaders.push(Ok(in_archive(entry)));
            }
        }
        if selection.entry.is_empty() {
            Archive::check_size_limit(&archive).with_context(|| files::shown(path))?;
            for entry in archive.entries() {
                let entry = entry.with_context(|| files::shown(path))?;
                match entry.kind() {
                    EntryKind::Bytes => self.passed_over += 1,
                    _ => self.shaders.push(Ok(in_archive(entry))),
                }
            }
        }
        self.archives.push(archive);
        Ok(())
    }
}
