// Adds to a cloud's shadow map: how many times over the texel is covered, and that times the depth
// and its square.
flat in vec3 moments;
out vec4 sums;

void main() {
    vec2 offset = 2.0 * gl_PointCoord - 1.0;
    sums = vec4(moments * 2.0 * max(1.0 - dot(offset, offset), 0.0), 0.0);
}
