/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Exposure, contrast, saturation, hue and tint",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "exposure", "TYPE": "float", "DEFAULT": 0, "MIN": -4, "MAX": 4, "LABEL": "In stops"},
        {"NAME": "contrast", "TYPE": "float", "DEFAULT": 1.2, "MIN": 0.4, "MAX": 2.5, "LABEL": "Round mid grey"},
        {"NAME": "saturation", "TYPE": "float", "DEFAULT": 1.2, "MIN": 0, "MAX": 3, "LABEL": "0 is grey"},
        {"NAME": "hue", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180, "MYXO_BRAND": true, "LABEL": "In degrees"},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 1, 1], "MYXO_BRAND": true, "LABEL": "Multiplies the light"},
        {"NAME": "invert", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1, "LABEL": "1 is the negative"}
    ]
}*/
#include "lib/color.glsl"

const float MID_GREY = 0.18;

void main() {
    vec4 given = IMG_THIS_PIXEL(inputImage);
    vec3 light = hue_turned(given.rgb, radians(hue)) * tint.rgb * exp2(exposure);
    light *= pow(peak_of(light) / MID_GREY + 1e-5, contrast - 1.0);
    light = max(mix(vec3(luminance_of(light)), light, saturation), 0.0);
    vec4 negative = vec4(from_srgb(1.0 - to_srgb(min(light, 1.0))), 1.0);
    gl_FragColor = mix(given, mix(vec4(light, given.a), negative, invert), amount);
}
