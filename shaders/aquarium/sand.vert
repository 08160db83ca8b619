// A square of floor round the eye, which ends far out in the haze.
#include "aquarium/lens.glsl"
#include "aquarium/tank.glsl"

out vec3 position;

void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_VertexID & 1) * 2.0 - 1.0;
    position = vec3(lens.eye.xz + corner * 60.0, FLOOR).xzy;
    gl_Position = projected(position);
}
