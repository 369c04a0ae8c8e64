//! Where in the source each instruction came from.

use super::{Flags, Function, Module, Node, Op, OpKind, Str, Value};
use crate::error::{Result, bail};
use alloc::vec::Vec;

/// A place in a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The file's name.
    pub file: Str,
    /// The line.
    pub line: u32,
    /// The column; 0 if unknown.
    pub column: u32,
}

impl Location {
    /// A place in the file whose name is `file`.
    pub fn new(file: Str, line: u32, column: u32) -> Self {
        Self { file, line, column }
    }
}

/// A position in [`Locations::places`] plus one, or [`NOWHERE`].
pub(crate) type PlaceId = u32;
pub(crate) const NOWHERE: PlaceId = 0;

/// The tables by handle end at the last that has a location, so a module without lines has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Locations {
    pub(crate) places: Vec<Location>,
    pub(crate) of_values: Vec<PlaceId>,
    pub(crate) of_functions: Vec<PlaceId>,
}

impl Locations {
    /// Stores a location, unless it is the last one stored.
    pub(crate) fn add(&mut self, location: Option<Location>) -> PlaceId {
        let Some(location) = location else {
            return NOWHERE;
        };
        if self.places.last() != Some(&location) {
            self.places.push(location);
        }
        self.places.len() as PlaceId
    }

    #[inline]
    pub(crate) fn get(&self, table: &[PlaceId], index: usize) -> Option<Location> {
        Some(self.places[table.get(index)?.checked_sub(1)? as usize])
    }

    pub(crate) fn clear(&mut self) {
        self.places.clear();
        self.of_values.clear();
        self.of_functions.clear();
    }
}

#[inline]
pub(crate) fn assign(table: &mut Vec<PlaceId>, index: usize, place: PlaceId) {
    if let Some(slot) = table.get_mut(index) {
        *slot = place;
    } else if place != NOWHERE {
        table.resize(index, NOWHERE);
        table.push(place);
    }
}

/// Constants are shared, and a parameter is where its function is.
#[inline]
pub(crate) fn can_have_location(node: &Node) -> bool {
    let is_constant =
        node.flags.has(Flags::GLOBAL) && !node.flags.has(Flags::ORDERED) && node.op != Op::DerefVar;
    !is_constant && node.op != Op::Param
}

impl Module {
    /// Where an instruction or a variable came from.
    pub fn location(&self, value: Value) -> Option<Location> {
        self.locations.get(&self.locations.of_values, value.index())
    }

    /// Where a function came from.
    pub fn function_location(&self, function: Function) -> Option<Location> {
        self.locations
            .get(&self.locations.of_functions, function.index())
    }

    /// Sets or clears where an instruction or a variable came from. A jump takes its block's merge
    /// along.
    ///
    /// # Errors
    ///
    /// If `value` is a constant or a parameter, which have no location.
    pub fn set_location(&mut self, value: Value, location: Option<Location>) -> Result<()> {
        if !can_have_location(self.value_mut(value)) {
            bail!(
                Invalid,
                "{} cannot have a location, as no constant or parameter can",
                self.spell(value)
            );
        }
        let place = self.locations.add(location);
        assign(&mut self.locations.of_values, value.index(), place);
        // SPIR-V allows no line between a merge and its jump.
        if self.op(value).kind() == OpKind::Jump
            && let Some(merge) = self
                .block_of(value)
                .and_then(|block| self.merge_value(block))
        {
            assign(&mut self.locations.of_values, merge.index(), place);
        }
        Ok(())
    }

    /// Sets or clears where a function came from.
    pub fn set_function_location(&mut self, function: Function, location: Option<Location>) {
        self.is_compact = false;
        self.note_change(function);
        let place = self.locations.add(location);
        assign(&mut self.locations.of_functions, function.index(), place);
    }
}
