#version 460
// OpenGL's plain uniforms and atomic counters, dual-source blending and a depth layout.
layout(location = 3) uniform vec4 tints[2];
layout(location = 5, binding = 1) uniform sampler2D picture;
layout(binding = 0, offset = 8) uniform atomic_uint visits;
layout(location = 0) sample in vec2 uv;
layout(location = 0, index = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 coverage;
layout(depth_greater) out float gl_FragDepth;

void main() {
    color = texture(picture, uv) * tints[0];
    coverage = vec4(atomicCounterIncrement(visits));
    gl_FragDepth = uv.x;
}
