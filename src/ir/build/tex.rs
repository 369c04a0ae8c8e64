//! Making texture ops, image loads and image stores.

use super::numeric::Class;
use super::tex_rules::Request;
use super::{Builder, Member};
use crate::error::{Result, bail};
use crate::ir::{Dim, Flags, Op, Operand, TexFlag, TexSrc, Type, TypeKind, Value};
use alloc::vec::Vec;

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
        let (ty, what) = (self.source(value)?, alloc::format!("`{role}`"));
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
                .map_err(|error| error.within(&what))?;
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
