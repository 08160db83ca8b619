// One step of each predator: after the fish in view, the nearest most, and never near an anemone.
#include "aquarium/steer.glsl"

layout(local_size_x = 8) in;
uniform float tour_phase;

const float CRUISING_RADIUS = 2.6;
const float SIGHT = 3.0;
const float PACE = 1.25; // against a fish's
const int WATCHED = 100;

// The way to the fish in view, or zero. It sees so far that a grid would not help, so it watches
// an even sample of them all.
vec3 to_prey(vec3 position, vec3 heading) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < WATCHED; i++) {
        vec3 offset = places[fish_count * i / WATCHED].xyz - position;
        // With a wider view it would circle its prey.
        bool is_in_view = dot(unit(offset), heading) > 0.2 && length(offset) < SIGHT;
        sum += is_in_view ? offset / (0.3 + dot(offset, offset)) : vec3(0.0);
    }
    return unit(sum);
}

void main() {
    int predator = int(gl_GlobalInvocationID.x);
    if (predator >= knob.predators) {
        return;
    }
    Boid boid = Boid(places[fish_count + predator], motions[fish_count + predator]);
    vec3 position = boid.place.xyz;
    vec3 heading = unit(boid.motion.xyz);
    vec3 prey = to_prey(position, heading);

    // They take turns to lunge, and cruise round the tank in between, each at its own depth.
    float hunger = smoothstep(-0.5, 0.3, sin(TAU * (12.0 * tour_phase + 0.38 * float(predator))));
    vec3 beat = vec3(CRUISING_RADIUS * (1.0 - hunger * min(knob.chase, 1.0)) * unit(position * vec3(1.0, 0.0, 1.0) + 0.8 * heading).xz, sin(2.4 * float(predator) + 0.7)).xzy;
    vec3 steer = mix(limited(beat - position, 1.0), 2.0 * knob.chase * prey, prey != vec3(0.0) ? hunger * min(knob.chase, 1.0) : 0.0) - 0.05 * position;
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
