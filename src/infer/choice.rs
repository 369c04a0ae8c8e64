//! Picks what to declare, so that the needs of a survey are met.

use super::survey::{Survey, needs_of};
use crate::analysis::capabilities::with_implied;
use crate::ir::{AddressingModel, Capability as C, MemoryModel, Module};
use alloc::borrow::Cow;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use hashbrown::HashSet;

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

/// The capabilities and the models that were picked.
pub(crate) struct Choice {
    /// The capabilities to declare, besides those that are declared already.
    pub(crate) added: BTreeSet<C>,
    /// Those declared and those added, with all that they imply.
    available: BTreeSet<C>,
    addressing: AddressingModel,
    memory: MemoryModel,
}

/// What a module needs and does not declare.
pub(super) struct Lacks {
    capabilities: BTreeSet<C>,
    extensions: Vec<&'static str>,
    minor_version: Option<u8>,
    models: Option<(AddressingModel, MemoryModel)>,
    pub(super) is_for_kernel: bool,
    /// Whether it could come to lack more by *losing* code.
    pub(super) may_grow: bool,
}

impl Lacks {
    pub(super) fn declare_in(&self, module: &mut Module) {
        module.minor_version = self.minor_version.unwrap_or(module.minor_version);
        for &capability in &self.capabilities {
            module.add_capability(capability);
        }
        for extension in &self.extensions {
            module.add_extension(extension);
        }
        if let Some((addressing, memory)) = self.models {
            module.set_memory_model(addressing, memory);
        }
    }

    /// Whether nothing lacks, even if some of what was surveyed is unused.
    pub(super) fn is_surely_nothing(&self) -> bool {
        self.capabilities.is_empty()
            && self.extensions.is_empty()
            && self.minor_version.is_none()
            && self.models.is_none()
            && !self.may_grow
    }
}

impl Choice {
    fn has(&self, capability: C) -> bool {
        self.available.contains(&capability)
    }

    fn add(&mut self, capability: C) {
        if !self.has(capability) {
            self.added.insert(capability);
            self.available.extend(with_implied([capability]));
        }
    }

    /// Adds the most portable of `any_of`, unless one of them is available.
    fn add_any(&mut self, any_of: &[u32], is_kernel: bool) {
        let candidates = any_of.iter().map(|&number| C::from_number(number));
        let drawbacks = |&capability: &C| {
            let is_for_other_api = match is_kernel {
                true => capability == C::Shader,
                false => matches!(capability, C::Kernel | C::Addresses),
            };
            let is_vendors =
                |name: &str| ["NV", "AMD", "INTEL"].iter().any(|end| name.ends_with(end));
            let item = C::info().item(capability.number());
            let is_rare = capability == C::SubgroupBallotKHR
                || item.is_none_or(|item| is_vendors(item.name()));
            (is_for_other_api, is_rare)
        };
        if !candidates.clone().any(|capability| self.has(capability))
            && let Some(best) = candidates.min_by_key(drawbacks)
        {
            self.add(best);
        }
    }
}

impl Survey<'_> {
    /// What the module would have to add if it declared only `declared`. This does not walk the module.
    pub(crate) fn choose(&self, declared: &[C]) -> Choice {
        let (addressing, memory) = self.module.memory_model().unwrap_or(match self.is_kernel {
            true => (AddressingModel::Physical64, MemoryModel::OpenCL),
            false => (AddressingModel::Logical, MemoryModel::GLSL450),
        });
        let mut choice = Choice {
            added: BTreeSet::new(),
            available: with_implied(declared.iter().copied()),
            addressing,
            memory,
        };
        for need in &self.capabilities {
            if !need.substitutes.iter().any(|&other| choice.has(other)) {
                choice.add(need.preferred);
            }
        }
        // These come second, since a capability that is needed anyway often settles them.
        for any_of in &self.alternatives {
            choice.add_any(any_of, self.is_kernel);
        }

        // Some capabilities need a certain model, and each model needs a capability in turn.
        if addressing == AddressingModel::Logical && choice.has(C::PhysicalStorageBufferAddresses) {
            choice.addressing = AddressingModel::PhysicalStorageBuffer64;
        }
        if choice.has(C::VulkanMemoryModel)
            || choice.has(C::CooperativeMatrixKHR) && !self.is_kernel
        {
            choice.memory = MemoryModel::Vulkan;
        }
        if choice.memory == MemoryModel::Vulkan && self.uses_device_scope {
            choice.add(C::VulkanMemoryModelDeviceScope);
        }
        let models = AddressingModel::info().chosen(choice.addressing.number());
        for model in models.chain(MemoryModel::info().chosen(choice.memory.number())) {
            choice.add_any(model.needs().capabilities(), self.is_kernel);
        }
        choice
    }

    pub(super) fn lacks(mut self) -> Lacks {
        let module = self.module;
        let choice = self.choose(&Vec::from_iter(module.capabilities()));
        let (minor_version, extensions) = self.version_and_extensions(&choice);
        let models = (choice.addressing, choice.memory);
        Lacks {
            extensions,
            minor_version: (minor_version != module.minor_version).then_some(minor_version),
            models: (Some(models) != module.memory_model()).then_some(models),
            is_for_kernel: self.is_kernel,
            may_grow: self.spared_by_code.iter().any(|&it| !choice.has(it)),
            capabilities: choice.added,
        }
    }

    /// The minor version that the module needs with `choice`, and the extensions that it lacks.
    fn version_and_extensions(&mut self, choice: &Choice) -> (u8, Vec<&'static str>) {
        self.enumerant(AddressingModel::info(), choice.addressing.number());
        self.enumerant(MemoryModel::info(), choice.memory.number());
        for needs in choice
            .available
            .iter()
            .filter_map(|it| needs_of(it.number()))
        {
            self.version_or_extension(needs, false);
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
                _ => return (self.minor, extensions),
            }
        }
    }

    /// Prefers a `KHR` extension to an `EXT` one, and that to a vendor's.
    fn choose_extensions(&self, declared: &HashSet<Cow<'_, str>>) -> Vec<&'static str> {
        let mut chosen: Vec<&'static str> = Vec::new();
        let rank = |name: &&&str| (!name.starts_with("SPV_KHR"), !name.starts_with("SPV_EXT"));
        for need in &self.extensions {
            let is_core = need.core_since.is_some_and(|minor| minor <= self.minor);
            let is_there = |name: &&str| chosen.contains(name) || declared.contains(*name);
            if !is_core && !need.any_of.iter().any(is_there) {
                chosen.extend(need.any_of.iter().min_by_key(rank));
            }
        }
        chosen
    }
}
