//! What has to be known of a whole module before any of it is written.

use crate::ir::{Module, Ref, Type, Value};
use alloc::vec::Vec;

pub(super) struct Survey {
    /// By value: how often operands and annotations name it.
    uses: Vec<u32>,
    /// By value: whether it is a deref step inside an access chain, and so has no id.
    inner_steps: Vec<bool>,
    /// By type: whether anything but an inner step names it.
    needed_types: Vec<bool>,
}

impl Survey {
    pub(super) fn of(module: &Module) -> Self {
        let mut this = Self {
            uses: alloc::vec![0; module.values.len()],
            inner_steps: Vec::new(),
            needed_types: alloc::vec![false; module.types.len()],
        };
        let annotated = module.annotations.keys().map(|key| key.entity);
        let signatures = module.functions.iter();
        (module.operands.iter().copied())
            .chain(annotated)
            .chain(module.types.iter().map(|node| node.ty))
            .chain(signatures.flat_map(|data| [data.ty.into(), data.result.into()]))
            .for_each(|word| this.count(word));
        this.inner_steps = super::chain::inner_steps(module, &this.uses);
        for (index, node) in module.values.iter().enumerate() {
            if !this.inner_steps[index] {
                this.count(node.ty);
            }
        }
        this
    }

    fn count(&mut self, word: Ref) {
        if let Some(value) = word.to::<Value>() {
            self.uses[value.index()] += 1;
        } else if let Some(ty) = word.to::<Type>() {
            self.needed_types[ty.index()] = true;
        }
    }

    pub(super) fn is_used(&self, value: Value) -> bool {
        self.uses[value.index()] != 0
    }

    pub(super) fn is_inner_step(&self, value: Value) -> bool {
        self.inner_steps[value.index()]
    }

    /// The pointer type of an inner step is one that the original SPIR-V may never have had, and
    /// naga refuses some that nothing uses.
    pub(super) fn is_needed(&self, ty: Type) -> bool {
        self.needed_types[ty.index()]
    }
}
