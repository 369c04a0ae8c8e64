//! The writer's choice of [homes](super::homes).
//!
//! A result's home follows from a hash of what it is, so the float 0.5, or the image at binding 3,
//! has the same one in every shader. Nothing here has to be right: a poor hash only costs likeness.

use super::homes::HOMES;
use super::outline::Outline;
use super::page::{FIRST_GLOBALS, FIRST_TYPES};
use super::shape::Form;
use super::slots::{Kind, Slots};
use super::write::instructions;
use crate::ir::grammar::spv;
use alloc::vec::Vec;
use core::iter::repeat_n;
use core::ops::Range;
use hashbrown::HashMap;

/// The homes that one byte reaches, for values and for types. Home 0 is kept for the first
/// instruction set, since templates hold that code.
const NEAR_VALUES: Range<u32> = 1..FIRST_GLOBALS.count as u32;
const NEAR_TYPES: Range<u32> = NEAR_VALUES.end..FIRST_TYPES.count as u32;
/// A call spells a home in two bytes, and these share the high one.
const FUNCTIONS: Range<u32> = HOMES - 256..HOMES;
const FAR: Range<u32> = NEAR_TYPES.end..FUNCTIONS.start;

#[derive(Clone, Copy, Default)]
struct Tenant {
    hash: u64,
    /// How often code names it.
    uses: u32,
    home: Option<u16>,
    /// Whether an operand was written with that home.
    is_named: bool,
}

/// By slot. It is empty for a body without homes.
#[derive(Default)]
pub(super) struct Housing(Vec<Tenant>);

fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

impl Housing {
    pub(super) fn new(words: &[u32], slots: &Slots<'_>) -> Self {
        let (mut tenants, mut wanting) = survey(words, slots);
        wanting.retain(|&slot| tenants[slot].uses > 0 || slots.all[slot].kind == Kind::Type);
        // The most used come first, by counts so rough that one more use seldom changes the order.
        wanting.sort_by_key(|&slot| {
            let Tenant { uses, hash, .. } = tenants[slot];
            ((uses + 1).leading_zeros() / 2, hash)
        });
        let mut is_taken = [false; HOMES as usize];
        for slot in wanting {
            let best = match slots.all[slot].kind {
                Kind::Type => NEAR_TYPES,
                Kind::Global => NEAR_VALUES,
                _ => FUNCTIONS,
            };
            let (tenant, is_set) = (&mut tenants[slot], slots.code(slot) == spv::ExtInstImport);
            let ranges = repeat_n(best, 3).chain(repeat_n(FAR, 8));
            let choices = ranges.zip(0..).map(|(Range { start, end }, attempt)| {
                start + (mix(tenant.hash, attempt) >> 32) as u32 % (end - start)
            });
            tenant.home = (is_set.then_some(0).into_iter().chain(choices))
                .find(|&home| !core::mem::replace(&mut is_taken[home as usize], true))
                .map(|home| home as u16);
        }
        Self(tenants)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The home of `slot`, which will then be listed in the stream.
    #[inline]
    pub(super) fn name(&mut self, slot: u32) -> Option<u32> {
        let tenant = self.0.get_mut(slot as usize)?;
        tenant.is_named = true;
        tenant.home.map(u32::from)
    }

    /// For each result, its home if an operand needs that.
    pub(super) fn named(&self) -> impl Iterator<Item = Option<u16>> {
        let results = self.0.iter().skip(HOMES as usize);
        results.map(|tenant| tenant.home.filter(|_| tenant.is_named))
    }
}

/// Counts uses, and hashes the module-level results and the functions. It also gives their slots.
fn survey(words: &[u32], slots: &Slots<'_>) -> (Vec<Tenant>, Vec<usize>) {
    let (mut tenants, mut hashed) = (alloc::vec![Tenant::default(); slots.ids.len()], Vec::new());
    let (mut here, mut twins) = (HOMES as usize, HashMap::<u64, u64>::new());
    for (_, instruction) in instructions(words) {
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
            used.for_each(|slot| tenants[slot as usize].uses += 1);
        }
        if let (spv::Decorate | spv::Name, [target, rest @ ..]) = (outline.code, operands)
            && let Some(slot) = slots.of(*target)
        {
            // A sum, since their order means nothing.
            let note = rest.iter().fold(1, |hash, &word| mix(hash, word.into()));
            tenants[slot as usize].hash = tenants[slot as usize].hash.wrapping_add(note);
        }
        if outline.form.has_result() && (!is_in_code || outline.code == spv::Function) {
            // A block that gains members stays the same thing.
            let counted = if outline.code == spv::TypeStruct {
                2
            } else {
                usize::MAX
            };
            let start = mix(tenants[here].hash, outline.code.into());
            let hash = parts.take(counted).fold(start, |hash, (word, slot)| {
                mix(
                    hash,
                    slot.map_or(word.into(), |slot| tenants[slot as usize].hash),
                )
            });
            let earlier_twins = twins.entry(hash).or_default();
            tenants[here].hash = mix(hash, *earlier_twins + 1);
            *earlier_twins += 1;
            hashed.push(here);
        }
        here += usize::from(outline.form.has_result());
    }
    (tenants, hashed)
}
