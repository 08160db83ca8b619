// The plain method's 3x3 Gaussian and decay, one cell an invocation.
layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, r32ui) uniform readonly uimage2D trail;
layout(binding = 1, r32ui) uniform writeonly uimage2D next_trail;
uniform float keep;

void main() {
    ivec2 size = imageSize(trail);
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    uint sum = 0u;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            ivec2 near = cell + ivec2(x, y);
            near += size * (ivec2(lessThan(near, ivec2(0))) - ivec2(greaterThanEqual(near, size)));
            sum += imageLoad(trail, near).r * uint((2 - abs(x)) * (2 - abs(y)));
        }
    }
    imageStore(next_trail, cell, uvec4(float(sum) * keep / 16.0));
}
