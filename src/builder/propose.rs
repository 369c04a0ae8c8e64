//! The type that an op usually has. This only proposes: the rules decide whether it fits, and say
//! why not.

use super::{Builder, Member};
use crate::error::{Result, bail};
use crate::ir::op::Typing;
use crate::ir::{Flags, Mode, Op, Operand, Type, TypeKind, Value};
use alloc::vec::Vec;

impl Builder<'_> {
    /// Adds an instruction of the `stated` type, or else of the one that follows from its operands.
    pub(super) fn derive(
        &mut self,
        op: Op,
        flags: Flags,
        stated: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        if stated.is_some() || matches!(op.info().typing, Typing::NoResult | Typing::Optional) {
            return self.emit_flagged(op, flags, stated, operands);
        }
        let (mut types, mut literals) = (Vec::new(), Vec::new());
        for &operand in operands {
            match operand {
                Operand::Value(source) if literals.is_empty() => {
                    types.push(self.result_of(source)?)
                }
                Operand::Literal(literal) => literals.push(literal),
                _ => {}
            }
        }
        let Some(&first) = types.first() else {
            bail!(Invalid, "`{op}` takes {}, not no sources", op.info().shape)
        };
        let (scalar, lanes) = (self.module.components(first).0, |&ty: &Type| {
            self.module.components(ty).1
        });
        let is_untyped = matches!(
            self.module.type_kind(first),
            TypeKind::Pointer { pointee: None, .. }
        );
        let ty = match op.info().typing {
            Typing::Construct => {
                self.vector_type(scalar, types.iter().map(lanes).fold(0, u32::saturating_add))?
            }
            Typing::Swizzle => self.vector_type(scalar, literals.len() as u32)?,
            Typing::Stated | Typing::IntToInt | Typing::FloatToFloat => {
                bail!(Invalid, "the type of `{op}` must be stated")
            }
            Typing::Load if is_untyped => bail!(
                Invalid,
                "the type of `{op}` must be stated, since its pointer has none"
            ),
            _ => self.propose(op, &types, &literals).unwrap_or(first),
        };
        self.emit_flagged(op, flags, Some(ty), operands)
    }

    /// The type of `value` once its first source has the type `first`, if it follows a pointer that
    /// has changed.
    pub(super) fn follow(&mut self, value: Value, first: Option<Type>) -> Option<Type> {
        let (node, operands) = (
            self.module.values[value.index()],
            self.module.operands(value),
        );
        let first = first.filter(|&first| {
            Some(first) != operands.value(0).and_then(|old| self.module.type_of(old))
        })?;
        let literals: Vec<u32> = operands.literals().collect();
        match node.op {
            Op::DerefCast => node.flags.has(Flags::JOINED).then_some(first),
            Op::Mov => self.module.pointee(first).map(|_| first),
            op if op.has_parent() || op == Op::LoadDeref => self.propose(op, &[first], &literals),
            _ => None,
        }
    }

    fn propose(&mut self, op: Op, types: &[Type], literals: &[u32]) -> Option<Type> {
        let (module, first, last) = (&*self.module, types[0], *types.last()?);
        let (scalar, count) = module.components(first);
        let (scalar, count) = match op.info().typing {
            Typing::Second | Typing::Select => return Some(last),
            Typing::Load => return module.pointee(first),
            Typing::Component => return module.element_type(first),
            Typing::Reduce => {
                return core::iter::successors(Some(first), |&ty| module.element_type(ty)).last();
            }
            Typing::Extract => {
                return literals
                    .iter()
                    .try_fold(first, |ty, &index| module.part_type(ty, index));
            }
            Typing::Field | Typing::Element => {
                let TypeKind::Pointer { modes, pointee } = module.type_kind(first) else {
                    return None;
                };
                let part = module.part_type(pointee?, literals.first().copied().unwrap_or(0));
                return self
                    .pointer_type_in(&modes.collect::<Vec<Mode>>(), Some(part?))
                    .ok();
            }
            Typing::VecTimesMat => (scalar, module.part_count(last)? as u32),
            Typing::MatTimesVec => return module.element_type(first),
            Typing::MatTimesMat => {
                return self
                    .matrix_type(module.element_type(first)?, module.part_count(last)? as u32)
                    .ok();
            }
            Typing::OuterProduct => return self.matrix_type(first, module.components(last).1).ok(),
            Typing::Transpose => {
                let (scalar, rows) = module.components(module.element_type(first)?);
                let column = self
                    .vector_type(scalar, module.part_count(first)? as u32)
                    .ok()?;
                return self.matrix_type(column, rows).ok();
            }
            Typing::Pair => {
                let second = match op {
                    Op::Frexp => self
                        .signed_type(32)
                        .and_then(|int| self.shaped(int, count))
                        .ok()?,
                    _ => first,
                };
                return self
                    .struct_type("", &[first, second].map(|ty| Member::new("", ty)))
                    .ok();
            }
            Typing::FloatCompare | Typing::IntCompare => (self.bool_type(), count),
            Typing::AnyAll => (self.bool_type(), 1),
            Typing::FloatToInt if op == Op::F2I => {
                (self.signed_type(module.scalar_bits(scalar)?).ok()?, count)
            }
            Typing::FloatToInt => (self.uint_type(module.scalar_bits(scalar)?).ok()?, count),
            Typing::IntToFloat => (self.float_type(module.scalar_bits(scalar)?).ok()?, count),
            Typing::Pack(_) => (self.integer(32, false), 1),
            Typing::Unpack(count) => (self.float(32), count.into()),
            Typing::PackDouble => (self.float(64), 1),
            Typing::UnpackDouble => (self.integer(32, false), 2),
            _ => return Some(first),
        };
        self.shaped(scalar, count).ok()
    }

    /// The type for signed integers, which in a kernel has no sign.
    fn signed_type(&mut self, bits: u32) -> Result<Type> {
        if self.tables.is_kernel(self.module) {
            self.uint_type(bits)
        } else {
            self.int_type(bits)
        }
    }

    /// `scalar` itself, or a vector of it.
    pub(super) fn shaped(&mut self, scalar: Type, count: u32) -> Result<Type> {
        if count == 1 {
            Ok(scalar)
        } else {
            self.vector_type(scalar, count)
        }
    }
}
