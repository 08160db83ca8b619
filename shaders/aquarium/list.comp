// With RANK, marks the level of detail that each boid needs. Without, and after a prefix sum of the
// marks, writes the lists and their draws.
#include "aquarium/boid.glsl"
#include "aquarium/lens.glsl"

const int LEVELS = 3;
const int UNSEEN = LEVELS;

struct Instance {
    vec4 place;  // position and length
    vec4 motion; // heading and the tail's phase
    vec4 paint;  // colour and kind
    vec4 mood;   // fright, effort, and a number of its own
};
struct Draw {
    int index_count;
    int instance_count;
    int first_index;
    int first_vertex;
    int first_instance;
};

layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Ranks {
    int ranks[];
};
layout(std430, binding = 3) writeonly buffer Instances {
    Instance instances[];
};
layout(std430, binding = 4) buffer Draws {
    Draw draws[LEVELS];
};
layout(std430, binding = 7) buffer ModelDraws {
    Draw model_draws[LEVELS];
};
layout(std430, binding = 5) readonly buffer LastPlaces {
    vec4 last_places[];
};
layout(std430, binding = 6) readonly buffer LastMotions {
    vec4 last_motions[];
};
uniform float share_of_last; // in slow motion, where turns and tails would be seen to step
uniform bool has_model;
uniform vec2 frame_size;
uniform float seconds_behind;
uniform float swell;

const vec3 SHARK_COLOR = vec3(0.22, 0.27, 0.33);

Instance instance_of(int boid) {
    vec4 place = places[boid];
    vec4 motion = motions[boid];
    if (share_of_last > 0.0) {
        vec4 moved = place - last_places[boid];
        place -= vec4(moved.xyz, fract(moved.w)) * share_of_last;
        motion = mix(motion, last_motions[boid], vec4(vec3(share_of_last), min(share_of_last, 1.0)));
    }
    int school = school_of(boid);
    bool is_fish = boid < fish_count;
    float own = hash_to_unit(hash_mix(uint(boid)));
    vec3 position = place.xyz - motion.xyz * seconds_behind;
    // A burst is only drawn: real pushes, beat after beat, would scatter a school for good.
    float thrown = is_fish && !has_anemone(school) ? swell * (0.5 + 2.0 * own * own * own) : 0.0;
    vec3 outward = position - schools[2 * school].xyz;
    position += limited(outward, 2.0) * thrown;
    vec3 heading = unit(unit(motion.xyz) + 5.0 * thrown * unit(outward));
    float body_length = (is_fish ? length_of(school) : knob.predator_size) * mix(0.8, 1.15, own);
    // It shrinks away before it can fill the lens.
    body_length *= clearance(distance(position, lens.eye) - 0.4 * body_length);
    return Instance(vec4(position, body_length), vec4(heading, place.w),
                    is_fish ? schools[2 * school + 1] : vec4(SHARK_COLOR, SHARK),
                    vec4(is_fish ? min(fract(motion.w) + 2.0 * thrown, 1.0) : 0.0, min(length(motion.xyz) / knob.speed, 2.0), own, 0.0));
}

int level_of(vec4 place) {
    if (!is_in_sight(place.xyz, place.w)) {
        return UNSEEN;
    }
    float pixels = 0.5 * frame_size.y * projection[1][1] * place.w / max(projected(place.xyz).w, 1e-3);
    pixels *= has_model ? 0.6 : 1.0; // whose levels are heavier
    return pixels > 45.0 ? 0 : pixels > 14.0 ? 1 : 2;
}

void main() {
    int boid = int(gl_GlobalInvocationID.x);
    int boids = fish_count + MOST_PREDATORS;
    if (boid >= boids) {
        return;
    }
    Instance instance = instance_of(boid);
#ifdef RANK
    int wanted = boid < fish_count + knob.predators ? level_of(instance.place) : UNSEEN;
    for (int level = 0; level < LEVELS; level++) {
        ranks[level * boids + boid] = int(level == wanted);
    }
#else
    int rank = -1;
    for (int level = 0; level < LEVELS; level++) {
        int before = ranks[level * boids + boid];
        rank = ranks[level * boids + boid + 1] > before ? before : rank;
    }
    if (rank >= 0) {
        instances[rank] = instance;
    }
    if (boid < LEVELS) {
        // The sharks come last in each list, and a model takes all before them.
        int first_own = ranks[boid * boids + (has_model ? fish_count : 0)];
        model_draws[boid].first_instance = ranks[boid * boids];
        model_draws[boid].instance_count = first_own - ranks[boid * boids];
        draws[boid].first_instance = first_own;
        draws[boid].instance_count = ranks[(boid + 1) * boids] - first_own;
    }
#endif
}
