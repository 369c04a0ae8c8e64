//! Making types.

use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::ir::float::encoded_bits;
use crate::ir::{
    Flags, FloatEncoding, Image, Mode, Op, OpKind, Operand, Qualifier, Type, TypeKind, Value,
    VarData,
};
use alloc::vec::Vec;

/// A member of a struct that is being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member<'a> {
    pub(super) name: &'a str,
    pub(super) ty: Type,
    pub(super) data: VarData,
}

impl<'a> Member<'a> {
    /// A member with no data. An empty name is none.
    pub fn new(name: &'a str, ty: Type) -> Self {
        Self {
            name,
            ty,
            data: VarData::new(),
        }
    }

    /// Gives it an offset, a matrix layout, a built-in meaning, or any other data.
    #[must_use]
    pub fn with_data(self, data: VarData) -> Self {
        Self { data, ..self }
    }
}

/// Types. Asking twice gives the same handle, except for structs and forward pointers.
impl Builder<'_> {
    /// What a function returns when it returns nothing.
    pub fn void_type(&mut self) -> Type {
        self.intern_type(Op::TypeVoid, None, &[], VarData::new())
    }

    /// A truth value.
    pub fn bool_type(&mut self) -> Type {
        self.intern_type(Op::TypeBool, None, &[], VarData::new())
    }

    /// A signed integer of 8, 16, 32 or 64 bits. Kernels have only unsigned types.
    pub fn int_type(&mut self, bits: u32) -> Result<Type> {
        self.plain_type(Op::TypeInt, None, &[bits.into(), 1.into()])
    }

    /// An unsigned integer of 8, 16, 32 or 64 bits.
    pub fn uint_type(&mut self, bits: u32) -> Result<Type> {
        self.plain_type(Op::TypeInt, None, &[bits.into(), 0.into()])
    }

    /// An IEEE 754 float of 16, 32 or 64 bits.
    pub fn float_type(&mut self, bits: u32) -> Result<Type> {
        self.plain_type(Op::TypeFloat, None, &[bits.into()])
    }

    /// A float in another format, such as bfloat16.
    pub fn encoded_float_type(&mut self, encoding: FloatEncoding) -> Result<Type> {
        let Some(bits) = encoded_bits(encoding) else {
            bail!(Invalid, "the float encoding {encoding} is not known");
        };
        self.plain_type(Op::TypeFloat, None, &[bits.into(), encoding.into()])
    }

    /// A vector of 2, 3 or 4 scalars; in kernels also of 8 or 16.
    pub fn vector_type(&mut self, component: Type, count: u32) -> Result<Type> {
        self.plain_type(Op::TypeVector, Some(component), &[count.into()])
    }

    /// A matrix of 2, 3 or 4 columns, each a vector of floats.
    pub fn matrix_type(&mut self, column: Type, count: u32) -> Result<Type> {
        self.plain_type(Op::TypeMatrix, Some(column), &[count.into()])
    }

    /// An array of `length` elements.
    pub fn array_type(&mut self, element: Type, length: u32) -> Result<Type> {
        let length = self.const_u32(length);
        self.array_type_sized_by(element, length)
    }

    /// An array whose length is an integer constant or specialization constant.
    pub fn array_type_sized_by(&mut self, element: Type, length: Value) -> Result<Type> {
        self.plain_type(Op::TypeArray, Some(element), &[length.into()])
    }

    /// An array whose length is only known at run time.
    pub fn runtime_array_type(&mut self, element: Type) -> Result<Type> {
        self.plain_type(Op::TypeRuntimeArray, Some(element), &[])
    }

    /// An array or pointer type like `ty`, with `stride` bytes from one element to the next.
    pub fn strided_type(&mut self, ty: Type, stride: u32) -> Result<Type> {
        self.module.check_type(ty)?;
        let node = self.module.types[ty.index()];
        if !matches!(
            node.op,
            Op::TypeArray | Op::TypeRuntimeArray | Op::TypePointer
        ) || stride == 0
        {
            bail!(
                Invalid,
                "{} cannot have a stride of {stride}",
                self.module.spell(ty)
            );
        }
        let operands: Vec<Operand> = self.module.operands_of(&node).collect();
        Ok(self.intern_type(
            node.op,
            node.ty(),
            &operands,
            self.module.data(ty).with_array_stride(stride),
        ))
    }

    /// A new struct, distinct from every other. An empty name is none.
    pub fn struct_type(&mut self, name: &str, members: &[Member<'_>]) -> Result<Type> {
        let types: Vec<Operand> = members.iter().map(|member| member.ty.into()).collect();
        let ty = self.add_type(Op::TypeStruct, None, &types)?;
        self.name(ty, name);
        for (index, member) in (0..).zip(members) {
            self.name((ty, index), member.name);
            if !member.data.is_empty() {
                self.module.set_data((ty, index), member.data);
            }
        }
        Ok(ty)
    }

    /// A new struct that is a block of inputs or outputs, or a buffer whose members state their own
    /// layout. [`Builder::buffer_type`] computes one.
    pub fn block_type(&mut self, name: &str, members: &[Member<'_>]) -> Result<Type> {
        let ty = self.struct_type(name, members)?;
        self.module
            .set_data(ty, VarData::new().with(Qualifier::Block));
        Ok(ty)
    }

    /// A pointer to `pointee` in `mode`.
    pub fn pointer_type(&mut self, mode: Mode, pointee: Type) -> Result<Type> {
        self.pointer_type_in(&[mode], Some(pointee))
    }

    /// A pointer into any of `modes`; with no pointee, an untyped one.
    pub fn pointer_type_in(&mut self, modes: &[Mode], pointee: Option<Type>) -> Result<Type> {
        let mut numbers: Vec<u32> = modes.iter().map(|mode| mode.0).collect();
        crate::sort::by_number(&mut numbers, |&number| number);
        numbers.dedup();
        if numbers.is_empty() {
            bail!(Invalid, "a pointer needs a mode");
        }
        self.plain_type(Op::TypePointer, pointee, &to_operands(&numbers))
    }

    /// A struct that holds pointers to itself, and their type. `make` gets that pointer type, and
    /// gives the struct.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Layout, Member, Mode, Module};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let link = b.recursive_pointer_type(Mode::PhysicalSsbo, |b, link| {
    ///     b.buffer_type("Node", Layout::Std430, &[Member::new("next", link)])
    /// })?;
    /// assert_eq!(module.member_type(module.pointee(link).unwrap(), 0), Some(link));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn recursive_pointer_type(
        &mut self,
        mode: Mode,
        make: impl FnOnce(&mut Self, Type) -> Result<Type>,
    ) -> Result<Type> {
        let node = self
            .module
            .make_node(Op::TypePointer, Flags::FORWARD, None, [mode.0.into()]);
        let pointer = self.module.push_type(node);
        let pointee = make(self, pointer)?;
        self.module.check_type(pointee)?;
        if !matches!(self.module.type_kind(pointee), TypeKind::Struct { .. }) {
            bail!(
                Invalid,
                "a recursive pointer must point to a struct, not {}",
                self.module.spell(pointee)
            );
        }
        if self.module.types.get(pointer.index()) != Some(&node) {
            bail!(
                Invalid,
                "the module was compacted while a recursive pointer was open"
            );
        }
        self.module.is_compact = false;
        self.module.note_change(pointer);
        self.module.types[pointer.index()].ty = pointee.into();
        Ok(pointer)
    }

    /// A function's signature.
    pub fn function_type(&mut self, result: Type, params: &[Type]) -> Result<Type> {
        self.plain_type(Op::TypeFunction, Some(result), &to_operands(params))
    }

    /// A texture or a storage image.
    pub fn image_type(&mut self, image: Image) -> Result<Type> {
        let literals: Vec<Operand> = image.literals().map(Operand::from).collect();
        self.plain_type(Op::TypeImage, Some(image.sampled_type), &literals)
    }

    /// A sampler.
    pub fn sampler_type(&mut self) -> Type {
        self.intern_type(Op::TypeSampler, None, &[], VarData::new())
    }

    /// A texture together with a sampler.
    pub fn sampled_image_type(&mut self, image: Type) -> Result<Type> {
        self.plain_type(Op::TypeSampledImage, Some(image), &[])
    }

    /// A type of the long tail, such as [`Op::TypeRayQueryKHR`], with operands as for
    /// [`Builder::intrinsic`].
    pub fn other_type(&mut self, op: Op, operands: &[Operand]) -> Result<Type> {
        if !op.is_long_tail() || op.kind() != OpKind::Type {
            bail!(Invalid, "`{op}` is not a type of the long tail");
        }
        let operands = self.fit_to_grammar(op, operands)?;
        self.plain_type(op, None, &operands)
    }

    pub(super) fn integer(&mut self, bits: u32, is_signed: bool) -> Type {
        self.intern_type(
            Op::TypeInt,
            None,
            &[bits.into(), u32::from(is_signed).into()],
            VarData::new(),
        )
    }

    pub(super) fn float(&mut self, bits: u32) -> Type {
        self.intern_type(Op::TypeFloat, None, &[bits.into()], VarData::new())
    }

    fn plain_type(&mut self, op: Op, inner: Option<Type>, operands: &[Operand]) -> Result<Type> {
        match self.find_type(op, inner, operands, VarData::new()) {
            Some(twin) => Ok(twin),
            None => self.add_type(op, inner, operands),
        }
    }
}
