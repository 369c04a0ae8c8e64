//! Making deref chains.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::{Flags, Op, Operand, Type, Value};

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
            pointer: self.result_of(root).map(|_| root),
            b: self,
            is_open: false,
            in_bounds: false,
        }
    }

    /// What `pointer` points to.
    pub(super) fn pointee_of(&self, pointer: Value) -> Result<Type> {
        let ty = self.result_of(pointer)?;
        match self.module.pointee(ty) {
            Some(pointee) => Ok(pointee),
            None => bail!(
                Invalid,
                "{} is {}, not a typed pointer",
                self.module.spell(pointer),
                self.module.spell(ty)
            ),
        }
    }
}

impl Chain<'_, '_> {
    /// The field of a struct with this number.
    pub fn field(self, field: u32) -> Self {
        self.step(Op::DerefStruct, None, &[field.into()])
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
                None => bail!(Invalid, "{} has no member named {name:?}", module.spell(ty)),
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
        self.step(Op::DerefArray, None, &[index.into()])
    }

    /// As [`Chain::index`], at a constant index, which must be in range.
    pub fn element(mut self, index: u32) -> Self {
        self.pointer = self.pointer.and_then(|parent| {
            let (module, whole) = (&*self.b.module, self.b.pointee_of(parent)?);
            if module
                .part_count(whole)
                .is_some_and(|count| count <= index.into())
            {
                bail!(Invalid, "{} has no part {index}", module.spell(whole));
            }
            Ok(parent)
        });
        let index = self.b.const_u32(index);
        self.index(index)
    }

    /// Every element of an array at once. Only [`Builder::copy`] takes the resulting pointer.
    pub fn wildcard(self) -> Self {
        self.step(Op::DerefArrayWildcard, None, &[])
    }

    /// The neighbour `index` pointees away, as if the pointee were an element of an array.
    pub fn ptr_as_array(self, index: Value) -> Self {
        self.step(Op::DerefPtrAsArray, None, &[index.into()])
    }

    /// The pointer or integer address, taken as a pointer of the type `ty`.
    pub fn cast(self, ty: Type) -> Self {
        self.cast_with(ty, 0, 0, 0)
    }

    /// As [`Chain::cast`], with the facts that [`Deref::Cast`](crate::ir::Deref::Cast) describes.
    pub fn cast_with(self, ty: Type, ptr_stride: u32, align_mul: u32, align_offset: u32) -> Self {
        self.step(
            Op::DerefCast,
            Some(ty),
            &[ptr_stride, align_mul, align_offset].map(Operand::from),
        )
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

    /// `rest` is the operands after the parent.
    fn step(mut self, op: Op, stated: Option<Type>, rest: &[Operand]) -> Self {
        let is_inward = matches!(op, Op::DerefStruct | Op::DerefArray);
        let is_access = is_inward || op == Op::DerefPtrAsArray;
        let flags = Flags::JOINED.when(self.is_open && is_inward)
            | Flags::IN_BOUNDS.when(self.in_bounds && is_access);
        self.pointer = self.pointer.and_then(|parent| {
            self.b
                .derive(op, flags, stated, &[&[parent.into()], rest].concat())
        });
        Self {
            is_open: is_access,
            ..self
        }
    }
}
