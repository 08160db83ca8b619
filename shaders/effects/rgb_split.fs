/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Red and blue pulled apart, as by a cheap lens",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Up to 5% of the height"},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180, "LABEL": "Which way, in degrees"},
        {"NAME": "radial", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1, "LABEL": "1 parts them outwards from the middle instead"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    vec2 place = this_place();
    vec2 offset = 0.05 * amount * mix(direction_of(radians(angle)), 1.5 * place, radial);
    vec4 red = picture_at(inputImage, place - offset);
    vec4 green = IMG_THIS_PIXEL(inputImage);
    vec4 blue = picture_at(inputImage, place + offset);
    gl_FragColor = vec4(red.r, green.g, blue.b, max(green.a, max(red.a, blue.a)));
}
