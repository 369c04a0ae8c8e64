//! SPIR-V to a blob that gives the same words back.

use super::framing::{self, Ending};
use crate::Loader;
use crate::blob::words::{self, Care};
use crate::error::{Result, bail, error};
use crate::ir::grammar::{CORE_BASE, enum_named, find_row, spv};
use crate::ir::{Capability, Decoration, Strip};
use alloc::borrow::Cow;
use alloc::vec::Vec;

/// `words` are [whole](whole_words). They are written with that `care` if it can be done.
pub(crate) fn pack(words: &[u32], care: Care) -> Result<Vec<u8>> {
    let mut loader = Loader::new();
    // The first fails on more results than SPIR-V allows. Then, or if it has a fault, the cost is size
    // and not a wrong shader.
    for care in [care, Care::Plain] {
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

/// The same program as `words`, which are whole, without its debug information.
pub(crate) fn stripped(words: &[u32], strip: Strip) -> Result<Vec<u32>> {
    let stripped = super::import_words(words).and_then(|mut module| {
        module.strip_with(strip)?;
        super::export(&module)
    });
    stripped.map_err(|refusal| refusal.within("cannot strip it"))
}

/// The words of SPIR-V that is not cut short. It need not be valid otherwise, nor of known opcodes.
pub(crate) fn whole_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>> {
    let words = framing::to_words(bytes)?;
    check_is_whole(&words)?;
    Ok(words)
}

/// Refuses SPIR-V that was cut short, as far as that shows.
pub(crate) fn check_is_whole(words: &[u32]) -> Result<()> {
    let mut ending = Ending {
        is_in_function: false,
        has_memory_model: false,
        has_type_or_is_library: false,
    };
    // What a cut between two functions, or before the first, leaves undefined.
    let (mut wanted, mut defined) = (Vec::new(), Vec::new());
    let mut is_library = false;
    for instruction in framing::instructions(words) {
        let (offset, opcode, operands) = instruction?;
        match (CORE_BASE.wrapping_add(opcode), operands) {
            (spv::Capability, &[kind]) => is_library |= kind == Capability::Linkage.number(),
            (spv::MemoryModel, _) => ending.has_memory_model = true,
            (spv::TypeVoid..=spv::TypeForwardPointer, _) => ending.has_type_or_is_library = true,
            (spv::Decorate, &[id, kind, ..]) if kind == Decoration::LinkageAttributes.number() => {
                wanted.push((id, offset));
            }
            (spv::Function | spv::GraphARM, &[_, id, ..]) => {
                ending.is_in_function = true;
                defined.push(id);
            }
            (spv::FunctionEnd | spv::GraphEndARM, _) => ending.is_in_function = false,
            (spv::Variable | spv::UntypedVariableKHR, &[_, id, ..]) if !ending.is_in_function => {
                defined.push(id);
            }
            (spv::DecorationGroup, &[id]) => defined.push(id),
            (code, _) => wanted.extend(functions(code, operands).iter().map(|&id| (id, offset))),
        }
    }
    if is_library && !ending.has_type_or_is_library {
        ending.has_type_or_is_library = !describes_the_undefined(words);
    }
    // A later grammar may have other opcodes for these.
    if !(ending.has_memory_model && ending.has_type_or_is_library) && has_later_opcode(words) {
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
        None => Ok(()),
    }
}

/// Whether a module with no types names or decorates an id that it lacks. An empty library is whole,
/// but one that was cut before its types still has the names of what followed.
fn describes_the_undefined(words: &[u32]) -> bool {
    let (mut described, mut defined) = (Vec::new(), Vec::new());
    for (_, opcode, operands) in framing::instructions(words).flatten() {
        let ids = match CORE_BASE.wrapping_add(opcode) {
            spv::String | spv::ExtInstImport | spv::DecorationGroup => &mut defined,
            spv::Name
            | spv::MemberName
            | spv::Decorate
            | spv::MemberDecorate
            | spv::DecorateId
            | spv::DecorateString
            | spv::MemberDecorateString => &mut described,
            // It is invalid, but no cut made it so.
            spv::Function => return false,
            _ => continue,
        };
        ids.extend(operands.first());
    }
    defined.sort_unstable();
    described
        .iter()
        .any(|id: &u32| defined.binary_search(id).is_err())
}

/// The functions and graphs that an instruction names.
#[inline]
fn functions(code: u16, operands: &[u32]) -> &[u32] {
    let position = match code {
        spv::GraphEntryPointARM => 0,
        spv::EntryPoint => 1,
        spv::FunctionCall
        | spv::ConditionalEntryPointINTEL
        | spv::ConstantFunctionPointerINTEL
        | spv::GetKernelMaxNumSubgroups
        | spv::GetKernelPreferredWorkGroupSizeMultiple
        | spv::GetKernelWorkGroupSize
        | spv::TaskSequenceCreateALTERA => 2,
        spv::CooperativeMatrixPerElementOpEXT
        | spv::GetKernelLocalSizeForSubgroupCount
        | spv::GetKernelNDrangeMaxSubGroupSize
        | spv::GetKernelNDrangeSubGroupCount => 3,
        spv::CooperativeMatrixReduceEXT => 4,
        spv::EnqueueKernel => 8,
        spv::CooperativeMatrixLoadTensorNV => return decode_functions(operands).unwrap_or(&[]),
        _ => return &[],
    };
    operands.get(position..=position).unwrap_or(&[])
}

/// They end a tensor's load, after its memory operands, a mask, and perhaps a view.
fn decode_functions(operands: &[u32]) -> Option<&[u32]> {
    let (&memory, rest) = operands.get(5..)?.split_first()?;
    let chosen = enum_named("MemoryAccess")?.chosen(memory);
    let arguments: usize = chosen.map(|item| item.params.len()).sum();
    let (&addressing, rest) = rest.get(arguments..)?.split_first()?;
    rest.get(addressing as usize & 1..)
}

/// `words` are well framed.
fn has_later_opcode(words: &[u32]) -> bool {
    let mut instructions = framing::instructions(words).flatten();
    instructions.any(|(_, opcode, _)| CORE_BASE.checked_add(opcode).and_then(find_row).is_none())
}
