//! The builder, editing, analysis and export's lowering, through the public API.
#![cfg(all(feature = "spirv", feature = "validate"))]

mod agreement;
mod analysis;
mod back_end;
mod changing;
mod common;
mod copying;
mod editing;
mod evaluating;
mod features;
mod flow;
mod ill_typed;
mod inference;
mod layouts;
mod lowering;
mod misuse;
mod optimizing;
mod random_calls;
mod rounding;
mod scale;
mod specializing;
mod values;
