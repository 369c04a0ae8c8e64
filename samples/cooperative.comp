#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(local_size_x = 32) in;
layout(constant_id = 0) const uint TILE = 16;
layout(binding = 0) readonly buffer Weights { float16_t weights[]; };
layout(binding = 1) coherent buffer Sums { float sums[]; };
layout(buffer_reference, buffer_reference_align = 2) buffer Quantized { int8_t levels[2]; };

#define Tile(T, USE) coopmat<T, gl_ScopeSubgroup, TILE, TILE, USE>

float16_t dequantize(const in Quantized block, const in uint32_t which[2], const in uint32_t within[2]) {
    return float16_t(block.levels[within[1]]);
}

float larger(const in float a, const in float b) { return max(a, b); }

float masked(const in uint32_t row, const in uint32_t column, const in float x) { return column > row ? 0.0 : x; }

void main() {
    Tile(float16_t, gl_MatrixUseA) a;
    Tile(float16_t, gl_MatrixUseB) b;
    Tile(float, gl_MatrixUseAccumulator) sum = Tile(float, gl_MatrixUseAccumulator)(0.0);
    coopMatLoad(a, weights, 0, TILE, gl_CooperativeMatrixLayoutRowMajor);

    tensorLayoutNV<2> shape = setTensorLayoutDimensionNV(createTensorLayoutNV(2), 64, 64);
    tensorViewNV<2, false, 1, 0> transposed = createTensorViewNV(2, false, 1, 0);
    coopMatLoadTensorNV(b, weights, 0, sliceTensorLayoutNV(shape, 0, TILE, 16, TILE), transposed, dequantize);

    sum = coopMatMulAdd(a, b, sum) * 0.5;
    sum[sum.length() - 1] += 1.0;
    coopMatPerElementNV(sum, sum, masked);
    coopMatReduceNV(sum, sum, gl_CooperativeMatrixReduceRowNV, larger);
    coopMatStore(sum, sums, 0, TILE, gl_CooperativeMatrixLayoutColumnMajor);
    coopMatStoreTensorNV(sum, sums, 256, shape);

    coopvecNV<float16_t, 8> layer;
    coopVecLoadNV(layer, weights, 16);
    coopVecMatMulNV(layer, layer, gl_ComponentTypeFloat16NV, weights, 64, gl_ComponentTypeFloat16NV,
        8, 8, gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
    sums[0] = layer[3];
}
