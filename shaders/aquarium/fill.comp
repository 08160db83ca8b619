// Applies the threshold to a column of the reef, and finds the height of its top.
#include "aquarium/tank.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(rg16f, binding = 0) writeonly uniform image3D field;
layout(rg16f, binding = 1) readonly uniform image3D shape;
layout(r32f, binding = 2) writeonly uniform image2D heights;

void main() {
    ivec2 column = ivec2(gl_GlobalInvocationID.xy);
    ivec3 extent = imageSize(field);
    float swell = knob.terrain ? knob.reef : -9.0;
    float layer_height = REEF_SIZE.y / float(extent.y);
    float height = floor_height();
    float below = -1.0;
    for (int layer = 0; layer < extent.y; layer++) {
        ivec3 voxel = ivec3(column.x, layer, column.y);
        vec3 position = position_of(voxel, extent);
        vec2 stored = imageLoad(shape, voxel).rg;
        // A dome holds it all, so that the box never shows, even when full.
        float across = length(position.xz) / (0.5 * REEF_SIZE.x - 0.2);
        float dome = mix(REEF_CORNER.y + REEF_SIZE.y - 0.3, REEF_CORNER.y, pow(across + 1e-6, 6.0)) - position.y;
        float rock = max(min(stored.r + swell, dome), -4.0);
        imageStore(field, voxel, vec4(rock, stored.g, 0.0, 0.0));
        if (below > 0.0 && rock <= 0.0) {
            height = max(position.y - layer_height * rock / (rock - below), FLOOR);
        }
        below = rock;
    }
    imageStore(heights, column, vec4(height));
}
