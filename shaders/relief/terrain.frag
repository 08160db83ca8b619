// The smoothed height, its slope, and how much sun reaches it.

layout(binding = 0) uniform sampler2D land;
uniform float aspect;
uniform vec2 to_sun;
uniform float climb; // of the sun's rays
uniform float level; // the mipmap that is about as coarse as the smoothing
uniform float reach; // of the smoothing, in the picture's heights
in vec2 uv;
out vec4 terrain;

const int SHADOW_STEPS = 6;

float height_at(vec2 offset, float coarser) {
    return textureLod(land, uv + offset / vec2(aspect, 1.0), level + coarser).a;
}

void main() {
    vec4 corners = vec4(height_at(vec2(-reach, -reach), 0.0), height_at(vec2(reach, -reach), 0.0),
                        height_at(vec2(-reach, reach), 0.0), height_at(vec2(reach, reach), 0.0));
    float height = dot(corners, vec4(0.25));
    // The picture is 2 units high.
    vec2 slope = vec2(dot(corners, vec4(-1, 1, -1, 1)), dot(corners, vec4(-1, -1, 1, 1))) * knob.height / (8.0 * reach);

    float longest = min(0.5 * abs(knob.height) / climb, 0.25);
    float sun = 1.0;
    for (int i = 1; USED(knob.shadows) && i <= SHADOW_STEPS; i++) {
        float way = longest * float(i) / float(SHADOW_STEPS) + 1e-5;
        float rise = (height_at(to_sun * way, 0.5) - height) * knob.height;
        sun = min(sun, 0.6 + 1.2 * (1.0 - rise / (2.0 * way * climb)));
    }
    terrain = vec4(height, slope, max(sun, 0.0));
}
