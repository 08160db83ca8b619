// A soft disc.
in vec2 offset;
flat in vec4 load;
out vec4 color;

void main() {
    float soft = max(1.0 - dot(offset, offset), 0.0);
    color = vec4(load.rgb, 1.0) * (load.a * soft * soft * soft);
}
