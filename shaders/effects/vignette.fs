/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Dark corners and film grain",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades both in"},
        {"NAME": "darkness", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "LABEL": "Of the corners"},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 0.45, "MIN": 0, "MAX": 1, "LABEL": "Of the clear middle"},
        {"NAME": "grain", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0, "MAX": 1, "LABEL": "Its strength"}
    ]
}*/
#include "lib/frame.glsl"
#include "lib/hash.glsl"

const float GRAINS_A_HEIGHT = 720.0;

void main() {
    float shade = darkness * smoothstep(size, 1.05, length(isf_FragNormCoord - 0.5) * sqrt(2.0));
    uvec2 speck = uvec2(isf_FragNormCoord * frame_shape() * GRAINS_A_HEIGHT);
    float noise = hash_to_unit(hash_mix((speck.x | speck.y << 16) ^ hash_mix(uint(TIME * 24.0)))) - 0.5;
    gl_FragColor = IMG_THIS_PIXEL(inputImage);
    gl_FragColor.rgb *= mix(1.0, (1.0 - shade) * (1.0 - shade) * (1.0 + 2.0 * grain * noise), amount);
}
