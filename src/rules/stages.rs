//! What only some stages may run, directly or through calls.
//!
//! The call graph is searched once for each [`Demand`], from all the entry points that break it.

use super::Env;
use super::checker::Checker;
use super::entry_points::Entry;
use super::site::{Inst, Site, Subject};
use crate::Module;
use crate::analysis::Reach;
use crate::ir::{BuiltIn, Dim, Function, Mode, Op, Stage, Value};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// What an instruction asks of the stage that runs it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Demand {
    Derivatives,
    Subpass,
    Only(Stage),
    /// This and the next two are Vulkan's, for the variable that an instruction uses.
    Outputs,
    WorkGroups,
    Fragments,
}

impl Demand {
    fn of(inst: &Inst<'_>) -> Option<Self> {
        let traits = inst.op.traits();
        Some(match (inst.op, traits.stage) {
            (_, Some(stage)) => Self::Only(stage),
            _ if traits.takes_derivatives => Self::Derivatives,
            (Op::ImageLoad, _) if inst.source(0).image()?.dim == Dim::SubpassData => Self::Subpass,
            _ if inst.env == Env::Vulkan => {
                return Self::of_variable(inst.module, inst.operands.value(0)?);
            }
            _ => return None,
        })
    }

    fn of_variable(module: &Module, variable: Value) -> Option<Self> {
        use BuiltIn as B;
        match module
            .mode(variable)
            .filter(|_| module.op(variable) == Op::DerefVar)?
        {
            Mode::ShaderOut => Some(Self::Outputs),
            Mode::Shared => Some(Self::WorkGroups),
            Mode::ShaderIn => match module.data(variable).built_in()? {
                B::GlobalInvocationId
                | B::LocalInvocationId
                | B::LocalInvocationIndex
                | B::WorkgroupId
                | B::NumWorkgroups => Some(Self::WorkGroups),
                B::FragCoord
                | B::FrontFacing
                | B::PointCoord
                | B::HelperInvocation
                | B::SampleId
                | B::SamplePosition
                | B::SampleMask => Some(Self::Fragments),
                _ => None,
            },
            _ => None,
        }
    }

    fn admits(self, entry: &Entry<'_>) -> bool {
        let makes_meshes = matches!(
            entry.stage,
            Stage::TaskEXT | Stage::MeshEXT | Stage::TaskNV | Stage::MeshNV
        );
        match self {
            Self::Derivatives => entry.has_derivatives,
            Self::Subpass | Self::Fragments => entry.stage == Stage::Fragment,
            Self::Outputs => makes_meshes || entry.stage <= Stage::Fragment,
            Self::WorkGroups => makes_meshes || entry.stage == Stage::GLCompute,
            Self::Only(stage) => entry.stage == stage,
        }
    }

    fn report(self, site: Site<'_>, entry: &Entry<'_>) {
        match self {
            Self::Derivatives => report!(
                site,
                DerivativeStage,
                "this takes derivatives, and {entry} has none"
            ),
            Self::Subpass => report!(
                site,
                SubpassStage,
                "only a fragment shader reads a subpass input, and {entry} reaches this"
            ),
            Self::Outputs | Self::WorkGroups | Self::Fragments => report!(
                site,
                VulkanStage,
                "{entry} reaches this, and its stage has no such variable"
            ),
            Self::Only(stage) => report!(
                site,
                Stage,
                "this belongs to the {stage} stage, and {entry} reaches it"
            ),
        }
    }
}

/// The instructions that ask something of their stage.
#[derive(Default)]
pub(crate) struct Demands(Vec<(Demand, Function, Value)>);

impl Demands {
    #[inline]
    pub(crate) fn note(&mut self, inst: &Inst<'_>, function: Function) {
        if let Some(demand) = Demand::of(inst).filter(|_| !inst.op.is_non_semantic()) {
            self.0.push((demand, function, inst.value));
        }
    }

    pub(crate) fn check(&self, checker: &Checker<'_>, reach: &Reach<'_>, entries: &[Entry<'_>]) {
        let mut searches = HashMap::<Demand, _>::new();
        for &(demand, function, value) in &self.0 {
            let offenders = searches.entry(demand).or_insert_with(|| {
                let offenders = entries.iter().filter(move |entry| !demand.admits(entry));
                let suspect = offenders.clone().next().filter(|_| checker.is_excerpt);
                let reached_by = reach.by(offenders.map(|entry| (entry.function, entry)));
                move |function| suspect.or(reached_by(function))
            });
            if let Some(entry) = offenders(function.into()) {
                demand.report(checker.at(Subject::Value(value)), entry);
            }
        }
    }
}
