//! Which global variables an entry point's call tree names, and what its code does to them.

use super::flow::{Summaries, Touch, summaries};
use super::reader::Reader;
use crate::Result;
use crate::analysis::Reach;
use crate::analysis::effects::ESCAPES;
use crate::ir::{Function, Op, Value};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// What a call tree does to one variable.
#[derive(Default)]
pub(super) struct Use {
    pub(super) touch: Touch,
    /// The touched members of its block that `touch` has no bit for.
    pub(super) late_members: Vec<u32>,
}

/// Each variable that is named, in the module's order.
pub(super) type Uses = BTreeMap<Value, Use>;

pub(super) struct Usage<'a> {
    reach: Reach<'a>,
    summaries: Summaries,
}

impl<'a> Usage<'a> {
    pub(super) fn of(reader: &Reader<'a>) -> Self {
        let (summaries, reach) = summaries(reader.module, &reader.layouts);
        Self { reach, summaries }
    }

    /// The variables that the call tree of `root` names.
    pub(super) fn under(&self, reader: &Reader<'_>, root: Function) -> Result<Uses> {
        let (module, mut uses) = (reader.module, Uses::new());
        for reached in self.reach.under(root, |steps| reader.spend_steps(steps))? {
            if let Some(function) = reached.to::<Function>() {
                for &(variable, touch) in self.summaries.variables(function) {
                    uses.entry(variable).or_default().touch |= touch;
                }
                let late_members = self.summaries.late_members(function);
                reader.spend_steps(late_members.len())?;
                for &(variable, member) in late_members {
                    uses.entry(variable).or_default().late_members.push(member);
                }
            } else if let Some(global) = reached.to() {
                // A variable whose address another starts with, or a constant is made from.
                reader.spend_steps(module.operands(global).len())?;
                for source in module.sources(global) {
                    if module.op(source) == Op::DerefVar {
                        uses.entry(source).or_default().touch |= Touch::whole(ESCAPES);
                    }
                }
            }
        }
        Ok(uses)
    }
}
