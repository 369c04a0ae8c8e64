//! Removal of debug information.

use crate::error::Result;
use crate::ir::directive::{self, DEBUG_INFO_SET};
use crate::ir::op::is_debug_set;
use crate::ir::{Flags, Mode, Module, Node, Op, Ref, Stage, Type, Value, grammar};
use alloc::vec::Vec;
use hashbrown::HashSet;

/// The modes of the variables that a pipeline connects or binds, besides [`Mode::Uniform`].
const OUTER_MODES: [Mode; 8] = [
    Mode::ShaderIn,
    Mode::ShaderOut,
    Mode::Ubo,
    Mode::Ssbo,
    Mode::PushConstant,
    Mode::ShaderRecord,
    Mode::AtomicCounter,
    Mode::TileAttachment,
];

/// How much [`Module::strip_with`] removes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strip {
    /// All debug information, as [`Module::strip`] does.
    All,
    /// All but the names that reflection reports: those of resources, inputs, outputs, kernel
    /// arguments and specialization constants with an id, and of their types and members.
    KeepNames,
}

/// Whether a value may be a debug instruction, have one before it, or need an extension that they need.
fn may_matter_to_strip(node: &Node) -> bool {
    node.op.is_non_semantic() | node.flags.has(Flags::FORWARD | Flags::LEADING)
}

impl Module {
    /// Removes names, locations, source text and debug instructions, with any other non-semantic
    /// instruction that names one. Then it compacts the module, so earlier handles no longer apply.
    ///
    /// What drivers and tools read stays: entry point names, semantics, metadata, the
    /// [generator word](Module::generator), each source's language and version, the
    /// strings that describe a kernel's arguments, which start with `kernel_arg_`, and
    /// `DebugBuildIdentifier`, which links a shader to its debug file.
    ///
    /// ```
    /// let mut module = nirpack::spirv::import(&std::fs::read("samples/debug-info.spv")?)?;
    /// let full = nirpack::encode(&module)?;
    /// module.strip()?;
    /// assert!(nirpack::encode(&module)?.len() < full.len() / 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Module::compact`], which also fails if something that stays reads a debug instruction.
    /// What was removed by then stays removed.
    pub fn strip(&mut self) -> Result<()> {
        self.strip_with(Strip::All)
    }

    /// As [`Module::strip`], but it can keep the names by which a program binds things.
    ///
    /// ```
    /// let mut module = nirpack::spirv::import(&std::fs::read("samples/histogram.spv")?)?;
    /// module.strip_with(nirpack::ir::Strip::KeepNames)?;
    /// assert!(module.variables().any(|variable| module.name(variable).is_some()));
    /// assert!(module.functions().all(|function| module.name(function).is_none()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Module::strip`].
    pub fn strip_with(&mut self, strip: Strip) -> Result<()> {
        let named = match strip {
            Strip::All => HashSet::new(),
            Strip::KeepNames => {
                // The walk trusts every handle, and reads the tables of a compact module.
                if self.tidy_code().is_none() {
                    self.compact()?;
                }
                self.outer_entities()
            }
        };
        let tidy = self.tidy_code();
        let mut kept = core::mem::take(&mut self.annotations.names).sorted;
        kept.retain(|(key, _)| named.contains(&key.entity));
        self.annotations.names.sorted = kept;
        let staying = self.strip_instructions();
        self.strip_locations_and_directives(&staying);
        let compacted = self.compacted_with(tidy);
        (*self, _) = compacted.map_err(|error| error.within("without its debug information"))?;
        Ok(())
    }

    /// Whether its debug information is only names, lines and text, which stripping can remove from a
    /// module that nothing has checked.
    #[cfg(feature = "spirv")]
    pub(crate) fn has_only_plain_debug_information(&self) -> bool {
        use crate::ir::Tag;
        use crate::ir::check::{self, Place};
        let is_text = |word: &Ref| word.is_literal() || word.is(Tag::Str);
        let is_plain = |node: &Node| {
            let words = self.words(node);
            words.iter().all(is_text) && check::node(node, words, Place::Directive).is_ok()
        };
        let mut debug = self
            .directives
            .iter()
            .filter(|node| directive::is_debug(node));
        debug.all(is_plain) && !self.values.iter().any(may_matter_to_strip)
    }

    /// What compacting and then [`Self::strip`] would give, at the cost of one compaction. `None` if that
    /// is not sure, or would be an error. The module [has only plain debug information](Self::has_only_plain_debug_information).
    #[cfg(feature = "spirv")]
    pub(crate) fn stripped_at_once(
        mut self,
        tidy: Option<crate::ir::compact::TidyCode<'_>>,
    ) -> Option<Self> {
        let names = core::mem::take(&mut self.annotations.names);
        self.strip_locations_and_directives(&[]);
        self.compacted_as_if_twice(tidy, names.iter().map(|(key, _)| key.entity))
    }

    /// `staying` are the extended instructions that stay.
    fn strip_locations_and_directives(&mut self, staying: &[Value]) {
        self.is_compact = false;
        self.locations.clear();
        let any = |test: fn(&Self, Value) -> bool| staying.iter().any(|&value| test(self, value));
        let has_non_semantic = any(Self::is_of_non_semantic_set);
        let has_forward = any(|this, value| this.values[value.index()].flags.has(Flags::FORWARD));
        self.strip_directives(any(Self::is_build_identifier));
        self.remove_directives(Op::Extension, |module, name| {
            !has_non_semantic && module.is_named(name, "SPV_KHR_non_semantic_info")
                || !has_forward && module.is_named(name, "SPV_KHR_relaxed_extended_instruction")
        });
    }

    /// The values that are seen from outside the module, and all the types that they are made of.
    fn outer_entities(&self) -> HashSet<Ref> {
        let is_kernel = self.is_kernel();
        let variables = self
            .variables()
            .filter(|&variable| match self.mode(variable) {
                // A kernel's are its own constants.
                Some(Mode::Uniform) => !is_kernel,
                mode => mode.is_some_and(|mode| OUTER_MODES.contains(&mode)),
            });
        let constants = (self.globals()).filter(|&value| self.data(value).spec_id().is_some());
        let kernels: HashSet<_> = (self.entry_points())
            .filter(|entry| entry.stage == Stage::Kernel)
            .map(|entry| entry.function)
            .collect();
        let arguments = kernels.iter().flat_map(|&kernel| self.params(kernel));
        let values: Vec<Value> = variables.chain(constants).chain(arguments).collect();

        let mut outer: HashSet<Ref> = values.iter().map(|&value| value.into()).collect();
        let type_of = |&value: &Value| self.variable_type(value).or(self.type_of(value));
        let mut waiting: Vec<Type> = values.iter().filter_map(type_of).collect();
        while let Some(ty) = waiting.pop() {
            if outer.insert(ty.into()) {
                let node = &self.types[ty.index()];
                waiting.extend(self.operands_of(node).types().chain(node.ty()));
            }
        }
        outer
    }

    /// Gives the extended instructions that stay, or none if they need no extension.
    fn strip_instructions(&mut self) -> Vec<Value> {
        if !self.values.iter().any(may_matter_to_strip) {
            return Vec::new();
        }
        let code = self.functions().flat_map(|function| self.code(function));
        let (mut doomed, mut staying): (Vec<Value>, Vec<Value>) = (self.globals().chain(code))
            .filter(|&value| self.instruction_set(value).is_some())
            .partition(|&value| self.is_debug_inst(value) && !self.is_build_identifier(value));
        let mut notes: HashSet<Value> = staying.iter().copied().collect();
        notes.retain(|&value| self.is_of_non_semantic_set(value));
        if !doomed.is_empty() && !notes.is_empty() {
            // The list grows while it is read, since a note may name another note.
            let mut next = 0;
            while let Some(&value) = doomed.get(next) {
                doomed.extend(
                    self.users(value)
                        .into_iter()
                        .filter(|user| notes.remove(user)),
                );
                next += 1;
            }
            staying.retain(|value| notes.contains(value) || !self.is_of_non_semantic_set(*value));
        }
        for value in doomed {
            if self.is_global(value) {
                self.remove_global(value);
            } else {
                self.unlink(value);
            }
        }
        // No debug instruction is left to stand before a parameter.
        for node in self.values.iter_mut().filter(|node| node.op == Op::Param) {
            node.flags.set(Flags::LEADING, false);
        }
        staying
    }

    fn is_debug_inst(&self, value: Value) -> bool {
        self.instruction_set(value).is_some_and(is_debug_set)
    }

    fn is_build_identifier(&self, value: Value) -> bool {
        let op = Op::DebugBuildIdentifier;
        // A module of version 1 holds the later versions of the set by name.
        let is_by_name = || {
            let number = grammar::split_extended(op.code()).map(|(_, number)| number);
            let set = self.instruction_set(value).unwrap_or_default();
            set.starts_with(DEBUG_INFO_SET.as_bytes()) && self.operands(value).literal(1) == number
        };
        self.op(value) == op || self.op(value) == Op::Extended && is_by_name()
    }

    /// Mesa compiles `discard` by the source language, and OpenCL runtimes take the types of a
    /// kernel's arguments from loose strings.
    fn strip_directives(&mut self, has_build_identifier: bool) {
        let mut last_source = None;
        let mut directives = core::mem::take(&mut self.directives);
        directives.retain_mut(|node| match node.op {
            Op::Source => {
                node.operands.len = node.operands.len.min(2);
                let operands = self.operands_of(node);
                let source = Some([0, 1].map(|index| operands.literal(index)));
                core::mem::replace(&mut last_source, source) != source
            }
            Op::LooseString => (self.operands_of(node).handle(0))
                .is_some_and(|string| self.bytes(string).starts_with(b"kernel_arg_")),
            Op::DebugInfoVersion => has_build_identifier,
            _ => !directive::is_debug(node),
        });
        self.directives = directives;
    }
}
