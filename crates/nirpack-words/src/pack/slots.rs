//! What the writer learns of a module's results before it writes a record.

use super::cut_short::Signs;
use super::encoding::Encoding;
use super::outline::{Kind, Outline};
use crate::blob::bytes::defaults;
use crate::blob::field::Field;
use crate::body::page::Page;
use crate::error::Result;
use crate::spirv::codes::{CORE_BASE, spv};
use crate::spirv::framing::{Instruction, Instructions, instructions};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use hashbrown::HashMap;

/// What is known of an id. The default is that of a word that is no id.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(u32);

/// Whether code has named it yet.
const IS_USED: Field = Field::first(1);
const KIND: Field = IS_USED.then(3);
/// An input has fewer words than this holds.
const SLOT: Field = KIND.then(28);

impl Entry {
    /// How many [states](Self::state) there are.
    pub(super) const STATES: usize = SLOT.put(1) as usize;

    pub(super) const fn new(slot: u32, kind: Kind, is_used: bool) -> Self {
        Self(SLOT.put(slot) | KIND.put(kind as u32) | IS_USED.put(is_used as u32))
    }

    /// It is 0 for a literal.
    #[inline(always)]
    pub(super) fn slot(self) -> u32 {
        SLOT.get(self.0)
    }

    /// Its kind and whether it is used, as one index.
    #[inline(always)]
    pub(super) const fn state(self) -> usize {
        self.0 as usize % Self::STATES
    }

    #[inline(always)]
    pub(super) fn is(self, kind: Kind) -> bool {
        KIND.get(self.0) == kind as u32
    }

    /// The page of an operand that names it.
    #[inline(always)]
    pub(super) fn page(self) -> Page {
        static PAGES: [Page; KIND.max() as usize + 1] = {
            let mut pages = [Page::Value; _];
            pages[Kind::Literal as usize] = Page::Literal;
            pages[Kind::Type as usize] = Page::Type;
            pages[Kind::Label as usize] = Page::Label;
            pages
        };
        PAGES[KIND.get(self.0) as usize]
    }

    /// Marks it as used, and gives whether it was not yet.
    #[inline(always)]
    pub(super) fn take_first_use(&mut self) -> bool {
        let is_first = IS_USED.get(self.0) == 0;
        self.0 |= IS_USED.put(1);
        is_first
    }
}

pub(super) struct Slots<'a> {
    pub(super) words: &'a [u32],
    pub(super) encoding: Encoding,
    pub(super) ids: Vec<u32>,
    /// Where each one's instruction starts.
    starts: Vec<u32>,
    /// How many stand before the first function.
    pub(super) globals: u32,
    /// By id. Id 0 is never defined, so a literal can be looked up as that, with no branch. If invalid
    /// SPIR-V defines an id twice, either slot gives the same word.
    pub(super) dense: Vec<Entry>,
    /// Ids far above the module's size, which a table as long as the bound would pay for.
    sparse: HashMap<u32, Entry>,
}

impl<'a> Slots<'a> {
    /// `words` are well framed.
    pub(super) fn new(words: &'a [u32], encoding: Encoding) -> Self {
        Self::walk(words, encoding, None).0
    }

    /// Also does the work of [`check_is_whole`](super::cut_short::check_is_whole), in the same walk.
    pub(super) fn of_whole(words: &'a [u32]) -> Result<Self> {
        let mut signs = Signs::default();
        let (slots, rest) = Self::walk(words, Encoding::Predictive, Some(&mut signs));
        rest.finish()?;
        signs.check(words)?;
        Ok(slots)
    }

    fn walk(
        words: &'a [u32],
        encoding: Encoding,
        mut signs: Option<&mut Signs>,
    ) -> (Self, Instructions<'a>) {
        let (mut count, mut globals, mut is_in_code) =
            (encoding.reserved_slots(), usize::MAX, false);
        let room = count + 1 + words.len() / 4;
        let (mut ids, mut starts) = (defaults(room), defaults(room));
        let bound = (words[3] as usize).clamp(1, 8 * words.len());
        let (mut dense, mut sparse) = (defaults(bound), HashMap::new());
        let mut rest = instructions(words);
        if encoding != Encoding::Plain {
            for instruction in &mut rest {
                let Instruction { start, words } = instruction;
                let usual = Outline::of_opcode(instruction.opcode());
                let outline = usual.fit_to(words);
                if usual.shows_cuts {
                    if !is_in_code && outline.code == spv::Function {
                        (globals, is_in_code) = (count, true);
                    }
                    if let Some(signs) = &mut signs {
                        signs.note(start, words);
                    }
                }
                // An instruction with no result defines id 0, in a slot that the next one overwrites.
                let has_result = outline.form.has_result();
                let id = select_unpredictable(has_result, words[outline.form.prefix() - 1], 0);
                let entry = Entry::new(count as u32, outline.kinds[usize::from(is_in_code)], false);
                match dense.get_mut(id as usize) {
                    Some(place) => *place = entry,
                    None => insert_sparse(&mut sparse, id, entry),
                }
                if count >= ids.len() {
                    (ids, starts) = (doubled(ids), doubled(starts));
                }
                (ids[count], starts[count]) = (id, start as u32);
                count += usize::from(has_result);
            }
        }
        dense[0] = Entry::default();
        ids.truncate(count);
        let slots = Self {
            words,
            encoding,
            ids,
            starts,
            globals: globals.min(count) as u32,
            dense,
            sparse,
        };
        (slots, rest)
    }

    #[inline(always)]
    pub(super) fn entry(&self, id: u32) -> Entry {
        match self.dense.get(id as usize) {
            Some(&entry) => entry,
            None => self.sparse_entry(id),
        }
    }

    #[cold]
    fn sparse_entry(&self, id: u32) -> Entry {
        self.sparse.get(&id).copied().unwrap_or_default()
    }

    /// The entry of a slot that an operand names.
    #[inline(always)]
    pub(super) fn entry_mut(&mut self, slot: u32) -> &mut Entry {
        let id = self.ids[slot as usize];
        match self.dense.get_mut(id as usize) {
            Some(entry) => entry,
            None => self.sparse.get_mut(&id).expect("each id has an entry"),
        }
    }

    /// The slot of an id.
    #[inline(always)]
    pub(super) fn of(&self, id: u32) -> Option<u32> {
        let entry = self.entry(id);
        (!entry.is(Kind::Literal)).then(|| entry.slot())
    }

    pub(super) fn kind(&self, slot: usize) -> Kind {
        let opcode = self.words[self.starts[slot] as usize] as u16;
        Outline::of_opcode(opcode).kinds[usize::from(slot >= self.globals as usize)]
    }

    /// The grammar's code of the instruction that defines a slot.
    pub(super) fn code(&self, slot: usize) -> u16 {
        CORE_BASE + self.words[self.starts[slot] as usize] as u16
    }

    /// The grammar's code of the instruction that defines `id`, and its other words.
    #[inline(always)]
    fn definition(&self, id: u32) -> Option<(u16, &'a [u32])> {
        let start = self.starts[self.of(id)? as usize] as usize;
        let first = self.words[start];
        let rest = &self.words[start + 1..start + (first >> 16) as usize];
        Some((CORE_BASE + first as u16, rest))
    }

    /// Of the `indices` into `base`, or into what it points to, the last that selects a struct's
    /// member, counted from 1, or else 0. That index decides the result's type.
    #[inline(never)]
    pub(super) fn last_member(&self, base: u32, indices: &[u32], are_ids: bool) -> Option<u8> {
        let mut ty = *self.definition(base)?.1.first()?;
        if are_ids {
            ty = *self.definition(ty)?.1.get(2)?;
        }
        let (mut last, (_, earlier)) = (0, indices.split_last()?);
        for (position, &index) in (1..).zip(earlier) {
            let (code, parts) = self.definition(ty)?;
            let mut part = 0;
            if code == spv::TypeStruct {
                last = position;
                part = match are_ids {
                    true => *self.definition(index)?.1.get(2)?,
                    false => index,
                };
            }
            ty = *parts.get((part as usize).checked_add(1)?)?;
        }
        // Mostly there is only one index, and this takes no branch on its type.
        let is_member = self.code(self.of(ty)? as usize) == spv::TypeStruct;
        Some(select_unpredictable(is_member, indices.len() as u8, last))
    }
}

#[cold]
fn insert_sparse(sparse: &mut HashMap<u32, Entry>, id: u32, entry: Entry) {
    sparse.insert(id, entry);
}

#[cold]
fn doubled(mut items: Vec<u32>) -> Vec<u32> {
    items.resize(2 * items.len(), 0);
    items
}
