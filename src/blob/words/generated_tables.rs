// This file is generated: `cargo xtask tables SET...` made it. It is part of format version 2,
// and never changes once that is released; a later version gets tables of its own.
use super::shape::{ANY_OPCODE, Form::*, Shape};
use super::template::{CONTEXTS, OPEN, Row};

/// Form, opcode, variant and operands.
pub(super) const SHAPES: [Shape; 272] = [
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
    Shape::parse(Named, 30, 0, ""), // 30 OpTypeStruct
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
    Shape::parse(Typed, 51, 0, "vvvvt"), // 62 OpSpecConstantComposite
    Shape::parse(Typed, 52, 0, "lvt"), // 63 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvvt"), // 64 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvlt"), // 65 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvtt"), // 66 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvvvt"), // 67 OpSpecConstantOp
    Shape::parse(Typed, 52, 0, "lvvltt"), // 68 OpSpecConstantOp
    Shape::parse(Typed, 54, 0, "ltt"), // 69 OpFunction
    Shape::parse(Typed, 55, 0, "t"), // 70 OpFunctionParameter
    Shape::parse(Bare, 56, 0, ""), // 71 OpFunctionEnd
    Shape::parse(Typed, 57, 0, "bt"), // 72 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvt"), // 73 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvt"), // 74 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvt"), // 75 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvvt"), // 76 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvvvt"), // 77 OpFunctionCall
    Shape::parse(Typed, 57, 0, "bvvvvvvt"), // 78 OpFunctionCall
    Shape::parse(Typed, 59, 0, "lt"), // 79 OpVariable
    Shape::parse(Typed, 59, 1, "lt"), // 80 OpVariable
    Shape::parse(Typed, 59, 0, "lvt"), // 81 OpVariable
    Shape::parse(Typed, 59, 1, "lvt"), // 82 OpVariable
    Shape::parse(Typed, 60, 0, "vvvt"), // 83 OpImageTexelPointer
    Shape::parse(Typed, 61, 0, "vt"), // 84 OpLoad
    Shape::parse(Typed, 61, 0, "vllt"), // 85 OpLoad
    Shape::parse(Bare, 62, 0, "vv"), // 86 OpStore
    Shape::parse(Bare, 62, 0, "vvll"), // 87 OpStore
    Shape::parse(Bare, 63, 0, "vv"), // 88 OpCopyMemory
    Shape::parse(Typed, 65, 0, "vvt"), // 89 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvt"), // 90 OpAccessChain
    Shape::parse(Typed, 65, 0, "vvvt"), // 91 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvvt"), // 92 OpAccessChain
    Shape::parse(Typed, 65, 2, "vvvt"), // 93 OpAccessChain
    Shape::parse(Typed, 65, 1, "vvvvt"), // 94 OpAccessChain
    Shape::parse(Typed, 65, 2, "vvvvt"), // 95 OpAccessChain
    Shape::parse(Typed, 65, 3, "vvvvt"), // 96 OpAccessChain
    Shape::parse(Typed, 65, 3, "vvvvvt"), // 97 OpAccessChain
    Shape::parse(Typed, 66, 0, "vvt"), // 98 OpInBoundsAccessChain
    Shape::parse(Typed, 67, 0, "vvt"), // 99 OpPtrAccessChain
    Shape::parse(Typed, 68, 0, "vlt"), // 100 OpArrayLength
    Shape::parse(Typed, 70, 0, "vvt"), // 101 OpInBoundsPtrAccessChain
    Shape::parse(Typed, 70, 0, "vvvt"), // 102 OpInBoundsPtrAccessChain
    Shape::parse(Bare, 71, 0, "bl"), // 103 OpDecorate
    Shape::parse(Bare, 71, 0, "bls"), // 104 OpDecorate
    Shape::parse(Bare, 71, 0, "bll"), // 105 OpDecorate
    Shape::parse(Bare, 72, 0, "bll"), // 106 OpMemberDecorate
    Shape::parse(Bare, 72, 0, "blll"), // 107 OpMemberDecorate
    Shape::parse(Typed, 79, 0, "vvllt"), // 108 OpVectorShuffle
    Shape::parse(Typed, 79, 0, "vvlllt"), // 109 OpVectorShuffle
    Shape::parse(Typed, 79, 0, "vvllllt"), // 110 OpVectorShuffle
    Shape::parse(Typed, 80, 0, "vt"), // 111 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvt"), // 112 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvt"), // 113 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvt"), // 114 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvvt"), // 115 OpCompositeConstruct
    Shape::parse(Typed, 80, 0, "vvvvvvvt"), // 116 OpCompositeConstruct
    Shape::parse(Typed, 81, 0, "vlt"), // 117 OpCompositeExtract
    Shape::parse(Typed, 81, 1, "vlt"), // 118 OpCompositeExtract
    Shape::parse(Typed, 81, 0, "vllt"), // 119 OpCompositeExtract
    Shape::parse(Typed, 81, 1, "vllt"), // 120 OpCompositeExtract
    Shape::parse(Typed, 82, 0, "vvlt"), // 121 OpCompositeInsert
    Shape::parse(Typed, 83, 0, "vt"), // 122 OpCopyObject
    Shape::parse(Typed, 86, 0, "vvt"), // 123 OpSampledImage
    Shape::parse(Typed, 87, 0, "vvt"), // 124 OpImageSampleImplicitLod
    Shape::parse(Typed, 88, 0, "vvlvt"), // 125 OpImageSampleExplicitLod
    Shape::parse(Typed, 88, 0, "vvlvvt"), // 126 OpImageSampleExplicitLod
    Shape::parse(Typed, 95, 0, "vvt"), // 127 OpImageFetch
    Shape::parse(Typed, 95, 0, "vvlvt"), // 128 OpImageFetch
    Shape::parse(Typed, 96, 0, "vvvt"), // 129 OpImageGather
    Shape::parse(Typed, 98, 0, "vvt"), // 130 OpImageRead
    Shape::parse(Bare, 99, 0, "vvv"), // 131 OpImageWrite
    Shape::parse(Typed, 100, 0, "vt"), // 132 OpImage
    Shape::parse(Typed, 103, 0, "vvt"), // 133 OpImageQuerySizeLod
    Shape::parse(Typed, 104, 0, "vt"), // 134 OpImageQuerySize
    Shape::parse(Typed, 109, 0, "vt"), // 135 OpConvertFToU
    Shape::parse(Typed, 110, 0, "vt"), // 136 OpConvertFToS
    Shape::parse(Typed, 111, 0, "vt"), // 137 OpConvertSToF
    Shape::parse(Typed, 112, 0, "vt"), // 138 OpConvertUToF
    Shape::parse(Typed, 113, 0, "vt"), // 139 OpUConvert
    Shape::parse(Typed, 114, 0, "vt"), // 140 OpSConvert
    Shape::parse(Typed, 115, 0, "vt"), // 141 OpFConvert
    Shape::parse(Typed, 124, 0, "vt"), // 142 OpBitcast
    Shape::parse(Typed, 126, 0, "vt"), // 143 OpSNegate
    Shape::parse(Typed, 127, 0, "vt"), // 144 OpFNegate
    Shape::parse(Typed, 128, 0, "vvt"), // 145 OpIAdd
    Shape::parse(Typed, 129, 0, "vvt"), // 146 OpFAdd
    Shape::parse(Typed, 130, 0, "vvt"), // 147 OpISub
    Shape::parse(Typed, 131, 0, "vvt"), // 148 OpFSub
    Shape::parse(Typed, 132, 0, "vvt"), // 149 OpIMul
    Shape::parse(Typed, 133, 0, "vvt"), // 150 OpFMul
    Shape::parse(Typed, 134, 0, "vvt"), // 151 OpUDiv
    Shape::parse(Typed, 135, 0, "vvt"), // 152 OpSDiv
    Shape::parse(Typed, 136, 0, "vvt"), // 153 OpFDiv
    Shape::parse(Typed, 137, 0, "vvt"), // 154 OpUMod
    Shape::parse(Typed, 141, 0, "vvt"), // 155 OpFMod
    Shape::parse(Typed, 142, 0, "vvt"), // 156 OpVectorTimesScalar
    Shape::parse(Typed, 144, 0, "vvt"), // 157 OpVectorTimesMatrix
    Shape::parse(Typed, 145, 0, "vvt"), // 158 OpMatrixTimesVector
    Shape::parse(Typed, 146, 0, "vvt"), // 159 OpMatrixTimesMatrix
    Shape::parse(Typed, 148, 0, "vvt"), // 160 OpDot
    Shape::parse(Typed, 154, 0, "vt"), // 161 OpAny
    Shape::parse(Typed, 155, 0, "vt"), // 162 OpAll
    Shape::parse(Typed, 156, 0, "vt"), // 163 OpIsNan
    Shape::parse(Typed, 165, 0, "vvt"), // 164 OpLogicalNotEqual
    Shape::parse(Typed, 166, 0, "vvt"), // 165 OpLogicalOr
    Shape::parse(Typed, 167, 0, "vvt"), // 166 OpLogicalAnd
    Shape::parse(Typed, 168, 0, "vt"), // 167 OpLogicalNot
    Shape::parse(Typed, 169, 0, "vvvt"), // 168 OpSelect
    Shape::parse(Typed, 170, 0, "vvt"), // 169 OpIEqual
    Shape::parse(Typed, 171, 0, "vvt"), // 170 OpINotEqual
    Shape::parse(Typed, 172, 0, "vvt"), // 171 OpUGreaterThan
    Shape::parse(Typed, 173, 0, "vvt"), // 172 OpSGreaterThan
    Shape::parse(Typed, 174, 0, "vvt"), // 173 OpUGreaterThanEqual
    Shape::parse(Typed, 175, 0, "vvt"), // 174 OpSGreaterThanEqual
    Shape::parse(Typed, 176, 0, "vvt"), // 175 OpULessThan
    Shape::parse(Typed, 177, 0, "vvt"), // 176 OpSLessThan
    Shape::parse(Typed, 178, 0, "vvt"), // 177 OpULessThanEqual
    Shape::parse(Typed, 179, 0, "vvt"), // 178 OpSLessThanEqual
    Shape::parse(Typed, 180, 0, "vvt"), // 179 OpFOrdEqual
    Shape::parse(Typed, 182, 0, "vvt"), // 180 OpFOrdNotEqual
    Shape::parse(Typed, 183, 0, "vvt"), // 181 OpFUnordNotEqual
    Shape::parse(Typed, 184, 0, "vvt"), // 182 OpFOrdLessThan
    Shape::parse(Typed, 185, 0, "vvt"), // 183 OpFUnordLessThan
    Shape::parse(Typed, 186, 0, "vvt"), // 184 OpFOrdGreaterThan
    Shape::parse(Typed, 188, 0, "vvt"), // 185 OpFOrdLessThanEqual
    Shape::parse(Typed, 190, 0, "vvt"), // 186 OpFOrdGreaterThanEqual
    Shape::parse(Typed, 194, 0, "vvt"), // 187 OpShiftRightLogical
    Shape::parse(Typed, 195, 0, "vvt"), // 188 OpShiftRightArithmetic
    Shape::parse(Typed, 196, 0, "vvt"), // 189 OpShiftLeftLogical
    Shape::parse(Typed, 197, 0, "vvt"), // 190 OpBitwiseOr
    Shape::parse(Typed, 198, 0, "vvt"), // 191 OpBitwiseXor
    Shape::parse(Typed, 199, 0, "vvt"), // 192 OpBitwiseAnd
    Shape::parse(Typed, 201, 0, "vvvvt"), // 193 OpBitFieldInsert
    Shape::parse(Typed, 202, 0, "vvvt"), // 194 OpBitFieldSExtract
    Shape::parse(Typed, 203, 0, "vvvt"), // 195 OpBitFieldUExtract
    Shape::parse(Typed, 205, 0, "vt"), // 196 OpBitCount
    Shape::parse(Typed, 207, 0, "vt"), // 197 OpDPdx
    Shape::parse(Typed, 208, 0, "vt"), // 198 OpDPdy
    Shape::parse(Typed, 209, 0, "vt"), // 199 OpFwidth
    Shape::parse(Bare, 224, 0, "vvv"), // 200 OpControlBarrier
    Shape::parse(Typed, 234, 0, "vvvvt"), // 201 OpAtomicIAdd
    Shape::parse(Typed, 245, 0, "vbvbt"), // 202 OpPhi
    Shape::parse(Typed, 245, 0, "vbvbvbt"), // 203 OpPhi
    Shape::parse(Typed, 245, 0, "vbvbvbvt"), // 204 OpPhi
    Shape::parse(Bare, 246, 0, "bbl"), // 205 OpLoopMerge
    Shape::parse(Bare, 247, 0, "bl"), // 206 OpSelectionMerge
    Shape::parse(Named, 248, 0, ""), // 207 OpLabel
    Shape::parse(Bare, 249, 0, "b"), // 208 OpBranch
    Shape::parse(Bare, 250, 0, "vbb"), // 209 OpBranchConditional
    Shape::parse(Bare, 251, 0, "vb"), // 210 OpSwitch
    Shape::parse(Bare, 251, 0, "vblblb"), // 211 OpSwitch
    Shape::parse(Bare, 251, 0, "vblblblb"), // 212 OpSwitch
    Shape::parse(Bare, 252, 0, ""), // 213 OpKill
    Shape::parse(Bare, 253, 0, ""), // 214 OpReturn
    Shape::parse(Bare, 254, 0, "v"), // 215 OpReturnValue
    Shape::parse(Bare, 255, 0, ""), // 216 OpUnreachable
    Shape::parse(Bare, 317, 0, ""), // 217 OpNoLine
    Shape::parse(Typed, 400, 0, "vt"), // 218 OpCopyLogical
    Shape::parse(Typed, 401, 0, "vvt"), // 219 OpPtrEqual
    Shape::parse(Named, 4456, 0, "tvvvv"), // 220 OpTypeCooperativeMatrixKHR
    Shape::parse(Bare, 5632, 0, "bls"), // 221 OpDecorateString
    Shape::parse(Bare, ANY_OPCODE, 0, "l"), // 222
    Shape::parse(Named, ANY_OPCODE, 0, "l"), // 223
    Shape::parse(Bare, ANY_OPCODE, 0, "vl"), // 224
    Shape::parse(Typed, ANY_OPCODE, 0, "ll"), // 225
    Shape::parse(Typed, ANY_OPCODE, 0, "lt"), // 226
    Shape::parse(Bare, ANY_OPCODE, 0, "vvl"), // 227
    Shape::parse(Typed, ANY_OPCODE, 0, "vlt"), // 228
    Shape::parse(Bare, ANY_OPCODE, 0, "vvvl"), // 229
    Shape::parse(Typed, ANY_OPCODE, 0, "vvlt"), // 230
    Shape::parse(Bare, ANY_OPCODE, 0, "vvvvl"), // 231
    Shape::parse(Typed, ANY_OPCODE, 0, "vvvlt"), // 232
    Shape::parse(Typed, ANY_OPCODE, 0, "vvvvlt"), // 233
    Shape::parse(More, 0, 0, "s"), // 234
    Shape::parse(More, 0, 1, "s"), // 235
    Shape::parse(More, 0, 0, "v"), // 236
    Shape::parse(More, 0, 1, "v"), // 237
    Shape::parse(More, 0, 0, "vv"), // 238
    Shape::parse(More, 0, 0, "vvv"), // 239
    Shape::parse(More, 0, 0, "vvvv"), // 240
    Shape::parse(More, 0, 0, "vvvvv"), // 241
    Shape::parse(More, 0, 1, "vvvvvvvv"), // 242
    Shape::parse(More, 0, 0, "l"), // 243
    Shape::parse(Silent, 0, 0, "l"), // 244
    Shape::parse(More, 0, 1, "l"), // 245
    Shape::parse(More, 0, 0, "t"), // 246
    Shape::parse(More, 0, 1, "t"), // 247
    Shape::parse(More, 0, 0, "b"), // 248
    Shape::parse(More, 0, 1, "b"), // 249
    Shape::parse(More, 0, 0, "ll"), // 250
    Shape::parse(More, 0, 1, "ll"), // 251
    Shape::parse(More, 0, 1, "tt"), // 252
    Shape::parse(More, 0, 0, "lb"), // 253
    Shape::parse(More, 0, 1, "bb"), // 254
    Shape::parse(More, 0, 1, "ttt"), // 255
    Shape::parse(More, 0, 1, "bbb"), // 256
    Shape::parse(More, 0, 0, "llll"), // 257
    Shape::parse(More, 0, 1, "llll"), // 258
    Shape::parse(More, 0, 1, "tttt"), // 259
    Shape::parse(More, 0, 1, "bbbb"), // 260
    Shape::parse(More, 0, 1, "ttttt"), // 261
    Shape::parse(More, 0, 1, "bbbbb"), // 262
    Shape::parse(More, 0, 1, "tttttt"), // 263
    Shape::parse(More, 0, 1, "bbbbbb"), // 264
    Shape::parse(More, 0, 1, "ttttttt"), // 265
    Shape::parse(More, 0, 1, "bbbbbbb"), // 266
    Shape::parse(More, 0, 0, "llllllll"), // 267
    Shape::parse(More, 0, 1, "llllllll"), // 268
    Shape::parse(More, 0, 1, "tttttttt"), // 269
    Shape::parse(More, 0, 0, "lblblblb"), // 270
    Shape::parse(More, 0, 1, "bbbbbbbb"), // 271
];

/// The templates: a shape, and each operand's code.
pub(super) const ROWS: [Row; 768] = [
    (0, &[OPEN]), // 0
    (1, &[0x02, 0xd1]), // 1
    (1, &[0x05, 0xd1]), // 2
    (1, &[OPEN, 0xd0]), // 3
    (1, &[OPEN, OPEN]), // 4
    (2, &[OPEN, OPEN, OPEN]), // 5
    (3, &[]), // 6
    (4, &[0x81]), // 7
    (4, &[0x82]), // 8
    (4, &[0x83]), // 9
    (4, &[0x84]), // 10
    (4, &[0x85]), // 11
    (4, &[0xbe]), // 12
    (4, &[0xbf]), // 13
    (4, &[0xc0]), // 14
    (4, &[0xf1]), // 15
    (4, &[0xf8]), // 16
    (4, &[OPEN]), // 17
    (5, &[0x80, 0xb8]), // 18
    (5, &[0x80, 0xb9]), // 19
    (5, &[0x80, 0xcd]), // 20
    (5, &[OPEN, OPEN]), // 21
    (6, &[]), // 22
    (7, &[OPEN, OPEN, 0x00]), // 23
    (7, &[OPEN, OPEN, OPEN]), // 24
    (8, &[]), // 25
    (9, &[]), // 26
    (10, &[0x07, 0x04, 0x3f, 0x00]), // 27
    (10, &[0x07, 0x08, 0x3f, 0x00]), // 28
    (10, &[0x07, 0x1f, 0x3f, 0x00]), // 29
    (10, &[0x07, 0x45, 0x3f, 0x00]), // 30
    (10, &[0x07, OPEN, 0x3f, 0x00]), // 31
    (10, &[0x07, OPEN, OPEN, 0x00]), // 32
    (10, &[0x07, OPEN, OPEN, OPEN]), // 33
    (10, &[OPEN, OPEN, OPEN, OPEN]), // 34
    (11, &[0x07, 0x1a, 0x3f, OPEN, 0x00]), // 35
    (11, &[0x07, 0x28, 0x3f, OPEN, 0x00]), // 36
    (11, &[0x07, 0x25, OPEN, 0x3f, 0x00]), // 37
    (11, &[0x07, 0x28, OPEN, 0x3f, 0x00]), // 38
    (11, &[0x07, OPEN, 0x3d, 0x3f, 0x00]), // 39
    (11, &[0x07, OPEN, 0x3e, 0x3f, 0x00]), // 40
    (11, &[0x07, 0x28, OPEN, OPEN, 0x00]), // 41
    (11, &[0x07, OPEN, OPEN, 0x3f, 0x00]), // 42
    (11, &[0x07, OPEN, OPEN, OPEN, 0x00]), // 43
    (11, &[0x07, OPEN, OPEN, OPEN, OPEN]), // 44
    (11, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 45
    (12, &[0x07, 0x2b, 0x3f, OPEN, OPEN, 0x00]), // 46
    (12, &[0x07, 0x2e, OPEN, OPEN, 0x3f, 0x00]), // 47
    (12, &[0x07, 0x32, OPEN, OPEN, 0x3f, 0x00]), // 48
    (12, &[0x07, OPEN, OPEN, 0x3e, 0x3f, 0x00]), // 49
    (12, &[0x07, 0x32, OPEN, OPEN, OPEN, 0x00]), // 50
    (12, &[0x07, OPEN, OPEN, OPEN, 0x3f, 0x00]), // 51
    (12, &[0x07, OPEN, OPEN, OPEN, OPEN, 0x00]), // 52
    (12, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 53
    (13, &[0x00, 0x01]), // 54
    (13, &[OPEN, OPEN]), // 55
    (14, &[0x00, 0xf8]), // 56
    (14, &[0x04, 0xf8]), // 57
    (14, &[0x05, 0xf8]), // 58
    (14, &[0x00, OPEN]), // 59
    (14, &[0x04, OPEN]), // 60
    (14, &[0x05, OPEN]), // 61
    (14, &[OPEN, OPEN]), // 62
    (15, &[0xbe, 0x07]), // 63
    (15, &[0xbe, OPEN]), // 64
    (15, &[OPEN, OPEN]), // 65
    (16, &[OPEN, OPEN, OPEN]), // 66
    (17, &[0xbe, 0x11, 0x01, 0x01, 0x01]), // 67
    (17, &[0xbe, 0x11, OPEN, 0x01, 0x01]), // 68
    (17, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 69
    (18, &[0x01]), // 70
    (18, &[0xfd]), // 71
    (18, &[OPEN]), // 72
    (19, &[]), // 73
    (20, &[]), // 74
    (21, &[0x20, 0x00]), // 75
    (21, &[0x20, 0x01]), // 76
    (21, &[OPEN, 0x00]), // 77
    (21, &[OPEN, OPEN]), // 78
    (22, &[0x20]), // 79
    (22, &[OPEN]), // 80
    (23, &[0x06, 0x02]), // 81
    (23, &[0x07, 0x02]), // 82
    (23, &[0x06, 0x03]), // 83
    (23, &[0x06, 0x04]), // 84
    (23, &[0x07, 0x04]), // 85
    (23, &[OPEN, 0x02]), // 86
    (23, &[OPEN, 0x03]), // 87
    (23, &[OPEN, 0x04]), // 88
    (23, &[OPEN, OPEN]), // 89
    (24, &[0x06, 0x04]), // 90
    (24, &[OPEN, 0x03]), // 91
    (24, &[OPEN, 0x04]), // 92
    (24, &[OPEN, OPEN]), // 93
    (25, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00]), // 94
    (25, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x02, 0x00]), // 95
    (25, &[OPEN, OPEN, OPEN, 0x00, 0x00, 0x01, 0x00]), // 96
    (25, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 97
    (26, &[]), // 98
    (27, &[0x06]), // 99
    (27, &[OPEN]), // 100
    (28, &[0x06, OPEN]), // 101
    (28, &[OPEN, 0x3f]), // 102
    (28, &[OPEN, OPEN]), // 103
    (29, &[0x06]), // 104
    (29, &[OPEN]), // 105
    (30, &[]), // 106
    (31, &[0x06]), // 107
    (31, &[OPEN]), // 108
    (32, &[0x06, OPEN]), // 109
    (32, &[OPEN, 0x06]), // 110
    (32, &[OPEN, OPEN]), // 111
    (33, &[OPEN, OPEN, 0x06]), // 112
    (33, &[OPEN, OPEN, OPEN]), // 113
    (34, &[OPEN, OPEN, 0x06, 0x06]), // 114
    (34, &[OPEN, OPEN, OPEN, OPEN]), // 115
    (35, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 116
    (36, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 117
    (37, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 118
    (38, &[0x00, 0x06]), // 119
    (38, &[0x01, 0x06]), // 120
    (38, &[0x02, 0x06]), // 121
    (38, &[0x03, 0x06]), // 122
    (38, &[0x07, 0x06]), // 123
    (38, &[0x0c, 0x06]), // 124
    (38, &[0x02, 0x07]), // 125
    (38, &[0x01, OPEN]), // 126
    (38, &[0x02, OPEN]), // 127
    (38, &[0x03, OPEN]), // 128
    (38, &[0x07, OPEN]), // 129
    (38, &[0x09, OPEN]), // 130
    (38, &[0x0c, OPEN]), // 131
    (38, &[OPEN, 0x06]), // 132
    (38, &[OPEN, OPEN]), // 133
    (39, &[0x06]), // 134
    (39, &[OPEN]), // 135
    (40, &[0x06, OPEN]), // 136
    (40, &[OPEN, 0x06]), // 137
    (40, &[OPEN, OPEN]), // 138
    (41, &[OPEN, OPEN, OPEN]), // 139
    (42, &[OPEN, OPEN, OPEN, OPEN]), // 140
    (43, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 141
    (44, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 142
    (45, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 143
    (46, &[OPEN, OPEN]), // 144
    (47, &[OPEN]), // 145
    (48, &[OPEN]), // 146
    (49, &[0x00, 0x00]), // 147
    (49, &[0x01, 0x00]), // 148
    (49, &[0x02, 0x00]), // 149
    (49, &[0x03, 0x00]), // 150
    (49, &[0x04, 0x00]), // 151
    (49, &[0x05, 0x00]), // 152
    (49, &[0x07, 0x00]), // 153
    (49, &[0x08, 0x00]), // 154
    (49, &[0x00, 0x06]), // 155
    (49, &[0x01, 0x06]), // 156
    (49, &[0x00, 0x07]), // 157
    (49, &[0x00, OPEN]), // 158
    (49, &[0x01, OPEN]), // 159
    (49, &[0x02, OPEN]), // 160
    (49, &[0x03, OPEN]), // 161
    (49, &[0x04, OPEN]), // 162
    (49, &[OPEN, 0x00]), // 163
    (49, &[OPEN, 0x06]), // 164
    (49, &[OPEN, OPEN]), // 165
    (50, &[0xb0, 0x00]), // 166
    (50, &[0xb1, 0x00]), // 167
    (50, &[0xb2, 0x00]), // 168
    (50, &[0xb3, 0x00]), // 169
    (50, &[0xe0, 0x00]), // 170
    (50, &[0xed, 0x00]), // 171
    (50, &[0xee, 0x00]), // 172
    (50, &[0xef, 0x00]), // 173
    (50, &[0xf0, 0x00]), // 174
    (50, &[0xff, 0x00]), // 175
    (50, &[0xb0, 0x07]), // 176
    (50, &[0xb0, OPEN]), // 177
    (50, &[0xff, OPEN]), // 178
    (50, &[OPEN, 0x00]), // 179
    (50, &[OPEN, OPEN]), // 180
    (51, &[OPEN, OPEN, OPEN]), // 181
    (52, &[OPEN, OPEN]), // 182
    (53, &[0x3f, 0x3f, 0x00]), // 183
    (53, &[0x3e, 0x3f, OPEN]), // 184
    (53, &[0x3f, 0x3f, OPEN]), // 185
    (53, &[OPEN, OPEN, 0x00]), // 186
    (53, &[OPEN, OPEN, OPEN]), // 187
    (54, &[0x37, 0x3b, 0x3f, 0x00]), // 188
    (54, &[0x3d, 0x3e, 0x3f, 0x00]), // 189
    (54, &[0x3f, 0x3f, 0x3f, 0x00]), // 190
    (54, &[0x3f, 0x3f, 0x3f, OPEN]), // 191
    (54, &[OPEN, OPEN, 0x3f, 0x00]), // 192
    (54, &[OPEN, OPEN, OPEN, 0x00]), // 193
    (54, &[OPEN, OPEN, OPEN, OPEN]), // 194
    (55, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 195
    (55, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 196
    (55, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 197
    (56, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 198
    (57, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 199
    (58, &[OPEN]), // 200
    (59, &[OPEN]), // 201
    (60, &[OPEN, 0x00]), // 202
    (60, &[OPEN, OPEN]), // 203
    (61, &[OPEN, OPEN, OPEN, OPEN]), // 204
    (62, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 205
    (63, &[OPEN, OPEN, OPEN]), // 206
    (64, &[OPEN, OPEN, OPEN, 0x00]), // 207
    (64, &[OPEN, OPEN, OPEN, OPEN]), // 208
    (65, &[OPEN, OPEN, OPEN, OPEN]), // 209
    (66, &[OPEN, OPEN, OPEN, OPEN]), // 210
    (67, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 211
    (68, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 212
    (69, &[0xcf, OPEN, 0x00]), // 213
    (69, &[0xcf, OPEN, OPEN]), // 214
    (69, &[OPEN, OPEN, 0x00]), // 215
    (69, &[OPEN, OPEN, OPEN]), // 216
    (70, &[0x00]), // 217
    (70, &[OPEN]), // 218
    (71, &[]), // 219
    (72, &[OPEN, 0x00]), // 220
    (72, &[OPEN, OPEN]), // 221
    (73, &[0xe6, 0xe0, 0x00]), // 222
    (73, &[0xe7, 0xe0, 0x00]), // 223
    (73, &[OPEN, 0x3f, 0x00]), // 224
    (73, &[OPEN, 0xe0, 0x00]), // 225
    (73, &[OPEN, OPEN, OPEN]), // 226
    (74, &[OPEN, 0xdf, 0xe0, 0x00]), // 227
    (74, &[OPEN, OPEN, 0x3f, 0x00]), // 228
    (74, &[OPEN, OPEN, OPEN, 0x00]), // 229
    (74, &[OPEN, OPEN, OPEN, OPEN]), // 230
    (75, &[OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 231
    (75, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 232
    (76, &[OPEN, OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 233
    (76, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 234
    (77, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 235
    (78, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 236
    (79, &[0x07, 0x00]), // 237
    (79, &[0x07, OPEN]), // 238
    (79, &[OPEN, OPEN]), // 239
    (80, &[0x00, 0x00]), // 240
    (80, &[0x01, 0x00]), // 241
    (80, &[0x03, 0x00]), // 242
    (80, &[0x00, 0x06]), // 243
    (80, &[0x01, 0x06]), // 244
    (80, &[0x02, 0x06]), // 245
    (80, &[0x03, 0x06]), // 246
    (80, &[0x00, OPEN]), // 247
    (80, &[0x01, OPEN]), // 248
    (80, &[0x02, OPEN]), // 249
    (80, &[0x03, OPEN]), // 250
    (80, &[0x0c, OPEN]), // 251
    (80, &[OPEN, 0x06]), // 252
    (80, &[OPEN, OPEN]), // 253
    (81, &[0x07, OPEN, OPEN]), // 254
    (81, &[OPEN, OPEN, OPEN]), // 255
    (82, &[OPEN, OPEN, OPEN]), // 256
    (83, &[OPEN, OPEN, OPEN, OPEN]), // 257
    (84, &[0x3f, 0x00]), // 258
    (84, &[0xa8, 0x00]), // 259
    (84, &[0xd9, 0x00]), // 260
    (84, &[0xda, 0x00]), // 261
    (84, &[0xdb, 0x00]), // 262
    (84, &[0xdc, 0x00]), // 263
    (84, &[0xdd, 0x00]), // 264
    (84, &[0xde, 0x00]), // 265
    (84, &[0xdf, 0x00]), // 266
    (84, &[0xe0, 0x00]), // 267
    (84, &[0xe1, 0x00]), // 268
    (84, &[0x3f, OPEN]), // 269
    (84, &[0xe0, OPEN]), // 270
    (84, &[OPEN, 0x00]), // 271
    (84, &[OPEN, OPEN]), // 272
    (85, &[0x3f, 0x02, 0x04, 0x00]), // 273
    (85, &[0x3f, 0x02, OPEN, 0x00]), // 274
    (85, &[OPEN, 0x02, 0x04, 0x00]), // 275
    (85, &[OPEN, 0x02, 0x08, 0x00]), // 276
    (85, &[OPEN, OPEN, OPEN, 0x00]), // 277
    (85, &[OPEN, OPEN, OPEN, OPEN]), // 278
    (86, &[0x3f, 0x3e]), // 279
    (86, &[0x3e, 0x3f]), // 280
    (86, &[0xdd, 0x3f]), // 281
    (86, &[0xde, 0x3f]), // 282
    (86, &[0xdf, 0x3f]), // 283
    (86, &[0xe0, 0x3f]), // 284
    (86, &[0xe1, 0x3f]), // 285
    (86, &[0xe2, 0x3f]), // 286
    (86, &[0x3f, OPEN]), // 287
    (86, &[0xe1, OPEN]), // 288
    (86, &[OPEN, 0x3f]), // 289
    (86, &[OPEN, 0xa8]), // 290
    (86, &[OPEN, OPEN]), // 291
    (87, &[0xe1, 0x3f, 0x02, OPEN]), // 292
    (87, &[0xe1, OPEN, 0x02, 0x04]), // 293
    (87, &[0xe1, OPEN, 0x02, 0x08]), // 294
    (87, &[OPEN, OPEN, 0x02, 0x04]), // 295
    (87, &[OPEN, OPEN, 0x02, 0x08]), // 296
    (87, &[OPEN, OPEN, OPEN, OPEN]), // 297
    (88, &[OPEN, OPEN]), // 298
    (89, &[0xdf, OPEN, 0x00]), // 299
    (89, &[0xe0, OPEN, 0x00]), // 300
    (89, &[OPEN, 0x3f, 0x00]), // 301
    (89, &[0xe0, OPEN, OPEN]), // 302
    (89, &[OPEN, OPEN, 0x00]), // 303
    (89, &[OPEN, OPEN, OPEN]), // 304
    (90, &[OPEN, OPEN, 0x00]), // 305
    (90, &[OPEN, OPEN, OPEN]), // 306
    (91, &[OPEN, OPEN, OPEN, 0x00]), // 307
    (91, &[OPEN, OPEN, OPEN, OPEN]), // 308
    (92, &[OPEN, OPEN, 0x3f, 0x00]), // 309
    (92, &[OPEN, OPEN, OPEN, 0x00]), // 310
    (92, &[OPEN, OPEN, OPEN, OPEN]), // 311
    (93, &[OPEN, OPEN, OPEN, OPEN]), // 312
    (94, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 313
    (95, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 314
    (96, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 315
    (97, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 316
    (98, &[OPEN, OPEN, OPEN]), // 317
    (99, &[OPEN, OPEN, OPEN]), // 318
    (100, &[OPEN, OPEN, OPEN]), // 319
    (101, &[OPEN, 0x3f, 0x00]), // 320
    (101, &[0x3f, OPEN, OPEN]), // 321
    (101, &[OPEN, OPEN, OPEN]), // 322
    (102, &[OPEN, OPEN, OPEN, OPEN]), // 323
    (103, &[0xbf, 0x00]), // 324
    (103, &[0x80, 0x02]), // 325
    (103, &[0x81, 0x02]), // 326
    (103, &[0x83, 0x02]), // 327
    (103, &[0xf1, 0x02]), // 328
    (103, &[0x80, 0x03]), // 329
    (103, &[0x81, 0x03]), // 330
    (103, &[0x81, 0x0e]), // 331
    (103, &[0x81, 0x18]), // 332
    (103, &[0x82, 0x18]), // 333
    (103, &[OPEN, 0x00]), // 334
    (103, &[OPEN, 0x02]), // 335
    (103, &[OPEN, 0x18]), // 336
    (103, &[OPEN, 0x19]), // 337
    (103, &[OPEN, OPEN]), // 338
    (104, &[OPEN, OPEN]), // 339
    (105, &[0x81, 0x1e, 0x00]), // 340
    (105, &[0x82, 0x1e, 0x00]), // 341
    (105, &[0x83, 0x1e, 0x00]), // 342
    (105, &[0x80, 0x21, 0x00]), // 343
    (105, &[0x80, 0x22, 0x00]), // 344
    (105, &[0x81, 0x22, 0x00]), // 345
    (105, &[0x82, 0x22, 0x00]), // 346
    (105, &[0x81, 0x1e, 0x01]), // 347
    (105, &[0x82, 0x1e, 0x01]), // 348
    (105, &[0x80, 0x21, 0x01]), // 349
    (105, &[0x80, 0x22, 0x01]), // 350
    (105, &[0x81, 0x22, 0x01]), // 351
    (105, &[0x81, 0x1e, 0x02]), // 352
    (105, &[0x80, 0x21, 0x02]), // 353
    (105, &[0x82, 0x06, 0x04]), // 354
    (105, &[0xbf, 0x2c, 0x04]), // 355
    (105, &[0xbf, 0x2c, 0x08]), // 356
    (105, &[0x82, 0x06, 0x10]), // 357
    (105, &[0x81, 0x01, OPEN]), // 358
    (105, &[0x81, 0x06, OPEN]), // 359
    (105, &[0x82, 0x06, OPEN]), // 360
    (105, &[0x81, 0x0b, OPEN]), // 361
    (105, &[0x80, 0x1e, OPEN]), // 362
    (105, &[0x81, 0x1e, OPEN]), // 363
    (105, &[0x82, 0x1e, OPEN]), // 364
    (105, &[0x80, 0x21, OPEN]), // 365
    (105, &[0x81, 0x22, OPEN]), // 366
    (105, &[0xbf, 0x2c, OPEN]), // 367
    (105, &[OPEN, 0x1e, 0x00]), // 368
    (105, &[OPEN, 0x21, 0x00]), // 369
    (105, &[OPEN, 0x22, 0x00]), // 370
    (105, &[OPEN, 0x1e, 0x01]), // 371
    (105, &[OPEN, 0x22, 0x01]), // 372
    (105, &[OPEN, 0x22, 0x02]), // 373
    (105, &[OPEN, 0x06, 0x04]), // 374
    (105, &[OPEN, 0x0b, 0x19]), // 375
    (105, &[OPEN, 0x0b, 0x1c]), // 376
    (105, &[0x81, OPEN, OPEN]), // 377
    (105, &[0x82, OPEN, OPEN]), // 378
    (105, &[0x83, OPEN, OPEN]), // 379
    (105, &[0x84, OPEN, OPEN]), // 380
    (105, &[0xf1, OPEN, OPEN]), // 381
    (105, &[OPEN, OPEN, OPEN]), // 382
    (106, &[0x80, 0xb8, 0x05]), // 383
    (106, &[0x80, 0xb9, 0x05]), // 384
    (106, &[0x80, 0xb8, 0x18]), // 385
    (106, &[0x80, 0xcd, 0x18]), // 386
    (106, &[0x80, 0xb9, OPEN]), // 387
    (106, &[OPEN, 0xcd, 0x05]), // 388
    (106, &[0x80, OPEN, OPEN]), // 389
    (106, &[OPEN, OPEN, 0x05]), // 390
    (106, &[OPEN, OPEN, OPEN]), // 391
    (107, &[0x80, 0xb8, 0x0b, 0x00]), // 392
    (107, &[0x80, 0xcd, 0x0b, 0x00]), // 393
    (107, &[0x80, 0xb9, 0x0b, 0x01]), // 394
    (107, &[0x80, 0xb9, 0x0b, 0x03]), // 395
    (107, &[0x80, 0xb9, 0x0b, 0x04]), // 396
    (107, &[0x80, 0xb8, 0x07, 0x10]), // 397
    (107, &[0x80, 0xb9, 0x23, 0xba]), // 398
    (107, &[0x80, 0xb9, 0x23, 0xbb]), // 399
    (107, &[0x80, 0xb9, 0x23, 0xbc]), // 400
    (107, &[0x80, 0xb9, 0x23, 0xbd]), // 401
    (107, &[0x80, 0xb8, 0x23, 0xc9]), // 402
    (107, &[0x80, 0xb9, 0x23, 0xc9]), // 403
    (107, &[0x80, 0xb9, 0x23, 0xca]), // 404
    (107, &[0x80, 0xb8, 0x23, 0xcc]), // 405
    (107, &[0x81, 0xb8, 0x23, 0xcc]), // 406
    (107, &[0x80, 0xcd, 0x23, 0xcc]), // 407
    (107, &[0x81, 0xcd, 0x23, 0xcc]), // 408
    (107, &[0x82, 0xcd, 0x23, 0xcc]), // 409
    (107, &[0x80, 0xb8, 0x23, OPEN]), // 410
    (107, &[0x80, 0xb9, 0x23, OPEN]), // 411
    (107, &[OPEN, 0xcd, 0x0b, 0x00]), // 412
    (107, &[OPEN, 0xb8, 0x23, 0xcc]), // 413
    (107, &[OPEN, 0xcd, 0x23, 0xcc]), // 414
    (107, &[OPEN, OPEN, OPEN, OPEN]), // 415
    (108, &[0x3f, 0x3f, 0x00, 0x01, 0x00]), // 416
    (108, &[0x3f, 0x3f, 0x02, 0x03, 0x00]), // 417
    (108, &[0x3f, 0x3f, 0x00, 0x01, OPEN]), // 418
    (108, &[0x3f, 0x3f, OPEN, OPEN, 0x00]), // 419
    (108, &[OPEN, OPEN, 0x00, 0x01, 0x00]), // 420
    (108, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 421
    (109, &[0x3f, 0x3f, 0x00, 0x01, 0x02, 0x00]), // 422
    (109, &[0x3f, 0x3f, 0x00, 0x01, 0x02, OPEN]), // 423
    (109, &[OPEN, OPEN, 0x00, 0x01, 0x02, 0x00]), // 424
    (109, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 425
    (110, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 426
    (111, &[OPEN, OPEN]), // 427
    (112, &[0x3d, 0x3f, 0x00]), // 428
    (112, &[0x3e, 0x3f, 0x00]), // 429
    (112, &[0x3f, OPEN, 0x00]), // 430
    (112, &[OPEN, 0x3f, 0x00]), // 431
    (112, &[OPEN, OPEN, 0x00]), // 432
    (112, &[OPEN, OPEN, OPEN]), // 433
    (113, &[0x3f, 0x3f, 0x3f, 0x00]), // 434
    (113, &[OPEN, OPEN, 0x3f, 0x00]), // 435
    (113, &[OPEN, OPEN, OPEN, 0x00]), // 436
    (113, &[OPEN, OPEN, OPEN, OPEN]), // 437
    (114, &[0x3d, 0x3e, 0x3f, 0x3c, 0x00]), // 438
    (114, &[0x3c, 0x3d, 0x3e, 0x3f, 0x00]), // 439
    (114, &[0x3f, 0x3f, 0x3f, 0x3f, 0x00]), // 440
    (114, &[0x3d, 0x3e, 0x3f, OPEN, 0x00]), // 441
    (114, &[0x3d, 0x3e, 0x3f, OPEN, OPEN]), // 442
    (114, &[0x3e, 0x3f, OPEN, OPEN, OPEN]), // 443
    (114, &[OPEN, OPEN, OPEN, 0x3f, 0x00]), // 444
    (114, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 445
    (114, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 446
    (115, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 447
    (116, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 448
    (117, &[0x3d, 0x00, 0x00]), // 449
    (117, &[0x3e, 0x00, 0x00]), // 450
    (117, &[0x3f, 0x00, 0x00]), // 451
    (117, &[0xef, 0x00, 0x00]), // 452
    (117, &[0x3c, 0x01, 0x00]), // 453
    (117, &[0x3d, 0x01, 0x00]), // 454
    (117, &[0x3e, 0x01, 0x00]), // 455
    (117, &[0x3a, 0x02, 0x00]), // 456
    (117, &[0x3b, 0x02, 0x00]), // 457
    (117, &[0x3d, 0x02, 0x00]), // 458
    (117, &[0x3f, 0x03, 0x00]), // 459
    (117, &[OPEN, 0x00, 0x00]), // 460
    (117, &[OPEN, 0x01, 0x00]), // 461
    (117, &[OPEN, 0x02, 0x00]), // 462
    (117, &[OPEN, 0x03, 0x00]), // 463
    (117, &[OPEN, OPEN, OPEN]), // 464
    (118, &[0x3f, 0x00, OPEN]), // 465
    (118, &[OPEN, 0x00, 0x00]), // 466
    (118, &[OPEN, OPEN, 0x00]), // 467
    (118, &[OPEN, OPEN, OPEN]), // 468
    (119, &[OPEN, OPEN, OPEN, OPEN]), // 469
    (120, &[OPEN, OPEN, OPEN, OPEN]), // 470
    (121, &[0x3f, OPEN, 0x00, 0x00]), // 471
    (121, &[0x3f, OPEN, OPEN, 0x00]), // 472
    (121, &[OPEN, OPEN, OPEN, 0x00]), // 473
    (121, &[OPEN, OPEN, OPEN, OPEN]), // 474
    (122, &[OPEN, OPEN]), // 475
    (123, &[0x3e, 0x3f, 0x00]), // 476
    (123, &[0x3e, 0x3f, OPEN]), // 477
    (123, &[OPEN, OPEN, 0x00]), // 478
    (123, &[OPEN, OPEN, OPEN]), // 479
    (124, &[0x3e, 0x3f, OPEN]), // 480
    (124, &[OPEN, 0x3f, 0x00]), // 481
    (124, &[OPEN, OPEN, OPEN]), // 482
    (125, &[0x3f, OPEN, OPEN, OPEN, 0x00]), // 483
    (125, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 484
    (126, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 485
    (127, &[OPEN, OPEN, OPEN]), // 486
    (128, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 487
    (128, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 488
    (129, &[OPEN, OPEN, OPEN, OPEN]), // 489
    (130, &[OPEN, OPEN, OPEN]), // 490
    (131, &[OPEN, OPEN, 0x3f]), // 491
    (131, &[OPEN, OPEN, OPEN]), // 492
    (132, &[OPEN, OPEN]), // 493
    (133, &[OPEN, OPEN, OPEN]), // 494
    (134, &[OPEN, OPEN]), // 495
    (135, &[OPEN, OPEN]), // 496
    (136, &[0x3f, 0x00]), // 497
    (136, &[OPEN, OPEN]), // 498
    (137, &[0x3f, 0x00]), // 499
    (137, &[0x3f, OPEN]), // 500
    (137, &[OPEN, OPEN]), // 501
    (138, &[0x3f, 0x00]), // 502
    (138, &[0x3f, OPEN]), // 503
    (138, &[OPEN, OPEN]), // 504
    (139, &[0x3f, 0x00]), // 505
    (139, &[OPEN, OPEN]), // 506
    (140, &[OPEN, OPEN]), // 507
    (141, &[OPEN, 0x00]), // 508
    (141, &[OPEN, OPEN]), // 509
    (142, &[0x3f, 0x00]), // 510
    (142, &[0x3f, OPEN]), // 511
    (142, &[OPEN, 0x00]), // 512
    (142, &[OPEN, OPEN]), // 513
    (143, &[OPEN, OPEN]), // 514
    (144, &[0x3f, 0x00]), // 515
    (144, &[OPEN, 0x00]), // 516
    (144, &[OPEN, OPEN]), // 517
    (145, &[0x3c, 0x3f, 0x00]), // 518
    (145, &[0x3d, 0x3f, 0x00]), // 519
    (145, &[0x3e, 0x3f, 0x00]), // 520
    (145, &[0x3f, OPEN, 0x00]), // 521
    (145, &[0xef, OPEN, 0x00]), // 522
    (145, &[OPEN, 0x3f, 0x00]), // 523
    (145, &[OPEN, OPEN, 0x00]), // 524
    (145, &[OPEN, OPEN, OPEN]), // 525
    (146, &[0x3f, 0x3d, 0x00]), // 526
    (146, &[0x3f, 0x3e, 0x00]), // 527
    (146, &[0x39, 0x3f, 0x00]), // 528
    (146, &[0x3a, 0x3f, 0x00]), // 529
    (146, &[0x3b, 0x3f, 0x00]), // 530
    (146, &[0x3c, 0x3f, 0x00]), // 531
    (146, &[0x3d, 0x3f, 0x00]), // 532
    (146, &[0x3e, 0x3f, 0x00]), // 533
    (146, &[0x3f, OPEN, 0x00]), // 534
    (146, &[OPEN, 0x3f, 0x00]), // 535
    (146, &[OPEN, OPEN, 0x00]), // 536
    (146, &[OPEN, OPEN, OPEN]), // 537
    (147, &[0x3f, OPEN, 0x00]), // 538
    (147, &[OPEN, 0x3f, 0x00]), // 539
    (147, &[OPEN, OPEN, 0x00]), // 540
    (147, &[OPEN, OPEN, OPEN]), // 541
    (148, &[0x3c, 0x3f, 0x00]), // 542
    (148, &[0x3d, 0x3f, 0x00]), // 543
    (148, &[0x3e, 0x3f, 0x00]), // 544
    (148, &[0x3f, OPEN, 0x00]), // 545
    (148, &[OPEN, 0x3f, 0x00]), // 546
    (148, &[OPEN, OPEN, 0x00]), // 547
    (148, &[OPEN, OPEN, OPEN]), // 548
    (149, &[0x3d, 0x3f, 0x00]), // 549
    (149, &[0x3f, OPEN, 0x00]), // 550
    (149, &[OPEN, 0x3f, 0x00]), // 551
    (149, &[OPEN, OPEN, OPEN]), // 552
    (150, &[0x3f, 0x3e, 0x00]), // 553
    (150, &[0x3c, 0x3f, 0x00]), // 554
    (150, &[0x3d, 0x3f, 0x00]), // 555
    (150, &[0x3e, 0x3f, 0x00]), // 556
    (150, &[0x3f, 0x3f, 0x00]), // 557
    (150, &[0xa8, 0x3f, 0x00]), // 558
    (150, &[0x3f, 0xa8, 0x00]), // 559
    (150, &[0x3f, OPEN, 0x00]), // 560
    (150, &[OPEN, 0x3d, 0x00]), // 561
    (150, &[OPEN, 0x3f, 0x00]), // 562
    (150, &[OPEN, 0xef, 0x00]), // 563
    (150, &[OPEN, OPEN, 0x00]), // 564
    (150, &[OPEN, OPEN, OPEN]), // 565
    (151, &[OPEN, OPEN, 0x00]), // 566
    (151, &[OPEN, OPEN, OPEN]), // 567
    (152, &[OPEN, OPEN, OPEN]), // 568
    (153, &[0x3b, 0x3f, 0x00]), // 569
    (153, &[0x3c, 0x3f, 0x00]), // 570
    (153, &[0x3d, 0x3f, 0x00]), // 571
    (153, &[0x3e, 0x3f, 0x00]), // 572
    (153, &[0x3f, OPEN, 0x00]), // 573
    (153, &[OPEN, 0x3f, 0x00]), // 574
    (153, &[OPEN, OPEN, OPEN]), // 575
    (154, &[OPEN, OPEN, 0x00]), // 576
    (154, &[OPEN, OPEN, OPEN]), // 577
    (155, &[OPEN, OPEN, OPEN]), // 578
    (156, &[0x3f, 0x3e, 0x00]), // 579
    (156, &[0x3d, 0x3f, 0x00]), // 580
    (156, &[0x3e, 0x3f, 0x00]), // 581
    (156, &[0x3f, 0xa8, 0x00]), // 582
    (156, &[0x3f, OPEN, 0x00]), // 583
    (156, &[OPEN, 0x3f, 0x00]), // 584
    (156, &[OPEN, OPEN, 0x00]), // 585
    (156, &[OPEN, OPEN, OPEN]), // 586
    (157, &[OPEN, OPEN, OPEN]), // 587
    (158, &[0x3a, 0x3f, OPEN]), // 588
    (158, &[0x3e, 0x3f, OPEN]), // 589
    (158, &[OPEN, 0x3f, 0x00]), // 590
    (158, &[OPEN, OPEN, OPEN]), // 591
    (159, &[OPEN, OPEN, OPEN]), // 592
    (160, &[0x3e, 0x3f, 0x00]), // 593
    (160, &[OPEN, OPEN, 0x00]), // 594
    (160, &[OPEN, OPEN, OPEN]), // 595
    (161, &[OPEN, OPEN]), // 596
    (162, &[0x3f, OPEN]), // 597
    (162, &[OPEN, OPEN]), // 598
    (163, &[OPEN, OPEN]), // 599
    (164, &[OPEN, OPEN, OPEN]), // 600
    (165, &[OPEN, OPEN, OPEN]), // 601
    (166, &[OPEN, 0x3f, 0x00]), // 602
    (166, &[OPEN, OPEN, OPEN]), // 603
    (167, &[0x3f, 0x00]), // 604
    (167, &[OPEN, OPEN]), // 605
    (168, &[0x3f, OPEN, OPEN, 0x00]), // 606
    (168, &[OPEN, OPEN, OPEN, 0x00]), // 607
    (168, &[OPEN, OPEN, OPEN, OPEN]), // 608
    (169, &[0x3f, OPEN, 0x00]), // 609
    (169, &[0x3f, OPEN, OPEN]), // 610
    (169, &[OPEN, OPEN, 0x00]), // 611
    (169, &[OPEN, OPEN, OPEN]), // 612
    (170, &[0x3f, OPEN, 0x00]), // 613
    (170, &[OPEN, OPEN, OPEN]), // 614
    (171, &[OPEN, OPEN, OPEN]), // 615
    (172, &[OPEN, OPEN, OPEN]), // 616
    (173, &[OPEN, OPEN, OPEN]), // 617
    (174, &[OPEN, OPEN, OPEN]), // 618
    (175, &[0x3f, OPEN, 0x00]), // 619
    (175, &[OPEN, 0x3f, 0x00]), // 620
    (175, &[OPEN, OPEN, OPEN]), // 621
    (176, &[0x3f, OPEN, 0x00]), // 622
    (176, &[OPEN, OPEN, OPEN]), // 623
    (177, &[OPEN, OPEN, OPEN]), // 624
    (178, &[OPEN, OPEN, OPEN]), // 625
    (179, &[0x3f, OPEN, 0x00]), // 626
    (179, &[OPEN, OPEN, 0x00]), // 627
    (179, &[OPEN, OPEN, OPEN]), // 628
    (180, &[OPEN, OPEN, OPEN]), // 629
    (181, &[OPEN, OPEN, OPEN]), // 630
    (182, &[OPEN, OPEN, 0x00]), // 631
    (182, &[OPEN, OPEN, OPEN]), // 632
    (183, &[OPEN, OPEN, OPEN]), // 633
    (184, &[0x3f, OPEN, 0x00]), // 634
    (184, &[OPEN, OPEN, 0x00]), // 635
    (184, &[OPEN, OPEN, OPEN]), // 636
    (185, &[OPEN, OPEN, OPEN]), // 637
    (186, &[0x3f, OPEN, OPEN]), // 638
    (186, &[OPEN, OPEN, OPEN]), // 639
    (187, &[OPEN, OPEN, 0x00]), // 640
    (187, &[OPEN, OPEN, OPEN]), // 641
    (188, &[OPEN, OPEN, OPEN]), // 642
    (189, &[0x3f, OPEN, 0x00]), // 643
    (189, &[OPEN, OPEN, OPEN]), // 644
    (190, &[OPEN, 0x3f, 0x00]), // 645
    (190, &[OPEN, OPEN, OPEN]), // 646
    (191, &[OPEN, OPEN, OPEN]), // 647
    (192, &[0x3f, OPEN, 0x00]), // 648
    (192, &[OPEN, OPEN, 0x00]), // 649
    (192, &[OPEN, OPEN, OPEN]), // 650
    (193, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 651
    (194, &[OPEN, OPEN, OPEN, OPEN]), // 652
    (195, &[OPEN, OPEN, OPEN, OPEN]), // 653
    (196, &[OPEN, OPEN]), // 654
    (197, &[OPEN, OPEN]), // 655
    (198, &[OPEN, OPEN]), // 656
    (199, &[OPEN, OPEN]), // 657
    (200, &[OPEN, OPEN, OPEN]), // 658
    (201, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 659
    (202, &[0x3a, 0x29, 0x3e, 0x2b, 0x00]), // 660
    (202, &[0x3d, OPEN, OPEN, 0x2e, 0x00]), // 661
    (202, &[OPEN, OPEN, 0x3e, 0x29, 0x00]), // 662
    (202, &[OPEN, OPEN, 0x3e, 0x2a, 0x00]), // 663
    (202, &[OPEN, OPEN, 0x3e, 0x2b, 0x00]), // 664
    (202, &[OPEN, OPEN, 0x3e, 0x2c, 0x00]), // 665
    (202, &[OPEN, OPEN, 0x3e, 0x2d, 0x00]), // 666
    (202, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 667
    (202, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 668
    (203, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 669
    (204, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 670
    (205, &[OPEN, OPEN, 0x00]), // 671
    (205, &[OPEN, OPEN, OPEN]), // 672
    (206, &[0x31, 0x00]), // 673
    (206, &[0x32, 0x00]), // 674
    (206, &[0x33, 0x00]), // 675
    (206, &[0x34, 0x00]), // 676
    (206, &[0x36, 0x00]), // 677
    (206, &[0xe8, 0x00]), // 678
    (206, &[OPEN, 0x00]), // 679
    (206, &[OPEN, OPEN]), // 680
    (207, &[]), // 681
    (208, &[0x30]), // 682
    (208, &[0x31]), // 683
    (208, &[0x32]), // 684
    (208, &[0xe8]), // 685
    (208, &[OPEN]), // 686
    (209, &[0x3f, 0x31, 0x30]), // 687
    (209, &[0x3f, 0x33, 0x30]), // 688
    (209, &[0x3f, 0x30, 0x31]), // 689
    (209, &[0x3f, 0x30, 0x32]), // 690
    (209, &[0x3f, 0x30, 0x33]), // 691
    (209, &[0x3f, 0x30, 0x34]), // 692
    (209, &[0x3f, 0x30, 0x36]), // 693
    (209, &[0x3f, 0x30, 0xe8]), // 694
    (209, &[0x3f, 0x30, OPEN]), // 695
    (209, &[0x3f, OPEN, 0x30]), // 696
    (209, &[OPEN, 0x30, 0x32]), // 697
    (209, &[OPEN, OPEN, 0x30]), // 698
    (209, &[OPEN, OPEN, OPEN]), // 699
    (210, &[OPEN, 0x30]), // 700
    (210, &[OPEN, OPEN]), // 701
    (211, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 702
    (212, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 703
    (213, &[]), // 704
    (214, &[]), // 705
    (215, &[0x3f]), // 706
    (215, &[OPEN]), // 707
    (216, &[]), // 708
    (217, &[]), // 709
    (218, &[OPEN, OPEN]), // 710
    (219, &[OPEN, OPEN, OPEN]), // 711
    (220, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 712
    (221, &[OPEN, OPEN]), // 713
    (222, &[OPEN]), // 714
    (223, &[OPEN]), // 715
    (224, &[OPEN, OPEN]), // 716
    (225, &[OPEN, OPEN]), // 717
    (226, &[OPEN, OPEN]), // 718
    (227, &[OPEN, OPEN, OPEN]), // 719
    (228, &[OPEN, OPEN, OPEN]), // 720
    (229, &[OPEN, OPEN, OPEN, OPEN]), // 721
    (230, &[OPEN, OPEN, OPEN, 0x00]), // 722
    (230, &[OPEN, OPEN, OPEN, OPEN]), // 723
    (231, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 724
    (232, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 725
    (233, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 726
    (234, &[]), // 727
    (235, &[]), // 728
    (236, &[OPEN]), // 729
    (237, &[OPEN]), // 730
    (238, &[OPEN, OPEN]), // 731
    (239, &[OPEN, OPEN, OPEN]), // 732
    (240, &[OPEN, OPEN, OPEN, OPEN]), // 733
    (241, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 734
    (242, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 735
    (243, &[0x00]), // 736
    (243, &[OPEN]), // 737
    (244, &[0xce]), // 738
    (244, &[OPEN]), // 739
    (245, &[OPEN]), // 740
    (246, &[OPEN]), // 741
    (247, &[OPEN]), // 742
    (248, &[OPEN]), // 743
    (249, &[OPEN]), // 744
    (250, &[OPEN, OPEN]), // 745
    (251, &[OPEN, OPEN]), // 746
    (252, &[OPEN, OPEN]), // 747
    (253, &[OPEN, OPEN]), // 748
    (254, &[OPEN, OPEN]), // 749
    (255, &[OPEN, OPEN, OPEN]), // 750
    (256, &[OPEN, 0x81, 0x81]), // 751
    (256, &[OPEN, OPEN, OPEN]), // 752
    (257, &[OPEN, OPEN, OPEN, OPEN]), // 753
    (258, &[OPEN, OPEN, OPEN, OPEN]), // 754
    (259, &[OPEN, OPEN, OPEN, OPEN]), // 755
    (260, &[OPEN, OPEN, OPEN, OPEN]), // 756
    (261, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 757
    (262, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 758
    (263, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 759
    (264, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 760
    (265, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 761
    (266, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 762
    (267, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 763
    (268, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 764
    (269, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 765
    (270, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 766
    (271, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 767
];

/// By context and byte: the templates.
pub(super) const SYMBOL_ROWS: [&[&[u16]]; CONTEXTS] = [
    &[
        &[1], &[1, 6], &[1, 6, 6], &[1, 12], &[1, 328, 405], &[2], &[3], &[4],
        &[5], &[5, 5], &[6, 6], &[6, 6, 12], &[6, 17], &[7], &[7, 7], &[7, 7, 7],
        &[7, 20], &[8], &[8, 8], &[8, 9], &[8, 10], &[8, 11], &[8, 17], &[9],
        &[9, 8], &[9, 9], &[9, 10], &[12], &[12, 14, 17], &[12, 15], &[12, 17], &[13],
        &[13, 13], &[13, 13, 13], &[13, 17], &[13, 17, 13], &[13, 17, 17], &[13, 17, 18], &[14, 15], &[14, 17],
        &[16], &[16, 13], &[16, 13, 13], &[16, 13, 17], &[16, 17], &[17], &[17, 10], &[17, 15],
        &[17, 17], &[17, 17, 7], &[17, 17, 13], &[17, 17, 17], &[17, 17, 18], &[17, 18], &[17, 21], &[17, 382],
        &[18], &[18, 8], &[18, 19], &[18, 19, 19], &[19], &[19, 8], &[19, 17, 17], &[19, 19],
        &[20], &[20, 8], &[20, 19], &[20, 19, 19], &[21], &[21, 17], &[21, 21], &[22],
        &[22, 22], &[22, 22, 22], &[25], &[26], &[26, 54], &[26, 54, 59], &[26, 55], &[54],
        &[54, 56], &[54, 56, 762], &[54, 56, 767], &[54, 57], &[54, 57, 752], &[54, 57, 767], &[54, 58], &[54, 60],
        &[54, 61], &[55], &[55, 62], &[57], &[59], &[60], &[62], &[62, 749],
        &[64], &[70], &[70, 26], &[70, 26, 54], &[70, 54], &[70, 54, 56], &[70, 54, 57], &[70, 54, 59],
        &[70, 54, 60], &[70, 71], &[70, 71, 25], &[70, 72], &[70, 72, 26], &[70, 72, 72], &[71, 25], &[71, 25, 26],
        &[72], &[72, 25], &[72, 25, 26], &[72, 26], &[72, 55], &[72, 71], &[72, 72], &[328],
        &[328, 405], &[335], &[335, 405], &[368], &[370], &[374], &[374, 330], &[381],
        &[382], &[382, 382], &[390, 405, 397], &[413], &[738, 73, 134], &[744], &[744, 63], &[744, 67],
        &[744, 69], &[749, 63], &[749, 63, 1], &[749, 63, 4], &[749, 64], &[749, 65], &[751, 63], &[752],
        &[752, 63], &[752, 65], &[752, 69], &[756], &[758], &[760], &[767], &[767, 744],
    ],
    &[
        &[324], &[324, 324], &[324, 334], &[325], &[325, 346, 343], &[325, 370, 343], &[326], &[326, 405],
        &[326, 407], &[327], &[329], &[330], &[330, 405], &[331, 362], &[332], &[333],
        &[334], &[334, 324], &[334, 334], &[335], &[335, 405], &[335, 407], &[336], &[337],
        &[338], &[338, 338], &[338, 362], &[338, 382], &[339], &[339, 740], &[340], &[340, 340],
        &[340, 347], &[340, 738], &[340, 738, 79], &[341], &[342], &[343], &[343, 739], &[344],
        &[344, 343], &[345], &[345, 343], &[345, 349], &[345, 353], &[345, 365], &[346], &[346, 343],
        &[346, 349], &[346, 365], &[347], &[347, 352], &[348], &[349], &[350], &[351],
        &[351, 343], &[351, 365], &[352], &[353], &[354], &[355, 355], &[355, 382], &[356, 356],
        &[357], &[358], &[358, 358], &[358, 377], &[359], &[359, 359], &[360], &[361],
        &[361, 361], &[363], &[363, 352], &[363, 363], &[363, 739], &[364], &[365], &[365, 351],
        &[365, 366], &[365, 370], &[366], &[366, 365], &[367, 355], &[367, 356], &[367, 367], &[367, 382],
        &[368], &[368, 347], &[368, 738], &[368, 739], &[369, 344], &[370], &[370, 343], &[370, 349],
        &[370, 353], &[370, 365], &[371], &[372], &[372, 343], &[373, 343], &[374], &[375],
        &[376], &[377], &[377, 358], &[377, 377], &[378], &[379], &[380], &[382],
        &[382, 338], &[382, 343], &[382, 344], &[382, 355], &[382, 367], &[382, 382], &[382, 382, 382], &[382, 739],
        &[383], &[383, 405, 397], &[384], &[384, 402, 397], &[384, 410], &[384, 410, 397], &[385, 405], &[386, 405],
        &[387, 410], &[388, 405, 397], &[389], &[389, 402], &[389, 405], &[389, 410], &[390], &[390, 405, 397],
        &[391, 415], &[392, 394, 395], &[393, 394, 395], &[394, 395], &[394, 395, 325], &[394, 395, 415], &[396], &[397],
        &[397, 389], &[397, 411], &[398], &[398, 398], &[398, 398, 398], &[398, 398, 399], &[399], &[399, 399],
        &[399, 399, 399], &[400], &[400, 398], &[400, 398, 398], &[401], &[401, 401], &[401, 401, 401], &[402],
        &[402, 397], &[402, 397, 384], &[403], &[404], &[405], &[405, 397], &[405, 397, 384], &[406],
        &[407], &[408], &[409], &[410], &[410, 389], &[410, 397], &[411], &[411, 398],
        &[411, 411], &[412], &[413], &[414], &[415], &[415, 338], &[415, 382], &[415, 391],
        &[415, 415], &[738], &[738, 73], &[738, 73, 134], &[738, 75], &[738, 76], &[738, 79], &[738, 79, 84],
        &[739], &[739, 73], &[739, 80], &[740], &[740, 382],
    ],
    &[
        &[0], &[1], &[63], &[64], &[68], &[73], &[73, 134], &[73, 134, 129],
        &[74], &[75], &[75, 155], &[75, 156, 102], &[75, 164, 102], &[76], &[76, 155], &[77],
        &[78], &[79], &[79, 81], &[79, 83], &[79, 84], &[80], &[81], &[82],
        &[83], &[83, 120], &[84], &[85], &[86], &[86, 120], &[86, 120, 244], &[86, 123],
        &[87], &[87, 120], &[87, 123], &[88], &[88, 90], &[90], &[91], &[92],
        &[94], &[94, 99], &[94, 99, 119], &[95, 119], &[96, 119], &[97, 119], &[98, 119], &[99],
        &[99, 119], &[100], &[101], &[102], &[103], &[104, 107, 121], &[104, 107, 124], &[105],
        &[105, 107], &[105, 107, 121], &[107, 121], &[107, 121, 245], &[107, 132], &[108], &[108, 121], &[108, 124],
        &[108, 132], &[109], &[110], &[111], &[112], &[113], &[114], &[115],
        &[116], &[117], &[118], &[118, 742], &[118, 765], &[119], &[120], &[120, 244],
        &[121], &[121, 245], &[121, 245, 76], &[122], &[122, 73, 134], &[122, 126], &[122, 246], &[123],
        &[123, 129], &[123, 137], &[124], &[125], &[126], &[126, 126], &[126, 244], &[127],
        &[127, 74], &[127, 127], &[128], &[128, 73, 134], &[128, 128], &[128, 246], &[129], &[129, 129],
        &[130], &[131], &[131, 131], &[132], &[132, 252], &[133], &[133, 133], &[133, 253],
        &[134], &[135], &[136], &[138], &[139], &[140], &[141], &[143],
        &[145], &[146], &[147], &[148], &[148, 149], &[149], &[149, 150], &[150],
        &[151], &[152], &[153], &[154], &[155], &[156], &[157], &[158],
        &[158, 148], &[158, 177], &[159], &[159, 102], &[160], &[161], &[162], &[163],
        &[163, 102], &[163, 163], &[163, 163, 163], &[165], &[165, 102], &[165, 163], &[165, 165], &[165, 180],
        &[166], &[167], &[168], &[169], &[170], &[171], &[172], &[173],
        &[173, 179], &[173, 179, 179], &[173, 179, 189], &[174, 179, 179], &[175], &[175, 175], &[176], &[177],
        &[178], &[179], &[179, 179], &[179, 179, 173], &[179, 179, 179], &[179, 190], &[180], &[181, 181],
        &[183], &[184], &[185], &[186], &[186, 186], &[186, 186, 186], &[187], &[189],
        &[189, 188], &[189, 192], &[190], &[190, 179], &[191], &[193], &[193, 193], &[194],
        &[195], &[196], &[197], &[200], &[200, 200], &[202], &[203], &[207],
        &[207, 207], &[208, 208], &[213, 681], &[213, 681, 238], &[213, 681, 271], &[214, 681], &[240], &[240, 240],
        &[241], &[242], &[243], &[245], &[247], &[247, 240], &[247, 247], &[247, 248],
        &[248], &[248, 241], &[248, 248], &[248, 250], &[249], &[249, 248], &[249, 249], &[249, 250],
        &[250], &[250, 250], &[252], &[253], &[253, 247], &[253, 251], &[253, 253], &[718],
        &[730, 730], &[740], &[742], &[747], &[765, 765],
    ],
    &[
        &[23], &[24], &[32], &[52], &[213], &[213, 217], &[213, 217, 681], &[213, 218],
        &[213, 218, 218], &[213, 218, 681], &[213, 681], &[213, 681, 238], &[214], &[214, 218], &[215], &[215, 218],
        &[215, 218, 681], &[216], &[216, 218], &[216, 681], &[217], &[217, 217], &[217, 217, 218], &[217, 217, 681],
        &[217, 218, 681], &[217, 681], &[217, 681, 238], &[217, 681, 268], &[218], &[218, 217], &[218, 217, 218], &[218, 217, 681],
        &[218, 218], &[218, 218, 218], &[218, 218, 681], &[218, 681], &[218, 681, 237], &[218, 681, 238], &[218, 681, 268], &[220],
        &[221], &[226], &[229], &[230], &[237], &[237, 237], &[237, 237, 237], &[237, 237, 268],
        &[237, 237, 271], &[237, 237, 291], &[237, 237, 304], &[237, 238], &[237, 238, 291], &[237, 238, 297], &[238], &[238, 237],
        &[238, 237, 268], &[238, 237, 271], &[238, 237, 291], &[238, 237, 297], &[238, 238], &[238, 238, 238], &[238, 238, 291], &[238, 271],
        &[238, 271, 286], &[239], &[239, 239], &[239, 272], &[254], &[254, 254], &[255], &[255, 255],
        &[259, 259], &[265], &[266], &[266, 267], &[267], &[268], &[268, 289], &[270],
        &[271], &[271, 259], &[271, 259, 480], &[271, 271], &[271, 271, 271], &[271, 271, 480], &[271, 271, 482], &[271, 285],
        &[271, 289], &[271, 451], &[271, 451, 311], &[272], &[272, 272], &[272, 291], &[272, 525], &[275],
        &[275, 275], &[275, 521], &[276], &[276, 275], &[277], &[291], &[291, 682], &[291, 682, 681],
        &[291, 686], &[296], &[297], &[297, 294], &[299, 258], &[300, 258], &[303], &[303, 258],
        &[304], &[304, 258], &[304, 258, 303], &[304, 272], &[305], &[305, 258], &[306], &[306, 258],
        &[306, 258, 271], &[306, 258, 289], &[306, 272], &[310, 258], &[311], &[311, 258], &[312], &[312, 258],
        &[315], &[424], &[425], &[460], &[461], &[467], &[468], &[468, 468],
        &[522, 686, 681], &[524], &[524, 686, 681], &[536], &[540], &[547], &[552], &[564],
        &[575], &[611], &[611, 679], &[627], &[631], &[635], &[639], &[649],
        &[658], &[666], &[667], &[667, 667], &[667, 667, 667], &[667, 679], &[667, 686, 681], &[668],
        &[668, 668], &[668, 680], &[668, 686], &[670, 743], &[671, 682], &[671, 682, 681], &[671, 686], &[672, 682],
        &[672, 682, 681], &[672, 686], &[672, 686, 681], &[679], &[679, 699, 681], &[679, 700], &[681], &[681, 239],
        &[681, 272], &[681, 306], &[682], &[682, 681], &[682, 681, 271], &[682, 681, 661], &[682, 681, 667], &[682, 681, 682],
        &[685, 681], &[686], &[686, 681], &[686, 681, 540], &[686, 681, 667], &[698, 681], &[705, 219], &[705, 219, 213],
        &[707], &[707, 219], &[707, 681], &[708], &[708, 219], &[708, 681],
    ],
    &[
        &[27], &[30], &[31], &[39], &[40], &[42], &[44], &[49],
        &[51], &[52], &[224], &[228], &[229], &[230], &[264], &[265],
        &[266], &[267], &[270], &[271], &[271, 271], &[271, 479], &[272], &[272, 272],
        &[275], &[275, 275], &[276], &[285], &[285, 271], &[285, 288], &[286], &[288],
        &[289], &[289, 267, 289], &[291], &[291, 272], &[300, 258], &[303], &[303, 258], &[304, 258],
        &[304, 272], &[305, 258], &[306], &[306, 258], &[306, 269], &[306, 271], &[306, 272], &[306, 279],
        &[307], &[310], &[310, 258], &[311], &[311, 258], &[321], &[322], &[416],
        &[417], &[418], &[419], &[422], &[423], &[426], &[428], &[431],
        &[434], &[435], &[436], &[440], &[445], &[446], &[449], &[450],
        &[451], &[451, 455], &[451, 455, 458], &[460], &[461], &[463], &[464, 464], &[465],
        &[468], &[476], &[477], &[480], &[482], &[491], &[492], &[499],
        &[500], &[501], &[502], &[503], &[504], &[505], &[510], &[511],
        &[513], &[515], &[519], &[520], &[521], &[523], &[524], &[525],
        &[526], &[527, 284], &[527, 289], &[532], &[533], &[534], &[534, 289], &[535],
        &[536], &[537], &[538], &[539], &[540], &[544], &[545], &[546],
        &[547], &[549], &[550], &[551], &[553], &[556], &[558], &[560],
        &[562], &[564], &[565], &[572], &[573], &[579], &[580], &[581],
        &[583], &[584], &[585], &[589], &[593], &[595], &[604], &[609],
        &[610], &[611], &[613], &[614], &[616], &[617], &[619], &[620],
        &[622], &[623], &[623, 695], &[626], &[631], &[634], &[637], &[639],
        &[640], &[641], &[648], &[649], &[679], &[682, 681], &[706, 219], &[706, 219, 213],
        &[706, 681], &[723],
    ],
    &[
        &[23], &[24], &[219], &[219, 213], &[219, 214], &[219, 215], &[219, 216], &[222],
        &[223], &[223, 283], &[223, 303], &[225], &[225, 283], &[225, 289], &[226], &[226, 283],
        &[226, 289], &[226, 291], &[227], &[227, 289], &[230], &[231], &[232], &[233],
        &[234], &[236], &[262], &[262, 285], &[263], &[263, 271], &[263, 285], &[264],
        &[264, 267], &[264, 271], &[264, 285], &[265], &[265, 267], &[265, 271], &[265, 285], &[266],
        &[266, 267], &[266, 285], &[267], &[267, 271], &[267, 285], &[267, 289], &[270], &[271],
        &[271, 264], &[271, 267], &[271, 271], &[271, 285], &[271, 285, 232], &[271, 285, 234], &[271, 285, 236], &[271, 285, 288],
        &[271, 286], &[271, 289], &[272], &[272, 272], &[272, 291], &[275], &[276], &[276, 275],
        &[277], &[278], &[288], &[288, 227], &[288, 288], &[288, 682, 681], &[291], &[291, 291],
        &[291, 686, 681], &[293], &[293, 293], &[294], &[294, 294], &[295], &[295, 295], &[296],
        &[297], &[297, 297], &[299], &[299, 258], &[300], &[300, 258], &[302, 258], &[303],
        &[303, 258], &[303, 258, 285], &[303, 258, 303], &[303, 287], &[304], &[304, 258], &[304, 272], &[305, 258],
        &[306], &[306, 258], &[306, 258, 271], &[306, 258, 285], &[306, 269], &[306, 271], &[306, 272], &[306, 287],
        &[307], &[308], &[308, 258], &[310], &[311], &[311, 258], &[312], &[312, 258],
        &[460], &[467], &[468], &[522], &[524], &[679], &[679, 699, 681], &[681],
        &[681, 263], &[681, 264], &[681, 266, 521], &[681, 267], &[681, 267, 623], &[681, 271], &[681, 271, 521], &[681, 271, 679],
        &[681, 272], &[681, 288], &[681, 290], &[681, 291], &[681, 303], &[681, 304], &[681, 306], &[681, 306, 258],
        &[681, 668], &[681, 682, 681], &[681, 686], &[681, 686, 681], &[681, 705], &[681, 705, 681], &[681, 707], &[681, 708],
        &[681, 708, 219], &[682], &[682, 681], &[682, 681, 265], &[682, 681, 266], &[682, 681, 267], &[682, 681, 271], &[682, 681, 667],
        &[682, 681, 671], &[682, 681, 672], &[682, 681, 682], &[683, 681], &[683, 681, 291], &[686], &[686, 681], &[686, 681, 271],
        &[686, 681, 303], &[687, 681], &[689], &[689, 681], &[689, 681, 291], &[689, 681, 704], &[690], &[690, 681],
        &[691], &[691, 681], &[691, 681, 271], &[693, 681], &[695], &[695, 681], &[695, 681, 271], &[697, 681],
        &[698], &[698, 681], &[699], &[699, 681], &[700], &[700, 681], &[701, 681], &[703],
        &[703, 748], &[703, 748, 681], &[703, 766], &[705], &[705, 219], &[705, 219, 213], &[766, 766],
    ],
    &[
        &[40], &[40, 42], &[51], &[52], &[229], &[230], &[258], &[258, 44],
        &[258, 271], &[258, 271, 271], &[258, 284], &[258, 285], &[258, 286], &[258, 289], &[258, 299], &[258, 299, 258],
        &[258, 300], &[258, 303], &[258, 305], &[258, 306], &[258, 311], &[258, 312], &[258, 312, 258], &[258, 314],
        &[258, 433], &[258, 437], &[258, 513], &[258, 517], &[258, 524], &[258, 524, 310], &[258, 543], &[258, 546],
        &[258, 552], &[258, 555], &[258, 560], &[258, 562], &[258, 564], &[258, 585], &[258, 636], &[269],
        &[271], &[271, 271], &[272], &[272, 272], &[272, 291], &[272, 304], &[272, 306], &[272, 311],
        &[272, 525], &[272, 537], &[272, 548], &[272, 565], &[273], &[274], &[275], &[277],
        &[278], &[279], &[279, 266], &[279, 267], &[279, 271], &[279, 303], &[279, 305, 258], &[279, 306],
        &[279, 306, 258], &[279, 468], &[279, 468, 306], &[279, 682], &[279, 682, 681], &[279, 686, 681], &[279, 705, 219], &[280],
        &[280, 303], &[280, 303, 453], &[280, 303, 462], &[285], &[287], &[287, 303], &[287, 303, 287], &[287, 306],
        &[287, 524], &[287, 682, 681], &[289], &[289, 705, 219], &[291], &[291, 272], &[291, 304], &[291, 686],
        &[291, 705], &[295], &[296], &[297], &[300], &[303], &[303, 279], &[304],
        &[305], &[306], &[306, 258], &[310], &[311], &[311, 258], &[422], &[423],
        &[423, 461], &[429], &[431], &[433], &[435], &[436], &[437], &[438],
        &[439], &[440], &[442], &[442, 588], &[442, 591], &[443], &[445], &[446],
        &[449], &[449, 453], &[449, 453, 445], &[450], &[450, 280, 303], &[451], &[453], &[453, 280, 303],
        &[453, 457], &[453, 457, 438], &[453, 457, 442], &[453, 462], &[453, 462, 438], &[454], &[454, 462], &[455],
        &[455, 458], &[455, 458, 441], &[455, 458, 442], &[455, 458, 463], &[456, 280], &[458], &[458, 442], &[460],
        &[460, 461, 462], &[461], &[461, 449], &[461, 449, 453], &[461, 462], &[461, 462, 438], &[461, 556], &[462],
        &[462, 280], &[463], &[464], &[464, 291], &[464, 446], &[464, 464], &[466], &[467],
        &[467, 467], &[468], &[468, 468], &[471], &[471, 454], &[471, 454, 472], &[472], &[472, 457],
        &[502], &[503], &[505], &[510], &[511], &[515], &[533], &[533, 23],
        &[533, 462], &[535], &[539], &[544], &[545], &[546], &[556], &[560],
        &[562], &[562, 461], &[564], &[584], &[584, 535], &[634], &[659], &[682],
        &[682, 681], &[682, 681, 666], &[725],
    ],
    &[
        &[23], &[27], &[28], &[29], &[30], &[31], &[32], &[33],
        &[35], &[36], &[37], &[38], &[41], &[42], &[43], &[44],
        &[46], &[47], &[48], &[50], &[51], &[52], &[229], &[260],
        &[261], &[262], &[263], &[264], &[265], &[266], &[267], &[268],
        &[271], &[271, 271], &[272], &[276], &[277], &[281], &[282], &[283],
        &[284], &[285], &[285, 263], &[285, 264], &[285, 265], &[285, 266], &[285, 266, 267], &[285, 267],
        &[285, 271], &[285, 271, 271], &[285, 303, 258], &[286], &[286, 267], &[288], &[289], &[289, 267],
        &[289, 271], &[289, 682], &[289, 686, 681], &[289, 705, 219], &[291], &[292], &[299], &[300],
        &[300, 258], &[300, 279], &[301, 258], &[303], &[303, 258], &[303, 279], &[304], &[304, 258],
        &[305], &[305, 258], &[306], &[306, 258], &[306, 279], &[307], &[309, 258], &[310],
        &[310, 258], &[311], &[311, 258], &[312, 258], &[320], &[416], &[420], &[422],
        &[423], &[424], &[426], &[430], &[431], &[432], &[433], &[434],
        &[435], &[436], &[437], &[440], &[444], &[445], &[446], &[451],
        &[451, 455], &[451, 455, 458], &[452], &[454], &[457], &[459], &[460], &[461],
        &[462], &[463], &[464], &[467], &[468], &[471], &[472], &[473],
        &[478], &[481], &[482], &[483], &[487], &[497], &[499], &[500],
        &[502], &[503], &[508], &[510], &[511], &[512], &[515], &[516],
        &[518], &[519], &[521], &[522], &[523], &[524], &[526], &[528],
        &[529], &[530], &[531], &[532], &[533], &[534], &[535], &[536],
        &[537], &[538], &[539], &[542], &[543], &[544], &[545], &[546],
        &[547], &[550], &[551], &[554], &[555], &[556], &[557], &[559],
        &[560], &[561], &[562], &[563], &[564], &[564, 564], &[566], &[569],
        &[570], &[571], &[572], &[573], &[574], &[576], &[582], &[583],
        &[583, 535], &[584], &[585], &[590], &[591], &[594], &[595], &[597],
        &[602], &[604], &[606], &[607], &[613], &[631], &[634], &[638],
        &[640], &[643], &[645], &[648], &[649], &[667, 667], &[671], &[673],
        &[673, 689], &[673, 689, 681], &[674, 690, 681], &[675, 691, 681], &[676, 692, 681], &[677], &[678, 694, 681], &[679, 688, 681],
        &[679, 689], &[679, 690, 681], &[679, 691, 681], &[679, 695], &[679, 695, 681], &[679, 696, 681], &[679, 698, 681], &[682, 681],
        &[682, 681, 660], &[682, 681, 662], &[682, 681, 663], &[682, 681, 664], &[682, 681, 665], &[682, 681, 666], &[682, 681, 667], &[683, 681],
        &[684, 681], &[686, 681], &[695, 681], &[705, 219], &[706, 219], &[706, 219, 213], &[706, 681], &[722],
        &[729], &[736], &[737],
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
