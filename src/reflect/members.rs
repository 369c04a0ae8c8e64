//! Which members of a block an entry point uses.
//!
//! Invariant: a member is unused only if no access that stays within its arrays' bounds can reach
//! its bytes, by way of its own variable or of another at the same binding.

use super::reader::Reader;
use super::usage::Use;
use crate::Result;
use crate::analysis::layout::Placement;
use crate::ir::{Type, TypeKind};
use alloc::vec::Vec;
use core::ops::Range;

const EVERY_BYTE: Range<u64> = 0..u64::MAX;

/// One variable's view of a buffer.
pub(super) struct View<'a> {
    /// Its type, less any arrays around it. An untyped variable may state none.
    pub(super) block: Option<Type>,
    pub(super) used: &'a Use,
    /// Gets a flag for each member, and stays empty if `block` is no struct.
    pub(super) flags: &'a mut Vec<bool>,
}

impl Reader<'_> {
    /// Fills in the flags of `views`, which are all of the same bytes.
    pub(super) fn flag_members(&self, views: &mut [View<'_>]) -> Result<()> {
        for view in views.iter_mut() {
            *view.flags = self.named_members(view)?;
        }
        // Specializing the length of an array moves none of the members after it.
        let may_grow = |view: &View<'_>| {
            (view.block).is_some_and(|block| self.layouts.get(block).is_specialized)
        };
        if views.len() > 1 || views.iter().any(may_grow) {
            let touched = self.touched_bytes(views)?;
            for view in views {
                for (flag, member) in view.flags.iter_mut().zip(self.placements(view.block)) {
                    *flag |= overlaps(&touched, self.bytes_of(&member));
                }
            }
        }
        Ok(())
    }

    /// The members that the code reaches through this variable.
    fn named_members(&self, view: &View<'_>) -> Result<Vec<bool>> {
        let Some(TypeKind::Struct { members }) = view.block.map(|ty| self.module.type_kind(ty))
        else {
            return Ok(Vec::new());
        };
        self.spend(members.len())?;
        let flags = (0..members.len() as u32).map(|member| view.used.touch.has_member(member));
        let mut flags: Vec<bool> = flags.collect();
        for &member in &view.used.late_members {
            if let Some(flag) = flags.get_mut(member as usize) {
                *flag = true;
            }
        }
        Ok(flags)
    }

    /// Runs of bytes that are apart, in order.
    fn touched_bytes(&self, views: &[View<'_>]) -> Result<Vec<Range<u64>>> {
        let mut runs = Vec::new();
        for view in views {
            self.spend_steps(view.flags.len())?;
            let touch = view.used.touch;
            if touch.is_unconfined() || view.flags.is_empty() && touch != Default::default() {
                runs.push(EVERY_BYTE);
            }
            let members = self.placements(view.block).zip(view.flags.iter());
            let used = members.filter(|&(_, &is_used)| is_used);
            runs.extend(used.map(|(member, _)| self.bytes_of(&member)));
        }
        crate::sort::by_number(&mut runs, |run| run.start);
        runs.dedup_by(|next, run| {
            let is_joined = next.start <= run.end;
            if is_joined {
                run.end = run.end.max(next.end);
            }
            is_joined
        });
        Ok(runs)
    }

    fn placements(&self, block: Option<Type>) -> impl Iterator<Item = Placement> {
        (block.into_iter()).flat_map(|block| self.layouts.members(self.module, block))
    }

    /// All the bytes that `member` may take, however the module is specialized.
    fn bytes_of(&self, member: &Placement) -> Range<u64> {
        // An offset that is no literal is a constant's, which can change.
        let Some(start) = member.data.offset().map(u64::from) else {
            return EVERY_BYTE;
        };
        match member.size {
            Some(size) if !self.layouts.get(member.ty).is_specialized => {
                start..start.saturating_add(size)
            }
            _ => start..u64::MAX,
        }
    }
}

/// Whether one of `runs`, which are apart and in order, has a byte of `bytes`.
fn overlaps(runs: &[Range<u64>], bytes: Range<u64>) -> bool {
    let next = runs.partition_point(|run| run.end <= bytes.start);
    runs.get(next).is_some_and(|run| run.start < bytes.end)
}
