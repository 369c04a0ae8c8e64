//! Work-group sizes.

use super::Amount;
use super::reader::Reader;
use crate::analysis::workgroup::{DefaultSize, overriding};
use crate::ir::Stage;
use core::array;
use hashbrown::HashMap;

/// The size of a work group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct WorkgroupSize {
    /// The invocations in x, y and z.
    pub size: [Amount; 3],
    /// How the module spells it.
    pub source: WorkgroupSizeSource,
}

named_enum! {
    /// How a module spells a work-group size.
    WorkgroupSizeSource {
        /// With numbers: `LocalSize` or `LocalSizeHint`.
        Literals = "literals",
        /// With constants: `LocalSizeId` or `LocalSizeHintId`.
        Constants = "constants",
        /// With a constant that is the `WorkgroupSize` built-in, which overrides the other two.
        BuiltIn = "built_in",
    }
}

/// The `WorkgroupSize` constants, by their default values. Where two have the same defaults and are
/// specialized differently, the size is `None`.
pub(super) struct BuiltInSizes(HashMap<DefaultSize, Option<WorkgroupSize>>);

impl WorkgroupSize {
    fn defaults(&self) -> DefaultSize {
        self.size.map(|amount| amount.value)
    }

    /// What holds of a size that is this or `other`, which has the same defaults. Specializing leaves
    /// such pairs, when it fixes one constant at the default of another.
    fn or(mut self, other: Self) -> Option<Self> {
        for (own, other) in self.size.iter_mut().zip(other.size) {
            if own.is_specialized != other.is_specialized {
                (own.is_specialized, own.spec_id) = (true, None);
            } else if *own != other {
                return None;
            }
        }
        Some(self)
    }
}

impl BuiltInSizes {
    pub(super) fn of(reader: &Reader<'_>) -> Self {
        let (module, mut sizes) = (reader.module, HashMap::new());
        for constant in module.workgroup_size_constants() {
            let size = WorkgroupSize {
                size: array::from_fn(|axis| {
                    Amount::of(module, &reader.defaults, constant, axis as u32)
                }),
                source: WorkgroupSizeSource::BuiltIn,
            };
            let known = sizes.entry(size.defaults()).or_insert(Some(size));
            *known = known.and_then(|known| known.or(size));
        }
        Self(sizes)
    }

    /// The size of an entry point whose execution mode states `local_size`.
    pub(super) fn apply(&self, local_size: Option<WorkgroupSize>) -> Option<WorkgroupSize> {
        if self.0.is_empty() {
            return local_size;
        }
        *overriding(&self.0, local_size.map(|size| size.defaults()))?
    }
}

pub(super) fn has_workgroups(stage: Stage) -> bool {
    matches!(
        stage,
        Stage::GLCompute
            | Stage::Kernel
            | Stage::TaskEXT
            | Stage::MeshEXT
            | Stage::TaskNV
            | Stage::MeshNV
    )
}
