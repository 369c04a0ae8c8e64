//! One rule for each [`Typing`] of arithmetic: it checks the sources and derives the result.

use super::numeric::{Class, Numeric};
use super::{Builder, Member};
use crate::error::{Result, bail};
use crate::ir::op::Typing;
use crate::ir::{Op, Type, TypeKind};
use alloc::vec::Vec;
use hashbrown::HashMap;

impl Builder<'_> {
    /// The result's type: `stated`, where the op leaves a choice and that is one.
    pub(super) fn derive(&mut self, op: Op, stated: Option<Type>, types: &[Type]) -> Result<Type> {
        use Typing as T;
        // The rules for cooperative matrices and their kind are their extensions' own.
        let is_opaque = |&ty: &Type| self.module.types[ty.index()].op.is_long_tail();
        if let Some(result) = stated.or(types.first().copied()).filter(is_opaque) {
            return Ok(result);
        }
        match op.info().typing {
            T::Float | T::FloatCompare | T::Reduce | T::Bool | T::AnyAll => {
                self.derive_uniform(op, types)
            }
            T::Int | T::IntCompare | T::Shift | T::BitField | T::Count => {
                self.derive_integer(op, stated, types)
            }
            T::FloatToInt | T::IntToFloat | T::IntToInt | T::FloatToFloat => {
                self.derive_conversion(op, stated, types[0])
            }
            T::Scale
            | T::VecTimesMat
            | T::MatTimesVec
            | T::MatTimesMat
            | T::OuterProduct
            | T::Transpose => self.derive_product(op, types),
            T::Pack(_) | T::Unpack(_) | T::PackDouble | T::UnpackDouble => {
                self.derive_packing(op, stated, types[0])
            }
            T::Pair => self.derive_pair(op, stated, types),
            T::Construct => self.derive_construction(stated, types),
            T::Stated => self.check_reinterpretation(op, stated, types[0]),
            _ => self.derive_irregular(op, types),
        }
    }

    fn expect_same(&self, types: &[Type]) -> Result<()> {
        (0..).zip(types).try_for_each(|(index, &ty)| {
            self.expect_type(format_args!("source {index}"), ty, types[0])
        })
    }

    /// Ops whose sources all have one float or bool type.
    fn derive_uniform(&mut self, op: Op, types: &[Type]) -> Result<Type> {
        if op == Op::Determinant {
            return Ok(self.square(types[0])?.scalar);
        }
        let typing = op.info().typing;
        let class = if matches!(typing, Typing::Bool | Typing::AnyAll) {
            Class::Bool
        } else {
            Class::Float
        };
        let first = self.expect("source 0", types[0], class, (op == Op::Cross).then_some(3))?;
        self.expect_same(types)?;
        if first.bits > 32 && lacks_doubles(op) || first.bits != 32 && is_for_singles(op) {
            bail!(Invalid, "it does not exist for {}", self.spell(types[0]));
        }
        match typing {
            Typing::FloatCompare => self.bools(first.count),
            _ if op == Op::FDot || typing == Typing::AnyAll => Ok(self.vector(types[0])?.scalar),
            Typing::Reduce => Ok(first.scalar),
            _ => Ok(types[0]),
        }
    }

    fn bools(&mut self, count: u32) -> Result<Type> {
        let bool = self.bool_type();
        self.shaped(bool, count)
    }

    fn derive_integer(&mut self, op: Op, stated: Option<Type>, types: &[Type]) -> Result<Type> {
        let typing = op.info().typing;
        let first = self.expect("source 0", types[0], Class::Int, None)?;
        for (index, &ty) in types.iter().enumerate().skip(1) {
            let is_bit_number = typing == Typing::BitField && index + 2 >= types.len();
            let count = if is_bit_number { 1 } else { first.count };
            let bits = self
                .expect(format_args!("source {index}"), ty, Class::Int, Some(count))?
                .bits;
            if bits != first.bits && !is_bit_number && typing != Typing::Shift {
                bail!(
                    Invalid,
                    "source {index} has {bits} bits, and source 0 has {}",
                    first.bits
                );
            }
        }
        if matches!(op, Op::IFindMsb | Op::UFindMsb) && first.bits != 32 {
            bail!(Invalid, "it does not exist for {}", self.spell(types[0]));
        }
        if matches!(op, Op::UDiv | Op::UMod) {
            self.expect_unsigned(types[0])?;
        }
        if matches!(op, Op::UDiv | Op::UMod | Op::BitfieldReverse) || typing == Typing::BitField {
            self.expect_same(
                &types[..types.len() - if typing == Typing::BitField { 2 } else { 0 }],
            )?;
            return Ok(types[0]);
        }
        if typing == Typing::IntCompare {
            return self.bools(first.count);
        }
        let result = stated.unwrap_or(types[0]);
        let bits = self
            .expect("the result", result, Class::Int, Some(first.count))?
            .bits;
        Ok(if bits == first.bits || typing == Typing::Count {
            result
        } else {
            types[0]
        })
    }

    fn expect_unsigned(&self, ty: Type) -> Result<()> {
        if self.numeric(ty).is_some_and(|numeric| numeric.is_signed) {
            bail!(Invalid, "it needs an unsigned type, not {}", self.spell(ty));
        }
        Ok(())
    }

    fn derive_conversion(&mut self, op: Op, stated: Option<Type>, source: Type) -> Result<Type> {
        let (from, to) = match op.info().typing {
            Typing::FloatToInt => (Class::Float, Class::Int),
            Typing::IntToFloat => (Class::Int, Class::Float),
            Typing::IntToInt => (Class::Int, Class::Int),
            _ => (Class::Float, Class::Float),
        };
        let source = self.expect("the source", source, from, None)?;
        let Some(result) = stated else {
            let scalar = match to {
                _ if from == to => {
                    bail!(Invalid, "the result's type must be stated, with `alu_as`")
                }
                Class::Int => self.integer(source.bits, op == Op::F2I),
                _ => self.float_type(source.bits)?,
            };
            return self.shaped(scalar, source.count);
        };
        let target = self.expect("the result", result, to, Some(source.count))?;
        if target.scalar == source.scalar
            || op.info().typing == Typing::IntToInt && target.bits == source.bits
        {
            bail!(
                Invalid,
                "the width must change; `bitcast` changes only the signedness"
            );
        }
        if matches!(op, Op::F2U | Op::U2U) {
            self.expect_unsigned(result)?;
        }
        Ok(result)
    }

    fn derive_product(&mut self, op: Op, types: &[Type]) -> Result<Type> {
        let is_matrix = |index| match op {
            Op::MatTimesMat | Op::Transpose => true,
            Op::MatTimesScalar | Op::MatTimesVec => index == 0,
            _ => op == Op::VecTimesMat && index == 1,
        };
        // Each source as a column and a number of columns.
        let shape = |index: usize| match types[index] {
            ty if is_matrix(index) => self.matrix(ty),
            ty if index == 1 && op.info().typing == Typing::Scale => {
                Ok((self.expect("source 1", ty, Class::Float, Some(1))?, 1))
            }
            ty => self
                .expect(format_args!("source {index}"), ty, Class::Float, None)
                .and(self.vector(ty))
                .map(|vector| (vector, 1)),
        };
        let ((left, left_columns), (right, right_columns)) = (shape(0)?, shape(types.len() - 1)?);
        self.expect_type("the second source's scalar", right.scalar, left.scalar)?;
        let (inner, rows, columns) = match op {
            Op::VecTimesMat => (left.count, right_columns, 1),
            Op::MatTimesVec | Op::MatTimesMat => (left_columns, left.count, right_columns),
            Op::OuterProduct => (right.count, left.count, right.count),
            Op::Transpose => (right.count, left_columns, left.count),
            _ => return Ok(types[0]),
        };
        if inner != right.count {
            bail!(
                Invalid,
                "{} cannot be multiplied by {}",
                self.spell(types[0]),
                self.spell(types[1])
            );
        }
        let column = self.vector_type(left.scalar, rows)?;
        if columns == 1 {
            Ok(column)
        } else {
            self.matrix_type(column, columns)
        }
    }

    fn derive_packing(&mut self, op: Op, stated: Option<Type>, source: Type) -> Result<Type> {
        let (word, double) = ((Class::Int, 32, 1), (Class::Float, 64, 1));
        let (from, to) = match op.info().typing {
            Typing::Pack(count) => ((Class::Float, 32, count.into()), word),
            Typing::Unpack(count) => (word, (Class::Float, 32, count.into())),
            Typing::PackDouble => ((Class::Int, 32, 2), double),
            _ => (double, (Class::Int, 32, 2)),
        };
        let scalar = if to.0 == Class::Int {
            self.integer(to.1, false)
        } else {
            self.float(to.1)
        };
        let result = stated.map_or_else(|| self.shaped(scalar, to.2), Ok)?;
        for (what, ty, (class, bits, count)) in
            [("the source", source, from), ("the result", result, to)]
        {
            if self.expect(what, ty, class, Some(count))?.bits != bits {
                bail!(
                    Invalid,
                    "{what} must have {bits}-bit components, not be {}",
                    self.spell(ty)
                );
            }
        }
        Ok(result)
    }

    fn derive_pair(&mut self, op: Op, stated: Option<Type>, types: &[Type]) -> Result<Type> {
        let class = if types.len() == 1 {
            Class::Float
        } else {
            Class::Int
        };
        let count = self.expect("source 0", types[0], class, None)?.count;
        self.expect_same(types)?;
        if op != Op::IMulExtended {
            self.expect_unsigned(types[0])?;
        }
        let mut parts = [types[0]; 2];
        if op == Op::Frexp {
            let int = self.integer(32, true);
            parts[1] = self.shaped(int, count)?;
        }
        match stated.filter(|&ty| matches!(self.module.type_kind(ty), TypeKind::Struct { .. })) {
            Some(ty) => self.check_parts(ty, &parts).map(|()| ty),
            None => self.struct_type("", &parts.map(|part| Member::new("", part))),
        }
    }

    fn derive_construction(&mut self, stated: Option<Type>, types: &[Type]) -> Result<Type> {
        if let Some(ty) = stated.filter(|&ty| self.numeric(ty).is_none() || types.is_empty()) {
            return self.check_parts(ty, types).map(|()| ty);
        }
        let Some(parts) = types
            .iter()
            .map(|&ty| self.numeric(ty))
            .collect::<Option<Vec<_>>>()
            .filter(|parts| parts.len() > 1)
        else {
            bail!(
                Invalid,
                "a vector is made of two or more scalars and vectors; `alu_as` makes other composites"
            );
        };
        self.expect_same(&parts.iter().map(|part| part.scalar).collect::<Vec<_>>())?;
        self.vector_type(
            parts[0].scalar,
            parts
                .iter()
                .fold(0, |sum, part| part.count.saturating_add(sum)),
        )
    }

    fn check_reinterpretation(&self, op: Op, stated: Option<Type>, source: Type) -> Result<Type> {
        let Some(result) = stated else {
            bail!(Invalid, "the result's type must be stated, with `alu_as`")
        };
        let is_pointer = |ty| matches!(self.module.type_kind(ty), TypeKind::Pointer { .. });
        let number = |ty| {
            self.numeric(ty)
                .filter(|numeric| numeric.class != Class::Bool)
        };
        let is_address =
            |ty| is_pointer(ty) || number(ty).is_some_and(|numeric| numeric.class == Class::Int);
        let size = |numeric: Numeric| u64::from(numeric.bits) * u64::from(numeric.count);
        let fits = match (number(source), number(result)) {
            _ if op == Op::CopyLogical => source != result && self.match_logically(source, result),
            (Some(from), Some(to)) => size(from) == size(to),
            _ => is_address(source) && is_address(result),
        };
        if !fits {
            bail!(
                Invalid,
                "it cannot turn {} into {}",
                self.spell(source),
                self.spell(result)
            );
        }
        Ok(result)
    }

    /// Whether two types differ at most in their annotations.
    fn match_logically(&self, a: Type, b: Type) -> bool {
        // Types that were paired join one set. Remembering each pair would be quadratic.
        let (mut pending, mut joined) = (alloc::vec![(a, b)], HashMap::new());
        while let Some((a, b)) = pending.pop() {
            let (a, b) = (leader(&mut joined, a), leader(&mut joined, b));
            if a == b {
                continue;
            }
            joined.insert(a, b);
            match (self.module.type_kind(a), self.module.type_kind(b)) {
                (
                    TypeKind::Array {
                        element: a,
                        length: ours @ Some(_),
                    },
                    TypeKind::Array { element: b, length },
                ) if ours == length => {
                    pending.push((a, b));
                }
                (TypeKind::Struct { members: a }, TypeKind::Struct { members: b })
                    if a.len() == b.len() =>
                {
                    pending.extend(a.types().zip(b.types()));
                }
                _ => return false,
            }
        }
        true
    }

    fn square(&self, ty: Type) -> Result<Numeric> {
        match self.matrix(ty)? {
            (column, count) if column.count == count => Ok(column),
            _ => bail!(Invalid, "{} is not square", self.spell(ty)),
        }
    }

    fn derive_irregular(&mut self, op: Op, types: &[Type]) -> Result<Type> {
        match (op, types) {
            (Op::Bcsel, &[condition, yes, no]) => {
                let lanes = self
                    .expect("the condition", condition, Class::Bool, None)?
                    .count;
                self.expect_type("source 2", no, yes)?;
                if lanes != 1
                    && self
                        .numeric(yes)
                        .is_none_or(|numeric| numeric.count != lanes)
                {
                    bail!(
                        Invalid,
                        "{lanes} conditions cannot select from {}",
                        self.spell(yes)
                    );
                }
                return Ok(yes);
            }
            (Op::ExtractDynamic | Op::InsertDynamic, &[vector, ref part @ .., index]) => {
                let scalar = self.vector(vector)?.scalar;
                self.expect("the index", index, Class::Int, Some(1))?;
                let Some(&part) = part.first() else {
                    return Ok(scalar);
                };
                self.expect_type("the component", part, scalar)?;
            }
            (Op::Refract, &[incident, normal, ratio]) => {
                let scalar = self
                    .expect("source 0", incident, Class::Float, None)?
                    .scalar;
                self.expect_type("source 1", normal, incident)?;
                self.expect_type("source 2", ratio, scalar)?;
            }
            (Op::Ldexp, &[significand, exponent]) => {
                let count = self
                    .expect("source 0", significand, Class::Float, None)?
                    .count;
                self.expect("source 1", exponent, Class::Int, Some(count))?;
            }
            (Op::Inverse, &[matrix]) => drop(self.square(matrix)?),
            _ => {}
        }
        Ok(types[0])
    }
}

/// The type that stands for the set of `ty`. Each step halves the path.
fn leader(joined: &mut HashMap<Type, Type>, mut ty: Type) -> Type {
    while let Some(&parent) = joined.get(&ty) {
        let next = joined.get(&parent).copied().unwrap_or(parent);
        joined.insert(ty, next);
        ty = next;
    }
    ty
}

fn is_for_singles(op: Op) -> bool {
    op == Op::FQuantize16 || (Op::Ddx..=Op::FwidthCoarse).contains(&op)
}

/// Trigonometry and exponentials stop at 32 bits.
fn lacks_doubles(op: Op) -> bool {
    (Op::Radians..=Op::FLog2).contains(&op)
        || matches!(
            op,
            Op::FAtan2 | Op::FPow | Op::FSinReduced | Op::FCosReduced
        )
}
