//! Counts what generated modules reach. The forms to reach are read from the format's own tables,
//! so a new op, band or literal form fails here until the generator makes it.

use super::bytes::Packet;
use super::stats::Observer;
use super::template::{Head, MAX_OPERANDS};
use super::{Writer, band, decode};
use crate::generate::plan::{Plan, Reach};
use crate::ir::check::Place;
use crate::ir::op::TABLE_CODES;
use crate::ir::shape::Slot;
use crate::ir::{Builder, Flags, Mode, Module, Op, TypeKind};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// The one form that no generated module has, since it takes over 8,000 functions.
const WIDE_FUNCTION: &str = "Function wide";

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

#[derive(Default)]
struct Coverage {
    counts: BTreeMap<String, u64>,
    has_long_header: bool,
}

impl Coverage {
    fn count_if(&mut self, name: impl Into<String>, is_seen: bool) {
        *self.counts.entry(name.into()).or_default() += u64::from(is_seen);
    }

    /// Counts the blob of `module`, and checks that it reads back.
    fn add(&mut self, module: &Module) {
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
            module.functions().any(|function| module.params(function).len() > super::functions::MAX_IMPLIED_PARAMS),
            module.functions.iter().any(|function| function.control != 0),
            module.functions.iter().any(|function| function.block_run().len == 0),
            module.variables().any(|variable| module.initializer(variable).is_some()),
        ];
        CONTENTS
            .into_iter()
            .zip(seen)
            .for_each(|(name, is_seen)| self.count_if(name, is_seen));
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
    }
}

/// A slot for any operand codes values as a slot for values does.
fn operand_form(slot: Slot, code: u8) -> String {
    let (form, distance) = band::form(slot, code);
    let slot = if slot == Slot::Any { Slot::Value } else { slot };
    format!("{slot:?} {form} {distance}").trim_end().to_string()
}

fn wanted() -> BTreeSet<String> {
    let forms = Slot::ALL
        .into_iter()
        .flat_map(|slot| (0..=u8::MAX).map(move |code| operand_form(slot, code)));
    // A parameter has no record.
    let ops = (0..TABLE_CODES as u16)
        .map(Op::from_code)
        .filter(|&op| op.exists() && op != Op::Param);
    forms
        .filter(|form| form != WIDE_FUNCTION)
        .chain(ops.map(|op| format!("op {op}")))
        .chain(HEADERS.into_iter().chain(CONTENTS).map(String::from))
        .collect()
}

#[test]
fn generated_modules_reach_every_op_and_wire_form() {
    let (strategy, mut runner) = (Plan::strategy(), TestRunner::deterministic());
    let (mut coverage, mut paddings) = (Coverage::default(), BTreeSet::new());
    for drawn in 0..3_000 {
        // Large modules are rare, so the later draws count only for a kind not seen yet.
        let plan = strategy.new_tree(&mut runner).unwrap().current();
        if paddings.insert(plan.padding()) || drawn < 700 && plan.padding().is_none() {
            coverage.add(&plan.module(Reach::Everything));
        }
    }
    wanted()
        .into_iter()
        .for_each(|name| coverage.count_if(name, false));
    std::println!("{:#?}", coverage.counts);
    coverage.counts.retain(|_, count| *count == 0);
    assert_eq!(coverage.counts.keys().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_function_past_the_far_band_takes_the_wide_form() -> crate::Result<()> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let void = b.void_type();
    let callees = (0..=223 + 32 * 256).map(|_| b.prototype("", void, &[]));
    let callees = callees.collect::<crate::Result<Vec<_>>>()?;
    b.function("", void, &[], |b, _| {
        callees[callees.len() - 2..]
            .iter()
            .try_for_each(|&callee| b.call(callee, &[]).map(drop))
    })?;
    let mut coverage = Coverage::default();
    coverage.add(&module);
    assert_eq!(
        [
            coverage.counts["Function numbered far"],
            coverage.counts[WIDE_FUNCTION]
        ],
        [1, 1]
    );
    Ok(())
}
