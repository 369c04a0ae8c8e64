//! Which capabilities come with others, on a device.
//!
//! SPIR-V's grammar says what a capability lets a module use without declaring it: `MultiViewport`
//! implies `Geometry`. That says nothing of devices. Vulkan's table has a row for each capability,
//! and `multiViewport` neither brings nor needs `geometryShader`.

use crate::analysis::capabilities::with_implied;
use crate::ir::{Capability, Module, Op, Stage, TypeKind};
use alloc::collections::BTreeSet;

/// Those that the grammar has another imply, and that `vk.xml` (1.4.354) puts behind a feature which
/// the other's does not turn on.
const SEPARATE: [Capability; 19] = [
    Capability::BFloat16TypeKHR,
    Capability::CooperativeMatrixBlockLoadsNV,
    Capability::CooperativeMatrixKHR,
    Capability::Float16,
    Capability::Float8EXT,
    Capability::Geometry,
    Capability::Int64,
    Capability::Int8,
    Capability::MultiView,
    Capability::MultiViewport,
    Capability::RayQueryKHR,
    Capability::RayTracingKHR,
    Capability::SampleRateShading,
    Capability::StorageBuffer16BitAccess,
    Capability::StorageBuffer8BitAccess,
    Capability::Tessellation,
    Capability::UntypedPointersKHR,
    Capability::VariablePointersStorageBuffer,
    Capability::WorkgroupMemoryExplicitLayoutKHR,
];

/// What a device has if it has `listed`.
pub(super) fn brought_by(listed: BTreeSet<Capability>) -> BTreeSet<Capability> {
    let mut all = with_implied(listed.iter().copied());
    all.retain(|capability| listed.contains(capability) || !SEPARATE.contains(capability));
    all
}

/// What a device must have for `module`. A geometry shader that declares only `MultiViewport` is
/// valid, and still needs `Geometry`; so an implied capability counts if a stage or a type uses it.
pub(super) fn needed_by(module: &Module) -> BTreeSet<Capability> {
    let of_stages = (module.entry_points())
        .filter_map(|entry| Stage::info().item(entry.stage.number()))
        .flat_map(|item| item.needs().capabilities())
        .map(|&number| Capability::from_number(number));
    let of_types = module
        .types()
        .zip(&module.types)
        .filter_map(|(ty, node)| match node.op {
            Op::TypeInt | Op::TypeFloat => module.arithmetic_capability(ty),
            op if op.is_long_tail() => {
                match (module.type_kind(ty), op.row()?.needs().capabilities()) {
                    (TypeKind::Other { .. }, &[only]) => Some(Capability::from_number(only)),
                    _ => None,
                }
            }
            _ => None,
        });
    let mut needed: BTreeSet<Capability> = BTreeSet::new();
    needed.extend(module.capabilities());
    let mut implied = None;
    for used in of_stages.chain(of_types) {
        if !needed.contains(&used)
            && implied
                .get_or_insert_with(|| with_implied(module.capabilities()))
                .contains(&used)
        {
            needed.insert(used);
        }
    }
    brought_by(needed)
}
