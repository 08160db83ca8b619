// All that one species finds in a cell, in 32 bits, so that a sensor still costs one read.
const uint WALL_BIT = 256u;

// As `trail_rank`, for a scent that may be negative.
int scent_rank(float scent) {
    return int(clamp(sign(scent) * sqrt(abs(scent)) * 8192.0, -32767.0, 32767.0));
}

uint pack_ground(float scent, bool is_wall, float mask) {
    return uint(scent_rank(scent) << 16) | (is_wall ? WALL_BIT : 0u) | uint(mask * 255.0 + 0.5);
}

int ground_rank(uint bits) {
    return int(bits) >> 16;
}

float ground_mask(uint bits) {
    return float(int(bits & 255u)) / 255.0;
}
