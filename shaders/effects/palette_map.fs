/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Paints by lightness, from four colours",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "shadows", "TYPE": "color", "DEFAULT": [0, 0, 0], "MYXO_BRAND": true, "LABEL": "For black"},
        {"NAME": "darks", "TYPE": "color", "DEFAULT": [0.3, 0.02, 0.6], "MYXO_BRAND": true, "LABEL": "For a third of the way up"},
        {"NAME": "lights", "TYPE": "color", "DEFAULT": [1, 0.25, 0.3], "MYXO_BRAND": true, "LABEL": "For two thirds"},
        {"NAME": "highlights", "TYPE": "color", "DEFAULT": [1, 0.95, 0.6], "MYXO_BRAND": true, "LABEL": "For white"},
        {"NAME": "gain", "TYPE": "float", "DEFAULT": 1.3, "MIN": 0, "MAX": 8, "LABEL": "Stretches the lightness; past white it runs back down"},
        {"NAME": "shift", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 2, "LABEL": "Slides the colours along it"}
    ]
}*/
#include "lib/color.glsl"

void main() {
    vec4 given = IMG_THIS_PIXEL(inputImage);
    float place = 3.0 - 3.0 * abs(1.0 - mod(lightness_of(given.rgb) * gain + shift, 2.0));
    // Between square roots, the steps look even.
    vec3 root = mix(sqrt(shadows.rgb), sqrt(darks.rgb), clamp(place, 0.0, 1.0));
    root = mix(root, sqrt(lights.rgb), clamp(place - 1.0, 0.0, 1.0));
    root = mix(root, sqrt(highlights.rgb), clamp(place - 2.0, 0.0, 1.0));
    gl_FragColor = mix(given, vec4(root * root, given.a), amount);
}
