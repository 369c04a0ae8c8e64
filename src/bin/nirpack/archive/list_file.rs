//! The list that `create` reads from `@FILE`: a line for each file or folder, with up to three fields
//! between tabs. They are its path, its name in the archive, and the word `data`.

use crate::files;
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

pub fn read(list: &Path) -> Result<Vec<Line>> {
    let (bytes, list) = (files::read(list)?, files::shown(list));
    // Zero bytes are valid UTF-8, and every other one of UTF-16.
    let text = str::from_utf8(&bytes)
        .ok()
        .filter(|text| !text.contains('\0'));
    let text = text.with_context(|| {
        format!("{list}: a list must be text in UTF-8, not UTF-16 or another encoding")
    })?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let lines = lines.filter(|(line, _)| !line.trim().is_empty() && !line.trim().starts_with('#'));
    let lines = lines.map(|(line, number): (_, u64)| {
        let origin = format!("{list}, line {number}");
        parse(line, &origin).context(origin)
    });
    let lines: Vec<Line> = lines.collect::<Result<_>>()?;
    ensure!(!lines.is_empty(), "{list} lists no file");
    Ok(lines)
}

fn parse(line: &str, origin: &str) -> Result<Line> {
    let fields: Vec<&str> = line.trim().split('\t').map(str::trim).collect();
    let (path, name, is_data) = match fields[..] {
        [path] => (path, "", false),
        [path, name] => (path, name, false),
        [path, name, "data"] => (path, name, true),
        _ => bail!("expected a path, and after a tab each, a name and the word `data`"),
    };
    ensure!(
        !path.contains(' ') || Path::new(path).symlink_metadata().is_ok(),
        "there is no file {path:?}; a tab, not a space, must stand before a name"
    );
    Ok(Line {
        path: path.into(),
        name: (!name.is_empty()).then(|| name.into()),
        is_data,
        origin: Some(origin.into()),
    })
}
