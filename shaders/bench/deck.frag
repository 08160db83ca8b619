// A deck's picture: coloured rings, some brighter than white, with gaps between them.
uniform float deck;
in vec2 uv;
out vec4 color;

void main() {
    float rings = sin(distance(uv, vec2(0.2 + 0.2 * deck, 0.5)) * (40.0 + 17.0 * deck));
    float cover = smoothstep(0.0, 0.6, rings);
    color = vec4((0.6 + 0.6 * cos(deck * 1.7 + vec3(0.0, 2.1, 4.2))) * 2.0 * uv.y, 1.0) * cover;
}
