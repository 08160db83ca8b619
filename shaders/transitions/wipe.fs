/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A soft edge crosses the frame",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "startImage", "TYPE": "image"},
        {"NAME": "endImage", "TYPE": "image"},
        {"NAME": "progress", "TYPE": "float"},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180, "LABEL": "The way that it goes, in degrees"},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.12, "MIN": 0.002, "MAX": 1, "LABEL": "Of the edge"},
        {"NAME": "circle", "TYPE": "bool", "DEFAULT": false, "LABEL": "Open a circle from the middle instead"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    vec2 way = direction_of(radians(angle));
    float lateness = circle ? 2.0 * length(this_place()) / length(frame_shape())
                            : 0.5 + dot(this_place(), way) / dot(frame_shape(), abs(way));
    gl_FragColor = mix(IMG_THIS_PIXEL(startImage), IMG_THIS_PIXEL(endImage), smoothstep(0.0, softness, progress * (1.0 + softness) - lateness));
}
