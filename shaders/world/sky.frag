// The fog's own light, which is added where the picture is clear.
uniform vec3 fog_color;
out vec4 color;

void main() {
    color = vec4(fog_color * knob.brightness, 0.0);
}
