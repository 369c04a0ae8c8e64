//! The optional operands of image ops: which ops and dimensions allow each, its type and its size.

use super::types::texel_of;
use super::{Access, MIPMAPPED};

use crate::ir::{Capability, Dim, Op, TexFlag, TexSrc};
use crate::rules::rule::Rule;
use crate::rules::types::Scalar::Int;
use crate::rules::types::Ty;
use crate::rules::{Env, long_tail, needs};

pub(crate) fn check(access: &Access<'_>, texel: Option<Ty<'_>>) {
    for (number, bit) in access.tex.image_operands() {
        let info = needs::named_enum("ImageOperands");
        needs::check_enumerant(access, info, number);
        let name = info.item(number).map_or("", |item| item.name());
        // Writing to a level comes with the extension for mipmaps.
        let is_refused = match access.op {
            Op::ImageStore => bit != TexSrc::Lod.bit() || !access.has(Capability::ImageMipmap),
            _ => bit == TexSrc::ConstOffset.bit(),
        };
        check!(
            access,
            access.env != Env::OpenCl || !is_refused,
            OpenClImageAccess,
            "`{}` cannot have the operand {name}",
            access.op
        );
    }
    levels(access);
    gradients(access);
    offsets(access);
    sample_index(access);
    scopes(access);
    if let Some(texel) = texel {
        extension(access, texel);
    }
}

/// Bias, level and lowest level.
fn levels(access: &Access<'_>) {
    let is_amd_gather = access.op == Op::Gather
        && !access.has_src(TexSrc::Comparator)
        && access.may_have(Capability::ImageGatherBiasLodAMD);
    let has_storage_levels = access.is_storage()
        && (access.may_have(Capability::ImageReadWriteLodAMD)
            || access.has(Capability::ImageMipmap));
    let is_texel_level = access.op == Op::Txf || has_storage_levels;
    let kinds = [
        (
            TexSrc::Bias,
            Rule::ImageBias,
            access.is_implicit() || is_amd_gather,
            "an implicit level of detail",
        ),
        (
            TexSrc::Lod,
            Rule::ImageLod,
            access.is_explicit() || is_amd_gather || is_texel_level,
            "explicit sampling or a fetch",
        ),
        (
            TexSrc::MinLod,
            Rule::ImageMinLod,
            access.is_implicit() || access.has_src(TexSrc::Ddx),
            "an implicit level of detail or derivatives",
        ),
    ];
    for (role, rule, is_allowed, wanted) in kinds {
        let Some(ty) = access.src(role) else { continue };
        let is_int = role == TexSrc::Lod && is_texel_level;
        if !is_allowed {
            access.file(rule, format_args!("{role} needs {wanted}"));
        } else if !(if is_int {
            ty.is_exactly(Int, 32, 1)
        } else {
            access.is_floats(ty, 1)
        }) {
            access.file(
                rule,
                format_args!(
                    "{role} must be a 32-bit {}, not {ty}",
                    if is_int { "integer" } else { "float" }
                ),
            );
        }
        if !MIPMAPPED.contains(&access.image.dim) || access.image.multisampled {
            access.file(
                rule,
                format_args!("{role} needs a 1D, 2D, 3D or cube image that is not multisampled"),
            );
        }
    }
}

fn gradients(access: &Access<'_>) {
    let (ddx, ddy) = (access.src(TexSrc::Ddx), access.src(TexSrc::Ddy));
    if ddx.is_none() && ddy.is_none() {
        return;
    }
    check!(
        access,
        access.is_explicit(),
        ImageGrad,
        "derivatives need explicit sampling"
    );
    check!(
        access,
        !access.has_src(TexSrc::Lod),
        ImageGrad,
        "derivatives and a level exclude each other"
    );
    let size = access.image.dim.coordinates();
    if let Some(ty) = ddx
        .into_iter()
        .chain(ddy)
        .find(|&ty| !access.is_floats(ty, size))
    {
        report!(
            access,
            ImageGrad,
            "each derivative must be {size} 32-bit floats, not {ty}"
        );
    }
}

fn offsets(access: &Access<'_>) {
    let roles = [
        TexSrc::ConstOffset,
        TexSrc::Offset,
        TexSrc::ConstOffsets,
        TexSrc::Offsets,
    ];
    let mut given = roles
        .into_iter()
        .filter_map(|role| Some((role, access.tex.src(role)?)));
    let Some((role, source)) = given.next() else {
        return;
    };
    check!(
        access,
        given.next().is_none(),
        ImageOffset,
        "an op takes only one kind of offset"
    );
    // The specification says nothing more of `Offsets`.
    if role == TexSrc::Offsets {
        return;
    }
    check!(
        access,
        access.image.dim != Dim::Cube,
        ImageOffset,
        "a cube takes no offset"
    );
    let must_be_constant = matches!(role, TexSrc::ConstOffset | TexSrc::ConstOffsets);
    check!(
        access,
        !must_be_constant || access.is_constant(source),
        ImageOffset,
        "{role} must be a constant"
    );
    let ty = access.type_of(source);
    if matches!(role, TexSrc::ConstOffset | TexSrc::Offset) {
        let size = access.image.dim.coordinates();
        check!(
            access,
            ty.is_exactly(Int, 32, size),
            ImageOffset,
            "{role} must be {size} 32-bit integers, not {ty}"
        );
    } else {
        let fits =
            ty.is(Op::TypeArray) && ty.parts() == Some(4) && ty.element().is_exactly(Int, 32, 2);
        check!(
            access,
            access.op == Op::Gather,
            ImageGatherOffsets,
            "only a gather takes {role}"
        );
        check!(
            access,
            fits,
            ImageGatherOffsets,
            "{role} must be an array of four pairs of 32-bit integers, not {ty}"
        );
    }
}

fn sample_index(access: &Access<'_>) {
    let picks_sample = access.op == Op::Txf || access.is_storage();
    let Some(ty) = access.src(TexSrc::SampleIndex) else {
        return check!(
            access,
            !picks_sample || !access.image.multisampled,
            ImageSample,
            "a multisampled image needs a sample_index"
        );
    };
    check!(
        access,
        picks_sample,
        ImageSample,
        "only a fetch, a load or a store takes a sample_index"
    );
    check!(
        access,
        access.image.multisampled,
        ImageSample,
        "sample_index needs a multisampled image"
    );
    check!(
        access,
        ty.is_exactly(Int, 32, 1),
        ImageSample,
        "sample_index must be a 32-bit integer, not {ty}"
    );
}

fn scopes(access: &Access<'_>) {
    for (role, op) in [
        (TexSrc::AvailableScope, Op::ImageStore),
        (TexSrc::VisibleScope, Op::ImageLoad),
    ] {
        let Some(scope) = access.tex.src(role) else {
            continue;
        };
        check!(
            access,
            access.op == op,
            ImageTexelScope,
            "only `{op}` takes {role}"
        );
        check!(
            access,
            access.tex.has(TexFlag::NonPrivate),
            ImageTexelScope,
            "{role} needs non_private"
        );
        long_tail::check_scope(access, scope);
    }
}

fn extension(access: &Access<'_>, texel: Ty<'_>) {
    let (sign, zero) = (
        access.tex.has(TexFlag::SignExtend),
        access.tex.has(TexFlag::ZeroExtend),
    );
    check!(
        access,
        !sign || !zero,
        ImageExtend,
        "sign_extend and zero_extend exclude each other"
    );
    check!(
        access,
        !(sign || zero) || texel.is_of(Int),
        ImageExtend,
        "only integers can be extended, not {texel}"
    );
    if access.env == Env::Vulkan
        && let Some((Int, _, is_signed)) = texel_of(access.image.format)
    {
        let reads_signed = sign || !zero && access.ty(access.image.sampled_type).is_signed();
        check!(
            access,
            reads_signed == is_signed,
            VulkanImageFormat,
            "the access and the format {} differ in signedness",
            access.image.format
        );
    }
}
