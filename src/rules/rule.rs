//! The rules' names. Users match on them, so a released name never changes.

macro_rules! rules {
    ($($rule:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(not(feature = "validate"), allow(dead_code))]
        pub(crate) enum Rule {
            $($rule,)*
        }

        const NAMES: &[&str] = &[$($name,)*];
    };
}

rules! {
    Malformed = "malformed",
    TooManyFindings = "too-many-findings",
    MemoryModel = "memory-model",
    Capability = "capability",
    Version = "version",
    EntryPoint = "entry-point",
    EntryPointInterface = "entry-point-interface",
    Stage = "stage",
    DerivativeStage = "derivative-stage",
    TypeScalar = "type-scalar",
    TypeVector = "type-vector",
    TypeMatrix = "type-matrix",
    TypeArray = "type-array",
    TypeMember = "type-member",
    TypePointer = "type-pointer",
    TypeDuplicate = "type-duplicate",
    Constant = "constant",
    Variable = "variable",
    Initializer = "initializer",
    DecorationTarget = "decoration-target",
    DecorationConflict = "decoration-conflict",
    Dominance = "dominance",
    BlockOrder = "block-order",
    EntryBlock = "entry-block",
    PhiPosition = "phi-position",
    PhiPredecessors = "phi-predecessors",
    PhiType = "phi-type",
    BranchCondition = "branch-condition",
    SwitchCases = "switch-cases",
    MergeJump = "merge-jump",
    MergeTarget = "merge-target",
    MergeMissing = "merge-missing",
    ConstructExit = "construct-exit",
    ConstructEntry = "construct-entry",
    BackEdge = "back-edge",
    CaseFallthrough = "case-fallthrough",
    OperandValue = "operand-value",
    OperandShape = "operand-shape",
    OperandType = "operand-type",
    ResultType = "result-type",
    CompositeParts = "composite-parts",
    CompositeIndex = "composite-index",
    Scope = "scope",
    DerefParent = "deref-parent",
    DerefIndex = "deref-index",
    DerefType = "deref-type",
    DerefMode = "deref-mode",
    DerefCast = "deref-cast",
    DerefWildcard = "deref-wildcard",
    MemoryType = "memory-type",
    MemoryOperands = "memory-operands",
    ReadOnly = "read-only",
    Atomic = "atomic",
    FunctionType = "function-type",
    FunctionBody = "function-body",
    CallArguments = "call-arguments",
    CallResult = "call-result",
    Return = "return",
    CustomOp = "custom-op",
    ImageType = "image-type",
    SampledImageType = "sampled-image-type",
    SampledImage = "sampled-image",
    SampledImageUse = "sampled-image-use",
    ImagePhiSelect = "image-phi-select",
    ImageKind = "image-kind",
    ImageDim = "image-dim",
    ImageMultisample = "image-multisample",
    ImageUsage = "image-usage",
    ImageSources = "image-sources",
    ImageResult = "image-result",
    ImageTexelType = "image-texel-type",
    ImageCoordinate = "image-coordinate",
    ImageComparator = "image-comparator",
    ImageComponent = "image-component",
    ImageProjective = "image-projective",
    ImageBias = "image-bias",
    ImageLod = "image-lod",
    ImageGrad = "image-grad",
    ImageOffset = "image-offset",
    ImageGatherOffsets = "image-gather-offsets",
    ImageSample = "image-sample",
    ImageMinLod = "image-min-lod",
    ImageTexelScope = "image-texel-scope",
    ImageExtend = "image-extend",
    ImageSparse = "image-sparse",
    ImageQuery = "image-query",
    ImageTexelPointer = "image-texel-pointer",
    SubpassStage = "subpass-stage",
    VulkanModel = "vulkan-model",
    VulkanEntryPoint = "vulkan-entry-point",
    VulkanStage = "vulkan-stage",
    VulkanResource = "vulkan-resource",
    VulkanImageType = "vulkan-image-type",
    VulkanImageFormat = "vulkan-image-format",
    VulkanImageAccess = "vulkan-image-access",
    VulkanOpaque = "vulkan-opaque",
    OpenClModel = "opencl-model",
    OpenClImageType = "opencl-image-type",
    OpenClImageAccess = "opencl-image-access",
    Recursion = "recursion",
}

impl Rule {
    /// Whether it is about a function's blocks as a whole, so that new code can make old code break it.
    pub(crate) fn is_about_flow(self) -> bool {
        (Self::Dominance..=Self::CaseFallthrough).contains(&self)
    }

    #[cfg_attr(not(feature = "validate"), allow(dead_code))]
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// The tests in `tests/validate` in turn hold the cases against the same list.
#[test]
fn the_manual_lists_every_rule_in_order() {
    let manual = include_str!("../../docs/validation.md");
    let rules = manual
        .split("\n## ")
        .find(|section| section.starts_with("Rules"))
        .unwrap();
    let listed = rules
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(listed.collect::<alloc::vec::Vec<_>>(), NAMES);
}
