//! The tables that the rules share, and the faults that they file.
//!
//! Invariant: a rule files a bounded number of findings for each thing that it visits, and what
//! many sites may ask is worked out once. So time and output stay in proportion to the module.

use super::Env;
use super::custom::Customs;
use super::needs::Declared;
use super::report::Fault;
use super::rule::Rule;
use super::site::{Site, Subject};
use super::types::{Ty, TypeTable};
use crate::Module;
use crate::ir::{Block, Capability, Ref, Type, Value};
use crate::limits::FINDINGS;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::fmt;

pub(super) struct Checker<'a> {
    pub(super) module: &'a Module,
    pub(super) env: Env,
    pub(super) types: TypeTable,
    pub(super) declared: Declared<'a>,
    pub(super) customs: Customs<'a>,
    speller: &'a dyn Fn(Ref) -> String,
    faults: RefCell<Vec<Fault>>,
    /// The faults past the limit.
    unlisted: Cell<u64>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(module: &'a Module, env: Env, speller: &'a dyn Fn(Ref) -> String) -> Self {
        Self {
            module,
            env,
            types: TypeTable::new(module),
            declared: Declared::new(module),
            customs: Customs::new(module),
            speller,
            faults: RefCell::default(),
            unlisted: Cell::new(0),
        }
    }

    /// The faults up to the limit, and the number of the others.
    pub(super) fn finish(self) -> (Vec<Fault>, u64) {
        (self.faults.into_inner(), self.unlisted.get())
    }

    /// The site at which faults of a block are filed.
    pub(super) fn at_jump(&self, block: Block) -> Site<'_> {
        self.at(Subject::Value(Value(
            self.module.blocks[block.index()].last,
        )))
    }

    pub(super) fn at(&self, subject: Subject) -> Site<'_> {
        Site {
            checker: self,
            subject,
        }
    }

    /// A type, a value or a block, as the text form spells it.
    pub(super) fn spell(&self, entity: impl Into<Ref>) -> String {
        (self.speller)(entity.into())
    }

    pub(super) fn record(&self, subject: Subject, rule: Rule, message: fmt::Arguments<'_>) {
        if self.faults.borrow().len() == FINDINGS {
            return self.unlisted.set(self.unlisted.get() + 1);
        }
        let message = alloc::fmt::format(message);
        self.faults.borrow_mut().push(Fault {
            subject,
            rule,
            message,
        });
    }

    #[inline]
    pub(super) fn ty(&self, ty: impl Into<Option<Type>>) -> Ty<'_> {
        Ty::new(self, ty.into())
    }

    #[inline]
    pub(super) fn type_of(&self, value: impl Into<Option<Value>>) -> Ty<'_> {
        self.ty(value.into().and_then(|value| self.module.type_of(value)))
    }

    /// Whether the module declares `capability`, or one that implies it.
    pub(super) fn has(&self, capability: Capability) -> bool {
        self.declared.has(capability.number())
    }

    /// Whether `value` is a constant or a specialization constant.
    pub(super) fn is_constant(&self, value: Value) -> bool {
        self.module.constant(value).is_some()
    }
}
