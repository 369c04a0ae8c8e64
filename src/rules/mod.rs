//! What makes a module sound. The validator and the builder both ask here, so they cannot disagree.
//!
//! A rule only checks. It files a [`Fault`] and goes on, and is safe on any module.

#[macro_use]
mod site;

mod alu;
mod calls;
mod checker;
mod composites;
mod constants;
mod custom;
mod declared;
mod decorations;
mod derefs;
mod entry_points;
mod image;
mod jumps;
mod long_tail;
mod memory;
mod model;
mod needs;
mod opencl;
mod rule;
mod ssa;
mod stages;
mod structure;
mod type_rules;
mod types;
mod variables;
mod walk;

#[cfg(feature = "validate")]
pub(crate) use checker::clip;
pub(crate) use checker::{Checker, Fault, Tables, universal_faults};
pub(crate) use rule::Rule;
pub(crate) use site::Subject;

/// The client API whose rules apply on top of SPIR-V's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(not(feature = "validate"), allow(dead_code, unreachable_pub))]
pub enum Env {
    /// Only the rules that hold everywhere.
    #[default]
    Universal,
    /// Vulkan, on a device with every feature.
    Vulkan,
    /// OpenCL.
    OpenCl,
}
