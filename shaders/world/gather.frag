// Depth of field: each texel collects the light of those whose circles reach it. It reads every
// texel of the widest circle, or a lone speck would show the pattern of the taps.
#include "world/small.glsl"

layout(binding = 1) uniform usampler2D small;
layout(location = 0) out vec4 blurred;
layout(location = 1) out float share;

const int HALF_ROWS[7] = int[](1, 2, 3, 3, 3, 2, 1);

Small texel_at(ivec2 offset) {
    return unpack_small(texelFetch(small, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(small, 0) - 1), 0));
}

void main() {
    float own = texel_at(ivec2(0)).circle;
    vec4 light = vec4(0.0);
    float radii = 0.0;
    float total = 0.0;
    for (int y = -3; y <= 3; y++) {
        for (int x = -HALF_ROWS[y + 3]; x <= HALF_ROWS[y + 3]; x++) {
            Small other = texel_at(ivec2(x, y));
            // What lies behind cannot spread over something sharper.
            float radius = other.circle > own ? min(abs(other.circle), abs(own)) : abs(other.circle);
            // A wider circle spreads its light more thinly.
            float weight = float(other.is_drawn) * clamp(radius - length(vec2(x, y)) + 0.7, 0.0, 1.0) / max(radius * radius, 0.3);
            light += other.color * weight;
            radii += radius * weight;
            total += weight;
        }
    }
    share = smoothstep(0.3, 1.0, radii / total);
    blurred = share * light / total;
}
