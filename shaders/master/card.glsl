// The test card: a grid and a circle for the shape, and steps of grey for the black level and gamma.
#include "lib/color.glsl"

uniform float aspect;

float card_line(float away, float width) {
    return 1.0 - smoothstep(0.5 * width, width, abs(away));
}

vec3 test_card(vec2 place) {
    vec2 point = (place - 0.5) * vec2(aspect, 1.0); // in frame heights
    vec2 to_grid = (fract(point * 10.0 + 0.5) - 0.5) / 10.0;
    vec2 to_edge = (0.5 - abs(place - 0.5)) * vec2(aspect, 1.0);
    vec3 srgb = vec3(0.35) * card_line(min(abs(to_grid.x), abs(to_grid.y)), 0.002);

    float band = floor((point.x + 0.3) / 0.6 * 12.0);
    if (abs(point.x) < 0.3 && point.y > -0.3 && point.y < -0.1) {
        srgb = vec3(point.y > -0.2 ? band / 11.0 : band * 0.01);
    }
    if (abs(point.x) < 0.3 && point.y > 0.1 && point.y < 0.2) {
        int bar = 1 + int(band) / 2;
        srgb = 0.75 * vec3(bar & 1, (bar >> 1) & 1, bar >> 2);
    }
    float marks = max(card_line(length(point) - 0.45, 0.003), card_line(min(to_edge.x, to_edge.y), 0.008));
    marks = max(marks, card_line(min(abs(point.x), abs(point.y)), 0.003) * step(length(point), 0.08));
    // A wedge in the top left corner shows a flip.
    float wedge = step(place.x * aspect + 1.0 - place.y, 0.15);
    return from_srgb(mix(mix(srgb, vec3(1.0), marks), vec3(1.0, 0.7, 0.0), wedge));
}
