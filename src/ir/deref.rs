//! Views of deref chains and of the variables at their roots.

use super::{Flags, MemoryAccess, Mode, Module, Node, Op, Qualifier, Tag, Type, TypeKind, Value};

/// One step of a path into memory. Its value is a pointer, whose type has the step's modes.
///
/// A parent is any pointer: real chains also start at parameters, loads and phis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deref {
    /// A variable. Each is its own root deref, which all its chains share.
    Var,
    /// A field of a struct.
    #[non_exhaustive]
    Struct {
        /// The pointer to the struct.
        parent: Value,
        /// The field's number.
        field: u32,
    },
    /// An element of an array, a column of a matrix or a component of a vector.
    #[non_exhaustive]
    Array {
        /// The pointer to the whole.
        parent: Value,
        /// Which element.
        index: Value,
        /// Whether the index is promised to be in range.
        in_bounds: bool,
    },
    /// A neighbour of the pointee, as if it were an element of an array.
    #[non_exhaustive]
    PtrAsArray {
        /// The pointer to step from.
        parent: Value,
        /// How many pointees to step over.
        index: Value,
        /// Whether the result is promised to stay in the same object.
        in_bounds: bool,
    },
    /// Every element of an array at once, for copies.
    #[non_exhaustive]
    ArrayWildcard {
        /// The pointer to the array.
        parent: Value,
    },
    /// A pointer or an address, taken as a pointer of this value's type.
    #[non_exhaustive]
    Cast {
        /// What is cast.
        source: Value,
        /// The bytes between pointees for [`Deref::PtrAsArray`]; 0 if unknown.
        ptr_stride: u32,
        /// The address is a multiple of this, plus `align_offset`; 0 if unknown.
        align_mul: u32,
        /// See `align_mul`.
        align_offset: u32,
    },
}

impl Deref {
    /// The pointer that this step starts from; a cast's source; `None` for a variable.
    pub fn parent(self) -> Option<Value> {
        match self {
            Self::Var => None,
            Self::Struct { parent, .. }
            | Self::Array { parent, .. }
            | Self::PtrAsArray { parent, .. }
            | Self::ArrayWildcard { parent }
            | Self::Cast { source: parent, .. } => Some(parent),
        }
    }
}

impl Module {
    /// The step that `value` takes, if it is a deref.
    pub fn deref(&self, value: Value) -> Option<Deref> {
        let node = &self.values[value.index()];
        if node.op == Op::DerefVar {
            return Some(Deref::Var);
        }
        let operands = self.operands_of(node);
        let (parent, in_bounds) = (operands.value(0)?, node.flags.has(Flags::IN_BOUNDS));
        Some(match node.op {
            Op::DerefStruct => Deref::Struct {
                parent,
                field: operands.literal(1)?,
            },
            Op::DerefArray => Deref::Array {
                parent,
                index: operands.value(1)?,
                in_bounds,
            },
            Op::DerefPtrAsArray => Deref::PtrAsArray {
                parent,
                index: operands.value(1)?,
                in_bounds,
            },
            Op::DerefArrayWildcard => Deref::ArrayWildcard { parent },
            Op::DerefCast => Deref::Cast {
                source: parent,
                ptr_stride: operands.literal(1)?,
                align_mul: operands.literal(2)?,
                align_offset: operands.literal(3)?,
            },
            _ => return None,
        })
    }

    /// The properties of a load, store or copy, and its alignment if it states one. A copy with
    /// two sets gives its destination's.
    pub fn memory_access(&self, value: Value) -> (MemoryAccess, Option<u32>) {
        let is_access = matches!(
            self.op(value),
            Op::LoadDeref | Op::StoreDeref | Op::CopyDeref
        );
        let mut literals = self.operands(value).literals().filter(|_| is_access);
        let access = MemoryAccess::from_number(literals.next().unwrap_or(0));
        (
            access,
            literals
                .next()
                .filter(|_| access.contains(MemoryAccess::Aligned)),
        )
    }

    /// What `variable` holds, if it is a variable and that is stated.
    pub fn variable_type(&self, variable: Value) -> Option<Type> {
        let stated = self.operands(variable).types().next();
        let held = stated.or_else(|| self.pointee(self.type_of(variable)?));
        held.filter(|_| self.op(variable) == Op::DerefVar)
    }

    /// Whether the operands of `variable` start wrongly. SPIR-V has a type first if the pointer is
    /// untyped, and none otherwise.
    pub(crate) fn misstates_its_type(&self, variable: &Node) -> bool {
        let is_typed = variable.ty().and_then(|ty| self.pointee(ty)).is_some();
        let first = self.words(variable).first();
        first.is_some_and(|first| first.is(Tag::Type) == is_typed)
    }

    /// The first value of `variable`, if it is a variable and has one.
    pub fn initializer(&self, variable: Value) -> Option<Value> {
        self.sources(variable)
            .next()
            .filter(|_| self.op(variable) == Op::DerefVar)
    }

    /// Whether `variable` is a uniform buffer, or an array of them.
    pub fn is_ubo(&self, variable: Value) -> bool {
        self.mode(variable) == Some(Mode::Ubo) && !self.is_ssbo(variable)
    }

    /// Whether `variable` is a storage buffer, or an array of them, in either spelling.
    pub fn is_ssbo(&self, variable: Value) -> bool {
        let is_old_style = |ty| self.data(ty).has(Qualifier::BufferBlock);
        match self.mode(variable) {
            Some(Mode::Ubo) => self.innermost_element(variable).is_some_and(is_old_style),
            mode => mode == Some(Mode::Ssbo),
        }
    }

    /// Whether `variable` is an input that the pipeline provides: a built-in, or a block of them.
    pub fn is_system_value(&self, variable: Value) -> bool {
        let is_built_in_block = |ty| self.data((ty, 0)).built_in().is_some();
        self.mode(variable) == Some(Mode::ShaderIn)
            && (self.data(variable).built_in().is_some()
                || self
                    .innermost_element(variable)
                    .is_some_and(is_built_in_block))
    }

    /// What `variable` holds, less any arrays around it.
    fn innermost_element(&self, variable: Value) -> Option<Type> {
        let mut ty = self.variable_type(variable)?;
        while let TypeKind::Array { element, .. } = self.type_kind(ty) {
            ty = element;
        }
        Some(ty)
    }
}
