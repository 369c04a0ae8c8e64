//! The targets of annotations. Each table is sorted, so a target is a step from the one before.
//!
//! An entity is a value, a type, a block or a function. The offsets of a struct's members, for example, take
//! one `MEMBER` step to the first, and then a `NEXT_MEMBER`, which has no bytes of its own, for each other.

use super::counts::Counts;
use crate::blob::bytes::{Input, Output};
use crate::error::{Result, bail};
use crate::ir::sparse::Key;
use crate::ir::{Ref, Tag};

const TAGS: [Tag; 4] = [Tag::Value, Tag::Type, Tag::Block, Tag::Function];

// The kind of step, in two bits of an entry's first byte.
const NEXT_MEMBER: u32 = 0;
const NEXT_ENTITY: u32 = 1;
/// The distance to the entity follows.
const ENTITY: u32 = 2;
/// The distance to the entity follows, then the member's number.
const MEMBER: u32 = 3;

/// Numbers values, types, blocks and functions from 1, in that order, and tracks the last target.
pub(super) struct Targets {
    /// The first number for each of [`TAGS`], and then one past the last.
    starts: [u32; 5],
    /// The last target's position in [`TAGS`].
    tag: usize,
    entity: u32,
    /// 0 for the entity itself, or a member's index plus one.
    part: u32,
}

pub(super) struct Step {
    pub(super) kind: u32,
    distance: u32,
}

impl Targets {
    pub(super) fn new(counts: &Counts) -> Self {
        let mut starts = [1; 5];
        let sizes = [
            counts.values(),
            counts.types,
            counts.blocks,
            counts.functions,
        ];
        for (tag, count) in sizes.into_iter().enumerate() {
            starts[tag + 1] = starts[tag] + count as u32;
        }
        Self {
            starts,
            tag: 0,
            entity: 0,
            part: 0,
        }
    }

    /// Moves to `key`. The caller writes the step's kind, then calls [`Self::write_rest`].
    #[inline]
    pub(super) fn step_to(&mut self, key: Key) -> Step {
        let entity = self.starts[key.entity.tag_index()] + key.entity.payload();
        let distance = entity - self.entity;
        let kind = match (distance, key.part) {
            (1, 0) => NEXT_ENTITY,
            (_, 0) => ENTITY,
            (0, part) if part - 1 == self.part => NEXT_MEMBER,
            _ => MEMBER,
        };
        (self.entity, self.part) = (entity, key.part);
        Step { kind, distance }
    }

    #[inline]
    pub(super) fn write_rest(&self, step: &Step, output: &mut Output) {
        if step.kind >= ENTITY {
            output.varint(step.distance);
        }
        if step.kind == MEMBER {
            output.varint(self.part - 1);
        }
    }

    /// Takes a step of this kind. With `allows_repeat` it may stay on the same target.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        kind: u32,
        input: &mut Input<'_>,
        allows_repeat: bool,
    ) -> Result<Key> {
        let distance = if kind >= ENTITY {
            input.varint()?
        } else {
            u32::from(kind == NEXT_ENTITY)
        };
        let member = if kind == MEMBER {
            input.varint()?
        } else {
            self.part
        };
        let part = if kind == NEXT_MEMBER || kind == MEMBER {
            u64::from(member) + 1
        } else {
            0
        };
        let entity = self.entity.saturating_add(distance);
        while self.tag < TAGS.len() - 1 && entity >= self.starts[self.tag + 1] {
            self.tag += 1;
        }
        let tag = self.tag % TAGS.len();
        let is_sorted = distance > 0 || part + u64::from(allows_repeat) > self.part.into();
        let has_part = part == 0 || TAGS[tag] == Tag::Type && part <= u32::MAX.into();
        if !(1..self.starts[4]).contains(&entity) || !is_sorted || !has_part {
            bail!(
                Malformed,
                "an annotation's target does not exist, or is out of order"
            );
        }
        (self.entity, self.part) = (entity, part as u32);
        Ok(Key {
            entity: Ref::new(TAGS[tag], entity - self.starts[tag]),
            part: self.part,
        })
    }
}
