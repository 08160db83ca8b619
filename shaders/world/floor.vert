// A square that holds the floor's disc.
uniform mat4 view;
uniform mat4 projection;
out vec2 ground;

void main() {
    ground = (vec2(gl_VertexID >> 1, gl_VertexID & 1) * 2.0 - 1.0) * knob.floor_size;
    gl_Position = projection * view * vec4(ground.x, knob.floor_height, ground.y, 1.0);
}
