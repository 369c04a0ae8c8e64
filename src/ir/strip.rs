//! Removal of debug information.

use super::grammar::{self, SETS};
use super::{Flags, Module, Op, Value, directive};
use crate::error::Result;

impl Module {
    /// Removes names, locations, source text and debug instructions, then compacts the module, so
    /// earlier handles no longer apply. Entry point names, semantics and metadata stay.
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
        self.strip_directives();

        let (mut has_non_semantic, mut has_forward) = (false, false);
        for value in (0..self.values.len() as u32).map(Value) {
            let Some(set) = self.instruction_set(value) else {
                continue;
            };
            if !set.windows(9).any(|window| window == b"DebugInfo") {
                has_non_semantic |= set.starts_with(b"NonSemantic.");
                has_forward |= self.values[value.index()].flags.has(Flags::FORWARD);
            } else if self.is_global(value) {
                self.value_mut(value).flags.set(Flags::REMOVED, true);
            } else {
                self.unlink(value);
            }
        }
        self.remove_directives(Op::Extension, |module, name| {
            !has_non_semantic && module.is_named(name, "SPV_KHR_non_semantic_info")
                || !has_forward && module.is_named(name, "SPV_KHR_relaxed_extended_instruction")
        });
        let compacted = self.compact().map(drop);
        compacted.map_err(|error| error.within("without its debug information"))
    }

    /// Mesa compiles `discard` by the source language, and OpenCL runtimes take the types of a
    /// kernel's arguments from loose strings.
    fn strip_directives(&mut self) {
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
