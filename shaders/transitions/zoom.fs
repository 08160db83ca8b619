/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Flies through the old scene into the new",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "startImage", "TYPE": "image"},
        {"NAME": "endImage", "TYPE": "image"},
        {"NAME": "progress", "TYPE": "float"},
        {"NAME": "depth", "TYPE": "float", "DEFAULT": 2, "MIN": 0.2, "MAX": 5, "LABEL": "Doublings of size"},
        {"NAME": "streaks", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1, "LABEL": "Motion blur on the way"}
    ]
}*/
#include "lib/frame.glsl"
#include "lib/hash.glsl"

const int TAPS = 10;

void main() {
    float smear = streaks * 1.5 * progress * (1.0 - progress);
    float jitter = hash_to_unit(hash_mix(uint(gl_FragCoord.x) | uint(gl_FragCoord.y) << 16));
    float arrived = smoothstep(0.2, 0.8, progress);
    for (int i = 0; i < TAPS; i++) {
        vec2 place = this_place() * exp2(-smear * (float(i) + jitter) / float(TAPS));
        gl_FragColor += mix(picture_at(startImage, place * exp2(-depth * progress)),
                            picture_at(endImage, place * exp2(0.6 * depth * (1.0 - progress))), arrived) / float(TAPS);
    }
}
