//! What each format version can hold. A reader refuses the rest, whatever the IR has learned since.

use crate::blob::envelope::Version;
use crate::ir::check::Place;
use crate::ir::{Flags, Op};

#[inline]
pub(super) fn has_op(version: Version, op: Op) -> bool {
    op.exists() && (version > Version::One || op.is_in_version_1())
}

/// The flags that the IR allows in a place, and that `version` does not.
#[inline]
pub(super) fn lacking_flags(version: Version, place: Place) -> Flags {
    match (version, place) {
        (Version::One, Place::Param) => Flags::LEADING,
        (Version::One, Place::Note) => Flags::FORWARD,
        _ => Flags::NONE,
    }
}
