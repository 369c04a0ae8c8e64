//! The list of types: each that the description names, once, after its parts.

use super::Amount;
use super::reader::Reader;
use crate::Result;
use crate::analysis::layout::{is_packed, sum};
use crate::ir::{
    Dim, FloatEncoding, ImageAccess, ImageFormat, Mode, Module, Op, Qualifier, Type, TypeKind,
    VarData,
};
use alloc::string::String;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// A type and its layout.
///
/// In a shader the layout is what the decorations state, so a type outside any buffer may have
/// none. In a kernel it is OpenCL C's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TypeInfo {
    /// Its name.
    pub name: Option<String>,
    /// Its bytes. A shader's struct ends with its furthest member, and a runtime array in it counts
    /// as empty. A matrix has a size only as a [`Member`].
    pub size: Option<u64>,
    /// Its alignment in bytes, in a kernel.
    pub alignment: Option<u64>,
    /// Whether specialization can change the length of an array in it. Sizes and offsets are then
    /// those of the defaults.
    #[cfg_attr(feature = "serde", serde(rename = "specialized"))]
    pub is_specialized: bool,
    /// What it is.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub shape: TypeShape,
}

/// What a type is. Each `usize` is an index in [`Reflection::types`](super::Reflection::types).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TypeShape {
    /// No value.
    Void,
    /// A truth value.
    Bool,
    /// An integer.
    #[non_exhaustive]
    Int {
        /// Its width.
        bits: u32,
        /// Whether it is signed. A kernel's integers never say so.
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
    /// A vector.
    #[non_exhaustive]
    Vector {
        /// The type of each component.
        component: usize,
        /// How many components there are.
        count: u32,
    },
    /// A matrix.
    #[non_exhaustive]
    Matrix {
        /// The vector type of each column.
        column: usize,
        /// How many columns there are.
        count: u32,
    },
    /// An array.
    #[non_exhaustive]
    Array {
        /// The type of each element.
        element: usize,
        /// How many elements there are; `None` for a runtime array.
        length: Option<Amount>,
        /// The bytes from one element to the next.
        stride: Option<u64>,
    },
    /// A struct.
    #[non_exhaustive]
    Struct {
        /// Whether a kernel lays it out with no padding.
        #[cfg_attr(feature = "serde", serde(rename = "packed"))]
        is_packed: bool,
        /// Its members, in order.
        members: Vec<Member>,
    },
    /// A pointer.
    #[non_exhaustive]
    Pointer {
        /// What it points into, if that is one mode.
        mode: Option<Mode>,
        /// What it points to; `None` for an untyped pointer.
        pointee: Option<usize>,
        /// The bytes between neighbouring pointees, if they are stated.
        stride: Option<u64>,
    },
    /// An image.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::json::image"))]
    Image(ImageInfo),
    /// A sampler.
    Sampler,
    /// An image together with a sampler.
    #[non_exhaustive]
    SampledImage {
        /// The image's type.
        #[cfg_attr(feature = "serde", serde(rename = "image_type"))]
        image: usize,
    },
    /// Any other type, such as an acceleration structure or a pipe. A later release may give some
    /// of these a variant.
    #[non_exhaustive]
    Other {
        /// The op that declares it.
        op: Op,
    },
}

/// A member of a struct.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Member {
    /// Its name.
    pub name: Option<String>,
    /// The index of its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: usize,
    /// Its bytes from the start of the struct.
    pub offset: Option<u64>,
    /// Its bytes; `None` for a runtime array.
    pub size: Option<u64>,
    /// The bytes between the columns of its matrices or, if they are row-major, the rows.
    pub matrix_stride: Option<u32>,
    /// Its qualifiers, such as [`Qualifier::RowMajor`] and [`Qualifier::NonWritable`].
    pub qualifiers: Vec<Qualifier>,
}

/// An image type: an [`ir::Image`](crate::ir::Image) that needs no module, since it names its
/// sampled type by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ImageInfo {
    /// The index of the type of a texel's components, which is void in kernels.
    pub sampled_type: usize,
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

/// The types named so far.
pub(super) struct Listing {
    indices: Vec<Option<usize>>,
    /// Each with the bytes that its members are moved by.
    order: Vec<(Type, u32)>,
    moved: HashMap<(Type, u32), usize>,
    /// The types that wait in a walk, each with whether its parts are listed.
    stack: Vec<(Type, bool)>,
}

impl Listing {
    pub(super) fn new(module: &Module) -> Self {
        Self {
            indices: alloc::vec![None; module.types().len()],
            order: Vec::with_capacity(module.types().len()),
            stack: Vec::with_capacity(16),
            moved: HashMap::new(),
        }
    }
}

impl Reader<'_> {
    /// The index of `root`, which is listed now if it was not. The walk only goes to earlier
    /// types, so it meets no cycle: a later pointee waits for [`Self::list_types`].
    pub(super) fn type_index(&mut self, root: Type) -> usize {
        let listing = &mut self.listing;
        if let Some(index) = listing.indices[root.index()] {
            return index;
        }
        let stack = &mut listing.stack;
        stack.push((root, false));
        while let Some((ty, has_listed_parts)) = stack.pop() {
            if has_listed_parts {
                listing.indices[ty.index()] = Some(listing.order.len());
                listing.order.push((ty, 0));
            } else if listing.indices[ty.index()].is_none() {
                stack.push((ty, true));
                let node = &self.module.types[ty.index()];
                let parts = match node.op {
                    Op::TypeStruct => self.module.words(node),
                    Op::TypeFunction => &[],
                    _ => core::slice::from_ref(&node.ty),
                };
                let earlier = parts.iter().rev().filter_map(|part| part.to::<Type>());
                for part in earlier.filter(|&part| part < ty) {
                    if listing.indices[part.index()].is_none() {
                        stack.push((part, false));
                    }
                }
            }
        }
        listing.order.len() - 1
    }

    /// The index of the struct `block` with its members `distance` bytes further on. That is a type of
    /// its own, since other variables may hold the struct where it is.
    pub(super) fn moved_type_index(&mut self, block: Type, distance: u32) -> Result<usize> {
        let (TypeKind::Struct { members }, 1..) = (self.module.type_kind(block), distance) else {
            return Ok(self.type_index(block));
        };
        if let Some(&index) = self.listing.moved.get(&(block, distance)) {
            return Ok(index);
        }
        for member in members.types() {
            self.spend_item()?;
            self.type_index(member);
        }
        let index = self.listing.order.len();
        self.listing.order.push((block, distance));
        self.listing.moved.insert((block, distance), index);
        Ok(index)
    }

    /// Adds to `types` every type named so far that it lacks, and what they point to.
    pub(super) fn list_types(&mut self, types: &mut Vec<TypeInfo>) -> Result<()> {
        types.reserve(self.listing.order.len() - types.len());
        while let Some(&(ty, distance)) = self.listing.order.get(types.len()) {
            let layout = self.layouts.get(ty);
            types.push(TypeInfo {
                name: self.type_name(ty)?,
                shape: self.shape(ty, distance)?,
                size: sum(layout.size, Some(distance.into())),
                alignment: layout.alignment.filter(|_| self.layouts.is_kernel),
                is_specialized: layout.is_specialized,
            });
        }
        Ok(())
    }

    /// The image that `ty` is, alone or with a sampler.
    pub(super) fn image(&mut self, ty: Type) -> Option<ImageInfo> {
        let ty = if let TypeKind::SampledImage { image } = self.module.type_kind(ty) {
            image
        } else {
            ty
        };
        let TypeKind::Image(image) = self.module.type_kind(ty) else {
            return None;
        };
        Some(self.image_info(image))
    }

    fn image_info(&mut self, image: crate::ir::Image) -> ImageInfo {
        // With no `..`, a new field of the IR's image cannot be forgotten here.
        let crate::ir::Image {
            sampled_type,
            dim,
            depth,
            arrayed,
            multisampled,
            sampled,
            format,
            access,
        } = image;
        let sampled_type = self.type_index(sampled_type);
        ImageInfo {
            sampled_type,
            dim,
            depth,
            arrayed,
            multisampled,
            sampled,
            format,
            access,
        }
    }

    fn type_name(&self, ty: Type) -> Result<Option<String>> {
        let node = &self.module.types[ty.index()];
        match self.name(ty)? {
            None if node.op == Op::TypeOpaque => {
                let name = self.module.operands_of(node).handle(0);
                name.map(|name| self.text(name)).transpose()
            }
            name => Ok(name),
        }
    }

    fn shape(&mut self, ty: Type, distance: u32) -> Result<TypeShape> {
        let module = self.module;
        Ok(match module.type_kind(ty) {
            TypeKind::Void => TypeShape::Void,
            TypeKind::Bool => TypeShape::Bool,
            TypeKind::Int { bits, signed } => TypeShape::Int { bits, signed },
            TypeKind::Float { bits, encoding } => TypeShape::Float { bits, encoding },
            TypeKind::Vector { component, count } => TypeShape::Vector {
                component: self.type_index(component),
                count,
            },
            TypeKind::Matrix { column, count } => TypeShape::Matrix {
                column: self.type_index(column),
                count,
            },
            TypeKind::Array { element, length } => TypeShape::Array {
                element: self.type_index(element),
                length: length.map(|length| Amount::of(module, &self.defaults, length, 0)),
                stride: self.layouts.get(ty).stride,
            },
            TypeKind::Struct { .. } => TypeShape::Struct {
                members: self.members(ty, distance)?,
                is_packed: is_packed(module, ty),
            },
            TypeKind::Pointer { modes, pointee } => TypeShape::Pointer {
                mode: modes.single(),
                pointee: pointee.map(|pointee| self.type_index(pointee)),
                stride: self.layouts.stated_stride(module, ty),
            },
            TypeKind::Image(image) => TypeShape::Image(self.image_info(image)),
            TypeKind::Sampler => TypeShape::Sampler,
            TypeKind::SampledImage { image } => TypeShape::SampledImage {
                image: self.type_index(image),
            },
            TypeKind::Function { .. } => TypeShape::Other {
                op: Op::TypeFunction,
            },
            TypeKind::Other { op, .. } => TypeShape::Other { op },
        })
    }

    /// The types of the members are listed, since they come before the struct.
    fn members(&self, ty: Type, distance: u32) -> Result<Vec<Member>> {
        let mut members = Vec::with_capacity(self.module.types[ty.index()].operands.len as usize);
        for (index, placed) in (0..).zip(self.layouts.members(self.module, ty)) {
            members.push(Member {
                name: self.name((ty, index))?,
                ty: self.listing.indices[placed.ty.index()].unwrap_or_default(),
                offset: sum(placed.offset, Some(distance.into())),
                size: placed.size,
                matrix_stride: placed.data.matrix_stride(),
                qualifiers: placed.data.qualifiers().collect(),
            });
        }
        Ok(members)
    }

    /// `data`, with the qualifiers that every member of the block in `ty` has.
    pub(super) fn with_block_qualifiers(&self, mut data: VarData, ty: Option<Type>) -> VarData {
        data.qualifiers |= ty.map_or(0, |ty| self.layouts.get(ty).common_qualifiers);
        data
    }
}
