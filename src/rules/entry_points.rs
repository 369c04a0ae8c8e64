//! Entry points: their signatures, their settings and their interfaces.

use super::checker::{Checker, clip};
use super::site::Subject;
use super::{Env, needs};
use crate::Module;
use crate::analysis::Reach;
use crate::ir::{BuiltIn, Capability, ExecutionMode, Function, Mode, Op, Operands, Stage, Value};
use alloc::vec::Vec;
use core::fmt;
use hashbrown::HashSet;

pub(crate) struct Entry<'a> {
    pub(crate) stage: Stage,
    pub(crate) function: Function,
    name: &'a [u8],
    interface: Operands<'a>,
    pub(crate) has_derivatives: bool,
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} entry point {:?}", self.stage, clip(self.name))
    }
}

type Settings = HashSet<(Function, ExecutionMode)>;

/// Checks the entry points, and gives them.
pub(crate) fn check<'a>(checker: &Checker<'a>, reach: &Reach<'_>) -> Vec<Entry<'a>> {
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
        .filter_map(|operands| read_entry(module, &operands, &settings))
        .collect();
    let conditional = module
        .global_insts()
        .filter(|&value| module.op(value) == Op::ConditionalEntryPointINTEL);
    let conditional = conditional.flat_map(|value| module.operands(value).handles());
    let starts: HashSet<Function> = entries
        .iter()
        .map(|entry| entry.function)
        .chain(conditional)
        .collect();
    let is_library = checker.has(Capability::Linkage) || checker.has(Capability::GraphARM);
    check!(
        checker.at(Subject::Module),
        is_library || !starts.is_empty(),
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
            "{entry} is declared twice"
        ) {
            check_entry(checker, entry, &settings);
        }
    }
    check_empty_work_groups(checker);
    if checker.env == Env::Vulkan {
        check_work_group_sizes(checker, &entries, &settings);
    }
    for (call, callee) in module.functions().flat_map(|caller| reach.calls(caller)) {
        check!(
            checker.at(Subject::Value(call)),
            !starts.contains(&callee),
            EntryPoint,
            "an entry point cannot be called"
        );
    }
    for function in module
        .directives(Op::ExecutionMode)
        .filter_map(|mode| mode.handle(0))
    {
        check!(
            checker.at(Subject::Function(function)),
            starts.contains(&function),
            EntryPoint,
            "only an entry point can have an execution mode"
        );
    }
    check_used_variables(checker, reach, &entries);
    if checker.env != Env::Universal {
        reach.find_cycles(entries.iter().map(|entry| entry.function), |call| {
            report!(
                checker.at(Subject::Value(call)),
                Recursion,
                "this call closes a cycle that an entry point reaches"
            )
        });
    }
    entries
}

fn read_entry<'a>(
    module: &'a Module,
    operands: &Operands<'a>,
    settings: &Settings,
) -> Option<Entry<'a>> {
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
        name: module.bytes(operands.handle(2)?),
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

/// A size that specialization can still change in any dimension is not judged.
fn check_empty_work_groups(checker: &Checker<'_>) {
    let module = checker.module;
    let check_size = |subject, extents: Operands<'_>| {
        let extent = |axis| match extents.value(axis) {
            Some(constant) => module.const_int(constant),
            None => extents.literal(axis).map(u64::from),
        };
        let size = [0, 1, 2].map(extent);
        check!(
            checker.at(subject),
            size.contains(&None) || !size.contains(&Some(0)),
            EntryPoint,
            "a work group's size cannot be 0 in any dimension"
        );
    };
    for mode in module.directives(Op::ExecutionMode) {
        if let (Some(function), Some(ExecutionMode::LocalSize | ExecutionMode::LocalSizeId)) = (
            mode.handle(0),
            mode.literal(1).map(ExecutionMode::from_number),
        ) {
            check_size(Subject::Function(function), mode.from(2));
        }
    }
    for constant in module.workgroup_size_constants() {
        if module.op(constant) == Op::ConstComposite && !module.is_specialized(constant) {
            check_size(Subject::Value(constant), module.operands(constant));
        }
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
fn check_used_variables(checker: &Checker<'_>, reach: &Reach<'_>, entries: &[Entry<'_>]) {
    let module = checker.module;
    let reached = reach.by(entries.iter().map(|entry| (entry.function, ())));
    let listed: HashSet<Value> = entries
        .iter()
        .flat_map(|entry| entry.interface.clone().values())
        .collect();
    for variable in module
        .variables()
        .filter(|&variable| reached(variable.into()).is_some())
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
