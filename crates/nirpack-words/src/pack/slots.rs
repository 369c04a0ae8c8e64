//! What the writer learns of a module's results before it writes a record.

use super::encoding::Encoding;
use super::outline::Outline;
use crate::body::page::Page;
use crate::spirv::codes::{CORE_BASE, spv};
use crate::spirv::framing::{Instruction, instructions};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use hashbrown::HashMap;

/// What a result is, as far as that decides how operands name it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// No result: the word is a literal, or an id that is never defined.
    Literal,
    /// A type, a string or an instruction set. They are few, and stand early.
    Type,
    /// A block or a function.
    Label,
    /// A value at module level.
    Global,
    /// A parameter, or a variable in a function.
    Local,
    Value,
}

impl Kind {
    /// The page of an operand that names such a result.
    #[inline(always)]
    pub(super) fn page(self) -> Page {
        use Page::*;
        [Literal, Type, Label, Value, Value, Value][self as usize]
    }

    #[inline(always)]
    fn of(outline: &Outline, is_global: bool) -> Self {
        let code = outline.code;
        if is_global {
            let is_type = outline.is_type | matches!(code, spv::String | spv::ExtInstImport);
            select_unpredictable(is_type, Self::Type, Self::Global)
        } else {
            let is_local = (code == spv::Variable) | (code == spv::FunctionParameter);
            let is_label = (code == spv::Label) | (code == spv::Function);
            let kind = select_unpredictable(is_local, Self::Local, Self::Value);
            select_unpredictable(is_label, Self::Label, kind)
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Where its instruction starts.
    start: u32,
    pub(super) kind: Kind,
    /// Whether code has named it yet.
    pub(super) is_used: bool,
}

/// What a literal has in place of a slot.
const NO_SLOT: Slot = Slot {
    start: 0,
    kind: Kind::Literal,
    is_used: false,
};

pub(super) struct Slots<'a> {
    words: &'a [u32],
    pub(super) ids: Vec<u32>,
    /// [`NO_SLOT`], and then the slots.
    all: Vec<Slot>,
    /// How many stand before the first function.
    pub(super) globals: u32,
    /// By id: its index in `all`.
    dense: Vec<u32>,
    /// The same for ids far above the module's size, which a table as long as the bound would pay for.
    sparse: HashMap<u32, u32>,
}

impl<'a> Slots<'a> {
    pub(super) fn new(words: &'a [u32], encoding: Encoding) -> Self {
        Self::observing(words, encoding, |_| {})
    }

    /// Also shows each instruction to `observe`, which saves that a walk of its own.
    #[inline(always)]
    pub(super) fn observing(
        words: &'a [u32],
        encoding: Encoding,
        mut observe: impl FnMut(Instruction<'a>),
    ) -> Self {
        let reserved = encoding.reserved_slots();
        let stable_id = Slot {
            kind: Kind::Type,
            ..NO_SLOT
        };
        let mut all = alloc::vec![stable_id; 1 + reserved + words.len() / 4];
        all[0] = NO_SLOT;
        let (mut count, mut globals) = (reserved, usize::MAX);
        for instruction in instructions(words) {
            observe(instruction);
            let outline = encoding.outline(instruction.words);
            if outline.code == spv::Function {
                globals = globals.min(count);
            }
            if count + 1 >= all.len() {
                all.resize(2 * all.len(), NO_SLOT);
            }
            // Written for every instruction, and kept only if `count` then moves on.
            all[count + 1] = Slot {
                start: instruction.start as u32,
                kind: Kind::of(&outline, count < globals),
                is_used: false,
            };
            count += usize::from(outline.form.has_result());
        }
        all.truncate(count + 1);

        let mut dense = alloc::vec![0; (words[3] as usize).min(8 * words.len()).max(1)];
        let (mut ids, mut sparse) = (alloc::vec![0; count], HashMap::new());
        let results = all[1..].iter().zip(&mut ids).zip(1..).skip(reserved);
        for ((slot, id), index) in results {
            let start = slot.start as usize;
            *id = words[start + Outline::of_opcode(words[start] as u16).form.prefix() - 1];
            match dense.get_mut(*id as usize) {
                Some(entry) => *entry = index,
                None => drop(sparse.insert(*id, index)),
            }
        }
        Self {
            words,
            ids,
            all,
            globals: globals.min(count) as u32,
            dense,
            sparse,
        }
    }

    /// Where an id is in `all`. If invalid SPIR-V defines an id twice, either slot gives the same word.
    #[inline(always)]
    fn index(&self, id: u32) -> u32 {
        match self.dense.get(id as usize) {
            Some(&index) => index,
            None => self.sparse_index(id),
        }
    }

    #[cold]
    fn sparse_index(&self, id: u32) -> u32 {
        self.sparse.get(&id).copied().unwrap_or(0)
    }

    /// The slot of an id.
    #[inline(always)]
    pub(super) fn of(&self, id: u32) -> Option<u32> {
        self.index(id).checked_sub(1)
    }

    /// The slot and the kind of an operand. A literal's slot is `u32::MAX`, which [`Self::get`] takes too.
    #[inline(always)]
    pub(super) fn find(&self, word: u32, is_literal: bool) -> (u32, Kind) {
        // Looking up 0 for a literal avoids a branch, and a search among the sparse ids.
        let index = self.index(select_unpredictable(is_literal, 0, word));
        let index = select_unpredictable(is_literal, 0, index);
        (index.wrapping_sub(1), self.all[index as usize].kind)
    }

    #[inline(always)]
    pub(super) fn get(&self, slot: u32) -> Slot {
        self.all[slot.wrapping_add(1) as usize]
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, slot: u32) -> &mut Slot {
        &mut self.all[slot.wrapping_add(1) as usize]
    }

    /// The slots from `first` on.
    pub(super) fn from(&self, first: u32) -> &[Slot] {
        &self.all[first as usize + 1..]
    }

    /// The grammar's code of the instruction that defines a slot.
    pub(super) fn code(&self, slot: usize) -> u16 {
        CORE_BASE + self.words[self.get(slot as u32).start as usize] as u16
    }

    /// The grammar's code of the instruction that defines `id`, and its other words.
    #[inline(always)]
    fn definition(&self, id: u32) -> Option<(u16, &'a [u32])> {
        let start = self.get(self.of(id)?).start as usize;
        let first = self.words[start];
        let rest = &self.words[start + 1..start + (first >> 16) as usize];
        Some((CORE_BASE + first as u16, rest))
    }

    /// Of the `indices` into `base`, or into what it points to, the last that selects a struct's
    /// member, counted from 1. That index decides the result's type.
    pub(super) fn last_member(&self, base: u32, indices: &[u32], are_ids: bool) -> Option<u8> {
        let mut ty = *self.definition(base)?.1.first()?;
        if are_ids {
            ty = *self.definition(ty)?.1.get(2)?;
        }
        let mut last = None;
        for (position, &index) in (1..).zip(indices) {
            let (code, parts) = self.definition(ty)?;
            let mut part = 0;
            if code == spv::TypeStruct {
                last = Some(position);
                part = match are_ids {
                    true => *self.definition(index)?.1.get(2)?,
                    false => index,
                };
            }
            ty = *parts.get((part as usize).checked_add(1)?)?;
        }
        last
    }
}
