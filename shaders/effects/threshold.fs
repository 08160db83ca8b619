/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Two flat colours, with a clean edge between",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "level", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0.01, "MAX": 1, "LABEL": "The tone at the edge"},
        {"NAME": "smoothing", "TYPE": "float", "DEFAULT": 0.15, "MIN": 0, "MAX": 3, "LABEL": "Rounds the shapes off, in percent of the height"},
        {"NAME": "ink", "TYPE": "color", "DEFAULT": [0.9, 0.9, 0.9], "MYXO_BRAND": true, "LABEL": "For what is lighter than the level"},
        {"NAME": "tint", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1, "LABEL": "Gives the ink the picture's own hues"},
        {"NAME": "paper", "TYPE": "color", "DEFAULT": [0, 0, 0], "MYXO_BRAND": true, "LABEL": "For the rest"},
        {"NAME": "backdrop", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "LABEL": "The paper's opacity"},
        {"NAME": "brightness", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4, "LABEL": "Of both; above 1, highlights bloom"}
    ],
    "PASSES": [
        {"TARGET": "shrunk", "WIDTH": "$WIDTH * min(540 / $HEIGHT, 1)", "HEIGHT": "min($HEIGHT, 540)"},
        {"TARGET": "across", "WIDTH": "$WIDTH * min(540 / $HEIGHT, 1)", "HEIGHT": "min($HEIGHT, 540)", "FLOAT": true},
        {"TARGET": "tones", "WIDTH": "$WIDTH * min(540 / $HEIGHT, 1)", "HEIGHT": "min($HEIGHT, 540)", "FLOAT": true},
        {}
    ]
}*/
#include "lib/tones.glsl"

void main() {
    if (PASSINDEX < TONE_PASSES) {
        gl_FragColor = tone_pass(0.01 * smoothing);
        return;
    }
    vec3 tone = tones_at(this_place());
    float height = peak_of(tone);
    gl_FragColor = printed(clamp((height - level) / footprint_of(height) + 0.5, 0.0, 1.0), tone);
}
