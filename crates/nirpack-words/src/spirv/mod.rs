//! The little that packing and import must know of SPIR-V itself.

#[rustfmt::skip]
#[path = "generated_codes.rs"]
pub mod codes;
#[cfg(any(feature = "pack", feature = "internal"))]
pub mod framing;
