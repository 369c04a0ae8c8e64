#version 450
#extension GL_EXT_debug_printf : require
#extension GL_GOOGLE_cpp_style_line_directive : require

layout(location = 0) in vec3 position;

#line 100 "wave.glsl"
float wave(float phase) {
    return phase > 0.0 ? sin(phase) : 0.0; // Source text is UTF-8: φ, 波.
}

#line 13 "debug-lines.vert"
void main() {
    float lift = 0.0;
    for (int octave = 1; octave < 4; octave++) {
        lift += wave(position.x * octave);
    }
    debugPrintfEXT("vertex %d: \"%v3f\"\n", gl_VertexIndex, position);
    gl_Position = vec4(position, lift);
}
