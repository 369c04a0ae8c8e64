//! The kinds of step, and what one leaves for the next.
//!
//! Invariant: everything in a [`Scope`] dominates the builder's position. A step's own choices
//! decide its op, so removing another step changes at most its sources and where it stands.

use super::choices::Choices;
use super::plan::{Extent, Step};
use super::runnable::{Buffers, ExactFloat};
use crate::Result;
use crate::ir::{Builder, Function, Stage, Type, Value};
use alloc::vec::Vec;

/// What the function being made can use.
#[derive(Default)]
pub(super) struct Scope {
    /// Numbers and composites of them.
    pub(super) values: Vec<Value>,
    pub(super) locals: Vec<Value>,
    /// What the float arithmetic of a runnable module may read.
    pub(super) exact_floats: Vec<ExactFloat>,
    pub(super) in_loop: bool,
    pub(super) may_continue: bool,
}

pub(super) struct State {
    pub(super) stage: Stage,
    extent: Extent,
    /// Only a runnable module has these.
    pub(super) buffers: Option<Buffers>,
    pub(super) scope: Scope,
    pub(super) globals: Vec<Value>,
    /// By type: the variable that unread results go to, and the last element that was written.
    pub(super) outputs: hashbrown::HashMap<Type, (Value, u32)>,
    /// Only finished functions, so that no call is recursive.
    pub(super) functions: Vec<Function>,
    /// How many constructs and functions are open.
    pub(super) depth: usize,
    serial: u32,
}

/// Carries out one step.
pub(super) struct Maker<'a, 'm> {
    pub(super) b: &'a mut Builder<'m>,
    pub(super) state: &'a mut State,
    pub(super) choices: Choices<'a>,
    /// The steps that follow. A construct takes some of them for its body.
    pub(super) rest: &'a [Step],
}

impl State {
    pub(super) fn new(stage: Stage, extent: Extent) -> Self {
        Self {
            stage,
            extent,
            buffers: None,
            scope: Scope::default(),
            globals: Vec::new(),
            outputs: hashbrown::HashMap::new(),
            functions: Vec::new(),
            depth: 0,
            serial: 0,
        }
    }

    /// A location, a binding or an id that nothing else has.
    pub(super) fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial - 1
    }

    pub(super) fn run(&mut self, b: &mut Builder<'_>, steps: &[Step]) -> Result<()> {
        let mut maker = self.maker(b, &[]);
        maker.rest = steps;
        maker.run()
    }

    /// For work that is no step, and has the given choices.
    pub(super) fn maker<'a, 'm>(
        &'a mut self,
        b: &'a mut Builder<'m>,
        choices: &'a [u8],
    ) -> Maker<'a, 'm> {
        Maker {
            b,
            state: self,
            choices: Choices(choices),
            rest: &[],
        }
    }
}

impl Maker<'_, '_> {
    pub(super) fn run(&mut self) -> Result<()> {
        let outer = self.choices;
        while let Some(step) = self.rest.split_off_first() {
            self.choices = Choices(step);
            self.step()?;
        }
        self.choices = outer;
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        if self.is_runnable() {
            return self.runnable_step();
        }
        let may_lack_spirv = self.state.extent == Extent::Everything;
        match self.choices.below(64) {
            0..=5 => self.common_alu(),
            6..=15 => self.any_alu(),
            16 => self.nested_stores(),
            17 => self.stage_alu(),
            18..=21 => self.composite(),
            22..=26 => self.load(),
            27..=31 => self.store(),
            32 => self.copy(),
            33 => self.wildcard_copy(),
            34 => self.cast(),
            35 if !self.is_kernel() => self.linked_list(),
            36..=39 if !self.is_kernel() => self.image_op(),
            35..=39 => self.kernel_op(),
            40 | 41 => self.selection(),
            42 => self.switch(),
            43 | 44 => self.repetition(),
            45..=47 => self.exit(),
            48 | 49 => self.function(),
            50 => self.call_again(),
            51 => self.spec_constant(),
            52..=55 => self.long_tail(),
            56 | 57 => self.name(),
            58 | 59 => self.locate(),
            60 => self.describe_source(),
            61 if may_lack_spirv && self.choices.one_in(3) => {
                self.mark_values();
                Ok(())
            }
            62 if may_lack_spirv => self.custom_op(),
            63 if may_lack_spirv => self.metadata(),
            _ => self.decorate(),
        }
    }

    pub(super) fn is_runnable(&self) -> bool {
        self.state.buffers.is_some()
    }

    pub(super) fn is_kernel(&self) -> bool {
        self.state.stage == Stage::Kernel
    }

    pub(super) fn is_fragment(&self) -> bool {
        self.state.stage == Stage::Fragment
    }

    /// Offers a result to later steps.
    pub(super) fn keep(&mut self, value: Value) -> Result<()> {
        self.state.scope.values.push(value);
        Ok(())
    }
}
