#version 450

struct Light {
    vec3 position;
    float radius;
    vec3 color;
    float intensity;
};

layout(set = 0, binding = 0) uniform Scene {
    vec3 eye;
    uint lightCount;
    vec3 ambient;
    float exposure;
    Light lights[16];
} scene;

layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(set = 1, binding = 1) uniform sampler2D normalMap;

layout(push_constant) uniform Material {
    vec4 baseColor;
    float shininess;
    float alphaCutoff;
} material;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec4 worldTangent;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec4 fragColor;

vec3 shade(Light light, vec3 normal, vec3 view, vec3 albedo) {
    vec3 toLight = light.position - worldPosition;
    float falloff = clamp(1.0 - length(toLight) / light.radius, 0.0, 1.0);
    vec3 direction = normalize(toLight);
    float diffuse = max(dot(normal, direction), 0.0);
    float specular = pow(max(dot(normal, normalize(direction + view)), 0.0), material.shininess);
    return (albedo * diffuse + specular) * light.color * light.intensity * falloff * falloff;
}

void main() {
    vec4 albedo = texture(albedoMap, uv) * material.baseColor;
    if (albedo.a < material.alphaCutoff) {
        discard;
    }

    vec3 bitangent = cross(worldNormal, worldTangent.xyz) * worldTangent.w;
    mat3 frame = mat3(worldTangent.xyz, bitangent, worldNormal);
    vec3 normal = normalize(frame * (texture(normalMap, uv).xyz * 2.0 - 1.0));
    vec3 view = normalize(scene.eye - worldPosition);

    vec3 radiance = scene.ambient * albedo.rgb;
    for (uint i = 0; i < scene.lightCount; i++) {
        radiance += shade(scene.lights[i], normal, view, albedo.rgb);
    }
    fragColor = vec4(1.0 - exp(-radiance * scene.exposure), albedo.a);
}
