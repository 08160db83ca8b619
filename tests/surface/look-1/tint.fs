/*{
    "ISFVSN": "2",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1, "MYXO_BRAND": true}
    ]
}*/
#include "lib/hash.glsl"

void main() {
    float clock = myxo_beat + myxo_bpm + myxo_phrase + myxo_phrase_beats;
    float sound = myxo_level + myxo_bass + myxo_mid + myxo_high + myxo_bands[15] + myxo_onsets.z;
    float section = myxo_breakdown + myxo_build + myxo_drop;
    gl_FragColor = IMG_THIS_PIXEL(inputImage) * strength * fract(clock + sound + section + myxo_pointer.w);
}
