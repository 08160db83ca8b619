// One step of a fish, from what it has seen of its neighbours.
#include "aquarium/steer.glsl"

struct Company {
    float school;
    float personal_space;
    float mates;
    vec3 offsets;
    vec4 motions; // velocities and fright
    vec3 crowding;
};

Company nobody_round(int school) {
    return Company(float(school), 1.7 * length_of(school), 0.0, vec3(0.0), vec4(0.0), vec3(0.0));
}

float sight_of(int school) {
    return knob.sight * length_of(school);
}

void meet(inout Company company, vec3 offset, vec4 motion, float weight) {
    float range = length(offset) + 1e-6;
    float mate = floor(motion.w) == company.school ? weight : 0.0;
    company.mates += mate;
    company.offsets += mate * offset;
    company.motions += mate * vec4(motion.xyz, fract(motion.w));
    company.crowding += offset * (weight * max(1.0 - range / company.personal_space, 0.0) / range);
}

vec3 flocking(Company company, vec3 velocity, float sight) {
    float mates = max(company.mates, 1e-6);
    vec3 match = company.mates > 0.0 ? (company.motions.xyz / mates - velocity) / knob.speed : vec3(0.0);
    return 4.0 * knob.cohesion * company.offsets / (mates * sight) + 3.5 * knob.alignment * match -
           5.0 * knob.separation * limited(company.crowding, 2.5);
}

vec3 to_goal(vec3 way, bool is_homing) {
    if (is_homing) {
        return 12.0 * knob.homing * limited(way, 0.8);
    }
    // A travelling school is flatter than a ball.
    vec3 pull = limited(way * vec3(1.0, mix(2.5, 1.0, min(abs(knob.mill), 1.0)), 1.0), 1.8);
    return 0.55 * knob.roam * pull + 2.0 * knob.mill * cross(vec3(0.0, 1.0, 0.0), unit(way));
}

// The way to flee, and as w how near the nearest is.
vec4 threat_at(vec3 position) {
    vec4 threat = vec4(0.0);
    for (int predator = 0; predator < knob.predators; predator++) {
        // Its jaws are the danger, and a moment from now.
        vec3 jaws = places[fish_count + predator].xyz + unit(motions[fish_count + predator].xyz) * 0.3 * knob.predator_size;
        float nearness = max(1.0 - distance(position, jaws) / (0.3 + 0.6 * knob.predator_size), 0.0);
        threat = vec4(threat.xyz + nearness * unit(position - jaws), max(threat.w, nearness));
    }
    return threat * knob.flee;
}

Boid schooled(int fish, Boid boid, Company company) {
    int school = int(company.school);
    vec3 position = boid.place.xyz;
    vec3 way = goal_of(fish, school) - position;
    bool is_homing = has_anemone(school);
    vec4 threat = is_homing && length(way) < knob.shelter ? vec4(0.0) : threat_at(position);
    uint chance = hash_mix(uint(fish)) ^ seed;
    vec3 whim = in_ball(random_three(chance));

    vec3 steer = flocking(company, boid.motion.xyz, sight_of(school)) + 4.0 * whim + 40.0 * threat.xyz;
    steer += to_goal(way, is_homing) * (1.0 - min(2.0 * food.w, 0.8));
    steer += 4.0 * min(4.0 * food.w, 1.0) * limited(food.xyz - position, 1.0);
    steer += from_walls(position) + from_rock(position, boid.motion.xyz, 0.2 + length_of(school));

    // Fright spreads through a school, and dies away.
    float fright = 0.955 * max(fract(boid.motion.w), company.motions.w / max(company.mates, 1.0));
    fright = min(max(max(fright, threat.w), knob.startle), 0.99);
    boid.motion.xyz += 4.0 * knob.speed * knob.startle * unit(whim);
    boid.motion.w = float(school) + fright;
    return swum(boid, steer, knob.speed * (is_homing ? 0.5 : 1.0), 1.0 + 2.0 * fright + 0.5 * food.w, length_of(school));
}
