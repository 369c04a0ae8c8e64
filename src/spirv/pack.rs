//! SPIR-V to a blob that gives the same words back.

use super::framing::{self, Ending};
use crate::Loader;
use crate::blob::words::{self, Care};
use crate::error::{Result, bail, error};
use crate::ir::grammar::{CORE_BASE, find_row, spv};
use crate::ir::{Capability, Decoration};
use alloc::borrow::Cow;
use alloc::vec::Vec;

/// `words` are [whole](whole_words).
pub(super) fn pack(words: &[u32]) -> Result<Vec<u8>> {
    let mut loader = Loader::new();
    // The first has never been seen to fail. If it does, the cost is size and not a wrong shader.
    for care in [Care::Predict, Care::Plain] {
        let blob = words::write(words, care)?;
        if loader.spirv(&blob).is_ok_and(|back| back == words) {
            return Ok(blob);
        }
    }
    bail!(
        Unsupported,
        "the SPIR-V did not come back the same, which is a fault in nirpack"
    )
}

/// The words of SPIR-V that is not cut short. It need not be valid otherwise, nor of known opcodes.
pub(crate) fn whole_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>> {
    let words = framing::to_words(bytes)?;
    let mut ending = Ending {
        is_in_function: false,
        has_memory_model: false,
        has_type_or_is_library: false,
    };
    // What a cut between two functions, or before the first, leaves undefined.
    let (mut wanted, mut defined) = (Vec::new(), Vec::new());
    for instruction in framing::instructions(&words) {
        let (offset, opcode, operands) = instruction?;
        match (CORE_BASE.wrapping_add(opcode), operands) {
            (spv::Capability, &[kind]) => {
                ending.has_type_or_is_library |= kind == Capability::Linkage.number();
            }
            (spv::MemoryModel, _) => ending.has_memory_model = true,
            (spv::TypeVoid..=spv::TypeForwardPointer, _) => ending.has_type_or_is_library = true,
            (spv::EntryPoint, &[_, id, ..]) | (spv::FunctionCall, &[_, _, id, ..]) => {
                wanted.push((id, offset));
            }
            (spv::Decorate, &[id, kind, ..]) if kind == Decoration::LinkageAttributes.number() => {
                wanted.push((id, offset));
            }
            (spv::Function, &[_, id, ..]) => {
                ending.is_in_function = true;
                defined.push(id);
            }
            (spv::FunctionEnd, _) => ending.is_in_function = false,
            (spv::Variable | spv::UntypedVariableKHR, &[_, id, ..]) if !ending.is_in_function => {
                defined.push(id);
            }
            (spv::DecorationGroup, &[id]) => defined.push(id),
            _ => {}
        }
    }
    // A later grammar may have other opcodes for these.
    if !(ending.has_memory_model && ending.has_type_or_is_library) && has_later_opcode(&words) {
        (ending.has_memory_model, ending.has_type_or_is_library) = (true, true);
    }
    ending.check(4 * words.len())?;
    defined.sort_unstable();
    match wanted
        .iter()
        .find(|(id, _)| defined.binary_search(id).is_err())
    {
        Some(&(id, offset)) => Err(error!(
            Malformed,
            "%{id} is never defined; the SPIR-V may be cut short"
        )
        .at(offset)),
        None => Ok(words),
    }
}

/// `words` are well framed.
fn has_later_opcode(words: &[u32]) -> bool {
    let mut instructions = framing::instructions(words).flatten();
    instructions.any(|(_, opcode, _)| CORE_BASE.checked_add(opcode).and_then(find_row).is_none())
}
