//! Writing an archive's entries out as files.
//!
//! Invariant: whatever the names, every file lands below the given folder. A name is followed one
//! part at a time, never upwards and never through a link.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{Archive, ArchiveReader, Entry, EntryId, EntryKind};
use crate::error::{Error, Result, bail};
use crate::limits;
use crate::store::FileWriter;
use crate::store::file::{FileId, IoContext};
use crate::store::output::Output;

/// Whether this platform's file systems commonly take names that differ in case as equal.
const FOLDS_CASE: bool = cfg!(any(windows, target_vendor = "apple"));

impl Archive<'_> {
    /// Writes each entry to a file below `folder`, replacing files that are there. Shaders become
    /// SPIR-V, and get `.spv` added to their names if they lack it. A key's digits are its name.
    ///
    /// Gives an error for each entry that was not written: a damaged one, or one whose name has
    /// more than 32 parts or would lead outside `folder`, through a link, to a pipe or a device, to
    /// another entry's file or to the archive's own. SPIR-V that is there is not replaced by another
    /// format, or by a shader with less debug information.
    ///
    /// ```
    /// use nirpack::store::{Archive, ArchiveBuilder};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let mut builder = ArchiveBuilder::new();
    /// builder.add_bytes("notes/a.txt", b"kept")?;
    /// builder.add_bytes("../b.txt", b"refused")?;
    ///
    /// let faults = Archive::from_bytes(builder.to_bytes()?)?.extract(&folder)?;
    /// assert_eq!(faults.len(), 1);
    /// assert_eq!(std::fs::read(folder.path().join("notes/a.txt"))?, b"kept");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `folder` cannot be made, or the entries are past the
    /// [size limit](Archive::set_size_limit). Nothing is written then.
    pub fn extract(&self, folder: impl AsRef<Path>) -> Result<Vec<Error>> {
        self.extract_with(folder, &FileWriter::new())
    }

    /// As [`Archive::extract`], but `writer` says which files may be replaced.
    ///
    /// # Errors
    ///
    /// As for [`Archive::extract`].
    pub fn extract_with(
        &self,
        folder: impl AsRef<Path>,
        writer: &FileWriter,
    ) -> Result<Vec<Error>> {
        let folder = folder.as_ref();
        let (entries, mut faults) = self.sound_entries();
        self.check_size(entries.iter().map(|entry| entry.location))?;
        fs::create_dir_all(folder).cannot("create", folder)?;
        // Of the entries that would be one file, the first by id gets it.
        let spelling = |entry: &Entry| match FOLDS_CASE {
            true => file_name(entry).to_lowercase(),
            false => file_name(entry),
        };
        let mut owners = HashMap::new();
        for entry in &entries {
            let owner = owners.entry(spelling(entry)).or_insert(&entry.id);
            *owner = (*owner).min(&entry.id);
        }
        let mut reader = ArchiveReader::new();
        let mut extract = |entry: &Entry| {
            let name = file_name(entry);
            reader.read(self, &entry.id, entry.location, |plain| {
                if *owners[&spelling(entry)] != entry.id {
                    bail!(Invalid, "another entry is already {name:?}");
                }
                let bytes: Vec<u8> = match plain.kind {
                    EntryKind::Bytes => plain.bytes.into(),
                    _ => plain
                        .spirv()?
                        .iter()
                        .flat_map(|word| word.to_le_bytes())
                        .collect(),
                };
                let path = path_below(folder, &name, self.file_id.as_ref())?;
                writer.check_not_spared(&path)?;
                Output::exactly_at(&path)?
                    .forced(writer.is_forced)
                    .write(&bytes.as_slice())
            })
        };
        faults.extend(entries.iter().filter_map(|entry| extract(entry).err()));
        Ok(faults)
    }
}

fn file_name(entry: &Entry) -> String {
    let name = match &entry.id {
        EntryId::Key(key) => format!("{key}"),
        EntryId::Name(name) => String::from(&**name),
    };
    let is_spv = Path::new(&name)
        .extension()
        .is_some_and(|found| found.eq_ignore_ascii_case("spv"));
    if entry.kind() == EntryKind::Bytes || is_spv {
        name
    } else {
        name + ".spv"
    }
}

/// Whether this platform takes `part` as the name of one thing inside a folder.
fn is_plain(part: &str) -> bool {
    let mut components = Path::new(part).components();
    components.next() == Some(Component::Normal(part.as_ref()))
        && !part.trim_matches(['.', ' ']).is_empty()
        && !(cfg!(windows) && is_special_on_windows(part))
}

/// Windows drops final dots and spaces, reads a colon as a drive or a stream, and finds its devices
/// in every folder, with any extension.
fn is_special_on_windows(part: &str) -> bool {
    let stem = part
        .split('.')
        .next()
        .unwrap_or(part)
        .trim_end_matches(' ')
        .to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    part.ends_with(['.', ' '])
        || part.contains([':', '\\'])
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem)
        || port.is_some_and(|port| port.parse().is_ok_and(char::is_numeric))
}

/// Where the file called `name` goes. It makes the folders on the way.
fn path_below(folder: &Path, name: &str, archive: Option<&FileId>) -> Result<PathBuf> {
    if !name.split('/').all(is_plain) {
        bail!(Invalid, "its name is not a plain path below the folder");
    }
    limits::ENTRY_NAME_PARTS.check(name.split('/').count())?;
    let mut parent = PathBuf::from(folder);
    let mut parts = name.split('/');
    let last = parts.next_back().unwrap_or(name);
    for part in parts {
        parent.push(part);
        if !fs::symlink_metadata(&parent).is_ok_and(|found| found.is_dir()) {
            // This fails on a link or a file, as it should.
            fs::create_dir(&parent).cannot("create the folder", &parent)?;
        }
    }
    let path = parent.join(last);
    if archive.is_some() && FileId::at(&path).as_ref() == archive {
        bail!(Invalid, "{path:?} is the archive itself");
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::is_special_on_windows;

    #[test]
    fn windows_devices_drives_and_streams_are_known() {
        for part in [
            "nul",
            "Con.spv",
            "aux .a.b",
            "COM1",
            "lpt².txt",
            "c:",
            "a:b",
            r"..\a",
            "a.",
            "a ",
        ] {
            assert!(is_special_on_windows(part), "{part}");
        }
        for part in ["null", "console.spv", "com", "com10", "a.nul", ".a", "a b"] {
            assert!(!is_special_on_windows(part), "{part}");
        }
    }
}
