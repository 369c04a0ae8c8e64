//! The list of what a module needs, and the ways to add to it.
//!
//! Invariant: a survey only lists needs, and never asks whether one is met. So one survey can be
//! held against several sets of declared capabilities.

use crate::ir::grammar::{self, EnumInfo, Needs};
use crate::ir::{BuiltIn, Capability, Flags, Module, Op, Ref, Stage, Value};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::OnceCell;
use hashbrown::{HashMap, HashSet};

/// What a module needs. If it is not compact, what nothing uses counts too.
pub(crate) struct Survey<'a> {
    pub(super) module: &'a Module,
    pub(super) is_kernel: bool,
    pub(super) uses_device_scope: bool,
    pub(super) stages: HashSet<Stage>,
    /// Filled on request, in a module of several stages.
    pub(super) built_ins_by_stage: HashMap<Stage, HashSet<BuiltIn>>,
    /// For each value, the start of its deref chain. Filled on request, since few modules need it.
    pub(super) roots: OnceCell<Vec<Value>>,
    /// The pointers whose origin was looked at.
    pub(super) computed_pointers: HashSet<Value>,
    /// Each op that was met, with its operands from the first that can bring a need.
    pub(super) visited_operands: HashSet<(Op, &'a [Ref])>,
    /// The flags that any value has.
    pub(super) flags: Flags,
    /// The capabilities that would be needed but for a type that only code may use.
    pub(super) spared_by_code: Vec<Capability>,
    pub(super) minor: u8,
    /// In the order in which they were found, since an earlier one may imply a later one.
    pub(super) capabilities: Vec<CapabilityNeed>,
    /// The grammar's lists of capabilities, of which any one will do.
    pub(super) alternatives: BTreeSet<&'static [u32]>,
    pub(super) extensions: BTreeSet<ExtensionNeed>,
}

/// A capability that must be declared, unless the module has a substitute.
#[derive(PartialEq)]
pub(super) struct CapabilityNeed {
    pub(super) preferred: Capability,
    pub(super) substitutes: &'static [Capability],
}

/// One extension that must be declared, out of several.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ExtensionNeed {
    /// No capability asks for it. Such needs are met last, since a capability's extension often meets them.
    is_secondary: bool,
    pub(super) any_of: Vec<&'static str>,
    /// The minor version from which none is needed.
    pub(super) core_since: Option<u8>,
}

pub(super) fn needs_of(capability: u32) -> Option<&'static Needs> {
    Capability::info().item(capability).map(|item| item.needs())
}

impl<'a> Survey<'a> {
    /// Walks the whole of `module`, which passes the structural checks.
    pub(crate) fn of(module: &'a Module) -> Self {
        let mut survey = Self {
            module,
            is_kernel: module.is_kernel(),
            uses_device_scope: false,
            stages: module.entry_points().map(|entry| entry.stage).collect(),
            built_ins_by_stage: HashMap::new(),
            roots: OnceCell::new(),
            computed_pointers: HashSet::new(),
            visited_operands: HashSet::new(),
            flags: Flags::NONE,
            spared_by_code: Vec::new(),
            minor: module.minor_version,
            capabilities: Vec::new(),
            alternatives: BTreeSet::new(),
            extensions: BTreeSet::new(),
        };
        survey.capability(if survey.is_kernel {
            Capability::Kernel
        } else {
            Capability::Shader
        });
        survey.visit_directives();
        module.types().for_each(|ty| survey.visit_type(ty));
        survey.visit_narrow_scalars();
        survey.visit_values();
        survey.visit_annotations();
        survey
    }

    pub(super) fn version(&mut self, minor: u8) {
        self.minor = self.minor.max(minor);
    }

    pub(super) fn capability(&mut self, capability: Capability) {
        self.capability_or(capability, &[]);
    }

    pub(super) fn capability_or(
        &mut self,
        preferred: Capability,
        substitutes: &'static [Capability],
    ) {
        let need = CapabilityNeed {
            preferred,
            substitutes,
        };
        if !self.capabilities.contains(&need) {
            self.capabilities.push(need);
        }
    }

    pub(super) fn extension(&mut self, any_of: &'static [&'static str], core_since: Option<u8>) {
        self.extensions.insert(ExtensionNeed {
            is_secondary: true,
            any_of: any_of.into(),
            core_since,
        });
    }

    pub(super) fn enumerant(&mut self, table: &'static EnumInfo, number: u32) {
        table
            .chosen(number)
            .for_each(|item| self.needs(item.needs()));
    }

    /// The needs of the SPIR-V instruction with this code.
    pub(super) fn instruction(&mut self, code: u16) {
        if let Some(row) = grammar::find_row(code) {
            self.needs(row.needs());
        }
    }

    fn needs(&mut self, needs: &'static Needs) {
        match needs.capabilities() {
            [] => {}
            &[only] => self.capability(Capability::from_number(only)),
            several => drop(self.alternatives.insert(several)),
        }
        // An item that names no extension still comes with its capability's. The grammar's version
        // for the item then says only when that extension became core, and is not required.
        let has_extension =
            |&capability: &u32| needs_of(capability).is_some_and(|needs| needs.has_extensions());
        if needs.has_extensions()
            || needs.capabilities().is_empty()
            || !needs.capabilities().iter().all(has_extension)
        {
            self.version_or_extension(needs, true);
        }
    }

    pub(super) fn version_or_extension(&mut self, needs: &'static Needs, is_secondary: bool) {
        if !needs.has_extensions() {
            return self.version(needs.minor.unwrap_or(0));
        }
        let any_of = needs.extensions().collect();
        self.extensions.insert(ExtensionNeed {
            is_secondary,
            any_of,
            core_since: needs.minor,
        });
    }
}
