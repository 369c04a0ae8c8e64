//! Which parts of the grammar nirpack takes, and where it puts them.

// These place ops in the `Op` code space, which blobs store. They never change.
pub const CORE_BASE: u32 = 0x8000;
pub const SET_BASE: u32 = 0x1000;
pub const SET_SIZE: u32 = 0x200;

/// Grammar file, import name, and the prefix of op names. A set's position is part of its ops'
/// codes, so new sets go last.
pub const SETS: &[(&str, &str, &str)] = &[
    ("glsl.std.450", "GLSL.std.450", "Glsl"),
    ("opencl.std.100", "OpenCL.std", "Opencl"),
    (
        "nonsemantic.shader.debuginfo.100",
        "NonSemantic.Shader.DebugInfo.100",
        "",
    ),
    ("opencl.debuginfo.100", "OpenCL.DebugInfo.100", "Opencl"),
    ("debuginfo", "DebugInfo", "Legacy"),
    ("nonsemantic.debugprintf", "NonSemantic.DebugPrintf", ""),
    ("nonsemantic.debugbreak", "NonSemantic.DebugBreak", ""),
    ("spv-amd-gcn-shader", "SPV_AMD_gcn_shader", ""),
    ("spv-amd-shader-ballot", "SPV_AMD_shader_ballot", ""),
    (
        "spv-amd-shader-explicit-vertex-parameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
        "",
    ),
    (
        "spv-amd-shader-trinary-minmax",
        "SPV_AMD_shader_trinary_minmax",
        "",
    ),
    ("tosa.001000.1", "TOSA.001000.1", "Tosa"),
    ("arm.motion-engine.100", "Arm.MotionEngine.100", "Motion"),
    (
        "arm.experimental-ml-operations",
        "Arm.ExperimentalMLOperations.1",
        "ArmMl",
    ),
];

/// Opcodes that the IR holds as structure (names, blocks, derefs, texture ops), so that they get
/// no public `Op`. Those that the op table maps one to one are read from that table.
pub const STRUCTURAL: &[std::ops::RangeInclusive<u32>] = &[
    2..=17,
    39..=39,
    41..=42,
    48..=57,
    65..=67,
    70..=75,
    87..=99,
    101..=107,
    248..=248,
    305..=315,
    317..=317,
    320..=320,
    330..=332,
    4417..=4418,
    4433..=4433,
    5127..=5127,
    5632..=5633,
    6090..=6092,
];

/// Operand kinds that are public types: the grammar's name, the type's, and its summary.
pub const PUBLIC_ENUMS: &[(&str, &str, &str)] = &[
    (
        "AccessQualifier",
        "ImageAccess",
        "How a kernel may use an image or a pipe.",
    ),
    (
        "AddressingModel",
        "AddressingModel",
        "What a pointer is: abstract, or an address.",
    ),
    (
        "BuiltIn",
        "BuiltIn",
        "A variable or member with a meaning that the pipeline gives it.",
    ),
    (
        "Capability",
        "Capability",
        "A feature that a module needs from a device.",
    ),
    (
        "Decoration",
        "Decoration",
        "The kind of a [`Decorated`](crate::ir::Decorated) entry.",
    ),
    ("Dim", "Dim", "The dimensionality of an image."),
    (
        "ExecutionMode",
        "ExecutionMode",
        "A setting of an entry point.",
    ),
    (
        "ExecutionModel",
        "Stage",
        "The pipeline stage of an entry point.",
    ),
    (
        "FPEncoding",
        "FloatEncoding",
        "The format of a float that is not IEEE 754's.",
    ),
    (
        "FPFastMathMode",
        "FastMath",
        "Liberties that float arithmetic may take.",
    ),
    ("FPRoundingMode", "RoundingMode", "How a conversion rounds."),
    ("FunctionControl", "FunctionControl", "Hints on a function."),
    (
        "FunctionParameterAttribute",
        "ParamAttribute",
        "How a kernel's parameter is passed.",
    ),
    (
        "GroupOperation",
        "GroupOperation",
        "How a subgroup op combines its invocations.",
    ),
    (
        "ImageFormat",
        "ImageFormat",
        "The texel format of a storage image.",
    ),
    (
        "LinkageType",
        "Linkage",
        "Whether a symbol is imported or exported.",
    ),
    ("LoopControl", "LoopControl", "Hints on a loop."),
    (
        "MemoryAccess",
        "MemoryAccess",
        "Properties of one load, store or copy.",
    ),
    (
        "MemoryModel",
        "MemoryModel",
        "The rules that order memory accesses.",
    ),
    (
        "MemorySemantics",
        "MemorySemantics",
        "The ordering of an atomic or a barrier.",
    ),
    (
        "Scope",
        "Scope",
        "The invocations that an atomic, barrier or group op concerns.",
    ),
    (
        "SelectionControl",
        "SelectionControl",
        "Hints on a branch or a switch.",
    ),
    (
        "SourceLanguage",
        "SourceLanguage",
        "The language that a module was compiled from.",
    ),
];
