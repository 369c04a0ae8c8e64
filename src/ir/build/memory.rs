//! Making variables, loads, stores and copies.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::edit::Gap;
use crate::ir::{
    BuiltIn, Flags, MemoryAccess, Mode, Op, Operand, Qualifier, Type, TypeKind, Value, VarData,
};
use alloc::vec::Vec;
use hashbrown::HashSet;

/// Variables and memory. A variable is its own pointer. An empty name is none.
impl Builder<'_> {
    /// A variable in any mode, with any data. In [`Mode::Function`], [`Mode::Temporary`] and the
    /// parameter modes it is a local of the current function; otherwise it is global.
    pub fn variable(&mut self, name: &str, mode: Mode, ty: Type, data: VarData) -> Result<Value> {
        self.check_storable("a variable", ty)?;
        if matches!(mode, Mode::Generic | Mode::PhysicalSsbo | Mode::Image) {
            bail!(
                Invalid,
                "pointers can have the mode `{mode}`, but variables cannot"
            );
        }
        let pointer = Some(self.pointer_type(mode, ty)?);
        let variable = if mode.storage_class() == Mode::Function {
            let local = self.emit_at(
                self.gap_for_local()?,
                Op::DerefVar,
                Flags::NONE,
                pointer,
                &[],
            )?;
            *self.last_local.insert(local)
        } else {
            self.emit_global(Place::Declaration, Op::DerefVar, Flags::NONE, pointer, &[])?
        };
        self.name(variable, name);
        if !data.is_empty() {
            self.module.set_data(variable, data);
        }
        Ok(variable)
    }

    /// A local variable of the current function. It goes at the top, wherever the builder is.
    pub fn local(&mut self, name: &str, ty: Type) -> Result<Value> {
        self.variable(name, Mode::Function, ty, VarData::new())
    }

    /// An input of the stage.
    pub fn input(&mut self, name: &str, ty: Type, location: u32) -> Result<Value> {
        self.variable(
            name,
            Mode::ShaderIn,
            ty,
            VarData::new().with_location(location),
        )
    }

    /// An output of the stage.
    pub fn output(&mut self, name: &str, ty: Type, location: u32) -> Result<Value> {
        self.variable(
            name,
            Mode::ShaderOut,
            ty,
            VarData::new().with_location(location),
        )
    }

    /// An input or an output that the pipeline gives a meaning.
    pub fn built_in(&mut self, built_in: BuiltIn, mode: Mode, ty: Type) -> Result<Value> {
        self.variable("", mode, ty, VarData::new().with_built_in(built_in))
    }

    /// A variable bound through a descriptor: a [buffer](Builder::buffer_type) in [`Mode::Ubo`] or
    /// [`Mode::Ssbo`], an image or a sampler in [`Mode::Uniform`], or an array of them.
    pub fn resource(
        &mut self,
        name: &str,
        mode: Mode,
        ty: Type,
        set: u32,
        binding: u32,
    ) -> Result<Value> {
        self.module.check_type(ty)?;
        let single = match self.module.type_kind(ty) {
            TypeKind::Array { element, .. } => element,
            _ => ty,
        };
        let is_block = [Qualifier::Block, Qualifier::BufferBlock]
            .iter()
            .any(|&kind| self.module.data(single).has(kind));
        if is_block != matches!(mode, Mode::Ubo | Mode::Ssbo) {
            bail!(
                Invalid,
                "a resource in the mode `{mode}` cannot be {}: `ubo` and `ssbo` go with `buffer_type`",
                self.spell(ty)
            );
        }
        self.variable(
            name,
            mode,
            ty,
            VarData::new()
                .with_descriptor_set(set)
                .with_binding(binding),
        )
    }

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
        if self
            .module
            .towards_root(pointer)
            .any(|step| self.module.op(step) == Op::DerefArrayWildcard)
        {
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
        let root = self.module.deref_root(pointer);
        match self.module.mode(pointer) {
            Some(Mode::Ubo)
                if self.module.op(root) != Op::DerefVar || self.module.is_ssbo(root) =>
            {
                Ok(())
            }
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

    fn gap_for_local(&self) -> Result<Gap> {
        let (module, current) = (&*self.module, self.current_block()?);
        let block = module
            .blocks(module.function_of(current))
            .next()
            .unwrap_or(current);
        let is_local =
            |value: Value| value.index() < module.value_bound() && module.op(value) == Op::DerefVar;
        let known = self
            .last_local
            .filter(|&local| is_local(local) && module.block_of(local) == Some(block));
        let mut onwards = core::iter::successors(known.or(module.insts(block).next()), |&value| {
            module.next_inst(value)
        });
        Ok(Gap {
            block,
            next: onwards.find(|&value| !is_local(value)),
        })
    }
}
