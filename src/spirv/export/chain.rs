//! Joins deref steps into access chains again.

use super::Exporter;
use super::ids::Word::Use;
use crate::error::Result;
use crate::ir::grammar::spv;
use crate::ir::{Flags, Module, Op, Ref, Value};
use alloc::vec::Vec;

/// SPIR-V's universal limit.
const MOST_INDICES: usize = 255;

pub(super) fn is_step(op: Op) -> bool {
    matches!(op, Op::DerefStruct | Op::DerefArray | Op::DerefPtrAsArray)
}

/// By value: whether the next value continues its chain, so that it needs no id.
pub(super) fn inner_steps(module: &Module, uses: &[u32]) -> Vec<bool> {
    let (mut inner, mut indices) = (alloc::vec![false; module.values.len()], 1);
    let pairs = module.values.windows(2).enumerate();
    for (index, pair) in pairs.filter(|(_, pair)| pair[1].flags.has(Flags::JOINED)) {
        let (parent, step, value) = (&pair[0], &pair[1], Value(index as u32));
        indices = if index > 0 && inner[index - 1] {
            indices + 1
        } else {
            1
        };
        inner[index] = matches!(step.op, Op::DerefStruct | Op::DerefArray)
            && is_step(parent.op)
            && module.words(step)[0] == Ref::from(value)
            && uses[index] == 1
            && !parent.flags.has(Flags::OF_RESULT)
            && parent.flags.has(Flags::IN_BOUNDS) == step.flags.has(Flags::IN_BOUNDS)
            && module.location(value) == module.location(Value(value.0 + 1))
            && indices < MOST_INDICES;
    }
    inner
}

impl Exporter<'_> {
    /// Writes the access chain whose last step is `last`.
    pub(super) fn write_chain(&mut self, last: Value) -> Result<()> {
        let module = self.module;
        let earlier = (0..last.0).rev().map(Value);
        let inner = earlier.take_while(|&step| self.survey.is_inner_step(step));
        let steps = &module.values[last.index() - inner.count()..=last.index()];
        let ty = self.id(module.values[last.index()].ty);
        let start = self.begin([ty, self.result(last), self.id(module.words(&steps[0])[0])]);
        for step in steps {
            match super::fields::field_of(module, step) {
                Some(field) => self.out.push(Use(self.fields.id(field))),
                None => self.put(&module.words(step)[1..]),
            }
        }
        let is_in_bounds = steps[0].flags.has(Flags::IN_BOUNDS);
        let code = match (steps[0].op == Op::DerefPtrAsArray, is_in_bounds) {
            (false, false) => spv::AccessChain,
            (false, true) => spv::InBoundsAccessChain,
            (true, false) => spv::PtrAccessChain,
            (true, true) => spv::InBoundsPtrAccessChain,
        };
        self.end(start, code)
    }
}
