//! The writer's choice of [stable ids](crate::body::stable_ids).
//!
//! A result's stable id follows from a hash of what it is, so the float 0.5, or the image at binding 3,
//! has the same one in every shader. A poor hash does no harm, except that variants compress less well.

use super::outline::{Kind, Outline};
use super::slots::Slots;
use crate::body::page::{FIRST_GLOBALS, FIRST_TYPES};
use crate::body::shape::Form;
use crate::body::stable_ids::STABLE_IDS;
use crate::spirv::codes::spv;
use crate::spirv::framing::{Instruction, instructions};
use alloc::vec::Vec;
use core::iter::repeat_n;
use core::ops::Range;
use hashbrown::HashMap;

/// The stable ids that one byte reaches, for values and for types. Stable id 0 is kept for the first
/// instruction set, since templates hold that code.
const NEAR_VALUES: Range<u32> = 1..FIRST_GLOBALS.count as u32;
const NEAR_TYPES: Range<u32> = NEAR_VALUES.end..FIRST_TYPES.count as u32;
/// A call spells a stable id in two bytes, and these share the high one.
const FUNCTIONS: Range<u32> = STABLE_IDS - 256..STABLE_IDS;
const FAR: Range<u32> = NEAR_TYPES.end..FUNCTIONS.start;

/// A result that may get a stable id.
#[derive(Clone, Copy, Default)]
struct Candidate {
    hash: u64,
    /// How often code names it.
    uses: u32,
    stable_id: Option<u16>,
    /// Whether an operand was written with that stable id.
    is_named: bool,
}

/// By slot. It is empty for a body without stable ids.
#[derive(Default)]
pub(super) struct StableIdTable(Vec<Candidate>);

fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

impl StableIdTable {
    pub(super) fn new(words: &[u32], slots: &Slots<'_>) -> Self {
        let (mut candidates, mut wanting) = survey(words, slots);
        wanting.retain(|&slot| candidates[slot].uses > 0 || slots.kind(slot) == Kind::Type);
        // The most used come first, by counts so rough that one more use seldom changes the order.
        wanting.sort_by_key(|&slot| {
            let Candidate { uses, hash, .. } = candidates[slot];
            ((uses + 1).leading_zeros() / 2, hash)
        });
        let mut is_taken = [false; STABLE_IDS as usize];
        for slot in wanting {
            let best = match slots.kind(slot) {
                Kind::Type => NEAR_TYPES,
                Kind::Global => NEAR_VALUES,
                _ => FUNCTIONS,
            };
            let (candidate, is_set) = (
                &mut candidates[slot],
                slots.code(slot) == spv::ExtInstImport,
            );
            // Try three places in the best range, and then eight in the far one. With none free, operands
            // name the slot itself.
            let ranges = repeat_n(best, 3).chain(repeat_n(FAR, 8));
            let choices = ranges.zip(0..).map(|(Range { start, end }, attempt)| {
                start + (mix(candidate.hash, attempt) >> 32) as u32 % (end - start)
            });
            candidate.stable_id = (is_set.then_some(0).into_iter().chain(choices))
                .find(|&stable_id| !core::mem::replace(&mut is_taken[stable_id as usize], true))
                .map(|stable_id| stable_id as u16);
        }
        Self(candidates)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The stable id of `slot`, which will then be listed in the stream.
    #[inline]
    pub(super) fn name(&mut self, slot: u32) -> Option<u32> {
        let candidate = self.0.get_mut(slot as usize)?;
        candidate.is_named = true;
        candidate.stable_id.map(u32::from)
    }

    /// For each result, its stable id if an operand needs that.
    pub(super) fn named(&self) -> impl Iterator<Item = Option<u16>> {
        let results = self.0.iter().skip(STABLE_IDS as usize);
        results.map(|candidate| candidate.stable_id.filter(|_| candidate.is_named))
    }
}

/// Counts uses, and hashes the module-level results and the functions. It also gives their slots.
fn survey(words: &[u32], slots: &Slots<'_>) -> (Vec<Candidate>, Vec<usize>) {
    let (mut candidates, mut hashed) = (
        alloc::vec![Candidate::default(); slots.ids.len()],
        Vec::new(),
    );
    let (mut here, mut twins) = (STABLE_IDS as usize, HashMap::<u64, u64>::new());
    for Instruction {
        words: instruction, ..
    } in instructions(words)
    {
        let outline = Outline::of(instruction);
        let ty = (outline.form == Form::Typed).then(|| (instruction[1], slots.of(instruction[1])));
        let operands = &instruction[outline.form.prefix()..];
        // Each word, with its slot if it is an id.
        let parts =
            ty.into_iter()
                .chain(operands.iter().zip(0..).map(|(&word, index)| {
                    (word, slots.of(word).filter(|_| !outline.is_literal(index)))
                }));
        let is_in_code = here > slots.globals as usize;
        if is_in_code {
            let used = parts.clone().filter_map(|(_, slot)| slot);
            used.for_each(|slot| candidates[slot as usize].uses += 1);
        }
        if let (spv::Decorate | spv::Name, [target, rest @ ..]) = (outline.code, operands)
            && let Some(slot) = slots.of(*target)
        {
            // Names and decorations come before their target. Their hashes are added, so order does not matter.
            let note = rest.iter().fold(1, |hash, &word| mix(hash, word.into()));
            candidates[slot as usize].hash = candidates[slot as usize].hash.wrapping_add(note);
        }
        if outline.form.has_result() && (!is_in_code || outline.code == spv::Function) {
            // Only a struct's first two members count, so a block that gains more keeps its stable id.
            let counted = if outline.code == spv::TypeStruct {
                2
            } else {
                usize::MAX
            };
            let start = mix(candidates[here].hash, outline.code.into());
            let hash = parts.take(counted).fold(start, |hash, (word, slot)| {
                mix(
                    hash,
                    slot.map_or(word.into(), |slot| candidates[slot as usize].hash),
                )
            });
            // Equal declarations are told apart by their order.
            let earlier_twins = twins.entry(hash).or_default();
            candidates[here].hash = mix(hash, *earlier_twins + 1);
            *earlier_twins += 1;
            hashed.push(here);
        }
        here += usize::from(outline.form.has_result());
    }
    (candidates, hashed)
}
