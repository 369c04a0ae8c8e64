//! Copies directives, annotations and locations, in canonical order.

use super::{Compactor, Scope};
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::location::{self, Location};
use crate::ir::sparse::{Key, Sparse};
use crate::ir::{Flags, Module, Node, Op, Ref, Str, Tag, Value, directive};
use crate::sort::{self, Rank};
use alloc::vec::Vec;

pub(super) const ON_WHOLE: u8 = 1;
pub(super) const ON_MEMBER: u8 = 2;

/// Sorts the decorations of one target by kind, then its metadata by name.
pub(crate) fn note_order<'a>(
    module: &'a Module,
    note: &Node,
) -> (Op, Option<u32>, Option<&'a [u8]>) {
    let operands = module.operands_of(note);
    let name = operands
        .handle(0)
        .filter(|name: &Str| name.index() < module.strings.len());
    (
        note.op,
        operands.literal(0),
        name.map(|name| module.bytes(name)),
    )
}

fn names_declaration(word: &Ref) -> bool {
    word.is(Tag::Value) || word.is(Tag::Type)
}

/// Each target of a decoration that names a value or a type, with what it names, if that
/// has to come first.
pub(super) fn decoration_arguments(module: &Module) -> Vec<(Ref, Ref)> {
    let notes = module.annotations.notes.iter();
    let mut notes: Vec<_> = notes
        .filter(|(_, note)| !note.flags.has(Flags::FORWARD))
        .filter(|(_, note)| module.words(note).iter().any(names_declaration))
        .collect();
    sort::by_key(&mut notes, |(key, note)| (*key, note_order(module, note)));
    let arguments = |(key, note): &(Key, Node)| {
        let (target, words) = (key.entity, module.words(note).iter().copied());
        words
            .filter(names_declaration)
            .map(move |word| (target, word))
    };
    notes.into_iter().flat_map(arguments).collect()
}

impl<'a> Compactor<'a> {
    pub(super) fn mark_annotated(&mut self) {
        // A `for` loop would ask at each step which of the chained tables it is in.
        self.old.annotations.keys().for_each(|key| {
            if let Some(slot) = self.mapping.slot(key.entity) {
                self.marks[slot] |= if key.part == 0 { ON_WHOLE } else { ON_MEMBER };
            }
        });
    }

    /// Debug information comes last. Entry points, sources, processing steps and loose strings
    /// keep their order. The rest are sets.
    pub(super) fn sorted_directives(&self) -> Vec<&'a Node> {
        let old = self.old;
        let mut directives: Vec<&Node> = old.directives.iter().collect();
        directives.retain(|node| !directive::states_default(old, node));
        // The kind alone settles most of the order, and is cheap to compare.
        let kind = |node: &&Node| {
            let op = if node.op == Op::SourceContinued {
                Op::Source
            } else {
                node.op
            };
            u32::from(directive::is_debug(node)) << u16::BITS | u32::from(op.code())
        };
        sort::by_number(&mut directives, kind);
        for of_kind in directives.chunk_by_mut(|one, other| kind(one) == kind(other)) {
            match of_kind[0].op {
                _ if of_kind.len() == 1 => {}
                Op::Source
                | Op::SourceContinued
                | Op::EntryPoint
                | Op::Processed
                | Op::MemoryModel
                | Op::LooseString => {}
                _ => sort::by_key(of_kind, |node| match (node.op, old.words(node)) {
                    (Op::ExecutionMode, &[function, ..]) => (
                        (node.op, old.operands_of(node).literal(1), None),
                        self.mapping.get(function),
                    ),
                    _ => (note_order(old, node), Ref::NONE),
                }),
            }
        }
        directives.dedup_by(|a, b| {
            matches!(
                a.op,
                Op::Capability | Op::Extension | Op::SourceExtension | Op::Unstructured
            ) && note_order(old, a) == note_order(old, b)
        });
        directives
    }

    pub(super) fn copy_directives(&mut self, directives: &[&Node]) -> Result<()> {
        let scope = Scope::module_level(self.new.global_count());
        for node in directives {
            let copy = self.copy(node, Place::Directive, &scope)?;
            self.new.directives.push(copy);
        }
        Ok(())
    }

    /// The entries of a table whose targets live, under their new keys, sorted.
    fn live<T: Copy>(&self, table: &Sparse<T>) -> Vec<(Key, T)> {
        let entries = table.entries();
        let mut ranks = sort::room_for_ranks(entries.len());
        for (index, &(key, _)) in entries.iter().enumerate() {
            if let Some(slot) = self.mapping.slot(key.entity)
                && self.marks[slot] != 0
                && self.mapping.slots[slot] != Ref::NONE
            {
                let entity = self.mapping.slots[slot];
                ranks.push((Key { entity, ..key }.order(), index));
            }
        }
        sort::ranked(&mut ranks);
        let renumbered = |&(order, index): &Rank| (Key::at(order), entries[index].1);
        ranks.iter().map(renumbered).collect()
    }

    fn live_notes(&self) -> Vec<(Key, Node)> {
        let mut notes = self.live(&self.old.annotations.notes);
        for of_target in notes.chunk_by_mut(|one, other| one.0 == other.0) {
            if of_target.len() > 1 {
                sort::by_key(of_target, |(_, note)| note_order(self.old, note));
            }
        }
        notes
    }

    pub(super) fn declare_for_notes(&mut self) -> Result<()> {
        let mut notes = self.old.annotations.notes.iter();
        if !notes.any(|(_, note)| self.old.words(note).iter().any(names_declaration)) {
            return Ok(());
        }
        self.live_notes()
            .iter()
            .try_for_each(|(_, note)| self.declare_for(note))
    }

    pub(super) fn copy_decorations(&mut self) -> Result<()> {
        let scope = Scope::module_level(self.new.global_count());
        self.new.annotations.data.sorted = self.live(&self.old.annotations.data);
        let mut notes = self.live_notes();
        for (_, note) in &mut notes {
            *note = self.copy(note, Place::Note, &scope)?;
        }
        self.new.annotations.notes.sorted = notes;
        Ok(())
    }

    pub(super) fn copy_names(&mut self) -> Result<()> {
        let mut names = self.live(&self.old.annotations.names);
        for (_, name) in &mut names {
            *name = self.copy_string(*name)?;
        }
        self.new.annotations.names.sorted = names;
        Ok(())
    }

    pub(super) fn copy_locations(&mut self) -> Result<()> {
        let old = self.old;
        if old.locations.places.is_empty() {
            return Ok(());
        }
        // The old places go to the new handles first, since the new places come in that order.
        let mut places = Vec::with_capacity(self.new.values.len());
        for (value, &place) in (0..).map(Value).zip(&old.locations.of_values) {
            // A blob that no encoder wrote may locate a constant or a parameter.
            if let Some(new) = self.mapping.value(value)
                && location::can_have_location(&old.values[value.index()])
            {
                location::assign(&mut places, new.index(), place);
            }
        }
        for index in 0..places.len() {
            places[index] = self.copy_location(old.locations.get(&places, index))?;
        }
        self.new.locations.of_values = places;
        for (index, function) in old.functions().enumerate() {
            let place = self.copy_location(old.function_location(function))?;
            location::assign(&mut self.new.locations.of_functions, index, place);
        }
        Ok(())
    }

    fn copy_location(&mut self, old: Option<Location>) -> Result<location::PlaceId> {
        let Some(old) = old else {
            return Ok(location::NOWHERE);
        };
        let file = self.copy_string(old.file)?;
        Ok(self.new.locations.add(Some(Location { file, ..old })))
    }
}
