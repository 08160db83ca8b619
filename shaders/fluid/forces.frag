// The acceleration of each cell, in frame heights a second squared.
#include "fluid/fluid.glsl"
#include "lib/curl.glsl"
#include "lib/maths.glsl"

layout(binding = 1) uniform sampler2D survey;
layout(binding = 2) uniform sampler2D ink;
uniform float noise_shift;
in vec2 uv;
out vec4 force;

vec3 survey_at(ivec2 offset) {
    return texelFetch(survey, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), ivec2(grid) - 1), 0).xyz;
}

void main() {
    vec3 here = survey_at(ivec2(0));
    vec3 left = survey_at(ivec2(-1, 0));
    vec3 right = survey_at(ivec2(1, 0));
    vec3 below = survey_at(ivec2(0, -1));
    vec3 above = survey_at(ivec2(0, 1));

    vec2 to_core = vec2(abs(right.x) - abs(left.x), abs(above.x) - abs(below.x));
    float confinement = min(knob.vorticity, 0.67 / (seconds + 1e-6)); // more in one step would explode
    vec2 sum = confinement * here.x * vec2(to_core.y, -to_core.x) / (length(to_core) + 1e-4);

    // An edge that darkens a cell is moving towards its own bright side.
    vec2 to_light = vec2(right.y - left.y, above.y - below.y);
    sum -= knob.stir_force * 40.0 * here.z * to_light / (length(to_light) + 0.1);
    sum += knob.stir_swirl * grid.y * 0.02 * vec2(to_light.y, -to_light.x);

    vec2 place = (uv - 0.5) * vec2(grid.x / grid.y, 1.0);
    vec2 knobs = knob.turbulence * lattice_curl(vec3(place * 100.0 / knob.turbulence_size, noise_shift)).xy;
    knobs += knob.swirl * vec2(-place.y, place.x) * (0.6 / (0.09 + dot(place, place)));
    knobs.y += knob.rise * min(peak_of(textureLod(ink, uv, 0.0).rgb), 1.0);
    force = vec4(sum + 0.01 * knobs, 0.0, 0.0);
}
