// One step of each predator: after the fish in view, the nearest most, and never near an anemone.
#include "aquarium/steer.glsl"

struct Company {
    vec3 heading;
    vec4 prey; // weighted offsets, and the weights' sum
};

void meet(inout Company company, vec3 offset, vec4 motion, float weight) {
    bool is_in_view = dot(unit(offset), company.heading) > 0.2; // any wider, and it would circle its prey
    company.prey += vec4(offset, 1.0) * (is_in_view ? weight / (0.3 + dot(offset, offset)) : 0.0);
}

#include "neighbours/visit.glsl"

layout(local_size_x = 8) in;

uniform float tour_phase;

const float CRUISING_RADIUS = 2.6;
const float SIGHT = 3.0;
const float PACE = 1.25; // against a fish's

void main() {
    int predator = int(gl_GlobalInvocationID.x);
    Boid boid = Boid(places[fish_count + predator], motions[fish_count + predator]);
    vec3 position = boid.place.xyz;
    Company company = Company(unit(boid.motion.xyz), vec4(0.0));
    visit_neighbours(company, Search(-1, position, SIGHT, 256, hash_to_unit(hash_mix(seed))));

    // They take turns to lunge, and cruise round the tank in between, each at its own depth.
    float hunger = smoothstep(-0.5, 0.3, sin(TAU * (12.0 * tour_phase + 0.38 * float(predator))));
    vec3 beat = vec3(CRUISING_RADIUS * (1.0 - hunger * min(knob.chase, 1.0)) * unit(position * vec3(1.0, 0.0, 1.0) + 0.8 * company.heading).xz, sin(2.4 * float(predator) + 0.7)).xzy;
    vec3 steer = mix(limited(beat - position, 1.0), 2.0 * knob.chase * unit(company.prey.xyz), company.prey.w > 0.0 ? hunger * min(knob.chase, 1.0) : 0.0) - 0.05 * position;
    steer += 0.3 * from_walls(position) + 0.3 * from_rock(position, boid.motion.xyz, 0.7 * knob.predator_size);
    for (int anemone = 0; anemone < anemone_count(); anemone++) {
        vec3 away = position - anemone_at(anemone);
        steer += 5.0 * unit(away) * max(knob.shelter * 1.8 - length(away), 0.0);
    }
    // Its turning circle is the same at any speed.
    boid = swum(boid, limited(steer, 2.2) * knob.speed / 0.6, knob.speed * PACE, 1.0 + 0.3 * hunger, knob.predator_size * 0.8);
    for (int anemone = 0; anemone < anemone_count(); anemone++) {
        vec3 away = boid.place.xyz - anemone_at(anemone);
        away.y = abs(away.y); // never down into the rock
        boid.place.xyz += unit(away) * clamp(knob.shelter - length(away), 0.0, 0.2);
    }
    places[fish_count + predator] = boid.place;
    motions[fish_count + predator] = boid.motion;
}
