// Adds the glow as pure light, which covers nothing below it.
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2D glow;
in vec2 uv;
out vec4 color;

const float MOST_LIGHT = 1000.0; // a long chain of blooms must not overflow a half float

void main() {
    color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    color.rgb = min(color.rgb + knob.amount * textureLod(glow, uv, 0.0).rgb, MOST_LIGHT);
}
