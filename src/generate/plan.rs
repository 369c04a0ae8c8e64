//! What a module is made from: a few choices about the whole, and a list of steps.

use super::choices::Choices;
use super::padding::Padding;
use super::steps::State;
use crate::Result;
use crate::ir::{Builder, Module, Stage};
use alloc::vec::Vec;

const SETUP_BYTES: usize = 8;
pub(super) const STEP_BYTES: usize = 24;

/// The choices of one step.
pub(super) type Step = [u8; STEP_BYTES];

const STAGES: [Stage; 12] = [
    Stage::Fragment,
    Stage::Fragment,
    Stage::Fragment,
    Stage::Fragment,
    Stage::GLCompute,
    Stage::GLCompute,
    Stage::GLCompute,
    Stage::Vertex,
    Stage::Kernel,
    Stage::Kernel,
    Stage::AnyHitKHR,
    Stage::TaskEXT,
];

/// How much of the IR a module may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Everything,
    Exportable,
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    setup: [u8; SETUP_BYTES],
    steps: Vec<Step>,
}

impl Plan {
    #[cfg(feature = "proptest")]
    pub(crate) fn strategy() -> impl proptest::strategy::Strategy<Value = Self> {
        use proptest::prelude::*;
        (
            any::<[u8; SETUP_BYTES]>(),
            prop::collection::vec(any::<Step>(), 0..48),
        )
            .prop_map(|(setup, steps)| Self { setup, steps })
    }

    #[cfg(feature = "arbitrary")]
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        /// A step looks through the values before it, so this bounds the time.
        const MAX_STEPS: usize = 512;

        let (setup, steps) = split_bytes(bytes, MAX_STEPS);
        Self { setup, steps }
    }

    /// What makes this module large, if anything does.
    #[cfg(all(test, feature = "proptest"))]
    pub(crate) fn padding(&self) -> Option<impl Ord + use<>> {
        Padding::choose(&mut Choices(&self.setup))
    }

    pub(crate) fn module(&self, extent: Extent) -> Module {
        self.build(extent)
            .expect("the generator asks the builder only for what is valid")
    }

    fn build(&self, extent: Extent) -> Result<Module> {
        let (mut module, mut choices) = (Module::new(), Choices(&self.setup));
        let padding = Padding::choose(&mut choices);
        let mut state = State::new(choices.pick(&STAGES), extent);
        module.set_version(1, choices.below(7) as u8)?;
        let mut b = Builder::new(&mut module);
        b.entry_point("main", state.stage, |b| {
            state.run(b, &self.steps)?;
            let mut maker = state.maker(b, &[]);
            maker.write_unread(0)?;
            padding.map_or(Ok(()), |padding| maker.pad(padding))?;
            maker.end_entry_point()
        })?;
        b.finish()?;
        let is_compact = !choices.one_in(2);
        if extent == Extent::Everything && choices.one_in(16) {
            flatten(&mut module)?;
        }
        // Passes meet modules both fresh from a reader and already edited.
        if is_compact {
            module.compact()?;
        }
        Ok(module)
    }
}

/// Takes the merges away, as a back end does.
fn flatten(module: &mut Module) -> Result<()> {
    module.set_unstructured(true);
    let blocks = module
        .functions()
        .flat_map(|function| module.blocks(function));
    (blocks.collect::<Vec<_>>().into_iter()).try_for_each(|block| module.clear_merge(block))
}

/// The choices about the whole, and the steps. Zeros fill up what is short.
#[cfg(feature = "arbitrary")]
pub(super) fn split_bytes<const SETUP: usize>(
    bytes: &[u8],
    max_steps: usize,
) -> ([u8; SETUP], Vec<Step>) {
    fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
        core::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
    }
    let steps = bytes.get(SETUP..).unwrap_or_default().chunks(STEP_BYTES);
    (padded(bytes), steps.take(max_steps).map(padded).collect())
}
