//! What the writer learns of a module's results before it writes a record.

use super::encoding::Encoding;
use super::outline::Outline;
use crate::spirv::codes::{CORE_BASE, spv};
use crate::spirv::framing::{Instruction, instructions};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use hashbrown::HashMap;

/// What a result is, as far as that decides how operands name it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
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

#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Where its instruction starts.
    start: u32,
    pub(super) kind: Kind,
    /// Whether code has named it yet.
    pub(super) is_used: bool,
}

pub(super) struct Slots<'a> {
    words: &'a [u32],
    pub(super) ids: Vec<u32>,
    pub(super) all: Vec<Slot>,
    /// How many stand before the first function.
    pub(super) globals: u32,
    /// By id: its slot plus one, or 0.
    dense: Vec<u32>,
    /// Ids far above the module's size, which a table as long as the bound would pay for.
    sparse: HashMap<u32, u32>,
}

impl<'a> Slots<'a> {
    pub(super) fn new(words: &'a [u32], encoding: Encoding) -> Self {
        let bound = (words[3] as usize).min(8 * words.len());
        let mut slots = Self {
            words,
            ids: Vec::with_capacity(words.len() / 5),
            all: Vec::with_capacity(words.len() / 5),
            globals: u32::MAX,
            dense: alloc::vec![0; bound],
            sparse: HashMap::new(),
        };
        let stable_id = Slot {
            start: 0,
            kind: Kind::Type,
            is_used: false,
        };
        slots.ids.resize(encoding.reserved_slots(), 0);
        slots.all.resize(encoding.reserved_slots(), stable_id);
        for Instruction {
            start,
            words: instruction,
        } in instructions(words)
        {
            let outline = encoding.outline(instruction);
            if outline.form.has_result() {
                slots.define(outline, start, instruction[outline.form.prefix() - 1]);
            }
        }
        slots.globals = slots.globals.min(slots.ids.len() as u32);
        slots
    }

    #[inline]
    fn define(&mut self, outline: Outline, start: usize, id: u32) {
        let (slot, code) = (self.ids.len() as u32, outline.code);
        if code == spv::Function {
            self.globals = self.globals.min(slot);
        }
        let kind = if slot < self.globals {
            let is_type = outline.is_type | matches!(code, spv::String | spv::ExtInstImport);
            select_unpredictable(is_type, Kind::Type, Kind::Global)
        } else {
            let is_local = (code == spv::Variable) | (code == spv::FunctionParameter);
            let is_label = (code == spv::Label) | (code == spv::Function);
            let kind = select_unpredictable(is_local, Kind::Local, Kind::Value);
            select_unpredictable(is_label, Kind::Label, kind)
        };
        match self.dense.get_mut(id as usize) {
            Some(entry) => *entry = slot + 1,
            None => drop(self.sparse.insert(id, slot)),
        }
        self.ids.push(id);
        self.all.push(Slot {
            start: start as u32,
            kind,
            is_used: false,
        });
    }

    /// The slot of an id. If invalid SPIR-V defines an id twice, either slot gives the same word.
    #[inline]
    pub(super) fn of(&self, id: u32) -> Option<u32> {
        match self.dense.get(id as usize) {
            Some(entry) => entry.checked_sub(1),
            None => self.sparse.get(&id).copied(),
        }
    }

    /// The grammar's code of the instruction that defines a slot.
    pub(super) fn code(&self, slot: usize) -> u16 {
        CORE_BASE + self.words[self.all[slot].start as usize] as u16
    }

    /// The grammar's code of the instruction that defines `id`, and its other words.
    #[inline]
    pub(super) fn definition(&self, id: u32) -> Option<(u16, &'a [u32])> {
        let start = self.all[self.of(id)? as usize].start as usize;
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
