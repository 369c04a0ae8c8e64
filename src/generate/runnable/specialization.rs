//! Specialization constants, which may take any value of their type.

use super::integers::{guarded, is_integer_or_logical, with_constant};
use crate::Result;
use crate::generate::alu::OPS;
use crate::generate::steps::Maker;
use crate::generate::values::{ANY_CLASS, Class, NUMBERS};
use crate::ir::traits::Specializers;
use crate::ir::{Op, Type, Value};
use alloc::vec::Vec;

impl Maker<'_, '_> {
    /// A constant alone, or an op on constants, at module level or in the function.
    pub(super) fn spec_expression(&mut self) -> Result<()> {
        let kind = self.choices.below(4);
        if kind == 0 {
            let ty = self.any_numeric(&ANY_CLASS)?;
            let constant = self.new_spec_constant(ty)?;
            return self.keep(constant);
        }
        let ops = OPS.iter().copied();
        let ops = ops.filter(|&op| op.traits().specializers == Specializers::All);
        let ops: Vec<Op> = ops.filter(|&op| is_integer_or_logical(op)).collect();
        let op = self.choices.pick(&ops);
        let (shape, int) = self.shape_for(op);
        let stated = self.stated_type(op, shape, int)?;
        let mut sources = Vec::new();
        for ty in self.source_types(op, shape, int)? {
            let mut earlier = self.state.scope.values.clone();
            earlier.retain(|&value| {
                self.type_of(value) == ty && self.b.module().is_specialized(value)
            });
            sources.push(match self.choices.recent(&earlier) {
                Some(value) => value,
                None if sources.is_empty() || self.choices.one_in(2) => {
                    self.new_spec_constant(ty)?
                }
                None => self.constant(ty)?,
            });
        }
        let result = match kind {
            1 => guarded(self.b, op, stated, sources)?,
            _ => self.b.specialized(|b| guarded(b, op, stated, sources))?,
        };
        self.keep(result)
    }

    /// A scalar, or a vector whose first component is one.
    fn new_spec_constant(&mut self, ty: Type) -> Result<Value> {
        let (scalar, count) = self.b.module().components(ty);
        let default = self.constant(scalar)?;
        let constant = self.b.spec_constant("", self.state.serial(), default)?;
        if count == 1 {
            return Ok(constant);
        }
        let mut lanes = alloc::vec![constant];
        for _ in 1..count {
            lanes.push(self.numbered_constant(scalar)?);
        }
        self.b.const_composite(ty, &lanes)
    }

    /// Stores into an array of one to four elements, and reads it back, most often from a copy.
    pub(super) fn spec_sized_array(&mut self) -> Result<()> {
        let copies = self.choices.below(4) > 0;
        let uint = self.numeric(Class::Uint, 32, 1)?;
        let constant = self.new_spec_constant(uint)?;
        let length = self.b.specialized(|b| {
            let low_bits = with_constant(b, Op::IAnd, constant, 3)?;
            with_constant(b, Op::IAdd, low_bits, 1)
        })?;
        let element = self.any_numeric(&NUMBERS)?;
        let array = self.b.array_type_sized_by(element, length)?;
        let (value, index) = (self.value(element)?, self.index_into(array)?);
        let mut local = self.local(array)?;
        self.b.deref(local).index(index).store(value)?;
        if copies {
            let copy = self.local(array)?;
            self.copy_each(copy, local)?;
            local = copy;
        }
        let loaded = self.b.deref(local).index(index).load()?;
        self.keep(loaded)
    }
}
