//! Where the numbers that an engine may change stand in a shader's words.

use super::{Reflection, reflect};
use crate::Result;

/// Where a number stands in the SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct WordOffset {
    /// The index of the 32-bit word, counted from the magic number.
    pub index: u32,
    /// Whether a decoration group gives the same word to other targets too.
    #[cfg_attr(feature = "serde", serde(rename = "shared"))]
    pub is_shared: bool,
}

/// Describes SPIR-V of either byte order, or any blob.
///
/// # Errors
///
/// As for reading the shader, and as for [`reflect`].
pub fn reflect_shader(bytes: &[u8]) -> Result<Reflection> {
    reflect(&crate::spirv::import(bytes).or_else(|_| crate::decode(bytes))?)
}
