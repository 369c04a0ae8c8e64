//! Making texture ops, image loads and image stores.

use super::numeric::Class;
use super::{Builder, Member};
use crate::error::{Result, bail};
use crate::ir::{Dim, Flags, Image, Op, Operand, TexFlag, TexSrc, Type, TypeKind, Value};
use alloc::vec::Vec;

/// A texture op whose sources and flags are gathered in a mask.
#[derive(Clone, Copy)]
struct Request {
    op: Op,
    image: Image,
    mask: u32,
}

/// Images.
impl Builder<'_> {
    /// Pairs a loaded texture with a loaded sampler. Use the result in the same block.
    pub fn sampled_image(&mut self, image: Value, sampler: Value) -> Result<Value> {
        let (ty, sampler_type) = (
            self.sampled_image_type(self.source(image)?)?,
            self.sampler_type(),
        );
        self.expect_type("the sampler", self.source(sampler)?, sampler_type)?;
        self.emit(
            Op::SampledImage,
            Flags::NONE,
            Some(ty),
            &[image.into(), sampler.into()],
        )
    }

    /// An op of [`OpKind::Tex`](crate::ir::OpKind::Tex), [`Op::ImageLoad`] or [`Op::ImageStore`]
    /// on a loaded image, with its sources by role in any order.
    ///
    /// It gives four components, or one for a depth comparison; queries give unsigned integers.
    /// An op that does not filter takes the image out of a sampled image.
    pub fn tex(&mut self, op: Op, image: Value, sources: &[(TexSrc, Value)]) -> Result<Value> {
        self.tex_with(op, image, sources, &[])
    }

    /// As [`Builder::tex`], with flags.
    pub fn tex_with(
        &mut self,
        op: Op,
        image: Value,
        sources: &[(TexSrc, Value)],
        flags: &[TexFlag],
    ) -> Result<Value> {
        if !op.has_tex_sources() {
            bail!(Invalid, "`{op}` is not a texture or image op");
        }
        self.make_tex(op, image, sources, flags)
            .map_err(|error| error.within(format_args!("`{op}`")))
    }

    fn make_tex(
        &mut self,
        op: Op,
        mut handle: Value,
        sources: &[(TexSrc, Value)],
        flags: &[TexFlag],
    ) -> Result<Value> {
        let ty = self.source(handle)?;
        let bare = match self.module.type_kind(ty) {
            TypeKind::SampledImage { image } => image,
            _ => ty,
        };
        let TypeKind::Image(image) = self.module.type_kind(bare) else {
            bail!(Invalid, "it needs a loaded image, not {}", self.spell(ty));
        };
        let mut request = Request {
            op,
            image,
            mask: flags.iter().fold(0, |mask, flag| mask | flag.bit()),
        };
        for &(role, _) in sources {
            if request.has(role) {
                bail!(Invalid, "it was given `{role}` twice");
            }
            request.mask |= role.bit();
        }
        request.check()?;
        if request.filters() && ty == bare {
            bail!(Invalid, "it needs a sampler too: see `sampled_image`");
        }
        sources
            .iter()
            .try_for_each(|&(role, value)| self.check_tex_source(request, role, value))?;
        let result = self.tex_result(request)?;
        if !request.filters() && ty != bare {
            handle = self.emit(Op::Image, Flags::NONE, Some(bare), &[handle.into()])?;
        }
        let mut sources = sources.to_vec();
        sources.sort_by_key(|(role, _)| role.bit());
        let mut operands: Vec<Operand> = alloc::vec![handle.into(), request.mask.into()];
        operands.extend(sources.iter().map(|&(_, value)| Operand::from(value)));
        self.emit(op, Flags::NONE, result, &operands)
    }

    fn check_tex_source(&self, request: Request, role: TexSrc, value: Value) -> Result<()> {
        let (ty, what) = (self.source(value)?, format_args!("`{role}`"));
        let position = if request.filters() {
            Class::Float
        } else {
            Class::Int
        };
        let (class, count) = match role {
            TexSrc::Coord => return self.check_coordinate(request, ty, position),
            TexSrc::Texel => (
                self.numeric(request.image.sampled_type)
                    .or(self.numeric(ty))
                    .map_or(Class::Float, |texel| texel.class),
                None,
            ),
            TexSrc::Comparator | TexSrc::Bias | TexSrc::MinLod | TexSrc::Projector => {
                (Class::Float, Some(1))
            }
            TexSrc::Lod => (position, Some(1)),
            TexSrc::Ddx | TexSrc::Ddy => (Class::Float, Some(request.dimensions())),
            TexSrc::ConstOffset | TexSrc::Offset => (Class::Int, Some(request.dimensions())),
            TexSrc::ConstOffsets | TexSrc::Offsets => {
                let element = self
                    .module
                    .element_type(ty)
                    .filter(|_| self.part_count(ty) == Some(4));
                let Some(element) = element else {
                    bail!(Invalid, "{what} must be an array of four vectors")
                };
                self.expect("each offset", element, Class::Int, Some(2))?;
                return if role == TexSrc::Offsets {
                    Ok(())
                } else {
                    self.constant_source(value).map(drop)
                };
            }
            _ => (Class::Int, Some(1)),
        };
        if matches!(role, TexSrc::ConstOffset | TexSrc::Component) {
            self.constant_source(value)
                .map_err(|error| error.within(what))?;
        }
        self.expect(what, ty, class, count).map(drop)
    }

    fn check_coordinate(&self, request: Request, ty: Type, class: Class) -> Result<()> {
        let Request { op, image, .. } = request;
        let wanted = match op {
            Op::QueryLod => request.dimensions(),
            // A storage cube's face and layer share the third component.
            Op::ImageLoad | Op::ImageStore if image.dim == Dim::Cube => 3,
            _ => {
                request.dimensions()
                    + u32::from(image.arrayed)
                    + u32::from(request.is(TexFlag::Projective))
            }
        };
        // Kernels, whose images have no sampled type, may also sample at integers.
        let class = self
            .numeric(ty)
            .filter(|_| op == Op::Txl && self.is_void(image.sampled_type))
            .map_or(class, |found| found.class);
        let count = self
            .numeric(ty)
            .map_or(wanted, |found| found.count.max(wanted));
        self.expect("`coord`", ty, class, Some(count)).map(drop)
    }

    fn tex_result(&mut self, request: Request) -> Result<Option<Type>> {
        let Request { op, image, .. } = request;
        let uint = self.integer(32, false);
        let float = self.float(32);
        let scalar = if self.is_void(image.sampled_type) {
            float
        } else {
            image.sampled_type
        };
        let (scalar, count) = match op {
            Op::ImageStore => return Ok(None),
            Op::QuerySize => (
                uint,
                request.dimensions() - u32::from(image.dim == Dim::Cube) + u32::from(image.arrayed),
            ),
            Op::QueryLod => (float, 2),
            Op::QueryLevels | Op::QuerySamples | Op::QueryFormat | Op::QueryOrder => (uint, 1),
            _ => (
                scalar,
                if request.has(TexSrc::Comparator) && op != Op::Gather {
                    1
                } else {
                    4
                },
            ),
        };
        let texel = self.shaped(scalar, count)?;
        if request.is(TexFlag::Sparse) {
            return self
                .struct_type("", &[Member::new("", uint), Member::new("", texel)])
                .map(Some);
        }
        Ok(Some(texel))
    }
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
    fn has(self, role: TexSrc) -> bool {
        self.mask & role.bit() != 0
    }

    fn is(self, flag: TexFlag) -> bool {
        self.mask & flag.bit() != 0
    }

    fn filters(self) -> bool {
        matches!(
            self.op,
            Op::Tex | Op::Txb | Op::Txl | Op::Txd | Op::Gather | Op::QueryLod
        )
    }

    fn dimensions(self) -> u32 {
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

    fn check(self) -> Result<()> {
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
