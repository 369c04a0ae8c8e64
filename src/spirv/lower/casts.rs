//! Lowers casts: a stride goes to the steps that use it, an alignment to the accesses.

use super::{code, convert, move_before};
use crate::error::{Result, bail};
use crate::ir::{
    AddressingModel, Builder, Capability, Decoration, Deref, Flags, MemoryAccess, Mode, Module, Op,
    Operand, Type, Value,
};
use crate::spirv::cast;
use alloc::vec::Vec;

pub(super) fn lower(b: &mut Builder<'_>, is_kernel: bool) -> Result<()> {
    let values = code(b.module());
    let steps = strided_steps(b.module());
    let address = (is_kernel && !steps.is_empty())
        .then(|| address_type(b))
        .transpose()?;
    for (step, stride) in steps {
        move_before(b, step)?;
        let lowered = match address {
            Some(address) => step_by_address(b, step, stride, address),
            None => step_by_type(b, step, stride),
        };
        lowered.map_err(|error| error.within("lowering a cast's stride"))?;
    }
    values
        .iter()
        .for_each(|&value| align_access(b.module_mut(), value));
    values
        .into_iter()
        .try_for_each(|value| simplify_cast(b, value, is_kernel))
}

/// Each `ptr_as_array` that takes its stride from a cast or an array, with that stride.
pub(super) fn strided_steps(module: &Module) -> Vec<(Value, u32)> {
    let steps = module
        .functions()
        .flat_map(|function| module.unstated_strides(function));
    steps
        .filter_map(|(step, stride)| Some((step, stride?)))
        .collect()
}

/// Shaders read the stride from the type of the step's parent.
fn step_by_type(b: &mut Builder<'_>, step: Value, stride: u32) -> Result<()> {
    let Some(Deref::PtrAsArray { parent, .. }) = b.module().deref(step) else {
        return Ok(());
    };
    let Some(ty) = b.module().type_of(parent) else {
        return Ok(());
    };
    let strided = b.strided_type(ty, stride)?;
    if strided != ty {
        let retyped = b.deref(parent).cast(strided).pointer()?;
        // As an access chain with no index, which even logical pointers allow.
        b.module_mut()
            .value_mut(retyped)
            .flags
            .set(Flags::JOINED, true);
        b.module_mut().set_operand(step, 0, retyped)?;
    }
    Ok(())
}

/// The integer as wide as a kernel's pointers.
fn address_type(b: &mut Builder<'_>) -> Result<Type> {
    if let Some((AddressingModel::Physical32, _)) = b.module().memory_model() {
        return b.uint_type(32);
    }
    b.module_mut().add_capability(Capability::Int64);
    b.uint_type(64)
}

/// Kernels have no strides, so the step becomes a cast of a computed address, of the type `size`.
fn step_by_address(b: &mut Builder<'_>, step: Value, stride: u32, size: Type) -> Result<()> {
    let Some(Deref::PtrAsArray { parent, index, .. }) = b.module().deref(step) else {
        return Ok(());
    };
    let base = b.intrinsic(Op::ConvertPtrToU, Some(size), &[parent.into()])?;
    let factors = [
        convert(b, Op::I2I, size, index)?,
        b.const_int(size, stride.into())?,
    ];
    let offset = b.alu(Op::IMul, &factors)?;
    let address = b.alu(Op::IAdd, &[base, offset])?;
    let node = b.module_mut().value_mut(step);
    (node.op, node.flags) = (
        Op::DerefCast,
        node.flags.without(Flags::IN_BOUNDS | Flags::JOINED),
    );
    make_plain(b.module_mut(), step, address);
    Ok(())
}

/// The greatest power of two that `pointer` is a multiple of, if it is a cast that says so.
fn alignment(module: &Module, pointer: Value) -> Option<u32> {
    match module.deref(pointer)? {
        Deref::Cast {
            align_mul: mul @ 1..,
            align_offset,
            ..
        } => Some(1 << (mul | align_offset).trailing_zeros()),
        _ => None,
    }
}

/// Raises the alignment of a load or a store to that of the cast that it goes through.
fn align_access(module: &mut Module, access: Value) {
    let mask_at = match module.op(access) {
        Op::LoadDeref => 1,
        Op::StoreDeref => 2,
        _ => return,
    };
    let (mask, stated) = module.memory_access(access);
    let known = module
        .sources(access)
        .next()
        .and_then(|pointer| alignment(module, pointer));
    if let Some(align) = known.filter(|&align| Some(align) > stated) {
        let mut operands: Vec<Operand> = module.operands(access).collect();
        let replaced = mask_at
            ..operands
                .len()
                .min(mask_at + 1 + usize::from(stated.is_some()));
        operands.splice(
            replaced,
            [(mask | MemoryAccess::Aligned).into(), align.into()],
        );
        module.set_operands(access, operands);
    }
}

/// Leaves a cast that is one SPIR-V instruction.
fn simplify_cast(b: &mut Builder<'_>, value: Value, is_kernel: bool) -> Result<()> {
    let module = b.module_mut();
    let Some(Deref::Cast { mut source, .. }) = module.deref(value) else {
        return Ok(());
    };
    if let Some(align) = alignment(module, value).filter(|_| is_kernel) {
        module.undecorate(value, Decoration::Alignment);
        module.decorate(value, Decoration::Alignment, &[align.into()]);
    }
    if let (Some(from), Some(to)) = (module.type_of(source), module.type_of(value))
        && cast::instruction(module, from, to).is_none()
        && let (Some(old), Some(new)) = (module.pointer_mode(from), module.pointer_mode(to))
    {
        if old != Mode::Generic && new != Mode::Generic {
            bail!(
                Unsupported,
                "SPIR-V has no form for a cast from the mode `{old}` to `{new}`"
            );
        }
        // The pointee changes first, and then the mode.
        let pointee = module.pointee(to);
        let between = b.pointer_type_in(&[old], pointee)?;
        move_before(b, value)?;
        source = b.deref(source).cast(between).pointer()?;
    }
    make_plain(b.module_mut(), value, source);
    Ok(())
}

fn make_plain(module: &mut Module, cast: Value, source: Value) {
    module.set_operands(cast, [source.into(), 0.into(), 0.into(), 0.into()]);
}
