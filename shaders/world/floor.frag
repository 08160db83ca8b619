// A pool of light, with lines that fade to their mean where they grow finer than the pixels.
uniform vec3 floor_color;
in vec2 ground;
out vec4 color;

const float SPACING = 0.5, WIDTH = 0.025;

// How much line there is between 0 and `place`.
vec2 lines_up_to(vec2 place) {
    return floor(place) * WIDTH + min(fract(place), WIDTH);
}

void main() {
    vec2 place = ground / SPACING;
    vec2 pixel = 1.2 * fwidth(place) + 1e-4;
    vec2 lines = (lines_up_to(place + 0.5 * pixel) - lines_up_to(place - 0.5 * pixel)) / pixel;
    float pool = 1.0 - smoothstep(0.0, 1.0, length(ground) / knob.floor_size);
    color = vec4(floor_color * (pool + 12.0 * knob.floor_grid * max(lines.x, lines.y)), 1.0) * pool;
}
