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
    (10, &[0x07, OPEN, 0x3f, 0x00]), // 30
    (10, &[0x07, OPEN, OPEN, 0x00]), // 31
    (10, &[0x07, OPEN, OPEN, OPEN]), // 32
    (10, &[OPEN, OPEN, OPEN, OPEN]), // 33
    (11, &[0x07, 0x1a, 0x3f, OPEN, 0x00]), // 34
    (11, &[0x07, 0x25, 0x3f, OPEN, 0x00]), // 35
    (11, &[0x07, 0x28, 0x3f, OPEN, 0x00]), // 36
    (11, &[0x07, 0x25, OPEN, 0x3f, 0x00]), // 37
    (11, &[0x07, 0x28, OPEN, 0x3f, 0x00]), // 38
    (11, &[0x07, OPEN, 0x3d, 0x3f, 0x00]), // 39
    (11, &[0x07, OPEN, 0x3e, 0x3f, 0x00]), // 40
    (11, &[0x07, OPEN, OPEN, 0x3f, 0x00]), // 41
    (11, &[0x07, OPEN, OPEN, OPEN, 0x00]), // 42
    (11, &[0x07, OPEN, OPEN, OPEN, OPEN]), // 43
    (11, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 44
    (12, &[0x07, 0x2b, 0x3d, 0x3e, 0x3f, 0x00]), // 45
    (12, &[0x07, 0x2b, 0x3f, 0xf3, 0xf3, 0x00]), // 46
    (12, &[0x07, 0x2b, 0x3f, OPEN, OPEN, 0x00]), // 47
    (12, &[0x07, 0x2e, OPEN, OPEN, 0x3f, 0x00]), // 48
    (12, &[0x07, 0x32, OPEN, OPEN, 0x3f, 0x00]), // 49
    (12, &[0x07, OPEN, OPEN, 0x3e, 0x3f, 0x00]), // 50
    (12, &[0x07, 0x32, OPEN, OPEN, OPEN, 0x00]), // 51
    (12, &[0x07, OPEN, OPEN, OPEN, 0x3f, 0x00]), // 52
    (12, &[0x07, OPEN, OPEN, OPEN, OPEN, 0x00]), // 53
    (12, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 54
    (13, &[0x00, 0x01]), // 55
    (13, &[0x00, OPEN]), // 56
    (13, &[OPEN, 0x01]), // 57
    (13, &[OPEN, OPEN]), // 58
    (14, &[0x00, 0xf8]), // 59
    (14, &[0x04, 0xf8]), // 60
    (14, &[0x05, 0xf8]), // 61
    (14, &[0x04, OPEN]), // 62
    (14, &[0x05, OPEN]), // 63
    (14, &[OPEN, OPEN]), // 64
    (15, &[0xbe, 0x07]), // 65
    (15, &[0xbe, OPEN]), // 66
    (15, &[OPEN, OPEN]), // 67
    (16, &[OPEN, OPEN, OPEN]), // 68
    (17, &[0xbe, 0x11, 0x01, 0x01, 0x01]), // 69
    (17, &[0xbe, 0x11, OPEN, 0x01, 0x01]), // 70
    (17, &[0xbe, 0x11, OPEN, OPEN, 0x01]), // 71
    (17, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 72
    (18, &[0x01]), // 73
    (18, &[0xfd]), // 74
    (18, &[OPEN]), // 75
    (19, &[]), // 76
    (20, &[]), // 77
    (21, &[0x20, 0x00]), // 78
    (21, &[0x20, 0x01]), // 79
    (21, &[OPEN, 0x00]), // 80
    (21, &[OPEN, OPEN]), // 81
    (22, &[0x20]), // 82
    (22, &[OPEN]), // 83
    (23, &[0x06, 0x02]), // 84
    (23, &[0x07, 0x02]), // 85
    (23, &[0x06, 0x03]), // 86
    (23, &[0x06, 0x04]), // 87
    (23, &[OPEN, 0x02]), // 88
    (23, &[OPEN, 0x03]), // 89
    (23, &[OPEN, 0x04]), // 90
    (23, &[OPEN, OPEN]), // 91
    (24, &[0x06, 0x04]), // 92
    (24, &[OPEN, 0x03]), // 93
    (24, &[OPEN, 0x04]), // 94
    (24, &[OPEN, OPEN]), // 95
    (25, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00]), // 96
    (25, &[OPEN, 0x01, 0x02, 0x00, 0x00, 0x01, 0x00]), // 97
    (25, &[OPEN, 0x01, 0x00, 0x00, 0x00, 0x02, 0x04]), // 98
    (25, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x01, 0x00]), // 99
    (25, &[OPEN, OPEN, 0x00, 0x00, 0x00, 0x02, 0x00]), // 100
    (25, &[OPEN, OPEN, OPEN, OPEN, 0x00, 0x01, 0x00]), // 101
    (25, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 102
    (26, &[]), // 103
    (27, &[0x06]), // 104
    (27, &[OPEN]), // 105
    (28, &[0x06, OPEN]), // 106
    (28, &[OPEN, 0x3f]), // 107
    (28, &[OPEN, OPEN]), // 108
    (29, &[0x06]), // 109
    (29, &[OPEN]), // 110
    (30, &[]), // 111
    (31, &[0x06]), // 112
    (31, &[OPEN]), // 113
    (32, &[OPEN, 0x06]), // 114
    (32, &[OPEN, OPEN]), // 115
    (33, &[OPEN, OPEN, 0x06]), // 116
    (33, &[OPEN, OPEN, OPEN]), // 117
    (34, &[OPEN, OPEN, 0x06, 0x06]), // 118
    (34, &[OPEN, OPEN, OPEN, 0x06]), // 119
    (34, &[OPEN, OPEN, OPEN, OPEN]), // 120
    (35, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 121
    (36, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 122
    (37, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 123
    (38, &[0x00, 0x06]), // 124
    (38, &[0x01, 0x06]), // 125
    (38, &[0x02, 0x06]), // 126
    (38, &[0x03, 0x06]), // 127
    (38, &[0x06, 0x06]), // 128
    (38, &[0x07, 0x06]), // 129
    (38, &[0x09, 0x06]), // 130
    (38, &[0x0c, 0x06]), // 131
    (38, &[0x00, OPEN]), // 132
    (38, &[0x01, OPEN]), // 133
    (38, &[0x02, OPEN]), // 134
    (38, &[0x03, OPEN]), // 135
    (38, &[0x04, OPEN]), // 136
    (38, &[0x06, OPEN]), // 137
    (38, &[0x07, OPEN]), // 138
    (38, &[0x09, OPEN]), // 139
    (38, &[0x0c, OPEN]), // 140
    (38, &[0xfd, OPEN]), // 141
    (38, &[OPEN, 0x06]), // 142
    (38, &[OPEN, OPEN]), // 143
    (39, &[0x06]), // 144
    (39, &[OPEN]), // 145
    (40, &[0x06, OPEN]), // 146
    (40, &[OPEN, 0x06]), // 147
    (40, &[OPEN, OPEN]), // 148
    (41, &[OPEN, OPEN, OPEN]), // 149
    (42, &[OPEN, OPEN, OPEN, OPEN]), // 150
    (43, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 151
    (44, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 152
    (45, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 153
    (46, &[OPEN, OPEN]), // 154
    (47, &[OPEN]), // 155
    (48, &[OPEN]), // 156
    (49, &[0x00, 0x00]), // 157
    (49, &[0x01, 0x00]), // 158
    (49, &[0x02, 0x00]), // 159
    (49, &[0x03, 0x00]), // 160
    (49, &[0x04, 0x00]), // 161
    (49, &[0x00, 0x06]), // 162
    (49, &[0x01, 0x06]), // 163
    (49, &[0x00, 0x07]), // 164
    (49, &[0x00, OPEN]), // 165
    (49, &[0x01, OPEN]), // 166
    (49, &[0x02, OPEN]), // 167
    (49, &[0x03, OPEN]), // 168
    (49, &[0x04, OPEN]), // 169
    (49, &[OPEN, 0x00]), // 170
    (49, &[OPEN, 0x06]), // 171
    (49, &[OPEN, OPEN]), // 172
    (50, &[0xb0, 0x00]), // 173
    (50, &[0xb1, 0x00]), // 174
    (50, &[0xb2, 0x00]), // 175
    (50, &[0xb3, 0x00]), // 176
    (50, &[0xee, 0x00]), // 177
    (50, &[0xef, 0x00]), // 178
    (50, &[0xff, 0x00]), // 179
    (50, &[0xb0, OPEN]), // 180
    (50, &[0xff, OPEN]), // 181
    (50, &[OPEN, 0x00]), // 182
    (50, &[OPEN, OPEN]), // 183
    (51, &[OPEN, 0x00, 0x00]), // 184
    (51, &[OPEN, OPEN, OPEN]), // 185
    (52, &[OPEN, OPEN]), // 186
    (53, &[0x3f, 0x3f, 0x00]), // 187
    (53, &[0x3e, 0x3f, OPEN]), // 188
    (53, &[0x3f, 0x3f, OPEN]), // 189
    (53, &[OPEN, OPEN, 0x00]), // 190
    (53, &[OPEN, OPEN, OPEN]), // 191
    (54, &[0x37, 0x3b, 0x3f, 0x00]), // 192
    (54, &[0x3d, 0x3e, 0x3f, 0x00]), // 193
    (54, &[0x3f, 0x3f, 0x3f, 0x00]), // 194
    (54, &[0x3d, 0x3e, 0x3f, OPEN]), // 195
    (54, &[0x3f, 0x3f, 0x3f, OPEN]), // 196
    (54, &[0x3e, 0x3f, OPEN, OPEN]), // 197
    (54, &[OPEN, OPEN, OPEN, 0x00]), // 198
    (54, &[OPEN, OPEN, OPEN, OPEN]), // 199
    (55, &[0x3c, 0x3d, 0x3e, 0x3f, OPEN]), // 200
    (55, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 201
    (55, &[0x3e, 0x3e, OPEN, OPEN, OPEN]), // 202
    (55, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 203
    (55, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 204
    (56, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 205
    (57, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 206
    (58, &[OPEN]), // 207
    (59, &[OPEN]), // 208
    (60, &[OPEN, 0x00]), // 209
    (60, &[OPEN, OPEN]), // 210
    (61, &[OPEN, OPEN, OPEN, OPEN]), // 211
    (62, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 212
    (63, &[OPEN, OPEN, OPEN]), // 213
    (64, &[OPEN, OPEN, OPEN, 0x00]), // 214
    (64, &[OPEN, OPEN, OPEN, OPEN]), // 215
    (65, &[OPEN, OPEN, OPEN, OPEN]), // 216
    (66, &[OPEN, OPEN, OPEN, OPEN]), // 217
    (67, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 218
    (68, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 219
    (69, &[0x02, OPEN, 0x00]), // 220
    (69, &[0xcf, OPEN, 0x00]), // 221
    (69, &[0xcf, OPEN, OPEN]), // 222
    (69, &[OPEN, OPEN, OPEN]), // 223
    (70, &[0x00]), // 224
    (70, &[OPEN]), // 225
    (71, &[]), // 226
    (72, &[OPEN, 0x00]), // 227
    (72, &[OPEN, OPEN]), // 228
    (73, &[0xe7, 0xe0, 0x00]), // 229
    (73, &[OPEN, 0x3f, 0x00]), // 230
    (73, &[OPEN, 0xe0, 0x00]), // 231
    (73, &[OPEN, OPEN, OPEN]), // 232
    (74, &[OPEN, 0xdf, 0xe0, 0x00]), // 233
    (74, &[OPEN, OPEN, 0x3f, 0x00]), // 234
    (74, &[OPEN, OPEN, OPEN, 0x00]), // 235
    (74, &[OPEN, OPEN, OPEN, OPEN]), // 236
    (75, &[OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 237
    (75, &[OPEN, OPEN, 0xdf, 0xe0, 0x00]), // 238
    (75, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 239
    (76, &[OPEN, OPEN, 0xde, 0xdf, 0xe0, 0x00]), // 240
    (76, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 241
    (77, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 242
    (78, &[OPEN, OPEN, OPEN, 0xdd, 0xde, 0xdf, 0xe0, 0x00]), // 243
    (78, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 244
    (79, &[0x07, 0x00]), // 245
    (79, &[0x07, OPEN]), // 246
    (79, &[OPEN, OPEN]), // 247
    (80, &[0x00, 0x00]), // 248
    (80, &[0x01, 0x00]), // 249
    (80, &[0x03, 0x00]), // 250
    (80, &[0x00, 0x06]), // 251
    (80, &[0x01, 0x06]), // 252
    (80, &[0x02, 0x06]), // 253
    (80, &[0x03, 0x06]), // 254
    (80, &[0x04, 0x06]), // 255
    (80, &[0x06, 0x06]), // 256
    (80, &[0x09, 0x06]), // 257
    (80, &[0x0c, 0x06]), // 258
    (80, &[0x00, OPEN]), // 259
    (80, &[0x01, OPEN]), // 260
    (80, &[0x03, OPEN]), // 261
    (80, &[OPEN, 0x00]), // 262
    (80, &[OPEN, 0x06]), // 263
    (80, &[OPEN, OPEN]), // 264
    (81, &[0x07, OPEN, OPEN]), // 265
    (81, &[OPEN, OPEN, OPEN]), // 266
    (82, &[OPEN, OPEN, OPEN]), // 267
    (83, &[OPEN, OPEN, OPEN, OPEN]), // 268
    (84, &[0x3f, 0x00]), // 269
    (84, &[0xd9, 0x00]), // 270
    (84, &[0xda, 0x00]), // 271
    (84, &[0xdb, 0x00]), // 272
    (84, &[0xdc, 0x00]), // 273
    (84, &[0xdd, 0x00]), // 274
    (84, &[0xde, 0x00]), // 275
    (84, &[0xdf, 0x00]), // 276
    (84, &[0xe0, 0x00]), // 277
    (84, &[0xe1, 0x00]), // 278
    (84, &[0xfc, 0x00]), // 279
    (84, &[0x3f, OPEN]), // 280
    (84, &[0xe0, OPEN]), // 281
    (84, &[OPEN, 0x00]), // 282
    (84, &[OPEN, OPEN]), // 283
    (85, &[0x3f, 0x02, 0x04, 0x00]), // 284
    (85, &[0x3f, 0x02, OPEN, 0x00]), // 285
    (85, &[OPEN, 0x02, 0x04, 0x00]), // 286
    (85, &[OPEN, 0x02, 0x08, 0x00]), // 287
    (85, &[OPEN, OPEN, OPEN, 0x00]), // 288
    (85, &[OPEN, OPEN, OPEN, OPEN]), // 289
    (86, &[0x3f, 0x3e]), // 290
    (86, &[0x3e, 0x3f]), // 291
    (86, &[0xdf, 0x3f]), // 292
    (86, &[0xe0, 0x3f]), // 293
    (86, &[0xe1, 0x3f]), // 294
    (86, &[0xe2, 0x3f]), // 295
    (86, &[0x3f, OPEN]), // 296
    (86, &[0xe0, OPEN]), // 297
    (86, &[0xe1, OPEN]), // 298
    (86, &[OPEN, 0x3f]), // 299
    (86, &[OPEN, OPEN]), // 300
    (87, &[0xe1, 0x3f, 0x02, OPEN]), // 301
    (87, &[0xe1, OPEN, 0x02, 0x04]), // 302
    (87, &[0xe1, OPEN, 0x02, 0x08]), // 303
    (87, &[OPEN, OPEN, 0x02, 0x04]), // 304
    (87, &[OPEN, OPEN, 0x02, 0x08]), // 305
    (87, &[OPEN, OPEN, OPEN, OPEN]), // 306
    (88, &[OPEN, OPEN]), // 307
    (89, &[0xdf, OPEN, 0x00]), // 308
    (89, &[0xe0, OPEN, 0x00]), // 309
    (89, &[OPEN, 0x3f, 0x00]), // 310
    (89, &[0xe0, OPEN, OPEN]), // 311
    (89, &[OPEN, OPEN, 0x00]), // 312
    (89, &[OPEN, OPEN, OPEN]), // 313
    (90, &[OPEN, OPEN, 0x00]), // 314
    (90, &[OPEN, OPEN, OPEN]), // 315
    (91, &[OPEN, OPEN, OPEN, 0x00]), // 316
    (91, &[OPEN, OPEN, OPEN, OPEN]), // 317
    (92, &[OPEN, OPEN, 0x3f, 0x00]), // 318
    (92, &[OPEN, OPEN, OPEN, 0x00]), // 319
    (92, &[OPEN, OPEN, OPEN, OPEN]), // 320
    (93, &[OPEN, OPEN, OPEN, OPEN]), // 321
    (94, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 322
    (95, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 323
    (96, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 324
    (97, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 325
    (98, &[OPEN, OPEN, OPEN]), // 326
    (99, &[OPEN, OPEN, OPEN]), // 327
    (100, &[OPEN, OPEN, OPEN]), // 328
    (101, &[0x3f, OPEN, 0x00]), // 329
    (101, &[OPEN, 0x3f, 0x00]), // 330
    (101, &[OPEN, OPEN, OPEN]), // 331
    (102, &[OPEN, OPEN, OPEN, OPEN]), // 332
    (103, &[0xbf, 0x00]), // 333
    (103, &[0x80, 0x02]), // 334
    (103, &[0x81, 0x02]), // 335
    (103, &[0x83, 0x02]), // 336
    (103, &[0x81, 0x03]), // 337
    (103, &[0x82, 0x18]), // 338
    (103, &[0x80, OPEN]), // 339
    (103, &[OPEN, 0x00]), // 340
    (103, &[OPEN, 0x02]), // 341
    (103, &[OPEN, 0x0e]), // 342
    (103, &[OPEN, OPEN]), // 343
    (104, &[0xf8, 0x29]), // 344
    (104, &[OPEN, OPEN]), // 345
    (105, &[0x82, 0x1e, 0x00]), // 346
    (105, &[0x83, 0x1e, 0x00]), // 347
    (105, &[0x80, 0x21, 0x00]), // 348
    (105, &[0x80, 0x22, 0x00]), // 349
    (105, &[0x82, 0x22, 0x00]), // 350
    (105, &[0x81, 0x1e, 0x01]), // 351
    (105, &[0x82, 0x1e, 0x01]), // 352
    (105, &[0x80, 0x21, 0x01]), // 353
    (105, &[0x81, 0x22, 0x01]), // 354
    (105, &[0x80, 0x21, 0x02]), // 355
    (105, &[0xbf, 0x2c, 0x04]), // 356
    (105, &[0xbf, 0x2c, 0x08]), // 357
    (105, &[0x81, 0x01, OPEN]), // 358
    (105, &[0x81, 0x06, OPEN]), // 359
    (105, &[0x82, 0x06, OPEN]), // 360
    (105, &[0x81, 0x0b, OPEN]), // 361
    (105, &[0x82, 0x0b, OPEN]), // 362
    (105, &[0x80, 0x1e, OPEN]), // 363
    (105, &[0x81, 0x1e, OPEN]), // 364
    (105, &[0x82, 0x1e, OPEN]), // 365
    (105, &[0x80, 0x21, OPEN]), // 366
    (105, &[0x82, 0x22, OPEN]), // 367
    (105, &[0xbf, 0x2c, OPEN]), // 368
    (105, &[OPEN, 0x1e, 0x00]), // 369
    (105, &[OPEN, 0x21, 0x00]), // 370
    (105, &[OPEN, 0x22, 0x00]), // 371
    (105, &[OPEN, 0x1e, 0x01]), // 372
    (105, &[OPEN, 0x22, 0x01]), // 373
    (105, &[OPEN, 0x06, 0x04]), // 374
    (105, &[OPEN, 0x06, 0x10]), // 375
    (105, &[OPEN, 0x0b, 0x19]), // 376
    (105, &[OPEN, 0x0b, 0x1c]), // 377
    (105, &[0x81, OPEN, OPEN]), // 378
    (105, &[0x83, OPEN, OPEN]), // 379
    (105, &[OPEN, OPEN, 0x00]), // 380
    (105, &[OPEN, OPEN, OPEN]), // 381
    (106, &[0x80, 0xb8, 0x05]), // 382
    (106, &[0x80, 0xb9, 0x05]), // 383
    (106, &[0x80, 0xb8, 0x18]), // 384
    (106, &[0x80, 0xcd, 0x18]), // 385
    (106, &[0x80, 0xb9, OPEN]), // 386
    (106, &[0x80, OPEN, 0x05]), // 387
    (106, &[OPEN, 0xb8, 0x05]), // 388
    (106, &[OPEN, 0xcd, 0x05]), // 389
    (106, &[0x80, OPEN, OPEN]), // 390
    (106, &[OPEN, OPEN, OPEN]), // 391
    (107, &[0x80, 0xb8, 0x0b, 0x00]), // 392
    (107, &[0x80, 0xb9, 0x0b, 0x01]), // 393
    (107, &[0x80, 0xb9, 0x0b, 0x03]), // 394
    (107, &[0x80, 0xb8, 0x07, 0x10]), // 395
    (107, &[0x80, 0xb9, 0x23, 0xba]), // 396
    (107, &[0x80, 0xb9, 0x23, 0xbb]), // 397
    (107, &[0x80, 0xb9, 0x23, 0xbc]), // 398
    (107, &[0x80, 0xb9, 0x23, 0xbd]), // 399
    (107, &[0x80, 0xb8, 0x23, 0xc9]), // 400
    (107, &[0x80, 0xb9, 0x23, 0xc9]), // 401
    (107, &[0x80, 0xb8, 0x23, 0xcc]), // 402
    (107, &[0x81, 0xb8, 0x23, 0xcc]), // 403
    (107, &[0x82, 0xb8, 0x23, 0xcc]), // 404
    (107, &[0x80, 0xcd, 0x23, 0xcc]), // 405
    (107, &[0x81, 0xcd, 0x23, 0xcc]), // 406
    (107, &[0x80, 0xb9, 0x0b, OPEN]), // 407
    (107, &[0x80, 0xb8, 0x23, OPEN]), // 408
    (107, &[0x80, 0xb9, 0x23, OPEN]), // 409
    (107, &[OPEN, 0xcd, 0x0b, 0x00]), // 410
    (107, &[OPEN, 0xb8, 0x23, 0xcc]), // 411
    (107, &[OPEN, 0xcd, 0x23, 0xcc]), // 412
    (107, &[OPEN, OPEN, OPEN, OPEN]), // 413
    (108, &[0x3f, 0x3f, 0x00, 0x01, 0x00]), // 414
    (108, &[0x3f, 0x3f, 0x02, 0x03, 0x00]), // 415
    (108, &[0x3f, 0x3f, 0x00, 0x01, OPEN]), // 416
    (108, &[OPEN, OPEN, 0x00, 0x01, 0x00]), // 417
    (108, &[0x3f, 0x3f, OPEN, OPEN, OPEN]), // 418
    (108, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 419
    (109, &[0x3f, 0x3f, 0x00, 0x01, 0x02, 0x00]), // 420
    (109, &[0x3f, 0x3f, 0x00, 0x01, 0x02, OPEN]), // 421
    (109, &[OPEN, OPEN, 0x00, 0x01, 0x02, 0x00]), // 422
    (109, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 423
    (110, &[0x3f, 0x3f, 0x00, 0x01, 0x00, 0x01, OPEN]), // 424
    (110, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, 0x00]), // 425
    (110, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 426
    (111, &[OPEN, OPEN]), // 427
    (112, &[0x3d, 0x3f, 0x00]), // 428
    (112, &[0x3e, 0x3f, 0x00]), // 429
    (112, &[0x3f, OPEN, 0x00]), // 430
    (112, &[OPEN, 0x3f, 0x00]), // 431
    (112, &[OPEN, OPEN, 0x00]), // 432
    (112, &[OPEN, OPEN, OPEN]), // 433
    (113, &[0x3f, 0x3f, 0x3f, 0x00]), // 434
    (113, &[0x3e, 0x3f, OPEN, 0x00]), // 435
    (113, &[OPEN, OPEN, 0x3f, 0x00]), // 436
    (113, &[OPEN, OPEN, OPEN, 0x00]), // 437
    (113, &[OPEN, OPEN, OPEN, OPEN]), // 438
    (114, &[0x3c, 0x3d, 0x3e, 0x3f, 0x00]), // 439
    (114, &[0x3f, 0x3f, 0x3f, 0x3f, 0x00]), // 440
    (114, &[0x3f, 0x3f, 0x3f, 0x3f, OPEN]), // 441
    (114, &[0x3d, 0x3e, 0x3f, OPEN, 0x00]), // 442
    (114, &[0x3d, 0x3e, 0x3f, OPEN, OPEN]), // 443
    (114, &[0x3e, 0x3f, OPEN, OPEN, OPEN]), // 444
    (114, &[OPEN, OPEN, OPEN, 0x3f, 0x00]), // 445
    (114, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 446
    (114, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 447
    (115, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 448
    (116, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 449
    (117, &[0x3d, 0x00, 0x00]), // 450
    (117, &[0x3e, 0x00, 0x00]), // 451
    (117, &[0x3f, 0x00, 0x00]), // 452
    (117, &[0xef, 0x00, 0x00]), // 453
    (117, &[0x3c, 0x01, 0x00]), // 454
    (117, &[0x3d, 0x01, 0x00]), // 455
    (117, &[0x3e, 0x01, 0x00]), // 456
    (117, &[0x3a, 0x02, 0x00]), // 457
    (117, &[0x3b, 0x02, 0x00]), // 458
    (117, &[0x3d, 0x02, 0x00]), // 459
    (117, &[0x3f, 0x03, 0x00]), // 460
    (117, &[OPEN, 0x00, 0x00]), // 461
    (117, &[OPEN, 0x01, 0x00]), // 462
    (117, &[OPEN, 0x02, 0x00]), // 463
    (117, &[OPEN, 0x03, 0x00]), // 464
    (117, &[OPEN, OPEN, OPEN]), // 465
    (118, &[0x3f, 0x00, OPEN]), // 466
    (118, &[OPEN, 0x00, 0x00]), // 467
    (118, &[OPEN, OPEN, 0x00]), // 468
    (118, &[OPEN, OPEN, OPEN]), // 469
    (119, &[OPEN, OPEN, OPEN, OPEN]), // 470
    (120, &[OPEN, OPEN, OPEN, OPEN]), // 471
    (121, &[0x3f, OPEN, 0x00, 0x00]), // 472
    (121, &[0x3f, OPEN, OPEN, 0x00]), // 473
    (121, &[OPEN, OPEN, OPEN, 0x00]), // 474
    (121, &[OPEN, OPEN, OPEN, OPEN]), // 475
    (122, &[OPEN, OPEN]), // 476
    (123, &[0x3e, 0x3f, 0x00]), // 477
    (123, &[OPEN, OPEN, 0x00]), // 478
    (123, &[OPEN, OPEN, OPEN]), // 479
    (124, &[0x3f, 0x3e, 0x00]), // 480
    (124, &[0x3e, 0x3f, OPEN]), // 481
    (124, &[OPEN, 0x3f, 0x00]), // 482
    (124, &[0x3f, OPEN, OPEN]), // 483
    (124, &[OPEN, OPEN, OPEN]), // 484
    (125, &[0x3f, OPEN, OPEN, OPEN, 0x00]), // 485
    (125, &[0x3f, OPEN, OPEN, OPEN, OPEN]), // 486
    (125, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 487
    (126, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 488
    (127, &[OPEN, OPEN, OPEN]), // 489
    (128, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 490
    (128, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 491
    (129, &[OPEN, OPEN, OPEN, OPEN]), // 492
    (130, &[OPEN, OPEN, OPEN]), // 493
    (131, &[OPEN, OPEN, OPEN]), // 494
    (132, &[OPEN, OPEN]), // 495
    (133, &[OPEN, OPEN, OPEN]), // 496
    (134, &[OPEN, OPEN]), // 497
    (135, &[OPEN, OPEN]), // 498
    (136, &[0x3f, 0x00]), // 499
    (136, &[OPEN, OPEN]), // 500
    (137, &[0x3f, 0x00]), // 501
    (137, &[0x3f, OPEN]), // 502
    (137, &[OPEN, OPEN]), // 503
    (138, &[0x3f, 0x00]), // 504
    (138, &[0x3f, OPEN]), // 505
    (138, &[OPEN, OPEN]), // 506
    (139, &[0x3f, 0x00]), // 507
    (139, &[OPEN, OPEN]), // 508
    (140, &[OPEN, OPEN]), // 509
    (141, &[OPEN, 0x00]), // 510
    (141, &[OPEN, OPEN]), // 511
    (142, &[0x3f, 0x00]), // 512
    (142, &[0x3f, OPEN]), // 513
    (142, &[OPEN, 0x00]), // 514
    (142, &[OPEN, OPEN]), // 515
    (143, &[OPEN, OPEN]), // 516
    (144, &[0x3f, 0x00]), // 517
    (144, &[OPEN, 0x00]), // 518
    (144, &[OPEN, OPEN]), // 519
    (145, &[0x3c, 0x3f, 0x00]), // 520
    (145, &[0x3d, 0x3f, 0x00]), // 521
    (145, &[0x3e, 0x3f, 0x00]), // 522
    (145, &[0x3f, OPEN, 0x00]), // 523
    (145, &[0xef, OPEN, 0x00]), // 524
    (145, &[OPEN, 0x3f, 0x00]), // 525
    (145, &[OPEN, OPEN, 0x00]), // 526
    (145, &[OPEN, OPEN, OPEN]), // 527
    (146, &[0x3f, 0x3d, 0x00]), // 528
    (146, &[0x3f, 0x3e, 0x00]), // 529
    (146, &[0x39, 0x3f, 0x00]), // 530
    (146, &[0x3a, 0x3f, 0x00]), // 531
    (146, &[0x3b, 0x3f, 0x00]), // 532
    (146, &[0x3c, 0x3f, 0x00]), // 533
    (146, &[0x3d, 0x3f, 0x00]), // 534
    (146, &[0x3e, 0x3f, 0x00]), // 535
    (146, &[0x3f, OPEN, 0x00]), // 536
    (146, &[OPEN, 0x3f, 0x00]), // 537
    (146, &[OPEN, OPEN, 0x00]), // 538
    (146, &[OPEN, OPEN, OPEN]), // 539
    (147, &[0x3f, OPEN, 0x00]), // 540
    (147, &[OPEN, 0x3f, 0x00]), // 541
    (147, &[OPEN, OPEN, OPEN]), // 542
    (148, &[0x3c, 0x3f, 0x00]), // 543
    (148, &[0x3d, 0x3f, 0x00]), // 544
    (148, &[0x3e, 0x3f, 0x00]), // 545
    (148, &[0x3f, OPEN, 0x00]), // 546
    (148, &[OPEN, 0x3f, 0x00]), // 547
    (148, &[OPEN, OPEN, 0x00]), // 548
    (148, &[OPEN, OPEN, OPEN]), // 549
    (149, &[0x3d, 0x3f, 0x00]), // 550
    (149, &[0x3f, OPEN, 0x00]), // 551
    (149, &[OPEN, 0x3f, 0x00]), // 552
    (149, &[OPEN, OPEN, OPEN]), // 553
    (150, &[0x3f, 0x3d, 0x00]), // 554
    (150, &[0x3c, 0x3f, 0x00]), // 555
    (150, &[0x3d, 0x3f, 0x00]), // 556
    (150, &[0x3e, 0x3f, 0x00]), // 557
    (150, &[0xa8, 0x3f, 0x00]), // 558
    (150, &[0x3f, 0xa8, 0x00]), // 559
    (150, &[0x3f, OPEN, 0x00]), // 560
    (150, &[OPEN, 0x3d, 0x00]), // 561
    (150, &[OPEN, 0x3f, 0x00]), // 562
    (150, &[OPEN, 0xef, 0x00]), // 563
    (150, &[OPEN, OPEN, 0x00]), // 564
    (150, &[OPEN, OPEN, OPEN]), // 565
    (151, &[OPEN, OPEN, OPEN]), // 566
    (152, &[OPEN, OPEN, OPEN]), // 567
    (153, &[0x3b, 0x3f, 0x00]), // 568
    (153, &[0x3c, 0x3f, 0x00]), // 569
    (153, &[0x3d, 0x3f, 0x00]), // 570
    (153, &[0x3e, 0x3f, 0x00]), // 571
    (153, &[0x3f, OPEN, 0x00]), // 572
    (153, &[OPEN, 0x3f, 0x00]), // 573
    (153, &[OPEN, OPEN, OPEN]), // 574
    (154, &[OPEN, OPEN, 0x00]), // 575
    (154, &[OPEN, OPEN, OPEN]), // 576
    (155, &[OPEN, OPEN, OPEN]), // 577
    (156, &[0x3f, 0x3e, 0x00]), // 578
    (156, &[0x3d, 0x3f, 0x00]), // 579
    (156, &[0x3e, 0x3f, 0x00]), // 580
    (156, &[0x3f, 0xa8, 0x00]), // 581
    (156, &[0x3f, OPEN, 0x00]), // 582
    (156, &[OPEN, 0x3f, 0x00]), // 583
    (156, &[OPEN, OPEN, 0x00]), // 584
    (156, &[OPEN, OPEN, OPEN]), // 585
    (157, &[OPEN, OPEN, OPEN]), // 586
    (158, &[0x3a, 0x3f, OPEN]), // 587
    (158, &[0x3e, 0x3f, OPEN]), // 588
    (158, &[OPEN, 0x3f, 0x00]), // 589
    (158, &[OPEN, OPEN, OPEN]), // 590
    (159, &[OPEN, OPEN, OPEN]), // 591
    (160, &[0x3e, 0x3f, 0x00]), // 592
    (160, &[OPEN, 0x3f, 0x00]), // 593
    (160, &[OPEN, OPEN, 0x00]), // 594
    (160, &[OPEN, OPEN, OPEN]), // 595
    (161, &[OPEN, OPEN]), // 596
    (162, &[0x3f, OPEN]), // 597
    (162, &[OPEN, OPEN]), // 598
    (163, &[OPEN, OPEN]), // 599
    (164, &[OPEN, OPEN, OPEN]), // 600
    (165, &[OPEN, OPEN, OPEN]), // 601
    (166, &[OPEN, OPEN, OPEN]), // 602
    (167, &[0x3f, 0x00]), // 603
    (167, &[OPEN, OPEN]), // 604
    (168, &[0x3f, OPEN, OPEN, 0x00]), // 605
    (168, &[OPEN, OPEN, OPEN, 0x00]), // 606
    (168, &[OPEN, OPEN, OPEN, OPEN]), // 607
    (169, &[0x3f, OPEN, 0x00]), // 608
    (169, &[0x3f, OPEN, OPEN]), // 609
    (169, &[OPEN, OPEN, 0x00]), // 610
    (169, &[OPEN, OPEN, OPEN]), // 611
    (170, &[0x3f, OPEN, 0x00]), // 612
    (170, &[OPEN, OPEN, OPEN]), // 613
    (171, &[OPEN, OPEN, OPEN]), // 614
    (172, &[OPEN, OPEN, OPEN]), // 615
    (173, &[OPEN, OPEN, OPEN]), // 616
    (174, &[OPEN, OPEN, OPEN]), // 617
    (175, &[0x3f, OPEN, 0x00]), // 618
    (175, &[OPEN, 0x3f, 0x00]), // 619
    (175, &[OPEN, OPEN, OPEN]), // 620
    (176, &[0x3f, OPEN, 0x00]), // 621
    (176, &[OPEN, 0x3f, 0x00]), // 622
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
    (184, &[0x3f, OPEN, OPEN]), // 635
    (184, &[OPEN, OPEN, 0x00]), // 636
    (184, &[OPEN, OPEN, OPEN]), // 637
    (185, &[OPEN, OPEN, OPEN]), // 638
    (186, &[OPEN, OPEN, 0x00]), // 639
    (186, &[OPEN, OPEN, OPEN]), // 640
    (187, &[OPEN, OPEN, 0x00]), // 641
    (187, &[OPEN, OPEN, OPEN]), // 642
    (188, &[OPEN, OPEN, OPEN]), // 643
    (189, &[OPEN, OPEN, 0x00]), // 644
    (189, &[OPEN, OPEN, OPEN]), // 645
    (190, &[OPEN, 0x3f, 0x00]), // 646
    (190, &[OPEN, OPEN, OPEN]), // 647
    (191, &[OPEN, OPEN, OPEN]), // 648
    (192, &[0x3f, OPEN, 0x00]), // 649
    (192, &[OPEN, OPEN, 0x00]), // 650
    (192, &[OPEN, OPEN, OPEN]), // 651
    (193, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 652
    (194, &[OPEN, OPEN, OPEN, OPEN]), // 653
    (195, &[OPEN, OPEN, OPEN, OPEN]), // 654
    (196, &[OPEN, OPEN]), // 655
    (197, &[OPEN, OPEN]), // 656
    (198, &[OPEN, OPEN]), // 657
    (199, &[OPEN, OPEN]), // 658
    (200, &[OPEN, OPEN, OPEN]), // 659
    (201, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 660
    (202, &[0x3a, 0x29, 0x3e, 0x2b, 0x00]), // 661
    (202, &[0x3d, OPEN, OPEN, 0x2e, 0x00]), // 662
    (202, &[OPEN, OPEN, 0x3e, 0x29, 0x00]), // 663
    (202, &[OPEN, OPEN, 0x3e, 0x2a, 0x00]), // 664
    (202, &[OPEN, OPEN, 0x3e, 0x2b, 0x00]), // 665
    (202, &[OPEN, OPEN, 0x3e, 0x2c, 0x00]), // 666
    (202, &[OPEN, OPEN, 0x3e, 0x2d, 0x00]), // 667
    (202, &[0x3e, OPEN, OPEN, OPEN, 0x00]), // 668
    (202, &[OPEN, OPEN, OPEN, OPEN, 0x00]), // 669
    (202, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 670
    (203, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 671
    (204, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 672
    (205, &[0xe8, 0xe8, 0x00]), // 673
    (205, &[OPEN, OPEN, 0x00]), // 674
    (205, &[OPEN, OPEN, OPEN]), // 675
    (206, &[0x31, 0x00]), // 676
    (206, &[0x32, 0x00]), // 677
    (206, &[0x33, 0x00]), // 678
    (206, &[0x34, 0x00]), // 679
    (206, &[0xe8, 0x00]), // 680
    (206, &[OPEN, 0x00]), // 681
    (206, &[OPEN, OPEN]), // 682
    (207, &[]), // 683
    (208, &[0x30]), // 684
    (208, &[0x31]), // 685
    (208, &[0x32]), // 686
    (208, &[0xe8]), // 687
    (208, &[OPEN]), // 688
    (209, &[0x3f, 0x31, 0x30]), // 689
    (209, &[0x3f, 0x33, 0x30]), // 690
    (209, &[0x3f, 0x30, 0x31]), // 691
    (209, &[0x3f, 0x30, 0x32]), // 692
    (209, &[0x3f, 0x30, 0x33]), // 693
    (209, &[0x3f, 0x30, 0x34]), // 694
    (209, &[0x3f, 0x30, 0x35]), // 695
    (209, &[0x3f, 0x30, 0x36]), // 696
    (209, &[0x3f, 0x30, 0x39]), // 697
    (209, &[0x3f, 0x30, OPEN]), // 698
    (209, &[0x3f, OPEN, 0x30]), // 699
    (209, &[OPEN, OPEN, 0x30]), // 700
    (209, &[OPEN, OPEN, OPEN]), // 701
    (210, &[OPEN, OPEN]), // 702
    (211, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 703
    (212, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 704
    (213, &[]), // 705
    (214, &[]), // 706
    (215, &[0x3f]), // 707
    (215, &[OPEN]), // 708
    (216, &[]), // 709
    (217, &[]), // 710
    (218, &[OPEN, OPEN]), // 711
    (219, &[OPEN, OPEN, OPEN]), // 712
    (220, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 713
    (221, &[OPEN, OPEN]), // 714
    (222, &[OPEN]), // 715
    (223, &[OPEN]), // 716
    (224, &[OPEN, OPEN]), // 717
    (225, &[OPEN, OPEN]), // 718
    (226, &[OPEN, OPEN]), // 719
    (227, &[OPEN, OPEN, OPEN]), // 720
    (228, &[OPEN, OPEN, OPEN]), // 721
    (229, &[OPEN, OPEN, OPEN, OPEN]), // 722
    (230, &[OPEN, OPEN, OPEN, 0x00]), // 723
    (230, &[OPEN, OPEN, OPEN, OPEN]), // 724
    (231, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 725
    (232, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 726
    (233, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 727
    (234, &[]), // 728
    (235, &[]), // 729
    (236, &[OPEN]), // 730
    (237, &[OPEN]), // 731
    (238, &[OPEN, OPEN]), // 732
    (239, &[OPEN, OPEN, OPEN]), // 733
    (240, &[OPEN, OPEN, OPEN, OPEN]), // 734
    (241, &[OPEN, OPEN, OPEN, OPEN, OPEN]), // 735
    (242, &[OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN]), // 736
    (243, &[0x00]), // 737
    (243, &[OPEN]), // 738
    (244, &[0xce]), // 739
    (244, &[OPEN]), // 740
    (245, &[OPEN]), // 741
    (246, &[OPEN]), // 742
    (247, &[OPEN]), // 743
    (248, &[OPEN]), // 744
    (249, &[OPEN]), // 745
    (250, &[OPEN, OPEN]), // 746
    (251, &[OPEN, OPEN]), // 747
    (252, &[OPEN, OPEN]), // 748
    (253, &[OPEN, OPEN]), // 749
    (254, &[OPEN, OPEN]), // 750
    (255, &[OPEN, OPEN, OPEN]), // 751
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
        &[1], &[1, 6], &[1, 6, 6], &[1, 10, 13], &[1, 369], &[1, 380], &[1, 381], &[2],
        &[3], &[3, 369], &[3, 381], &[4], &[4, 4], &[4, 5], &[5], &[5, 4],
        &[5, 5], &[6, 6], &[6, 6, 10], &[6, 10], &[6, 13], &[7], &[7, 7], &[7, 7, 7],
        &[7, 16], &[7, 16, 15], &[8], &[8, 11, 11], &[8, 11, 13], &[8, 13], &[8, 13, 7], &[8, 13, 8],
        &[8, 13, 9], &[8, 13, 11], &[8, 13, 13], &[8, 13, 14], &[8, 13, 16], &[9], &[10], &[10, 13],
        &[10, 13, 11], &[10, 13, 13], &[10, 13, 14], &[11], &[11, 11], &[11, 11, 11], &[11, 11, 12], &[11, 11, 13],
        &[11, 12, 11], &[11, 13], &[11, 13, 11], &[11, 13, 13], &[11, 13, 14], &[12], &[12, 11], &[12, 11, 11],
        &[13], &[13, 7, 7], &[13, 7, 13], &[13, 8, 7], &[13, 8, 14], &[13, 11], &[13, 11, 11], &[13, 11, 13],
        &[13, 12, 11], &[13, 13], &[13, 13, 7], &[13, 13, 9], &[13, 13, 11], &[13, 13, 12], &[13, 13, 13], &[13, 13, 14],
        &[13, 14], &[13, 14, 15], &[13, 16], &[13, 16, 15], &[13, 17], &[13, 17, 15], &[13, 18], &[13, 18, 15],
        &[13, 19], &[13, 19, 15], &[13, 20], &[13, 20, 15], &[14], &[14, 8], &[14, 15], &[14, 15, 15],
        &[15], &[15, 8], &[15, 8, 13], &[15, 15], &[15, 15, 15], &[16], &[16, 15, 15], &[17],
        &[18], &[19], &[20], &[20, 13], &[20, 20], &[21], &[21, 21], &[21, 21, 21],
        &[24], &[24, 25], &[24, 25, 55], &[24, 25, 56], &[24, 25, 57], &[24, 25, 58], &[24, 55], &[25],
        &[25, 55], &[25, 55, 60], &[25, 55, 61], &[25, 56], &[25, 57], &[25, 58], &[25, 58, 60], &[55],
        &[55, 61], &[55, 63], &[56], &[57], &[58], &[58, 64], &[59], &[59, 756],
        &[59, 758], &[59, 760], &[59, 762], &[59, 767], &[60], &[60, 750, 65], &[60, 752], &[60, 752, 65],
        &[61], &[61, 745, 70], &[61, 745, 71], &[62], &[62, 750, 65], &[62, 752, 65], &[63], &[64],
        &[64, 750], &[64, 756], &[66], &[69], &[69, 1], &[70], &[70, 1], &[71],
        &[71, 1], &[73], &[73, 25], &[73, 25, 55], &[73, 25, 56], &[73, 25, 57], &[73, 25, 58], &[73, 55],
        &[73, 55, 59], &[73, 55, 60], &[73, 55, 62], &[73, 55, 63], &[73, 55, 64], &[73, 74], &[73, 75], &[73, 75, 24],
        &[73, 75, 74], &[73, 75, 75], &[74, 24], &[75], &[75, 24], &[75, 25], &[75, 74], &[75, 75],
        &[75, 75, 75], &[341], &[341, 402], &[369], &[369, 369], &[369, 371], &[369, 372], &[369, 380],
        &[369, 381], &[371, 353], &[371, 366], &[374], &[377], &[381], &[381, 349], &[381, 358],
        &[381, 366], &[381, 369], &[381, 371], &[381, 378], &[381, 381], &[391, 402, 395], &[391, 408, 395], &[410, 407, 407],
        &[412], &[412, 396], &[739], &[739, 76, 144], &[745], &[745, 65], &[745, 69], &[745, 71],
        &[745, 71, 1], &[745, 72], &[750], &[750, 65], &[750, 66], &[750, 67], &[752], &[752, 65],
        &[752, 66], &[752, 67], &[752, 71], &[756], &[756, 65], &[758], &[760], &[762],
        &[767], &[767, 745],
    ],
    &[
        &[333], &[333, 340], &[333, 340, 333], &[334], &[334, 350, 348], &[334, 371, 348], &[335], &[335, 402],
        &[335, 405], &[336], &[337], &[337, 402], &[338, 348], &[338, 349], &[338, 349, 348], &[338, 366],
        &[338, 366, 349], &[338, 371, 348], &[339], &[340], &[340, 333], &[340, 340], &[340, 363], &[341],
        &[341, 402], &[341, 405], &[342, 363], &[343], &[343, 343], &[343, 349], &[343, 349, 348], &[343, 350, 348],
        &[343, 363], &[343, 371, 348], &[343, 373], &[343, 381], &[343, 402], &[344], &[345, 741], &[346],
        &[346, 739], &[346, 739, 82], &[347], &[348], &[349], &[350], &[350, 348], &[350, 353],
        &[350, 355], &[350, 366], &[351], &[352], &[353], &[354, 366], &[355], &[356, 356],
        &[356, 381], &[357, 356], &[357, 357], &[358], &[358, 358], &[359], &[359, 335], &[359, 335, 402],
        &[359, 335, 405], &[359, 359], &[360], &[361], &[362], &[364], &[364, 364], &[365],
        &[366], &[366, 371], &[366, 371, 366], &[367], &[367, 348], &[367, 366], &[368, 356], &[368, 357],
        &[368, 368], &[369], &[369, 346], &[369, 369], &[369, 739], &[369, 739, 82], &[369, 740], &[370, 349],
        &[371], &[371, 348], &[371, 353], &[371, 355], &[371, 366], &[372], &[372, 369], &[373, 348],
        &[373, 353], &[373, 366], &[374], &[374, 335, 402], &[374, 337], &[375], &[376, 739], &[377],
        &[378], &[378, 359], &[379], &[379, 366], &[379, 378], &[380], &[380, 381], &[381],
        &[381, 346], &[381, 348], &[381, 349], &[381, 353], &[381, 356], &[381, 358], &[381, 368], &[381, 369],
        &[381, 378], &[381, 381], &[381, 381, 381], &[381, 739], &[381, 740], &[382, 402], &[383], &[383, 400],
        &[383, 408], &[384, 402], &[385, 402], &[386], &[386, 408], &[387], &[387, 408], &[388, 402],
        &[389, 402], &[390, 400], &[390, 402], &[390, 408], &[391, 402], &[391, 408], &[392, 393], &[395],
        &[395, 350, 348], &[395, 383], &[395, 383, 400], &[395, 386], &[395, 387], &[395, 390], &[395, 401], &[395, 409],
        &[396], &[396, 396], &[396, 396, 396], &[396, 398, 396], &[396, 409], &[396, 409, 396], &[396, 409, 397], &[396, 409, 409],
        &[397], &[397, 396, 396], &[397, 397], &[397, 397, 397], &[397, 397, 409], &[397, 409, 409], &[398], &[398, 396],
        &[398, 396, 396], &[398, 396, 398], &[398, 396, 409], &[398, 409, 409], &[399], &[399, 399], &[399, 399, 399], &[399, 399, 409],
        &[399, 409], &[399, 409, 396], &[399, 409, 409], &[400], &[400, 395, 383], &[402], &[403], &[404],
        &[405], &[406], &[407], &[407, 334], &[407, 407], &[408], &[409], &[409, 396],
        &[409, 396, 396], &[409, 396, 398], &[409, 396, 409], &[409, 397], &[409, 397, 397], &[409, 397, 409], &[409, 398], &[409, 398, 396],
        &[409, 398, 409], &[409, 399], &[409, 399, 396], &[409, 399, 409], &[409, 409], &[409, 409, 396], &[409, 409, 397], &[409, 409, 398],
        &[409, 409, 399], &[409, 409, 409], &[410, 393], &[410, 393, 394], &[410, 393, 407], &[411], &[412], &[413, 393],
        &[739], &[739, 76], &[739, 76, 144], &[739, 78], &[739, 79], &[739, 82], &[739, 82, 87], &[740],
        &[740, 76], &[740, 78], &[740, 83], &[741, 381],
    ],
    &[
        &[0], &[1], &[65], &[66], &[69], &[76], &[76, 144], &[76, 144, 134],
        &[76, 144, 138], &[77], &[78], &[78, 162], &[78, 163, 107], &[78, 171, 107], &[79], &[79, 162],
        &[79, 171, 134], &[80], &[81], &[82], &[82, 84], &[82, 86], &[82, 87], &[83],
        &[84], &[85], &[86], &[86, 125, 252], &[87], &[88], &[88, 125, 252], &[88, 129],
        &[89], &[89, 125], &[89, 125, 252], &[89, 129], &[90], &[90, 92], &[90, 125, 252], &[90, 127, 254],
        &[90, 129], &[92], &[93], &[94], &[96], &[96, 104], &[97], &[98],
        &[99], &[100], &[101], &[102], &[102, 124, 251], &[103, 124], &[103, 124, 251], &[105],
        &[106], &[107], &[108], &[108, 108], &[109], &[109, 112, 131], &[110], &[110, 112, 131],
        &[112, 126, 253], &[112, 142], &[113], &[113, 126, 253], &[113, 131, 258], &[114], &[115], &[115, 126, 253],
        &[116, 127, 254], &[117], &[117, 126, 253], &[118, 127, 254], &[119], &[120], &[121], &[122],
        &[123], &[123, 743], &[123, 765], &[124], &[124, 251], &[125], &[125, 252], &[126],
        &[126, 253], &[127], &[127, 254], &[128, 256], &[129], &[129, 138], &[130, 257], &[131],
        &[132], &[133], &[133, 252], &[133, 252, 249], &[134], &[134, 77], &[134, 134], &[135],
        &[135, 135], &[135, 254], &[136], &[136, 255], &[137], &[138], &[138, 134], &[138, 138],
        &[139], &[140], &[140, 140], &[141], &[143], &[144], &[145], &[146],
        &[147], &[148], &[149], &[150], &[151], &[153], &[155], &[156],
        &[157], &[158], &[159], &[160], &[161], &[164], &[165], &[165, 158],
        &[165, 158, 159], &[165, 158, 170], &[165, 170], &[165, 170, 170], &[166], &[167], &[168], &[169],
        &[170], &[170, 107], &[170, 170], &[170, 170, 170], &[172], &[172, 107], &[172, 158], &[172, 159],
        &[172, 170], &[172, 170, 170], &[172, 172], &[173], &[174], &[175], &[176], &[177],
        &[177, 182, 182], &[178], &[178, 182], &[178, 182, 182], &[179], &[180], &[181], &[182],
        &[182, 177], &[182, 178], &[182, 178, 182], &[182, 178, 193], &[182, 179, 179], &[182, 182], &[182, 182, 177], &[182, 182, 178],
        &[182, 182, 179], &[182, 182, 182], &[182, 194], &[183], &[184], &[185], &[187], &[188],
        &[189], &[190], &[190, 190], &[190, 190, 190], &[191], &[192], &[193, 182], &[194],
        &[195], &[196], &[197], &[198], &[198, 198], &[198, 198, 198], &[199], &[200],
        &[201], &[202], &[203], &[204], &[207], &[207, 207], &[209], &[210],
        &[214], &[214, 214], &[215], &[221], &[221, 683], &[221, 683, 246], &[221, 683, 279], &[221, 683, 282],
        &[222, 683], &[248], &[248, 248], &[249], &[249, 249], &[250], &[254], &[258],
        &[259], &[260], &[261], &[262], &[263], &[264], &[719], &[731, 731],
        &[736, 736], &[741], &[743], &[748], &[765], &[765, 765],
    ],
    &[
        &[22], &[31], &[42], &[53], &[220], &[221, 225, 224], &[221, 225, 225], &[221, 225, 683],
        &[221, 683], &[222], &[223, 225], &[224], &[224, 224], &[224, 224, 224], &[224, 224, 683], &[224, 225, 224],
        &[224, 225, 683], &[224, 683], &[224, 683, 245], &[224, 683, 246], &[224, 683, 278], &[225, 224], &[225, 224, 224], &[225, 224, 683],
        &[225, 225, 224], &[225, 225, 225], &[225, 225, 683], &[225, 683], &[225, 683, 245], &[225, 683, 246], &[225, 683, 278], &[227],
        &[228], &[232], &[235], &[245], &[245, 245], &[245, 245, 245], &[245, 245, 246], &[245, 246],
        &[245, 246, 245], &[245, 246, 246], &[245, 278], &[245, 282], &[245, 282, 299], &[245, 300], &[246], &[246, 245],
        &[246, 245, 245], &[246, 245, 246], &[246, 246], &[246, 246, 245], &[246, 246, 246], &[246, 278], &[246, 278, 299], &[246, 282],
        &[246, 282, 282], &[246, 282, 295], &[246, 282, 299], &[246, 300], &[247, 283], &[265], &[265, 265], &[265, 265, 265],
        &[266], &[266, 266], &[273], &[274], &[275], &[275, 523, 299], &[276], &[276, 277],
        &[276, 523], &[276, 523, 292], &[276, 523, 299], &[277], &[277, 282], &[277, 523, 293], &[277, 523, 299], &[278],
        &[278, 30], &[278, 299], &[279], &[279, 282], &[279, 452], &[281], &[282], &[282, 276],
        &[282, 277], &[282, 278], &[282, 282], &[282, 282, 282], &[282, 282, 477], &[282, 294], &[282, 295], &[282, 299],
        &[282, 315, 269], &[282, 420], &[282, 452], &[282, 523], &[282, 523, 293], &[282, 523, 299], &[282, 603], &[282, 681],
        &[282, 681, 698], &[283], &[286], &[286, 286], &[286, 523], &[287], &[287, 286], &[288],
        &[297, 684, 683], &[298], &[298, 684, 683], &[300], &[300, 282], &[300, 684], &[300, 684, 683], &[300, 688],
        &[305], &[305, 303, 303], &[308, 269], &[309, 269], &[312], &[312, 269], &[312, 269, 560], &[313],
        &[313, 269], &[313, 283], &[314], &[314, 269], &[315], &[315, 269], &[315, 269, 282], &[315, 283],
        &[319, 269], &[320], &[320, 269], &[321], &[321, 269], &[324], &[324, 269], &[422],
        &[423], &[461], &[462], &[468], &[469], &[526], &[526, 688, 683], &[538],
        &[542], &[548], &[553], &[564], &[574], &[610], &[616], &[627],
        &[631], &[636], &[640], &[650], &[659], &[667], &[669], &[670],
        &[670, 670], &[670, 682], &[670, 688], &[672, 744], &[673, 684], &[674, 684], &[674, 684, 683], &[674, 688],
        &[675, 684], &[675, 688], &[675, 688, 683], &[681], &[681, 701], &[681, 701, 683], &[681, 702], &[681, 702, 683],
        &[681, 704], &[683], &[683, 245], &[683, 246], &[683, 246, 245], &[683, 246, 246], &[683, 247], &[683, 247, 245],
        &[683, 247, 246], &[683, 278], &[683, 282], &[683, 283], &[683, 315], &[684], &[684, 683], &[684, 683, 669],
        &[684, 683, 670], &[684, 683, 684], &[687, 683], &[688], &[688, 683], &[688, 683, 542], &[688, 683, 684], &[688, 683, 688],
        &[700], &[700, 683], &[705, 683], &[706, 226], &[706, 226, 221], &[708], &[708, 226], &[708, 226, 221],
        &[708, 683], &[709], &[709, 226], &[709, 226, 221],
    ],
    &[
        &[26], &[29], &[30], &[39], &[40], &[41], &[42], &[43],
        &[47], &[50], &[52], &[53], &[230], &[234], &[235], &[274],
        &[275], &[276], &[277], &[281], &[282], &[282, 282], &[282, 477], &[282, 479],
        &[283], &[283, 283], &[286], &[287], &[294], &[294, 231], &[294, 282], &[294, 282, 294],
        &[294, 298], &[295], &[295, 282, 294], &[298], &[299], &[299, 277, 299], &[299, 282, 294], &[299, 282, 299],
        &[299, 706, 226], &[300], &[300, 283], &[308, 269], &[309, 269], &[310, 269], &[312], &[312, 269],
        &[313, 269], &[313, 280], &[313, 283], &[314, 269], &[315], &[315, 269], &[315, 280], &[315, 282],
        &[315, 283], &[315, 290], &[316], &[319], &[319, 269], &[320], &[320, 269], &[321],
        &[321, 269], &[329], &[414], &[415], &[416], &[418], &[420], &[421],
        &[424], &[425], &[426], &[428], &[431], &[433], &[434], &[436],
        &[437], &[438], &[440], &[441], &[446], &[447], &[450], &[451],
        &[452], &[452, 456], &[452, 456, 459], &[461], &[462], &[463], &[464], &[465, 465],
        &[466], &[469], &[477], &[479], &[479, 486], &[479, 487], &[481], &[483],
        &[484], &[494], &[501], &[502], &[503], &[504], &[505], &[507],
        &[512], &[512, 526], &[513], &[515], &[517], &[521], &[522], &[523],
        &[523, 299], &[523, 299, 688], &[525], &[526], &[526, 318, 269], &[527], &[528], &[529],
        &[529, 299], &[529, 299, 282], &[534], &[535], &[536], &[537], &[538], &[540],
        &[541], &[544], &[545], &[546], &[547], &[548], &[550], &[551],
        &[552], &[554], &[556], &[557], &[558], &[560], &[562], &[564],
        &[565], &[571], &[578], &[579], &[580], &[582], &[583], &[588, 315],
        &[592], &[595], &[603], &[608], &[609], &[610], &[612], &[613],
        &[615, 681, 698], &[616], &[618], &[619], &[620], &[621], &[622], &[623],
        &[626], &[631], &[634], &[634, 681, 698], &[635], &[635, 681, 698], &[636], &[636, 681, 698],
        &[637], &[637, 681, 698], &[638], &[639], &[640], &[641], &[641, 649], &[644],
        &[645], &[649], &[649, 612], &[650], &[681], &[684], &[707, 226], &[707, 226, 221],
        &[707, 683], &[724],
    ],
    &[
        &[22], &[226], &[226, 221], &[226, 222], &[226, 223], &[226, 223, 224], &[229], &[229, 275],
        &[229, 312], &[231], &[231, 292], &[231, 292, 276], &[231, 292, 282], &[231, 299], &[231, 299, 282], &[232],
        &[232, 292], &[232, 299], &[232, 300], &[233], &[236], &[236, 299], &[237], &[237, 282],
        &[238], &[238, 282], &[239], &[240], &[241], &[242], &[243], &[244],
        &[244, 730], &[273, 294], &[274], &[274, 294], &[275], &[276], &[277], &[277, 299],
        &[281], &[282], &[282, 276], &[282, 277], &[282, 282], &[282, 294], &[282, 294, 244], &[282, 294, 273],
        &[282, 294, 282], &[282, 299], &[283], &[283, 282], &[283, 283], &[286], &[286, 286], &[287],
        &[287, 286], &[287, 286, 286], &[288], &[297, 688, 683], &[298], &[298, 237], &[298, 238], &[298, 282],
        &[298, 282, 294], &[298, 298], &[298, 298, 298], &[298, 684, 683], &[299], &[300], &[300, 282], &[300, 300],
        &[300, 684, 683], &[300, 688, 683], &[300, 706, 226], &[302], &[302, 302], &[302, 302, 302], &[302, 304], &[303],
        &[303, 303], &[304], &[304, 302], &[304, 304], &[305], &[306], &[308, 269], &[309, 269],
        &[311, 269], &[312], &[312, 269], &[312, 269, 294], &[312, 296], &[313], &[313, 269], &[313, 280],
        &[313, 283], &[314, 269], &[315], &[315, 269], &[315, 269, 277], &[315, 269, 282], &[315, 269, 294], &[315, 269, 613],
        &[315, 280], &[315, 282], &[315, 283], &[315, 296], &[315, 296, 315], &[316], &[316, 269], &[317],
        &[317, 269], &[319], &[319, 269], &[320], &[320, 269], &[321], &[321, 269], &[461],
        &[462], &[468], &[469], &[469, 299], &[526], &[564], &[681], &[681, 701, 683],
        &[683], &[683, 273], &[683, 274], &[683, 275], &[683, 276], &[683, 277], &[683, 277, 282], &[683, 277, 623],
        &[683, 281], &[683, 282], &[683, 282, 277], &[683, 282, 282], &[683, 282, 681], &[683, 282, 707], &[683, 283], &[683, 297, 684],
        &[683, 298], &[683, 300], &[683, 300, 684], &[683, 300, 685], &[683, 300, 688], &[683, 312, 269], &[683, 313], &[683, 313, 269],
        &[683, 314, 269], &[683, 315], &[683, 315, 269], &[683, 461], &[683, 462], &[683, 564], &[683, 610], &[683, 662],
        &[683, 667], &[683, 669], &[683, 669, 669], &[683, 670], &[683, 670, 669], &[683, 674, 684], &[683, 675, 684], &[683, 681],
        &[683, 684], &[683, 684, 683], &[683, 687, 683], &[683, 688], &[683, 688, 683], &[683, 705], &[683, 706], &[683, 706, 226],
        &[683, 708, 683], &[683, 709], &[684], &[684, 683], &[684, 683, 275], &[684, 683, 277], &[684, 683, 282], &[684, 683, 283],
        &[684, 683, 669], &[684, 683, 684], &[685, 683], &[687, 683], &[688], &[688, 683], &[688, 683, 282], &[688, 683, 312],
        &[688, 683, 684], &[691], &[692], &[693], &[694], &[698], &[698, 683], &[698, 683, 282],
        &[698, 683, 283], &[699], &[699, 683], &[700], &[700, 683], &[701], &[701, 683], &[702, 683],
        &[704], &[706], &[706, 226], &[706, 226, 221], &[749, 683], &[766, 766],
    ],
    &[
        &[41], &[42], &[52], &[53], &[235], &[269], &[269, 43], &[269, 282],
        &[269, 293], &[269, 294], &[269, 299], &[269, 312], &[269, 315], &[269, 315, 269], &[269, 320], &[269, 321],
        &[269, 323], &[269, 433], &[269, 515], &[269, 526], &[269, 637], &[277], &[280], &[282],
        &[282, 282], &[283], &[283, 283], &[283, 300], &[283, 313], &[283, 315], &[283, 320], &[283, 527],
        &[283, 539], &[283, 549], &[283, 565], &[284], &[285], &[286], &[287], &[288],
        &[290], &[290, 275], &[290, 276], &[290, 277], &[290, 282], &[290, 282, 277], &[290, 282, 282], &[290, 308, 269],
        &[290, 312, 269], &[290, 314, 269], &[290, 315], &[290, 315, 269], &[290, 469], &[290, 469, 315], &[290, 526], &[290, 684],
        &[290, 684, 683], &[290, 688, 683], &[290, 706, 226], &[291], &[291, 312], &[291, 312, 454], &[291, 312, 463], &[294],
        &[296], &[296, 312], &[296, 312, 296], &[296, 315], &[296, 315, 296], &[296, 526], &[296, 684, 683], &[296, 706, 226],
        &[299], &[300], &[300, 283], &[300, 313], &[300, 688], &[300, 706], &[304], &[305],
        &[306], &[312], &[312, 290], &[313], &[314], &[314, 269], &[315], &[315, 269],
        &[319, 269], &[320], &[320, 269], &[420], &[420, 463], &[421], &[421, 462], &[429],
        &[431], &[433], &[434], &[435], &[436], &[437], &[438], &[439],
        &[440], &[442], &[442, 590], &[443], &[443, 587], &[443, 590], &[444], &[446],
        &[447], &[447, 315], &[450], &[450, 454], &[450, 454, 439], &[451], &[451, 291, 309], &[451, 291, 312],
        &[452], &[454], &[454, 291], &[454, 291, 312], &[454, 439], &[454, 458, 442], &[454, 458, 443], &[454, 463],
        &[454, 463, 442], &[454, 463, 443], &[455], &[456], &[456, 447], &[456, 459], &[456, 459, 442], &[456, 459, 443],
        &[456, 459, 464], &[457, 291], &[459], &[459, 443], &[461], &[461, 462, 463], &[462], &[462, 450],
        &[462, 450, 454], &[462, 463], &[462, 463, 442], &[462, 535, 463], &[462, 557], &[463], &[463, 291], &[463, 442],
        &[464], &[465], &[465, 300], &[465, 447], &[465, 465], &[468], &[468, 468], &[469],
        &[469, 469], &[469, 469, 469], &[472], &[472, 455], &[472, 455, 473], &[473], &[473, 458], &[504],
        &[505], &[507], &[511], &[512], &[513], &[517], &[526, 300], &[535],
        &[535, 22], &[535, 463], &[536], &[537], &[538], &[541], &[545], &[546],
        &[547], &[557], &[560], &[562], &[562, 455], &[562, 462], &[562, 462, 562], &[564],
        &[583], &[583, 537], &[626], &[628], &[634], &[635], &[660], &[684, 683],
        &[726],
    ],
    &[
        &[22], &[26], &[27], &[28], &[29], &[30], &[31], &[32],
        &[34], &[35], &[36], &[37], &[38], &[41], &[42], &[43],
        &[45], &[46], &[47], &[48], &[49], &[51], &[52], &[53],
        &[76, 144], &[270], &[271], &[272], &[273], &[274], &[275], &[276],
        &[277], &[278], &[282], &[282, 282], &[283], &[287], &[293, 684], &[294],
        &[294, 276], &[294, 276, 277], &[294, 276, 282], &[294, 277], &[294, 277, 282], &[294, 282], &[294, 282, 277], &[294, 282, 282],
        &[294, 312, 269], &[295], &[295, 277], &[295, 282], &[298], &[299], &[299, 276], &[299, 277],
        &[299, 282], &[299, 282, 277], &[299, 282, 282], &[299, 684, 683], &[299, 688, 683], &[299, 706, 226], &[300], &[301],
        &[308, 269], &[309], &[309, 269], &[310, 269], &[312], &[312, 269], &[313], &[313, 269],
        &[314], &[314, 269], &[315], &[315, 269], &[316], &[318, 269], &[319], &[319, 269],
        &[320], &[320, 269], &[321, 269], &[330], &[414], &[417], &[420], &[421],
        &[422], &[430], &[431], &[432], &[433], &[434], &[436], &[437],
        &[438], &[440], &[445], &[446], &[452], &[453], &[455], &[458],
        &[460], &[461], &[462], &[463], &[464], &[465], &[467], &[468],
        &[469], &[472], &[473], &[474], &[478], &[480], &[482], &[484],
        &[485], &[490], &[499], &[501], &[504], &[505], &[510], &[512],
        &[513], &[514], &[517], &[518], &[520], &[521], &[523], &[524],
        &[525], &[526], &[528], &[530], &[531], &[532], &[533], &[534],
        &[535], &[536], &[537], &[538], &[539], &[540], &[541], &[543],
        &[544], &[545], &[546], &[547], &[548], &[551], &[552], &[555],
        &[556], &[557], &[559], &[560], &[561], &[562], &[563], &[564],
        &[568], &[569], &[570], &[571], &[572], &[573], &[575], &[581],
        &[582], &[582, 537], &[583], &[584], &[589], &[590], &[593], &[594],
        &[595], &[597], &[603], &[605], &[606], &[612], &[631], &[634],
        &[641], &[644], &[646], &[649], &[650], &[669], &[669, 669], &[674, 698, 683],
        &[676, 691], &[677, 692, 683], &[678, 693, 683], &[679, 694, 683], &[680, 698, 683], &[681], &[681, 689, 683], &[681, 690, 683],
        &[681, 691], &[681, 692, 683], &[681, 693, 683], &[681, 694, 683], &[681, 695, 683], &[681, 696, 683], &[681, 697, 683], &[681, 698, 683],
        &[681, 699, 683], &[684, 683], &[684, 683, 661], &[684, 683, 663], &[684, 683, 664], &[684, 683, 665], &[684, 683, 666], &[684, 683, 667],
        &[684, 683, 668], &[684, 683, 669], &[684, 683, 670], &[685, 683, 684], &[686, 683], &[688, 683], &[698, 683], &[706, 226],
        &[707, 226], &[707, 226, 221], &[707, 226, 222], &[707, 683], &[723], &[730], &[737], &[738],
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
