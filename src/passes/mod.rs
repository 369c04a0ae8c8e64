//! Changes to a whole module.

mod specialize;
mod strip;
mod unused_capabilities;

pub use strip::Strip;
