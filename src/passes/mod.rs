//! Changes to a whole module. Each pass is a method of [`Module`], and this module has their arguments.
//!
//! | Pass | Does |
//! |---|---|
//! | [`Module::strip`], [`Module::strip_with`] | Removes debug information; [`Strip`] says how much |
//! | [`Module::specialize`], [`Module::specialize_with`] | Gives specialization constants their values, and folds what follows |
//! | [`Module::drop_unused_capabilities`] | Removes the capabilities that nothing needs |
//! | [`Module::infer_requirements`] | Declares those that something does need |
//! | [`Module::compact`] | Removes what nothing uses |

#[cfg(doc)]
use crate::Module;

mod specialize;
pub(crate) mod strip;
mod unused_capabilities;

pub use specialize::{MapEntry, Specialization, Taken};
pub use strip::Strip;
