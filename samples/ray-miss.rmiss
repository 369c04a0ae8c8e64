#version 460
#extension GL_EXT_ray_tracing : require

layout(location = 0) rayPayloadInEXT vec4 hit;

void main() {
    hit = vec4(0.2, 0.4, gl_WorldRayDirectionEXT.y, gl_RayTmaxEXT);
}
