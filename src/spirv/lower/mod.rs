//! Rewrites what SPIR-V lacks into what it has.
//!
//! Invariant: only what export would refuse, or write as invalid SPIR-V, is touched, and the module is given only the
//! capabilities that the new code needs. What has no meaning in SPIR-V is an error that names it.

mod casts;
mod wildcards;

use crate::error::{Result, bail};
use crate::ir::{
    Builder, Capability, Function, Mode, Modes, Module, Op, Operand, Position, TexSrc, Type,
    TypeKind, Value,
};
use alloc::vec::Vec;

pub(super) fn lower(module: &Module) -> Result<Module> {
    let mut module = module.clone();
    let (is_kernel, is_opencl) = (module.is_kernel(), module.lacks_glsl());
    lower_modes(&mut module, is_kernel)?;
    // Pointer types that now have the same mode become one.
    module.compact()?;

    let b = &mut Builder::new(&mut module);
    wildcards::lower(b)?;
    casts::lower(b, is_kernel)?;
    let mut discarder = None;
    for value in code(b.module()) {
        let op = b.module().op(value);
        // `sin_reduced` and `cos_reduced` have no instruction, so any kernel takes OpenCL's.
        let wants_opencl = is_opencl || is_kernel && op.row().is_none();
        if let Some(own) = op.traits().in_kernels.filter(|_| wants_opencl) {
            b.module_mut().value_mut(value).op = own;
            continue;
        }
        let lowered = match op {
            Op::FSinReduced => b.set_op(value, Op::FSin),
            Op::FCosReduced => b.set_op(value, Op::FCos),
            Op::DiscardIf => lower_discard(b, value, &mut discarder),
            _ => lower_projector(b, value),
        };
        lowered.map_err(|error| error.within(format_args!("lowering `{op}`")))?;
    }
    repeat_sampled_images(b)?;
    Ok(module)
}

/// Whether a compact module has something that export could write, but not as valid SPIR-V.
pub(super) fn is_needed(module: &Module) -> bool {
    let is_opencl = module.lacks_glsl();
    let (mut has_steps, mut combines) = (false, false);
    for node in &module.values {
        has_steps |= node.op == Op::DerefPtrAsArray;
        combines |= node.op == Op::SampledImage;
        if is_opencl && node.op.traits().in_kernels.is_some() {
            return true;
        }
    }
    has_steps && !casts::strided_steps(module).is_empty()
        || combines && !far_sampled_images(module).is_empty()
}

/// Each `sampled_image` that is used outside its block, after that user.
fn far_sampled_images(module: &Module) -> Vec<(Value, Value)> {
    let mut users = code(module);
    users.retain(|&user| module.op(user) != Op::Phi && !module.op(user).is_non_semantic());
    let uses = users
        .into_iter()
        .flat_map(|user| module.sources(user).map(move |source| (user, source)));
    let is_far = |&(user, source): &(Value, Value)| {
        module.op(source) == Op::SampledImage
            && !module.is_global(source)
            && module.block_of(source) != module.block_of(user)
    };
    uses.filter(is_far).collect()
}

fn repeat_sampled_images(b: &mut Builder<'_>) -> Result<()> {
    for (user, far) in far_sampled_images(b.module()) {
        move_before(b, user)?;
        let near = b.clone_inst(far, |operand| operand)?;
        b.module_mut().replace_source(user, far, near)?;
    }
    Ok(())
}

fn code(module: &Module) -> Vec<Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
        .collect()
}

/// Makes new code go before `value`, and share its location.
fn move_before(b: &mut Builder<'_>, value: Value) -> Result<()> {
    b.set_location(b.module().location(value))?;
    b.set_position(Position::Before(value))
}

/// The scalar `value` as the scalar type `ty`, by `op` if the width differs.
fn convert(b: &mut Builder<'_>, op: Op, ty: Type, value: Value) -> Result<Value> {
    let width = |ty: Type| {
        b.module()
            .operands_of(&b.module().types[ty.index()])
            .literal(0)
    };
    match b.module().type_of(value) {
        Some(found) if found == ty => Ok(value),
        Some(found) if op != Op::F2F && width(found) == width(ty) => {
            b.alu_as(Op::Bitcast, ty, &[value])
        }
        _ => b.alu_as(op, ty, &[value]),
    }
}

fn lower_modes(module: &mut Module, is_kernel: bool) -> Result<()> {
    let is_misplaced =
        |mode: &Mode| !mode.is_storage_class() && mode.storage_class() == Mode::Function;
    if let Some(mode) = module
        .variables()
        .filter_map(|variable| module.mode(variable))
        .find(is_misplaced)
    {
        bail!(
            Unsupported,
            "SPIR-V has no form for a global variable in the mode `{mode}`"
        );
    }
    let mut has_generic = false;
    for ty in module.types() {
        let node = module.types[ty.index()];
        if node.op != Op::TypePointer || module.pointer_mode(ty).is_some_and(Mode::is_storage_class)
        {
            continue;
        }
        let modes = Modes(module.operands_of(&node));
        let exists = |&mode: &Mode| mode.is_storage_class() && (is_kernel || mode != Mode::Generic);
        let Some(mode) = modes.storage_class().filter(exists) else {
            bail!(
                Unsupported,
                "SPIR-V has no form for a pointer with the modes {modes:?}: only a kernel's function, shared and global memory share one"
            );
        };
        has_generic |= mode == Mode::Generic;
        module.types[ty.index()] =
            module.make_node(node.op, node.flags, node.ty(), [mode.0.into()]);
    }
    if has_generic {
        module.add_capability(Capability::GenericPointer);
    }
    Ok(())
}

/// Calls a function that discards. Unlike a branch, a call may stand in any block: a loop's
/// continuing part, for one, must not end the invocation itself.
fn lower_discard(
    b: &mut Builder<'_>,
    discard: Value,
    discarder: &mut Option<Function>,
) -> Result<()> {
    let (void, bool) = (b.void_type(), b.bool_type());
    let callee = match *discarder {
        Some(known) => known,
        None => {
            b.set_location(None)?;
            *discarder.insert(b.function("", void, &[bool], |b, params| {
                b.if_then(params[0], |b| b.jump(Op::Discard, &[]))
            })?)
        }
    };
    let module = b.module_mut();
    let operands: Vec<Operand> = [callee.into()]
        .into_iter()
        .chain(module.operands(discard))
        .collect();
    module.set_operands(discard, operands);
    let node = module.value_mut(discard);
    (node.op, node.ty) = (Op::Call, void.into());
    Ok(())
}

/// Divides the coordinate, but not its layer, and the comparator by the projector.
fn lower_projector(b: &mut Builder<'_>, value: Value) -> Result<()> {
    let Some((projector, tex)) = b
        .module()
        .tex(value)
        .and_then(|tex| Some((tex.src(TexSrc::Projector)?, tex)))
    else {
        return Ok(());
    };
    let (image, sources) = (tex.image(), tex.srcs().collect::<Vec<_>>());
    let mut operands: Vec<Operand> =
        alloc::vec![image.into(), (tex.mask & !TexSrc::Projector.bit()).into()];
    let dimensions = b
        .module()
        .type_of(image)
        .and_then(|ty| b.module().image_in(ty));
    let dimensions = dimensions.map_or(0, |(image, _)| image.dim.coordinates());
    move_before(b, value)?;
    for (role, source) in sources {
        match role {
            TexSrc::Projector => {}
            TexSrc::Coord | TexSrc::Comparator => {
                operands.push(divide(b, source, projector, dimensions)?.into())
            }
            _ => operands.push(source.into()),
        }
    }
    b.module_mut().set_operands(value, operands);
    Ok(())
}

/// Divides a scalar, or the first `lanes` components of a vector, by the scalar `divisor`.
fn divide(b: &mut Builder<'_>, value: Value, divisor: Value, lanes: u32) -> Result<Value> {
    let Some(ty) = b.module().type_of(value) else {
        bail!(Invalid, "{} has no result", b.module().spell(value))
    };
    let divisor = match b.module().type_kind(ty) {
        TypeKind::Vector { component, count } => {
            let (divisor, one) = (
                convert(b, Op::F2F, component, divisor)?,
                b.const_float(component, 1.0)?,
            );
            let parts: Vec<Value> = (0..count.min(16))
                .map(|lane| if lane < lanes { divisor } else { one })
                .collect();
            b.alu(Op::Vec, &parts)?
        }
        _ => convert(b, Op::F2F, ty, divisor)?,
    };
    b.alu(Op::FDiv, &[value, divisor])
}
