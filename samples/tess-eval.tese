#version 450

layout(quads, fractional_odd_spacing, ccw, point_mode) in;
layout(location = 0) in float height[];
layout(location = 1) patch in vec2 bounds;

void main() {
    vec4 near = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x);
    vec4 far = mix(gl_in[3].gl_Position, gl_in[2].gl_Position, gl_TessCoord.x);
    gl_Position = mix(near, far, gl_TessCoord.y);
    gl_Position.y += clamp(height[gl_PrimitiveID & 3], bounds.x, bounds.y);
    gl_PointSize = 2.0;
}
