// Walks a point's neighbours. Before including this, declare `struct Company` and
// `void meet(inout Company company, vec3 offset, vec4 motion, float weight)`: `offset` leads to the
// other point, and `weight` is how many neighbours it stands for, which is 0 if it is out of reach.
#include "neighbours/grid.glsl"

struct Search {
    int slot; // the searcher's own, which it does not meet
    vec3 position;
    float radius;
    int most_samples;
    float draw; // random, in [0, 1)
};

// The slots, from x up to y, of the cells in one row that the ball touches. All is in cells.
ivec2 run_of(ivec2 row, vec3 center, vec3 radii) {
    vec2 before = mix(vec2(row) - center.yz, vec2(0.0), equal(row, ivec2(0)));
    vec2 after = mix(center.yz - vec2(row + 1), vec2(0.0), equal(row, CELLS.yz - 1));
    vec2 gap = max(max(before, after), 0.0) / radii.yz;
    float left = 1.0 - dot(gap, gap);
    float half_run = radii.x * sqrt(max(left, 0.0));
    int first = index_of(ivec3(cell_at(center - half_run).x, row));
    int last = index_of(ivec3(cell_at(center + half_run).x, row));
    return left < 0.0 ? ivec2(0) : ivec2(cell_starts[first], cell_starts[last + 1]);
}

// With more candidates than `most_samples`, takes every so-manieth from a random start. Each then
// has the same chance, on whichever side it lies, so weighted sums are unbiased.
void visit_neighbours(inout Company company, Search search) {
    vec3 center = in_cells(search.position);
    vec3 radii = search.radius * cells_a_unit + 1e-3; // rounding must not lose a cell
    ivec2 low = cell_at(center - radii).yz;
    ivec2 high = cell_at(center + radii).yz;

    int candidates = 0;
    for (int z = low.y; z <= high.y; z++) {
        for (int y = low.x; y <= high.x; y++) {
            ivec2 run = run_of(ivec2(y, z), center, radii);
            candidates += run.y - run.x;
        }
    }

    // In 256ths of a slot, as a float would lose the fraction among many slots.
    int stride = max((candidates * 256 + search.most_samples - 1) / search.most_samples, 256);
    float weight = float(stride) / 256.0;
    int next = min(int(search.draw * float(stride)), stride - 1);
    for (int z = low.y; z <= high.y; z++) {
        for (int y = low.x; y <= high.x; y++) {
            ivec2 run = run_of(ivec2(y, z), center, radii) * 256;
            for (next += run.x; next < run.y; next += stride) {
                int slot = next >> 8;
                vec3 offset = place_in(slot).xyz - search.position;
                bool is_near = dot(offset, offset) < search.radius * search.radius;
                meet(company, offset, motion_in(slot), is_near && slot != search.slot ? weight : 0.0);
            }
            next -= run.y;
        }
    }
}
