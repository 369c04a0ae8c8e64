//! Entry points: their settings, and the variables that each uses.

use super::reader::{Reader, without_nul};
use super::usage::{Usage, Use, Uses};
use super::workgroup::{BuiltInSizes, WorkgroupSize, WorkgroupSizeSource, has_workgroups};
use super::{Amount, Argument, Binding, BlockRange, InterfaceVariable, Uniform, VectorTypeHint};
use crate::Result;
use crate::ir::directive::DEPTH_MODES;
use crate::ir::{
    self, BuiltIn, DepthLayout, ExecutionMode, Function, Mode, Op, Operands, Stage, Value,
};
use alloc::string::String;
use alloc::vec::Vec;
use core::array;
use hashbrown::{HashMap, HashSet};

/// What a pipeline or a host must provide to start a function.
///
/// Resources are those that its call tree or its interface names. Inputs and outputs are those that
/// it declares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct EntryPoint {
    /// The name that the API asks for.
    pub name: String,
    /// Its stage.
    pub stage: Stage,
    /// Its descriptor bindings, by set and binding. Several may alias one.
    pub bindings: Vec<Binding>,
    /// The descriptor heaps that it indexes.
    pub descriptor_heaps: Vec<BuiltIn>,
    /// Its blocks of push constants. Vulkan allows one.
    pub push_constants: Vec<BlockRange>,
    /// Its records in the shader binding table. Vulkan allows one.
    pub shader_records: Vec<BlockRange>,
    /// Its OpenGL uniforms outside blocks. A sampler with a location is here and in `bindings`.
    pub uniforms: Vec<Uniform>,
    /// Its inputs, built-in ones too, in the order that it declares them.
    pub inputs: Vec<InterfaceVariable>,
    /// Its outputs, likewise.
    pub outputs: Vec<InterfaceVariable>,
    /// Its work-group size, which for a kernel is the required one. It is also `None` if the module
    /// has several `WorkgroupSize` constants and does not show which is this entry point's.
    pub workgroup_size: Option<WorkgroupSize>,
    /// The work-group size that a kernel hints at.
    pub workgroup_size_hint: Option<WorkgroupSize>,
    /// What a fragment shader promises about depth.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::json::depth_layout"))]
    pub depth_layout: DepthLayout,
    /// A kernel's arguments, in order.
    pub arguments: Vec<Argument>,
    /// The type that a kernel computes with, as a hint to vectorizers.
    pub vector_type_hint: Option<VectorTypeHint>,
}

/// Every function's execution modes, gathered once, as the module's own queries scan them all.
struct Settings<'a> {
    modes: HashMap<(Function, ExecutionMode), Operands<'a>>,
    built_in_sizes: BuiltInSizes,
}

impl<'a> Settings<'a> {
    fn of(reader: &Reader<'a>) -> Self {
        let (module, mut modes) = (reader.module, HashMap::new());
        for operands in module.directives(Op::ExecutionMode) {
            if let (Some(function), Some(mode)) = (operands.handle(0), operands.literal(1)) {
                modes
                    .entry((function, ExecutionMode::from_number(mode)))
                    .or_insert(operands.from(2));
            }
        }
        Self {
            modes,
            built_in_sizes: BuiltInSizes::of(reader),
        }
    }

    fn get(&self, function: Function, mode: ExecutionMode) -> Option<&Operands<'a>> {
        self.modes.get(&(function, mode))
    }
}

impl Reader<'_> {
    /// The entry points, and the variables that none of them uses.
    pub(super) fn entry_points(&mut self) -> Result<(Vec<EntryPoint>, Vec<Value>)> {
        let module = self.module;
        let (usage, settings) = (Usage::of(self), Settings::of(self));
        let mut entry_points = Vec::with_capacity(module.directives(Op::EntryPoint).count());
        let mut is_used = alloc::vec![false; module.global_count()];
        for declared in module.entry_points() {
            self.spend_item()?;
            self.spend(declared.name.len())?;
            let mut uses = usage.under(self, declared.function)?;
            let mut entry = self.bare_entry_point(&declared, &settings);
            self.add_interface(&mut entry, declared.interface.clone(), &uses)?;
            // Vulkan counts these as statically used too. From SPIR-V 1.4 on they include resources.
            for variable in declared.interface.values() {
                if module.op(variable) == Op::DerefVar {
                    uses.entry(variable).or_default();
                }
            }
            if entry.stage == Stage::Kernel {
                let params = module
                    .params(declared.function)
                    .filter_map(|param| Some((param, module.type_of(param)?)));
                entry.arguments = params
                    .map(|(param, ty)| self.argument(param, ty))
                    .collect::<Result<_>>()?;
            } else {
                self.add_resources(&mut entry, &uses)?;
            }
            for variable in uses.keys() {
                if let Some(flag) = is_used.get_mut(variable.index()) {
                    *flag = true;
                }
            }
            entry_points.push(entry);
        }
        let unused = module.variables().filter(|it| !is_used[it.index()]);
        Ok((entry_points, unused.collect()))
    }

    pub(super) fn unused_bindings(&mut self, unused: &[Value]) -> Result<Vec<Binding>> {
        let (module, untouched) = (self.module, Use::default());
        let bound = unused
            .iter()
            .filter(|&&it| module.data(it).binding().is_some());
        self.bindings(bound.map(|&variable| (variable, &untouched)))
    }

    pub(super) fn unused_push_constants(&mut self, unused: &[Value]) -> Result<Vec<BlockRange>> {
        let module = self.module;
        let blocks = unused
            .iter()
            .filter(|&&it| module.mode(it) == Some(Mode::PushConstant));
        blocks
            .map(|&variable| self.block_range(variable, &Use::default()))
            .collect()
    }

    /// An entry point with its settings, and with empty lists.
    fn bare_entry_point(
        &self,
        declared: &ir::EntryPoint<'_>,
        settings: &Settings<'_>,
    ) -> EntryPoint {
        let setting = |mode| settings.get(declared.function, mode);
        let stated_size = |literals, constants| {
            let with_constants =
                setting(constants).map(|arguments| (arguments, WorkgroupSizeSource::Constants));
            let (arguments, source) = with_constants
                .or_else(|| Some((setting(literals)?, WorkgroupSizeSource::Literals)))?;
            Some(WorkgroupSize {
                size: array::from_fn(|axis| Amount::of_argument(&self.defaults, arguments, axis)),
                source,
            })
        };
        let local_size = stated_size(ExecutionMode::LocalSize, ExecutionMode::LocalSizeId);
        let depth_mode = DEPTH_MODES
            .into_iter()
            .find(|&(_, mode)| setting(mode).is_some());
        EntryPoint {
            name: without_nul(&declared.name),
            stage: declared.stage,
            bindings: Vec::new(),
            descriptor_heaps: Vec::new(),
            push_constants: Vec::new(),
            shader_records: Vec::new(),
            uniforms: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            workgroup_size: match has_workgroups(declared.stage) {
                true => settings.built_in_sizes.apply(local_size),
                false => local_size,
            },
            workgroup_size_hint: stated_size(
                ExecutionMode::LocalSizeHint,
                ExecutionMode::LocalSizeHintId,
            ),
            depth_layout: depth_mode.map_or(DepthLayout::None, |(layout, _)| layout),
            arguments: Vec::new(),
            vector_type_hint: setting(ExecutionMode::VecTypeHint)
                .and_then(|arguments| VectorTypeHint::from_word(arguments.literal(0)?)),
        }
    }

    fn add_interface(
        &mut self,
        entry: &mut EntryPoint,
        interface: Operands<'_>,
        uses: &Uses,
    ) -> Result<()> {
        // Before SPIR-V 1.4, an interface may name a variable twice.
        let mut seen = HashSet::<Value>::with_capacity(interface.len());
        for variable in interface.values().filter(|&variable| seen.insert(variable)) {
            let list = match self.module.mode(variable) {
                Some(Mode::ShaderIn) => &mut entry.inputs,
                Some(Mode::ShaderOut) => &mut entry.outputs,
                _ => continue,
            };
            if let Some(ty) = self.variable_type(variable) {
                list.push(self.interface_variable(
                    entry.stage,
                    variable,
                    ty,
                    uses.contains_key(&variable),
                )?);
            }
        }
        Ok(())
    }

    /// As [`Module::variable_type`], without scanning the operands of what is no variable.
    fn variable_type(&self, value: Value) -> Option<ir::Type> {
        (self.module.op(value) == Op::DerefVar).then(|| self.module.variable_type(value))?
    }

    fn add_resources(&mut self, entry: &mut EntryPoint, uses: &Uses) -> Result<()> {
        entry.bindings = self.bindings(uses.iter().map(|(&variable, used)| (variable, used)))?;
        for (&variable, used) in uses {
            match (
                self.module.mode(variable),
                self.module.data(variable).built_in(),
            ) {
                (Some(Mode::PushConstant), _) => {
                    entry.push_constants.push(self.block_range(variable, used)?)
                }
                (Some(Mode::ShaderRecord), _) => {
                    entry.shader_records.push(self.block_range(variable, used)?)
                }
                (_, Some(heap @ (BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT)))
                    if !entry.descriptor_heaps.contains(&heap) =>
                {
                    entry.descriptor_heaps.push(heap);
                }
                (Some(Mode::Uniform | Mode::AtomicCounter), _) => {
                    entry.uniforms.extend(self.uniform(variable)?)
                }
                _ => {}
            }
        }
        Ok(())
    }
}
