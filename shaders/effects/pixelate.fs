/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Large pixels, square or round",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Up to 12% of the height"},
        {"NAME": "dots", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1, "LABEL": "1 draws each as a round lamp"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    float size = 0.12 * amount * amount + 1e-4;
    vec2 cell = this_place() / size;
    vec2 middle = (floor(cell) + 0.5) * size;
    vec2 quarter = vec2(0.25, -0.25) * size;
    vec4 mean = 0.25 * (picture_at(inputImage, middle + quarter.xx) + picture_at(inputImage, middle + quarter.xy) +
                        picture_at(inputImage, middle + quarter.yx) + picture_at(inputImage, middle + quarter.yy));
    float pixels = size * RENDERSIZE.y;
    float lamp = clamp((0.46 - length(fract(cell) - 0.5)) * pixels + 0.5, 0.0, 1.0);
    gl_FragColor = mean * mix(1.0, lamp, dots * smoothstep(2.0, 6.0, pixels));
}
