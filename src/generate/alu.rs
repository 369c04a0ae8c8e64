//! Arithmetic. Sources are chosen by the op table's typing, and for an irregular op by a row of
//! `source_types`. The builder refuses a choice that the rules do not allow.

use super::steps::Maker;
use super::values::{Class, INTEGERS, NUMBERS, Shape};
use crate::Result;
use crate::ir::op::{TABLE_CODES, Typing};
use crate::ir::{Builder, Capability, Member, Op, OpKind, Stage, Type, Value};
use alloc::vec;
use alloc::vec::Vec;
use std::sync::LazyLock;

/// The ops that take no indices, and need no new type.
pub(super) static OPS: LazyLock<Vec<Op>> = LazyLock::new(|| {
    let is_special = |op| {
        matches!(
            op,
            Op::Vec | Op::Extract | Op::Insert | Op::Swizzle | Op::CopyLogical
        )
    };
    let table = (0..TABLE_CODES as u16).map(Op::from_code);
    table
        .filter(|&op| op.kind() == OpKind::Alu && !is_special(op))
        .collect()
});

/// Every op exists for this.
const SAFE_SHAPE: Shape = Shape { bits: 32, count: 3 };

fn needs(op: Op, capability: Capability) -> bool {
    op.row().is_some_and(|row| {
        row.needs()
            .any_capability()
            .any(|other| other == capability)
    })
}

fn only_stage(op: Op) -> Option<Stage> {
    let derives = op.traits().takes_derivatives.then_some(Stage::Fragment);
    derives.or(needs(op, Capability::Kernel).then_some(Stage::Kernel))
}

pub(super) fn apply(
    b: &mut Builder<'_>,
    op: Op,
    stated: Option<Type>,
    sources: &[Value],
) -> Result<Value> {
    match stated {
        Some(ty) => b.alu_as(op, ty, sources),
        None => b.alu(op, sources),
    }
}

impl Maker<'_, '_> {
    /// What real shaders are full of, and passes look for.
    pub(super) fn common_alu(&mut self) -> Result<()> {
        let op = self
            .choices
            .pick(&[Op::FAdd, Op::FMul, Op::IAdd, Op::IMul, Op::FSub, Op::Bcsel]);
        self.alu(op)
    }

    pub(super) fn any_alu(&mut self) -> Result<()> {
        let allowed: Vec<Op> = OPS
            .iter()
            .copied()
            .filter(|&op| self.stage_allows(op))
            .collect();
        let op = self.choices.pick(&allowed);
        self.alu(op)
    }

    /// An op that only this stage has, if there is one.
    pub(super) fn stage_alu(&mut self) -> Result<()> {
        let own = OPS
            .iter()
            .copied()
            .filter(|&op| only_stage(op) == Some(self.state.stage));
        let own: Vec<Op> = own.collect();
        let op = if own.is_empty() {
            Op::Mov
        } else {
            self.choices.pick(&own)
        };
        self.alu(op)
    }

    pub(super) fn stage_allows(&self, op: Op) -> bool {
        let is_for_shaders = op.lacks_kernel_form()
            || op == Op::FQuantize16
            || needs(op, Capability::Shader)
            || needs(op, Capability::Matrix);
        only_stage(op).is_none_or(|stage| stage == self.state.stage)
            && !(is_for_shaders && self.is_kernel())
    }

    fn alu(&mut self, op: Op) -> Result<()> {
        let (shape, int) = (self.shape(), self.choices.pick(&INTEGERS));
        // The builder knows which widths and signs an op lacks, and adds nothing when it refuses.
        let result = self
            .shaped_alu(op, shape, int)
            .or_else(|_| self.shaped_alu(op, SAFE_SHAPE, Class::Uint))?;
        self.keep(result)
    }

    fn shaped_alu(&mut self, op: Op, shape: Shape, int: Class) -> Result<Value> {
        let types = self.source_types(op, shape, int)?;
        let sources = self.values(&types)?;
        let stated = self.stated_type(op, shape, int)?;
        apply(self.b, op, stated, &sources)
    }

    /// The type of the result, where it does not follow from the sources.
    pub(super) fn stated_type(
        &mut self,
        op: Op,
        Shape { bits, count }: Shape,
        int: Class,
    ) -> Result<Option<Type>> {
        let other_bits = if bits == 32 {
            self.choices.pick(&[64, 16])
        } else {
            32
        };
        Ok(Some(match op {
            Op::Bitcast => self.numeric(int, bits, count)?,
            Op::U2U | Op::I2I => self.numeric(int, other_bits, count)?,
            Op::F2F => self.numeric(Class::Float, other_bits, count)?,
            Op::F2I => self.numeric(Class::Int, bits, count)?,
            _ => return Ok(None),
        }))
    }

    pub(super) fn source_types(
        &mut self,
        op: Op,
        Shape { bits, count }: Shape,
        int: Class,
    ) -> Result<Vec<Type>> {
        use Typing as T;
        let arity = op.info().shape.fixed();
        let (floats, float) = (
            self.numeric(Class::Float, bits, count)?,
            self.numeric(Class::Float, bits, 1)?,
        );
        let (ints, index) = (
            self.numeric(int, bits, count)?,
            self.numeric(Class::Uint, 32, 1)?,
        );
        let bools = self.numeric(Class::Bool, 1, count)?;
        Ok(match (op, op.info().typing) {
            (Op::Mov, _) => vec![self.data_type()?],
            (Op::ExtractDynamic, _) => vec![floats, index],
            (Op::InsertDynamic, _) => vec![floats, float, index],
            (Op::Refract, _) => vec![floats, floats, float],
            (Op::Ldexp, _) => vec![floats, self.numeric(Class::Int, 32, count)?],
            (Op::VecTimesScalar, _) => vec![floats, float],
            (Op::MatTimesScalar, _) => vec![self.matrix(bits, count, 2)?, float],
            (Op::Inverse | Op::Determinant | Op::MatTimesMat, _) => {
                vec![self.matrix(bits, count, count)?; arity]
            }
            (Op::Transpose, _) => vec![self.matrix(bits, count, 4)?],
            (Op::VecTimesMat, _) => vec![floats, self.matrix(bits, count, 4)?],
            (Op::MatTimesVec, _) => vec![self.matrix(bits, 4, count)?, floats],
            (Op::Modf | Op::Frexp, _) => vec![floats],
            (Op::FindLsb, _) => vec![self.numeric(int, 32, count)?],
            (_, T::Select) => vec![bools, floats, floats],
            (_, T::Bool | T::AnyAll) => vec![bools; arity],
            (_, T::BitField) => [vec![ints; arity - 2], vec![index; 2]].concat(),
            (
                _,
                T::Int
                | T::IntCompare
                | T::Shift
                | T::Count
                | T::IntToFloat
                | T::IntToInt
                | T::Pair,
            ) => vec![ints; arity],
            (_, T::Pack(count)) => vec![self.numeric(Class::Float, 32, count.into())?],
            (_, T::Unpack(_)) => vec![index],
            (_, T::PackDouble) => vec![self.numeric(Class::Uint, 32, 2)?],
            (_, T::UnpackDouble) => vec![self.numeric(Class::Float, 64, 1)?],
            _ => vec![floats; arity],
        })
    }

    /// Makes a composite, or takes one apart.
    pub(super) fn composite(&mut self) -> Result<()> {
        let result = match self.choices.below(8) {
            0..=2 => self.extract_or_insert()?,
            3 | 4 => self.swizzle()?,
            5 | 6 => {
                let ty = self.composite_type()?;
                let parts = self.values(&self.parts(ty))?;
                self.b.alu_as(Op::Vec, ty, &parts)?
            }
            _ => {
                let part = self.any_value()?;
                let members = [Member::new("part", self.type_of(part))];
                let (first, twin) = (
                    self.b.struct_type("Twin", &members)?,
                    self.b.struct_type("Twin", &members)?,
                );
                let whole = self.b.alu_as(Op::Vec, first, &[part])?;
                self.b.alu_as(Op::CopyLogical, twin, &[whole])?
            }
        };
        self.keep(result)
    }

    fn composite_type(&mut self) -> Result<Type> {
        let ty = self.data_type()?;
        if self.parts(ty).is_empty() {
            self.b.vector_type(ty, 4)
        } else {
            Ok(ty)
        }
    }

    fn extract_or_insert(&mut self) -> Result<Value> {
        let (inserts, mut whole) = (self.choices.one_in(3), self.any_value()?);
        if self.parts(self.type_of(whole)).is_empty() {
            whole = self.composite_type().and_then(|ty| self.value(ty))?;
        }
        let (mut ty, mut path) = (self.type_of(whole), Vec::new());
        while let parts @ [_, ..] = &self.parts(ty)[..]
            && (path.is_empty() || self.choices.one_in(2))
        {
            let index = self.choices.below(parts.len());
            path.push(index as u32);
            ty = parts[index];
        }
        if !inserts {
            return self.b.extract(whole, &path);
        }
        let part = self.value(ty)?;
        self.b.insert(whole, &path, part)
    }

    fn swizzle(&mut self) -> Result<Value> {
        let (class, count) = (self.choices.pick(&NUMBERS), self.choices.pick(&[4, 2, 3]));
        let lanes = 0..self.choices.pick(&[4, 2, 3]);
        let lanes: Vec<u32> = lanes
            .map(|_| self.choices.number_below(2 * count))
            .collect();
        let (first, second) = (self.plain(class, count)?, self.plain(class, count)?);
        self.b.shuffle(first, second, &lanes)
    }
}
