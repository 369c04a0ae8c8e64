//! To and from SPIR-V 1.x, in its Vulkan, OpenGL and OpenCL flavours.
//!
//! [`to_blob`] and [`from_blob`] give back the very words that went in.
//!
//! A module that is imported and exported again is the same program: only id numbers, the order of
//! types and plain constants, and those that nothing uses, names or decorates may differ. What the
//! IR or SPIR-V cannot hold is an error that names it.

mod cast;
#[cfg(feature = "archive")]
mod debug_level;
#[cfg(feature = "spirv")]
mod export;
mod framing;
mod image;
mod import;
#[cfg(feature = "spirv")]
mod lower;
#[cfg(feature = "spirv")]
mod pack;

pub(crate) use import::import as import_words;
#[cfg(feature = "cli")]
pub(crate) use import::import_with_ids;
#[cfg(feature = "spirv")]
pub(crate) use pack::{pack, stripped, whole_words};
#[cfg(feature = "archive")]
pub(crate) use {debug_level::DebugLevel, pack::check_is_whole};

use crate::ir::Op;
use crate::ir::grammar::Class;
#[cfg(feature = "spirv")]
use {
    crate::blob::words::Care,
    crate::error::Result,
    crate::format::SPIRV_MAGIC as MAGIC,
    crate::ir::{Module, Strip, grammar::CORE_BASE},
    alloc::vec::Vec,
};

#[cfg(feature = "spirv")]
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
#[cfg(feature = "spirv")]
pub fn import(bytes: &[u8]) -> Result<Module> {
    import_words(&framing::to_words(bytes)?)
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
#[cfg(feature = "spirv")]
pub fn export(module: &Module) -> Result<Vec<u32>> {
    export::export(module)
}

/// Packs SPIR-V of either byte order into a blob that gives the same words back: ids, order, names,
/// lines and all. It loads the blob once, to be sure of that.
///
/// The SPIR-V need not be valid, and may have opcodes that this release does not know.
///
/// ```
/// let spirv = std::fs::read("samples/lighting.spv")?;
/// let blob = nirpack::spirv::to_blob(&spirv)?;
/// let words = nirpack::spirv::from_blob(&blob)?;
/// assert_eq!(bytemuck::cast_slice::<u32, u8>(&words), spirv);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are not SPIR-V, are cut short or padded, or are past a limit.
#[cfg(feature = "spirv")]
pub fn to_blob(bytes: &[u8]) -> Result<Vec<u8>> {
    pack(&whole_words(bytes)?, Care::Predict)
}

/// As [`to_blob`], for the same program [without its debug information](Module::strip). Its ids are
/// numbered anew.
///
/// ```
/// use nirpack::spirv::{to_blob, to_stripped_blob};
///
/// let spirv = std::fs::read("samples/debug-info.spv")?;
/// assert!(to_stripped_blob(&spirv)?.len() < to_blob(&spirv)?.len() / 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`to_blob`], [`import`], [`Module::strip`] and [`export`].
#[cfg(feature = "spirv")]
pub fn to_stripped_blob(bytes: &[u8]) -> Result<Vec<u8>> {
    to_stripped_blob_with(bytes, Strip::All)
}

/// As [`to_stripped_blob`], but it can [keep the names](Strip::KeepNames) that reflection reports.
///
/// # Errors
///
/// As [`to_stripped_blob`].
#[cfg(feature = "spirv")]
pub fn to_stripped_blob_with(bytes: &[u8], strip: Strip) -> Result<Vec<u8>> {
    pack(&stripped(&whole_words(bytes)?, strip)?, Care::Predict)
}

/// Turns any blob into SPIR-V words, ready for `vkCreateShaderModule`. To load many, reuse a
/// [`Loader`](crate::Loader) or a [`Decoder`](crate::Decoder).
///
/// ```
/// # let blob = nirpack::spirv::to_blob(&std::fs::read("samples/tiny.spv")?)?;
/// let words = nirpack::spirv::from_blob(&blob)?;
/// assert_eq!(words[0], 0x0723_0203);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are no blob, are damaged, malformed or past a limit, or come from a later format
/// version. For a blob that holds IR, also as [`export`].
#[cfg(feature = "spirv")]
pub fn from_blob(blob: &[u8]) -> Result<Vec<u32>> {
    let mut decoder = crate::Decoder::new();
    let count = decoder.spirv(blob)?.len();
    let mut words = decoder.loader.buffers.words;
    words.truncate(count);
    Ok(words)
}

/// Whether `op` stands in the section of graphs, which follows the functions.
fn is_of_graph(op: Op) -> bool {
    op != Op::GraphConstantARM && op.row().is_some_and(|row| row.class == Class::Graph)
}

/// The first word of an instruction, from its code in the grammar.
#[cfg(feature = "spirv")]
#[inline]
const fn first_word(code: u16, word_count: usize) -> u32 {
    (word_count as u32) << 16 | (code - CORE_BASE) as u32
}
