#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require

layout(constant_id = 0) const int8_t BIAS = int8_t(-3);
layout(constant_id = 1) const double EPSILON = 1e-300lf;
layout(constant_id = 2) const uint64_t SEED = 0xfedcba9876543210ul;

layout(binding = 0, scalar) buffer Data {
    i8vec4 bytes;
    u16vec3 shorts;
    f16vec2 halves;
    bfloat16_t brain;
    floate4m3_t quarter;
    int64_t wide;
    dmat2x3 precise3;
    uint64_t total;
};

void main() {
    bytes = bytes.wzyx * BIAS + int8_t(-128);
    shorts = (shorts >> 3us) + uint16_t(dotEXT(bytes, bytes)) + 65535us;
    halves = fma(halves, f16vec2(-0.0hf, 65504.0hf), f16vec2(shorts.xy));
    brain = bfloat16_t(float(quarter) + float(bfloat16_t(1.5)) * float(brain));
    precise3[1].z = sqrt(packDouble2x32(unpackDouble2x32(precise3[0].x).yx)) + EPSILON * halves.x;
    wide = (wide << 33) - 5000000000l + int16_t(-2s * int16_t(shorts.x)) + pack32(bytes);
    atomicAdd(total, SEED ^ uint64_t(wide));
}
