/*{
    "DESCRIPTION": "A test card that moves, with colours, greys, edges and fine detail",
    "INPUTS": [{"NAME": "other", "TYPE": "bool"}]
}*/
void main() {
    vec2 uv = isf_FragNormCoord;
    vec2 place = (uv - 0.5) * vec2(RENDERSIZE.x / RENDERSIZE.y, 1.0);
    vec3 bars = mod(floor(floor(uv.x * 8.0) / vec3(2.0, 4.0, 1.0)), 2.0) * (0.2 + uv.y);
    vec3 color = uv.y < 0.2 ? vec3(uv.x) : bars;
    vec2 ball = place - 0.25 * vec2(sin(4.0 * TIME), 0.3);
    if (length(ball) < 0.25) {
        color = mod(floor(ball.x * 14.0) + floor(ball.y * 14.0), 2.0) < 1.0 ? vec3(1.0, 0.6, 0.1) : vec3(0.05);
    }
    vec3 rings = vec3(0.1, 0.4, 0.9) * (0.6 + 0.4 * sin(30.0 * length(place))) + 0.3 * uv.xyx;
    gl_FragColor = vec4(other ? rings : color, 1.0);
}
