//! Which sources and flags each texture op takes, on which images.

use crate::error::{Result, bail};
use crate::ir::{Dim, Image, Op, TexFlag, TexSrc};

/// A texture op whose sources and flags are gathered in a mask.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) op: Op,
    pub(super) image: Image,
    pub(super) mask: u32,
}

impl Dim {
    /// The components of a coordinate, less the layer.
    pub(crate) fn coordinates(self) -> u32 {
        match self {
            Self::D1 | Self::Buffer => 1,
            Self::D3 | Self::Cube => 3,
            _ => 2,
        }
    }
}

fn mask_of(roles: &[TexSrc]) -> u32 {
    roles.iter().fold(0, |mask, role| mask | role.bit())
}

impl Request {
    pub(super) fn has(self, role: TexSrc) -> bool {
        self.mask & role.bit() != 0
    }

    pub(super) fn is(self, flag: TexFlag) -> bool {
        self.mask & flag.bit() != 0
    }

    pub(super) fn filters(self) -> bool {
        matches!(
            self.op,
            Op::Tex | Op::Txb | Op::Txl | Op::Txd | Op::Gather | Op::QueryLod
        )
    }

    pub(super) fn dimensions(self) -> u32 {
        self.image.dim.coordinates()
    }

    fn has_levels(self) -> bool {
        matches!(self.image.dim, Dim::D1 | Dim::D2 | Dim::D3 | Dim::Cube)
            && !self.image.multisampled
    }

    /// The masks of the sources that it needs, and of the sources and flags that it may have.
    fn roles(self) -> (u32, u32) {
        use TexSrc::*;
        let when = |condition: bool, mask: u32| if condition { mask } else { 0 };
        let Image {
            dim,
            arrayed,
            multisampled,
            sampled,
            ..
        } = self.image;
        let offsets = when(dim != Dim::Cube, mask_of(&[ConstOffset, Offset]));
        let texel = TexFlag::MASK & !TexFlag::Projective.bit();
        let projection = when(
            dim != Dim::Cube && !arrayed,
            Projector.bit() | TexFlag::Projective.bit(),
        );
        let sampling = when(dim != Dim::D3, Comparator.bit()) | offsets | texel | projection;
        let (coord, lod) = (
            Coord.bit() | when(multisampled, SampleIndex.bit()),
            when(self.has_levels(), Lod.bit()),
        );
        let min_lod = when(self.has_levels(), MinLod.bit());
        match self.op {
            Op::Tex => (coord, sampling | min_lod),
            Op::Txb => (coord | Bias.bit(), sampling | min_lod),
            Op::Txl => (coord | Lod.bit(), sampling),
            Op::Txd => (coord | Ddx.bit() | Ddy.bit(), sampling | min_lod),
            Op::Txf => (coord, lod | offsets | texel),
            Op::Gather => {
                let wanted = if self.has(Comparator) {
                    Comparator
                } else {
                    Component
                };
                (
                    coord | wanted.bit(),
                    offsets | when(dim != Dim::Cube, mask_of(&[ConstOffsets, Offsets])) | texel,
                )
            }
            Op::ImageLoad => (coord, VisibleScope.bit() | texel),
            Op::ImageStore => (
                coord | Texel.bit(),
                AvailableScope.bit() | texel & !TexFlag::Sparse.bit(),
            ),
            Op::QueryLod => (coord, 0),
            Op::QuerySize => (
                when(sampled == Some(true), lod),
                when(sampled.is_none(), lod),
            ),
            _ => (0, 0),
        }
    }

    pub(super) fn check(self) -> Result<()> {
        let Image {
            dim,
            multisampled,
            sampled,
            ..
        } = self.image;
        let suits = match self.op {
            Op::Tex | Op::Txd => !multisampled && (self.has_levels() || dim == Dim::Rect),
            Op::Txb | Op::Txl | Op::QueryLod | Op::QueryLevels => {
                self.has_levels() && sampled != Some(false)
            }
            Op::Gather => !multisampled && matches!(dim, Dim::D2 | Dim::Cube | Dim::Rect),
            Op::Txf => dim != Dim::Cube && sampled == Some(true),
            Op::ImageLoad => sampled != Some(true),
            Op::ImageStore => sampled != Some(true) && dim != Dim::SubpassData,
            Op::QuerySamples => multisampled,
            _ => dim != Dim::SubpassData,
        };
        if !suits {
            let (kind, samples) = (
                if sampled == Some(true) {
                    "texture"
                } else {
                    "storage image"
                },
                if multisampled { "multisampled " } else { "" },
            );
            bail!(Invalid, "it does not work on a {samples}{dim} {kind}");
        }
        let (needed, optional) = self.roles();
        let name = |mask: u32| {
            let roles = TexSrc::ALL.iter().map(|role| (role.bit(), role.name()));
            roles
                .chain(TexFlag::ALL.iter().map(|flag| (flag.bit(), flag.name())))
                .find(|(bit, _)| mask & bit != 0)
        };
        if let Some((_, missing)) = name(needed & !self.mask) {
            bail!(Invalid, "it needs `{missing}`");
        }
        if let Some((_, extra)) = name(self.mask & !(needed | optional)) {
            bail!(Invalid, "it does not take `{extra}` on this image");
        }
        let offsets = mask_of(&[
            TexSrc::ConstOffset,
            TexSrc::Offset,
            TexSrc::ConstOffsets,
            TexSrc::Offsets,
        ]);
        let projection = TexSrc::Projector.bit() | TexFlag::Projective.bit();
        let extension = TexFlag::SignExtend.bit() | TexFlag::ZeroExtend.bit();
        for group in [offsets, extension, projection | TexFlag::Sparse.bit()] {
            if let Some((bit, first)) = name(self.mask & group)
                && let Some((_, second)) = name(self.mask & group & !bit)
            {
                bail!(Invalid, "it cannot have both `{first}` and `{second}`");
            }
        }
        Ok(())
    }
}
