//! The targets of annotations. Each table is sorted, so a target is a step from the one before.
//!
//! An entity is a value, a type, a block or a function. The offsets of a struct's members, for example, take
//! one `MEMBER` step to the first, and then a `NEXT_MEMBER`, which has no bytes of its own, for each other.

use super::counts::Counts;
use crate::blob::bytes::{Input, Output, malformed};
use crate::error::{Error, Result};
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

/// How many entities there are of each of [`TAGS`].
fn sizes(counts: &Counts) -> [u32; 4] {
    [
        counts.values(),
        counts.types,
        counts.blocks,
        counts.functions,
    ]
    .map(|count| count as u32)
}

/// Numbers values, types, blocks and functions from 1, in that order, and tracks the last target written.
pub(super) struct Targets {
    /// The first number for each of [`TAGS`].
    starts: [u32; 4],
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
        let [values, types, blocks, _] = sizes(counts);
        Self {
            starts: [
                1,
                1 + values,
                1 + values + types,
                1 + values + types + blocks,
            ],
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

    #[inline(always)]
    pub(super) fn write_rest(&self, step: &Step, output: &mut Output) {
        if step.kind >= ENTITY {
            output.varint(step.distance);
        }
        if step.kind == MEMBER {
            output.varint(self.part - 1);
        }
    }
}

/// The last target read.
pub(super) struct LastTarget {
    key: Key,
    /// How many entities with its tag follow it.
    room: u32,
}

impl LastTarget {
    /// Stands one before the first value, and after all members, so that any step but one onwards fails.
    pub(super) fn new(counts: &Counts) -> Self {
        Self {
            key: Key {
                entity: Ref(u32::MAX),
                part: u32::MAX,
            },
            room: counts.values() as u32,
        }
    }

    /// Takes a step of this kind. With `allows_repeat` it may stay on the same target.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        kind: u32,
        input: &mut Input<'_>,
        counts: &Counts,
        allows_repeat: bool,
    ) -> Result<Key> {
        let (distance, member) = match kind {
            NEXT_MEMBER => (0, Some(self.key.part)),
            NEXT_ENTITY => (1, None),
            ENTITY => (input.varint()?, None),
            _ => (input.varint()?, Some(input.varint()?)),
        };
        let entity;
        (entity, self.room) = match self.room.checked_sub(distance) {
            Some(room) => (Ref(self.key.entity.0.wrapping_add(distance)), room),
            None => {
                of_later_tag(self.key.entity, distance - self.room, counts).ok_or_else(misplaced)?
            }
        };
        let part = match member {
            Some(member) if member == u32::MAX || !entity.is(Tag::Type) => return Err(misplaced()),
            Some(member) => member + 1,
            None => 0,
        };
        if distance == 0 && (part < self.key.part || part == self.key.part && !allows_repeat) {
            return Err(misplaced());
        }
        self.key = Key { entity, part };
        Ok(self.key)
    }
}

/// The entity that lies `distance` past the last one with the tag of `from`, and how many follow it.
#[inline(never)]
fn of_later_tag(from: Ref, mut distance: u32, counts: &Counts) -> Option<(Ref, u32)> {
    let passed = if from.is(Tag::None) {
        1
    } else {
        from.tag_index() + 1
    };
    for (tag, size) in TAGS.into_iter().zip(sizes(counts)).skip(passed) {
        if distance <= size {
            return Some((Ref::new(tag, distance - 1), size - distance));
        }
        distance -= size;
    }
    None
}

fn misplaced() -> Error {
    malformed("an annotation's target does not exist, or is out of order")
}
