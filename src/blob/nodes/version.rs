//! What each format version can hold. A reader refuses the rest, whatever the IR has learned since.

use super::columns::Columns;
use crate::blob::envelope::Version;
use crate::ir::check::Place;
use crate::ir::{Flags, Module, Node, Op};

#[inline]
pub(super) fn has_op(version: Version, op: Op) -> bool {
    op.exists() && op.first_version() <= version as u8
}

/// The version that `encode` writes. Earlier releases read a module that needs nothing of version 3.
pub(super) fn needed_by(module: &Module, columns: &Columns) -> Version {
    let is_new = |directive: &Node| !has_op(Version::Two, directive.op);
    match columns.len() > 0 || module.directives.iter().any(is_new) {
        true => Version::Three,
        false => Version::Two,
    }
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
