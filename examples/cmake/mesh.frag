#version 450

layout(set = 0, binding = 0) uniform Frame { mat4 view_projection; vec4 sun; } frame;
layout(set = 1, binding = 3) uniform sampler2D albedo;
layout(push_constant) uniform Draw { layout(offset = 64) vec4 tint; } draw;

layout(location = 0) in vec3 world_normal;
layout(location = 1) in vec2 surface_uv;

layout(location = 0) out vec4 color;

void main() {
    float light = max(dot(normalize(world_normal), frame.sun.xyz), 0);
    color = texture(albedo, surface_uv) * draw.tint * light;
}
