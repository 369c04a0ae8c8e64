//! Random modules, to fuzz passes with. `docs/fuzzing.md` is the guide.
//!
//! Invariant: every module is valid, and so is every one that shrinking tries. A module is made
//! from a list of independent steps, and a step that finds no earlier value to read makes its own.
//! Runnable modules also stay runnable.
//!
//! Which module a seed or some bytes give may change between releases.

mod alu;
mod annotations;
mod choices;
mod custom;
mod flow;
mod images;
mod long_tail;
mod memory;
mod outputs;
mod padding;
pub(crate) mod plan;
mod runnable;
mod steps;
mod values;

use crate::Module;
use plan::{Extent, Plan};
#[cfg(feature = "proptest")]
use proptest::strategy::{BoxedStrategy, Strategy};

/// Valid shaders and kernels, with all that the IR can hold. A failing one shrinks to a few
/// instructions.
///
/// ```
/// use proptest::prelude::*;
///
/// proptest!(ProptestConfig::with_cases(8), |(module in nirpack::generate::modules())| {
///     prop_assert_eq!(nirpack::decode(&nirpack::encode(&module)?)?, module);
/// });
/// ```
#[cfg(feature = "proptest")]
pub fn modules() -> impl Strategy<Value = Module> {
    Plan::strategy().prop_map(|plan| plan.module(Extent::Everything))
}

/// As [`modules`], without users' own ops, metadata and unstructured modules, so that each exports to valid SPIR-V.
///
/// ```
/// use proptest::prelude::*;
///
/// proptest!(ProptestConfig::with_cases(8), |(module in nirpack::generate::exportable_modules())| {
///     prop_assert_eq!(module.custom_ops().count(), 0);
/// });
/// ```
#[cfg(feature = "proptest")]
pub fn exportable_modules() -> impl Strategy<Value = Module> {
    Plan::strategy().prop_map(|plan| plan.module(Extent::Exportable))
}

/// Compute shaders for Vulkan whose every result is defined and exact, so that a driver can tell
/// whether a pass changed what one computes. A failing one shrinks, and stays runnable.
///
/// Each is one invocation of `main`. It reads the storage buffer at binding 0 of set 0, and reads and
/// writes the one at binding 1. Neither needs more than 32 KiB. They may hold any integers and any
/// normal floats, and so may the specialization constants.
///
/// ```
/// use proptest::prelude::*;
///
/// proptest!(ProptestConfig::with_cases(8), |(module in nirpack::generate::runnable_modules())| {
///     let bindings = module.variables().filter_map(|variable| module.data(variable).binding());
///     prop_assert!(bindings.eq([0, 1]));
/// });
/// ```
#[cfg(feature = "proptest")]
pub fn runnable_modules() -> impl Strategy<Value = Module> {
    runnable::Plans.prop_map(|plan| plan.module())
}

/// The same as [`modules`].
#[cfg(feature = "proptest")]
impl proptest::arbitrary::Arbitrary for Module {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        modules().boxed()
    }
}

/// Any bytes give a valid shader or kernel, and fewer bytes a smaller one.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
///
/// let module = nirpack::Module::arbitrary_take_rest(Unstructured::new(&[7; 200]))?;
/// assert_eq!(module.entry_points().count(), 1);
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Module {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Plan::from_bytes(bytes.arbitrary()?).module(Extent::Everything))
    }

    fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Plan::from_bytes(bytes.take_rest()).module(Extent::Everything))
    }
}

/// As `Module::arbitrary`, without users' own ops, metadata and unstructured modules, so that it exports
/// to valid SPIR-V. It suits `#[arbitrary(with = ...)]`.
///
/// ```
/// let mut bytes = arbitrary::Unstructured::new(&[199; 200]);
/// let module = nirpack::generate::arbitrary_exportable(&mut bytes)?;
/// assert_eq!(module.custom_ops().count(), 0);
/// # Ok::<(), arbitrary::Error>(())
/// ```
///
/// # Errors
///
/// Only those of [`arbitrary::Unstructured`], when it is asked for some bytes.
#[cfg(feature = "arbitrary")]
pub fn arbitrary_exportable(bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Module> {
    Ok(Plan::from_bytes(bytes.arbitrary()?).module(Extent::Exportable))
}

/// A module as `runnable_modules` describes: a compute shader whose every result is defined and
/// exact. Fewer bytes give a smaller one.
///
/// ```
/// let mut bytes = arbitrary::Unstructured::new(&[199; 400]);
/// let module = nirpack::generate::arbitrary_runnable(&mut bytes)?;
/// assert_eq!(module.entry_points().count(), 1);
/// # Ok::<(), arbitrary::Error>(())
/// ```
///
/// # Errors
///
/// Only those of [`arbitrary::Unstructured`], when it is asked for some bytes.
#[cfg(feature = "arbitrary")]
pub fn arbitrary_runnable(bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Module> {
    let wanted = bytes.len().min(runnable::Plan::MAX_BYTES);
    Ok(runnable::Plan::from_bytes(bytes.bytes(wanted)?).module())
}
