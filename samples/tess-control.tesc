#version 450

layout(vertices = 4) out;
layout(location = 0) in float roughness[];
layout(location = 0) out float height[];
layout(location = 1) patch out vec2 bounds;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    height[gl_InvocationID] = roughness[gl_InvocationID] * gl_PatchVerticesIn;
    gl_TessLevelOuter[gl_InvocationID] = 1.0 + roughness[gl_InvocationID];
    barrier();
    if (gl_InvocationID == 0) {
        bounds = vec2(height[0], height[2]);
        gl_TessLevelInner = float[](gl_TessLevelOuter[0], gl_TessLevelOuter[1]);
    }
}
