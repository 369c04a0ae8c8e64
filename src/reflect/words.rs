//! Where the numbers that an engine may change stand in a shader's words.

use crate::analysis::layout::Footprints;
use crate::ir::sparse::Key;
use crate::ir::{Mode, Module, Ref, Target};
use crate::spirv::import::{Number, NumberWord};
use alloc::vec::Vec;

/// Where a number stands in the SPIR-V, so that an engine can change it in the words that it loaded.
///
/// Only [`reflect_shader`](super::reflect_shader) gives these. A number has none if it has no word of
/// its own: it follows from another, or two instructions state it, or the shader is a blob of IR.
///
/// ```
/// # #[cfg(feature = "spirv")] {
/// let blob = nirpack::spirv::to_blob(&std::fs::read("samples/histogram.spv")?)?;
/// let reflection = nirpack::reflect::reflect_shader(&blob)?;
/// let mut loader = nirpack::Loader::new();
/// let words = loader.spirv_mut(&blob)?;
///
/// let word = reflection.entry_points[0].bindings[0].binding_word.unwrap();
/// assert_eq!((words[word.index as usize], word.is_shared), (0, false));
/// words[word.index as usize] = 7; // It is now binding 7.
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct WordOffset {
    /// The index of the 32-bit word. The magic number is word 0.
    pub index: u32,
    /// Whether a change to the word changes others' numbers too: a decoration group gives it to
    /// several targets, or it is a member's, and several inputs or outputs have that struct.
    #[cfg_attr(feature = "serde", serde(rename = "shared"))]
    pub is_shared: bool,
}

/// The word of each number that has one, in order of target and number.
pub(super) struct Words(Vec<((Key, Number), WordOffset)>);

impl Words {
    pub(super) fn new(module: &Module, layouts: &Footprints, mut stated: Vec<NumberWord>) -> Self {
        let is_of_member = |word: &NumberWord| word.target.member().is_some();
        let blocks = match stated.iter().any(is_of_member) {
            true => interface_blocks(module, layouts),
            false => Vec::new(),
        };
        let is_of_shared_block = |word: &NumberWord| {
            let first = blocks.partition_point(|&block| block < word.target.entity);
            blocks.get(first + 1) == Some(&word.target.entity)
        };

        crate::sort::by_number(&mut stated, |word| word.index);
        let mut words = Vec::with_capacity(stated.len());
        for targets in stated.chunk_by(|one, other| one.index == other.index) {
            let is_of_group = targets.iter().any(|word| word.target != targets[0].target);
            words.extend(targets.iter().map(|word| {
                let offset = WordOffset {
                    index: word.index,
                    is_shared: is_of_group || is_of_shared_block(word),
                };
                ((word.target, word.number), offset)
            }));
        }

        crate::sort::by_key(&mut words, |&(number, _)| number);
        // A group may be given to one target twice.
        words.dedup();
        Self(words)
    }

    /// A number that two words state has none, since changing one would make them disagree.
    pub(super) fn get(&self, target: impl Into<Target>, number: Number) -> Option<WordOffset> {
        let wanted = (target.into().into(), number);
        let rest = &self.0[self.0.partition_point(|&(found, _)| found < wanted)..];
        let mut found = rest.iter().take_while(|&&(found, _)| found == wanted);
        match (found.next(), found.next()) {
            (Some(&(_, word)), None) => Some(word),
            _ => None,
        }
    }
}

/// The type of each input and output, less its arrays, in order.
fn interface_blocks(module: &Module, layouts: &Footprints) -> Vec<Ref> {
    let interface = module.variables().filter(|&variable| {
        matches!(
            module.mode(variable),
            Some(Mode::ShaderIn | Mode::ShaderOut)
        )
    });
    let types = interface.filter_map(|variable| module.variable_type(variable));
    let mut blocks: Vec<Ref> = types.map(|ty| layouts.get(ty).element.into()).collect();
    crate::sort::by_number(&mut blocks, |block| block.0);
    blocks
}
