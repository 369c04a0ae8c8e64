//! Entry points, and what their stages may reach through calls.
//!
//! The call graph is searched once for each [`Limit`], from all the entry points that break it.

use super::checker::Checker;
use super::report::clip;
use super::rule::Rule;
use super::site::{Inst, Subject, is_non_semantic};
use super::{Env, needs};
use crate::Module;
use crate::ir::{
    BuiltIn, Capability, Dim, ExecutionMode, Function, Mode, Op, Operands, Stage, Str, Value,
};
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use hashbrown::HashSet;

/// What an instruction asks of the stage that runs it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    Derivatives,
    Subpass,
    Only(Stage),
    /// This and the next two are Vulkan's, for the variable that an instruction uses.
    Outputs,
    WorkGroups,
    Fragments,
}

impl Limit {
    fn of(inst: &Inst<'_>) -> Option<Self> {
        Some(match inst.op {
            Op::Tex | Op::Txb | Op::QueryLod => Self::Derivatives,
            Op::Ddx | Op::DdxFine | Op::DdxCoarse | Op::Ddy | Op::DdyFine | Op::DdyCoarse => {
                Self::Derivatives
            }
            Op::Fwidth | Op::FwidthFine | Op::FwidthCoarse => Self::Derivatives,
            Op::ImageLoad if inst.source(0).image()?.dim == Dim::SubpassData => Self::Subpass,
            Op::Discard
            | Op::DiscardIf
            | Op::Terminate
            | Op::Demote
            | Op::IsHelperInvocationEXT => Self::Only(Stage::Fragment),
            Op::InterpAtCentroid | Op::InterpAtSample | Op::InterpAtOffset => {
                Self::Only(Stage::Fragment)
            }
            Op::EmitVertex | Op::EndPrimitive | Op::EmitStreamVertex | Op::EndStreamPrimitive => {
                Self::Only(Stage::Geometry)
            }
            Op::IgnoreIntersection | Op::TerminateRay => Self::Only(Stage::AnyHitKHR),
            Op::ReportIntersectionKHR => Self::Only(Stage::IntersectionKHR),
            Op::EmitMeshTasks => Self::Only(Stage::TaskEXT),
            Op::SetMeshOutputsEXT => Self::Only(Stage::MeshEXT),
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
}

/// What the walk over the code found, in the order of functions.
#[derive(Default)]
pub(super) struct Reach {
    limited: RefCell<Vec<(Limit, Function, Value)>>,
    calls: RefCell<Vec<(Function, Value)>>,
}

impl Reach {
    #[inline]
    pub(super) fn note(&self, inst: &Inst<'_>, function: Function) {
        if inst.op == Op::Call {
            self.calls.borrow_mut().push((function, inst.value));
        } else if let Some(limit) = Limit::of(inst).filter(|_| !is_non_semantic(inst.op)) {
            self.limited
                .borrow_mut()
                .push((limit, function, inst.value));
        }
    }
}

struct Entry<'a> {
    stage: Stage,
    function: Function,
    name: Str,
    interface: Operands<'a>,
    has_derivatives: bool,
}

impl Entry<'_> {
    fn describe(&self, module: &Module) -> String {
        alloc::format!(
            "the {} entry point {:?}",
            self.stage,
            clip(module.bytes(self.name))
        )
    }
}

type Settings = HashSet<(Function, ExecutionMode)>;

pub(super) fn check(checker: &Checker<'_>) {
    let module = checker.module;
    let settings = module.directives(Op::ExecutionMode);
    let settings: Settings = settings
        .filter_map(|mode| {
            Some((
                mode.handle(0)?,
                ExecutionMode::from_number(mode.literal(1)?),
            ))
        })
        .collect();
    let entries: Vec<Entry<'_>> = module
        .directives(Op::EntryPoint)
        .filter_map(|operands| read_entry(&operands, &settings))
        .collect();
    let is_library = checker.has(Capability::Linkage) || checker.has(Capability::GraphARM);
    check!(
        checker.at(Subject::Module),
        is_library || !entries.is_empty(),
        EntryPoint,
        "a module with no entry point needs the capability Linkage"
    );
    let mut names = HashSet::new();
    for entry in &entries {
        let site = checker.at(Subject::Function(entry.function));
        if require!(
            site,
            names.insert((entry.stage, entry.name)),
            EntryPoint,
            "{} is declared twice",
            entry.describe(module)
        ) {
            check_entry(checker, entry, &settings);
        }
    }
    if checker.env == Env::Vulkan {
        check_work_group_sizes(checker, &entries, &settings);
    }
    let graph = CallGraph {
        module,
        calls: checker.reach.calls.take(),
    };
    let starts: HashSet<Function> = entries.iter().map(|entry| entry.function).collect();
    for &(_, call) in &graph.calls {
        let calls_entry = module
            .callee(call)
            .is_some_and(|callee| starts.contains(&callee));
        check!(
            checker.at(Subject::Value(call)),
            !calls_entry,
            EntryPoint,
            "an entry point cannot be called"
        );
    }
    check_limits(checker, &graph, &entries);
    check_used_variables(checker, &graph, &entries);
    if checker.env != Env::Universal {
        graph.find_cycles(&entries, |call| {
            report!(
                checker.at(Subject::Value(call)),
                Recursion,
                "this call closes a cycle that an entry point reaches"
            )
        });
    }
}

fn read_entry<'a>(operands: &Operands<'a>, settings: &Settings) -> Option<Entry<'a>> {
    let (stage, function) = (
        Stage::from_number(operands.literal(0)?),
        operands.handle(1)?,
    );
    let groups = [
        ExecutionMode::DerivativeGroupQuadsKHR,
        ExecutionMode::DerivativeGroupLinearKHR,
    ];
    let has_derivatives = match stage {
        Stage::GLCompute | Stage::MeshEXT | Stage::TaskEXT => groups
            .into_iter()
            .any(|mode| settings.contains(&(function, mode))),
        _ => stage == Stage::Fragment,
    };
    Some(Entry {
        stage,
        function,
        name: operands.handle(2)?,
        interface: operands.from(3),
        has_derivatives,
    })
}

fn check_entry(checker: &Checker<'_>, entry: &Entry<'_>, settings: &Settings) {
    let (module, site) = (
        checker.module,
        checker.at(Subject::Function(entry.function)),
    );
    check!(
        site,
        needs::check_enumerant(&site, Stage::info(), entry.stage.number()),
        EntryPoint,
        "{} is no known stage",
        entry.stage
    );
    check!(
        site,
        site.ty(module.result_type(entry.function)).is(Op::TypeVoid),
        EntryPoint,
        "an entry point returns nothing"
    );
    check!(
        site,
        entry.stage == Stage::Kernel || module.params(entry.function).len() == 0,
        EntryPoint,
        "only a kernel takes parameters"
    );
    let has = |mode| settings.contains(&(entry.function, mode));
    if entry.stage == Stage::Fragment {
        check!(
            site,
            has(ExecutionMode::OriginUpperLeft) != has(ExecutionMode::OriginLowerLeft),
            EntryPoint,
            "a fragment shader states one origin"
        );
    }
    let is_gl_style = has(ExecutionMode::OriginLowerLeft) || has(ExecutionMode::PixelCenterInteger);
    check!(
        site,
        checker.env != Env::Vulkan || !is_gl_style,
        VulkanEntryPoint,
        "Vulkan has neither OriginLowerLeft nor PixelCenterInteger"
    );

    let mut interface = entry.interface.clone().values();
    let is_variable = |value| module.op(value) == Op::DerefVar;
    let is_valid = require!(
        site,
        interface.clone().all(is_variable),
        EntryPointInterface,
        "an interface lists only global variables"
    );
    if is_valid && module.minor_version < 4 {
        let is_in_or_out =
            |value| matches!(module.mode(value), Some(Mode::ShaderIn | Mode::ShaderOut));
        check!(
            site,
            interface.all(is_in_or_out),
            EntryPointInterface,
            "before SPIR-V 1.4 an interface lists only inputs and outputs"
        );
    } else if is_valid {
        let mut listed = HashSet::new();
        check!(
            site,
            interface.all(|value| listed.insert(value)),
            EntryPointInterface,
            "an interface lists a variable once"
        );
    }
}

fn check_work_group_sizes(checker: &Checker<'_>, entries: &[Entry<'_>], settings: &Settings) {
    let mut data = checker.module.annotations.data.iter();
    if data.any(|(_, data)| data.built_in() == Some(BuiltIn::WorkgroupSize)) {
        return;
    }
    for entry in entries
        .iter()
        .filter(|entry| entry.stage == Stage::GLCompute)
    {
        let sizes = [
            ExecutionMode::LocalSize,
            ExecutionMode::LocalSizeId,
            ExecutionMode::TileShadingRateQCOM,
        ];
        let has_size = sizes
            .into_iter()
            .any(|mode| settings.contains(&(entry.function, mode)));
        check!(
            checker.at(Subject::Function(entry.function)),
            has_size,
            VulkanEntryPoint,
            "a compute shader states its work-group size"
        );
    }
}

/// Checks the global variables that any entry point reaches. Interfaces are taken together, since
/// a search for each entry point would take quadratic time.
fn check_used_variables(checker: &Checker<'_>, graph: &CallGraph<'_>, entries: &[Entry<'_>]) {
    let module = checker.module;
    let reached = graph.reached_by(entries.iter());
    let mut is_used = alloc::vec![false; module.global_count()];
    for value in module
        .functions()
        .filter(|function| reached[function.index()].is_some())
        .flat_map(|function| module.code(function))
    {
        if !is_non_semantic(module.op(value)) {
            module
                .sources(value)
                .filter(|source| source.index() < module.global_count())
                .for_each(|source| is_used[source.index()] = true);
        }
    }
    let listed: HashSet<Value> = entries
        .iter()
        .flat_map(|entry| entry.interface.clone().values())
        .collect();
    for variable in module
        .variables()
        .filter(|variable| is_used[variable.index()])
    {
        let (site, mode, data) = (
            checker.at(Subject::Value(variable)),
            module.mode(variable),
            module.data(variable),
        );
        let must_be_listed =
            module.minor_version >= 4 || matches!(mode, Some(Mode::ShaderIn | Mode::ShaderOut));
        check!(
            site,
            !must_be_listed || listed.contains(&variable),
            EntryPointInterface,
            "an entry point uses this variable, and none lists it"
        );
        let is_descriptor = matches!(mode, Some(Mode::Uniform | Mode::Ubo | Mode::Ssbo))
            && data.built_in().is_none();
        let is_bound = data.descriptor_set().is_some() && data.binding().is_some();
        check!(
            site,
            checker.env != Env::Vulkan || !is_descriptor || is_bound,
            VulkanResource,
            "a resource in use needs a descriptor set and a binding"
        );
    }
}

fn check_limits(checker: &Checker<'_>, graph: &CallGraph<'_>, entries: &[Entry<'_>]) {
    let mut searches: Vec<(Limit, Vec<Option<&Entry<'_>>>)> = Vec::new();
    for (limit, function, value) in checker.reach.limited.take() {
        let index = searches
            .iter()
            .position(|(searched, _)| *searched == limit)
            .unwrap_or_else(|| {
                searches.push((
                    limit,
                    graph.reached_by(entries.iter().filter(|entry| !limit.admits(entry))),
                ));
                searches.len() - 1
            });
        let Some(entry) = searches[index].1[function.index()] else {
            continue;
        };
        let (site, entry) = (
            checker.at(Subject::Value(value)),
            entry.describe(checker.module),
        );
        match limit {
            Limit::Derivatives => site.file(
                Rule::DerivativeStage,
                format_args!("this takes derivatives, and {entry} has none"),
            ),
            Limit::Subpass => site.file(
                Rule::SubpassStage,
                format_args!(
                    "only a fragment shader reads a subpass input, and {entry} reaches this"
                ),
            ),
            Limit::Outputs | Limit::WorkGroups | Limit::Fragments => report!(
                site,
                VulkanStage,
                "{entry} reaches this, and its stage has no such variable"
            ),
            Limit::Only(stage) => site.file(
                Rule::Stage,
                format_args!("this belongs to the {stage} stage, and {entry} reaches it"),
            ),
        }
    }
}

struct CallGraph<'a> {
    module: &'a Module,
    /// Sorted by caller.
    calls: Vec<(Function, Value)>,
}

impl CallGraph<'_> {
    /// Each call in `caller`, with its callee.
    fn calls_in(&self, caller: Function) -> impl Iterator<Item = (Value, Function)> {
        let from = &self.calls[self.calls.partition_point(|&(other, _)| other < caller)..];
        from.iter()
            .take_while(move |&&(other, _)| other == caller)
            .filter_map(|&(_, call)| Some((call, self.module.callee(call)?)))
    }

    /// For each function, the first of `entries` that reaches it.
    fn reached_by<'e, 'm>(
        &self,
        entries: impl Iterator<Item = &'e Entry<'m>>,
    ) -> Vec<Option<&'e Entry<'m>>> {
        let (mut reached, mut pending) =
            (alloc::vec![None; self.module.functions.len()], Vec::new());
        for entry in entries {
            pending.push(entry.function);
            while let Some(function) = pending.pop() {
                if reached[function.index()].is_none() {
                    reached[function.index()] = Some(entry);
                    pending.extend(self.calls_in(function).map(|(_, callee)| callee));
                }
            }
        }
        reached
    }

    fn find_cycles(&self, entries: &[Entry<'_>], mut found: impl FnMut(Value)) {
        // By function: whether its search is still going on, once it has begun.
        let mut is_open = alloc::vec![None; self.module.functions.len()];
        let mut stack = Vec::new();
        for entry in entries {
            let mut next = Some(entry.function).filter(|start| is_open[start.index()].is_none());
            loop {
                if let Some(function) = next.take() {
                    is_open[function.index()] = Some(true);
                    stack.push((function, self.calls_in(function)));
                }
                let Some((function, calls)) = stack.last_mut() else {
                    break;
                };
                match calls
                    .next()
                    .map(|(call, callee)| (call, callee, is_open[callee.index()]))
                {
                    Some((call, _, Some(true))) => found(call),
                    Some((_, callee, None)) => next = Some(callee),
                    Some(_) => {}
                    None => {
                        is_open[function.index()] = Some(false);
                        stack.pop();
                    }
                }
            }
        }
    }
}
