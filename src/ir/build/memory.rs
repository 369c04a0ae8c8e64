//! Making loads, stores and copies.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::{Flags, MemoryAccess, Mode, Op, Operand, Type, TypeKind, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

/// How far up its chain a load or a store is checked, so that each takes constant time.
const CHECKED_STEPS: usize = 64;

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
        let ty = self.check_access(pointer, false)?;
        self.emit_access(Op::LoadDeref, Some(ty), &[pointer], access, align)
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
        self.expect_type(
            "the stored value",
            self.source(value)?,
            self.check_access(pointer, true)?,
        )?;
        self.emit_access(Op::StoreDeref, None, &[pointer, value], access, align)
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
        self.expect_type(
            "what is copied",
            self.pointee_of(source)?,
            self.pointee_of(destination)?,
        )?;
        self.check_writable(destination)?;
        let lengths = |pointer| {
            self.module
                .wildcard_lengths(self.module.towards_root(pointer))
        };
        if lengths(destination) != lengths(source) {
            bail!(
                Invalid,
                "the wildcards of a copy's destination and source cover different numbers of elements"
            );
        }
        self.emit_access(Op::CopyDeref, None, &[destination, source], access, align)
    }

    fn check_access(&self, pointer: Value, writes: bool) -> Result<Type> {
        let ty = self.pointee_of(pointer)?;
        let mut steps = self.module.towards_root(pointer).take(CHECKED_STEPS);
        if steps.any(|step| self.module.op(step) == Op::DerefArrayWildcard) {
            bail!(Invalid, "a chain with a wildcard can only be copied");
        }
        if let TypeKind::Array { length: None, .. } = self.module.type_kind(ty) {
            bail!(Invalid, "a runtime array cannot be loaded or stored whole");
        }
        if writes {
            self.check_writable(pointer)?;
        }
        Ok(ty)
    }

    fn check_writable(&self, pointer: Value) -> Result<()> {
        // Old modules keep storage buffers in the same mode as uniform buffers.
        let may_be_ssbo = || {
            let root = self.module.towards_root(pointer).take(CHECKED_STEPS).last();
            root.is_none_or(|root| {
                self.module.op(root) != Op::DerefVar || self.module.is_ssbo(root)
            })
        };
        match self.module.mode(pointer) {
            Some(Mode::Ubo) if may_be_ssbo() => Ok(()),
            Some(
                mode @ (Mode::ShaderIn
                | Mode::Uniform
                | Mode::Ubo
                | Mode::PushConstant
                | Mode::Constant
                | Mode::ShaderRecord),
            ) => {
                bail!(Invalid, "memory in the mode `{mode}` cannot be written")
            }
            _ => Ok(()),
        }
    }

    fn emit_access(
        &mut self,
        op: Op,
        ty: Option<Type>,
        sources: &[Value],
        access: MemoryAccess,
        align: Option<u32>,
    ) -> Result<Value> {
        let pointers = &sources[..if op == Op::CopyDeref { 2 } else { 1 }];
        let is_physical = pointers
            .iter()
            .any(|&pointer| self.module.mode(pointer) == Some(Mode::PhysicalSsbo));
        let pointee = self.pointee_of(sources[0])?;
        let align = align.or_else(|| is_physical.then(|| self.widest_scalar(pointee)));
        if let Some(align) = align.filter(|align| !align.is_power_of_two()) {
            bail!(Invalid, "an alignment must be a power of two, not {align}");
        }
        let access = if align.is_some() {
            access | MemoryAccess::Aligned
        } else {
            access
        };
        let mut operands: Vec<Operand> = super::to_operands(sources);
        operands.extend((access != MemoryAccess::None).then_some(Operand::from(access)));
        operands.extend(align.map(Operand::from));
        let operands = self.fit_to_grammar(op, &operands)?;
        self.emit(op, Flags::NONE, ty, &operands)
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
