// A tile of round bumps: the slope of each, and the distance from its top.
#include "aquarium/cells.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(rgba8, binding = 0) writeonly uniform image3D grain;

void main() {
    ivec3 voxel = ivec3(gl_GlobalInvocationID);
    vec3 offset = nearest_cell((vec3(voxel) + 0.5) * 6.0 / vec3(imageSize(grain)), 6).offset;
    imageStore(grain, voxel, vec4(0.5 + 0.5 * offset, length(offset)));
}
