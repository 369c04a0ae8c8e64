//! How much debug information SPIR-V has, told from its words, so that any opcode may stand among them.

use crate::ir::grammar::{self, spv};
use crate::ir::{Mode, Op};
use hashbrown::HashSet;
use nirpack_words::internal::framing;

/// Each level is that of the most telling kind that a module has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DebugLevel {
    /// What [`Strip::All`](crate::ir::Strip::All) leaves.
    None,
    /// No more than [`Strip::KeepNames`](crate::ir::Strip::KeepNames) leaves, or a compiler's notes.
    OuterNames,
    /// The names of functions, or of variables that only the code sees.
    InnerNames,
    /// Source text, paths, lines or debug instructions.
    Source,
}

impl DebugLevel {
    /// That of SPIR-V in either byte order, as far as it can be read.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        framing::to_words(&bytes[..bytes.len() / 4 * 4])
            .map_or(Self::None, |words| Self::of(&words))
    }

    pub(crate) fn of(words: &[u32]) -> Self {
        let inner_modes = [Mode::Function, Mode::Private, Mode::Shared].map(|mode| mode.0);
        let build_identifier = grammar::split_extended(Op::DebugBuildIdentifier.code());
        let build_identifier = build_identifier.map(|(_, number)| number);
        let (mut level, mut named, mut debug_sets) = (Self::None, HashSet::new(), HashSet::new());
        for instruction in framing::instructions(words) {
            match (instruction.code(), instruction.operands()) {
                (spv::Line | spv::SourceContinued, _) | (spv::Source, [_, _, _, ..]) => {
                    return Self::Source;
                }
                (spv::ExtInstImport, [id, name @ ..]) => {
                    let name: alloc::vec::Vec<u8> =
                        name.iter().flat_map(|word| word.to_le_bytes()).collect();
                    debug_sets.extend(crate::ir::op::is_debug_set(&name).then_some(*id));
                }
                (spv::ExtInst | spv::ExtInstWithForwardRefsKHR, &[_, _, set, number, ..])
                    if debug_sets.contains(&set) && Some(number) != build_identifier =>
                {
                    return Self::Source;
                }
                (spv::Name, &[id, ..]) => {
                    named.insert(id);
                    level = level.max(Self::OuterNames);
                }
                (spv::MemberName | spv::SourceExtension | spv::ModuleProcessed, _) => {
                    level = level.max(Self::OuterNames);
                }
                (spv::Function, [_, id, ..]) if named.contains(id) => level = Self::InnerNames,
                (spv::Variable, [_, id, mode, ..])
                    if inner_modes.contains(mode) && named.contains(id) =>
                {
                    level = Self::InnerNames;
                }
                _ => {}
            }
        }
        level
    }
}
