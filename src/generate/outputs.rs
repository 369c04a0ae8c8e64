//! Makes results feed outputs, so that a pass that gets one wrong changes what the module does.

use super::steps::Maker;
use crate::Result;
use crate::ir::{Layout, Member, Mode, Op, Type, Value, VarData};

/// Each result gets an element of its own, so that no store hides another.
pub(super) const SLOTS: u32 = 256;

impl Maker<'_, '_> {
    /// Writes out each value in scope, from the one at `first` on, that nothing reads.
    pub(super) fn write_unread(&mut self, first: usize) -> Result<()> {
        for at in first..self.state.scope.values.len() {
            let value = self.state.scope.values[at];
            if self.b.module_mut().is_used(value) {
                continue;
            }
            if self.is_runnable() {
                self.write_result(value)?;
            } else {
                self.write_out(value)?;
            }
        }
        Ok(())
    }

    /// Of an aggregate, only the last scalar or vector is written.
    fn write_out(&mut self, mut value: Value) -> Result<()> {
        while let count @ 1.. = self.parts(self.type_of(value)).len() as u32
            && self.is_aggregate(self.type_of(value))
        {
            value = self.b.extract(value, &[count - 1])?;
        }
        if self.is_aggregate(self.type_of(value)) {
            return Ok(());
        }
        let value = self.storable(value)?;
        let (output, slot) = self.slot(self.type_of(value))?;
        let is_kernel = self.is_kernel();
        let chain = self.b.deref(output);
        if is_kernel { chain } else { chain.field(0) }
            .element(slot)
            .store(value)
    }

    /// A scalar or a vector as a buffer can hold it: bools become integers.
    pub(super) fn storable(&mut self, value: Value) -> Result<Value> {
        let (scalar, count) = self.b.module().components(self.type_of(value));
        if self.b.module().scalar_bits(scalar) != Some(1) {
            return Ok(value);
        }
        let ty = self.numeric(super::values::Class::Uint, 32, count)?;
        let sources = [value, self.b.const_int(ty, 1)?, self.b.const_int(ty, 0)?];
        self.b.alu(Op::Bcsel, &sources)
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
