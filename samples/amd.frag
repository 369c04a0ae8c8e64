#version 450
#extension GL_AMD_gcn_shader : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_fragment_mask : require
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require

layout(binding = 0) uniform sampler2DMS samples;
layout(binding = 1) uniform sampler2D image;
layout(location = 0) in vec3 direction;
layout(location = 1) __explicitInterpAMD in float corner;
layout(location = 0) out vec4 color;

void main() {
    vec2 uv = cubeFaceCoordAMD(direction) * gl_BaryCoordSmoothAMD;
    float x = mid3(cubeFaceIndexAMD(direction), min3(uv.x, uv.y, 1.0), interpolateAtVertexAMD(corner, 1));
    x = swizzleInvocationsMaskedAMD(swizzleInvocationsAMD(x, uvec4(1, 0, 3, 2)), uvec3(31, 0, 1));
    x = writeInvocationAMD(addInvocationsNonUniformAMD(x), readFirstInvocationARB(x), 0);
    uint rank = max3(mbcntAMD(ballotARB(anyInvocationARB(x > 0.0))), uint(timeAMD()), 1u);
    rank &= fragmentMaskFetchAMD(samples, ivec2(uv));
    color = fragmentFetchAMD(samples, ivec2(uv), rank) + textureGatherLodAMD(image, uv, x);
}
