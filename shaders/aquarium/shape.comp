// The reef before its threshold: outcrops and arches, tunnelled, and crusted with heads of coral.
#include "aquarium/cells.glsl"
#include "aquarium/tank.glsl"

layout(local_size_x = 8, local_size_z = 8) in;
layout(rg16f, binding = 0) writeonly uniform image3D shape;

float smooth_max(float first, float second, float width) {
    float overlap = max(width - abs(first - second), 0.0) / width;
    return max(first, second) + 0.25 * overlap * overlap * width;
}

// Rings that stand half buried.
float arches(vec3 position) {
    float nearest = 9.0;
    uint chance = uint(knob.reef_seed);
    for (int arch = 0; arch < 5; arch++) {
        vec3 draw = random_three(chance);
        vec2 foot = direction_of(2.4 * float(arch) + draw.x) * (arch == 0 ? 0.9 : 3.6 + 1.4 * draw.y);
        vec2 ground = turned(position.xz - foot, direction_of(TAU * draw.z));
        float radius = 1.05 + 0.5 * draw.y;
        nearest = min(nearest, length(vec2(length(vec2(ground.x, position.y - FLOOR - 0.2)) - radius, 0.7 * ground.y)));
    }
    return mix(-1.0, 0.5, sqrt(sqrt(knob.arches))) - nearest;
}

void main() {
    ivec3 voxel = ivec3(gl_GlobalInvocationID);
    vec3 position = position_of(voxel, imageSize(shape));
    uint chance = uint(knob.reef_seed);
    vec3 elsewhere = floor(random_three(chance) * 200.0) + 20.0;
    vec3 coarse = lattice_noise(COARSE_TURN * (position * vec3(1.0, 0.6, 1.0)) / knob.reef_size + elsewhere);
    vec3 fine = lattice_noise(FINE_TURN * position * 2.4 / knob.reef_size + elsewhere);

    float outcrops = coarse.x + 0.4 * fine.x + 0.1 - 0.8 * (position.y - FLOOR) / knob.reef_height;
    // A noise is near zero along winding lines, which keep low so that the roofs stay whole.
    float tunnels = length(vec2(coarse.y + 0.25 * fine.y, 0.7 * (position.y - FLOOR - 0.25) + 0.2 * fine.z)) - 0.6 * knob.caves + 0.05;
    float rock = min(outcrops, tunnels) * 0.55 * knob.reef_size;
    rock = smooth_max(rock, arches(position + 0.25 * fine), 0.3);

    Cell head = nearest_cell(position * vec3(2.6, 3.3, 2.6) + elsewhere, 256);
    rock += knob.lumps * 0.45 * (0.28 - dot(head.offset, head.offset));
    imageStore(shape, voxel, vec4(clamp(rock, -2.5, 1.5), head.name, 0.0, 0.0));
}
