/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Flashes in time with the beat",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Its depth"},
        {"NAME": "rate", "TYPE": "long", "DEFAULT": 2, "VALUES": [0, 1, 2, 3, 4], "LABELS": ["bar", "half", "beat", "double", "quadruple"], "LABEL": "A flash on each bar, half bar or beat, or two or four a beat"},
        {"NAME": "duty", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0.05, "MAX": 0.95, "LABEL": "The share of the time that the flash lasts"},
        {"NAME": "mode", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1], "LABELS": ["shutter", "flash"], "LABEL": "Go dark between flashes, or add light in them"},
        {"NAME": "color", "TYPE": "color", "DEFAULT": [1, 1, 1], "MYXO_BRAND": true, "LABEL": "Of that light"}
    ]
}*/

void main() {
    float phase = fract(myxo_beat * exp2(float(rate - 2)));
    float lit = 1.0 - smoothstep(0.6 * duty, duty, phase);
    vec4 given = IMG_THIS_PIXEL(inputImage);
    gl_FragColor = mode == 0 ? vec4(given.rgb * mix(1.0, lit, amount), given.a) : given + vec4(color.rgb * lit * amount * amount, 0.0);
}
