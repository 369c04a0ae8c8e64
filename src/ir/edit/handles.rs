//! Checks of the handles that a caller passes in. A handle is only a number, so one from another
//! module is caught when it is out of range here, or names something that does not fit.

use crate::error::{Result, bail};
use crate::ir::{Block, Flags, Function, Module, Node, Op, Operand, Ref, Type, Value};

impl Module {
    /// Checks that the handle in `operand` is in range, and that what it names was not removed.
    pub(crate) fn check_operand(&self, operand: Operand) -> Result<()> {
        match operand {
            Operand::Value(value) => self.check_value(value),
            Operand::Type(ty) => self.check_type(ty),
            Operand::Block(block) => self.check_block(block),
            Operand::Function(function) => self.check_function(function),
            Operand::Str(string) => check_range(string, string.index(), self.strings.len()),
            Operand::Literal(_) => Ok(()),
        }
    }

    /// The node of `value`, removed or not.
    pub(crate) fn checked_node(&self, value: Value) -> Result<Node> {
        check_range(value, value.index(), self.values.len())?;
        Ok(self.values[value.index()])
    }

    pub(crate) fn check_value(&self, value: Value) -> Result<()> {
        self.checked_node(value)?;
        self.check_live(value, self.holds(value))
    }

    /// Whether `value`, which is in range, was not removed.
    pub(crate) fn holds(&self, value: Value) -> bool {
        let node = &self.values[value.index()];
        let needs_block = !node.flags.has(Flags::GLOBAL) && node.op != Op::Param;
        let is_unlinked = needs_block && self.block_of(value).is_none();
        !node.flags.has(Flags::REMOVED) && !is_unlinked
    }

    pub(crate) fn check_type(&self, ty: Type) -> Result<()> {
        check_range(ty, ty.index(), self.types.len())
    }

    pub(crate) fn check_block(&self, block: Block) -> Result<()> {
        check_range(block, block.index(), self.blocks.len())?;
        let has_tombstone = self
            .merge_value(block)
            .is_some_and(|merge| self.values[merge.index()].flags.has(Flags::REMOVED));
        self.check_live(
            block,
            !has_tombstone && !self.functions[self.function_of(block).index()].is_removed,
        )
    }

    pub(crate) fn check_function(&self, function: Function) -> Result<()> {
        check_range(function, function.index(), self.functions.len())?;
        self.check_live(function, !self.functions[function.index()].is_removed)
    }

    /// Checks `operand`, and that code in `function`, or else the module level, may name it.
    pub(crate) fn check_visible(&self, operand: Operand, function: Option<Function>) -> Result<()> {
        self.check_operand(operand)?;
        let is_visible = match operand {
            Operand::Block(block) => Some(self.function_of(block)) == function,
            Operand::Value(value) => {
                self.is_global(value) || self.function_around(value) == function
            }
            _ => true,
        };
        let spelled = || self.spell(Ref::pack(operand, &mut alloc::vec::Vec::new()));
        match (is_visible, function) {
            (true, _) => Ok(()),
            (false, Some(_)) => bail!(Invalid, "{} belongs to another function", spelled()),
            (false, None) => bail!(
                Invalid,
                "{} belongs to a function, and is not a constant",
                spelled()
            ),
        }
    }

    pub(crate) fn check_all_visible(
        &self,
        operands: &[Operand],
        function: Option<Function>,
    ) -> Result<()> {
        operands
            .iter()
            .try_for_each(|&operand| self.check_visible(operand, function))
    }

    /// The block that holds the instruction `value`.
    pub(crate) fn holder(&self, value: Value) -> Result<Block> {
        self.check_value(value)?;
        match self.block_of(value) {
            Some(block) => Ok(block),
            None => bail!(
                Invalid,
                "{} is a `{}` that no block holds",
                self.spell(value),
                self.op(value)
            ),
        }
    }

    fn check_live(&self, handle: impl Into<Ref>, is_live: bool) -> Result<()> {
        if !is_live {
            bail!(Invalid, "{} was removed", self.spell(handle));
        }
        Ok(())
    }
}

fn check_range(handle: impl core::fmt::Debug, index: usize, bound: usize) -> Result<()> {
    if index >= bound {
        bail!(Invalid, "{handle:?} is not of this module");
    }
    Ok(())
}
