// A cell of the trail, with all that painting needs to know of it, in 32 bits. Storing square
// roots keeps faint values fine.
struct Cell {
    float trail;    // 14 bits
    float crowding; // 10 bits: the recent count, as a multiple of the mean
    float slope;    // 5 bits, -1..1: above 0 where the trail faces a light at the upper left
    float growth;   // 3 bits, 0..1: how fast the trail is rising
};

const float TRAIL_STEP = 1.0 / 8192.0;
const float CROWDING_STEP = 1.0 / 64.0;

uint pack_cell(Cell cell) {
    vec2 roots = sqrt(max(vec2(cell.trail, cell.crowding), 0.0));
    // The trail rounds down, so that it decays all the way to nothing.
    vec4 levels = vec4(roots.x / TRAIL_STEP, roots.y / CROWDING_STEP + 0.5,
                       cell.slope * 15.0 + 15.5, cell.growth * 7.0 + 0.5);
    ivec4 fields = ivec4(clamp(levels, vec4(0.0), vec4(16383.0, 1023.0, 30.0, 7.0)));
    return uint((fields.x << 18) | (fields.y << 8) | (fields.z << 3) | fields.w);
}

// In the same order as the trail itself, and cheaper to get.
int trail_rank(uint bits) {
    return int(bits >> 18);
}

Cell unpack_cell(uint bits) {
    vec4 levels = vec4(ivec4(uvec4(bits >> 18, (bits >> 8) & 1023u, (bits >> 3) & 31u, bits & 7u)));
    vec2 roots = levels.xy * vec2(TRAIL_STEP, CROWDING_STEP);
    return Cell(roots.x * roots.x, roots.y * roots.y, levels.z * (1.0 / 15.0) - 1.0,
                levels.w * (1.0 / 7.0));
}
