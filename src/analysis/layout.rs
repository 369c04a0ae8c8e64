//! Sizes, alignments and the other facts about a type that follow from its parts.
//!
//! Invariant: one sweep computes them all, since each type comes after its parts. A shader's layout
//! is what its decorations state; a kernel's is OpenCL C's. Overflow gives `None`.

use crate::evaluate::{Amount, Evaluator};
use crate::ir::sparse::Cursor;
use crate::ir::{
    AddressingModel, Decoration, Mode, Module, Op, Qualifier, Target, Type, TypeKind, VarData,
};
use alloc::vec::Vec;
use hashbrown::HashMap;

#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    pub(crate) size: Option<u64>,
    /// Where its data ends, as far as that is known. HLSL packs a member into the padding after that.
    /// A matrix counts as empty here, since only the member around it states its stride.
    pub(crate) extent: u64,
    /// In a shader it is that of its widest scalar, which holds in every layout.
    pub(crate) alignment: Option<u64>,
    /// The bytes between an array's elements.
    pub(crate) stride: Option<u64>,
    /// Whether specialization can change the length of an array in it.
    pub(crate) is_specialized: bool,
    /// How many interface locations it takes.
    pub(crate) locations: Option<u64>,
    /// The type, less any arrays around it.
    pub(crate) element: Type,
    /// How many of `element` it holds; `None` if one of the arrays is a runtime array.
    pub(crate) count: Option<Amount>,
    /// The [`Qualifier`] bits that every member of a struct has.
    pub(crate) common_qualifiers: u32,
    /// Whether it is or holds an image, a sampler or another descriptor.
    pub(crate) has_handle: bool,
    /// The lowest offset of a struct's members.
    pub(crate) start: Option<u64>,
}

impl Footprint {
    fn unknown(ty: Type) -> Self {
        Self {
            size: None,
            extent: 0,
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
pub(crate) struct Placement {
    pub(crate) ty: Type,
    pub(crate) data: VarData,
    pub(crate) offset: Option<u64>,
    pub(crate) size: Option<u64>,
    /// Its size, less the padding at its end.
    pub(crate) extent: u64,
}

#[derive(Clone, Copy)]
struct MatrixBytes {
    size: u64,
    extent: u64,
}

#[derive(Clone)]
pub(crate) struct Footprints {
    all: Vec<Footprint>,
    /// The offsets and strides that constants give, at their defaults.
    given_by_ids: HashMap<Target, u64>,
    pub(crate) is_kernel: bool,
    /// The width of a pointer, if addressing is physical.
    pub(crate) address_bits: Option<u32>,
}

impl Footprints {
    pub(crate) fn of(module: &Module, defaults: &Evaluator<'_>) -> Self {
        let address_bits = match module.memory_model() {
            Some((AddressingModel::Physical32, _)) => Some(32),
            Some((AddressingModel::Physical64, _)) => Some(64),
            _ => None,
        };
        let is_kernel = address_bits.is_some() || module.is_kernel();
        let mut layouts = Self {
            all: Vec::with_capacity(module.types().len()),
            given_by_ids: given_by_ids(module, defaults),
            is_kernel,
            address_bits,
        };
        for ty in module.types() {
            let layout = layouts.measure(module, defaults, ty);
            layouts.all.push(layout);
        }
        layouts
    }

    pub(crate) fn get(&self, ty: Type) -> Footprint {
        self.all
            .get(ty.index())
            .copied()
            .unwrap_or_else(|| Footprint::unknown(ty))
    }

    /// The place of each member of the struct `ty`.
    pub(crate) fn members<'a>(
        &'a self,
        module: &'a Module,
        ty: Type,
    ) -> impl Iterator<Item = Placement> + 'a {
        let is_packed = is_packed(module, ty);
        let (mut end, mut cursor) = (Some(0), Cursor::default());
        (0..).map_while(move |index| {
            let member = module.member_type(ty, index)?;
            let stated =
                (module.annotations.data).get_next(Target::Member(ty, index).into(), &mut cursor);
            let data = stated.first().map_or_else(VarData::new, |&(_, data)| data);
            let layout = self.get(member);
            let natural = match (self.is_kernel, is_packed) {
                (false, _) => None,
                (true, true) => end,
                (true, false) => round_up(end, layout.alignment),
            };
            let offset = data
                .offset()
                .map(u64::from)
                .or_else(|| self.given_by_ids.get(&Target::Member(ty, index)).copied())
                .or(natural);
            let matrix = self.matrix(module, layout.element, &data);
            let size = (layout.size).or(matrix
                .filter(|_| layout.element == member)
                .map(|it| it.size));
            end = sum(offset, size);
            Some(Placement {
                ty: member,
                data,
                offset,
                size,
                extent: (layout.extent).saturating_add(matrix.map_or(0, |it| it.extent)),
            })
        })
    }

    /// A matrix has a size only in a member, whose `data` states its stride and order.
    fn matrix(&self, module: &Module, ty: Type, data: &VarData) -> Option<MatrixBytes> {
        let stride = u64::from(data.matrix_stride()?);
        let TypeKind::Matrix {
            column,
            count: columns,
        } = module.type_kind(ty)
        else {
            return None;
        };
        let TypeKind::Vector {
            component,
            count: rows,
        } = module.type_kind(column)
        else {
            return None;
        };
        let (vectors, length) = match data.has(Qualifier::RowMajor) {
            true => (rows, columns),
            false => (columns, rows),
        };
        let last = self.get(component).extent.saturating_mul(length.into());
        Some(MatrixBytes {
            size: stride * u64::from(vectors),
            extent: (stride * u64::from(vectors.saturating_sub(1))).saturating_add(last),
        })
    }

    /// The stride that an array or a pointer type states.
    pub(crate) fn stated_stride(&self, module: &Module, ty: Type) -> Option<u64> {
        let literal = module.data(ty).array_stride().map(u64::from);
        literal.or_else(|| self.given_by_ids.get(&Target::Type(ty)).copied())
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
                alignment: self.get(column).alignment.filter(|_| !self.is_kernel),
                locations: product(self.get(column).locations, Some(count.into())),
                ..unknown
            },
            TypeKind::Array { element, length } => {
                let length = length.map(|length| Amount::of(module, defaults, length, 0));
                self.array(element, length, self.stated_stride(module, ty))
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
        let alignment = size.filter(|size| size.is_power_of_two());
        Footprint {
            size,
            extent: size.unwrap_or(0),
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
            extent: size.unwrap_or(0),
            alignment: match self.is_kernel {
                true => component.alignment.and(size),
                false => component.alignment,
            },
            locations,
            ..Footprint::unknown(ty)
        }
    }

    fn array(
        &self,
        element: Type,
        length: Option<Amount>,
        stated_stride: Option<u64>,
    ) -> Footprint {
        let inner = self.get(element);
        let stride = stated_stride.or(inner.size.filter(|_| self.is_kernel));
        let value = length.and_then(|length| length.value);
        Footprint {
            size: product(stride, value),
            extent: stride.zip(value).map_or(0, |(stride, length)| {
                let last = stride.saturating_mul(length.saturating_sub(1));
                last.saturating_add(inner.extent)
            }),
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
        let alignment = Some(1);
        let mut whole = Footprint {
            size: Some(0),
            alignment,
            locations: Some(0),
            start: Some(0),
            ..Footprint::unknown(ty)
        };
        for (index, member) in self.members(module, ty).enumerate() {
            let layout = self.get(member.ty);
            let is_open_ended = module.types[member.ty.index()].op == Op::TypeRuntimeArray;
            whole.size = larger(
                whole.size,
                if is_open_ended {
                    member.offset
                } else {
                    sum(member.offset, member.size)
                },
            );
            let end = member.offset.unwrap_or(0).saturating_add(member.extent);
            whole.extent = whole.extent.max(end);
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

pub(crate) fn is_packed(module: &Module, ty: Type) -> bool {
    module.decoration(ty, Decoration::CPacked).is_some()
}

fn given_by_ids(module: &Module, defaults: &Evaluator<'_>) -> HashMap<Target, u64> {
    let given = module.annotations.notes.iter().filter_map(|(key, note)| {
        let operands = module.operands_of(note);
        match Decoration::from_number(operands.literal(0)?) {
            Decoration::OffsetIdEXT | Decoration::ArrayStrideIdEXT => Some((
                (*key).into(),
                Amount::of_argument(defaults, &operands, 1).value?,
            )),
            _ => None,
        }
    });
    given.collect()
}

pub(crate) fn sum(left: Option<u64>, right: Option<u64>) -> Option<u64> {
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
