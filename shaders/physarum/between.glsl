// Reading a grid of packed cells at a place between them. The sampler must repeat.
#include "physarum/grid.glsl"

struct Corners {
    uvec4 bits; // of the four nearest cells
    vec4 weights;
};

Corners corners_at(usampler2D image, vec2 uv) {
    vec2 place = uv * grid + 0.5;
    vec2 corner = floor(place);
    vec2 far = place - corner;
    vec2 near = 1.0 - far;
    // Asking at the very corner leaves the driver's rounding no say in which four it gives.
    return Corners(textureGather(image, corner / grid),
                   vec4(near.x, far.x, far.x, near.x) * vec4(far.y, far.y, near.y, near.y));
}
