/*{
    "MYXO_LINEAR": true,
    "INPUTS": [{"NAME": "wide", "TYPE": "float", "DEFAULT": 3, "MAX": 100000}],
    "PASSES": [
        {"TARGET": "first", "WIDTH": "floor(max($WIDTH * $wide, 2) / (1 + 1)) - -1", "HEIGHT": "$HEIGHT / 100", "FLOAT": true},
        {"TARGET": "second", "WIDTH": 2, "HEIGHT": "3"},
        {}
    ]
}*/
// 100,001 needs a float buffer.
void main() {
    vec4 passes[] = vec4[](vec4(RENDERSIZE, 100001.0, 1.0), IMG_THIS_PIXEL(first) * vec4(0.0625, 1, 1, 1) - vec4(0, 0, 100000, 0),
                           IMG_THIS_PIXEL(second) * vec4(1, 1, IMG_SIZE(second).y, 1));
    gl_FragColor = passes[PASSINDEX];
}
