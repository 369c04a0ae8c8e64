//! What typing rules ask of types.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::{Op, Type, TypeKind, VarData};
use core::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Bool,
    Int,
    Float,
}

/// A scalar or a vector.
#[derive(Clone, Copy)]
pub(super) struct Numeric {
    pub(super) scalar: Type,
    pub(super) class: Class,
    pub(super) bits: u32,
    pub(super) is_signed: bool,
    /// 1 for a scalar.
    pub(super) count: u32,
}

impl Builder<'_> {
    pub(super) fn numeric(&self, ty: Type) -> Option<Numeric> {
        let (scalar, count) = match self.module.type_kind(ty) {
            TypeKind::Vector {
                component,
                count: count @ 2..,
            } => (component, count),
            _ => (ty, 1),
        };
        let (class, bits, is_signed) = match self.module.type_kind(scalar) {
            TypeKind::Bool => (Class::Bool, 1, false),
            TypeKind::Int { bits, signed } => (Class::Int, bits, signed),
            TypeKind::Float { bits, .. } => (Class::Float, bits, false),
            _ => return None,
        };
        Some(Numeric {
            scalar,
            class,
            bits,
            is_signed,
            count,
        })
    }

    /// Checks that `what` is a scalar or a vector of `class`, with `count` components if given.
    pub(super) fn expect(
        &self,
        what: impl fmt::Display,
        ty: Type,
        class: Class,
        count: Option<u32>,
    ) -> Result<Numeric> {
        let fits = |numeric: &Numeric| {
            numeric.class == class && count.is_none_or(|count| count == numeric.count)
        };
        if let Some(numeric) = self.numeric(ty).filter(fits) {
            return Ok(numeric);
        }
        let (noun, found) = (["bool", "integer", "float"][class as usize], self.spell(ty));
        match count {
            None => bail!(
                Invalid,
                "{what} must be a scalar or a vector of {noun}s, not {found}"
            ),
            Some(1) => bail!(Invalid, "{what} must be one {noun}, not {found}"),
            Some(count) => bail!(
                Invalid,
                "{what} must be a vector of {count} {noun}s, not {found}"
            ),
        }
    }

    /// The column and the number of columns of a matrix.
    pub(super) fn matrix(&self, ty: Type) -> Result<(Numeric, u32)> {
        if let TypeKind::Matrix { column, count } = self.module.type_kind(ty)
            && let Some(column) = self.numeric(column)
        {
            return Ok((column, count));
        }
        bail!(Invalid, "{} is not a matrix", self.spell(ty))
    }

    /// `scalar` itself, or a vector of `count` of them.
    pub(super) fn shaped(&mut self, scalar: Type, count: u32) -> Result<Type> {
        if count == 1 {
            Ok(scalar)
        } else {
            self.vector_type(scalar, count)
        }
    }

    /// The caller has checked the width.
    pub(super) fn integer(&mut self, bits: u32, is_signed: bool) -> Type {
        self.intern_type(
            Op::TypeInt,
            None,
            &[bits.into(), u32::from(is_signed).into()],
            VarData::new(),
        )
    }

    /// The caller has checked the width.
    pub(super) fn float(&mut self, bits: u32) -> Type {
        self.intern_type(Op::TypeFloat, None, &[bits.into()], VarData::new())
    }

    /// How many parts a composite has, if specialization cannot change that.
    pub(super) fn part_count(&self, ty: Type) -> Option<u64> {
        match self.module.type_kind(ty) {
            TypeKind::Vector { count, .. } | TypeKind::Matrix { count, .. } => Some(count.into()),
            TypeKind::Array { length, .. } => self.module.const_int(length?),
            TypeKind::Struct { members } => Some(members.len() as u64),
            _ => None,
        }
    }

    /// The type of one part of a composite.
    pub(super) fn part(&self, ty: Type, index: u32) -> Result<Type> {
        if let Some(count) = self
            .part_count(ty)
            .filter(|&count| u64::from(index) >= count)
        {
            bail!(
                Invalid,
                "{} has {count} parts, so none at index {index}",
                self.spell(ty)
            );
        }
        match self
            .module
            .member_type(ty, index)
            .or(self.module.element_type(ty))
        {
            Some(part) => Ok(part),
            None => bail!(Invalid, "{} has no parts", self.spell(ty)),
        }
    }
}
