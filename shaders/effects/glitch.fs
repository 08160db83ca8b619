/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Slices of the picture tear sideways, in time with the beat",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "How many, and how far"},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 5, "MIN": 0.5, "MAX": 25, "LABEL": "Of the slices, in percent of the height"},
        {"NAME": "rate", "TYPE": "long", "DEFAULT": 4, "VALUES": [1, 2, 4, 8], "LABELS": ["1", "2", "4", "8"], "LABEL": "Changes a beat"}
    ]
}*/
#include "lib/glitch.glsl"

void main() {
    vec3 draws = block_draws(0.01 * size, uint(myxo_beat * float(rate)));
    float tearing = smoothstep(0.0, 0.1, 0.8 * amount - draws.x);
    gl_FragColor = torn(inputImage, tearing * (draws.y - 0.5) * 0.6 * amount);
    gl_FragColor.rgb = mix(gl_FragColor.rgb, gl_FragColor.brg, tearing * step(0.85, draws.z));
}
