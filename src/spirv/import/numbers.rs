//! Which words hold the sets, bindings, locations and defaults that the IR keeps as typed data.

use super::Inst;
use crate::ir::grammar::spv;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Value};

/// A number that an engine may change in the words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Number {
    Set,
    Binding,
    Location,
    /// A specialization constant's.
    Default,
}

/// A word that states a number of `target`. A group's word is listed for each of its targets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct NumberWord {
    pub(crate) target: Key,
    pub(crate) number: Number,
    /// Its index among the module's words.
    pub(crate) index: u32,
}

impl NumberWord {
    /// The words of `inst` start at the decoration's kind, and its offset is that of the whole.
    pub(super) fn of_decoration(target: Key, inst: Inst<'_>) -> Option<Self> {
        let (before_argument, kind) = match (inst.code, inst.words) {
            (spv::Decorate, &[kind, _]) => (3, kind),
            (spv::MemberDecorate, &[kind, _]) => (4, kind),
            _ => return None,
        };
        let number = match Decoration::from_number(kind) {
            Decoration::DescriptorSet => Number::Set,
            Decoration::Binding => Number::Binding,
            Decoration::Location => Number::Location,
            _ => return None,
        };
        Some(Self::within(inst, before_argument, target, number))
    }

    pub(super) fn of_constant(constant: Value, inst: Inst<'_>) -> Option<Self> {
        let before_value = match inst.code {
            spv::SpecConstantTrue | spv::SpecConstantFalse => 0,
            spv::SpecConstant => 3,
            _ => return None,
        };
        let target = Key::whole(constant.into());
        Some(Self::within(inst, before_value, target, Number::Default))
    }

    fn within(inst: Inst<'_>, words_before: u32, target: Key, number: Number) -> Self {
        Self {
            target,
            number,
            index: (inst.offset / 4) as u32 + words_before,
        }
    }
}
