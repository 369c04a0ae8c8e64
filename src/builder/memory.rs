//! Making loads, stores and copies.

use super::Builder;
use crate::error::Result;
use crate::ir::{Flags, MemoryAccess, Mode, Op, Operand, Type, TypeKind, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

/// Loads, stores and copies.
impl Builder<'_> {
    /// What `pointer` points to.
    pub fn load(&mut self, pointer: Value) -> Result<Value> {
        self.load_with(pointer, MemoryAccess::None, None)
    }

    /// As [`Builder::load`], with properties and an alignment in bytes. An access to
    /// [`Mode::PhysicalSsbo`] that states none is aligned as its widest scalar. For properties
    /// that take a scope, and for untyped pointers, use [`Builder::intrinsic`].
    pub fn load_with(
        &mut self,
        pointer: Value,
        access: MemoryAccess,
        align: Option<u32>,
    ) -> Result<Value> {
        self.emit_access(Op::LoadDeref, &[pointer], access, align)
    }

    /// Writes `value` where `pointer` points.
    pub fn store(&mut self, pointer: Value, value: Value) -> Result<()> {
        self.store_with(pointer, value, MemoryAccess::None, None)
            .map(drop)
    }

    /// As [`Builder::store`], with what [`Builder::load_with`] takes. It gives the instruction.
    pub fn store_with(
        &mut self,
        pointer: Value,
        value: Value,
        access: MemoryAccess,
        align: Option<u32>,
    ) -> Result<Value> {
        self.emit_access(Op::StoreDeref, &[pointer, value], access, align)
    }

    /// Copies what `source` points to. [Wildcards](super::Chain::wildcard) in the two chains pair
    /// up in order, and must cover equally many elements.
    pub fn copy(&mut self, destination: Value, source: Value) -> Result<()> {
        self.copy_with(destination, source, MemoryAccess::None, None)
            .map(drop)
    }

    /// As [`Builder::copy`], with what [`Builder::load_with`] takes. It gives the instruction.
    pub fn copy_with(
        &mut self,
        destination: Value,
        source: Value,
        access: MemoryAccess,
        align: Option<u32>,
    ) -> Result<Value> {
        self.emit_access(Op::CopyDeref, &[destination, source], access, align)
    }

    fn emit_access(
        &mut self,
        op: Op,
        sources: &[Value],
        access: MemoryAccess,
        align: Option<u32>,
    ) -> Result<Value> {
        sources
            .iter()
            .try_for_each(|&source| self.module.check_value(source))?;
        let pointers = &sources[..if op == Op::CopyDeref { 2 } else { 1 }];
        let is_physical = pointers
            .iter()
            .any(|&pointer| self.module.mode(pointer) == Some(Mode::PhysicalSsbo));
        let pointee = self.pointee_of(sources[0])?;
        let align = align.or_else(|| is_physical.then(|| self.widest_scalar(pointee)));
        let access = if align.is_some() {
            access | MemoryAccess::Aligned
        } else {
            access
        };
        let mut operands: Vec<Operand> = super::to_operands(sources);
        operands.extend((access != MemoryAccess::None).then_some(Operand::from(access)));
        operands.extend(align.map(Operand::from));
        self.derive(op, Flags::NONE, None, &operands)
    }

    /// The bytes of the widest scalar or pointer in `ty`.
    fn widest_scalar(&self, ty: Type) -> u32 {
        let (mut pending, mut seen, mut widest) = (alloc::vec![ty], HashSet::new(), 1);
        while let Some(ty) = pending.pop() {
            match self.module.type_kind(ty) {
                _ if !seen.insert(ty) => {}
                TypeKind::Int { bits, .. } | TypeKind::Float { bits, .. } => {
                    widest = widest.max(bits / 8)
                }
                TypeKind::Pointer { .. } => widest = widest.max(8),
                TypeKind::Struct { members } => pending.extend(members.types()),
                _ => pending.extend(self.module.element_type(ty)),
            }
        }
        widest
    }
}
