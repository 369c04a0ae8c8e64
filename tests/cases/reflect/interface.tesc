#version 460
// Per-vertex arrays, blocks with and without member locations, components and wide types.
layout(vertices = 3) out;

layout(location = 0) in Corner { vec3 normal; dvec4 wide; mat3 basis; float pair[2]; } corners[];
layout(location = 9, component = 2) in vec2 upper[];
layout(location = 10) in float ignored[][3];
out Scattered {
    layout(location = 7) flat int id;
    layout(location = 2) noperspective centroid vec2 uv;
} scattered[];
layout(location = 12) patch out vec4 planes[4];

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position + corners[0].normal.x;
    scattered[gl_InvocationID].uv = upper[0];
    planes[0] = vec4(0);
    gl_TessLevelOuter[0] = 1;
}
