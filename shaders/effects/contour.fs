/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Lines of equal tone, as on a map",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "levels", "TYPE": "float", "DEFAULT": 8, "MIN": 1, "MAX": 40, "LABEL": "How many lines from black to white"},
        {"NAME": "shift", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1, "LABEL": "Moves each line uphill; at 1 it is where the next was"},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0.05, "MAX": 2, "LABEL": "In percent of the height"},
        {"NAME": "smoothing", "TYPE": "float", "DEFAULT": 0.8, "MIN": 0, "MAX": 3, "LABEL": "Rounds the lines off, in percent of the height"},
        {"NAME": "fill", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1, "LABEL": "Inks the terraces between the lines, the higher the more"},
        {"NAME": "ink", "TYPE": "color", "DEFAULT": [0.9, 0.9, 0.9], "MYXO_BRAND": true, "LABEL": "For the lines"},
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
    float height = peak_of(tone) * levels - shift;
    float footprint = footprint_of(height);
    float lines = stripes_cover(height, min(0.01 * width * RENDERSIZE.y * footprint, 1.0), footprint);
    // A line fades as it nears black, where it would trace the faintest noise.
    lines *= smoothstep(0.0, 0.04, peak_of(tone));
    float below = round(height) - clamp(0.5 - (height - round(height)) / footprint, 0.0, 1.0);
    float terrace = clamp((below + shift) / levels, 0.0, 1.0);
    gl_FragColor = printed(mix(fill * terrace * terrace, 1.0, lines), tone);
}
