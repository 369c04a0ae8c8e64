//! Telling SPIR-V that was cut short, as by a full disk, from SPIR-V that is merely invalid or new.
//!
//! A cut inside an instruction shows in its word count. A cut between two shows only in what is missing.

use super::outline::{Outline, function_operand};
use crate::error::{Result, error};
use crate::spirv::codes::{LINKAGE, LINKAGE_ATTRIBUTES, MEMORY_ACCESS_WITH_ARGUMENT, spv};
use crate::spirv::framing::{self, Ending, Instruction};
use alloc::borrow::Cow;
use alloc::vec::Vec;

/// The words of SPIR-V that is not cut short. It need not be valid otherwise, nor of known opcodes.
pub fn whole_words(bytes: &[u8]) -> Result<Cow<'_, [u32]>> {
    let words = framing::to_words(bytes)?;
    check_is_whole(&words)?;
    Ok(words)
}

/// Refuses SPIR-V that was cut short, as far as that shows.
pub fn check_is_whole(words: &[u32]) -> Result<()> {
    let (mut signs, mut instructions) = (Signs::default(), framing::instructions(words));
    for instruction in &mut instructions {
        if Outline::of_opcode(instruction.opcode()).shows_cuts {
            signs.note(instruction.start, instruction.words);
        }
    }
    instructions.finish()?;
    signs.check(words)
}

/// What a walk has seen that tells whether SPIR-V is whole.
#[derive(Default)]
#[cfg_attr(test, derive(PartialEq))]
pub(super) struct Signs {
    ending: Ending,
    is_library: bool,
    /// The ids that are called, exported or entry points, with their offsets. A cut between two
    /// functions leaves some that are not defined.
    wanted: Vec<(u32, usize)>,
    defined: Vec<u32>,
}

impl Signs {
    /// Only an instruction that [shows cuts](Outline::shows_cuts) makes a difference.
    #[inline(never)]
    pub(super) fn note(&mut self, start: usize, words: &[u32]) {
        let instruction = Instruction { start, words };
        let Self {
            ending,
            is_library,
            wanted,
            defined,
        } = self;
        let (offset, operands) = (instruction.offset(), instruction.operands());
        match (instruction.code(), operands) {
            (spv::Capability, &[kind]) => *is_library |= kind == LINKAGE,
            (spv::MemoryModel, _) => ending.has_memory_model = true,
            (spv::TypeVoid..=spv::TypeForwardPointer, _) => ending.has_type_or_is_library = true,
            (spv::Decorate, &[id, kind, ..]) if kind == LINKAGE_ATTRIBUTES => {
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

    /// `words` are well framed, and their instructions were noted.
    pub(super) fn check(self, words: &[u32]) -> Result<()> {
        let Self {
            mut ending,
            is_library,
            wanted,
            mut defined,
        } = self;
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
}

/// Whether a module with no types names or decorates an id that it lacks. An empty library is whole,
/// but one that was cut before its types still has the names of what followed.
fn describes_the_undefined(words: &[u32]) -> bool {
    let (mut described, mut defined) = (Vec::new(), Vec::new());
    for instruction in framing::instructions(words) {
        let ids = match instruction.code() {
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
        ids.extend(instruction.operands().first());
    }
    defined.sort_unstable();
    described
        .iter()
        .any(|id: &u32| defined.binary_search(id).is_err())
}

/// The functions and graphs that an instruction names.
#[inline]
fn functions(code: u16, operands: &[u32]) -> &[u32] {
    let named = match function_operand(code) {
        Some(position) => operands.get(position..=position),
        None if code == spv::CooperativeMatrixLoadTensorNV => decode_functions(operands),
        None => None,
    };
    named.unwrap_or(&[])
}

/// The functions that decode a tensor's elements. They are the load's last operands, after its memory
/// operands, a mask of addressing operands, and a view if bit 0 of that is set.
fn decode_functions(operands: &[u32]) -> Option<&[u32]> {
    let (&memory, rest) = operands.get(5..)?.split_first()?;
    let arguments = (memory & MEMORY_ACCESS_WITH_ARGUMENT).count_ones() as usize;
    let (&addressing, rest) = rest.get(arguments..)?.split_first()?;
    rest.get(addressing as usize & 1..)
}

/// Whether `words` have an opcode that this release's grammar lacks.
fn has_later_opcode(words: &[u32]) -> bool {
    framing::instructions(words)
        .any(|instruction| Outline::of_opcode(instruction.opcode()).is_plain())
}

#[test]
fn an_opcode_that_shows_no_cuts_can_be_passed_over() {
    for opcode in (0..=u16::MAX).filter(|&opcode| !Outline::of_opcode(opcode).shows_cuts) {
        for filler in [LINKAGE, LINKAGE_ATTRIBUTES, 0] {
            let (mut signs, mut words) = (Signs::default(), [filler; 12]);
            words[0] = opcode.into();
            for words in [&words[..2], &words] {
                signs.note(0, words);
            }
            assert!(signs == Signs::default(), "{opcode}");
        }
    }
}
