#version 450
// OpenGL's flavour: loose uniforms, an atomic counter and a lower-left origin.

layout(pixel_center_integer) in vec4 gl_FragCoord;
layout(early_fragment_tests) in;
layout(location = 0) uniform mat3 basis;
layout(location = 4) uniform float scale = 2.0;
layout(binding = 0, offset = 4) uniform atomic_uint drawn;

layout(location = 0) in vec3 direction;
layout(location = 1) sample in vec2 uv;
layout(location = 2) flat in ivec2 key;
layout(location = 0) out vec4 color;
layout(location = 1) out uvec2 bits;

float scalars(float x) {
    float whole;
    int exponent;
    float y = asinh(sinh(atan(tan(acos(cos(asin(sin(radians(x)))))))));
    y = degrees(atan(atanh(tanh(y)), acosh(cosh(x))));
    y = inversesqrt(sqrt(log2(exp2(log(y))))) + sign(fract(ceil(floor(trunc(roundEven(round(x)))))));
    y = fma(modf(y, whole), ldexp(frexp(x, exponent), 3), mod(x, scale));
    return isnan(y) || isinf(y) ? step(0.5, x) : smoothstep(0.0, whole, mix(x, y, 0.25));
}

uint integers(int a, uint b) {
    uint carry, high, low;
    int signedHigh, signedLow;
    umulExtended(uaddCarry(b, 7u, carry), usubBorrow(b, 9u, carry), high, low);
    imulExtended(clamp(abs(a), sign(a), max(-a, min(a / 3, a % 5))), a >> 2, signedHigh, signedLow);
    a = bitfieldInsert(bitCount(~a), findLSB(a), findMSB(a), findMSB(b)) ^ bitfieldExtract(a, 1, 4);
    return clamp(bitfieldReverse(b / high), bitfieldExtract(b >> 3, 2, 5), max(low, uint(a)));
}

void main() {
    vec3 n = faceforward(reflect(direction, basis[0]), refract(direction, basis[1], 1.3), basis[2]);
    mat3 m = transpose(outerProduct(n, direction)) * determinant(basis);
    vec2 slope = dFdx(uv) + dFdy(uv) + fwidth(uv) + dFdxFine(uv) + dFdyFine(uv) + fwidthFine(uv)
        + dFdxCoarse(uv) + dFdyCoarse(uv) + fwidthCoarse(uv);
    slope += interpolateAtCentroid(uv) + interpolateAtSample(uv, gl_SampleID)
        + interpolateAtOffset(uv, gl_SamplePosition);
    slope = unpackHalf2x16(packSnorm2x16(unpackUnorm2x16(packHalf2x16(slope))));
    vec4 packed4 = unpackSnorm4x8(packUnorm4x8(unpackUnorm4x8(packSnorm4x8(gl_FragCoord))));
    bool edge = any(not(lessThanEqual(key, ivec2(8)))) != (key.x >= key.y);

    color = packed4 * scalars(distance(m[key.x], n)) + unpackSnorm2x16(packUnorm2x16(slope)).xyxy;
    bits = uvec2(integers(key.x, floatBitsToUint(n[key.y])), atomicCounterIncrement(drawn));
    gl_SampleMask[0] = edge ? int(atomicCounterDecrement(drawn)) : int(atomicCounter(drawn));
}
