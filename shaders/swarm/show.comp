// Turns the particles into spheres, in a world where the swarm is always centred and of one size.
#include "lib/curl.glsl"
#include "swarm/between.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 5) buffer SpherePlaces {
    vec4 sphere_places[];
};
layout(std430, binding = 6) writeonly buffer SphereMotions {
    vec4 sphere_motions[];
};
uniform float share;
uniform bool is_cut;
uniform float noise_shift;
uniform float swell;
uniform float sphere_radius;

const float SHOWN_SIZE = 1.2;

void main() {
    int particle = int(gl_GlobalInvocationID.x);
    if (particle >= particle_count) {
        return;
    }
    Genome genome = genome_of(particle);
    // Calmed within the frame, so that a travelling creature is not left behind.
    vec3 position = (position_now(particle) - frame_center) * (SHOWN_SIZE / frame_size);
    position = is_cut && share == 1.0 ? position : mix(calmed[particle].xyz, position, share);
    calmed[particle] = vec4(position, 0.0);

    uint character = uint(particle); // the same draws on every tick
    position += in_ball(random_three(character)) * knob.spread;
    position += curl_noise(position / knob.wobble_size, noise_shift, 0.25) * 0.15 * knob.wobble * knob.wobble_size;
    position *= swell;
    vec3 velocity = is_cut ? vec3(0.0) : (position - sphere_places[particle].xyz) / TICK_SECONDS;
    sphere_places[particle] = vec4(position, sphere_radius * genome.size);
    sphere_motions[particle] = vec4(velocity, genome.color);
}
