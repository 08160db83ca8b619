// How much of the sun reaches each place, and how open it lies to the water round it.
#include "aquarium/reef.glsl"

layout(local_size_x = 8, local_size_z = 8) in;
layout(rg16f, binding = 0) writeonly uniform image3D light;

void main() {
    ivec3 voxel = ivec3(gl_GlobalInvocationID);
    vec3 position = position_of(voxel, imageSize(light));
    position.y = max(position.y, FLOOR);
    float sun = 1.0;
    for (int i = 1; i <= 10; i++) {
        float way = 0.1 + 0.1 * float(i) + 0.018 * float(i * i);
        sun = min(sun, 1.0 - smoothstep(-0.12, 0.06, rock_at(position + TO_SUN * way)));
    }
    float open = 0.0;
    for (int i = 0; i < 6; i++) {
        vec3 offset = vec3(direction_of(TAU * float(i) / 6.0), 0.9).xzy * (i % 2 == 0 ? 0.2 : 0.45);
        open += (1.0 - smoothstep(-0.2, 0.1, rock_at(position + offset))) / 6.0;
    }
    imageStore(light, voxel, vec4(sun, open, 0.0, 0.0));
}
