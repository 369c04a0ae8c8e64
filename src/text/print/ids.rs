//! Writes SPIR-V's ids in comments, so that the text still parses.

use super::{Printer, join};
use crate::ir::{Ref, Tag};
use alloc::string::String;

/// The text of SPIR-V, with each id in a comment. It shows what a driver's message is about.
///
/// # Errors
///
/// As [`import`](crate::spirv::import()).
pub fn print_with_ids(spirv: &[u8]) -> crate::Result<String> {
    let (module, mut ids) = crate::spirv::import::import_with_ids(spirv)?;
    crate::sort::by_key(&mut ids, |&pair| pair);
    let printer = Printer {
        ids,
        ..Printer::new(&module)
    };
    Ok(printer.module(None))
}

impl Printer<'_> {
    /// Twin types and constants were merged, so one entity may have several ids.
    pub(super) fn id_comment(&self, out: &mut String, entity: Ref) {
        let rest = &self.ids[self.ids.partition_point(|&(other, _)| other < entity)..];
        let own = &rest[..rest.partition_point(|&(other, _)| other == entity)];
        if !own.is_empty() {
            out.push_str(" /* ");
            join(out, own, ", ", |out, (_, id)| put!(out, "id {id}"));
            out.push_str(" */");
        }
    }

    /// Lists the ids of what has no list of attributes for a comment to follow.
    pub(super) fn other_ids(&self, out: &mut String) {
        for &(entity, id) in &self.ids {
            if entity.is(Tag::Str) || self.labels.is_in_place(entity) {
                put!(out, "// id {id} is {}\n", self.name(entity));
            }
        }
    }
}
