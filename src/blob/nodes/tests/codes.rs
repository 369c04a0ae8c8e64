//! Lists what every wire code means, and compares that with the released list.

use crate::blob::bytes::Input;
use crate::blob::nodes::derive::Prediction;
use crate::blob::nodes::generated_tables::{COMMON_STRINGS, DATA_SHAPES};
use crate::blob::nodes::template::{self, TYPE_FIELD, Template};
use crate::blob::nodes::{band, literal};
use crate::ir::check::Place;
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::op::TABLE_CODES;
use crate::ir::shape::Slot;
use crate::ir::{Mode, Op, TexFlag, TexSrc};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

fn ops() -> impl Iterator<Item = String> {
    let ops = (0..TABLE_CODES as u16).map(Op::from_code);
    ops.filter(|op| op.exists() && op.first_version() == 1)
        .map(|op| {
            let (code, info, rule) = (op.code(), op.info(), Prediction::of(op));
            let (kind, shape, spirv) = (info.kind, info.shape, info.spirv);
            let may_have = [false, true].map(|has| crate::ir::check::admits_type(op, has));
            let ty = match may_have {
                [true, true] => "optional",
                [true, false] => "none",
                _ => "required",
            };
            format!(
                "op {code:03x} {op}: {kind:?} {shape}, type {ty}, rule {rule:?}, SPIR-V {spirv:04x}"
            )
        })
}

fn templates(table: &str, place: Place) -> impl Iterator<Item = String> {
    let templates = template::table(place).templates.iter().enumerate();
    templates.map(
        move |(
            number,
            Template {
                head, codes, open, ..
            },
        )| {
            let code = |field: usize| match open[field] {
                0 => format!("{:02x}", codes[field]),
                _ => "..".into(),
            };
            let operands: Vec<String> = (0..head.count.into()).map(code).collect();
            format!(
                "{table} template {number:02x}: {:?} {} [{}], flags {:#x}, type {:?} {}",
                head.place,
                head.op,
                operands.join(" "),
                head.flags.without(head.place.flags()).0,
                head.type_form,
                code(TYPE_FIELD),
            )
        },
    )
}

fn bands(slot: Slot) -> Vec<String> {
    let codes: Vec<u8> = (0..=u8::MAX).collect();
    let runs = codes.chunk_by(|&a, &b| band::form(slot, a) == band::form(slot, b));
    let line = |run: &[u8]| {
        let ((name, distance), last) = (band::form(slot, run[0]), run[run.len() - 1]);
        format!(
            "{slot:?} operand {:02x}-{last:02x}: {name} {distance}",
            run[0]
        )
    };
    runs.map(line).collect()
}

fn literals() -> impl Iterator<Item = String> {
    (literal::SMALL..=u8::MAX).filter_map(|code| {
        let mut input = Input::at(&[0x11, 0x22, 0x33, 0x44], 0);
        let value = literal::read(code, &mut input).ok()?;
        Some(format!(
            "literal {code:02x} {:02x?}: {value:#010x}",
            &input.bytes[..input.position]
        ))
    })
}

fn annotations() -> Vec<String> {
    let qualifiers = QUALIFIERS
        .iter()
        .map(|(_, name, kind)| format!("{name}, decoration {}", kind.number()));
    let fields = FIELDS
        .iter()
        .map(|(name, kind)| format!("{name}, decoration {}", kind.number()));
    let shapes = DATA_SHAPES
        .iter()
        .map(|(qualifiers, fields)| format!("qualifiers {qualifiers:#x}, fields {fields:#x}"));
    let strings = COMMON_STRINGS.iter().map(|string| format!("{string:?}"));
    let tables: [(&str, Vec<String>); 4] = [
        ("qualifier", qualifiers.collect()),
        ("field", fields.collect()),
        ("data shape", shapes.collect()),
        ("common string", strings.collect()),
    ];
    let numbered = |(table, rows): (&'static str, Vec<String>)| {
        (0..)
            .zip(rows)
            .map(move |(number, row)| format!("{table} {number}: {row}"))
    };
    tables.into_iter().flat_map(numbered).collect()
}

fn texture_bits() -> impl Iterator<Item = String> {
    let sources = TexSrc::ALL.iter().map(|role| (role.bit(), role.name()));
    let bits = sources.chain(TexFlag::ALL.iter().map(|flag| (flag.bit(), flag.name())));
    bits.map(|(bit, name)| format!("texture bit {}: {name}", bit.ilog2()))
}

fn modes() -> impl Iterator<Item = String> {
    let numbers = (0..10_000).chain(Mode::Temporary.0..Mode::Temporary.0 + 100);
    let lines = numbers.map(|number| format!("mode {number:#x}: {}", Mode(number)));
    lines.filter(|line| !line.contains(": mode_"))
}

fn listing() -> Vec<String> {
    let handles = [Slot::Value, Slot::Type, Slot::Block, Slot::Function];
    ops()
        .chain(templates("declaration", Place::Declaration))
        .chain(templates("code", Place::Code))
        .chain(handles.into_iter().flat_map(bands))
        .chain(literals())
        .chain(annotations())
        .chain(texture_bits())
        .collect()
}

#[test]
fn no_wire_code_has_moved() {
    let released = std::fs::read_to_string(format!("{}/codes.txt", super::GOLDEN)).unwrap();
    let (listing, modes): (_, Vec<String>) = (listing(), modes().collect());
    let mut lines = released.lines();
    for line in &listing {
        assert_eq!(
            Some(line.trim_end()),
            lines.next(),
            "see docs/compatibility.md"
        );
    }
    // A mode is stored as its number, so a new name for one needs no new version.
    assert_eq!(
        lines.find(|line| !modes.iter().any(|mode| mode == line)),
        None
    );
}
