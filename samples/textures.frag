#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_NV_shader_texture_footprint : require

layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform sampler2DShadow shadow;
layout(binding = 2) uniform samplerCubeArray probes;
layout(binding = 3) uniform sampler2DMS multi;
layout(binding = 4) uniform isampler3D volume;
layout(binding = 5) uniform usamplerBuffer table;
layout(binding = 6) uniform sampler1DArray ramps;
layout(binding = 7) uniform sampler linear;
layout(binding = 8) uniform texture2D bindless[];
layout(binding = 9, input_attachment_index = 1) uniform subpassInput previous;
layout(binding = 10, input_attachment_index = 2) uniform subpassInputMS previousSamples;

layout(location = 0) in vec4 p;
layout(location = 1) flat in ivec3 at;
layout(location = 0) out vec4 color;

const ivec2 STEP = ivec2(1, -2);
const ivec2 CORNERS[4] = ivec2[](ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1));

vec4 sampled(sampler2D image) {
    return texture(image, p.xy) + texture(image, p.xy, 0.5) + textureLod(image, p.xy, 2.0)
        + textureOffset(image, p.xy, STEP, p.w) + textureLodOffset(image, p.xy, p.z, STEP)
        + textureGrad(image, p.xy, p.zw, p.wz) + textureProj(image, p) + textureProjLod(image, p.xyz, 1.0)
        + textureProjGradOffset(image, p.xyz, p.xy, p.zw, STEP) + textureClampARB(image, p.xy, p.z)
        + textureGradOffsetClampARB(image, p.xy, p.zw, p.wz, STEP, 1.0)
        + texture(probes, p) + texture(ramps, p.xy)
        + texture(nonuniformEXT(sampler2D(bindless[at.z], linear)), p.xy);
}

float compared() {
    return texture(shadow, p.xyz) + textureLod(shadow, p.xyz, 0.0) + textureProj(shadow, p, 0.5)
        + textureProjLodOffset(shadow, p, 1.0, STEP) + textureGrad(shadow, p.xyz, p.xy, p.zw);
}

vec4 fetched() {
    return texelFetch(plain, at.xy, at.z) + texelFetchOffset(plain, at.xy, 0, STEP)
        + texelFetch(multi, at.xy, 3) + texelFetch(volume, at, 0) + texelFetch(table, at.x)
        + texelFetch(bindless[1], at.xy, 0) + textureGather(plain, p.xy, 2)
        + textureGatherOffset(plain, p.xy, at.xy) + textureGatherOffsets(plain, p.xy, CORNERS, 1)
        + textureGatherOffset(shadow, p.xy, p.z, STEP)
        + subpassLoad(previous) + subpassLoad(previousSamples, at.z);
}

bool resident(out vec4 texel, out float depth) {
    return sparseTexelsResidentARB(sparseTextureARB(plain, p.xy, texel)
        | sparseTextureLodOffsetARB(plain, p.xy, 1.0, STEP, texel)
        | sparseTextureClampARB(shadow, p.xyz, 0.5, depth)
        | sparseTextureGradARB(shadow, p.xyz, p.xy, p.zw, depth)
        | sparseTexelFetchARB(multi, at.xy, 1, texel)
        | sparseTextureGatherARB(plain, p.xy, texel, 3)
        | sparseTextureGatherOffsetsARB(shadow, p.xy, p.z, CORNERS, texel));
}

vec2 queried() {
    gl_TextureFootprint2DNV footprint;
    textureFootprintLodNV(plain, p.xy, p.z, 1, true, footprint);
    return textureQueryLod(plain, p.xy) + textureSize(plain, 1) + textureSize(multi) + textureSize(table)
        + textureQueryLevels(probes) + textureSamples(multi) + footprint.anchor;
}

void main() {
    vec4 texel;
    float depth;
    color = resident(texel, depth) ? texel : sampled(plain) * compared() + fetched() * queried().xyxy;
}
