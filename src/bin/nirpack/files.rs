//! Reading and writing the files that commands name. `-` is standard input or output.
//!
//! Commands write with `writeln!` and `?`, never `println!`, so that a closed pipe ends them quietly.

use anyhow::{Context, Result, bail, ensure};
use nirpack::{Format, Module};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// An endless input is refused, not swallowed.
const MAX_INPUT_BYTES: u64 = nirpack::MAX_INPUT_BYTES as u64;

pub fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Users' text, with what could steer a terminal escaped.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

pub fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

pub fn report(error: &anyhow::Error) {
    // There is nowhere left to say that standard error failed.
    let _ = writeln!(io::stderr(), "nirpack: {error:#}");
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let too_large = || format!("larger than the limit of {MAX_INPUT_BYTES} bytes");
        let mut bytes = Vec::new();
        if is_stream(path) {
            io::stdin()
                .take(MAX_INPUT_BYTES + 1)
                .read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            ensure!(file.metadata()?.len() <= MAX_INPUT_BYTES, too_large());
            file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= MAX_INPUT_BYTES, too_large());
        Ok(bytes)
    };
    read().with_context(|| shown(path))
}

/// The module in a blob, in SPIR-V, or in text from a `.nir` file or standard input.
pub fn to_module(path: &Path, bytes: &[u8]) -> Result<Module> {
    let is_text = has_extension(path, &["nir"]) || is_stream(path) && !bytes.contains(&0);
    Ok(match Format::detect(bytes) {
        Some(Format::Blob) => nirpack::decode(bytes)?,
        Some(Format::Spirv) => nirpack::spirv::import(bytes)?,
        None if is_text => nirpack::text::parse(str::from_utf8(bytes).context("not UTF-8 text")?)?,
        Some(other) => bail!("{other}, not a shader"),
        None if bytes.is_empty() => bail!("not SPIR-V: the file is empty"),
        None => bail!("not SPIR-V, a nirpack blob or a .nir file"),
    })
}

pub fn load(path: &Path) -> Result<Module> {
    to_module(path, &read(path)?).with_context(|| shown(path))
}

/// Writes the whole file or none of it, and makes its folder.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if is_stream(path) {
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes)?;
        return Ok(stdout.flush()?);
    }
    let write = || {
        // A rename would replace a device, a pipe or a link instead of writing to it.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        file.write_all(bytes)?;
        file.persist(&path)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| {
        extensions
            .iter()
            .any(|wanted| found.eq_ignore_ascii_case(wanted))
    })
}

/// The files below `folder` with one of these extensions, sorted, and what could not be read.
pub fn find(folder: &Path, extensions: &[&str]) -> Vec<Result<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() && has_extension(entry.path(), extensions) => {
            Some(Ok(entry.into_path()))
        }
        Ok(_) => None,
        Err(error) => Some(Err(anyhow::Error::msg(escape(&error.to_string())))),
    });
    paths.collect()
}
