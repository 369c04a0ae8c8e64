//! Stored reflection: a [`Reflection`] as the rows of a record, and back.
//!
//! The lists of all entry points share one table each, in the order of the entry points. An entry point's
//! row counts its items, and the rows that none of them takes are the unused ones.

mod read;
mod write;

use super::{Reflection, reflect_shader};
use crate::Result;
use crate::ir::DepthLayout;
use alloc::vec::Vec;

/// By the numbers that records store.
const DEPTH_LAYOUTS: [DepthLayout; 5] = [
    DepthLayout::None,
    DepthLayout::Any,
    DepthLayout::Greater,
    DepthLayout::Less,
    DepthLayout::Unchanged,
];

/// Reflects SPIR-V or a blob, and gives the result as a record: a small, checked file that
/// [`Reflection::from_record`] and the C library read without the IR.
///
/// ```
/// use nirpack::reflect::{Reflection, reflect_shader, to_record};
///
/// let spirv = std::fs::read("samples/lighting.spv")?;
/// let record = to_record(&spirv)?; // When you build
/// assert_eq!(Reflection::from_record(&record)?, reflect_shader(&spirv)?); // At run time
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`reflect_shader`].
pub fn to_record(shader: &[u8]) -> Result<Vec<u8>> {
    write::record(&reflect_shader(shader)?)
}

impl Reflection {
    /// Reads what [`to_record`] or [`Archive::get_record`](crate::store::Archive::get_record) gave. It is
    /// safe on any bytes, and links none of the code that reads shaders.
    ///
    /// # Errors
    ///
    /// If `record` is none, is damaged, or has a later version of the format.
    pub fn from_record(record: &[u8]) -> Result<Self> {
        read::reflection(record)
    }
}
