#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_tracing_position_fetch : require

layout(location = 0) rayPayloadInEXT vec4 hit;
hitAttributeEXT vec2 weights;

void main() {
    vec3 point = gl_HitTriangleVertexPositionsEXT[gl_PrimitiveID % 3] * weights.x;
    hit = vec4(gl_ObjectToWorldEXT * vec4(point, gl_InstanceCustomIndexEXT), gl_HitTEXT);
}
