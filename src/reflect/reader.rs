//! The state of one reflection, and the allowance that keeps it in proportion to the module.
//!
//! Invariant: whatever can be reached more than once (a string, a list of decorations, a function
//! under several entry points) is read through a call that spends from the allowance.

use super::types::Listing;
use super::words::Words;
use crate::analysis::layout::Footprints;
use crate::error::{Result, bail};
use crate::evaluate::Evaluator;
use crate::ir::sparse::Cursor;
use crate::ir::{Decoration, Module, Operands, Str, Target};
use crate::limits::REFLECTION_BYTES;
use crate::spirv::import::NumberWord;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::Cell;

/// What one binding, input or argument costs, and what each node and operand of a module earns.
/// The unit is a byte of description.
const ITEM: usize = 256;
/// What one step of a walk or a scan costs.
const STEP: usize = 16;
/// What each byte of a module's strings earns.
const TEXT_BYTE: usize = 4;

pub(super) struct Reader<'a> {
    pub(super) module: &'a Module,
    pub(super) defaults: Evaluator<'a>,
    pub(super) layouts: Footprints,
    pub(super) listing: Listing,
    pub(super) words: Words,
    /// Members are asked for in order.
    last_name: Cell<Cursor>,
    allowance: usize,
    spent: Cell<usize>,
}

impl<'a> Reader<'a> {
    /// `module` must be compact, so that types and constants come after their parts.
    pub(super) fn new(module: &'a Module, number_words: Vec<NumberWord>) -> Self {
        let defaults = Evaluator::with_defaults(module);
        let layouts = Footprints::of(module, &defaults);
        let parts = module.values.len()
            + module.types.len()
            + module.directives.len()
            + module.operands.len();
        let earned = parts
            .saturating_mul(ITEM)
            .saturating_add(module.text.len().saturating_mul(TEXT_BYTE));
        Self {
            module,
            words: Words::new(module, &layouts, number_words),
            layouts,
            defaults,
            listing: Listing::new(module),
            last_name: Cell::default(),
            allowance: earned
                .saturating_add(*REFLECTION_BYTES.start())
                .min(*REFLECTION_BYTES.end()),
            spent: Cell::new(0),
        }
    }

    pub(super) fn spend(&self, units: usize) -> Result<()> {
        self.spent.set(self.spent.get().saturating_add(units));
        if self.spent.get() > self.allowance {
            bail!(
                Limit,
                "the entry points share too many functions, variables, members or names to list \
                 them for each; the limit for a module of this size is {} bytes of reflection",
                self.allowance
            );
        }
        Ok(())
    }

    pub(super) fn spend_steps(&self, steps: usize) -> Result<()> {
        self.spend(steps.saturating_mul(STEP))
    }

    /// Pays for one item of an entry point's lists.
    pub(super) fn spend_item(&self) -> Result<()> {
        self.spend(ITEM)
    }

    pub(super) fn text(&self, string: Str) -> Result<String> {
        self.spend(self.module.bytes(string).len())?;
        // This check is faster than the lossy one.
        Ok(match str::from_utf8(self.module.bytes(string)) {
            Ok(text) => without_nul(text),
            Err(_) => without_nul(&self.module.string(string)),
        })
    }

    /// The first name of `target` that is not empty.
    pub(super) fn name(&self, target: impl Into<Target>) -> Result<Option<String>> {
        let mut cursor = self.last_name.get();
        let names = (self.module.annotations.names).get_next(target.into().into(), &mut cursor);
        self.last_name.set(cursor);
        for &(_, name) in names {
            self.spend_steps(1)?;
            if !self.module.bytes(name).is_empty() {
                return self.text(name).map(Some);
            }
        }
        Ok(None)
    }

    /// The arguments of each decoration of this `kind`.
    pub(super) fn decorations(
        &self,
        target: impl Into<Target>,
        kind: Decoration,
    ) -> Result<Vec<Operands<'a>>> {
        let target = target.into();
        let count = self.module.annotations.notes.get(target.into()).len();
        if count == 0 {
            return Ok(Vec::new());
        }
        self.spend_steps(count)?;
        let found = self
            .module
            .decorations(target)
            .filter(|found| found.kind == kind);
        Ok(found.map(|found| found.arguments).collect())
    }

    /// The arguments of the first decoration of this `kind`.
    pub(super) fn decoration(
        &self,
        target: impl Into<Target>,
        kind: Decoration,
    ) -> Result<Option<Operands<'a>>> {
        Ok(self.decorations(target, kind)?.into_iter().next())
    }
}

/// IR may hold a NUL in a string, where C would see the string's end.
pub(super) fn without_nul(text: &str) -> String {
    match text.as_bytes().contains(&0) {
        true => text.replace('\0', "\u{fffd}"),
        false => text.into(),
    }
}
