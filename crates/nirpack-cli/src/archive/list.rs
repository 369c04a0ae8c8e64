//! `archive list`.

use crate::{files, inputs, json};
use anyhow::{Result, anyhow, bail};
use nirpack::store::{Archive, ArchiveReader, EntryId, EntryKind};
use serde_json::json;
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub fn run(archive: &Archive<'_>, as_json: bool) -> Result<ExitCode> {
    // First, so that damage never leaves half a listing.
    archive.entries().try_for_each(|entry| entry.map(drop))?;
    let spirv_sizes = spirv_sizes(archive).unwrap_or_else(|error| {
        files::report(&anyhow!("warning: no sizes of SPIR-V: {error}"));
        HashMap::new()
    });
    let mut out = BufWriter::new(io::stdout().lock());
    if as_json {
        write!(out, "{{\"entries\":[")?;
    }
    for (number, entry) in archive.entries().enumerate() {
        let entry = entry?;
        let (kind, size, stored) = (kind_name(entry.kind())?, entry.size(), entry.stored_size());
        let (id, spirv) = (inputs::spelled(entry.id()), spirv_sizes.get(entry.id()));
        if as_json {
            let field = match entry.id() {
                EntryId::Name(_) => "name",
                _ => "key",
            };
            let row = json!({ field: id, "kind": kind, "size": size, "stored_size": stored, "spirv_size": spirv });
            let row = json::escape(&row.to_string());
            write!(out, "{}\n  {row}", if number == 0 { "" } else { "," })?;
        } else {
            let (spirv, id) = (
                spirv.map_or("-".into(), usize::to_string),
                files::escape(&id),
            );
            writeln!(out, "{kind:<9} {spirv:>9} {size:>9} {stored:>9}  {id}")?;
        }
    }
    if as_json {
        writeln!(out, "\n]}}")?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// The bytes of each entry that gives SPIR-V. The index does not have them, so each shader is loaded.
/// Saying why one does not load is the job of `verify`.
fn spirv_sizes(archive: &Archive<'_>) -> nirpack::Result<HashMap<EntryId<'static>, usize>> {
    archive.check_size_limit()?;
    let (mut reader, mut sizes) = (ArchiveReader::new(), HashMap::new());
    for entry in archive.entries_in_load_order()? {
        if entry.kind() != EntryKind::Bytes
            && let Ok(Some(words)) = reader.spirv(archive, entry.id())
        {
            sizes.insert(entry.id().clone(), size_of_val(words));
        }
    }
    Ok(sizes)
}

fn kind_name(kind: EntryKind) -> Result<&'static str> {
    Ok(match kind {
        EntryKind::Bytes => "bytes",
        EntryKind::Module => "module",
        EntryKind::RawSpirv => "raw-spirv",
        other => bail!("{other:?} has no name"),
    })
}
