// One step of a particle that has met its company. docs/swarm.md states both rules.
#include "swarm/company.glsl"
#include "swarm/particle.glsl"

const float FASTEST = 1000.0; // the mitosis rule has no limit of its own

// How many of the population each particle stands for.
float mass() {
    return knob.population / float(particle_count);
}

vec3 paced(vec3 velocity, Genome genome, float slowest) {
    float speed = max(length(velocity), slowest);
    return velocity * (1.0 + genome.pace * (genome.speed - speed) / speed);
}

vec3 by_mitosis(vec3 velocity, Genome genome, Company company, bool is_kicked, vec3 kick) {
    float pull_weight = company.pull_weight + 1.0; // it is its own nearest neighbour
    vec3 force = 100.0 * genome.cohesion * company.offsets / pull_weight +
                 genome.alignment * ((company.velocities + velocity) / pull_weight - velocity) +
                 0.01 * genome.separation * mass() * company.push + (is_kicked ? 1.5 * kick : vec3(0.0));
    return limited(paced(velocity + 0.1 * force, genome, 0.1), FASTEST);
}

vec3 by_sayama(vec3 velocity, Genome genome, Company company, bool is_kicked, vec3 kick) {
    vec3 force = 0.5 * kick;
    if (company.count > 0.0) {
        force = genome.cohesion * company.offsets / company.count +
                genome.alignment * (company.velocities / company.count - velocity) +
                genome.separation * mass() * company.push + (is_kicked ? 5.0 * kick : vec3(0.0));
    }
    velocity = limited(velocity + force, genome.top_speed);
    return limited(paced(velocity, genome, 1e-3), genome.top_speed);
}

// Beyond the walls a particle is turned inwards and drawn back, which no gene can outrun.
void keep_in_arena(inout vec3 position, inout vec3 velocity) {
    vec3 arena = arena_radii();
    float out_by = length(position / arena);
    if (out_by > 1.0) {
        vec3 outward = unit(position / (arena * arena) * knob.arena);
        velocity = limited(velocity - outward * length(velocity) * min(out_by - 1.0, 1.0), length(velocity));
        position *= min(mix(out_by, 1.0, 0.05), FARTHEST_OUT) / out_by;
    }
}

vec3 stirred(vec3 position) {
    vec2 offset = position.xz - frame_center.xz;
    float turn = radians(knob.vortex) / (1.0 + 4.0 * dot(offset, offset) / (frame_size * frame_size));
    position.xz += turned(offset, direction_of(turn)) - offset;
    return position * (1.0 - 0.01 * knob.gather);
}

float search_radius(int particle) {
    return genome_of(particle).radius * places[particle].w;
}

struct Particle {
    vec4 place;
    vec4 motion;
};

Particle advanced(int particle, Company company) {
    Genome genome = genome_of(particle);
    vec3 position = places[particle].xyz;
    vec3 velocity = motions[particle].xyz;
    uint chance = chance_of(particle);
    bool is_kicked = random(chance) < genome.wander;
    vec3 kick = random_in_cube(chance);
    velocity = company.is_sayama ? by_sayama(velocity, genome, company, is_kicked, kick)
                                 : by_mitosis(velocity, genome, company, is_kicked, kick);
    position = stirred(position + velocity * (company.is_sayama ? 1.0 : 0.1));
    keep_in_arena(position, velocity);

    // The radius closes in on the one that holds `attention` neighbours.
    float room = pow(knob.attention / max(company.count * mass(), 1e-3), 1.0 / 3.0);
    float attended = clamp(places[particle].w * clamp(room, 0.8, 1.25), 0.02, 1.0);
    return Particle(vec4(position, attended), vec4(velocity, company.count));
}
