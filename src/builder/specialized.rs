//! Making specialization constants, and expressions over them.

use super::{Builder, Cursor};
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::{Flags, Op, Operand, Value, VarData};
use alloc::vec::Vec;

/// Specialization. It needs no position.
impl Builder<'_> {
    /// A new specialization constant, which the pipeline sets by `id`. It has the type of the
    /// scalar constant `default`.
    pub fn spec_constant(&mut self, name: &str, id: u32, default: Value) -> Result<Value> {
        let ty = self.result_of(default)?;
        if self.module.op(default) != Op::Const {
            bail!(
                Invalid,
                "a specialization constant's default must be a scalar, not a `{}`",
                self.module.op(default)
            );
        }
        let words: Vec<Operand> = self.module.operands(default).collect();
        let value =
            self.add_global(Place::Declaration, Op::Const, Flags::SPEC, Some(ty), &words)?;
        self.module.set_data(value, VarData::new().with_spec_id(id));
        self.name(value, name);
        Ok(value)
    }

    /// Runs `make` with arithmetic going to module level, where it is computed when the module is
    /// specialized. Its sources must be constants. Shaders allow integer and logical ops,
    /// comparisons, selection, changes of width and access to composites; kernels also float ops.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module, Op};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let four = b.const_u32(4);
    /// let lights = b.spec_constant("lights", 0, four)?;
    /// let words = b.specialized(|b| b.alu(Op::IMul, &[lights, four]))?;
    /// assert!(module.is_specialized(words));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn specialized<T>(&mut self, make: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = core::mem::replace(&mut self.cursor, Cursor::Specialized);
        let made = make(self);
        self.cursor = outer;
        made
    }
}
