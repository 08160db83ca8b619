/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Bends the picture, as moving water would",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.35, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "How far"},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 30, "MIN": 3, "MAX": 100, "LABEL": "Of the ripples, in percent of the height"},
        {"NAME": "detail", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0, "MAX": 1, "LABEL": "Smaller ripples within them"},
        {"NAME": "by_light", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1, "LABEL": "1 lets the light of the map decide how far"},
        {"NAME": "map", "TYPE": "image", "LABEL": "A layer for by_light; with none, the picture itself"}
    ]
}*/
#include "lib/color.glsl"
#include "lib/curl.glsl"
#include "lib/frame.glsl"

void main() {
    vec2 place = this_place();
    vec2 flow = curl_noise(vec3(place * 100.0 / size, 0.0), mod(0.25 * TIME, 256.0), detail).xy;
    float reach = mix(1.0, 2.0 * lightness_of(IMG_THIS_PIXEL(map).rgb), by_light);
    gl_FragColor = picture_at(inputImage, place + flow * amount * reach * 0.003 * size);
}
