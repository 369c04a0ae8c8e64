//! Working out what a module must declare.
//!
//! Invariant: needs are read from a compact copy, so nothing unused counts, and the result does
//! not depend on the order in which the module was made. Nothing that was declared is taken away.

mod code;
mod features;
mod interface;
mod narrow;
mod needs;
mod types;

use crate::analysis::Reach;
use crate::error::{Result, bail};
use crate::ir::{
    AddressingModel, Capability, Decoration, Function, Linkage, MemoryModel, Module, Op, Ref, Value,
};
use crate::limits;
use alloc::vec::Vec;
use needs::{Declarations, Survey};

type Used = hashbrown::HashMap<Function, Vec<Value>>;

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

        let declarations = self
            .canonical()?
            .lacking(&self.capabilities().collect::<Vec<_>>());
        let models = declarations.models;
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

    /// By entry function: the global variables that it reaches, in an order that the code decides.
    fn variables_of_entry_points(&self) -> Result<Used> {
        let (reach, mut used) = (Reach::new(self).only_variables(), Used::new());
        let allowance = limits::INFERENCE_STEPS.given(self.operands.len() as u64) as usize;
        let mut steps = 0;
        let mut spend = |more| {
            steps += more;
            if steps > allowance {
                bail!(
                    Limit,
                    "finding the entry points' interfaces takes over {allowance} steps"
                );
            }
            Ok(())
        };
        for entry in self.entry_points() {
            if !used.contains_key(&entry.function) {
                let values = reach
                    .under(entry.function, &mut spend)?
                    .into_iter()
                    .filter_map(Ref::to);
                used.insert(
                    entry.function,
                    values
                        .filter(|&value| self.op(value) == Op::DerefVar)
                        .collect(),
                );
            }
            spend(used[&entry.function].len())?;
        }
        Ok(used)
    }

    /// What this compact module would lack if it declared only `capabilities`.
    pub(crate) fn lacking(&self, capabilities: &[Capability]) -> Declarations {
        let mut survey = Survey::new(self, capabilities);
        survey.visit_directives();
        self.types().for_each(|ty| survey.visit_type(ty));
        survey.visit_narrow_scalars();
        survey.visit_values();
        survey.visit_annotations();
        survey.conclude()
    }

    fn import_prototypes(&mut self) -> Result<()> {
        let bare = self.functions().filter(|&function| {
            self.blocks(function).next().is_none() && !self.is_imported(function)
        });
        let named = |function| match self.names(function).next() {
            Some(name) => Ok((function, name)),
            None => bail!(
                Invalid,
                "function {} has no body, and no name to import it by",
                self.spell(function)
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
    fn conclude(mut self) -> Declarations {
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
        self.declarations((addressing, memory))
    }
}
