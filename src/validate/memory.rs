//! Deref chains, and the intrinsics that go through them.

use super::alu::result_of;
use super::site::Inst;
use super::types::Scalar::{Bool, Float, Int};
use super::types::Ty;
use super::{Env, needs};
use crate::ir::{Capability, Deref, Flags, MemoryAccess, Mode, Op, Value};
use hashbrown::HashMap;

pub(super) fn check_deref(inst: &Inst<'_>) {
    let Some(step) = inst.module.deref(inst.value) else {
        return;
    };
    let (parent, result) = (inst.source(0), inst.result);
    if !require!(
        inst,
        result.is(Op::TypePointer),
        DerefType,
        "a deref gives a pointer, not {result}"
    ) {
        return;
    }
    if let Deref::Cast {
        align_mul,
        align_offset,
        ..
    } = step
    {
        return check_cast(inst, align_mul, align_offset);
    }
    let whole = parent.pointee();
    if !require!(
        inst,
        whole.handle().is_some(),
        DerefParent,
        "the parent must be a typed pointer, not {parent}"
    ) {
        return;
    }
    let keeps_modes = result.has_modes_of(parent) && parent.has_modes_of(result);
    check!(
        inst,
        keeps_modes,
        DerefMode,
        "{result} has other modes than its parent, {parent}"
    );
    if let Deref::Array { index, .. } | Deref::PtrAsArray { index, .. } = step {
        let index = inst.type_of(index);
        check!(
            inst,
            index.is_scalar(Int),
            DerefIndex,
            "an index must be an integer scalar, not {index}"
        );
    }
    let (part, wanted) = match step {
        Deref::Struct { field, .. }
            if whole.is(Op::TypeStruct) && whole.member(field).handle().is_none() =>
        {
            return report!(inst, DerefIndex, "{whole} has no field {field}");
        }
        Deref::Struct { field, .. } => (whole.member(field), "a struct"),
        Deref::Array { .. } => (whole.element(), "an array, a matrix or a vector"),
        Deref::ArrayWildcard { .. } if whole.is(Op::TypeArray) || whole.is_matrix() => {
            (whole.element(), "")
        }
        Deref::ArrayWildcard { .. } => (inst.ty(None), "a sized array or a matrix"),
        _ => (whole, ""),
    };
    if require!(
        inst,
        part.handle().is_some(),
        DerefParent,
        "the parent must point to {wanted}, not to {whole}"
    ) {
        check!(
            inst,
            result.pointee() == part,
            DerefType,
            "the step leads to {part}, but its type is {result}"
        );
    }
}

fn check_cast(inst: &Inst<'_>, align_mul: u32, align_offset: u32) {
    let source = inst.source(0);
    let is_address = source.is(Op::TypePointer) || source.is_of(Int);
    // That is an access chain with no index.
    let is_step = inst.node.flags.has(Flags::JOINED);
    check!(
        inst,
        !is_step || source == inst.result,
        DerefType,
        "a step with no index keeps its parent's type, {source}"
    );
    check!(
        inst,
        is_address,
        DerefCast,
        "a cast takes a pointer or an address, not {source}"
    );
    check!(
        inst,
        align_mul == 0 || align_mul.is_power_of_two(),
        DerefCast,
        "the alignment {align_mul} is no power of two"
    );
    check!(
        inst,
        align_offset < align_mul.max(1),
        DerefCast,
        "the offset {align_offset} is not below the alignment {align_mul}"
    );
}

pub(super) fn check_intrinsic(inst: &Inst<'_>) {
    match inst.op {
        Op::LoadDeref => access(inst, inst.result),
        Op::StoreDeref => {
            access(inst, inst.source(1));
            check_writable(inst);
        }
        Op::CopyDeref => copy(inst),
        Op::DiscardIf => _ = inst.expect_source(0, |ty| ty.is_scalar(Bool), "a bool"),
        Op::InterpAtCentroid | Op::InterpAtSample | Op::InterpAtOffset => interpolate(inst),
        Op::ModfDeref | Op::FrexpDeref => split_float(inst),
        _ => {}
    }
}

/// Whether the operand at `index` is a pointer to `data`, or an untyped one.
pub(super) fn points_to<'a>(inst: &Inst<'a>, index: usize, data: Ty<'a>) -> bool {
    let pointer = inst.source(index);
    let pointee = pointer.pointee();
    inst.expect_source(index, |ty| ty.is(Op::TypePointer), "a pointer")
        && require!(
            inst,
            pointee == data || pointee.handle().is_none(),
            MemoryType,
            "{pointer} does not point to {data}"
        )
}

fn access<'a>(inst: &Inst<'a>, data: Ty<'a>) {
    if points_to(inst, 0, data) {
        check!(
            inst,
            !data.is_unsized() && !data.is(Op::TypeVoid),
            MemoryType,
            "{data} has no size, and cannot be loaded or stored"
        );
    }
    check_memory_operands(inst);
}

fn copy(inst: &Inst<'_>) {
    let (target, source) = (inst.source(0).pointee(), inst.source(1).pointee());
    let data = if source.handle().is_some() {
        source
    } else {
        target
    };
    if points_to(inst, 1, data) {
        access(inst, data);
    }
    check_writable(inst);
}

/// Checks the first set of memory operands.
fn check_memory_operands(inst: &Inst<'_>) {
    let (access, alignment) = inst.module.memory_access(inst.value);
    let is_aligned = access.contains(MemoryAccess::Aligned);
    let is_physical = inst.source(0).mode() == Some(Mode::PhysicalSsbo);
    check!(
        inst,
        is_aligned || !is_physical,
        MemoryOperands,
        "an access through a buffer reference must state its alignment"
    );
    if access == MemoryAccess::None {
        return;
    }
    needs::check_enumerant(inst, MemoryAccess::info(), access.number());
    check!(
        inst,
        !is_aligned || alignment.is_some_and(u32::is_power_of_two),
        MemoryOperands,
        "the alignment is no power of two"
    );
    let flushes = [
        (MemoryAccess::MakePointerAvailable, Op::LoadDeref),
        (MemoryAccess::MakePointerVisible, Op::StoreDeref),
    ];
    for (flag, wrong_op) in flushes
        .into_iter()
        .filter(|&(flag, _)| access.contains(flag))
    {
        check!(
            inst,
            inst.op != wrong_op,
            MemoryOperands,
            "`{wrong_op}` cannot have {flag}"
        );
        check!(
            inst,
            access.contains(MemoryAccess::NonPrivatePointer),
            MemoryOperands,
            "{flag} needs NonPrivatePointer"
        );
    }
}

fn check_writable(inst: &Inst<'_>) {
    let pointer = inst.source(0);
    if let Some(
        mode @ (Mode::Uniform
        | Mode::Constant
        | Mode::ShaderIn
        | Mode::PushConstant
        | Mode::ShaderRecord
        | Mode::ConstIn),
    ) = pointer.mode()
    {
        report!(inst, ReadOnly, "memory of mode {mode} cannot be written");
    }
    let is_opaque = inst.env == Env::Vulkan
        && pointer.pointee().holds_opaque()
        && !inst.has(Capability::BindlessTextureNV);
    check!(
        inst,
        !is_opaque,
        VulkanOpaque,
        "{} cannot be stored",
        pointer.pointee()
    );
}

fn interpolate(inst: &Inst<'_>) {
    let _is_valid = result_of(inst, Float)
        && points_to(inst, 0, inst.result)
        && inst.expect_source(
            0,
            |ty| ty.mode() == Some(Mode::ShaderIn),
            "a pointer to an input",
        )
        && match inst.op {
            Op::InterpAtSample => {
                inst.expect_source(1, |ty| ty.is_exactly(Int, 32, 1), "a 32-bit integer")
            }
            Op::InterpAtOffset => {
                inst.expect_source(1, |ty| ty.is_of(Float) && ty.count() == 2, "two floats")
            }
            _ => true,
        };
}

fn split_float(inst: &Inst<'_>) {
    let result = inst.result;
    let holds_exponents = |ty: Ty<'_>| ty.pointee().is_of(Int) && ty.pointee().is_like(result);
    let _is_valid = result_of(inst, Float)
        && inst.expect_source_is(0, result)
        && match inst.op {
            Op::ModfDeref => points_to(inst, 1, result),
            _ => inst.expect_source(
                1,
                holds_exponents,
                "a pointer to as many integers as the result has components",
            ),
        };
}

/// A number, or the specialization constant that stands for one.
type Length = Result<u64, Option<Value>>;

/// The wildcards of one function's chains.
///
/// A chain with a wildcard stands for many pointers, so only a further step or a copy may use it,
/// and both sides of a copy must run over the same number of elements at each level.
#[derive(Default)]
pub(super) struct Wildcards {
    /// For each such chain, a number for its list of lengths.
    shapes: HashMap<Value, usize>,
    /// The number of each list: an earlier list, and one more length.
    lists: HashMap<(Option<usize>, Length), usize>,
}

impl Wildcards {
    /// Takes the instructions in an order in which parents come first.
    pub(super) fn check(&mut self, inst: &Inst<'_>) {
        let shape_of = |index| self.shapes.get(&inst.operands.value(index)?).copied();
        let mut shape = shape_of(0);
        match inst.op {
            Op::DerefArrayWildcard => {
                let (whole, fresh) = (inst.source(0).pointee(), self.lists.len());
                shape = Some(
                    *self
                        .lists
                        .entry((shape, whole.parts().ok_or(whole.length())))
                        .or_insert(fresh),
                );
            }
            Op::DerefStruct | Op::DerefArray => {}
            Op::CopyDeref => {
                return check!(
                    inst,
                    shape == shape_of(1),
                    DerefWildcard,
                    "the wildcards of the two sides differ in number or length"
                );
            }
            _ => {
                let uses_one = inst
                    .operands
                    .clone()
                    .values()
                    .any(|source| self.shapes.contains_key(&source));
                return check!(
                    inst,
                    !uses_one,
                    DerefWildcard,
                    "only a copy may use a chain with a wildcard"
                );
            }
        }
        self.shapes.extend(shape.map(|shape| (inst.value, shape)));
    }
}
