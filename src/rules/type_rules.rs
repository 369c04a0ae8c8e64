//! What a type may be made of.

use super::site::Site;
use super::types::Scalar::{Float, Int};
use super::types::Ty;
use super::{Env, image, needs};
use crate::ir::{Capability, Flags, Op, TypeKind};

pub(crate) fn check<'a>(site: Site<'a>, ty: Ty<'a>) {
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
                !signed || site.declared.is_kernel != Some(true),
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
            let holds_data = members.types().all(|member| site.ty(member).is_data());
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
                params.types().all(|param| site.ty(param).is_data()),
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
    // Any other may be made of pointers that are twins here, and two types in SPIR-V.
    let is_unique = (Op::TypeVoid..=Op::TypeMatrix).contains(&ty.op())
        || ty.is_image_handle()
        || site.module.types[handle.index()].flags.has(Flags::DISTINCT) && !ty.is(Op::TypePointer);
    check!(
        site,
        !is_unique || ty.class() == Some(handle),
        TypeDuplicate,
        "only structs, arrays and pointers may be declared twice"
    );
}

fn check_array<'a>(site: Site<'a>, array: Ty<'a>) {
    check!(
        site,
        array.element().is_data(),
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
