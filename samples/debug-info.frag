#version 460
#extension GL_EXT_buffer_reference : require

struct Fog {
    vec3 color;
    float density[2];
};

layout(buffer_reference) buffer Layer;
layout(buffer_reference) buffer Layer { Fog fog; Layer next; };
layout(push_constant) uniform Sky { mat2 swirl; Layer first; int layers; };
layout(binding = 0) uniform sampler2D noise;
layout(location = 0) in vec3 ray;
layout(location = 0) out vec4 color;

void absorb(inout vec3 light, Fog fog) {
    float amount = exp(-fog.density[0] * texture(noise, swirl * ray.xy).r);
    light = mix(fog.color, light, amount);
}

void main() {
    vec3 light = vec3(1.0);
    Layer layer = first;
    for (int i = 0; i < layers && ray.z > 0.0; i++) {
        absorb(light, layer.fog);
        layer = layer.next;
    }
    color = vec4(light, 1.0);
}
