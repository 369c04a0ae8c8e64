//! Sizes, alignments and the other facts about a type that follow from its parts.
//!
//! Invariant: one sweep computes them all, since each type comes after its parts. A shader's layout
//! is what its decorations state; a kernel's is OpenCL C's. Overflow gives `None`.

use super::Amount;
use crate::evaluate::Evaluator;
use crate::ir::{
    AddressingModel, Decoration, Mode, Module, Op, Qualifier, Type, TypeKind, VarData,
};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub(super) size: Option<u64>,
    pub(super) alignment: Option<u64>,
    /// The bytes between an array's elements.
    pub(super) stride: Option<u64>,
    /// Whether specialization can change the length of an array in it.
    pub(super) is_specialized: bool,
    /// How many interface locations it takes.
    pub(super) locations: Option<u64>,
    /// The type, less any arrays around it.
    pub(super) element: Type,
    /// How many of `element` it holds; `None` if one of the arrays is a runtime array.
    pub(super) count: Option<Amount>,
    /// The [`Qualifier`] bits that every member of a struct has.
    pub(super) common_qualifiers: u32,
    /// Whether it is or holds an image, a sampler or another descriptor.
    pub(super) has_handle: bool,
    /// The lowest offset of a struct's members.
    pub(super) start: Option<u64>,
}

impl Footprint {
    fn unknown(ty: Type) -> Self {
        Self {
            size: None,
            alignment: None,
            stride: None,
            is_specialized: false,
            locations: None,
            element: ty,
            count: Some(Amount::ONE),
            common_qualifiers: 0,
            has_handle: false,
            start: None,
        }
    }
}

/// Where a member lies in its struct.
pub(super) struct Placement {
    pub(super) ty: Type,
    pub(super) data: VarData,
    pub(super) offset: Option<u64>,
    pub(super) size: Option<u64>,
}

pub(super) struct Footprints {
    all: Vec<Footprint>,
    is_kernel: bool,
    /// The width of a pointer, if addressing is physical.
    pub(super) address_bits: Option<u32>,
}

impl Footprints {
    pub(super) fn of(module: &Module, defaults: &Evaluator<'_>) -> Self {
        let address_bits = match module.memory_model() {
            Some((AddressingModel::Physical32, _)) => Some(32),
            Some((AddressingModel::Physical64, _)) => Some(64),
            _ => None,
        };
        let is_kernel = address_bits.is_some() || module.is_kernel();
        let mut layouts = Self {
            all: Vec::with_capacity(module.types().len()),
            is_kernel,
            address_bits,
        };
        for ty in module.types() {
            let layout = layouts.measure(module, defaults, ty);
            layouts.all.push(layout);
        }
        layouts
    }

    pub(super) fn get(&self, ty: Type) -> Footprint {
        self.all
            .get(ty.index())
            .copied()
            .unwrap_or_else(|| Footprint::unknown(ty))
    }

    /// The place of each member of the struct `ty`.
    pub(super) fn members<'a>(
        &'a self,
        module: &'a Module,
        ty: Type,
    ) -> impl Iterator<Item = Placement> + 'a {
        let is_packed = is_packed(module, ty);
        let mut end = Some(0);
        (0..).map_while(move |index| {
            let (member, data) = (module.member_type(ty, index)?, module.data((ty, index)));
            let layout = self.get(member);
            let natural = if is_packed {
                end
            } else {
                round_up(end, layout.alignment)
            };
            let offset = data
                .offset()
                .map(u64::from)
                .or(natural.filter(|_| self.is_kernel));
            let size = layout.size.or_else(|| matrix_size(module, member, &data));
            end = sum(offset, size);
            Some(Placement {
                ty: member,
                data,
                offset,
                size,
            })
        })
    }

    fn measure(&self, module: &Module, defaults: &Evaluator<'_>, ty: Type) -> Footprint {
        let unknown = Footprint::unknown(ty);
        match module.type_kind(ty) {
            TypeKind::Bool => self.scalar(ty, self.is_kernel.then_some(8)),
            TypeKind::Int { bits, .. } | TypeKind::Float { bits, .. } => {
                self.scalar(ty, Some(bits))
            }
            TypeKind::Pointer { modes, .. } => self.scalar(
                ty,
                if modes.single() == Some(Mode::PhysicalSsbo) {
                    Some(64)
                } else {
                    self.address_bits
                },
            ),
            TypeKind::Vector { component, count } => self.vector(ty, component, count.into()),
            TypeKind::Matrix { column, count } => Footprint {
                locations: product(self.get(column).locations, Some(count.into())),
                ..unknown
            },
            TypeKind::Array { element, length } => {
                let length = length.map(|length| super::Amount::of(module, defaults, length, 0));
                self.array(element, length, module.data(ty).array_stride())
            }
            TypeKind::Struct { .. } => self.structure(module, ty),
            TypeKind::Image(_)
            | TypeKind::Sampler
            | TypeKind::SampledImage { .. }
            | TypeKind::Other {
                op: Op::TypeAccelerationStructureKHR | Op::TypeTensorARM,
                ..
            } => Footprint {
                has_handle: true,
                ..unknown
            },
            _ => unknown,
        }
    }

    fn scalar(&self, ty: Type, bits: Option<u32>) -> Footprint {
        let size = bits
            .filter(|bits| bits % 8 == 0)
            .map(|bits| u64::from(bits / 8));
        let alignment = size.filter(|size| self.is_kernel && size.is_power_of_two());
        Footprint {
            size,
            alignment,
            locations: Some(1),
            ..Footprint::unknown(ty)
        }
    }

    fn vector(&self, ty: Type, component: Type, count: u64) -> Footprint {
        let component = self.get(component);
        // OpenCL stores a 3-vector as a 4-vector, and aligns every vector to its size.
        let size = product(
            component.size,
            Some(if self.is_kernel {
                count.next_power_of_two()
            } else {
                count
            }),
        );
        let per_location = if component.size == Some(8) { 2 } else { 4 };
        let locations = Some(count.div_ceil(per_location));
        Footprint {
            size,
            alignment: component.alignment.and(size),
            locations,
            ..Footprint::unknown(ty)
        }
    }

    fn array(
        &self,
        element: Type,
        length: Option<Amount>,
        stated_stride: Option<u32>,
    ) -> Footprint {
        let inner = self.get(element);
        let stride = stated_stride
            .map(u64::from)
            .or(inner.size.filter(|_| self.is_kernel));
        let value = length.and_then(|length| length.value);
        Footprint {
            size: product(stride, value),
            stride,
            is_specialized: inner.is_specialized
                || length.is_some_and(|length| length.is_specialized),
            locations: product(inner.locations, value),
            count: length
                .zip(inner.count)
                .map(|(length, count)| length.times(count)),
            start: None,
            ..inner
        }
    }

    fn structure(&self, module: &Module, ty: Type) -> Footprint {
        let is_packed = is_packed(module, ty);
        let alignment = self.is_kernel.then_some(1);
        let mut whole = Footprint {
            size: Some(0),
            alignment,
            locations: Some(0),
            start: Some(0),
            ..Footprint::unknown(ty)
        };
        for (index, member) in self.members(module, ty).enumerate() {
            let layout = self.get(member.ty);
            let is_open_ended = matches!(
                module.type_kind(member.ty),
                TypeKind::Array { length: None, .. }
            );
            whole.size = larger(
                whole.size,
                if is_open_ended {
                    member.offset
                } else {
                    sum(member.offset, member.size)
                },
            );
            whole.alignment = if is_packed {
                alignment
            } else {
                larger(whole.alignment, layout.alignment)
            };
            whole.is_specialized |= layout.is_specialized;
            whole.has_handle |= layout.has_handle;
            whole.locations = sum(whole.locations, layout.locations);
            // `None` is the least, so one unknown offset makes the start unknown.
            whole.start = if index == 0 {
                member.offset
            } else {
                whole.start.min(member.offset)
            };
            whole.common_qualifiers = member.data.qualifiers
                & if index == 0 {
                    !0
                } else {
                    whole.common_qualifiers
                };
        }
        if self.is_kernel {
            whole.size = round_up(whole.size, whole.alignment);
        }
        whole
    }
}

pub(super) fn is_packed(module: &Module, ty: Type) -> bool {
    module.decoration(ty, Decoration::CPacked).is_some()
}

/// A matrix has a size only as a member, which states its stride and order.
fn matrix_size(module: &Module, ty: Type, data: &VarData) -> Option<u64> {
    let TypeKind::Matrix {
        column,
        count: columns,
    } = module.type_kind(ty)
    else {
        return None;
    };
    let TypeKind::Vector { count: rows, .. } = module.type_kind(column) else {
        return None;
    };
    let vectors = if data.has(Qualifier::RowMajor) {
        rows
    } else {
        columns
    };
    Some(u64::from(data.matrix_stride()?) * u64::from(vectors))
}

pub(super) fn sum(left: Option<u64>, right: Option<u64>) -> Option<u64> {
    left?.checked_add(right?)
}

fn product(left: Option<u64>, right: Option<u64>) -> Option<u64> {
    left?.checked_mul(right?)
}

fn larger(left: Option<u64>, right: Option<u64>) -> Option<u64> {
    Some(left?.max(right?))
}

fn round_up(offset: Option<u64>, alignment: Option<u64>) -> Option<u64> {
    offset?.checked_next_multiple_of(alignment?)
}
