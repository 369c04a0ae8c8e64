#version 460
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_shader_realtime_clock : require
#extension GL_EXT_shader_tile_image : require
#extension GL_EXT_expect_assume : require
#extension GL_EXT_multiview : require

layout(pixel_interlock_ordered) in;
layout(location = 0) pervertexEXT in vec3 corner[];
layout(location = 0) tileImageEXT attachmentEXT tile;
layout(location = 0) out vec4 color;
layout(binding = 0) coherent buffer Timing { uvec2 clock; };

void main() {
    beginInvocationInterlockARB();
    clock = clockRealtime2x32EXT();
    endInvocationInterlockARB();

    assumeEXT(gl_ViewIndex < 2);
    if (expectEXT(gl_BaryCoordEXT.x < 0.1, false)) demote;
    if (helperInvocationEXT()) terminateInvocation;
    color = colorAttachmentReadEXT(tile) + vec4(corner[gl_ViewIndex], depthAttachmentReadEXT());
    gl_FragStencilRefARB = int(stencilAttachmentReadEXT());
}
