/*{
    "ISFVSN": "2",
    "DESCRIPTION": "One wedge of the picture, mirrored round the middle",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "segments", "TYPE": "long", "DEFAULT": 6, "MIN": 2, "MAX": 24, "LABEL": "Pairs of mirrors"},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180, "LABEL": "Turns the result, in degrees"},
        {"NAME": "source_angle", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180, "LABEL": "Which wedge it takes, in degrees"},
        {"NAME": "zoom", "TYPE": "float", "DEFAULT": 1, "MIN": 0.25, "MAX": 4, "LABEL": "Above 1, nearer"},
        {"NAME": "center", "TYPE": "point2D", "DEFAULT": [0, 0], "MIN": [-50, -50], "MAX": [50, 50], "LABEL": "The wedge's tip, in percent of the height"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    vec2 place = this_place();
    float wedge = TAU / float(segments);
    float folded = abs(mod(atan(place.x, place.y + 1e-9) + radians(angle), wedge) - 0.5 * wedge);
    place = direction_of(folded + radians(source_angle)) * length(place) / zoom + center * 0.01;
    gl_FragColor = mix(IMG_THIS_PIXEL(inputImage), picture_at(inputImage, place), amount);
}
