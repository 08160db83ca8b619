/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Moves, scales and turns the picture",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "How much of the way"},
        {"NAME": "zoom", "TYPE": "float", "DEFAULT": 0, "MIN": -3, "MAX": 3, "LABEL": "Doublings of size"},
        {"NAME": "rotate", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180, "LABEL": "In degrees"},
        {"NAME": "move", "TYPE": "point2D", "DEFAULT": [0, 0], "MIN": [-100, -100], "MAX": [100, 100], "LABEL": "In percent of the height"},
        {"NAME": "outside", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2], "LABELS": ["mirror", "clear", "repeat"], "LABEL": "What lies beyond its edges"}
    ]
}*/
#include "lib/frame.glsl"

void main() {
    vec2 place = turned(this_place() - 0.01 * move * amount, direction_of(-radians(rotate) * amount)) * exp2(-zoom * amount);
    if (outside == 2) {
        gl_FragColor = IMG_NORM_PIXEL(inputImage, fract(place / frame_shape() + 0.5));
    } else {
        gl_FragColor = picture_at(inputImage, place) * (outside == 1 ? within_frame(place) : 1.0);
    }
}
