#version 310 es
precision mediump float;

layout(binding = 0) uniform lowp sampler2D image;
layout(binding = 1) uniform Blur {
    highp vec2 texel;
    float weights[3];
    lowp vec4 tint;
} blur;

layout(location = 0) in highp vec2 uv;
layout(location = 0) out vec4 color;

lowp vec4 pair(highp vec2 offset) {
    return texture(image, uv + offset) + texture(image, uv - offset);
}

void main() {
    vec4 sum = texture(image, uv) * blur.weights[0];
    for (int i = 1; i < 3; i++) {
        sum += pair(blur.texel * float(i)) * blur.weights[i];
    }
    color = gl_FrontFacing ? sum * blur.tint : sum.bgra;
}
