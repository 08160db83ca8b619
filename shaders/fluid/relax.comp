// Gauss-Seidel on the cells of one colour of a chessboard, which do not touch each other. With
// SOLVE, one group goes on until the coarsest level is solved.
#include "fluid/pressure.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
uniform int parity;

// Overshooting converges faster.
void relax(ivec2 pair, int color, float overshoot) {
    ivec2 cell = ivec2(2 * pair.x + ((pair.y + color) & 1), pair.y);
    float balanced = (neighbours_sum(cell) - imageLoad(sources, cell).x) / max(own_weight(cell), 1.0);
    imageStore(pressures, cell, vec4(mix(imageLoad(pressures, cell).x, balanced, overshoot)));
}

void main() {
#ifdef SOLVE
    int side = int(max(grid.x, grid.y));
    for (int half_sweep = 0; half_sweep < 4 * side; half_sweep++) {
        for (int y = int(gl_LocalInvocationID.y); y < int(grid.y); y += 4) {
            for (int x = int(gl_LocalInvocationID.x); 2 * x < int(grid.x); x += 16) {
                relax(ivec2(x, y), half_sweep & 1, 2.0 / (1.0 + 2.2 / float(side)));
            }
        }
        memoryBarrierImage();
        barrier();
    }
#else
    relax(ivec2(gl_GlobalInvocationID.xy), parity, 1.15);
#endif
}
