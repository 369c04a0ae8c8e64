//! Working out what a module must declare.
//!
//! Invariant: needs are read from a compact copy, so nothing unused counts, and the result does
//! not depend on the order in which the module was made. Nothing that was declared is taken away.

mod code;
mod interface;
mod narrow;
mod needs;
mod reach;
mod types;

use crate::error::{Result, bail};
use crate::ir::{
    AddressingModel, Capability, Decoration, Function, Linkage, MemoryModel, Mode, Module, Stage,
    TypeKind,
};
use alloc::vec::Vec;
use needs::Survey;

impl Module {
    /// Declares what the module needs to be valid SPIR-V, and keeps what it declares already:
    ///
    /// - capabilities, extensions, the addressing and memory models, and a higher version where no
    ///   extension will do;
    /// - each entry point's interface, by that version's rule;
    /// - a fragment shader's origin (upper left), that it writes depth, and that its integer
    ///   inputs are flat; a work-group size of 1 where there is none;
    /// - that a function with no body is imported by its name.
    ///
    /// [`Builder::finish`](crate::ir::Builder::finish) calls this. Handles stay as they are.
    ///
    /// # Errors
    ///
    /// As [`Module::compact`]; if a function has neither a body nor a name; or
    /// [`Limit`](crate::ErrorKind::Limit) if very many entry points each reach very many functions
    /// or variables.
    pub fn infer_requirements(&mut self) -> Result<()> {
        self.canonical()?;
        let used = self.variables_of_entry_points()?;
        self.import_prototypes()?;
        self.complete_stages(&used);

        let compact = self.canonical()?;
        let mut survey = Survey::new(&compact);
        survey.visit_directives();
        compact.types().for_each(|ty| survey.visit_type(ty));
        survey.visit_narrow_scalars();
        survey.visit_values();
        survey.visit_annotations();
        let (models, declarations) = survey.conclude();

        self.minor_version = declarations.minor;
        declarations
            .capabilities
            .into_iter()
            .for_each(|capability| self.add_capability(capability));
        declarations
            .extensions
            .into_iter()
            .for_each(|extension| self.add_extension(extension));
        if self.memory_model() != Some(models) {
            self.set_memory_model(models.0, models.1);
        }
        self.complete_interfaces(&used);
        Ok(())
    }

    /// Whether the module follows OpenCL's rules, not those of shaders.
    pub(crate) fn is_kernel(&self) -> bool {
        let is_opencl_memory = |ty| match self.type_kind(ty) {
            TypeKind::Pointer { modes, .. } => {
                modes.contains(Mode::Global) || modes.contains(Mode::Generic)
            }
            _ => false,
        };
        let is_undecided = self.entry_points().next().is_none() && self.memory_model().is_none();
        self.capabilities()
            .any(|capability| capability == Capability::Kernel)
            || self
                .entry_points()
                .any(|entry| entry.stage == Stage::Kernel)
            || matches!(self.memory_model(), Some((_, MemoryModel::OpenCL)))
            || is_undecided && self.types().any(is_opencl_memory)
    }

    fn import_prototypes(&mut self) -> Result<()> {
        let is_imported = |function: Function| {
            let linkage = self.decoration(function, Decoration::LinkageAttributes);
            linkage.is_some_and(|arguments| arguments.literal(1) == Some(Linkage::Import.number()))
        };
        let bare = self
            .functions()
            .filter(|&function| self.blocks(function).next().is_none() && !is_imported(function));
        let named = |function| match self.names(function).next() {
            Some(name) => Ok((function, name)),
            None => bail!(
                Invalid,
                "function {function:?} has no body, and no name to import it by"
            ),
        };
        for (function, name) in bare.map(named).collect::<Result<Vec<_>>>()? {
            self.undecorate(function, Decoration::LinkageAttributes);
            self.decorate(
                function,
                Decoration::LinkageAttributes,
                &[name.into(), Linkage::Import.into()],
            );
        }
        Ok(())
    }
}

impl Survey<'_> {
    fn conclude(mut self) -> ((AddressingModel, MemoryModel), needs::Declarations) {
        self.choose_capabilities();
        let plain = match self.is_kernel {
            true => (AddressingModel::Physical64, MemoryModel::OpenCL),
            false => (AddressingModel::Logical, MemoryModel::GLSL450),
        };
        let (mut addressing, mut memory) = self.module.memory_model().unwrap_or(plain);
        if addressing == AddressingModel::Logical
            && self.has(Capability::PhysicalStorageBufferAddresses)
        {
            addressing = AddressingModel::PhysicalStorageBuffer64;
        }
        if self.has(Capability::VulkanMemoryModel)
            || self.has(Capability::CooperativeMatrixKHR) && !self.is_kernel
        {
            memory = MemoryModel::Vulkan;
        }
        if memory == MemoryModel::Vulkan && self.uses_device_scope {
            self.capability(Capability::VulkanMemoryModelDeviceScope);
        }
        self.enumerant(AddressingModel::info(), addressing.number());
        self.enumerant(MemoryModel::info(), memory.number());
        ((addressing, memory), self.declarations())
    }
}
