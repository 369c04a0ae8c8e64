//! Flags.
//!
//! Invariant: no two share a bit, and each call lists those it takes. So a flag of another call or
//! of a later version is refused, never misread.

use nirpack::ir::Strip;

use crate::status::{Outcome, Report};

/// A set of flags; 0 for none. A call refuses any flag that it does not list.
pub type nirpack_flags = u32;

/// Leave out names, source locations, source text and debug instructions.
pub const NIRPACK_STRIP: nirpack_flags = 1 << 0;
/// Compress the blob with zstd, if that makes it smaller.
pub const NIRPACK_ZSTD: nirpack_flags = 1 << 1;
/// Never change anything in the cache's folder.
pub const NIRPACK_READ_ONLY: nirpack_flags = 1 << 2;
/// Start one thread that writes the cache's entries, so that a put only queues.
pub const NIRPACK_BACKGROUND_WRITES: nirpack_flags = 1 << 3;
/// Copy the archive's bytes, so that the caller need not keep them.
pub const NIRPACK_COPY: nirpack_flags = 1 << 4;
/// Compress the archive without training a dictionary.
pub const NIRPACK_NO_DICTIONARY: nirpack_flags = 1 << 5;
/// With NIRPACK_STRIP, keep the names that reflection reports.
pub const NIRPACK_KEEP_NAMES: nirpack_flags = 1 << 6;
/// Store each shader's reflection in the archive.
pub const NIRPACK_REFLECTION: nirpack_flags = 1 << 7;
/// Give the specialization constants that get no value their defaults.
pub const NIRPACK_FREEZE: nirpack_flags = 1 << 8;

/// Whether each of `known` is set, if nothing else is.
pub(crate) fn split<const N: usize>(
    flags: nirpack_flags,
    known: [nirpack_flags; N],
) -> Outcome<[bool; N]> {
    match known.iter().fold(flags, |rest, flag| rest & !flag) {
        0 => Ok(known.map(|flag| flags & flag != 0)),
        rest => Err(Report::invalid(format_args!(
            "this call does not take the flags {rest:#x}"
        ))),
    }
}

/// What NIRPACK_STRIP and NIRPACK_KEEP_NAMES ask for.
pub(crate) fn strip(strip: bool, keep_names: bool) -> Outcome<Option<Strip>> {
    match (strip, keep_names) {
        (false, false) => Ok(None),
        (false, true) => Err(Report::invalid("NIRPACK_KEEP_NAMES needs NIRPACK_STRIP")),
        (true, false) => Ok(Some(Strip::All)),
        (true, true) => Ok(Some(Strip::KeepNames)),
    }
}
