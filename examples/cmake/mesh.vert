#version 450

layout(set = 0, binding = 0) uniform Frame { mat4 view_projection; vec4 sun; } frame;
layout(push_constant) uniform Draw { mat4 model; } draw;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2, component = 0) in vec2 uv;
layout(location = 2, component = 2) in vec2 uv_offset;
layout(location = 3) in mat4 placement;

layout(location = 0) out vec3 world_normal;
layout(location = 1) out vec2 surface_uv;

void main() {
    world_normal = mat3(draw.model) * normal;
    surface_uv = uv + uv_offset;
    gl_Position = frame.view_projection * draw.model * placement * vec4(position, 1);
}
