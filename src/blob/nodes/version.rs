//! What each format version can hold. A reader refuses the rest, whatever the IR has learned since.

use crate::blob::envelope::Version;
use crate::ir::check::Place;
use crate::ir::{Flags, Op};

impl Version {
    #[inline]
    pub(super) fn has_op(self, op: Op) -> bool {
        op.exists() && (self > Self::One || op.is_in_version_1())
    }

    /// The flags that the IR allows in a place, and that this version does not.
    #[inline]
    pub(super) fn lacking_flags(self, place: Place) -> Flags {
        match (self, place) {
            (Self::One, Place::Param) => Flags::LEADING,
            (Self::One, Place::Note) => Flags::FORWARD,
            _ => Flags::NONE,
        }
    }
}
