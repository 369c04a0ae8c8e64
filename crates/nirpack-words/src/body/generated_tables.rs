// This file is generated: `cargo xtask tables SET...` made it. It is part of format version 2,
// and never changes; a later version gets tables of its own.
use super::shape::{ANY_OPCODE, CONTEXTS, Form::*, OPEN, Row, Shape};

/// Form, opcode, variant and operands.
pub(crate) const SHAPES: [Shape; 264] = [
    Shape::parse(Typed, 1, 0, "t"), // 0 OpUndef
    Shape::parse(Bare, 3, 0, "ll"), // 1 OpSource
    Shape::parse(Bare, 3, 0, "llts"), // 2 OpSource
    Shape::parse(Bare, 4, 0, "s"), // 3 OpSourceExtension
    Shape::parse(Bare, 5, 0, "bs"), // 4 OpName
    Shape::parse(Bare, 6, 0, "bls"), // 5 OpMemberName
    Shape::parse(Named, 7, 0, "s"), // 6 OpString
    Shape::parse(Bare, 8, 0, "tll"), // 7 OpLine
    Shape::parse(Bare, 10, 0, "s"), // 8 OpExtension
    Shape::parse(Named, 11, 0, "s"), // 9 OpExtInstImport
    Shape::parse(Typed, 12, 0, "tlt"), // 10 OpExtInst
    Shape::parse(Typed, 12, 0, "tlvt"), // 11 OpExtInst
    Shape::parse(Typed, 12, 0, "tlvvt"), // 12 OpExtInst
    Shape::parse(Typed, 12, 0, "tlvvvt"), // 13 OpExtInst
    Shape::parse(Bare, 14, 0, "ll"), // 14 OpMemoryModel
    Shape::parse(Bare, 15, 0, "lbs"), // 15 OpEntryPoint
    Shape::parse(Bare, 16, 0, "bl"), // 16 OpExecutionMode
    Shape::parse(Bare, 16, 0, "bll"), // 17 OpExecutionMode
    Shape::parse(Bare, 16, 0, "bllll"), // 18 OpExecutionMode
    Shape::parse(Bare, 17, 0, "l"), // 19 OpCapability
    Shape::parse(Named, 19, 0, ""), // 20 OpTypeVoid
    Shape::parse(Named, 20, 0, ""), // 21 OpTypeBool
    Shape::parse(Named, 21, 0, "ll"), // 22 OpTypeInt
    Shape::parse(Named, 22, 0, "l"), // 23 OpTypeFloat
    Shape::parse(Named, 23, 0, "tl"), // 24 OpTypeVector
    Shape::parse(Named, 24, 0, "tl"), // 25 OpTypeMatrix
    Shape::parse(Named, 25, 0, "tllllll"), // 26 OpTypeImage
    Shape::parse(Named, 26, 0, ""), // 27 OpTypeSampler
    Shape::parse(Named, 27, 0, "t"), // 28 OpTypeSampledImage
    Shape::parse(Named, 28, 0, "tv"), // 29 OpTypeArray
    Shape::parse(Named, 29, 0, "t"), // 30 OpTypeRuntimeArray
    Shape::parse(Named, 30, 0, "t"), // 31 OpTypeStruct
    Shape::parse(Named, 30, 0, "tt"), // 32 OpTypeStruct
    Shape::parse(Named, 30, 0, "ttt"), // 33 OpTypeStruct
    Shape::parse(Named, 30, 0, "tttt"), // 34 OpTypeStruct
    Shape::parse(Named, 30, 0, "ttttt"), // 35 OpTypeStruct
    Shape::parse(Named, 30, 0, "tttttt"), // 36 OpTypeStruct
    Shape::parse(Named, 30, 0, "ttttttt"), // 37 OpTypeStruct
    Shape::parse(Named, 32, 0, "lt"), // 38 OpTypePointer
    Shape::parse(Named, 33, 0, "t"), // 39 OpTypeFunction
    Shape::parse(Named, 33, 0, "tt"), // 40 OpTypeFunction
    Shape::parse(Named, 33, 0, "ttt"), // 41 OpTypeFunction
    Shape::parse(Named, 33, 0, "tttt"), // 42 OpTypeFunction
    Shape::parse(Named, 33, 0, "ttttt"), // 43 OpTypeFunction
    Shape::parse(Named, 33, 0, "tttttt"), // 44 OpTypeFunction
    Shape::parse(Named, 33, 0, "ttttttt"), // 45 OpTypeFunction
    Shape::parse(Bare, 39, 0, "tl"), // 46 OpTypeForwardPointer
    Shape::parse(Typed, 41, 0, "t"), // 47 OpConstantTrue
    Shape::parse(Typed, 42, 0, "t"), // 48 OpConstantFalse
    Shape::parse(Typed, 43, 0, "lt"), // 49 OpConstant
    Shape::parse(Typed, 43, 1, "lt"), // 50 OpConstant
    Shape::parse(Typed, 43, 0, "llt"), // 51 OpConstant
    Shape::parse(Typed, 44, 0, "vt"), // 52 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvt"), // 53 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvt"), // 54 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvvt"), // 55 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvvvvt"), // 56 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvvvvvt"), // 57 OpConstantComposite
    Shape::parse(Typed, 46, 0, "t"), // 58 OpConstantNull
    Shape::parse(Typed, 49, 0, "t"), // 59 OpSpecConstantFalse
    Shape::parse(Typed, 50, 0, "lt"), // 60 OpSpecConstant
    Shape::parse(Typed, 51, 0, "vvvt"), // 61 OpSpecConstantComposite
    Shape::parse(Typed, 52, 0, "lvvt"), // 62 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvlt"), // 63 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvvvt"), // 64 OpSpecConstantOp
    Shape::parse(Typed, 54, 0, "ltt"), // 65 OpFunction
    Shape::parse(Typed, 55, 0, "t"), // 66 OpFunctionParameter
    Shape::parse(Bare, 56, 0, ""), // 67 OpFunctionEnd
    Shape::parse(Typed, 57, 0, "bt"), // 68 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvt"), // 69 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvt"), // 70 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvt"), // 71 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvvt"), // 72 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvvvt"), // 73 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvvvvt"), // 74 OpFunctionCall
    Shape::parse(Typed, 59, 0, "lt"), // 75 OpVariable
    Shape::parse(Typed, 59, 1, "lt"), // 76 OpVariable
    Shape::parse(Typed, 59, 0, "lvt"), // 77 OpVariable
    Shape::parse(Typed, 59, 1, "lvt"), // 78 OpVariable
    Shape::parse(Typed, 60, 0, "vvvt"), // 79 OpImageTexelPointer
    Shape::parse(Typed, 61, 0, "vt"), // 80 OpLoad
    Shape::parse(Typed, 61, 0, "vllt"), // 81 OpLoad
    Shape::parse(Bare, 62, 0, "vv"), // 82 OpStore
    Shape::parse(Bare, 62, 0, "vvll"), // 83 OpStore
    Shape::parse(Typed, 65, 0, "vvt"), // 84 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvt"), // 85 OpAccessChain
    Shape::parse(Typed, 65, 0, "vvvt"), // 86 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvvt"), // 87 OpAccessChain
    Shape::parse(Typed, 65, 2, "vvvt"), // 88 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvvvt"), // 89 OpAccessChain
    Shape::parse(Typed, 65, 2, "vvvvt"), // 90 OpAccessChain
    Shape::parse(Typed, 65, 3, "vvvvt"), // 91 OpAccessChain
    Shape::parse(Typed, 65, 3, "vvvvvt"), // 92 OpAccessChain
    Shape::parse(Typed, 66, 0, "vvt"), // 93 OpInBoundsAccessChain
    Shape::parse(Typed, 68, 0, "vlt"), // 94 OpArrayLength
    Shape::parse(Typed, 70, 0, "vvt"), // 95 OpInBoundsPtrAccessChain
    Shape::parse(Typed, 70, 0, "vvvt"), // 96 OpInBoundsPtrAccessChain
    Shape::parse(Bare, 71, 0, "bl"), // 97 OpDecorate
    Shape::parse(Bare, 71, 0, "bls"), // 98 OpDecorate
    Shape::parse(Bare, 71, 0, "bll"), // 99 OpDecorate
    Shape::parse(Bare, 72, 0, "bll"), // 100 OpMemberDecorate
    Shape::parse(Bare, 72, 0, "blll"), // 101 OpMemberDecorate
    Shape::parse(Typed, 79, 0, "vvllt"), // 102 OpVectorShuffle
    Shape::parse(Typed, 79, 0, "vvlllt"), // 103 OpVectorShuffle
    Shape::parse(Typed, 79, 0, "vvllllt"), // 104 OpVectorShuffle
    Shape::parse(Typed, 80, 0, "vt"), // 105 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvt"), // 106 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvt"), // 107 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvt"), // 108 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvvvvt"), // 109 OpCompositeConstruct
    Shape::parse(Typed, 81, 0, "vlt"), // 110 OpCompositeExtract
    Shape::parse(Typed, 81, 1, "vlt"), // 111 OpCompositeExtract
    Shape::parse(Typed, 81, 0, "vllt"), // 112 OpCompositeExtract
    Shape::parse(Typed, 81, 1, "vllt"), // 113 OpCompositeExtract
    Shape::parse(Typed, 82, 0, "vvlt"), // 114 OpCompositeInsert
    Shape::parse(Typed, 83, 0, "vt"), // 115 OpCopyObject
    Shape::parse(Typed, 86, 0, "vvt"), // 116 OpSampledImage
    Shape::parse(Typed, 87, 0, "vvt"), // 117 OpImageSampleImplicitLod
    Shape::parse(Typed, 88, 0, "vvlvt"), // 118 OpImageSampleExplicitLod
    Shape::parse(Typed, 88, 0, "vvlvvt"), // 119 OpImageSampleExplicitLod
    Shape::parse(Typed, 95, 0, "vvlvt"), // 120 OpImageFetch
    Shape::parse(Typed, 96, 0, "vvvt"), // 121 OpImageGather
    Shape::parse(Typed, 96, 0, "vvvlvt"), // 122 OpImageGather
    Shape::parse(Typed, 98, 0, "vvt"), // 123 OpImageRead
    Shape::parse(Bare, 99, 0, "vvv"), // 124 OpImageWrite
    Shape::parse(Typed, 100, 0, "vt"), // 125 OpImage
    Shape::parse(Typed, 103, 0, "vvt"), // 126 OpImageQuerySizeLod
    Shape::parse(Typed, 104, 0, "vt"), // 127 OpImageQuerySize
    Shape::parse(Typed, 109, 0, "vt"), // 128 OpConvertFToU
    Shape::parse(Typed, 110, 0, "vt"), // 129 OpConvertFToS
    Shape::parse(Typed, 111, 0, "vt"), // 130 OpConvertSToF
    Shape::parse(Typed, 112, 0, "vt"), // 131 OpConvertUToF
    Shape::parse(Typed, 113, 0, "vt"), // 132 OpUConvert
    Shape::parse(Typed, 114, 0, "vt"), // 133 OpSConvert
    Shape::parse(Typed, 115, 0, "vt"), // 134 OpFConvert
    Shape::parse(Typed, 117, 0, "vt"), // 135 OpConvertPtrToU
    Shape::parse(Typed, 124, 0, "vt"), // 136 OpBitcast
    Shape::parse(Typed, 127, 0, "vt"), // 137 OpFNegate
    Shape::parse(Typed, 128, 0, "vvt"), // 138 OpIAdd
    Shape::parse(Typed, 129, 0, "vvt"), // 139 OpFAdd
    Shape::parse(Typed, 130, 0, "vvt"), // 140 OpISub
    Shape::parse(Typed, 131, 0, "vvt"), // 141 OpFSub
    Shape::parse(Typed, 132, 0, "vvt"), // 142 OpIMul
    Shape::parse(Typed, 133, 0, "vvt"), // 143 OpFMul
    Shape::parse(Typed, 134, 0, "vvt"), // 144 OpUDiv
    Shape::parse(Typed, 135, 0, "vvt"), // 145 OpSDiv
    Shape::parse(Typed, 136, 0, "vvt"), // 146 OpFDiv
    Shape::parse(Typed, 137, 0, "vvt"), // 147 OpUMod
    Shape::parse(Typed, 142, 0, "vvt"), // 148 OpVectorTimesScalar
    Shape::parse(Typed, 143, 0, "vvt"), // 149 OpMatrixTimesScalar
    Shape::parse(Typed, 144, 0, "vvt"), // 150 OpVectorTimesMatrix
    Shape::parse(Typed, 145, 0, "vvt"), // 151 OpMatrixTimesVector
    Shape::parse(Typed, 146, 0, "vvt"), // 152 OpMatrixTimesMatrix
    Shape::parse(Typed, 148, 0, "vvt"), // 153 OpDot
    Shape::parse(Typed, 154, 0, "vt"), // 154 OpAny
    Shape::parse(Typed, 155, 0, "vt"), // 155 OpAll
    Shape::parse(Typed, 166, 0, "vvt"), // 156 OpLogicalOr
    Shape::parse(Typed, 167, 0, "vvt"), // 157 OpLogicalAnd
    Shape::parse(Typed, 168, 0, "vt"), // 158 OpLogicalNot
    Shape::parse(Typed, 169, 0, "vvvt"), // 159 OpSelect
    Shape::parse(Typed, 170, 0, "vvt"), // 160 OpIEqual
    Shape::parse(Typed, 171, 0, "vvt"), // 161 OpINotEqual
    Shape::parse(Typed, 172, 0, "vvt"), // 162 OpUGreaterThan
    Shape::parse(Typed, 173, 0, "vvt"), // 163 OpSGreaterThan
    Shape::parse(Typed, 174, 0, "vvt"), // 164 OpUGreaterThanEqual
    Shape::parse(Typed, 175, 0, "vvt"), // 165 OpSGreaterThanEqual
    Shape::parse(Typed, 176, 0, "vvt"), // 166 OpULessThan
    Shape::parse(Typed, 177, 0, "vvt"), // 167 OpSLessThan
    Shape::parse(Typed, 178, 0, "vvt"), // 168 OpULessThanEqual
    Shape::parse(Typed, 179, 0, "vvt"), // 169 OpSLessThanEqual
    Shape::parse(Typed, 180, 0, "vvt"), // 170 OpFOrdEqual
    Shape::parse(Typed, 182, 0, "vvt"), // 171 OpFOrdNotEqual
    Shape::parse(Typed, 183, 0, "vvt"), // 172 OpFUnordNotEqual
    Shape::parse(Typed, 184, 0, "vvt"), // 173 OpFOrdLessThan
    Shape::parse(Typed, 186, 0, "vvt"), // 174 OpFOrdGreaterThan
    Shape::parse(Typed, 188, 0, "vvt"), // 175 OpFOrdLessThanEqual
    Shape::parse(Typed, 190, 0, "vvt"), // 176 OpFOrdGreaterThanEqual
    Shape::parse(Typed, 194, 0, "vvt"), // 177 OpShiftRightLogical
    Shape::parse(Typed, 195, 0, "vvt"), // 178 OpShiftRightArithmetic
    Shape::parse(Typed, 196, 0, "vvt"), // 179 OpShiftLeftLogical
    Shape::parse(Typed, 197, 0, "vvt"), // 180 OpBitwiseOr
    Shape::parse(Typed, 198, 0, "vvt"), // 181 OpBitwiseXor
    Shape::parse(Typed, 199, 0, "vvt"), // 182 OpBitwiseAnd
    Shape::parse(Typed, 202, 0, "vvvt"), // 183 OpBitFieldSExtract
    Shape::parse(Typed, 203, 0, "vvvt"), // 184 OpBitFieldUExtract
    Shape::parse(Typed, 207, 0, "vt"), // 185 OpDPdx
    Shape::parse(Typed, 208, 0, "vt"), // 186 OpDPdy
    Shape::parse(Typed, 209, 0, "vt"), // 187 OpFwidth
    Shape::parse(Bare, 224, 0, "vvv"), // 188 OpControlBarrier
    Shape::parse(Typed, 234, 0, "vvvvt"), // 189 OpAtomicIAdd
    Shape::parse(Typed, 245, 0, "vbvbt"), // 190 OpPhi
    Shape::parse(Typed, 245, 0, "vbvbvbt"), // 191 OpPhi
    Shape::parse(Typed, 245, 0, "vbvbvbvt"), // 192 OpPhi
    Shape::parse(Bare, 246, 0, "bbl"), // 193 OpLoopMerge
    Shape::parse(Bare, 247, 0, "bl"), // 194 OpSelectionMerge
    Shape::parse(Named, 248, 0, ""), // 195 OpLabel
    Shape::parse(Bare, 249, 0, "b"), // 196 OpBranch
    Shape::parse(Bare, 250, 0, "vbb"), // 197 OpBranchConditional
    Shape::parse(Bare, 251, 0, "vb"), // 198 OpSwitch
    Shape::parse(Bare, 251, 0, "vblblb"), // 199 OpSwitch
    Shape::parse(Bare, 251, 0, "vblblblb"), // 200 OpSwitch
    Shape::parse(Bare, 252, 0, ""), // 201 OpKill
    Shape::parse(Bare, 253, 0, ""), // 202 OpReturn
    Shape::parse(Bare, 254, 0, "v"), // 203 OpReturnValue
    Shape::parse(Bare, 255, 0, ""), // 204 OpUnreachable
    Shape::parse(Bare, 317, 0, ""), // 205 OpNoLine
    Shape::parse(Bare, 330, 0, "s"), // 206 OpModuleProcessed
    Shape::parse(Bare, 331, 0, "blvvv"), // 207 OpExecutionModeId
    Shape::parse(Bare, 332, 0, "blv"), // 208 OpDecorateId
    Shape::parse(Typed, 400, 0, "vt"), // 209 OpCopyLogical
    Shape::parse(Named, 4417, 0, "l"), // 210 OpTypeUntypedPointerKHR
    Shape::parse(Typed, 4419, 0, "tvvt"), // 211 OpUntypedAccessChainKHR
    Shape::parse(Named, 4456, 0, "tvvvv"), // 212 OpTypeCooperativeMatrixKHR
    Shape::parse(Typed, 5129, 0, "tt"), // 213 OpConstantSizeOfEXT
    Shape::parse(Bare, 5632, 0, "bls"), // 214 OpDecorateString
    Shape::parse(Bare, ANY_OPCODE, 0, "l"), // 215
    Shape::parse(Named, ANY_OPCODE, 0, "l"), // 216
    Shape::parse(Bare, ANY_OPCODE, 0, "vl"), // 217
    Shape::parse(Typed, ANY_OPCODE, 0, "ll"), // 218
    Shape::parse(Typed, ANY_OPCODE, 0, "lt"), // 219
    Shape::parse(Bare, ANY_OPCODE, 0, "vvl"), // 220
    Shape::parse(Typed, ANY_OPCODE, 0, "vlt"), // 221
    Shape::parse(Bare, ANY_OPCODE, 0, "vvvl"), // 222
    Shape::parse(Typed, ANY_OPCODE, 0, "vvlt"), // 223
    Shape::parse(Bare, ANY_OPCODE, 0, "vvvvl"), // 224
    Shape::parse(Typed, ANY_OPCODE, 0, "vvvlt"), // 225
    Shape::parse(Typed, ANY_OPCODE, 0, "vvvvlt"), // 226
    Shape::parse(More, 0, 0, "s"), // 227
    Shape::parse(More, 0, 1, "s"), // 228
    Shape::parse(More, 0, 0, "v"), // 229
    Shape::parse(More, 0, 1, "v"), // 230
    Shape::parse(More, 0, 0, "vv"), // 231
    Shape::parse(More, 0, 0, "vvv"), // 232
    Shape::parse(More, 0, 0, "vvvv"), // 233
    Shape::parse(More, 0, 1, "vvvvvvvv"), // 234
    Shape::parse(More, 0, 0, "l"), // 235
    Shape::parse(Silent, 0, 0, "l"), // 236
    Shape::parse(More, 0, 1, "l"), // 237
    Shape::parse(More, 0, 0, "t"), // 238
    Shape::parse(More, 0, 1, "t"), // 239
    Shape::parse(More, 0, 0, "b"), // 240
    Shape::parse(More, 0, 1, "b"), // 241
    Shape::parse(More, 0, 0, "ll"), // 242
    Shape::parse(More, 0, 1, "ll"), // 243
    Shape::parse(More, 0, 1, "tt"), // 244
    Shape::parse(More, 0, 0, "lb"), // 245
    Shape::parse(More, 0, 1, "bb"), // 246
    Shape::parse(More, 0, 1, "ttt"), // 247
    Shape::parse(More, 0, 1, "bbb"), // 248
    Shape::parse(More, 0, 0, "llll"), // 249
    Shape::parse(More, 0, 1, "llll"), // 250
    Shape::parse(More, 0, 1, "tttt"), // 251
    Shape::parse(More, 0, 1, "bbbb"), // 252
    Shape::parse(More, 0, 1, "ttttt"), // 253
    Shape::parse(More, 0, 1, "bbbbb"), // 254
    Shape::parse(More, 0, 1, "tttttt"), // 255
    Shape::parse(More, 0, 1, "bbbbbb"), // 256
    Shape::parse(More, 0, 1, "ttttttt"), // 257
    Shape::parse(More, 0, 1, "bbbbbbb"), // 258
    Shape::parse(More, 0, 0, "llllllll"), // 259
    Shape::parse(More, 0, 1, "llllllll"), // 260
    Shape::parse(More, 0, 1, "tttttttt"), // 261
    Shape::parse(More, 0, 0, "lblblblb"), // 262
    Shape::parse(More, 0, 1, "bbbbbbbb"), // 263
];

/// The templates: a shape, and each operand's code.
pub(crate) const ROWS: &[Row] = &[
    (0, &[OPEN]), // 0
    (1, &[0x02, 0xd1]), // 1
    (1, &[0x05, 0xd1]), // 2
    (1, &[OPEN, OPEN]), // 3
    (2, &[0x02, 0xd1, 0x06]), // 4
    (2, &[0x02, 0xd1, OPEN]), // 5
    (2, &[OPEN, OPEN, OPEN]), // 6
    (3, &[]), // 7
    (4, &[0x81]), // 8
    (4, &[0x82]), // 9
    (4, &[0x83]), // 10
    (4, &[0xbe]), // 11
    (4, &[0xbf]), // 12
    (4, &[0xc0]), // 13
    (4, &[0xf1]), // 14
    (4, &[0xf8]), // 15
    (4, &[OPEN]), // 16
    (5, &[0x80, 0xb8]), // 17
    (5, &[0x80, 0xb9]), // 18
    (5, &[0x80, 0xcd]), // 19
    (5, &[OPEN, OPEN]), // 20
    (6, &[]), // 21
    (7, &[OPEN, OPEN, 0x00]), // 22
    (7, &[OPEN, OPEN, OPEN]), // 23
    (8, &[]), // 24
    (9, &[]), // 25
    (10, &[0x07, OPEN, OPEN]), // 26
    (10, &[OPEN, OPEN, OPEN]), // 27
    (11, &[0x07, 0x04, 0x3f, 0x00]), // 28
    (11, &[0x07, 0x08, 0x3f, 0x00]), // 29
    (11, &[0x07, 0x1f, 0x3f, 0x00]), // 30
    (11, &[0x07, 0x45, 0x3f, 0x00]), // 31
    (11, &[0x07, 0x42, 0x3f, OPEN]), // 32
    (11, &[0x07, OPEN, 0x3f, 0x00]), // 33
    (11, &[0x07, OPEN, OPEN, 0x00]), // 34
    (11, &[0x07, OPEN, OPEN, OPEN]), // 35
    (11, &[OPEN, OPEN, OPEN, OPEN]), // 36
    (12, &[0x07, 0x1a, 0x3f, OPEN, 0x00]), // 37
    (12, &[0x07, 0x25, 0x3f, OPEN, 0x00]), // 38
    (12, &[0x07, 0x28, 0x3f, OPEN, 0x00]), // 39
    (12, &[0x07, 0x25, OPEN, 0x3f, 0x00]), // 40
    (12, &[0x07, 0x28, OPEN, 0x3f, 0x00]), // 41
    (12, &[0x07, OPEN, 0x3d, 0x3f, 0x00]), // 42
    (12, &[0x07, OPEN, 0x3e, 0x3f, 0x00]), // 43
    (12, &[0x07, OPEN, OPEN, 0x3f, 0x00]), // 44
    (12, &[0x07, OPEN, OPEN, OPEN, 0x00]), // 45
    (12, &[0x07, OPEN, OPEN, OPEN, OPEN]), // 46
    (12, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 47
    (13, &[0x07, 0x2b, 0x3d, 0x3e, 0x3f, 0x00]), // 48
    (13, &[0x07, 0x2b, 0x3f, OPEN, OPEN, 0x00]), // 49
    (13, &[0x07, 0x2e, OPEN, OPEN, 0x3f, 0x00]), // 50
    (13, &[0x07, 0x32, OPEN, OPEN, 0x3f, 0x00]), // 51
    (13, &[0x07, OPEN, OPEN, 0x3e, 0x3f, 0x00]), // 52
    (13, &[0x07, 0x32, OPEN, OPEN, OPEN, 0x00]), // 53
    (13, &[0x07, OPEN, OPEN, OPEN, 0x3f, 0x00]), // 54
    (13, &[0x07, OPEN, OPEN, OPEN, OPEN, 0x00]), // 55
    (13, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 56
    (14, &[0x00, 0x01]), // 57
    (14, &[0x00, OPEN]), // 58
    (14, &[OPEN, 0x01]), // 59
    (14, &[OPEN, OPEN]), // 60
    (15, &[0x00, 0xf8]), // 61
    (15, &[0x04, 0xf8]), // 62
    (15, &[0x05, 0xf8]), // 63
    (15, &[0x04, OPEN]), // 64
    (15, &[0x05, OPEN]), // 65
    (15, &[OPEN, OPEN]), // 66
    (16, &[0xbe, 0x07]), // 67
    (16, &[0xbe, OPEN]), // 68
    (16, &[OPEN, OPEN]), // 69
    (17, &[OPEN, OPEN, OPEN]), // 70
    (18, &[0xbe, 0x11, 0x01, 0x01, 0x01]), // 71
    (18, &[0xbe, 0x11, OPEN, 0x01, 0x01]), // 72
    (18, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 73
    (19, &[0x01]), // 74
    (19, &[0xfd]), // 75
    (19, &[OPEN]), // 76
    (20, &[]), // 77
    (21, &[]), // 78
    (22, &[0x20, 0x00]), // 79
    (22, &[0x20, 0x01]), // 80
    (22, &[OPEN, 0x00]), // 81
    (22, &[OPEN, OPEN]), // 82
    (23, &[0x20]), // 83
    (23, &[OPEN]), // 84
    (24, &[0x06, 0x02]), // 85
    (24, &[0x07, 0x02]), // 86
    (24, &[0x06, 0x03]), // 87
    (24, &[0x06, 0x04]), // 88
    (24, &[0x07, 0x04]), // 89
    (24, &[OPEN, 0x02]), // 90
    (24, &[OPEN, 0x03]), // 91
    (24, &[OPEN, 0x04]), // 92
    (24, &[OPEN, OPEN]), // 93
    (25, &[0x06, 0x04]), // 94
    (25, &[OPEN, 0x03]), // 95
    (25, &[OPEN, 0x04]), // 96
    (25, &[OPEN, OPEN]), // 97
    (26, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00]), // 98
    (26, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x02, 0x04]), // 99
    (26, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x01, 0x00]), // 100
    (26, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x02, 0x00]), // 101
    (26, &[OPEN, OPEN, OPEN, OPEN, 0x00, 0x01, 0x00]), // 102
    (26, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 103
    (27, &[]), // 104
    (28, &[0x06]), // 105
    (28, &[OPEN]), // 106
    (29, &[0x06, OPEN]), // 107
    (29, &[OPEN, 0x3f]), // 108
    (29, &[OPEN, OPEN]), // 109
    (30, &[0x06]), // 110
    (30, &[OPEN]), // 111
    (31, &[0x06]), // 112
    (31, &[OPEN]), // 113
    (32, &[OPEN, 0x06]), // 114
    (32, &[OPEN, OPEN]), // 115
    (33, &[OPEN, OPEN, OPEN]), // 116
    (34, &[OPEN, OPEN, 0x06, 0x06]), // 117
    (34, &[OPEN, OPEN, OPEN, 0x06]), // 118
    (34, &[OPEN, OPEN, OPEN, OPEN]), // 119
    (35, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 120
    (36, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 121
    (37, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 122
    (38, &[0x00, 0x06]), // 123
    (38, &[0x01, 0x06]), // 124
    (38, &[0x02, 0x06]), // 125
    (38, &[0x03, 0x06]), // 126
    (38, &[0x07, 0x06]), // 127
    (38, &[0x0c, 0x06]), // 128
    (38, &[0x00, OPEN]), // 129
    (38, &[0x01, OPEN]), // 130
    (38, &[0x02, OPEN]), // 131
    (38, &[0x03, OPEN]), // 132
    (38, &[0x04, OPEN]), // 133
    (38, &[0x06, OPEN]), // 134
    (38, &[0x07, OPEN]), // 135
    (38, &[0x09, OPEN]), // 136
    (38, &[0x0c, OPEN]), // 137
    (38, &[0xfd, OPEN]), // 138
    (38, &[OPEN, 0x06]), // 139
    (38, &[OPEN, OPEN]), // 140
    (39, &[0x06]), // 141
    (39, &[OPEN]), // 142
    (40, &[0x06, OPEN]), // 143
    (40, &[OPEN, 0x06]), // 144
    (40, &[OPEN, OPEN]), // 145
    (41, &[OPEN, OPEN, OPEN]), // 146
    (42, &[OPEN, OPEN, OPEN, OPEN]), // 147
    (43, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 148
    (44, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 149
    (45, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 150
    (46, &[OPEN, OPEN]), // 151
    (47, &[OPEN]), // 152
    (48, &[OPEN]), // 153
    (49, &[0x00, 0x00]), // 154
    (49, &[0x01, 0x00]), // 155
    (49, &[0x02, 0x00]), // 156
    (49, &[0x03, 0x00]), // 157
    (49, &[0x04, 0x00]), // 158
    (49, &[0x05, 0x00]), // 159
    (49, &[0x00, 0x06]), // 160
    (49, &[0x01, 0x06]), // 161
    (49, &[0x00, 0x07]), // 162
    (49, &[0x00, OPEN]), // 163
    (49, &[0x01, OPEN]), // 164
    (49, &[0x02, OPEN]), // 165
    (49, &[0x03, OPEN]), // 166
    (49, &[OPEN, 0x00]), // 167
    (49, &[OPEN, 0x06]), // 168
    (49, &[OPEN, OPEN]), // 169
    (50, &[0xb0, 0x00]), // 170
    (50, &[0xb1, 0x00]), // 171
    (50, &[0xb2, 0x00]), // 172
    (50, &[0xee, 0x00]), // 173
    (50, &[0xef, 0x00]), // 174
    (50, &[0xff, 0x00]), // 175
    (50, &[0xb0, 0x07]), // 176
    (50, &[0xb0, OPEN]), // 177
    (50, &[0xff, OPEN]), // 178
    (50, &[OPEN, 0x00]), // 179
    (50, &[OPEN, OPEN]), // 180
    (51, &[OPEN, 0x00, 0x00]), // 181
    (51, &[OPEN, OPEN, OPEN]), // 182
    (52, &[OPEN, OPEN]), // 183
    (53, &[0x3f, 0x3f, 0x00]), // 184
    (53, &[0x3e, 0x3f, OPEN]), // 185
    (53, &[0x3f, 0x3f, OPEN]), // 186
    (53, &[OPEN, OPEN, 0x00]), // 187
    (53, &[OPEN, OPEN, OPEN]), // 188
    (54, &[0x37, 0x3b, 0x3f, 0x00]), // 189
    (54, &[0x3d, 0x3e, 0x3f, 0x00]), // 190
    (54, &[0x3f, 0x3f, 0x3f, 0x00]), // 191
    (54, &[0x3d, 0x3e, 0x3f, OPEN]), // 192
    (54, &[0x3f, 0x3f, 0x3f, OPEN]), // 193
    (54, &[0x3e, 0x3f, OPEN, OPEN]), // 194
    (54, &[OPEN, OPEN, OPEN, 0x00]), // 195
    (54, &[OPEN, OPEN, OPEN, OPEN]), // 196
    (55, &[0x3c, 0x3d, 0x3e, 0x3f, OPEN]), // 197
    (55, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 198
    (55, &[0x3e, 0x3e, OPEN, OPEN, OPEN]), // 199
    (55, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 200
    (55, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 201
    (56, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 202
    (57, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 203
    (58, &[OPEN]), // 204
    (59, &[OPEN]), // 205
    (60, &[OPEN, 0x00]), // 206
    (60, &[OPEN, OPEN]), // 207
    (61, &[OPEN, OPEN, OPEN, OPEN]), // 208
    (62, &[OPEN, OPEN, OPEN, 0x00]), // 209
    (62, &[OPEN, OPEN, OPEN, OPEN]), // 210
    (63, &[OPEN, OPEN, OPEN, OPEN]), // 211
    (64, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 212
    (65, &[0x02, OPEN, 0x00]), // 213
    (65, &[0xcf, OPEN, 0x00]), // 214
    (65, &[OPEN, OPEN, OPEN]), // 215
    (66, &[0x00]), // 216
    (66, &[OPEN]), // 217
    (67, &[]), // 218
    (68, &[OPEN, 0x00]), // 219
    (68, &[OPEN, OPEN]), // 220
    (69, &[0xe7, 0xe0, 0x00]), // 221
    (69, &[OPEN, 0x3f, 0x00]), // 222
    (69, &[OPEN, 0xe0, 0x00]), // 223
    (69, &[OPEN, OPEN, OPEN]), // 224
    (70, &[OPEN, 0xdf, 0xe0, 0x00]), // 225
    (70, &[OPEN, OPEN, OPEN, 0x00]), // 226
    (70, &[OPEN, OPEN, OPEN, OPEN]), // 227
    (71, &[OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 228
    (71, &[OPEN, OPEN, 0xdf, 0xe0, 0x00]), // 229
    (71, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 230
    (72, &[OPEN, OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 231
    (72, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 232
    (73, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 233
    (74, &[OPEN, OPEN, OPEN, 0xdd, 0xde, 0xdf, 0xe0, 0x00]), // 234
    (74, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 235
    (75, &[0x07, 0x00]), // 236
    (75, &[0x07, OPEN]), // 237
    (75, &[OPEN, OPEN]), // 238
    (76, &[0x00, 0x00]), // 239
    (76, &[0x01, 0x00]), // 240
    (76, &[0x03, 0x00]), // 241
    (76, &[0x00, 0x06]), // 242
    (76, &[0x01, 0x06]), // 243
    (76, &[0x02, 0x06]), // 244
    (76, &[0x03, 0x06]), // 245
    (76, &[0x06, 0x06]), // 246
    (76, &[0x0c, 0x06]), // 247
    (76, &[0x00, OPEN]), // 248
    (76, &[0x01, OPEN]), // 249
    (76, &[0x03, OPEN]), // 250
    (76, &[OPEN, 0x00]), // 251
    (76, &[OPEN, 0x06]), // 252
    (76, &[OPEN, OPEN]), // 253
    (77, &[0x07, OPEN, OPEN]), // 254
    (77, &[OPEN, OPEN, OPEN]), // 255
    (78, &[OPEN, OPEN, OPEN]), // 256
    (79, &[OPEN, OPEN, OPEN, OPEN]), // 257
    (80, &[0x3f, 0x00]), // 258
    (80, &[0xd9, 0x00]), // 259
    (80, &[0xda, 0x00]), // 260
    (80, &[0xdb, 0x00]), // 261
    (80, &[0xdc, 0x00]), // 262
    (80, &[0xdd, 0x00]), // 263
    (80, &[0xde, 0x00]), // 264
    (80, &[0xdf, 0x00]), // 265
    (80, &[0xe0, 0x00]), // 266
    (80, &[0xe1, 0x00]), // 267
    (80, &[0xfc, 0x00]), // 268
    (80, &[0x3f, OPEN]), // 269
    (80, &[0xe0, OPEN]), // 270
    (80, &[OPEN, 0x00]), // 271
    (80, &[OPEN, OPEN]), // 272
    (81, &[0x3f, 0x02, 0x04, 0x00]), // 273
    (81, &[0x3f, 0x02, 0x08, 0x00]), // 274
    (81, &[0x3f, 0x02, 0x10, 0x00]), // 275
    (81, &[OPEN, 0x02, 0x04, 0x00]), // 276
    (81, &[OPEN, 0x02, 0x08, 0x00]), // 277
    (81, &[OPEN, OPEN, OPEN, 0x00]), // 278
    (81, &[OPEN, OPEN, OPEN, OPEN]), // 279
    (82, &[0x3f, 0x3e]), // 280
    (82, &[0x3e, 0x3f]), // 281
    (82, &[0xde, 0x3f]), // 282
    (82, &[0xdf, 0x3f]), // 283
    (82, &[0xe0, 0x3f]), // 284
    (82, &[0xe1, 0x3f]), // 285
    (82, &[0xe2, 0x3f]), // 286
    (82, &[0x3f, OPEN]), // 287
    (82, &[0xe1, OPEN]), // 288
    (82, &[OPEN, 0x3f]), // 289
    (82, &[OPEN, OPEN]), // 290
    (83, &[0xe1, 0x3f, 0x02, OPEN]), // 291
    (83, &[0xe1, OPEN, 0x02, 0x04]), // 292
    (83, &[0xe1, OPEN, 0x02, 0x08]), // 293
    (83, &[OPEN, OPEN, 0x02, 0x04]), // 294
    (83, &[OPEN, OPEN, 0x02, 0x08]), // 295
    (83, &[OPEN, OPEN, OPEN, OPEN]), // 296
    (84, &[0xdf, OPEN, 0x00]), // 297
    (84, &[0xe0, OPEN, 0x00]), // 298
    (84, &[OPEN, 0x3f, 0x00]), // 299
    (84, &[0xe0, OPEN, OPEN]), // 300
    (84, &[OPEN, OPEN, 0x00]), // 301
    (84, &[OPEN, OPEN, OPEN]), // 302
    (85, &[OPEN, OPEN, 0x00]), // 303
    (85, &[OPEN, OPEN, OPEN]), // 304
    (86, &[OPEN, OPEN, OPEN, 0x00]), // 305
    (86, &[OPEN, OPEN, OPEN, OPEN]), // 306
    (87, &[OPEN, OPEN, 0x3f, 0x00]), // 307
    (87, &[OPEN, OPEN, OPEN, 0x00]), // 308
    (87, &[OPEN, OPEN, OPEN, OPEN]), // 309
    (88, &[OPEN, OPEN, OPEN, OPEN]), // 310
    (89, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 311
    (90, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 312
    (91, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 313
    (92, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 314
    (93, &[OPEN, OPEN, OPEN]), // 315
    (94, &[OPEN, OPEN, OPEN]), // 316
    (95, &[OPEN, 0x3f, 0x00]), // 317
    (95, &[0x3f, OPEN, OPEN]), // 318
    (95, &[OPEN, OPEN, OPEN]), // 319
    (96, &[OPEN, OPEN, OPEN, OPEN]), // 320
    (97, &[0xbf, 0x00]), // 321
    (97, &[0x80, 0x02]), // 322
    (97, &[0x81, 0x02]), // 323
    (97, &[0x83, 0x02]), // 324
    (97, &[0x84, 0x02]), // 325
    (97, &[0x80, 0x03]), // 326
    (97, &[0x81, 0x03]), // 327
    (97, &[0x82, 0x18]), // 328
    (97, &[0x80, OPEN]), // 329
    (97, &[OPEN, 0x00]), // 330
    (97, &[OPEN, 0x02]), // 331
    (97, &[OPEN, 0x0e]), // 332
    (97, &[OPEN, OPEN]), // 333
    (98, &[OPEN, OPEN]), // 334
    (99, &[0x82, 0x1e, 0x00]), // 335
    (99, &[0x83, 0x1e, 0x00]), // 336
    (99, &[0x80, 0x21, 0x00]), // 337
    (99, &[0x80, 0x22, 0x00]), // 338
    (99, &[0x82, 0x22, 0x00]), // 339
    (99, &[0x81, 0x01, 0x01]), // 340
    (99, &[0x81, 0x1e, 0x01]), // 341
    (99, &[0x82, 0x1e, 0x01]), // 342
    (99, &[0x83, 0x1e, 0x01]), // 343
    (99, &[0x80, 0x21, 0x01]), // 344
    (99, &[0x80, 0x22, 0x01]), // 345
    (99, &[0x81, 0x22, 0x01]), // 346
    (99, &[0x80, 0x21, 0x02]), // 347
    (99, &[0xbf, 0x2c, 0x04]), // 348
    (99, &[0xbf, 0x2c, 0x08]), // 349
    (99, &[0x81, 0x06, OPEN]), // 350
    (99, &[0x82, 0x06, OPEN]), // 351
    (99, &[0x80, 0x0b, OPEN]), // 352
    (99, &[0x81, 0x0b, OPEN]), // 353
    (99, &[0x82, 0x0b, OPEN]), // 354
    (99, &[0x83, 0x0b, OPEN]), // 355
    (99, &[0x80, 0x1e, OPEN]), // 356
    (99, &[0x81, 0x1e, OPEN]), // 357
    (99, &[0x82, 0x1e, OPEN]), // 358
    (99, &[0x83, 0x1e, OPEN]), // 359
    (99, &[0x80, 0x21, OPEN]), // 360
    (99, &[0xbf, 0x2c, OPEN]), // 361
    (99, &[OPEN, 0x01, 0x00]), // 362
    (99, &[OPEN, 0x1e, 0x00]), // 363
    (99, &[OPEN, 0x21, 0x00]), // 364
    (99, &[OPEN, 0x22, 0x00]), // 365
    (99, &[OPEN, 0x1e, 0x01]), // 366
    (99, &[OPEN, 0x21, 0x01]), // 367
    (99, &[OPEN, 0x22, 0x01]), // 368
    (99, &[OPEN, 0x06, 0x04]), // 369
    (99, &[OPEN, 0x06, 0x10]), // 370
    (99, &[OPEN, 0x0b, 0x19]), // 371
    (99, &[OPEN, 0x0b, 0x1c]), // 372
    (99, &[0x81, OPEN, OPEN]), // 373
    (99, &[OPEN, OPEN, 0x00]), // 374
    (99, &[OPEN, OPEN, 0x08]), // 375
    (99, &[OPEN, OPEN, OPEN]), // 376
    (100, &[0x80, 0xb8, 0x05]), // 377
    (100, &[0x80, 0xb9, 0x05]), // 378
    (100, &[0x80, 0xb8, 0x18]), // 379
    (100, &[0x80, 0xcd, 0x18]), // 380
    (100, &[0x80, 0xb9, OPEN]), // 381
    (100, &[0x80, OPEN, 0x05]), // 382
    (100, &[OPEN, 0xb8, 0x05]), // 383
    (100, &[OPEN, 0xcd, 0x05]), // 384
    (100, &[0x80, OPEN, OPEN]), // 385
    (100, &[OPEN, OPEN, OPEN]), // 386
    (101, &[0x80, 0xb8, 0x0b, 0x00]), // 387
    (101, &[0x80, 0xcd, 0x0b, 0x00]), // 388
    (101, &[0x80, 0xb9, 0x0b, 0x01]), // 389
    (101, &[0x80, 0xb9, 0x0b, 0x03]), // 390
    (101, &[0x80, 0xb9, 0x0b, 0x04]), // 391
    (101, &[0x80, 0xb8, 0x07, 0x10]), // 392
    (101, &[0x80, 0xb9, 0x23, 0xba]), // 393
    (101, &[0x80, 0xb9, 0x23, 0xbb]), // 394
    (101, &[0x80, 0xb9, 0x23, 0xbc]), // 395
    (101, &[0x80, 0xb9, 0x23, 0xbd]), // 396
    (101, &[0x80, 0xb8, 0x23, 0xc9]), // 397
    (101, &[0x80, 0xb9, 0x23, 0xc9]), // 398
    (101, &[0x80, 0xb8, 0x23, 0xcc]), // 399
    (101, &[0x81, 0xb8, 0x23, 0xcc]), // 400
    (101, &[0x80, 0xcd, 0x23, 0xcc]), // 401
    (101, &[0x81, 0xcd, 0x23, 0xcc]), // 402
    (101, &[0x80, 0xb8, 0x23, OPEN]), // 403
    (101, &[0x80, 0xb9, 0x23, OPEN]), // 404
    (101, &[OPEN, 0xcd, 0x0b, 0x00]), // 405
    (101, &[OPEN, 0xb8, 0x23, 0xcc]), // 406
    (101, &[OPEN, 0xcd, 0x23, 0xcc]), // 407
    (101, &[0x80, 0xb9, OPEN, OPEN]), // 408
    (101, &[OPEN, OPEN, OPEN, OPEN]), // 409
    (102, &[0x3f, 0x3f, 0x00, 0x01, 0x00]), // 410
    (102, &[0x3f, 0x3f, 0x02, 0x03, 0x00]), // 411
    (102, &[0x3f, 0x3f, 0x00, 0x01, OPEN]), // 412
    (102, &[0x3f, 0x3f, OPEN, OPEN, 0x00]), // 413
    (102, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 414
    (103, &[0x3f, 0x3f, 0x00, 0x01, 0x02, 0x00]), // 415
    (103, &[0x3f, 0x3f, 0x00, 0x01, 0x02, OPEN]), // 416
    (103, &[OPEN, OPEN, 0x00, 0x01, 0x02, 0x00]), // 417
    (103, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 418
    (104, &[0x3f, 0x3f, 0x00, 0x01, 0x00, 0x01, OPEN]), // 419
    (104, &[0x3f, 0x3f, OPEN, OPEN, OPEN, OPEN, OPEN]), // 420
    (104, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 421
    (105, &[OPEN, OPEN]), // 422
    (106, &[0x3d, 0x3f, 0x00]), // 423
    (106, &[0x3e, 0x3f, 0x00]), // 424
    (106, &[0x3e, 0x3f, OPEN]), // 425
    (106, &[0x3f, OPEN, 0x00]), // 426
    (106, &[OPEN, 0x3f, 0x00]), // 427
    (106, &[OPEN, OPEN, 0x00]), // 428
    (106, &[OPEN, OPEN, OPEN]), // 429
    (107, &[0x3f, 0x3f, 0x3f, 0x00]), // 430
    (107, &[0x3e, 0x3f, OPEN, 0x00]), // 431
    (107, &[OPEN, OPEN, 0x3f, 0x00]), // 432
    (107, &[OPEN, OPEN, OPEN, 0x00]), // 433
    (107, &[OPEN, OPEN, OPEN, OPEN]), // 434
    (108, &[0x3c, 0x3d, 0x3e, 0x3f, 0x00]), // 435
    (108, &[0x3f, 0x3f, 0x3f, 0x3f, 0x00]), // 436
    (108, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 437
    (108, &[0x3d, 0x3e, 0x3f, OPEN, 0x00]), // 438
    (108, &[0x3d, 0x3e, 0x3f, OPEN, OPEN]), // 439
    (108, &[0x3e, 0x3f, OPEN, OPEN, OPEN]), // 440
    (108, &[OPEN, OPEN, OPEN, 0x3f, 0x00]), // 441
    (108, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 442
    (108, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 443
    (109, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 444
    (110, &[0x3d, 0x00, 0x00]), // 445
    (110, &[0x3e, 0x00, 0x00]), // 446
    (110, &[0x3f, 0x00, 0x00]), // 447
    (110, &[0x3c, 0x01, 0x00]), // 448
    (110, &[0x3d, 0x01, 0x00]), // 449
    (110, &[0x3e, 0x01, 0x00]), // 450
    (110, &[0x3a, 0x02, 0x00]), // 451
    (110, &[0x3b, 0x02, 0x00]), // 452
    (110, &[0x3d, 0x02, 0x00]), // 453
    (110, &[0x3f, 0x03, 0x00]), // 454
    (110, &[OPEN, 0x00, 0x00]), // 455
    (110, &[OPEN, 0x01, 0x00]), // 456
    (110, &[OPEN, 0x02, 0x00]), // 457
    (110, &[OPEN, 0x03, 0x00]), // 458
    (110, &[OPEN, OPEN, OPEN]), // 459
    (111, &[0x3f, 0x00, OPEN]), // 460
    (111, &[OPEN, OPEN, 0x00]), // 461
    (111, &[OPEN, OPEN, OPEN]), // 462
    (112, &[OPEN, OPEN, OPEN, OPEN]), // 463
    (113, &[OPEN, OPEN, OPEN, OPEN]), // 464
    (114, &[0x3f, OPEN, 0x00, 0x00]), // 465
    (114, &[0x3f, OPEN, OPEN, 0x00]), // 466
    (114, &[OPEN, OPEN, OPEN, 0x00]), // 467
    (114, &[OPEN, OPEN, OPEN, OPEN]), // 468
    (115, &[OPEN, OPEN]), // 469
    (116, &[0x3e, 0x3f, 0x00]), // 470
    (116, &[0x3e, 0x3f, OPEN]), // 471
    (116, &[OPEN, OPEN, 0x00]), // 472
    (116, &[OPEN, OPEN, OPEN]), // 473
    (117, &[0x3f, 0x3e, 0x00]), // 474
    (117, &[0x3e, 0x3f, OPEN]), // 475
    (117, &[OPEN, 0x3f, 0x00]), // 476
    (117, &[OPEN, OPEN, 0x00]), // 477
    (117, &[OPEN, OPEN, OPEN]), // 478
    (118, &[0x3d, 0x3f, 0x02, OPEN, OPEN]), // 479
    (118, &[0x3e, 0x3f, 0x02, OPEN, OPEN]), // 480
    (118, &[0x3f, OPEN, OPEN, OPEN, 0x00]), // 481
    (118, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 482
    (119, &[OPEN, OPEN, OPEN, OPEN, OPEN, 0x00]), // 483
    (119, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 484
    (120, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 485
    (120, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 486
    (121, &[OPEN, OPEN, OPEN, OPEN]), // 487
    (122, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 488
    (123, &[OPEN, OPEN, OPEN]), // 489
    (124, &[OPEN, OPEN, 0x3f]), // 490
    (124, &[OPEN, OPEN, OPEN]), // 491
    (125, &[OPEN, OPEN]), // 492
    (126, &[OPEN, OPEN, OPEN]), // 493
    (127, &[OPEN, OPEN]), // 494
    (128, &[OPEN, OPEN]), // 495
    (129, &[0x3f, 0x00]), // 496
    (129, &[OPEN, OPEN]), // 497
    (130, &[0x3f, 0x00]), // 498
    (130, &[0x3f, OPEN]), // 499
    (130, &[OPEN, OPEN]), // 500
    (131, &[0x3f, 0x00]), // 501
    (131, &[0x3f, OPEN]), // 502
    (131, &[OPEN, OPEN]), // 503
    (132, &[0x3f, 0x00]), // 504
    (132, &[OPEN, OPEN]), // 505
    (133, &[OPEN, OPEN]), // 506
    (134, &[0x3f, OPEN]), // 507
    (134, &[OPEN, OPEN]), // 508
    (135, &[OPEN, OPEN]), // 509
    (136, &[0x3f, 0x00]), // 510
    (136, &[0x3f, OPEN]), // 511
    (136, &[OPEN, 0x00]), // 512
    (136, &[OPEN, OPEN]), // 513
    (137, &[0x3f, 0x00]), // 514
    (137, &[OPEN, OPEN]), // 515
    (138, &[0x3c, 0x3f, 0x00]), // 516
    (138, &[0x3d, 0x3f, 0x00]), // 517
    (138, &[0x3e, 0x3f, 0x00]), // 518
    (138, &[0x3f, OPEN, 0x00]), // 519
    (138, &[0xef, OPEN, 0x00]), // 520
    (138, &[OPEN, 0x3f, 0x00]), // 521
    (138, &[OPEN, OPEN, 0x00]), // 522
    (138, &[OPEN, OPEN, OPEN]), // 523
    (139, &[0x3f, 0x3d, 0x00]), // 524
    (139, &[0x3f, 0x3e, 0x00]), // 525
    (139, &[0x39, 0x3f, 0x00]), // 526
    (139, &[0x3a, 0x3f, 0x00]), // 527
    (139, &[0x3b, 0x3f, 0x00]), // 528
    (139, &[0x3c, 0x3f, 0x00]), // 529
    (139, &[0x3d, 0x3f, 0x00]), // 530
    (139, &[0x3e, 0x3f, 0x00]), // 531
    (139, &[0x3f, OPEN, 0x00]), // 532
    (139, &[OPEN, 0x3f, 0x00]), // 533
    (139, &[OPEN, OPEN, 0x00]), // 534
    (139, &[OPEN, OPEN, OPEN]), // 535
    (140, &[0x3f, OPEN, 0x00]), // 536
    (140, &[OPEN, 0x3f, 0x00]), // 537
    (140, &[OPEN, OPEN, 0x00]), // 538
    (140, &[OPEN, OPEN, OPEN]), // 539
    (141, &[0x3c, 0x3f, 0x00]), // 540
    (141, &[0x3d, 0x3f, 0x00]), // 541
    (141, &[0x3e, 0x3f, 0x00]), // 542
    (141, &[0x3f, OPEN, 0x00]), // 543
    (141, &[OPEN, 0x3f, 0x00]), // 544
    (141, &[OPEN, OPEN, 0x00]), // 545
    (141, &[OPEN, OPEN, OPEN]), // 546
    (142, &[0x3d, 0x3f, 0x00]), // 547
    (142, &[0x3f, OPEN, 0x00]), // 548
    (142, &[OPEN, 0x3f, 0x00]), // 549
    (142, &[OPEN, OPEN, OPEN]), // 550
    (143, &[0x3f, 0x3e, 0x00]), // 551
    (143, &[0x3c, 0x3f, 0x00]), // 552
    (143, &[0x3d, 0x3f, 0x00]), // 553
    (143, &[0x3e, 0x3f, 0x00]), // 554
    (143, &[0xa8, 0x3f, 0x00]), // 555
    (143, &[0x3f, 0xa8, 0x00]), // 556
    (143, &[0x3f, OPEN, 0x00]), // 557
    (143, &[OPEN, 0x3d, 0x00]), // 558
    (143, &[OPEN, 0x3f, 0x00]), // 559
    (143, &[OPEN, 0xef, 0x00]), // 560
    (143, &[OPEN, OPEN, 0x00]), // 561
    (143, &[OPEN, OPEN, OPEN]), // 562
    (144, &[OPEN, OPEN, OPEN]), // 563
    (145, &[OPEN, OPEN, OPEN]), // 564
    (146, &[0x3b, 0x3f, 0x00]), // 565
    (146, &[0x3c, 0x3f, 0x00]), // 566
    (146, &[0x3d, 0x3f, 0x00]), // 567
    (146, &[0x3e, 0x3f, 0x00]), // 568
    (146, &[0x3f, OPEN, 0x00]), // 569
    (146, &[OPEN, 0x3f, 0x00]), // 570
    (146, &[OPEN, OPEN, OPEN]), // 571
    (147, &[OPEN, OPEN, OPEN]), // 572
    (148, &[0x3d, 0x3f, 0x00]), // 573
    (148, &[0x3e, 0x3f, 0x00]), // 574
    (148, &[0x3f, 0xa8, 0x00]), // 575
    (148, &[0x3f, OPEN, 0x00]), // 576
    (148, &[OPEN, 0x3f, 0x00]), // 577
    (148, &[OPEN, OPEN, 0x00]), // 578
    (148, &[OPEN, OPEN, OPEN]), // 579
    (149, &[OPEN, OPEN, OPEN]), // 580
    (150, &[OPEN, OPEN, OPEN]), // 581
    (151, &[0x3e, 0x3f, OPEN]), // 582
    (151, &[OPEN, 0x3f, 0x00]), // 583
    (151, &[OPEN, OPEN, OPEN]), // 584
    (152, &[OPEN, OPEN, OPEN]), // 585
    (153, &[0x3e, 0x3f, 0x00]), // 586
    (153, &[0x3e, 0x3f, OPEN]), // 587
    (153, &[OPEN, 0x3f, 0x00]), // 588
    (153, &[OPEN, OPEN, 0x00]), // 589
    (153, &[OPEN, OPEN, OPEN]), // 590
    (154, &[OPEN, OPEN]), // 591
    (155, &[0x3f, OPEN]), // 592
    (155, &[OPEN, OPEN]), // 593
    (156, &[OPEN, OPEN, OPEN]), // 594
    (157, &[OPEN, 0x3f, 0x00]), // 595
    (157, &[OPEN, OPEN, OPEN]), // 596
    (158, &[0x3f, 0x00]), // 597
    (158, &[OPEN, OPEN]), // 598
    (159, &[0x3f, OPEN, OPEN, 0x00]), // 599
    (159, &[OPEN, OPEN, OPEN, 0x00]), // 600
    (159, &[OPEN, OPEN, OPEN, OPEN]), // 601
    (160, &[0x3f, OPEN, 0x00]), // 602
    (160, &[0x3f, OPEN, OPEN]), // 603
    (160, &[OPEN, OPEN, 0x00]), // 604
    (160, &[OPEN, OPEN, OPEN]), // 605
    (161, &[0x3f, OPEN, 0x00]), // 606
    (161, &[OPEN, OPEN, OPEN]), // 607
    (162, &[OPEN, OPEN, OPEN]), // 608
    (163, &[OPEN, OPEN, OPEN]), // 609
    (164, &[OPEN, OPEN, OPEN]), // 610
    (165, &[OPEN, OPEN, OPEN]), // 611
    (166, &[0x3d, 0x3f, OPEN]), // 612
    (166, &[0x3f, OPEN, 0x00]), // 613
    (166, &[OPEN, 0x3f, 0x00]), // 614
    (166, &[OPEN, OPEN, OPEN]), // 615
    (167, &[0x3f, OPEN, 0x00]), // 616
    (167, &[0x3f, OPEN, OPEN]), // 617
    (167, &[OPEN, OPEN, OPEN]), // 618
    (168, &[OPEN, OPEN, OPEN]), // 619
    (169, &[OPEN, OPEN, OPEN]), // 620
    (170, &[0x3f, OPEN, 0x00]), // 621
    (170, &[OPEN, OPEN, 0x00]), // 622
    (170, &[OPEN, OPEN, OPEN]), // 623
    (171, &[OPEN, OPEN, OPEN]), // 624
    (172, &[OPEN, OPEN, OPEN]), // 625
    (173, &[OPEN, OPEN, 0x00]), // 626
    (173, &[OPEN, OPEN, OPEN]), // 627
    (174, &[0x3f, OPEN, 0x00]), // 628
    (174, &[OPEN, OPEN, 0x00]), // 629
    (174, &[OPEN, OPEN, OPEN]), // 630
    (175, &[OPEN, OPEN, OPEN]), // 631
    (176, &[OPEN, OPEN, OPEN]), // 632
    (177, &[0x3f, OPEN, 0x00]), // 633
    (177, &[OPEN, OPEN, 0x00]), // 634
    (177, &[OPEN, OPEN, OPEN]), // 635
    (178, &[OPEN, OPEN, OPEN]), // 636
    (179, &[OPEN, OPEN, 0x00]), // 637
    (179, &[OPEN, OPEN, OPEN]), // 638
    (180, &[OPEN, 0x3f, 0x00]), // 639
    (180, &[OPEN, OPEN, OPEN]), // 640
    (181, &[OPEN, OPEN, OPEN]), // 641
    (182, &[0x3f, OPEN, 0x00]), // 642
    (182, &[OPEN, OPEN, 0x00]), // 643
    (182, &[OPEN, OPEN, OPEN]), // 644
    (183, &[OPEN, OPEN, OPEN, OPEN]), // 645
    (184, &[OPEN, OPEN, OPEN, OPEN]), // 646
    (185, &[OPEN, OPEN]), // 647
    (186, &[OPEN, OPEN]), // 648
    (187, &[OPEN, OPEN]), // 649
    (188, &[OPEN, OPEN, OPEN]), // 650
    (189, &[0x3f, OPEN, OPEN, OPEN, OPEN]), // 651
    (189, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 652
    (190, &[0x3a, 0x29, 0x3e, 0x2b, 0x00]), // 653
    (190, &[0x3d, OPEN, OPEN, 0x2e, 0x00]), // 654
    (190, &[OPEN, OPEN, 0x3e, 0x29, 0x00]), // 655
    (190, &[OPEN, OPEN, 0x3e, 0x2a, 0x00]), // 656
    (190, &[OPEN, OPEN, 0x3e, 0x2b, 0x00]), // 657
    (190, &[OPEN, OPEN, 0x3e, 0x2c, 0x00]), // 658
    (190, &[OPEN, OPEN, 0x3e, 0x2d, 0x00]), // 659
    (190, &[0x3e, OPEN, OPEN, OPEN, 0x00]), // 660
    (190, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 661
    (190, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 662
    (191, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 663
    (192, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 664
    (193, &[OPEN, OPEN, 0x00]), // 665
    (193, &[OPEN, OPEN, OPEN]), // 666
    (194, &[0x31, 0x00]), // 667
    (194, &[0x32, 0x00]), // 668
    (194, &[0x33, 0x00]), // 669
    (194, &[0x34, 0x00]), // 670
    (194, &[0x35, 0x00]), // 671
    (194, &[0xe8, 0x00]), // 672
    (194, &[OPEN, 0x00]), // 673
    (194, &[OPEN, OPEN]), // 674
    (195, &[]), // 675
    (196, &[0x30]), // 676
    (196, &[0x31]), // 677
    (196, &[0x32]), // 678
    (196, &[0xe8]), // 679
    (196, &[OPEN]), // 680
    (197, &[0x3f, 0x31, 0x30]), // 681
    (197, &[0x3f, 0x30, 0x31]), // 682
    (197, &[0x3f, 0x30, 0x32]), // 683
    (197, &[0x3f, 0x30, 0x33]), // 684
    (197, &[0x3f, 0x30, 0x34]), // 685
    (197, &[0x3f, 0x30, 0x35]), // 686
    (197, &[0x3f, 0x30, 0x36]), // 687
    (197, &[0x3f, 0x30, 0x39]), // 688
    (197, &[0x3f, 0x30, OPEN]), // 689
    (197, &[0x3f, OPEN, 0x30]), // 690
    (197, &[OPEN, OPEN, 0x30]), // 691
    (197, &[OPEN, OPEN, OPEN]), // 692
    (198, &[OPEN, OPEN]), // 693
    (199, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 694
    (200, &[0x3f, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 695
    (200, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 696
    (201, &[]), // 697
    (202, &[]), // 698
    (203, &[0x3f]), // 699
    (203, &[OPEN]), // 700
    (204, &[]), // 701
    (205, &[]), // 702
    (206, &[]), // 703
    (207, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 704
    (208, &[OPEN, OPEN, OPEN]), // 705
    (209, &[OPEN, OPEN]), // 706
    (210, &[OPEN]), // 707
    (211, &[OPEN, OPEN, OPEN, OPEN]), // 708
    (212, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 709
    (213, &[OPEN, OPEN]), // 710
    (214, &[OPEN, OPEN]), // 711
    (215, &[OPEN]), // 712
    (216, &[OPEN]), // 713
    (217, &[OPEN, OPEN]), // 714
    (218, &[OPEN, OPEN]), // 715
    (219, &[OPEN, OPEN]), // 716
    (220, &[OPEN, OPEN, OPEN]), // 717
    (221, &[0x3f, OPEN, OPEN]), // 718
    (221, &[OPEN, OPEN, OPEN]), // 719
    (222, &[OPEN, OPEN, OPEN, OPEN]), // 720
    (223, &[0x3e, 0x3f, OPEN, OPEN]), // 721
    (223, &[OPEN, OPEN, OPEN, 0x00]), // 722
    (223, &[OPEN, OPEN, OPEN, OPEN]), // 723
    (224, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 724
    (225, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 725
    (226, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 726
    (227, &[]), // 727
    (228, &[]), // 728
    (229, &[0x3e]), // 729
    (229, &[OPEN]), // 730
    (230, &[0x3e]), // 731
    (230, &[OPEN]), // 732
    (231, &[OPEN, OPEN]), // 733
    (232, &[OPEN, OPEN, OPEN]), // 734
    (233, &[OPEN, OPEN, OPEN, OPEN]), // 735
    (234, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 736
    (235, &[0x00]), // 737
    (235, &[OPEN]), // 738
    (236, &[0xce]), // 739
    (236, &[OPEN]), // 740
    (237, &[OPEN]), // 741
    (238, &[OPEN]), // 742
    (239, &[OPEN]), // 743
    (240, &[OPEN]), // 744
    (241, &[OPEN]), // 745
    (242, &[OPEN, OPEN]), // 746
    (243, &[OPEN, OPEN]), // 747
    (244, &[OPEN, OPEN]), // 748
    (245, &[OPEN, OPEN]), // 749
    (246, &[OPEN, OPEN]), // 750
    (247, &[OPEN, OPEN, OPEN]), // 751
    (248, &[OPEN, OPEN, OPEN]), // 752
    (249, &[OPEN, OPEN, OPEN, OPEN]), // 753
    (250, &[OPEN, OPEN, OPEN, OPEN]), // 754
    (251, &[OPEN, OPEN, OPEN, OPEN]), // 755
    (252, &[OPEN, OPEN, OPEN, OPEN]), // 756
    (253, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 757
    (254, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 758
    (255, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 759
    (256, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 760
    (257, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 761
    (258, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 762
    (259, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 763
    (260, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 764
    (261, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 765
    (262, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 766
    (263, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 767
];

/// By context and byte: the templates.
pub(crate) const SYMBOL_ROWS: [&[&[u16]]; CONTEXTS] = [
    &[
        &[1], &[1, 7, 7], &[1, 331, 399], &[1, 363], &[1, 374], &[1, 376], &[2], &[3],
        &[4, 7, 7], &[5], &[6], &[7, 7], &[7, 7, 7], &[7, 7, 11], &[7, 11], &[8],
        &[8, 8], &[8, 8, 8], &[8, 19], &[8, 19, 18], &[9], &[9, 8], &[9, 8, 8], &[9, 9],
        &[9, 10], &[9, 12, 12], &[9, 12, 16], &[9, 16], &[9, 16, 8], &[9, 16, 12], &[9, 16, 19], &[9, 19, 18],
        &[10], &[10, 17, 18], &[11], &[11, 13, 14], &[11, 13, 16], &[11, 14], &[11, 16], &[11, 16, 12],
        &[11, 16, 16], &[12], &[12, 12], &[12, 12, 12], &[12, 12, 13], &[12, 12, 15], &[12, 12, 16], &[12, 15, 12],
        &[12, 16], &[12, 16, 12], &[12, 16, 16], &[13, 16], &[14, 17, 18], &[15], &[15, 12, 12], &[15, 12, 16],
        &[15, 16, 12], &[16], &[16, 8, 8], &[16, 8, 16], &[16, 9, 8], &[16, 9, 16], &[16, 12], &[16, 12, 12],
        &[16, 12, 16], &[16, 15, 12], &[16, 15, 16], &[16, 16], &[16, 16, 8], &[16, 16, 9], &[16, 16, 10], &[16, 16, 12],
        &[16, 16, 15], &[16, 16, 16], &[16, 16, 19], &[16, 17], &[16, 17, 9], &[16, 17, 16], &[16, 17, 18], &[16, 19],
        &[16, 19, 18], &[16, 20], &[17], &[17, 9], &[17, 18], &[17, 18, 18], &[18], &[18, 9],
        &[18, 18], &[18, 18, 18], &[19], &[19, 18, 18], &[21], &[21, 21], &[21, 21, 21], &[24],
        &[24, 24], &[24, 25], &[24, 25, 57], &[24, 25, 60], &[24, 57], &[25], &[25, 57], &[25, 57, 61],
        &[25, 57, 62], &[25, 57, 63], &[25, 58], &[25, 59], &[25, 60], &[57], &[57, 63], &[57, 65],
        &[58], &[59], &[60], &[61], &[61, 752], &[61, 756], &[61, 758], &[61, 760],
        &[61, 762], &[61, 767], &[62], &[62, 750], &[62, 750, 67], &[62, 752], &[62, 752, 67], &[63],
        &[64], &[64, 750], &[64, 750, 67], &[64, 752, 67], &[65], &[66], &[66, 756], &[68],
        &[68, 1], &[68, 68], &[70], &[70, 68], &[71], &[71, 1], &[74], &[74, 25],
        &[74, 25, 57], &[74, 25, 58], &[74, 25, 59], &[74, 25, 60], &[74, 57], &[74, 57, 61], &[74, 57, 62], &[74, 57, 64],
        &[74, 57, 65], &[74, 57, 66], &[74, 75], &[74, 75, 24], &[74, 75, 75], &[74, 76], &[74, 76, 24], &[74, 76, 75],
        &[74, 76, 76], &[75], &[75, 24], &[75, 75], &[76], &[76, 24], &[76, 25], &[76, 25, 57],
        &[76, 57], &[76, 60], &[76, 76], &[76, 76, 75], &[76, 76, 76], &[330], &[331], &[331, 399],
        &[363], &[363, 363], &[365], &[365, 344], &[369], &[372], &[372, 376], &[374],
        &[374, 363], &[376], &[376, 338], &[376, 363], &[376, 374], &[376, 376], &[386, 399], &[386, 403],
        &[405, 389], &[405, 389, 390], &[406], &[407], &[407, 393], &[676, 675], &[698, 218], &[703, 703],
        &[739, 77, 141], &[745], &[745, 67], &[745, 71], &[745, 72], &[745, 73], &[750], &[750, 67],
        &[750, 68], &[750, 69], &[750, 71], &[750, 72], &[752], &[752, 67], &[752, 69], &[752, 72],
        &[756], &[756, 67], &[758], &[758, 67], &[760], &[760, 67], &[762], &[767],
        &[767, 745],
    ],
    &[
        &[321, 321], &[321, 330], &[322], &[322, 339, 337], &[322, 365, 337], &[323], &[323, 399], &[323, 401],
        &[324], &[325], &[326], &[327], &[327, 399], &[328, 338], &[328, 338, 337], &[328, 360, 338],
        &[329], &[330], &[330, 321], &[330, 330], &[331], &[331, 399], &[331, 401], &[332, 356],
        &[333], &[333, 330], &[333, 333], &[333, 337, 338], &[333, 338], &[333, 338, 337], &[333, 360, 338], &[333, 399],
        &[334, 741, 376], &[335], &[336], &[337], &[338], &[339], &[339, 337], &[339, 344],
        &[339, 347], &[339, 360], &[340], &[341], &[342], &[343], &[344], &[345],
        &[346, 360], &[347], &[348, 348], &[348, 348, 348], &[348, 349], &[348, 361], &[348, 376], &[349, 348],
        &[349, 349], &[349, 361], &[350], &[350, 323], &[350, 323, 401], &[350, 350], &[351], &[352],
        &[353], &[354], &[355], &[357], &[357, 357], &[358], &[359], &[360],
        &[361, 348], &[361, 361], &[361, 376], &[362], &[363], &[363, 335], &[363, 363], &[364, 338],
        &[365], &[365, 337], &[365, 344], &[365, 347], &[365, 360], &[366], &[367, 338], &[368, 337],
        &[368, 344], &[368, 347], &[368, 360], &[369], &[369, 327], &[370], &[371], &[372],
        &[373], &[373, 360], &[374], &[375], &[376], &[376, 335], &[376, 337], &[376, 338],
        &[376, 344], &[376, 360], &[376, 363], &[376, 373], &[376, 374], &[376, 376], &[376, 376, 376], &[377, 399],
        &[378], &[378, 397], &[378, 403], &[379, 399], &[380, 399], &[381], &[381, 403], &[382],
        &[382, 403], &[383, 399], &[384, 399], &[385, 399], &[385, 403], &[386, 399], &[386, 403], &[386, 406],
        &[387, 389], &[388, 389], &[389], &[389, 390], &[389, 408], &[390], &[390, 391], &[390, 408],
        &[392], &[392, 378], &[392, 378, 397], &[392, 381], &[392, 382], &[392, 385], &[392, 398], &[392, 404],
        &[393], &[393, 393], &[393, 393, 393], &[393, 393, 394], &[393, 404, 393], &[393, 408], &[393, 408, 393], &[393, 408, 394],
        &[393, 408, 408], &[394], &[394, 394, 394], &[394, 394, 404], &[394, 394, 408], &[394, 408], &[394, 408, 408], &[395],
        &[395, 393], &[395, 393, 395], &[395, 393, 404], &[395, 404, 395], &[395, 404, 404], &[396], &[396, 395, 393], &[396, 396],
        &[396, 396, 396], &[396, 396, 404], &[396, 396, 408], &[396, 408], &[396, 408, 393], &[397], &[399], &[400],
        &[401], &[402], &[403], &[404], &[404, 393], &[404, 393, 393], &[404, 394], &[404, 394, 408],
        &[404, 396, 408], &[404, 404, 404], &[404, 408], &[404, 408, 393], &[404, 408, 404], &[404, 408, 408], &[405, 389], &[406],
        &[407], &[408, 390], &[408, 393, 393], &[408, 393, 394], &[408, 393, 404], &[408, 394], &[408, 394, 394], &[408, 394, 404],
        &[408, 394, 408], &[408, 395], &[408, 395, 393], &[408, 396], &[408, 396, 396], &[408, 396, 404], &[408, 396, 408], &[408, 404],
        &[408, 404, 393], &[408, 404, 395], &[408, 404, 404], &[408, 404, 408], &[408, 408], &[408, 408, 393], &[408, 408, 394], &[408, 408, 404],
        &[739], &[739, 77], &[739, 77, 141], &[739, 79], &[739, 80], &[739, 83], &[739, 83, 88], &[739, 83, 92],
        &[739, 84], &[739, 84, 88], &[739, 84, 92], &[741], &[741, 376],
    ],
    &[
        &[0], &[1], &[26], &[67], &[68], &[77], &[77, 141], &[77, 141, 131],
        &[77, 141, 135], &[78], &[79], &[79, 160], &[79, 161, 108], &[79, 168], &[79, 168, 108], &[80],
        &[80, 85], &[80, 124, 243], &[80, 160], &[80, 168, 131], &[81], &[82], &[83], &[83, 85],
        &[83, 87], &[83, 88], &[84], &[85], &[86], &[87], &[87, 124, 243], &[88],
        &[89], &[90], &[90, 124, 243], &[91], &[91, 124], &[91, 124, 243], &[91, 127], &[92],
        &[92, 94], &[92, 124, 243], &[92, 126, 245], &[92, 127], &[94], &[95], &[96], &[98, 105],
        &[99, 123], &[100, 123, 242], &[101, 139], &[102], &[103, 123, 242], &[104], &[104, 123], &[104, 123, 242],
        &[105], &[106], &[107], &[108], &[109], &[109, 109], &[110], &[110, 112, 128],
        &[111], &[111, 112, 128], &[112, 125, 244], &[112, 139], &[113], &[113, 125], &[113, 125, 244], &[113, 128, 247],
        &[114], &[115], &[115, 125, 244], &[116], &[116, 125, 244], &[116, 125, 252], &[116, 126, 245], &[116, 139, 252],
        &[117, 126, 245], &[118], &[119], &[120], &[121], &[122], &[122, 765], &[123],
        &[123, 242], &[124], &[124, 243], &[125], &[125, 244], &[126], &[126, 245], &[127],
        &[127, 135], &[129], &[130], &[130, 243], &[130, 243, 240], &[131], &[131, 78], &[131, 131],
        &[132], &[132, 132], &[132, 245], &[133], &[134], &[135], &[135, 131], &[135, 135],
        &[136], &[137], &[137, 137], &[138], &[139, 246], &[139, 252], &[140], &[141],
        &[142], &[143], &[144], &[145], &[146], &[147], &[148], &[150],
        &[152], &[153], &[154], &[155], &[156], &[157], &[158], &[159],
        &[160], &[162], &[163], &[163, 155], &[163, 155, 156], &[163, 155, 167], &[163, 167], &[163, 167, 167],
        &[164], &[165], &[166], &[167], &[167, 108], &[167, 156, 167], &[167, 167], &[167, 167, 167],
        &[169], &[169, 108], &[169, 131], &[169, 154], &[169, 155], &[169, 156], &[169, 167], &[169, 169],
        &[170], &[171], &[172], &[173], &[173, 174, 179], &[174], &[174, 179, 179], &[175],
        &[176], &[177], &[178], &[179], &[179, 174], &[179, 174, 179], &[179, 179], &[179, 179, 173],
        &[179, 179, 174], &[179, 179, 175], &[179, 179, 179], &[179, 191], &[180], &[181], &[182], &[184],
        &[185], &[186], &[187], &[187, 187], &[187, 187, 187], &[188], &[189], &[190],
        &[191], &[192], &[193], &[194], &[195], &[195, 195], &[196], &[197],
        &[198], &[199], &[200], &[201], &[204], &[204, 204], &[206], &[207],
        &[209], &[209, 209], &[210], &[214], &[214, 675], &[214, 675, 237], &[214, 675, 271], &[239],
        &[239, 239], &[240], &[240, 240], &[241], &[242], &[245], &[247], &[248],
        &[249], &[250], &[251], &[252], &[253], &[253, 253], &[716], &[716, 741],
        &[731], &[732], &[732, 732], &[741], &[743], &[748], &[765], &[765, 765],
    ],
    &[
        &[22], &[22, 271], &[22, 271, 271], &[23], &[34], &[45], &[55], &[213],
        &[214, 216, 216], &[214, 216, 675], &[214, 217, 216], &[214, 217, 217], &[214, 217, 675], &[214, 675], &[215, 217], &[215, 217, 675],
        &[216], &[216, 216], &[216, 216, 216], &[216, 216, 675], &[216, 217, 216], &[216, 217, 675], &[216, 675], &[216, 675, 236],
        &[216, 675, 237], &[216, 675, 267], &[217, 216], &[217, 216, 216], &[217, 216, 675], &[217, 217, 216], &[217, 217, 217], &[217, 217, 675],
        &[217, 675], &[217, 675, 236], &[217, 675, 237], &[217, 675, 267], &[219], &[220], &[224], &[226],
        &[227], &[236], &[236, 236], &[236, 236, 236], &[236, 236, 237], &[236, 237], &[236, 237, 236], &[236, 237, 237],
        &[236, 267], &[236, 271], &[236, 271, 289], &[236, 290], &[237], &[237, 236], &[237, 236, 236], &[237, 236, 237],
        &[237, 236, 267], &[237, 237], &[237, 237, 236], &[237, 237, 237], &[237, 237, 267], &[237, 237, 271], &[237, 267], &[237, 267, 289],
        &[237, 271], &[237, 271, 271], &[237, 271, 286], &[237, 271, 289], &[237, 290], &[238], &[238, 238], &[238, 272],
        &[254], &[254, 254], &[254, 254, 254], &[255], &[255, 255], &[263], &[264], &[265],
        &[265, 519], &[265, 519, 283], &[265, 519, 289], &[266], &[266, 519, 284], &[266, 519, 289], &[267], &[267, 33],
        &[267, 289], &[267, 631], &[268], &[268, 271], &[268, 447], &[270], &[271], &[271, 265],
        &[271, 266], &[271, 271], &[271, 271, 271], &[271, 271, 471], &[271, 285], &[271, 286], &[271, 289], &[271, 304, 258],
        &[271, 415], &[271, 415, 285], &[271, 447], &[271, 519, 289], &[272], &[276], &[276, 276], &[276, 519],
        &[277], &[277, 276], &[278], &[288], &[288, 676], &[290], &[290, 271], &[290, 288],
        &[290, 676], &[290, 680], &[290, 680, 675], &[295], &[295, 293, 293], &[296, 293, 293], &[297, 258], &[298, 258],
        &[301], &[301, 258], &[302], &[302, 258], &[302, 272], &[303], &[303, 258], &[304],
        &[304, 258], &[304, 258, 271], &[304, 272], &[305], &[306], &[308, 258], &[309], &[309, 258],
        &[310], &[310, 258], &[313], &[313, 258], &[417], &[418], &[455], &[456],
        &[461], &[462], &[520, 680, 675], &[522], &[522, 680, 675], &[534], &[538], &[545],
        &[550], &[561], &[571], &[604], &[605], &[610], &[622], &[623],
        &[626], &[629], &[632], &[643], &[650], &[659], &[661], &[661, 661],
        &[662], &[662, 674], &[662, 680], &[664, 744], &[665, 676], &[665, 676, 675], &[665, 680], &[666, 676],
        &[666, 680], &[673], &[673, 692], &[673, 692, 675], &[673, 693], &[673, 693, 675], &[673, 696], &[675],
        &[675, 236], &[675, 237], &[675, 237, 236], &[675, 237, 237], &[675, 238], &[675, 238, 236], &[675, 238, 237], &[675, 267],
        &[675, 271], &[675, 272], &[675, 304], &[676], &[676, 675], &[676, 675, 271], &[676, 675, 661], &[676, 675, 662],
        &[676, 675, 676], &[678, 675], &[680], &[680, 675], &[692], &[692, 675], &[697], &[697, 675],
        &[698, 218], &[698, 218, 214], &[700], &[700, 218], &[700, 675], &[701, 218], &[701, 675],
    ],
    &[
        &[28], &[31], &[33], &[42], &[43], &[44], &[45], &[46],
        &[49], &[52], &[54], &[55], &[222], &[226], &[227], &[263],
        &[264], &[265], &[266], &[270], &[271], &[271, 271], &[271, 471], &[271, 473],
        &[272], &[272, 272], &[276], &[277], &[285], &[285, 223], &[285, 271], &[285, 271, 285],
        &[285, 288], &[286], &[286, 271], &[286, 271, 285], &[288], &[289], &[289, 266], &[289, 266, 289],
        &[289, 271], &[289, 271, 285], &[289, 271, 289], &[289, 698, 218], &[290], &[290, 272], &[297, 258], &[298, 258],
        &[299, 258], &[301], &[301, 258], &[302], &[302, 258], &[302, 269], &[302, 271], &[302, 272],
        &[303], &[303, 258], &[304], &[304, 258], &[304, 269], &[304, 271], &[304, 272], &[305],
        &[306], &[306, 258], &[308], &[308, 258], &[309], &[309, 258], &[310], &[310, 258],
        &[318], &[319], &[410], &[411], &[412], &[413], &[415], &[416],
        &[419], &[420], &[421], &[423], &[427], &[429], &[430], &[432],
        &[433], &[434], &[436], &[437], &[442], &[443], &[445], &[446],
        &[447], &[447, 450], &[447, 450, 453], &[455], &[456], &[457], &[458], &[459, 459],
        &[460], &[470], &[471], &[475], &[477], &[478], &[480], &[482],
        &[491], &[498], &[499], &[500], &[502], &[504], &[507], &[508],
        &[510], &[510, 522], &[511], &[513], &[514], &[517], &[518], &[519],
        &[519, 289], &[519, 289, 680], &[521], &[522], &[522, 307, 258], &[523], &[524], &[525, 289],
        &[530], &[531], &[532], &[533], &[534], &[535], &[536], &[537],
        &[541], &[542], &[543], &[544], &[545], &[547], &[548], &[549],
        &[551], &[553], &[554], &[555], &[557], &[559], &[561], &[562],
        &[568], &[573], &[574], &[576], &[577], &[579], &[582, 304], &[584],
        &[584, 304], &[586], &[587], &[590], &[597], &[602], &[603], &[606],
        &[607], &[609, 673, 689], &[610], &[612], &[613], &[614], &[615], &[616],
        &[617, 689, 675], &[618], &[618, 689, 675], &[621], &[626], &[627], &[628], &[630],
        &[631], &[632], &[633], &[637], &[638], &[642], &[642, 606], &[643],
        &[673], &[673, 689], &[676], &[676, 675], &[699, 218], &[699, 218, 214], &[699, 675], &[718],
        &[721], &[723],
    ],
    &[
        &[22], &[22, 271], &[218], &[218, 214], &[218, 215], &[218, 215, 216], &[221], &[223],
        &[223, 283], &[223, 283, 265], &[223, 283, 271], &[223, 289], &[223, 289, 271], &[224], &[224, 283], &[224, 289],
        &[224, 290], &[225], &[227], &[227, 289], &[228], &[230], &[231], &[232],
        &[233], &[234], &[235], &[262], &[262, 285], &[262, 285, 271], &[263], &[263, 285],
        &[264], &[264, 285], &[265], &[265, 285], &[266], &[266, 289], &[270], &[271],
        &[271, 266], &[271, 271], &[271, 285], &[271, 285, 225], &[271, 285, 235], &[271, 285, 262], &[271, 285, 271], &[271, 285, 288],
        &[271, 289], &[272], &[272, 271], &[272, 272], &[276], &[276, 276], &[277], &[277, 276],
        &[278], &[279], &[288], &[288, 225], &[288, 229], &[288, 230], &[288, 271], &[288, 271, 285],
        &[288, 288], &[288, 676, 675], &[289], &[290], &[290, 271], &[290, 290], &[290, 676], &[290, 676, 675],
        &[290, 680, 675], &[292], &[292, 292], &[292, 292, 292], &[292, 294], &[293], &[293, 293], &[294],
        &[294, 292], &[294, 294], &[295], &[297, 258], &[298, 258], &[300, 258], &[301], &[301, 258],
        &[301, 258, 285], &[301, 287], &[302], &[302, 258], &[302, 269], &[302, 272], &[303, 258], &[304],
        &[304, 258], &[304, 258, 266], &[304, 258, 271], &[304, 258, 285], &[304, 269], &[304, 271], &[304, 272], &[304, 287],
        &[305, 258], &[306], &[306, 258], &[308], &[308, 258], &[309], &[309, 258], &[310],
        &[310, 258], &[455], &[456], &[461], &[462], &[520], &[522], &[650],
        &[673], &[673, 692, 675], &[675], &[675, 22], &[675, 34], &[675, 262], &[675, 263], &[675, 264],
        &[675, 265], &[675, 266], &[675, 266, 271], &[675, 270], &[675, 271], &[675, 271, 271], &[675, 271, 597], &[675, 271, 673],
        &[675, 271, 699], &[675, 272], &[675, 288], &[675, 290], &[675, 301, 258], &[675, 302], &[675, 302, 258], &[675, 303, 258],
        &[675, 304], &[675, 304, 258], &[675, 455], &[675, 456], &[675, 561], &[675, 654], &[675, 659], &[675, 661],
        &[675, 661, 661], &[675, 662], &[675, 662, 661], &[675, 665], &[675, 665, 676], &[675, 666], &[675, 666, 676], &[675, 673],
        &[675, 673, 692], &[675, 676], &[675, 676, 675], &[675, 677, 675], &[675, 678, 675], &[675, 679, 675], &[675, 680], &[675, 680, 675],
        &[675, 697], &[675, 698], &[675, 698, 218], &[675, 700, 675], &[675, 701, 218], &[676], &[676, 675], &[676, 675, 262],
        &[676, 675, 264], &[676, 675, 265], &[676, 675, 266], &[676, 675, 270], &[676, 675, 271], &[676, 675, 272], &[676, 675, 661], &[676, 675, 665],
        &[676, 675, 666], &[676, 675, 676], &[677, 675], &[677, 675, 290], &[679, 675], &[679, 675, 271], &[680], &[680, 675],
        &[680, 675, 271], &[680, 675, 301], &[680, 675, 676], &[682], &[683], &[684], &[684, 675], &[685],
        &[689], &[689, 675], &[689, 675, 271], &[689, 675, 272], &[690], &[690, 675], &[691, 675], &[692],
        &[692, 675], &[693, 675], &[695], &[696, 749], &[698], &[698, 218], &[698, 218, 214], &[749, 675],
        &[766, 766],
    ],
    &[
        &[43], &[43, 44], &[55], &[226], &[227], &[258], &[258, 46], &[258, 271],
        &[258, 284], &[258, 285], &[258, 289], &[258, 301], &[258, 301, 258], &[258, 304], &[258, 309], &[258, 310],
        &[258, 312], &[258, 429], &[258, 513], &[258, 522], &[258, 530], &[258, 534], &[258, 559], &[258, 630],
        &[266], &[269], &[271], &[271, 271], &[272], &[272, 272], &[272, 290], &[272, 302],
        &[272, 304], &[272, 309], &[272, 523], &[272, 535], &[272, 546], &[272, 562], &[273], &[274],
        &[275], &[276], &[277], &[278], &[279], &[280], &[280, 22], &[280, 265],
        &[280, 266], &[280, 271], &[280, 271, 271], &[280, 297, 258], &[280, 301, 258], &[280, 303, 258], &[280, 304], &[280, 304, 258],
        &[280, 462], &[280, 462, 304], &[280, 522], &[280, 676], &[280, 676, 675], &[280, 680, 675], &[280, 698, 218], &[281],
        &[281, 301], &[281, 301, 448], &[281, 301, 457], &[285], &[287], &[287, 301], &[287, 301, 287], &[287, 304],
        &[287, 304, 287], &[287, 522], &[287, 676, 675], &[289], &[289, 461], &[289, 462], &[290], &[290, 272],
        &[290, 302], &[290, 680], &[290, 698], &[294], &[295], &[296], &[298], &[301],
        &[301, 280], &[302], &[303], &[303, 258], &[304], &[304, 258], &[304, 280, 462], &[308],
        &[309], &[309, 258], &[415], &[415, 457], &[416], &[416, 456], &[416, 456, 415], &[424],
        &[425], &[427], &[429], &[430], &[431], &[432], &[433], &[434],
        &[435], &[436], &[438], &[438, 584], &[439], &[439, 584], &[440], &[442],
        &[443], &[443, 304], &[445], &[445, 448], &[445, 448, 435], &[446], &[446, 281, 298], &[446, 281, 301],
        &[447], &[448], &[448, 281], &[448, 281, 301], &[448, 435], &[448, 452], &[448, 452, 438], &[448, 452, 439],
        &[448, 457], &[449], &[449, 457], &[450], &[450, 453], &[450, 453, 438], &[450, 453, 439], &[450, 453, 458],
        &[451, 281], &[452], &[453], &[453, 439], &[455], &[455, 456, 457], &[456], &[456, 445],
        &[456, 445, 448], &[456, 457], &[456, 554], &[457], &[457, 281], &[457, 438], &[458], &[459],
        &[459, 290], &[459, 443], &[459, 459], &[461], &[461, 461], &[462], &[462, 462], &[465],
        &[465, 449], &[465, 449, 466], &[466], &[466, 452], &[502], &[504], &[510], &[511],
        &[513], &[514], &[531], &[531, 457], &[533], &[542], &[543], &[544],
        &[554], &[557], &[559], &[561], &[577], &[628], &[651], &[652],
        &[676, 675], &[725], &[725, 738],
    ],
    &[
        &[22], &[28], &[29], &[30], &[31], &[32], &[33], &[34],
        &[35], &[37], &[38], &[39], &[40], &[41], &[44], &[45],
        &[46], &[48], &[49], &[50], &[51], &[53], &[55], &[259],
        &[260], &[261], &[262], &[263], &[264], &[265], &[266], &[267],
        &[271], &[271, 271], &[272], &[277], &[282], &[284], &[284, 676], &[285],
        &[285, 223], &[285, 265], &[285, 265, 266], &[285, 266], &[285, 266, 271], &[285, 271], &[285, 271, 266], &[285, 271, 271],
        &[285, 301, 258], &[286], &[286, 266], &[286, 271], &[289], &[289, 266], &[289, 271], &[289, 271, 266],
        &[289, 271, 271], &[289, 676], &[289, 698, 218], &[290], &[291], &[297, 258], &[298, 258], &[298, 280],
        &[299, 258], &[301], &[301, 258], &[301, 280], &[302], &[302, 258], &[303], &[303, 258],
        &[304], &[304, 258], &[305], &[307, 258], &[308], &[308, 258], &[309], &[309, 258],
        &[310, 258], &[317], &[410], &[415], &[416], &[417], &[426], &[427],
        &[428], &[429], &[430], &[432], &[433], &[434], &[436], &[441],
        &[442], &[447], &[447, 450], &[447, 450, 453], &[449], &[452], &[454], &[455],
        &[455, 456], &[456], &[457], &[458], &[459], &[461], &[462], &[465],
        &[466], &[467], &[472], &[474], &[476], &[478], &[479], &[481],
        &[482], &[483], &[485], &[486], &[490], &[496], &[498], &[499],
        &[501], &[502], &[510], &[511], &[512], &[514], &[516], &[517],
        &[519], &[520], &[521], &[522], &[524], &[526], &[527], &[528],
        &[529], &[530], &[531], &[532], &[533], &[534], &[535], &[536],
        &[540], &[541], &[542], &[543], &[544], &[545], &[548], &[549],
        &[552], &[553], &[554], &[556], &[557], &[558], &[559], &[560],
        &[561], &[565], &[566], &[567], &[568], &[569], &[570], &[575],
        &[576], &[576, 533], &[577], &[578], &[583], &[584], &[588], &[589],
        &[590], &[592], &[595], &[597], &[599], &[600], &[606], &[626],
        &[628], &[634], &[637], &[639], &[642], &[643], &[661], &[661, 661],
        &[665, 676, 675], &[665, 689, 675], &[667, 682], &[668, 683, 675], &[669, 684, 675], &[670, 685, 675], &[671, 686, 675], &[672, 689, 675],
        &[673, 681], &[673, 682], &[673, 683, 675], &[673, 684, 675], &[673, 685, 675], &[673, 687, 675], &[673, 688, 675], &[673, 689, 675],
        &[673, 690, 675], &[676, 675], &[676, 675, 653], &[676, 675, 655], &[676, 675, 656], &[676, 675, 657], &[676, 675, 658], &[676, 675, 659],
        &[676, 675, 660], &[676, 675, 661], &[677, 675, 676], &[678, 675], &[680, 675], &[689, 675], &[698, 218], &[699],
        &[699, 218], &[699, 218, 214], &[718], &[722], &[723], &[725], &[726], &[729],
        &[730], &[733], &[737], &[738], &[744],
    ],
];

pub(crate) const COMMON_STRINGS: [&str; 253] = [
    "main",
    "GLSL.std.450",
    "GL_GOOGLE_cpp_style_line_directive",
    "GL_GOOGLE_include_directive",
    "param",
    "color",
    "gl_Position",
    "gl_PointSize",
    "gl_PerVertex",
    "gl_ClipDistance",
    "gl_GlobalInvocationID",
    "pos",
    "offset",
    "position",
    "gl_CullDistance",
    "SPV_KHR_storage_buffer_storage_class",
    "value",
    "gl_WorkGroupID",
    "client vulkan100",
    "entry-point main",
    "target-env spirv1.6",
    "gl_LocalInvocationID",
    "dst",
    "gl_VertexIndex",
    "GL_EXT_buffer_reference",
    "flags",
    "radius",
    "data",
    "src",
    "uv",
    "coord",
    "scale",
    "count",
    "result",
    "size",
    "index",
    "direction",
    "out_color",
    "GL_EXT_shader_explicit_arithmetic_types_float16",
    "indexable",
    "SPV_KHR_ray_tracing",
    "texcoord",
    "bits",
    "idx",
    "offsets",
    "view",
    "GL_EXT_samplerless_texture_functions",
    "weights",
    "block",
    "GL_EXT_shader_explicit_arithmetic_types",
    "GL_EXT_shader_16bit_storage",
    "o_color",
    "GL_EXT_shader_explicit_arithmetic_types_int64",
    "in.var.TEXCOORD0",
    "normal",
    "Material",
    "GL_EXT_shader_explicit_arithmetic_types_int8",
    "dist",
    "mode",
    "coords",
    "gl_FragCoord",
    "mask",
    "source",
    "bounds",
    "texel",
    "GL_KHR_shader_subgroup_basic",
    "coverage",
    "GL_KHR_shader_subgroup_ballot",
    "fragColor",
    "GL_EXT_shader_explicit_arithmetic_types_int16",
    "type.2d.image",
    "col",
    "end",
    "GL_ARB_gpu_shader_int64",
    "p0",
    "p1",
    "type.sampled.image",
    "type.sampler",
    "transform",
    "mvp",
    "alpha",
    "PushConstants",
    "dir",
    "row",
    "tint",
    "hi",
    "lo",
    "rgba",
    "gl_LocalInvocationIndex",
    "height",
    "range",
    "SPV_KHR_cooperative_matrix",
    "GL_EXT_nonuniform_qualifier",
    "albedo",
    "GL_KHR_memory_scope_semantics",
    "pixel",
    "SPV_EXT_mesh_shader",
    "samples",
    "ambient",
    "sum",
    "out.var.COLOR0",
    "linear",
    "FragColor",
    "Color",
    "ResType",
    "gl_NumWorkGroups",
    "GL_EXT_control_flow_attributes",
    "gl_SubgroupInvocationID",
    "gl_InstanceIndex",
    "start",
    "SPV_KHR_ray_query",
    "cond",
    "max",
    "SPV_EXT_shader_stencil_export",
    "model",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_KHR_integer_dot_product",
    "gl_Layer",
    "frame",
    "SPV_NV_cooperative_matrix2",
    "SPV_NV_tensor_addressing",
    "delta",
    "material",
    "GL_EXT_ray_tracing",
    "gl_in",
    "point",
    "depth",
    "zero",
    "dst_offset",
    "src_offset",
    "Position",
    "cb",
    "p2",
    "GL_KHR_shader_subgroup_arithmetic",
    "opacity",
    "gl_SubgroupID",
    "distance",
    "diff",
    "image",
    "srgb",
    "area",
    "instance_count",
    "e2",
    "SPV_KHR_untyped_pointers",
    "SPV_EXT_descriptor_heap",
    "tex",
    "gl_InvocationID",
    "SPV_AMD_shader_fragment_mask",
    "addr",
    "right",
    "left",
    "main_vs",
    "center",
    "SPV_KHR_non_semantic_info",
    "GL_EXT_scalar_block_layout",
    "pc",
    "ray",
    "texture",
    "Data",
    "main_fs",
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_demote_to_helper_invocation",
    "SPV_EXT_fragment_shader_interlock",
    "p3",
    "SPV_KHR_shader_ballot",
    "GL_ARB_sparse_texture2",
    "GL_EXT_buffer_reference_uvec2",
    "vs_main",
    "GL_KHR_cooperative_matrix",
    "NonSemantic.DebugPrintf",
    "SPV_KHR_bfloat16",
    "scene",
    "GL_ARB_shader_stencil_export",
    "GL_EXT_buffer_reference2",
    "GL_EXT_mesh_shader",
    "gl_FragDepth",
    "specular",
    "origin",
    "layer",
    "light",
    "res",
    "GL_KHR_shader_subgroup_vote",
    "gl_FragStencilRefARB",
    "intensity",
    "roughness",
    "instance",
    "diffuse",
    "amount",
    "counts",
    "joints",
    "shadow",
    "phase",
    "query",
    "steps",
    "which",
    "near",
    "node",
    "sums",
    "tile",
    "ids",
    "gl_out",
    "y0",
    "y1",
    "UV",
    "v2",
    "ty",
    "colors",
    "levels",
    "noise",
    "v1",
    "GL_EXT_descriptor_heap",
    "resource_heap",
    "GL_AMD_shader_fragment_mask",
    "gl_DrawID",
    "gl_TessLevelInner",
    "gl_TessLevelOuter",
    "v0",
    "v3",
    "payload",
    "a1",
    "e1",
    "s1",
    "GL_ARB_fragment_shader_interlock",
    "GL_EXT_ray_query",
    "c1",
    "c2",
    "GL_EXT_demote_to_helper_invocation",
    "GL_EXT_multiview",
    "base",
    "bb",
    "GL_ARB_sparse_texture_clamp",
    "gl_LaunchSizeEXT",
    "gl_LaunchIDEXT",
    "gl_ViewIndex",
    "Surface",
    "table",
    "padding",
    "dx",
    "cmax",
    "cmin",
    "positions",
    "tx",
    "results",
    "v5",
    "threshold",
    "a2",
    "SPV_KHR_multiview",
    "b1",
    "v_color",
    "output",
    "buf",
    "in.var.POSITION",
    "t1",
];
