//! From a record's tables to the arrays that a reflection points to.
//!
//! Invariant: each array gets its whole capacity before anything points into it, so its items never move.
//! Names are not copied: they point into the record, which ends each with a NUL.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::ptr;

use nirpack::Result;
use nirpack::reflect::{EntryPoint, Reflection};
use nirpack_words::internal::limits::TYPE_DEPTH;
use nirpack_words::internal::record::schema::{Column, Table, entry, item, needs};
use nirpack_words::internal::record::{Parts, Record, Row};
use once_cell::race::OnceBox;

use super::details::{
    nirpack_binding_details, nirpack_block_details, nirpack_reflection_details,
    nirpack_spec_constant_details, nirpack_variable_details,
};
use super::entry::{
    nirpack_binding, nirpack_block, nirpack_entry_point, nirpack_spec_constant, nirpack_variable,
};
use super::types::{nirpack_amount, nirpack_member, nirpack_type};
use super::{address, nirpack_reflection};

/// Holds what a reflection points to.
#[derive(Default)]
pub struct nirpack_storage {
    record: Vec<u8>,
    /// Only merging needs it.
    decoded: OnceBox<Reflection>,
    pub(super) details: nirpack_reflection_details,
    capabilities: Vec<u32>,
    extensions: Vec<*const c_char>,
    types: Vec<nirpack_type>,
    members: Vec<nirpack_member>,
    used: Vec<bool>,
    pub(super) bindings: Detailed<nirpack_binding, nirpack_binding_details>,
    pub(super) blocks: Detailed<nirpack_block, nirpack_block_details>,
    /// The inputs and outputs, and then their members.
    pub(super) variables: Detailed<nirpack_variable, nirpack_variable_details>,
    pub(super) constants: Detailed<nirpack_spec_constant, nirpack_spec_constant_details>,
    entry_points: Vec<nirpack_entry_point>,
    sources: Vec<Source>,
}

/// Items, and the details of each.
pub(super) struct Detailed<T, D> {
    items: Vec<T>,
    details: Vec<D>,
}

impl<T, D> Default for Detailed<T, D> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<T, D> Detailed<T, D> {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self {
            items: Vec::with_capacity(capacity),
            details: Vec::with_capacity(capacity),
        }
    }

    pub(super) fn push(&mut self, (item, details): (T, D)) {
        self.items.push(item);
        self.details.push(details);
    }

    /// `None` unless `item` is the address of one of the items.
    pub(super) fn details_of(&self, item: *const T) -> Option<&D> {
        let index = item.addr().wrapping_sub(self.items.as_ptr().addr()) / size_of::<T>();
        (self.details.get(index)).filter(|_| ptr::eq(&self.items[index], item))
    }
}

/// Items that rows take from the front, by a count in one of their columns.
pub(super) struct Supply<T> {
    next: *const T,
    left: usize,
}

impl<T> Supply<T> {
    fn of(items: &[T]) -> Self {
        let (next, left) = (items.as_ptr(), items.len());
        Self { next, left }
    }

    #[inline(never)]
    pub(super) fn take(&mut self, row: &mut Row<'_>, column: Column) -> (*const T, usize) {
        let count = row.index(column, self.left + 1).unwrap_or(0);
        self.take_count(count)
    }

    fn take_count(&mut self, count: usize) -> (*const T, usize) {
        let first = if count == 0 { ptr::null() } else { self.next };
        (self.next, self.left) = (self.next.wrapping_add(count), self.left - count);
        (first, count)
    }

    fn rest(mut self) -> (*const T, usize) {
        self.take_count(self.left)
    }
}

/// Turns what a row refers to into pointers.
pub(super) struct Links {
    record: *const u8,
    types: *const nirpack_type,
    pub(super) type_count: usize,
    used: Vec<bool>,
}

impl Links {
    #[inline(never)]
    pub(super) fn text(&self, row: &mut Row<'_>, column: Column) -> *const c_char {
        let in_record = |text: &str| self.record.with_addr(text.as_ptr().addr()).cast();
        row.text(column).map_or(c"".as_ptr(), in_record)
    }

    pub(super) fn type_at(&self, index: Option<usize>) -> *const nirpack_type {
        index.map_or(ptr::null(), |index| self.types.wrapping_add(index))
    }

    /// A type that the row may leave out.
    #[inline(never)]
    pub(super) fn any_type(&self, row: &mut Row<'_>, column: Column) -> *const nirpack_type {
        self.type_at(row.index(column, self.type_count))
    }

    #[inline(never)]
    pub(super) fn needed_type(&self, row: &mut Row<'_>, column: Column) -> *const nirpack_type {
        self.type_at(row.needed_index(column, self.type_count))
    }

    #[inline(never)]
    pub(super) fn used(&mut self, row: &mut Row<'_>, column: Column) -> (*const bool, usize) {
        let start = self.used.len();
        self.used.extend(row.used(column));
        let next = self.used.as_ptr().wrapping_add(start);
        let left = self.used.len() - start;
        Supply { next, left }.rest()
    }
}

/// Which entry point of which reflection. A program may copy a `nirpack_entry_point`, so its address
/// does not tell.
pub(super) struct Source {
    storage: *const nirpack_storage,
    index: usize,
}

impl Source {
    /// # Safety
    ///
    /// Its reflection is alive.
    pub(super) unsafe fn entry_point(&self) -> Result<&EntryPoint> {
        // SAFETY: the caller's promise.
        Ok(&unsafe { &*self.storage }.decoded()?.entry_points[self.index])
    }
}

/// The header of `record` was checked, or it was just made.
pub(super) fn describe(record: Vec<u8>) -> Result<nirpack_reflection> {
    let mut storage = Box::new(nirpack_storage::default());
    let mut described = storage.fill(&record)?;
    storage.record = record;
    // A program may walk types by recursion. Few cannot nest too deeply, and decoding checks the rest.
    if storage.types.len() > TYPE_DEPTH.max {
        storage.decoded()?;
    }
    let address = &raw const *storage;
    (storage.sources.iter_mut()).for_each(|source| source.storage = address);
    described.storage = Some(storage);
    Ok(described)
}

impl nirpack_storage {
    fn decoded(&self) -> Result<&Reflection> {
        (self.decoded).get_or_try_init(|| Reflection::from_record(&self.record).map(Box::new))
    }

    fn fill(&mut self, bytes: &[u8]) -> Result<nirpack_reflection> {
        let record = &mut Record::new(Parts::of_unchecked(bytes)?)?;
        let type_count = record.rows(Table::Types);
        self.types = Vec::with_capacity(type_count);
        let links = &mut Links {
            record: bytes.as_ptr(),
            types: self.types.as_ptr(),
            type_count,
            used: Vec::with_capacity(record.most_used()),
        };
        self.read_needs(record, links)?;
        self.members = record.list(Table::Members, |row| links.member(row))?;
        let mut members = Supply::of(&self.members);
        record.each(Table::Types, |row| {
            let ty = links.ty(row, &self.types, &mut members);
            self.types.push(ty);
        })?;
        self.bindings = detailed(record, Table::Bindings, |row| links.binding(row))?;
        self.blocks = detailed(record, Table::PushConstants, |row| links.block(row))?;
        self.read_variables(record, links)?;
        self.constants = detailed(record, Table::Constants, |row| links.spec_constant(row))?;
        self.used = core::mem::take(&mut links.used);
        self.read_entry_points(record, links)
    }

    fn read_needs(&mut self, record: &mut Record<'_>, links: &Links) -> Result<()> {
        let mut version = 0x1_0000;
        record.each(Table::Needs, |row| {
            let mut byte = |column| row.needed_index(column, 256).unwrap_or(0) as u32;
            version = byte(needs::MAJOR) << 16 | byte(needs::MINOR) << 8;
        })?;
        self.capabilities = record.list(Table::Capabilities, |row| row.count(item::VALUE))?;
        self.extensions = record.list(Table::Extensions, |row| links.text(row, item::VALUE))?;
        self.details = nirpack_reflection_details {
            spirv_version: version,
            capabilities: address(&self.capabilities),
            capability_count: self.capabilities.len(),
            extensions: address(&self.extensions),
            extension_count: self.extensions.len(),
            ..Default::default()
        };
        Ok(())
    }

    fn read_variables(&mut self, record: &mut Record<'_>, links: &Links) -> Result<()> {
        let (outer, left) = (
            record.rows(Table::Variables),
            record.rows(Table::VariableMembers),
        );
        self.variables = Detailed::with_capacity(outer + left);
        let next = self.variables.items.as_ptr().wrapping_add(outer);
        let mut members = Supply { next, left };
        for table in [Table::Variables, Table::VariableMembers] {
            record.each(table, |row| {
                self.variables.push(links.variable(row, &mut members))
            })?;
            // A member has no members, so they cannot lead in a circle.
            members.left = 0;
        }
        Ok(())
    }

    fn read_entry_points(
        &mut self,
        record: &mut Record<'_>,
        links: &Links,
    ) -> Result<nirpack_reflection> {
        let storage = ptr::null();
        let sources = (0..record.rows(Table::EntryPoints)).map(|index| Source { storage, index });
        self.sources = sources.collect();
        let mut sources = Supply::of(&self.sources);
        let (mut bindings, mut blocks) = (
            Supply::of(&self.bindings.items),
            Supply::of(&self.blocks.items),
        );
        let mut variables = Supply::of(&self.variables.items[..record.rows(Table::Variables)]);
        self.entry_points = record.list(Table::EntryPoints, |row| {
            let (bindings, binding_count) = bindings.take(row, entry::BINDINGS);
            let (push_constants, push_constant_count) = blocks.take(row, entry::PUSH_CONSTANTS);
            let (inputs, input_count) = variables.take(row, entry::INPUTS);
            let (outputs, output_count) = variables.take(row, entry::OUTPUTS);
            nirpack_entry_point {
                name: links.text(row, entry::NAME),
                stage: row.count(entry::VULKAN_STAGE),
                workgroup_size: [0, 2, 4]
                    .map(|axis| nirpack_amount::read(row, entry::WORKGROUP_SIZE.after(axis))),
                bindings,
                binding_count,
                push_constants,
                push_constant_count,
                inputs,
                input_count,
                outputs,
                output_count,
                source: sources.take_count(1).0.cast(),
            }
        })?;
        let details = &mut self.details;
        (
            details.unused_push_constants,
            details.unused_push_constant_count,
        ) = blocks.rest();
        let (unused_bindings, unused_binding_count) = bindings.rest();
        Ok(nirpack_reflection {
            entry_points: address(&self.entry_points),
            entry_point_count: self.entry_points.len(),
            unused_bindings,
            unused_binding_count,
            spec_constants: address(&self.constants.items),
            spec_constant_count: self.constants.items.len(),
            storage: None,
        })
    }
}

fn detailed<'a, T, D>(
    record: &mut Record<'a>,
    table: Table,
    mut read: impl FnMut(&mut Row<'a>) -> (T, D),
) -> Result<Detailed<T, D>> {
    let mut all = Detailed::with_capacity(record.rows(table));
    record.each(table, |row| all.push(read(row))).map(|()| all)
}
