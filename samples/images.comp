#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_ARB_sparse_texture2 : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_nontemporal_keyword : require

layout(local_size_x_id = 0, local_size_y_id = 1) in;

layout(binding = 0, rgba16f) readonly uniform image2DArray source;
layout(binding = 1) writeonly uniform image3D target;
layout(binding = 2, r32ui) devicecoherent uniform uimage2D heads;
layout(binding = 3, r32i) volatile uniform iimageBuffer queue;
layout(binding = 4, rgba8) nonprivate uniform image2DMS samples;
layout(binding = 5, r32f) nontemporal uniform image2D energy;
layout(binding = 6) queuefamilycoherent buffer Mailbox { uint ready; float total; vec4 message; };

void main() {
    ivec3 at = ivec3(gl_GlobalInvocationID);
    vec4 texel = imageLoad(source, at) + imageLoad(samples, at.xy, imageSamples(samples) - 1);
    if (sparseTexelsResidentARB(sparseImageLoadARB(energy, at.xy, texel))) {
        imageStore(target, at % imageSize(target), texel + message);
    }
    imageStore(heads, at.xy, imageLoad(heads, at.yx) + imageLoad(queue, at.x));
    imageAtomicCompSwap(queue, at.x, 0, int(imageAtomicAdd(heads, at.xy, 1u)));
    atomicMin(total, atomicMax(total, imageAtomicAdd(energy, at.xy, texel.x)));

    message = texel;
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, gl_StorageSemanticsImage,
        gl_SemanticsAcquireRelease | gl_SemanticsMakeAvailable | gl_SemanticsMakeVisible);
    uint seen = atomicLoad(ready, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
    atomicStore(ready, seen + 1, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
