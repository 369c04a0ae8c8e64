//! To and from SPIR-V 1.x, in its Vulkan, OpenGL and OpenCL flavours.
//!
//! A module that is imported and exported again is the same program: only id numbers, the order of
//! types and plain constants, and those that nothing uses, names or decorates may differ. What the
//! IR or SPIR-V cannot hold is an error that names it.

mod cast;
mod export;
mod image;
mod import;
mod lower;

use crate::error::Result;
use crate::format::SPIRV_MAGIC as MAGIC;
use crate::ir::grammar::{CORE_BASE, Class};
use crate::ir::{Module, Op};
use alloc::vec::Vec;

const HEADER_WORDS: usize = 5;
const MAX_WORD_COUNT: usize = 0xffff;

/// Reads SPIR-V of either byte order, from a slice at any alignment.
///
/// ```
/// let module = nirpack::spirv::import(&std::fs::read("samples/tiny.spv")?)?;
/// assert_eq!(module.entry_points().next().unwrap().name, "main");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are not SPIR-V, are malformed or past a limit, or use an opcode that this build's
/// grammar lacks. The module need not be valid otherwise.
pub fn import(bytes: &[u8]) -> Result<Module> {
    import::import(bytes)
}

/// Writes a module as SPIR-V words. What SPIR-V lacks but can express is lowered first. Ids count
/// from 1, in the order of their definitions. A location is left out where SPIR-V allows no
/// `OpLine`, as on a prototype other than the first.
///
/// ```
/// let module = nirpack::spirv::import(&std::fs::read("samples/tiny.spv")?)?;
/// let words = nirpack::spirv::export(&module)?;
/// assert_eq!(nirpack::spirv::import(bytemuck::cast_slice(&words))?, module);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`Module::compact`], or if the module holds what has no meaning in SPIR-V, such as a user's
/// own op or metadata, or if the result would be past a limit.
pub fn export(module: &Module) -> Result<Vec<u32>> {
    export::export(module)
}

/// Turns a blob into SPIR-V words, ready for `vkCreateShaderModule`. To load many, reuse a
/// [`Decoder`](crate::Decoder).
///
/// ```
/// # let blob = nirpack::encode(&nirpack::spirv::import(&std::fs::read("samples/tiny.spv")?)?)?;
/// let words = nirpack::spirv::from_blob(&blob)?;
/// assert_eq!(words[0], 0x0723_0203);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`decode`](crate::decode) and [`export`].
pub fn from_blob(blob: &[u8]) -> Result<Vec<u32>> {
    let mut decoder = crate::Decoder::new();
    decoder.spirv(blob)?;
    Ok(decoder.words)
}

/// Whether `op` stands in the section of graphs, which follows the functions.
fn is_of_graph(op: Op) -> bool {
    op != Op::GraphConstantARM && op.row().is_some_and(|row| row.class == Class::Graph)
}

/// The first word of an instruction, from its code in the grammar.
#[inline]
const fn first_word(code: u16, word_count: usize) -> u32 {
    (word_count as u32) << 16 | (code - CORE_BASE) as u32
}
