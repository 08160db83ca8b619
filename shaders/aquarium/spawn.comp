// Puts each school round its goal or, after a change of count, each boid where an earlier one was.
#include "aquarium/boid.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 3) readonly buffer EarlierPlaces {
    vec4 earlier_places[];
};
layout(std430, binding = 4) readonly buffer EarlierMotions {
    vec4 earlier_motions[];
};
uniform int earlier_count;

Boid inherited(int boid, vec3 scatter) {
    int parent = min(int((float(boid) + 0.5) / float(fish_count) * float(earlier_count)), earlier_count - 1);
    parent = boid < fish_count ? parent : boid - fish_count + earlier_count;
    float apart = fish_count > earlier_count && boid < fish_count ? fish_length : 0.0;
    return Boid(earlier_places[parent] + vec4(scatter * apart, 0.0), earlier_motions[parent]);
}

Boid born(int boid, vec3 scatter, float beat) {
    int school = school_of(boid);
    float members = schools[2 * school].w - (school > 0 ? schools[2 * school - 2].w : 0.0);
    float spread = has_anemone(school) ? 0.4 : min(0.7 * length_of(school) * pow(members + 1.0, 1.0 / 3.0), knob.tank);
    vec3 position = goal_of(boid, school) + scatter * spread * vec3(1.2, 0.6, 1.2);
    if (boid >= fish_count) {
        position = vec3(direction_of(TAU * beat) * 2.5, 1.0).xzy;
    }
    position.y = max(position.y, height_at(position.xz) + 0.2 + 0.3 * beat);
    vec3 heading = unit(cross(vec3(0.0, school == 0 ? -1.0 : 1.0, 0.0), position) + 0.3 * scatter);
    return Boid(vec4(position, beat), vec4(heading * knob.speed, float(school)));
}

void main() {
    int number = int(gl_GlobalInvocationID.x);
    if (number < fish_count + MOST_PREDATORS) {
        uint chance = hash_mix(uint(number)) ^ seed;
        vec3 scatter = in_ball(random_three(chance));
        Boid boid = earlier_count > 0 ? inherited(number, scatter) : born(number, scatter, random(chance));
        places[number] = boid.place;
        motions[number] = boid.motion;
    }
}
