//! What an op does to memory, which instructions must run even if nothing reads their result, and
//! which may move.

use super::chains::MOST_STEPS;
use crate::ir::grammar::Class;
use crate::ir::{
    Capability, Deref, MemoryAccess, Mode, Module, Op, OpKind, OpProperty, Operand, Qualifier,
    TexFlag, TexSrc, Type, TypeKind, Value,
};
use hashbrown::HashSet;

/// What an op does to the memory behind a pointer, an image or another descriptor: a set of the bits below.
pub(crate) type Effects = u8;

pub(crate) const READS: Effects = 1;
pub(crate) const WRITES: Effects = 2;
pub(crate) const ATOMIC: Effects = 4;
/// It may keep the pointer or hand it on, so anything may be done through it.
pub(crate) const ESCAPES: Effects = 8;
/// The access may run past the pointee.
pub(crate) const STRAYS: Effects = 16;

/// Extended sets whose ops only compute, unless they take a pointer.
const MATH_SETS: [&[u8]; 3] = [
    b"GLSL.std.450",
    b"OpenCL.std",
    b"SPV_AMD_shader_trinary_minmax",
];

/// A read of a type with more parts counts as volatile, as does one through a very long chain.
const MOST_PARTS: usize = 256;

impl Op {
    /// What it does through its source at `position`, if that leads to memory.
    pub(crate) fn effects_through(self, position: usize) -> Effects {
        match self {
            Op::StoreDeref if position == 1 => ESCAPES,
            Op::CopyDeref if position == 1 => READS,
            Op::CopyMemorySized if position == 1 => READS | STRAYS,
            Op::LoadDeref | Op::ImageLoad | Op::TensorReadARM => READS,
            Op::StoreDeref
            | Op::CopyDeref
            | Op::ImageStore
            | Op::ModfDeref
            | Op::FrexpDeref
            | Op::TensorWriteARM => WRITES,
            Op::CooperativeMatrixLoadKHR
            | Op::CooperativeMatrixLoadNV
            | Op::CooperativeMatrixLoadTensorNV
            | Op::CooperativeVectorLoadNV
            | Op::CooperativeVectorMatrixMulNV
            | Op::CooperativeVectorMatrixMulAddNV => READS | STRAYS,
            Op::CopyMemorySized
            | Op::CooperativeMatrixStoreKHR
            | Op::CooperativeMatrixStoreNV
            | Op::CooperativeMatrixStoreTensorNV
            | Op::CooperativeVectorStoreNV => WRITES | STRAYS,
            // These only compute, though the grammar files them under memory or images.
            Op::ArrayLength
            | Op::Image
            | Op::ImageSparseTexelsResident
            | Op::ImageTexelPointer
            | Op::PtrDiff
            | Op::PtrEqual
            | Op::PtrNotEqual
            | Op::QueryLevels
            | Op::QueryLod
            | Op::QuerySamples
            | Op::QuerySize
            | Op::SampledImage
            | Op::TensorQuerySizeARM
            | Op::UntypedAccessChainKHR
            | Op::UntypedArrayLengthKHR
            | Op::UntypedInBoundsAccessChainKHR
            | Op::UntypedInBoundsPtrAccessChainKHR
            | Op::UntypedPtrAccessChainKHR => 0,
            Op::AtomicLoad => ATOMIC | READS,
            Op::AtomicStore | Op::AtomicFlagClear => ATOMIC | WRITES,
            _ if self.is_long_tail()
                && self.row().is_some_and(|row| row.class == Class::Atomic) =>
            {
                ATOMIC | READS | WRITES
            }
            _ if self.info().kind == OpKind::Tex => READS,
            _ => ESCAPES,
        }
    }

    fn leaves_memory_alone(self) -> bool {
        self.effects_through(0) == 0
    }

    /// Whether its result may depend on which other invocations run it, so that it must not move
    /// into or out of a branch: derivatives, sampling that takes them, barriers and subgroup ops.
    /// It errs towards true, as for calls, your own ops, and gathers, of which only some take
    /// derivatives. [`Module::is_convergent`] tells those apart.
    pub fn is_convergent(self) -> bool {
        if !self.is_long_tail() {
            let is_opaque = matches!(
                self,
                Op::Call | Op::Custom | Op::Extended | Op::EmitMeshTasks
            );
            return is_opaque || self == Op::Gather || self.traits().takes_derivatives;
        }
        let set = self.set_name();
        let is_solitary = self.row().is_some_and(|row| {
            !row.opname().contains("Cooperative")
                && !matches!(row.class, Class::Graph | Class::Other)
        });
        let is_math = set.is_some_and(|set| MATH_SETS.contains(&set.as_bytes()));
        !(is_solitary || is_math || self.leaves_memory_alone() || self.is_non_semantic())
    }
}

impl Module {
    /// Whether `value` gives the same result wherever its sources are known, so that it may be moved,
    /// repeated, or replaced by an equal instruction. It has no side effect, is not
    /// [convergent](Op::is_convergent), and reads no memory that can change. It errs towards false.
    pub fn can_reorder(&self, value: Value) -> bool {
        let op = self.op(value);
        // The invocations of a subgroup hold a cooperative matrix together.
        let is_shared = |value| {
            self.type_of(value).is_some_and(|ty| {
                matches!(
                    self.types[ty.index()].op,
                    Op::TypeCooperativeMatrixKHR | Op::TypeCooperativeMatrixNV
                )
            })
        };
        let is_pinned = match op {
            Op::LoadDeref => !self
                .sources(value)
                .next()
                .is_some_and(|from| self.is_read_only(from)),
            Op::Custom => !self.is_declared(value, OpProperty::CanReorder),
            _ => matches!(op, Op::Phi | Op::Param | Op::DerefVar | Op::ImageLoad),
        };
        !(is_pinned
            || self.is_convergent(value)
            || self.has_side_effects(value)
            || self.sources(value).chain([value]).any(is_shared))
    }

    /// As [`Op::is_convergent`], but it tells gathers apart, and your own ops by their declarations.
    pub fn is_convergent(&self, value: Value) -> bool {
        match self.op(value) {
            Op::Gather => self.gather_takes_derivatives(value),
            Op::Custom => (self.custom_op(value))
                .is_none_or(|declared| declared.has(OpProperty::IsConvergent)),
            op => op.is_convergent(),
        }
    }

    /// Whether `value` calls a user's op that was declared with `property`.
    fn is_declared(&self, value: Value, property: OpProperty) -> bool {
        self.custom_op(value)
            .is_some_and(|declared| declared.has(property))
    }

    /// With AMD's capability, even a gather with no bias has an implicit level, unless it states one.
    fn gather_takes_derivatives(&self, gather: Value) -> bool {
        let has_implicit_levels =
            || (self.capabilities()).any(|declared| declared == Capability::ImageGatherBiasLodAMD);
        self.tex(gather).is_none_or(|tex| {
            tex.src(TexSrc::Bias).is_some()
                || tex.src(TexSrc::Lod).is_none() && has_implicit_levels()
        })
    }

    /// Whether `value` may do more than give its result, so that it must stay even if unused.
    ///
    /// The answer errs towards true. Stores, jumps, calls, atomics, barriers, subgroup ops, debug
    /// information and reads that may be volatile have side effects. A user's own op has them
    /// unless it was declared without. It takes constant time.
    pub fn has_side_effects(&self, value: Value) -> bool {
        let op = self.op(value);
        match op.kind() {
            OpKind::Alu
            | OpKind::Constant
            | OpKind::Deref
            | OpKind::Param
            | OpKind::Phi
            | OpKind::Undef => false,
            _ if self.type_of(value).is_none() => true,
            _ if op.has_tex_sources() => self.is_volatile_tex(value),
            _ => match op {
                Op::LoadDeref => {
                    let ordering = MemoryAccess::Volatile | MemoryAccess::MakePointerVisible;
                    self.memory_access(value).0.number() & ordering.number() != 0
                        || self
                            .sources(value)
                            .next()
                            .is_none_or(|pointer| self.may_be_volatile(pointer))
                }
                Op::InterpAtCentroid | Op::InterpAtSample | Op::InterpAtOffset => false,
                Op::Custom => !self.is_declared(value, OpProperty::CanRemove),
                _ => !op.is_long_tail() || !self.is_pure_long_tail(value),
            },
        }
    }

    fn is_pure_long_tail(&self, value: Value) -> bool {
        let op = self.op(value);
        let Some(row) = op.row() else { return false };
        if self
            .instruction_set(value)
            .is_some_and(|set| MATH_SETS.contains(&set))
        {
            let mut types = self
                .sources(value)
                .filter_map(|source| self.type_of(source));
            return !types.any(|ty| matches!(self.type_kind(ty), TypeKind::Pointer { .. }));
        }
        let calls = self
            .operands(value)
            .any(|operand| matches!(operand, Operand::Function(_)));
        op.leaves_memory_alone() || row.class == Class::Pure && !calls
    }

    fn is_volatile_tex(&self, value: Value) -> bool {
        let Some(tex) = self.tex(value) else {
            return true;
        };
        let origin = self
            .sources(tex.image())
            .next()
            .filter(|_| self.op(tex.image()) == Op::LoadDeref);
        // Only a storage image can be volatile, which its variable says.
        tex.has(TexFlag::Volatile)
            || tex.src(TexSrc::VisibleScope).is_some()
            || self.op(value) == Op::ImageLoad
                && origin.is_none_or(|pointer| self.may_be_volatile(pointer))
    }

    fn may_be_volatile(&self, pointer: Value) -> bool {
        let pointee = |pointer| self.pointee(self.type_of(pointer)?);
        let is_marked = |step| match self.deref(step) {
            _ if self.data(step).has(Qualifier::Volatile) => true,
            Some(Deref::Struct { parent, field }) => {
                pointee(parent).is_some_and(|ty| self.data((ty, field)).has(Qualifier::Volatile))
            }
            _ => false,
        };
        let chain = || self.towards_root(pointer).take(MOST_STEPS);
        // What a parameter or a loaded pointer points into is not known here.
        let is_known = chain()
            .last()
            .is_some_and(|root| self.op(root) == Op::DerefVar)
            || self.mode(pointer) == Some(Mode::Function) && chain().count() < MOST_STEPS;
        !is_known
            || chain().any(is_marked)
            || pointee(pointer).is_some_and(|ty| self.may_have_volatile_member(ty))
    }

    fn may_have_volatile_member(&self, ty: Type) -> bool {
        let (mut pending, mut seen, mut parts) = (alloc::vec![ty], HashSet::new(), 0);
        while let Some(ty) = pending.pop() {
            match self.type_kind(ty) {
                _ if parts > MOST_PARTS => return true,
                TypeKind::Array { element, .. } => {
                    parts += 1;
                    pending.push(element);
                }
                TypeKind::Struct { members } if seen.insert(ty) => {
                    parts += members.len();
                    let is_volatile = |member| self.data((ty, member)).has(Qualifier::Volatile);
                    if parts > MOST_PARTS || (0..members.len() as u32).any(is_volatile) {
                        return true;
                    }
                    pending.extend(members.types());
                }
                _ => {}
            }
        }
        false
    }
}
