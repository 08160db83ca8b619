// What four cells still lack becomes the source of one coarser cell.
#include "fluid/pressure.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(binding = 2, r32f) uniform writeonly image2D coarse_pressures;
layout(binding = 3, r32f) uniform writeonly image2D coarse_sources;

void main() {
    ivec2 coarse = ivec2(gl_GlobalInvocationID.xy);
    float lack = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 cell = 2 * coarse + ivec2(i & 1, i >> 1);
        lack += imageLoad(sources, cell).x - neighbours_sum(cell) + own_weight(cell) * imageLoad(pressures, cell).x;
    }
    imageStore(coarse_sources, coarse, vec4(lack));
    imageStore(coarse_pressures, coarse, vec4(0.0));
}
