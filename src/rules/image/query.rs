//! Queries of an image's size, levels, samples and format.

use super::{Access, MIPMAPPED};
use crate::ir::{Capability, Dim, Op, TexFlag, TexSrc};
use crate::rules::types::Scalar::{self, Float, Int};
use crate::rules::{Env, needs};

pub(crate) fn check(access: &Access<'_>) {
    let (op, image) = (access.op, &access.image);
    let needed: &[TexSrc] = if op == Op::QueryLod {
        &[TexSrc::Coord]
    } else {
        &[]
    };
    access.expect_sources(needed, |role| op != Op::QuerySize || role != TexSrc::Lod);
    if let Some(flag) = TexFlag::ALL.iter().find(|&&flag| access.tex.has(flag)) {
        report!(access, ImageSources, "a query cannot be {flag}");
    }
    let capabilities: &[Capability] = match op {
        Op::QueryFormat | Op::QueryOrder => &[Capability::Kernel],
        Op::QueryLod => &[Capability::ImageQuery],
        _ => &[Capability::ImageQuery, Capability::Kernel],
    };
    needs::check_any(access, format_args!("`{op}`"), capabilities);
    match op {
        Op::QuerySize => return size(access),
        Op::QueryLod => {
            expect_levels(access);
            access.expect_coordinate(true, access.may_be_kernel(), image.dim.coordinates());
            return expect_answer(access, Float, 2);
        }
        Op::QueryLevels => expect_levels(access),
        Op::QuerySamples => {
            access.expect_dim(image.dim == Dim::D2);
            check!(
                access,
                image.multisampled,
                ImageMultisample,
                "`{op}` needs a multisampled image"
            );
        }
        _ => _ = access.expect_dim(image.dim != Dim::TileImageDataEXT),
    }
    expect_answer(access, Int, 1);
}

fn expect_answer(access: &Access<'_>, scalar: Scalar, count: u32) {
    let (result, kind) = (
        access.result,
        if scalar == Int { "integer" } else { "float" },
    );
    let fits = result.is_of(scalar) && result.count() == count;
    check!(
        access,
        fits,
        ImageQuery,
        "the answer is {count} {kind}{}, not {result}",
        if count == 1 { "" } else { "s" }
    );
}

fn expect_levels(access: &Access<'_>) {
    access.expect_dim(MIPMAPPED.contains(&access.image.dim));
    let is_sampled = access.image.sampled == Some(true);
    check!(
        access,
        access.env != Env::Vulkan || is_sampled,
        VulkanImageAccess,
        "a storage image has no levels to ask about"
    );
}

fn size(access: &Access<'_>) {
    let image = &access.image;
    if let Some(level) = access.src(TexSrc::Lod) {
        expect_levels(access);
        check!(
            access,
            !image.multisampled,
            ImageMultisample,
            "a multisampled image has no levels"
        );
        check!(
            access,
            level.is_exactly(Int, 32, 1),
            ImageLod,
            "lod must be a 32-bit integer, not {level}"
        );
    } else if MIPMAPPED.contains(&image.dim) {
        check!(
            access,
            image.multisampled || image.sampled != Some(true),
            ImageQuery,
            "the size of a texture with levels needs a lod"
        );
    } else {
        access.expect_dim(matches!(image.dim, Dim::Buffer | Dim::Rect));
    }
    expect_answer(access, Int, image.extents());
}
