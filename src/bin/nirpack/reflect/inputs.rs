//! The shaders in files, folders and archives, reflected one at a time.

use crate::{files, find};
use anyhow::{Context, Result};
use nirpack::Format;
use nirpack::reflect::{Reflection, reflect};
use nirpack::store::{Archive, EntryId, EntryKind};
use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::iter;
use std::path::{Path, PathBuf};

pub struct Shader {
    pub file: PathBuf,
    /// Its name or its key, if the file is an archive.
    pub entry: Option<String>,
    pub reflection: Reflection,
}

type Shaders<'a> = Box<dyn Iterator<Item = Result<Shader>> + 'a>;

impl Shader {
    /// Where it came from, not escaped.
    pub fn origin(&self) -> String {
        match &self.entry {
            Some(entry) => format!("{}: {entry}", self.file.display()),
            None => self.file.display().to_string(),
        }
    }
}

/// Only a regular file is looked at, since a pipe cannot be read twice.
pub fn is_archive(path: &Path) -> bool {
    let mut magic = [0; 4];
    let is_regular = !files::is_stream(path) && path.is_file();
    is_regular
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut magic).is_ok())
        && Format::detect(&magic) == Some(Format::Archive)
}

/// `passed_over` counts the files and entries that are no shaders.
pub fn shaders<'a>(paths: &'a [PathBuf], passed_over: &'a Cell<usize>) -> Shaders<'a> {
    Box::new(paths.iter().flat_map(|path| {
        let found = match is_archive(path) {
            true => in_archive(path, passed_over),
            false => in_files(path, passed_over),
        };
        found.unwrap_or_else(|error| Box::new(iter::once(Err(error))))
    }))
}

fn in_files<'a>(path: &Path, passed_over: &Cell<usize>) -> Result<Shaders<'a>> {
    let found = find::SHADERS.find(path)?;
    passed_over.update(|count| count + found.passed_over);
    Ok(Box::new(found.paths.into_iter().map(|file| {
        let file = file?;
        let reflection = reflect(&files::load(&file)?).with_context(|| files::shown(&file))?;
        Ok(Shader {
            file,
            entry: None,
            reflection,
        })
    })))
}

fn in_archive<'a>(path: &'a Path, passed_over: &Cell<usize>) -> Result<Shaders<'a>> {
    let archive = Archive::open(path)?;
    let entries: nirpack::Result<Vec<_>> = archive.entries().collect();
    let mut entries = entries.with_context(|| files::shown(path))?;
    entries.retain(|entry| entry.kind() != EntryKind::Bytes);
    passed_over.update(|count| count + archive.len() - entries.len());
    let read = move |id: &EntryId<'_>| {
        let module = archive.get_module(id)?;
        let module = module.with_context(|| format!("entry {id} is listed but not found"))?;
        anyhow::Ok(Shader {
            file: path.into(),
            entry: Some(match id {
                EntryId::Name(name) => name.to_string(),
                key => key.to_string(),
            }),
            reflection: reflect(&module).with_context(|| format!("entry {id}"))?,
        })
    };
    let shaders = entries.into_iter();
    Ok(Box::new(shaders.map(move |entry| {
        read(entry.id()).with_context(|| files::shown(path))
    })))
}
