//! Making deref chains.

use super::Builder;
use super::numeric::Class;
use crate::error::{Result, bail};
use crate::ir::{Flags, Mode, Op, Operand, Type, TypeKind, Value};
use alloc::vec::Vec;

/// A path into memory, which [`Builder::deref`] starts. Each step adds one deref; the first error
/// waits for the call that ends the chain.
///
/// ```
/// use nirpack::ir::{Builder, Layout, Member, Mode, Module, Stage};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let float = b.float_type(32)?;
/// let weights = b.array_type(float, 8)?;
/// let block = b.buffer_type("Blur", Layout::Std430, &[Member::new("weights", weights)])?;
/// let blur = b.resource("blur", Mode::Ssbo, block, 0, 0)?;
/// b.entry_point("main", Stage::GLCompute, |b| {
///     let first = b.deref(blur).member("weights").element(0).load()?;
///     b.deref(blur).member("weights").element(7).store(first)
/// })?;
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "end a chain with `pointer`, `load` or `store`, which report its errors"]
pub struct Chain<'b, 'm> {
    b: &'b mut Builder<'m>,
    pointer: Result<Value>,
    /// Whether the last step is one that export can join the next to.
    is_open: bool,
    in_bounds: bool,
}

impl<'m> Builder<'m> {
    /// Starts a deref chain at a variable or any other pointer; before a cast, also at an address.
    pub fn deref(&mut self, root: Value) -> Chain<'_, 'm> {
        Chain {
            pointer: self.source(root).map(|_| root),
            b: self,
            is_open: false,
            in_bounds: false,
        }
    }

    /// What `pointer` points to.
    pub(super) fn pointee_of(&self, pointer: Value) -> Result<Type> {
        let ty = self.source(pointer)?;
        match self.module.pointee(ty) {
            Some(pointee) => Ok(pointee),
            None => bail!(
                Invalid,
                "{pointer:?} is {}, not a typed pointer",
                self.spell(ty)
            ),
        }
    }

    /// The type of a pointer to `pointee`, with the modes of `parent`.
    fn pointer_like(&mut self, parent: Value, pointee: Type) -> Result<Type> {
        let modes: Vec<Mode> = match self.module.type_kind(self.source(parent)?) {
            TypeKind::Pointer { modes, .. } => modes.collect(),
            _ => Vec::new(),
        };
        self.pointer_type_in(&modes, Some(pointee))
    }
}

impl Chain<'_, '_> {
    /// The field of a struct with this number.
    pub fn field(self, field: u32) -> Self {
        self.step(Op::DerefStruct, |b, parent| {
            let ty = b.pointee_of(parent)?;
            if !matches!(b.module.type_kind(ty), TypeKind::Struct { .. }) {
                bail!(
                    Invalid,
                    "{} is not a struct, so has no field {field}",
                    b.spell(ty)
                );
            }
            Ok((
                b.pointer_like(parent, b.part(ty, field)?)?,
                alloc::vec![field.into()],
            ))
        })
    }

    /// The field of a struct with this name.
    pub fn member(self, name: &str) -> Self {
        let Ok(parent) = self.pointer else {
            return self;
        };
        let module = &*self.b.module;
        let field = self.b.pointee_of(parent).and_then(|ty| {
            let mut fields = (0..).take_while(|&field| module.member_type(ty, field).is_some());
            match fields.find(|&field| module.name((ty, field)).is_some_and(|found| found == name))
            {
                Some(field) => Ok(field),
                None => bail!(Invalid, "{} has no member named {name:?}", self.b.spell(ty)),
            }
        });
        match field {
            Ok(field) => self.field(field),
            Err(error) => Self {
                pointer: Err(error),
                ..self
            },
        }
    }

    /// The element of an array, column of a matrix or component of a vector at a computed index.
    pub fn index(self, index: Value) -> Self {
        self.step(Op::DerefArray, |b, parent| {
            b.expect("an index", b.source(index)?, Class::Int, Some(1))?;
            let ty = b.pointee_of(parent)?;
            let Some(element) = b.module.element_type(ty) else {
                bail!(Invalid, "{} has no elements to index", b.spell(ty));
            };
            Ok((b.pointer_like(parent, element)?, alloc::vec![index.into()]))
        })
    }

    /// As [`Chain::index`], at a constant index, which must be in range.
    pub fn element(mut self, index: u32) -> Self {
        self.pointer = self.pointer.and_then(|parent| {
            self.b
                .part(self.b.pointee_of(parent)?, index)
                .map(|_| parent)
        });
        let index = self.b.const_u32(index);
        self.index(index)
    }

    /// Every element of an array at once. Only [`Builder::copy`] takes the resulting pointer.
    pub fn wildcard(self) -> Self {
        self.step(Op::DerefArrayWildcard, |b, parent| {
            let ty = b.pointee_of(parent)?;
            match b.module.type_kind(ty) {
                TypeKind::Array {
                    element,
                    length: Some(_),
                }
                | TypeKind::Matrix {
                    column: element, ..
                } => Ok((b.pointer_like(parent, element)?, Vec::new())),
                _ => bail!(
                    Invalid,
                    "a wildcard needs an array of known length, not {}",
                    b.spell(ty)
                ),
            }
        })
    }

    /// The neighbour `index` pointees away, as if the pointee were an element of an array.
    pub fn ptr_as_array(self, index: Value) -> Self {
        self.step(Op::DerefPtrAsArray, |b, parent| {
            b.expect("an index", b.source(index)?, Class::Int, Some(1))?;
            b.pointee_of(parent)?;
            Ok((b.source(parent)?, alloc::vec![index.into()]))
        })
    }

    /// The pointer or integer address, taken as a pointer of the type `ty`.
    pub fn cast(self, ty: Type) -> Self {
        self.cast_with(ty, 0, 0, 0)
    }

    /// As [`Chain::cast`], with the facts that [`Deref::Cast`](crate::ir::Deref::Cast) describes.
    pub fn cast_with(self, ty: Type, ptr_stride: u32, align_mul: u32, align_offset: u32) -> Self {
        self.step(Op::DerefCast, |b, source| {
            b.module.check_type(ty)?;
            let is_pointer = |ty| matches!(b.module.type_kind(ty), TypeKind::Pointer { .. });
            if !is_pointer(ty) {
                bail!(Invalid, "a cast gives a pointer, not {}", b.spell(ty));
            }
            if !is_pointer(b.source(source)?) {
                b.expect("an address", b.source(source)?, Class::Int, None)?;
            }
            if (align_mul, align_offset) != (0, 0) && !(align_mul.is_power_of_two() && align_offset < align_mul) {
                bail!(Invalid, "`align_mul` must be a power of two above `align_offset`, not {align_mul} and {align_offset}");
            }
            Ok((ty, alloc::vec![ptr_stride.into(), align_mul.into(), align_offset.into()]))
        })
    }

    /// Promises that the indices of the next steps are in range.
    pub fn in_bounds(self) -> Self {
        Self {
            in_bounds: true,
            ..self
        }
    }

    /// Ends the chain with its last deref.
    pub fn pointer(self) -> Result<Value> {
        self.pointer
    }

    /// Ends the chain with a load.
    pub fn load(self) -> Result<Value> {
        self.b.load(self.pointer?)
    }

    /// Ends the chain with a store.
    pub fn store(self, value: Value) -> Result<()> {
        self.b.store(self.pointer?, value)
    }

    /// `derive` gives the step's type, and its operands after the parent.
    fn step(
        mut self,
        op: Op,
        derive: impl FnOnce(&mut Builder<'_>, Value) -> Result<(Type, Vec<Operand>)>,
    ) -> Self {
        let is_inward = matches!(op, Op::DerefStruct | Op::DerefArray);
        let is_access = is_inward || op == Op::DerefPtrAsArray;
        let flags = Flags::JOINED.when(self.is_open && is_inward)
            | Flags::IN_BOUNDS.when(self.in_bounds && is_access);
        self.pointer = self.pointer.and_then(|parent| {
            let (ty, mut operands) = derive(self.b, parent)?;
            operands.insert(0, parent.into());
            self.b.emit(op, flags, Some(ty), &operands)
        });
        Self {
            is_open: is_access,
            ..self
        }
    }
}
