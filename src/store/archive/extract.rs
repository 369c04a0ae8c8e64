//! Writing an archive's entries out as files.
//!
//! Invariant: whatever the names, every file lands below the given folder. A name is followed one
//! part at a time, never upwards and never through a link.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use super::{Archive, Entry, EntryId, EntryKind};
use crate::error::{Error, Result, bail};
use crate::store::file::{IoContext, temporary_in};

impl Archive<'_> {
    /// Writes each entry to a file below `folder`, replacing files that are there. Shaders become
    /// SPIR-V, and get `.spv` added to their names if they lack it. A key's digits are its name.
    ///
    /// Gives an error for each entry that was not written: a damaged one, or one whose name would
    /// lead outside `folder`, through a link, or to another entry's file.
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
    /// If `folder` cannot be made.
    pub fn extract(&self, folder: impl AsRef<Path>) -> Result<Vec<Error>> {
        let folder = folder.as_ref();
        fs::create_dir_all(folder).cannot("create", folder)?;
        let mut taken = BTreeSet::new();
        let mut extract = |entry: Entry| {
            let bytes = self.read(&entry.id, entry.record, |plain| match plain.kind {
                EntryKind::Module => {
                    let words = plain.decoder.spirv(plain.bytes)?;
                    Ok(words.iter().flat_map(|word| word.to_le_bytes()).collect())
                }
                _ => Ok(Vec::from(plain.bytes)),
            })?;
            let name = file_name(&entry);
            if !taken.insert(name.clone()) {
                bail!(
                    Invalid,
                    "entry {}: another entry is already {name:?}",
                    entry.id
                );
            }
            write_below(folder, &name, &bytes)
                .map_err(|fault| fault.within(format_args!("entry {}", entry.id)))
        };
        Ok(self
            .entries()
            .filter_map(|entry| entry.and_then(&mut extract).err())
            .collect())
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
    // Windows drops final dots and spaces, and reads a colon as a drive or a stream.
    let is_special =
        part.trim_matches(['.', ' ']).is_empty() || cfg!(windows) && part.contains(':');
    !is_special
        && Path::new(part)
            .components()
            .eq([Component::Normal(part.as_ref())])
}

fn write_below(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    if !name.split('/').all(is_plain) {
        bail!(Invalid, "its name is not a plain path below the folder");
    }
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
    let write = || -> io::Result<()> {
        let mut file = temporary_in(&parent)?;
        file.as_file_mut().write_all(bytes)?;
        // A rename replaces a link, where opening the path would follow it.
        Ok(file.into_temp_path().persist(&path)?)
    };
    write().cannot("write", &path)
}
