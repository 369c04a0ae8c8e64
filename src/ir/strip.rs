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
        self.directives.retain(|node| !directive::is_debug(node));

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

    /// The name of the extended instruction set that a long-tail `value` comes from.
    pub(crate) fn instruction_set(&self, value: Value) -> Option<&[u8]> {
        match self.op(value) {
            Op::Extended => Some(self.bytes(self.operands(value).handle(0)?)),
            op => Some(SETS.get(grammar::split_extended(op.code())?.0)?.as_bytes()),
        }
    }
}
