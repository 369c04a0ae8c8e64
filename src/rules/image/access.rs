//! Sampling, gathering, fetching, loading and storing: the image, the coordinate and the texel.

use super::{Access, operands};
use crate::Module;
use crate::ir::{Capability, Constant, Dim, Op, TexFlag, TexSrc, Value};
use crate::rules::types::Scalar::{Float, Int};
use crate::rules::types::Ty;
use crate::rules::{Env, needs};

pub(crate) fn check(access: &Access<'_>) {
    check_roles(access);
    match access.op {
        Op::Txf => fetch(access),
        Op::Gather => gather(access),
        Op::ImageLoad | Op::ImageStore => storage(access),
        _ => sample(access),
    }
    check_coordinate(access);
    check_comparator(access);
    let texel = texel_type(access);
    if let Some(texel) = texel {
        check_texel(access, texel);
    }
    operands::check(access, texel);
}

/// Checks the sources that make the op what it is. Each optional one has its own rule.
fn check_roles(access: &Access<'_>) {
    use TexSrc::{Bias, Comparator, Component, Coord, Ddx, Ddy, Lod, Texel};
    let needed: &[TexSrc] = match access.op {
        Op::Txb => &[Coord, Bias],
        Op::Txl => &[Coord, Lod],
        Op::Txd => &[Coord, Ddx, Ddy],
        Op::Gather if !access.has_src(Comparator) => &[Coord, Component],
        Op::ImageStore => &[Coord, Texel],
        _ => &[Coord],
    };
    access.expect_sources(needed, |role| match role {
        Comparator => access.is_storage() || access.op == Op::Txf,
        Bias => access.op == Op::Tex,
        _ => matches!(role, Component | Texel),
    });
    if access.is_implicit()
        || access.op == Op::Gather
        || access.is_projective()
        || access.has_src(Comparator)
    {
        needs::check_any(access, "this way of sampling", &[Capability::Shader]);
    }
}

fn sample(access: &Access<'_>) {
    access.expect_dim(access.image.dim != Dim::Buffer);
    access.expect_single_sample();
}

fn gather(access: &Access<'_>) {
    access.expect_dim(matches!(access.image.dim, Dim::D2 | Dim::Cube | Dim::Rect));
    access.expect_single_sample();
    let Some(component) = access.tex.src(TexSrc::Component) else {
        return;
    };
    let ty = access.type_of(component);
    check!(
        access,
        ty.is_exactly(Int, 32, 1),
        ImageComponent,
        "the component must be a 32-bit integer, not {ty}"
    );
    check!(
        access,
        access.env != Env::Vulkan || access.is_constant(component),
        VulkanImageAccess,
        "the component must be a constant"
    );
}

fn fetch(access: &Access<'_>) {
    access.expect_dim(access.image.dim != Dim::Cube);
    check!(
        access,
        access.image.sampled == Some(true),
        ImageUsage,
        "`txf` needs an image that is declared as sampled"
    );
}

fn storage(access: &Access<'_>) {
    let image = &access.image;
    let is_subpass = image.dim == Dim::SubpassData;
    let is_plain_load = access.op == Op::ImageLoad && !access.tex.has(TexFlag::Sparse);
    access.expect_dim(image.dim != Dim::TileImageDataEXT && (!is_subpass || is_plain_load));
    check!(
        access,
        image.sampled != Some(true),
        ImageUsage,
        "`{}` needs a storage image",
        access.op
    );
    let formatless = image.formatless_capability(access.op);
    let formatless = formatless.filter(|_| access.env == Env::Vulkan);
    for capability in image.storage_capabilities().chain(formatless) {
        needs::check_any(
            access,
            format_args!("`{}` on this image", access.op),
            &[capability],
        );
    }
    if is_subpass && access.env == Env::Vulkan {
        let is_origin = access
            .tex
            .src(TexSrc::Coord)
            .is_none_or(|coordinate| is_origin(access.module, coordinate));
        check!(
            access,
            is_origin,
            VulkanImageAccess,
            "a subpass input is read at the constant (0, 0)"
        );
    }
}

fn is_origin(module: &Module, coordinate: Value) -> bool {
    match module.constant(coordinate) {
        Some(Constant::Null) => true,
        Some(Constant::Composite(parts)) => {
            parts.len() == 2 && parts.values().all(|part| module.const_int(part) == Some(0))
        }
        _ => false,
    }
}

fn check_coordinate(access: &Access<'_>) {
    let image = &access.image;
    let is_sample = access.is_implicit() || access.is_explicit();
    if access.is_projective() {
        let is_flat =
            matches!(image.dim, Dim::D1 | Dim::D2 | Dim::D3 | Dim::Rect) && !image.arrayed;
        check!(
            access,
            is_sample,
            ImageProjective,
            "only sampling can be projective"
        );
        check!(
            access,
            is_flat,
            ImageProjective,
            "projection needs a 1D, 2D, 3D or rectangle image with no layers"
        );
        check!(
            access,
            !access.tex.has(TexFlag::Sparse),
            ImageProjective,
            "projective sampling has no sparse form"
        );
    }
    if let Some(projector) = access.src(TexSrc::Projector) {
        check!(
            access,
            access.is_floats(projector, 1),
            ImageProjective,
            "the projector must be a 32-bit float, not {projector}"
        );
        check!(
            access,
            !access.tex.has(TexFlag::Projective),
            ImageProjective,
            "the coordinate already ends in a projector"
        );
    }
    // A cube's face and layer share a component when it is not sampled.
    let has_layer = image.arrayed && !(access.is_storage() && image.dim == Dim::Cube);
    let size = image.dim.coordinates()
        + u32::from(has_layer)
        + u32::from(access.tex.has(TexFlag::Projective));
    let filters = is_sample || access.op == Op::Gather;
    let is_kernel_read = access.is_explicit()
        && access.may_be_kernel()
        && !access.is_projective()
        && !access.has_src(TexSrc::Comparator);
    access.expect_coordinate(access.op != Op::Txf, !filters || is_kernel_read, size);
}

fn check_comparator(access: &Access<'_>) {
    let Some(comparator) = access.src(TexSrc::Comparator) else {
        return;
    };
    check!(
        access,
        comparator.is_exactly(Float, 32, 1),
        ImageComparator,
        "the comparator must be a 32-bit float, not {comparator}"
    );
    check!(
        access,
        access.env != Env::Vulkan || access.image.dim != Dim::D3,
        VulkanImageAccess,
        "a 3D image has no depth to compare"
    );
}

/// The type that is read or written, if it can be told.
fn texel_type<'a>(access: &Access<'a>) -> Option<Ty<'a>> {
    let (result, is_sparse) = (access.result, access.tex.has(TexFlag::Sparse));
    if access.op == Op::ImageStore {
        check!(
            access,
            !is_sparse,
            ImageSparse,
            "a store has no sparse form"
        );
        return access.src(TexSrc::Texel);
    }
    if !is_sparse {
        return Some(result);
    }
    needs::check_any(access, "a sparse access", &[Capability::SparseResidency]);
    let is_pair = result.parts() == Some(2) && result.member(0).is_scalar(Int);
    require!(
        access,
        is_pair,
        ImageSparse,
        "a sparse result is a struct of an integer and the texel, not {result}"
    )
    .then(|| result.member(1))
}

fn check_texel<'a>(access: &Access<'a>, texel: Ty<'a>) {
    let compares = access.has_src(TexSrc::Comparator);
    let count = match access.op {
        Op::ImageLoad | Op::ImageStore => None,
        Op::Gather | Op::Txf => Some(4),
        _ => Some(if compares { 1 } else { 4 }),
    };
    let wanted = count.map_or("a scalar or a vector of numbers", |count| {
        if count == 1 {
            "one number"
        } else {
            "four numbers"
        }
    });
    let fits = texel.is_numeric() && count.is_none_or(|count| count == texel.count());
    if !require!(
        access,
        fits,
        ImageResult,
        "the texel must be {wanted}, not {texel}"
    ) {
        return;
    }
    let sampled = access.ty(access.image.sampled_type);
    let is_open = sampled.is(Op::TypeVoid) && !compares;
    check!(
        access,
        is_open || texel.component() == sampled,
        ImageTexelType,
        "the image holds {sampled}, not {}",
        texel.component()
    );
    match (access.op, access.env) {
        (Op::ImageLoad, Env::OpenCl) if access.image.depth != Some(false) => {
            check!(
                access,
                texel.is_scalar(Float),
                OpenClImageAccess,
                "a depth image is read as one float"
            );
        }
        (Op::ImageLoad, Env::OpenCl) => check!(
            access,
            texel.count() == 4,
            OpenClImageAccess,
            "a texel is read as four components"
        ),
        (Op::ImageLoad, Env::Vulkan) => check!(
            access,
            texel.count() == 4,
            VulkanImageAccess,
            "a texel is read as four components"
        ),
        _ => {}
    }
}
