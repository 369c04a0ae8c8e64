//! Collects the grammar's "any one of these" needs, and picks what to declare.

use crate::analysis::capabilities::with_implied;
use crate::ir::grammar::{self, EnumInfo, Needs};
use crate::ir::{AddressingModel, BuiltIn, Capability, MemoryModel, Module, Stage, Value};
use alloc::borrow::Cow;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::OnceCell;
use hashbrown::{HashMap, HashSet};

/// Extensions that themselves need a later version than 1.0.
const EXTENSION_VERSIONS: [(&str, u8); 7] = [
    ("SPV_EXT_mesh_shader", 4),
    ("SPV_EXT_shader_invocation_reorder", 4),
    ("SPV_KHR_cooperative_matrix", 3),
    ("SPV_KHR_ray_tracing", 4),
    ("SPV_KHR_vulkan_memory_model", 3),
    ("SPV_KHR_workgroup_memory_explicit_layout", 4),
    ("SPV_NV_shader_invocation_reorder", 4),
];

/// What a compact module was found to need so far.
pub(super) struct Survey<'a> {
    pub(super) module: &'a Module,
    pub(super) is_kernel: bool,
    pub(super) uses_device_scope: bool,
    pub(super) stages: HashSet<Stage>,
    /// Filled on request, in a module of several stages.
    pub(super) built_ins_by_stage: HashMap<Stage, HashSet<BuiltIn>>,
    /// By value: its deref root. Few modules need them.
    pub(super) roots: OnceCell<Vec<Value>>,
    /// The pointers whose origin was looked at.
    pub(super) computed_pointers: HashSet<Value>,
    declared: &'a [Capability],
    minor: u8,
    chosen: BTreeSet<Capability>,
    /// Those chosen, and all that they imply.
    available: BTreeSet<Capability>,
    /// Lists of capabilities, of which any one will do.
    alternatives: BTreeSet<&'static [u32]>,
    /// Lists of extensions, of which any one will do, after whether no capability asks for it. None
    /// is needed from the version beside it.
    extensions: BTreeSet<(bool, &'static [&'static str], Option<u8>)>,
}

/// What the module lacks.
pub(crate) struct Declarations {
    pub(super) models: (AddressingModel, MemoryModel),
    pub(super) minor: u8,
    pub(crate) capabilities: BTreeSet<Capability>,
    pub(super) extensions: Vec<&'static str>,
}

fn needs_of(capability: u32) -> Option<&'static Needs> {
    Capability::info().item(capability).map(|item| &item.needs)
}

impl<'a> Survey<'a> {
    pub(super) fn new(module: &'a Module, declared: &'a [Capability]) -> Self {
        let mut survey = Self {
            module,
            is_kernel: module.is_kernel(),
            uses_device_scope: false,
            stages: module.entry_points().map(|entry| entry.stage).collect(),
            built_ins_by_stage: HashMap::new(),
            roots: OnceCell::new(),
            computed_pointers: HashSet::new(),
            declared,
            minor: module.minor_version,
            chosen: BTreeSet::new(),
            available: BTreeSet::new(),
            alternatives: BTreeSet::new(),
            extensions: BTreeSet::new(),
        };
        declared
            .iter()
            .for_each(|&capability| survey.capability(capability));
        survey.capability(if survey.is_kernel {
            Capability::Kernel
        } else {
            Capability::Shader
        });
        survey
    }

    pub(super) fn has(&self, capability: Capability) -> bool {
        self.available.contains(&capability)
    }

    pub(super) fn version(&mut self, minor: u8) {
        self.minor = self.minor.max(minor);
    }

    pub(super) fn capability(&mut self, capability: Capability) {
        if self.has(capability) {
            return;
        }
        self.chosen.insert(capability);
        for implied in with_implied([capability]) {
            if let (true, Some(needs)) =
                (self.available.insert(implied), needs_of(implied.number()))
            {
                self.version_or_extension(needs, false);
            }
        }
    }

    pub(super) fn extension(&mut self, any_of: &'static [&'static str], core_since: Option<u8>) {
        self.extensions.insert((true, any_of, core_since));
    }

    pub(super) fn enumerant(&mut self, table: &'static EnumInfo, number: u32) {
        table
            .chosen(number)
            .for_each(|item| self.needs(&item.needs));
    }

    /// The needs of the SPIR-V instruction with this code.
    pub(super) fn instruction(&mut self, code: u16) {
        if let Some(row) = grammar::find_row(code) {
            self.needs(&row.needs);
        }
    }

    fn needs(&mut self, needs: &'static Needs) {
        match needs.capabilities {
            [] => {}
            &[only] => self.capability(Capability::from_number(only)),
            several => drop(self.alternatives.insert(several)),
        }
        // What names no extension itself may come with that of its capability.
        let has_extension = |&capability: &u32| {
            needs_of(capability).is_some_and(|needs| !needs.extensions.is_empty())
        };
        if !needs.extensions.is_empty()
            || needs.capabilities.is_empty()
            || !needs.capabilities.iter().all(has_extension)
        {
            self.version_or_extension(needs, true);
        }
    }

    fn version_or_extension(&mut self, needs: &'static Needs, is_secondary: bool) {
        match needs.extensions {
            [] => self.version(needs.minor.unwrap_or(0)),
            any_of => drop(self.extensions.insert((is_secondary, any_of, needs.minor))),
        }
    }

    /// Settles each list of alternatives that nothing satisfies yet.
    pub(super) fn choose_capabilities(&mut self) {
        for any_of in core::mem::take(&mut self.alternatives) {
            let candidates = any_of.iter().map(|&number| Capability::from_number(number));
            if candidates.clone().any(|capability| self.has(capability)) {
                continue;
            }
            let drawbacks = |&capability: &Capability| {
                let is_for_kernels =
                    matches!(capability, Capability::Kernel | Capability::Addresses);
                let is_for_shaders = matches!(capability, Capability::Shader);
                let item = Capability::info().item(capability.number());
                let is_vendors = item.is_none_or(|item| {
                    ["NV", "AMD", "INTEL"]
                        .iter()
                        .any(|end| item.name.ends_with(end))
                });
                let is_old = capability == Capability::SubgroupBallotKHR;
                (
                    if self.is_kernel {
                        is_for_shaders
                    } else {
                        is_for_kernels
                    },
                    is_vendors || is_old,
                )
            };
            if let Some(best) = candidates.min_by_key(drawbacks) {
                self.capability(best);
            }
        }
    }

    pub(super) fn declarations(mut self, models: (AddressingModel, MemoryModel)) -> Declarations {
        self.choose_capabilities();
        for declared in self.declared {
            self.chosen.remove(declared);
        }
        let declared = self.module.extensions().collect();
        // An extension can raise the version, which can make another needless.
        loop {
            let extensions = self.choose_extensions(&declared);
            let floors = EXTENSION_VERSIONS
                .iter()
                .filter(|(name, _)| extensions.contains(name));
            match floors.map(|&(_, minor)| minor).max() {
                Some(minor) if minor > self.minor => self.minor = minor,
                _ => {
                    return Declarations {
                        models,
                        minor: self.minor,
                        capabilities: self.chosen,
                        extensions,
                    };
                }
            }
        }
    }

    fn choose_extensions(&self, declared: &HashSet<Cow<'_, str>>) -> Vec<&'static str> {
        let mut chosen: Vec<&'static str> = Vec::new();
        for &(_, any_of, core_since) in &self.extensions {
            let is_there = |name: &&str| chosen.contains(name) || declared.contains(*name);
            if core_since.is_none_or(|minor| minor > self.minor) && !any_of.iter().any(is_there) {
                chosen.extend(any_of.iter().min_by_key(|name| {
                    (!name.starts_with("SPV_KHR"), !name.starts_with("SPV_EXT"))
                }));
            }
        }
        chosen
    }
}
