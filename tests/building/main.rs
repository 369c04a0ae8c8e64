//! The builder, editing, analysis and export's lowering, through the public API.
#![cfg(all(feature = "spirv", feature = "validate"))]

mod analysis;
mod common;
mod editing;
mod flow;
mod ill_typed;
mod inference;
mod lowering;
mod misuse;
mod scale;
mod values;
