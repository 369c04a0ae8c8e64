//! Changes to a whole module.

mod specialize;
mod strip;
mod unused_capabilities;

pub use specialize::{MapEntry, Specialization, Taken};
pub use strip::Strip;
