//! Statements about the whole module: what it needs, its entry points and its sources.

use super::{
    AddressingModel, Capability, ExecutionMode, Flags, Function, MemoryModel, Module, Node, Op,
    Operand, Operands, SourceLanguage, Stage, Str, Value,
};
use alloc::borrow::Cow;

/// A function that a pipeline or a host can start.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EntryPoint<'a> {
    /// The name that the API asks for.
    pub name: Cow<'a, str>,
    /// Its stage.
    pub stage: Stage,
    /// Its function, which also holds its [`Module::execution_modes`].
    pub function: Function,
    /// The global variables that it declares it uses.
    pub interface: Operands<'a>,
}

/// What a fragment shader promises about the depth that it writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DepthLayout {
    /// It writes no depth.
    None,
    /// It may write any depth.
    Any,
    /// It never lowers the depth.
    Greater,
    /// It never raises the depth.
    Less,
    /// It writes the depth that the fragment had.
    Unchanged,
}

/// Prints as the end of GLSL's `depth_greater`.
impl core::fmt::Display for DepthLayout {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Any => "any",
            Self::Greater => "greater",
            Self::Less => "less",
            Self::Unchanged => "unchanged",
        })
    }
}

/// One source that the module was compiled from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Source<'a> {
    /// Its language.
    pub language: SourceLanguage,
    /// The language's version.
    pub version: u32,
    /// The file's name.
    pub file: Option<Str>,
    /// Its text, as strings in their original chunks. A chunk may end inside a character.
    pub chunks: Operands<'a>,
}

/// Whether a directive is debug information. Stripping keeps the little of it that drivers read.
pub(crate) fn is_debug(directive: &Node) -> bool {
    matches!(
        directive.op,
        Op::Source
            | Op::SourceContinued
            | Op::SourceExtension
            | Op::Processed
            | Op::LooseString
            | Op::DebugInfoVersion
    )
}

/// Whether a directive says only what holds without it.
pub(crate) fn states_default(module: &Module, directive: &Node) -> bool {
    let default = match directive.op {
        Op::Generator => 0,
        Op::DebugInfoVersion => FIRST_DEBUG_INFO_VERSION,
        _ => return false,
    };
    module.operands_of(directive).literal(0) == Some(default)
}

/// The name of the shaders' set of debug instructions, up to its version. A later version has all
/// the instructions of an earlier one under the same numbers, so one table serves them all.
pub(crate) const DEBUG_INFO_SET: &str = "NonSemantic.Shader.DebugInfo.";
pub(crate) const FIRST_DEBUG_INFO_VERSION: u32 = 100;

impl Module {
    /// The word of SPIR-V's header that names the tool which made the module, in its high half, and
    /// that tool's version. Drivers read it to work around the faults of old compilers. It is 0
    /// unless it was imported or set.
    pub fn generator(&self) -> u32 {
        self.stated_number(Op::Generator).unwrap_or(0)
    }

    /// Sets the [generator word](Module::generator).
    pub fn set_generator(&mut self, word: u32) {
        self.remove_directives(Op::Generator, |_, _| true);
        self.add_directive(Op::Generator, [word.into()]);
    }

    /// Whether the module [says](Module::set_unstructured) that its control flow need not be structured.
    pub fn is_unstructured(&self) -> bool {
        self.directives(Op::Unstructured).next().is_some()
    }

    /// Lets a shader jump as freely as a kernel, as a back end's does once it is flattened. Its merges are
    /// then mere hints. All other rules hold, and export refuses the module until this is cleared.
    pub fn set_unstructured(&mut self, is_unstructured: bool) {
        self.remove_directives(Op::Unstructured, |_, _| true);
        if is_unstructured {
            self.add_directive(Op::Unstructured, []);
        }
    }

    /// The `OpString`s that nothing refers to, in order. OpenCL runtimes read the types of a
    /// kernel's arguments from those that start with `kernel_arg_`.
    #[cfg(feature = "spirv")]
    pub(crate) fn loose_strings(&self) -> impl Iterator<Item = Str> + Clone + '_ {
        self.directives(Op::LooseString)
            .filter_map(|operands| operands.handle(0))
    }

    /// The name under which the module imports one of the grammar's `SETS`.
    #[cfg(feature = "spirv")]
    pub(crate) fn import_name(&self, set: usize) -> Cow<'static, [u8]> {
        let name = super::grammar::SETS[set];
        let version = || self.stated_number(Op::DebugInfoVersion);
        match name.starts_with(DEBUG_INFO_SET).then(version).flatten() {
            Some(version) => alloc::format!("{DEBUG_INFO_SET}{version}")
                .into_bytes()
                .into(),
            None => name.as_bytes().into(),
        }
    }

    fn stated_number(&self, op: Op) -> Option<u32> {
        self.directives(op).next()?.literal(0)
    }

    /// The capabilities that the module declares.
    pub fn capabilities(&self) -> impl Iterator<Item = Capability> + Clone + '_ {
        self.directives(Op::Capability)
            .filter_map(|operands| operands.literal(0).map(Capability::from_number))
    }

    /// Declares a capability.
    pub fn add_capability(&mut self, capability: Capability) {
        if !self.capabilities().any(|declared| declared == capability) {
            self.add_directive(Op::Capability, [capability.into()]);
        }
    }

    /// The SPIR-V extensions that the module declares.
    pub fn extensions(&self) -> impl Iterator<Item = Cow<'_, str>> + Clone {
        self.directives(Op::Extension)
            .filter_map(|operands| Some(self.string(operands.handle(0)?)))
    }

    /// Declares a SPIR-V extension.
    pub fn add_extension(&mut self, name: &str) {
        if !self.extensions().any(|declared| declared == name) {
            let name = self.add_string(name);
            self.add_directive(Op::Extension, [name.into()]);
        }
    }

    /// The addressing and memory models, once they are set.
    pub fn memory_model(&self) -> Option<(AddressingModel, MemoryModel)> {
        let operands = self.directives(Op::MemoryModel).next()?;
        Some((
            AddressingModel::from_number(operands.literal(0)?),
            MemoryModel::from_number(operands.literal(1)?),
        ))
    }

    /// Sets the addressing and memory models.
    pub fn set_memory_model(&mut self, addressing: AddressingModel, memory: MemoryModel) {
        self.remove_directives(Op::MemoryModel, |_, _| true);
        self.add_directive(Op::MemoryModel, [addressing.into(), memory.into()]);
    }

    /// The entry points, in order. A library has none.
    pub fn entry_points(&self) -> impl Iterator<Item = EntryPoint<'_>> + Clone {
        self.directives(Op::EntryPoint).filter_map(|operands| {
            Some(EntryPoint {
                stage: Stage::from_number(operands.literal(0)?),
                function: operands.handle(1)?,
                name: self.string(operands.handle(2)?),
                interface: operands.from(3),
            })
        })
    }

    /// Makes `function` an entry point.
    pub fn add_entry_point(
        &mut self,
        name: &str,
        stage: Stage,
        function: Function,
        interface: &[Value],
    ) {
        let fixed = [stage.into(), function.into(), self.add_string(name).into()];
        self.add_directive(
            Op::EntryPoint,
            fixed
                .into_iter()
                .chain(interface.iter().map(|&value| value.into())),
        );
    }

    /// The settings of the entry points that start `function`, each with its arguments.
    pub fn execution_modes(
        &self,
        function: Function,
    ) -> impl Iterator<Item = (ExecutionMode, Operands<'_>)> + Clone {
        let ours = self
            .directives(Op::ExecutionMode)
            .filter(move |operands| operands.handle(0) == Some(function));
        ours.filter_map(|operands| {
            Some((
                ExecutionMode::from_number(operands.literal(1)?),
                operands.from(2),
            ))
        })
    }

    /// The arguments of `mode`, if `function` has it. That answers for the origin
    /// ([`ExecutionMode::OriginUpperLeft`]) and the pixel centre, for example.
    pub fn execution_mode(&self, function: Function, mode: ExecutionMode) -> Option<Operands<'_>> {
        self.execution_modes(function)
            .find(|(found, _)| *found == mode)
            .map(|(_, arguments)| arguments)
    }

    /// Adds a setting to the entry points that start `function`.
    pub fn add_execution_mode(
        &mut self,
        function: Function,
        mode: ExecutionMode,
        arguments: &[Operand],
    ) {
        let operands = [function.into(), mode.into()]
            .into_iter()
            .chain(arguments.iter().copied());
        self.add_directive(Op::ExecutionMode, operands);
    }

    /// Removes a setting from the entry points that start `function`.
    pub fn remove_execution_mode(&mut self, function: Function, mode: ExecutionMode) {
        self.remove_directives(Op::ExecutionMode, |_, operands| {
            operands.handle(0) == Some(function) && operands.literal(1) == Some(mode.number())
        });
    }

    /// What the fragment shader `function` promises about depth.
    pub fn depth_layout(&self, function: Function) -> DepthLayout {
        let mut layouts = DEPTH_MODES.into_iter();
        let found = layouts.find(|&(_, mode)| self.execution_mode(function, mode).is_some());
        found.map_or(DepthLayout::None, |(layout, _)| layout)
    }

    /// Sets what the fragment shader `function` promises about depth.
    pub fn set_depth_layout(&mut self, function: Function, layout: DepthLayout) {
        for (promise, mode) in DEPTH_MODES {
            self.remove_execution_mode(function, mode);
            if promise == layout || promise == DepthLayout::Any && layout != DepthLayout::None {
                self.add_execution_mode(function, mode, &[]);
            }
        }
    }

    /// The sources that the module was compiled from, in order.
    pub fn source_files(&self) -> impl Iterator<Item = Source<'_>> + Clone {
        self.directives(Op::Source).filter_map(|operands| {
            Some(Source {
                language: SourceLanguage::from_number(operands.literal(0)?),
                version: operands.literal(1)?,
                file: operands.handle(2),
                chunks: operands.from(3),
            })
        })
    }

    /// The bytes that a user attached to the module under `name`.
    pub fn module_metadata(&self, name: &str) -> Option<&[u8]> {
        self.find_metadata(self.directives(Op::Metadata), name)
    }

    /// As [`Module::set_metadata`], for the module itself.
    pub fn set_module_metadata(&mut self, name: &str, bytes: Option<&[u8]>) {
        self.remove_directives(Op::Metadata, |module, operands| {
            module.is_named(operands, name)
        });
        if let Some(bytes) = bytes {
            let node = self.make_metadata(name, bytes);
            self.directives.push(node);
        }
    }

    /// The operands of each directive with this op.
    pub(crate) fn directives(&self, op: Op) -> impl Iterator<Item = Operands<'_>> + Clone {
        self.directives
            .iter()
            .filter(move |node| node.op == op)
            .map(|node| self.operands_of(node))
    }

    pub(crate) fn add_directive(&mut self, op: Op, operands: impl IntoIterator<Item = Operand>) {
        let node = self.make_node(op, Flags::NONE, None, operands);
        if op != Op::EntryPoint {
            self.list_holder(&node);
        }
        self.directives.push(node);
    }

    pub(crate) fn remove_directives(
        &mut self,
        op: Op,
        is_doomed: impl Fn(&Self, &Operands<'_>) -> bool,
    ) {
        self.is_compact = false;
        let mut directives = core::mem::take(&mut self.directives);
        directives.retain(|node| node.op != op || !is_doomed(self, &self.operands_of(node)));
        self.directives = directives;
    }
}

/// The strongest promise first, since each comes with `DepthReplacing`.
pub(crate) const DEPTH_MODES: [(DepthLayout, ExecutionMode); 4] = [
    (DepthLayout::Unchanged, ExecutionMode::DepthUnchanged),
    (DepthLayout::Greater, ExecutionMode::DepthGreater),
    (DepthLayout::Less, ExecutionMode::DepthLess),
    (DepthLayout::Any, ExecutionMode::DepthReplacing),
];
