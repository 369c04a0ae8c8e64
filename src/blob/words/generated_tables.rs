// This file is generated: `cargo xtask tables SET...` made it. It is part of format version 2,
// and never changes once that is released; a later version gets tables of its own.
use super::shape::{ANY_OPCODE, Form::*, Shape};
use super::template::{CONTEXTS, OPEN, Row};

/// Form, opcode, variant and operands.
pub(super) const SHAPES: [Shape; 264] = [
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
    Shape::parse(Typed, 12, 0, "tlvt"), // 10 OpExtInst
    Shape::parse(Typed, 12, 0, "tlvvt"), // 11 OpExtInst
    Shape::parse(Typed, 12, 0, "tlvvvt"), // 12 OpExtInst
    Shape::parse(Bare, 14, 0, "ll"), // 13 OpMemoryModel
    Shape::parse(Bare, 15, 0, "lbs"), // 14 OpEntryPoint
    Shape::parse(Bare, 16, 0, "bl"), // 15 OpExecutionMode
    Shape::parse(Bare, 16, 0, "bll"), // 16 OpExecutionMode
    Shape::parse(Bare, 16, 0, "bllll"), // 17 OpExecutionMode
    Shape::parse(Bare, 17, 0, "l"), // 18 OpCapability
    Shape::parse(Named, 19, 0, ""), // 19 OpTypeVoid
    Shape::parse(Named, 20, 0, ""), // 20 OpTypeBool
    Shape::parse(Named, 21, 0, "ll"), // 21 OpTypeInt
    Shape::parse(Named, 22, 0, "l"), // 22 OpTypeFloat
    Shape::parse(Named, 23, 0, "tl"), // 23 OpTypeVector
    Shape::parse(Named, 24, 0, "tl"), // 24 OpTypeMatrix
    Shape::parse(Named, 25, 0, "tllllll"), // 25 OpTypeImage
    Shape::parse(Named, 26, 0, ""), // 26 OpTypeSampler
    Shape::parse(Named, 27, 0, "t"), // 27 OpTypeSampledImage
    Shape::parse(Named, 28, 0, "tv"), // 28 OpTypeArray
    Shape::parse(Named, 29, 0, "t"), // 29 OpTypeRuntimeArray
    Shape::parse(Named, 30, 0, "t"), // 30 OpTypeStruct
    Shape::parse(Named, 30, 0, "tt"), // 31 OpTypeStruct
    Shape::parse(Named, 30, 0, "ttt"), // 32 OpTypeStruct
    Shape::parse(Named, 30, 0, "tttt"), // 33 OpTypeStruct
    Shape::parse(Named, 30, 0, "ttttt"), // 34 OpTypeStruct
    Shape::parse(Named, 30, 0, "tttttt"), // 35 OpTypeStruct
    Shape::parse(Named, 30, 0, "ttttttt"), // 36 OpTypeStruct
    Shape::parse(Named, 32, 0, "lt"), // 37 OpTypePointer
    Shape::parse(Named, 33, 0, "t"), // 38 OpTypeFunction
    Shape::parse(Named, 33, 0, "tt"), // 39 OpTypeFunction
    Shape::parse(Named, 33, 0, "ttt"), // 40 OpTypeFunction
    Shape::parse(Named, 33, 0, "tttt"), // 41 OpTypeFunction
    Shape::parse(Named, 33, 0, "ttttt"), // 42 OpTypeFunction
    Shape::parse(Named, 33, 0, "tttttt"), // 43 OpTypeFunction
    Shape::parse(Named, 33, 0, "ttttttt"), // 44 OpTypeFunction
    Shape::parse(Bare, 39, 0, "tl"), // 45 OpTypeForwardPointer
    Shape::parse(Typed, 41, 0, "t"), // 46 OpConstantTrue
    Shape::parse(Typed, 42, 0, "t"), // 47 OpConstantFalse
    Shape::parse(Typed, 43, 0, "lt"), // 48 OpConstant
    Shape::parse(Typed, 43, 1, "lt"), // 49 OpConstant
    Shape::parse(Typed, 43, 0, "llt"), // 50 OpConstant
    Shape::parse(Typed, 44, 0, "vt"), // 51 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvt"), // 52 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvt"), // 53 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvvt"), // 54 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvvvvt"), // 55 OpConstantComposite
    Shape::parse(Typed, 44, 0, "vvvvvvvt"), // 56 OpConstantComposite
    Shape::parse(Typed, 46, 0, "t"), // 57 OpConstantNull
    Shape::parse(Typed, 49, 0, "t"), // 58 OpSpecConstantFalse
    Shape::parse(Typed, 50, 0, "lt"), // 59 OpSpecConstant
    Shape::parse(Typed, 51, 0, "vvvt"), // 60 OpSpecConstantComposite
    Shape::parse(Typed, 52, 0, "lvt"), // 61 OpSpecConstantOp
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
    Shape::parse(Bare, 63, 0, "vv"), // 84 OpCopyMemory
    Shape::parse(Typed, 65, 0, "vvt"), // 85 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvt"), // 86 OpAccessChain
    Shape::parse(Typed, 65, 0, "vvvt"), // 87 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvvt"), // 88 OpAccessChain
    Shape::parse(Typed, 65, 2, "vvvt"), // 89 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvvvt"), // 90 OpAccessChain
    Shape::parse(Typed, 65, 2, "vvvvt"), // 91 OpAccessChain
    Shape::parse(Typed, 65, 3, "vvvvt"), // 92 OpAccessChain
    Shape::parse(Typed, 65, 3, "vvvvvt"), // 93 OpAccessChain
    Shape::parse(Typed, 66, 0, "vvt"), // 94 OpInBoundsAccessChain
    Shape::parse(Typed, 67, 0, "vvt"), // 95 OpPtrAccessChain
    Shape::parse(Typed, 68, 0, "vlt"), // 96 OpArrayLength
    Shape::parse(Typed, 70, 0, "vvt"), // 97 OpInBoundsPtrAccessChain
    Shape::parse(Typed, 70, 0, "vvvt"), // 98 OpInBoundsPtrAccessChain
    Shape::parse(Bare, 71, 0, "bl"), // 99 OpDecorate
    Shape::parse(Bare, 71, 0, "bls"), // 100 OpDecorate
    Shape::parse(Bare, 71, 0, "bll"), // 101 OpDecorate
    Shape::parse(Bare, 72, 0, "bll"), // 102 OpMemberDecorate
    Shape::parse(Bare, 72, 0, "blll"), // 103 OpMemberDecorate
    Shape::parse(Typed, 79, 0, "vvllt"), // 104 OpVectorShuffle
    Shape::parse(Typed, 79, 0, "vvlllt"), // 105 OpVectorShuffle
    Shape::parse(Typed, 79, 0, "vvllllt"), // 106 OpVectorShuffle
    Shape::parse(Typed, 80, 0, "vt"), // 107 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvt"), // 108 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvt"), // 109 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvt"), // 110 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvvt"), // 111 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvvvvt"), // 112 OpCompositeConstruct
    Shape::parse(Typed, 81, 0, "vlt"), // 113 OpCompositeExtract
    Shape::parse(Typed, 81, 1, "vlt"), // 114 OpCompositeExtract
    Shape::parse(Typed, 81, 0, "vllt"), // 115 OpCompositeExtract
    Shape::parse(Typed, 81, 1, "vllt"), // 116 OpCompositeExtract
    Shape::parse(Typed, 82, 0, "vvlt"), // 117 OpCompositeInsert
    Shape::parse(Typed, 83, 0, "vt"), // 118 OpCopyObject
    Shape::parse(Typed, 86, 0, "vvt"), // 119 OpSampledImage
    Shape::parse(Typed, 87, 0, "vvt"), // 120 OpImageSampleImplicitLod
    Shape::parse(Typed, 88, 0, "vvlvt"), // 121 OpImageSampleExplicitLod
    Shape::parse(Typed, 88, 0, "vvlvvt"), // 122 OpImageSampleExplicitLod
    Shape::parse(Typed, 95, 0, "vvt"), // 123 OpImageFetch
    Shape::parse(Typed, 95, 0, "vvlvt"), // 124 OpImageFetch
    Shape::parse(Typed, 96, 0, "vvvt"), // 125 OpImageGather
    Shape::parse(Typed, 98, 0, "vvt"), // 126 OpImageRead
    Shape::parse(Bare, 99, 0, "vvv"), // 127 OpImageWrite
    Shape::parse(Typed, 100, 0, "vt"), // 128 OpImage
    Shape::parse(Typed, 103, 0, "vvt"), // 129 OpImageQuerySizeLod
    Shape::parse(Typed, 109, 0, "vt"), // 130 OpConvertFToU
    Shape::parse(Typed, 110, 0, "vt"), // 131 OpConvertFToS
    Shape::parse(Typed, 111, 0, "vt"), // 132 OpConvertSToF
    Shape::parse(Typed, 112, 0, "vt"), // 133 OpConvertUToF
    Shape::parse(Typed, 113, 0, "vt"), // 134 OpUConvert
    Shape::parse(Typed, 114, 0, "vt"), // 135 OpSConvert
    Shape::parse(Typed, 115, 0, "vt"), // 136 OpFConvert
    Shape::parse(Typed, 124, 0, "vt"), // 137 OpBitcast
    Shape::parse(Typed, 126, 0, "vt"), // 138 OpSNegate
    Shape::parse(Typed, 127, 0, "vt"), // 139 OpFNegate
    Shape::parse(Typed, 128, 0, "vvt"), // 140 OpIAdd
    Shape::parse(Typed, 129, 0, "vvt"), // 141 OpFAdd
    Shape::parse(Typed, 130, 0, "vvt"), // 142 OpISub
    Shape::parse(Typed, 131, 0, "vvt"), // 143 OpFSub
    Shape::parse(Typed, 132, 0, "vvt"), // 144 OpIMul
    Shape::parse(Typed, 133, 0, "vvt"), // 145 OpFMul
    Shape::parse(Typed, 134, 0, "vvt"), // 146 OpUDiv
    Shape::parse(Typed, 135, 0, "vvt"), // 147 OpSDiv
    Shape::parse(Typed, 136, 0, "vvt"), // 148 OpFDiv
    Shape::parse(Typed, 137, 0, "vvt"), // 149 OpUMod
    Shape::parse(Typed, 141, 0, "vvt"), // 150 OpFMod
    Shape::parse(Typed, 142, 0, "vvt"), // 151 OpVectorTimesScalar
    Shape::parse(Typed, 144, 0, "vvt"), // 152 OpVectorTimesMatrix
    Shape::parse(Typed, 145, 0, "vvt"), // 153 OpMatrixTimesVector
    Shape::parse(Typed, 146, 0, "vvt"), // 154 OpMatrixTimesMatrix
    Shape::parse(Typed, 148, 0, "vvt"), // 155 OpDot
    Shape::parse(Typed, 154, 0, "vt"), // 156 OpAny
    Shape::parse(Typed, 155, 0, "vt"), // 157 OpAll
    Shape::parse(Typed, 156, 0, "vt"), // 158 OpIsNan
    Shape::parse(Typed, 166, 0, "vvt"), // 159 OpLogicalOr
    Shape::parse(Typed, 167, 0, "vvt"), // 160 OpLogicalAnd
    Shape::parse(Typed, 168, 0, "vt"), // 161 OpLogicalNot
    Shape::parse(Typed, 169, 0, "vvvt"), // 162 OpSelect
    Shape::parse(Typed, 170, 0, "vvt"), // 163 OpIEqual
    Shape::parse(Typed, 171, 0, "vvt"), // 164 OpINotEqual
    Shape::parse(Typed, 172, 0, "vvt"), // 165 OpUGreaterThan
    Shape::parse(Typed, 173, 0, "vvt"), // 166 OpSGreaterThan
    Shape::parse(Typed, 174, 0, "vvt"), // 167 OpUGreaterThanEqual
    Shape::parse(Typed, 175, 0, "vvt"), // 168 OpSGreaterThanEqual
    Shape::parse(Typed, 176, 0, "vvt"), // 169 OpULessThan
    Shape::parse(Typed, 177, 0, "vvt"), // 170 OpSLessThan
    Shape::parse(Typed, 178, 0, "vvt"), // 171 OpULessThanEqual
    Shape::parse(Typed, 179, 0, "vvt"), // 172 OpSLessThanEqual
    Shape::parse(Typed, 180, 0, "vvt"), // 173 OpFOrdEqual
    Shape::parse(Typed, 182, 0, "vvt"), // 174 OpFOrdNotEqual
    Shape::parse(Typed, 183, 0, "vvt"), // 175 OpFUnordNotEqual
    Shape::parse(Typed, 184, 0, "vvt"), // 176 OpFOrdLessThan
    Shape::parse(Typed, 185, 0, "vvt"), // 177 OpFUnordLessThan
    Shape::parse(Typed, 186, 0, "vvt"), // 178 OpFOrdGreaterThan
    Shape::parse(Typed, 188, 0, "vvt"), // 179 OpFOrdLessThanEqual
    Shape::parse(Typed, 190, 0, "vvt"), // 180 OpFOrdGreaterThanEqual
    Shape::parse(Typed, 194, 0, "vvt"), // 181 OpShiftRightLogical
    Shape::parse(Typed, 195, 0, "vvt"), // 182 OpShiftRightArithmetic
    Shape::parse(Typed, 196, 0, "vvt"), // 183 OpShiftLeftLogical
    Shape::parse(Typed, 197, 0, "vvt"), // 184 OpBitwiseOr
    Shape::parse(Typed, 198, 0, "vvt"), // 185 OpBitwiseXor
    Shape::parse(Typed, 199, 0, "vvt"), // 186 OpBitwiseAnd
    Shape::parse(Typed, 202, 0, "vvvt"), // 187 OpBitFieldSExtract
    Shape::parse(Typed, 203, 0, "vvvt"), // 188 OpBitFieldUExtract
    Shape::parse(Typed, 205, 0, "vt"), // 189 OpBitCount
    Shape::parse(Typed, 207, 0, "vt"), // 190 OpDPdx
    Shape::parse(Typed, 208, 0, "vt"), // 191 OpDPdy
    Shape::parse(Typed, 209, 0, "vt"), // 192 OpFwidth
    Shape::parse(Bare, 224, 0, "vvv"), // 193 OpControlBarrier
    Shape::parse(Typed, 234, 0, "vvvvt"), // 194 OpAtomicIAdd
    Shape::parse(Typed, 245, 0, "vbvbt"), // 195 OpPhi
    Shape::parse(Typed, 245, 0, "vbvbvbt"), // 196 OpPhi
    Shape::parse(Typed, 245, 0, "vbvbvbvt"), // 197 OpPhi
    Shape::parse(Bare, 246, 0, "bbl"), // 198 OpLoopMerge
    Shape::parse(Bare, 247, 0, "bl"), // 199 OpSelectionMerge
    Shape::parse(Named, 248, 0, ""), // 200 OpLabel
    Shape::parse(Bare, 249, 0, "b"), // 201 OpBranch
    Shape::parse(Bare, 250, 0, "vbb"), // 202 OpBranchConditional
    Shape::parse(Bare, 251, 0, "vb"), // 203 OpSwitch
    Shape::parse(Bare, 251, 0, "vblblb"), // 204 OpSwitch
    Shape::parse(Bare, 251, 0, "vblblblb"), // 205 OpSwitch
    Shape::parse(Bare, 252, 0, ""), // 206 OpKill
    Shape::parse(Bare, 253, 0, ""), // 207 OpReturn
    Shape::parse(Bare, 254, 0, "v"), // 208 OpReturnValue
    Shape::parse(Bare, 255, 0, ""), // 209 OpUnreachable
    Shape::parse(Bare, 317, 0, ""), // 210 OpNoLine
    Shape::parse(Typed, 400, 0, "vt"), // 211 OpCopyLogical
    Shape::parse(Typed, 401, 0, "vvt"), // 212 OpPtrEqual
    Shape::parse(Named, 4456, 0, "tvvvv"), // 213 OpTypeCooperativeMatrixKHR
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
    Shape::parse(More, 0, 0, "vvvvv"), // 233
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
pub(super) const ROWS: [Row; 768] = [
    (0, &[OPEN]), // 0
    (1, &[0x02, 0xd1]), // 1
    (1, &[0x05, 0xd1]), // 2
    (1, &[OPEN, OPEN]), // 3
    (2, &[0x02, 0xd1, OPEN]), // 4
    (2, &[OPEN, OPEN, OPEN]), // 5
    (3, &[]), // 6
    (4, &[0x81]), // 7
    (4, &[0x82]), // 8
    (4, &[0x83]), // 9
    (4, &[0xbe]), // 10
    (4, &[0xbf]), // 11
    (4, &[0xf8]), // 12
    (4, &[OPEN]), // 13
    (5, &[0x80, 0xb8]), // 14
    (5, &[0x80, 0xb9]), // 15
    (5, &[0x80, 0xcd]), // 16
    (5, &[0x80, OPEN]), // 17
    (5, &[OPEN, 0xb8]), // 18
    (5, &[OPEN, 0xcd]), // 19
    (5, &[OPEN, OPEN]), // 20
    (6, &[]), // 21
    (7, &[OPEN, OPEN, 0x00]), // 22
    (7, &[OPEN, OPEN, OPEN]), // 23
    (8, &[]), // 24
    (9, &[]), // 25
    (10, &[0x07, 0x04, 0x3f, 0x00]), // 26
    (10, &[0x07, 0x08, 0x3f, 0x00]), // 27
    (10, &[0x07, 0x1f, 0x3f, 0x00]), // 28
    (10, &[0x07, 0x45, 0x3f, 0x00]), // 29
    (10, &[0x07, 0x42, 0x3f, OPEN]), // 30
    (10, &[0x07, OPEN, 0x3f, 0x00]), // 31
    (10, &[0x07, OPEN, OPEN, 0x00]), // 32
    (10, &[0x07, OPEN, OPEN, OPEN]), // 33
    (10, &[OPEN, OPEN, OPEN, OPEN]), // 34
    (11, &[0x07, 0x1a, 0x3f, OPEN, 0x00]), // 35
    (11, &[0x07, 0x25, 0x3f, OPEN, 0x00]), // 36
    (11, &[0x07, 0x28, 0x3f, OPEN, 0x00]), // 37
    (11, &[0x07, 0x25, OPEN, 0x3f, 0x00]), // 38
    (11, &[0x07, 0x28, OPEN, 0x3f, 0x00]), // 39
    (11, &[0x07, OPEN, 0x3d, 0x3f, 0x00]), // 40
    (11, &[0x07, OPEN, 0x3e, 0x3f, 0x00]), // 41
    (11, &[0x07, OPEN, OPEN, 0x3f, 0x00]), // 42
    (11, &[0x07, OPEN, OPEN, OPEN, 0x00]), // 43
    (11, &[0x07, OPEN, OPEN, OPEN, OPEN]), // 44
    (11, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 45
    (12, &[0x07, 0x2b, 0x3d, 0x3e, 0x3f, 0x00]), // 46
    (12, &[0x07, 0x2b, 0x3f, 0xf3, 0xf3, 0x00]), // 47
    (12, &[0x07, 0x2b, 0x3f, OPEN, OPEN, 0x00]), // 48
    (12, &[0x07, 0x2e, OPEN, OPEN, 0x3f, 0x00]), // 49
    (12, &[0x07, 0x32, OPEN, OPEN, 0x3f, 0x00]), // 50
    (12, &[0x07, OPEN, OPEN, 0x3e, 0x3f, 0x00]), // 51
    (12, &[0x07, 0x32, OPEN, OPEN, OPEN, 0x00]), // 52
    (12, &[0x07, OPEN, OPEN, OPEN, 0x3f, 0x00]), // 53
    (12, &[0x07, OPEN, OPEN, OPEN, OPEN, 0x00]), // 54
    (12, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 55
    (13, &[0x00, 0x01]), // 56
    (13, &[0x00, OPEN]), // 57
    (13, &[OPEN, 0x01]), // 58
    (13, &[OPEN, OPEN]), // 59
    (14, &[0x00, 0xf8]), // 60
    (14, &[0x04, 0xf8]), // 61
    (14, &[0x05, 0xf8]), // 62
    (14, &[0x04, OPEN]), // 63
    (14, &[0x05, OPEN]), // 64
    (14, &[OPEN, OPEN]), // 65
    (15, &[0xbe, 0x07]), // 66
    (15, &[0xbe, OPEN]), // 67
    (15, &[OPEN, OPEN]), // 68
    (16, &[OPEN, OPEN, OPEN]), // 69
    (17, &[0xbe, 0x11, 0x01, 0x01, 0x01]), // 70
    (17, &[0xbe, 0x11, 0x01, 0x01, OPEN]), // 71
    (17, &[OPEN, 0x11, 0x01, 0x01, 0x01]), // 72
    (17, &[0xbe, 0x11, OPEN, OPEN, OPEN]), // 73
    (17, &[OPEN, OPEN, OPEN, 0x01, 0x01]), // 74
    (17, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 75
    (18, &[0x01]), // 76
    (18, &[0xfd]), // 77
    (18, &[OPEN]), // 78
    (19, &[]), // 79
    (20, &[]), // 80
    (21, &[0x20, 0x00]), // 81
    (21, &[0x20, 0x01]), // 82
    (21, &[OPEN, 0x00]), // 83
    (21, &[OPEN, OPEN]), // 84
    (22, &[0x20]), // 85
    (22, &[OPEN]), // 86
    (23, &[0x06, 0x02]), // 87
    (23, &[0x07, 0x02]), // 88
    (23, &[0x06, 0x03]), // 89
    (23, &[0x06, 0x04]), // 90
    (23, &[OPEN, 0x02]), // 91
    (23, &[OPEN, 0x03]), // 92
    (23, &[OPEN, 0x04]), // 93
    (23, &[OPEN, OPEN]), // 94
    (24, &[0x06, 0x04]), // 95
    (24, &[OPEN, 0x03]), // 96
    (24, &[OPEN, 0x04]), // 97
    (24, &[OPEN, OPEN]), // 98
    (25, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00]), // 99
    (25, &[OPEN, 0x01, 0x02, 0x00, 0x00, 0x01, 0x00]), // 100
    (25, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x02, 0x04]), // 101
    (25, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x01, 0x00]), // 102
    (25, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x02, 0x00]), // 103
    (25, &[OPEN, OPEN, OPEN, OPEN, 0x00, 0x01, 0x00]), // 104
    (25, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 105
    (26, &[]), // 106
    (27, &[0x06]), // 107
    (27, &[OPEN]), // 108
    (28, &[0x06, OPEN]), // 109
    (28, &[OPEN, 0x3f]), // 110
    (28, &[OPEN, OPEN]), // 111
    (29, &[0x06]), // 112
    (29, &[OPEN]), // 113
    (30, &[0x06]), // 114
    (30, &[OPEN]), // 115
    (31, &[OPEN, 0x06]), // 116
    (31, &[OPEN, OPEN]), // 117
    (32, &[OPEN, OPEN, 0x06]), // 118
    (32, &[OPEN, OPEN, OPEN]), // 119
    (33, &[OPEN, OPEN, 0x06, 0x06]), // 120
    (33, &[OPEN, OPEN, OPEN, 0x06]), // 121
    (33, &[OPEN, OPEN, OPEN, OPEN]), // 122
    (34, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 123
    (35, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 124
    (36, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 125
    (37, &[0x00, 0x06]), // 126
    (37, &[0x01, 0x06]), // 127
    (37, &[0x02, 0x06]), // 128
    (37, &[0x03, 0x06]), // 129
    (37, &[0x06, 0x06]), // 130
    (37, &[0x07, 0x06]), // 131
    (37, &[0x09, 0x06]), // 132
    (37, &[0x0c, 0x06]), // 133
    (37, &[0x00, OPEN]), // 134
    (37, &[0x01, OPEN]), // 135
    (37, &[0x02, OPEN]), // 136
    (37, &[0x03, OPEN]), // 137
    (37, &[0x04, OPEN]), // 138
    (37, &[0x06, OPEN]), // 139
    (37, &[0x07, OPEN]), // 140
    (37, &[0x09, OPEN]), // 141
    (37, &[0x0c, OPEN]), // 142
    (37, &[0xfd, OPEN]), // 143
    (37, &[OPEN, 0x06]), // 144
    (37, &[OPEN, OPEN]), // 145
    (38, &[0x06]), // 146
    (38, &[OPEN]), // 147
    (39, &[0x06, OPEN]), // 148
    (39, &[OPEN, 0x06]), // 149
    (39, &[OPEN, OPEN]), // 150
    (40, &[OPEN, OPEN, OPEN]), // 151
    (41, &[OPEN, OPEN, OPEN, OPEN]), // 152
    (42, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 153
    (43, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 154
    (44, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 155
    (45, &[OPEN, OPEN]), // 156
    (46, &[OPEN]), // 157
    (47, &[OPEN]), // 158
    (48, &[0x00, 0x00]), // 159
    (48, &[0x01, 0x00]), // 160
    (48, &[0x02, 0x00]), // 161
    (48, &[0x03, 0x00]), // 162
    (48, &[0x04, 0x00]), // 163
    (48, &[0x05, 0x00]), // 164
    (48, &[0x00, 0x06]), // 165
    (48, &[0x01, 0x06]), // 166
    (48, &[0x00, 0x07]), // 167
    (48, &[0x00, OPEN]), // 168
    (48, &[0x01, OPEN]), // 169
    (48, &[0x02, OPEN]), // 170
    (48, &[0x03, OPEN]), // 171
    (48, &[0x04, OPEN]), // 172
    (48, &[OPEN, 0x00]), // 173
    (48, &[OPEN, 0x06]), // 174
    (48, &[OPEN, OPEN]), // 175
    (49, &[0xb0, 0x00]), // 176
    (49, &[0xb1, 0x00]), // 177
    (49, &[0xb2, 0x00]), // 178
    (49, &[0xb3, 0x00]), // 179
    (49, &[0xe0, 0x00]), // 180
    (49, &[0xee, 0x00]), // 181
    (49, &[0xef, 0x00]), // 182
    (49, &[0xff, 0x00]), // 183
    (49, &[0xb0, OPEN]), // 184
    (49, &[0xff, OPEN]), // 185
    (49, &[OPEN, 0x00]), // 186
    (49, &[OPEN, OPEN]), // 187
    (50, &[OPEN, 0x00, 0x00]), // 188
    (50, &[OPEN, OPEN, OPEN]), // 189
    (51, &[OPEN, OPEN]), // 190
    (52, &[0x3f, 0x3f, 0x00]), // 191
    (52, &[0x3e, 0x3f, OPEN]), // 192
    (52, &[0x3f, 0x3f, OPEN]), // 193
    (52, &[OPEN, OPEN, 0x00]), // 194
    (52, &[OPEN, OPEN, OPEN]), // 195
    (53, &[0x37, 0x3b, 0x3f, 0x00]), // 196
    (53, &[0x3d, 0x3e, 0x3f, 0x00]), // 197
    (53, &[0x3f, 0x3f, 0x3f, 0x00]), // 198
    (53, &[0x3d, 0x3e, 0x3f, OPEN]), // 199
    (53, &[0x3f, 0x3f, 0x3f, OPEN]), // 200
    (53, &[0x3e, 0x3f, OPEN, OPEN]), // 201
    (53, &[OPEN, OPEN, OPEN, 0x00]), // 202
    (53, &[OPEN, OPEN, OPEN, OPEN]), // 203
    (54, &[0x3c, 0x3d, 0x3e, 0x3f, OPEN]), // 204
    (54, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 205
    (54, &[0x3e, 0x3e, OPEN, OPEN, OPEN]), // 206
    (54, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 207
    (54, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 208
    (55, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 209
    (56, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 210
    (57, &[OPEN]), // 211
    (58, &[OPEN]), // 212
    (59, &[OPEN, 0x00]), // 213
    (59, &[OPEN, OPEN]), // 214
    (60, &[OPEN, OPEN, OPEN, OPEN]), // 215
    (61, &[OPEN, OPEN, OPEN]), // 216
    (62, &[OPEN, OPEN, OPEN, 0x00]), // 217
    (62, &[OPEN, OPEN, OPEN, OPEN]), // 218
    (63, &[OPEN, OPEN, OPEN, OPEN]), // 219
    (64, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 220
    (65, &[0xcf, OPEN, 0x00]), // 221
    (65, &[0xcf, OPEN, OPEN]), // 222
    (65, &[OPEN, OPEN, OPEN]), // 223
    (66, &[0x00]), // 224
    (66, &[OPEN]), // 225
    (67, &[]), // 226
    (68, &[OPEN, 0x00]), // 227
    (68, &[OPEN, OPEN]), // 228
    (69, &[0xe7, 0xe0, 0x00]), // 229
    (69, &[OPEN, 0x3f, 0x00]), // 230
    (69, &[OPEN, 0xe0, 0x00]), // 231
    (69, &[OPEN, OPEN, OPEN]), // 232
    (70, &[OPEN, 0xdf, 0xe0, 0x00]), // 233
    (70, &[OPEN, OPEN, 0x3f, 0x00]), // 234
    (70, &[OPEN, OPEN, OPEN, 0x00]), // 235
    (70, &[OPEN, OPEN, OPEN, OPEN]), // 236
    (71, &[OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 237
    (71, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 238
    (72, &[OPEN, OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 239
    (72, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 240
    (73, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 241
    (74, &[OPEN, OPEN, OPEN, 0xdd, 0xde, 0xdf, 0xe0, 0x00]), // 242
    (74, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 243
    (75, &[0x07, 0x00]), // 244
    (75, &[0x07, OPEN]), // 245
    (75, &[OPEN, OPEN]), // 246
    (76, &[0x00, 0x00]), // 247
    (76, &[0x01, 0x00]), // 248
    (76, &[0x03, 0x00]), // 249
    (76, &[0x00, 0x06]), // 250
    (76, &[0x01, 0x06]), // 251
    (76, &[0x02, 0x06]), // 252
    (76, &[0x03, 0x06]), // 253
    (76, &[0x04, 0x06]), // 254
    (76, &[0x06, 0x06]), // 255
    (76, &[0x09, 0x06]), // 256
    (76, &[0x0c, 0x06]), // 257
    (76, &[0x00, OPEN]), // 258
    (76, &[0x01, OPEN]), // 259
    (76, &[0x03, OPEN]), // 260
    (76, &[OPEN, 0x00]), // 261
    (76, &[OPEN, 0x06]), // 262
    (76, &[OPEN, OPEN]), // 263
    (77, &[0x07, OPEN, OPEN]), // 264
    (77, &[OPEN, OPEN, OPEN]), // 265
    (78, &[OPEN, OPEN, OPEN]), // 266
    (79, &[OPEN, OPEN, OPEN, OPEN]), // 267
    (80, &[0x3f, 0x00]), // 268
    (80, &[0xd9, 0x00]), // 269
    (80, &[0xda, 0x00]), // 270
    (80, &[0xdb, 0x00]), // 271
    (80, &[0xdc, 0x00]), // 272
    (80, &[0xdd, 0x00]), // 273
    (80, &[0xde, 0x00]), // 274
    (80, &[0xdf, 0x00]), // 275
    (80, &[0xe0, 0x00]), // 276
    (80, &[0xe1, 0x00]), // 277
    (80, &[0xfc, 0x00]), // 278
    (80, &[0x3f, OPEN]), // 279
    (80, &[0xe0, OPEN]), // 280
    (80, &[OPEN, 0x00]), // 281
    (80, &[OPEN, OPEN]), // 282
    (81, &[0x3f, 0x02, 0x04, 0x00]), // 283
    (81, &[0x3f, 0x02, OPEN, 0x00]), // 284
    (81, &[OPEN, 0x02, 0x04, 0x00]), // 285
    (81, &[OPEN, 0x02, 0x08, 0x00]), // 286
    (81, &[OPEN, OPEN, OPEN, 0x00]), // 287
    (81, &[OPEN, OPEN, OPEN, OPEN]), // 288
    (82, &[0x3f, 0x3e]), // 289
    (82, &[0x3e, 0x3f]), // 290
    (82, &[0xdf, 0x3f]), // 291
    (82, &[0xe0, 0x3f]), // 292
    (82, &[0xe1, 0x3f]), // 293
    (82, &[0xe2, 0x3f]), // 294
    (82, &[0x3f, OPEN]), // 295
    (82, &[0xe0, OPEN]), // 296
    (82, &[0xe1, OPEN]), // 297
    (82, &[OPEN, 0x3f]), // 298
    (82, &[OPEN, OPEN]), // 299
    (83, &[0xe1, 0x3f, 0x02, OPEN]), // 300
    (83, &[0xe1, OPEN, 0x02, 0x04]), // 301
    (83, &[0xe1, OPEN, 0x02, 0x08]), // 302
    (83, &[OPEN, OPEN, 0x02, 0x04]), // 303
    (83, &[OPEN, OPEN, 0x02, 0x08]), // 304
    (83, &[OPEN, OPEN, OPEN, OPEN]), // 305
    (84, &[OPEN, OPEN]), // 306
    (85, &[0xdf, OPEN, 0x00]), // 307
    (85, &[0xe0, OPEN, 0x00]), // 308
    (85, &[OPEN, 0x3f, 0x00]), // 309
    (85, &[0xe0, OPEN, OPEN]), // 310
    (85, &[OPEN, OPEN, 0x00]), // 311
    (85, &[OPEN, OPEN, OPEN]), // 312
    (86, &[OPEN, OPEN, 0x00]), // 313
    (86, &[OPEN, OPEN, OPEN]), // 314
    (87, &[OPEN, OPEN, OPEN, 0x00]), // 315
    (87, &[OPEN, OPEN, OPEN, OPEN]), // 316
    (88, &[OPEN, OPEN, 0x3f, 0x00]), // 317
    (88, &[OPEN, OPEN, OPEN, 0x00]), // 318
    (88, &[OPEN, OPEN, OPEN, OPEN]), // 319
    (89, &[OPEN, OPEN, OPEN, OPEN]), // 320
    (90, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 321
    (91, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 322
    (92, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 323
    (93, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 324
    (94, &[OPEN, OPEN, OPEN]), // 325
    (95, &[OPEN, OPEN, OPEN]), // 326
    (96, &[OPEN, OPEN, OPEN]), // 327
    (97, &[0x3f, OPEN, 0x00]), // 328
    (97, &[OPEN, 0x3f, 0x00]), // 329
    (97, &[OPEN, OPEN, OPEN]), // 330
    (98, &[OPEN, OPEN, OPEN, OPEN]), // 331
    (99, &[0xbf, 0x00]), // 332
    (99, &[0x80, 0x02]), // 333
    (99, &[0x81, 0x02]), // 334
    (99, &[0x80, 0x03]), // 335
    (99, &[0x81, 0x03]), // 336
    (99, &[0x82, 0x18]), // 337
    (99, &[0x80, OPEN]), // 338
    (99, &[OPEN, 0x00]), // 339
    (99, &[OPEN, 0x02]), // 340
    (99, &[OPEN, 0x0e]), // 341
    (99, &[OPEN, OPEN]), // 342
    (100, &[OPEN, OPEN]), // 343
    (101, &[0x82, 0x1e, 0x00]), // 344
    (101, &[0x83, 0x1e, 0x00]), // 345
    (101, &[0x80, 0x21, 0x00]), // 346
    (101, &[0x80, 0x22, 0x00]), // 347
    (101, &[0x82, 0x22, 0x00]), // 348
    (101, &[0x81, 0x1e, 0x01]), // 349
    (101, &[0x82, 0x1e, 0x01]), // 350
    (101, &[0x80, 0x21, 0x01]), // 351
    (101, &[0x81, 0x22, 0x01]), // 352
    (101, &[0x82, 0x22, 0x01]), // 353
    (101, &[0x80, 0x21, 0x02]), // 354
    (101, &[0xbf, 0x2c, 0x04]), // 355
    (101, &[0xbf, 0x2c, 0x08]), // 356
    (101, &[0x81, 0x01, OPEN]), // 357
    (101, &[0x81, 0x06, OPEN]), // 358
    (101, &[0x82, 0x06, OPEN]), // 359
    (101, &[0x83, 0x06, OPEN]), // 360
    (101, &[0x82, 0x0b, OPEN]), // 361
    (101, &[0x83, 0x0b, OPEN]), // 362
    (101, &[0x80, 0x1e, OPEN]), // 363
    (101, &[0x81, 0x1e, OPEN]), // 364
    (101, &[0x82, 0x1e, OPEN]), // 365
    (101, &[0x83, 0x1e, OPEN]), // 366
    (101, &[0x80, 0x21, OPEN]), // 367
    (101, &[0xbf, 0x2c, OPEN]), // 368
    (101, &[OPEN, 0x1e, 0x00]), // 369
    (101, &[OPEN, 0x21, 0x00]), // 370
    (101, &[OPEN, 0x22, 0x00]), // 371
    (101, &[OPEN, 0x1e, 0x01]), // 372
    (101, &[OPEN, 0x22, 0x01]), // 373
    (101, &[OPEN, 0x22, 0x02]), // 374
    (101, &[OPEN, 0x06, 0x04]), // 375
    (101, &[OPEN, 0x06, 0x10]), // 376
    (101, &[OPEN, 0x0b, 0x19]), // 377
    (101, &[OPEN, 0x0b, 0x1c]), // 378
    (101, &[0x80, OPEN, OPEN]), // 379
    (101, &[0x81, OPEN, OPEN]), // 380
    (101, &[OPEN, OPEN, 0x00]), // 381
    (101, &[OPEN, OPEN, OPEN]), // 382
    (102, &[0x80, 0xb8, 0x05]), // 383
    (102, &[0x80, 0xb9, 0x05]), // 384
    (102, &[0x80, 0xb8, 0x18]), // 385
    (102, &[0x80, 0xcd, 0x18]), // 386
    (102, &[0x80, 0xb9, OPEN]), // 387
    (102, &[0x80, OPEN, 0x05]), // 388
    (102, &[OPEN, 0xb8, 0x05]), // 389
    (102, &[OPEN, 0xcd, 0x05]), // 390
    (102, &[0x80, OPEN, OPEN]), // 391
    (102, &[OPEN, OPEN, OPEN]), // 392
    (103, &[0x80, 0xb8, 0x0b, 0x00]), // 393
    (103, &[0x80, 0xcd, 0x0b, 0x00]), // 394
    (103, &[0x80, 0xb9, 0x0b, 0x01]), // 395
    (103, &[0x80, 0xb9, 0x0b, 0x03]), // 396
    (103, &[0x80, 0xb9, 0x0b, 0x04]), // 397
    (103, &[0x80, 0xb8, 0x07, 0x10]), // 398
    (103, &[0x80, 0xb9, 0x23, 0xba]), // 399
    (103, &[0x80, 0xb9, 0x23, 0xbb]), // 400
    (103, &[0x80, 0xb9, 0x23, 0xbc]), // 401
    (103, &[0x80, 0xb9, 0x23, 0xbd]), // 402
    (103, &[0x80, 0xb8, 0x23, 0xc9]), // 403
    (103, &[0x80, 0xb9, 0x23, 0xc9]), // 404
    (103, &[0x80, 0xb8, 0x23, 0xcc]), // 405
    (103, &[0x81, 0xb8, 0x23, 0xcc]), // 406
    (103, &[0x82, 0xb8, 0x23, 0xcc]), // 407
    (103, &[0x80, 0xcd, 0x23, 0xcc]), // 408
    (103, &[0x81, 0xcd, 0x23, 0xcc]), // 409
    (103, &[0x80, 0xb9, 0x0b, OPEN]), // 410
    (103, &[0x80, 0xb8, 0x23, OPEN]), // 411
    (103, &[0x80, 0xb9, 0x23, OPEN]), // 412
    (103, &[OPEN, 0xcd, 0x0b, 0x00]), // 413
    (103, &[OPEN, 0xb8, 0x23, 0xcc]), // 414
    (103, &[OPEN, 0xcd, 0x23, 0xcc]), // 415
    (103, &[OPEN, OPEN, OPEN, OPEN]), // 416
    (104, &[0x3f, 0x3f, 0x00, 0x01, 0x00]), // 417
    (104, &[0x3f, 0x3f, 0x02, 0x03, 0x00]), // 418
    (104, &[0x3f, 0x3f, 0x00, 0x01, OPEN]), // 419
    (104, &[OPEN, OPEN, 0x00, 0x01, 0x00]), // 420
    (104, &[0x3f, 0x3f, OPEN, OPEN, OPEN]), // 421
    (104, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 422
    (105, &[0x3f, 0x3f, 0x00, 0x01, 0x02, 0x00]), // 423
    (105, &[0x3f, 0x3f, 0x00, 0x01, 0x02, OPEN]), // 424
    (105, &[OPEN, OPEN, 0x00, 0x01, 0x02, 0x00]), // 425
    (105, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 426
    (106, &[0x3f, 0x3f, 0x00, 0x01, 0x00, 0x01, OPEN]), // 427
    (106, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, 0x00]), // 428
    (106, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 429
    (107, &[OPEN, OPEN]), // 430
    (108, &[0x3d, 0x3f, 0x00]), // 431
    (108, &[0x3e, 0x3f, 0x00]), // 432
    (108, &[0x3f, OPEN, 0x00]), // 433
    (108, &[OPEN, 0x3f, 0x00]), // 434
    (108, &[OPEN, OPEN, 0x00]), // 435
    (108, &[OPEN, OPEN, OPEN]), // 436
    (109, &[0x3f, 0x3f, 0x3f, 0x00]), // 437
    (109, &[0x3e, 0x3f, OPEN, 0x00]), // 438
    (109, &[OPEN, OPEN, 0x3f, 0x00]), // 439
    (109, &[OPEN, OPEN, OPEN, 0x00]), // 440
    (109, &[OPEN, OPEN, OPEN, OPEN]), // 441
    (110, &[0x3c, 0x3d, 0x3e, 0x3f, 0x00]), // 442
    (110, &[0x3f, 0x3f, 0x3f, 0x3f, 0x00]), // 443
    (110, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 444
    (110, &[0x3d, 0x3e, 0x3f, OPEN, 0x00]), // 445
    (110, &[0x3d, 0x3e, 0x3f, OPEN, OPEN]), // 446
    (110, &[0x3e, 0x3f, OPEN, OPEN, OPEN]), // 447
    (110, &[OPEN, OPEN, OPEN, 0x3f, 0x00]), // 448
    (110, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 449
    (110, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 450
    (111, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 451
    (112, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 452
    (113, &[0x3d, 0x00, 0x00]), // 453
    (113, &[0x3e, 0x00, 0x00]), // 454
    (113, &[0x3f, 0x00, 0x00]), // 455
    (113, &[0xef, 0x00, 0x00]), // 456
    (113, &[0x3c, 0x01, 0x00]), // 457
    (113, &[0x3d, 0x01, 0x00]), // 458
    (113, &[0x3e, 0x01, 0x00]), // 459
    (113, &[0x3a, 0x02, 0x00]), // 460
    (113, &[0x3b, 0x02, 0x00]), // 461
    (113, &[0x3d, 0x02, 0x00]), // 462
    (113, &[0x3f, 0x03, 0x00]), // 463
    (113, &[OPEN, 0x00, 0x00]), // 464
    (113, &[OPEN, 0x01, 0x00]), // 465
    (113, &[OPEN, 0x02, 0x00]), // 466
    (113, &[OPEN, 0x03, 0x00]), // 467
    (113, &[OPEN, OPEN, OPEN]), // 468
    (114, &[0x3f, 0x00, OPEN]), // 469
    (114, &[OPEN, 0x00, 0x00]), // 470
    (114, &[OPEN, OPEN, 0x00]), // 471
    (114, &[OPEN, OPEN, OPEN]), // 472
    (115, &[OPEN, OPEN, OPEN, OPEN]), // 473
    (116, &[OPEN, OPEN, OPEN, OPEN]), // 474
    (117, &[0x3f, OPEN, 0x00, 0x00]), // 475
    (117, &[0x3f, OPEN, OPEN, 0x00]), // 476
    (117, &[OPEN, OPEN, OPEN, 0x00]), // 477
    (117, &[OPEN, OPEN, OPEN, OPEN]), // 478
    (118, &[OPEN, OPEN]), // 479
    (119, &[0x3e, 0x3f, 0x00]), // 480
    (119, &[OPEN, OPEN, 0x00]), // 481
    (119, &[OPEN, OPEN, OPEN]), // 482
    (120, &[0x3f, 0x3e, 0x00]), // 483
    (120, &[0x3e, 0x3f, OPEN]), // 484
    (120, &[OPEN, 0x3f, 0x00]), // 485
    (120, &[0x3f, OPEN, OPEN]), // 486
    (120, &[OPEN, OPEN, OPEN]), // 487
    (121, &[0x3f, OPEN, OPEN, OPEN, 0x00]), // 488
    (121, &[0x3f, OPEN, OPEN, OPEN, OPEN]), // 489
    (121, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 490
    (122, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 491
    (123, &[OPEN, OPEN, OPEN]), // 492
    (124, &[0xef, 0x3f, 0x02, OPEN, 0x00]), // 493
    (124, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 494
    (124, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 495
    (125, &[OPEN, OPEN, OPEN, OPEN]), // 496
    (126, &[OPEN, OPEN, OPEN]), // 497
    (127, &[OPEN, OPEN, OPEN]), // 498
    (128, &[OPEN, OPEN]), // 499
    (129, &[OPEN, OPEN, OPEN]), // 500
    (130, &[OPEN, OPEN]), // 501
    (131, &[0x3f, 0x00]), // 502
    (131, &[OPEN, OPEN]), // 503
    (132, &[0x3f, 0x00]), // 504
    (132, &[0x3f, OPEN]), // 505
    (132, &[OPEN, OPEN]), // 506
    (133, &[0x3f, 0x00]), // 507
    (133, &[0x3f, OPEN]), // 508
    (133, &[OPEN, OPEN]), // 509
    (134, &[0x3f, 0x00]), // 510
    (134, &[OPEN, OPEN]), // 511
    (135, &[OPEN, OPEN]), // 512
    (136, &[OPEN, 0x00]), // 513
    (136, &[OPEN, OPEN]), // 514
    (137, &[0x3f, 0x00]), // 515
    (137, &[0x3f, OPEN]), // 516
    (137, &[OPEN, 0x00]), // 517
    (137, &[OPEN, OPEN]), // 518
    (138, &[OPEN, OPEN]), // 519
    (139, &[0x3f, 0x00]), // 520
    (139, &[OPEN, 0x00]), // 521
    (139, &[OPEN, OPEN]), // 522
    (140, &[0x3c, 0x3f, 0x00]), // 523
    (140, &[0x3d, 0x3f, 0x00]), // 524
    (140, &[0x3e, 0x3f, 0x00]), // 525
    (140, &[0x3f, OPEN, 0x00]), // 526
    (140, &[0xef, OPEN, 0x00]), // 527
    (140, &[OPEN, 0x3f, 0x00]), // 528
    (140, &[OPEN, OPEN, 0x00]), // 529
    (140, &[OPEN, OPEN, OPEN]), // 530
    (141, &[0x3f, 0x3d, 0x00]), // 531
    (141, &[0x3f, 0x3e, 0x00]), // 532
    (141, &[0x39, 0x3f, 0x00]), // 533
    (141, &[0x3a, 0x3f, 0x00]), // 534
    (141, &[0x3b, 0x3f, 0x00]), // 535
    (141, &[0x3c, 0x3f, 0x00]), // 536
    (141, &[0x3d, 0x3f, 0x00]), // 537
    (141, &[0x3e, 0x3f, 0x00]), // 538
    (141, &[0x3f, OPEN, 0x00]), // 539
    (141, &[OPEN, 0x3f, 0x00]), // 540
    (141, &[OPEN, OPEN, 0x00]), // 541
    (141, &[OPEN, OPEN, OPEN]), // 542
    (142, &[0x3f, OPEN, 0x00]), // 543
    (142, &[OPEN, 0x3f, 0x00]), // 544
    (142, &[OPEN, OPEN, OPEN]), // 545
    (143, &[0x3c, 0x3f, 0x00]), // 546
    (143, &[0x3d, 0x3f, 0x00]), // 547
    (143, &[0x3e, 0x3f, 0x00]), // 548
    (143, &[0x3f, OPEN, 0x00]), // 549
    (143, &[OPEN, 0x3f, 0x00]), // 550
    (143, &[OPEN, OPEN, 0x00]), // 551
    (143, &[OPEN, OPEN, OPEN]), // 552
    (144, &[0x3d, 0x3f, 0x00]), // 553
    (144, &[0x3f, OPEN, 0x00]), // 554
    (144, &[OPEN, 0x3f, 0x00]), // 555
    (144, &[OPEN, OPEN, OPEN]), // 556
    (145, &[0x3f, 0x3d, 0x00]), // 557
    (145, &[0x3c, 0x3f, 0x00]), // 558
    (145, &[0x3d, 0x3f, 0x00]), // 559
    (145, &[0x3e, 0x3f, 0x00]), // 560
    (145, &[0x3f, 0x3f, 0x00]), // 561
    (145, &[0xa8, 0x3f, 0x00]), // 562
    (145, &[0x3f, 0xa8, 0x00]), // 563
    (145, &[0x3f, OPEN, 0x00]), // 564
    (145, &[OPEN, 0x3d, 0x00]), // 565
    (145, &[OPEN, 0x3f, 0x00]), // 566
    (145, &[OPEN, 0xef, 0x00]), // 567
    (145, &[OPEN, OPEN, 0x00]), // 568
    (145, &[OPEN, OPEN, OPEN]), // 569
    (146, &[OPEN, OPEN, OPEN]), // 570
    (147, &[OPEN, OPEN, OPEN]), // 571
    (148, &[0x3b, 0x3f, 0x00]), // 572
    (148, &[0x3c, 0x3f, 0x00]), // 573
    (148, &[0x3d, 0x3f, 0x00]), // 574
    (148, &[0x3e, 0x3f, 0x00]), // 575
    (148, &[0x3f, OPEN, 0x00]), // 576
    (148, &[OPEN, 0x3f, 0x00]), // 577
    (148, &[OPEN, OPEN, OPEN]), // 578
    (149, &[OPEN, OPEN, 0x00]), // 579
    (149, &[OPEN, OPEN, OPEN]), // 580
    (150, &[OPEN, OPEN, OPEN]), // 581
    (151, &[0x3f, 0x3e, 0x00]), // 582
    (151, &[0x3d, 0x3f, 0x00]), // 583
    (151, &[0x3e, 0x3f, 0x00]), // 584
    (151, &[0x3f, 0xa8, 0x00]), // 585
    (151, &[0x3f, OPEN, 0x00]), // 586
    (151, &[OPEN, 0x3f, 0x00]), // 587
    (151, &[OPEN, OPEN, 0x00]), // 588
    (151, &[OPEN, OPEN, OPEN]), // 589
    (152, &[OPEN, OPEN, OPEN]), // 590
    (153, &[0x3a, 0x3f, OPEN]), // 591
    (153, &[0x3e, 0x3f, OPEN]), // 592
    (153, &[OPEN, 0x3f, 0x00]), // 593
    (153, &[OPEN, OPEN, OPEN]), // 594
    (154, &[OPEN, OPEN, OPEN]), // 595
    (155, &[0x3e, 0x3f, 0x00]), // 596
    (155, &[OPEN, 0x3f, 0x00]), // 597
    (155, &[OPEN, OPEN, 0x00]), // 598
    (155, &[OPEN, OPEN, OPEN]), // 599
    (156, &[OPEN, OPEN]), // 600
    (157, &[0x3f, OPEN]), // 601
    (157, &[OPEN, OPEN]), // 602
    (158, &[OPEN, OPEN]), // 603
    (159, &[OPEN, OPEN, OPEN]), // 604
    (160, &[OPEN, OPEN, OPEN]), // 605
    (161, &[0x3f, 0x00]), // 606
    (161, &[OPEN, OPEN]), // 607
    (162, &[0x3f, OPEN, OPEN, 0x00]), // 608
    (162, &[OPEN, OPEN, OPEN, 0x00]), // 609
    (162, &[OPEN, OPEN, OPEN, OPEN]), // 610
    (163, &[0x3f, OPEN, 0x00]), // 611
    (163, &[0x3f, OPEN, OPEN]), // 612
    (163, &[OPEN, OPEN, 0x00]), // 613
    (163, &[OPEN, OPEN, OPEN]), // 614
    (164, &[0x3f, OPEN, 0x00]), // 615
    (164, &[OPEN, OPEN, OPEN]), // 616
    (165, &[OPEN, OPEN, OPEN]), // 617
    (166, &[OPEN, OPEN, OPEN]), // 618
    (167, &[OPEN, OPEN, OPEN]), // 619
    (168, &[OPEN, OPEN, OPEN]), // 620
    (169, &[0x3f, OPEN, 0x00]), // 621
    (169, &[OPEN, 0x3f, 0x00]), // 622
    (169, &[OPEN, OPEN, OPEN]), // 623
    (170, &[0x3f, OPEN, 0x00]), // 624
    (170, &[OPEN, OPEN, OPEN]), // 625
    (171, &[OPEN, OPEN, OPEN]), // 626
    (172, &[OPEN, OPEN, OPEN]), // 627
    (173, &[0x3f, OPEN, 0x00]), // 628
    (173, &[OPEN, OPEN, 0x00]), // 629
    (173, &[OPEN, OPEN, OPEN]), // 630
    (174, &[OPEN, OPEN, OPEN]), // 631
    (175, &[OPEN, OPEN, OPEN]), // 632
    (176, &[OPEN, OPEN, 0x00]), // 633
    (176, &[OPEN, OPEN, OPEN]), // 634
    (177, &[OPEN, OPEN, OPEN]), // 635
    (178, &[0x3f, OPEN, 0x00]), // 636
    (178, &[0x3f, OPEN, OPEN]), // 637
    (178, &[OPEN, OPEN, 0x00]), // 638
    (178, &[OPEN, OPEN, OPEN]), // 639
    (179, &[OPEN, OPEN, OPEN]), // 640
    (180, &[OPEN, OPEN, 0x00]), // 641
    (180, &[OPEN, OPEN, OPEN]), // 642
    (181, &[OPEN, OPEN, 0x00]), // 643
    (181, &[OPEN, OPEN, OPEN]), // 644
    (182, &[OPEN, OPEN, OPEN]), // 645
    (183, &[OPEN, OPEN, 0x00]), // 646
    (183, &[OPEN, OPEN, OPEN]), // 647
    (184, &[OPEN, 0x3f, 0x00]), // 648
    (184, &[OPEN, OPEN, OPEN]), // 649
    (185, &[OPEN, OPEN, OPEN]), // 650
    (186, &[0x3f, OPEN, 0x00]), // 651
    (186, &[OPEN, OPEN, 0x00]), // 652
    (186, &[OPEN, OPEN, OPEN]), // 653
    (187, &[OPEN, OPEN, OPEN, OPEN]), // 654
    (188, &[OPEN, OPEN, OPEN, OPEN]), // 655
    (189, &[OPEN, OPEN]), // 656
    (190, &[OPEN, OPEN]), // 657
    (191, &[OPEN, OPEN]), // 658
    (192, &[OPEN, OPEN]), // 659
    (193, &[OPEN, OPEN, OPEN]), // 660
    (194, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 661
    (195, &[0x3a, 0x29, 0x3e, 0x2b, 0x00]), // 662
    (195, &[0x3d, OPEN, OPEN, 0x2e, 0x00]), // 663
    (195, &[OPEN, OPEN, 0x3e, 0x29, 0x00]), // 664
    (195, &[OPEN, OPEN, 0x3e, 0x2a, 0x00]), // 665
    (195, &[OPEN, OPEN, 0x3e, 0x2b, 0x00]), // 666
    (195, &[OPEN, OPEN, 0x3e, 0x2c, 0x00]), // 667
    (195, &[OPEN, OPEN, 0x3e, 0x2d, 0x00]), // 668
    (195, &[0x3e, OPEN, OPEN, OPEN, 0x00]), // 669
    (195, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 670
    (195, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 671
    (196, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 672
    (197, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 673
    (198, &[OPEN, OPEN, 0x00]), // 674
    (198, &[OPEN, OPEN, OPEN]), // 675
    (199, &[0x31, 0x00]), // 676
    (199, &[0x32, 0x00]), // 677
    (199, &[0x33, 0x00]), // 678
    (199, &[0x34, 0x00]), // 679
    (199, &[0x38, 0x00]), // 680
    (199, &[0xe8, 0x00]), // 681
    (199, &[OPEN, 0x00]), // 682
    (199, &[OPEN, OPEN]), // 683
    (200, &[]), // 684
    (201, &[0x30]), // 685
    (201, &[0x31]), // 686
    (201, &[0x32]), // 687
    (201, &[0xe8]), // 688
    (201, &[OPEN]), // 689
    (202, &[0x3f, 0x31, 0x30]), // 690
    (202, &[0x3f, 0x33, 0x30]), // 691
    (202, &[0x3f, 0x30, 0x31]), // 692
    (202, &[0x3f, 0x30, 0x32]), // 693
    (202, &[0x3f, 0x30, 0x33]), // 694
    (202, &[0x3f, 0x30, 0x34]), // 695
    (202, &[0x3f, 0x30, 0x35]), // 696
    (202, &[0x3f, 0x30, 0x36]), // 697
    (202, &[0x3f, 0x30, 0x39]), // 698
    (202, &[0x3f, 0x30, OPEN]), // 699
    (202, &[0x3f, OPEN, 0x30]), // 700
    (202, &[OPEN, OPEN, 0x30]), // 701
    (202, &[OPEN, OPEN, OPEN]), // 702
    (203, &[OPEN, OPEN]), // 703
    (204, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 704
    (205, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 705
    (206, &[]), // 706
    (207, &[]), // 707
    (208, &[0x3f]), // 708
    (208, &[OPEN]), // 709
    (209, &[]), // 710
    (210, &[]), // 711
    (211, &[OPEN, OPEN]), // 712
    (212, &[OPEN, OPEN, OPEN]), // 713
    (213, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 714
    (214, &[OPEN, OPEN]), // 715
    (215, &[OPEN]), // 716
    (216, &[OPEN]), // 717
    (217, &[OPEN, OPEN]), // 718
    (218, &[OPEN, OPEN]), // 719
    (219, &[OPEN, OPEN]), // 720
    (220, &[OPEN, OPEN, OPEN]), // 721
    (221, &[OPEN, OPEN, OPEN]), // 722
    (222, &[OPEN, OPEN, OPEN, OPEN]), // 723
    (223, &[OPEN, OPEN, OPEN, 0x00]), // 724
    (223, &[OPEN, OPEN, OPEN, OPEN]), // 725
    (224, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 726
    (225, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 727
    (226, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 728
    (227, &[]), // 729
    (228, &[]), // 730
    (229, &[OPEN]), // 731
    (230, &[OPEN]), // 732
    (231, &[OPEN, OPEN]), // 733
    (232, &[OPEN, OPEN, OPEN]), // 734
    (233, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 735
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
pub(super) const SYMBOL_ROWS: [&[&[u16]]; CONTEXTS] = [
    &[
        &[1], &[1, 6], &[1, 6, 6], &[1, 10, 13], &[1, 369], &[1, 381], &[1, 382], &[2],
        &[3], &[4], &[4, 4], &[4, 5], &[6, 6], &[6, 6, 10], &[6, 10], &[6, 13],
        &[7], &[7, 7], &[7, 7, 7], &[7, 16], &[7, 16, 15], &[8], &[8, 11, 11], &[8, 11, 13],
        &[8, 13], &[8, 13, 7], &[8, 13, 8], &[8, 13, 9], &[8, 13, 11], &[8, 13, 13], &[8, 13, 14], &[8, 13, 16],
        &[9], &[10], &[10, 13], &[10, 13, 11], &[10, 13, 13], &[10, 13, 14], &[11], &[11, 11],
        &[11, 11, 11], &[11, 11, 12], &[11, 11, 13], &[11, 12, 11], &[11, 13], &[11, 13, 11], &[11, 13, 13], &[12],
        &[12, 11], &[12, 11, 11], &[13], &[13, 7, 7], &[13, 7, 13], &[13, 8, 7], &[13, 8, 13], &[13, 8, 14],
        &[13, 11], &[13, 11, 11], &[13, 11, 13], &[13, 12, 11], &[13, 13], &[13, 13, 7], &[13, 13, 9], &[13, 13, 11],
        &[13, 13, 12], &[13, 13, 13], &[13, 13, 14], &[13, 14], &[13, 14, 15], &[13, 16], &[13, 16, 15], &[13, 17],
        &[13, 17, 15], &[13, 18], &[13, 18, 15], &[13, 19], &[13, 19, 15], &[13, 20], &[13, 20, 15], &[14],
        &[14, 8], &[14, 15], &[14, 15, 15], &[15], &[15, 8], &[15, 8, 13], &[15, 15], &[15, 15, 15],
        &[16], &[16, 15, 15], &[17], &[18], &[19], &[20], &[20, 13], &[20, 20],
        &[21], &[21, 21], &[21, 21, 21], &[24], &[24, 25], &[24, 25, 56], &[24, 25, 57], &[24, 25, 58],
        &[24, 25, 59], &[24, 56], &[25], &[25, 56], &[25, 56, 61], &[25, 56, 62], &[25, 57], &[25, 58],
        &[25, 59], &[56], &[56, 62], &[56, 64], &[57], &[58], &[59], &[60],
        &[60, 756], &[60, 758], &[60, 760], &[60, 762], &[60, 767], &[61], &[61, 750, 66], &[61, 752],
        &[61, 752, 66], &[62], &[62, 745, 70], &[62, 745, 71], &[62, 745, 72], &[62, 745, 73], &[62, 745, 74], &[62, 745, 75],
        &[62, 750], &[63], &[63, 750, 66], &[64], &[65], &[65, 750], &[67], &[70],
        &[76], &[76, 25], &[76, 25, 56], &[76, 25, 57], &[76, 25, 58], &[76, 25, 59], &[76, 56], &[76, 56, 60],
        &[76, 56, 61], &[76, 56, 63], &[76, 56, 64], &[76, 56, 65], &[76, 77], &[76, 78], &[76, 78, 24], &[76, 78, 77],
        &[76, 78, 78], &[77, 24], &[78], &[78, 24], &[78, 25], &[78, 77], &[78, 78], &[78, 78, 78],
        &[340], &[340, 405], &[369], &[369, 369], &[369, 371], &[369, 381], &[371, 351], &[371, 367],
        &[375], &[379], &[381], &[382, 340], &[382, 367], &[382, 369], &[382, 380], &[382, 382],
        &[392, 405, 398], &[392, 411, 398], &[413, 410, 410], &[415], &[415, 399], &[739], &[739, 79, 146], &[745],
        &[745, 66], &[745, 70], &[745, 73], &[745, 75], &[750], &[750, 66], &[750, 67], &[750, 68],
        &[750, 70], &[750, 71], &[750, 72], &[750, 73], &[750, 74], &[750, 75], &[752], &[752, 66],
        &[752, 67], &[752, 68], &[752, 73], &[752, 74], &[752, 75], &[756], &[756, 66], &[756, 70],
        &[756, 71], &[756, 72], &[756, 73], &[756, 75], &[758], &[760], &[762], &[767],
        &[767, 745],
    ],
    &[
        &[332], &[332, 339], &[332, 339, 332], &[332, 339, 339], &[333], &[333, 348, 346], &[333, 371, 346], &[334],
        &[334, 405], &[334, 408], &[335], &[336], &[336, 405], &[337, 346], &[337, 347], &[337, 347, 346],
        &[337, 367], &[337, 367, 347], &[337, 371, 346], &[337, 379], &[337, 379, 347], &[338], &[339], &[339, 332],
        &[339, 332, 332], &[339, 332, 339], &[339, 339], &[339, 339, 332], &[340], &[340, 394, 395], &[340, 405], &[340, 408],
        &[341, 363], &[342], &[342, 342], &[342, 347], &[342, 347, 346], &[342, 363], &[342, 405], &[343, 741],
        &[343, 741, 382], &[344], &[344, 739], &[344, 739, 85], &[345], &[346], &[347], &[348],
        &[348, 346], &[348, 351], &[348, 354], &[348, 367], &[349], &[350], &[351], &[352, 367],
        &[353, 367], &[354], &[355, 355], &[355, 355, 368], &[355, 368, 368], &[355, 382], &[356, 355], &[356, 356],
        &[356, 368, 368], &[357], &[357, 357], &[358], &[358, 334], &[358, 334, 405], &[358, 334, 408], &[358, 358],
        &[358, 380], &[359], &[360], &[361], &[362], &[364], &[364, 364], &[365],
        &[366], &[367], &[367, 371], &[367, 371, 367], &[368, 355], &[368, 355, 355], &[368, 355, 368], &[368, 356],
        &[368, 356, 368], &[368, 368], &[368, 368, 355], &[368, 368, 368], &[368, 382], &[369], &[369, 344], &[369, 369],
        &[369, 739], &[369, 739, 85], &[369, 740], &[370, 347], &[371], &[371, 346], &[371, 351], &[371, 354],
        &[371, 367], &[372], &[373, 367], &[374, 346], &[375], &[375, 334], &[375, 334, 405], &[375, 336],
        &[376], &[377], &[378], &[379], &[380], &[380, 358], &[381], &[382],
        &[382, 344], &[382, 346], &[382, 347], &[382, 355, 382], &[382, 356, 382], &[382, 357], &[382, 367], &[382, 368, 382],
        &[382, 379], &[382, 380], &[382, 381], &[382, 382], &[383, 405], &[384], &[384, 403], &[384, 411],
        &[385, 405], &[386, 405], &[387], &[387, 411], &[388], &[388, 411], &[389, 405], &[390, 405],
        &[391, 403], &[391, 405], &[391, 411], &[392, 405], &[392, 411], &[393, 395], &[396], &[396, 397],
        &[396, 410], &[398], &[398, 348, 346], &[398, 384], &[398, 384, 403], &[398, 387], &[398, 388], &[398, 391],
        &[398, 404], &[398, 412], &[399], &[399, 399], &[399, 399, 399], &[399, 401, 399], &[399, 412], &[399, 412, 399],
        &[399, 412, 400], &[399, 412, 412], &[400], &[400, 399, 399], &[400, 400], &[400, 400, 400], &[400, 400, 412], &[400, 412, 412],
        &[401], &[401, 399], &[401, 399, 399], &[401, 399, 401], &[401, 399, 412], &[401, 412, 412], &[402], &[402, 402],
        &[402, 402, 402], &[402, 402, 412], &[402, 412], &[402, 412, 399], &[402, 412, 412], &[403], &[403, 398], &[403, 398, 384],
        &[405], &[406], &[407], &[408], &[409], &[410], &[410, 333], &[411],
        &[411, 398], &[412], &[412, 399], &[412, 399, 399], &[412, 399, 401], &[412, 399, 412], &[412, 400], &[412, 400, 400],
        &[412, 400, 412], &[412, 401], &[412, 401, 399], &[412, 401, 412], &[412, 402], &[412, 402, 399], &[412, 402, 412], &[412, 412],
        &[412, 412, 399], &[412, 412, 400], &[412, 412, 401], &[412, 412, 402], &[412, 412, 412], &[413, 395], &[413, 395, 396], &[413, 395, 410],
        &[414], &[415], &[416, 395], &[739], &[739, 79], &[739, 79, 146], &[739, 81], &[739, 82],
        &[739, 85], &[739, 85, 90], &[740], &[740, 79], &[740, 81], &[740, 86], &[741, 382],
    ],
    &[
        &[0], &[1], &[66], &[67], &[70], &[79, 146], &[79, 146, 136], &[79, 146, 140],
        &[80], &[81], &[81, 165], &[81, 166, 110], &[81, 174, 110], &[82], &[82, 127, 251], &[82, 165],
        &[82, 174, 136], &[83], &[84], &[85], &[85, 87], &[85, 89], &[85, 90], &[86],
        &[87], &[88], &[89], &[89, 127, 251], &[90], &[91], &[91, 127, 251], &[91, 131],
        &[92], &[92, 127], &[92, 127, 251], &[92, 131], &[93], &[93, 95], &[93, 127, 251], &[93, 129, 253],
        &[93, 131], &[95], &[96], &[97], &[99], &[99, 107], &[100], &[101],
        &[102], &[103], &[104], &[105], &[105, 126, 250], &[106, 126], &[106, 126, 250], &[108],
        &[109], &[110], &[111], &[111, 111], &[112], &[112, 114, 133], &[113], &[113, 114, 133],
        &[114, 128, 252], &[114, 144], &[115], &[115, 128, 252], &[115, 133, 257], &[116], &[117], &[117, 128, 252],
        &[118, 129, 253], &[119], &[119, 128, 252], &[120, 129, 253], &[121], &[122], &[123], &[124],
        &[125], &[125, 743], &[125, 765], &[126], &[126, 250], &[127], &[127, 251], &[128],
        &[128, 252], &[129], &[129, 253], &[130, 255], &[131], &[131, 140], &[132, 256], &[133],
        &[134], &[135], &[135, 251], &[135, 251, 248], &[136], &[136, 80], &[136, 136], &[137],
        &[137, 137], &[137, 253], &[138], &[138, 254], &[139], &[140], &[140, 136], &[140, 140],
        &[141], &[142], &[142, 142], &[143], &[145], &[146], &[147], &[148],
        &[149], &[150], &[151], &[152], &[153], &[155], &[157], &[158],
        &[159], &[160], &[161], &[162], &[163], &[164], &[167], &[168],
        &[168, 160], &[168, 160, 161], &[168, 160, 173], &[168, 173], &[168, 173, 173], &[169], &[170], &[170, 173],
        &[171], &[172], &[173], &[173, 110], &[173, 173], &[173, 173, 173], &[175], &[175, 110],
        &[175, 159], &[175, 160], &[175, 161], &[175, 173], &[175, 175], &[176], &[177], &[178],
        &[179], &[180], &[180, 186], &[181], &[181, 186, 186], &[182], &[182, 186], &[182, 186, 186],
        &[183], &[184], &[185], &[186], &[186, 181], &[186, 182], &[186, 182, 186], &[186, 182, 197],
        &[186, 183], &[186, 183, 183], &[186, 186], &[186, 186, 180], &[186, 186, 181], &[186, 186, 182], &[186, 186, 183], &[186, 186, 186],
        &[186, 198], &[187], &[188], &[189], &[191], &[192], &[193], &[194],
        &[194, 194], &[194, 194, 194], &[195], &[196], &[197, 186], &[198], &[199], &[200],
        &[201], &[202], &[202, 202], &[203], &[203, 221, 684], &[204], &[205], &[206],
        &[207], &[208], &[211], &[211, 211], &[213], &[214], &[217], &[217, 217],
        &[218], &[221], &[221, 684], &[221, 684, 245], &[221, 684, 278], &[221, 684, 281], &[222, 684], &[247],
        &[247, 247], &[248], &[248, 248], &[249], &[253], &[257], &[258], &[259],
        &[260], &[261], &[262], &[263], &[720], &[732], &[732, 732], &[736, 736],
        &[741], &[743], &[748], &[765], &[765, 765],
    ],
    &[
        &[22], &[32], &[43], &[54], &[221, 225, 224], &[221, 225, 225], &[221, 225, 684], &[221, 684],
        &[222], &[223], &[223, 225, 225], &[224], &[224, 224], &[224, 224, 224], &[224, 224, 684], &[224, 225, 224],
        &[224, 225, 684], &[224, 684], &[224, 684, 244], &[224, 684, 245], &[224, 684, 277], &[225, 224], &[225, 224, 224], &[225, 224, 684],
        &[225, 225, 224], &[225, 225, 225], &[225, 225, 684], &[225, 684], &[225, 684, 244], &[225, 684, 245], &[225, 684, 277], &[227],
        &[228], &[232], &[235], &[244], &[244, 244], &[244, 244, 244], &[244, 244, 245], &[244, 245],
        &[244, 245, 244], &[244, 245, 245], &[244, 277], &[244, 281], &[244, 281, 298], &[244, 299], &[245], &[245, 244],
        &[245, 244, 244], &[245, 244, 245], &[245, 245], &[245, 245, 244], &[245, 245, 245], &[245, 277], &[245, 277, 298], &[245, 281],
        &[245, 281, 281], &[245, 281, 294], &[245, 281, 298], &[264], &[264, 264], &[264, 264, 264], &[265], &[265, 265],
        &[272], &[273], &[274], &[274, 526, 298], &[275], &[275, 276], &[275, 526], &[275, 526, 291],
        &[275, 526, 298], &[276], &[276, 281], &[276, 526, 292], &[276, 526, 298], &[276, 624], &[277], &[277, 31],
        &[277, 298], &[277, 640], &[278], &[278, 281], &[278, 455], &[280], &[281], &[281, 274],
        &[281, 275], &[281, 276], &[281, 277], &[281, 281], &[281, 281, 281], &[281, 281, 480], &[281, 293], &[281, 294],
        &[281, 298], &[281, 314, 268], &[281, 423], &[281, 455], &[281, 526], &[281, 526, 292], &[281, 526, 298], &[281, 606],
        &[281, 682], &[281, 682, 699], &[282], &[285], &[285, 285], &[285, 526], &[286], &[286, 285],
        &[287], &[296, 685, 684], &[297], &[297, 685, 684], &[299], &[299, 281], &[299, 685], &[299, 685, 684],
        &[299, 689], &[304], &[304, 302, 302], &[305, 302, 302], &[307, 268], &[308, 268], &[311], &[311, 268],
        &[311, 268, 564], &[312], &[312, 268], &[312, 282], &[313], &[313, 268], &[314], &[314, 268],
        &[314, 268, 281], &[314, 282], &[318, 268], &[319], &[319, 268], &[320], &[320, 268], &[323],
        &[323, 268], &[425], &[426], &[464], &[465], &[471], &[472], &[529],
        &[529, 689, 684], &[541], &[545], &[551], &[556], &[568], &[578], &[613],
        &[619], &[629], &[633], &[638], &[642], &[652], &[660], &[668],
        &[670], &[671], &[671, 671], &[671, 683], &[671, 689], &[673, 744], &[674, 685], &[674, 685, 684],
        &[674, 689], &[675, 685], &[675, 689], &[675, 689, 684], &[682], &[682, 702], &[682, 702, 684], &[682, 703, 684],
        &[682, 705], &[684], &[684, 244], &[684, 245], &[684, 245, 244], &[684, 245, 245], &[684, 246], &[684, 246, 244],
        &[684, 246, 245], &[684, 277], &[684, 281], &[684, 282], &[684, 314], &[685], &[685, 684], &[685, 684, 670],
        &[685, 684, 671], &[685, 684, 685], &[688, 684], &[689], &[689, 684], &[689, 684, 545], &[689, 684, 685], &[689, 684, 689],
        &[701], &[701, 684], &[706, 684], &[707, 226], &[707, 226, 221], &[707, 226, 223], &[709], &[709, 226],
        &[709, 226, 221], &[709, 684], &[710], &[710, 226], &[710, 226, 221],
    ],
    &[
        &[26], &[29], &[31], &[40], &[41], &[42], &[43], &[44],
        &[48], &[51], &[53], &[54], &[230], &[234], &[235], &[273],
        &[274], &[275], &[276], &[280], &[281], &[281, 281], &[281, 480], &[281, 482],
        &[282], &[282, 282], &[285], &[286], &[293], &[293, 231], &[293, 281], &[293, 281, 293],
        &[293, 297], &[294], &[294, 281, 293], &[297], &[298], &[298, 276, 298], &[298, 281, 293], &[298, 281, 298],
        &[298, 707, 226], &[299], &[299, 282], &[307, 268], &[308, 268], &[309, 268], &[311], &[311, 268],
        &[312], &[312, 268], &[312, 279], &[312, 282], &[313, 268], &[314], &[314, 268], &[314, 279],
        &[314, 281], &[314, 282], &[314, 289], &[315], &[318], &[318, 268], &[319], &[319, 268],
        &[320], &[320, 268], &[328], &[417], &[418], &[419], &[421], &[423],
        &[424], &[427], &[428], &[429], &[431], &[434], &[436], &[437],
        &[439], &[440], &[441], &[443], &[444], &[449], &[450], &[453],
        &[454], &[455], &[455, 459], &[455, 459, 462], &[464], &[465], &[466], &[467],
        &[469], &[472], &[480], &[482], &[482, 489], &[482, 490], &[484], &[486],
        &[487], &[498], &[504], &[505], &[506], &[507], &[508], &[510],
        &[515], &[515, 529], &[516], &[518], &[520], &[524], &[525], &[526],
        &[526, 298], &[526, 298, 689], &[528], &[529], &[529, 317, 268], &[530], &[531], &[532],
        &[532, 298], &[532, 298, 281], &[537], &[538], &[539], &[540], &[541], &[543],
        &[544], &[547], &[548], &[549], &[550], &[551], &[553], &[554],
        &[555], &[557], &[559], &[560], &[560, 276], &[562], &[564], &[566],
        &[568], &[569], &[575], &[582], &[583], &[584], &[586], &[587],
        &[592, 314], &[596], &[599], &[606], &[611], &[612], &[613], &[615],
        &[616], &[618, 682, 699], &[619], &[621], &[622], &[623], &[625], &[625, 699, 684],
        &[628], &[633], &[636], &[636, 682, 699], &[637], &[637, 682, 699], &[638], &[638, 682, 699],
        &[639], &[639, 682, 699], &[640], &[641], &[642], &[643], &[643, 651], &[646],
        &[647], &[651], &[651, 615], &[652], &[682], &[685], &[708, 226], &[708, 226, 221],
        &[708, 684], &[725],
    ],
    &[
        &[22], &[226], &[226, 221], &[226, 222], &[226, 223], &[226, 223, 224], &[229], &[229, 274],
        &[229, 311], &[231], &[231, 291], &[231, 291, 275], &[231, 291, 281], &[231, 298, 281], &[232], &[232, 291],
        &[232, 298], &[232, 299], &[233], &[236], &[236, 298], &[237], &[238], &[239],
        &[240], &[241], &[242], &[243], &[243, 731], &[272, 293], &[273], &[273, 293],
        &[274], &[275], &[276], &[276, 298], &[280], &[281], &[281, 275], &[281, 281],
        &[281, 293], &[281, 293, 237], &[281, 293, 243], &[281, 293, 272], &[281, 293, 281], &[281, 298], &[282], &[282, 281],
        &[282, 282], &[285], &[285, 285], &[286], &[286, 285], &[286, 285, 285], &[287], &[296, 689, 684],
        &[297], &[297, 237], &[297, 238], &[297, 281], &[297, 281, 293], &[297, 297], &[297, 297, 297], &[297, 685, 684],
        &[298], &[299], &[299, 281], &[299, 299], &[299, 685, 684], &[299, 689, 684], &[299, 707, 226], &[301],
        &[301, 301], &[301, 301, 301], &[301, 303], &[302], &[302, 301, 301], &[302, 302], &[303], &[303, 301],
        &[303, 303], &[304], &[305], &[307, 268], &[308, 268], &[310, 268], &[311], &[311, 268],
        &[311, 268, 293], &[311, 295], &[312], &[312, 268], &[312, 279], &[312, 282], &[313, 268], &[314],
        &[314, 268], &[314, 268, 276], &[314, 268, 281], &[314, 268, 293], &[314, 268, 616], &[314, 279], &[314, 281], &[314, 282],
        &[314, 295], &[314, 295, 314], &[315], &[315, 268], &[316], &[316, 268], &[318], &[318, 268],
        &[319], &[319, 268], &[320], &[320, 268], &[464], &[465], &[471], &[472],
        &[472, 298], &[529], &[568], &[682], &[682, 702], &[682, 702, 684], &[684], &[684, 272],
        &[684, 273], &[684, 274], &[684, 275], &[684, 276], &[684, 276, 625], &[684, 280], &[684, 281], &[684, 281, 276],
        &[684, 281, 281], &[684, 281, 682], &[684, 282], &[684, 296, 685], &[684, 297], &[684, 299], &[684, 299, 685], &[684, 299, 686],
        &[684, 299, 689], &[684, 311, 268], &[684, 312], &[684, 312, 268], &[684, 313, 268], &[684, 314], &[684, 314, 268], &[684, 464],
        &[684, 465], &[684, 568], &[684, 613], &[684, 663], &[684, 668], &[684, 670], &[684, 670, 670], &[684, 671],
        &[684, 671, 670], &[684, 674, 685], &[684, 675, 685], &[684, 682], &[684, 685], &[684, 685, 684], &[684, 688, 684], &[684, 689],
        &[684, 689, 684], &[684, 706], &[684, 707], &[684, 707, 226], &[684, 709, 684], &[684, 710], &[685], &[685, 684],
        &[685, 684, 274], &[685, 684, 276], &[685, 684, 281], &[685, 684, 282], &[685, 684, 670], &[685, 684, 674], &[685, 684, 685], &[686, 684],
        &[688, 684], &[689], &[689, 684], &[689, 684, 281], &[689, 684, 311], &[689, 684, 685], &[692], &[693],
        &[694], &[695], &[699], &[699, 684], &[699, 684, 281], &[699, 684, 282], &[700], &[700, 684],
        &[701], &[701, 684], &[702], &[702, 684], &[703, 684], &[704, 684], &[705], &[707],
        &[707, 226], &[707, 226, 221], &[749, 684], &[766, 766],
    ],
    &[
        &[42], &[43], &[53], &[54], &[235], &[268], &[268, 44], &[268, 281],
        &[268, 292], &[268, 293], &[268, 298], &[268, 311], &[268, 314], &[268, 314, 268], &[268, 319], &[268, 320],
        &[268, 322], &[268, 436], &[268, 518], &[268, 529], &[268, 639], &[276], &[279], &[281],
        &[281, 281], &[282], &[282, 282], &[282, 299], &[282, 312], &[282, 314], &[282, 319], &[282, 530],
        &[282, 542], &[282, 552], &[282, 569], &[283], &[284], &[285], &[286], &[287],
        &[289], &[289, 274], &[289, 275], &[289, 276], &[289, 281], &[289, 281, 276], &[289, 281, 281], &[289, 307, 268],
        &[289, 311, 268], &[289, 313, 268], &[289, 314], &[289, 314, 268], &[289, 472], &[289, 472, 314], &[289, 529], &[289, 685],
        &[289, 685, 684], &[289, 689, 684], &[289, 707, 226], &[290], &[290, 311], &[290, 311, 457], &[290, 311, 466], &[293],
        &[295], &[295, 311], &[295, 311, 295], &[295, 314], &[295, 314, 295], &[295, 529], &[295, 685, 684], &[295, 707, 226],
        &[298], &[299], &[299, 282], &[299, 312], &[299, 689], &[299, 707], &[303], &[304],
        &[305], &[311], &[311, 289], &[312], &[313], &[313, 268], &[314], &[314, 268],
        &[318, 268], &[319], &[319, 268], &[423], &[423, 466], &[424], &[424, 465], &[432],
        &[434], &[436], &[437], &[438], &[439], &[440], &[441], &[442],
        &[443], &[445], &[445, 594], &[446], &[446, 591], &[446, 594], &[447], &[449],
        &[450], &[450, 314], &[453], &[453, 457], &[453, 457, 442], &[454], &[454, 290, 308], &[454, 290, 311],
        &[455], &[457], &[457, 290], &[457, 290, 311], &[457, 442], &[457, 461], &[457, 461, 445], &[457, 461, 446],
        &[457, 466], &[457, 466, 445], &[457, 466, 446], &[458], &[459], &[459, 450], &[459, 462], &[459, 462, 445],
        &[459, 462, 446], &[459, 462, 467], &[460, 290], &[462], &[462, 446], &[464], &[464, 465, 466], &[465],
        &[465, 453], &[465, 453, 457], &[465, 461], &[465, 461, 445], &[465, 466], &[465, 466, 445], &[465, 538, 466], &[465, 560],
        &[466], &[466, 290], &[466, 445], &[467], &[468], &[468, 299], &[468, 450], &[468, 468],
        &[471], &[471, 471], &[472], &[472, 472], &[472, 472, 472], &[475], &[475, 458], &[475, 458, 476],
        &[476], &[476, 461], &[507], &[508], &[510], &[514], &[515], &[516],
        &[520], &[529, 299], &[538], &[538, 22], &[538, 466], &[539], &[540], &[541],
        &[544], &[548], &[549], &[550], &[560], &[564], &[566], &[566, 458],
        &[566, 465], &[566, 465, 566], &[568], &[587], &[587, 540], &[628], &[630], &[636],
        &[637], &[661], &[685, 684], &[727],
    ],
    &[
        &[22], &[26], &[27], &[28], &[29], &[30], &[31], &[32],
        &[33], &[35], &[36], &[37], &[38], &[39], &[42], &[43],
        &[44], &[46], &[47], &[48], &[49], &[50], &[52], &[53],
        &[54], &[79, 146], &[269], &[270], &[271], &[272], &[273], &[274],
        &[275], &[276], &[277], &[281], &[281, 281], &[282], &[286], &[292, 685],
        &[293], &[293, 275], &[293, 275, 276], &[293, 275, 281], &[293, 276], &[293, 276, 281], &[293, 281], &[293, 281, 276],
        &[293, 281, 281], &[293, 311, 268], &[294], &[294, 276], &[294, 281], &[297], &[298], &[298, 276],
        &[298, 281], &[298, 281, 276], &[298, 281, 281], &[298, 685, 684], &[298, 689, 684], &[298, 707, 226], &[299], &[300],
        &[307, 268], &[308], &[308, 268], &[309, 268], &[311], &[311, 268], &[312], &[312, 268],
        &[313], &[313, 268], &[314], &[314, 268], &[315], &[317, 268], &[318], &[318, 268],
        &[319], &[319, 268], &[320, 268], &[329], &[417], &[420], &[423], &[424],
        &[425], &[433], &[434], &[435], &[436], &[437], &[439], &[440],
        &[441], &[443], &[448], &[449], &[455], &[456], &[461], &[463],
        &[464], &[465], &[466], &[467], &[468], &[470], &[471], &[472],
        &[475], &[476], &[477], &[481], &[483], &[485], &[487], &[488],
        &[493], &[494], &[502], &[504], &[507], &[508], &[513], &[515],
        &[516], &[517], &[520], &[521], &[523], &[524], &[526], &[527],
        &[528], &[529], &[531], &[533], &[534], &[535], &[536], &[537],
        &[538], &[539], &[540], &[541], &[542], &[543], &[544], &[546],
        &[547], &[548], &[549], &[550], &[551], &[554], &[555], &[558],
        &[559], &[560], &[561], &[563], &[564], &[565], &[566], &[567],
        &[568], &[572], &[573], &[574], &[575], &[576], &[577], &[579],
        &[585], &[586], &[586, 540], &[587], &[588], &[593], &[594], &[597],
        &[598], &[599], &[601], &[606], &[608], &[609], &[615], &[633],
        &[636], &[643], &[646], &[648], &[651], &[652], &[670], &[670, 670],
        &[674, 699, 684], &[676, 692], &[677, 693, 684], &[678, 694, 684], &[679, 695, 684], &[680, 699, 684], &[681, 699, 684], &[682],
        &[682, 690, 684], &[682, 691, 684], &[682, 692], &[682, 693, 684], &[682, 694, 684], &[682, 695, 684], &[682, 696, 684], &[682, 697, 684],
        &[682, 698, 684], &[682, 699, 684], &[682, 700, 684], &[685, 684], &[685, 684, 662], &[685, 684, 664], &[685, 684, 665], &[685, 684, 666],
        &[685, 684, 667], &[685, 684, 668], &[685, 684, 669], &[685, 684, 670], &[685, 684, 671], &[686, 684, 685], &[687, 684], &[689, 684],
        &[699, 684], &[707, 226], &[708, 226], &[708, 226, 221], &[708, 226, 222], &[708, 684], &[724], &[731],
        &[737], &[738],
    ],
];

pub(super) const COMMON_STRINGS: [&str; 156] = [
    "main",
    "GLSL.std.450",
    "GL_GOOGLE_cpp_style_line_directive",
    "GL_GOOGLE_include_directive",
    "param",
    "color",
    "gl_PerVertex",
    "gl_Position",
    "gl_PointSize",
    "gl_ClipDistance",
    "pos",
    "gl_GlobalInvocationID",
    "offset",
    "SPV_KHR_storage_buffer_storage_class",
    "position",
    "value",
    "gl_CullDistance",
    "gl_LocalInvocationID",
    "dst",
    "gl_WorkGroupID",
    "flags",
    "data",
    "gl_VertexIndex",
    "src",
    "coord",
    "radius",
    "scale",
    "result",
    "index",
    "GL_EXT_buffer_reference",
    "size",
    "out_color",
    "GL_EXT_shader_explicit_arithmetic_types_float16",
    "indexable",
    "count",
    "texcoord",
    "bits",
    "idx",
    "offsets",
    "GL_EXT_shader_16bit_storage",
    "o_color",
    "GL_EXT_samplerless_texture_functions",
    "in.var.TEXCOORD0",
    "GL_EXT_shader_explicit_arithmetic_types_int8",
    "block",
    "dist",
    "coords",
    "GL_EXT_shader_explicit_arithmetic_types_int16",
    "GL_EXT_shader_explicit_arithmetic_types_int64",
    "type.2d.image",
    "col",
    "end",
    "p0",
    "p1",
    "type.sampled.image",
    "type.sampler",
    "mode",
    "transform",
    "mvp",
    "alpha",
    "PushConstants",
    "dir",
    "GL_EXT_shader_explicit_arithmetic_types",
    "gl_FragCoord",
    "direction",
    "hi",
    "lo",
    "rgba",
    "source",
    "range",
    "GL_KHR_shader_subgroup_basic",
    "GL_KHR_shader_subgroup_ballot",
    "fragColor",
    "pixel",
    "weights",
    "uv",
    "GL_ARB_gpu_shader_int64",
    "out.var.COLOR0",
    "normal",
    "FragColor",
    "Color",
    "start",
    "cond",
    "max",
    "row",
    "delta",
    "mask",
    "SPV_KHR_ray_tracing",
    "zero",
    "dst_offset",
    "src_offset",
    "Position",
    "cb",
    "p2",
    "albedo",
    "opacity",
    "diff",
    "srgb",
    "instance_count",
    "e2",
    "tex",
    "addr",
    "right",
    "left",
    "main_vs",
    "linear",
    "center",
    "gl_NumWorkGroups",
    "pc",
    "texture",
    "gl_InstanceIndex",
    "main_fs",
    "SPV_EXT_descriptor_indexing",
    "p3",
    "vs_main",
    "res",
    "gl_LocalInvocationIndex",
    "texel",
    "y0",
    "y1",
    "UV",
    "v2",
    "ty",
    "v1",
    "SPV_KHR_cooperative_matrix",
    "v0",
    "v3",
    "GL_EXT_nonuniform_qualifier",
    "payload",
    "a1",
    "e1",
    "s1",
    "GL_KHR_memory_scope_semantics",
    "c1",
    "c2",
    "base",
    "bb",
    "padding",
    "dx",
    "cmax",
    "cmin",
    "positions",
    "ResType",
    "tx",
    "results",
    "v5",
    "threshold",
    "a2",
    "SPV_KHR_multiview",
    "b1",
    "v_color",
    "output",
    "gl_in",
    "buf",
    "in.var.POSITION",
    "t1",
];
