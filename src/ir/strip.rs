//! Removal of debug information.

use super::directive::{self, DEBUG_INFO_SET};
use super::grammar::{self, SETS};
use super::{Flags, Module, Op, Uses, Value};
use crate::error::Result;
use alloc::vec::Vec;
use hashbrown::HashSet;

impl Module {
    /// Removes names, locations, source text and debug instructions, with any other non-semantic
    /// instruction that names one. Then it compacts the module, so earlier handles no longer apply.
    ///
    /// What drivers and tools read stays: entry point names, semantics, metadata, the
    /// [generator word](Module::generator), each source's language and version, the
    /// [loose strings](Module::loose_strings) that start with `kernel_arg_`, and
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
        self.is_compact = false;
        self.annotations.names.clear();
        self.locations.clear();
        let staying = self.strip_instructions();
        let any = |test: fn(&Self, Value) -> bool| staying.iter().any(|&value| test(self, value));
        let has_non_semantic = any(Self::is_non_semantic);
        let has_forward = any(|this, value| this.values[value.index()].flags.has(Flags::FORWARD));
        self.strip_directives(any(Self::is_build_identifier));
        self.remove_directives(Op::Extension, |module, name| {
            !has_non_semantic && module.is_named(name, "SPV_KHR_non_semantic_info")
                || !has_forward && module.is_named(name, "SPV_KHR_relaxed_extended_instruction")
        });
        let compacted = self.compact().map(drop);
        compacted.map_err(|error| error.within("without its debug information"))
    }

    /// Gives the extended instructions that stay.
    fn strip_instructions(&mut self) -> Vec<Value> {
        let code = self.functions().flat_map(|function| self.code(function));
        let (mut doomed, mut staying): (Vec<Value>, Vec<Value>) = (self.globals().chain(code))
            .filter(|&value| self.instruction_set(value).is_some())
            .partition(|&value| self.is_debug_inst(value) && !self.is_build_identifier(value));
        let mut notes: HashSet<Value> = staying.iter().copied().collect();
        notes.retain(|&value| self.is_non_semantic(value));
        if !doomed.is_empty() && !notes.is_empty() {
            // The list grows while it is read, since a note may name another note.
            let (uses, mut next) = (Uses::new(self), 0);
            while let Some(&value) = doomed.get(next) {
                doomed.extend(uses.users(value).iter().filter(|&user| notes.remove(user)));
                next += 1;
            }
            staying.retain(|value| notes.contains(value) || !self.is_non_semantic(*value));
        }
        for value in doomed {
            if self.is_global(value) {
                self.value_mut(value).flags.set(Flags::REMOVED, true);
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
        self.instruction_set(value)
            .is_some_and(|set| set.windows(9).any(|window| window == b"DebugInfo"))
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

    /// The name of the extended instruction set that a long-tail `value` comes from.
    pub(crate) fn instruction_set(&self, value: Value) -> Option<&[u8]> {
        match self.op(value) {
            Op::Extended => Some(self.bytes(self.operands(value).handle(0)?)),
            op => Some(SETS.get(grammar::split_extended(op.code())?.0)?.as_bytes()),
        }
    }
}
