//! What a module's capabilities say of it, and which ones a use asks for beyond the grammar.
//!
//! The validator checks these needs, inference declares them and reflection reports them, so a need
//! that several of those know is stated here.

use crate::ir::{
    Capability as C, Dim, Image, ImageFormat, MemoryModel, Mode, Module, Op, Stage, Type, TypeKind,
    Value,
};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// The capabilities in `declared`, and all that they imply.
pub(crate) fn with_implied(declared: impl IntoIterator<Item = C>) -> BTreeSet<C> {
    let (mut all, mut waiting) = (BTreeSet::new(), Vec::from_iter(declared));
    while let Some(capability) = waiting.pop() {
        if let (true, Some(item)) = (all.insert(capability), C::info().item(capability.number())) {
            waiting.extend(item.needs().any_capability());
        }
    }
    all
}

/// What it takes to compute with integers or floats, as `op` says, of this width.
pub(crate) fn for_arithmetic(op: Op, bits: u32) -> Option<C> {
    Some(match (op, bits) {
        (Op::TypeInt, 8) => C::Int8,
        (Op::TypeInt, 16) => C::Int16,
        (Op::TypeInt, 64) => C::Int64,
        (Op::TypeFloat, 16) => C::Float16,
        (Op::TypeFloat, 64) => C::Float64,
        _ => return None,
    })
}

/// What lets a shader keep 8- or 16-bit numbers in `mode` without the capability to compute with them.
pub(crate) fn for_storage(mode: Mode, bits: u32) -> Option<C> {
    Some(match (mode, bits) {
        (Mode::Ssbo | Mode::PhysicalSsbo, 8) => C::StorageBuffer8BitAccess,
        (Mode::Ssbo | Mode::PhysicalSsbo, 16) => C::StorageBuffer16BitAccess,
        (Mode::Ubo, 8) => C::UniformAndStorageBuffer8BitAccess,
        (Mode::Ubo, 16) => C::UniformAndStorageBuffer16BitAccess,
        (Mode::PushConstant, 8) => C::StoragePushConstant8,
        (Mode::PushConstant, 16) => C::StoragePushConstant16,
        (Mode::ShaderIn | Mode::ShaderOut, 16) => C::StorageInputOutput16,
        (Mode::Shared, 8) => C::WorkgroupMemoryExplicitLayout8BitAccessKHR,
        (Mode::Shared, 16) => C::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        _ => return None,
    })
}

impl Module {
    /// [`for_arithmetic`], if `ty` is a scalar. A float with an encoding needs what that encoding does.
    pub(crate) fn arithmetic_capability(&self, ty: Type) -> Option<C> {
        match self.type_kind(ty) {
            TypeKind::Int { bits, .. } => for_arithmetic(Op::TypeInt, bits),
            TypeKind::Float { bits, encoding } if encoding.is_none() => {
                for_arithmetic(Op::TypeFloat, bits)
            }
            _ => None,
        }
    }

    /// Whether the module follows OpenCL's rules, not those of shaders. Until it has a capability,
    /// an entry point or a memory model that tells, a pointer to global memory does.
    pub fn is_kernel(&self) -> bool {
        let is_opencl_memory = |ty| match self.type_kind(ty) {
            TypeKind::Pointer { modes, .. } => {
                modes.contains(Mode::Global) || modes.contains(Mode::Generic)
            }
            _ => false,
        };
        self.stated_kernel()
            .unwrap_or_else(|| self.types().any(is_opencl_memory))
    }

    /// Whether its capabilities make it a kernel, and no shader too.
    pub(crate) fn lacks_glsl(&self) -> bool {
        self.capabilities()
            .any(|capability| capability == C::Kernel)
            && !with_implied(self.capabilities()).contains(&C::Shader)
    }

    /// Whether its directives make it a kernel or a shader, if they do either.
    pub(crate) fn stated_kernel(&self) -> Option<bool> {
        self.directives
            .iter()
            .filter_map(|node| self.says_kernel(node))
            .max()
    }

    /// Whether a directive makes the module a kernel or a shader, if it does either.
    pub(crate) fn says_kernel(&self, directive: &crate::ir::Node) -> Option<bool> {
        let literal = |index| self.operands_of(directive).literal(index);
        match directive.op {
            Op::Capability => match C::from_number(literal(0)?) {
                C::Kernel => Some(true),
                C::Shader => Some(false),
                _ => None,
            },
            Op::EntryPoint => Some(literal(0)? == Stage::Kernel.number()),
            Op::MemoryModel => Some(literal(1)? == MemoryModel::OpenCL.number()),
            _ => None,
        }
    }

    /// What the atomic `value` needs for the type that it works on.
    pub(crate) fn atomic_capability(&self, value: Value) -> Option<C> {
        let stored = || self.type_of(self.sources(value).next_back()?);
        let floats = match self.op(value) {
            Op::AtomicFAddEXT => &[
                C::AtomicFloat16AddEXT,
                C::AtomicFloat32AddEXT,
                C::AtomicFloat64AddEXT,
            ][..],
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => &[
                C::AtomicFloat16MinMaxEXT,
                C::AtomicFloat32MinMaxEXT,
                C::AtomicFloat64MinMaxEXT,
            ],
            _ => &[],
        };
        match self.type_kind(self.type_of(value).or_else(stored)?) {
            TypeKind::Int { bits: 64, .. } => Some(C::Int64Atomics),
            TypeKind::Float { bits, .. } => floats.get(bits as usize / 32).copied(),
            TypeKind::Vector { .. } => Some(C::AtomicFloat16VectorNV),
            _ => None,
        }
    }
}

impl Image {
    /// Whether it is a storage image. An input attachment is marked as one, and needs none of their capabilities.
    pub(crate) fn is_storage(&self) -> bool {
        self.sampled == Some(false) && self.dim != Dim::SubpassData
    }

    /// What a shader's `op` needs because the image has no format.
    pub(crate) fn formatless_capability(&self, op: Op) -> Option<C> {
        match op {
            _ if self.format != ImageFormat::Unknown || self.dim == Dim::SubpassData => None,
            Op::ImageLoad => Some(C::StorageImageReadWithoutFormat),
            Op::ImageStore => Some(C::StorageImageWriteWithoutFormat),
            _ => None,
        }
    }

    /// What it takes to load from it or to store to it, if it is a storage image.
    pub(crate) fn storage_capabilities(&self) -> impl Iterator<Item = C> + use<> {
        let is_storage = self.is_storage();
        let wants = [
            (self.dim == Dim::D1, C::Image1D),
            (self.dim == Dim::Rect, C::ImageRect),
            (self.dim == Dim::Buffer, C::ImageBuffer),
            (self.dim == Dim::Cube && self.arrayed, C::ImageCubeArray),
            (self.multisampled && self.arrayed, C::ImageMSArray),
        ];
        let applies = move |(applies, capability)| (is_storage && applies).then_some(capability);
        wants.into_iter().filter_map(applies)
    }
}
