//! Shrinks a plan for proptest.
//!
//! proptest's own shrinking goes over a list once, and bisects every byte. Here each try may cost a
//! run on a driver, and lowering a byte often frees a step to be dropped. So this tries a few large
//! edits, and starts again until none of them helps.

use super::{MAX_STEPS, Plan, SETUP_BYTES};
use crate::generate::plan::Step;
use alloc::vec::Vec;
use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

#[derive(Debug)]
pub(in crate::generate) struct Plans;

impl Strategy for Plans {
    type Tree = Shrinker;
    type Value = Plan;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let steps = prop::collection::vec(any::<Step>(), 1..=MAX_STEPS);
        let (setup, steps) = (any::<[u8; SETUP_BYTES]>(), steps)
            .new_tree(runner)?
            .current();
        Ok(Shrinker {
            failing: Plan { setup, steps },
            trial: None,
            edits: Vec::new(),
            has_shrunk: true,
        })
    }
}

/// A row is a step's number, or `None` for the setup.
#[derive(Clone, Copy)]
enum Edit {
    Drop {
        step: usize,
    },
    /// Moves the later bytes up, for when an earlier choice has come to need fewer.
    Cut {
        row: Option<usize>,
        byte: usize,
    },
    ZeroFrom {
        row: Option<usize>,
        byte: usize,
    },
    Scale {
        row: Option<usize>,
        byte: usize,
        quarters: u8,
    },
}

impl Plan {
    /// One round of edits, to be taken from the back. It starts by dropping steps, the last one
    /// first, since that gains the most.
    fn edits(&self) -> Vec<Edit> {
        let steps = self
            .steps
            .iter()
            .enumerate()
            .map(|(step, bytes)| (Some(step), bytes.len()));
        let mut edits = Vec::new();
        for (row, length) in [(None, SETUP_BYTES)].into_iter().chain(steps) {
            for byte in (0..length).rev() {
                edits.push(Edit::Cut { row, byte });
                edits.extend([3, 2, 0].map(|quarters| Edit::Scale {
                    row,
                    byte,
                    quarters,
                }));
                edits.extend((byte % 4 == 0).then_some(Edit::ZeroFrom { row, byte }));
            }
        }
        edits.extend((0..self.steps.len()).map(|step| Edit::Drop { step }));
        edits
    }

    fn row(&mut self, row: Option<usize>) -> Option<&mut [u8]> {
        match row {
            Some(step) => Some(self.steps.get_mut(step)?),
            None => Some(&mut self.setup),
        }
    }

    /// `None` if the edit changes nothing.
    fn edited(&self, edit: Edit) -> Option<Self> {
        let mut plan = self.clone();
        match edit {
            Edit::Drop { step } if step < plan.steps.len() => _ = plan.steps.remove(step),
            Edit::Drop { .. } => {}
            Edit::Cut { row, byte } => {
                let rest = &mut plan.row(row)?[byte..];
                rest[0] = 0;
                rest.rotate_left(1);
            }
            Edit::ZeroFrom { row, byte } => plan.row(row)?[byte..].fill(0),
            Edit::Scale {
                row,
                byte,
                quarters,
            } => {
                let byte = &mut plan.row(row)?[byte];
                *byte = (u32::from(*byte) * u32::from(quarters) / 4) as u8;
            }
        }
        (plan != *self).then_some(plan)
    }
}

pub(in crate::generate) struct Shrinker {
    /// The smallest plan that is known to fail.
    failing: Plan,
    trial: Option<Plan>,
    edits: Vec<Edit>,
    /// Whether an edit of this round has helped.
    has_shrunk: bool,
}

impl Shrinker {
    fn next_trial(&mut self) -> Option<Plan> {
        loop {
            match self.edits.pop().map(|edit| self.failing.edited(edit)) {
                Some(None) => {}
                Some(trial) => return trial,
                None if core::mem::take(&mut self.has_shrunk) => self.edits = self.failing.edits(),
                None => return None,
            }
        }
    }
}

impl ValueTree for Shrinker {
    type Value = Plan;

    fn current(&self) -> Plan {
        self.trial.as_ref().unwrap_or(&self.failing).clone()
    }

    /// The current plan failed.
    fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            (self.failing, self.has_shrunk) = (trial, true);
        }
        self.trial = self.next_trial();
        self.trial.is_some()
    }

    /// The current plan passed. After the last trial, the failing plan is current again.
    fn complicate(&mut self) -> bool {
        let was_trying = self.trial.is_some();
        if was_trying {
            self.trial = self.next_trial();
        }
        was_trying
    }
}
