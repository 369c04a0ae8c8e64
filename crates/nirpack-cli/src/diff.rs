//! `diff`.

use crate::files;
use crate::inputs::{self, Given, Shader, SizeLimit};
use crate::output::Writer;
use anyhow::{Context, Result, bail, ensure};
use nirpack::store::{Archive, ArchiveReader, EntryId, EntryKind};
use nirpack::{Loader, text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Show how two shaders differ, or which entries of two archives do
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack diff before.spv after.nirp
  nirpack diff v1.nira v2.nira

Shaders give a unified diff of their texts. The second takes its labels from the first, so an
inserted instruction is one line. Archives give the entries that were added, removed or changed.

Exit status: 0 if they are equal, 1 if they differ, 2 if one cannot be read.")]
pub struct Args {
    /// A blob, SPIR-V, a .nir file or an archive; `-` is standard input
    old: PathBuf,
    /// The same, to compare it with
    new: PathBuf,
    #[command(flatten)]
    limit: SizeLimit,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let report = match compare(args) {
        Ok(report) if report.is_empty() => return Ok(ExitCode::SUCCESS),
        Ok(report) => {
            Writer::sparing([&args.old, &args.new]).write(Path::new("-"), report.as_bytes())
        }
        Err(error) => Err(error),
    };
    // As with diff(1), trouble has a status of its own, and a closed pipe does not mean "equal".
    Ok(match report {
        Err(error) if !files::is_closed_pipe(&error) => {
            files::report(&error);
            ExitCode::from(2)
        }
        _ => ExitCode::FAILURE,
    })
}

/// Empty if they are equal.
fn compare(Args { old, new, limit }: &Args) -> Result<String> {
    ensure!(
        !(files::is_stream(old) && files::is_stream(new)),
        "only one file can be standard input"
    );
    match (limit.open_any(old)?, limit.open_any(new)?) {
        (Given::Shader(old), Given::Shader(new)) => compare_shaders(&old, &new),
        (Given::Archive(old_archive), Given::Archive(new_archive)) => Ok(compare_archives(
            &digests(&old_archive).with_context(|| files::shown(old))?,
            &digests(&new_archive).with_context(|| files::shown(new))?,
        )),
        _ => bail!("only one of them is an archive; `archive get` takes a shader out of it"),
    }
}

fn compare_shaders(old: &Shader, new: &Shader) -> Result<String> {
    let hunks = text::diff(&old.load()?, &new.load()?)?;
    Ok(match hunks.is_empty() {
        true => hunks,
        false => format!("--- {}\n+++ {}\n{hunks}", old.shown(), new.shown()),
    })
}

/// For each entry: whether it is a shader, and a hash of what it gives.
type Digests = BTreeMap<EntryId<'static>, (bool, blake3::Hash)>;

/// SPIR-V counts by its words, since archives choose among the blobs that give them.
fn digests(archive: &Archive<'_>) -> Result<Digests> {
    let (mut reader, mut loader, mut digests) =
        (ArchiveReader::new(), Loader::new(), Digests::new());
    archive.check_size_limit()?;
    for entry in archive.entries_in_load_order()? {
        let lost = || format!("entry {} is listed, and cannot be found", entry.id());
        let bytes = reader.get(archive, entry.id())?.with_context(lost)?;
        let is_shader = entry.kind() != EntryKind::Bytes;
        let hash = match is_shader.then(|| loader.spirv(bytes)) {
            Some(Ok(words)) => blake3::hash(&files::to_bytes(words)),
            _ => blake3::hash(bytes),
        };
        digests.insert(entry.id().clone(), (is_shader, hash));
    }
    Ok(digests)
}

fn compare_archives(old: &Digests, new: &Digests) -> String {
    let ids: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let line = |id: &EntryId<'static>| {
        let change = match (old.get(id), new.get(id)) {
            (None, _) => "added",
            (_, None) => "removed",
            (old, new) if old != new => "changed",
            _ => return None,
        };
        Some(format!(
            "{change:<7}  {}\n",
            files::escape(&inputs::spelled(id))
        ))
    };
    ids.into_iter().filter_map(line).collect()
}
