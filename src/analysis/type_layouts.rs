//! The layout of types, as passes ask for it.

use super::Lists;
use super::layout::Footprints;
use crate::evaluate::Evaluator;
use crate::ir::{Module, Qualifier, Type};
use alloc::vec::Vec;
use core::fmt;

/// The sizes, alignments, strides and offsets of a module's types, in bytes.
///
/// In a shader they are what the decorations state, so a type outside any buffer may have none. In a
/// kernel they are OpenCL C's. Specialization constants count at their defaults. Each answer takes
/// constant time, and is `None` if it is not known, if it overflows, or if the type was made later.
///
/// ```
/// use nirpack::analysis::TypeLayouts;
/// use nirpack::ir::{Builder, Layout, Member, Module};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let float = b.float_type(32)?;
/// let weights = b.array_type(float, 3)?;
/// let members = [Member::new("scale", float), Member::new("weights", weights)];
/// let block = b.buffer_type("Blur", Layout::Std140, &members)?;
///
/// let layouts = TypeLayouts::new(&module);
/// assert_eq!(layouts.size(block), Some(64));
/// assert_eq!(layouts.member(block, 1).unwrap().offset, 16);
/// assert_eq!(layouts.array_stride(module.member_type(block, 1).unwrap()), Some(16));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone)]
pub struct TypeLayouts {
    footprints: Footprints,
    /// By struct.
    members: Lists<Option<MemberLayout>>,
}

/// Where a member lies in its struct, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MemberLayout {
    /// Its distance from the start of the struct.
    pub offset: u64,
    /// Its size; `None` for a runtime array.
    pub size: Option<u64>,
    /// The distance between the columns of its matrices or, if they are row-major, the rows.
    pub matrix_stride: Option<u32>,
    /// Whether its matrices are stored row by row.
    pub is_row_major: bool,
}

impl TypeLayouts {
    /// Measures every type of `module`.
    pub fn new(module: &Module) -> Self {
        let footprints = Footprints::of(module, &Evaluator::with_defaults(module));
        let mut members = Vec::new();
        for ty in module.types() {
            for placed in footprints.members(module, ty) {
                let layout = placed.offset.map(|offset| MemberLayout {
                    offset,
                    size: placed.size,
                    matrix_stride: placed.data.matrix_stride(),
                    is_row_major: placed.data.has(Qualifier::RowMajor),
                });
                members.push((ty.0, layout));
            }
        }
        Self {
            footprints,
            members: Lists::new(module.types().len(), &members),
        }
    }

    /// The size of `ty`. A shader's struct ends with its furthest member, and a runtime array in it
    /// counts as empty. A matrix has a size only as a [member](TypeLayouts::member).
    pub fn size(&self, ty: Type) -> Option<u64> {
        self.footprints.get(ty).size
    }

    /// The alignment of `ty`. In a shader it is that of its widest scalar, which every layout keeps.
    pub fn alignment(&self, ty: Type) -> Option<u64> {
        self.footprints.get(ty).alignment
    }

    /// The distance from one element of the array `ty` to the next.
    pub fn array_stride(&self, ty: Type) -> Option<u64> {
        self.footprints.get(ty).stride
    }

    /// The place of a member of the struct `ty`.
    pub fn member(&self, ty: Type, index: u32) -> Option<MemberLayout> {
        *self.members.get(ty.index()).get(index as usize)?
    }
}

impl fmt::Debug for TypeLayouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypeLayouts").finish_non_exhaustive()
    }
}
