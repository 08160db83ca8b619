// One step of each sphere: age, then be reborn at the emitter or ride the flow in world space.
#include "lib/curl.glsl"
#include "lib/maths.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 0) buffer Places {
    vec4 places[]; // centre, radius
};
layout(std430, binding = 1) buffer Motions {
    vec4 motions[]; // velocity, share of life left
};

uniform uint seed;
uniform int sphere_count;
uniform int first_new;
uniform float growth;
uniform float noise_shift;
uniform mat4 emitter_now;
uniform mat4 emitter_before;

struct Particle {
    vec3 position;
    vec3 velocity;
    float life;
};

vec3 random_direction(inout uint chance) {
    float height = random(chance) * 2.0 - 1.0;
    vec2 around = direction_of(random(chance) * TAU) * sqrt(1.0 - height * height);
    return vec3(around.x, height, around.y);
}

// A point of the emitter's shape at size 1.
vec3 emitter_point(inout uint chance) {
    const float THICKNESS = 0.03;
    vec3 direction = random_direction(chance);
    vec3 level = unit(direction * vec3(1.0, 0.0, 1.0));
    vec3 fuzz = random_direction(chance) * THICKNESS;
    float draw = random(chance);
    switch (knob.emitter) {
    case EMITTER_BALL:
        return direction * pow(draw + 1e-9, 1.0 / 3.0);
    case EMITTER_SHELL:
        return direction;
    case EMITTER_DISC:
        return level * sqrt(draw) + fuzz;
    case EMITTER_RING:
        return level + fuzz;
    default:
        return vec3(draw * 2.0 - 1.0, 0.0, 0.0) + fuzz;
    }
}

Particle born(inout uint chance, float life) {
    vec3 point = emitter_point(chance);
    vec4 local = vec4(point * knob.emitter_size, 1.0);
    // Births spread over the whole tick, so a fast emitter leaves a streak and not beads.
    vec3 position = mix(emitter_before * local, emitter_now * local, random(chance)).xyz;
    return Particle(position, mat3(emitter_now) * unit(point) * knob.launch, life);
}

vec3 flow_at(vec3 position) {
    vec3 axis = emitter_now[1].xyz;
    vec3 offset = position - emitter_now[3].xyz;
    vec3 outward = offset - axis * dot(offset, axis);
    outward /= length(outward) + 0.25; // calm at the axis
    return knob.curl * curl_noise(position / knob.curl_size, noise_shift, knob.curl_detail) +
           vec3(0.0, knob.rise, 0.0) + knob.vortex * cross(axis, outward) - knob.gather * outward;
}

Particle advanced(Particle particle) {
    vec3 away = unit(particle.position - emitter_now[3].xyz);
    particle.velocity += away * knob.burst * knob.burst_force;
    particle.velocity = mix(flow_at(particle.position), particle.velocity, exp(-knob.drag * TICK_SECONDS));
    particle.position += particle.velocity * TICK_SECONDS;
    return particle;
}

// Swells quickly at birth and dwindles to nothing, which stands in for transparency.
float size_over_life(float life) {
    return smoothstep(0.0, 0.08, 1.0 - life) * sqrt(life);
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= sphere_count) {
        return;
    }
    uint character = uint(index); // the same draws on every tick
    float lifespan = knob.life * mix(0.6, 1.4, random(character));
    float stature = mix(1.0, 0.2 + 1.3 * pow(random(character) + 1e-9, 3.0), knob.size_spread);
    uint chance = hash_mix(uint(index)) ^ seed;

    Particle particle = Particle(places[index].xyz, motions[index].xyz, motions[index].w);
    particle.life -= TICK_SECONDS / lifespan;
    if (index >= first_new) {
        float life = 1.0 - random(chance); // staggered, or all would die together
        particle = born(chance, life);
    } else if (particle.life > 0.0 && !any(isnan(particle.position))) {
        particle = advanced(particle);
    } else {
        particle = born(chance, max(particle.life + 1.0, 0.5));
    }
    places[index] = vec4(particle.position, knob.size * growth * stature * size_over_life(particle.life));
    motions[index] = vec4(particle.velocity, particle.life);
}
