#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require

layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap, r32ui) uniform uimage2D counters[];
layout(descriptor_heap) buffer Material { vec4 tint; } materials[];

layout(location = 0) in vec2 uv;
layout(location = 1) flat in uint material;
layout(location = 0) out vec4 color;

void main() {
    imageAtomicAdd(counters[3], ivec2(uv), 1u);
    color = texture(sampler2D(textures[material], samplers[0]), uv) * materials[material].tint;
}
