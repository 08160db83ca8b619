// One step of every fish. Neighbours come from the grid's copy, so all move at once.
#include "aquarium/school.glsl"

#include "neighbours/visit.glsl"

layout(local_size_x = 64) in;

void main() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot >= point_count) {
        return;
    }
    int fish = int(place_in(slot).w);
    int school = school_of(fish);
    Boid boid = Boid(places[fish], motions[fish]);
    Company company = nobody_round(school);
    visit_neighbours(company, Search(slot, boid.place.xyz, sight_of(school), knob.samples, hash_to_unit(hash_mix(uint(fish) ^ seed))));
    boid = schooled(fish, boid, company);
    places[fish] = boid.place;
    motions[fish] = boid.motion;
}
