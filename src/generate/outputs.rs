//! Makes results feed outputs, so that a pass that gets one wrong changes what the module does.

use super::steps::Maker;
use crate::Result;
use crate::ir::{Layout, Member, Mode, Op, Type, TypeKind, Value, VarData};

/// Each result gets an element of its own, so that no store hides another.
const SLOTS: u32 = 256;

impl Maker<'_, '_> {
    /// Writes out each value in scope, from the one at `first` on, that nothing reads.
    pub(super) fn write_unread(&mut self, first: usize) -> Result<()> {
        for at in first..self.state.scope.values.len() {
            let value = self.state.scope.values[at];
            if !self.b.module_mut().is_used(value) {
                self.write_out(value)?;
            }
        }
        Ok(())
    }

    /// Of an aggregate, only the last scalar or vector is written.
    fn write_out(&mut self, mut value: Value) -> Result<()> {
        let is_aggregate = |this: &Self, value| {
            !matches!(
                this.b.module().type_kind(this.type_of(value)),
                TypeKind::Vector { .. }
            )
        };
        while let count @ 1.. = self.parts(self.type_of(value)).len() as u32
            && is_aggregate(self, value)
        {
            value = self.b.extract(value, &[count - 1])?;
        }
        let (scalar, count) = self.b.module().components(self.type_of(value));
        match self.b.module().scalar_bits(scalar) {
            None => return Ok(()),
            Some(1) => {
                let ty = self.numeric(super::values::Class::Uint, 32, count)?;
                let sources = [value, self.b.const_int(ty, 1)?, self.b.const_int(ty, 0)?];
                value = self.b.alu(Op::Bcsel, &sources)?;
            }
            Some(_) => {}
        }
        let (output, slot) = self.slot(self.type_of(value))?;
        let is_kernel = self.is_kernel();
        let chain = self.b.deref(output);
        if is_kernel { chain } else { chain.field(0) }
            .element(slot)
            .store(value)
    }

    /// The output for values of the type `ty`, and its next element.
    fn slot(&mut self, ty: Type) -> Result<(Value, u32)> {
        if let Some((output, slot)) = self.state.outputs.get_mut(&ty) {
            *slot = (*slot + 1) % SLOTS;
            return Ok((*output, *slot));
        }
        let array = self.b.array_type(ty, SLOTS)?;
        let output = if self.is_kernel() {
            self.b
                .variable("results", Mode::Global, array, VarData::new())?
        } else {
            let block =
                self.b
                    .buffer_type("Results", Layout::Std430, &[Member::new("slots", array)])?;
            self.b
                .resource("results", Mode::Ssbo, block, 0, self.state.serial())?
        };
        self.state.outputs.insert(ty, (output, 0));
        Ok((output, 0))
    }
}
