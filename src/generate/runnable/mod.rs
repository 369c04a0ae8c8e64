//! Modules that a driver can run, and that leave it no freedom in what they write.
//!
//! Invariant: whatever the buffers and the specialization constants hold, each loop ends, each index
//! is in range, and no op has an undefined result. Each step guards its own sources, so that holds
//! for any list of steps, and so through shrinking.
//!
//! Types, composites, flow and calls are made by the same code as in other modules, which asks
//! `Maker::is_runnable` where it must hold back. This folder has what only runnable modules need.

mod buffers;
mod floats;
mod integers;
mod places;
#[cfg(feature = "proptest")]
mod shrink;
mod specialization;
#[cfg(all(
    test,
    feature = "arbitrary",
    feature = "proptest",
    feature = "validate"
))]
mod tests;

pub(super) use buffers::Buffers;
pub(super) use floats::ExactFloat;
pub(super) use integers::{small_signed, with_constant};
#[cfg(feature = "proptest")]
pub(super) use shrink::Plans;

use super::alu::OPS;
use super::plan::{Extent, Step};
use super::steps::{Maker, State};
use crate::Result;
use crate::ir::{Builder, Module, Op, Stage};
use alloc::vec::Vec;

/// Mostly for the members of the two buffers.
const SETUP_BYTES: usize = 64;

/// A driver's compiler takes far longer over a step than the generator does.
const MAX_STEPS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plan {
    setup: [u8; SETUP_BYTES],
    steps: Vec<Step>,
}

impl Plan {
    #[cfg(feature = "arbitrary")]
    pub(super) const MAX_BYTES: usize = SETUP_BYTES + MAX_STEPS * super::plan::STEP_BYTES;

    #[cfg(feature = "arbitrary")]
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let (setup, steps) = super::plan::split_bytes(bytes, MAX_STEPS);
        Self { setup, steps }
    }

    pub(super) fn module(&self) -> Module {
        self.build()
            .expect("the generator asks the builder only for what is valid")
    }

    fn build(&self) -> Result<Module> {
        let mut module = Module::new();
        let mut state = State::new(Stage::GLCompute, Extent::Exportable);
        let mut b = Builder::new(&mut module);
        let mut maker = state.maker(&mut b, &self.setup);
        // Vulkan 1.2 takes up to SPIR-V 1.5.
        let version = maker.choices.pick(&[4, 5, 3, 0]);
        let is_compact = !maker.choices.one_in(2);
        maker.b.module_mut().set_version(1, version)?;
        maker.declare_buffers()?;
        b.entry_point("main", Stage::GLCompute, |b| {
            state.run(b, &self.steps)?;
            let variables = [&state.scope.locals[..], &state.globals].concat();
            let mut maker = state.maker(b, &[]);
            maker.write_unread(0)?;
            maker.write_variables(&variables)
        })?;
        b.finish()?;
        if is_compact {
            module.compact()?;
        }
        Ok(module)
    }
}

impl Maker<'_, '_> {
    /// The steps with the fewest instructions come first, since shrinking goes that way.
    pub(super) fn runnable_step(&mut self) -> Result<()> {
        match self.choices.below(64) {
            0 => self.name(),
            1 => self.locate(),
            2..=6 => self.load(),
            7..=10 => self.store(),
            11..=13 => self.overwrite(),
            14..=19 => {
                let op = self.choices.pick(&[
                    Op::ISub,
                    Op::IAdd,
                    Op::IMul,
                    Op::Bcsel,
                    Op::FSub,
                    Op::FAdd,
                    Op::FMul,
                ]);
                self.exact_alu(op)
            }
            20..=25 => self.composite(),
            26..=39 => {
                let is_exact = |&op: &Op| integers::is_exact(op) || floats::is_exact(op);
                let ops = OPS.iter().copied().filter(is_exact);
                let ops: Vec<Op> = ops.filter(|&op| self.stage_allows(op)).collect();
                let op = self.choices.pick(&ops);
                self.exact_alu(op)
            }
            40..=43 => self.spec_expression(),
            44 => self.load_buffer_member(),
            45 => self.copy(),
            46 => self.step_over_elements(),
            47 => self.copy_elements(),
            48 => self.spec_sized_array(),
            49 | 50 => self.exit(),
            51..=53 => self.selection(),
            // Calls from inside other constructs could multiply the work at each step.
            54 if self.state.depth == 0 => self.call_again(),
            54..=57 => self.function(),
            58 => self.switch(),
            59..=62 => self.repetition(),
            _ => self.nested_stores(),
        }
    }

    fn exact_alu(&mut self, op: Op) -> Result<()> {
        let (shape, int) = self.shape_for(op);
        let types = self.source_types(op, shape, int)?;
        let stated = self.stated_type(op, shape, int)?;
        if floats::is_exact(op) {
            return self.float_alu(op, stated, &types);
        }
        let sources = self.values(&types)?;
        let result = integers::guarded(self.b, op, stated, sources)?;
        self.keep(result)
    }
}
