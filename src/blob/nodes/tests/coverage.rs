//! Counts the wire forms that the golden blobs and generated modules reach. The forms to reach are
//! read from the format's own tables, so a new op, band or literal form fails here until both have it.

use crate::blob::bytes::Packet;
use crate::blob::envelope::HEADER_BYTES;
use crate::blob::nodes::derive::Prediction;
use crate::blob::nodes::observer::Observer;
use crate::blob::nodes::template::{Head, MAX_OPERANDS, TypeForm};
use crate::blob::nodes::{Writer, band, functions};
use crate::decode;
use crate::ir::check::Place;
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::grammar::bit_positions;
use crate::ir::op::TABLE_CODES;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Mode, Module, Op, TexFlag, TexSrc, TypeKind, Value};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

const HEADERS: [&str; 15] = [
    "long Absent",
    "long Derived",
    "long SameAsLast",
    "long Stated",
    "template Absent",
    "template Derived",
    "template SameAsLast",
    "template Stated",
    "long-tail instruction",
    "long-tail type",
    "relaxed",
    "more flags",
    "many operands",
    "recursive pointer",
    "spec constant",
];

const CONTENTS: [&str; 7] = [
    "several modes",
    "parameter mode",
    "flagged parameter",
    "stated parameters",
    "function control",
    "prototype",
    "initializer",
];

/// What [`Observer::form`] is told of, and how many forms each has.
const PARTS: [(&str, usize); 12] = [
    ("control stated", 2),
    ("data expected", 2),
    ("data shape", 3),
    ("data step", 4),
    ("line change", 4),
    ("name fresh", 2),
    ("name step", 4),
    ("name target", 4),
    ("note step", 4),
    ("parameters", 3),
    ("result stated", 2),
    ("string", 3),
];

#[derive(Default)]
struct Coverage {
    counts: BTreeMap<String, u64>,
    has_long_header: bool,
}

impl Coverage {
    fn count_if(&mut self, name: impl Into<String>, is_seen: bool) {
        *self.counts.entry(name.into()).or_default() += u64::from(is_seen);
    }

    fn count_bits(&mut self, name: &str, mask: u32) {
        bit_positions(mask).for_each(|bit| self.count_if(format!("{name} {bit}"), true));
    }

    /// Counts and gives the blob of `module`, and checks that it reads back.
    fn add(&mut self, module: &Module) -> Vec<u8> {
        let module = &*module.canonical().unwrap();
        let blob = Writer::new(module, self).write_blob().unwrap();
        assert_eq!(&decode(&blob).unwrap(), module);

        let params = || {
            module
                .functions()
                .flat_map(|function| module.params(function))
        };
        let seen = [
            module.types().any(|ty| matches!(module.type_kind(ty), TypeKind::Pointer { modes, .. } if modes.single().is_none())),
            params().any(|param| module.mode(param) == Some(Mode::ConstIn)),
            params().any(|param| module.values[param.index()].flags != Flags::NONE),
            module.functions().any(|function| module.params(function).len() > functions::MAX_IMPLIED_PARAMS),
            module.functions.iter().any(|function| function.control != 0),
            module.functions.iter().any(|function| function.block_run().len == 0),
            module.variables().any(|variable| module.initializer(variable).is_some()),
        ];
        CONTENTS
            .into_iter()
            .zip(seen)
            .for_each(|(name, is_seen)| self.count_if(name, is_seen));
        for (_, data) in &module.annotations.data.sorted {
            self.count_bits("qualifier", data.qualifiers);
            self.count_bits("field", data.stated);
        }
        let values = (0..module.values.len() as u32).map(Value);
        for tex in values.filter_map(|value| module.tex(value)) {
            self.count_bits("texture bit", tex.mask);
        }
        self.count_if("function lines", !module.locations.of_functions.is_empty());
        blob
    }

    #[track_caller]
    fn assert_reaches(mut self, wanted: BTreeSet<String>) {
        wanted
            .into_iter()
            .for_each(|name| self.count_if(name, false));
        std::println!("{:#?}", self.counts);
        self.counts.retain(|_, count| *count == 0);
        assert_eq!(self.counts.keys().collect::<Vec<_>>(), [""; 0]);
    }
}

impl Observer for Coverage {
    fn section(&mut self, name: &'static str, bytes: usize) {
        // Even with no lines, each of their two tables has an end mark.
        self.count_if(format!("section {name}"), bytes > 2);
    }

    fn long_header(&mut self, _: Head) {
        self.has_long_header = true;
    }

    fn record(&mut self, head: Head, _: usize) {
        let (is_long, is_type) = (
            core::mem::take(&mut self.has_long_header),
            head.place == Place::Type,
        );
        let header = if is_long { "long" } else { "template" };
        let more_flags = head.flags.without(Flags::RELAXED | Flags::OF_PLACE);
        self.count_if(format!("{header} {:?}", head.type_form), true);
        self.count_if(format!("op {}", head.op), true);
        self.count_if(format!("{header} {:?}", head.place), true);
        self.count_bits("flag", more_flags.0.into());
        if head.type_form == TypeForm::Derived {
            self.count_if(format!("rule {:?}", Prediction::of(head.op)), true);
        }
        for (name, is_seen) in [
            ("long-tail instruction", head.op.is_long_tail() && !is_type),
            ("long-tail type", head.op.is_long_tail() && is_type),
            ("relaxed", is_long && head.flags.has(Flags::RELAXED)),
            ("more flags", is_long && more_flags != Flags::NONE),
            ("many operands", usize::from(head.count) > MAX_OPERANDS),
            (
                "recursive pointer",
                is_type && head.flags.has(Flags::FORWARD),
            ),
            (
                "spec constant",
                head.place == Place::Declaration && head.flags.has(Flags::SPEC),
            ),
        ] {
            if is_seen {
                self.count_if(name, true);
            }
        }
    }

    fn operand(&mut self, slot: Slot, packet: Packet) {
        self.count_if(operand_form(slot, packet.first()), true);
        if let (Slot::Any, Some(other @ 1..6)) =
            (slot, packet.first().checked_sub(band::OTHER_SLOT))
        {
            self.count_if(format!("other slot {other}"), true);
        }
    }

    fn form(&mut self, part: &'static str, form: u32) {
        self.count_if(format!("{part} {form}"), true);
    }
}

/// A slot for any operand codes values as a slot for values does.
fn operand_form(slot: Slot, code: u8) -> String {
    let (form, distance) = band::form(slot, code);
    let slot = if slot == Slot::Any { Slot::Value } else { slot };
    format!("{slot:?} {form} {distance}").trim_end().to_string()
}

fn ops() -> impl Iterator<Item = Op> {
    // A parameter has no record.
    (0..TABLE_CODES as u16)
        .map(Op::from_code)
        .filter(|&op| op.exists() && op.first_version() == 1 && op != Op::Param)
}

fn record_forms() -> BTreeSet<String> {
    let forms = Slot::ALL
        .into_iter()
        .flat_map(|slot| (0..=u8::MAX).map(move |code| operand_form(slot, code)));
    forms
        .chain(ops().map(|op| format!("op {op}")))
        .chain(HEADERS.into_iter().chain(CONTENTS).map(String::from))
        .collect()
}

fn all_forms() -> BTreeSet<String> {
    use Place::{Code, Declaration, Directive, GlobalInst, Note, Type};
    let mut forms = record_forms();
    let counted = [("qualifier", QUALIFIERS.len()), ("field", FIELDS.len())];
    for (part, count) in PARTS.into_iter().chain(counted) {
        forms.extend((0..count).map(|form| format!("{part} {form}")));
    }
    let rules = ops()
        .map(Prediction::of)
        .filter(|&rule| rule != Prediction::Unknown);
    forms.extend(rules.map(|rule| format!("rule {rule:?}")));
    forms.extend(
        [Directive, Note, Type, Declaration, GlobalInst, Code]
            .map(|place| format!("long {place:?}")),
    );
    forms.extend((1..Flags::GLOBAL.0.ilog2()).map(|bit| format!("flag {bit}")));
    forms.extend((1..=Slot::Literal as u8).map(|slot| format!("other slot {slot}")));
    forms.extend(
        bit_positions(TexSrc::MASK | TexFlag::MASK).map(|bit| format!("texture bit {bit}")),
    );
    forms
}

#[test]
fn the_golden_blobs_have_every_op_and_wire_form() {
    let mut coverage = Coverage::default();
    for entry in std::fs::read_dir(super::GOLDEN).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("nirp".as_ref()) {
            let blob = std::fs::read(&path).unwrap();
            // It is written again in the order that it has.
            let mut module = decode(&blob).unwrap();
            module.is_compact = true;
            // Only the header differs: version 2 has the same body for what version 1 can hold.
            let body = coverage.add(&module).split_off(HEADER_BYTES);
            assert!(body == blob[HEADER_BYTES..], "{path:?}");
        }
    }
    coverage.assert_reaches(all_forms());
}

#[cfg(feature = "proptest")]
#[test]
fn generated_modules_reach_every_op_and_form_of_record() {
    use crate::generate::plan::{Extent, Plan};
    use proptest::strategy::{Strategy, ValueTree};

    let (strategy, mut runner) = (
        Plan::strategy(),
        proptest::test_runner::TestRunner::deterministic(),
    );
    let (mut coverage, mut paddings) = (Coverage::default(), BTreeSet::new());
    for drawn in 0..3_000 {
        // Large modules are rare, so the later draws count only for a kind not seen yet.
        let plan = strategy.new_tree(&mut runner).unwrap().current();
        if paddings.insert(plan.padding()) || drawn < 700 && plan.padding().is_none() {
            coverage.add(&plan.module(Extent::Everything));
        }
    }
    let mut wanted = record_forms();
    // It takes over 8,000 functions.
    wanted.remove("Function wide");
    let of_version_3 = [
        "known call 0",
        "known call 1",
        "column texts 0",
        "column texts 1",
    ];
    wanted.extend(of_version_3.map(String::from));
    wanted.extend([Op::DeclareOp, Op::Unstructured].map(|op| format!("op {op}")));
    coverage.assert_reaches(wanted);
}
