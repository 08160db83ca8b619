// A soft disc. Ink is laid in fibres along its stream, which show how the fluid folds.
#include "lib/maths.glsl"

in vec2 offset;
in float across;
flat in vec4 load;
out vec4 color;

void main() {
    float soft = max(1.0 - dot(offset, offset), 0.0);
    float fibre = 0.72 + 0.28 * cos(TAU * across);
    color = vec4(load.rgb * fibre, 1.0) * (load.a * soft * soft * soft);
}
