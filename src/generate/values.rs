//! Types, constants, and the choice of sources.

use super::steps::Maker;
use crate::Result;
use crate::ir::{Builder, Member, Mode, Op, Type, TypeKind, Value, VarData};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Float,
    Uint,
    Int,
    Bool,
}

/// The width and the number of a value's components.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) bits: u32,
    pub(super) count: u32,
}

pub(super) const NUMBERS: [Class; 4] = [Class::Float, Class::Float, Class::Uint, Class::Int];
pub(super) const INTEGERS: [Class; 2] = [Class::Uint, Class::Int];
pub(super) const ANY_CLASS: [Class; 5] = [
    Class::Float,
    Class::Float,
    Class::Uint,
    Class::Int,
    Class::Bool,
];

pub(super) fn type_of(b: &Builder<'_>, value: Value) -> Type {
    let ty = b.module().type_of(value);
    ty.expect("steps keep only values with a result")
}

impl Maker<'_, '_> {
    /// Most are of a few shapes, so that steps find each other's results.
    pub(super) fn shape(&mut self) -> Shape {
        let bits = self
            .choices
            .pick(&[32, 32, 32, 32, 32, 32, 32, 32, 32, 64, 16, 8]);
        let long = if self.is_kernel() { 16 } else { 4 };
        Shape {
            bits,
            count: self.choices.pick(&[1, 1, 1, 1, 4, 2, 3, long]),
        }
    }

    pub(super) fn numeric(&mut self, class: Class, bits: u32, count: u32) -> Result<Type> {
        let scalar = match class {
            Class::Float => self.b.float_type(bits.max(16))?,
            Class::Int if !self.is_kernel() => self.b.int_type(bits)?,
            Class::Int | Class::Uint => self.b.uint_type(bits)?,
            Class::Bool => self.b.bool_type(),
        };
        if count == 1 {
            Ok(scalar)
        } else {
            self.b.vector_type(scalar, count)
        }
    }

    pub(super) fn any_numeric(&mut self, classes: &[Class]) -> Result<Type> {
        let (class, shape) = (self.choices.pick(classes), self.shape());
        self.numeric(class, shape.bits, shape.count)
    }

    pub(super) fn matrix(&mut self, bits: u32, rows: u32, columns: u32) -> Result<Type> {
        let column = self.numeric(Class::Float, bits, rows)?;
        self.b.matrix_type(column, columns)
    }

    pub(super) fn data_type(&mut self) -> Result<Type> {
        self.nested_type(&ANY_CLASS, 2)
    }

    /// A type with up to `depth` arrays and structs around its numbers.
    pub(super) fn nested_type(&mut self, classes: &[Class], depth: u32) -> Result<Type> {
        match self.choices.below(8) {
            5 if !self.is_kernel() => {
                let (rows, columns) = self.choices.pick(&[(4, 4), (3, 3), (2, 2), (3, 4), (4, 2)]);
                self.matrix(32, rows, columns)
            }
            6 if depth > 0 => self.array(classes, depth),
            7 if depth > 0 => {
                let members = self.members(classes, depth)?;
                self.b.struct_type(self.choices.name(), &members)
            }
            _ => self.any_numeric(classes),
        }
    }

    pub(super) fn array(&mut self, classes: &[Class], depth: u32) -> Result<Type> {
        let long = if self.is_runnable() { 3 } else { 9 };
        let length = self.choices.pick(&[2, 1, 3, 4, long]);
        let element = self.nested_type(classes, depth - 1)?;
        self.b.array_type(element, length)
    }

    pub(super) fn members(
        &mut self,
        classes: &[Class],
        depth: u32,
    ) -> Result<Vec<Member<'static>>> {
        let names = &["position", "", "weight", "weight"][..=self.choices.below(4)];
        let member = |&name| Ok(Member::new(name, self.nested_type(classes, depth - 1)?));
        names.iter().map(member).collect()
    }

    /// The types of a composite's parts; none if their number is not known yet.
    pub(super) fn parts(&self, ty: Type) -> Vec<Type> {
        let module = self.b.module();
        let (part, count) = match module.type_kind(ty) {
            TypeKind::Struct { members } => return members.types().collect(),
            TypeKind::Vector {
                component: part,
                count,
            }
            | TypeKind::Matrix {
                column: part,
                count,
            } => (part, count.into()),
            TypeKind::Array {
                element,
                length: Some(length),
            } if !module.is_specialized(length) => (element, module.const_int(length).unwrap_or(0)),
            _ => (ty, 0),
        };
        alloc::vec![part; count as usize]
    }

    /// Whether it is a matrix, an array or a struct.
    pub(super) fn is_aggregate(&self, ty: Type) -> bool {
        matches!(
            self.b.module().type_kind(ty),
            TypeKind::Matrix { .. } | TypeKind::Array { .. } | TypeKind::Struct { .. }
        )
    }

    /// Whether it is a float, or a vector of floats.
    pub(super) fn is_float(&self, ty: Type) -> bool {
        let module = self.b.module();
        matches!(
            module.type_kind(module.components(ty).0),
            TypeKind::Float { .. }
        )
    }

    pub(super) fn type_of(&self, value: Value) -> Type {
        type_of(self.b, value)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Value> {
        // Were the plainest constant 0, a store of it over 0 would not show, and could not shrink.
        if self.is_runnable() && (self.is_aggregate(ty) || self.choices.below(3) == 0) {
            return self.numbered_constant(ty);
        }
        let bits = match self.b.module().type_kind(ty) {
            TypeKind::Bool => 1,
            TypeKind::Float { .. } if self.is_runnable() => return self.small_float(ty),
            TypeKind::Int { bits, .. } | TypeKind::Float { bits, .. } => bits,
            _ => return self.composite_constant(ty),
        };
        let high = if bits > 32 { self.choices.word() } else { 0 };
        let word = u64::from(high) << 32 | u64::from(self.choices.word());
        self.b.const_bits(ty, word & u64::MAX >> (64 - bits))
    }

    fn composite_constant(&mut self, ty: Type) -> Result<Value> {
        let parts = self.parts(ty);
        if parts.is_empty() || !self.choices.pick(&[false, true, true]) {
            return self.b.const_null(ty);
        }
        let parts = parts.into_iter().map(|part| self.constant(part));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        self.b.const_composite(ty, &parts)
    }

    /// An earlier result of this type, or else a constant.
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        let values = self.state.scope.values.iter().copied();
        let fitting: Vec<Value> = values.filter(|&value| self.type_of(value) == ty).collect();
        match self.choices.recent(&fitting) {
            Some(value) => Ok(value),
            None if self.is_runnable() => self.input_or_constant(ty),
            None if self.choices.one_in(24) => self.b.undef(ty),
            None => self.constant(ty),
        }
    }

    pub(super) fn values(&mut self, types: &[Type]) -> Result<Vec<Value>> {
        types.iter().map(|&ty| self.value(ty)).collect()
    }

    /// A value with `count` components of 32 bits.
    pub(super) fn plain(&mut self, class: Class, count: u32) -> Result<Value> {
        let ty = self.numeric(class, 32, count)?;
        self.value(ty)
    }

    pub(super) fn any_value(&mut self) -> Result<Value> {
        match self.choices.recent(&self.state.scope.values) {
            Some(value) => Ok(value),
            None => self.data_type().and_then(|ty| self.constant(ty)),
        }
    }

    pub(super) fn condition(&mut self) -> Result<Value> {
        if !self.choices.one_in(2) {
            return self.plain(Class::Bool, 1);
        }
        // Two words of a runnable module's input are hardly ever equal.
        let on_integers = if self.is_runnable() { Op::ULt } else { Op::IEq };
        let (op, class) = self
            .choices
            .pick(&[(Op::FLt, Class::Float), (on_integers, Class::Uint)]);
        let sources = [self.plain(class, 1)?, self.plain(class, 1)?];
        self.b.alu(op, &sources)
    }

    /// A specialization constant, and perhaps an expression over it or an array of that length.
    pub(super) fn spec_constant(&mut self) -> Result<()> {
        let (id, name, usage) = (
            self.state.serial(),
            self.choices.name(),
            self.choices.below(4),
        );
        if usage == 0 {
            let (class, bits) = (self.choices.pick(&ANY_CLASS), self.shape().bits);
            let default = self
                .numeric(class, bits, 1)
                .and_then(|ty| self.constant(ty))?;
            let constant = self.b.spec_constant(name, id, default)?;
            return self.keep(constant);
        }
        let (two, op) = (
            self.b.const_u32(2),
            self.choices.pick(&[Op::IAdd, Op::IMul, Op::IShl]),
        );
        let constant = self.b.spec_constant(name, id, two)?;
        let op = if usage == 1 { Op::Vec } else { op };
        let expression = self.b.specialized(|b| b.alu(op, &[constant, two]))?;
        if usage == 3 {
            let element = self.any_numeric(&NUMBERS)?;
            let array = self.b.array_type_sized_by(element, expression)?;
            let local = self.b.variable("", Mode::Function, array, VarData::new())?;
            self.state.scope.locals.push(local);
        }
        self.keep(expression)
    }
}
