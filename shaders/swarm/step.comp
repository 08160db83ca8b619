// One step of every particle. Neighbours come from the grid's copy, so all move at once.
#include "swarm/rule.glsl"

#include "neighbours/visit.glsl"

layout(local_size_x = 64) in;
uniform int most_samples;

void main() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot >= point_count) {
        return;
    }
    vec4 place = place_in(slot);
    int particle = int(place.w);
    float radius = search_radius(particle);
    Company company = nobody_within(radius);
    visit_neighbours(company, Search(slot, place.xyz, radius, most_samples, hash_to_unit(hash_mix(chance_of(particle)))));
    Particle next = advanced(particle, company);
    places[particle] = next.place;
    motions[particle] = next.motion;
}
