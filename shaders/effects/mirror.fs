/*{
    "ISFVSN": "2",
    "DESCRIPTION": "One half of the picture, reflected onto the other",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "keep", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2, 3, 4], "LABELS": ["left", "right", "top", "bottom", "quarter"], "LABEL": "The part that stays"},
        {"NAME": "shift", "TYPE": "float", "DEFAULT": 0, "MIN": -50, "MAX": 50, "LABEL": "Slides the picture under the mirror, in percent of the height"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    const vec2 SIDES[] = vec2[](vec2(-1, 0), vec2(1, 0), vec2(0, 1), vec2(0, -1), vec2(-1, 1));
    vec2 side = SIDES[keep];
    vec2 place = mix(this_place(), side * (abs(this_place()) + 0.01 * shift), abs(side));
    gl_FragColor = mix(IMG_THIS_PIXEL(inputImage), picture_at(inputImage, place), amount);
}
