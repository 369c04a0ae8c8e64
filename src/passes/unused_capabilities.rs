//! Drops the capabilities that nothing needs any more.

use crate::analysis::capabilities::{for_arithmetic, with_implied};
use crate::error::Result;
use crate::infer::Survey;
use crate::ir::{Capability as C, Module, Op};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// Those whose every use inference sees. Many others are needed for reasons that only prose gives,
/// or tell the driver how to read the module.
const DROPPABLE: &[C] = &[
    C::Float16,
    C::Float64,
    C::Int8,
    C::Int16,
    C::Int64,
    C::Int64Atomics,
    C::Linkage,
    C::DerivativeControl,
    C::InterpolationFunction,
    C::DemoteToHelperInvocation,
    C::DrawParameters,
    C::MinLod,
    C::SparseResidency,
    C::ImageQuery,
    C::ImageGatherExtended,
    C::InputAttachment,
    C::GroupNonUniform,
    C::GroupNonUniformVote,
    C::GroupNonUniformArithmetic,
    C::GroupNonUniformBallot,
    C::GroupNonUniformShuffle,
    C::GroupNonUniformShuffleRelative,
    C::GroupNonUniformClustered,
    C::GroupNonUniformQuad,
    C::StorageImageReadWithoutFormat,
    C::StorageImageWriteWithoutFormat,
    C::StorageImageExtendedFormats,
];

impl Module {
    /// Removes the capabilities that the module no longer needs, so that it runs on more devices.
    ///
    /// It errs towards keeping. It only looks at the capabilities for wide and narrow numbers,
    /// subgroups, linkage and most image and fragment features, and keeps all if the
    /// module has an op that this release does not know. Extensions stay. Where SPIR-V takes any of
    /// several capabilities, the one that Vulkan's features ask for stays.
    ///
    /// # Errors
    ///
    /// As [`Module::compact`].
    pub fn drop_unused_capabilities(&mut self) -> Result<()> {
        let compact = self.canonical()?;
        let is_unknown = |op: Op| op.is_long_tail() && op.row().is_none();
        if compact
            .values
            .iter()
            .chain(&compact.types)
            .any(|node| is_unknown(node.op))
        {
            return Ok(());
        }
        let mut kept: Vec<C> = compact.capabilities().collect();
        let available = with_implied(kept.clone());
        let survey = Survey::of(&compact);
        let lacking = survey.choose(&kept).added;
        // Whether a narrow type needs its capability or only one for storage depends on fine points.
        let of_narrow_types: BTreeSet<C> = (compact.types())
            .filter_map(|ty| {
                let bits = compact.scalar_bits(ty).filter(|&bits| bits < 32)?;
                for_arithmetic(compact.types[ty.index()].op, bits)
            })
            .collect();
        // SPIR-V lets these two together stand in for a missing capability for plain reductions.
        let stands_in = |capability| {
            matches!(
                capability,
                C::GroupNonUniformClustered | C::GroupNonUniformBallot
            ) && lacking.contains(&C::GroupNonUniformArithmetic)
        };
        // A capability comes before those that it implies, which take its place if they are needed.
        let mut candidates: Vec<C> = available
            .iter()
            .copied()
            .filter(|it| DROPPABLE.contains(it) && !of_narrow_types.contains(it) && !stands_in(*it))
            .collect();
        crate::sort::by_key(&mut candidates, |&it| {
            core::cmp::Reverse(with_implied([it]).len())
        });
        for candidate in candidates {
            if !kept.contains(&candidate) {
                continue;
            }
            let others: Vec<C> = kept
                .iter()
                .copied()
                .filter(|&other| other != candidate)
                .collect();
            let needed = &survey.choose(&others).added - &lacking;
            if needed.is_subset(&available) && !with_implied(needed.clone()).contains(&candidate) {
                kept = others.into_iter().chain(needed).collect();
            }
        }
        drop(survey);
        self.remove_directives(Op::Capability, |_, operands| {
            operands
                .literal(0)
                .is_some_and(|it| !kept.contains(&C::from_number(it)))
        });
        kept.into_iter()
            .for_each(|capability| self.add_capability(capability));
        Ok(())
    }
}
