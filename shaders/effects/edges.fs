/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Only the outlines, in their own colours",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 0.2, "MIN": 0.05, "MAX": 1.5, "LABEL": "In percent of the height"},
        {"NAME": "gain", "TYPE": "float", "DEFAULT": 2, "MIN": 0, "MAX": 10, "LABEL": "Brightens them"}
    ]
}*/
#include "lib/frame.glsl"

vec3 tone_at(vec2 offset) {
    return sqrt(picture_at(inputImage, this_place() + offset * 0.01 * width).rgb);
}

void main() {
    vec3 rising = tone_at(vec2(1.0, 1.0)) - tone_at(vec2(-1.0, -1.0));
    vec3 falling = tone_at(vec2(1.0, -1.0)) - tone_at(vec2(-1.0, 1.0));
    vec3 light = gain * (rising * rising + falling * falling);
    gl_FragColor = mix(IMG_THIS_PIXEL(inputImage), vec4(light, min(peak_of(light), 1.0)), amount);
}
