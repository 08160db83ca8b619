/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Makes the dark parts transparent",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "threshold", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0, "MAX": 1, "LABEL": "The lightness at the cut"},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.1, "MIN": 0, "MAX": 1, "LABEL": "Its width"},
        {"NAME": "invert", "TYPE": "bool", "DEFAULT": false, "LABEL": "Cut the light parts instead"}
    ]
}*/
#include "lib/color.glsl"

void main() {
    vec4 given = IMG_THIS_PIXEL(inputImage);
    float kept = smoothstep(threshold - 0.5 * softness, threshold + 0.5 * softness + 1e-4, lightness_of(given.rgb));
    gl_FragColor = given * mix(1.0, invert ? 1.0 - kept : kept, amount);
}
