//! Types and their members.

use core::ffi::c_char;
use core::{ptr, slice};

use nirpack::ir::{Dim, Qualifier};
use nirpack_words::internal::record::Row;
use nirpack_words::internal::record::schema::{Column, kind, member, ty};

use super::tables::{Links, Supply};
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
    /// SPIR-V's number for such an image's ImageFormat, which is 0 if the shader leaves it open.
    image_format: u32,
    /// 1 if such an image holds depth, and 0 if not.
    depth: u32,
    /// `size` rounded up to 16, as engines size a block's buffer.
    padded_size: u32,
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

    #[inline(never)]
    pub(super) fn read(row: &mut Row<'_>, column: Column) -> Self {
        row.amount(column).map_or(Self::fixed(0), |amount| Self {
            value: number(amount.value),
            spec_id: number(amount.spec_id),
            specialized: amount.is_specialized,
        })
    }
}

impl Links {
    pub(super) fn member(&self, row: &mut Row<'_>) -> nirpack_member {
        let qualifiers = row.wide(member::QUALIFIERS).unwrap_or(0);
        nirpack_member {
            name: self.text(row, member::NAME),
            r#type: self.needed_type(row, member::TYPE),
            offset: row.saturated(member::OFFSET),
            size: row.saturated(member::SIZE),
            matrix_stride: row.saturated(member::MATRIX_STRIDE),
            row_major: qualifiers >> Qualifier::RowMajor as u32 & 1 != 0,
        }
    }

    /// `earlier` must have all of its parts but a pointee.
    pub(super) fn ty(
        &self,
        row: &mut Row<'_>,
        earlier: &[nirpack_type],
        members: &mut Supply<nirpack_member>,
    ) -> nirpack_type {
        let size = row.wide(ty::SIZE);
        let mut ty = nirpack_type {
            name: self.text(row, ty::NAME),
            kind: NIRPACK_TYPE_OTHER,
            size: number(size),
            element: ptr::null(),
            count: nirpack_amount::fixed(0),
            stride: row.saturated(ty::STRIDE),
            members: ptr::null(),
            member_count: 0,
            format: 0,
            view_type: NIRPACK_NONE,
            multisampled: false,
            image_format: NIRPACK_NONE,
            depth: NIRPACK_NONE,
            padded_size: number(size.and_then(|size| size.checked_next_multiple_of(16))),
        };
        match row.count(ty::KIND) {
            kind::BOOL => ty.kind = NIRPACK_TYPE_BOOL,
            kind::INT => ty.kind = NIRPACK_TYPE_INT,
            kind::UINT => ty.kind = NIRPACK_TYPE_UINT,
            kind::FLOAT if !row.flag(ty::NUMBER) => ty.kind = NIRPACK_TYPE_FLOAT,
            kind::SAMPLER => ty.kind = NIRPACK_TYPE_SAMPLER,
            kind::POINTER => {
                (ty.kind, ty.element) = (NIRPACK_TYPE_POINTER, self.any_type(row, ty::PART));
            }
            kind::STRUCT => {
                ty.kind = NIRPACK_TYPE_STRUCT;
                (ty.members, ty.member_count) = members.take(row, ty::COUNT);
                if ty.member_count > 0 {
                    // SAFETY: the supply gave these out of an array that is whole.
                    let members = unsafe { slice::from_raw_parts(ty.members, ty.member_count) };
                    let own_address = self.type_at(Some(earlier.len()));
                    row.check(
                        members
                            .iter()
                            .all(|it| it.r#type < own_address)
                            .then_some(()),
                    );
                }
            }
            kind::VOID | kind::FLOAT | kind::OTHER => {}
            stated => {
                if let Some(part) = row.needed_index(ty::PART, earlier.len()) {
                    ty.element = self.type_at(Some(part));
                    ty.derive_from(&earlier[part], stated, row);
                }
                return ty;
            }
        }
        ty.format = format(ty.kind, ty.size, 1);
        ty
    }
}

impl nirpack_type {
    /// Fills in a type that is made of one earlier `part`.
    fn derive_from(&mut self, part: &Self, stated_kind: u32, row: &mut Row<'_>) {
        match stated_kind {
            kind::VECTOR => {
                let count = row.count(ty::COUNT);
                (self.kind, self.count) = (NIRPACK_TYPE_VECTOR, nirpack_amount::fixed(count));
                self.format = format(part.kind, part.size, count);
            }
            kind::MATRIX => {
                (self.kind, self.format) = (NIRPACK_TYPE_MATRIX, part.format);
                self.count = nirpack_amount::fixed(row.count(ty::COUNT));
            }
            kind::ARRAY => {
                (self.kind, self.format) = (NIRPACK_TYPE_ARRAY, part.format);
                self.count = nirpack_amount::read(row, ty::COUNT);
            }
            kind::IMAGE => {
                let dim = Dim::from_number(row.count(ty::NUMBER));
                self.kind = NIRPACK_TYPE_IMAGE;
                self.view_type = view_type(dim, row.flag(ty::ARRAYED));
                self.multisampled = row.flag(ty::MULTISAMPLED);
                self.image_format = row.count(ty::FORMAT);
                self.depth = number(row.index(ty::DEPTH, 2));
            }
            other => {
                row.check((other == kind::SAMPLED_IMAGE).then_some(()));
                self.kind = NIRPACK_TYPE_SAMPLED_IMAGE;
                (self.view_type, self.multisampled) = (part.view_type, part.multisampled);
                (self.image_format, self.depth) = (part.image_format, part.depth);
            }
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

fn view_type(dim: Dim, is_arrayed: bool) -> u32 {
    match (dim, is_arrayed) {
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
