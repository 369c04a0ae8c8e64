//! Which files a write must not replace, since they are likely a user's only copy.

use alloc::vec::Vec;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::file::open_regular;
use crate::error::{Result, bail};
use crate::spirv::DebugLevel;
use crate::{Format, MAX_INPUT_BYTES};

/// Refuses to put `new` in place of the file at `path`, if that would lose a shader or its debug
/// information. `new` is all of the bytes if they are SPIR-V, and otherwise at least their start.
pub(super) fn check_replaceable(path: &Path, new: &[u8]) -> Result<()> {
    // A link is replaced itself, which loses no bytes.
    let is_file = fs::symlink_metadata(path).is_ok_and(|found| found.is_file());
    let opened = is_file.then(|| open_regular(path, File::options().read(true)));
    let Some(Ok((file, metadata))) = opened else {
        return Ok(());
    };
    let mut old = Vec::new();
    let mut read_on = |len: usize| {
        (&file)
            .take(len as u64)
            .read_to_end(&mut old)
            .map(|_| Format::detect(&old))
    };
    let (Ok(old_format), new_format) = (read_on(4), Format::detect(new)) else {
        return Ok(());
    };
    let is_named = |extension| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    };
    let loss = match old_format {
        Some(Format::Spirv) if new_format == old_format => {
            let _ = read_on(MAX_INPUT_BYTES);
            if DebugLevel::of_bytes(&old) <= DebugLevel::of_bytes(new) {
                return Ok(());
            }
            "it has debug information that the new shader lacks"
        }
        _ if new_format == old_format => return Ok(()),
        // The shell makes `-o *.spv` of a forgotten name. The other formats are often outputs, so
        // they count only under their own extensions.
        Some(Format::Spirv) => "it is SPIR-V, and the output is not",
        Some(Format::Blob) if is_named("nirp") => "it is a blob, and the output is not",
        Some(Format::Archive) if is_named("nira") => "it is an archive, and the output is not",
        None if is_named("nir") && metadata.len() > 0 => "it is text, and the output is not",
        _ => return Ok(()),
    };
    bail!(
        Invalid,
        "will not replace {path:?}: {loss}; delete it first, or give the command --force"
    )
}
