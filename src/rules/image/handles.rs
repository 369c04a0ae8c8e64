//! Images as values: joining them with samplers, choosing among them, and pointing into them.

use crate::ir::{Capability, Dim, Image, ImageFormat, Mode, Op, OpKind};
use crate::rules::Env;
use crate::rules::site::Inst;
use crate::rules::types::Scalar::{Bool, Float, Int};

pub(crate) fn check_combine(inst: &Inst<'_>) {
    let (result, given, sampler) = (inst.result, inst.source(0), inst.source(1));
    check!(
        inst,
        sampler.is(Op::TypeSampler),
        SampledImage,
        "the sampler cannot be {sampler}"
    );
    let Some(image) = given.image() else {
        return report!(inst, SampledImage, "the image cannot be {given}");
    };
    let is_twin = |held: Image| {
        result.inner().inner() == given.inner()
            && Image {
                sampled_type: image.sampled_type,
                depth: image.depth,
                ..held
            } == image
    };
    let fits = result.is(Op::TypeSampledImage) && result.inner().image().is_some_and(is_twin);
    check!(
        inst,
        fits,
        SampledImage,
        "the result must be a sampled image of {given}, with any depth, not {result}"
    );
}

pub(crate) fn check_split(inst: &Inst<'_>) {
    let given = inst.source(0);
    let _is_valid = require!(
        inst,
        given.is(Op::TypeSampledImage),
        ImageKind,
        "`image` takes a sampled image, not {given}"
    ) && inst.expect_result_is(given.inner());
}

/// Checks an instruction that uses the result of `sampled_image`.
pub(crate) fn check_combined_use(inst: &Inst<'_>) {
    if inst.op.is_non_semantic() {
        return;
    }
    let is_stored = inst.op == Op::StoreDeref && !inst.has(Capability::BindlessTextureNV);
    let escapes = is_stored
        || matches!(inst.kind(), OpKind::Call | OpKind::Jump)
        || matches!(inst.op, Op::Vec | Op::Insert);
    check!(
        inst,
        !escapes,
        SampledImageUse,
        "a `sampled_image` cannot be stored, passed, returned or put in a composite"
    );
}

/// Checks a phi or a select.
pub(crate) fn check_chosen(inst: &Inst<'_>) {
    if !inst.result.is_image_handle() {
        return;
    }
    let takes_combined = inst
        .operands
        .clone()
        .values()
        .any(|source| inst.module.op(source) == Op::SampledImage);
    let is_kernels_phi =
        inst.op == Op::Phi && inst.is_only_kernel() && !inst.result.is(Op::TypeSampledImage);
    let is_allowed = is_kernels_phi || inst.has(Capability::BindlessTextureNV) && !takes_combined;
    check!(
        inst,
        is_allowed,
        ImagePhiSelect,
        "`{}` cannot choose among images or samplers",
        inst.op
    );
}

pub(crate) fn check_resident(inst: &Inst<'_>) {
    let fits = inst.result.is_scalar(Bool) && inst.source(0).is_scalar(Int);
    check!(
        inst,
        fits,
        ImageSparse,
        "a residency code is an integer, and is turned into a bool"
    );
}

pub(crate) fn check_texel_pointer(inst: &Inst<'_>) {
    let (result, held) = (inst.result, inst.source(0).pointee());
    let Some(image) = held.image() else {
        return report!(
            inst,
            ImageKind,
            "a texel pointer takes a pointer to an image, not {}",
            inst.source(0)
        );
    };
    let texel = result.pointee();
    let is_half_vector = texel.is_vector()
        && texel.is_of(Float)
        && texel.bits() == 16
        && inst.has(Capability::AtomicFloat16VectorNV);
    let fits = texel == held.inner() || texel.handle().is_none() || is_half_vector;
    check!(
        inst,
        fits && result.mode() == Some(Mode::Image),
        ImageTexelPointer,
        "the result must point to {} in mode image, not be {result}",
        held.inner()
    );

    let has_texels = !matches!(image.dim, Dim::SubpassData | Dim::TileImageDataEXT)
        && (!image.arrayed || matches!(image.dim, Dim::D1 | Dim::D2 | Dim::Cube));
    check!(
        inst,
        has_texels,
        ImageDim,
        "no pointer leads to a texel of {held}"
    );
    let (coordinate, size) = (
        inst.source(1),
        image.dim.coordinates() + u32::from(image.arrayed && image.dim != Dim::Cube),
    );
    check!(
        inst,
        coordinate.is_exactly(Int, 32, size),
        ImageCoordinate,
        "the coordinate must be {size} 32-bit integers, not {coordinate}"
    );

    let is_first = inst
        .operands
        .value(2)
        .and_then(|sample| inst.module.const_int(sample))
        == Some(0);
    check!(
        inst,
        inst.source(2).is_scalar(Int),
        ImageSample,
        "the sample must be an integer, not {}",
        inst.source(2)
    );
    check!(
        inst,
        image.multisampled || is_first,
        ImageSample,
        "the sample must be the constant 0 unless the image is multisampled"
    );

    let is_atomic = matches!(
        image.format,
        ImageFormat::R32f
            | ImageFormat::R32i
            | ImageFormat::R32ui
            | ImageFormat::R64i
            | ImageFormat::R64ui
    );
    check!(
        inst,
        inst.env != Env::Vulkan || is_atomic || is_half_vector,
        VulkanImageAccess,
        "the format {} has no atomics",
        image.format
    );
}
