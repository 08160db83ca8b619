/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The picture repeated in a grid",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Pulls back from one picture to all of them"},
        {"NAME": "tiles", "TYPE": "float", "DEFAULT": 3, "MIN": 1, "MAX": 16, "LABEL": "Across the frame"},
        {"NAME": "mirrored", "TYPE": "bool", "DEFAULT": true, "LABEL": "Neighbours are mirror images, which hides the seams"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    vec2 place = this_place() * pow(tiles, amount);
    gl_FragColor = mirrored ? picture_at(inputImage, place) : IMG_NORM_PIXEL(inputImage, fract(place / frame_shape() + 0.5));
}
