// The corners of the floor's disc.
#include "lib/maths.glsl"

uniform mat4 view;
uniform mat4 projection;
out vec2 ground;

const float CORNERS = 24.0;

void main() {
    ground = direction_of(-TAU * float(gl_VertexID) / CORNERS) * knob.floor_size;
    gl_Position = projection * view * vec4(ground.x, knob.floor_height, ground.y, 1.0);
}
