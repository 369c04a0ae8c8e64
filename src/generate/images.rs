//! Textures and storage images.

use super::steps::Maker;
use super::values::{Class, NUMBERS};
use crate::Result;
use crate::ir::{Dim, Image, ImageAccess, ImageFormat, Mode, Op, TexFlag, TexSrc, Type, Value};
use alloc::vec::Vec;

/// Each op, with the sources that it is given.
const FORMS: &[(Op, &[TexSrc])] = {
    use TexSrc::*;
    &[
        (Op::Txl, &[Coord, Lod]),
        (Op::Txl, &[Coord, Lod, Comparator, Projector]),
        (Op::Tex, &[Coord]),
        (Op::Tex, &[Coord, Comparator]),
        (Op::Tex, &[Coord, ConstOffset, MinLod]),
        (Op::Txb, &[Coord, Bias]),
        (Op::Txd, &[Coord, Ddx, Ddy]),
        (Op::Txf, &[Coord, Lod]),
        (Op::Txf, &[Coord, SampleIndex]),
        (Op::Gather, &[Coord, Component]),
        (Op::Gather, &[Coord, Comparator, Offset]),
        (Op::QuerySize, &[Lod]),
        (Op::QueryLod, &[Coord]),
        (Op::QueryLevels, &[]),
        (Op::QuerySamples, &[]),
        (Op::ImageLoad, &[Coord]),
        (Op::ImageStore, &[Coord, Texel]),
    ]
};

impl Maker<'_, '_> {
    pub(super) fn image_op(&mut self) -> Result<()> {
        let (op, roles) = match self.choices.pick(FORMS) {
            (Op::Tex | Op::Txb | Op::QueryLod, _) if !self.is_fragment() => FORMS[0],
            form => form,
        };
        let class = if roles.contains(&TexSrc::Comparator) {
            Class::Float
        } else {
            self.choices.pick(&NUMBERS)
        };
        let image = self.image_for(op, roles, class)?;
        let can_be_sparse = matches!(op, Op::Tex | Op::Txd | Op::Txf | Op::Gather | Op::ImageLoad);
        let flag = (can_be_sparse && self.choices.one_in(6)).then_some(TexFlag::Sparse);
        let source = |&role| Ok((role, self.tex_source(op, role, image, class)?));
        let sources = roles.iter().map(source).collect::<Result<Vec<_>>>()?;
        let handle = self.image_handle(op, image)?;
        let result = self.b.tex_with(op, handle, &sources, flag.as_slice())?;
        if op == Op::ImageStore {
            Ok(())
        } else {
            self.keep(result)
        }
    }

    fn image_for(&mut self, op: Op, roles: &[TexSrc], class: Class) -> Result<Image> {
        use TexSrc::*;
        let mut image = Image::new(self.numeric(class, 32, 1)?, Dim::D2);
        image.multisampled = op == Op::QuerySamples || roles.contains(&SampleIndex);
        let needs_plane = matches!(op, Op::Gather | Op::Txf)
            || roles
                .iter()
                .any(|role| matches!(role, Comparator | ConstOffset));
        if !needs_plane && !image.multisampled {
            image.dim = self
                .choices
                .pick(&[Dim::D2, Dim::D2, Dim::D1, Dim::D3, Dim::Cube]);
        }
        image.arrayed =
            image.dim != Dim::D3 && !roles.contains(&Projector) && self.choices.one_in(4);
        image.depth = Some(roles.contains(&Comparator));
        if matches!(op, Op::ImageLoad | Op::ImageStore) {
            image.sampled = Some(false);
            image.format = match class {
                Class::Float => ImageFormat::Rgba8,
                Class::Uint => ImageFormat::Rgba32ui,
                _ => ImageFormat::Rgba16i,
            };
        }
        Ok(image)
    }

    fn tex_source(&mut self, op: Op, role: TexSrc, image: Image, texel: Class) -> Result<Value> {
        let counts_texels = matches!(op, Op::Txf | Op::ImageLoad | Op::ImageStore | Op::QuerySize);
        let position = if counts_texels {
            Class::Int
        } else {
            Class::Float
        };
        let dimensions = image.dim.coordinates();
        match role {
            TexSrc::Coord => self.plain(position, dimensions + u32::from(image.arrayed)),
            TexSrc::Lod | TexSrc::SampleIndex => self.plain(position, 1),
            TexSrc::Ddx | TexSrc::Ddy => self.plain(Class::Float, dimensions),
            TexSrc::Offset => self.plain(Class::Int, dimensions),
            TexSrc::ConstOffset => self
                .numeric(Class::Int, 32, dimensions)
                .and_then(|ty| self.b.const_int(ty, -1)),
            TexSrc::Component => Ok(self.b.const_u32(self.choices.number_below(4))),
            TexSrc::Texel => self.plain(texel, 4),
            _ => self.plain(Class::Float, 1),
        }
    }

    fn image_handle(&mut self, op: Op, image: Image) -> Result<Value> {
        let ty = self.b.image_type(image)?;
        if matches!(op, Op::ImageLoad | Op::ImageStore) {
            return self.load_resource(ty);
        }
        if self.choices.one_in(3) {
            let sampler = self.b.sampler_type();
            let (image, sampler) = (self.load_resource(ty)?, self.load_resource(sampler)?);
            return self.b.sampled_image(image, sampler);
        }
        self.b
            .sampled_image_type(ty)
            .and_then(|ty| self.load_resource(ty))
    }

    fn load_resource(&mut self, ty: Type) -> Result<Value> {
        let variable = self
            .b
            .resource("image", Mode::Uniform, ty, 1, self.state.serial())?;
        self.b.load(variable)
    }

    /// Asks about a kernel's image, which is a parameter.
    pub(super) fn kernel_image_query(&mut self) -> Result<()> {
        let mut image = Image::new(self.b.void_type(), Dim::D2);
        (image.sampled, image.access) = (None, Some(ImageAccess::ReadOnly));
        let (image, uint) = (self.b.image_type(image)?, self.b.uint_type(32)?);
        let op = self.choices.pick(&[Op::QueryFormat, Op::QueryOrder]);
        let query = self.b.function("query", uint, &[image], |b, params| {
            let answer = b.tex(op, params[0], &[])?;
            b.return_value(answer)
        });
        query.map(drop)
    }
}
