//! What has to be known of a whole module before any of it is written.

use super::ids::Slots;
use crate::ir::{Module, Ref, Type, Value};
use alloc::vec::Vec;

pub(super) struct Survey {
    slots: Slots,
    /// By slot: how often operands and annotations name it. A type's is also above 0 if any value but
    /// an inner step has that type.
    uses: Vec<u32>,
    /// By value: whether it is a deref step inside an access chain, and so has no id.
    inner_steps: Vec<bool>,
}

impl Survey {
    pub(super) fn of(module: &Module, slots: &Slots) -> Self {
        let mut uses = alloc::vec![0u32; slots.count];
        let mut count = |word: Ref| uses[slots.of(word)] += 1;
        module.operands.iter().for_each(|&word| count(word));
        module.annotations.keys().for_each(|key| count(key.entity));
        module.types.iter().for_each(|node| count(node.ty));
        for data in &module.functions {
            count(data.ty.into());
            count(data.result.into());
        }
        let inner_steps = super::chain::inner_steps(module, &uses[slots.of(Value(0))..]);
        for (node, &is_inner) in module.values.iter().zip(&inner_steps) {
            // A store does not wait for the last one, as a sum would.
            uses[slots.of(if is_inner { Ref::NONE } else { node.ty })] = 1;
        }
        Self {
            slots: slots.clone(),
            uses,
            inner_steps,
        }
    }

    #[inline]
    pub(super) fn is_used(&self, value: Value) -> bool {
        self.uses[self.slots.of(value)] != 0
    }

    #[inline]
    pub(super) fn is_inner_step(&self, value: Value) -> bool {
        self.inner_steps[value.index()]
    }

    /// The pointer type of an inner step is one that the original SPIR-V may never have had, and
    /// naga refuses some that nothing uses.
    pub(super) fn is_needed(&self, ty: Type) -> bool {
        self.uses[self.slots.of(ty)] != 0
    }
}
