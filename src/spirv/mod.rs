//! To and from SPIR-V 1.x, in its Vulkan, OpenGL and OpenCL flavours.
//!
//! All but [`import()`] take the feature `spirv`. [`to_blob`] and [`from_blob`] give back the very words that went in.
//!
//! A module that is imported and exported again is the same program: only id numbers, the order of
//! types and plain constants, and those that nothing uses, names or decorates may differ. What the
//! IR or SPIR-V cannot hold is an error that names it.

mod cast;
#[cfg(feature = "archive")]
mod debug_level;
pub(crate) mod decoder;
#[cfg(feature = "spirv")]
mod export;
mod image;
pub(crate) mod import;
#[cfg(feature = "spirv")]
mod lower;

#[cfg(feature = "archive")]
pub(crate) use debug_level::DebugLevel;
#[cfg(feature = "spirv")]
#[doc(inline)]
pub use {decoder::from_blob, nirpack_words::to_blob};

use crate::error::Result;
use crate::ir::Module;
use crate::ir::Op;
use crate::ir::grammar::Class;
use nirpack_words::internal::framing;
#[cfg(feature = "spirv")]
use {
    crate::ir::{Strip, grammar::CORE_BASE},
    alloc::vec::Vec,
    nirpack_words::internal::format::SPIRV_MAGIC as MAGIC,
    nirpack_words::internal::{Encoding, pack, whole_words},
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
pub fn import(bytes: &[u8]) -> Result<Module> {
    import::import(&framing::to_words(bytes)?)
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
    pack(
        &stripped(&whole_words(bytes)?, strip)?,
        Encoding::Predictive,
    )
}

/// The same program as `words`, which are whole, without its debug information.
#[cfg(feature = "spirv")]
pub(crate) fn stripped(words: &[u32], strip: Strip) -> Result<Vec<u32>> {
    let stripped = import::import_stripped(words, strip).and_then(|module| export(&module));
    stripped.map_err(|refusal| refusal.within("cannot strip it"))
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
