//! Literals by name.
//!
//! Invariant: what a name means never depends on the grammar's operand lists. A name stands bare
//! only where [`fixed`] says, and elsewhere carries its enumeration, as in `Scope.Device`.

use super::scalar::write_literal;
use crate::ir::grammar::{self, Count, ENUMS, EnumInfo, Kind, Param};
use crate::ir::{
    AddressingModel, Capability, Decoration, Dim, ExecutionMode, FloatEncoding, LoopControl,
    MemoryAccess, MemoryModel, Op, Operand, SelectionControl, SourceLanguage, Stage,
};
use alloc::string::String;
use alloc::vec::Vec;

/// The enumeration whose names stand bare as this operand.
pub(super) fn fixed(op: Op, index: usize) -> Option<&'static EnumInfo> {
    Some(match (op, index) {
        (Op::Capability, 0) => Capability::info(),
        (Op::MemoryModel, 0) => AddressingModel::info(),
        (Op::MemoryModel, 1) => MemoryModel::info(),
        (Op::EntryPoint, 0) => Stage::info(),
        (Op::ExecutionMode, 1) => ExecutionMode::info(),
        (Op::Decorate, 0) => Decoration::info(),
        (Op::Source, 0) => SourceLanguage::info(),
        (Op::TypeFloat, 1) => FloatEncoding::info(),
        (Op::TypeImage, 0) => Dim::info(),
        (Op::SelectionMerge, 1) => SelectionControl::info(),
        (Op::LoopMerge, 2) => LoopControl::info(),
        (Op::LoadDeref, 1) | (Op::StoreDeref | Op::CopyDeref, 2) => MemoryAccess::info(),
        _ => return None,
    })
}

/// Writes the names of `number`, then whatever bits have none.
pub(super) fn write_bare(out: &mut String, info: &'static EnumInfo, number: u32) {
    if let Some(item) = info.item(number) {
        return out.push_str(item.name());
    }
    let (mut rest, mut separator) = (number, "");
    for item in info.chosen(number) {
        out.extend([separator, item.name()]);
        (rest, separator) = (rest & !item.number, "|");
    }
    if rest != 0 || separator.is_empty() {
        out.push_str(separator);
        write_literal(out, rest);
    }
}

pub(super) fn write_qualified(out: &mut String, info: &'static EnumInfo, number: u32) {
    match grammar::enum_named(info.name()).filter(|first| {
        core::ptr::eq(*first, info)
            || first
                .chosen(number)
                .map(|item| item.name())
                .eq(info.chosen(number).map(|item| item.name()))
    }) {
        Some(first) if first.chosen(number).next().is_some() => {
            out.extend([first.name(), "."]);
            write_bare(out, first, number);
        }
        _ => write_literal(out, number),
    }
}

/// Follows an op's operands through the grammar. It only chooses among spellings of one number, so
/// operands that do not fit the grammar do no harm.
pub(super) struct Expected {
    /// The next is last.
    upcoming: Vec<Param>,
}

impl Expected {
    #[inline]
    pub(super) fn new(op: Op) -> Self {
        let follows_grammar =
            op.is_long_tail() || matches!(op, Op::ExecutionMode | Op::Decorate | Op::CopyDeref);
        let Some(row) = follows_grammar.then(|| op.row()).flatten() else {
            return Self {
                upcoming: Vec::new(),
            };
        };
        // A decoration's target is not among its operands.
        Self {
            upcoming: row
                .params()
                .iter()
                .skip(usize::from(op == Op::Decorate))
                .rev()
                .copied()
                .collect(),
        }
    }

    /// What the grammar takes `operand`, the next one, to be.
    #[inline]
    pub(super) fn next(&mut self, operand: Operand) -> Option<Kind> {
        let (kind, count) = *self.upcoming.last()?;
        if count != Count::Many {
            self.upcoming.pop();
        }
        if let (Kind::Enum(index), Operand::Literal(number)) = (kind, operand) {
            let start = self.upcoming.len();
            self.upcoming.extend(
                ENUMS[usize::from(index)]
                    .chosen(number)
                    .flat_map(|item| item.params()),
            );
            self.upcoming[start..].reverse();
        }
        Some(kind)
    }
}
