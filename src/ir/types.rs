//! Views of types.

use super::{
    Dim, FloatEncoding, ImageAccess, ImageFormat, Mode, Modes, Module, Op, Operands, Type, Value,
};

/// What a [`Type`] is. Layout, such as strides and offsets, is in [`Module::data`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum TypeKind<'a> {
    /// What a function returns when it returns nothing.
    Void,
    /// A truth value.
    Bool,
    /// An integer.
    #[non_exhaustive]
    Int {
        /// Its width.
        bits: u32,
        /// Whether it is signed. Ops, not types, decide how bits are read.
        signed: bool,
    },
    /// A floating-point number.
    #[non_exhaustive]
    Float {
        /// Its width.
        bits: u32,
        /// Its format, if that is not IEEE 754's.
        encoding: Option<FloatEncoding>,
    },
    /// A vector of scalars.
    #[non_exhaustive]
    Vector {
        /// The type of each.
        component: Type,
        /// How many there are.
        count: u32,
    },
    /// A matrix.
    #[non_exhaustive]
    Matrix {
        /// The vector type of each column.
        column: Type,
        /// How many columns there are.
        count: u32,
    },
    /// An array.
    #[non_exhaustive]
    Array {
        /// The type of each element.
        element: Type,
        /// A constant or a specialization constant; `None` for a runtime array.
        length: Option<Value>,
    },
    /// A struct.
    #[non_exhaustive]
    Struct {
        /// The type of each member.
        members: Operands<'a>,
    },
    /// A pointer. Only through one can a type hold itself.
    #[non_exhaustive]
    Pointer {
        /// What it may point into.
        modes: Modes<'a>,
        /// What it points to; `None` for an untyped pointer.
        pointee: Option<Type>,
    },
    /// A function's signature.
    #[non_exhaustive]
    Function {
        /// What it returns.
        result: Type,
        /// The type of each parameter.
        params: Operands<'a>,
    },
    /// An image.
    Image(Image),
    /// A sampler.
    Sampler,
    /// An image together with a sampler.
    #[non_exhaustive]
    SampledImage {
        /// The image's type.
        image: Type,
    },
    /// A type of the long tail, such as [`Op::TypeRayQueryKHR`].
    #[non_exhaustive]
    Other {
        /// Which it is.
        op: Op,
        /// The operands of its SPIR-V instruction.
        operands: Operands<'a>,
    },
}

/// An image type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Image {
    /// The scalar type of a texel's components; void in kernels.
    pub sampled_type: Type,
    /// Its dimensionality.
    pub dim: Dim,
    /// Whether it holds depth; `None` if that is not known.
    pub depth: Option<bool>,
    /// Whether it has layers.
    pub arrayed: bool,
    /// Whether its texels have several samples.
    pub multisampled: bool,
    /// True for a texture, false for a storage image, `None` if only known at run time.
    pub sampled: Option<bool>,
    /// Its texel format.
    pub format: ImageFormat,
    /// How a kernel may use it.
    pub access: Option<ImageAccess>,
}

impl Dim {
    /// The components that address a texel within one layer.
    pub(crate) fn coordinates(self) -> u32 {
        match self {
            Self::D1 | Self::Buffer => 1,
            Self::D3 | Self::Cube => 3,
            _ => 2,
        }
    }
}

impl Image {
    /// A texture of one layer and one sample. Change the fields for others.
    pub fn new(sampled_type: Type, dim: Dim) -> Self {
        Self {
            sampled_type,
            dim,
            depth: Some(false),
            arrayed: false,
            multisampled: false,
            sampled: Some(true),
            format: ImageFormat::Unknown,
            access: None,
        }
    }

    /// The components of its size.
    pub(crate) fn extents(&self) -> u32 {
        self.dim.coordinates() - u32::from(self.dim == Dim::Cube) + u32::from(self.arrayed)
    }

    fn read(sampled_type: Type, operands: &Operands<'_>) -> Option<Self> {
        Some(Self {
            sampled_type,
            dim: Dim::from_number(operands.literal(0)?),
            depth: Some(operands.literal(1)?)
                .filter(|&depth| depth < 2)
                .map(|depth| depth == 1),
            arrayed: operands.literal(2)? != 0,
            multisampled: operands.literal(3)? != 0,
            sampled: Some(operands.literal(4)?)
                .filter(|&usage| usage != 0)
                .map(|usage| usage == 1),
            format: ImageFormat::from_number(operands.literal(5)?),
            access: operands.literal(6).map(ImageAccess::from_number),
        })
    }

    /// The literals that the type's node stores.
    pub(crate) fn literals(&self) -> impl Iterator<Item = u32> + use<> {
        let fixed = [
            self.dim.number(),
            self.depth.map_or(2, u32::from),
            self.arrayed.into(),
            self.multisampled.into(),
            self.sampled
                .map_or(0, |sampled| if sampled { 1 } else { 2 }),
            self.format.number(),
        ];
        fixed
            .into_iter()
            .chain(self.access.map(ImageAccess::number))
    }
}

impl Module {
    /// Every type, used or not.
    pub fn types(
        &self,
    ) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone + use<> {
        (0..self.types.len() as u32).map(Type)
    }

    /// What `ty` is.
    pub fn type_kind(&self, ty: Type) -> TypeKind<'_> {
        let node = &self.types[ty.index()];
        let (op, operands) = (node.op, self.operands_of(node));
        let modelled = || {
            Some(match op {
                Op::TypeVoid => TypeKind::Void,
                Op::TypeBool => TypeKind::Bool,
                Op::TypeInt => TypeKind::Int {
                    bits: operands.literal(0)?,
                    signed: operands.literal(1)? != 0,
                },
                Op::TypeFloat => TypeKind::Float {
                    bits: operands.literal(0)?,
                    encoding: operands.literal(1).map(FloatEncoding::from_number),
                },
                Op::TypeVector => TypeKind::Vector {
                    component: node.ty()?,
                    count: operands.literal(0)?,
                },
                Op::TypeMatrix => TypeKind::Matrix {
                    column: node.ty()?,
                    count: operands.literal(0)?,
                },
                Op::TypeArray | Op::TypeRuntimeArray => TypeKind::Array {
                    element: node.ty()?,
                    length: operands.value(0),
                },
                Op::TypeStruct => TypeKind::Struct {
                    members: operands.clone(),
                },
                Op::TypePointer => TypeKind::Pointer {
                    modes: Modes(operands.clone()),
                    pointee: node.ty(),
                },
                Op::TypeFunction => TypeKind::Function {
                    result: node.ty()?,
                    params: operands.clone(),
                },
                Op::TypeImage => TypeKind::Image(Image::read(node.ty()?, &operands)?),
                Op::TypeSampler => TypeKind::Sampler,
                Op::TypeSampledImage => TypeKind::SampledImage { image: node.ty()? },
                _ => return None,
            })
        };
        modelled().unwrap_or(TypeKind::Other { op, operands })
    }

    /// What `ty` points to, if it is a typed pointer.
    #[inline]
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        let node = &self.types[ty.index()];
        node.ty().filter(|_| node.op == Op::TypePointer)
    }

    /// The type of member `index`, if `ty` is a struct that has it.
    #[inline]
    pub fn member_type(&self, ty: Type, index: u32) -> Option<Type> {
        let node = &self.types[ty.index()];
        self.operands_of(node)
            .handle(index as usize)
            .filter(|_| node.op == Op::TypeStruct)
    }

    /// What indexing `ty` gives, if it is a vector, a matrix or an array of any kind.
    #[inline]
    pub fn element_type(&self, ty: Type) -> Option<Type> {
        let node = &self.types[ty.index()];
        match node.op {
            Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray => node.ty(),
            Op::TypeCooperativeMatrixKHR
            | Op::TypeCooperativeMatrixNV
            | Op::TypeVectorIdEXT
            | Op::TypeNodePayloadArrayAMDX => self.operands_of(node).handle(0),
            _ => None,
        }
    }

    /// The type of one part of a composite.
    pub(crate) fn part_type(&self, ty: Type, index: u32) -> Option<Type> {
        self.member_type(ty, index).or(self.element_type(ty))
    }

    /// How many parts a composite has, if specialization cannot change that.
    pub(crate) fn part_count(&self, ty: Type) -> Option<u64> {
        match self.type_kind(ty) {
            TypeKind::Vector { count, .. } | TypeKind::Matrix { count, .. } => Some(count.into()),
            TypeKind::Array { length, .. } => self.const_int(length?),
            TypeKind::Struct { members } => Some(members.len() as u64),
            _ => None,
        }
    }

    /// The components' type and number, if `ty` is a vector. Any other type is its own one component.
    pub(crate) fn components(&self, ty: Type) -> (Type, u32) {
        match self.type_kind(ty) {
            TypeKind::Vector { component, count } => (component, count),
            _ => (ty, 1),
        }
    }

    /// The width of a scalar. A bool's is 1.
    #[inline]
    pub(crate) fn scalar_bits(&self, ty: Type) -> Option<u32> {
        let node = &self.types[ty.index()];
        match node.op {
            Op::TypeBool => Some(1),
            Op::TypeInt | Op::TypeFloat => self.operands_of(node).literal(0),
            _ => None,
        }
    }

    /// The image that `ty` is, or that it pairs with a sampler, and that image's type.
    pub(crate) fn image_in(&self, ty: Type) -> Option<(Image, Type)> {
        let bare = match self.type_kind(ty) {
            TypeKind::SampledImage { image } => image,
            _ => ty,
        };
        match self.type_kind(bare) {
            TypeKind::Image(image) => Some((image, bare)),
            _ => None,
        }
    }

    /// The mode of `value`, if it is a variable or a pointer with one mode.
    pub fn mode(&self, value: Value) -> Option<Mode> {
        self.pointer_mode(self.type_of(value)?)
    }

    /// The mode of `ty`, if it is a pointer with one mode.
    #[inline]
    pub(crate) fn pointer_mode(&self, ty: Type) -> Option<Mode> {
        let node = &self.types[ty.index()];
        Modes(self.operands_of(node))
            .single()
            .filter(|_| node.op == Op::TypePointer)
    }
}
