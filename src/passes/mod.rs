//! Changes to a whole module.

mod specialize;
pub(crate) mod strip;
mod unused_capabilities;

pub use strip::Strip;
