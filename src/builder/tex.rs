//! Making texture ops, image loads and image stores.

use super::{Builder, Member};
use crate::error::{Result, bail};
use crate::ir::{Image, Op, Operand, TexFlag, TexSrc, Type, Value};
use alloc::vec::Vec;

/// Images.
impl Builder<'_> {
    /// Pairs a loaded texture with a loaded sampler.
    pub fn sampled_image(&mut self, image: Value, sampler: Value) -> Result<Value> {
        let ty = self.sampled_image_type(self.result_of(image)?)?;
        self.emit(Op::SampledImage, Some(ty), &[image.into(), sampler.into()])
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
        self.make_tex(op, None, image, sources, flags)
    }

    /// As [`Builder::tex_with`], with a stated type: a signed size, or the integers that a kernel's
    /// image holds.
    pub fn tex_as(
        &mut self,
        op: Op,
        ty: Type,
        image: Value,
        sources: &[(TexSrc, Value)],
        flags: &[TexFlag],
    ) -> Result<Value> {
        self.make_tex(op, Some(ty), image, sources, flags)
    }

    fn make_tex(
        &mut self,
        op: Op,
        stated: Option<Type>,
        mut handle: Value,
        sources: &[(TexSrc, Value)],
        flags: &[TexFlag],
    ) -> Result<Value> {
        if !op.has_tex_sources() {
            bail!(Invalid, "`{op}` is not a texture or image op");
        }
        let ty = self.result_of(handle)?;
        let Some((image, bare)) = self.module.image_in(ty) else {
            bail!(
                Invalid,
                "`{op}` needs a loaded image, not {}",
                self.module.spell(ty)
            );
        };
        let mut sources = sources.to_vec();
        crate::sort::by_number(&mut sources, |(role, _)| role.bit());
        if let Some(pair) = sources.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            bail!(Invalid, "`{op}` was given `{}` twice", pair[0].0);
        }
        let bits = sources.iter().map(|(role, _)| role.bit());
        let mask = bits
            .chain(flags.iter().map(|flag| flag.bit()))
            .fold(0, |mask, bit| mask | bit);
        let result = match stated {
            None if op != Op::ImageStore => Some(self.tex_result(op, image, mask)?),
            _ => stated,
        };
        let split = !op.filters() && ty != bare;
        if split {
            handle = self.emit(Op::Image, Some(bare), &[handle.into()])?;
        }
        let mut operands: Vec<Operand> = alloc::vec![handle.into(), mask.into()];
        operands.extend(sources.iter().map(|&(_, value)| Operand::from(value)));
        self.emit(op, result, &operands).inspect_err(|_| {
            if split {
                self.module.unlink(handle);
            }
        })
    }

    fn tex_result(&mut self, op: Op, image: Image, mask: u32) -> Result<Type> {
        let (uint, float) = (self.integer(32, false), self.float(32));
        let scalar = if self.is_void(image.sampled_type) {
            float
        } else {
            image.sampled_type
        };
        let (scalar, count) = match op {
            Op::QuerySize => (uint, image.extents()),
            Op::QueryLod => (float, 2),
            Op::QueryLevels | Op::QuerySamples | Op::QueryFormat | Op::QueryOrder => (uint, 1),
            _ if mask & TexSrc::Comparator.bit() != 0 && op != Op::Gather => (scalar, 1),
            _ => (scalar, 4),
        };
        let texel = self.shaped(scalar, count)?;
        if mask & TexFlag::Sparse.bit() == 0 {
            return Ok(texel);
        }
        self.struct_type("", &[Member::new("", uint), Member::new("", texel)])
    }
}
