// Open water: bright towards the surface, dark towards the deep, and crossed by shafts of sun.
#include "aquarium/water.glsl"

in vec2 uv;
out vec4 color;

const int STEPS = 24;
const float STRIDE = 0.22;
const float SWELL_SIZE = 3.0;

void main() {
    vec3 sight = sight_through(uv);
    float shafts = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float along = (float(i) + 0.5) / float(STEPS);
        vec3 position = lens.eye + sight * (1.5 + STRIDE * float(i));
        float swell = smoothstep(0.68, 0.95, textureLod(caustic_tile, under_sun(position) / SWELL_SIZE, 0.0).g);
        shafts += swell * (1.0 - along) * smoothstep(FLOOR - 0.5, CEILING + 1.0, position.y);
    }
    vec3 pale = mix(water_light, sqrt(water_light * peak_of(water_light)), 0.8);
    float overhead = pow(max(dot(sight, TO_SUN) * 0.5 + 0.5, 1e-3), 6.0);
    vec3 light = water_light * 0.42 * exp(2.4 * min(sight.y, 0.5)) + pale * knob.sunlight * (1.6 * overhead + 0.8 * knob.shafts * shafts);
    color = vec4(light, 1.0);
}
