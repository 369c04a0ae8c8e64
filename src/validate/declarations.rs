//! Types, constants and variables.

use super::site::{Inst, Site};
use super::types::Scalar::{Bool, Float, Int};
use super::types::Ty;
use super::{Env, composites, image, needs};
use crate::ir::{Capability, Flags, Mode, Op, Qualifier, TypeKind};

pub(super) fn check_type<'a>(site: Site<'a>, ty: Ty<'a>) {
    let Some(handle) = ty.handle() else { return };
    needs::check_type(&site, ty);
    match site.module.type_kind(handle) {
        TypeKind::Int { bits, signed } => {
            let is_known = matches!(bits, 8 | 16 | 32 | 64)
                || site.has(Capability::ArbitraryPrecisionIntegersINTEL)
                || bits == 4 && site.has(Capability::Int4TypeINTEL);
            check!(
                site,
                is_known,
                TypeScalar,
                "an integer has 8, 16, 32 or 64 bits"
            );
            check!(
                site,
                ty.operands().literal(1) <= Some(1),
                TypeScalar,
                "signedness is 0 or 1"
            );
            check!(
                site,
                !signed || !site.has(Capability::Kernel),
                TypeScalar,
                "a kernel's integers have no sign"
            );
        }
        TypeKind::Float { bits, encoding } => {
            check!(
                site,
                matches!(bits, 16 | 32 | 64) || encoding.is_some(),
                TypeScalar,
                "a float has 16, 32 or 64 bits"
            );
        }
        TypeKind::Vector { count, .. } => {
            let is_scalar = ty.is_vector()
                || ty.element().is(Op::TypePointer)
                    && site.has(Capability::MaskedGatherScatterINTEL);
            let is_any_size =
                site.has(Capability::VectorAnyINTEL) || site.has(Capability::LongVectorEXT);
            check!(site, is_scalar, TypeVector, "components must be scalars");
            check!(
                site,
                matches!(count, 2..=4 | 8 | 16) || is_any_size && count > 0,
                TypeVector,
                "a vector has 2, 3, 4, 8 or 16 components"
            );
        }
        TypeKind::Matrix { count, .. } => {
            check!(
                site,
                ty.is_matrix() && ty.component().is_scalar(Float),
                TypeMatrix,
                "columns must be vectors of floats"
            );
            check!(
                site,
                matches!(count, 2..=4),
                TypeMatrix,
                "a matrix has 2, 3 or 4 columns"
            );
        }
        TypeKind::Array { .. } => check_array(site, ty),
        TypeKind::Struct { members } => {
            let holds_data = members.types().all(|member| is_data(site.ty(member)));
            check!(
                site,
                holds_data,
                TypeMember,
                "a member cannot be void or a function"
            );
            let is_opaque = site.env == Env::Vulkan
                && ty.holds_opaque()
                && !site.has(Capability::BindlessTextureNV)
                && !site.has(Capability::DescriptorHeapEXT);
            check!(
                site,
                !is_opaque,
                VulkanOpaque,
                "a struct cannot hold images, samplers or acceleration structures"
            );
        }
        TypeKind::Function { params, .. } => {
            check!(
                site,
                params.types().all(|param| is_data(site.ty(param))),
                TypeMember,
                "a parameter cannot be void or a function"
            );
        }
        TypeKind::Pointer { mut modes, .. } => {
            if let Some(mode) = modes.find(|mode| !needs::is_known(*mode)) {
                report!(site, TypePointer, "{mode} is no known mode");
            }
        }
        TypeKind::Image(_) => image::check_image_type(site, ty),
        TypeKind::SampledImage { .. } => image::check_sampled_image_type(site, ty),
        _ => {}
    }
    let is_kept_apart =
        site.module.types[handle.index()].flags.has(Flags::DISTINCT) && !ty.is(Op::TypePointer);
    check!(
        site,
        !is_kept_apart || ty.class() == Some(handle),
        TypeDuplicate,
        "only structs, arrays and pointers may be declared twice"
    );
}

fn is_data(ty: Ty<'_>) -> bool {
    !matches!(ty.op(), Op::TypeVoid | Op::TypeFunction)
}

fn check_array<'a>(site: Site<'a>, array: Ty<'a>) {
    check!(
        site,
        is_data(array.element()),
        TypeMember,
        "an element cannot be void or a function"
    );
    let Some(length) = array.length() else { return };
    let ty = site.type_of(length);
    let is_positive = |count: u64| {
        count != 0
            && !(ty.is_signed()
                && count
                    .checked_shr(ty.bits().wrapping_sub(1))
                    .is_some_and(|sign| sign != 0))
    };
    let _is_valid = require!(
        site,
        site.is_constant(length) && ty.is_scalar(Int),
        TypeArray,
        "the length must be an integer constant"
    ) && require!(
        site,
        array.parts().is_none_or(is_positive),
        TypeArray,
        "the length must be at least 1"
    );
}

pub(super) fn check_constant(inst: &Inst<'_>) {
    let ty = inst.result;
    match inst.op {
        Op::Const => {
            let words = ty.bits().div_ceil(32) as usize;
            let _is_valid = require!(
                inst,
                ty.component() == ty,
                Constant,
                "a number cannot be of type {ty}"
            ) && require!(
                inst,
                inst.operands.len() == words,
                Constant,
                "{ty} takes {words} words, not {}",
                inst.operands.len()
            ) && require!(
                inst,
                !ty.is_scalar(Bool) || inst.operands.literal(0) <= Some(1),
                Constant,
                "a bool is 0 or 1"
            );
        }
        Op::ConstComposite => {
            composites::check_parts(inst);
            if !inst.module.is_specialized(inst.value) {
                check_constant_sources(inst);
            }
        }
        Op::ConstNull => check!(
            inst,
            is_data(ty) && !ty.holds_opaque() && !ty.is_unsized(),
            Constant,
            "{ty} has no null value"
        ),
        _ => check!(inst, is_data(ty), Constant, "{ty} has no values"),
    }
}

pub(super) fn check_constant_sources(inst: &Inst<'_>) {
    // A kernel's constants may hold the addresses of global variables.
    let is_fixed = |source| {
        let op = inst.module.op(source);
        inst.is_constant(source)
            || op == Op::Undef
            || op == Op::DerefVar && inst.has(Capability::Kernel)
    };
    check!(
        inst,
        inst.operands.clone().values().all(is_fixed),
        Constant,
        "a constant must be made of constants"
    );
}

pub(super) fn check_variable(inst: &Inst<'_>) {
    let (module, pointer) = (inst.module, inst.result);
    let Some(mode) = pointer.mode() else {
        return report!(
            inst,
            Variable,
            "a variable's type is a pointer with one mode, not {pointer}"
        );
    };
    match (mode, module.is_global(inst.value)) {
        (
            Mode::Generic | Mode::PhysicalSsbo | Mode::In | Mode::Out | Mode::InOut | Mode::ConstIn,
            _,
        ) => {
            report!(inst, Variable, "no variable can have the mode {mode}");
        }
        (Mode::Function | Mode::Temporary, is_global) => check!(
            inst,
            !is_global,
            Variable,
            "a global variable cannot have the mode {mode}"
        ),
        (_, is_global) => check!(
            inst,
            is_global,
            Variable,
            "a local variable cannot have the mode {mode}"
        ),
    }
    let data = inst.ty(module.variable_type(inst.value));
    check!(
        inst,
        !data.is(Op::TypeFunction),
        Variable,
        "a variable cannot hold a function"
    );
    if let Some(initializer) = module.initializer(inst.value) {
        let found = inst.type_of(initializer);
        check!(
            inst,
            found == data,
            Initializer,
            "the initializer must be {data}, not {found}"
        );
        let is_fixed = inst.is_constant(initializer)
            || module.is_global(initializer) && module.op(initializer) == Op::DerefVar;
        check!(
            inst,
            is_fixed,
            Initializer,
            "the initializer must be a constant or a global variable"
        );
        check!(
            inst,
            !matches!(mode, Mode::ShaderIn | Mode::PushConstant),
            Initializer,
            "a variable of mode {mode} cannot have an initializer"
        );
    }
    if inst.env == Env::Vulkan && data.handle().is_some() {
        check_vulkan_resource(inst, mode, data);
    }
}

fn check_vulkan_resource<'a>(inst: &Inst<'a>, mode: Mode, data: Ty<'a>) {
    let held = if mode == Mode::PushConstant {
        data
    } else {
        data.innermost()
    };
    let is_block = |ty| {
        [Qualifier::Block, Qualifier::BufferBlock]
            .into_iter()
            .any(|kind| inst.module.data(ty).has(kind))
    };
    match mode {
        Mode::Uniform => {
            let is_handle = held.is_image_handle()
                || matches!(
                    held.op(),
                    Op::TypeAccelerationStructureKHR | Op::TypeTensorARM
                );
            check!(
                inst,
                is_handle,
                VulkanResource,
                "mode uniform holds images, samplers, tensors and acceleration structures, not {data}"
            );
        }
        Mode::Ubo | Mode::Ssbo | Mode::PushConstant => {
            let holds_block = held.is(Op::TypeStruct) && held.handle().is_some_and(is_block);
            check!(
                inst,
                holds_block,
                VulkanResource,
                "mode {mode} holds a struct marked as a block, not {data}"
            );
        }
        _ => {}
    }
}
