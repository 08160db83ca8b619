// Half a step of the jelly. Each mass has springs to its 18 nearest neighbours, and one to its place.
//
// Each spring acts along its direction at rest, so the rule is linear, and every mode is a damped
// oscillator. The squared cosines of a mass's springs to any line sum to 6, so no mode is stiffer than
// 12 * stiffness + anchor. Such a step is stable while that times SECONDS squared is under
// 4 - 24 * VISCOSITY = 3.5. At the ends of the knobs it is 2.02.
#include "lib/maths.glsl"
#include "model/lattice.glsl"

layout(local_size_x = 4, local_size_y = 4, local_size_z = 4) in;
layout(std430, binding = 0) readonly buffer Before {
    Mass before[];
};
layout(std430, binding = 1) writeonly buffer After {
    Mass after[];
};
uniform bool is_first_half;
uniform vec2 fist;

const ivec3 WAYS[9] = ivec3[](ivec3(1, 0, 0), ivec3(0, 1, 0), ivec3(0, 0, 1), ivec3(1, 1, 0), ivec3(1, -1, 0),
                              ivec3(1, 0, 1), ivec3(1, 0, -1), ivec3(0, 1, 1), ivec3(0, 1, -1));
const float SECONDS = 0.5 * TICK_SECONDS;
const float VISCOSITY = 0.02; // stills the ripples that are too fine for the lattice
// Punches in time with the wobble, or a knob that pumps it, could otherwise pile up.
const float FURTHEST = 0.8;
const float FASTEST = 40.0;

// The velocity of a full punch, which is faster where the jelly is stiffer, so as to go as far.
vec3 punch_at(vec3 rest) {
    vec2 from_fist = (rest.xy - fist) / knob.punch_size;
    vec3 dent = vec3(1.2 * from_fist, -1.0) * exp(-dot(from_fist, from_fist));
    vec3 squash = rest * vec3(0.45, -1.0, 0.45);
    vec2 rates = sqrt(TAU * TAU * knob.jelly_wobble * knob.jelly_wobble +
                      knob.jelly_speed * knob.jelly_speed * vec2(5.0 / (knob.punch_size * knob.punch_size), 4.0));
    return 0.45 * mix(dent * rates.x, squash * rates.y, knob.punch_squash);
}

void main() {
    ivec3 knot = ivec3(gl_GlobalInvocationID);
    Mass own = before[mass_index(knot)];
    float stiffness = knob.jelly_speed * knob.jelly_speed / (LATTICE_PITCH * LATTICE_PITCH);
    float anchor = TAU * TAU * knob.jelly_wobble * knob.jelly_wobble;
    vec3 change = -anchor * SECONDS * own.offset.xyz;
    for (int i = 0; i < 18; i++) {
        ivec3 way = WAYS[i % 9] * (i < 9 ? 1 : -1);
        // A spring that would leave the cube joins the mass to itself, and so pulls nothing.
        bool is_in = knot + way == clamp(knot + way, 0, LATTICE_SIDE - 1);
        int other = mass_index(is_in ? knot + way : knot);
        vec3 pull = stiffness * SECONDS * (before[other].offset.xyz - own.offset.xyz) + VISCOSITY * (before[other].velocity.xyz - own.velocity.xyz);
        change += vec3(way) * dot(vec3(way), pull) / dot(vec3(way), vec3(way));
    }
    // Damping beyond the critical would make it creep back, and so settle later.
    float damping = min(2.0 * log(10.0) / knob.jelly_settle, 2.0 * sqrt(anchor));
    vec3 velocity = (own.velocity.xyz + change) * exp(-damping * SECONDS);
    velocity = limited(velocity + (is_first_half ? knob.punch : 0.0) * punch_at(rest_of(knot)), FASTEST);
    vec3 offset = limited(own.offset.xyz + velocity * SECONDS, FURTHEST);
    after[mass_index(knot)] = Mass(vec4(offset, 0.0), vec4(velocity, 0.0), is_first_half ? own.offset : own.offset_before);
}
