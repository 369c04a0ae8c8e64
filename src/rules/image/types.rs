//! Image and sampled-image types.

use crate::ir::{Capability, Dim, Image, ImageAccess, ImageFormat, Op};
use crate::rules::site::Site;
use crate::rules::types::Scalar::{self, Float, Int};
use crate::rules::types::Ty;
use crate::rules::{Env, needs};

pub(crate) fn check_image_type<'a>(site: Site<'a>, ty: Ty<'a>) {
    let Some(image) = ty.image() else { return };
    let texel = ty.inner();
    let is_scalar = texel.is_scalar(Int) || texel.is_scalar(Float);
    check!(
        site,
        is_scalar || texel.is(Op::TypeVoid),
        ImageType,
        "the sampled type must be void or a number, not {texel}"
    );
    for (index, what, most) in [
        (1, "depth", 2),
        (2, "arrayed", 1),
        (3, "multisampled", 1),
        (4, "sampled", 2),
    ] {
        check!(
            site,
            ty.operands().literal(index) <= Some(most),
            ImageType,
            "its operand `{what}` is at most {most}"
        );
    }
    let enumerants = [
        (Dim::info(), Some(image.dim.number())),
        (ImageFormat::info(), Some(image.format.number())),
        (ImageAccess::info(), image.access.map(ImageAccess::number)),
    ];
    for (info, number) in enumerants {
        check!(
            site,
            number.is_none_or(|number| needs::check_enumerant(&site, info, number)),
            ImageType,
            "its {} is not known",
            info.name()
        );
    }
    if texel.is_exactly(Int, 64, 1) {
        needs::check_any(
            &site,
            "an image of 64-bit integers",
            &[Capability::Int64ImageEXT],
        );
    }
    if matches!(image.dim, Dim::SubpassData | Dim::TileImageDataEXT) {
        let is_plain_storage = image.sampled == Some(false) && image.format == ImageFormat::Unknown;
        check!(
            site,
            is_plain_storage,
            ImageType,
            "an image of dimension {} is a storage image with no format",
            image.dim
        );
    } else if image.multisampled && image.sampled == Some(false) {
        needs::check_any(
            &site,
            "a multisampled storage image",
            &[Capability::StorageImageMultisample],
        );
    }
    if image.dim == Dim::TileImageDataEXT {
        check!(
            site,
            is_scalar && image.depth == Some(false) && !image.arrayed,
            ImageType,
            "a tile image holds numbers, and has no depth or layers"
        );
    }
    match site.env {
        Env::Vulkan => check_for_vulkan(site, &image, texel),
        Env::OpenCl => check_for_opencl(site, &image, texel),
        Env::Universal => {}
    }
}

/// What a format's texels are read as: their kind, their width, and whether they are signed.
pub(crate) fn texel_of(format: ImageFormat) -> Option<(Scalar, u32, bool)> {
    let name = ImageFormat::info()
        .item(format.number())
        .filter(|_| format != ImageFormat::Unknown)?
        .name();
    let bits = if name.contains("64") { 64 } else { 32 };
    Some(if name.ends_with('i') {
        (Int, bits, !name.ends_with("ui"))
    } else {
        (Float, bits, false)
    })
}

fn check_for_vulkan(site: Site<'_>, image: &Image, texel: Ty<'_>) {
    let is_supported = [(Float, 32), (Int, 32), (Int, 64)]
        .into_iter()
        .any(|(scalar, bits)| texel.is_exactly(scalar, bits, 1));
    check!(
        site,
        is_supported,
        VulkanImageType,
        "the sampled type must be a 32-bit float, or a 32- or 64-bit integer"
    );
    check!(
        site,
        image.sampled.is_some(),
        VulkanImageType,
        "an image must say whether it is sampled or for storage"
    );
    check!(
        site,
        image.dim != Dim::Rect,
        VulkanImageType,
        "Vulkan has no rectangle images"
    );
    check!(
        site,
        image.dim != Dim::SubpassData || !image.arrayed,
        VulkanImageType,
        "a subpass input has no layers"
    );
    let fits =
        texel_of(image.format).is_none_or(|(scalar, bits, _)| texel.is_exactly(scalar, bits, 1));
    check!(
        site,
        fits || !is_supported,
        VulkanImageFormat,
        "the format {} is not read as {texel}",
        image.format
    );
}

fn check_for_opencl(site: Site<'_>, image: &Image, texel: Ty<'_>) {
    check!(
        site,
        texel.is(Op::TypeVoid),
        OpenClImageType,
        "the sampled type must be void"
    );
    check!(
        site,
        image.sampled.is_none(),
        OpenClImageType,
        "an image cannot say whether it is sampled"
    );
    check!(
        site,
        !image.multisampled,
        OpenClImageType,
        "an image cannot be multisampled"
    );
    check!(
        site,
        !image.arrayed || matches!(image.dim, Dim::D1 | Dim::D2),
        OpenClImageType,
        "only 1D and 2D images have layers"
    );
    check!(
        site,
        image.format == ImageFormat::Unknown,
        OpenClImageType,
        "an image cannot state a format"
    );
    check!(
        site,
        image.access.is_some(),
        OpenClImageType,
        "an image must state its access"
    );
}

pub(crate) fn check_sampled_image_type<'a>(site: Site<'a>, ty: Ty<'a>) {
    let Some(image) = ty.inner().image() else {
        return report!(site, SampledImageType, "{} is no image", ty.inner());
    };
    check!(
        site,
        image.sampled != Some(false),
        SampledImageType,
        "a storage image cannot have a sampler"
    );
    check!(
        site,
        image.dim != Dim::Buffer || site.module.minor_version < 6,
        SampledImageType,
        "since SPIR-V 1.6 a buffer cannot have a sampler"
    );
}
