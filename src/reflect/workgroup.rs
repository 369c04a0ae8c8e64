//! Work-group sizes.

use super::Amount;
use super::reader::Reader;
use crate::ir::{BuiltIn, Stage};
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
pub(super) struct BuiltInSizes(HashMap<[Option<u64>; 3], Option<WorkgroupSize>>);

impl WorkgroupSize {
    fn defaults(&self) -> [Option<u64>; 3] {
        self.size.map(|amount| amount.value)
    }
}

impl BuiltInSizes {
    pub(super) fn of(reader: &Reader<'_>) -> Self {
        let (module, mut sizes) = (reader.module, HashMap::new());
        let is_size = |value| module.data(value).built_in() == Some(BuiltIn::WorkgroupSize);
        for constant in module
            .globals()
            .filter(|&value| module.constant(value).is_some() && is_size(value))
        {
            let size = WorkgroupSize {
                size: array::from_fn(|axis| {
                    Amount::of(module, &reader.defaults, constant, axis as u32)
                }),
                source: WorkgroupSizeSource::BuiltIn,
            };
            let known = sizes.entry(size.defaults()).or_insert(Some(size));
            known.take_if(|known| *known != size);
        }
        Self(sizes)
    }

    /// The size of an entry point whose execution mode states `local_size`.
    ///
    /// One constant overrides every entry point's mode. `spirv-link` leaves several, and nothing ties
    /// one to an entry point but that its compiler wrote the same numbers in both places.
    pub(super) fn apply(&self, local_size: Option<WorkgroupSize>) -> Option<WorkgroupSize> {
        match self.0.len() {
            0 => local_size,
            1 => *self.0.values().next()?,
            _ => *self.0.get(&local_size?.defaults())?,
        }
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
