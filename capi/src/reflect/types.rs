//! Types and their members.

use alloc::vec::Vec;
use core::ffi::c_char;
use core::ptr;

use nirpack::ir::{Dim, Qualifier};
use nirpack::reflect::{Amount, ImageInfo, Member, TypeInfo, TypeShape};

use super::storage::nirpack_storage;
use super::{NIRPACK_NONE, number};

/// What a type is. Later versions may add kinds.
pub type nirpack_type_kind = u32;

/// Any other type, such as an acceleration structure or a float that is not IEEE 754's.
pub const NIRPACK_TYPE_OTHER: nirpack_type_kind = 0;
/// A truth value.
pub const NIRPACK_TYPE_BOOL: nirpack_type_kind = 1;
/// A signed integer of `size` bytes.
pub const NIRPACK_TYPE_INT: nirpack_type_kind = 2;
/// An unsigned integer of `size` bytes.
pub const NIRPACK_TYPE_UINT: nirpack_type_kind = 3;
/// A float of `size` bytes.
pub const NIRPACK_TYPE_FLOAT: nirpack_type_kind = 4;
/// `count` components of type `element`.
pub const NIRPACK_TYPE_VECTOR: nirpack_type_kind = 5;
/// `count` columns of type `element`.
pub const NIRPACK_TYPE_MATRIX: nirpack_type_kind = 6;
/// `count` items of type `element`.
pub const NIRPACK_TYPE_ARRAY: nirpack_type_kind = 7;
/// A struct or a block, with `members`.
pub const NIRPACK_TYPE_STRUCT: nirpack_type_kind = 8;
/// A pointer to `element`, which is null if it is untyped. Only a pointer can lead in a circle.
pub const NIRPACK_TYPE_POINTER: nirpack_type_kind = 9;
/// An image, whose texels have components of type `element`.
pub const NIRPACK_TYPE_IMAGE: nirpack_type_kind = 10;
/// A sampler.
pub const NIRPACK_TYPE_SAMPLER: nirpack_type_kind = 11;
/// The image type `element`, with a sampler.
pub const NIRPACK_TYPE_SAMPLED_IMAGE: nirpack_type_kind = 12;

/// A length, a count or a size that specialization may change.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nirpack_amount {
    /// With every specialization constant at its default. 0 for a runtime array.
    value: u32,
    /// The id of the specialization constant, if it is exactly one.
    spec_id: u32,
    /// Whether it is a specialization constant, or an expression over some.
    specialized: bool,
}

/// A type and its layout, in bytes. Within one reflection, a type has one address.
#[repr(C)]
pub struct nirpack_type {
    pub(super) name: *const c_char,
    kind: nirpack_type_kind,
    /// A struct ends with its furthest member, and a runtime array in it counts as empty. A matrix
    /// has a size only as a member.
    size: u32,
    /// See `kind`; null for the kinds that have none.
    element: *const nirpack_type,
    /// See `kind`; 0 for the kinds that have none.
    count: nirpack_amount,
    /// From one item of an array, or one pointee, to the next.
    stride: u32,
    members: *const nirpack_member,
    member_count: usize,
    /// The VkFormat that holds a scalar or a vector as it is, or one column or item of a matrix or an
    /// array of them. Otherwise 0, which is VK_FORMAT_UNDEFINED.
    format: u32,
    /// The VkImageViewType of an image, with or without a sampler.
    view_type: u32,
    /// Whether such an image's texels have several samples.
    multisampled: bool,
}

/// A member of a struct, laid out in bytes.
#[repr(C)]
pub struct nirpack_member {
    name: *const c_char,
    r#type: *const nirpack_type,
    /// From the start of its struct.
    offset: u32,
    /// NIRPACK_NONE for a runtime array.
    size: u32,
    /// Between the columns of its matrices or, if they are row-major, the rows.
    matrix_stride: u32,
    row_major: bool,
}

impl nirpack_amount {
    pub(super) fn fixed(value: u32) -> Self {
        Self {
            value,
            spec_id: NIRPACK_NONE,
            specialized: false,
        }
    }

    pub(super) fn of(amount: Option<Amount>) -> Self {
        amount.map_or(Self::fixed(0), |amount| Self {
            value: number(amount.value),
            spec_id: number(amount.spec_id),
            specialized: amount.is_specialized,
        })
    }
}

/// Turns the parts of one reflection into C's structs.
pub(super) struct Converter {
    pub(super) storage: nirpack_storage,
    types: *const nirpack_type,
}

impl Converter {
    pub(super) fn new(infos: &[TypeInfo]) -> Self {
        // A pointer may name a later type, so the array has its address before it is filled.
        let mut types = Vec::with_capacity(infos.len());
        let mut this = Self {
            storage: nirpack_storage::default(),
            types: types.as_ptr(),
        };
        for info in infos {
            let converted = this.convert(info, &types);
            types.push(converted);
        }
        this.storage.keep(types);
        this
    }

    pub(super) fn ty(&self, index: impl Into<Option<usize>>) -> *const nirpack_type {
        index
            .into()
            .map_or(ptr::null(), |index| self.types.wrapping_add(index))
    }

    pub(super) fn list<T, C: 'static>(
        &mut self,
        items: &[T],
        convert: fn(&mut Self, &T) -> C,
    ) -> *const C {
        let converted = items.iter().map(|item| convert(self, item)).collect();
        self.storage.keep(converted)
    }

    /// `earlier` has all the parts of `info` but a pointee.
    fn convert(&mut self, info: &TypeInfo, earlier: &[nirpack_type]) -> nirpack_type {
        let mut ty = nirpack_type {
            name: self.storage.text(info.name.as_deref()),
            kind: NIRPACK_TYPE_OTHER,
            size: number(info.size),
            element: ptr::null(),
            count: nirpack_amount::fixed(0),
            stride: NIRPACK_NONE,
            members: ptr::null(),
            member_count: 0,
            format: 0,
            view_type: NIRPACK_NONE,
            multisampled: false,
        };
        let (kind, element) = match info.shape {
            TypeShape::Bool => (NIRPACK_TYPE_BOOL, None),
            TypeShape::Int { signed: true, .. } => (NIRPACK_TYPE_INT, None),
            TypeShape::Int { .. } => (NIRPACK_TYPE_UINT, None),
            TypeShape::Float { encoding: None, .. } => (NIRPACK_TYPE_FLOAT, None),
            TypeShape::Vector {
                component, count, ..
            } => {
                ty.count = nirpack_amount::fixed(count);
                ty.format = format(earlier[component].kind, earlier[component].size, count);
                (NIRPACK_TYPE_VECTOR, Some(component))
            }
            TypeShape::Matrix { column, count, .. } => {
                (ty.count, ty.format) = (nirpack_amount::fixed(count), earlier[column].format);
                (NIRPACK_TYPE_MATRIX, Some(column))
            }
            TypeShape::Array {
                element,
                length,
                stride,
                ..
            } => {
                (ty.count, ty.format) = (nirpack_amount::of(length), earlier[element].format);
                ty.stride = number(stride);
                (NIRPACK_TYPE_ARRAY, Some(element))
            }
            TypeShape::Struct { ref members, .. } => {
                (ty.members, ty.member_count) = (self.list(members, Self::member), members.len());
                (NIRPACK_TYPE_STRUCT, None)
            }
            TypeShape::Pointer {
                pointee, stride, ..
            } => {
                ty.stride = number(stride);
                (NIRPACK_TYPE_POINTER, pointee)
            }
            TypeShape::Image(image) => {
                (ty.view_type, ty.multisampled) = (view_type(&image), image.multisampled);
                (NIRPACK_TYPE_IMAGE, Some(image.sampled_type))
            }
            TypeShape::Sampler => (NIRPACK_TYPE_SAMPLER, None),
            TypeShape::SampledImage { image, .. } => {
                (ty.view_type, ty.multisampled) =
                    (earlier[image].view_type, earlier[image].multisampled);
                (NIRPACK_TYPE_SAMPLED_IMAGE, Some(image))
            }
            _ => (NIRPACK_TYPE_OTHER, None),
        };
        if element.is_none() {
            ty.format = format(kind, ty.size, 1);
        }
        nirpack_type {
            kind,
            element: self.ty(element),
            ..ty
        }
    }

    fn member(&mut self, member: &Member) -> nirpack_member {
        nirpack_member {
            name: self.storage.text(member.name.as_deref()),
            r#type: self.ty(member.ty),
            offset: number(member.offset),
            size: number(member.size),
            matrix_stride: number(member.matrix_stride),
            row_major: member.qualifiers.contains(&Qualifier::RowMajor),
        }
    }
}

/// The `VkFormat` of `count` scalars of this kind and size.
fn format(kind: nirpack_type_kind, size: u32, count: u32) -> u32 {
    // The UINT formats of R, RG, RGB and RGBA. Each is followed by its SINT and, but for 8 bits, SFLOAT.
    let unsigned = match size {
        1 => [13, 20, 27, 41],
        2 => [74, 81, 88, 95],
        4 => [98, 101, 104, 107],
        8 => [110, 113, 116, 119],
        _ => return 0,
    };
    match (kind, unsigned.get(count.wrapping_sub(1) as usize)) {
        (NIRPACK_TYPE_UINT, Some(&format)) => format,
        (NIRPACK_TYPE_INT, Some(format)) => format + 1,
        (NIRPACK_TYPE_FLOAT, Some(format)) if size > 1 => format + 2,
        _ => 0,
    }
}

fn view_type(image: &ImageInfo) -> u32 {
    match (image.dim, image.arrayed) {
        (Dim::D1, false) => 0,
        (Dim::D2, false) => 1,
        (Dim::D3, false) => 2,
        (Dim::Cube, false) => 3,
        (Dim::D1, true) => 4,
        (Dim::D2, true) => 5,
        (Dim::Cube, true) => 6,
        _ => NIRPACK_NONE,
    }
}
