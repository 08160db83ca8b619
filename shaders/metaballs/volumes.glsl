// The volumes of src/nodes/swarm/metaballs.h.
layout(rg16f, binding = 0) uniform image3D field;
layout(r32ui, binding = 1) uniform uimage3D tallies;

const float TALLY_UNIT = 1024.0; // a usual sphere's weight; 250,000 of the largest still fit

ivec3 weight_texel(ivec3 voxel) {
    return voxel * ivec3(2, 1, 1);
}

ivec3 color_texel(ivec3 voxel) {
    return weight_texel(voxel) + ivec3(1, 0, 0);
}
