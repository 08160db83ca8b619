// The jelly at the frame's time, as a volume, since a vertex shader may read no storage buffer.
#include "model/lattice.glsl"

layout(local_size_x = 4, local_size_y = 4, local_size_z = 4) in;
layout(std430, binding = 0) readonly buffer Masses {
    Mass masses[];
};
layout(rgba16f, binding = 0) writeonly uniform image3D shown;
uniform float ticks_behind;

void main() {
    ivec3 knot = ivec3(gl_GlobalInvocationID);
    Mass own = masses[mass_index(knot)];
    imageStore(shown, knot, mix(own.offset, own.offset_before, ticks_behind));
}
