// What rock and sand share.
#include "aquarium/water.glsl"

layout(binding = 3) uniform sampler3D grain;
uniform vec3 sand_light;

// The slope of a bump, and the distance from its top; `size` is six bumps wide.
vec4 grain_at(vec3 position, float size) {
    return textureLod(grain, position / size, 0.0) * vec4(2.0, 2.0, 2.0, 1.0) - vec4(1.0, 1.0, 1.0, 0.0);
}

// 1 close by, falling to 0 where detail of this size would sparkle.
float detail_share(vec3 position, float size) {
    return 1.0 - smoothstep(0.25, 0.9, length(fwidth(position)) / size);
}
