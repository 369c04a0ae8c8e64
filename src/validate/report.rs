//! Puts faults into words. A valid module pays for none of this.

use super::finding::Finding;
use crate::Module;
use crate::ir::{Function, Op, Ref, Str, Value};
use crate::rules::{Fault, Subject, clip};
use crate::text::{Printer, Written};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{OnceCell, RefCell};
use hashbrown::HashMap;

pub(super) struct Report<'a> {
    module: &'a Module,
    written: Option<&'a Written<'a>>,
    printer: OnceCell<Printer<'a>>,
    spellings: RefCell<HashMap<Ref, String>>,
    /// Many faults may lie on one long instruction, which is spelled once.
    instructions: HashMap<Value, String>,
    entry_names: OnceCell<HashMap<Function, Str>>,
}

impl<'a> Report<'a> {
    pub(super) fn new(module: &'a Module, written: Option<&'a Written<'a>>) -> Self {
        Self {
            module,
            written,
            printer: OnceCell::new(),
            spellings: RefCell::default(),
            instructions: HashMap::new(),
            entry_names: OnceCell::new(),
        }
    }

    fn printer(&self) -> &Printer<'a> {
        self.printer.get_or_init(|| {
            let mut printer = Printer::new(self.module);
            for &(entity, label) in self.written.iter().flat_map(|written| &written.labels) {
                printer.labels.give(entity, label);
            }
            printer
        })
    }

    pub(super) fn spell(&self, entity: Ref) -> String {
        let mut texts = self.spellings.borrow_mut();
        texts
            .entry(entity)
            .or_insert_with(|| clip(self.printer().name(entity).as_bytes()))
            .clone()
    }

    pub(super) fn describe(mut self, mut faults: Vec<Fault>) -> Vec<Finding> {
        crate::sort::by_key(&mut faults, |fault| self.rank(fault.subject));
        faults
            .into_iter()
            .map(|fault| self.describe_one(fault))
            .collect()
    }

    /// A function's own findings come just before those of its code.
    fn rank(&self, subject: Subject) -> (u8, u32, bool) {
        match subject {
            Subject::Module => (0, 0, false),
            Subject::Type(ty) => (1, ty.0, false),
            Subject::Function(function) => (
                2,
                self.module.functions[function.index()].params.start,
                false,
            ),
            Subject::Value(value) => (2, value.0, true),
        }
    }

    fn describe_one(&mut self, fault: Fault) -> Finding {
        let module = self.module;
        let mut finding = Finding::new(fault.rule, fault.message);
        let mut location = None;
        match fault.subject {
            Subject::Module => {}
            Subject::Type(ty) => {
                finding.message = format!("type {}: {}", self.spell(ty.into()), finding.message)
            }
            Subject::Function(function) => {
                finding.function = Some(function);
                location = module.function_location(function);
            }
            Subject::Value(value) => {
                finding.value = Some(value);
                finding.instruction = Some(self.instruction(value));
                let later = module
                    .functions
                    .partition_point(|function| function.params.start <= value.0);
                finding.function = later.checked_sub(1).map(|index| Function(index as u32));
                location = module.location(value);
            }
        }
        let entity = match fault.subject {
            Subject::Module => Ref::NONE,
            Subject::Type(ty) => ty.into(),
            Subject::Function(function) => function.into(),
            Subject::Value(value) => value.into(),
        };
        finding.text_line = self.written.and_then(|written| written.line(entity));
        finding.function_name = finding.function.and_then(|function| self.name(function));
        finding.source = location.map(|place| (clip(module.bytes(place.file)), place.line));
        finding
    }

    fn instruction(&mut self, value: Value) -> String {
        if let Some(text) = self.instructions.get(&value) {
            return text.clone();
        }
        let text = clip(self.printer().inst(value).trim().as_bytes());
        self.instructions.insert(value, text.clone());
        text
    }

    fn name(&self, function: Function) -> Option<String> {
        let module = self.module;
        let entry_names = self.entry_names.get_or_init(|| {
            let entries = module.directives(Op::EntryPoint);
            entries
                .filter_map(|entry| Some((entry.handle(1)?, entry.handle(2)?)))
                .collect()
        });
        let names = module
            .names(function)
            .take(1)
            .chain(entry_names.get(&function).copied());
        names
            .map(|name| module.bytes(name))
            .find(|name| !name.is_empty())
            .map(clip)
    }
}
