//! The tables that the rules share, and the faults that they file.
//!
//! Invariant: a rule files a bounded number of findings for each thing that it visits, and what
//! many sites may ask is worked out once. So time and output stay in proportion to the module.

use super::Env;
use super::declared::Declared;
use super::rule::Rule;
use super::site::{Site, Subject};
use super::types::{Ty, TypeTable};
use crate::Module;
use crate::error::{Error, error};
use crate::ir::{AddressingModel, Block, Capability, Ref, Type, Value};
use crate::limits::FINDINGS;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::fmt;

pub(crate) struct Fault {
    pub(crate) subject: Subject,
    pub(crate) rule: Rule,
    pub(crate) message: String,
}

impl Fault {
    /// An error that says where in the `compact` module the fault is.
    pub(crate) fn into_error(self, compact: &Module) -> Error {
        let error = error!(Invalid, "{}", self.message);
        match self.subject {
            Subject::Module => error,
            Subject::Type(ty) => error.within(compact.spell_as_it_stands(ty)),
            Subject::Function(function) => error.within(compact.describe(function)),
            Subject::Value(value) => {
                let op = compact.op(value);
                let error = match compact.type_of(value) {
                    Some(_) => {
                        error.within(format_args!("`{op}` {}", compact.spell_as_it_stands(value)))
                    }
                    None => error.within(format_args!("`{op}`")),
                };
                match compact.function_around(value) {
                    Some(function) => error.within(compact.describe(function)),
                    None => error,
                }
            }
        }
    }
}

/// Where the `compact` module breaks the rules that hold everywhere, up to the limit of findings.
pub(crate) fn universal_faults(compact: &Module) -> Vec<Fault> {
    let speller = |entity| compact.spell_as_it_stands(entity);
    let mut tables = Tables::default();
    Checker::new(compact, &mut tables, Env::Universal, &speller)
        .check_module()
        .0
}

/// What is known of one module. It follows a module that grows, at the cost of what was added.
#[derive(Default)]
pub(crate) struct Tables {
    types: TypeTable,
    declared: Declared,
}

impl Tables {
    /// Whether the module has said that it is a kernel.
    pub(crate) fn is_kernel(&mut self, module: &Module) -> bool {
        self.declared.catch_up(module);
        self.declared.is_kernel == Some(true)
    }

    /// Whether any type from the number `first` on equals an earlier one, used or not.
    pub(crate) fn repeats_a_type(&mut self, module: &Module, first: usize) -> bool {
        module.types().skip(first).any(|ty| {
            self.types.catch_up(module);
            self.types.class(ty) != Some(ty)
        })
    }
}

pub(crate) struct Checker<'a> {
    pub(super) module: &'a Module,
    pub(super) env: Env,
    pub(super) types: &'a TypeTable,
    pub(super) declared: &'a Declared,
    /// Whether what the module needs is yet to be inferred.
    pub(super) is_unfinished: bool,
    /// Whether the module lacks the calls by which entry points may reach a function.
    pub(crate) is_excerpt: bool,
    speller: &'a dyn Fn(Ref) -> String,
    faults: RefCell<Vec<Fault>>,
    /// The faults past the limit.
    unlisted: Cell<u64>,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(
        module: &'a Module,
        tables: &'a mut Tables,
        env: Env,
        speller: &'a dyn Fn(Ref) -> String,
    ) -> Self {
        tables.types.catch_up(module);
        tables.declared.catch_up(module);
        Self {
            module,
            env,
            types: &tables.types,
            declared: &tables.declared,
            is_unfinished: false,
            is_excerpt: false,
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
        if self.is_unfinished && matches!(rule, Rule::Capability | Rule::Version) {
            return;
        }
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
        self.declared.capabilities.contains(&capability)
    }

    /// As [`Self::has`], for a capability that inference adds where it is needed.
    pub(super) fn may_have(&self, capability: Capability) -> bool {
        self.is_unfinished || self.has(capability)
    }

    pub(super) fn may_be_version(&self, minor: u8) -> bool {
        self.is_unfinished || self.module.minor_version >= minor
    }

    /// Whether the module is a kernel, or is being built and has not said that it is none.
    pub(super) fn may_be_kernel(&self) -> bool {
        self.declared.is_kernel.unwrap_or(self.is_unfinished)
    }

    /// Whether it is a kernel and no shader too.
    pub(super) fn is_only_kernel(&self) -> bool {
        self.declared.is_kernel == Some(true) && !self.has(Capability::Shader)
    }

    /// Whether no pointer has an address.
    pub(super) fn is_logical(&self) -> bool {
        self.declared.addressing == Some(AddressingModel::Logical) && !self.is_unfinished
    }

    /// Whether `value` is a constant or a specialization constant.
    pub(super) fn is_constant(&self, value: Value) -> bool {
        self.module.constant(value).is_some()
    }
}

/// The start of `bytes`. Many findings may repeat one text, so each holds only so much of it.
pub(crate) fn clip(bytes: &[u8]) -> String {
    const MOST_BYTES: usize = 400;
    let mut text = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]).into_owned();
    if bytes.len() > MOST_BYTES {
        text.push_str("...");
    }
    text
}
