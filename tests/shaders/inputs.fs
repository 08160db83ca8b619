/*{
    "DESCRIPTION": "Each column shows one input",
    "INPUTS": [
        {"NAME": "number", "TYPE": "float", "DEFAULT": 3, "MIN": 0, "MAX": 4},
        {"NAME": "menu", "TYPE": "long", "DEFAULT": 20, "VALUES": [10, 20, 30], "LABELS": ["A", "B", "C"]},
        {"NAME": "flag", "TYPE": "bool", "DEFAULT": 1.0},
        {"NAME": "bang", "TYPE": "event"},
        {"NAME": "spot", "TYPE": "point2D", "DEFAULT": [0.25, 2], "MIN": [0, 0], "MAX": [1, 2]},
        {"NAME": "mouse", "TYPE": "point2D", "DEFAULT": [0.5, 0.25]},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 0, 1, 0.5]}
    ],
    "MYXO_LINEAR": true
}*/
void main() {
    vec4 columns[] = vec4[](vec4(number, menu, flag, bang), vec4(spot, 0, 0), vec4(mouse, 0, 0), tint);
    gl_FragColor = columns[int(gl_FragCoord.x)];
}
