#include "lib/maths.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(rg16f, binding = 0) writeonly uniform image3D field;

void main() {
    ivec3 voxel = ivec3(gl_GlobalInvocationID);
    vec3 angles = vec3(voxel) * TAU / knob.period;
    float ball = 0.1 * (60.0 - distance(vec3(voxel), vec3(64.0)));
    imageStore(field, voxel, vec4(min(dot(sin(angles), cos(angles.yzx)), ball)));
}
