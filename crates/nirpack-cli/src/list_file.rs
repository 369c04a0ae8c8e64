//! The list that `@FILE` names: a line for each file or folder, with up to three fields between tabs.
//! They are its path, its name in an archive, and the word `data`.

use crate::{files, find};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

pub struct Line {
    pub path: PathBuf,
    pub name: Option<String>,
    /// It is stored as it is, whatever it holds.
    pub is_data: bool,
    /// Where a list has it, for errors.
    pub origin: Option<String>,
}

/// A command's inputs, with each list replaced by its lines.
pub struct Expanded {
    pub lines: Vec<Line>,
    pub lists: Vec<PathBuf>,
}

pub fn expand(arguments: &[PathBuf]) -> Result<Expanded> {
    let (mut lines, mut lists) = (Vec::new(), Vec::new());
    for path in arguments {
        let list = path.to_str().and_then(|path| path.strip_prefix('@'));
        // What exists is never a list, so a folder may be called `@shaders`.
        match list.filter(|_| !path.exists()) {
            Some(list) => {
                lists.push(list.into());
                lines.extend(read(Path::new(list))?);
            }
            None => lines.push(Line {
                path: path.clone(),
                name: None,
                is_data: false,
                origin: None,
            }),
        }
    }
    Ok(Expanded { lines, lists })
}

impl Expanded {
    /// For a command that makes no archive. So one list serves all: names are not used, and data is
    /// left out.
    pub fn paths(&self) -> Vec<PathBuf> {
        let lines = self.lines.iter().filter(|line| !line.is_data);
        lines.map(|line| line.path.clone()).collect()
    }

    /// How many lines [`paths`](Self::paths) leaves out.
    pub fn passed_over(&self) -> usize {
        self.lines.iter().filter(|line| line.is_data).count()
    }

    /// Whether the arguments name just one file. The form of an output follows from this, so a list or
    /// a folder gives the form for several, however few files it has.
    pub fn is_one_file(&self) -> bool {
        self.lists.is_empty() && matches!(&self.lines[..], [line] if !files::is_folder(&line.path))
    }
}

fn read(list: &Path) -> Result<Vec<Line>> {
    let (text, list) = (files::read_text(list)?, files::shown(list));
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.lines().zip(1..);
    let lines = lines.filter_map(|(line, number): (_, u64)| {
        let origin = format!("{list}, line {number}");
        parse(line.trim(), &origin).context(origin).transpose()
    });
    let lines: Vec<Line> = lines.collect::<Result<_>>()?;
    ensure!(!lines.is_empty(), "{list} lists no file");
    Ok(lines)
}

/// `None` for an empty line or a comment.
fn parse(line: &str, origin: &str) -> Result<Option<Line>> {
    let fields: Vec<&str> = line.split('\t').map(str::trim).collect();
    if line.is_empty() || is_comment(fields[0])? {
        return Ok(None);
    }
    let (path, name, is_data) = match fields[..] {
        [path] => (path, "", false),
        [path, name] => (path, name, false),
        [path, name, kind] if unquoted(kind) == "data" => (path, name, true),
        _ => bail!("expected a path, and after a tab each, a name and the word `data`"),
    };
    let path = if exists(path) {
        path.into()
    } else {
        unquoted(path)
    };
    ensure!(
        !path.contains(' ') || exists(&path),
        "there is no file {path:?}, and spaces do not separate fields or paths. Put each path on a \
         line of its own, as Ninja's $in_newline does, and a tab, not a space, before a name"
    );
    Ok(Some(Line {
        path: path.into(),
        name: Some(unquoted(name)).filter(|name| !name.is_empty()),
        is_data,
        origin: Some(origin.into()),
    }))
}

fn exists(path: &str) -> bool {
    Path::new(path).symlink_metadata().is_ok()
}

/// A line that starts with `#` is a comment, unless its `first` field is a file, as `#1.spv` may be.
fn is_comment(first: &str) -> Result<bool> {
    let Some(rest) = first.strip_prefix('#') else {
        return Ok(false);
    };
    let could_be_shader = !rest.starts_with([' ', '#'])
        && files::has_extension(Path::new(first), find::SHADERS.extensions);
    match (exists(first), exists(rest)) {
        (true, false) => Ok(false),
        (false, true) => Ok(true),
        (false, false) if !could_be_shader => Ok(true),
        _ => bail!(
            "{first:?} may be a file or a comment; put a path in quotes, or a space after the `#`"
        ),
    }
}

/// A field without the quotes of a shell, as Ninja writes them, or of Windows or a spreadsheet. So
/// `'it'\''s'` is `it's`, and `"a ""b"""` is `a "b"`.
fn unquoted(field: &str) -> String {
    let between = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    match (between('\''), between('"')) {
        (Some(inner), _) => inner.replace(r"'\''", "'"),
        (_, Some(inner)) => inner.replace("\"\"", "\""),
        _ => field.into(),
    }
}
