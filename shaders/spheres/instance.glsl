// One sphere of src/nodes/parts/spheres.h, as both vertex shaders see it.
#include "lib/camera.glsl"
#include "lib/color.glsl"
#include "lib/hash.glsl"
#include "lib/palette.glsl"
#include "spheres/life.glsl"
#include "spheres/light.glsl"

uniform float seconds_behind;
uniform vec3 rewind_center;
uniform vec3 rewind; // spread, growth and youth
uniform float brand_amount; // a sphere's own hue gives way to the brand

flat out vec4 paint; // colour, and how much light the fog lets through

struct Instance {
    vec4 place;
    vec4 motion;
    float hue;
    int number;
};

Instance rewound(Instance own) {
    if (rewind == vec3(0.0)) {
        return own;
    }
    own.place += vec4((own.place.xyz - rewind_center) * rewind.x, own.place.w * rewind.y);
    if (rewind.z > 0.0) {
        uint character = uint(own.number);
        float life = min(own.motion.w + rewind.z / lifespan_of(character), 1.0);
        own.place.w *= size_over_life(life) / max(size_over_life(own.motion.w), 1e-6);
        own.motion.w = life;
    }
    return own;
}

// Centre and radius in view space. A sphere shrinks away before it can fill the lens.
vec4 sphere_in_view(Instance own) {
    vec3 center = (view * vec4(own.place.xyz - own.motion.xyz * seconds_behind, 1.0)).xyz;
    return vec4(center, own.place.w * clearance(-center.z - own.place.w));
}

vec4 paint_of(Instance own, vec4 sphere) {
    float stray = (hash_to_unit(hash_mix(uint(own.number))) - 0.5) * knob.color_spread;
    vec3 light = palette_at(clamp(own.motion.w + stray, 0.0, 1.0));
    return vec4((own.hue == 0.0 ? light : mix(hue_turned(light, own.hue), light, brand_amount)) * knob.brightness, through_fog(-sphere.z));
}
