// One sphere of src/nodes/parts/spheres.h, as both vertex shaders see it.
#include "lib/camera.glsl"
#include "lib/color.glsl"
#include "lib/hash.glsl"
#include "lib/palette.glsl"
#include "spheres/light.glsl"

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 motion;
layout(location = 3) in float hue;
uniform float seconds_behind;

flat out vec4 paint; // colour, and how much light the fog lets through

// Centre and radius in view space. A sphere shrinks away before it can fill the lens.
vec4 sphere_in_view() {
    vec3 center = (view * vec4(place.xyz - motion.xyz * seconds_behind, 1.0)).xyz;
    return vec4(center, place.w * clearance(-center.z - place.w));
}

vec4 paint_of(vec4 sphere) {
    float stray = (hash_to_unit(hash_mix(uint(gl_InstanceID))) - 0.5) * knob.color_spread;
    vec3 own = palette_at(clamp(motion.w + stray, 0.0, 1.0));
    return vec4((hue == 0.0 ? own : hue_turned(own, hue)) * knob.brightness, through_fog(-sphere.z));
}
