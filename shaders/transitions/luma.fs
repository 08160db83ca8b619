/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The new scene burns through where either picture is light",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "startImage", "TYPE": "image"},
        {"NAME": "endImage", "TYPE": "image"},
        {"NAME": "progress", "TYPE": "float"},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0.02, "MAX": 1, "LABEL": "Of the edge"}
    ]
}*/
#include "lib/color.glsl"

void main() {
    vec4 start = IMG_THIS_PIXEL(startImage);
    vec4 end = IMG_THIS_PIXEL(endImage);
    float lateness = 1.0 - sqrt(lightness_of(max(start.rgb, end.rgb)));
    gl_FragColor = mix(start, end, smoothstep(0.0, softness, progress * (1.0 + softness) - lateness));
}
