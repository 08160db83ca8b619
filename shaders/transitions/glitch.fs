/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Torn blocks flip over to the new scene",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "startImage", "TYPE": "image"},
        {"NAME": "endImage", "TYPE": "image"},
        {"NAME": "progress", "TYPE": "float"},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 6, "MIN": 0.5, "MAX": 25, "LABEL": "Of the blocks, in percent of the height"}
    ]
}*/
#include "lib/glitch.glsl"

void main() {
    float lateness = block_draws(0.01 * size, 0u).x;
    vec3 draws = block_draws(0.01 * size, uint(myxo_beat * 4.0) + 1u);
    float storm = 4.0 * progress * (1.0 - progress);
    float shift = step(draws.x, 0.5) * (draws.y - 0.5) * 0.35 * storm * storm;
    gl_FragColor = mix(torn(startImage, shift), torn(endImage, shift), smoothstep(0.0, 0.08, progress * 1.08 - lateness));
}
