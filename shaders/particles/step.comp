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
uniform float seconds;
uniform float growth;
uniform float swell; // stored places are this much further from the emitter than the true ones
uniform float swell_before;
uniform float noise_shift;
uniform mat4 emitter_now;
uniform mat4 emitter_before;

struct Particle {
    vec3 position;
    vec3 velocity;
    float life;
};

// Spreads three numbers in 0..1 evenly over a shape of radius 1.
vec3 point_of(int shape, vec3 draw) {
    vec2 around = direction_of(draw.x * TAU);
    switch (shape) {
    case EMITTER_BALL:
        return in_ball(draw);
    case EMITTER_SHELL:
        return on_shell(draw.xy);
    case EMITTER_DISC:
        return vec3(around * sqrt(draw.y), 0.0).xzy;
    case EMITTER_RING:
        return vec3(around, 0.0).xzy;
    default:
        return vec3(draw.x * 2.0 - 1.0, 0.0, 0.0);
    }
}

Particle born(inout uint chance, float life) {
    vec3 draw = random_three(chance);
    if (knob.strands > 0) { // irrational strides keep the strands evenly apart
        float strand = floor(draw.x * float(knob.strands)) + 0.5;
        draw = fract(strand * vec3(1.0 / float(knob.strands), 0.618034, 0.754878));
    }
    vec3 point = point_of(knob.emitter, draw);
    vec3 scatter = point_of(EMITTER_BALL, random_three(chance)) * knob.strand_width;
    vec4 local = vec4(point * knob.emitter_size + scatter, 1.0);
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
    particle.velocity = mix(flow_at(particle.position), particle.velocity, exp(-knob.drag * seconds));
    particle.position += particle.velocity * seconds;
    return particle;
}

// Swells quickly at birth and dwindles to nothing, which stands in for transparency.
float size_over_life(float life) {
    return smoothstep(0.0, 0.08, 1.0 - life) * sqrt(life);
}

vec3 swollen(vec3 position, mat4 emitter, float factor) {
    return position + (position - emitter[3].xyz) * (factor - 1.0);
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

    Particle particle = Particle(swollen(places[index].xyz, emitter_before, 1.0 / swell_before), motions[index].xyz, motions[index].w);
    particle.life -= seconds / lifespan;
    if (index >= first_new) {
        float life = 1.0 - random(chance); // staggered, or all would die together
        particle = born(chance, life);
    } else if (particle.life > 0.0 && !any(isnan(particle.position))) {
        particle = advanced(particle);
    } else {
        particle = born(chance, max(particle.life + 1.0, 0.5));
    }
    places[index] = vec4(swollen(particle.position, emitter_now, swell), knob.size * swell * growth * stature * size_over_life(particle.life));
    motions[index] = vec4(particle.velocity, particle.life);
}
