//! Images: their types, the ops that sample, read, write and query them, and each operand.

mod access;
mod handles;
mod operands;
mod query;
mod types;

pub(crate) use handles::{
    check_chosen, check_combine, check_combined_use, check_resident, check_split,
    check_texel_pointer,
};
pub(crate) use types::{check_image_type, check_sampled_image_type};

use super::site::Inst;
use super::types::{Scalar, Ty};
use crate::ir::{Capability, Dim, Image, Op, Tex, TexFlag, TexSrc};
use core::ops::Deref;

/// The dimensions that have levels of detail.
const MIPMAPPED: &[Dim] = &[Dim::D1, Dim::D2, Dim::D3, Dim::Cube];

/// A texture op, an image load or an image store, on an image of the right kind.
struct Access<'a> {
    inst: &'a Inst<'a>,
    tex: Tex<'a>,
    image: Image,
}

pub(crate) fn check_access<'a>(inst: &'a Inst<'a>) {
    let Some(tex) = inst.module.tex(inst.value) else {
        return;
    };
    let handle = inst.source(0);
    let filters = inst.op.filters();
    let image = if filters {
        handle
            .inner()
            .image()
            .filter(|_| handle.is(Op::TypeSampledImage))
    } else {
        handle.image()
    };
    let Some(image) = image else {
        let wanted = if filters {
            "a sampled image"
        } else {
            "an image"
        };
        return report!(
            inst,
            ImageKind,
            "`{}` takes {wanted}, not {handle}",
            inst.op
        );
    };
    let access = Access { inst, tex, image };
    match inst.op {
        Op::QuerySize
        | Op::QueryLod
        | Op::QueryLevels
        | Op::QuerySamples
        | Op::QueryFormat
        | Op::QueryOrder => query::check(&access),
        _ => access::check(&access),
    }
}

impl<'a> Access<'a> {
    /// The type of the source with this role, if there is one.
    fn src(&self, role: TexSrc) -> Option<Ty<'a>> {
        self.tex
            .src(role)
            .map(|source| self.inst.checker.type_of(source))
    }

    fn has_src(&self, role: TexSrc) -> bool {
        self.tex.mask & role.bit() != 0
    }

    fn is_implicit(&self) -> bool {
        matches!(self.op, Op::Tex | Op::Txb)
    }

    fn is_explicit(&self) -> bool {
        matches!(self.op, Op::Txl | Op::Txd)
    }

    fn is_storage(&self) -> bool {
        matches!(self.op, Op::ImageLoad | Op::ImageStore)
    }

    fn is_projective(&self) -> bool {
        self.tex.has(TexFlag::Projective) || self.has_src(TexSrc::Projector)
    }

    /// Whether `ty` is `count` floats of a width that addresses an image.
    fn is_floats(&self, ty: Ty<'_>, count: u32) -> bool {
        let is_half = ty.bits() == 16 && self.has(Capability::Float16ImageAMD);
        ty.is_exactly(Scalar::Float, if is_half { 16 } else { 32 }, count)
    }

    fn expect_dim(&self, is_allowed: bool) -> bool {
        require!(
            self,
            is_allowed,
            ImageDim,
            "`{}` does not work on an image of dimension {}",
            self.op,
            self.image.dim
        )
    }

    fn expect_single_sample(&self) {
        check!(
            self,
            !self.image.multisampled,
            ImageMultisample,
            "`{}` does not work on a multisampled image",
            self.op
        );
    }

    /// Checks that the op has all the `needed` sources, and no other that `is_stray`.
    fn expect_sources(&self, needed: &[TexSrc], is_stray: impl Fn(TexSrc) -> bool) {
        for &role in TexSrc::ALL {
            match (self.has_src(role), needed.contains(&role)) {
                (false, true) => {
                    report!(self, ImageSources, "`{}` needs the source {role}", self.op)
                }
                (true, false) if is_stray(role) => report!(
                    self,
                    ImageSources,
                    "`{}` does not take the source {role} here",
                    self.op
                ),
                _ => {}
            }
        }
    }

    /// Checks that the coordinate has `size` components or more.
    fn expect_coordinate(&self, takes_floats: bool, takes_ints: bool, size: u32) {
        let Some(found) = self.src(TexSrc::Coord) else {
            return;
        };
        let fits = takes_floats && self.is_floats(found, found.count())
            || takes_ints && found.is_exactly(Scalar::Int, 32, found.count());
        let wanted = match (takes_floats, takes_ints) {
            (true, true) => "floats or integers",
            (true, false) => "floats",
            _ => "integers",
        };
        let _is_valid = require!(
            self,
            fits,
            ImageCoordinate,
            "the coordinate must be 32-bit {wanted}, not {found}"
        ) && require!(
            self,
            found.count() >= size,
            ImageCoordinate,
            "the coordinate needs {size} components, and has {}",
            found.count()
        );
    }
}

impl<'a> Deref for Access<'a> {
    type Target = Inst<'a>;

    fn deref(&self) -> &Inst<'a> {
        self.inst
    }
}
