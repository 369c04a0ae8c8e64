//! What `cargo xtask tables` learns from. It is no part of the public API.
#![allow(missing_docs)]

use super::bytes::Packet;
use super::stats::Observer;
use super::template::{Head, TYPE_FIELD, TypeForm};
use super::{Writer, band};
use crate::ir::check::Place;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Module, Op};
use alloc::string::String;
use alloc::vec::Vec;

pub const TEMPLATES: usize = super::template::TEMPLATES;
pub const DATA_SHAPES: usize = super::generated_tables::DATA_SHAPES.len();
pub const COMMON_STRINGS: usize = super::strings::COMMON_COUNT;
pub const MAX_COMMON_BYTES: usize = super::strings::MAX_COMMON_BYTES;

/// A record that a template could fit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Record {
    pub op: u16,
    pub name: String,
    pub place: String,
    pub flags: u16,
    pub type_form: String,
    /// The bytes of its long header.
    pub header_bytes: usize,
    /// Each operand's code, then the type's, where a template may hold it.
    pub codes: Vec<Option<u8>>,
    /// The field that a template has to hold.
    pub required: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Sample {
    pub records: Vec<Record>,
    /// The qualifiers and the stated fields of each entry of typed data.
    pub data_shapes: Vec<(u32, u32)>,
    pub strings: Vec<Vec<u8>>,
}

pub fn sample(module: &Module) -> crate::Result<Sample> {
    let (module, mut sample) = (module.canonical()?, Sample::default());
    Writer::new(&module, &mut sample).write_blob()?;
    sample.data_shapes.extend(
        module
            .annotations
            .data
            .sorted
            .iter()
            .map(|(_, data)| (data.qualifiers, data.stated)),
    );
    sample.strings.extend(
        module
            .strings
            .iter()
            .map(|span| module.text[span.range()].to_vec()),
    );
    Ok(sample)
}

/// A number that counts from the start of the module means something else in the next one.
fn general_code(slot: Slot, field: Packet) -> Option<u8> {
    let is_general = !matches!(band::form(slot, field.first()).0, "global" | "numbered");
    (field.len() == 1 && is_general).then_some(field.first())
}

impl Observer for Sample {
    fn fields(&mut self, head: Head, fields: &[Packet; 8]) {
        let (shape, count) = (&head.op.info().shape, usize::from(head.count));
        let mut codes: Vec<_> = (0..count)
            .map(|index| general_code(shape.slot(index), fields[index]))
            .collect();
        codes.push(
            general_code(Slot::Type, fields[TYPE_FIELD])
                .filter(|_| head.type_form == TypeForm::Stated),
        );
        let has_large_mask =
            head.op.has_tex_sources() && fields[1].first() >= super::literal::SMALL;
        if head.flags.has(Flags::FORWARD)
            || has_large_mask
            || head.op == Op::DerefVar && count > 0
            || head.place == Place::Type && head.op.is_long_tail()
        {
            return;
        }
        let flags = head.flags.without(Flags::OF_PLACE);
        let extras = [
            head.op.is_long_tail(),
            head.op.is_long_tail(),
            flags.0 > 1,
            shape.is_variadic(),
        ];
        self.records.push(Record {
            op: head.op.code(),
            name: alloc::format!("{}", head.op),
            place: alloc::format!("{:?}", head.place),
            flags: flags.0,
            type_form: alloc::format!("{:?}", head.type_form),
            header_bytes: 2 + extras.into_iter().filter(|&is_there| is_there).count(),
            codes,
            required: head.op.has_tex_sources().then_some(1),
        });
    }
}
