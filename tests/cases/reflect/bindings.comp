#version 460
// Every descriptor type, arrays of them, and access through calls. SPIR-V 1.0 has `BufferBlock`.
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require

layout(local_size_x_id = 7, local_size_y = 4) in;
layout(constant_id = 0) const int LAYERS = 3;
layout(constant_id = 1) const int BIAS = -2;
layout(constant_id = 2) const float GAIN = 0.25;
layout(constant_id = 3) const bool FAST = true;
layout(constant_id = 4) const double PRECISE = 1e300LF;

layout(set = 0, binding = 0) uniform sampler filters[2][3];
layout(set = 0, binding = 1) uniform sampler2DArrayShadow shadows[LAYERS];
layout(set = 0, binding = 2) uniform textureCube skies[];
layout(set = 0, binding = 3) uniform texture2D mips[FAST ? LAYERS * 2 - BIAS : 1][2];
layout(set = 0, binding = 4) uniform samplerBuffer lookup;
layout(set = 0, binding = 5, r32ui) uniform uimageBuffer tallies;
layout(set = 1, binding = 0, rgba8) uniform image2D only_read;
layout(set = 1, binding = 1, rgba8) uniform image2D only_written;
layout(set = 1, binding = 2, rgba8) writeonly uniform image2D only_measured;
layout(set = 2, binding = 0) uniform Frame {
    layout(row_major) mat2x3 rows;
    mat2x3 columns;
    vec3 point;
    float weights[LAYERS];
} frame;
layout(set = 2, binding = 1) readonly restrict buffer Source { uint first; vec4 rest[]; } source;
layout(set = 2, binding = 2) buffer Sink { vec4 total; } sinks[2];
layout(set = 2, binding = 3) buffer Lengthy { uint items[]; } only_counted;
layout(set = 3, binding = 0) buffer Idle { uint nothing; } idle;
layout(push_constant) uniform Push { layout(offset = 16) vec3 tint; uint pick; float tail; } push;

vec4 fetch(texture2D image) { return texelFetch(image, ivec2(0), 0); }
ivec2 measure(texture2D image) { return textureSize(image, 0); }
layout(set = 0, binding = 6) uniform texture2D fetched;
layout(set = 0, binding = 7) uniform texture2D measured;
vec4 fetch_twice(texture2D image, texture2D other) { return fetch(image) + measure(other).x; }
void never_called() { idle.nothing = 1; }

void main() {
    vec4 sum = textureLod(samplerCube(skies[push.pick], filters[1][2]), push.tint, GAIN);
    sum += textureGrad(shadows[0], sum, vec2(0), vec2(0)) + fetch(mips[0][1]) + texelFetch(lookup, 0);
    sum += fetch_twice(fetched, measured) + imageLoad(only_read, imageSize(only_measured));
    imageStore(only_written, ivec2(0), sum + frame.point.x + float(PRECISE));
    imageAtomicAdd(tallies, only_counted.items.length(), source.first);
    sinks[1].total = sum;
}
