#version 450
#extension GL_EXT_control_flow_attributes : require

layout(binding = 0) uniform Layers {
    int count;
    ivec4 modes[8];
    vec4 colors[8];
} layers;

layout(location = 0) in vec2 point;
layout(location = 0, index = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 coverage;
layout(depth_greater) out float gl_FragDepth;

vec3 blend(int mode, vec3 below, vec3 above) {
    switch (mode) {
    case 0:
        return above;
    case 1:
    case 2:
        above *= below; // Falls through.
    case -7:
        return min(below + above, 1.0);
    default:
        return abs(below - above);
    }
}

void main() {
    vec2 z = point;
    int steps = 0;
    [[dont_unroll]] do {
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + point;
    } while (++steps < 64 && dot(z, z) < 4.0);

    vec3 sum = vec3(steps) / 64.0;
    for (int i = 0; i < layers.count; i++) {
        [[flatten]] if (layers.colors[i].a == 0.0) continue;
        sum = blend(layers.modes[i].x, sum, layers.colors[i].rgb);
        [[branch]] if (all(greaterThanEqual(sum, vec3(1.0)))) break;
    }
    color = vec4(sum, 1.0);
    coverage = vec4(steps == 64 ? 0.0 : 1.0);
    gl_FragDepth = gl_FragCoord.z + z.x;
}
