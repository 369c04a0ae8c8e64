#version 460

layout(set = 0, binding = 0) uniform Camera {
    mat4 viewProjection;
    layout(row_major) mat4x3 model;
    vec4 clipPlane;
} camera;

layout(set = 0, binding = 1, std430) readonly buffer Skeleton {
    mat4 joints[];
};

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2, component = 0) in vec2 texCoord;
layout(location = 2, component = 2) in vec2 lightmapCoord;
layout(location = 3) in uvec4 jointIndices;
layout(location = 4) in vec4 jointWeights;

layout(location = 0) out Surface {
    vec3 position;
    centroid vec3 normal;
    noperspective vec4 uv;
    flat int instance;
} surface;

invariant gl_Position;

void main() {
    mat4 skin = mat4(0.0);
    for (int i = 0; i < 4; i++) {
        skin += joints[jointIndices[i]] * jointWeights[i];
    }
    precise vec3 world = camera.model * (skin * vec4(position, 1.0));

    surface.position = world;
    surface.normal = normalize(normal * inverse(mat3(camera.model) * mat3(skin)));
    surface.uv = vec4(texCoord, lightmapCoord);
    surface.instance = gl_InstanceIndex - gl_BaseInstance + gl_DrawID;
    gl_ClipDistance[0] = dot(camera.clipPlane, vec4(world, 1.0));
    gl_Position = camera.viewProjection * vec4(world, 1.0);
}
