#version 450

layout(triangles, invocations = 2) in;
layout(points, max_vertices = 4) out;

layout(location = 0) in vec3 velocity[];
layout(location = 0, stream = 0, xfb_buffer = 0, xfb_offset = 0, xfb_stride = 32) out Particle {
    vec4 position;
    vec3 velocity;
} particle;
layout(location = 2, stream = 1, xfb_buffer = 1, xfb_offset = 4, xfb_stride = 8) out float area;

void main() {
    for (int i = 0; i < 3; i++) {
        particle.position = gl_in[i].gl_Position;
        particle.velocity = velocity[i] * gl_InvocationID;
        gl_Layer = gl_PrimitiveIDIn;
        gl_ViewportIndex = i;
        EmitStreamVertex(0);
    }
    EndStreamPrimitive(0);
    area = length(cross(velocity[0], velocity[1]));
    EmitStreamVertex(1);
    EmitVertex();
    EndPrimitive();
}
