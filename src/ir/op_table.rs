//! The ops that the IR models by hand. The codec, the text, the rules and the SPIR-V mapping
//! all read this table; the long tail is generated, in `grammar`.
//!
//! A row is: constant, wire code, text name, operand [`Shape`](super::shape::Shape), how the
//! result's type follows from the sources, the SPIR-V instruction with the same operands, and any
//! [`Traits`](super::traits::Traits). Blobs depend on the code, the shape and the typing, so those
//! never change in a released row.

use super::grammar::{glsl, spv};
use super::op::{NONE, ops};
use super::{Op, Stage};

ops! {
    Directive {
        /// A [`Capability`](super::Capability).
        Capability = 0x000, "capability", "l", NoResult, spv::Capability;
        /// An extension's name.
        Extension = 0x001, "extension", "s", NoResult, spv::Extension;
        /// The addressing model and the memory model.
        MemoryModel = 0x002, "memory_model", "ll", NoResult, spv::MemoryModel;
        /// Stage, function, name, interface.
        EntryPoint = 0x003, "entry_point", "lfs(v)*", NoResult, spv::EntryPoint;
        /// Function, mode, arguments.
        ExecutionMode = 0x004, "execution_mode", "fl(a)*", NoResult, spv::ExecutionMode;
        /// Name, whether it has side effects, whether it has a result; then the result's and sources' types.
        DeclareCustom = 0x005, "declare_custom", "sll(a)*", NoResult, NONE;
        /// Key and bytes.
        Metadata = 0x006, "metadata", "ss", NoResult, NONE;
        /// Kind and arguments.
        Decorate = 0x007, "decorate", "l(a)*", NoResult, spv::Decorate;
        /// Language, version, file, chunks of text.
        Source = 0x008, "source", "ll(s)*", NoResult, spv::Source;
        /// An extension that the source used.
        SourceExtension = 0x009, "source_extension", "s", NoResult, spv::SourceExtension;
        /// A step that the module went through.
        Processed = 0x00a, "processed", "s", NoResult, spv::ModuleProcessed;
        /// The word of SPIR-V's header that names the tool and its version. Without it, that is 0.
        Generator = 0x00b, "generator", "l", NoResult, NONE;
        /// A string that nothing refers to.
        LooseString = 0x00c, "loose_string", "s", NoResult, NONE;
        /// The number in the name of `NonSemantic.Shader.DebugInfo.100`, if it is another.
        DebugInfoVersion = 0x00d, "debug_info_version", "l", NoResult, NONE;
        /// A chunk of text that continues a [`Self::Source`] which has none of its own.
        SourceContinued = 0x00e, "source_continued", "s", NoResult, NONE;
        /// Name, properties, the result's and the sources' [patterns](super::TypePattern), the indices' names.
        DeclareOp = 0x00f, "declare_op", "sla(a)*", NoResult, NONE;
        /// The module's control flow need not be structured.
        Unstructured = 0x01f, "unstructured", "", NoResult, NONE;
    }
    Type {
        TypeVoid = 0x010, "void", "", NoResult, spv::TypeVoid;
        TypeBool = 0x011, "bool", "", NoResult, spv::TypeBool;
        /// Bits, and whether it is signed.
        TypeInt = 0x012, "int", "ll", NoResult, spv::TypeInt;
        /// Bits, and an encoding.
        TypeFloat = 0x013, "float", "l(l)?", NoResult, spv::TypeFloat;
        /// Components.
        TypeVector = 0x014, "vector", "l", Stated, spv::TypeVector;
        /// Columns.
        TypeMatrix = 0x015, "matrix", "l", Stated, spv::TypeMatrix;
        /// Length.
        TypeArray = 0x016, "array", "v", Stated, spv::TypeArray;
        TypeRuntimeArray = 0x017, "runtime_array", "", Stated, spv::TypeRuntimeArray;
        /// Members.
        TypeStruct = 0x018, "struct", "(t)*", NoResult, spv::TypeStruct;
        /// Modes. An untyped pointer has no inner type.
        TypePointer = 0x019, "pointer", "l(l)*", Optional, spv::TypePointer;
        /// Parameters. The inner type is the result's.
        TypeFunction = 0x01a, "function", "(t)*", Stated, spv::TypeFunction;
        /// Dimension, depth, arrayed, multisampled, usage, format, access.
        TypeImage = 0x01b, "type_image", "llllll(l)?", Stated, spv::TypeImage;
        TypeSampler = 0x01c, "sampler", "", NoResult, spv::TypeSampler;
        TypeSampledImage = 0x01d, "type_sampled_image", "", Stated, spv::TypeSampledImage;
    }
    Constant {
        /// A scalar's bits, low word first.
        Const = 0x020, "const", "l(l)*", Stated, spv::Constant;
        /// A constant made of constants.
        ConstComposite = 0x021, "const_composite", "(v)*", Construct, spv::ConstantComposite;
        /// The zero of any type.
        ConstNull = 0x022, "const_null", "", Stated, spv::ConstantNull;
    }
    Undef {
        /// An unspecified value.
        Undef = 0x024, "undef", "", Stated, spv::Undef;
    }
    Param {
        /// A function's parameter.
        Param = 0x025, "param", "", Stated, spv::FunctionParameter;
    }
    Deref {
        /// A variable, which is its own root deref: the data type if its pointer is untyped, then the initializer if it has one.
        DerefVar = 0x028, "deref_var", "(a)*", Stated, spv::Variable;
        /// Parent and field number.
        DerefStruct = 0x029, "deref_struct", "vl", Field, NONE;
        /// Parent and index.
        DerefArray = 0x02a, "deref_array", "vv", Element, NONE;
        /// Parent and index: steps over whole pointees.
        DerefPtrAsArray = 0x02b, "deref_ptr_as_array", "vv", First, NONE;
        /// Every element of the parent at once, for copies.
        DerefArrayWildcard = 0x02c, "deref_array_wildcard", "v", Element, NONE;
        /// Source, `ptr_stride`, `align_mul` and `align_offset`, each 0 if unknown.
        DerefCast = 0x02d, "deref_cast", "vlll", Stated, NONE;
    }
    Jump {
        /// Goes to a block.
        Br = 0x030, "br", "b", NoResult, spv::Branch;
        /// Condition, then block, else block, weights.
        BrIf = 0x031, "br_if", "vbb(ll)?", NoResult, spv::BranchConditional;
        /// Selector, default block, cases.
        Switch = 0x032, "switch", "vb(lb)*", NoResult, spv::Switch;
        /// [`Self::Switch`] on 64 bits: each case has a low and a high word.
        Switch64 = 0x033, "switch64", "vb(llb)*", NoResult, spv::Switch;
        /// Returns nothing.
        Return = 0x034, "return", "", NoResult, spv::Return;
        /// Returns its source.
        ReturnValue = 0x035, "return_value", "v", NoResult, spv::ReturnValue;
        /// Is never run.
        Unreachable = 0x036, "unreachable", "", NoResult, spv::Unreachable;
        /// Discards the fragment.
        Discard = 0x037, "discard", "", NoResult, spv::Kill, stage(Stage::Fragment);
        /// Discards the fragment and ends the invocation.
        Terminate = 0x038, "terminate", "", NoResult, spv::TerminateInvocation, stage(Stage::Fragment);
        IgnoreIntersection = 0x039, "ignore_intersection", "", NoResult, spv::IgnoreIntersectionKHR, stage(Stage::AnyHitKHR);
        TerminateRay = 0x03a, "terminate_ray", "", NoResult, spv::TerminateRayKHR, stage(Stage::AnyHitKHR);
        /// Group counts and a payload.
        EmitMeshTasks = 0x03b, "emit_mesh_tasks", "vvv(v)?", NoResult, spv::EmitMeshTasksEXT, stage(Stage::TaskEXT);
        /// A message's type and value.
        Abort = 0x03c, "abort", "tv", NoResult, spv::AbortKHR;
    }
    Merge {
        /// Merge block and hints.
        SelectionMerge = 0x040, "selection_merge", "bl", NoResult, spv::SelectionMerge;
        /// Merge block, continue block, hints and their arguments.
        LoopMerge = 0x041, "loop_merge", "bbl(l)*", NoResult, spv::LoopMerge;
    }
    Phi {
        /// A value for each predecessor.
        Phi = 0x042, "phi", "(vb)*", First, spv::Phi;
    }
    Call {
        /// Callee and arguments.
        Call = 0x043, "call", "f(v)*", Call, spv::FunctionCall;
    }
    Intrinsic {
        /// Pointer and memory operands.
        LoadDeref = 0x048, "load_deref", "v(a)*", Load, spv::Load;
        /// Pointer, value and memory operands.
        StoreDeref = 0x049, "store_deref", "vv(a)*", NoResult, spv::Store;
        /// Destination, source and memory operands.
        CopyDeref = 0x04a, "copy_deref", "vv(a)*", NoResult, spv::CopyMemory;
        /// Makes the invocation a helper.
        Demote = 0x04b, "demote", "", NoResult, spv::DemoteToHelperInvocation, stage(Stage::Fragment);
        /// Discards the fragment if its source is true.
        DiscardIf = 0x04c, "discard_if", "v", NoResult, NONE, stage(Stage::Fragment);
        /// Reads a storage image; see [`Tex`](super::Tex).
        ImageLoad = 0x04d, "image_load", "vl(v)*", Texel, NONE;
        /// Writes a storage image; see [`Tex`](super::Tex).
        ImageStore = 0x04e, "image_store", "vl(v)*", NoResult, NONE;
        InterpAtCentroid = 0x04f, "interp_deref_at_centroid", "v", Load, glsl::InterpolateAtCentroid, stage(Stage::Fragment);
        InterpAtSample = 0x050, "interp_deref_at_sample", "vv", Load, glsl::InterpolateAtSample, stage(Stage::Fragment);
        InterpAtOffset = 0x051, "interp_deref_at_offset", "vv", Load, glsl::InterpolateAtOffset, stage(Stage::Fragment);
        /// Gives the fraction, and stores the whole part.
        ModfDeref = 0x052, "modf_deref", "vv", First, glsl::Modf;
        /// Gives the significand, and stores the exponent.
        FrexpDeref = 0x053, "frexp_deref", "vv", First, glsl::Frexp;
        /// An op of a non-semantic set that has no table here: set name, number, operands.
        Extended = 0x054, "extended", "sl(a)*", Stated, NONE;
        /// A user's own intrinsic: its name, its sources, then its constant indices.
        Custom = 0x055, "custom", "s(a)*", Optional, NONE;
    }
    Tex {
        /// Samples at an implicit level of detail.
        Tex = 0x060, "tex", "vl(v)*", Texel, NONE, derivatives;
        /// Samples with a bias.
        Txb = 0x061, "txb", "vl(v)*", Texel, NONE, derivatives;
        /// Samples at a given level of detail.
        Txl = 0x062, "txl", "vl(v)*", Texel, NONE;
        /// Samples with given derivatives.
        Txd = 0x063, "txd", "vl(v)*", Texel, NONE;
        /// Fetches one texel.
        Txf = 0x064, "txf", "vl(v)*", Texel, NONE;
        /// Gathers one component of four texels.
        Gather = 0x065, "tg4", "vl(v)*", Texel, NONE;
        /// The size of an image, at a level if one is given.
        QuerySize = 0x066, "txs", "vl(v)*", Stated, NONE;
        /// The level that sampling would use.
        QueryLod = 0x067, "query_lod", "vl(v)*", Stated, NONE, derivatives;
        /// The number of mipmap levels.
        QueryLevels = 0x068, "query_levels", "vl(v)*", Stated, NONE;
        /// The number of samples in a texel.
        QuerySamples = 0x069, "query_samples", "vl(v)*", Stated, NONE;
        /// The channel data type of a kernel's image.
        QueryFormat = 0x06a, "query_format", "vl(v)*", Stated, NONE;
        /// The channel order of a kernel's image.
        QueryOrder = 0x06b, "query_order", "vl(v)*", Stated, NONE;
    }
    Alu {
        /// Its source.
        Mov = 0x080, "mov", "v", First, spv::CopyObject;
        /// A vector, matrix, array or struct from its parts.
        Vec = 0x081, "vec", "(v)*", Construct, spv::CompositeConstruct;
        /// A composite and a path into it.
        Extract = 0x082, "extract", "v(l)*", Extract, spv::CompositeExtract, spec;
        /// A part, a composite and a path into it.
        Insert = 0x083, "insert", "vv(l)*", Second, spv::CompositeInsert, spec;
        /// Two vectors, and a lane of their concatenation for each component.
        Swizzle = 0x084, "swizzle", "vv(l)*", Swizzle, spv::VectorShuffle, spec;
        /// A vector and an index.
        ExtractDynamic = 0x085, "extract_dynamic", "vv", Component, spv::VectorExtractDynamic;
        /// A vector, a component and an index.
        InsertDynamic = 0x086, "insert_dynamic", "vvv", First, spv::VectorInsertDynamic;
        /// Its source, as another type of the same shape.
        CopyLogical = 0x087, "copy_logical", "v", Stated, spv::CopyLogical;
        /// A condition, and the values for true and false.
        Bcsel = 0x088, "bcsel", "vvv", Select, spv::Select, spec;
        Bitcast = 0x089, "bitcast", "v", Stated, spv::Bitcast, kernel_spec;
        F2U = 0x08a, "f2u", "v", FloatToInt, spv::ConvertFToU, unsigned kernel_spec;
        F2I = 0x08b, "f2i", "v", FloatToInt, spv::ConvertFToS, kernel_spec;
        I2F = 0x08c, "i2f", "v", IntToFloat, spv::ConvertSToF, kernel_spec;
        U2F = 0x08d, "u2f", "v", IntToFloat, spv::ConvertUToF, kernel_spec;
        U2U = 0x08e, "u2u", "v", IntToInt, spv::UConvert, unsigned spec;
        I2I = 0x08f, "i2i", "v", IntToInt, spv::SConvert, spec;
        F2F = 0x090, "f2f", "v", FloatToFloat, spv::FConvert, spec;
        FQuantize16 = 0x091, "fquantize2f16", "v", Float, spv::QuantizeToF16, only_32 spec;
        FNeg = 0x092, "fneg", "v", Float, spv::FNegate, kernel_spec;
        FAdd = 0x093, "fadd", "vv", Float, spv::FAdd, commutes kernel_spec;
        FSub = 0x094, "fsub", "vv", Float, spv::FSub, kernel_spec;
        FMul = 0x095, "fmul", "vv", Float, spv::FMul, commutes kernel_spec;
        FDiv = 0x096, "fdiv", "vv", Float, spv::FDiv, kernel_spec;
        FRem = 0x097, "frem", "vv", Float, spv::FRem, kernel_spec;
        FMod = 0x098, "fmod", "vv", Float, spv::FMod, kernel_spec;
        INeg = 0x099, "ineg", "v", Int, spv::SNegate, spec;
        INot = 0x09a, "inot", "v", Int, spv::Not, spec;
        BitfieldReverse = 0x09b, "bitfield_reverse", "v", Int, spv::BitReverse;
        IAdd = 0x09c, "iadd", "vv", Int, spv::IAdd, commutes spec;
        ISub = 0x09d, "isub", "vv", Int, spv::ISub, spec;
        IMul = 0x09e, "imul", "vv", Int, spv::IMul, commutes spec;
        UDiv = 0x09f, "udiv", "vv", Int, spv::UDiv, unsigned spec;
        IDiv = 0x0a0, "idiv", "vv", Int, spv::SDiv, spec;
        UMod = 0x0a1, "umod", "vv", Int, spv::UMod, unsigned spec;
        IRem = 0x0a2, "irem", "vv", Int, spv::SRem, spec;
        IMod = 0x0a3, "imod", "vv", Int, spv::SMod, spec;
        IOr = 0x0a4, "ior", "vv", Int, spv::BitwiseOr, commutes spec;
        IXor = 0x0a5, "ixor", "vv", Int, spv::BitwiseXor, commutes spec;
        IAnd = 0x0a6, "iand", "vv", Int, spv::BitwiseAnd, commutes spec;
        UShr = 0x0a7, "ushr", "vv", Shift, spv::ShiftRightLogical, spec;
        IShr = 0x0a8, "ishr", "vv", Shift, spv::ShiftRightArithmetic, spec;
        IShl = 0x0a9, "ishl", "vv", Shift, spv::ShiftLeftLogical, spec;
        BitfieldInsert = 0x0aa, "bitfield_insert", "vvvv", BitField, spv::BitFieldInsert;
        IBitfieldExtract = 0x0ab, "ibitfield_extract", "vvv", BitField, spv::BitFieldSExtract;
        UBitfieldExtract = 0x0ac, "ubitfield_extract", "vvv", BitField, spv::BitFieldUExtract;
        BitCount = 0x0ad, "bit_count", "v", Count, spv::BitCount;
        UAddCarry = 0x0ae, "uadd_carry", "vv", Pair, spv::IAddCarry, commutes;
        USubBorrow = 0x0af, "usub_borrow", "vv", Pair, spv::ISubBorrow;
        UMulExtended = 0x0b0, "umul_extended", "vv", Pair, spv::UMulExtended, commutes;
        IMulExtended = 0x0b1, "imul_extended", "vv", Pair, spv::SMulExtended, commutes;
        VecTimesScalar = 0x0b2, "vec_times_scalar", "vv", Scale, spv::VectorTimesScalar;
        MatTimesScalar = 0x0b3, "mat_times_scalar", "vv", Scale, spv::MatrixTimesScalar;
        VecTimesMat = 0x0b4, "vec_times_mat", "vv", VecTimesMat, spv::VectorTimesMatrix;
        MatTimesVec = 0x0b5, "mat_times_vec", "vv", MatTimesVec, spv::MatrixTimesVector;
        MatTimesMat = 0x0b6, "mat_times_mat", "vv", MatTimesMat, spv::MatrixTimesMatrix;
        OuterProduct = 0x0b7, "outer_product", "vv", OuterProduct, spv::OuterProduct;
        Transpose = 0x0b8, "transpose", "v", Transpose, spv::Transpose;
        FDot = 0x0b9, "fdot", "vv", Reduce, spv::Dot, commutes;
        BAny = 0x0ba, "bany", "v", AnyAll, spv::Any;
        BAll = 0x0bb, "ball", "v", AnyAll, spv::All;
        BNot = 0x0bc, "bnot", "v", Bool, spv::LogicalNot, spec;
        BEq = 0x0bd, "beq", "vv", Bool, spv::LogicalEqual, commutes spec;
        BNe = 0x0be, "bne", "vv", Bool, spv::LogicalNotEqual, commutes spec;
        BOr = 0x0bf, "bor", "vv", Bool, spv::LogicalOr, commutes spec;
        BAnd = 0x0c0, "band", "vv", Bool, spv::LogicalAnd, commutes spec;
        IEq = 0x0c1, "ieq", "vv", IntCompare, spv::IEqual, commutes spec;
        INe = 0x0c2, "ine", "vv", IntCompare, spv::INotEqual, commutes spec;
        UGt = 0x0c3, "ugt", "vv", IntCompare, spv::UGreaterThan, spec;
        IGt = 0x0c4, "igt", "vv", IntCompare, spv::SGreaterThan, spec;
        UGe = 0x0c5, "uge", "vv", IntCompare, spv::UGreaterThanEqual, spec;
        IGe = 0x0c6, "ige", "vv", IntCompare, spv::SGreaterThanEqual, spec;
        ULt = 0x0c7, "ult", "vv", IntCompare, spv::ULessThan, spec;
        ILt = 0x0c8, "ilt", "vv", IntCompare, spv::SLessThan, spec;
        ULe = 0x0c9, "ule", "vv", IntCompare, spv::ULessThanEqual, spec;
        ILe = 0x0ca, "ile", "vv", IntCompare, spv::SLessThanEqual, spec;
        FEq = 0x0cb, "feq", "vv", FloatCompare, spv::FOrdEqual, commutes;
        FEqU = 0x0cc, "fequ", "vv", FloatCompare, spv::FUnordEqual, commutes;
        FNeO = 0x0cd, "fneo", "vv", FloatCompare, spv::FOrdNotEqual, commutes;
        FNeU = 0x0ce, "fneu", "vv", FloatCompare, spv::FUnordNotEqual, commutes;
        FLt = 0x0cf, "flt", "vv", FloatCompare, spv::FOrdLessThan;
        FLtU = 0x0d0, "fltu", "vv", FloatCompare, spv::FUnordLessThan;
        FGt = 0x0d1, "fgt", "vv", FloatCompare, spv::FOrdGreaterThan;
        FGtU = 0x0d2, "fgtu", "vv", FloatCompare, spv::FUnordGreaterThan;
        FLe = 0x0d3, "fle", "vv", FloatCompare, spv::FOrdLessThanEqual;
        FLeU = 0x0d4, "fleu", "vv", FloatCompare, spv::FUnordLessThanEqual;
        FGe = 0x0d5, "fge", "vv", FloatCompare, spv::FOrdGreaterThanEqual;
        FGeU = 0x0d6, "fgeu", "vv", FloatCompare, spv::FUnordGreaterThanEqual;
        FOrd = 0x0d7, "ford", "vv", FloatCompare, spv::Ordered, commutes;
        FUnord = 0x0d8, "funord", "vv", FloatCompare, spv::Unordered, commutes;
        FIsNan = 0x0d9, "fisnan", "v", FloatCompare, spv::IsNan;
        FIsInf = 0x0da, "fisinf", "v", FloatCompare, spv::IsInf;
        FIsFinite = 0x0db, "fisfinite", "v", FloatCompare, spv::IsFinite;
        FIsNormal = 0x0dc, "fisnormal", "v", FloatCompare, spv::IsNormal;
        FSignBit = 0x0dd, "fsignbit", "v", FloatCompare, spv::SignBitSet;
        Ddx = 0x0de, "ddx", "v", Float, spv::DPdx, derivatives only_32;
        Ddy = 0x0df, "ddy", "v", Float, spv::DPdy, derivatives only_32;
        Fwidth = 0x0e0, "fwidth", "v", Float, spv::Fwidth, derivatives only_32;
        DdxFine = 0x0e1, "ddx_fine", "v", Float, spv::DPdxFine, derivatives only_32;
        DdyFine = 0x0e2, "ddy_fine", "v", Float, spv::DPdyFine, derivatives only_32;
        FwidthFine = 0x0e3, "fwidth_fine", "v", Float, spv::FwidthFine, derivatives only_32;
        DdxCoarse = 0x0e4, "ddx_coarse", "v", Float, spv::DPdxCoarse, derivatives only_32;
        DdyCoarse = 0x0e5, "ddy_coarse", "v", Float, spv::DPdyCoarse, derivatives only_32;
        FwidthCoarse = 0x0e6, "fwidth_coarse", "v", Float, spv::FwidthCoarse, derivatives only_32;
        FRound = 0x0e7, "fround", "v", Float, glsl::Round, opencl(Op::OpenclRound);
        FRoundEven = 0x0e8, "fround_even", "v", Float, glsl::RoundEven, opencl(Op::OpenclRint);
        FTrunc = 0x0e9, "ftrunc", "v", Float, glsl::Trunc, opencl(Op::OpenclTrunc);
        FAbs = 0x0ea, "fabs", "v", Float, glsl::FAbs, opencl(Op::OpenclFabs);
        FSign = 0x0eb, "fsign", "v", Float, glsl::FSign, opencl(Op::OpenclSign);
        FFloor = 0x0ec, "ffloor", "v", Float, glsl::Floor, opencl(Op::OpenclFloor);
        FCeil = 0x0ed, "fceil", "v", Float, glsl::Ceil, opencl(Op::OpenclCeil);
        FFract = 0x0ee, "ffract", "v", Float, glsl::Fract;
        Radians = 0x0ef, "radians", "v", Float, glsl::Radians, up_to_32 opencl(Op::OpenclRadians);
        Degrees = 0x0f0, "degrees", "v", Float, glsl::Degrees, up_to_32 opencl(Op::OpenclDegrees);
        FSin = 0x0f1, "fsin", "v", Float, glsl::Sin, up_to_32 opencl(Op::OpenclSin);
        FCos = 0x0f2, "fcos", "v", Float, glsl::Cos, up_to_32 opencl(Op::OpenclCos);
        FTan = 0x0f3, "ftan", "v", Float, glsl::Tan, up_to_32 opencl(Op::OpenclTan);
        FAsin = 0x0f4, "fasin", "v", Float, glsl::Asin, up_to_32 opencl(Op::OpenclAsin);
        FAcos = 0x0f5, "facos", "v", Float, glsl::Acos, up_to_32 opencl(Op::OpenclAcos);
        FAtan = 0x0f6, "fatan", "v", Float, glsl::Atan, up_to_32 opencl(Op::OpenclAtan);
        FSinh = 0x0f7, "fsinh", "v", Float, glsl::Sinh, up_to_32 opencl(Op::OpenclSinh);
        FCosh = 0x0f8, "fcosh", "v", Float, glsl::Cosh, up_to_32 opencl(Op::OpenclCosh);
        FTanh = 0x0f9, "ftanh", "v", Float, glsl::Tanh, up_to_32 opencl(Op::OpenclTanh);
        FAsinh = 0x0fa, "fasinh", "v", Float, glsl::Asinh, up_to_32 opencl(Op::OpenclAsinh);
        FAcosh = 0x0fb, "facosh", "v", Float, glsl::Acosh, up_to_32 opencl(Op::OpenclAcosh);
        FAtanh = 0x0fc, "fatanh", "v", Float, glsl::Atanh, up_to_32 opencl(Op::OpenclAtanh);
        FExp = 0x0fd, "fexp", "v", Float, glsl::Exp, up_to_32 opencl(Op::OpenclExp);
        FLog = 0x0fe, "flog", "v", Float, glsl::Log, up_to_32 opencl(Op::OpenclLog);
        FExp2 = 0x0ff, "fexp2", "v", Float, glsl::Exp2, up_to_32 opencl(Op::OpenclExp2);
        FLog2 = 0x100, "flog2", "v", Float, glsl::Log2, up_to_32 opencl(Op::OpenclLog2);
        FSqrt = 0x101, "fsqrt", "v", Float, glsl::Sqrt, opencl(Op::OpenclSqrt);
        FRsq = 0x102, "frsq", "v", Float, glsl::InverseSqrt, opencl(Op::OpenclRsqrt);
        Normalize = 0x103, "normalize", "v", Float, glsl::Normalize, opencl(Op::OpenclNormalize);
        FAtan2 = 0x104, "fatan2", "vv", Float, glsl::Atan2, up_to_32 opencl(Op::OpenclAtan2);
        FPow = 0x105, "fpow", "vv", Float, glsl::Pow, up_to_32 opencl(Op::OpenclPow);
        FMin = 0x106, "fmin", "vv", Float, glsl::FMin, opencl(Op::OpenclFmin);
        FMax = 0x107, "fmax", "vv", Float, glsl::FMax, opencl(Op::OpenclFmax);
        NMin = 0x108, "nmin", "vv", Float, glsl::NMin, opencl(Op::OpenclFmin);
        NMax = 0x109, "nmax", "vv", Float, glsl::NMax, opencl(Op::OpenclFmax);
        Step = 0x10a, "step", "vv", Float, glsl::Step, opencl(Op::OpenclStep);
        Cross = 0x10b, "cross", "vv", Float, glsl::Cross, opencl(Op::OpenclCross);
        Reflect = 0x10c, "reflect", "vv", Float, glsl::Reflect;
        FClamp = 0x10d, "fclamp", "vvv", Float, glsl::FClamp, opencl(Op::OpenclFclamp);
        NClamp = 0x10e, "nclamp", "vvv", Float, glsl::NClamp, opencl(Op::OpenclFclamp);
        FLerp = 0x10f, "flrp", "vvv", Float, glsl::FMix, opencl(Op::OpenclMix);
        SmoothStep = 0x110, "smoothstep", "vvv", Float, glsl::SmoothStep, opencl(Op::OpenclSmoothstep);
        FFma = 0x111, "ffma", "vvv", Float, glsl::Fma, commutes opencl(Op::OpenclFma);
        FaceForward = 0x112, "faceforward", "vvv", Float, glsl::FaceForward;
        IAbs = 0x113, "iabs", "v", Int, glsl::SAbs, opencl(Op::OpenclSAbs);
        ISign = 0x114, "isign", "v", Int, glsl::SSign;
        FindLsb = 0x115, "find_lsb", "v", Int, glsl::FindILsb;
        IFindMsb = 0x116, "ifind_msb", "v", Int, glsl::FindSMsb, only_32;
        UFindMsb = 0x117, "ufind_msb", "v", Int, glsl::FindUMsb, only_32;
        UMin = 0x118, "umin", "vv", Int, glsl::UMin, commutes opencl(Op::OpenclUMin);
        IMin = 0x119, "imin", "vv", Int, glsl::SMin, commutes opencl(Op::OpenclSMin);
        UMax = 0x11a, "umax", "vv", Int, glsl::UMax, commutes opencl(Op::OpenclUMax);
        IMax = 0x11b, "imax", "vv", Int, glsl::SMax, commutes opencl(Op::OpenclSMax);
        UClamp = 0x11c, "uclamp", "vvv", Int, glsl::UClamp, opencl(Op::OpenclUClamp);
        IClamp = 0x11d, "iclamp", "vvv", Int, glsl::SClamp, opencl(Op::OpenclSClamp);
        Refract = 0x11e, "refract", "vvv", First, glsl::Refract;
        Ldexp = 0x11f, "ldexp", "vv", First, glsl::Ldexp;
        Inverse = 0x120, "inverse", "v", First, glsl::MatrixInverse;
        Length = 0x121, "length", "v", Reduce, glsl::Length, opencl(Op::OpenclLength);
        Determinant = 0x122, "determinant", "v", Reduce, glsl::Determinant;
        Distance = 0x123, "distance", "vv", Reduce, glsl::Distance, commutes opencl(Op::OpenclDistance);
        Modf = 0x124, "modf", "v", Pair, glsl::ModfStruct;
        Frexp = 0x125, "frexp", "v", Pair, glsl::FrexpStruct;
        PackSnorm4x8 = 0x126, "pack_snorm_4x8", "v", Pack(4), glsl::PackSnorm4x8;
        PackUnorm4x8 = 0x127, "pack_unorm_4x8", "v", Pack(4), glsl::PackUnorm4x8;
        PackSnorm2x16 = 0x128, "pack_snorm_2x16", "v", Pack(2), glsl::PackSnorm2x16;
        PackUnorm2x16 = 0x129, "pack_unorm_2x16", "v", Pack(2), glsl::PackUnorm2x16;
        PackHalf2x16 = 0x12a, "pack_half_2x16", "v", Pack(2), glsl::PackHalf2x16;
        UnpackSnorm4x8 = 0x12b, "unpack_snorm_4x8", "v", Unpack(4), glsl::UnpackSnorm4x8;
        UnpackUnorm4x8 = 0x12c, "unpack_unorm_4x8", "v", Unpack(4), glsl::UnpackUnorm4x8;
        UnpackSnorm2x16 = 0x12d, "unpack_snorm_2x16", "v", Unpack(2), glsl::UnpackSnorm2x16;
        UnpackUnorm2x16 = 0x12e, "unpack_unorm_2x16", "v", Unpack(2), glsl::UnpackUnorm2x16;
        UnpackHalf2x16 = 0x12f, "unpack_half_2x16", "v", Unpack(2), glsl::UnpackHalf2x16;
        PackDouble2x32 = 0x130, "pack_double_2x32", "v", PackDouble, glsl::PackDouble2x32;
        UnpackDouble2x32 = 0x131, "unpack_double_2x32", "v", UnpackDouble, glsl::UnpackDouble2x32;
        /// The sine of an angle known to lie between -π and π.
        FSinReduced = 0x132, "sin_reduced", "v", Float, NONE, up_to_32 opencl(Op::OpenclSin);
        /// The cosine of an angle known to lie between -π and π.
        FCosReduced = 0x133, "cos_reduced", "v", Float, NONE, up_to_32 opencl(Op::OpenclCos);
    }
}
