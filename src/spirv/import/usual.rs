//! The usual instructions in a block, which are checked as they are read, and so are tidy.
//!
//! Each path here declines what it does not expect, and leaves that to a more general one.

use super::{Importer, MODELLED};
use crate::error::Result;
use crate::ir::check::{Place, admits_type};
use crate::ir::common::Common;
use crate::ir::grammar::{CORE_BASE, spv};
use crate::ir::{Flags, MemoryAccess, Op, Ref, Tag};

/// The mask of memory operands that announces one literal, the alignment.
const ONLY_ALIGNED: u32 = MemoryAccess::Aligned.number();

/// What an opcode is in a block, with the code of its op. One load tells the way to go.
#[derive(Clone, Copy)]
enum Usual {
    Typed(u8),
    Untyped(u8),
    /// It needs more than its own words, or is rare.
    Not,
}

static USUAL: [Usual; 256] = {
    let (mut rows, mut opcode) = ([Usual::Not; _], 0);
    while opcode < 256 {
        // These look at types, or have operands that the IR derives.
        let is_special = matches!(
            CORE_BASE + opcode as u16,
            spv::Variable | spv::Bitcast | spv::Switch
        );
        if let (Some(code), false) = (MODELLED.core[opcode].checked_sub(1), is_special)
            && Place::Code.admits(Op::from_code(code), Flags::NONE)
        {
            assert!(code <= u8::MAX as u16);
            rows[opcode] = match admits_type(Op::from_code(code), true) {
                true => Usual::Typed(code as u8),
                false => Usual::Untyped(code as u8),
            };
        }
        opcode += 1;
    }
    rows
};

impl Importer<'_> {
    /// Reads a usual instruction in a block, whose words after the first are `words`.
    /// Gives whether it was one.
    #[inline(always)]
    pub(super) fn read_usual(&mut self, opcode: u16, words: &[u32]) -> Result<bool> {
        if self.block.is_none() {
            return Ok(false);
        }
        let op = |code: u8| Op::from_code(code.into());
        match (USUAL.get(usize::from(opcode)), words) {
            (Some(&Usual::Typed(code)), &[ty, id, ref rest @ ..]) => {
                self.push_common(op(code), Some([ty, id]), rest)
            }
            (Some(&Usual::Untyped(code)), _) => self.push_common(op(code), None, words),
            _ => Ok(false),
        }
    }

    /// As [`Self::push_common`], for the rarer callers.
    #[inline(never)]
    pub(super) fn push_common_result(
        &mut self,
        op: Op,
        result: [u32; 2],
        words: &[u32],
    ) -> Result<bool> {
        self.push_common(op, Some(result), words)
    }

    /// Appends an instruction if its operands, `words`, are usual. `result` is its type and its id.
    #[inline(always)]
    fn push_common(&mut self, op: Op, result: Option<[u32; 2]>, words: &[u32]) -> Result<bool> {
        let common = Common::of(op);
        let is_aligned =
            || common.is_aligned_count(words.len()) && words[words.len() - 2] == ONLY_ALIGNED;
        if !common.allows(words.len()) && !is_aligned() {
            return Ok(false);
        }
        let (ty, id) = match result {
            Some([ty, id]) => (self.ids.ty(ty)?.into(), Some(id)),
            None => (Ref::NONE, None),
        };
        let start = self.module.operands.len();
        self.push_tagged(words, common.tags);
        self.push_inst(self.node_since(start, op, ty), id)?;
        Ok(true)
    }

    /// Appends ids and literals. `tags` are those of a row of [`Common`].
    #[inline(always)]
    fn push_tagged(&mut self, words: &[u32], mut tags: u64) {
        const VALUE: u8 = 1 << Tag::Value as u8;
        // Most instructions read one or two earlier values.
        match (words, tags.to_le_bytes()) {
            (&[one], [VALUE, ..]) if self.ids.is_value(one) => {
                return self.module.operands.push(self.ids.get(one));
            }
            (&[one, other], [VALUE, VALUE, ..])
                if self.ids.is_value(one) && self.ids.is_value(other) =>
            {
                let pair = [self.ids.get(one), self.ids.get(other)];
                return self.module.operands.extend_from_slice(&pair);
            }
            _ => {}
        }
        for &word in words {
            if tags as u8 == 1 << Tag::Literal as u8 {
                self.push_literals(&[word])
            } else {
                self.push_tidy_id(word, tags as u8)
            }
            tags >>= 8;
        }
    }
}
