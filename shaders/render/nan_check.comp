// Looks for NaN and infinity in a simulation's state. They spread, so a sample of a texture will do.
#include "lib/finite.glsl"

layout(local_size_x = 256) in;

layout(binding = 0) uniform sampler2D field;
layout(std430, binding = 0) buffer Findings { uint is_spoilt[]; };
layout(std430, binding = 1) readonly buffer Agents { vec4 agents[]; };
uniform int agent_count; // 0 for a field
uniform int slot;

const int SAMPLES = 64; // each way

void main() {
    int index = int(gl_GlobalInvocationID.x);
    ivec2 texel = ivec2(index % SAMPLES, index / SAMPLES % SAMPLES) * textureSize(field, 0) / SAMPLES;
    vec4 value = agent_count > 0 ? agents[min(index, agent_count - 1)] : texelFetch(field, texel, 0);
    if (floatBitsToUint(myxo_finite(value)) != floatBitsToUint(value)) {
        atomicOr(is_spoilt[slot], 1u);
    }
}
